"""Kill a process at random moments while it works on a club, and look at what is left.

    python -m tests.stress.kills --kills 1000 --swaps 300 --seed 1

A twin of the club gets the same actions and is never killed. After each kill the club must open,
pass `check`, and hold exactly what the twin holds after the confirmed actions, or after those and
the one that was under way. Every backup must be sound. One kill in five hits the upgrade of a
club that an earlier release wrote, which must then be whole in one format or the other. Then
`swaps` replaces the file as well.
"""

import argparse
import io
import multiprocessing
import os
import random
import shutil
import sqlite3
import tempfile
import time
import uuid
from collections import Counter
from contextlib import closing, redirect_stderr, suppress
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from unittest import mock

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Game, Player
from elo_desk.cli import main as command_line
from elo_desk.club.edits import games, players
from elo_desk.club.files import soundness
from elo_desk.club.files.backups import Backups
from elo_desk.club.files.clubs import create_club, open_club
from elo_desk.club.joining.join import join
from elo_desk.club.joining.questions import Topic
from elo_desk.store import club_file, connections
from elo_desk.store.backups.folder import Backup, Reason
from tests.stress import swaps
from tests.stress.swaps import OLD_CLUBS, format_of

FIRST_DAY = date(2020, 1, 1)
REGULARS = [f"Regular {number}" for number in range(1, 13)]
NOT_COMPARED = {"at"}  # the time of a log entry


def enter(club, chance):
    a, b = chance.sample(range(1, len(REGULARS) + 1), 2)
    game = Game(0, 1, some_day(chance), a, b, chance.choice([0, 0.5, 1]))
    games.record(club, game, f"Event {chance.randrange(20)}")


def correct(club, chance):
    ids = chance.sample(club.ratings().games["id"].tolist(), 40)
    (game,) = club.games(ids[:1])
    chance.choice(
        [
            lambda: games.edit(club, game, game._replace(result=(game.result + 0.5) % 1.5)),
            lambda: games.delete(club, ids[:3]),
            lambda: games.change_several(club, ids, day=some_day(chance)),
        ]
    )()


def import_sheet(club, chance):
    """From the command line, beside the open club. The newcomer is there to be merged."""
    newcomer = f"Newcomer {chance.getrandbits(40):x}"
    lines = ["date,player_a,player_b,result"]
    for row in range(chance.choice([20, 300])):
        a, b = chance.sample(REGULARS[1:], 2)
        lines.append(f"{some_day(chance)},{a if row % 3 else newcomer},{b},{chance.randrange(2)}")
    sheet = club.file.path.with_name("sheet.csv")
    sheet.write_text("\n".join(lines))
    with redirect_stderr(io.StringIO()) as said:
        code = command_line(["import", str(club.file.path), str(sheet), "--take-as=new"])
    assert code == 0, said.getvalue()


def merge(club, chance):
    newcomers = sorted(p.id for p in club.contents.roster.people if p.name not in REGULARS)
    if newcomers:
        players.merge(club, 1, chance.choice(newcomers))


def join_a_copy(club, chance):
    """A copy of the start, with an evening of its own."""
    answers = {Topic.CONFLICT: True, Topic.ALIKE: True}
    join(club, club.file.path.with_name(f"deputy {chance.randrange(3)}.elodesk"), answers)


def back_up(club, chance):
    Backups(club.file).take_everywhere(Reason.BY_HAND)


def restore(club, chance):
    """Back to the start, which also keeps the club from growing without end."""
    start = club.file.path.with_name("start.elodesk")
    Backups(club.file).restore(club, Backup(0, None, Reason.BY_HAND, start))


ACTIONS = {enter: 6, correct: 5, import_sheet: 4, merge: 3, join_a_copy: 3, back_up: 3, restore: 1}


def some_day(chance):
    return FIRST_DAY + timedelta(days=chance.randrange(900))


def action_of(seed, number):
    chance = random.Random(f"{seed} {number}")
    return chance.choices(list(ACTIONS), list(ACTIONS.values()))[0], chance


