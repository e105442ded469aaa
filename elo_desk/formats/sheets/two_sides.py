"""A row a game, between two players or two teams."""

from collections import Counter
from contextlib import suppress
from functools import partial
from itertools import repeat, zip_longest
from operator import eq, itemgetter

from elo_desk.base.language import tr, trn
from elo_desk.base.parsing.dates import could_be_date
from elo_desk.base.parsing.text import Unreadable, fold
from elo_desk.base.records import Kind
from elo_desk.formats.sheet import Row
from elo_desk.formats.sheets import game_order
from elo_desk.formats.sheets.cells import read_rating, word
from elo_desk.formats.sheets.columns import Cells, Columns, is_total
from elo_desk.formats.sheets.details import DETAIL_ROLES, read_details
from elo_desk.formats.sheets.entries import Details, GameEntry, Problem, Skip
from elo_desk.formats.sheets.game_reader import SOLO, GameReader, checked
from elo_desk.formats.sheets.headers import words_of
from elo_desk.formats.sheets.kinds import read_kind
from elo_desk.formats.sheets.outcomes import OutcomeReader
from elo_desk.formats.sheets.people import People, Team
from elo_desk.formats.sheets.results import GameResult
from elo_desk.formats.sheets.roles import RESULT_ROLES
from elo_desk.formats.sheets.teams import Split, whole

_BYES = {"bye", "notpaired", "spielfrei", "freilos", "exempt", "不戦", "不戦勝", "抜け番", "休み"}
_ON_SIDE_B = dict.fromkeys(("a", "w", "h", "white", "home", "sente", "先"), False)
_ON_SIDE_B |= dict.fromkeys(("b", "black", "away", "gote", "後"), True)
_SEVERAL = ("partner_a", "partner_b", "player_a_id", "player_b_id")


