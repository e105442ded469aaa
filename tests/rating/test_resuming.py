"""A replay that goes on from the game last explained gives the figures of a fresh one."""

from datetime import date, timedelta

import numpy as np
import pytest

from elo_desk.base.game_rows import game_rows
from elo_desk.base.records import Game, Kind
from elo_desk.rating.protocol import Newcomer
from elo_desk.rating.replay import Replay
from elo_desk.rating.rules import presets
from elo_desk.rating.terms import Terms

FIRST = date(2024, 1, 1)


@pytest.mark.parametrize("rules", dict(presets()).values(), ids=dict(presets()))
@pytest.mark.parametrize("days_earlier", [0, 2])
def test_a_correction_replays_nothing_before_the_explained_game(rules, days_earlier):
    games = [
        Game(n + 1, 1, FIRST + timedelta(3 * n), n % 5 + 1, n % 3 + 6, n % 2, n) for n in range(50)
    ]
    newcomers = {player: Newcomer(1500 + 30 * player) for player in range(1, 9)}
    pull_back = games[21].day.toordinal(), 0.5  # which the game may be moved ahead of
    terms = Terms(((0, rules),), newcomers, pull_backs=(pull_back,))
    earlier = Replay(game_rows(games), terms)
    assert earlier.explanations(range(21, 22), str)[21]

    games[21] = games[21]._replace(result=0, day=games[21].day - timedelta(days_earlier))
    rows = game_rows(games)
    resumed, fresh = Replay(rows, terms, earlier.head_for(rows, terms)), Replay(rows, terms)
    assert resumed.rows_reused == 2 * 21
    for name in fresh.history.dtype.names:
        np.testing.assert_array_equal(resumed.history[name], fresh.history[name])


FROZEN = dict(presets())["classic"].changed({"period": "month", "rounding": "nearest"})


@pytest.mark.parametrize("rules", [*dict(presets()).values(), FROZEN])
def test_games_are_explained_alike_together_and_alone(rules):
    games = [
        Game(n + 1, 1, FIRST + timedelta(n // 4 * 9), n % 5 + 1, n % 7 + 6, n % 2, n)
        for n in range(40)
    ]
    games[17] = games[17]._replace(kind=Kind.FORFEIT)
    newcomers = {player: Newcomer(1500 + 30 * player) for player in range(1, 11)}
    terms = Terms(((0, rules),), newcomers, pull_backs=((games[24].day.toordinal(), 0.5),))
    replay = Replay(game_rows(games), terms)
    alone = {}
    for position in range(2, 40):
        alone |= replay.explanations(range(position, position + 1), str)
    assert set(range(2, 40)) - alone.keys() == {17}
    assert replay.explanations(range(2, 40), str) == alone
