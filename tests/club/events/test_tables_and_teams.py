"""Close games where more than two play at once."""

import math
from collections import Counter

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Shape, Side
from elo_desk.club.edits import ladders
from elo_desk.club.events import fixtures
from elo_desk.club.reports.forecast import forecast
from tests.club.events.running import Running, seeded
from tests.clubs import DAY

NAMES = "ABCDEFGHIJKLMNOPQRST"


@pytest.mark.parametrize("count", [5, 13, 14])
def test_mahjong_is_played_in_fours_and_the_rest_sit_out_in_turn(new_scene, count):
    evening, sat_out = Running(new_scene(sport="mahjong"), NAMES[:count]), Counter()
    for _ in range(5):
        sat_out.update(names for names in evening.pair() if len(names) == 1)
        assert [len(match.sides) for match in evening.state.playing] == [4] * (count // 4)
        for match in evening.state.playing:
            sides = [Side(team, place) for place, team in enumerate(match.sides, 1)]
            game = match.game.with_sides(sides)._replace(day=DAY)
            evening.do(fixtures.record, match.fixture.id, game)
    assert list(sat_out.values()) == [1] * (5 * (count % 4))


def test_three_play_mahjong_only_at_a_table_of_three(new_scene):
    scene = new_scene(sport="mahjong")
    with pytest.raises(Refusal, match="Too few"):
        Running(scene, "ABC").pair()
    assert Running(scene, "ABC", seats=3).pair() == {"ABC"}


@pytest.mark.parametrize(("count", "size"), [(10, "all"), (11, "all"), (10, 5), (20, 5)])
@pytest.mark.parametrize("step", [0, 30])
def test_a_draw_is_followed_by_other_teams(new_scene, count, size, step):
    scene = new_scene(sport="team_sports")
    evening, teams = Running(scene, seeded(scene, NAMES[:count], step), team_size=size), []
    for _ in range(4):
        evening.pair()
        teams += [frozenset(side) for match in evening.state.playing for side in match.sides]
        evening.finish(lambda game: 0.5)
    assert len(set(teams)) == len(teams)
    first, second = teams[0], teams[len(teams) // 4]
    assert len(second - first) >= 2


def test_five_against_six_is_given_no_chances(new_scene):
    scene = new_scene(sport="team_sports")
    uneven = scene.play(tuple("ABCDE"), tuple("FGHIJK"), 0.5)
    even = scene.play(tuple("ABCDE"), tuple("FGHIJ"), 0.5)
    assert all(map(math.isnan, forecast(scene.ratings, uneven).chances))
    assert forecast(scene.ratings, even).chances == (0.5, 0.5)


def test_an_evening_pairs_doubles_once_its_ladder_is_two_against_two(scene, cli):
    earlier = Running(scene, "ABCDE")
    ladder = scene.ratings.ladder
    ladders.edit(scene.club, ladder, ladder._replace(shape=Shape.DOUBLES))
    assert cli("event", scene.path, "Later", "--system", "close").code == 0
    scene.club.refresh()
    for evening in (earlier, Running(scene, "FGHIJ")):
        evening.pair()
        assert [list(map(len, match.sides)) for match in evening.state.playing] == [[2, 2]]