class TwoSides(GameReader):
    def __init__(self, columns: Columns, people: People) -> None:
        super().__init__(columns, people)
        roles = role_a, role_b = self.layout.side_roles
        self.reading.per_player = "opponent" in (role_b, *self.layout.side_marks[1])
        self._split: Split = whole
        if not any(role in columns for role in _SEVERAL):
            cells = zip(*(map(columns.cell(role), columns.rows) for role in roles), strict=True)
            games = (sides for sides in cells if _BYES.isdisjoint(map(word, sides)))
            headed = any(map(_is_of_teams, self.layout.headers_over(*roles)))
            self._split = self.team_splitter(games, headed)
        self._a, self._b = (
            columns.once(
                (role, f"partner_{side}", f"player_{side}_id", f"partner_{side}_id"),
                partial(self._team, role, side),
            )
            for role, side in ((role_a, "a"), (role_b, "b"))
        )
        self._outcomes = OutcomeReader(columns, self._split)
        self._details = columns.once((*DETAIL_ROLES, "side"), self._read_details)
        self._from_side_b: dict[int, Row] = {}
        self._byes: set[Team] = set()
        self._uneven = 0

    def read_rows(self) -> None:
        super().read_rows()
        reading = self.reading
        if reading.per_player:
            game_order.drop_mirrors(reading, self._unread_pairs())
            self._turn_to_side_a()
        reading.has_ratings = any(map(str.strip, self.columns.distinct("rating_a")))
        reading.notes += self._notes()

    def read_part(self, part: slice) -> None:
        entries = None
        with suppress(Unreadable):
            entries = self._ordinary_games(part)
        if entries:
            self.reading.entries += entries
        else:
            super().read_part(part)

    def _ordinary_games(self, part: slice) -> list[GameEntry] | None:
        """Read the rows quickly, a column at a time. Return None if some row needs more care."""
        rows, indexes = self.columns.rows[part], self.columns.indexes[part]
        if self.columns.faults or self.reading.per_player or self.choices.seed_ratings:
            return None
        a, b = self._a.of_all(rows), self._b.of_all(rows)
        if self._byes or {*map(len, a), *map(len, b)} != {1} or any(map(eq, a, b)):
            return None
        teams = list(zip(a, b, strict=True))
        outcomes = self._outcomes.of_all(rows, teams)
        if not all(outcome and outcome.kind not in SOLO for outcome in set(outcomes)):
            return None
        details = list(map(itemgetter(0), self._details.of_all(rows)))
        labels = map(str.strip, map(self.label, rows)) if "id" in self.columns else repeat("")
        fields = zip(
            indexes, self.days.of_all(part), teams, outcomes, details, labels, strict=False
        )
        return list(map(tuple.__new__, repeat(GameEntry), fields))

    def read_row(self, position: int, index: int, row: Row) -> GameEntry | Skip:
        teams: tuple[Team, ...]
        a, b = teams = self._a(row), self._b(row)
        if not (a and b) or (self._byes and not self._byes.isdisjoint(teams)):
            if a and a not in self._byes and (bye := self._bye(position, index, row, a)):
                return bye
            if skip := self._without_opponent(self.columns.cells(row), a, b):
                return skip
            teams = (a or b,)
        outcome = self._outcomes.read(row, teams)
        if outcome is None:
            return Skip.UNPLAYED
        details, on_side_b = self._details(row)
        day = self.days.day(position, index, row)
        entry = checked(GameEntry(index, day, teams, outcome, details, self.label(row).strip()))
        if len(teams[0]) != len(teams[-1]):
            self._uneven += 1
        if self.choices.seed_ratings:
            self._seed(entry, self.columns.cells(row))
        if on_side_b:
            self._from_side_b[index] = row
        return entry

    def _bye(self, position: int, index: int, row: Row, team: Team) -> GameEntry | None:
        """Return the row as a bye if it is in an event's round, where its points count."""
        details, outcome = self._details(row)[0], None
        if details.event and details.round and len(team) == 1 and "kind" not in self.columns:
            with suppress(Unreadable):
                outcome = self._outcomes.read(row, (team,))
        if not (outcome and outcome.result):
            return None
        day, bye = self.days.day(position, index, row), GameResult(outcome.result, Kind.BYE)
        return GameEntry(index, day, (team,), bye, details, self.label(row).strip())

    def _team(self, role: str, side: str, cells: Cells) -> Team:
        players = cells.all(role), cells.all(f"player_{side}_id")
        partners = cells.all(f"partner_{side}"), cells.all(f"partner_{side}_id")
        seats = [*zip_longest(*players, fillvalue=""), *zip_longest(*partners, fillvalue="")]
        if any(cell.rstrip().endswith(("&", "＆")) for cell, label in seats if not label):
            raise Unreadable(tr("A player is missing."))
        named = [(name, label) for cell, label in seats for name in self._split(cell)]
        # A partner's NA is a program's word for nobody, under whatever header.
        people = (
            self.people.person(*each, is_declared=not at and self.layout.has_own_header)
            for at, each in enumerate(named)
        )
        # On a doubles sheet, someone who played alone may fill both cells of their side.
        team = tuple(dict.fromkeys(filter(None, people)))
        if team and word(team[0].name) in _BYES and not team[0].uuid:
            self._byes.add(team)
        return team

    def _turn_to_side_a(self) -> None:
        """Turn the rows written from side b. Drop mirrors first: a turned row hides its own."""
        reading, entries = self.reading, []
        for entry in reading.entries:
            if entry.row not in self._from_side_b:
                entries.append(entry)
            elif reading.skipped[Skip.MIRROR] or not self._could_be_whites(entry.row):
                entries.append(entry.flipped())
            else:
                cause = tr("This could be the player's result or White's. Write W or L.")
                reading.problems.append(Problem(entry.row, cause))
        reading.entries = entries

    def _could_be_whites(self, index: int) -> bool:
        """Tell whether Black's 1-0 is unclear: chess puts White first, a log its owner."""
        cells = self.columns.cells(self._from_side_b[index])
        return fold(cells["side"]) in ("b", "black") and word(cells["result"]) in ("10", "01")

    def _without_opponent(self, cells: Cells, a: Team, b: Team) -> Skip | None:
        """Return why a row that lacks a side is skipped, or None for a bye or an adjustment."""
        if not (a and b) and (a or b) and read_kind(cells) in SOLO:
            return None
        others = (role for role in RESULT_ROLES if role not in self.layout.side_roles)
        result = "".join(cells[role] for role in (*others, "score_a", "score_b")).strip()
        if a in self._byes or b in self._byes or word(result) in _BYES:
            return Skip.BYE
        if skip := self._as_no_game(a or b, cells["date"], result):
            return skip
        raise Unreadable(tr("A player is missing."))

    def _as_no_game(self, someone: Team, date_cell: str, result: str) -> Skip | None:
        """Return why a row with one side or none is harmless, or None if it seems to be a game."""
        dated = could_be_date(date_cell)
        if not someone:
            return None if dated and result.strip("0- ") else Skip.TEXT
        may_be_total = not (dated and self.layout.has_own_header)
        if may_be_total and (is_total(someone[0].name) or is_total(date_cell)):
            return Skip.TEXT
        if result or (self.layout.side_roles[0] == "winner" and (dated or someone[1:])):
            return None
        return Skip.UNPLAYED if dated else Skip.TEXT

    def _read_details(self, cells: Cells) -> tuple[Details, bool]:
        """Return the details, and whether the row is written from side b."""
        per_player, marks = self.reading.per_player, words_of(cells["side"]).marks
        on_side_b = _ON_SIDE_B.get(marks[0] if marks else fold(cells["side"]))
        if per_player:
            return read_details(cells, on_side_b is not None), bool(on_side_b)
        return read_details(cells, self.layout.side_roles[0] != "winner"), False

    def _seed(self, entry: GameEntry, cells: Cells) -> None:
        for (person, *_), role in zip(entry.teams, ("rating_a", "rating_b"), strict=False):
            if person.seed is None or entry.day < person.seed[0]:
                rating = read_rating(cells[role])
                person.seed = (entry.day, rating) if rating else person.seed

    def _unread_pairs(self) -> Counter[tuple[Team, ...]]:
        read = {entry.row for entry in self.reading.entries}
        pairs: Counter[tuple[Team, ...]] = Counter()
        for row in (row for index, row in self.columns if index not in read):
            with suppress(Unreadable):
                pairs[self._a(row), self._b(row)] += 1
        return pairs

    def _notes(self) -> list[str]:
        notes = []
        if self._split is not whole:
            notes.append(tr("Several names in one cell are read as a team."))
        if self._uneven:
            notes.append(
                trn(
                    "In {n} game, one side has more players than the other.",
                    "In {n} games, one side has more players than the other.",
                    self._uneven,
                )
            )
        if "handicap" in self.columns and "handicap_to" not in self.columns:
            notes.append(tr("Handicaps are left out, as no column says who received them."))
        return notes


def _is_of_teams(header: str) -> bool:
    return "team" in words_of(header).nouns or word(header) in ("winners", "losers")
