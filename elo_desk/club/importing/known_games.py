"""The games that a ladder has, and the rows that they came from."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from functools import cached_property
from typing import NamedTuple

import numpy as np

from elo_desk.base.lineups import lineup
from elo_desk.base.records import Event, Fingerprint, Game, Shape
from elo_desk.base.same_game import Gist, Players
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.importing.fingerprints import marks
from elo_desk.club.importing.remembered_answers import RememberedAnswers
from elo_desk.formats.sheets.cells import is_uuid
from elo_desk.formats.sheets.layout import Habits
from elo_desk.store import queries
from elo_desk.store.club_file import ClubFile


class KnownRow(NamedTuple):
    """A row that was imported before, as its fingerprint tells."""

    label: str
    game: int
    source: int
    marks: int


class Stored(NamedTuple):
    id: int
    gist: Gist
    first_side: Players | None  # None where the sides are unknown
    marks: int


class KnownGames:
    """A ladder's games and fingerprints, read once however often the import is planned."""

    def __init__(self, file: ClubFile, ratings: Ratings) -> None:
        self.file, self.ratings = file, ratings
        own = ratings.ladder
        counts_goals = own.scores and own.shape is Shape.TEAMS
        self.habits = Habits(
            (own.side_a, own.side_b), bool(ratings.handicaps), counts_goals, own.set_points
        )
        self.answers = RememberedAnswers(ratings)
        self.by_digest: defaultdict[int, list[KnownRow]] = defaultdict(list)
        self.by_label: dict[str, int] = {}
        self.has_marks = False  # also if a fingerprint is too old to say
        for row in queries.columns(file, Fingerprint, "digest", *KnownRow._fields, ladder=own.id):
            self.by_digest[row[0]].append(tuple.__new__(KnownRow, row[1:]))
            self.has_marks = self.has_marks or row[4] > 0 or not row[3]
            if row[1]:
                self.by_label[row[1]] = row[2]

    @cached_property
    def by_uuid(self) -> dict[str, int]:
        """The ids of the games of every ladder."""
        return dict(queries.columns(self.file, Game, "uuid", "id"))

    @cached_property
    def positions(self) -> dict[int, int]:
        """The positions of this ladder's games, by id."""
        return {game: at for at, game in enumerate(self.ratings.games["id"].tolist())}

    def game_with(self, label: str) -> int | None:
        """Return the id of the game that has a sheet's id, even if it has been deleted since."""
        if is_uuid(label) and (game := self.by_uuid.get(label)) in self.positions:
            return game
        return self.by_label.get(label)

    def sources_of(self, games: set[int]) -> dict[int, set[int]]:
        """Return, by game, the checksums of the files that it was imported from."""
        found = defaultdict(set)
        for prints in self.by_digest.values():
            for each in prints:
                if each.game in games:
                    found[each.game].add(each.source)
        return found

    def marks_of(self, own: KnownRow) -> int:
        """Return a row's marks. If none were kept, its game's stand in, unless it has changed."""
        if own.source or own.game not in self.positions:
            return own.marks
        row = self.ratings.games[self.positions[own.game]]
        event, scores = int(row["event"]), (float(row["score_a"]), float(row["score_b"]))
        if own.game in self._changed[Game] or event in self._changed[Event]:
            return 0
        return marks(self._event_name(event), scores, None)

    def on_days(self, days: Iterable[date], besides: set[int]) -> Iterator[Stored]:
        rows, round_names = self.ratings.games, self.ratings.contents.sparse["round_name"]
        rows = rows[np.isin(rows["day"], [day.toordinal() for day in set(days)])]
        fields = ["id", "day", "a", "b", "lineup", "result", "amount", "sides_known", "event"]
        for row in rows[[*fields, "round", "score_a", "score_b"]].tolist():
            game, day, a, b, number, result, amount, sides_known, event, round_ = row[:10]
            if game not in besides:
                more, finish = lineup(number)
                teams = Game(0, 0, date.min, a, b, 0, more_players=more).teams
                scores = tuple(n for n in [end[1] for end in finish] or row[10:] if n == n)
                yield Stored(
                    game,
                    Gist.of_parts(day, teams, result, finish, amount if amount == amount else None),
                    frozenset(teams[0]) if sides_known and not finish else None,
                    marks(self._event_name(event), scores, round_ or round_names.get(game)),
                )

    def _event_name(self, event: int) -> str:
        return self.ratings.contents.events[event].name if event else ""

    @cached_property
    def _changed(self) -> dict[type, set[int]]:
        return {kind: queries.changed_ids(self.file, kind) for kind in (Game, Event)}
