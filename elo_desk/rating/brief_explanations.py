"""Why each game moved one rating, in a sentence.

An engine's own `explain` says more, but has to replay the game, which takes fifty times as long.
These are read off the history, so a page can have one for every game of a player.
"""

from functools import cached_property
from math import isnan

import numpy as np

from elo_desk.base.game_rows import Rows
from elo_desk.base.language import tr
from elo_desk.base.progress import PART
from elo_desk.rating import history
from elo_desk.rating.protocol import System
from elo_desk.rating.seats import Floats, Ints
from elo_desk.rating.wording import k_sum


class BriefExplanations:
    def __init__(self, system: System, whole_history: Rows) -> None:
        self._system, self._history = system, whole_history

    def of(self, indexes: Ints, name: str) -> list[str]:
        """Explain each of one player's rows of the history."""
        rows, against = self._history.take(indexes), self._against[indexes]
        change = rows["k"] * (rows["score"] - rows["expected"])
        sentence = tr(
            "{name} was expected to score {expected} against a rating of {against}, and scored"
            " {score}. K × (score − expected) = {sum}.",
            name="{0}",
            expected="{1:.4f}",
            against="{2:.0f}",
            score="{3:.4g}",
            sum="{4}",
        )
        usual = f"{sentence} {{5:.2f}} → {{6:.2f}}".format
        figures = (rows["expected"], against, rows["score"], rows["k"], change)
        columns = [column.tolist() for column in (*figures, rows["before"], rows["after"])]
        sums = [
            usual(name, chance, rating, score, k_sum(f"{k:.4g}", score, chance, moved), old, new)
            for chance, rating, score, k, moved, old, new in zip(*columns, strict=True)
        ]
        adds_up = np.abs(rows["before"] + change - rows["after"]) < 0.01
        for n in np.flatnonzero(~adds_up).tolist():
            _, rating, score, _, moved, before, after = (column[n] for column in columns)
            if rows["cause"][n] != history.GAME:
                sums[n] = _step(before, after)
            elif not isnan(moved + before + after):
                sums[n] += f" ({tr('after rounding, or a limit in the rules')})"
            else:
                sums[n] = f"{self._without_sum(name, score, rating)} {_step(before, after)}"
        return sums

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
    def _against(self) -> Floats:
        """For each row, the rating that the other sides counted as."""
        rows = self._history
        basis = history.rated_from(rows, self._system.publishes)
        against = np.full(len(rows), np.nan)
        played = np.flatnonzero(rows["cause"] == history.GAME)
        for part in np.array_split(played, 1 + len(played) // PART):  # to bound the memory
            against[part] = history.sides_of(rows, part, basis).opposition
        return against


def _step(before: float, after: float) -> str:
    if isnan(after):
        return ""
    return f"→ {after:.2f}" if isnan(before) else f"{before:.2f} → {after:.2f}"
