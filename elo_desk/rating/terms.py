"""All that a replay needs besides the games."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from elo_desk.base.game_rows import Rows
from elo_desk.base.lineups import side_counts
from elo_desk.base.parsing.scores import set_scores
from elo_desk.rating.protocol import RATED_GAME, Games, Newcomer
from elo_desk.rating.rules import Rules
from elo_desk.rating.seats import Floats

_COPIED = ("day", "a", "b", "lineup", "event", "sides_known")


@dataclass(frozen=True)
class Terms:
    rules: tuple[tuple[int, Rules], ...]  # (first day, rules) of one system, ascending from day 0
    newcomers: Mapping[int, Newcomer] = field(default_factory=dict)
    handicaps: Mapping[int, float] = field(default_factory=dict)  # rating points by id
    pull_backs: tuple[tuple[int, float], ...] = ()  # (day, share), ascending
    sets: Mapping[int, str] = field(default_factory=dict)  # by game

    @property
    def learns_margins(self) -> bool:
        return any(rules.learns_margins for _, rules in self.rules)

    def sets_of(self, rows: Rows) -> dict[int, str]:
        """Return the games' sets by index into the rows, if the rules learn from margins."""
        ids = rows["id"].tolist() if self.sets and self.learns_margins else []
        return {index: self.sets[game] for index, game in enumerate(ids) if game in self.sets}

    def under(self, rules: Rules) -> "Terms":
        """Return these terms with one set of rules for all history."""
        return replace(self, rules=((0, rules),))

    def rules_on(self, day: int) -> Rules:
        return self.rules[bisect_right(self.rules, day, key=lambda dated: dated[0]) - 1][1]

    def rated_games(self, rows: Rows) -> Games:
        """Convert rows that all fall under the same rules into what an engine takes."""
        games = np.zeros(len(rows), RATED_GAME)
        for name in _COPIED:
            games[name] = rows[name]
        games["score"] = rows["result"]
        rules = self.rules_on(int(rows["day"][0]))
        games["margin"] = abs(rows["score_a"] - rows["score_b"]) if rules.learns_margins else np.nan
        for game, sets in self.sets_of(rows).items():
            share = _share_of_points(sets)
            games["margin"][game] = share if rows["result"][game] else 1 - share
            games["margin_in_sets"][game] = True
        if rules.rates_shares:
            points = rows["score_a"] + rows["score_b"]
            np.divide(rows["score_a"], points, out=games["score"], where=points > 0)
        games["handicap"] = self.handicap_points(rows)
        if rows["lineup"].any():
            games["sides_known"] &= side_counts(rows) == 2
        return games

    def handicap_points(self, rows: Rows) -> Floats:
        """Return each game's handicap in points for side a."""
        points = np.zeros(len(rows))
        for handicap in set(rows["handicap"][rows["handicap"] > 0].tolist()):
            given = (rows["handicap"] == handicap) & (side_counts(rows) == 2)
            points[given] = self.handicaps[handicap]
        return np.where(rows["handicap_to_b"], 0 - points, points)


def _share_of_points(sets: str) -> float:
    """Return side a's share of all the sets' points, which says more than the sets won do."""
    scores = set_scores(sets)
    total = sum(map(sum, scores))
    return sum(a for a, _ in scores) / total if total else np.nan
