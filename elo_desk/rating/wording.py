"""The parts of a game's explanation that several systems share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice
from typing import NamedTuple, TypeVar

from elo_desk.base.document import Document, Paragraph, Table
from elo_desk.base.language import list_text, number_text, tr
from elo_desk.base.numbers import signed
from elo_desk.rating.protocol import Games
from elo_desk.rating.seats import Floats, Formation, Seating

_MOST_PAIRS = 28  # of eight sides; more would bury the sums


@dataclass(frozen=True)
class Seat:
    """What a game did to one player. Each system adds its own workings."""

    name: str
    before: float
    after: float
    score: float
    expected: float


S = TypeVar("S", bound=Seat)
Workings = Sequence[tuple[str, Callable[[S], str]]]


class Encounter(NamedTuple):
    """The game as a whole."""

    formation: Formation
    scores: Sequence[float]  # by pair, like `chances`
    chances: Sequence[float]
    side_edge: float  # in points for the first side, like `handicap`
    handicap: float

    @property
    def has_many_sides(self) -> bool:
        return len(self.scores) > 1

    def in_order(self, seats: Sequence[Seat]) -> list[int]:
        """Return the sides: two as they were written, and more as they finished."""
        sides = range(len(self.formation.teams))
        return sorted(sides, key=lambda s: -seats[s].score) if self.has_many_sides else [*sides]

    def by_side(self, seats: Sequence[S]) -> list[S]:
        return [seats[seat] for side in self.in_order(seats) for seat in self.formation.teams[side]]

    def side_names(self, seats: Sequence[Seat]) -> list[str]:
        return [" & ".join(seats[seat].name for seat in team) for team in self.formation.teams]


def encounters(
    games: Games, chances: Floats, side_edge: float, seats: Iterable[S]
) -> Iterator[tuple[Encounter, list[S]]]:
    """Yield each game as a whole, with its own seats. `chances` are by pair."""
    later_chances, later_seats = iter(chances.tolist()), iter(seats)
    for (players, formation, scores), (handicap, sides_known) in zip(
        Seating(games).each(), games[["handicap", "sides_known"]].tolist(), strict=True
    ):
        own, edge = list(islice(later_chances, len(scores))), side_edge if sides_known else 0
        game = Encounter(formation, scores, own, edge, handicap)
        yield game, list(islice(later_seats, len(players)))


def tables(game: Encounter, seats: Sequence[S], state: Workings[S], sums: Workings[S]) -> Document:
    """Lay out the figures: a column each for two players, and for more a row without `sums`."""
    before: Workings[S] = [(tr("Before"), lambda s: number_text(s.before, ".2f"))]
    after: Workings[S] = [
        (tr("Change"), lambda s: signed(s.after - s.before, 2)),
        (tr("After"), lambda s: number_text(s.after, ".2f")),
    ]
    if len(seats) == 2:
        scored: Workings[S] = [
            (tr("Scored"), lambda s: number_text(s.score, ".4g")),
            (tr("Expected"), lambda s: number_text(s.expected, ".4f")),
        ]
        figures = [*before, *state, *scored, *sums, *after]
        rows = [[label, *map(cell, seats)] for label, cell in figures]
        return [Table(["", *(seat.name for seat in seats)], rows, "lrr", total=True)]
    return [
        Table(
            ["", *(label for label, _ in columns)],
            [[seat.name, *(cell(seat) for _, cell in columns)] for seat in game.by_side(seats)],
            "l" + "r" * len(columns),
        )
        for columns in ([*before, *after], state)
        if columns
    ]


def sides_in_words(game: Encounter, seats: Sequence[Seat], ratings: list[float]) -> Document:
    """Say how teams, many sides, an edge and a handicap were counted. `ratings` are by seat."""
    sides, lines = game.side_names(seats), []
    if len(sides) < len(seats):
        a, b, *_ = means = game.formation.means(ratings)
        listed = list_text(number_text(means[side], ".2f") for side in game.in_order(seats))
        lines.append(
            tr("A side counts as its players' mean: {means}.", means=listed)
            if game.has_many_sides
            else tr("A side counts as its mean: {a:.2f} against {b:.2f}.", a=a, b=b)
        )
    lines += edge_lines(sides, game.side_edge, game.handicap)
    if not game.has_many_sides:
        return list(map(Paragraph, lines))
    lines.append(
        tr(
            "Every two sides count as a game, which the better place wins. Each player's score and"
            " expectation are the means of their {n} such games.",
            n=len(sides) - 1,
        )
    )
    met = {}
    for (i, j), score, chance in zip(game.formation.pairs, game.scores, game.chances, strict=True):
        met[i, j], met[j, i] = (score, chance), (1 - score, 1 - chance)
    rows = [
        [
            f"{sides[i]} – {sides[j]}",
            number_text(met[i, j][0], "g"),
            number_text(met[i, j][1], ".4f"),
        ]
        for i, j in combinations(game.in_order(seats), 2)
    ]
    table = Table(["", tr("Scored"), tr("Expected")], rows, "lrr")
    return [*map(Paragraph, lines), *([table] if len(rows) <= _MOST_PAIRS else [])]


def edge_lines(sides: Sequence[str], side_edge: float, handicap: float) -> list[str]:
    """Describe the side edge and the handicap, which are both in points for the first side."""
    lines = []
    if side_edge:
        edge = signed(side_edge, 0)
        lines.append(tr("The first side counts {points} points extra.", points=edge))
    if handicap:
        worth = {"points": abs(handicap), "name": sides[0] if handicap > 0 else sides[1]}
        lines.append(tr("The handicap is worth {points:g} points to {name}.", **worth))
    return lines


def k_sum(k: str, score: float, expected: float, change: float) -> str:
    """Spell out K × (score − expected) in figures. Each system rounds its K in its own way."""
    surprise = f"{number_text(score, '.4g')} − {number_text(expected, '.4f')}"
    return f"{k} × ({surprise}) = {signed(change, 2)}"
