"""Replays with full history beside the peers, in one process: `replays.py CLUB GAMES.csv`."""

import json
import sys
import time
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from generated import read_csv
from yardsticks import elote_ratings

from elo_desk.club.files.clubs import open_club
from elo_desk.rating.replay import Replay
from elo_desk.rating.rules import presets

_ROUNDS, _SECONDS_EACH = 5, 1.5


def contenders(club: Path, games_file: Path) -> dict[str, Callable[[], object]]:
    """Each has its input ready in the form that it likes best."""
    ratings, games = open_club(club, read_only=True).ratings(), read_csv(games_file)
    rows = ratings.games
    found = {
        f"replay, {name}": lambda rules=rules: Replay(rows, ratings.terms.under(rules))
        for name, rules in presets()
    }
    if find_spec("elote"):
        from elote import EloCompetitor, Glicko2Competitor

        found["elote Elo"] = lambda: elote_ratings(games, lambda: EloCompetitor(1500))
        found["elote Glicko-2"] = lambda: elote_ratings(games, Glicko2Competitor)
    if find_spec("riix"):
        from riix.models.elo import Elo
        from riix.models.glicko2 import Glicko2

        pairs, results = np.stack([rows["a"], rows["b"]], axis=1), rows["result"].copy()
        for name, model in (("riix Elo", Elo), ("riix Glicko-2", Glicko2)):
            found[name] = lambda model=model: model(
                list(range(pairs.max() + 1)), update_method="iterative"
            ).update(pairs, results, time_step=1)
    if find_spec("evalica"):
        from evalica import Winner, elo

        _, a, b, scores = zip(*games, strict=True)
        winners = [{"1": Winner.X, "0.5": Winner.Draw, "0": Winner.Y}[score] for score in scores]
        found["evalica Elo"] = lambda: elo(a, b, winners, initial=1500, k=32)
    return found


def main() -> None:
    works = contenders(Path(sys.argv[1]), Path(sys.argv[2]))
    times: dict[str, list[float]] = {name: [] for name in works}
    for _ in range(_ROUNDS):  # in turns, so that a busy moment hits all alike
        for name, work in works.items():
            if sum(times[name]) < _SECONDS_EACH:
                start = time.perf_counter()
                work()
                times[name].append(time.perf_counter() - start)
    print(json.dumps({name: min(each) for name, each in times.items()}))


if __name__ == "__main__":
    main()
