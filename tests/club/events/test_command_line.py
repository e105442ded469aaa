"""Events run through `import`, `event`, `pair` and `export` alone."""

import csv
import io
from contextlib import closing

import pytest

from elo_desk.club.edits import games
from elo_desk.club.files.clubs import open_club


class Desk:
    def __init__(self, cli, folder):
        self.cli, self.folder, self.club = cli, folder, folder / "club.elodesk"
        self.day = 0
        cli("new", self.club, "--sport", "chess")

    def run(self, command, *words):
        ran = self.cli(command, self.club, *words)
        assert ran.code == 0, ran.err
        return list(csv.DictReader(io.StringIO(ran.out)))

    def file(self, text, name="sheet.csv"):
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name

    def roster(self, names):
        rows = "".join(f"{name},{2000 - 50 * n}\n" for n, name in enumerate(names))
        return self.file("name,rating\n" + rows, f"{names}.csv")

    def results(self, number, *games):
        """Each game as "AB1": the two sides and the first one's result."""
        self.day += 1
        rows = (f"2025-03-{self.day:02},{g[0]},{g[1]},{g[2:]},Cup,{number}\n" for g in games)
        self.run("import", self.file("date,player_a,player_b,result,event,round\n" + "".join(rows)))

    def pair(self, *words):
        return [row["player_a"] + row["player_b"] for row in self.run("pair", "Cup", *words)]

    def table(self, column="place"):
        return {
            row["name"]: float(row[column]) for row in self.run("export", "table", "--event", "Cup")
        }


def stored_games(desk):
    with closing(open_club(desk.club, read_only=True)) as club:
        return club.games([1, 2])


@pytest.fixture
def desk(cli, tmp_path):
    return Desk(cli, tmp_path)


def test_a_keizer_season_begun_elsewhere_goes_on(desk):
    desk.run("import", desk.roster("ABCDEF"))
    desk.results(1, "AB1", "CD0.5", "FE1")
    desk.run("event", "Cup", "--system", "keizer", "--set", "top_value=9", "--set", "absent=1/3")
    assert desk.table("points") == {"A": 17, "C": 10, "D": 9.5, "F": 9, "B": 8, "E": 5}
    assert (
        desk.pair("--absent", "C", "--dry-run") == desk.pair("--absent", "C") == ["DA", "BF", "E"]
    )
    desk.results(2, "DA1", "FB0.5")
    expected = {"D": 20, "C": 14.17, "A": 14, "F": 12.5, "B": 8, "E": 6.67}
    assert desk.table("points") == pytest.approx(expected, abs=0.005)
    assert {row["state"] for row in desk.run("export", "fixtures", "--event", "Cup")} == {"done"}


def test_a_roster_seeds_only_those_who_had_no_rating_before_the_event(desk):
    desk.run("import", desk.file("name,rating\nA,1000\n"))
    desk.run("import", desk.file("date,player_a,player_b,result\n2025-01-01,B,Z,0.5\n"))
    desk.results(1, "AB1", "CD1")
    desk.run("event", "Cup", "--system", "keizer", "--enter", desk.roster("DCBA"))
    assert desk.table("rating") == {"A": 1000, "B": 1500, "C": 1950, "D": 2000}


def test_a_walkover_earns_the_narrowest_win_in_whichever_order_the_scores_are_given(desk):
    desk.run(
        "import",
        desk.file("date,player_a,player_b,result,event,kind\n2025-01-01,A,B,1,Cup,forfeit"),
    )
    desk.run("event", "Cup", "--system", "round_robin", "--set", "scoring=3-2=5-3,3-0=7-1")
    assert desk.table("points") == {"A": 5, "B": 0}


def test_a_cup_prints_its_byes_and_then_what_can_be_played(desk):
    desk.run("event", "Cup", "--system", "knockout", "--enter", desk.roster("ABCDEF"))
    assert desk.pair() == ["DE", "CF", "A", "B"]
    desk.results(1, "ED1")
    assert desk.pair() == ["CF", "AE"]
    desk.results("", "CF1", "AE1", "BC0", "AC0")
    assert desk.pair() == []
    assert desk.table() == {"C": 1, "A": 2, "B": 3, "E": 3, "D": 5, "F": 5}


def test_a_cup_that_was_drawn_by_lot_elsewhere_keeps_its_draw(desk):
    desk.run("import", desk.roster("ABCDEFGH"))
    desk.results("QF", "AB1", "CD1", "EF1", "GH0")
    desk.results("SF", "AH0")
    desk.run("event", "Cup", "--system", "knockout")
    assert desk.pair() == ["CE"]


