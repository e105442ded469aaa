"""All of a club at one moment. It never changes, so the window can paint it while work goes on."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from functools import cached_property
from typing import Any

import numpy as np

from elo_desk.base import records
from elo_desk.base.columns import column
from elo_desk.base.game_rows import (
    GAME_ROW,
    Rows,
    common_start,
    game_rows,
    in_replay_order,
    joined,
)
from elo_desk.base.growing_array import Growing
from elo_desk.base.records import TABLES, Fingerprint, Game, Ladder, Step
from elo_desk.club.core.roster import Roster
from elo_desk.store import game_arrays, queries
from elo_desk.store.club_file import ClubFile

_HELD_AS_RECORDS = [kind for kind in TABLES.values() if kind not in (Game, Fingerprint)]


class Contents:
    """A club's tables, each by id. One that an action leaves alone stays the very same object."""

    original: "Contents | None" = None  # the whole, where these are only its public part

    def __init__(
        self,
        file: ClubFile,
        tables: Mapping[type, Mapping[int, Any]],
        games: Mapping[int, Growing],
        sparse: Mapping[str, Mapping[int, Any]],
        roster: Roster | None = None,
    ) -> None:
        self.file = file  # for the log and the rows' identities, which are read only when needed
        self.tables, self._games = tables, games
        self.sparse = sparse  # by field and game, what the games' arrays leave out
        self.notes: Mapping[int, str] = sparse["note"]
        self.options: Mapping[int, records.Option] = tables[records.Option]
        self.players: Mapping[int, records.Player] = tables[records.Player]
        self.ladders: Mapping[int, records.Ladder] = tables[records.Ladder]
        self.rule_sets: Mapping[int, records.RuleSet] = tables[records.RuleSet]
        self.starts: Mapping[int, records.Start] = tables[records.Start]
        self.handicaps: Mapping[int, records.Handicap] = tables[records.Handicap]
        self.events: Mapping[int, records.Event] = tables[records.Event]
        self.teams: Mapping[int, records.Team] = tables[records.Team]
        self.entrants: Mapping[int, records.Entrant] = tables[records.Entrant]
        self.kept_ratings: Mapping[int, records.KeptRating] = tables[records.KeptRating]
        self.seasons: Mapping[int, records.Season] = tables[records.Season]
        self.ranks: Mapping[int, records.Rank] = tables[records.Rank]
        self.stages: Mapping[int, records.Stage] = tables[records.Stage]
        self.fixtures: Mapping[int, records.Fixture] = tables[records.Fixture]
        self.attendance: Mapping[int, records.Attendance] = tables[records.Attendance]
        self.apart: Mapping[int, records.Apart] = tables[records.Apart]
        self.roster = roster if roster and roster.players is self.players else Roster(self.players)

    @classmethod
    def load(cls, file: ClubFile) -> "Contents":
        with file.transaction():
            tables: dict[type, Mapping[int, Any]] = {
                kind: {record.id: record for record in queries.find(file, kind)}
                for kind in _HELD_AS_RECORDS
            }
            games = {
                ladder: Growing.empty(GAME_ROW).plus(game_arrays.game_rows(file, ladder))
                for ladder in tables[Ladder]
            }
            return cls(file, tables, games, game_arrays.sparse_fields(file))

    @property
    def name(self) -> str:
        return str(self.option("name", ""))

    @property
    def has_official_ratings(self) -> bool:
        return bool(self.kept_ratings) or self.roster.has_official_ratings

    def option(self, key: str, default: Any = None) -> Any:
        return next(
            (option.value for option in self.options.values() if option.key == key), default
        )

    def past_names(self, player: records.Player) -> set[str]:
        """Return every name and reading that the change log holds of a player's row."""
        return self._logged_names.get(player.uuid, set())

    @cached_property
    def _logged_names(self) -> dict[str, set[str]]:
        names: dict[str, set[str]] = defaultdict(set)
        for player in queries.logged_records(self.file, records.Player):
            names[player.uuid].update((player.name, player.reading))
        return names

    def games(self, ladder: int) -> Rows:
        return self._games.get(ladder, Growing.empty(GAME_ROW)).array

    def games_on(self, ladder: int, day: date) -> Rows:
        games, ordinal = self.games(ladder), day.toordinal()
        return games[bisect_left(games["day"], ordinal) : bisect_right(games["day"], ordinal)]

    def game_count(self) -> int:
        return sum(len(games.array) for games in self._games.values())

    def open_ladders(self) -> list[Ladder]:
        return [ladder for ladder in self.ladders.values() if not ladder.archived]

    def with_tables(
        self, tables: Mapping[type, Mapping[int, Any]], sparse: Mapping[str, Mapping[int, Any]]
    ) -> "Contents":
        """Return contents with the same games, but other records."""
        return Contents(self.file, tables, self._games, sparse)

    def after(self, step: Step) -> "Contents":
        """Return the contents as a step leaves them."""
        tables, games, sparse = self.tables, self._games, self.sparse
        if step.table is Game:
            games = self._games_after(step)
            sparse = {name: _sparse_after(own, name, step) for name, own in sparse.items()}
        elif step.table in tables:
            table = {**tables[step.table], **{record.id: record for record in step.after}}
            if not step.after:
                for record in step.before:
                    del table[record.id]
            elif not step.before:
                table = dict(sorted(table.items()))  # a restored record returns to its place
            tables = {**tables, step.table: table}
        return Contents(self.file, tables, games, sparse, self.roster)

    def _games_after(self, step: Step) -> dict[int, Growing]:
        gone, new = _by_ladder(step.before), _by_ladder(step.after)
        games = dict(self._games)
        for ladder in gone.keys() | new.keys():
            old = games.get(ladder, Growing.empty(GAME_ROW))
            first_day = min([*column(gone[ladder], "day"), *column(new[ladder], "day")]).toordinal()
            start = bisect_left(old.array["day"], first_day)
            old_tail = old.array[start:]
            stays = ~np.isin(old_tail["id"], column(gone[ladder], "id"))
            tail = joined([old_tail.compress(stays), game_rows(new[ladder])], GAME_ROW)
            tail = in_replay_order(tail)
            same = common_start(old_tail, tail)
            games[ladder] = old.first(start + same).plus(tail[same:])
        return games


def _sparse_after(values: Mapping[int, Any], name: str, step: Step) -> Mapping[int, Any]:
    empty, given = Game._field_defaults[name], column(step.after, name)
    gone = [game for game in column(step.before, "id") if game in values]
    if not gone and given.count(empty) == len(given):
        return values
    kept = dict(values)
    for game in gone:
        del kept[game]
    filled = zip(column(step.after, "id"), given, strict=True)
    return kept | {game: value for game, value in filled if value != empty}


def _by_ladder(games: Sequence[Game]) -> dict[int, Sequence[Game]]:
    ladders = column(games, "ladder")
    found: dict[int, Sequence[Game]] = defaultdict(list)
    for ladder in set(ladders):
        is_all = ladders.count(ladder) == len(games)
        found[ladder] = games if is_all else [game for game in games if game.ladder == ladder]
    return found
