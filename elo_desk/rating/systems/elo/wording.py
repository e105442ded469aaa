"""Elo in words: one game's sums, and the rules as a whole."""

from collections.abc import Sequence
from dataclasses import dataclass

from elo_desk.base.document import Document, Heading, Paragraph, Table
from elo_desk.base.language import labelled, number_text, tr, trn
from elo_desk.base.numbers import percent, signed
from elo_desk.rating.expectation import expected_score
from elo_desk.rating.protocol import Values
from elo_desk.rating.wording import Encounter, Seat, Workings, k_sum, sides_in_words, tables


@dataclass(frozen=True)
class EloSeat(Seat):
    basis: float  # the rating that the game is rated from
    played: int
    k: float
    carried: float

    @property
    def change(self) -> float:
        return self.k * (self.score - self.expected)

    @property
    def total(self) -> float:
        return self.before + self.carried + self.change


def explain(values: Values, game: Encounter, seats: Sequence[EloSeat]) -> Document:
    frozen: Workings[EloSeat] = [(tr("Frozen rating"), lambda s: number_text(s.basis, ".2f"))]
    state = [] if values["period"] == "game" else frozen
    lines = _expectation(values, game, seats)
    for side in game.in_order(seats):
        alike: dict[tuple[str, ...], list[str]] = {}  # teammates with the same sum share it
        for seat in map(seats.__getitem__, game.formation.teams[side]):
            alike.setdefault(tuple(_sum(values, seat)), []).append(seat.name)
        for (first, *remarks), names in alike.items():
            lines += labelled(" & ".join(names), first), *remarks
    lines += dict.fromkeys(_why_k(values, seat) for seat in game.by_side(seats))
    return [
        *tables(game, seats, state, [("K", lambda s: number_text(s.k, "g"))]),
        *sides_in_words(game, seats, [seat.basis for seat in seats]),
        *map(Paragraph, lines),
    ]


def _expectation(values: Values, game: Encounter, seats: Sequence[EloSeat]) -> list[str]:
    """Work out the first side's expected score against the second."""
    name, opponent, *_ = game.side_names(seats)
    own, other, *_ = game.formation.means([seat.basis for seat in seats])
    gap = other - own - game.side_edge - game.handicap
    power = f"{number_text(gap, '.2f')} / {number_text(values['scale'], 'g')}".replace("-", "−")
    return [
        tr("Expected score of {name} against {opponent}:", name=name, opponent=opponent)
        if game.has_many_sides
        else tr("Expected score of {name}:", name=name),
        f"1 / (1 + 10^({power})) = {number_text(game.chances[0], '.4f')}",
    ]


def _sum(values: Values, seat: EloSeat) -> list[str]:
    lines = [k_sum(number_text(seat.k, "g"), seat.score, seat.expected, seat.change)]
    if seat.carried:
        lines.append(
            tr("{amount} is carried from earlier in the period.", amount=signed(seat.carried, 2))
        )
    figures = {"total": seat.total, "after": seat.after}
    if values["floor"] is not None and seat.total < seat.after <= values["floor"]:
        lines.append(tr("That makes {total:.2f}, but the floor holds it at {after:g}.", **figures))
    elif values["rounding"] != "none":
        lines.append(tr("That makes {total:.2f}, rounded to {after:g}.", **figures))
    return lines


def _why_k(values: Values, seat: EloSeat) -> str:
    top = values["k_top"]
    if top and seat.basis >= top[1]:
        return tr(
            "{name} has K {k:g} for a rating of {top:g} or more.",
            name=seat.name,
            k=seat.k,
            top=top[1],
        )
    if values["k"][1:]:
        return trn(
            "{name} has K {k:g} after {n} earlier game.",
            "{name} has K {k:g} after {n} earlier games.",
            seat.played,
            name=seat.name,
            k=seat.k,
        )
    if top:
        return tr("K is {k:g} under a rating of {top:g}.", k=seat.k, top=top[1])
    return tr("K is {k:g} for everyone.", k=seat.k)


def describe(values: Values) -> Document:
    k, scale = values["k"][-1][0], values["scale"]
    gaps = [scale * share for share in (0, 0.25, 0.5, 1)]
    results = {1: tr("Win"), **({0.5: tr("Draw")} if values["draws"] else {}), 0: tr("Loss")}
    examples = Table(
        [tr("Points ahead"), tr("Expected"), *results.values()],
        [
            [
                number_text(gap, "g"),
                percent(chance),
                *(signed(k * (score - chance)) for score in results),
            ]
            for gap in gaps
            for chance in [expected_score(gap, scale)]
        ],
        align="rrrrr",
    )
    return [
        Heading(tr("Expectation and upsets")),
        Paragraph(
            tr(
                "Everyone starts at {start:g}, unless they bring a rating of their own. The gap "
                "between two ratings says what each player is expected to score. Score more than "
                "that and your rating rises; score less and it falls. So an upset moves ratings a "
                "lot, and a win that everyone expected moves them a little.",
                start=values["start"],
            )
        ),
        Paragraph(tr("Change = K × (score − expected). With K {k:g}:", k=k)),
        examples,
        Heading(tr("K: how fast ratings move")),
        Paragraph(" ".join(_describe_k(values))),
        Heading(tr("Where the points come from")),
        Paragraph(" ".join(_describe_sum(values))),
    ]


def _describe_k(values: Values) -> list[str]:
    (first, _), *later = values["k"]
    lines = [tr("K is the most that one game can move a rating. Here it is {k:g}.", k=first)]
    lines += [tr("After {games} games it is {k:g}.", k=k, games=games) for k, games in later]
    if top := values["k_top"]:
        lines.append(tr("From a rating of {top:g} it is {k:g}.", k=top[0], top=top[1]))
    return lines


def _describe_sum(values: Values) -> list[str]:
    lines = [tr("With the same K, one player gains exactly what the other loses: a zero sum.")]
    if values["k"][1:] or values["k_top"]:
        lines.append(tr("Where their K differs, each moves by their own."))
    if values["rounding"] != "none":
        lines.append(tr("Each new rating is rounded to a whole number."))
    return lines
