"""Go's point system (点数制): a point up for a win and down for a loss, and the gap in points
sets the stones and komi. The presets follow the Ryokuseikai and the Mami Rakugokai clubs."""

import copy
from dataclasses import replace
from typing import Self

import numpy as np

from elo_desk.base.document import Document, Heading, Paragraph, Table
from elo_desk.base.handicaps import handicap_label, stones_name
from elo_desk.base.language import number_text, tr, tr_later
from elo_desk.base.limits import MAX_RATING
from elo_desk.base.numbers import signed
from elo_desk.base.settings import OFF, Number, Setting
from elo_desk.rating.common_settings import REQUIRED, START
from elo_desk.rating.protocol import Games, Moves, Names, Newcomer, Rated, Standing, System, Values

_EVEN = 0.5  # the stones and komi are meant to make every game so

SETTINGS = (
    Setting(
        "stone",
        tr_later("Points a stone"),
        tr_later("A point is one point of komi. A rank is one stone."),
        "11",
        Number(2, 50, whole=True),
        basic=True,
    ),
    Setting(
        "first_dan",
        tr_later("Points of 1 dan"),
        tr_later("Whoever comes with a rank starts this high, give or take a stone a rank."),
        "300",
        Number(0, MAX_RATING, whole=True),
        basic=True,
    ),
    replace(START, default="200"),
    Setting(
        "second_stone",
        tr_later("Two stones from a gap of"),
        tr_later("Below it, Black just starts."),
        "6",
        Number(1, 100, whole=True),
    ),
    Setting(
        "komi",
        tr_later("Komi between equals"),
        tr_later("What Black gives where both have the same points."),
        "0",
        Number(0, 50),
    ),
    Setting(
        "stones",
        tr_later("Most stones"),
        tr_later("A wider gap is made up in komi."),
        "9",
        Number(1, 9, whole=True),
    ),
    Setting(
        "double_below",
        tr_later("Two points a game below"),
        tr_later("Lets kyu players find their level sooner."),
        "off",
        Number(0, MAX_RATING, words=OFF),
    ),
    *REQUIRED,
)


def stones_and_komi(values: Values, gap: int) -> tuple[int, float]:
    """Return Black's stones, and the komi that White gives, or takes where it is negative."""
    stones = min(max(2 + (gap - values["second_stone"]) // values["stone"], 1), values["stones"])
    return stones, gap - values["komi"] - values["stone"] * (stones - 1)


class PointsEngine:
    def __init__(self, values: Values) -> None:
        self._points: dict[int, float] = {}
        self.use(values)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin._points = self._points.copy()
        return twin

    def use(self, values: Values) -> None:
        self._values = values

    def enter(self, player: int, newcomer: Newcomer) -> None:
        self._points[player] = self._values["start"] if newcomer.rating is None else newcomer.rating

    def play(self, games: Games) -> Rated:
        points, limit, seats = self._points, self._values["double_below"], []
        for a, b, score in games[["a", "b", "score"]].tolist():
            for player, own in ((a, score), (b, 1 - score)):
                before = points[player]
                k = 4 if limit is not None and before < limit else 2
                points[player] = before + k * (own - _EVEN)
                seats.append((k, before, points[player]))
        ks, befores, afters = np.array(seats).T
        return Rated(Moves(_EVEN, ks, befores, afters, False), np.full(len(games), _EVEN))

    def shift(self, player: int, amount: float, day: int) -> None:
        self._points[player] += amount

    def standing(self, player: int, day: int) -> Standing:
        return Standing(self._points[player], False)

    def explain(self, games: Games, names: Names) -> list[Document]:
        twin = self.copy()
        return [twin._play_and_explain(game, names) for game in games.reshape(-1, 1)]

    def _play_and_explain(self, game: Games, names: Names) -> Document:
        earlier, rows = self.copy(), []
        self.play(game)
        for player in game[["a", "b"]].item():
            before, after = earlier._points[player], self._points[player]
            rows.append(
                [
                    names(player),
                    f"{number_text(before, 'g')} → {number_text(after, 'g')}",
                    signed(after - before, 0),
                ]
            )
        header = [tr("Player"), tr("Rating"), tr("Change")]
        return [Table(header, rows, "lrr"), Paragraph(_rule(self._values), muted=True)]


def describe(values: Values) -> Document:
    rows = []
    for stones in range(1, values["stones"] + 1):
        gap = values["second_stone"] + values["stone"] * (stones - 2) if stones > 1 else 0
        given = stones_and_komi(values, gap)[1]
        komi = (
            tr("White gives {n:g}", n=given) if given > 0 else tr("Black gives {n:g}", n=abs(given))
        )
        name = handicap_label(stones_name(stones)) if stones > 1 else tr("Black starts")
        rows.append([str(gap), name, komi])
    text = tr(
        "Whoever has fewer points takes Black. Each point of the gap beyond these is one more"
        " point of komi in Black's favour."
    )
    return [
        Paragraph(_rule(values)),
        Heading(tr("Stones and komi")),
        Paragraph(text),
        Table([tr("From a gap of"), tr("Handicap"), tr("Komi")], rows, "rll"),
    ]


def _rule(values: Values) -> str:
    text = tr("The winner gains a point and the loser drops one, whoever they are.")
    if values["double_below"] is None:
        return text
    return tr("{text} Below {limit:g} points it is two.", text=text, limit=values["double_below"])


SYSTEM = System(
    label=tr_later("Point system"),
    summary=tr_later("A point up for a win and down for a loss. The gap sets stones and komi."),
    settings=SETTINGS,
    engine=PointsEngine,
    describe=describe,
    presets={
        "points": {},
        "points12": {
            **{"stone": "12", "second_stone": "12", "komi": "6", "stones": "7"},
            **{"first_dan": "200", "double_below": "200", "start": "100"},
        },
    },
    rates_any_shape=False,
    sports=("go",),
    stones=stones_and_komi,
    rank_start=lambda values, level: float(values["first_dan"] + values["stone"] * (level - 1)),
    checkpoint_games=8192,
)
