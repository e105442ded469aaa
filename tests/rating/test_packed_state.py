"""An engine's state as bytes: what comes back, and what a file cannot make the app do."""

import pickle
from datetime import date
from fractions import Fraction

import pytest

from elo_desk.rating.packed_state import packed, unpacked
from elo_desk.rating.protocol import Newcomer, duels
from elo_desk.rating.rules import preset


def test_a_player_of_five_hundred_events_comes_back_with_the_same_standing():
    rules, first_day = preset("glicko2").changed({"period": "event"}), date(2020, 1, 1).toordinal()
    engine = rules.system.engine(rules.values)
    for player in (1, 2):
        engine.enter(player, Newcomer())
    engine.play(duels([(first_day + n, 1, 2, n % 2) for n in range(500)]))
    restored = unpacked(packed(engine.copy()))
    assert restored.standing(1, first_day + 500) == engine.standing(1, first_day + 500)


def test_no_class_from_outside_the_ratings_is_written_or_read():
    with pytest.raises(TypeError, match="cannot be part of"):
        packed(Fraction(1, 2))
    with pytest.raises(KeyError, match="Fraction"):
        unpacked(pickle.dumps(Fraction(1, 2)))
