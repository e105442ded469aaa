"""Games of more than two sides, teams, and grids."""

from datetime import date

import pytest

from elo_desk.base.records import Kind, Shape
from tests.club.importing.sheets import answering, causes, imported, planned

DAY = "2025-03-04"
FINISHES = [{"Ann": 1, "Bob": 2, "Cy": 2, "Di": 4}, {"Di": 1, "Ann": 2, "Bob": 3}]
NO_TIES = [{"Ann": 1, "Bob": 2, "Cy": 3, "Di": 4}, FINISHES[1]]
SCORES = [{"Ann": 41, "Bob": 20, "Cy": 20, "Di": -6}, {"Di": 30, "Ann": 8, "Bob": 7}]


def places(scene):
    name = scene.ratings.name
    return [
        {" & ".join(map(name, side.players)): side.place for side in game.sides}
        for game in scene.games()
    ]


def row_per_player(header, row, games):
    rows = (
        row.format(day=DAY, n=n, name=name, figure=figure)
        for n, game in enumerate(games, 1)
        for name, figure in sorted(game.items())
    )
    return "\n".join([header, *rows])


@pytest.mark.parametrize(
    "text",
    [
        row_per_player("id,date,player,place", "{n},{day},{name},{figure}", FINISHES),
        row_per_player("id,date,player,score", "{n},{day},{name},{figure}", SCORES),
        row_per_player("Datum;Tisch;Spieler;Punkte", "{day};{n};{name};{figure}", SCORES),
        row_per_player("日付,半荘,名前,順位", "{day},{n},{name},{figure}位", FINISHES),
        row_per_player("Time,Name,Points", "{day} 1{n}:00,{name},{figure}", SCORES),
        row_per_player("Date,Challenger,Round,Pts", "{day},{name},{n},{figure}", SCORES),
        f"Date,Game,Player,Score,Winner\n{DAY},1,Ann,41,Ann\n,,Bob,20,\n,,Cy,20,\n,,Di,-6,\n"
        ",2,Di,3,Di\n,,Ann,2,\n,,Bob,1,",
        f"Date,Game,Player,Score\n{DAY},1,Ann,41\n,,Bob,20\n,,Cy,20\n,,Di,-6\n"
        ",2,Di,3\n,,Ann,2\n,,Bob,1",
        f"Date,Game,Ann,Bob,Cy,Di,Winner\n{DAY},Hearts,0,9,9,20,Ann\n{DAY},Hearts,5,6,-,1,Di",
        f"Date,AnnScore,BobScore,CyScore,DiScore\n{DAY},41,20,20,-6\n{DAY},8,7,,30",
        f"Date,East,Score,South,Score,West,Score,North,Score\n{DAY},Di,-6,Ann,41,Bob,20,Cy,20\n"
        f"{DAY},Ann,8,Bob,7,Di,30,,",
        f"Date,P1,P2,P3,P4,Place 1,Place 2,Place 3,Place 4\n{DAY},Di,Ann,Bob,Cy,4,1,2,2\n"
        f"{DAY},Ann,Bob,Di,,2,3,1,",
    ],
)
def test_scores_or_places_with_a_tie(scene, text):
    imported(scene, text)
    assert places(scene) == FINISHES
    assert scene.ratings.ladder.shape is Shape.MANY
    assert not planned(scene, text).games


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            row_per_player("Dyddiad,Gêm,Enw,Safle", "{day},{n},{name},{figure}", FINISHES),
            "lowest “Safle",
        ),
        (row_per_player("Date,Map,Player,Score", "{day},Map {n}x,{name},{figure}", SCORES), "high"),
        (f"Date,Ann,Bob,Cy,Di\n{DAY},41,20,20,▲6\n{DAY},8,7,,30\nTotal,49,27,20,24", "highest"),
        (f"Date,Ann,Bob,Cy,Di\n{DAY},1,2,2,4\n{DAY},2,3,0,1", "places"),
    ],
)
def test_figures_that_no_header_explains_are_asked_about(scene, text, words):
    assert planned(scene, text).question.text == "Who won this game?"
    imported(scene, text, **answering(text, words))
    assert places(scene) == FINISHES


@pytest.mark.parametrize(
    ("rows", "words"),
    [("1,2,2,1,0,2", "winning side"), ("L,W,W,L,,", "same mark"), ("A,B,B,A,-,B", "winning side")],
)
def test_a_persons_column_may_hold_their_side(scene, rows, words):
    text = f"Date,Ann,Bob,Cy,Di,Ed,Result\n{DAY},{rows}"
    imported(scene, text, **answering(text, words))
    assert places(scene) == [{"Ann & Di": 2, "Bob & Cy": 1}]


