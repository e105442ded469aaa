"""Pairs and teams as competitors, from the command line. The tables are worked out by hand."""

import csv
import io
import shutil
from contextlib import closing, contextmanager
from datetime import date

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Membership
from elo_desk.club.edits import players
from elo_desk.club.events import entries
from elo_desk.club.events.state import EventState
from elo_desk.club.files.clubs import open_club

PAIRS = ["Ann & Bob", "Cy & Dee", "Eve & Flo", "Gus & Hal", "Ida & Jo", "Kim & Lou"]
TEAMS = {name: [f"{name}{n}" for n in range(1, 6)] for name in ("Ants", "Bees", "Cats", "Dogs")}


class Desk:
    def __init__(self, cli, folder, *options, name="club"):
        self.cli, self.folder, self.club = cli, folder, folder / f"{name}.elodesk"
        self.files = 0
        if options:
            self.run("new", *options)

    def run(self, command, *words):
        ran = self.cli(command, self.club, *words)
        assert ran.code == 0, ran.err
        self.said = ran.err
        return list(csv.DictReader(io.StringIO(ran.out)))

    def refusal(self, command, *words):
        before = self.club.read_bytes()
        ran = self.cli(command, self.club, *words)
        assert ran.code != 0 and self.club.read_bytes() == before
        return ran.err

    def file(self, *lines):
        self.files += 1
        path = self.folder / f"{self.club.stem}{self.files}.csv"
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
        return path

    def start(self, system, roster, *words):
        return self.run("event", "Cup", "--system", system, "--enter", roster, *words)

    def pairs(self, count):
        """The first is the strongest."""
        rows = (f"{pair},{1900 - 100 * n}" for n, pair in enumerate(PAIRS[:count]))
        return self.file("name,rating", *rows)

    def sheet(self, *games):
        """Each game as "side,side,score"."""
        day = f"2025-03-{self.files + 1:02}"
        return self.file("date,event,player_a,player_b,score", *(f"{day},Cup,{g}" for g in games))

    def results(self, *games):
        self.run("import", self.sheet(*games))

    def pair(self, *words):
        return [(row["player_a"], row["player_b"]) for row in self.run("pair", "Cup", *words)]

    def play_out(self):
        """Whoever comes first in the alphabet wins."""
        while games := [game for game in self.pair() if game[1]]:
            self.results(*(f"{min(game)},{max(game)},3-1" for game in games))

    def table(self, *columns):
        rows = self.run("export", "table", "--event", "Cup")
        return [tuple(row[column] for column in columns) for row in rows]

    def players(self):
        return sorted(row["name"] for row in self.run("export", "players"))


@pytest.fixture
def doubles(cli, tmp_path):
    return Desk(cli, tmp_path, "--sport", "foosball", "--shape", "doubles")


@pytest.fixture
def league(cli, tmp_path):
    desk = Desk(cli, tmp_path, "--sport", "team_sports")
    rows = (f"{player},{team}" for team, players in TEAMS.items() for player in players)
    desk.start("round_robin", desk.file("name,team", *rows))
    return desk


def test_a_cup_of_pairs(doubles):
    doubles.start("knockout", doubles.pairs(5))
    assert doubles.said == "Cup: Knockout, 5 pairs\n"
    byes = {(pair, "") for pair in PAIRS[:3]}
    assert set(doubles.pair()) == {("Gus & Hal", "Ida & Jo"), ("Cy & Dee", "Eve & Flo"), *byes}
    doubles.play_out()
    assert doubles.table("place", "name", "points") == [
        ("1", "Ann & Bob", "2"),
        ("2", "Cy & Dee", "1"),
        ("3", "Eve & Flo", "0"),
        ("3", "Gus & Hal", "1"),
        ("5", "Ida & Jo", "0"),
    ]
    assert doubles.players() == sorted(name for pair in PAIRS[:5] for name in pair.split(" & "))
    games = {row["name"]: row["games"] for row in doubles.run("export", "standings")}
    assert (games["Ann"], games["Bob"], games["Jo"]) == ("2", "2", "1")
    doubles.run("check")


