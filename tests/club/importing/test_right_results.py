"""What must come out right with no option given."""

from datetime import date

import pytest

from elo_desk.base.records import Fingerprint, Kind
from elo_desk.club.edits import games as edits
from elo_desk.club.reports.descriptions import side_text
from elo_desk.formats.sheets.choices import Verdict
from elo_desk.store import queries
from tests.club.importing.sheets import (
    BASE,
    PLAIN,
    answering,
    causes,
    games,
    imported,
    planned,
    read,
)

DAY = "2025-03-04"
CHESS = "Date,White,Black,Result"


def winners(scene):
    name = scene.ratings.name
    return [side_text(name, *game.teams[game.result == 0]) for game in scene.games()]


def kinds(text, **choices):
    found = read(text, **choices)
    assert not found.problems
    return [entry.outcome.kind for entry in found.entries]


def forget_marks(scene):
    """As format 1 left them."""
    prints = queries.find(scene.club.file, Fingerprint)
    bare = [own._replace(source=0, marks=0) for own in prints]
    scene.club.act("Test", lambda action: action.update_all(prints, bare))


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize(
    ("column", "first", "second"), [("event", "Rapid", "Blitz"), ("score", "11-7", "11-2")]
)
def test_another_event_or_score_is_another_game(scene, column, first, second, is_old):
    one, other = (f"{PLAIN.strip()},{column}\n{DAY},Ann,Bob,1,{own}" for own in (first, second))
    imported(scene, one)
    if is_old:
        forget_marks(scene)
    assert [len(imported(scene, text).games) for text in (other, one, other)] == [1, 0, 0]
    assert not planned(scene, f"{PLAIN}{DAY},Ann,Bob,1").games


def test_an_old_import_is_recognised_after_its_game_moved_to_another_event(scene):
    text = f"{PLAIN.strip()},event\n{DAY},Ann,Bob,1,Rapid"
    imported(scene, text)
    forget_marks(scene)
    edits.change_several(scene.club, [scene.games()[0].id], event="Blitz")
    assert not planned(scene, text).games


def test_a_row_changed_in_its_sheet_is_put_as_a_correction(scene):
    imported(scene, BASE, source="ladder.csv")
    changed = BASE.replace("B,C,1", "B,C,0")
    assert "B 1–0 C" in causes(planned(scene, changed, source="ladder (1).csv"))[3]
    imported(scene, changed, verdict=Verdict.CORRECTION)
    assert winners(scene) == ["A", "C", "A"]
    assert not planned(scene, changed).problems
    rematch = PLAIN + "2025-03-01,A,B,0"
    assert imported(scene, rematch, source="evening.csv").games


@pytest.mark.parametrize("sport", ["go", "chess", "shogi", "other"])
@pytest.mark.parametrize(
    "text",
    [
        '[Date "2025.03.04"]\n[White "Ann"]\n[Black "Bob"]\n[Result "1-0"]',
        f"{CHESS}\n{DAY},Ann,Bob,1-0",
        f"日付,上手,下手,勝敗\n{DAY},Ann,Bob,○",
        f"日付,下手,上手,勝敗\n{DAY},Bob,Ann,●",
        f"日付,白,黒,勝敗\n{DAY},Ann,Bob,○",
    ],
)
def test_the_winner_does_not_depend_on_the_ladders_sides(new_scene, sport, text):
    scene = new_scene(sport=sport)
    imported(scene, text)
    assert winners(scene) == ["Ann"]


def test_the_giver_moves_first_and_handicaps_have_short_spellings(new_scene):
    scene = new_scene(sport="shogi")
    imported(scene, f"日付,下手,上手,手合,勝敗\n{DAY},田中,伊藤,飛落,●\n{DAY},田中,伊藤,平手,○")
    given, even = scene.games()
    assert (given.a, given.result, given.handicap_to_b) == (scene.id("伊藤"), 1, True)
    assert (scene.club.contents.handicaps[given.handicap].name, even.handicap) == ("Rook", None)


