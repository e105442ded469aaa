"""What an event asks of its organizer, in the real window."""

from datetime import date

import pytest
from PySide6.QtWidgets import QApplication

from elo_desk.club.events import entries, fixtures, texts
from elo_desk.club.events.state import EventState
from tests.journeys.events import (
    all_games,
    rows,
    start_event,
    tab,
)

NAMES = ["Ada", "Ben", "Cai", "Dov", "Eva", "Fay"]


def board(scene, event, *names):
    players = set(map(scene.id, names))
    return next(m for m in EventState(scene.ratings, event).matches if {*m.competitors} == players)


def beat(scene, event, *pairs):
    for winner, loser in map(str.split, pairs):
        match = board(scene, event, winner, loser)
        result = float(match.game.a == scene.id(winner))
        fixtures.set_result(scene.club, event, match.fixture.id, result, date.today())


@pytest.mark.parametrize(
    ("answer", "then"),
    [("Keep as played", "Won by Dov."), ("Clear, to play again", "1 game is in play.")],
)
def test_a_final_after_a_corrected_semi_final_is_kept_or_cleared(scene, launch, answer, then):
    event = start_event(scene, NAMES[:4], "knockout", paired=True)
    beat(scene, event, "Dov Ada", "Ben Cai", "Dov Ben", "Ada Dov")
    user = launch(scene.path)
    user.page("events")
    assert "has been corrected: Dov – Ben" in user.reads()
    assert "Won by" not in user.reads()
    user.click(answer)
    assert then in user.reads()
    assert "has been corrected" not in user.reads()


def test_a_tie_for_the_bracket_is_parted_by_lot_or_by_choice(scene, launch):
    event = start_event(scene, NAMES[:3], "groups_knockout", paired=True)
    beat(scene, event, "Ada Ben", "Ben Cai", "Cai Ada")
    user = launch(scene.path)
    page = user.page("events")
    user.click("Decide…")
    user.click("Save")
    assert "Choose a player." in user.reads()
    user.click("Draw lots")
    user.click("Save")
    assert len(page.open_event.state.playing) == 1
    user.press("Ctrl+Z")
    user.click("Decide…")
    user.choose("Group A, place 1", "Cai")
    user.choose("Group A, place 2", "Ben")
    user.click("Save")
    state = page.open_event.state
    assert [texts.side_names(state, match) for match in state.playing] == [["Cai", "Ben"]]


@pytest.mark.parametrize("by_grid", [False, True])
def test_the_next_cycle_names_a_postponed_game_whose_result_comes_later(scene, launch, by_grid):
    event = start_event(scene, NAMES, "boxes", paired=True, group_size="3", promote="1")
    beat(scene, event, "Ada Ben", "Ada Cai", "Dov Eva", "Dov Fay", "Eva Fay")
    late = board(scene, event, "Ben", "Cai").fixture.id
    fixtures.postpone(scene.club, event, late)
    user = launch(scene.path)
    page = user.page("events")
    user.click("Next cycle…")
    assert "1 game of this cycle has no result: Ben – Cai." in user.reads()
    user.click("Go on without them")
    assert "their seeds decide who moves: Ben, Cai." in user.reads()
    user.click("Save")
    assert "6 games are still to play." in user.reads()
    assert not any("Playing" in row.values() for row in rows(page.boards.table))
    if by_grid:
        tab(user, page, "table")
        user.choose("Show", "Cycle 1")
        grid = page.table.view.tables[0]
        user.click_row(grid, 2, [column.title for column in grid.columns].index("2"))
        menu = QApplication.activePopupWidget()
        next(each for each in menu.actions() if each.text().endswith("Cai wins")).trigger()
        menu.close()
    else:
        user.page("results")
        user.type("Cai\nBen\n")
        assert user.find("Counts for Tuesday, Cycle 1, Round 1").isChecked()
        user.type("1")
    user.settle()
    assert EventState(user.desk.ratings, event, 1).placings[scene.id("Cai")].points == 1
    assert not EventState(user.desk.ratings, event).finished


def test_the_boards_and_the_table_show_a_withdrawal(scene, launch):
    event = start_event(scene, NAMES[:3], "round_robin", paired=True)
    beat(scene, event, "Ada Cai")
    entries.withdraw(scene.club, event, scene.id("Cai"))
    user = launch(scene.path)
    page = user.page("events")
    assert [row["Result"] for row in all_games(user, page)][:2] == ["Walkover", "Playing"]
    tab(user, page, "table")
    assert rows(page.table.view.tables[0])[2]["Name"] == "Cai (withdrawn)"
