"""Rows to a workbook with real numbers and dates, in which text is never a formula."""

import re
from collections.abc import Iterable
from datetime import date
from functools import cache
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unicodedata import east_asian_width

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from elo_desk.base.files import replacing
from elo_desk.formats.csv_out import Figure, Row, neutralise, restore

ROWS_A_SHEET = 1_048_575  # all that Excel holds under a header
_FIRST_DAY = date(1900, 3, 1)  # spreadsheets disagree about earlier days, or have none
_DAY_ZERO = date(1899, 12, 30).toordinal()
_ROWS_MEASURED = 200


def save_xlsx(path: Path, rows: Iterable[Row], title: str) -> None:
    """Save the rows, of which the first is the header. A full sheet runs on into the next."""
    rows = iter(rows)
    header, sample = next(rows), list(islice(rows, _ROWS_MEASURED))
    widths = [max(map(_width, column)) for column in zip(header, *sample, strict=True)]
    with replacing(path) as draft, TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        options = {"constant_memory": True, "tmpdir": scratch}
        book = _Book(Workbook(draft, options), header, widths)
        try:
            book.add_sheet(_sheet_name(title))
            for row in chain(sample, rows):
                if book.line == ROWS_A_SHEET:
                    book.add_sheet(_sheet_name(title, len(book.workbook.worksheets()) + 1))
                book.add_row(row)
        finally:
            book.close()


def _sheet_name(title: str, number: int = 1) -> str:
    """Return a name that Excel allows: none of some marks, not History, and at most 31 units."""
    plain = re.sub(r"[\[\]:*?/\\\x00-\x1f]", "-", title).encode("utf-16-le")
    name = plain[: 2 * 28].decode("utf-16-le", "ignore").strip("' ")
    return f"{name} {number}".strip() if number > 1 or name.lower() in ("", "history") else name


def _width(value: object) -> int:
    return min(40, sum(2 if east_asian_width(letter) in "WF" else 1 for letter in str(value)))


class _Book:
    def __init__(self, workbook: Any, header: Row, widths: list[int]) -> None:
        self.workbook, self._header, self._widths = workbook, header, widths
        self._bold = workbook.add_format({"bold": True, "bottom": 1})
        self._date = workbook.add_format({"num_format": "yyyy-mm-dd"})
        # Marked as text, so that it stays text when someone edits the cell.
        self._text = workbook.add_format({"num_format": "@"})
        self._decimals = cache(lambda count: workbook.add_format({"num_format": f"{0:.{count}f}"}))

    def add_sheet(self, name: str) -> None:
        self._sheet, self.line = self.workbook.add_worksheet(name), 0
        self._sheet.freeze_panes(1, 0)
        self._sheet.repeat_rows(0)
        for column, (text, width) in enumerate(zip(self._header, self._widths, strict=True)):
            self._sheet.set_column(column, column, width + 2)
            self._write_text(column, str(text), self._bold)

    def add_row(self, row: Row) -> None:
        self.line += 1
        line, number = self.line, self._sheet.write_number
        for column, value in enumerate(row):
            if value is None or value == "":
                continue
            if isinstance(value, Figure):
                number(line, column, float(value), self._decimals(len(value.partition(".")[2])))
            elif isinstance(value, int | float):
                number(line, column, value)
            elif isinstance(value, date) and value >= _FIRST_DAY:
                number(line, column, value.toordinal() - _DAY_ZERO, self._date)
            else:
                self._write_text(column, str(value), self._text)

    def close(self) -> None:
        try:
            self.workbook.close()
        except FileCreateError as error:
            raise error.args[0] from None  # the OSError, which names the cause

    def _write_text(self, column: int, text: str, style: Any) -> None:
        if restore(text) != text:
            text = neutralise(text)  # an import would take its apostrophe for a guard
        if text.startswith("<r>"):
            # XlsxWriter would paste it in as its own markup for rich text, unless it is in pieces.
            self._sheet.write_rich_string(self.line, column, "<", "r", text[2:], style)
        else:
            self._sheet.write_string(self.line, column, text, style)
