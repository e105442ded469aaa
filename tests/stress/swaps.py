"""The part of the kill test in which the club file is swapped, as by a sync service.

An older copy, a twin that went its own way, or another club is renamed into the file's place at a
random moment, or written over it between two actions. The process is killed soon after. The file
must then be sound, and each confirmed game in it or in a backup that the command line names.

Half of the clubs are of an earlier format. Their first game upgrades them, and the swap may come in
the middle of that, or put a file of the earlier format back afterwards.
"""

import io
import multiprocessing
import os
import random
import re
import shutil
import sqlite3
import time
from collections import Counter
from contextlib import closing, redirect_stderr, suppress
from datetime import date
from itertools import count
from pathlib import Path

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Game, Player
from elo_desk.cli import main as command_line
from elo_desk.club.edits import games
from elo_desk.club.files.clubs import create_club, open_club

OLD_CLUBS = {
    n: Path(__file__).parents[1] / "store" / f"format_{n}" / "club.elodesk" for n in (1, 2)
}
UPGRADE_SECONDS = 0.04  # about what the first game takes in one of those


def format_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def record(club, note):
    games.record(club, Game(0, 1, date(2025, 3, 1), 1, 2, 1, note=note))


def notes_in(path):
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)], path
        return {note for (note,) in connection.execute("SELECT note FROM game")}


def work_until_killed(path, run, pause_before, confirmations):
    club = open_club(path)
    confirmations.send("opened")
    for number in count():
        if number == pause_before:
            # By another process: closing the file here would drop SQLite's locks.
            confirmations.send("pause")
            confirmations.recv()
        with suppress(Refusal):
            record(club, f"{run}.{number}")
            confirmations.send(f"{run}.{number}")


def swap_and_kill(path, run, source, chance, games_first):
    """Swap the file once the process has confirmed so many games. Return all that it confirmed."""
    in_place = os.name != "posix" or chance.random() < 0.5  # Windows cannot rename over it
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("fork" if hasattr(os, "fork") else "spawn").Process(
        target=work_until_killed, args=(path, run, games_first if in_place else None, theirs)
    )
    arriving = shutil.copy(source, path.with_name("arriving"))
    process.start()
    theirs.close()
    try:
        assert ours.recv() == "opened"
        confirmed, one_action = [], UPGRADE_SECONDS
        for _ in range(games_first):
            begun = time.perf_counter()
            confirmed.append(ours.recv())
            one_action = time.perf_counter() - begun
        if in_place:
            assert ours.recv() == "pause"
            shutil.copyfile(arriving, path)
            ours.send("go on")
        else:
            time.sleep(chance.random() * one_action)
            arriving.replace(path)
        time.sleep(chance.random() * one_action * chance.choice([0, 1, 8]))
        assert process.is_alive(), "the process failed by itself"
    finally:
        process.kill()
        process.join()
    with ours, suppress(EOFError, ConnectionError):
        while True:
            confirmed.append(ours.recv())
    return set(confirmed)


def make_club(path):
    create_club(path, fill=lambda action: action.add_all([Player(0, "Ann"), Player(0, "Bob")]))


def run(folder, swaps, seed):
    chance, tally = random.Random(seed), Counter()
    older, twin, other = (folder / f"{name}.elodesk" for name in ("older", "a twin", "other"))
    make_club(other)
    for number in range(swaps):
        path = folder / f"swapped {number}.elodesk"
        old_format = (None, 1, None, 2)[number % 4]
        if old_format:
            shutil.copy(OLD_CLUBS[old_format], path)
        else:
            make_club(path)
        for copy in (older, twin):
            shutil.copy(path, copy)
        with closing(open_club(twin, backed_up=False)) as club:
            for _ in range(2):  # as many saves as the club will have, which SQLite goes by
                record(club, "the twin's")
        source = chance.choice([older, twin, other])
        games_first = chance.choice([0, 2]) if old_format else 2
        confirmed = swap_and_kill(path, number, source, chance, games_first)
        with redirect_stderr(io.StringIO()) as said:
            assert command_line(["check", str(path)]) == 0, (number, said.getvalue())
        named = re.findall(r"in the backup (.*?\.elodesk)", said.getvalue())
        held = notes_in(path).union(*map(notes_in, named))
        assert confirmed <= held, (number, source.stem, confirmed - held, said.getvalue())
        assert notes_in(source) <= notes_in(path), f"swap {number} lost the newcomer's games"
        assert source != other or notes_in(path) == set(), "another club was written to"
        tally[f"swapped for: {source.stem}"] += 1
        if old_format:
            tally[
                f"swapped {'after' if games_first else 'during'} an upgrade from {old_format}"
            ] += 1
    return tally
