"""What Elo Desk is measured against, each in a process of its own: `yardsticks.py NAME FILE`.

Each imports only what it needs, because its start-up is part of its time.
"""

import sys


def empty_window(_: str) -> None:
    # isort: off
    from PySide6.QtWidgets import QApplication
    import pyqtgraph
    import sqlmodel  # noqa: F401
    # isort: on

    app = QApplication([])
    plot = pyqtgraph.plot([1, 3, 2])
    plot.resize(1280, 720)
    leave_once_painted(app, plot)


def leave_once_painted(app, window) -> None:
    import os

    while not window.windowHandle().isExposed():
        app.processEvents()
    app.processEvents()
    window.repaint()
    os._exit(0)


def launch(club: str) -> None:
    """Elo Desk itself, by its own command, stopped at the same point as the empty window."""
    import os

    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from PySide6.QtWidgets import QApplication

    from elo_desk.cli import main

    def in_place_of_the_event_loop(app) -> None:
        (window,) = (each for each in app.topLevelWidgets() if getattr(each, "desk", None))
        leave_once_painted(app, window)

    QApplication.exec = in_place_of_the_event_loop
    main([club])


def bare_copy(path: str) -> None:
    import csv
    import sqlite3
    from pathlib import Path

    Path(path + ".db").unlink(missing_ok=True)
    with Path(path).open(encoding="utf-8", newline="") as file, sqlite3.connect(path + ".db") as db:
        db.execute("CREATE TABLE game (day, a, b, result)")
        db.executemany("INSERT INTO game VALUES (?, ?, ?, ?)", csv.reader(file))


def elote_ratings(games, competitor) -> dict:
    from collections import defaultdict

    players = defaultdict(competitor)
    for _, a, b, result in games:
        if result == "0.5":
            players[a].tied(players[b])
        elif result == "1":
            players[a].beat(players[b])
        else:
            players[b].beat(players[a])
    return players


def evalica_standings(path: str) -> None:
    """The fastest peer: it rates in Rust, and keeps no history."""
    import csv
    from pathlib import Path

    from evalica import Winner, elo

    with Path(path).open(encoding="utf-8", newline="") as file:
        _, *rows = csv.reader(file)
    _, a, b, results = zip(*rows, strict=True)
    winners = {"1": Winner.X, "0.5": Winner.Draw, "0": Winner.Y}
    rated = elo(a, b, [winners[result] for result in results], initial=1500, k=32)
    csv.writer(sys.stdout).writerows(rated.scores.items())


if __name__ == "__main__":
    globals()[sys.argv[1]](sys.argv[2])
