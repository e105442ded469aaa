"""The adaptive system in Elo's words: one game's sums, and the rules as a whole."""

from collections.abc import Sequence
from typing import NamedTuple

from elo_desk.base.document import Document, Heading, Paragraph, Table
from elo_desk.base.language import tr
from elo_desk.base.numbers import percent, signed, whole
from elo_desk.rating.protocol import Values
from elo_desk.rating.systems.adaptive.beliefs import Traits
from elo_desk.rating.systems.adaptive.rounds import Verdict

LEARN = "learn"

_NOTABLY = 1.25  # a K this many times above or below the usual gets a word


class Seat(NamedTuple):
    name: str
    is_new: bool
    score: float
    verdict: Verdict[float]


def explain(seats: Sequence[Seat], traits: Traits, side_edge: float, handicap: float) -> Document:
    in_columns = [*seats[::2], *seats[1::2]]
    labels = [
        *(tr("Before"), tr("Estimated strength"), tr("Deviation"), tr("Scored")),
        *(tr("Expected"), "K", tr("Change"), tr("After")),
    ]
    table = Table(
        ["", *(seat.name for seat in in_columns)],
        list(zip(labels, *map(_column, in_columns), strict=True)),
        align="l" + "r" * len(seats),
        total=True,
    )
    sides = [" & ".join(seat.name for seat in seats[side::2]) for side in (0, 1)]
    lines = [
        tr(
            "By estimated strength, allowing for doubt, {name} had a chance of {chance}.",
            name=sides[0],
            chance=percent(seats[0].verdict.expected, 1),
        )
    ]
    if len(seats) > 2:
        lines.append(tr("In doubles a side counts as the mean of its two ratings."))
    if whole(side_edge):
        edge = signed(side_edge, 0)
        lines.append(tr("The first side counts {points} points extra.", points=edge))
    if handicap:
        worth = {"points": abs(handicap), "name": sides[handicap < 0]}
        lines.append(tr("The handicap is worth {points:g} points to {name}.", **worth))
    lines += [
        f"{name}: {v.k:.2f} × ({score:.4g} − {v.expected:.4f}) = {signed(v.after - v.before, 2)}"
        for name, _, score, v in in_columns
    ]
    for seat in in_columns:
        lines.append(" ".join(_why_k(seat)))
    learned = tr(
        "Learned from the games so far: newcomers arrive at about {level} ± {spread}, and strength"
        " drifts by about {drift} points a year.",
        level=whole(traits.level),
        spread=whole(traits.spread),
        drift=whole(traits.drift),
    )
    return [table, *map(Paragraph, lines), Paragraph(learned, muted=True)]


def _column(seat: Seat) -> list[str]:
    v = seat.verdict
    return [
        f"{v.before:.2f}",
        f"{v.estimate:.0f}",
        f"{v.deviation:.0f} → {v.new_deviation:.0f}",
        f"{seat.score:.4g}",
        f"{v.expected:.4f}",
        f"{v.k:.2f}",
        signed(v.after - v.before, 2),
        f"{v.after:.2f}",
    ]


def _why_k(seat: Seat) -> list[str]:
    v, name = seat.verdict, seat.name
    if not v.k:
        return [
            tr("{name} has K 0: a win never costs points and a loss never earns any.", name=name)
        ]
    lines = [
        tr(
            "{name} was known to within {deviation:.0f} points, which calls for a K near {k:.0f}.",
            name=name,
            deviation=v.deviation,
            k=v.usual_k,
        )
    ]
    if not 1 / _NOTABLY < v.k / v.usual_k < _NOTABLY:
        extra_change = (v.k - v.usual_k) * (seat.score - v.expected)
        lines.append(
            tr("It is {k:.0f}, to bring the rating nearer to the estimated strength.", k=v.k)
            if extra_change * (v.estimate - v.before) > 0
            else tr("It is {k:.0f}, after weighing what is known of the opponent.", k=v.k)
        )
    if seat.is_new:
        lines.append(
            tr("A newcomer is placed by how earlier newcomers did, and by whom they meet.")
        )
    return lines


def describe(values: Values) -> Document:
    edge = Paragraph(tr("What the first side is worth is learned from the results too."))
    return [
        Heading(tr("Expectation and upsets")),
        Paragraph(
            tr(
                "Our ratings tune themselves. Change = K × (score − expected), as under Elo, so an"
                " upset moves a rating a lot and an expected win a little. A win never lowers your"
                " rating, a loss never raises it, and other people's games leave it alone."
            )
        ),
        Heading(tr("K: how fast ratings move")),
        Paragraph(
            tr(
                "K is large while little is known about you: when you are new, or back after a"
                " break. It shrinks as you play. If your past opponents turn out stronger or weaker"
                " than was thought, your next games make up for it. So one player need not gain"
                " what the other loses."
            )
        ),
        Heading(tr("What is learned from our results")),
        Paragraph(
            tr(
                "The first players start at {start:g}, unless they bring a rating of their own."
                " From then on the results show how strong newcomers usually are, how fast they"
                " improve, and how much strength changes in a year.",
                start=values["start"],
            )
        ),
        *([edge] if values["side_edge"] == LEARN else []),
    ]
