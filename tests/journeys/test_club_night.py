import csv
from datetime import date, timedelta

import pytest

from elo_desk.base.records import Kind, Membership
from tests.journeys.events import (
    all_games,
    choose_kind,
    command,
    pick,
    rows,
    start_event,
    tab,
)

NAMES = "Ada Ben Cai Dov Eva Fay Gus Hal Ivy Jon Kim Lea Max Nia Oli Pam".split()  # noqa: SIM905


def boards(page):
    return [(row["White"], row["Result"], row["Black"]) for row in rows(page.boards.table)]


@pytest.fixture
def chess(new_scene):
    """Sixteen members in twos of equal rating, each 200 points below the last."""
    scene = new_scene(sport="chess")
    for place, name in enumerate(NAMES):
        scene.add(name, 2400 - 200 * (place // 2))
    return scene


def test_a_whole_evening(chess, launch):
    user = launch(chess.path)
    page = user.page("events")
    user.click("Start a club night…")
    user.type("Tuesday\n")
    for name in NAMES[:15]:
        user.type(f"{name[:2].lower()}\n")
    assert "Here: 15" in user.reads()

    user.click("Pair round 1")
    first = boards(page)
    assert [sorted([a, b]) for a, _, b in first[:7]] == [NAMES[n : n + 2] for n in range(0, 14, 2)]
    assert first[7] == ("Oli", "Sits out", "")
    assert page.boards.table.texts(0)[2:5] == ["50%", "", "Playing"]

    tab(user, page, "check-in")
    user.type("pa\n")  # late
    user.click("Fill up round 1")
    assert {*boards(page)[7]} == {"Oli", "Playing", "Pam"}

    user.press("Ctrl+Home")
    user.type("1=2")
    assert [result for _, result, _ in boards(page)[:4]] == ["1–0", "½–½", "0–1", "Playing"]
    before_restart = boards(page)

    user.quit()
    user = launch(chess.path)
    page = user.window.workspace.page
    assert boards(page) == before_restart
    user.type("11111")
    assert "Playing" not in {result for _, result, _ in boards(page)}

    user.click_row(page.boards.table, 0)  # the first result was wrong
    user.type("2\n")
    loser, result, winner = boards(page)[0]
    assert result == "0–1"
    chess.club.refresh()
    assert chess.figures([winner, loser]) == [2416, 2384]
    assert len(chess.games()) == 8

    pick(user, page, winner, box=True)  # leaves
    user.click("Pair round 2")
    second = boards(page)
    assert sorted(n for a, _, b in second for n in (a, b) if n) == sorted({*NAMES} - {winner})
    assert not {frozenset((a, b)) for a, _, b in second} & {
        frozenset((a, b)) for a, _, b in before_restart
    }
    user.type("=" * 7)

    tab(user, page, "table")
    table = {row["Name"]: row for row in rows(page.table.view.tables[0])}
    assert len(table) == 16
    assert (table[winner]["Points"], table[winner]["Change"]) == ("1", "+16.0")
    chess.club.refresh()
    assert [game.day for game in chess.games()] == [date.today()] * 15


def test_a_swiss_with_a_guest_a_swap_forfeits_and_a_bye(chess, launch):
    user = launch(chess.path)
    page = user.page("events")
    user.click("New event…")
    choose_kind(user, "Swiss")
    user.click("Start")
    user.type("ada\ncai\neva\ngus\n")
    user.click("Guest…")
    user.type("Zoe\t900\n")
    user.click("Pair round 1")
    assert boards(page) == [
        ("Ada", "Playing", "Eva"),
        ("Gus", "Playing", "Cai"),
        ("Zoe", "Bye (1)", ""),
    ]
    user.type("s")
    user.choose("Changes places with", "Zoe")
    user.click("Swap")
    user.type("x")
    assert boards(page)[::2] == [("Eva", "Playing", "Zoe"), ("Ada", "Bye (1)", "")]
    assert "needs a result first" in command(user, "More", "Pair round 2").text()
    user.press("Return")
    user.click_row(page.boards.table, 0)
    user.press("+")
    user.type("\n")
    user.click("Cai wins")
    assert [result for _, result, _ in boards(page)] == ["+/−", "0–1", "Bye (1)"]

    pick(user, page, "Cai")
    command(user, "More", "Byes")
    user.press("Space", "Return")
    user.click("Pair round 2")
    assert boards(page)[-1] == ("Cai", "Bye (½)", "")
    command(user, "More", "Take back")
    assert page.boards.shown.currentText() == "Round 1"
    chess.club.refresh()
    assert [game.kind for game in chess.games()] == [Kind.BYE, Kind.FORFEIT, Kind.RATED]
    assert chess.player("Zoe").membership is Membership.GUEST


def test_keeping_apart_and_whom_to_play_next(chess, launch):
    start_event(chess, NAMES[:4])
    user = launch(chess.path)
    page = user.page("events")
    pick(user, page, "Ada")
    command(user, "More", "Keep apart")
    user.type("ben\n")
    user.click("Close")
    dialog = command(user, "More", "Who should")
    assert [(r["Opponent"], r["Chance"]) for r in rows(dialog.table)] == [
        ("Cai", "76%"),
        ("Dov", "76%"),
    ]
    user.click("Pair")
    user.click("Fill up round 1")
    assert [{a, b} for a, _, b in boards(page)] == [{"Ada", "Cai"}, {"Ben", "Dov"}]
    command(user, "More", "Pair by hand")
    user.type("ada\nben\n")
    user.click("Close")
    assert boards(page) == [("Ada", "Kept apart", "Ben")]


def test_a_round_robin_takes_last_weeks_slips_and_shows_corrections_made_elsewhere(chess, launch):
    start_event(chess, NAMES[:4], "round_robin")
    user = launch(chess.path)
    page = user.page("events")
    user.click("Pair all rounds")
    assert [row["Result"] for row in all_games(user, page)] == ["Playing"] * 2 + [""] * 4
    command(user, "More", "Date of games")
    last_week = date.today() - timedelta(7)
    user.fill("Date", last_week.isoformat())
    user.click("Ada wins")
    chess.club.refresh()
    assert chess.games()[0].day == last_week
    results = user.page("results")
    user.click_row(results.table, 0)
    user.press("Del")
    user.page("events")
    assert boards(page)[0] == ("Ada", "Playing", "Dov")


def test_a_handicap_is_suggested_and_can_be_changed(new_scene, launch):
    scene = new_scene(sport="go")
    scene.add("Ada", 1800), scene.add("Ben", 1550)
    user = launch(scene.path)
    page = user.page("events")
    user.click("New event…")
    user.type("\nada\nben\n")
    user.click("Pair round 1")
    assert page.boards.table.texts(0)[1:3] == ["Ben", "50%"]
    assert rows(page.boards.table)[0]["Handicap"] == "3 stones"
    user.type("h")
    user.choose("Handicap", "None")
    user.click("Save")
    assert page.boards.table.texts(0)[1:3] == ["Ben", "19%"]


def test_c24_the_round_is_printed_and_exported(chess, launch, tmp_path):
    start_event(chess, "ABCDE", "swiss")
    user = launch(chess.path)
    user.page("events")
    user.click("Pair round 1")
    user.type("1\n")
    user.press("+")
    for entry, text in (("Pairings", "1–0"), ("Cross-table", "1 (bye)")):
        dialog = command(user, "Print", entry)
        assert text in dialog.preview.printout.pages[0].text.toPlainText()
        user.click("Cancel")
    command(user, "Export", "Cross-table")
    user.pick_file(tmp_path / "table.csv")
    lines = csv.DictReader((tmp_path / "table.csv").read_text("utf-8-sig").splitlines())
    assert {line["name"] for line in lines if float(line["points"]) == 1} == {"A", "D", "E"}
    user.click("Pair round 2")
    slips = command(user, "Print", "Result slips").preview.printout.pages[0].text.toPlainText()
    assert slips.count("Signature") == 2
    user.click("Cancel")
    command(user, "Export", "Tournament report")
    user.pick_file(tmp_path / "event.trf")
    assert (tmp_path / "event.trf").read_text("utf-8").count("\n001 ") == 5


def test_a_typed_in_event_has_a_table_in_the_clubs_order_of_tie_breaks(chess, launch):
    for winner, loser in ((1, 0), (3, 2), (0, 2), (1, 3), (0, 3), (2, 1)):
        chess.play(NAMES[winner], NAMES[loser], event="Cup")
    user = launch(chess.path)
    page = user.page("events")
    user.choose("Event", "Cup")
    assert [row["Name"] for row in rows(page.table.view.tables[0])] == ["Ben", "Ada", "Dov", "Cai"]
    command(user, "More", "Tie-breaks…")
    user.choose("Tie-break 1", "Sonneborn")
    user.click("Save")
    assert [row["Name"] for row in rows(page.table.view.tables[0])] == ["Ben", "Ada", "Cai", "Dov"]
