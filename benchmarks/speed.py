"""Times every feature through the window and the command line, beside its yardsticks.

    python benchmarks/speed.py [FOLDER] [--against CHECKOUT]

FOLDER holds sumo.csv and club_b.csv; without it, invented games stand in for them.
Install elote, riix, evalica and xlwt to have them take part.
Prints Markdown. Needs Linux, for peak memory, and a display: `xvfb-run` will do.
"""

import argparse
import csv
import shutil
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from datetime import date, timedelta
from functools import cache, partial
from importlib.util import find_spec
from itertools import count, cycle, islice
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from checkout import ELO_DESK, HERE, Checkout, Run, time_in_turns
from generated import WRITERS, generate, read_csv, write_csv
from report import (
    EVENING,
    LANGUAGES,
    LARGE,
    LIMIT,
    LONG,
    PUBLISHED,
    SWISS,
    SWISS_DRAWS,
    SYSTEMS,
    USUAL,
    report,
)

_ROOM_TO_RECORD = 1000  # under the limit of a million games
_GAMES_AN_EVENING = 14
_WINDOW_PASSES, _WINDOW_SECONDS = 3, 25


class Bench:
    """Its methods without an underscore are the parts of a run."""

    def __init__(self, checkouts: list[Checkout], sizes: list[int], data: Path | None) -> None:
        self.checkouts, self.ours, self.sizes, self.data = checkouts, checkouts[0], sizes, data
        self._games = cache(self._write_games)

    def commands(self) -> None:
        for size in self.sizes:
            self._command(size, "compare", "compare", before=_remove_cache)
            self._command(size, "compare again", "compare", among=[self.ours])
            self._command(
                size, "export standings, first run", "export", "standings", before=_remove_cache
            )
            self._launch(size, "classic", self.checkouts)
            for table in ("standings", "games", "history"):
                self._command(size, f"export {table}", "export", table)
            self._command(size, "check", "check")
            self._command(size, "publish", "publish", "site", before=_remove_site)

    def imports(self) -> None:
        for size in self.sizes:
            games = read_csv(self._games(size))
            for suffix, write in WRITERS.items():
                write(file := self._games(size).with_suffix(f".{suffix}"), games)
                if file.exists():
                    time_in_turns(_column(size), *self._imports(file))
        bare_copy = self._yardstick("bare_copy", self._games(LONG))
        time_in_turns(LONG, bare_copy, *self._imports(self._games(LONG)))

    def limit(self) -> None:
        time_in_turns(_column(LIMIT), *self._imports(self._games(LIMIT)))

    def replays(self) -> None:
        for size in self.sizes:
            for each in self.checkouts:
                found = each.script("replays.py", self._club(each, size), self._games(size))
                each.figures.add("replay", _column(size), found)

    def window(self) -> None:
        for size in self.sizes:
            passes = defaultdict(list)
            deadline = time.monotonic() + _WINDOW_SECONDS * len(self.checkouts)
            for number in range(_WINDOW_PASSES):
                if time.monotonic() > deadline:
                    break
                for each in self.checkouts:
                    for key, value in self._window_pass(each, size, number).items():
                        passes[each, *key].append(value)
            for (each, table, row), values in passes.items():
                each.figures[table, row, _column(size)] = median(values)

    def systems(self) -> None:
        """Under each rating system, once its first run has left what it keeps between runs."""
        if find_spec("evalica"):
            time_in_turns(LONG, self._yardstick("evalica_standings", self._games(LONG)))
        for system in SYSTEMS:
            row, runs, lists = f"export standings, {system}", [], []
            for each in self.checkouts:
                words = ("export", self._club(each, LONG, system), "standings")
                standings = csv.DictReader(each.elo_desk(*words).splitlines())
                lists.append({line["name"]: line["rating"] for line in standings})
                runs.append(Run(each, row, (*ELO_DESK, *words)))
            time_in_turns(LONG, *runs)
            if lists[0] != lists[-1]:
                self.ours.failed(f"the same ratings in both checkouts under {system}", "")
            for games in (USUAL, LONG):
                self._launch(games, system, [self.ours])
                found = self.ours.script("in_window.py", self._club(self.ours, games, system))
                rows = {f"{row}, {system}": s for row, s in found.get("seconds", {}).items()}
                self.ours.figures.add("window", _column(games), rows)

    def languages(self) -> None:
        """Launches the dearest system in each language but English."""
        preferences = self.ours.folder / "home" / "preferences.ini"
        words = (HERE / "yardsticks.py", "launch", self._club(self.ours, USUAL, "adaptive"))
        runs = [self._yardstick("empty_window", self._games(USUAL))]
        for language in LANGUAGES[1:]:
            choose = partial(preferences.write_text, f"[General]\nlanguage={language}\n")
            runs.append(Run(self.ours, f"launch, adaptive, {language}", words, choose))
        time_in_turns(_column(USUAL), *runs)
        preferences.unlink()

    def everyday(self) -> None:
        """Every system and every language has a run, but not every pair of them."""
        pairs = zip(cycle(SYSTEMS), cycle(LANGUAGES))
        for system, language in islice(pairs, max(len(SYSTEMS), len(LANGUAGES))):
            name = f"everyday-{system}-{language}"
            club = self.ours.new_club(name, self._games(EVENING), system)
            empty = self.ours.new_club(f"{name}-empty", None, system)
            found = self.ours.script("everyday.py", club, empty, language, home=name)
            self.ours.figures.add("everyday", f"{system}, {language}", found)

    def publishing(self) -> None:
        games, runs = read_csv(self._games(EVENING)), []

        def play_an_evening(each: Checkout, club: Path, weeks: count) -> None:
            day = str(date.fromisoformat(games[-1][0]) + timedelta(weeks=next(weeks)))
            evening = [(day, *game[1:]) for game in games[-_GAMES_AN_EVENING:]]
            write_csv(sheet := each.folder / f"{day}.csv", evening)
            each.elo_desk("import", club, sheet)

        for each in self.checkouts:
            club = each.new_club("published", self._games(EVENING))
            each.elo_desk("publish", club, "kept-site")
            words = (*ELO_DESK, "publish", club, "kept-site")
            before = partial(play_an_evening, each, club, count(1))
            runs.append(Run(each, "publish after an evening", words, before))
        time_in_turns(EVENING, *runs)

    def first_publishing(self) -> None:
        for system in PUBLISHED:
            runs = [
                Run(each, f"first publishing, {system}", words, partial(_remove_site, each))
                for each in self.checkouts
                for words in [(*ELO_DESK, "publish", self._club(each, EVENING, system), "site")]
            ]
            time_in_turns(EVENING, *runs)

    def large_swiss(self) -> None:
        """Round 2, which is quick to pair after some results and slow after others."""
        roster = self.ours.folder.parent / "roster.csv"
        roster.write_text("name\n" + "".join(f"Player {n:03}\n" for n in range(500)))
        for row, draws in SWISS_DRAWS.items():
            runs = []
            for each in self.checkouts:
                club, random = each.new_club("swiss"), Random(5)
                each.elo_desk("event", club, "Open", "--system", "swiss", "--enter", roster)
                lines = ["date,event,player_a,player_b,result"]
                for board in csv.DictReader(each.elo_desk("pair", club, "Open").splitlines()):
                    result = 0.5 if random.random() < draws else int(random.random() < 0.5)
                    a, b = board["player_a"], board["player_b"]
                    lines.append(f"{date.today()},Open,{a},{b},{result}")
                (results := each.folder / "round-1.csv").write_text("\n".join(lines))
                each.elo_desk("import", club, results)
                runs.append(Run(each, row, (*ELO_DESK, "pair", club, "Open", "--dry-run")))
            time_in_turns(SWISS, *runs)
            if len({run.checkout.elo_desk(*run.words[len(ELO_DESK) :]) for run in runs}) > 1:
                self.ours.failed(f"the same boards in both checkouts: {row}", "")

    def events(self) -> None:
        self.ours.figures.add("event", "", self.ours.script("competitions.py"))

    def joining(self) -> None:
        found = self.ours.script("joining.py", self._club(self.ours, LARGE))
        self.ours.figures.add("joining", _column(LARGE), found)

    def _write_games(self, games: int | str) -> Path:
        """`games` is a number of invented ones, or the name of a real history."""
        path = self.ours.folder.parent / Path(str(games)).with_suffix(".csv")
        if isinstance(games, str) and self.data:
            return Path(shutil.copy(self.data / games, path))
        size = {LONG: LARGE, EVENING: USUAL}.get(games, games)
        write_csv(path, generate(min(size, LIMIT - _ROOM_TO_RECORD)))
        return path

    def _club(self, each: Checkout, games: int | str, system: str = "classic") -> Path:
        club = each.folder / f"{games}-{system}.elodesk"
        if not club.exists():
            each.elo_desk(
                "export", each.new_club(club.stem, self._games(games), system), "standings"
            )
        return club

    def _yardstick(self, name: str, file: Path) -> Run:
        return Run(self.ours, name.replace("_", " "), (HERE / "yardsticks.py", name, file))

    def _command(
        self,
        size: int,
        row: str,
        name: str,
        *more: str,
        before: Callable = lambda _: None,
        among: list[Checkout] | None = None,
    ) -> None:
        runs = [
            Run(each, row, (*ELO_DESK, name, self._club(each, size), *more), partial(before, each))
            for each in among or self.checkouts
        ]
        time_in_turns(_column(size), *runs)

    def _imports(self, file: Path) -> list[Run]:
        row, words = f"import {file.suffix[1:]}", (*ELO_DESK, "import", "empty.elodesk", file)
        return [Run(each, row, words, partial(each.new_club, "empty")) for each in self.checkouts]

    def _launch(self, games: int | str, system: str, checkouts: list[Checkout]) -> None:
        words = (HERE / "yardsticks.py", "launch")
        runs = [
            Run(each, f"launch, {system}", (*words, self._club(each, games, system)))
            for each in checkouts
        ]
        if system == SYSTEMS[0]:
            runs.append(self._yardstick("empty_window", self._games(games)))
        time_in_turns(_column(games), *runs)

    def _window_pass(self, each: Checkout, size: int, number: int) -> dict[tuple[str, str], float]:
        """On copies, in a folder and with settings of its own, since it changes them."""
        (folder := each.folder / f"window-{size}-{number}").mkdir()
        files = [shutil.copy(file, folder) for file in (self._club(each, size), self._games(size))]
        found = each.script("in_window.py", *files, home=f"{folder.name}/home")
        figures = {("window", row): s for row, s in found.get("seconds", {}).items()}
        figures |= {("stall", row): s for row, s in found.get("stalls", {}).items()}
        if peak := figures.pop(("window", "peak MiB"), None):
            figures["memory", "window"] = peak
        return figures