def test_a_game_with_one_team_says_so(scene):
    rows = f"{DAY},Ann,Reds,W\n{DAY},Bob,Blues,L\n2025-03-05,Ann,Reds,W\n2025-03-05,Bob,Reds,W"
    assert causes(planned(scene, "date,player,team,result\n" + rows)) == {
        4: "Only one team of this game is listed."
    }


@pytest.mark.parametrize(
    "header",
    ["1st,2nd,3rd,4th", "First,Second,Third,Last", "Winner,Runner-up,3rd,4th", "1位,2位,3位,4位"],
)
def test_columns_in_finishing_order(scene, header):
    imported(scene, f"Date,{header}\n{DAY},Ann,Bob,Cy,Di\n{DAY},Di,Ann,Bob,")
    assert places(scene) == NO_TIES


def test_the_ratings_of_a_game_of_four(scene):
    imported(scene, "name,rating\nAnn,1500\nBob,1600\nCy,1400\nDi,1500")
    imported(scene, f"Date,1st,2nd,3rd,4th\n{DAY},Ann,Bob,Cy,Di")
    assert scene.figures(["Ann", "Bob", "Cy", "Di"]) == [1516, 1599.57, 1400.43, 1484]


def test_where_only_the_winner_is_known_the_others_tie(scene):
    imported(scene, f"Date,Player 1,Player 2,Player 3,Winner\n{DAY},Ann,Bob,Cy,Bob")
    assert places(scene) == [{"Ann": 2, "Bob": 1, "Cy": 2}]


def test_a_name_that_is_also_a_headers_word_is_not_left_out(scene):
    text = f"Date,Ann,Tore,Bob,Victor\n{DAY},1,2,3,4"
    imported(scene, text, **answering(text, "lowest"))
    assert places(scene) == [{"Ann": 1, "Tore": 2, "Bob": 3, "Victor": 4}]


def test_a_history_of_ratings_is_not_taken_for_games(scene):
    rows = (f"2025-03-0{n},{1500 + 9 * n},{1500 - 4 * n},{1500 - 5 * n}" for n in range(1, 9))
    assert planned(scene, "\n".join(["Date,Ann,Bob,Cy", *rows])).question


@pytest.mark.parametrize(
    "text",
    [
        f"Date,A1,A2,A3,B1,B2,B3,Score\n{DAY},Ann,Bob,Cy,Di,Ed,,3-1",
        f'Date,Team A,Team B,Score\n{DAY},"Ann, Bob, Cy","Di, Ed",3-1',
        f"Date,Winners,Losers\n{DAY},Ann + Bob + Cy,Di + Ed",
        "id,date,player,team,score\n"
        + "".join(
            f"1,{DAY},{row}\n" for row in ["Ann,x,3", "Di,y,1", "Bob,x,3", "Cy,x,3", "Ed,y,1"]
        ),
        "Game,Date,Player,Result\n"
        + "".join(f"1,{DAY},{row}\n" for row in ["Ann,W", "Di,L", "Bob,W", "Cy,W", "Ed,L"]),
    ],
)
def test_a_team_is_never_one_person(scene, text):
    imported(scene, text)
    assert places(scene) == [{"Ann & Bob & Cy": 1, "Di & Ed": 2}]
    assert scene.ratings.ladder.shape is Shape.TEAMS


@pytest.mark.parametrize(
    ("header", "won", "lost"),
    [
        ("Team,Result", "A,W", "B,L"),
        ("Squadra,Gol,Risultato squadra", "A,0,V", "B,2,P"),
        ("Match,Team,Opponent,Result", "1,Owls,Bats,W", "1,Bats,Owls,L"),
        ("Match,Team,Winner", "1,Owls,Owls", "1,Bats,Owls"),
        ("Match,Team,Goals,Team score", "1,Owls,0,3", "1,Bats,1,2"),
        ("Match,Team,Goals,Goals for,Goals against", "1,Owls,0,3,2", "1,Bats,1,2,3"),
    ],
)
def test_a_players_team_is_not_their_opponent(scene, header, won, lost):
    seats = {"Ann": won, "Bob": won, "Cy": lost, "Di": lost}
    imported(scene, row_per_player(f"Date,Player,{header}", "{day},{name},{figure}", [seats]))
    assert places(scene) == [{"Ann & Bob": 1, "Cy & Di": 2}]