def perform(club, seed, number):
    action, chance = action_of(seed, number)
    club.refresh()
    # A join orders the games of a day by their uuids, so the twins must draw the same.
    draw = random.Random(f"uuids {seed} {number}").getrandbits
    with mock.patch("uuid.uuid4", lambda: uuid.UUID(int=draw(128), version=4)):
        action(club, chance)


def work_until_killed(path, seed, first, confirmations):
    club = open_club(path)
    if first % 2:
        # As in a very large action, pages now reach the file long before the commit.
        club_file.WRITING_CACHE_KB = 4
    confirmations.send(first - 1)
    for number in count(first):
        perform(club, seed, number)
        confirmations.send(number)


def kill_at_work(path, seed, first, chance, durations):
    """Returns the number of the last action that the process confirmed.

    It lets a few actions finish, then waits a random share of the time that the next kind took
    last. So every stage of every kind is hit, however fast the machine is.
    """
    method = "fork" if hasattr(os, "fork") else "spawn"
    confirmations, sending = multiprocessing.Pipe(duplex=False)
    process = multiprocessing.get_context(method).Process(
        target=work_until_killed, args=(path, seed, first, sending)
    )
    process.start()
    sending.close()
    try:
        confirmed = confirmations.recv()
        for _ in range(chance.randrange(4)):
            begun = time.perf_counter()
            confirmed = confirmations.recv()
            durations[action_of(seed, confirmed)[0]] = time.perf_counter() - begun
        time.sleep(chance.random() * durations.get(action_of(seed, confirmed + 1)[0], 0.02))
        assert process.is_alive(), "the process failed by itself"
    finally:
        process.kill()
        process.join()
    with confirmations, suppress(EOFError, BrokenPipeError):
        while True:
            confirmed = confirmations.recv()
    return confirmed


