"""A table tennis club's day on five tables, its box league, and other games in the room."""

import pytest
from PySide6.QtWidgets import QApplication

from elo_desk.base.ranks import parse_rank
from elo_desk.club.edits.ranks import set_ranks
from tests.discs import discs_in
from tests.journeys.events import (
    choose_kind,
    command,
    rows,
    said,
    start_event,
    tab,
)
from tests.journeys.test_members_screen import member

NAMES = [
    f"{given} {family}"
    for given in ("Julia", "Marco", "Priya")
    for family in ("Brandt", "Costa", "Okafor", "Weber")
]


@pytest.fixture
def club(new_scene):
    scene = new_scene(sport="table_tennis")
    for place, name in enumerate(NAMES):
        scene.add(name, 2000 - 40 * place)
    return scene


def playing(page):
    return {
        row["Table"]: (row["Player 1"], row["Player 2"])
        for row in rows(page.boards.table)
        if row["Result"] == "Playing"
    }


def play_out(user, page, most=1000):
    """The higher seed wins every match."""
    while (games := playing(page)) and most:
        a, b = next(iter(games.values()))
        shown = [(r["Player 1"], r["Player 2"], r["Result"]) for r in rows(page.boards.table)]
        page.boards.table.select_number(shown.index((a, b, "Playing")))
        page.boards.table.setFocus()
        user.type("3-1\n" if NAMES.index(a) < NAMES.index(b) else "1-3\n")
        most -= 1


def find_me(screen, name):
    screen.click("Find me")
    screen.fill("Find your name", f"{name}\n")
    return screen.window.page.whereabouts.text()


def test_groups_then_a_knockout_on_three_tables(club, launch):
    user = launch(club.path)
    page = user.page("events")
    user.click("New event…")
    choose_kind(user, "Groups, then knockout")
    user.fill("Tables", "3")
    user.fill("Number of groups", "3")
    user.click("Start")
    command(user, "More", "Everyone is here")
    user.press("Ctrl+Return")
    assert sorted(playing(page)) == ["1", "2", "3"]
    club.club.refresh()
    groups = page.open_event.state.groups.values()
    assert [club.ratings.name(g[0]) for g in groups] == NAMES[:3]
    upcoming = next(row for row in rows(page.boards.table) if row["Result"] == "Next")

    user.menu("Members")
    screen = member(user)
    a, b = playing(page)["3"]
    assert find_me(screen, a) == f"Table 3, against {b}"
    assert find_me(screen, upcoming["Player 1"]).startswith("You are next")
    screen.window.close()
    user.settle()

    page.boards.table.setFocus()
    user.type("11-7 9-11 11-10 11-5\n")
    assert "A set cannot end 11-10" in user.reads()
    user.fill("Score", "11-7 9-11 12-10 11-5\n")
    assert " 3–1. Table 1 goes to " in said(user)
    assert playing(page)["1"] == (upcoming["Player 1"], upcoming["Player 2"])
    command(user, "Print", "Result slips")
    user.click("Cancel")
    play_out(user, page, 17)
    tab(user, page, "table")
    command(user, "Print", "Cross-table")
    user.click("Cancel")
    tab(user, page, "boards")
    play_out(user, page)
    assert "Won by Julia Brandt." in user.reads()


def test_boxes_go_on_to_the_next_cycle(club, launch):
    start_event(club, NAMES[:6], "boxes", paired=True, group_size="3", promote="1")
    user = launch(club.path)
    page = user.page("events")
    for number, row in enumerate(rows(page.boards.table)):
        user.click_row(page.boards.table, number)
        first_wins = NAMES.index(row["Player 1"]) < NAMES.index(row["Player 2"])
        user.type("3-1\n" if first_wins else "1-3\n")
    dialog = command(user, "More", "Next cycle…")
    assert dialog.groups[0].list.item(2).text().startswith("▲")
    user.click("Save")
    tab(user, page, "table")

    def top_box():
        return {row["Name"] for row in rows(page.table.view.tables[0])}

    assert top_box() == {*NAMES[:2], NAMES[3]}
    user.choose("Show", "Cycle 1")
    assert top_box() == {*NAMES[:3]}


