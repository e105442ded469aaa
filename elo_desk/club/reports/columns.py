"""A table's column, declared once for the window, paper, the site and spreadsheets."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from elo_desk.base.document import Table
from elo_desk.base.language import number_text
from elo_desk.base.numbers import whole
from elo_desk.formats.csv_out import Figure, Row

T = TypeVar("T")


@dataclass(frozen=True)
class ReportColumn(Generic[T]):
    key: str  # its name in an export with all columns
    title: str
    value: Callable[[T], Any]  # what a spreadsheet gets, and by default what is shown and sorted
    width: int = 0  # on screen, in digits; 0 shares the room that is left
    align: str = "r"
    spell: Callable[[T], str] | None = None
    order: Callable[[T], Any] | None = None
    decimals: int | None = None
    tone: Literal["", "strong", "muted", "signed"] = ""
    gives_way: int = 0  # hidden where names would be cut short: 1 first, then 2, and so on
    brief: str | None = None  # the title on screen
    exact: Callable[[T], Any] | None = None  # in an export with all columns

    def text(self, row: T) -> str:
        if self.spell:
            return self.spell(row)
        if (cell := self.cell(row)) is None:
            return ""
        if self.decimals:
            return number_text(self.value(row), f"z.{self.decimals}f")
        return cell if isinstance(cell, str) else str(cell)  # `str` would drop a link

    def cell(self, row: T) -> Any:
        value = self.value(row)
        return value if self.decimals is None else figure_cell(value, self.decimals)


def chosen(columns: Iterable[ReportColumn[T]], keys: str) -> list[ReportColumn[T]]:
    """Pick the columns with these keys, in the keys' order. Keys without one are skipped."""
    by_key = {column.key: column for column in columns}
    return [by_key[key] for key in keys.split() if key in by_key]


def filled(columns: Iterable[ReportColumn[T]], rows: Sequence[T]) -> list[ReportColumn[T]]:
    """Return the columns that would not be empty all the way down."""
    return [column for column in columns if any(map(column.text, rows))]


def paper_table(columns: Sequence[ReportColumn[T]], rows: Iterable[T]) -> Table:
    return Table(
        [column.title if column.brief != "" else "" for column in columns],
        [[column.text(row) for column in columns] for row in rows],
        "".join(column.align for column in columns),
        key_columns=[n for n, c in enumerate(columns) if c.key == "name" or c.tone == "strong"],
    )


def sheet_rows(columns: Sequence[ReportColumn[T]], rows: Iterable[T]) -> Iterator[Row]:
    """Yield a spreadsheet's rows, under the headings that the window shows."""
    yield [column.title for column in columns]
    for row in rows:
        yield [column.cell(row) for column in columns]


def exact_rows(columns: Sequence[ReportColumn[T]], rows: Iterable[T]) -> Iterator[Row]:
    """Yield an export's rows in full precision, under the keys that programs rely on."""
    yield [column.key for column in columns]
    cells = [column.exact or column.cell for column in columns]
    for row in rows:
        yield [cell(row) for cell in cells]


def figure_cell(value: float | None, decimals: int) -> Figure | int | None:
    if value is None or value != value:
        return None
    return Figure(f"{value:z.{decimals}f}") if decimals else whole(value)


def number_cell(value: float | None) -> float | None:
    """Return a figure for a cell: 1 rather than 1.0, and None rather than NaN."""
    if value is None or value != value:
        return None
    return value if value % 1 else int(value)
