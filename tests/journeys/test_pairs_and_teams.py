"""Fixed pairs and teams on the Club night page."""

import csv
from datetime import date

import pytest

from elo_desk.base.records import Shape
from elo_desk.club.edits import ladders
from elo_desk.club.edits.players import edit
from elo_desk.ui.kit import table_model
from tests.journeys.events import (
    all_games,
    choose_kind,
    command,
    people,
    pick,
    rows,
    tab,
)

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
        page.boards.show_match(playable[0].fixture.id)
        (row,) = (rows(table)[number] for number in table.selected_numbers())
        table.setFocus()
        user.type("3-1\n" if row["Pair 1"] < row["Pair 2"] else "1-3\n")


def shown_tables(user, page):
    tab(user, page, "table")
    return [rows(table) for table in page.table.view.tables]


def players(user):
    return sorted(person.name for person in user.desk.ratings.roster.people)


def test_a_cup_of_pairs_and_the_same_pairs_next_time(club, launch):
    user = launch(club.path)
    page = start(user, "Knockout")
    add_pairs(user, 4)
    assert list(people(page))[:5] == [*PAIRS[:4], "Ida"]
    user.click("Make the draw")
    first = [(row["Pair 1"], row["Pair 2"]) for row in rows(page.boards.table)[:2]]
    assert first == [("Ann & Bob", "Gus & Hal"), ("Cy & Dee", "Eve & Flo")]
    play_out(user, page)
    assert page.status.text() == "Won by Ann & Bob."
    assert players(user) == NAMES
    start(user, "Round robin")
    user.click("As last time")
    assert "Here: 4." in user.reads()


def test_groups_of_pairs_on_two_tables(club, launch):
    user = launch(club.path)
    page = start(user, "Groups, then knockout", Number_of_groups="2", Tables="2")
    add_pairs(user, 6)
    user.press("Ctrl+Return")
    assert len(page.open_event.state.playing) == 2
    play_out(user, page)
    assert page.status.text() == "Won by Ann & Bob."
    tab(user, page, "table")
    user.choose(page.table.when, "Groups")
    assert [len(table) for table in shown_tables(user, page)] == [3, 3]


def test_boxes_of_pairs_through_a_cycle(club, launch):
    user = launch(club.path)
    page = start(user, "Division league", Players_in_a_division="3")
    add_pairs(user, 6)
    user.press("Ctrl+Return")
    play_out(user, page)
    user.click("See the table")
    user.click("Next cycle…")
    user.click("Save")
    first, _ = shown_tables(user, page)
    assert {row["Name"] for row in first} == {"Ann & Bob", "Cy & Dee", "Gus & Hal"}


def test_ticked_players_become_even_pairs_and_a_partner_can_be_replaced(club, launch):
    user = launch(club.path)
    page = start(user, "Round robin")
    user.type("Ann\nBob\nCy\nDee\n")
    assert "4 players have no partner" in page.status.text()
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


SQUADS = {"Red Lion Rovers": NAMES[:5], "Brighton & Hove": NAMES[5:10]}
LONG = [
    f"{given} {family}"
    for given in ("Alexandra", "Krzysztof", "Oluwaseun", "Margarethe")
    for family in ("Featherstonehaugh-Smythe", "Wisniewski-Kowalczyk")
]


def league(user):
    page = start(user, "Round robin")
    user.click("Teams…")
    for team, squad in SQUADS.items():
        user.type("\n".join([team, *squad, "", ""]))
    user.click("Close")
    user.press("Ctrl+Return")
    return page


def buttons(picker):
    return {picker.buttons[result].accessibleName() for result in (0.0, 1.0)}


@pytest.mark.parametrize(
    "typed", ["Red Lion Rovers\nBrighton & Hove\n", "red l\nhove\n", "rovers\t\t\t\t\t\thove\n"]
)
def test_a_result_is_typed_and_shown_under_the_names_of_its_teams(new_scene, launch, typed):
    user = launch(new_scene(sport="team_sports").path)
    page = league(user)
    assert buttons(page.boards.result.picker) == {f"{team} win" for team in SQUADS}
    results = user.page("results")
    user.type(typed + "4-1\n")
    assert players(user) == NAMES[:10]
    game = user.desk.ratings.game_at(0)
    assert [list(map(user.desk.ratings.name, side)) for side in game.teams] == [*SQUADS.values()]
    assert [rows(results.table)[0][side] for side in ("Team 1", "Team 2")] == [*SQUADS]
    assert "Red Lion Rovers 4–1 Brighton & Hove" in user.reads()


