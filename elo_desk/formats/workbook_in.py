"""XLSX, XLS and ODS workbooks."""

import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import islice

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from elo_desk.base import progress
from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.formats.sheet import Sheet, check_size

_FREE_CELLS = 2_000_000
_DIMENSION = re.compile(rb'dimension ref="[A-Z]+\d+:([A-Z]{1,3})(\d{1,7})"')
_FILLED = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})(\d{1,7})"[^>]*(?<!/)>')


def read_workbook(data: bytes) -> list[Sheet]:
    """Return the visible sheets."""
    try:
        if data.startswith(b"PK"):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                check_size(sum(member.file_size for member in archive.infolist()))
                for name in archive.namelist():
                    if name.startswith("xl/worksheets/") and name.endswith(".xml"):
                        _refuse_stray_cell(archive, name)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            return [
                _rows(book.get_sheet_by_name(about.name, load_merged_cells=False))
                for about in book.sheets_metadata
                if about.typ == SheetTypeEnum.WorkSheet
                and about.visible == SheetVisibleEnum.Visible
            ]
    except PasswordError as error:
        raise Refusal(tr("The workbook has a password. Save a copy without it.")) from error
    except (CalamineError, zipfile.BadZipFile) as error:
        if "limit exceeded" in str(error):
            raise Refusal(tr("A sheet has a stray cell far from its table. Delete it.")) from error
        raise Refusal(tr("The file is damaged, or is not a workbook.")) from error


def _refuse_stray_cell(archive: zipfile.ZipFile, name: str) -> None:
    """Refuse a cell far from the table, as the reader takes memory for all that lies between."""
    room = max(archive.getinfo(name).file_size, _FREE_CELLS)
    with archive.open(name) as file:
        declared = _DIMENSION.search(file.read(4000))
    is_dense = _number(declared[1]) * int(declared[2]) <= room if declared else room > _FREE_CELLS
    if is_dense:
        return
    cells = [(_number(x), int(y), x + y) for x, y in _FILLED.findall(archive.read(name))]
    if cells and max(x for x, _, _ in cells) * max(y for _, y, _ in cells) > room:
        *_, farthest = max(cells, key=lambda cell: cell[0] * cell[1])
        message = tr(
            "A sheet has a stray cell at {cell}, far from its table. Delete it.",
            cell=farthest.decode(),
        )
        raise Refusal(message)


def _number(letters: bytes) -> int:
    """Return a column's number, where A is 1."""
    return sum((letter - 64) * 26**at for at, letter in enumerate(reversed(letters)))


def _rows(source: CalamineSheet) -> Sheet:
    sheet = Sheet(source.name)
    if source.end is not None:
        last_line = source.end[0] + 1
        rows: Iterator[Sequence[object]] = source.iter_rows(preserve_errors=True)
        for part in progress.in_parts(last_line):
            texts = [
                [c if type(c) is str else _text(c) for c in row]
                for row in islice(rows, progress.PART)
            ]
            sheet.add_all(range(part.start + 1, part.stop + 1)[: len(texts)], texts)
    return sheet


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, timedelta):
        minutes, seconds = divmod(int(cell.total_seconds()), 60)
        return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return cell.value if isinstance(cell, CellError) else str(cell)
