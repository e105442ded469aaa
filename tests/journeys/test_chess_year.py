"""A chess club's year: a Keizer, divisions, a cup, a blitz Swiss and a team match."""

import csv
from datetime import date, timedelta

import pytest

from tests.journeys.events import (
    all_games,
    choose_kind,
    command,
    people,
    pick,
    rows,
    start_event,
    tab,
)
from tests.journeys.test_members_screen import member

NAMES = ["Ada", "Ben", "Cai", "Dov", "Eva", "Fay", "Gus", "Hal"]


@pytest.fixture
def chess(new_scene):
    scene = new_scene(sport="chess")
    for place, name in enumerate(NAMES):
        scene.add(name, 2000 - 50 * place, group="Juniors" if name in ("Cai", "Fay") else "")
    return scene


def new_event(user, kind, name, who=(), **fields):
    page = user.page("events")
    user.click("New event…")
    choose_kind(user, kind)
    user.type(name)
    for field, text in fields.items():
        user.fill(user.dialog.settings.fields[field], text)
    user.click("Start")
    user.type("".join(f"{each}\n" for each in who))
    return page


def boards(page):
    return [(row["White"], row["Result"], row["Black"]) for row in rows(page.boards.table)]


def win(user, page, winner):
    """Their game in play."""
    number, board = next(
        (n, board) for n, board in enumerate(boards(page)) if {winner, "Playing"} <= {*board}
    )
    user.click_row(page.boards.table, number)
    user.type("1" if board[0] == winner else "2")


def by_hand(user, *games):
    command(user, "More", "Pair by hand")
    user.type("".join(f"{a}\n{b}\n" for a, b in games))
    user.click("Close")


def table_of(user, page, number=0):
    tab(user, page, "table")
    user.settle()
    return rows(page.table.view.tables[number])


def printed(user, entry):
    dialog = command(user, "Print", entry)
    text = "\n".join(each.text.toPlainText() for each in dialog.preview.printout.pages)
    user.click("Cancel")
    return text


def test_a_keizer_with_an_absence_is_explained_line_by_line(chess, launch):
    user = launch(chess.path)
    page = new_event(user, "Keizer", "Championship", top_value="9")
    command(user, "More", "Date of games")
    user.fill("Date", (date.today() - timedelta(7)).isoformat())
    user.fill("Check in", "".join(f"{name}\n" for name in NAMES[:6]))
    user.click("Pair round 1")
    assert [{a, b} for a, _, b in boards(page)] == [{"Ada", "Ben"}, {"Cai", "Dov"}, {"Eva", "Fay"}]
    win(user, page, "Ada")
    user.type("\n=")
    win(user, page, "Fay")
    user.fill("Date", "")
    tab(user, page, "check-in")
    user.click("Untick all")
    user.type("ada\ndov\nfay\nben\neva\n")
    pick(user, page, "Cai")
    command(user, "More", "Absence")
    user.press("Space", "Return")
    assert people(page)["Cai"] == "With notice"
    user.click("Pair round 2")
    first = rows(page.boards.table)[0]
    assert {first["White"], first["Black"]} == {"Ada", "Dov"}
    win(user, page, "Dov")
    user.type("\n=")

    table = table_of(user, page)
    assert [(row["Name"], row["Points"]) for row in table[:3]] == [
        ("Dov", "20.00"),
        ("Cai", "14.17"),
        ("Ada", "14.00"),
    ]
    user.click_row(page.table.view.tables[0], 1)
    assert "2.67" in user.reads()
    assert "14.17" in printed(user, "How the points")
    user.choose("Group", "Juniors")
    assert [row["Name"] for row in table_of(user, page)] == ["Cai", "Fay"]
    assert "Juniors" in (paper := printed(user, "Cross-table")) and "Ada" not in paper


def test_divisions_made_by_hand_have_dates_and_a_postponed_game(chess, launch, tmp_path):
    user = launch(chess.path)
    page = new_event(user, "Round robin", "League", groups="2")
    command(user, "More", "Everyone is here")
    dialog = user.click("Groups…")
    user.fill(dialog.groups[0].name, "Premier")
    user.fill(dialog.groups[0].field, "hal\n")
    dialog.groups[0].list.setFocus()
    dialog.groups[0].list.setCurrentRow(3)
    user.press("Ctrl+Right")
    user.click("Save")
    user.click("Pair all rounds")
    command(user, "More", "Dates of rounds")
    user.click("Fill in weekly")
    user.click("Save")
    days = sorted({fixture.day for fixture in page.open_event.state.fixtures})
    assert days == [date.today() + timedelta(weeks=n) for n in range(3)]
    user.click_row(page.boards.table, 0)
    user.type("p\n1")
    assert boards(page)[:2] == [("Ada", "Postponed", "Hal"), ("Ben", "1–0", "Cai")]
    assert rows(page.boards.table)[0]["Group"] == "Premier"
    assert {row["Name"] for row in table_of(user, page)} == {"Ada", "Ben", "Cai", "Hal"}
    assert "Postponed" in printed(user, "All rounds")
    command(user, "Export", "All rounds")
    user.pick_file(tmp_path / "games.csv")
    assert (
        len([*csv.DictReader((tmp_path / "games.csv").read_text("utf-8-sig").splitlines())]) == 12
    )


