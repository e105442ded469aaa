"""Club night on a ladder with scores and doubles."""

from datetime import date, timedelta

import pytest
from PySide6.QtWidgets import QApplication

from elo_desk.base.records import Kind, Membership
from elo_desk.club.edits import players
from tests.journeys.events import (
    command,
    rows,
    start_event,
)

NAMES = ["Ada", "Ben", "Cai", "Dov", "Eva", "Fay"]


@pytest.fixture
def office(new_scene):
    scene = new_scene(sport="table_tennis")
    for name in NAMES:
        scene.add(name)
    return scene


def paired(office, launch, names=NAMES, pairing="close"):
    start_event(office, names, pairing)
    user = launch(office.path)
    page = user.page("events")
    user.press("Ctrl+Return")
    return user, page


def results(page):
    return [row["Result"] for row in rows(page.boards.table)]


def test_a_score_typed_on_a_board_is_a_score_and_never_a_forfeit(office, launch):
    user, page = paired(office, launch)
    user.type("11-7\n\n")  # a second Enter skips nothing
    assert results(page) == ["11–7", "Playing", "Playing"]
    user.type("9-11\n2\n")
    assert results(page) == ["11–7", "9–11", "0–1"]
    user.type("11-3\n\n")  # corrects the last one
    office.club.refresh()
    assert [(g.kind, g.result, g.score_a, g.score_b) for g in office.games()] == [
        (Kind.RATED, 1, 11, 7),
        (Kind.RATED, 0, 9, 11),
        (Kind.RATED, 1, 11, 3),
    ]


def test_a_bad_score_stays_as_typed_and_never_reaches_another_board(office, launch):
    user, page = paired(office, launch)
    user.type("11\n")
    assert "Type the sets like" in user.reads()
    user.type("-11\n")
    assert "no draws" in user.reads()
    user.click(page.boards.result.picker.buttons[0.0])
    assert "A set cannot end 11-11" in user.reads()
    user.type("\n11-4")
    user.click_row(page.boards.table, 2)
    user.click(page.boards.result.picker.buttons[1.0])
    assert results(page) == ["11–11 (0–1)", "Playing", "1–0"]


def test_doubles_are_paired_by_hand(office, launch):
    user, page = paired(office, launch, NAMES[:4])
    dialog = command(user, "More", "Pair by hand")
    user.click("Doubles")
    user.type("ada\ncai\nben\ncai\n")
    assert "Cai cannot be in the game twice" in user.reads()
    user.fill(dialog.fields.sides[1].seats[1], "dov\n")
    user.click("Close")
    (board,) = rows(page.boards.table)
    assert (board["Player 1"], board["Player 2"]) == ("Ada & Cai", "Ben & Dov")


def test_a_new_name_is_a_member_as_on_the_results_page_unless_added_as_a_guest(office, launch):
    start_event(office, [])
    user = launch(office.path)
    user.page("events")
    user.type("Yan\nZoe")
    user.click("Guest…")
    user.press("Return")
    office.club.refresh()
    assert office.player("Yan").membership is Membership.MEMBER
    assert office.player("Zoe").membership is Membership.GUEST
    assert "Here: 2" in user.reads()


def test_a_new_evening_starts_from_last_times_choices(office, launch):
    user = launch(office.path)
    user.page("events")
    user.press("Return")
    user.choose("Suggest handicaps", "Off")
    user.fill("Tables", "5")
    user.click("Start")
    dialog = user.click("New event…")
    assert dialog.settings.texts().items() >= {"handicaps": "off", "tables": "5"}.items()


def test_a_board_between_two_merged_spellings_is_marked(office, launch):
    user, page = paired(office, launch, NAMES[:2], "round_robin")
    kept, absorbed = office.id("Ada"), office.id("Ben")
    user.desk.act(lambda club: players.merge(club, kept, absorbed))
    assert results(page) == ["Same player"]
    command(user, "More", "Remove pairing")
    assert results(page) == []


def test_a_second_ladder_is_for_the_same_game(office, launch):
    user = launch(office.path)
    user.page("settings").show_tab(1)
    user.click("Add a ladder…")
    user.type("Lunchtime")
    user.choose("Ratings", "Glicko-2")
    user.click("Add")
    ratings = user.desk.ratings
    assert (ratings.ladder.name, ratings.ladder.scores) == ("Lunchtime", True)
    assert (ratings.rules["draws"], ratings.rules["doubles"]) == (False, True)
    assert [handicap.points for handicap in ratings.handicaps][:2] == [70, 140]


def test_in_a_narrow_window_figures_give_way_to_the_names(office, launch):
    user, page = paired(office, launch)
    table = page.boards.table

    def shown():
        user.settle()
        return {each.title for n, each in enumerate(table.columns) if not table.isColumnHidden(n)}

    user.window.resize(1280, 720)
    assert {"Chance", "Change"} <= shown()
    table.setFixedWidth(table.fontMetrics().horizontalAdvance("0") * 60)
    assert shown() == {"Table", "Player 1", "Result", "Player 2"}


def test_the_roster_shows_only_the_columns_that_the_club_uses(office, launch):
    office.add("Gus", group="Sales")
    table = launch(office.path).page("players").table
    shown = [each.title for n, each in enumerate(table.columns) if not table.isColumnHidden(n)]
    assert shown == ["Name", "Group", "Rating", "Games", "Note"]


def test_last_weeks_evening_is_not_taken_for_tonights(office, launch):
    start_event(office, NAMES, day=date.today() - timedelta(7))
    user = launch(office.path)
    user.page("events")
    assert "This evening was on" in user.reads()
    user.click("Start a club night…")
    user.click("Start")
    assert "This evening was on" not in user.reads()


def test_tab_reaches_the_whole_page_while_boards_are_playing(office, launch):
    user, _ = paired(office, launch)
    reached = set()
    for _ in range(30):
        user.press("Tab")
        reached.add(QApplication.focusWidget().accessibleName())
    assert {"Event", "Print", "New event…", "More", "Pairings", "Score"} <= reached
