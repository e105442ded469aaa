"""Rows to CSV that a spreadsheet shows as it is, and never runs."""

import csv
import io
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from elo_desk.base.files import replacing
from elo_desk.base.progress import PART

Row = Sequence[object]  # text, numbers, dates or None


class Figure(str):
    """A number that is already written with the decimals it should have."""

    __slots__ = ()


# Text that already looks guarded is guarded again, so that `restore` is an exact inverse.
_MARKS = "=+-@\t\r＝＋－＠"
_FORMULA = re.compile(f"'*[{re.escape(_MARKS)}]")
_FIRST_MARKS = frozenset("'" + _MARKS)  # quicker than the pattern, for the many cells that pass


def neutralise(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    return "'" + text if _FORMULA.match(text) else text


def restore(text: str) -> str:
    return text[1:] if text[:1] == "'" and _FORMULA.match(text) else text


def write_csv(
    file: BinaryIO, rows: Iterable[Row], semicolons: bool = False, line_end: str = "\r\n"
) -> None:
    """Write the rows in UTF-8. `semicolons` gives the European form, with decimal commas."""

    def cells(row: Row) -> Row:
        if semicolons:
            row = [v if v is None or type(v) is str else _with_comma(v) for v in row]
        return [neutralise(v) if type(v) is str and v[:1] in _FIRST_MARKS else v for v in row]

    rest, delimiter = map(cells, rows), ";" if semicolons else ","
    while part := list(islice(rest, PART)):  # so that a large table is never held whole
        text = io.StringIO()
        csv.writer(text, delimiter=delimiter, lineterminator=line_end).writerows(part)
        file.write(text.getvalue().encode())


def _with_comma(figure: object) -> Figure:
    return Figure(str(figure).replace(".", ","))


def save_csv(path: Path, rows: Iterable[Row], semicolons: bool = False) -> None:
    # Without the byte-order mark Excel garbles every name outside ASCII.
    with replacing(path) as draft, draft.open("wb") as file:
        file.write(BOM_UTF8)
        write_csv(file, rows, semicolons)
