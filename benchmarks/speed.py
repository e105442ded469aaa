"""Times every feature through the window and the command line, beside its yardsticks.

    python benchmarks/speed.py [FOLDER] [--sizes 1000 100000 1000000]

FOLDER holds plain games files. Install elote, riix, evalica and xlwt to have them take part.
Prints Markdown. Needs Linux, for peak memory, and a display: `xvfb-run` will do.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
from collections import defaultdict
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from generated import WRITERS, Game, generate, read_csv, write_csv
from report import Figures, report

from elo_desk.base.limits import MAX_GAMES

HERE = Path(__file__).parent
ELO_DESK = ("-m", "elo_desk")
_REPEATS, _SECONDS_EACH = 5, 6
_LAUNCH_SIZE = 5000
_ROOM_TO_RECORD = 1000
# A child starts from its parent's peak memory, so a small process in between does the measuring.
_MEASURE = """
import os, sys, time
start = time.perf_counter()
child = os.posix_spawn(sys.executable, [sys.executable, *sys.argv[1:]], os.environ)
_, status, usage = os.wait4(child, 0)
print(time.perf_counter() - start, usage.ru_maxrss / 1024, status, file=sys.stderr)
"""


class Bench:
    def __init__(self, folder: Path, games: list[Game]) -> None:
        self.folder, self.games = folder, games
        self.figures: Figures = defaultdict(dict)
        self.club, self.csv = folder / "club.elodesk", folder / "games.csv"
        os.environ["ELO_DESK_HOME"] = str(folder / "home")
        write_csv(self.csv, games)
        self.renew(self.club)
        self.run(*ELO_DESK, "import", self.club, self.csv)

    def run(self, *words: object) -> str:
        command = [sys.executable, *map(str, words)]
        return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout

    def renew(self, club: Path) -> None:
        club.unlink(missing_ok=True)
        self.run(*ELO_DESK, "new", club)

    def time(self, name: str, *words: object, before=lambda: None) -> None:
        times = []
        while len(times) < _REPEATS and sum(times) < _SECONDS_EACH:
            before()
            command = [sys.executable, "-S", "-c", _MEASURE, *map(str, words)]
            said = subprocess.run(
                command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
            ).stderr
            seconds, memory, code = map(float, said.splitlines()[-1].split())
            if code:
                print(f"{name}: {said}", file=sys.stderr)
                return
            times.append(seconds)
        self.figures["command"][name], self.figures["memory"][name] = median(times), memory

    def yardstick(self, name: str, file: Path) -> None:
        self.time(name.replace("_", " "), HERE / "yardsticks.py", name, file)

    def launching(self) -> None:
        self.yardstick("empty_window", self.club)
        self.yardstick("launch", self.club)

    def commands(self) -> None:
        for name in ("bare_python", "import_sqlmodel", "bare_copy"):
            self.yardstick(name, self.csv)
        empty = self.folder / "new.elodesk"
        for suffix, write in WRITERS.items():
            file = self.csv.with_suffix(f".{suffix}")
            write(file, self.games)
            if file.exists():
                self.time(
                    f"import {suffix}",
                    *ELO_DESK,
                    "import",
                    empty,
                    file,
                    before=lambda: self.renew(empty),
                )
        if find_spec("elote"):
            self.yardstick("elote_standings", self.csv)
        for table in ("standings", "games", "history"):
            self.time(f"export {table}", *ELO_DESK, "export", self.club, table)
        site = self.folder / "command-site"
        self.time(
            "publish",
            *ELO_DESK,
            "publish",
            self.club,
            site,
            before=lambda: shutil.rmtree(site, ignore_errors=True),
        )
        for name in ("compare", "check"):
            self.time(name, *ELO_DESK, name, self.club)

    def replays(self) -> None:
        self.figures["replay"] = json.loads(self.run(HERE / "replays.py", self.club, self.csv))

    def window(self) -> None:
        shutil.rmtree(self.folder / "home", ignore_errors=True)  # or it would open the last club
        found = json.loads(self.run(HERE / "in_window.py", self.club, self.csv))
        self.figures["memory"]["window"] = found["seconds"].pop("peak MiB")
        self.figures["window"], self.figures["stall"] = found["seconds"], found["stalls"]


def measure(games: list[Game], parts: list[str]) -> Figures:
    with TemporaryDirectory() as folder:
        bench = Bench(Path(folder), games)
        for part in parts:
            getattr(bench, part)()
        return bench.figures


def main() -> None:
    parts = ["launching", "commands", "replays", "window"]
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("folder", nargs="?", type=Path)
    parser.add_argument("--sizes", nargs="*", type=int, default=[1000, 100_000, 1_000_000])
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    arguments = parser.parse_args()
    results = {}
    for size in arguments.sizes:
        results[f"{size:,}"] = measure(
            generate(min(size, MAX_GAMES - _ROOM_TO_RECORD)), arguments.parts
        )
    for file in sorted(arguments.folder.glob("*.csv")) if arguments.folder else ():
        results[file.name] = measure(read_csv(file), arguments.parts)
    print(report(results, measure(generate(_LAUNCH_SIZE), ["launching"])))


if __name__ == "__main__":
    main()
