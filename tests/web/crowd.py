"""A room full of phones on 127.0.0.1, while the organizer types slips into the real window.

    python -m tests.web.crowd --phones 100 --seconds 60

The phones, in a process of their own, do what the page's script does: they ask for news each
second and fetch their page when there is some. They also browse, and report games, some twice
over. Each report has a score of its own, so that it can be looked for in the club afterwards.
"""

import argparse
import multiprocessing
import os
import random
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from datetime import date, timedelta
from itertools import chain
from pathlib import Path
from statistics import median
from typing import NamedTuple

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from elo_desk.base.records import Game, Player
from elo_desk.ui.flows.phones.switch import phones_of
from elo_desk.ui.shell import application
from tests.clubs import Scene
from tests.journeys.user import User
from tests.web.phones import Phone, ladder_key, start_event


class Member(NamedTuple):
    id: int
    uuid: str
    game: dict  # the form's ladder, and the visitor whom all report on and who is in no event


class Tally(NamedTuple):
    requests: int
    errors: list
    sent: Counter
    recorded: Counter
    slowest_answer: float
    quiet_entry: float  # seconds, the median
    crowded_entry: float


def fill(scene, phones, games):
    """With an event under way, whose table is on every phone's page."""
    names = ["Visitor", "Ann", "Bob", *(f"Member {n}" for n in range(phones))]
    chance, first = random.Random(1), date.today() - timedelta(games // 20 + 1)

    def work(action):
        ids = [player.id for player in action.add_all([Player(0, name) for name in names])]
        days = (first + timedelta(n // 20) for n in range(games))
        action.add_all([Game(0, 1, day, *chance.sample(ids, 2), 1.0) for day in days])

    scene.club.act("Fill", work)
    start_event(scene, "close", names[3:])
    game = {"ladder": ladder_key(scene), "opponent": scene.player("Visitor").uuid}
    return [Member(player.id, player.uuid, game) for player in map(scene.player, names[3:])]


def be_phone(address, member, seconds, report_every):
    player = member.id
    chance, phone, end = random.Random(player), Phone(address), time.monotonic() + seconds
    waits, errors, sent, news = [], [], [], None

    def ask(path, form=None):
        start = time.monotonic()
        answer = phone.ask(path, form)
        waits.append(time.monotonic() - start)
        if answer.status >= 400:
            errors.append((path, answer.status))
        return answer.html

    time.sleep(chance.random() * 2)
    ask("")
    ask("me", {"member": member.uuid})
    while time.monotonic() < end or not sent:
        if news != (news := ask("news")):
            ask("me")
        if chance.random() < 1 / 15:
            ask(chance.choice(["index.html", "events/1.html", f"players/{player}.html"]))
        if chance.random() < 1 / report_every or time.monotonic() > end:
            sent.append(score := player * 1000 + len(sent))
            form = member.game | {"result": "won", "score": f"{score}-0"}
            for _ in range(chance.choice([1, 1, 2])):
                ask("me", form)
        time.sleep(1)
    phone.connection.close()
    return waits, errors, sent


def be_crowd(address, players, *timing):
    with ThreadPoolExecutor(len(players)) as threads:
        return list(threads.map(lambda player: be_phone(address, player, *timing), players))


def idle(seconds):
    loop = QEventLoop()
    QTimer.singleShot(int(seconds * 1000), loop.quit)
    loop.exec()


def time_entry(user):
    """From the result's key to the repaint."""
    user.type("Ann\nBob\n")
    idle(0.05)
    start = time.perf_counter()
    user.type("1")
    return time.perf_counter() - start


def run(user, players, seconds, report_every=30, pause=1.0):
    phones, desk, chance = phones_of(user.desk), user.desk, random.Random(2)

    def entries(goes_on):
        times = []
        while goes_on(len(times)):
            idle(pause * (0.5 + chance.random()))
            times.append(time_entry(user))
            accept()
        return times

    def accept():
        for line in phones.room.waiting() if phones.room else ():
            phones.room.accept(line.reported, line.result, desk.perform)

    quiet = entries(lambda done: done < seconds / 4)
    phones.switch_on("127.0.0.1")
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        crowd = process.submit(be_crowd, phones.address, players, seconds, report_every)
        crowded = entries(lambda done: not crowd.done())
    accept()
    phones.switch_off()
    quiet += entries(lambda done: done < seconds / 4)
    waits, errors, sent = ([*chain(*each)] for each in zip(*crowd.result(), strict=True))
    scores = desk.ratings.games["score_b"]
    recorded = Counter(scores[scores > 0].tolist())
    return Tally(
        len(waits), errors, Counter(sent), recorded, max(waits), median(quiet), median(crowded)
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--phones", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=60)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ELO_DESK_HOME"] = folder
        scene = Scene(Path(folder, "club.elodesk"))
        players = fill(scene, arguments.phones, 5000)
        scene.club.close()
        application.prepare(QApplication([]))
        user = User(application.start(scene.path), None)
        tally = run(user, players, arguments.seconds)
        user.quit()
    lost, twice = tally.sent - tally.recorded, tally.recorded - tally.sent
    print(f"{tally.requests} requests, {len(tally.errors)} errors", *set(tally.errors))
    print(f"slowest answer {tally.slowest_answer:.2f} s")
    print(f"{tally.sent.total()} reports, {lost.total()} lost, {twice.total()} counted twice")
    quiet, crowded = tally.quiet_entry, tally.crowded_entry
    print(
        f"entry {quiet * 1000:.0f} ms, {crowded * 1000:.0f} ms with phones: {crowded / quiet:.2f}x"
    )
    return bool(tally.errors or lost or twice)


if __name__ == "__main__":
    raise SystemExit(main())
