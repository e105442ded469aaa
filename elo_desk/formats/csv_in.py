"""Text with commas, semicolons, tabs or bars between its cells."""

import csv
import re
from collections import Counter
from itertools import islice, repeat
from operator import add
from typing import Any

from elo_desk.base import progress
from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.parsing.text import is_most, most
from elo_desk.formats.sheet import Sheet

_SAMPLE_LENGTH = 8000
# A header of plain words, as the exports have, settles the separator whatever the names hold.
_PLAIN_HEADER = re.compile(r"^\w[\w ]*([,;\t])\w[\w ]*(\1\w[\w ]*){2,}$", re.MULTILINE)
_SPACED_GAME = re.compile(r"^(?=.*\d)(?!.* ([&＆/]|and) \D)\S+( +\S+){2}")  # not "A1 & A2"
_QUOTED = re.compile(r'"[^"]*"')
_COMMA_IN_TEXT = re.compile(r", |(?<=\d),(?=\d)")  # as in "Souza, Ana" and "0,5"


def read_csv(text: str, separator: str = "") -> Sheet:
    text = text.replace("\0", "")  # fixed-width exports pad with it
    separator = separator or _separator(text[:_SAMPLE_LENGTH])
    if separator == " ":
        text = re.sub(r"(?m)(?<! ) +$", "", text)
    lines = text.split("\n")

    def parsed(part: list[str], strict: bool = False) -> Any:
        ended = map(add, part, repeat("\n"))
        return csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=strict)

    reader = parsed(lines)
    sheet, done, total = Sheet(), 0, len(lines)
    try:
        while done < total:
            progress.report(done, total)
            starts, rows = [], []
            for cells in islice(reader, progress.PART):
                if (end := reader.line_num) > done + 1:
                    # A stray quotation mark would otherwise swallow the rows below it unseen.
                    next(parsed(lines[done:end], strict=True))
                starts.append(done + 1)
                rows.append(cells)
                done = end
            sheet.add_all(starts, rows)
    except csv.Error as error:
        if '"' not in lines[done]:
            raise Refusal(tr("Line {line}: a cell is far too long.", line=done + 1)) from error
        message = tr("Line {line}: a quotation mark is not closed.", line=done + 1)
        raise Refusal(message) from error
    return sheet


def _separator(sample: str) -> str:
    """Return the mark that makes rows of one width. csv.Sniffer gives up at a title or total."""
    if header := _PLAIN_HEADER.search(sample):
        return header[1]
    lines = [line.strip(" ") for line in _QUOTED.sub("_", sample).split("\n") if line.strip()]

    def in_equal_rows(mark: str) -> int:
        rows_by_count = Counter(_COMMA_IN_TEXT.sub("", line).count(mark) for line in lines)
        return max(count * rows for count, rows in rows_by_count.items())

    reach = {mark: sum(mark in line for line in lines) for mark in "\t;|,"}
    common = [mark for mark in reach if is_most(reach[mark], max(reach.values()))]
    # Names have spaces too, but the line of a game has figures, and three words or more.
    return max(
        common, key=in_equal_rows, default=" " if most(map(_SPACED_GAME.search, lines)) else "\t"
    )
