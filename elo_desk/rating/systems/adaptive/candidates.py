"""Which spread and drift suit this club: each filter tries one pair, and earns its weight."""

from itertools import product

import numpy as np

from elo_desk.rating.seats import Floats, Ints
from elo_desk.rating.systems.adaptive.priors import Priors

Steps = tuple[int, int]  # spread and drift, in steps from those of the priors

_FIRST = sorted(
    ((s, d) for s, d in product(range(-2, 4), range(-2, 3)) if abs(d - s) <= 3),
    key=lambda steps: steps[0] ** 2 + steps[1] ** 2,
)
_FARTHEST = 3
_GIVEN_UP = 8.0  # in log-likelihood behind the best
_CHALLENGER_BEHIND = 2.0
# Many candidates are worth their time only while there are few games to judge by.
_FEWEST, _CANDIDATE_GAMES = 3, 40_000
_TURN_GAMES = 8192  # once there is room for two challengers only, spread and drift take turns
# Among many people, a candidate's faults show only when all have played several games under it.
_MANY_PEOPLE, _TRIAL_GAMES_EACH = 500, 4


class Candidates:
    """The pairs of spread and drift on trial, the most wanted first. It never changes."""

    def __init__(self, priors: Priors, steps: list[Steps], since: int = 0) -> None:
        self._priors, self._steps, self._since = priors, steps, since
        spread_steps, drift_steps = np.array(steps, float).T
        self.spreads: Floats = priors.spread * priors.spread_step**spread_steps
        self.drifts: Floats = priors.drift * priors.drift_step**drift_steps
        self.yearly_variances: Floats = self.drifts[:, None] ** 2

    @classmethod
    def first(cls, priors: Priors) -> tuple["Candidates", Floats]:
        """Return the first candidates and their merits, the logarithms of their weights."""
        return cls(priors, _FIRST), -np.square(_FIRST).sum(axis=1) / 6

    def reviewed(
        self, merits: Floats, games: int, people: int
    ) -> tuple["Candidates", Ints, Floats] | None:
        """Drop the hopeless, and let the best be challenged by copies of itself a step away.

        Returns the candidates, the filter that each carries on from and their new merits, or None
        if all stay.
        """
        room = max(_FEWEST, _CANDIDATE_GAMES // games)
        if people > _MANY_PEOPLE and games < self._since + _TRIAL_GAMES_EACH * people:
            if len(merits) <= (room := max(room, 5)):
                return None
            kept = Candidates(self._priors, self._steps[:room], self._since)
            return kept, np.arange(room), merits[:room] - merits[:room].max()
        order = np.argsort(-merits, kind="stable").tolist()
        best = order[0]
        hopeful = {self._steps[i]: i for i in order if merits[i] > merits[best] - _GIVEN_UP}
        s, d = self._steps[best]
        drifts, spreads = [(s, d + 1), (s, d - 1)], [(s + 1, d), (s - 1, d)]
        near = [(s, d), *(drifts + spreads if games // _TURN_GAMES % 2 else spreads + drifts)]
        wanted = [steps for steps in near if max(map(abs, steps)) <= _FARTHEST]
        wanted = list(dict.fromkeys([*wanted, *hopeful]))[:room]
        if len(wanted) == len(merits) and hopeful.keys() >= set(wanted):
            return None
        parents = np.array([hopeful.get(steps, best) for steps in wanted])
        behind = np.array([0 if steps in hopeful else _CHALLENGER_BEHIND for steps in wanted])
        return Candidates(self._priors, wanted, games), parents, merits[parents] - behind