def test_a_handicap_without_its_receiver_is_asked_about(new_scene):
    scene = new_scene(sport="go")
    text = f"Date,Winner,Loser,Handicap\n{DAY},Ann,Bob,二子"
    assert planned(scene, text).question.answers[:2] == ["Ann", "Bob"]
    imported(scene, text, answers=(1,))
    assert scene.games()[0].handicap_to_b


def test_nil_nil_among_ones_and_noughts_is_no_draw(scene):
    rows = f"\n{DAY},A,B,1-0\n{DAY},A,C,0-0"
    assert kinds(CHESS + rows) == [Kind.RATED, Kind.DOUBLE_FORFEIT]
    assert kinds(f"{PLAIN}{DAY},B,C,½-½{rows}")[-1] is Kind.DOUBLE_FORFEIT
    assert list(causes(planned(scene, PLAIN.strip() + rows))) == [3]


def test_the_first_releases_double_forfeit_reads_back():
    text = f"date,player_a,player_b,result,score_a,score_b,kind\n{DAY},A,B,0,0,0,forfeit"
    assert kinds(text) == [Kind.DOUBLE_FORFEIT]


@pytest.mark.parametrize(
    ("title", "usual", "odd", "kind"),
    [
        ("Tyyppi", "rated", "unrated", Kind.UNRATED),
        ("Status", "", "not rated", Kind.UNRATED),
        ("Gewertet", "ja", "nein", Kind.UNRATED),
        ("Friendly?", "", "x", Kind.UNRATED),
        ("Not rated", "0", "1", Kind.UNRATED),
        ("Sonstiges", "", "w/o", Kind.FORFEIT),
        ("is_forfeit", "False", "True", Kind.FORFEIT),
    ],
)
def test_marks_for_games_that_do_not_count(title, usual, odd, kind):
    text = f"{CHESS},{title}\n{DAY},A,B,1-0,{usual}\n{DAY},A,C,1-0,{odd}"
    assert kinds(text) == [Kind.RATED, kind]


@pytest.mark.parametrize(
    ("usual", "odd"),
    [("yes", "no"), ("league", "friendly"), ("R", "U"), ("", "unrated as agreed")],
)
def test_a_column_that_may_mark_unrated_games_is_asked_about(scene, usual, odd):
    rows = [f"{DAY},A,B,1-0,{usual}"] * 3000 + [f"{DAY},A,C,1-0,{odd}"] + [f"{DAY},A,B,1-0,{usual}"]
    text = "\n".join([f"{CHESS},Laskettu", *rows])
    assert planned(scene, text).obstacle
    assert kinds(text, answers=(1,)).count(Kind.UNRATED) == 1


def test_a_walkover_and_a_match_given_up():
    text = f"Date,Winner,Loser,Score\n{DAY},A,B,W/O\n{DAY},A,C,2-6 0-1 ret.\n{DAY},A,D,6-1 6-2"
    outcomes = [entry.outcome for entry in read(text).entries]
    assert [(own.result, own.kind, own.sets) for own in outcomes] == [
        *((1, Kind.FORFEIT, ""), (1, Kind.RATED, ""), (1, Kind.RATED, "6-1 6-2"))
    ]


def test_a_space_can_tell_two_people_apart(scene):
    plan = imported(scene, f"{PLAIN}{DAY},Li Na,Bob,1\n{DAY},Li Na,Bob,1\n{DAY},Lina,Bob,1")
    assert [(m.person.name, m.meant.name) for m in plan.misspellings] == [("Lina", "Li Na")]
    assert len(scene.club.contents.players) == 3