def rows_of(path):
    """Read without any of the app's code."""
    rows = {}
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)], path
        for (table,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            names = {column[1] for column in connection.execute(f"PRAGMA table_info({table})")}
            listed = ", ".join(f'"{name}"' for name in sorted(names - NOT_COMPARED))
            rows[table] = set(connection.execute(f"SELECT {listed} FROM {table}"))
    return rows


def make_clubs(folder):
    def fill(action):
        action.add_all([Player(0, name) for name in REGULARS])
        chance = random.Random(0)
        pairs = (chance.sample(range(1, len(REGULARS) + 1), 2) for _ in range(1000))
        action.add_all([Game(0, 1, some_day(chance), a, b, 1) for a, b in pairs])

    create_club(folder / "start.elodesk", fill=fill)
    path, twin = (folder / f"{name}.elodesk" for name in ("club", "twin"))
    for copy in (path, twin):
        shutil.copy(folder / "start.elodesk", copy)
    for number in range(3):
        deputy = shutil.copy(path, folder / f"deputy {number}.elodesk")
        with closing(open_club(deputy, backed_up=False)) as club:
            for action in (enter, correct) * 3:
                action(club, random.Random(f"{number} {len(club.undoable)}"))
    (folder / "stick").mkdir()
    with closing(open_club(path)) as club:
        Backups(club.file).set_second_folder(folder / "stick")
    return path, twin


def advance(twin, seed, numbers):
    with closing(open_club(twin, backed_up=False)) as club:
        for number in numbers:
            perform(club, seed, number)
    return rows_of(twin)


def run(folder, kills, seed):
    os.environ["ELO_DESK_HOME"] = str(folder / "home")
    path, twin = make_clubs(folder)
    chance, tally, seen, first = random.Random(seed), Counter(), set(), 0
    durations = {}
    for kill in range(1, kills + 1):
        confirmed = kill_at_work(path, seed, first, chance, durations)
        under_way = action_of(seed, confirmed + 1)[0].__name__
        where = f"kill {kill}, during action {confirmed + 1} ({under_way})"
        tally[f"killed during {under_way}"] += 1
        tally["kills that left a journal"] += Path(f"{path}-journal").exists()
        tally["actions confirmed"] += confirmed + 1 - first
        try:
            with closing(open_club(path)) as club:
                assert soundness.faults(club) == [], where
        except Refusal as refusal:
            raise AssertionError(where) from refusal
        found, expected = rows_of(path), advance(twin, seed, range(first, confirmed + 1))
        if found != expected:
            assert found == advance(twin, seed, [confirmed + 1]), f"lost or half done: {where}"
            tally["saved, but killed before confirming"] += 1
        first = confirmed + 2
        for backup in set(folder.rglob("club_*/*.elodesk")) - seen:
            assert rows_of(backup)["game"], where
            seen.add(backup)
    tally["backups checked"] = len(seen)
    return tally


def upgrade_until_killed(path, spills, confirmations):
    draw = random.Random(0).getrandbits  # so that the twins give the new rows the same uuids
    uuid.uuid4 = lambda: uuid.UUID(int=draw(128), version=4)
    if spills:
        # Pages reach the file long before the commit, as they do in a large club.
        connect = connections.connect

        def with_small_cache(*arguments):
            connection = connect(*arguments)
            connection.execute("PRAGMA cache_size = 1")
            return connection

        connections.connect = with_small_cache
    club = open_club(path)
    confirmations.send("opened")
    swaps.record(club, "after the upgrade")
    confirmations.send("saved")
    confirmations.recv()


def kill_upgrading(path, spills, delay):
    """Return the seconds that the first change took, or None if it was never confirmed.

    With no `delay` the process is left to finish.
    """
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.get_context("fork" if hasattr(os, "fork") else "spawn").Process(
        target=upgrade_until_killed, args=(path, spills, theirs)
    )
    process.start()
    theirs.close()
    try:
        ours.recv()
        begun = time.perf_counter()
        ours.poll(delay)
        seconds = time.perf_counter() - begun
        assert process.is_alive(), "the process failed by itself"
    finally:
        process.kill()
        process.join()
    with ours, suppress(EOFError, ConnectionError):
        ours.recv()
        return seconds
    return None


def run_upgrades(folder, kills, seed):
    chance, tally, seconds, twins = random.Random(seed), Counter(), {}, {}
    for number, source in OLD_CLUBS.items():
        twin = shutil.copy(source, folder / f"twin of format {number}.elodesk")
        seconds[number] = kill_upgrading(twin, False, None)
        twins[number] = rows_of(twin)
    for kill in range(kills):
        number, source = list(OLD_CLUBS.items())[kill % len(OLD_CLUBS)]
        path, where = shutil.copy(source, folder / f"old {kill}.elodesk"), f"upgrade {kill}"
        delay = chance.uniform(0, 1.1) * seconds[number]
        is_confirmed = kill_upgrading(path, chance.random() < 0.5, delay) is not None
        tally["upgrades killed that left a journal"] += Path(f"{path}-journal").exists()
        with closing(open_club(path)) as club:
            assert soundness.faults(club) == [], where
            backups = [each.backup for each in Backups(club.file).listed()]
        own = [each for each in backups if each.file_name == path.name]
        if format_of(path) == number:
            assert not is_confirmed and rows_of(path) == rows_of(source), where
        else:
            assert rows_of(path) == twins[number], f"lost or half done: {where}"
            assert Reason.BEFORE_UPGRADE in [each.reason for each in own], where
        for backup in own:
            assert rows_of(backup.path) == rows_of(source), where
            backup.path.unlink()
        tally[f"killed upgrading format {number}, and left in format {format_of(path)}"] += 1
        path.unlink()
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--swaps", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        upgrades = arguments.kills // 5
        tally = run(Path(folder), arguments.kills - upgrades, arguments.seed)
        tally += run_upgrades(Path(folder), upgrades, arguments.seed)
        tally += swaps.run(Path(folder), arguments.swaps, arguments.seed)
    for what, number in sorted(tally.items()):
        print(f"{number:6} {what}")
    print(f"{arguments.kills} kills and {arguments.swaps} swaps: nothing lost, nothing half done")


if __name__ == "__main__":
    main()
