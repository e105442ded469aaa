"""Drives an engine directly. Players are numbered from 1 in the order given."""

from datetime import date

import numpy as np

from elo_desk.base.document import Table
from elo_desk.base.game_rows import game_rows
from elo_desk.base.lineups import numbered
from elo_desk.base.records import Game, Side
from elo_desk.rating.protocol import Moves, duels
from elo_desk.rating.rules import preset
from elo_desk.rating.terms import Terms


def day(text):
    return date.fromisoformat(text).toordinal()


def engine_with(name, newcomers, **settings):
    rules = preset(name).changed({key: str(value) for key, value in settings.items()})
    engine = rules.system.engine(rules.values)
    for player, newcomer in enumerate(newcomers, 1):
        engine.enter(player, newcomer)
    return engine


def game(on, a, b, score, event=0, handicap=0, partners=None, margin=np.nan):
    more = tuple((partner,) for partner in partners or ())
    (lineup,) = numbered([(more, ())])
    alike = {"event": event, "handicap": handicap, "margin": margin, "lineup": lineup}
    return duels([(day(on), a, b, score)], sides_known=True, **alike)


def contest(on, *sides):
    """Each side is (its players, its place), and perhaps its score."""
    record = Game(1, 1, date.fromisoformat(on), 0, 0, 0).with_sides([Side(*s) for s in sides])
    return Terms(((0, preset("adaptive")),)).rated_games(game_rows([record]))


def play(engine, *games):
    return Moves(*np.broadcast_arrays(*engine.play(np.concatenate(games)).moves))


def text_of(document):
    return "\n".join(
        "\n".join(" | ".join(row) for row in [block.header, *block.rows])
        if isinstance(block, Table)
        else block.text
        for block in document
    )
