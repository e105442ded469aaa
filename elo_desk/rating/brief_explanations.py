"""Why each game moved one rating, in a sentence.

An engine's own `explain` says more, but has to replay the game, which takes fifty times as long.
These are read off the history, so a page can have one for every game of a player.
"""

from collections.abc import Callable
from functools import cached_property
from math import isnan
from typing import NamedTuple

import numpy as np

from elo_desk.base.game_rows import Rows
from elo_desk.base.language import number_text, tr
from elo_desk.base.progress import PART
from elo_desk.rating import history
from elo_desk.rating.protocol import System
from elo_desk.rating.seats import Floats, Ints
from elo_desk.rating.wording import k_sum


class _Company(NamedTuple):
    """Whom each row of the history was played with and against."""

    teammate_count: np.typing.NDArray[np.int8]
    opposition: Floats  # the rating that the other sides counted as


class BriefExplanations:
    def __init__(self, system: System, whole_history: Rows) -> None:
        self._system, self._history = system, whole_history

    def of(self, indexes: Ints, names: Callable[[int], str]) -> list[str]:
        """Explain each of one player's rows of the history."""
        if not len(indexes):
            return []
        rows, against = self._history.take(indexes), self._company.opposition[indexes]
        name = names(int(rows["player"][0]))
        change = rows["k"] * (rows["score"] - rows["expected"])
        sentence = tr(
            "{name} was expected to score {expected} against a rating of {against}, and scored"
            " {score}. K × (score − expected) = {sum}.",
        )
        figures = (rows["expected"], against, rows["score"], rows["k"], change)
        columns = [column.tolist() for column in (*figures, rows["before"], rows["after"])]
        in_team = self._company.teammate_count[indexes] > 0
        sums = []
        for digits, (chance, rating, score, k, moved, old, new) in zip(
            (2 * in_team).tolist(), zip(*columns, strict=True), strict=True
        ):
            usual = sentence.format(
                name=name,
                expected=number_text(chance, ".4f"),
                against=number_text(rating, f".{digits}f"),
                score=number_text(score, ".4g"),
                sum=k_sum(number_text(k, ".4g"), score, chance, moved),
            )
            sums.append(f"{usual} {_step(old, new)}")
        adds_up = np.abs(rows["before"] + change - rows["after"]) < 0.01
        for n in np.flatnonzero(~adds_up).tolist():
            _, rating, score, _, moved, before, after = (column[n] for column in columns)
            if rows["cause"][n] != history.GAME:
                sums[n] = _step(before, after)
            elif not isnan(moved + before + after):
                sums[n] += f" ({tr('after rounding, or a limit in the rules')})"
            else:
                sums[n] = f"{self._without_sum(name, score, rating)} {_step(before, after)}"
        for n in np.flatnonzero(in_team).tolist():
            sums[n] = f"{self._side(int(indexes[n]), names)} {sums[n]}"
        return sums

    def _side(self, index: int, names: Callable[[int], str]) -> str:
        """Name a player's side, and work out the rating that it counted as."""
        own = self._history[index]
        first = index - int(own["seat"])
        rows = self._history[first : first + history.MAX_SEATS]
        is_beside = (rows["position"] == own["position"]) & (rows["side"] == own["side"])
        rows = rows[is_beside & (rows["cause"] == history.GAME)]
        ratings = history.rated_from(rows, self._system.publishes).tolist()
        mean = sum(ratings) / len(ratings)
        added = " + ".join(number_text(rating, ".2f") for rating in ratings)
        return tr(
            "{side} count as their mean: {sum}.",
            side=" & ".join(map(names, rows["player"].tolist())),
            sum="–" if isnan(mean) else f"({added}) / {len(ratings)} = {number_text(mean, '.2f')}",
        )

    def _without_sum(self, name: str, score: float, against: float) -> str:
        if isnan(against):
            return tr("The game does not count for {name}: the opponent is unrated.", name=name)
        values = {"name": name, "score": score, "against": against}
        if not self._system.publishes:
            return tr("{name} scored {score:g} against a rating of {against:.0f}.", **values)
        return tr(
            "{name} was not on the rating list yet. The game counts towards a first rating,"
            " with a score of {score:g} against {against:.0f}.",
            **values,
        )

    @cached_property
    def _company(self) -> _Company:
        rows = self._history
        basis = history.rated_from(rows, self._system.publishes)
        found = _Company(np.zeros(len(rows), np.int8), np.full(len(rows), np.nan))
        played = np.flatnonzero(rows["cause"] == history.GAME)
        for part in np.array_split(played, 1 + len(played) // PART):  # to bound the memory
            _, found.teammate_count[part], found.opposition[part] = history.sides_of(
                rows, part, basis
            )
        return found


def _step(before: float, after: float) -> str:
    if isnan(after):
        return ""
    return (
        f"→ {number_text(after, '.2f')}"
        if isnan(before)
        else f"{number_text(before, '.2f')} → {number_text(after, '.2f')}"
    )
