from datetime import date

import pytest

from elo_desk.base import progress
from elo_desk.base.errors import Cancelled, Outdated, Refusal
from elo_desk.base.records import Kind
from elo_desk.club.importing.import_action import apply_plan
from elo_desk.club.importing.misspellings import find_misspellings
from elo_desk.formats.sheets import game_reader, people
from elo_desk.formats.sheets.choices import Verdict
from tests.club.importing.sheets import BASE, BASE_FIGURES, PLAIN, causes, imported, planned

ROSTER = "name,rating\nA,1600\nB,1400\n"
GAME = PLAIN + "2025-03-01,A,B,1\n"


def test_a_bad_row_stops_everything_until_it_is_fixed_or_skipped(scene):
    text = BASE.replace("B,C,1", "B,C,maybe")
    with pytest.raises(Refusal, match="Line 3: “maybe”"):
        imported(scene, text)
    assert not scene.club.contents.players
    assert not planned(scene, text, verdicts={2: Verdict.SKIP}).open_problems
    imported(scene, text, edits={2: ["2025-03-01", "B", "C", "1"]})
    assert scene.figures() == BASE_FIGURES


def test_cancelling_at_any_moment_leaves_nothing(scene):
    plan, allowed = planned(scene, BASE), 0
    while not scene.club.undoable:
        calls = iter(range(allowed))

        def watch(done, total, calls=calls):
            if next(calls, None) is None:
                raise Cancelled

        try:
            with progress.watched_by(watch):
                apply_plan(scene.club, plan)
        except Cancelled:
            assert not scene.club.contents.players
        allowed += 1
    assert allowed > 2
    scene.reopen()
    assert scene.figures() == BASE_FIGURES


def test_a_plan_does_not_outlive_a_change(scene):
    plan = planned(scene, BASE)
    scene.add("A")
    with pytest.raises(Outdated):
        apply_plan(scene.club, plan)


def test_namesakes_need_a_number(scene):
    first, second = scene.add("Sam Lee", number="7"), scene.add("Sam Lee", number="9")
    (cause,) = causes(planned(scene, PLAIN + "2025-03-01,Sam Lee,B,1")).values()
    assert "“Sam Lee (7)”, “Sam Lee (9)”" in cause
    imported(scene, PLAIN + "2025-03-01,Sam Lee (9),7,1")
    imported(scene, "date,a,b,result,player_a_id,player_b_id\n2025-03-02,Sam Lee,Sam Lee,1,7,9")
    assert [(game.a, game.b) for game in scene.games()] == [(second, first), (first, second)]


def test_a_misspelling_is_kept_apart_unless_accepted_and_then_remembered(scene):
    mira = scene.add("Mira Holt")
    text = PLAIN + "2025-03-01,Mira Hollt,B,1"
    plan = planned(scene, text)
    assert [(m.person.name, m.meant) for m in plan.misspellings] == [("Mira Hollt", mira)]
    assert len(plan.newcomers) == 2
    imported(scene, text, respelt=frozenset({"Mira Hollt"}))
    imported(scene, text.replace("03-01", "03-02"))
    assert [game.a for game in scene.games()] == [mira, mira]


def test_the_rarer_of_two_new_spellings_is_the_suspect_unless_they_met(scene):
    text = PLAIN + "2025-03-01,Mira Hollt,B,1\n" + "2025-03-01,Mira Holt,B,1\n" * 2
    ((person, meant),) = planned(scene, text).misspellings
    assert (person.name, meant.name) == ("Mira Hollt", "Mira Holt")
    assert not planned(scene, text + "2025-03-01,Mira Holt,Mira Hollt,1").misspellings


def test_misspellings_in_a_long_list():
    known = ["Björn Müller", "Ana Souza", *(f"Member {n}" for n in range(20_000))]
    new = ["Bjorn Mueller", "Souza, Ana", "Member 20000", "Somebody Else"]
    assert find_misspellings(known, new, among_new=False) == {0: 0, 1: 1}


def test_rows_that_the_rules_forbid(new_scene):
    assert "no draws" in causes(planned(new_scene(draws="off"), PLAIN + "2025-03-01,A,B,0.5"))[2]
    doubles = "date,a,b,partner_a,partner_b,result\n2025-03-01,A,B,C,D,1"
    assert "doubles" in causes(planned(new_scene("fide"), doubles))[2]


def test_the_ladders_own_side_names_come_first(new_scene):
    scene = new_scene(sport="go")
    imported(scene, "Date,White,Black,Result\n2025-03-01,Ann,Bob,W+3.5")
    assert [(game.a, game.result) for game in scene.games()] == [(scene.id("Bob"), 0)]


