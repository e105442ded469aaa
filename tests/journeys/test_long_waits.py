"""The window stays alive during slow work, and Cancel ends it with nothing changed."""

from datetime import date
from threading import Event

import networkx
import pytest
from gacrux.crosstabledutch import crosstable_dutch
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest

from elo_desk.club.events.state import EventState
from elo_desk.ui.kit.tasks import Waiting
from tests.journeys.events import rows, start_event

SLOW_STEPS = {
    "weighing": (crosstable_dutch, "update_homogenious"),
    "matching": (networkx, "max_weight_matching"),
}


@pytest.mark.parametrize(("owner", "step"), SLOW_STEPS.values(), ids=SLOW_STEPS)
def test_cancel_stops_a_swiss_pairing_in_the_middle(new_scene, launch, monkeypatch, owner, step):
    scene = new_scene(sport="chess")
    event = start_event(scene, [f"Player {n}" for n in range(12)], "swiss", paired=True)
    matches = EventState(scene.club.ratings(), event).playable
    games = [match.game._replace(day=date.today(), result=1.0) for match in matches]
    scene.club.act("Results", lambda action: action.add_all(games))
    user = launch(scene.path)
    page = user.page("events")
    stored = scene.path.read_bytes()
    begun, clicked, finished, real = Event(), Event(), Event(), getattr(owner, step)

    def held_up(*arguments, **options):
        begun.set()
        assert clicked.wait(60)
        result = real(*arguments, **options)
        finished.set()
        return result

    def cancel():
        if begun.is_set() and (waiting := user.window.findChild(Waiting)):
            timer.stop()
            QTest.mouseClick(waiting.cancel_button, Qt.MouseButton.LeftButton)
            clicked.set()

    monkeypatch.setattr(owner, step, held_up)
    timer = QTimer(interval=10, timeout=cancel)
    timer.start()
    user.click("Pair round 2")
    assert clicked.is_set() and not finished.is_set()
    assert not user.window.findChild(Waiting) and not user.dialog
    assert scene.path.read_bytes() == stored

    user.click("Pair round 2")
    assert [row["Result"] for row in rows(page.boards.table)] == ["Playing"] * 6
