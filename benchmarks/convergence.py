"""How soon the listed ratings of simulated clubs come near the strengths behind them.

python benchmarks/convergence.py [--clubs N]
"""

import argparse
from typing import NamedTuple

import numpy as np

from elo_desk.rating.expectation import expected_score
from elo_desk.rating.protocol import Games, Newcomer, duels
from elo_desk.rating.rules import Rules, preset
from elo_desk.rating.seats import Floats

WEEKS = 104
FIXED_K = (8, 12, 16, 20, 24, 32, 40, 48, 64, 80, 96, 128)
FIRST_DAY = 738_000


class Kind(NamedTuple):
    name: str
    members: int = 40
    rounds: int = 1  # on the weekly night, which each member attends three times in four
    spread: float = 250
    drift: float = 30  # in a year
    close: bool = False  # opponents are of roughly equal strength


KINDS = (
    Kind("40 members, one game a night"),
    Kind("three games a night", rounds=3),
    Kind("12 members", members=12),
    Kind("close pairings", close=True),
    Kind("close pairings, three games a night", close=True, rounds=3),
    Kind("a wide field (spread 400)", spread=400),
    Kind("a narrow field (spread 120)", spread=120),
    Kind("steady strengths (no drift)", drift=0),
    Kind("fast drift (80 a year)", drift=80),
)


def simulate(kind: Kind, seed: int) -> tuple[Games, Floats]:
    """The games, and everyone's strength week by week."""
    random = np.random.default_rng(seed)
    steps = random.normal(0, kind.drift / np.sqrt(52), (WEEKS, kind.members))
    strengths = random.normal(0, kind.spread, kind.members) + steps.cumsum(axis=0)
    rows = []
    for week, strength in enumerate(strengths):
        present = np.flatnonzero(random.random(kind.members) < 0.75)
        for _ in range(kind.rounds):
            apparent = strength[present] * kind.close + random.normal(0, 150, len(present))
            order = present[np.argsort(apparent)].tolist()
            for a, b in zip(order[::2], order[1::2], strict=False):
                won = random.random() < expected_score(strength[a] - strength[b])
                rows.append((FIRST_DAY + 7 * week, a + 1, b + 1, won))
    return duels(rows), strengths


def squared_errors(rules: Rules, games: Games, strengths: Floats) -> Floats:
    """By week, of the listed ratings, once the list and the truth are given the same mean."""
    engine = rules.system.engine(rules.values)
    members = strengths.shape[1]
    for player in range(1, members + 1):
        engine.enter(player, Newcomer())
    after = np.asarray(engine.play(games).moves.after).reshape(-1, 2)
    listed, errors = np.full(members + 1, rules["start"]), []
    for week, strength in enumerate(strengths):
        tonight = games["day"] == FIRST_DAY + 7 * week
        seats = np.stack([games["a"][tonight], games["b"][tonight]], axis=1)
        listed[seats.ravel()] = after[tonight].ravel()
        errors.append(np.var(listed[1:] - strength))
    return np.array(errors)


def refitted_errors(kind: Kind, games: Games, strengths: Floats) -> Floats:
    """A yardstick: each week all results so far are fitted anew, knowing the true spread."""
    signs = np.eye(kind.members)[games["a"] - 1] - np.eye(kind.members)[games["b"] - 1]
    signs *= np.log(10) / 400
    prior, fitted, errors = np.eye(kind.members) / kind.spread**2, np.zeros(kind.members), []
    for week, strength in enumerate(strengths):
        so_far = games["day"] <= FIRST_DAY + 7 * week
        x, scores = signs[so_far], games["score"][so_far]
        for _ in range(3):  # Newton's method, from last week's answer
            p = 1 / (1 + np.exp(-x @ fitted))
            curve = x.T * (p * (1 - p)) @ x + prior
            fitted = fitted + np.linalg.solve(curve, x.T @ (scores - p) - prior @ fitted)
        errors.append(np.var(fitted - strength))
    return np.array(errors)


def weeks_until(errors: Floats, target: float) -> str:
    reached = np.flatnonzero(errors <= target)
    return str(reached[0] + 1) if len(reached) else "never"


def errors_by_week(rules: Rules, clubs: list[tuple[Games, Floats]]) -> Floats:
    errors: Floats = np.sqrt(np.mean([squared_errors(rules, *club) for club in clubs], axis=0))
    return errors


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clubs", type=int, default=40, help="simulated of each kind")
    count = parser.parse_args().clubs
    print("| Club | Best K | Its error | Adaptive's | Weeks for adaptive | Weeks for a refit |")
    print("|---|--:|--:|--:|--:|--:|")
    for kind in KINDS:
        clubs = [simulate(kind, seed) for seed in range(count)]
        error, k = min(
            (errors_by_week(preset().changed({"k": str(k)}), clubs)[-1], k) for k in FIXED_K
        )
        adaptive = errors_by_week(preset("adaptive"), clubs)
        refitted = np.sqrt(np.mean([refitted_errors(kind, *club) for club in clubs], axis=0))
        weeks = " | ".join(weeks_until(errors, error) for errors in (adaptive, refitted))
        print(f"| {kind.name} | {k} | {error:.0f} | {adaptive[-1]:.0f} | {weeks} |", flush=True)


if __name__ == "__main__":
    main()