def test_a_days_games_go_by_their_rounds_and_names_of_rounds_are_kept(scene):
    rows = ("A,B,1,2", "C,D,1,Round 1", "A,C,1,3rd", "E,F,1,R16", "E,G,1,QF")
    imported(scene, "\n".join([f"{PLAIN.strip()},round", *(f"{DAY},{row}" for row in rows)]))
    assert [game.round or game.round_name for game in scene.games()] == [1, 2, 3, "R16", "QF"]


def test_dates_without_a_year_run_on_into_the_next(scene):
    text = "Date,Winner,Loser\n28 Nov,A,B\n19 Dec,B,A\n9 Jan,A,B\n29 Feb,A,B"
    assert planned(scene, text).obstacle.field == "year"
    days = ["2023-11-28", "2023-12-19", "2024-01-09", "2024-02-29"]
    assert [day for day, *_ in games(text, year=2023)] == days
    header, *rows = text.split("\n")
    assert [day for day, *_ in games("\n".join([header, *rows[::-1]]), year=2023)] == days


def test_dates_as_headings_and_standings_at_the_side():
    text = (
        "Winner,Loser,,Player,Elo\nAnn,Bob,,Ann,1540\nAnn,Cy,,Di,1500\nBob,Cy,,Bob,1490\n"
        "Di,Ann,,Cy,1470\nAnn,Di,,,\nAnn,Bob,,,"
    )
    assert len(games(text, day=date(2025, 3, 4))) == 6
    dated = games(
        "4 March 2025\nAnn,Bob,11,7\nBob,Cy,11,3\n11 March 2025\nCy,Ann,9,11", answers=(0,)
    )
    assert [day for day, *_ in dated] == [DAY, DAY, "2025-03-11"]


def test_two_strangers_on_the_first_line_may_be_a_game_or_a_header(scene):
    text, given = (
        "Zed,Yan\nAnn,Bob\nBob,Ann",
        {"columns": ("winner", "loser"), "day": date(2025, 3, 4)},
    )
    assert planned(scene, text, **given).question.text == "Is this line a game?"
    assert [len(planned(scene, text, header=own, **given).games) for own in (True, False)] == [2, 3]


def test_games_listed_twice_under_plain_headers_are_asked_about(scene):
    pairs = ("A,B", "C,D", "A,C")
    text = "Date,P1,P2,Result\n" + "".join(f"{DAY},{p},W\n{DAY},{p[::-1]},L\n" for p in pairs)
    assert [len(planned(scene, text, answers=(n,)).games) for n in (0, 1)] == [3, 6]


ROUND = f"{PLAIN.strip()},event,round\n"


def test_another_result_in_the_same_round_is_put_as_a_correction(scene):
    imported(scene, f"{ROUND}{DAY},Ann,Bob,1,Cup,2", source="one.csv")
    assert causes(planned(scene, f"{ROUND}{DAY},Bob,Ann,1,Cup,2", source="two.csv"))
    assert planned(scene, f"{ROUND}{DAY},Ann,Bob,0,Cup,3", source="two.csv").games


def test_a_rounds_byes_keep_their_points(scene):
    imported(scene, f"{ROUND}{DAY},Cy,,1,Cup,1\n{DAY},Di,bye,½,Cup,1\n{DAY},Ed,,,Cup,1")
    assert [(game.kind, game.result) for game in scene.games()] == [(Kind.BYE, 1), (Kind.BYE, 0.5)]


def test_a_score_of_minus_one_against_nought_is_a_no_show():
    text = f"date,p1,score1,p2,score2\n{DAY},Ann,2,Bob,1\n{DAY},Cy,-1,Ann,0\n"
    assert kinds(text) == [Kind.RATED, Kind.FORFEIT]
    assert games(text)[1] == (DAY, "Cy", "Ann", 0)
    assert kinds(f"{text}{DAY},Bob,-3,Cy,4") == [Kind.RATED] * 3


