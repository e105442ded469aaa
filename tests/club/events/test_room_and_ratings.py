"""Events that share a room, and events that go by national ratings."""

from datetime import date

import pytest

from elo_desk.base.language import speaking
from elo_desk.club.edits import change_log, players
from elo_desk.club.events import fixtures
from elo_desk.club.events.exports import table_rows
from elo_desk.club.events.federation_report import trf_text
from elo_desk.club.events.state import EventState
from elo_desk.club.events.whereabouts import whereabouts_in
from elo_desk.club.reports.player_filter import Filter
from elo_desk.club.reports.standings import standings
from elo_desk.club.reports.standings_columns import paper_columns
from elo_desk.competition.place_points import SETTINGS
from tests.club.events.running import Running
from tests.club.events.test_tables_by_score import table_game
from tests.journeys.events import start_event
from tests.journeys.test_evening import finish_round


def test_a_queue_moves_when_an_event_without_one_frees_its_players(scene):
    swiss = start_event(scene, "ABCD", "swiss", paired=True, name="Swiss")
    league = start_event(scene, "AB", "round_robin", paired=True, name="League", tables="2")
    assert not EventState(scene.ratings, league).playing
    finish_round(scene, swiss, date.today())
    assert len(EventState(scene.ratings, league).playing) == 1


def test_an_americano_keeps_its_court_beside_a_queue(new_scene):
    scene = new_scene(sport="padel")
    americano = start_event(scene, "ABCD", "americano", paired=True, name="Americano")
    cup = start_event(scene, "EFGH", "knockout", paired=True, tables="2", entrants="pairs")
    state = EventState(scene.ratings, cup)
    assert list(map(state.table_number, state.playing)) == [2]
    where = whereabouts_in(EventState(scene.ratings, americano), scene.id("A"))
    assert where.text.startswith("Court 1, with")


def test_prizes_and_the_report_go_by_the_rating_that_seeded_the_event(scene):
    for name, national in (("A", 1590), ("B", 1810)):
        scene.add(name, 1700)
        old = scene.player(name)
        new = old._replace(national_rating=national, federation_id=str(national * 1000))
        players.edit(scene.club, old, new)
    swiss = Running(scene, "AB", "swiss", seeding="national")
    swiss.pair()
    swiss.finish()
    assert swiss.state.admitted(Filter(rated_under=1600)) == {scene.id("A")}
    lines = [line for line in trf_text(swiss.state).splitlines() if line.startswith("001")]
    assert [line[48:52] for line in lines] == ["1810", "1590"]


@pytest.mark.parametrize(
    ("key", "typed", "figures"),
    [
        ("uma", "7,5 2,5 -2,5 -7,5", (7.5, 2.5, -2.5, -7.5)),
        ("uma", "7,5, 2,5, −2,5, −7,5", (7.5, 2.5, -2.5, -7.5)),
        ("uma", "30,10,-10,-30", (30, 10, -10, -30)),
        ("places", "9,5-5-3", (9.5, 5, 3)),
        ("places", "5,3,2 1", (5, 3, 2, 1)),
    ],
)
def test_a_list_of_figures_may_have_decimal_commas(key, typed, figures):
    assert next(each for each in SETTINGS if each.key == key).value_of(typed) == figures


@pytest.mark.parametrize("typed", ["32,5@0; 16,5@30", "32,5@0,16,5@30", "32.5@0,16.5@30"])
def test_steps_of_k_may_have_decimal_commas(new_scene, typed):
    assert new_scene(k=typed).ratings.rules["k"] == ((32.5, 0), (16.5, 30))


def test_a_column_of_figures_has_the_languages_mark(new_scene):
    scene = new_scene(sport="mahjong")
    table_game(Running(scene, "ABCD"), "ABCD", (42300, 28100, 19600, 10000))
    rows = standings(scene.ratings)
    with speaking("de"):
        (mean,) = (each for each in paper_columns(scene.ratings, rows) if each.key == "mean_place")
        assert mean.text(rows[0]) == "1,00"


def test_a_table_is_exported_alike_in_every_language(scene):
    league = Running(scene, "AB", "round_robin")
    league.pair()
    league.do(fixtures.set_result, league.state.fixtures[0].id, 1.0, league.day, True)
    with speaking("de"):
        _, first, _ = table_rows(league.state)
    assert first[-1] == "1F"


def test_kept_ratings_do_not_hold_a_reversed_imports_players(scene, cli, tmp_path):
    scene.add("A")
    (sheet := tmp_path / "wrong.csv").write_text(
        "date,player_a,player_b,result,event\n2025-03-01,X,Y,1,Wrong\n"
    )
    assert cli("import", scene.path, sheet).code == 0
    scene.club.refresh()
    imported = scene.club.file.log.entries()[0]
    players.edit(scene.club, old := scene.player("A"), old._replace(official_rating=1900))
    assert scene.club.contents.kept_ratings
    change_log.reverse(scene.club, imported)
    contents = scene.club.contents
    assert ([p.name for p in contents.players.values()], dict(contents.events)) == (["A"], {})