def test_groups_of_pairs_lead_to_a_bracket(doubles):
    doubles.start("groups_knockout", doubles.pairs(6), "--set", "groups=2")
    doubles.play_out()
    assert doubles.table("place", "name")[:2] == [("1", "Ann & Bob"), ("2", "Cy & Dee")]
    assert len(doubles.run("export", "games")) == 3 + 3 + 2 + 1


def test_boxes_of_pairs_promote_and_relegate(doubles):
    doubles.start("boxes", doubles.pairs(6), "--set", "group_size=3", "--set", "promote=1")
    doubles.play_out()
    doubles.run("event", "Cup", "--next-cycle")
    first = {name for name, group in doubles.table("name", "group") if group == "1"}
    assert first == {"Ann & Bob", "Cy & Dee", "Gus & Hal"}
    assert len(doubles.pair()) == 6


@pytest.mark.parametrize("system", ["swiss", "keizer", "close"])
def test_rounds_of_pairs_give_the_odd_pair_a_rest(doubles, system):
    doubles.start(system, doubles.pairs(5))
    resting = []
    for _ in range(2):
        games = doubles.pair()
        assert sorted(side for game in games for side in game if side) == PAIRS[:5]
        resting += [a for a, b in games if not b]
        doubles.results(*(f"{a},{b},3-0" for a, b in games if b))
    assert len(set(resting)) == 2
    assert sorted(name for (name,) in doubles.table("name")) == PAIRS[:5]


GOALS = ["Ants,Bees,1-0", "Cats,Dogs,2-2", "Ants,Cats,0-1", "Bees,Dogs,5-0", "Ants,Dogs,2-1"]


def test_a_five_a_side_league_goes_by_goals_or_by_the_teams_own_game(league):
    assert league.said == "Cup: Round robin, 4 teams\n"
    assert league.pair()[0] == ("Ants", "Dogs")
    league.results(*GOALS, "Bees,Cats,2-1")
    assert league.table("name", "points", "difference", "scored") == [
        ("Bees", "6", "5", "7"),
        ("Ants", "6", "1", "3"),
        ("Cats", "4", "0", "4"),
        ("Dogs", "1", "-6", "3"),
    ]
    assert len(league.players()) == 20 and league.pair() == []
    league.run("event", "Cup", "--set", "tiebreaks=direct,difference")
    assert league.table("name")[:2] == [("Ants",), ("Bees",)]


def test_a_game_rates_those_who_played_and_counts_for_their_team(league):
    league.pair()
    league.results("Ants1 & Ants2 & Zed,Bees1 & Bees2 & Bees3,4-0")
    assert league.table("name", "points")[0] == ("Ants", "3")
    rated = {row["name"] for row in league.run("export", "standings") if row["games"] == "1"}
    assert rated == {"Ants1", "Ants2", "Zed", "Bees1", "Bees2", "Bees3"}
    assert len(league.pair()) == 5


def test_a_sheet_of_team_names_is_known_again_after_a_team_has_grown(league):
    sheet = league.sheet(*GOALS)
    league.run("import", sheet)
    league.run("event", "Cup", "--enter", league.file("name,team", "Newcomer,ants"))
    league.run("import", sheet)
    assert len({row["id"] for row in league.run("export", "games")}) == len(GOALS)
    assert len(league.table("name")) == 4


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        ("Ann,Cy,3-0", "is played by pairs"),
        ("Ann & Cy,Eve & Flo,3-0", "players of Ann & Bob and of Cy & Dee"),
        ("Ann & Zed,Bob & Yul,3-0", "Both sides would count for Ann & Bob"),
    ],
)
def test_a_game_that_fits_no_two_pairs_is_a_problem_of_its_row(doubles, game, cause):
    doubles.start("round_robin", doubles.pairs(3))
    sheet = doubles.sheet("Ann & Bob,Cy & Dee,3-2", game)
    refusal = doubles.refusal("import", sheet)
    assert cause in refusal and "3" in refusal.split(cause)[0]
    doubles.run("import", sheet, "--skip-bad")
    assert len(doubles.run("export", "games")) == 1


