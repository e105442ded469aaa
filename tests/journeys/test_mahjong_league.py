"""A mahjong league over two evenings, and what New event offers to whom."""

from datetime import date, timedelta

from tests.club.events.running import Running
from tests.club.events.test_tables_by_score import table_game
from tests.journeys.events import (
    choose_kind,
    rows,
    tab,
)


def test_a_mahjong_league(new_scene, launch):
    scene = new_scene(sport="mahjong")
    for name in ("Ann", "Bob", "Cy", "Dee"):
        scene.add(name)
    user = launch(scene.path)
    page = user.page("events")
    user.click("New event…")
    assert "The bonus of each place" not in user.reads()
    user.choose("Scoring", "Mahjong scores, with uma and oka")
    user.fill("Uma", "20,10,-10,-20")
    user.click("Start")
    page.check_in.field.setFocus()
    user.type("Ann\nBob\nCy\nDee\n")
    user.click("Pair round 1")
    state = page.open_event.state
    seated = list(map(state.name, state.playing[0].competitors))
    page.boards.table.setFocus()
    user.type("42.3 28.1 19.6 9\n")
    assert "The scores add up to 99" in user.reads()
    user.press("Backspace")
    user.type("10\n")
    tab(user, page, "table")
    shown = [(row["Name"], row["Points"]) for row in rows(page.table.view.tables[0])]
    assert shown == list(zip(seated, ["52.3", "8.1", "−20.4", "−40.0"], strict=True))
    assert "42.3 − 30 + 40" in page.table.explanation.toPlainText()


def test_a_league_goes_on_weeks_later(new_scene, launch):
    scene, first = new_scene(sport="mahjong"), date.today() - timedelta(50)
    event = Running(scene, "ABCD", day=first, scoring="uma")
    for day in range(32):
        table_game(event, "ABCD", (42300, 28100, 19600, 10000), day=first + timedelta(day))
    user = launch(scene.path)
    page = user.page("events")
    assert "Won by" not in user.reads() and "with the ticks of" in user.reads()
    user.click("Pair round 1")
    assert len(page.open_event.state.playing) == 1
    tab(user, page, "table")
    top = rows(page.table.view.tables[0])[0]
    assert list(top.values()) == ["1", "A", "32", "1993.6", "62.3", "32", "0", "0", "0"]


def test_new_event_folds_away_what_does_not_suit_the_sport(new_scene, launch):
    user = launch(new_scene(sport="squash").path)
    page = user.page("events")
    user.click("New event…")
    assert "boxes" in user.dialog.kinds.rows and "keizer" not in user.dialog.kinds.rows
    user.fill("Courts", "3")
    user.click("More kinds of event")
    assert user.dialog.settings.texts()["tables"] == "3"
    choose_kind(user, "Keizer")
    user.click("Start")
    assert page.open_event.state.stage.system == "keizer"
