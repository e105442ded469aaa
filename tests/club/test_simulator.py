from datetime import date

import pytest

from elo_desk.club.lab.simulator import Duel, Imagined, as_they_stand, regular
from elo_desk.rating.protocol import Newcomer
from elo_desk.rating.rules import preset, presets

DAY = date(2025, 3, 1)


def imagined(rating, name="classic", **settings):
    return Imagined(preset(name).changed(settings), regular(rating), DAY)


def test_a_duel_moves_both_ratings_by_the_same_amount():
    after = Duel(782, 1432, 100).after(1)
    assert (after.a, after.b) == pytest.approx((879.68, 1334.32), abs=0.005)


def test_the_event_in_wikipedias_article_on_elo():
    games = [(1609, 0), (1477, 0.5), (1388, 1), (1586, 1), (1720, 0)]
    forecast = imagined(1613, period="event").event(games)
    assert forecast.rating == pytest.approx(1601.27, abs=0.005)
    assert forecast.performance == 1556


def test_an_event_follows_the_clubs_system():
    forecast = Imagined(preset("fide"), Newcomer(1892), DAY).event([(2025, 1)])
    assert forecast[:2] == ([pytest.approx(27.2)], 1919)


def test_wins_needed():
    # Against 1650 from 1650 with K 32: 1666, 1681.3, 1695.8, 1709.7.
    assert imagined(1650).wins_needed(1700, 1650) == 4
    assert imagined(1700).wins_needed(1700, 1650) == 0
    assert imagined(1650).wins_needed(3000, 1000) is None


def test_points_needed():
    # Five equal opponents and K 20: every point over 2½ is worth 20.
    player = imagined(1670, "fide")
    assert player.points_needed(1700, [1670] * 5) == 4
    assert player.points_needed(1721, [1670] * 5) is None
    assert imagined(1670, "fide", draws="off").points_needed(1690, [1670] * 5) == 4


def test_a_member_brings_their_own_k(new_scene):
    scene = new_scene("tiered")
    scene.add("A", previous_games=29)
    scene.play("A", "B")
    members = [as_they_stand(scene.ratings, scene.id(name)) for name in "AB"]
    assert [Imagined(scene.ratings.rules, member, DAY).k() for member in members] == [16, 32]


@pytest.mark.parametrize("name", [name for name, _ in presets()])
def test_every_system_can_be_simulated(name):
    player = imagined(1600, name)
    assert player.k() > 0
    assert player.event([(1600, 0)]).rating < 1600 < player.event([(1600, 1)]).rating
    assert player.wins_needed(1650, 1800) <= player.wins_needed(1650, 1500)
