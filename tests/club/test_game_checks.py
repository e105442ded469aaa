from datetime import date, timedelta

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Game, Kind, Side
from elo_desk.club.edits import game_checks, games
from elo_desk.club.edits.game_checks import Doubt
from elo_desk.club.edits.typed_changes import retype, with_typed_result


@pytest.mark.parametrize(
    ("day", "message"), [(date(2999, 1, 1), "future"), (date(2016, 3, 1), "long before the first")]
)
def test_an_unlikely_date_is_queried_once(base, day, message):
    game = Game(0, base.ladder, day, base.id("A"), base.id("B"), 1)
    with pytest.raises(Doubt, match=message):
        games.record(base.club, game)
    (stored,) = games.record(base.club, game, sure=["day"]).added(Game)
    games.edit(base.club, stored, stored._replace(result=0))


def test_a_clock_that_is_years_behind_is_queried(base):
    game = Game(0, base.ladder, date.today(), base.id("A"), base.id("B"), 1)
    games.record(base.club, game._replace(day=date.today() + timedelta(3000)), sure=["day"])
    with pytest.raises(Doubt, match="computer's date"):
        games.record(base.club, game)


def test_which_sets_are_possible(new_scene):
    scene = new_scene(sport="table_tennis")
    game = Game(0, scene.ladder, date.today(), scene.id("A"), scene.id("B"), 1)

    def is_queried(text):
        try:
            game_checks.checked(scene.ratings, with_typed_result(game, text, True))
        except Doubt:
            return True
        return False

    assert not any(map(is_queried, ["11-0 11-9", "12-10 23-21", "3-1", "11-7", "1-0"]))
    assert all(map(is_queried, ["11-10 11-5", "11-5 13-10", "11-5 9-7", "11-5 5-5", "21-15"]))


@pytest.mark.parametrize(
    ("text", "ends"),
    [
        ("2 1 3", [(2, None), (1, None), (3, None)]),
        ("212", [(2, None), (1, None), (2, None)]),
        ("1, 1, 2", [(1, None), (1, None), (3, None)]),
        ("-12.5 30,000 7", [(3, -12.5), (1, 30000), (2, 7)]),
    ],
)
def test_retyping_the_result_of_three_sides(scene, text, ends):
    sides = [Side((scene.id(name),), place) for place, name in enumerate("ABC", 1)]
    games.record(scene.club, Game(0, scene.ladder, date.today(), 0, 0, 0).with_sides(sides))
    retype(scene.club, scene.games()[0].id, "result", text)
    assert [side[1:] for side in scene.games()[0].sides] == ends
    with pytest.raises(Refusal, match="each of the 3 sides"):
        retype(scene.club, scene.games()[0].id, "result", "1 2")


def test_retyping_a_forfeit(base):
    game = base.games()[0].id
    for text, kind, result in [("-/-", Kind.DOUBLE_FORFEIT, 0), ("1-0", Kind.FORFEIT, 1)]:
        retype(base.club, game, "result", text)
        assert (base.games()[0].kind, base.games()[0].result) == (kind, result)
