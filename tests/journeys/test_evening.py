"""The Club night page: where the evening stands, its next step, and results by keyboard."""

from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QComboBox,
    QLineEdit,
    QScrollArea,
    QTabBar,
)

from elo_desk.base.language import date_text
from elo_desk.base.records.events import Presence
from elo_desk.club.events import fixtures, rounds
from elo_desk.club.events.state import EventState
from elo_desk.competition import bracket
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.preferences import remember
from tests.journeys.events import (
    choose_kind,
    command,
    people,
    pick,
    rows,
    said,
    start_event,
    tab,
    ticked,
)

NAMES = "Ada Ben Cai Dov Eva Fay Gus Hal Ivy Jon Kim Lea Max Nia Oli Pam Quin Rae Sam Tom".split()  # noqa: SIM905
LAST_WEEK = date.today() - timedelta(7)
CTRL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def club(new_scene):
    def make(sport="chess"):
        scene = new_scene(sport=sport)
        for place, name in enumerate(NAMES):
            scene.add(name, 2000 - 20 * place)
        return scene

    return make


@pytest.fixture
def large_text(app):
    remember("text_size", "200")
    yield
    remember("text_size", "")
    theme.apply_theme()


def results(page):
    return [row["Result"] for row in rows(page.boards.table)]


def finish_round(scene, event, day):
    for match in EventState(scene.ratings, event).playable:
        fixtures.set_result(scene.club, event, match.fixture.id, 1.0, day)


def second_evening(scene, count=8):
    """A Keizer whose first round was last week."""
    event = start_event(scene, NAMES[:count], "keizer", day=LAST_WEEK, paired=True)
    finish_round(scene, event, LAST_WEEK)
    return event


def test_one_key_leads_through_a_keizer_evening(club, launch):
    second_evening(scene := club())
    user = launch(scene.path)
    page = user.page("events")
    assert page.status.text() == f"Here: 8, with the ticks of {date_text(LAST_WEEK)}."
    assert page.next.text() == "Pair round 2"
    user.press("Ctrl+Return")
    assert said(user) == "Round 2 is paired: 4 games."
    assert not page.next.isVisible()
    columns = [column.title for column in page.boards.table.columns]
    white, black = (rows(page.boards.table)[3][side] for side in ("White", "Black"))

    user.type("1=21")
    assert results(page) == ["1–0", "½–½", "0–1", "1–0"]
    assert said(user) == f"{white} beat {black}."
    assert [column.title for column in page.boards.table.columns] == columns
    assert (page.status.text(), page.next.text()) == ("Round 2 is complete.", "See the table")

    user.choose("Show", "Round 1")
    assert results(page) == ["1–0"] * 4
    user.press("Ctrl+Return")
    assert {row["Games"] for row in rows(page.table.view.tables[0])} == {"2"}
    user.choose("Show", "After round 1")
    assert {row["Games"] for row in rows(page.table.view.tables[0])} == {"1"}


def test_a_result_is_replaced_only_with_enter_and_the_old_one_is_named(club, launch):
    start_event(scene := club(), NAMES[:4], "swiss", paired=True)
    user = launch(scene.path)
    page = user.page("events")
    user.type("11" + "=2")
    user.press("+")
    assert results(page) == ["1–0", "1–0"]
    assert "It has the result 1–0. Press Enter to replace that." in user.reads()
    user.type("2\n")
    assert results(page) == ["1–0", "0–1"]
    assert said(user) == "Ben beat Dov. The result was 1–0 before."
    user.press("=", "Up", "Return")  # the question was about the other board
    assert results(page) == ["1–0", "0–1"]


def test_an_enter_after_each_key_skips_no_board(club, launch):
    start_event(scene := club(), NAMES[:8], "swiss", paired=True)
    user = launch(scene.path)
    page = user.page("events")
    user.type("1\n=\n\n2")  # but a second Enter does
    assert results(page) == ["1–0", "½–½", "Playing", "0–1"]