def test_a_sheet_with_every_game_twice_is_put_to_the_user(scene):
    rows = "".join(f"2025-03-{day},Ann,Bob,1\n" for day in range(10, 22))
    assert list(causes(planned(scene, PLAIN + rows * 2))) == list(range(14, 26))
    assert len(planned(scene, PLAIN + rows * 2, verdict=Verdict.NEW).games) == 24
    assert len(planned(scene, f"{PLAIN}{rows * 2}{DAY},Ann,Bob,1").games) == 25
    assert len(imported(scene, PLAIN + rows * 2, skip_bad=True).games) == 12


def test_a_rare_mark_beside_two_names_may_be_a_draw_and_six_digits_a_date():
    pairs = ["Ann,Bob,", "Bob,Cy,", "Cy,Ann,y", "Ann,Cy,", "Bob,Ann,", "Cy,Bob,"]
    text = "".join(f"{pair},2503{13 + at // 2}\n" for at, pair in enumerate(pairs))
    found = games(text, **answering(text, "always stands in “Column 1”", "draw"), date_order="ymd")
    assert found[1:3] == [("2025-03-13", "Bob", "Cy", 1), ("2025-03-14", "Cy", "Ann", 0.5)]


def test_sides_may_be_short():
    rows = f"{DAY},Ann,Bob,,Cy,Di,,3-1\n" * 3 + f"{DAY},Cy,Ann,Ed,Di,Flo,Bob,0-2"
    found = games(f"Date,P1,P2,P3,P4,P5,P6,Score\n{rows}", answers=(0,))
    assert found[-1] == (DAY, "Cy & Ann & Ed", "Di & Flo & Bob", 0)


def test_a_rank_that_the_scores_contradict_is_asked_about():
    seats = [("Ann", 1, 7, 1), ("Bob", 2, 10, 0), ("Cy", 3, 4, 0)]
    rows = (f"{n},{DAY},{p},{r},{s},{m}\n" for n in range(4) for p, r, s, m in seats)
    text = "game_id,date,player,rank,score,bank\n" + "".join(rows)
    entries = read(text, **answering(text, "highest"))
    assert [place for place, _ in entries.entries[0].outcome.finish] == [2, 1, 3]


def test_a_letter_means_what_its_column_shows():
    def sheet(letters):
        return PLAIN + "".join(f"{DAY},Ann,Bob,{letter}\n" for letter in letters)

    for letters in ("WDL", "VND", "VED", "VPS", "VNP", "ВНП"):
        assert [result for *_, result in games(sheet(letters))] == [1, 0.5, 0]
    assert read(sheet("LV")).problems
    assert len(games(sheet(["2-1", "v"]))) == 1


def test_a_walkover_beside_a_named_winner_is_not_rated():
    rows = ("6-4 6-2,Bob", "W.O.,Ann", "Win,Bob", "Mate in 9,Ann")
    text = "Date,P1,P2,Result,Winner\n" + "".join(f"{DAY},Ann,Bob,{row}\n" for row in rows)
    assert kinds(text) == [Kind.RATED, Kind.FORFEIT, Kind.RATED, Kind.RATED]
    assert [result for *_, result in games(text)] == [0, 1, 0, 1]
    assert read(text).entries[0].outcome.sets == "4-6 2-6"


@pytest.mark.parametrize("name", ["Victoria", "Beat"])
def test_a_name_may_be_a_word_for_a_result(name):
    text = "Date,Player 1,Player 2,Score\n" + f"{DAY},{name},Urs,10-7\n" * 12
    assert games(text)[0] == (DAY, name, "Urs", 1)
    assert games(f"Date,{name},Urs\n{DAY},30,20\n{DAY},10,40", answers=(0,))[1][1:] == (
        name,
        "Urs",
        0,
    )


def test_a_winner_who_is_neither_is_a_bad_row_in_a_small_sheet_too(scene):
    rows = (f"{DAY},{row}\n" for row in ("Ann,Bob,Ann", "Cy,Di,Bob", "Bob,Cy,Cy"))
    assert list(causes(planned(scene, "Date,Player 1,Player 2,Winner\n" + "".join(rows)))) == [3]