def test_limits(scene, monkeypatch):
    monkeypatch.setattr(game_reader, "MAX_GAMES", 2)
    assert "1,000,000 games" in str(planned(scene, BASE).obstacle)
    monkeypatch.setattr(people, "MAX_PLAYERS", 1)
    assert "players" in str(planned(scene, ROSTER).obstacle)


def test_a_roster_as_people_keep_it(scene):
    imported(
        scene,
        "Members 2025\n\nSurname;First name;Elo;Born;Member no.;Games\n"
        "Souza;Ana;1.612,5;04.03.1990;007;31\n髙橋;一郎;unrated;１９８５;8;\nTotal;;1612;;;",
    )
    ana, ichiro = scene.club.contents.players.values()
    assert (ana.name, ana.birth_year, ana.number) == ("Ana Souza", 1990, "007")
    assert (ichiro.name, ichiro.birth_year) == ("髙橋 一郎", 1985)
    assert [(s.rating, s.previous_games) for s in scene.ratings.starts.values()] == [(1612.5, 31)]


def test_a_bare_list_of_names(scene):
    plan = planned(scene, "Members\nName\nSouza, Ana\nBerg, Ola\nKaya, Emre\n-----")
    assert [each.name for each in plan.newcomers] == ["Souza, Ana", "Berg, Ola", "Kaya, Emre"]


def test_a_roster_updates_but_never_empties(scene):
    scene.add("A", 1500, reading="えい", group="Juniors")
    text = "name,rating,reading,group\nA,,,Seniors\nB,1400,,\nB,1400,,"
    imported(scene, text)
    imported(scene, text)
    assert (scene.player("A").reading, scene.player("A").group) == ("えい", "Seniors")
    assert (scene.figures("AB"), len(scene.club.undoable)) == ([1500, 1400], 2)


def test_bad_roster_rows(scene):
    text = "name,rating,number\nA,1600,\nA,1500,\nB,high,\n,1500,\nC,1500,7\nD,1500,7"
    found = causes(planned(scene, text))
    assert list(found) == [3, 4, 5, 7]
    assert "line 2 too" in found[3] and "C already has this number" in found[7]


@pytest.mark.parametrize("files", [(ROSTER, GAME), (GAME, ROSTER)])
def test_ratings_come_before_the_games_by_default(scene, files):
    assert [imported(scene, text).ratings_meet_games for text in files] == [False, True]
    assert scene.figures("AB") == [1607.69, 1392.31]


@pytest.mark.parametrize("preset", ["classic", "tiered", "fide", "glicko2", "adaptive"])
@pytest.mark.parametrize("files", [(ROSTER, BASE), (BASE, ROSTER)])
def test_ratings_that_include_the_games_are_kept(new_scene, preset, files):
    scene, files = new_scene(preset), [text.replace("1400", "1450") for text in files]
    imported(scene, files[0])
    for _ in range(2):
        imported(scene, files[1], ratings_include_games=True)
    assert [scene.ratings.standing(scene.id(name)).rating for name in "AB"] == pytest.approx(
        [1600, 1450]
    )
    assert [game.kind for game in scene.games()] == [Kind.RATED] * 3


def test_the_question_returns_only_while_old_games_may_still_be_arriving(scene):
    later = GAME.replace("03-01", "03-08")
    imported(scene, ROSTER)
    imported(scene, GAME)
    assert not planned(scene, later).ratings_meet_games
    scene.club.undo()
    imported(scene, GAME, ratings_include_games=True)
    assert imported(scene, later, ratings_include_games=True).ratings_meet_games
    assert scene.figures("AB") == [1600, 1400]


def test_a_rating_that_cannot_be_kept_is_refused(new_scene):
    scene = new_scene("fide")
    imported(scene, ROSTER)
    with pytest.raises(Refusal, match="leave B unrated"):
        imported(scene, GAME, ratings_include_games=True)
    assert not scene.games()


def test_a_dated_roster_includes_only_the_games_up_to_its_date(scene):
    imported(scene, GAME + "2025-04-01,A,B,1")
    imported(scene, ROSTER, ratings_include_games=True, day=date(2025, 3, 15))
    assert scene.figures("AB") == [1607.69, 1392.31]


def test_ratings_beside_the_games_seed_only_newcomers_and_only_on_request(scene):
    scene.add("B", 1400)
    text = "Date,White,White Elo,Black,Black Elo,Result\n2025-03-01,A,1600,B,2000,1-0"
    imported(scene, text)
    assert list(scene.ratings.starts) == [scene.id("B")]
    scene.club.undo()
    imported(scene, text, seed_ratings=True)
    assert scene.figures("AB") == [1607.69, 1392.31]