def test_a_singles_event_takes_no_doubles(doubles):
    roster = doubles.file("name", "Ann", "Bob", "Cy", "Dee")
    doubles.start("swiss", roster, "--set", "entrants=players")
    assert all("&" not in a + b for a, b in doubles.pair())
    assert "one against one" in doubles.refusal("import", doubles.sheet("Ann & Bob,Cy & Dee,3-0"))


@pytest.mark.parametrize(
    "lines",
    [
        ["Team;Name;Rating", "1;Ann;1500", "2;Cy;1500", "1;Bob;1500", "", "2;Dee;1500"],
        ["Pair", "Ann & Bob", "Cy / Dee"],
        ["Doubles entries", "Player 1,Player 2", "Ann,Bob", "Cy,Dee"],
        ["Name,Partner", "Ann,Bob", "Cy,Dee"],
        ["Ann & Bob", "Cy and Dee"],
        ["Team name,First name,Surname", "Aces,Ann,", "Aces,Bob,", "Kings,Cy,", "Kings,Dee,"],
        ["team,players", "Aces,Ann & Bob", "Kings,Cy & Dee"],
    ],
)
def test_entry_lists_as_people_type_them(doubles, lines):
    doubles.start("round_robin", doubles.file(*lines))
    is_named = "Aces" in lines[1]
    assert doubles.pair() == [("Aces", "Kings") if is_named else ("Ann & Bob", "Cy & Dee")]
    assert doubles.players() == ["Ann", "Bob", "Cy", "Dee"]
    doubles.results("Bob & Ann,Dee & Cy,3-0")
    assert doubles.table("points") == [("1",), ("0",)]


def test_players_without_partners_are_made_into_even_pairs(doubles):
    roster = doubles.file("name,rating", "Ann,1900", "Bob,1700", "Cy,1500", "Dee,1300", "Eve,1000")
    doubles.start("knockout", roster)
    assert "5 players have no partner" in doubles.said
    assert "An odd number" in doubles.refusal("pair", "Cup")
    assert doubles.pair("--absent", "Eve") == [("Ann & Dee", "Bob & Cy")]


def test_pairs_entered_on_a_singles_ladder_go_to_the_one_for_doubles(cli, tmp_path):
    desk = Desk(cli, tmp_path, "--sport", "table_tennis")
    desk.start("knockout", desk.pairs(2))
    assert desk.pair() == [("Ann & Bob", "Cy & Dee")]
    assert len(desk.run("export", "table", "--event", "Cup", "--ladder", "Doubles")) == 2


def test_on_a_singles_ladder_a_team_of_three_is_only_the_players_club(cli, tmp_path):
    desk = Desk(cli, tmp_path, "--sport", "table_tennis")
    desk.start("round_robin", desk.file("name,team", "Ann,TTC", "Bob,TTC", "Cy,TTC", "Dee,SV"))
    assert len(desk.pair()) == 6


@pytest.fixture
def cup_elsewhere(cli, tmp_path):
    desk = Desk(cli, tmp_path, "--sport", "table_tennis")
    roster = desk.file("name,team", "Ann,Aces", "Bob,Aces", "Cy,Kings", "Dee,Kings")
    desk.start("knockout", roster, "--set", "entrants=pairs")
    assert "on the ladder “Doubles”" in desk.said
    desk.pair()
    return desk


