"""A round robin's grid: under the rows' names or numbers, a square with an empty diagonal."""

from elo_desk.base.names import name_key
from elo_desk.formats.sheets.guessing.column import Column, Holds
from elo_desk.formats.sheets.guessing.guess import Guess

_MOST_BEFORE_THE_SQUARE = 6  # columns, such as a rank and a club


def find_grid(guess: Guess) -> bool:
    for names in guess.free(Holds.TEXT, Holds.RESULTS)[:3]:
        after = guess.columns[names.at + 1 :]
        rows = [at for at, cell in enumerate(names.cells) if cell]
        keys = {name_key(names.cells[at]) for at in rows}
        square = [column for column in after if name_key(column.header) in keys]
        if len(square) < max(len(keys) - 2, 2):
            square = _numbered(after, rows) or _with_diagonal(after, rows)
        if square and names.is_unique and not any(c.names & names.names for c in square):
            guess.give("player", names)
            guess.give("against", *square)
            return True
    return False


def _numbered(columns: list[Column], rows: list[int]) -> list[Column]:
    square: list[Column] = []
    for column in columns:
        if name_key(column.header).strip(".") == str(len(square) + 1):
            square.append(column)
    fits = 2 < len(square) <= len(rows) <= len(square) + 3 and _is_void(_diagonal(square, rows))
    return square if fits else []


def _with_diagonal(columns: list[Column], rows: list[int]) -> list[Column]:
    starts = range(min(len(columns) - len(rows) + 1, _MOST_BEFORE_THE_SQUARE))
    for square in (columns[start : start + len(rows)] for start in starts if len(rows) > 2):
        diagonal = _diagonal(square, rows)
        cells = [column.cells[row] for column in square for row in rows]
        marked = sum(0 < len(cell) < 8 and cell not in diagonal for cell in cells)
        if len(diagonal) == 1 and _is_void(diagonal) and 3 * marked > 2 * (len(cells) - len(rows)):
            return square
    return []


def _diagonal(square: list[Column], rows: list[int]) -> set[str]:
    return {column.cells[row] for column, row in zip(square, rows, strict=False)}


def _is_void(cells: set[str]) -> bool:
    return not any(mark.isdigit() or mark in "○●△½" for mark in "".join(cells))
