"""Forms that sheets really take, each of which could be misread without a word."""

import pytest

from tests.club.importing.sheets import BASE, PLAIN, TODAY, causes, games, imported, planned, read

DAY = "2025-03-04"
CHESS = "Date,White,Black,Result\n"


def seats(text, **choices):
    reading = read(text, **choices)
    assert not reading.problems
    return [([person.name for person in e.people], e.outcome.result) for e in reading.entries]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Home,Away,Score", "Ann & Bob,Cy/Di,7-11"),
        ("Home,Away,Winner", "Ann and Bob,Cy + Di,Cy + Di"),
        ("A1,A2,B1,B2,Score", "Ann,Bob,Cy,Di,7-11"),
        (
            "Team 1 Player 1,Team 1 Player 2,Team 2 Player 1,Team 2 Player 2,Result",
            "Ann,Bob,Cy,Di,0",
        ),
    ],
)
def test_doubles(header, row):
    assert seats(f"Date,{header}\n{DAY},{row}\n") == [(["Ann", "Bob", "Cy", "Di"], 0)]


def test_singles_among_doubles_and_a_side_that_lacks_its_partner(scene):
    rows = ("A/B,C/D", "A/C,B/D", "A,B", "A/B,C")
    plan = planned(scene, PLAIN + "".join(f"{DAY},{row},1\n" for row in rows))
    assert [len(entry.people) for entry in plan.games] == [4, 4, 2, 3]
    assert "In 1 game, one side has more players than the other." in plan.notes


def test_a_team_keeps_the_ampersand_in_its_name():
    rows = f"{DAY},Trinidad & Tobago,Antigua & Barbuda,1\n{DAY},Trinidad & Tobago,Peru,1\n"
    assert seats(PLAIN + rows)[0] == (["Trinidad & Tobago", "Antigua & Barbuda"], 1)


def test_fixed_pairs_can_stay_whole():
    assert seats(f"{PLAIN}{DAY},A & B,C & D,1\n", split_teams=False) == [(["A & B", "C & D"], 1)]


def test_four_numbered_players_are_not_read_as_two(scene):
    plan = planned(scene, f"Date,Player 1,Player 2,Player 3,Player 4,Score\n{DAY},A,B,C,D,11-7\n")
    assert plan.obstacle.field == "answers"


@pytest.mark.parametrize("nobody", ["-", "---", "?", "N/A"])
def test_a_placeholder_is_no_player(scene, nobody):
    plan = planned(scene, f"{CHESS}{DAY},Ann,{nobody},1-0\n")
    assert causes(plan) == {2: "A player is missing."}


def test_draw_is_not_the_winners_name(scene):
    assert 2 in causes(planned(scene, f"Date,Winner,Loser\n{DAY},Draw,Bob\n"))


@pytest.mark.parametrize(
    ("text", "result"),
    [("Black won on time", 0), ("Draw by repetition", 0.5), ("Ann won", 1), ("Bob wins", 0)],
)
def test_results_in_words(text, result):
    assert games(f"{CHESS}{DAY},Ann,Bob,{text}\n") == [(DAY, "Ann", "Bob", result)]


def test_won_by_the_second_player_is_no_win_for_the_first(scene):
    assert 2 in causes(planned(scene, f"{CHESS}{DAY},Ann,Bob,won by Bob\n"))


def test_running_totals_beside_the_result_are_no_score():
    text = f"Date,White,Pts.,Result,Pts.,Black\n{DAY},Ann,1,1 - 0,3,Bob\n{DAY},Cy,2,0,,not paired\n"
    (entry,) = read(text).entries
    assert (entry.outcome.result, entry.outcome.score_a) == (1, None)


def test_a_rated_column():
    text = f"Date,White,Black,Result,Rated\n{DAY},A,B,1-0,yes\n{DAY},A,B,1-0,No\n"
    assert [entry.outcome.kind.value for entry in read(text).entries] == ["rated", "unrated"]


def test_a_weekday_and_a_numbered_subtitle():
    text = "Date;White;Black;Result\nDi, 18.03.2025;A;B;1-0\nRound 12;;;\n;B;A;1-0\n"
    assert [day for day, *_ in games(text)] == ["2025-03-18"] * 2


def test_a_rating_in_brackets_looks_like_a_misspelling(scene):
    plan = planned(scene, f"{CHESS}{DAY},Ann (1500),Bob,1-0\n{DAY},Ann (1516),Bob,1-0\n")
    assert [(each.person.name, each.meant.name) for each in plan.misspellings] == [
        ("Ann (1516)", "Ann (1500)")
    ]


