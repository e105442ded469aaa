"""The adaptive system in Elo's words: one game's sums, and the rules as a whole."""

from collections.abc import Sequence
from dataclasses import dataclass

from elo_desk.base.document import Document, Heading, Paragraph
from elo_desk.base.language import number_text, tr
from elo_desk.base.numbers import percent, whole
from elo_desk.rating.common_settings import LEARN
from elo_desk.rating.protocol import Values
from elo_desk.rating.systems.adaptive.beliefs import Traits
from elo_desk.rating.systems.adaptive.listed_ratings import Effect
from elo_desk.rating.wording import Encounter, Seat, Workings, k_sum, sides_in_words, tables

_NOTABLY = 1.25  # a K this many times above or below the usual gets a word


@dataclass(frozen=True)
class AdaptiveSeat(Seat):
    effect: Effect[float]
    is_new: bool


def explain(
    game: Encounter, seats: Sequence[AdaptiveSeat], traits: Traits, has_margin: bool
) -> Document:
    state: Workings[AdaptiveSeat] = [
        (tr("Estimated strength"), lambda s: f"{s.effect.estimate:.0f}"),
        (tr("Deviation"), lambda s: f"{s.effect.deviation:.0f} → {s.effect.new_deviation:.0f}"),
    ]
    chance = tr(
        "By estimated strength, allowing for doubt, {name} had a chance of {chance}.",
        name=game.side_names(seats)[0],
        chance=percent(game.chances[0], 1),
    )
    lines = [] if game.has_many_sides else [chance]
    lines += [
        f"{s.name}: "
        + k_sum(number_text(s.effect.k, ".2f"), s.score, s.expected, s.after - s.before)
        for s in game.by_side(seats)
    ]
    margin_counts = has_margin and traits.margin_worth >= 0.005
    lines += [" ".join(_why_k(seat, margin_counts)) for seat in game.by_side(seats)]
    learned = [
        tr(
            "Learned from the games so far: newcomers arrive at about {level} ± {spread}, and"
            " strength drifts by about {drift} points a year.",
            level=whole(traits.level),
            spread=whole(traits.spread),
            drift=whole(traits.drift),
        )
    ]
    if margin_counts:
        worth = percent(traits.margin_worth)
        learned.append(tr("A margin tells about {share} as much as a result.", share=worth))
    return [
        *tables(game, seats, state, [("K", lambda s: number_text(s.effect.k, ".2f"))]),
        *sides_in_words(game, seats, [seat.effect.estimate for seat in seats]),
        *map(Paragraph, lines),
        Paragraph(" ".join(learned), muted=True),
    ]


def _why_k(seat: AdaptiveSeat, margin_counts: bool) -> list[str]:
    v, name = seat.effect, seat.name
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
            tr("It is {k:.0f}, after weighing the margin and the estimated strengths.", k=v.k)
            if margin_counts
            else tr("It is {k:.0f}, to bring the rating nearer to the estimated strength.", k=v.k)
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
    margins = Paragraph(
        tr(
            "Where scores are entered, they also show how much a margin tells. A wide win then"
            " earns more than a narrow one, and a narrow loss costs less."
        )
    )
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
        *([margins] if values["score"] == LEARN else []),
    ]