def test_a_team_of_an_earlier_event_is_checked_in_by_its_name(new_scene, launch):
    user = launch(new_scene(sport="team_sports").path)
    league(user)
    start(user, "Knockout")
    user.type("Red Lion Rovers\n")
    assert "Here: 1." in user.reads()
    assert players(user) == NAMES[:10]


def test_two_names_in_the_check_in_box_are_a_pair(club, launch):
    club.add("Alexandra Featherstonehaugh")
    club.add("Krzysztof Nowak")
    club.add("Tom Davidson")
    user = launch(club.path)
    start(user, "Knockout")
    before = players(user)
    user.type("alexandra & krz\nCy y Dee\n")
    assert list(people(user.window.workspace.page))[:2] == [
        "Alexandra Featherstonehaugh & Krzysztof Nowak",
        "Cy & Dee",
    ]
    user.type("David & Ann\n")  # who may be a newcomer
    user.fill("Player 1", "Feath\n")
    assert user.dialog.members[0].text() == "Alexandra Featherstonehaugh"
    user.click("Close")
    assert "Here: 2." in user.reads()
    assert players(user) == before


def test_long_names_keep_both_partners_and_stay_in_their_rows(club, launch, monkeypatch):
    user = launch(club.path)
    page = start(user, "Knockout")
    add_pairs(user, 4)
    user.click("Make the draw")
    assert all_games(user, page)[-1]["Pair 1"] == "Winner of Semi-final 1"
    for player, name in zip(NAMES, LONG, strict=False):
        old = user.desk.ratings.roster.players[user.desk.ratings.roster.named(player)[0]]
        user.desk.perform(lambda club, old=old, name=name: edit(club, old, old._replace(name=name)))
    user.window.resize(1000, 720)
    user.settle()
    painted = []
    monkeypatch.setattr(table_model, "draw_text", lambda *given: painted.append(given[-1]))
    page.boards.table.grab()
    pairs = [text for text in painted if text.startswith("Alex")]
    assert pairs
    assert all(text.count("Alex") == 2 and "…" in text for text in pairs)
    assert max(len(text.split("\n")) for text in painted) == 2


def test_a_played_board_keeps_its_players_when_a_partner_is_replaced(club, launch):
    user = launch(club.path)
    page = start(user, "Round robin")
    add_pairs(user, 2)
    user.press("Ctrl+Return")
    play_out(user, page)
    pick(user, page, "Ann & Bob")
    command(user, "More", "Change name or players")
    user.fill("Player 2", "Eve\n")
    (board,) = rows(page.boards.table)
    assert {board["Pair 1"], board["Pair 2"]} == {"Ann & Bob", "Cy & Dee"}


@pytest.mark.parametrize("named", [1, 2, 4])
def test_fixtures_with_names_of_pairs_come_back_as_results(club, launch, cli, tmp_path, named):
    user = launch(club.path)
    page = start(user, "Round robin")
    titles = ["Aces", "The Old Guard", "Salt & Pepper", "Net Gains"][:named]
    user.click("Pairs…")
    for number in range(4):
        user.fill("Name of the pair", "".join(titles[number : number + 1]) + "\n")
        user.type(f"{NAMES[2 * number]}\n{NAMES[2 * number + 1]}\n")
    user.click("Close")
    user.press("Ctrl+Return")
    event = page.open_event.state.event.name
    user.quit()
    fixtures = cli("export", club.path, "fixtures", "--event", event).rows
    sides = {row[side] for row in fixtures for side in ("player_a", "player_b")}
    assert sides == {*titles, *PAIRS[named:4]}
    with (sheet := tmp_path / "results.csv").open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["date", "event", "player_a", "player_b", "result"])
        writer.writerows([date.today(), event, r["player_a"], r["player_b"], 1] for r in fixtures)
    imported = cli("import", club.path, sheet)
    assert imported.code == 0, imported.err
    fixtures = cli("export", club.path, "fixtures", "--event", event).rows
    assert [row["state"] for row in fixtures] == ["done"] * 6


def test_tab_leads_from_the_name_of_a_new_event_to_its_settings(club, launch):
    user = launch(club.path)
    user.page("events")
    dialog = user.click("New event…")
    choose_kind(user, "Round robin")
    shown = [field for field in dialog.settings.fields.values() if field.isVisible()]
    assert user.find("Tables") in shown
    for field in shown:
        user.press("Tab")
        assert user.focused is field
