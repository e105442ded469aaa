"""Joining one evening into a large club, against opening that club. Prints seconds as JSON.

python benchmarks/joining.py CLUB
"""

import gc
import json
import shutil
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

from elo_desk.base.records import Game
from elo_desk.club.edits import games
from elo_desk.club.files.backups import Backups
from elo_desk.club.files.clubs import open_club
from elo_desk.club.joining.join import join


def with_an_evening(path: Path, count: int) -> None:
    with closing(open_club(path, backed_up=False)) as club:
        ratings = club.ratings()
        people = [player.id for player in ratings.roster.people]
        for number in range(count):
            a, b = people[number], people[number + count]
            games.record(club, Game(0, ratings.ladder.id, ratings.as_of, a, b, 1))


def measure(source: Path, folder: Path, run: int) -> dict[str, float]:
    own, other = (Path(shutil.copy(source, folder / f"{name}{run}.elodesk")) for name in "ab")
    with_an_evening(own, 1)
    with_an_evening(other, 20)
    times = [time.perf_counter()]
    with closing(open_club(own)) as club:
        club.ratings().replay  # noqa: B018
        times.append(time.perf_counter())
        Backups(club.file).take()  # as the window does by itself, after opening
        times.append(time.perf_counter())
        assert join(club, other, {}).outcome.steps
        times.append(time.perf_counter())
    return {
        "open": times[1] - times[0],
        "join": times[3] - times[2],
        "join, where a backup is due": times[3] - times[1],
    }


def main() -> None:
    gc.disable()  # as in the app
    with tempfile.TemporaryDirectory() as folder:
        runs = [measure(Path(sys.argv[1]), Path(folder), run) for run in range(3)]
    print(json.dumps({row: median(run[row] for run in runs) for row in runs[0]}))


if __name__ == "__main__":
    main()