def test_an_event_of_doubles_moves_to_the_ladder_for_doubles(club, launch):
    user = launch(club.path)
    page = user.page("events")
    user.click("New event…")
    user.choose("Doubles", "On")
    user.click("Start")
    command(user, "More", "Everyone is here")
    user.press("Ctrl+Return")
    user.type("11-7\n")
    assert user.desk.ratings.ladder.name == "Doubles"
    assert [len(game.players) for game in map(user.desk.ratings.game_at, [0])] == [4]
    assert [row["Result"] for row in rows(page.boards.table)] == ["11–7", "Playing", "Playing"]


def test_tables_of_four_and_five_take_their_places(new_scene, launch):
    scene = new_scene(sport="board_games")
    start_event(scene, NAMES[:9], paired=True)
    user = launch(scene.path)
    page = user.page("events")
    first = page.boards.table.rows[0]
    user.type(" ".join(map(str, range(len(first.sides), 0, -1))) + "\n")
    scene.club.refresh()
    (game,) = scene.games()
    assert min(game.sides, key=lambda side: side.place).players == first.sides[-1]
    command(user, "More", "Pair by hand")
    user.type("".join(f"{scene.ratings.name(player)}\n" for player in first.competitors[:3]))
    user.type("\n")
    user.click("Close")
    assert sum(len(match.sides) == 3 for match in page.boards.table.rows) == 1
    tab(user, page, "table")


def test_those_present_are_split_into_two_teams(new_scene, launch):
    scene = new_scene(sport="team_sports")
    start_event(scene, NAMES[:10], paired=True)
    user = launch(scene.path)
    user.page("events")
    user.type("4-2\n")
    scene.club.refresh()
    assert [(len(side.players), side.score) for side in scene.games()[0].sides] == [(5, 4), (5, 2)]


def test_a_dojos_grid_takes_results_by_click(new_scene, launch):
    scene = new_scene(sport="shogi")
    ranks = {
        "伊藤": "二段",
        "田中": "3級",
        "佐藤": "1級",
        "鈴木": "5級",
        "高橋": "初段",
        "渡辺": "8級",
    }
    for name in ranks:
        scene.add(name)
    levels = {scene.id(name): parse_rank(rank) for name, rank in ranks.items()}
    scene.club.act("Ranks", lambda action: set_ranks(action, scene.ratings.ladder.id, levels))
    start_event(scene, ranks, "round_robin", paired=True, handicaps="on")
    user = launch(scene.path)
    page = user.page("events")
    tab(user, page, "table")
    user.settle()
    grid = page.table.view.tables[0]
    column = next(n for n, each in enumerate(grid.columns) if "高橋" in each.title)
    user.click_row(grid, 0, column)
    menu = QApplication.activePopupWidget()
    next(a for a in menu.actions() if discs_in(a.icon().pixmap(48).toImage()) == "●").trigger()
    menu.close()
    user.settle()
    scene.club.refresh()
    (game,) = scene.games()
    assert min(game.sides, key=lambda side: side.place).players == (scene.id("高橋"),)
    marks = [grid.texts(n)[column - 1 : column + 1] for n in (0, 1)]
    assert marks == [["＼", "●"], ["○", "＼"]]
    command(user, "Print", "Cross-table")
    user.click("Cancel")
    user.menu("Members")
    screen = member(user)
    screen.click("Cross-table")
    screen.click("Standings")
    assert find_me(screen, "渡辺").startswith("Board 1, against 伊藤")
    screen.click("Standings")
    assert "2 dan" in {row["Dan or kyu"] for row in rows(screen.window.page)}
    assert "more wins to" in rows(screen.window.page)[0]["Promotion"]
