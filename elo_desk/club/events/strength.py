"""What the ratings say about an event's players: seeds, performance and change."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from functools import cached_property
from math import inf, isnan
from statistics import fmean
from zlib import crc32

import numpy as np

from elo_desk.base.game_rows import Rows
from elo_desk.base.names import search_key
from elo_desk.base.records import Event, KeptRating, Kind, Player
from elo_desk.club.core.ratings import Ratings
from elo_desk.competition.match import Match
from elo_desk.competition.stage_view import RatingFigures
from elo_desk.competition.teams import Teams
from elo_desk.rating import history
from elo_desk.rating.performance import level_rating, performance


class EventRatings:
    def __init__(
        self, ratings: Ratings, event: Event, positions: Sequence[int], set_up: date | None
    ) -> None:
        self.ratings, self.event, self._positions = ratings, event, positions
        self._latest = max(ratings.as_of, set_up or date.min)
        self.whole = ratings.contents.original or ratings.contents  # a site seeds as its club does

    @cached_property
    def _seeding(self) -> Ratings:
        ladder = self.event.seeded_from
        return Ratings(self.whole, ladder) if ladder else self.ratings

    def on(self, day: date, player: int) -> float | None:
        return self._seeding.standing(player, day).rating

    def at_start(self, player: int) -> float | None:
        """Return the rating before the event's first game, on the ladder that seeds it."""
        if self.event.seeded_from and self._positions:
            return self.on(self.ratings.game_at(self._positions[0]).day - timedelta(1), player)
        if player in self._before_the_start:
            return self._before_the_start[player]
        return self.on(max(self._latest, self._seeding.as_of), player)

    @cached_property
    def _since_the_start(self) -> Rows:
        rows = self.ratings.replay.history
        first = bisect_left(rows["position"], self._positions[0]) if self._positions else len(rows)
        return rows[first:]

    @cached_property
    def _before_the_start(self) -> dict[int, float | None]:
        rows = self._since_the_start
        return _first_before(rows[rows["cause"] == history.GAME])

    @cached_property
    def _moves(self) -> tuple[dict[int, float | None], dict[int, float]]:
        """Each player's rating before their first rated game, and what the games changed."""
        rows = self._since_the_start
        rows = rows[: bisect_right(rows["position"], self._positions[-1]) if self._positions else 0]
        rows = rows[np.isin(rows["position"], self._positions) & (rows["cause"] == history.GAME)]
        changes: dict[int, float] = {}
        for player, was, now in rows[["player", "before", "after"]].tolist():
            if not isnan(now - was):
                changes[player] = changes.get(player, 0.0) + now - was
        return _first_before(rows), changes

    def figures(self, player: int, matches: Sequence[Match]) -> RatingFigures:
        before, changes = self._moves
        if player in before:
            performed = self._performance(player, matches)
            return RatingFigures(before[player], performed, changes.get(player))
        day = next((match.game.day for match in matches if match.game.id), self._latest)
        return RatingFigures(self.ratings.standing(player, day).rating)

    def _performance(self, player: int, matches: Sequence[Match]) -> int | None:
        """Rate the player against what would have made each game even, given team and handicap."""
        before, opposition, points = self._moves[0], [], 0.0
        for match in matches:
            game = match.game
            known = {p: rating for p in game.players if (rating := before.get(p)) is not None}
            if (
                match.is_finished
                and game.kind is Kind.RATED
                and {*game.players} - {*known} <= {player}
            ):
                side = next(n for n, team in enumerate(game.teams) if player in team)
                mates = [known[p] for p in game.teams[side] if p != player]
                rivals = [fmean(known[p] for p in t) for t in game.teams if player not in t]
                odds = self.ratings.contents.handicaps[game.handicap].points if game.handicap else 0
                odds *= 1 if game.handicap_to_b == (side == 1) else -1
                opposition.append(
                    level_rating(fmean(rivals), odds, fmean(mates or [0]), len(mates))
                )
                points += match.results[side]
        return performance(opposition, points)


def _first_before(rows: Rows) -> dict[int, float | None]:
    players, first = np.unique(rows["player"], return_index=True)
    pairs = zip(players.tolist(), rows["before"][first].tolist(), strict=True)
    return {player: None if isnan(rating) else rating for player, rating in pairs}


def mean_rating(ratings: Iterable[float | None]) -> float | None:
    known = [rating for rating in ratings if rating is not None]
    return sum(known) / len(known) if known else None


def seed_order(
    strength: EventRatings,
    teams: Teams,
    seeds: Mapping[int, int],
    seeding: str,
    official: Mapping[int, KeptRating],
) -> list[int]:
    """Put competitors in order of seed. Whoever has none goes before the first who is weaker."""
    roster, event = strength.whole.roster, strength.whole.events[strength.event.id]
    people = {each: [roster.players[p] for p in teams.members(each)] for each in seeds}
    names = {c: [search_key(p.reading or roster.name(p.id)) for p in people[c]] for c in seeds}
    order = sorted(filter(seeds.get, seeds), key=lambda each: (seeds[each], names[each]))
    if len(order) == len(seeds):
        return order

    def weakness(members: list[Player]) -> tuple[float, ...]:
        if seeding == "lot":
            return crc32(f"{roster.name(members[0].id)} {event.name}".encode()[::-1]), 0
        own = [official[p.id] for p in members if official]
        fide = -(mean_rating(each.official_rating for each in own) or 0)
        national = -(mean_rating(each.national_rating for each in own) or 0)
        listed = (national, fide) if seeding == "national" else (fide, national)
        rating = mean_rating(strength.at_start(p.id) for p in members)
        return *listed, inf if rating is None else -rating

    keys = {each: weakness(people[each]) for each in seeds}
    new = sorted(seeds.keys() - set(order), key=lambda each: (keys[each], names[each]))
    merged = []
    for seeded in order:
        while new and keys[new[0]] < keys[seeded]:
            merged.append(new.pop(0))
        merged.append(seeded)
    return merged + new
