"""Fixed pairs and teams on the Club night page."""

import pytest

from elo_desk.base.records import Shape
from elo_desk.club.edits import ladders
from tests.journeys.events import choose_kind, command, pick, rows

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal", "Ida", "Jo", "Kim", "Lou"]
PAIRS = [f"{a} & {b}" for a, b in zip(NAMES[::2], NAMES[1::2], strict=True)]


@pytest.fixture
def club(new_scene):
    scene = new_scene(sport="foosball")
    ladders.edit(
        scene.club, scene.ratings.ladder, scene.ratings.ladder._replace(shape=Shape.DOUBLES)
    )
    for place, name in enumerate(NAMES):
        scene.add(name, 2000 - 40 * place)
    return scene


def start(user, kind, **settings):
    page = user.page("events")
    user.click("New event…")
    choose_kind(user, kind)
    for caption, text in settings.items():
        user.fill(caption.replace("_", " "), text)
    user.click("Start")
    return page


def add_pairs(user, count):
    user.click("Pairs…")
    user.type("".join(f"{name}\n" for name in NAMES[: 2 * count]))
    user.click("Close")


def play_out(user, page):
    """Whoever comes first in the alphabet wins."""
    table = page.boards.table
    while playable := page.open_event.state.playable:
        table.select(playable[0].fixture.id)
        (row,) = (rows(table)[number] for number in table.selected_numbers())
        table.setFocus()
        user.type("3-1\n" if row["Player 1"] < row["Player 2"] else "1-3\n")


def shown_tables(user, page):
    page.tabs.setCurrentWidget(page.table)
    user.settle()
    return [rows(table) for table in page.table.view.tables]


def players(user):
    return sorted(person.name for person in user.desk.ratings.roster.people)


def test_a_cup_of_pairs_and_the_same_pairs_next_time(club, launch):
    user = launch(club.path)
    page = start(user, "Knockout")
    add_pairs(user, 4)
    assert [row["Name"] for row in rows(page.check_in.table)][:5] == [*PAIRS[:4], "Ida"]
    user.click("Make the draw")
    first = [(row["Player 1"], row["Player 2"]) for row in rows(page.boards.table)[:2]]
    assert first == [("Ann & Bob", "Gus & Hal"), ("Cy & Dee", "Eve & Flo")]
    play_out(user, page)
    assert page.boards.status.text() == "Won by Ann & Bob."
    assert players(user) == NAMES
    start(user, "Round robin")
    user.click("As last time")
    assert page.check_in.count.text() == "Here: 4"


def test_groups_of_pairs_on_two_tables(club, launch):
    user = launch(club.path)
    page = start(user, "Groups, then knockout", Groups="2", Tables="2")
    add_pairs(user, 6)
    user.press("Ctrl+Return")
    assert len(page.open_event.state.playing) == 2
    play_out(user, page)
    assert page.boards.status.text() == "Won by Ann & Bob."
    assert [len(table) for table in shown_tables(user, page)] == [3, 3]


def test_boxes_of_pairs_through_a_cycle(club, launch):
    user = launch(club.path)
    page = start(user, "Boxes or divisions", Players_in_a_group="3")
    add_pairs(user, 6)
    user.press("Ctrl+Return")
    play_out(user, page)
    user.click("Next cycle…")
    user.click("Save")
    first, _ = shown_tables(user, page)
    assert {row["Name"] for row in first} == {"Ann & Bob", "Cy & Dee", "Gus & Hal"}


def test_ticked_players_become_even_pairs_and_a_partner_can_be_replaced(club, launch):
    user = launch(club.path)
    page = start(user, "Round robin")
    user.type("Ann\nBob\nCy\nDee\n")
    assert "4 players have no partner" in page.boards.status.text()
    user.press("Ctrl+Return")
    play_out(user, page)
    pick(user, page, "Ann & Dee")
    command(user, "More", "Change name or players")
    user.fill("Name of the pair", "Aces")
    user.fill("Player 2", "Eve\n")
    assert user.dialog is None
    assert [(row["Name"], row["Points"]) for row in shown_tables(user, page)[0]] == [
        ("Aces", "1"),
        ("Bob & Cy", "0"),
    ]


def test_a_five_a_side_league(new_scene, launch):
    user = launch(new_scene(sport="team_sports").path)
    page = start(user, "Round robin")
    user.click("Teams…")
    squads = {"Reds": NAMES[:5], "Blues": NAMES[5:10]}
    for team, squad in squads.items():
        user.type("\n".join([team, *squad, "", ""]))
    user.click("Close")
    user.press("Ctrl+Return")
    (game,) = rows(page.boards.table)
    assert {game["Team 1"], game["Team 2"]} == {"Reds", "Blues"}
    user.type("4-1\n")
    winner, _ = shown_tables(user, page)[0]
    assert [winner[key] for key in ("Name", "Points", "Diff.", "For")] == [
        game["Team 1"],
        "3",
        "+3",
        "4",
    ]
    assert players(user) == NAMES[:10]


def test_the_results_page_closes_a_pairs_fixture_and_refuses_a_mixed_side(club, launch):
    user = launch(club.path)
    page = start(user, "Round robin")
    add_pairs(user, 3)
    user.press("Ctrl+Return")
    name = page.open_event.state.event.name
    form = user.page("results").entry.form
    user.type("Bob\nAnn\nDee\nCy\n3-0\n")
    user.page("events")
    assert len(page.open_event.state.unfinished) == 2
    user.page("results")
    form.event_name.setText(name)
    user.type("Ann\nCy\nEve\nFlo\n3-0\n")
    assert "One side has players of" in user.reads()
    assert len(user.desk.ratings.games) == 1