@pytest.mark.parametrize("game", ["Ann & Bob,Cy & Dee,3-1", "Aces,Kings,3-1"])
def test_results_go_to_the_ladder_of_their_event(cup_elsewhere, game):
    desk = cup_elsewhere
    assert "“Doubles”" in desk.refusal("import", desk.sheet(game), "--ladder", "Main")
    mixed = desk.file(*desk.sheet(game).read_text().splitlines(), "2025-03-01,,Ann,Bob,3-0")
    assert "“Doubles”" in desk.refusal("import", mixed)
    desk.results(game)
    assert "“Doubles”" in desk.said
    assert desk.table("name", "points") == [("Aces", "1"), ("Kings", "0")]
    assert desk.run("export", "games") == []


def test_singles_on_a_chosen_ladder_have_an_event_of_their_own(cup_elsewhere):
    cup_elsewhere.run("import", cup_elsewhere.sheet("Ann,Bob,3-0"), "--ladder", "Main")
    cup_elsewhere.results("Cy,Dee,3-0")
    assert len(cup_elsewhere.run("export", "games")) == 2


@pytest.mark.parametrize(
    ("sport", "system"), [("table_tennis", "round_robin"), ("team_sports", "close")]
)
def test_a_team_column_makes_teams_unless_players_are_asked_for(cli, tmp_path, sport, system):
    desk = Desk(cli, tmp_path, "--sport", sport)
    roster = desk.file("name,team", "Ann,TTC", "Bob,TTC", "Cy,SV", "Dee,SV")
    desk.start(system, roster, "--set", "entrants=players")
    assert "4 players" in desk.said
    desk.run("event", "Other", "--system", system, "--enter", roster)
    assert ", 2 " in desk.said


@pytest.mark.parametrize("rows", [("A1 & A2", "B1 & B2"), ("Ann (1) & Bob (2)", "C1 / C2")])
def test_partners_may_have_figures_in_their_names(doubles, rows):
    doubles.start("knockout", doubles.file("name", *rows))
    assert "2 pairs" in doubles.said and len(doubles.players()) == 4


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("Ann Lee, Bob Fox", "one player or two"),
        ('"Ann Lee, Bob Fox"', "one player or two"),
        ("A1,A2", "more cells"),
    ],
)
def test_a_partner_after_a_comma_is_not_dropped(doubles, row, cause):
    words = ("Cup", "--system", "knockout", "--enter", doubles.file("name", row))
    assert cause in doubles.refusal("event", *words)


def test_a_list_of_teams_names_checks_them_in(league):
    league.run("event", "Cup", "--enter", league.file("name,team", "X,Dog & Duck", "Y,Dog & Duck"))
    league.run("event", "Cup", "--withdraw", "Ants", "--withdraw", "Dog & Duck")
    league.run("event", "Cup", "--enter", league.file("Team", "ants", "Dog & Duck"))
    assert "5 teams" in league.said and len(league.players()) == 22
    roster = league.file("Team", "Ants", "Rovers")
    assert "needs its players" in league.refusal("event", "Cup", "--enter", roster)


@pytest.mark.parametrize("event", ["Cup", ""])
def test_the_club_knows_which_names_are_teams(doubles, event):
    rows = ("Ann,Dog & Duck", "Bob,Dog & Duck", "Cy,Aces", "Dee,Aces", "Eve & Flo,", "Gus & Hal,")
    doubles.start("round_robin", doubles.file("name,team", *rows))
    games = ("Dog & Duck,Aces,10-2", "Aces,Eve & Flo,10-1", "Eve & Flo,Gus & Hal,10-3")
    header = "date,event,player_a,player_b,score"
    doubles.run("import", doubles.file(header, *(f"2025-03-01,{event},{g}" for g in games)))
    assert doubles.players() == ["Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal"]
    assert len(doubles.run("export", "games")) == 3


def test_a_bye_does_not_make_one_name_of_a_pair(doubles):
    doubles.results("Ann & Bob,Cy & Dee,3-0", "Eve & Flo,bye,")
    assert doubles.players() == ["Ann", "Bob", "Cy", "Dee"]


