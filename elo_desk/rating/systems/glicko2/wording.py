"""Glicko-2 in words: one game's sums, and the rules as a whole."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import NamedTuple

from elo_desk.base.document import Document, Heading, Paragraph, Table
from elo_desk.base.language import tr
from elo_desk.base.numbers import percent, signed
from elo_desk.rating.protocol import Values
from elo_desk.rating.systems.glicko2.formula import SCALE, Step, deviation_of, rate, variance_of
from elo_desk.rating.wording import by_side, edge_lines, seat_table, side_names


class Seat(NamedTuple):
    name: str
    before: float
    basis: float  # the rating and the deviation that the game is rated from
    deviation: float
    score: float
    step: Step
    after: float
    new_deviation: float


def explain(
    values: Values, seats: Sequence[Seat], forecast: float, side_edge: float, handicap: float
) -> Document:
    by_game = values["period"] == "game"
    rows: list[tuple[str, Callable[[Seat], str]]] = [
        (tr("Frozen rating"), lambda s: f"{s.basis:.2f}"),
        (tr("Deviation"), lambda s: f"{s.deviation:.1f} → {s.new_deviation:.1f}"),
        (tr("Volatility"), lambda s: f"{sqrt(s.step[2]):.5f}"),
        (tr("Scored"), lambda s: f"{s.score:.4g}"),
        (tr("Expected"), lambda s: f"{s.step[4]:.4f}"),
        (tr("Weight"), lambda s: f"{s.step[3]:.4f}"),
    ]
    table, sides = seat_table(seats, rows[1:] if by_game else rows), side_names(seats)
    lines = edge_lines(sides, side_edge, handicap)
    if len(seats) > 2:
        lines.append(tr("In doubles a side counts as the mean of its two ratings."))
    lines.append(
        tr("Change = new deviation² / 173.72 × weight × (score − expected).")
        if by_game
        else tr(
            "Change in the period so far = new deviation² / 173.72 × the sum of"
            " weight × (score − expected) over its games."
        )
    )
    for seat in by_side(seats):
        lines += _sum(values, seat)
    note = tr(
        "The less certain the opponent's rating, the lower the weight and the nearer to even the"
        " expectation. Allowing for both deviations, the forecast for {name} was {chance}.",
        name=sides[0],
        chance=percent(forecast, 1),
    )
    return [table, *map(Paragraph, lines), Paragraph(note, muted=True)]


def _sum(values: Values, seat: Seat) -> list[str]:
    rating, variance, _, weight, expected, _, surplus = seat.step
    factor = (
        f"{weight:.4f} × ({seat.score:.4g} − {expected:.4f})"
        if values["period"] == "game"
        else f"({signed(surplus, 4)})"
    )
    change = signed(SCALE * variance * surplus, 2)
    lines = [f"{seat.name}: {deviation_of(variance):.2f}² / 173.72 × {factor} = {change}"]
    if rating != seat.after:
        figures = {"total": rating, "after": seat.after}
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
        own = variance_of(deviation), values["volatility"] ** 2
        grows = values["period"] != "game"
        step = rate(0, *own, lead, variance_of(60), 1, values["tau"] ** 2, grows=grows)
        return signed(step[0], 0)

    return Table(
        [tr("Your deviation"), tr("Beating an equal"), tr("Beating someone 200 higher")],
        [
            [f"{deviation:g}", win(deviation, 0), win(deviation, -200)]
            for deviation in sorted({values["deviation"], 110, 60}, reverse=True)
        ],
        align="rrr",
    )
