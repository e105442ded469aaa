import random
import threading
import time
from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from elo_desk.base.language import date_text
from elo_desk.base.records import Kind
from elo_desk.club.edits import games, ladders

MEMBERS = """Maria Santos, Mark Stone, Marta Sand, Martin Soler, Anna Berg, Anne Black, Andre Brun,
Ben Cole, Beth Carr, Carl Dunn, Carla Diaz, Chris Eng, Dana Fox, David Frey, Elena Gold, Eric Gray,
Fay Hall, Frank Hill, Gina Ito, Hans Jung, Helen Joy, Ian Kerr, Jack Lamb, Jane Lowe, James Lund,
Karl Moss, Kate Moor, Leo Nash, Lisa Noor, Nina Ott, Omar Park, Paul Quin, Petra Roth, Rita Shaw,
Sam Todd, Sara Tan, Simon Unger, Tom Vale, Vera West, Zoe Young"""


@pytest.fixture
def pair(scene):
    scene.add("Ann Müller", 1600, number="12")
    scene.add("Bob Stone", 1400, reading="ボブ")
    return scene


def form_of(user):
    return user.window.workspace.page.entry.form


def stored(scene):
    scene.club.refresh()
    return scene.games()


def test_thirty_slips_take_at_most_eight_keys_a_game(launch, scene):
    names = [name.strip() for name in MEMBERS.split(",")]
    assert len(names) == 40
    for name in names:
        scene.add(name)
    user, chance, slips = launch(scene.path), random.Random(1), []
    for _ in range(30):
        a, b = chance.sample(names, 2)
        key, result = chance.choice([("1", 1), ("=", 0.5), ("2", 0)])
        slips.append((scene.id(a), scene.id(b), result))
        for name in (a, b):
            # One letter; if that is not enough, the other initial; then the arrow key.
            field, wanted = QApplication.focusWidget(), scene.id(name)
            user.type(name[0].lower())
            if wanted not in field.candidates[:2]:
                user.type(name.split()[1][0].lower())
            user.press(*["Down"] * field.candidates.index(wanted), "Return")
        user.type(key)
    assert [(game.a, game.b, game.result) for game in stored(scene)] == slips
    assert user.key_presses / 30 <= 8


def test_chances_and_stakes_come_first_and_the_confirmation_after(launch, pair):
    user = launch(pair.path)
    form = form_of(user)
    user.fill("Event", "Spring cup")
    form.setFocus()
    user.type("muller\nぼぶ\n")
    assert "1600  ·  76% chance" in user.reads()
    assert "1400  ·  24% chance" in user.reads()
    assert [each.text().split("\n")[1] for each in form.result.buttons.values()] == [
        "+7.7 / −7.7",
        "−8.3 / +8.3",
        "−24.3 / +24.3",
    ]
    user.type("1")
    assert "Ann Müller +7.7, Bob Stone −7.7" in user.reads()
    assert form.is_blank()
    assert form.lineup.sides[0].seats[0].hasFocus()
    assert form.event_name.text() == "Spring cup"
    assert stored(pair)[0].day == date.today()
    user.press("Ctrl+Z")
    assert not stored(pair)


def test_stakes_are_as_of_the_forms_date(launch, base):
    user = launch(base.path)
    user.fill(form_of(user).day, "2025-02-22\n")
    user.type("a\nc\n")
    assert "1500  ·  50% chance" in user.reads()
    assert form_of(user).day.property("role") == "unusual"


def test_a_double_enter_or_click_records_one_game_and_a_rematch_is_pointed_out(launch, pair):
    user = launch(pair.path)
    user.type("１２\nbob\n1\n\n")
    assert len(stored(pair)) == 1
    user.type("ann\nbob\n")
    wins = form_of(user).result.buttons[1.0]
    QTest.mouseClick(wins, Qt.MouseButton.LeftButton)
    QTest.mouseDClick(wins, Qt.MouseButton.LeftButton)
    QTest.mouseRelease(wins, Qt.MouseButton.LeftButton)
    assert len(stored(pair)) == 2
    assert "already there once for that day" in user.reads()
    assert not wins.isChecked()


@pytest.mark.parametrize(
    ("day", "typed", "field", "message"),
    [
        ("2025-03-01", "ann\nann\n1", "b", "Ann Müller cannot be in the game twice"),
        ("2025-02-30", "ann\nbob\n1", "day", "There is no such date"),
        ("2025-03-01", "ann\nbob\n\n", "result", "Choose the result"),
    ],
)
def test_a_mistake_gets_its_message_beside_the_field(launch, pair, day, typed, field, message):
    user = launch(pair.path)
    form = form_of(user)
    user.fill(form.day, day)
    form.setFocus()
    user.type(typed)
    hints = {"b": form.lineup.sides[1].hint, "day": form.message, "result": form.outcome.hint}
    assert message in hints[field].text()
    assert form.lineup.sides[0].seats[0].text() == "Ann Müller"
    assert not stored(pair)


def test_a_future_date_is_queried(launch, pair):
    user, tomorrow = launch(pair.path), date.today() + timedelta(1)
    user.fill(form_of(user).day, f"{tomorrow}\n")
    user.enter("ann", "bob")
    assert "in the future" in user.reads()
    assert not stored(pair)
    user.press("Return")
    assert [game.day for game in stored(pair)] == [tomorrow]


