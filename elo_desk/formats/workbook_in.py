"""XLSX, XLS and ODS workbooks."""

import io
import zipfile
from collections.abc import Iterator, Sequence
from datetime import timedelta

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.formats.sheet import Sheet, check_size


def read_workbook(data: bytes) -> list[Sheet]:
    """The visible sheets."""
    try:
        if data.startswith(b"PK"):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                check_size(sum(member.file_size for member in archive.infolist()))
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
        raise Refusal(tr("The file is damaged, or is not a workbook.")) from error


def _rows(source: CalamineSheet) -> Sheet:
    sheet = Sheet(source.name)
    if source.end is not None:
        last_line = source.end[0] + 1
        rows: Iterator[Sequence[object]] = source.iter_rows(preserve_errors=True)
        for line, cells in enumerate(rows, 1):
            sheet.add(line, [c if type(c) is str else _text(c) for c in cells], last_line)
    return sheet


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, timedelta):
        minutes, seconds = divmod(int(cell.total_seconds()), 60)
        return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
    return cell.value if isinstance(cell, CellError) else str(cell)
