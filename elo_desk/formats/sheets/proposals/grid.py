"""A round robin's grid: under the rows' names or numbers, a square with an empty diagonal."""

from elo_desk.base.names import name_key
from elo_desk.base.parsing.majority import is_most, most
from elo_desk.formats.sheet import Sheet
from elo_desk.formats.sheets.proposals.sample import Column, Holds, Sample
from elo_desk.formats.sheets.proposals.trial import giving
from elo_desk.formats.sheets.roles import Layout


def find_grid(sheet: Sheet) -> Layout | None:
    """Return the grid's layout, if the sheet has one. Its header is names or numbers."""
    rows = sheet.rows
    if not is_most(len(rows[len(rows) // 2]), len(rows)):  # far from square
        return None
    filled = [sum(map(bool, row)) for row in rows]
    top = next(at for at, count in enumerate(filled) if is_most(count, max(filled)))
    for sample in (Sample(sheet, rows[top], top + 1), Sample(sheet, (), top)):
        for names in sample.columns:
            could_be_names = names.holds in (Holds.TEXT, Holds.RESULTS) and names.is_unique
            if could_be_names and (square := _square(names, sample.columns[names.at + 1 :])):
                return sample.layout(giving("player", names) | giving("against", *square))
    return None


def _square(names: Column, after: list[Column]) -> list[Column]:
    rows = [at for at, cell in enumerate(names.cells) if cell]
    after = [column for column in after if not column.names & names.names]
    named = [column for column in after if name_key(column.header) in names.names]
    if named[1:] and is_most(len(named), len(rows)):
        return named
    return _numbered_square(after, rows) or _square_by_diagonal(after, rows)


def _numbered_square(after: list[Column], rows: list[int]) -> list[Column]:
    numbered: list[Column] = []
    for column in after:
        if name_key(column.header).strip(".") == str(len(numbered) + 1):
            numbered.append(column)
    is_square = 2 < len(numbered) <= len(rows) and _is_void(_diagonal(numbered, rows))
    return numbered if is_square else []


def _square_by_diagonal(after: list[Column], rows: list[int]) -> list[Column]:
    for start in range(len(after) - len(rows) + 1) if rows[2:] else ():
        square = after[start : start + len(rows)]
        diagonal = _diagonal(square, rows)
        is_marked = (not c.is_text and c.cells[at] not in diagonal for c in square for at in rows)
        if len(diagonal) == 1 and _is_void(diagonal) and most(is_marked):
            return square
    return []


def _diagonal(square: list[Column], rows: list[int]) -> set[str]:
    return {column.cells[row] for column, row in zip(square, rows, strict=False)}


def _is_void(cells: set[str]) -> bool:
    return not any(mark.isdigit() or mark in "○●△½" for mark in "".join(cells))
