"""Times each action in the real window, from the key or click to the finished repaint.

`in_window.py CLUB GAMES.csv` prints seconds by action, and how long the window ever stood still.
Without GAMES.csv it times only recording, and correcting a game of the last month.
"""

import json
import sys
import time
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

sys.path.insert(0, str(Path(__file__).parent.parent))  # for the tests' user

from elo_desk.club.files.clubs import create_club
from elo_desk.ui.kit.preferences import remember
from elo_desk.ui.kit.table import Table
from elo_desk.ui.shell import application
from tests.journeys.user import User

_REPEATS, _SECONDS_EACH = 9, 1


def idle(seconds: float) -> None:
    """Unlike `QTest.qWait`, this lets the app's other threads run."""
    loop = QEventLoop()
    QTimer.singleShot(int(seconds * 1000), loop.quit)
    loop.exec()


def peak_mib() -> float:
    """`getrusage` would report the parent's peak, if that was higher."""
    return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


class Stopwatch:
    def __init__(self, user: User, repeats: int) -> None:
        self.user, self._repeats = user, repeats
        self.seconds: dict[str, float] = {}
        self.stalls: dict[str, float] = {}
        self._beats: list[float] = []
        self._heart = QTimer(interval=5, timeout=lambda: self._beats.append(time.perf_counter()))
        self._heart.start()

    def time(self, name: str, act: Callable[[], object], before=lambda: None, once=False) -> None:
        times, stalls = [], []
        while len(times) < (1 if once else self._repeats) and sum(times) < _SECONDS_EACH:
            before()
            idle(0.03)
            self._beats = [time.perf_counter()]
            act()
            self.user.settle()  # paints whatever has changed
            beats = [*self._beats, time.perf_counter()]
            times.append(beats[-1] - beats[0])
            stalls.append(max(b - a for a, b in pairwise(beats)))
        self.seconds[name], self.stalls[name] = median(times), median(stalls)

    def until(self, done: Callable[[], object]) -> None:
        while not done():
            idle(0.005)


def open_to_correct(user: User, position: int) -> None:
    """Leaves the game's dialog open, with another result."""
    games = user.desk.ratings.games
    user.window.workspace.page.show_game(int(games["id"][position]))
    user.press("Return")
    user.type("2" if games["result"][position] else "1")


def record(watch: Stopwatch, names: list[str]) -> None:
    user = watch.user
    form = user.page("results").entry.form
    form.day.set_day(user.desk.ratings.as_of)
    watch.time("find a player", lambda: user.type(names[0][0]), form.clear)
    form.clear()
    watch.time(
        "record a game", lambda: user.type("1"), lambda: user.type(f"{names[0]}\n{names[1]}\n")
    )


def correct_a_recent_game(watch: Stopwatch) -> None:
    """The first game of the last 30 days, which is the dearest of them."""
    user, ratings = watch.user, watch.user.desk.ratings
    since = (ratings.as_of - timedelta(days=30)).toordinal()
    position = int(ratings.games["day"].searchsorted(since))
    watch.time(
        "correct a game of the last month",
        lambda: user.press("Return"),
        lambda: open_to_correct(user, position),
    )


def results(watch: Stopwatch, names: list[str]) -> None:
    user = watch.user
    page = user.page("results")
    watch.time("undo it", lambda: user.press("Ctrl+Z"), lambda: user.enter(*names[:2]))

    open_oldest = partial(open_to_correct, user, 0)

    watch.time("correct the oldest game", lambda: user.press("Return"), open_oldest)
    watch.time(
        "undo the correction",
        lambda: user.press("Ctrl+Z"),
        lambda: (open_oldest(), user.press("Return")),
    )
    bar = page.table.verticalScrollBar()
    watch.time("scroll the games", lambda: bar.setValue((bar.value() + 317) % (bar.maximum() + 1)))
    watch.time("search the games", lambda: page.search.setText(names[0]), page.search.clear)
    page.search.clear()


def standings(watch: Stopwatch, names: list[str], folder: Path) -> None:
    user = watch.user
    watch.time("first show the standings", lambda: user.page("standings"), once=True)
    page = user.window.workspace.page.list

    def record() -> None:
        user.page("results")
        user.enter(*names[:2])

    watch.time("switch to fresh standings", lambda: user.page("standings"), record)
    watch.time("sort the standings", lambda: page.table.sort_by(2))
    watch.time("chart a player", lambda: user.press("Down"), page.table.setFocus)
    watch.seconds["peak MiB"] = peak_mib()

    def export() -> None:
        user.click("Export…")
        user.dialog.submit()
        user.settle()

    watch.time(
        "export the standings", lambda: user.pick_file(folder / "standings.csv"), export, once=True
    )


def rules(watch: Stopwatch) -> None:
    user = watch.user
    panel = user.page("settings").show_tab(0)
    ks = iter(range(10, 30))

    def change() -> None:
        user.fill("K factor", str(next(ks)))
        user.click("For all history")

    watch.time("change a rule", lambda: user.click(panel.apply), change)


def pairing(watch: Stopwatch, names: list[str]) -> None:
    user = watch.user
    user.page("events")
    user.click("Start a club night…")
    user.type("Timed\n")
    for name in names[:40]:
        user.type(f"{name}\n")
    watch.time("pair 40 players", lambda: user.click("Pair round 1"), once=True)


def comparing(watch: Stopwatch) -> None:
    lab = watch.user.page("lab")

    def compare() -> None:
        lab.tabs.show_tab(lab.tabs.count() - 1)
        watch.until(lambda: any(t.isVisible() and t.rows for t in lab.findChildren(Table)))

    watch.time("compare rules", compare, once=True)
    watch.user.page("results")


def files(watch: Stopwatch, games: Path) -> None:
    user, folder = watch.user, games.parent
    dialog = user.menu("Publish the site to")
    dialog.folder.setText(str(folder / "site"))
    dialog.open_after.setChecked(False)
    watch.time("publish", dialog.submit, once=True)
    user.menu("Backups")
    watch.time("back up", lambda: user.click("Back up now"), once=True)
    user.dialog.reject()
    create_club(folder / "empty.elodesk")
    user.window.clubs.open(folder / "empty.elodesk")
    watch.time("preview an import", lambda: user.window.clubs.import_file(games), once=True)
    watch.time("import", user.dialog.submit, once=True)


def launch(club: Path, repeats: int = _REPEATS) -> Stopwatch:
    app = QApplication([])
    application.prepare(app)
    remember("open_club", "")
    user = User(application.start(), None)
    watch = Stopwatch(user, repeats)
    watch.time("open the club", lambda: user.window.clubs.open(club), once=True)
    idle(1.5)  # someone takes longer than this to begin typing
    return watch


def main() -> None:
    club, *games = map(Path, sys.argv[1:])
    watch = launch(club)
    user = watch.user
    names = [player.name for player in user.desk.ratings.roster.people]
    record(watch, names)
    if games:
        results(watch, names)
        standings(watch, names, games[0].parent)
        rules(watch)
        pairing(watch, names)
        comparing(watch)
        files(watch, games[0])
    else:
        correct_a_recent_game(watch)
    user.quit()
    print(json.dumps({"seconds": watch.seconds, "stalls": watch.stalls}))


if __name__ == "__main__":
    main()