def test_a_cup_of_five_is_played_on_its_bracket(chess, launch):
    user = launch(chess.path)
    page = new_event(user, "Knockout", "Cup", NAMES[:5])
    user.click("Make the draw")
    win(user, page, "Eva")
    tab(user, page, "table")
    user.settle()
    for winner in ("Eva", "Cai", "Cai"):
        view = user.find("Bracket")
        playing = [m for m in page.open_event.state.playing if chess.id(winner) in m.competitors]
        user.point_at(view, view.boxes()[playing[0].fixture.id].center().toPoint())
        user.click(f"{winner} wins")
    all_games(user, page)
    assert "Won by Cai." in user.reads()
    user.click_row(page.boards.table, boards(page).index(("Dov", "0–1", "Eva")))
    assert "A correction would reach: Ada – Eva" in user.reads()
    user.type("1\n")
    assert "Played after a result that has been corrected: Ada – Eva" in user.reads()


def test_a_swiss_with_a_stand_in_a_latecomer_and_a_report(chess, launch, tmp_path):
    user = launch(chess.path)
    page = new_event(user, "Swiss", "Blitz", NAMES[:4], rounds="5")
    user.click("Pair round 1")
    user.type("1\np")
    user.click("Postpone")
    tab(user, page, "check-in")
    user.fill("Check in", "eva\n")
    command(user, "More", "Points for a latecomer")
    user.click("Save")
    user.click("Pair round 2")
    points = {row["Name"]: row["Points"] for row in table_of(user, page)}
    assert points["Ada"] == "1" and points["Eva"] in ("½", "1½")
    assert "Points" in printed(user, "Pairings")
    command(user, "More", "Edit event")
    user.fill("Arbiter", "Ivy Judge")
    user.click("Save")
    command(user, "Export", "Tournament report")
    user.pick_file(tmp_path / "blitz.trf")
    assert "102 Ivy Judge" in (tmp_path / "blitz.trf").read_text("utf-8")


def test_where_no_round_is_legal_the_nearest_is_offered(chess, launch):
    start_event(chess, NAMES[:2], "swiss", paired=True, rounds="3")
    user = launch(chess.path)
    page = user.page("events")
    user.type("1")
    assert "Ada" in user.click("Pair round 2").text()
    user.click("Pair it so")
    assert boards(page)[0] == ("Ben", "Rematch", "Ada")


def test_a_team_match_against_guests(chess, launch):
    user = launch(chess.path)
    page = new_event(user, "Team match", "Away at Hill")
    dialog = user.click("Line-ups…")
    user.type("ada\nben\ncai\n")
    user.fill(dialog.groups[1].name, "Hill")
    user.fill(dialog.groups[1].field, "Xena\n1850\nYuri\n\nZoltan\n\n")
    user.click("Save")
    user.press("Ctrl+Return")
    assert [(a, b) for a, _, b in boards(page)] == [
        ("Ada", "Xena"),
        ("Yuri", "Ben"),
        ("Cai", "Zoltan"),
    ]
    user.type("1\n=\n1")
    assert table_of(user, page)[-1]["Result"] == "2½ – ½"
    score = page.table.view.tables[0]
    assert [score.columns[1].bold(row) for row in score.rows] == [False, False, False, True]
    printed(user, "Cross-table")


def test_boards_are_paired_by_typing_two_names_each(chess, launch):
    start_event(chess, [], "keizer")
    user = launch(chess.path)
    page = user.page("events")
    before = user.key_presses
    by_hand(user, ("a", "h"), ("b", "g"))
    assert user.key_presses - before == 8
    assert boards(page) == [("Ada", "Playing", "Hal"), ("Ben", "Playing", "Gus")]


def test_the_demo_has_a_season_under_way_and_a_finished_cup(launch):
    user = launch(demo=True)
    page = user.page("events")
    assert page.events.currentText() == "Club championship"
    assert user.find("Pair round 7")
    table_of(user, page)
    user.choose("Event", "Club cup")
    tab(user, page, "boards")
    assert "Won by" in user.reads()
    user.menu("Members")
    screen = member(user)
    screen.click("Cross-table")
    screen.click("Find me")
    screen.fill("Find your name", "Chen\n")
    assert "Club championship" in screen.reads()
