"""What the readers of each form of table share."""

from collections.abc import Iterable, Sequence

from elo_desk.base import progress
from elo_desk.base.language import tr
from elo_desk.base.limits import MAX_GAMES
from elo_desk.base.parsing.text import Unreadable
from elo_desk.base.records import Kind
from elo_desk.formats.sheet import Row, too_many_games
from elo_desk.formats.sheets import game_order
from elo_desk.formats.sheets.columns import Columns
from elo_desk.formats.sheets.days import Days
from elo_desk.formats.sheets.entries import GameEntry, Problem, Reading, Skip
from elo_desk.formats.sheets.people import People
from elo_desk.formats.sheets.teams import Split, find_teams, whole

SOLO = (Kind.BYE, Kind.ADJUSTMENT)


class GameReader:
    def __init__(self, columns: Columns, people: People) -> None:
        self.columns, self.layout, self.choices = columns, columns.layout, columns.choices
        self.people, self.days, self.reading = people, Days(columns), Reading[GameEntry]()
        self.label = columns.cell("id")

    def read(self) -> Reading[GameEntry]:
        reading = self.reading
        self.read_rows()
        if marked := self.people.marked():
            cause = tr("A name has a mark that it lacks in other rows. Remove the mark.")
            rows = {entry.row for entry in reading.entries if marked.intersection(entry.people)}
            reading.problems = sorted(reading.problems + [Problem(row, cause) for row in rows])
            reading.entries = [entry for entry in reading.entries if entry.row not in rows]
        if len(reading.entries) > MAX_GAMES:
            raise too_many_games()
        game_order.put_in_order(reading, self.days.seconds, self.choices.newest_first)
        reading.notes += self.days.notes()
        reading.undated, reading.yearless = self.days.undated, self.days.yearless
        return reading

    def team_splitter(self, games: Iterable[Sequence[str]], headed: bool) -> Split:
        """Choose how cells part into names. `headed` is whether their headers speak of teams."""
        split, doubtful = find_teams(games, headed)
        self.reading.has_teams = split is not whole
        if doubtful and not self.layout.has_own_header:
            self.reading.doubtful_pair = doubtful
        wanted = not doubtful if self.layout.splits_pairs is None else self.layout.splits_pairs
        return split if wanted else whole

    def read_rows(self) -> None:
        for part in progress.in_parts(len(self.columns.rows)):
            self.read_part(part)

    def read_part(self, part: slice) -> None:
        reading, columns = self.reading, self.columns
        rows = zip(columns.indexes[part], columns.rows[part], strict=True)
        for position, (index, row) in enumerate(rows, part.start):
            try:
                columns.check(index)
                found = self.read_row(position, index, row)
            except Unreadable as fault:
                reading.problems.append(Problem(index, str(fault)))
                continue
            if isinstance(found, GameEntry):
                reading.entries.append(found)
            elif found:
                reading.skipped[found] += 1

    def read_row(self, position: int, index: int, row: Row) -> GameEntry | Skip | None:
        raise NotImplementedError


def checked(entry: GameEntry) -> GameEntry:
    kind, people = entry.outcome.kind, entry.people
    if len(set(people)) < len(people):
        raise Unreadable(tr("A player cannot play against themselves."))
    if kind is Kind.ADJUSTMENT and not entry.details.amount:
        raise Unreadable(tr("The adjustment has no amount."))
    if kind in SOLO and len(people) > 1:
        raise Unreadable(tr("A bye or an adjustment has no opponent."))
    if kind not in SOLO and len(entry.teams) < 2:
        raise Unreadable(tr("A player is missing."))
    return entry