def test_a_score_turned_into_a_date_does_not_hide_a_short_column(scene):
    rows = (f"{DAY},Ann,Bob,{score}\n" for score in ("3-0", "2025-01-03", "0-3"))
    plan = planned(scene, "Date,Player 1,Player 2,Score\n" + "".join(rows))
    assert "into a date" in causes(plan)[3]


def test_two_halves_with_slashes_are_no_sets():
    assert read(f"{PLAIN}{DAY},Ann,Bob,1/2 1/2").problems


def test_a_half_beside_a_winner_and_a_loser_is_asked_about():
    text = f"Date,Winner,Loser,Count\n{DAY},Ann,Bob,1\n{DAY},Bob,Cy,0.5"
    assert [games(text, answers=(n,))[1][3] for n in (0, 1)] == [1, 0.5]


def test_each_players_own_goals_add_up():
    header = "Date,A1,A2,B1,B2,A1 goals,A2 goals,B1 goals,B2 goals\n"
    found = read(f"{header}{DAY},Ann,Bob,Cy,Di,9,1,2,3\n{DAY},Cy,Bob,Ann,Di,4,3,5,5")
    assert [entry.outcome[2:4] for entry in found.entries] == [(10, 5), (7, 10)]


def test_a_name_that_is_always_the_first_players_may_be_no_winner(scene):
    rows = (f"{DAY},{a},{b},{a}\n" for a, b in ["AB", "BC", "CA", "BA", "CB"])
    assert planned(scene, "Date,Player 1,Player 2,Breaker\n" + "".join(rows)).question


def test_a_host_need_never_be_a_guest():
    rows = (f"2025-03-{10 + n},Owls,{n * 5 % 9},{['Bats', 'Cats'][n % 2]},4\n" for n in range(9))
    found = games("Fecha,Local,Goles local,Otros,Goles visitante\n" + "".join(rows), answers=(0,))
    assert found[1] == ("2025-03-11", "Owls", "Cats", 1)


def test_a_game_in_a_headers_words_is_not_the_header():
    text = "Date,White,Black,Result,Event,Round\n????.??.??,Ann Player,Red Team,White won,,"
    assert len(games(text, day=date(2025, 3, 4))) == 1


@pytest.mark.parametrize("name", ["*Ann", "Ann *", "Ann [2]"])
def test_a_marked_name_is_not_a_second_person(name):
    text = PLAIN + f"2025-03-04,{name},Bob,1\n2025-03-04,Ann,*Cy,0\n"
    reading = read(text)
    assert [problem.row for problem in reading.problems] == [1]
    assert len(reading.entries) == 1


@pytest.mark.parametrize("scores", [["2*,1", "0,2*", "2*,2"], ["3,1", "2,0", "3*,0"]])
def test_a_star_that_does_not_just_mark_the_higher_score_is_a_bad_row(scores):
    rows = (f"2025-03-04,Ann,Bob,{each}" for each in ["3*,1"] * ("*" in scores[0]) + scores)
    reading = read("\n".join(["Date,A,B,Score A,Score B", *rows]))
    assert [problem.row for problem in reading.problems] == [len(reading.entries) + 1]


def test_a_slash_in_a_member_number_makes_no_team():
    text = "Date,Winner,Loser\n2025-03-04,2019/45,21/007\n"
    assert games(text, columns=("date", "winner", "loser")) == [
        ("2025-03-04", "2019/45", "21/007", 1)
    ]


@pytest.mark.parametrize(("answer", "result"), [(0, 1), (1, 0.5)])
def test_a_shoot_out_beside_winner_and_loser(answer, result):
    text = f"Date,Winner,Loser,Score,Penalties\n{DAY},Ann,Bob,3-1,\n{DAY},Cy,Ann,2-2,4-3"
    assert games(text, answers=(answer,))[1] == (DAY, "Cy", "Ann", result)
