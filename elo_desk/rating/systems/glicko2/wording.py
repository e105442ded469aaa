"""Glicko-2 in words: one game's sums, and the rules as a whole."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

from elo_desk.base.document import Document, Heading, Paragraph, Table
from elo_desk.base.language import labelled, number_text, tr
from elo_desk.base.numbers import percent, signed
from elo_desk.rating.protocol import Values
from elo_desk.rating.systems.glicko2.formula import (
    SCALE,
    deviation_of,
    evidence,
    updated,
    variance_of,
)
from elo_desk.rating.wording import Encounter, Seat, Workings, sides_in_words, tables


@dataclass(frozen=True)
class GlickoSeat(Seat):
    basis: float  # the rating that the game is rated from
    variances: tuple[float, float, float]  # before; after; after, within the limits
    volatility: float
    weight: float
    surplus: float
    total: float  # the new rating, were there no floor


def explain(values: Values, game: Encounter, seats: Sequence[GlickoSeat]) -> Document:
    by_game = values["period"] == "game"
    state: Workings[GlickoSeat] = [
        (tr("Frozen rating"), lambda s: number_text(s.basis, ".2f")),
        (
            tr("Deviation"),
            lambda s: " → ".join(number_text(deviation_of(v), ".1f") for v in s.variances[::2]),
        ),
        (tr("Volatility"), lambda s: number_text(sqrt(s.volatility), ".5f")),
    ]
    weight: Workings[GlickoSeat] = [(tr("Weight"), lambda s: number_text(s.weight, ".4f"))]
    lines = [
        tr("Change = new deviation² / 173.72 × weight × (score − expected).")
        if by_game
        else tr(
            "Change in the period so far = new deviation² / 173.72 × the sum of"
            " weight × (score − expected) over its games."
        )
    ]
    for seat in game.by_side(seats):
        lines += _sum(by_game, seat)
    note = (
        tr(
            "In the sums, a game against a less certain rating has less weight in both means, and"
            " an expectation nearer to even."
        )
        if game.has_many_sides
        else tr(
            "The less certain the opponent's rating, the lower the weight and the nearer to even"
            " the expectation. Allowing for both deviations, the forecast for {name} was {chance}.",
            name=game.side_names(seats)[0],
            chance=percent(game.chances[0], 1),
        )
    )
    return [
        *tables(game, seats, state[1:] if by_game else state, weight),
        *sides_in_words(game, seats, [seat.basis for seat in seats]),
        *map(Paragraph, lines),
        Paragraph(note, muted=True),
    ]


def _sum(by_game: bool, seat: GlickoSeat) -> list[str]:
    variance = seat.variances[1]
    score = round(seat.expected + seat.surplus / seat.weight, 9) + 0.0  # weighted as `expected` is
    surprise = f"{number_text(score, '.4g')} − {number_text(seat.expected, '.4f')}"
    weighted = f"{number_text(seat.weight, '.4f')} × ({surprise})"
    factor = weighted if by_game else f"({signed(seat.surplus, 4)})"
    change = signed(SCALE * variance * seat.surplus, 2)
    deviation = number_text(deviation_of(variance), ".2f")
    lines = [labelled(seat.name, f"{deviation}² / {number_text(173.72)} × {factor} = {change}")]
    if seat.total != seat.after:
        figures = {"total": seat.total, "after": seat.after}
        lines.append(tr("That makes {total:.2f}, but the floor holds it at {after:g}.", **figures))
    return lines


def describe(values: Values) -> Document:
    return [
        Heading(tr("Expectation and upsets")),
        Paragraph(
            tr(
                "We use Glicko-2. Everyone starts at {start:g}, unless they bring a rating of their"
                " own. Score more than the rating gap leads one to expect and your rating rises,"
                " so an upset moves it a lot and an expected win a little.",
                start=values["start"],
            )
        ),
        Heading(tr("Deviation: how sure a rating is")),
        Paragraph(
            tr(
                "Your true strength is very likely within two deviations of your rating. The"
                " deviation starts at {deviation:g}, shrinks as you play and grows while you are"
                " away. From {provisional:g} upward a rating is provisional.",
                deviation=values["deviation"],
                provisional=values["provisional_deviation"],
            )
        ),
        Paragraph(
            tr(
                "There is no fixed K: an unsure rating moves fast, a settled one slowly. So one"
                " player need not gain what the other loses. Against a settled opponent:"
            )
        ),
        _examples(values),
    ]


def _examples(values: Values) -> Table:
    def win(deviation: float, lead: float) -> str:
        grown = 0 if values["period"] == "game" else values["volatility"] ** 2
        _, _, information, surplus = evidence(lead, variance_of(60), 1)
        return signed(updated(0, variance_of(deviation) + grown, information, surplus)[0], 0)

    return Table(
        [tr("Your deviation"), tr("Beating an equal"), tr("Beating someone 200 higher")],
        [
            [number_text(deviation, "g"), win(deviation, 0), win(deviation, -200)]
            for deviation in sorted({values["deviation"], 110, 60}, reverse=True)
        ],
        align="rrr",
    )