def test_a_single_goal_is_a_score(league):
    league.results("Ants,Bees,1-0", "Cats,Dogs,0-1")
    scores = {row["player"]: row["score"] for row in league.run("export", "games")}
    assert [scores[f"{team}1"] for team in TEAMS] == ["1", "0", "0", "1"]


def test_an_imported_event_of_doubles_finds_its_pairs(doubles):
    doubles.results("Ann & Bob,Cy & Dee,3-0", "Bob & Ann,Eve & Flo,3-1")
    doubles.run("event", "Cup", "--system", "round_robin")
    assert [set(game) for game in doubles.pair()] == [{"Cy & Dee", "Eve & Flo"}]


def test_a_pair_is_withdrawn_by_its_names_in_any_order_or_by_one_member(doubles):
    doubles.start("round_robin", doubles.pairs(4))
    doubles.pair()
    doubles.run("event", "Cup", "--withdraw", "bob & ann", "--withdraw", "Dee")
    assert [set(game) for game in doubles.pair()] == [{"Eve & Flo", "Gus & Hal"}]


def test_nobody_is_in_two_pairs(doubles):
    roster = doubles.file("name", "Ann & Bob", "Ann & Cy")
    words = ("Cup", "--system", "knockout", "--enter", roster)
    assert "Ann already plays for Ann & Bob" in doubles.refusal("event", *words)


def copy_of(desk):
    other = Desk(desk.cli, desk.folder, name="deputy")
    shutil.copy(desk.club, other.club)
    return other


def test_a_pair_that_both_copies_entered_is_one_after_a_join(doubles):
    doubles.start("round_robin", doubles.pairs(2))
    deputy = copy_of(doubles)
    doubles.run("event", "Cup", "--enter", doubles.file("name", "Eve & Flo"))
    deputy.run("event", "Cup", "--enter", deputy.file("name", "Flo & Eve", "Gus & Hal"))
    deputy.results("Flo & Eve,Ann & Bob,3-0")
    doubles.run("join", deputy.club)
    table = doubles.table("name", "points")
    assert len(table) == 4 and table[0] in [("Eve & Flo", "1"), ("Flo & Eve", "1")]
    doubles.run("check")


def test_a_join_names_a_game_whose_substitute_has_a_pair_in_the_other_copy(doubles):
    doubles.start("close", doubles.pairs(2))
    deputy = copy_of(doubles)
    doubles.results("Ann & Zed,Cy & Dee,3-0")  # Zed stands in for Bob
    deputy.run("event", "Cup", "--enter", deputy.file("name", "Zed & Yul"))
    doubles.run("join", deputy.club)
    assert "players of Ann & Bob and of Zed & Yul" in doubles.said
    assert doubles.table("name", "points")[0] == ("Ann & Bob", "1")
    doubles.run("check")


def test_a_pair_keeps_its_win_when_its_substitute_finds_a_partner(doubles):
    doubles.start("round_robin", doubles.pairs(3))
    doubles.results("Ann & Zed,Cy & Dee,3-0")
    doubles.run("event", "Cup", "--enter", doubles.file("name", "Zed & Yul"))
    doubles.pair()
    table = dict(doubles.table("name", "points"))
    assert table == {"Ann & Bob": "1", "Cy & Dee": "0", "Eve & Flo": "0", "Zed & Yul": "0"}


def test_a_new_team_cannot_take_a_game_from_another(league):
    league.results("Ants1 & Xi & Yul,Bees1 & Bees2,4-0")
    roster = league.file("name,team", "Xi,Emus", "Yul,Emus")
    assert "no longer count" in league.refusal("event", "Cup", "--enter", roster)