@pytest.mark.parametrize(
    ("games", "to_play", "places"),
    [
        ("AB1 CA1 DE1 CD1", [], "35123"),
        ("AB1 DE1", ["AC"], "15114"),
    ],
)
def test_a_cup_keeps_byes_that_did_not_go_to_its_top_seeds(desk, games, to_play, places):
    desk.run("import", desk.roster("ABCDE"))
    desk.results("", *games.split())
    desk.run("event", "Cup", "--system", "knockout", "--enter", desk.roster("ABCDE"))
    assert desk.pair() == to_play
    assert desk.table() == dict(zip("ABCDE", map(int, places), strict=True))


@pytest.mark.parametrize("is_entered", [True, False])
def test_results_that_come_before_the_draw_make_it(desk, is_entered):
    desk.run("event", "Cup", "--system", "knockout", *["--enter", desk.roster("ABCD")] * is_entered)
    desk.results("", "AD1", "BC0", "AC0")
    assert desk.table() == {"C": 1, "A": 2, "B": 3, "D": 3}


def test_a_first_result_leaves_the_other_entrants_in_the_table(desk):
    desk.run("event", "Cup", "--system", "round_robin", "--enter", desk.roster("ABC"))
    desk.results(1, "BC1")
    assert desk.table("points") == {"A": 0, "B": 1, "C": 0}


def test_a_latecomer_has_the_rest_of_a_cup_drawn_again(desk):
    desk.run("event", "Cup", "--system", "knockout", "--enter", desk.roster("ABC"))
    desk.pair()
    desk.results(1, "BC0")
    desk.run("event", "Cup", "--enter", desk.roster("ABCD"))
    assert desk.pair() == ["AD"]


def test_imported_groups_are_not_joined_by_the_games_of_their_bracket(desk):
    desk.run("import", desk.roster("ABCDEF"))
    desk.results("", "AB1", "AC1", "BC1", "DE1", "DF1", "EF1")
    desk.results("SF", "AE0")
    desk.run("event", "Cup", "--system", "groups_knockout")
    assert desk.pair() == ["DB"]


def test_a_result_closes_its_fixture_in_the_cycle_of_its_day_or_else_in_the_latest(desk):
    boxes = ("--system", "boxes", "--set", "group_size=2", "--set", "promote=1")
    desk.run("event", "Cup", *boxes, "--enter", desk.roster("ABCD"))
    assert desk.pair() == ["AB", "CD"]
    desk.run("event", "Cup", "--next-cycle", "--leave-open")
    desk.results(1, "AB1", "AC0")
    assert desk.pair() == ["BD"]
    assert desk.table("points") == {"C": 1, "A": 0, "B": 0, "D": 0}
    assert [bool(game.fixture) for game in stored_games(desk)] == [True, True]


@pytest.mark.parametrize("system", ["swiss", "keizer"])
def test_a_round_that_was_played_otherwise_replaces_its_boards_and_bye(desk, system):
    desk.run("event", "Cup", "--system", system, "--enter", desk.roster("ABCDE"))
    assert desk.pair()[-1] == "E"
    desk.results(1, "AD1", "BE1")
    rows = desk.run("export", "fixtures", "--event", "Cup")
    assert [row["player_a"] + row["player_b"] for row in rows] == ["AD", "BE"]
    assert {row["round"] for row in desk.run("pair", "Cup")} == {"2"}


def test_a_name_is_taken_as_it_was_printed(desk):
    desk.run("event", "Cup", "--system", "swiss", "--enter", desk.file("name\n=A\nB\nC\n"))
    assert desk.pair("--absent", "'=A") == ["BC"]


def test_a_round_robin_begun_elsewhere_gets_only_its_missing_games(desk):
    desk.results(1, "AB1", "CD1")
    desk.run("event", "Cup", "--system", "round_robin")
    rows = desk.run("pair", "Cup")
    found = {(row["round"], "".join(sorted(row["player_a"] + row["player_b"]))) for row in rows}
    assert found == {("2", "AD"), ("2", "BC"), ("3", "AC"), ("3", "BD")}


def test_imported_divisions_are_kept_and_a_wrong_system_can_be_changed(desk):
    desk.results("", "AD1", "AE1", "DE1", "BC0", "BF1", "CF1")
    desk.run("event", "Cup", "--system", "swiss")
    desk.run("event", "Cup", "--system", "round_robin")
    assert desk.pair() == []
    assert list(desk.table().items()) == list(zip("ADECBF", [1, 2, 3] * 2, strict=True))


def test_a_trf_gives_the_start_numbers_the_rounds_and_the_first_colour(desk):
    players = (
        f"001 {n:4}      {name:33} {1500 + n}".ljust(80) + f" 0.0 {n:4}"
        for n, name in enumerate("DCBAE", 1)
    )
    desk.run("import", desk.file("\n".join(["012 Cup", "142 1", "152 B", *players]), "cup.trf"))
    desk.run("event", "Cup", "--system", "swiss")
    assert desk.pair() == ["BD", "CA", "E"]
    desk.results(1, "BD1", "CA1")
    assert "All 1 rounds" in desk.cli("pair", desk.club, "Cup").err