def test_slips_in_any_order_go_to_their_boards_by_number(club, launch):
    start_event(scene := club(), NAMES, "swiss", paired=True)
    user = launch(scene.path)
    page = user.page("events")
    user.type("#72#1 =#101" + "#11=")
    assert "There is no number 11 here." in user.reads()
    assert results(page) == ["½–½", *["Playing"] * 5, "0–1", "Playing", "Playing", "1–0"]


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("1-0" + "0-1", ["1–0", "0–1", "Playing"]),
        ("0.5\n" + "1/2\n", ["½–½", "½–½", "Playing"]),
        ("1-\n" + "=", ["1–0", "−/+", "½–½"]),
    ],
)
def test_a_result_that_is_typed_in_full_fills_one_board(club, launch, typed, wanted):
    start_event(scene := club(), NAMES[:6], "swiss", paired=True)
    user = launch(scene.path)
    page = user.page("events")
    user.type(typed)
    assert results(page) == wanted


def test_undo_goes_back_to_the_board_and_a_double_click_fills_one(club, launch):
    start_event(scene := club(), NAMES[:6], "swiss", paired=True)
    user = launch(scene.path)
    page = user.page("events")
    user.type("1")
    user.desk.undo()
    user.type("2")
    draw = user.find("Draw")
    point = draw.mapTo(user.window, draw.rect().center())
    QTest.mouseDClick(user.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    assert results(page) == ["0–1", "½–½", "Playing"]


def test_a_half_typed_score_stays_with_its_game(club, launch):
    scene = club("table_tennis")
    event = start_event(scene, NAMES[:8], "round_robin", paired=True, tables="2")
    user = launch(scene.path)
    first = user.page("events").boards.result.selected().fixture.id
    user.type("11-7 ")
    user.desk.perform(lambda club: fixtures.set_result(club, event, first, 1.0, date.today()))
    user.type("11-5 11-3\n\n")
    (game,) = user.desk.ratings.games_at([*range(len(user.desk.ratings.games))])
    assert (game.fixture, game.sets) == (first, "11-7 11-5 11-3")


@pytest.mark.parametrize(
    ("typed", "shown"), [("5 7", "2–0"), ("-5 -7", "0–2"), ("3 1", "3–1"), ("11 7", "11–7")]
)
def test_two_figures_are_two_sets_unless_they_can_be_a_score(club, launch, typed, shown):
    start_event(scene := club("table_tennis"), NAMES[:2], paired=True)
    user = launch(scene.path)
    page = user.page("events")
    user.type(f"{typed}\n")
    assert results(page) == [shown]


def test_an_event_that_is_too_large_says_so(club, launch, monkeypatch):
    second_evening(scene := club())
    monkeypatch.setattr("elo_desk.club.events.state.MAX_GAMES", 3)
    user = launch(scene.path)
    user.page("events")
    assert "An event with over 3 games has no table." in user.reads()


def test_an_absence_of_last_week_leaves_the_tick_of_today(club, launch):
    second_evening(scene := club())
    user = launch(scene.path)
    page = user.page("events")
    user.type("tom\n")
    command(user, "More", "Absences")
    user.press("Up", "Space", "Return")
    assert said(user) == f"Away on {date_text(LAST_WEEK)}: Tom."
    assert "Tom" in ticked(page)


def test_a_minus_begins_sets_and_alone_is_a_forfeit(club, launch):
    start_event(scene := club("table_tennis"), NAMES[:4], paired=True)
    user = launch(scene.path)
    page = user.page("events")
    user.type("-")
    assert (results(page), page.boards.result.score.text()) == (["Playing"] * 2, "-")
    user.type("\n")
    assert results(page) == ["−/+", "Playing"]


def test_the_boards_tab_has_ten_controls_at_most(club, launch):
    event = second_evening(scene := club())
    rounds.pair_next(scene.club, event, date.today())
    page = launch(scene.path).page("events")
    kinds = (QAbstractButton, QComboBox, QLineEdit, QTabBar, QAbstractItemView)
    shown = [w for kind in kinds for w in page.findChildren(kind) if w.isVisible()]
    assert len([w for w in shown if not isinstance(w.parent(), QAbstractItemView)]) <= 10


def test_the_page_opens_on_the_event_that_is_running(club, launch):
    second_evening(scene := club())
    cup = start_event(scene, NAMES[:2], "knockout", paired=True, name="Cup")
    finish_round(scene, cup, date.today())
    assert launch(scene.path).page("events").events.currentText() == "Tuesday"


def test_a_guest_does_not_bring_back_last_weeks_ticks(club, launch):
    second_evening(scene := club())
    user = launch(scene.path)
    page = user.page("events")
    user.click("Untick all")
    user.type("ada\n")
    user.click("Guest…")
    user.type("Zoe\n")
    assert (page.status.text().strip(), said(user)) == ("Here: 2.", "Zoe is here.")


def test_several_people_are_away_on_several_dates(club, launch):
    second_evening(scene := club())
    user = launch(scene.path)
    page = user.page("events")
    pick(user, page, "Ada")
    pick(user, page, "Ben", keys=CTRL)
    command(user, "More", "Absences")
    user.press("Shift+Down", "Space")
    user.fill("Who", "cai\n")
    assert user.dialog
    user.fill("Date", (far := date.today() + timedelta(100)).isoformat() + "\n")
    days = [date.today(), date.today() + timedelta(7), far]
    assert said(user) == f"Away on {', '.join(map(date_text, days))}: Ada, Ben, Cai."
    noted = user.desk.ratings.contents.attendance.values()
    assert {(row.player, row.day) for row in noted if row.presence is Presence.EXCUSED} == {
        (scene.id(name), day) for name in NAMES[:3] for day in days
    }
    assert (ticked(page), people(page)["Ada"]) == (NAMES[3:8], "With notice")
    user.click("Untick all")
    user.click("As last time")
    assert ticked(page) == NAMES[3:8]


def test_an_absence_that_was_booked_ahead_keeps_an_old_tick_from_being_paired(club, launch):
    second_evening(scene := club())
    user = launch(scene.path)
    page = user.page("events")
    pick(user, page, "Ada")
    command(user, "More", "Absences")
    user.press("Down", "Space", "Return")
    assert "Ada" in ticked(page)
    rounds.pair_next(scene.club, page.open_event.id, date.today() + timedelta(7))
    paired = EventState(scene.ratings, page.open_event.id).rounds[2]
    assert {c for match in paired for c in match.competitors} == set(map(scene.id, NAMES[1:8]))


def test_byes_are_booked_for_later_rounds_and_cancelled(club, launch):
    start_event(scene := club(), NAMES[:8], "swiss", rounds="4")
    user = launch(scene.path)
    page = user.page("events")
    pick(user, page, "Ada")
    pick(user, page, "Ben", keys=CTRL)
    command(user, "More", "Byes")
    user.press("Down", "Space", "Down", "Space", "Return")
    assert people(page)["Ben"] == "Bye in round 2, 3"
    pick(user, page, "Ben")
    command(user, "More", "Byes")
    user.press("Down", "Down", "Space")
    user.choose("Bye", "No bye after all")
    user.click("Save")
    shown = []
    for _ in range(3):
        user.press("Ctrl+Return")
        shown.append([row["White"] for row in rows(page.boards.table) if "½" in row["Result"]])
        user.type("1" * results(page).count("Playing"))
    assert shown == [[], ["Ada", "Ben"], ["Ada"]]


def test_a_bracket_fills_the_page_and_takes_the_keyboard(club, launch):
    start_event(scene := club(), NAMES[:8], "knockout", paired=True)
    user = launch(scene.path)
    page = user.page("events")
    user.press("Ctrl+Tab")
    view, room = user.find("Bracket"), page.table.view.viewport()
    assert view.height() > 0.8 * room.height() and view.width() > 0.6 * room.width()
    assert not page.table.view.verticalScrollBar().isVisible()
    user.press("Down")
    user.type("2")
    assert said(user) == "Eva beat Dov."
    user.type("111")
    user.press("Left")
    assert page.table.result.selected().round == 1
    user.press("Right")
    user.type("111")
    assert page.status.text() == "Won by Ada."


def test_in_a_replay_the_first_key_is_for_the_upper_name(club, launch):
    start_event(scene := club(), NAMES[:2], "knockout", paired=True)
    user = launch(scene.path)
    page = user.page("events")
    user.press("Ctrl+Tab")
    user.type("=")
    assert said(user) == "Ada drew with Ben. A replay decides."
    user.type("1")
    (tie,) = bracket.document(page.open_event.state)[-1].ties
    assert [(side.name, side.won) for side in tie.sides] == [("Ben", True), ("Ada", False)]


def test_a_postponed_game_that_holds_up_a_draw_is_named_and_shown(club, launch):
    start_event(scene := club(), NAMES[:4], "round_robin", paired=True)
    user = launch(scene.path)
    page = user.page("events")
    user.type("p\n11111")
    assert (page.status.text(), results(page)) == ("Ada – Dov is postponed.", ["Postponed", "1–0"])


def test_nobody_wins_a_round_robin_whose_open_games_were_taken_back(club, launch):
    start_event(scene := club(), NAMES[:4], "round_robin", paired=True)
    user = launch(scene.path)
    page = user.page("events")
    user.type("1")
    command(user, "More", "Take back all open games")
    assert page.status.text() == "No game is open, but some have not been paired."


def test_two_semi_finalists_change_places(club, launch):
    event = start_event(scene := club(), NAMES[:8], "knockout", paired=True)
    finish_round(scene, event, date.today())
    user = launch(scene.path)
    page = user.page("events")
    user.type("s")
    user.choose("Player", "Dov")
    user.choose("Changes places with", "Cai")
    user.click("Swap")
    assert said(user) == "Now it is Ada – Cai, Ben – Dov."
    user.type("22")
    assert [(row["White"], row["Black"]) for row in rows(page.boards.table)] == [("Cai", "Dov")]


def test_undo_counts_a_round_by_its_boards(club, launch):
    start_event(scene := club(), NAMES[:17], "swiss")
    user = launch(scene.path)
    user.page("events")
    user.press("Ctrl+Return")
    assert said(user) == "Round 1 is paired: 8 games. The bye goes to Quin."
    user.desk.undo()
    assert said(user) == "Undone: Pair round (8 games)"


def test_more_settings_get_the_room_of_the_list_of_kinds(club, launch):
    user = launch(club().path)
    user.page("events")
    dialog = user.click("New event…")
    choose_kind(user, "Keizer")
    user.click("More settings")
    (area,) = dialog.findChildren(QScrollArea)
    assert area.height() > 0.7 * dialog.height() > 350


@pytest.mark.parametrize("system", ["keizer", "round_robin", "knockout", "groups_knockout"])
def test_large_text_scrolls_one_list_and_keeps_the_board_in_view(large_text, club, launch, system):
    start_event(scene := club(), NAMES, system, paired=True)
    user = launch(scene.path)
    page = user.page("events")
    table = page.boards.table
    for _ in range(9):
        user.type("1")
        assert table.viewport().rect().contains(table.visualRect(table.currentIndex()))
    for name in ("check-in", "boards", "table"):
        tab(user, page, name)
        areas = [
            area
            for area in user.window.findChildren(QAbstractScrollArea)
            if area.verticalScrollBar().isVisible() or area.horizontalScrollBar().isVisible()
        ]
        assert len(areas) <= 1 and all(map(page.isAncestorOf, areas))
        assert user.window.height() == 720