@pytest.mark.parametrize("scores", [(9, 7, 4), (40, 52, 61)])
@pytest.mark.parametrize("marks", [("Ann",) * 3, ("yes", "no", "no")])
def test_the_winner_shows_which_way_the_others_scores_run(scene, scores, marks):
    seats = zip(["Ann", "Bob", "Cy"], scores, marks, strict=True)
    text = "Date,Game,Player,Score,Winner\n"
    imported(scene, text + "".join(f"{DAY},1,{p},{s},{m}\n" for p, s, m in seats))
    assert places(scene) == [{"Ann": 1, "Bob": 2, "Cy": 3}]


def test_a_winner_must_have_a_row(scene):
    rows = ("1,Ann,Ann", "1,Bob,Ann", "2,Ann,Cy", "2,Bob,Cy")
    text = "Date,Game,Player,Winner\n" + "".join(f"{DAY},{row}\n" for row in rows)
    assert list(causes(planned(scene, text))) == [4]


def test_small_figures_may_be_tries(scene):
    text = f"Date,Ann,Bob,Cy\n{DAY},4,4,4\n{DAY},6,3,4"
    assert planned(scene, text).question.answers[:2] == [
        "Ann beat Cy, Bob (the highest figure wins)",
        "Bob beat Cy, Ann (the lowest figure wins)",
    ]
    imported(scene, text, answers=(1,))
    assert places(scene)[1] == {"Ann": 3, "Bob": 1, "Cy": 2}


def test_full_names_with_a_comma_between_them_are_a_team(scene):
    imported(scene, f'Date,Home,Away,Result\n{DAY},"Ann Lee, Bob Ray","Cy Holt, Di Moe",1')
    assert places(scene) == [{"Ann Lee & Bob Ray": 1, "Cy Holt & Di Moe": 2}]


def test_a_family_written_surname_first_is_no_team(scene):
    rows = ['"Berg, Ann","Berg, Ola"', '"Lee, Ann","Berg, Ola"', '"Lee, Ola","Berg, Ann"']
    imported(scene, "Date,Winner,Loser\n" + "".join(f"{DAY},{row}\n" for row in rows))
    assert len(scene.club.contents.players) == 4


def test_a_bad_row_takes_its_whole_game_along(scene):
    text = row_per_player("id,date,player,place", "{n},{day},{name},{figure}", FINISHES)
    text = text.replace("Cy,2", "Cy,?!")
    assert list(causes(imported(scene, text, skip_bad=True))) == [4]
    assert places(scene) == FINISHES[1:]


def test_rules_for_two_refuse_a_larger_game(new_scene):
    plan = planned(new_scene("fide"), f"Date,1st,2nd,3rd\n{DAY},Ann,Bob,Cy")
    assert "larger games" in causes(plan)[2]


GRID = "\tAnn\tBob\tCy\tPoints\nAnn\tX\t1\t½\t1.5\nBob\t0\tX\t\t0\nCy\t½\t\tX\t0.5"


@pytest.mark.parametrize(
    "text",
    [
        GRID,
        "Spring\nNo.,Name,Club,1,2,3,Pts\n"
        "1,Ann,Oslo,*,1,=,1.5\n2,Bob,Oslo,0,*,,0\n3,Cy,Bergen,=,,*,.5",
        "名前,Ann,Bob,Cy,勝,敗\nAnn,＼,○,△,1,0\nBob,●,＼,,0,1\nCy,△,,＼,0,0",
        ",Cy,Bob,Ann\nAnn,2-2,3-1,\nBob,,,1-3\nCy,,,2-2",
        ",Ann,Bob,Cy\nAnn,,W,D\nBob,,,\nCy,,,",
    ],
)
def test_a_grid_gives_each_game_once(scene, text):
    imported(scene, text, day=date(2025, 3, 4))
    assert places(scene) == [{"Ann": 1, "Bob": 2}, {"Ann": 1, "Cy": 1}]
    assert not planned(scene, text, day=date(2025, 3, 4)).games


def test_a_grid_with_two_games_a_cell_and_a_forfeit(scene):
    imported(scene, ",A,B,C\nA,x,1 ½,+\nB,0 ½,x,○○\nC,-,●●,x", day=date(2025, 3, 4))
    assert [(game.result, game.kind is Kind.RATED) for game in scene.games()] == [
        *((1, True), (0.5, True), (1, False), (1, True), (1, True))
    ]


