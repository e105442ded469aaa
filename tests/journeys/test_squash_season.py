"""A squash club's challenge ladder in the window."""

from datetime import date, timedelta

from elo_desk.base.language import date_text
from tests.journeys.events import (
    choose_kind,
    command,
    pick,
    rows,
    tab,
)

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal"]


def places(user, page):
    tab(user, page, "table")
    shown = rows(page.table.view.tables[0])
    tab(user, page, "boards")
    return {row["Name"]: row["May challenge"] for row in shown}


def test_a_season_of_challenges(new_scene, launch):
    scene = new_scene(sport="squash")
    for place, name in enumerate(NAMES):
        scene.add(name, 2000 - 40 * place)
    user = launch(scene.path)
    page = user.page("events")
    user.click("New event…")
    choose_kind(user, "Challenge ladder")
    user.click("Start")
    command(user, "More", "Everyone is here")
    assert places(user, page)["Eve"] == "Bob, Cy, Dee"

    user.click("New challenge…")
    user.type("eve\n")
    user.press("Down", "Down", "Return")
    (board,) = rows(page.boards.table)
    assert board[""] == f"By {date_text(date.today() + timedelta(14))}"
    page.boards.table.setFocus()
    user.type("11-7 9-11 11-5 11-8\n")
    assert rows(page.boards.table)[0][""] == "From place 5 to 2"

    command(user, "More", "Date of games")
    user.fill(page.open_event.date, (date.today() - timedelta(20)).isoformat())
    user.click("New challenge…")
    user.type("hal\n\n")
    user.fill(page.open_event.date, "")
    assert "Hal – Gus was to be played by" in user.reads()
    user.click("Gus forfeits")
    assert "was to be played by" not in user.reads()

    results = user.page("results")
    user.fill("Event", "Challenge ladder")
    results.setFocus()
    user.type("gus\nann\n3-1\n")
    assert "moves nobody unless" in user.reads()
    user.page("events")
    user.click_row(page.boards.table, 0)
    command(user, "More", "Let the game count")

    tab(user, page, "check-in")
    user.fill(page.check_in.field, "Zoe")
    user.press("Return")
    pick(user, page, "Cy")
    command(user, "More", "Withdraw")
    shown = places(user, page)
    assert list(shown) == ["Gus", "Ann", "Eve", "Bob", "Dee", "Flo", "Hal", "Zoe"]
    assert shown["Zoe"] == "Anyone above who is free"
    tab(user, page, "table")
    user.click_row(page.table.view.tables[0], 2, 1)
    assert "Won against Bob" in user.reads() and "Passed by Gus" in user.reads()
