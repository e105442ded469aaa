from datetime import date

import pytest
from PySide6.QtWidgets import QTableView

from elo_desk.club.edits import ladders
from elo_desk.club.edits.ladder_setup import sports
from elo_desk.ui.kit.table import Table


def standings_of(user):
    user.page("standings")
    table = user.find("Standings", Table)
    titles = [column.title for column in table.columns]
    rows = (dict(zip(titles, table.texts(n), strict=True)) for n in range(len(table.rows)))
    return {row["Name"]: row for row in rows}


@pytest.mark.parametrize(
    ("ratings", "previous_games", "chance", "change", "live"),
    [
        ((1892, 2025), 0, "32%", "+27.2", "1919"),
        ((1892, 2025), 30, "32%", "+13.6", "1906"),
        ((2400, 2400), 30, "50%", "+5.0", "2405"),
    ],
)
def test_fides_figures_through_the_entry_form(
    launch, new_scene, ratings, previous_games, chance, change, live
):
    scene = new_scene("fide", sport="chess")
    scene.add("Ann", ratings[0], previous_games)
    scene.add("Bob", ratings[1], 30)
    user = launch(scene.path)
    user.type("Ann\nBob\n")
    assert chance in user.reads()
    user.type("1")
    assert f"Change\n{change}0\n" in user.reads()
    ann = standings_of(user)["Ann"]
    assert (ann["Live"], ann["Published"]) == (live, str(ratings[0]))


def test_a_club_without_ratings_is_told_and_seeds_them(launch, new_scene):
    scene = new_scene("fide")
    scene.play("Ann", "Bob")
    scene.play("Cy", "Ann")
    user = launch(scene.path)
    banner = user.page("results").seed_banner
    dialog = user.click(banner.button)
    user.type("1892\n")
    user.type("2o25")
    user.press("Tab")
    user.fill("Everyone else", "")
    user.click(dialog.action)
    assert "“2o25” is not a number from 0 to 10000." in user.reads()
    user.find("Players", QTableView).setFocus()
    user.type("2025")
    user.click(dialog.action)
    assert user.dialog is None
    assert not banner.isVisible()
    rows = standings_of(user)
    assert (rows["Ann"]["Live"], rows["Cy"]["Status"]) == ("1919", "1 of 5 games")


def test_a_players_sheet_by_month_event_and_dates(launch, new_scene):
    scene = new_scene("fide")
    scene.add("Ann", 1892), scene.add("Bob", 2025)
    scene.play("Ann", "Bob", event="<b>Open</b>")
    scene.play("Ann", "Bob", 0, day=date(2025, 4, 5))
    user = launch(scene.path)
    user.desk.player_wanted.emit(scene.id("Ann"))
    user.click("Rating sheet…")
    assert "own rating 1919" in user.reads()
    user.choose("Period", "<b>Open")
    for words in ("<b>Open</b>, own rating 1892", "+27.20", "Performance: 2825"):
        assert words in user.reads()
    user.choose("Period", "Between two dates")
    assert "1 out of 2" in user.reads()
    assert user.click("Print…").windowTitle() == "Print"
    user.click("Cancel")
    user.fill("Last day", "2025-02-30\t")
    assert "no such date" in user.reads()


def test_seeding_leaves_out_those_who_play_only_on_other_ladders(launch, new_scene):
    scene = new_scene("fide")
    scene.play("Ann", "Bob")
    scene.add("Cy")
    ladders.add(scene.club, "Blitz", sports()["chess"], sports()["chess"].rules())
    user = launch(scene.path)
    user.click(user.click(user.page("results").seed_banner.button).action)
    assert set(standings_of(user)) == {"Ann", "Bob"}
