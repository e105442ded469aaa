"""One ladder of a club at one moment, with its replay. Everything that reads starts here."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property
from math import isnan
from typing import TYPE_CHECKING, Any

import numpy as np

from elo_desk.base import records
from elo_desk.base.game_rows import KINDS, Rows
from elo_desk.base.held_ranks import Ranks
from elo_desk.base.lineups import lineup
from elo_desk.base.numbers import whole
from elo_desk.base.ranks import band_label
from elo_desk.base.records import Event, Game, Handicap, RuleSet, Season, Start
from elo_desk.club.core.contents import Contents
from elo_desk.rating.cursor import Cursor, Listener
from elo_desk.rating.protocol import Newcomer, Standing
from elo_desk.rating.replay import NOTHING, Replay
from elo_desk.rating.rules import Rules
from elo_desk.rating.seats import Ints, stable_order
from elo_desk.rating.terms import Terms

if TYPE_CHECKING:
    from elo_desk.club.core.replay_cache import ReplayCache

_TERMS_COME_FROM = (records.Player, RuleSet, Start, Handicap, Season, records.Rank, records.Ladder)


class Ratings:
    """A ladder's games, rules and ratings. It never changes, and replays only when it must."""

    def __init__(self, contents: Contents, ladder: int, earlier: "Ratings | None" = None) -> None:
        self.contents, self.roster = contents, contents.roster
        self.ladder = contents.ladders[ladder]
        self.games = contents.games(ladder)
        self.name = self.roster.name
        self._cursors: dict[int, Cursor] = {}
        self._replay: Replay | None = None
        self._resume_from: Replay | None = (
            (earlier._replay or earlier._resume_from) if earlier else None
        )
        same_terms = earlier and all(
            earlier.contents.tables[kind] is contents.tables[kind] for kind in _TERMS_COME_FROM
        )
        terms = earlier.terms if earlier and same_terms else self._read_terms()
        self.terms: Terms = replace(terms, sets=contents.sparse["sets"])
        self._is_imagined = self._is_kept = False

    @property
    def replay(self) -> Replay:
        if self._replay is None:
            earlier = self._resume_from
            head = earlier.head_for(self.games, self.terms) if earlier else NOTHING
            if not head.checkpoints and (cache := self._cache()):
                head = cache.head_for(self.games, self.terms)
                self._is_kept = True
            self._replay, self._resume_from = Replay(self.games, self.terms, head), None
            self._is_kept &= self._replay.rows_reused == len(self._replay.history) > 0
            if not earlier and not self._is_imagined:
                self.keep_replay()
        return self._replay

    def keep_replay(self) -> None:
        """Save the replay, if one has been made, in the cache for the next run."""
        if self._replay and not self._is_kept and (cache := self._cache()):
            cache.keep(self._replay)
            self._is_kept = True

    def _cache(self) -> "ReplayCache | None":
        """Return the ladder's cache, or None if reading it would be no faster than replaying.

        That is so for a small ladder, and for frozen periods, which remember every past rating.
        """
        by_game = all(rules.period == "game" for _, rules in self.terms.rules)
        if not by_game or len(self.games) < self.rules.system.cached_from:
            return None
        from elo_desk.club.core.replay_cache import ReplayCache

        return ReplayCache(self.contents, self.ladder.id, self.terms)

    @property
    def is_replayed(self) -> bool:
        return self._replay is not None

    @property
    def rules(self) -> Rules:
        """The newest rules, which may have yet to take effect."""
        return self.terms.rules[-1][1]

    def rules_on(self, day: date) -> Rules:
        return self.terms.rules_on(day.toordinal())

    @property
    def last_day(self) -> date | None:
        return date.fromordinal(int(self.games["day"][-1])) if len(self.games) else None

    @property
    def as_of(self) -> date:
        """The default date of a list: the last game's, so that any day gives the same list."""
        return self.last_day or date.today()

    @cached_property
    def rule_sets(self) -> list[RuleSet]:
        own = (r for r in self.contents.rule_sets.values() if r.ladder == self.ladder.id)
        return sorted(own, key=lambda rule_set: (rule_set.since or date.min, rule_set.id))

    @cached_property
    def starts(self) -> dict[int, Start]:
        """The players' own starting values, by player."""
        return {s.player: s for s in self.contents.starts.values() if s.ladder == self.ladder.id}

    @cached_property
    def handicaps(self) -> list[Handicap]:
        own = (h for h in self.contents.handicaps.values() if h.ladder == self.ladder.id)
        return sorted(own, key=lambda handicap: handicap.points)

    @cached_property
    def ranks(self) -> Ranks:
        return Ranks(self.contents.ranks.values(), self.ladder)

    @cached_property
    def events(self) -> list[Event]:
        return [e for e in self.contents.events.values() if e.ladder == self.ladder.id]

    @cached_property
    def seasons(self) -> list[Season]:
        own = (s for s in self.contents.seasons.values() if s.ladder == self.ladder.id)
        return sorted(own, key=lambda season: season.first_day)

    @cached_property
    def has_draws(self) -> bool:
        """Whether the rules allow them, or the record holds any."""
        return bool(self.rules["draws"] or (self.games["result"] == 0.5).any())

    @property
    def lacks_seeds(self) -> bool:
        """Whether newcomers start unrated and nobody is rated, so that no game can count."""
        newcomers = self.terms.newcomers.values()
        return self.rules.start is None and all(each.rating is None for each in newcomers)

    def lacks_rating(self, player: int) -> bool:
        """Tell whether the player has neither a starting rating nor a rated game here."""
        own = self.terms.newcomers.get(player)
        return (own is None or own.rating is None) and not len(self.history_of(player))

    def under(self, terms: Terms, listener: Listener | None = None) -> "Ratings":
        """Return what the ladder would be under other terms. A `listener` hears it all replayed."""
        other = Ratings(self.contents, self.ladder.id, self)
        other.terms, other._is_imagined = terms, True
        if listener:
            other._replay, other._resume_from = Replay(self.games, terms, NOTHING, listener), None
        return other

    def cursor_on(self, day: date) -> Cursor:
        """Return the replay's state at the end of a day. It is shared: copy it to play on."""
        ordinal = day.toordinal()
        if ordinal not in self._cursors:
            latest = list(self._cursors.items())[-3:]
            self._cursors = dict([*latest, (ordinal, self.replay.cursor_on(ordinal))])
        return self._cursors[ordinal]

    def standing(self, player: int, day: date | None = None) -> Standing:
        return self.cursor_on(day or self.as_of).standing(player)

    def band(self, rating: float | None) -> str:
        bands = self.ladder.titles
        reached = 0 if rating is None else bisect_right(bands, whole(rating), key=lambda b: b[0])
        return band_label(bands[reached - 1][1]) if reached else ""

    def history_indexes(self, player: int) -> Ints:
        order, players = self._history_by_player
        return order[bisect_left(players, player) : bisect_right(players, player)]

    def history_of(self, player: int, as_of: date | None = None) -> Rows:
        """Return the player's rows of the history, up to a day or by default all."""
        rows = self.replay.history.take(self.history_indexes(player))
        if as_of is None:
            return rows
        if as_of <= self.as_of:
            return rows[: bisect_right(rows["day"], as_of.toordinal())]
        later = self.replay.history_until(as_of.toordinal())[len(self.replay.history) :]
        return np.concatenate([rows, later[later["player"] == player]])

    def positions_on(self, day: date) -> range:
        days, ordinal = self.games["day"], day.toordinal()
        return range(bisect_left(days, ordinal), bisect_right(days, ordinal))

    def game_at(self, position: int) -> Game:
        """Return a game to look at. It lacks its uuid, so to change one use `Club.games`."""
        return self._game(self.games[position].item())

    def games_at(self, positions: Sequence[int]) -> list[Game]:
        return list(map(self._game, self.games[list(positions)].tolist()))

    def _game(self, row: tuple[Any, ...]) -> Game:
        (number, day, a, b, result, place, kind, sides_known, to_b, score_a, score_b, *rest) = row
        event, round_number, fixture, seats, handicap, amount = rest
        sparse = self.contents.sparse
        return Game(
            number,
            self.ladder.id,
            date.fromordinal(day),
            a,
            b or None,
            result,
            place,
            KINDS[kind],
            sides_known,
            *lineup(seats),
            None if isnan(score_a) else score_a,
            None if isnan(score_b) else score_b,
            sparse["sets"].get(number, ""),
            event or None,
            round_number or None,
            sparse["round_name"].get(number, ""),
            fixture or None,
            handicap or None,
            to_b,
            sparse["komi"].get(number),
            None if isnan(amount) else amount,
            sparse["note"].get(number, ""),
        )

    def positions_in(self, event: int) -> Ints:
        order, events = self._games_by_event
        return order[bisect_left(events, event) : bisect_right(events, event)]

    @cached_property
    def _games_by_event(self) -> tuple[Ints, Ints]:
        order = stable_order(self.games["event"])
        return order, self.games["event"][order]

    @cached_property
    def _history_by_player(self) -> tuple[Ints, Ints]:
        players = self.replay.history["player"]
        order = stable_order(players)
        return order, players[order]

    def _read_terms(self) -> Terms:
        born = {p.id: p.birth_year for p in self.contents.players.values() if p.birth_year}
        newcomers = {player: Newcomer(birth_year=year) for player, year in born.items()}
        for player, start in self.starts.items():
            own = (start.rating, start.deviation, start.previous_games)
            newcomers[player] = Newcomer(*own, born.get(player, start.stand_in_year))
        rules = dated_rules(self.rule_sets)
        if rules:
            self._start_by_rank(newcomers, rules[0][1])
        return Terms(
            rules,
            newcomers,
            {handicap.id: handicap.points for handicap in self.handicaps},
            tuple((s.first_day.toordinal(), s.pull_back) for s in self.seasons if s.pull_back),
        )

    def _start_by_rank(self, newcomers: dict[int, Newcomer], first: Rules) -> None:
        """Give whoever has no starting rating that of the dan or kyu with which they joined."""
        by_rank = first.system.rank_start
        for player, level in self.ranks.on_joining(or_later=bool(by_rank)).items():
            known = newcomers.get(player, Newcomer())
            if known.rating is None:
                rating = by_rank(first.values, level) if by_rank else self.ranks.rating_of(level)
                newcomers[player] = known._replace(rating=rating)


def dated_rules(rule_sets: Iterable[RuleSet]) -> tuple[tuple[int, Rules], ...]:
    return tuple(
        (
            rule_set.since.toordinal() if rule_set.since else 0,
            Rules(rule_set.system, rule_set.settings),
        )
        for rule_set in rule_sets
    )