def test_a_trf_too_large_for_a_table_still_brings_its_games(desk, monkeypatch):
    monkeypatch.setattr("elo_desk.club.events.state.MAX_GAMES", 1)
    lines = (
        "001    1      Ann".ljust(89) + "     2 w 1     2 b 0",
        "001    2      Bob".ljust(89) + "     1 b 0     1 w 1",
    )
    desk.run("import", desk.file("\n".join(["012 Cup", *lines]), "cup.trf"))
    assert "2 games" in desk.cli("check", desk.club).err


def test_a_swiss_takes_withdrawals_and_late_entries(desk):
    desk.run("event", "Cup", "--system", "swiss", "--enter", desk.roster("ABCD"))
    assert desk.pair() == ["AC", "DB"]
    desk.results(1, "AC1", "DB0")
    desk.run("event", "Cup", "--withdraw", "C", "--enter", desk.file("name,rating\nE,1000\n"))
    assert desk.pair() == ["BA", "ED"]


def test_two_rosters_are_the_line_ups_of_a_team_match(desk):
    home, away = ("--enter", desk.roster("BA"), "--group", "Us"), ("--enter", desk.roster("XY"))
    desk.run("event", "Cup", "--system", "team_match", *home, *away, "--group", "Them")
    assert desk.pair() == ["BX", "YA"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("--system", "ladder"), "no competition “ladder”"),
        (("--system", "swiss", "--set", "lives=2"), "no setting “lives”"),
        (("--system", "keizer", "--set", "absent=4/3"), "a share from 0 to 1"),
        (("--system", "swiss", "--withdraw", "Z"), "not entered"),
        ((), "--system"),
    ],
)
def test_a_refusal_leaves_nothing_behind(desk, words, message):
    ran = desk.cli("event", desk.club, "Cup", "--enter", desk.roster("AB"), *words)
    assert (ran.code, message in ran.err, desk.run("export", "players")) == (1, True, [])


def test_the_next_cycle_names_the_open_games_first(desk):
    desk.run("event", "Cup", "--system", "boxes", "--enter", desk.roster("AB"))
    desk.pair()
    ran = desk.cli("event", desk.club, "Cup", "--next-cycle")
    assert (ran.code, "A – B" in ran.err, "--leave-open" in ran.err) == (1, True, True)


@pytest.mark.parametrize(("choice", "left"), [("keep", []), ("clear", ["DB"])])
def test_a_final_that_rests_on_a_corrected_result_is_kept_or_cleared(desk, choice, left):
    desk.run("event", "Cup", "--system", "knockout", "--enter", desk.roster("ABCD"))
    desk.pair()
    desk.results("", "AD1", "BC1", "AB1")
    with closing(open_club(desk.club)) as club:
        (game,) = club.games([1])
        games.edit(club, game, game._replace(result=0.0))
    assert "has been corrected: A – B" in desk.cli("pair", desk.club, "Cup").err
    assert desk.table() == {"A": 1, "B": 1, "D": 1, "C": 4}
    desk.run("event", "Cup", "--played", choice)
    assert desk.pair() == left
    assert desk.cli("event", desk.club, "Cup", "--played", choice).code == 1


@pytest.mark.parametrize("choice", [("--draw-lots",), ("--advance", "C", "--advance", "A")])
def test_a_tie_for_a_place_in_the_bracket_is_parted_by_lot_or_choice(desk, choice):
    desk.run("event", "Cup", "--system", "groups_knockout", "--enter", desk.roster("ABC"))
    desk.pair()
    desk.results("", "AB1", "BC1", "CA1")
    assert "level in every figure are A, B, C" in desk.cli("pair", desk.club, "Cup").err
    desk.run("event", "Cup", *choice)
    (final,) = desk.pair()
    assert final == "CA" or (choice == ("--draw-lots",) and len(set(final)) == 2)


def test_exports_show_a_walkover_and_say_what_waits(desk):
    desk.run("event", "Cup", "--system", "groups_knockout", "--enter", desk.roster("ABCD"))
    desk.run("event", "Cup", "--set", "scoring=3-1-0")
    desk.pair()
    desk.run("event", "Cup", "--withdraw", "D")
    first = desk.run("export", "fixtures", "--event", "Cup")[0]
    assert [first[key] for key in ("result", "state", "kind")] == ["1", "done", "forfeit"]
    desk.results("", "AB1", "BC1", "CA1")
    assert "are A, B, C" in desk.cli("export", desk.club, "table", "--event", "Cup").err
