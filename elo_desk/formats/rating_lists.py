"""Finding a club's own members in a list of official ratings, however long that is."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from elo_desk.base import progress
from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.limits import MAX_FILE_BYTES, MAX_NAME_LENGTH
from elo_desk.base.names import tidy
from elo_desk.base.parsing.text import INVISIBLE, Unreadable, fold
from elo_desk.formats.federation_files import Member, damaged, members, reading
from elo_desk.formats.file_types import SUFFIXES, read_data
from elo_desk.formats.sheet import Sheet, check_size
from elo_desk.formats.sheets.cells import read_official_rating
from elo_desk.formats.sheets.list_layout import ListLayout, RatingColumn, list_layout

_SEARCHED_ROWS = 50  # for the header
_FIDE_HEADING = re.compile(r"(?i)ID Number|\S+")
# Groups of thousands, and then a spreadsheet's ".0" or the check letter of an ECF code.
_NUMBER = re.compile(r"'?(\d+|\d{1,3}(?:[,. '’]\d{3})+)(?:[.,]00?| ?[a-l])?")
_EXPONENT = re.compile(r"([1-9])[.,](\d+)e\+?(\d\d?)")


class Line(NamedTuple):
    """What a list says of one person."""

    name: str
    rating: int | None
    fault: str = ""  # why the rating cannot be taken
    is_active: bool = False


@dataclass(eq=False)
class Listing:
    """One column of ratings, with the lines of the ids that were asked for."""

    column: RatingColumn
    federation: str  # empty for a table that is not in one of their layouts
    lines: dict[str, Line] = field(default_factory=dict)  # by `id_key`

    def add(self, key: str, line: Line) -> None:
        """Keep a line. Of one person's several, the active membership counts, and then a rating."""
        old = self.lines.setdefault(key, line)
        if old.is_active == line.is_active and len({old.rating, line.rating} - {None}) > 1:
            self.lines[key] = old._replace(fault=tr("The list gives this ID several ratings."))
        elif (line.is_active, bool(line.rating)) > (old.is_active, bool(old.rating)):
            self.lines[key] = line


def id_key(text: str) -> str:
    """Return a key that is the same for 0123456, 123456A, 123,456 and 123456.0."""
    if not (text.isascii() and text.isdecimal()):
        text = fold(text)
        if (long := _EXPONENT.fullmatch(text)) and len(long[2]) == int(long[3]):
            return long[1] + long[2]  # with fewer digits, the id is lost
        number = _NUMBER.fullmatch(text)
        text = "".join(filter(str.isalnum, number[1] if number else text))
    return text.lstrip("0")


def read_list(path: Path, keys: Collection[str], encoding: str = "") -> list[Listing]:
    """Return each of the file's columns of ratings, for those `id_key`s. There is at least one."""
    with reading(path):
        found = [
            listing
            for member in members(path)
            if member.federation
            for listing in (_read_fide if member.federation == "FIDE" else _read_csv)(member, keys)
        ]
        for member in () if found else members(path):
            if member.name == path.name or member.name.lower().endswith((*SUFFIXES, ".xml")):
                for sheet in _sheets(member, encoding):
                    found += _read_sheet(sheet, keys)
    if not found:
        message = tr(
            "The file is not a rating list. It needs a column of IDs and one of ratings, "
            "with headers such as “FIDE ID” and “Rating”."
        )
        raise Refusal(message)
    return found


def _read_fide(member: Member, keys: Collection[str]) -> list[Listing]:
    """Read columns of fixed width, each of which starts where its heading does."""
    lines = chain.from_iterable(member.chunks())
    headings = list(_FIDE_HEADING.finditer(_decoded(next(filter(bytes.strip, lines)))))
    starts = [heading.start() for heading in headings]
    spans = list(map(slice, starts, [*starts[1:], None]))
    wanted, id_span = {key.encode() for key in keys}, spans[0]
    own = [line for line in lines if line[id_span].strip().lstrip(b"0") in wanted]
    if own and not own[-1].endswith((b"\n", b"\r")) and len(own[-1]) < starts[-2]:
        raise damaged()  # it breaks off in a member's line, perhaps in the rating
    layout = list_layout([heading[0] for heading in headings], "FIDE", member.name)
    rows = ([text[span] for span in spans] for text in map(_decoded, own))
    return _listings(layout, rows, keys, "FIDE")


def _read_csv(member: Member, keys: Collection[str]) -> list[Listing]:
    lines = map(_decoded, chain.from_iterable(member.chunks()))
    first = next(filter(str.strip, lines))
    rows = csv.reader(chain([first], lines), delimiter=max(",;\t", key=first.count), strict=True)
    try:
        layout = list_layout(next(rows), member.federation, member.name)
        return _listings(layout, rows, keys, member.federation)
    except csv.Error as error:
        raise damaged() from error


def _decoded(line: bytes) -> str:
    """The ECF writes UTF-8 and the others Windows-1252, unless somebody has saved it again."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")


def _sheets(member: Member, encoding: str) -> list[Sheet]:
    if b"<playerslist" in member.stream.read(200):
        raise Refusal(tr("This is FIDE's list as XML. Download it in the TXT format."))
    check_size(member.size)
    member.stream.seek(0)
    return read_data(member.stream.read(MAX_FILE_BYTES + 1), Path(member.name), encoding)


def _read_sheet(sheet: Sheet, keys: Collection[str]) -> list[Listing]:
    for at, header in enumerate(sheet.rows[:_SEARCHED_ROWS], 1):
        if (layout := list_layout(header, file_name=sheet.source)).ratings:
            return _listings(layout, _rows(sheet, at), keys, "")
    return []


def _rows(sheet: Sheet, first: int) -> Iterator[Sequence[str]]:
    rows = sheet.rows[first:]
    return chain.from_iterable(rows[part] for part in progress.in_parts(len(rows)))


def _listings(
    layout: ListLayout, rows: Iterable[Sequence[str]], keys: Collection[str], federation: str
) -> list[Listing]:
    listings = [Listing(column, federation) for column in layout.ratings]
    id_columns = {column.id_at for column in layout.ratings}
    for row in rows:
        for at in id_columns:
            if at < len(row) and (key := id_key(row[at])) in keys:
                for listing in listings:
                    if listing.column.id_at == at:
                        listing.add(key, _line(layout, dict(enumerate(row)), listing.column.at))
    return listings


def _line(layout: ListLayout, cells: dict[int, str], rating_at: int) -> Line:
    name = ", ".join(
        filter(None, (tidy(INVISIBLE.sub("", cells.get(at, ""))) for at in layout.names))
    )
    is_active = layout.status is not None and fold(cells.get(layout.status, "")) == "a"
    line = Line(name[:MAX_NAME_LENGTH], None, is_active=is_active)
    try:
        return line._replace(rating=read_official_rating(cells.get(rating_at, "").strip()))
    except Unreadable as fault:
        return line._replace(fault=str(fault))
