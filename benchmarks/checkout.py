"""A copy of the source to be measured, always in processes of its own."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from report import Figures

HERE = Path(__file__).resolve().parent
ELO_DESK = ("-m", "elo_desk")
_REPEATS, _SECONDS_EACH = 5, 2
# A child starts from its parent's peak memory, so a small process in between does the measuring.
_MEASURE = """
import os, sys, time
start = time.perf_counter()
child = os.posix_spawn(sys.executable, [sys.executable, *sys.argv[1:]], os.environ)
_, status, used = os.wait4(child, 0)
wall, processor = time.perf_counter() - start, used.ru_utime + used.ru_stime
print(wall, processor, used.ru_maxrss / 1024, status, file=sys.stderr)
"""
_BY_PROCESSOR_TIME = """
import os, runpy, sys, time
time.perf_counter = time.process_time
del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
runpy.run_path(sys.argv[0], run_name="__main__")
"""


class Checkout:
    def __init__(self, source: Path, folder: Path, processor_time: bool) -> None:
        self.source, self.folder, self._processor_time = source.resolve(), folder, processor_time
        self.figures = Figures()
        folder.mkdir()

    def run(self, *words: object, home: str = "home") -> subprocess.CompletedProcess[str]:
        # Peers that were put on the path are timed once, beside this checkout.
        peers = os.environ.get("PYTHONPATH", "") if self.source == HERE.parent else ""
        variables = {
            "PYTHONPATH": os.pathsep.join(filter(None, [str(self.source), peers])),
            "ELO_DESK_HOME": str(self.folder / home),
            "OPENBLAS_NUM_THREADS": "1",  # as the app sets it for itself
            "PYTHONDONTWRITEBYTECODE": "",  # an installed app does not compile itself at each start
        }
        command = [sys.executable, *map(str, words)]
        return subprocess.run(
            command, cwd=self.folder, env=os.environ | variables, capture_output=True, text=True
        )

    def elo_desk(self, *words: object) -> str:
        done = self.run(*ELO_DESK, *words)
        if done.returncode:
            sys.exit(f"{self.source}: elo-desk {words[0]} failed.\n{done.stderr}")
        return done.stdout

    def new_club(self, name: str, games: Path | None = None, preset: str = "classic") -> Path:
        club = self.folder / f"{name}.elodesk"
        club.unlink(missing_ok=True)
        sport = ("--sport", "go", "--set", "draws=on") if preset == "points" else ()
        self.elo_desk("new", club, "--preset", preset, *sport)
        if games:
            self.elo_desk("import", club, games)
        return club

    def script(self, name: str, *words: object, home: str = "home") -> Any:
        """What this checkout's own script prints as JSON: each knows its own insides."""
        clock = ("-c", _BY_PROCESSOR_TIME) if self._processor_time else ()
        done = self.run(*clock, self.source / "benchmarks" / name, *words, home=home)
        if done.returncode:
            self.failed(name, done.stderr)
            return {}
        return json.loads(done.stdout)

    def measure(self, *words: object) -> tuple[float, float] | None:
        """Seconds and peak MiB of one process."""
        said = self.run("-S", "-c", _MEASURE, *words).stderr
        wall, processor, memory, status = map(float, said.splitlines()[-1].split())
        if status:
            self.failed(" ".join(getattr(word, "name", str(word)) for word in words), said)
            return None
        return processor if self._processor_time else wall, memory

    def failed(self, what: str, said: str) -> None:
        print(f"{self.source}: {what} failed.\n{said}", file=sys.stderr)
        self.figures.failures.append(what)


class Run(NamedTuple):
    checkout: Checkout
    row: str
    words: tuple[object, ...]
    before: Callable[[], object] = lambda: None


def time_in_turns(column: str, *runs: Run) -> None:
    """In turns, so that a busy moment hits all alike."""
    taken: dict[Run, list[tuple[float, float]]] = {run: [] for run in runs}
    for _ in range(_REPEATS):
        for run, results in list(taken.items()):
            if sum(seconds for seconds, _ in results) < _SECONDS_EACH:
                run.before()
                if result := run.checkout.measure(*run.words):
                    results.append(result)
                else:
                    del taken[run]
    for run, results in taken.items():
        for table, values in zip(("command", "memory"), zip(*results, strict=True), strict=True):
            run.checkout.figures[table, run.row, column] = median(values)