def test_a_new_name_is_added_in_place_but_a_near_miss_needs_a_choice(launch, pair):
    user = launch(pair.path)
    field = form_of(user).lineup.sides[0].seats[0]
    user.type("Bob Stome\n")
    assert [field.list.item(n).text() for n in range(2)] == [
        "Did you mean Bob Stone?",
        "Add “Bob Stome” as a new player",
    ]
    assert field.player is None
    user.press("Down", "Return")
    user.type("<b>Cy</b>\n2")
    stored(pair)
    assert pair.rows()["<b>Cy</b>"].tally.wins == pair.rows()["Bob Stone"].tally.losses == 1


def test_an_input_method_finds_by_reading_and_its_enter_saves_nothing(launch, pair):
    user = launch(pair.path)
    form = form_of(user)

    def compose(text, commit=""):
        event = QInputMethodEvent(text, [])
        event.setCommitString(commit)
        QApplication.sendEvent(QApplication.focusWidget(), event)

    compose("ぼ")
    assert form.lineup.sides[0].seats[0].candidates[0] == pair.id("Bob Stone")
    user.press("Return")
    assert form.lineup.sides[0].seats[0].player is None
    compose("", commit="ボブ")
    user.type("\nann\n")
    user.fill("Score", "１１－７")
    form.details.note.setFocus()
    compose("ねっせん")
    user.press("Return")
    assert not stored(pair)
    compose("", commit="熱戦")
    user.press("Return")
    assert [(g.a, g.result, g.score_a, g.note) for g in stored(pair)] == [
        (pair.id("Bob Stone"), 1, 11, "熱戦")
    ]


def test_after_six_hours_an_empty_form_returns_to_today(launch, pair, monkeypatch):
    user = launch(pair.path)
    entry, now = user.window.workspace.page.entry, time.time()
    user.fill(entry.form.day, "2025-03-01")
    user.fill("Event", "Cup")
    for hours, texts in (
        (5, (date_text(date(2025, 3, 1)), "Cup")),
        (7, (date_text(date.fromtimestamp(now + 7 * 3600)), "")),
    ):
        monkeypatch.setattr(time, "time", lambda hours=hours: now + hours * 3600)
        entry.follow_clock()
        assert (entry.form.day.text(), entry.form.event_name.text()) == texts


def test_doubles_with_a_score(launch, new_scene):
    scene = new_scene(sport="table_tennis")
    ladders.edit(
        scene.club, scene.ratings.ladder, scene.ratings.ladder._replace(doubles_apart=False)
    )
    for name, rating in zip("ABCD", (1600, 1400, 1450, 1350), strict=True):
        scene.add(name, rating)
    user = launch(scene.path)
    user.click("Doubles")
    user.type("a\nb\nc\nd\n2-2\n")
    assert "This ladder has no draws" in user.reads()
    user.fill("Score", "11-7\n")
    assert stored(scene)[0].score_b == 7
    assert scene.figures("ABCD") == [1611.52, 1411.52, 1438.48, 1338.48]
    for _ in ("just typed", "reopened"):
        explanation = user.page("results").explanation
        assert "1338.48" in explanation.toPlainText()
        assert not explanation.horizontalScrollBar().isVisible()
        user.quit()
        user = launch(scene.path)
    page = user.page("standings").list
    assert page.card.partners.texts(0)[:2] == ["B", "1-0"]


def test_the_form_suggests_the_even_handicap_and_shows_titles(launch, new_scene):
    scene = new_scene(sport="go")
    ladders.edit(
        scene.club, scene.ratings.ladder, scene.ratings.ladder._replace(titles=((1750, "1 dan"),))
    )
    scene.add("A", 1800)
    scene.add("B", 1530)
    user = launch(scene.path)
    user.type("b\na\n")
    assert "1800 · 1 dan" in user.reads()
    user.click("Even with 3 stones")
    assert "47% chance" in user.reads()
    user.type("1")
    assert "Handicap: 3 stones to B" in user.reads()
    assert "worth 250 points" in user.reads()


def test_a_forfeit_moves_nothing(launch, pair):
    user = launch(pair.path)
    user.choose(form_of(user).details.kind, "Forfeit")
    user.enter("ann", "bob")
    assert "No rating moved" in user.reads()
    assert stored(pair)[0].kind is Kind.FORFEIT
    assert form_of(user).details.kind.value() is Kind.RATED


def test_keys_typed_while_a_slow_disk_saves_reach_the_next_slip(launch, pair, monkeypatch):
    user, record, typed = launch(pair.path), games.record, threading.Event()

    def slowly(*arguments):
        typed.wait(10)
        return record(*arguments)

    def type_ahead():
        window, loses = user.window, form_of(user).result.buttons[0.0]
        for key in "bob":
            QTest.keyClick(window.windowHandle(), key)
        point = loses.mapTo(window, loses.rect().center())
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        typed.set()

    monkeypatch.setattr(games, "enter", slowly)
    user.type("ann\nbob\n")
    QTimer.singleShot(0, type_ahead)
    user.type("1")
    assert form_of(user).lineup.sides[0].seats[0].text() == "bob"
    assert [game.result for game in stored(pair)] == [1]