def test_mirrored_cells_must_agree(scene):
    plan = planned(scene, GRID.replace("Bob\t0", "Bob\t1"), day=date(2025, 3, 4))
    assert causes(plan) == {2: "Against Bob: “1” and the mirrored cell's “1” disagree."}


def test_scores_as_spreadsheets_format_them(scene):
    imported(scene, f'Date,Ann,Bob,Cy,Di\n{DAY},"1,200",7.5,(6),9-', answers=(0,))
    assert [side.score for side in scene.games()[0].sides] == [1200, 7.5, -6, -9]


@pytest.mark.parametrize(
    "text",
    [
        f"Date,Ann,Bob,Cy\n{DAY},15,3,oops\n{DAY},5,3,4\n{DAY},9,2,7",
        f"Date,A,B,Set 1 A,Set 1 B,Set 2 A,Set 2 B\n{DAY},Ann,Bob,6,3,6,oops\n"
        f"{DAY},Ann,Bob,6,3,6,4",
    ],
)
def test_a_slip_does_not_hide_its_column(scene, text):
    assert list(causes(planned(scene, text, answers=(0,)))) == [2]


def test_noughts_may_be_scores_or_absences(scene):
    text = f"Date,Ann,Bob,Cy\n{DAY},5,0,3\n{DAY},0,7,4"
    plans = [planned(scene, text, **answering(text, words)) for words in ("highest", "sat out")]
    assert [len(plan.games[0].teams) for plan in plans] == [3, 2]


def test_a_rows_own_id_does_not_part_a_game(scene):
    rows = (f"{n},{n // 3},{DAY},{name},{9 - n}" for n, name in enumerate(["Ann", "Bob", "Cy"] * 2))
    imported(scene, "\n".join(["ID,Game ID,Date,Player,Score", *rows]))
    assert places(scene) == [{"Ann": 1, "Bob": 2, "Cy": 3}] * 2


@pytest.mark.parametrize(
    "text",
    [
        f"Sunday golf\nDate,Ann,Bob,Cy\n{DAY},81,90,77",
        f"Date,Par,Ann,Bob,Cy\n{DAY},72,81,90,77",
        f"Date,Ann strokes,Bob strokes,Cy strokes\n{DAY},81,90,77",
        f"Minigolf\nDate,Game,Player,Score\n{DAY},1,Ann,81\n{DAY},1,Bob,90\n{DAY},1,Cy,77",
        f"Golf\nDate,P1,Score 1,P2,Score 2,P3,Score 3\n{DAY},Ann,81,Bob,90,Cy,77",
    ],
)
def test_golf_is_asked_about(scene, text):
    assert len(planned(scene, text).layout.asked) == 1
    imported(scene, text, **answering(text, "lowest"))
    assert places(scene) == [{"Cy": 1, "Ann": 2, "Bob": 3}]


def test_a_row_a_team_with_only_its_number(scene):
    rows = f"1,{DAY},7,1,13\n2,{DAY},7,2,10\n3,{DAY},8,3,5\n4,{DAY},8,1,15"
    imported(scene, "id,date,game_id,team_id,score\n" + rows)
    assert places(scene) == [{"1": 1, "2": 2}, {"3": 2, "1": 1}]


def test_names_that_keep_coming_are_no_roster_and_a_total_is_offered_first(scene):
    rows = (
        f"{n},{name},{n + at},{at * 2},{9 - at},{40 + at}"
        for n in range(1, 9)
        for at, name in enumerate(("Ann", "Bob", "Cy"))
    )
    text = "\n".join(["number,name,sheep,wheat,ore,all", *rows])
    imported(scene, text, answers=(0,), day=date(2025, 3, 4))
    assert places(scene) == [{"Cy": 1, "Bob": 2, "Ann": 3}] * 8


def test_where_only_the_loser_is_known_the_others_tie(scene):
    imported(scene, f"Date,Player 1,Player 2,Player 3,Loser\n{DAY},Ann,Bob,Cy,Ann")
    assert places(scene) == [{"Ann": 3, "Bob": 1, "Cy": 1}]


def test_all_the_players_in_one_cell(scene):
    rows = f'{DAY},Catan,"Ann, Bob, Cy",Bob\n{DAY},Azul,"Ann, Di, Cy","Di, Cy"'
    imported(scene, "Date,Game,Players,Winner\n" + rows)
    assert places(scene) == [{"Ann": 2, "Bob": 1, "Cy": 2}, {"Ann": 3, "Di": 1, "Cy": 1}]