@pytest.mark.parametrize("header", ["FIDE rating", "Elo 2025", "DWZ"])
def test_ratings_as_lists_print_them(scene, header):
    plan = planned(scene, f"Name,{header}\nA,1500?\nB,1600*\nC,1700P\nD,n/a\nE,1650/12\n")
    assert [entry.rating for entry in plan.players] == [1500, 1600, 1700, None, 1650]


def test_columns_that_are_left_out_are_named(scene):
    plan = planned(scene, "Name,Start rating,Current rating\nAnn,1500,1800\n")
    assert plan.notes == ["Columns left out: “Current rating”."]


def test_a_bare_list_of_names(scene):
    assert [p.name for p in planned(scene, "Ann\nBob\n", roster=True).newcomers] == ["Ann", "Bob"]


def test_a_row_edited_in_the_preview_does_not_come_back(scene):
    imported(scene, BASE, edits={1: ["2025-03-01", "A", "B", "0"]})
    assert not planned(scene, BASE).games


def test_blacks_own_row_with_a_chess_result_is_queried_unless_its_mirror_explains_it(scene):
    text = f"Date,Player,Opponent,Colour,Result\n{DAY},Ann,Bob,Black,0-1\n"
    assert "Write W or L" in causes(planned(scene, text))[2]
    assert games(text + f"{DAY},Bob,Ann,White,1-0\n") == [(DAY, "Bob", "Ann", 1)]


def test_a_header_that_trails_empty_cells():
    assert games(CHESS.strip() + "," * 2000 + f"\n{DAY},A,B,1\n") == [(DAY, "A", "B", 1)]


def test_a_game_listed_for_both_players_with_their_colours_counts_once():
    text = f"Date,Player,Opponent,Colour,Result\n{DAY},Ann,Bob,Black,W\n{DAY},Bob,Ann,White,L\n"
    assert games(text) == [(DAY, "Bob", "Ann", 0)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ann,Bob,1-0,Cy,Di,0-1\nCy,Ann,1-0,Di,Bob,1-0", "several games on a line"),
        (f"Date,Partner,Rival 1,Rival 2,Result\n{DAY},Ann,Bob,Cy,W", "names only the opponents"),
        ("Ann 10,Bob 7\nBob 9,Ann 4\nAnn 8,Bob 3", "a name and a score in one cell"),
    ],
)
def test_a_form_that_cannot_be_read_is_named(scene, text, cause):
    plan = planned(scene, text)
    assert cause in str(plan.obstacle) and not plan.question


def test_under_the_apps_own_header_no_other_column_has_a_say():
    text = f"Played,player_a,player_b,result,Winner,Score\n{DAY},NA,None,1,None,0-3"
    assert games(text) == [(DAY, "NA", "None", 1)]


def test_a_sentence_says_who_won():
    text = "Ann beat Bob\nCy beat Ann"
    assert seats(text, day=TODAY) == [(["Ann", "Bob"], 1), (["Cy", "Ann"], 1)]


def test_a_pair_without_opponents_is_not_a_heading():
    text = "Winner 1,Winner 2,Loser 1,Loser 2\nAnn,Bob,Cy,Di\nAnn,Cy,Bob,Di\nAnn,Bob"
    assert [problem.row for problem in read(text, day=TODAY).problems] == [3]


def test_a_game_on_two_rows_with_one_id_counts_once(scene):
    rows = (f"{n // 2},{DAY},Ann,Bob,13,{n // 2},{'xy'[n % 2]} picks\n" for n in range(4))
    text = "Match ID,Date,Team 1,Team 2,Score 1,Score 2,Draft\n" + "".join(rows)
    assert len(planned(scene, text).games) == 2


def test_a_list_of_games_to_come_has_no_winners(scene):
    plan = planned(scene, f"Date,Player 1,Player 2,Score\n{DAY},Ann,Bob,\n{DAY},Ann,Cy,")
    assert (plan.obstacle, plan.games) == (None, [])


def test_games_above_the_apps_own_header_are_not_titles(scene):
    text = f"{CHESS}{DAY},Ann,Bob,1-0\n{DAY},Bob,Cy,1-0\n{PLAIN}{DAY},Ann,Cy,1"
    assert len(planned(scene, text).games) == 3


def test_a_score_in_a_names_place_is_a_bad_row(scene):
    text = f"{CHESS}{DAY},Ann,Bob,1-0\n{DAY},Bob,Cy,1-0\n{DAY},Ann,3-1,1-0"
    assert causes(planned(scene, text)) == {4: "“3-1” is a score, not a name."}
