"""Drives an engine directly. Players are numbered from 1 in the order given."""

from datetime import date

import numpy as np

from elo_desk.base.document import Table
from elo_desk.rating.protocol import RATED_GAME, Moves
from elo_desk.rating.rules import preset


def day(text):
    return date.fromisoformat(text).toordinal()


def engine_with(name, newcomers, **settings):
    rules = preset(name).changed({key: str(value) for key, value in settings.items()})
    engine = rules.system.engine(rules.values)
    for player, newcomer in enumerate(newcomers, 1):
        engine.enter(player, newcomer)
    return engine


def game(on, a, b, score, event=0, handicap=0, partners=(0, 0)):
    return np.array([(day(on), a, b, *partners, event, score, handicap, True)], RATED_GAME)


def play(engine, *games):
    return Moves(*np.broadcast_arrays(*engine.play(np.concatenate(games))))


def text_of(document):
    return "\n".join(
        "\n".join(" | ".join(row) for row in [block.header, *block.rows])
        if isinstance(block, Table)
        else block.text
        for block in document
    )