def test_a_team_that_both_copies_entered_with_other_members_is_one(league):
    deputy = copy_of(league)
    league.run("event", "Cup", "--enter", league.file("name,team", "Xi,Emus", "Yul,Emus"))
    roster = deputy.file("name,team", "Xi,Emus", "Yul,Emus", "Zed,Emus")
    deputy.run("event", "Cup", "--enter", roster)
    deputy.results("Emus,Ants,1-0")
    league.run("join", deputy.club, "--prefer", "mine")
    table = league.table("name", "points")
    assert table[0] == ("Emus", "3") and len(table) == 5
    league.run("check")


@pytest.mark.parametrize("prefer", ["mine", "theirs"])
def test_pairs_that_have_played_stay_when_the_other_copy_turned_to_singles(doubles, prefer):
    doubles.start("close", doubles.pairs(2))
    deputy = copy_of(doubles)
    doubles.run("event", "Cup", "--set", "entrants=players")
    deputy.pair()
    deputy.results("Ann & Bob,Cy & Dee,3-0")
    doubles.run("join", deputy.club, "--prefer", prefer)
    assert doubles.table("name", "points") == [("Ann & Bob", "1"), ("Cy & Dee", "0")]
    assert [set(game) for game in doubles.pair()] == [set(PAIRS[:2])]


def test_a_join_names_a_player_whom_each_copy_gave_another_partner(doubles):
    doubles.start("close", doubles.pairs(2))
    deputy = copy_of(doubles)
    doubles.run("event", "Cup", "--enter", doubles.file("name", "Eve & Flo"))
    deputy.run("event", "Cup", "--enter", deputy.file("name", "Eve & Gus"))
    doubles.run("join", deputy.club)
    assert "In two teams: Eve" in doubles.said


def test_an_event_that_turns_to_pairs_goes_to_the_ladder_for_doubles(cli, tmp_path):
    desk = Desk(cli, tmp_path, "--sport", "table_tennis")
    desk.start("knockout", desk.file("name", "Ann", "Bob", "Cy", "Dee"))
    desk.run("event", "Cup", "--set", "entrants=pairs")
    assert len(desk.pair("--ladder", "Doubles")) == 1


@contextmanager
def opened(desk):
    """Yield the club, its event's id, and its players' ids by name."""
    with closing(open_club(desk.club)) as club:
        ids = {player.name: player.id for player in club.contents.players.values()}
        yield club, next(iter(club.contents.events)), ids


def test_a_squad_plays_on_without_those_who_left_or_retired(league):
    league.pair()
    with opened(league) as (club, event, ids):
        entries.check_in(club, event, [ids["Ants1"]], False, date.today())
        retired = club.contents.players[ids["Ants2"]]
        players.edit(club, retired, retired._replace(membership=Membership.RETIRED))
        state = EventState(club.ratings(), event)
        assert len(state.here) == 4
        assert state.matches[0].game.teams[0] == (ids["Ants3"], ids["Ants4"], ids["Ants5"])


@pytest.mark.parametrize("other", ["Bob", "Cy"])
def test_two_who_are_entered_in_one_event_of_pairs_cannot_be_merged(doubles, other):
    doubles.start("knockout", doubles.pairs(2))
    with opened(doubles) as (club, _, ids), pytest.raises(Refusal, match="entered in “Cup”"):
        players.merge(club, ids["Ann"], ids[other])


def test_a_league_is_listed_by_place_with_its_record(league):
    league.pair()
    league.results("Cats,Dogs,2-2", "Bees,Dogs,5-0")
    with opened(league) as (club, event, _):
        state = EventState(club.ratings(), event)
        table = state.competition.layout(state, None)[0]
    shown = [dict(zip(table.header, row, strict=True)) for row in table.rows]
    assert [(row["Name"], row["Games"], row["W-D-L"]) for row in shown] == [
        ("Bees", "1", "1-0-0"),
        ("Cats", "1", "0-1-0"),
        ("Dogs", "2", "0-1-1"),
        ("Ants", "0", "0-0-0"),
    ]
