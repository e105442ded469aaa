"""An event's table as CSV rows and as a TRF file."""

from pathlib import Path

from elo_desk.base.numbers import whole
from elo_desk.club.core.club import Club
from elo_desk.club.events import exports
from elo_desk.club.events.state import EventState
from elo_desk.club.night.sheets import result_cells
from elo_desk.club.night.state import Night
from elo_desk.club.night.table import cross_table
from elo_desk.formats.csv_out import Figure, Row


def table_rows(night: Night) -> list[Row]:
    table, ratings = cross_table(night), night.ratings
    results = [result_cells(ratings.ladder, table.layout, lines) for lines in table.groups]
    width = max((len(group[0]) for group in results), default=0)
    header = ["group", "rank", "number", "name", "rating", "points"]
    header += [*(tie_break.value for tie_break in table.tie_breaks), "performance", "change"]
    rows: list[Row] = [[*header, *(f"result_{n}" for n in range(1, width + 1))]]
    for group, (lines, cells) in enumerate(zip(table.groups, results, strict=True), 1):
        rows += [
            [
                group,
                line.rank,
                number,
                ratings.name(line.player),
                None if line.rating is None else whole(line.rating),
                line.points,
                *map(line.tie_breaks.get, table.tie_breaks),
                line.performance,
                None if line.change is None else Figure(f"{line.change:.4f}"),
                *own,
                *[None] * (width - len(own)),
            ]
            for number, (line, own) in enumerate(zip(lines, cells, strict=True), 1)
        ]
    return rows


def save_trf(club: Club, night: Night, path: Path) -> None:
    exports.save_trf(club, EventState(night.ratings, night.event.id), path)