def _column(games: int | str) -> str:
    return f"{games:,}" if isinstance(games, int) else games


def _remove_cache(each: Checkout) -> None:
    shutil.rmtree(each.folder / "home" / "cache", ignore_errors=True)


def _remove_site(each: Checkout) -> None:
    shutil.rmtree(each.folder / "site", ignore_errors=True)


def main() -> None:
    parts = [name for name in vars(Bench) if not name.startswith("_")]
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("folder", nargs="?", type=Path, metavar="FOLDER")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT", help="compare every row")
    parser.add_argument("--sizes", nargs="+", type=int, default=[LARGE // 10, LARGE])
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument(
        "--processor-time", action="store_true", help="in place of the clock, on a busy machine"
    )
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        checkouts = [
            Checkout(source, Path(folder, name), arguments.processor_time)
            for name, source in (("ours", HERE.parent), ("theirs", arguments.against))
            if source
        ]
        bench = Bench(checkouts, arguments.sizes, arguments.folder)
        for part in arguments.parts:
            started = time.monotonic()
            getattr(bench, part)()
            print(f"{part}: {time.monotonic() - started:.0f} s", file=sys.stderr)
    if not arguments.folder:
        print(f"Invented games stand in for {LONG} and {EVENING}.\n")
    print(report(*(each.figures for each in checkouts)))


if __name__ == "__main__":
    main()
