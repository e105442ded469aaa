"""The simulator: two ratings, one K, and what each result does to them."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from elo_desk.base.document import Document, Heading, Paragraph, Table
from elo_desk.base.language import labelled, number_text, tr
from elo_desk.base.numbers import percent, points_text, signed
from elo_desk.base.records import Game
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.lab.simulator import Duel, Imagined, as_they_stand, regular
from elo_desk.club.reports.forecast import forecast
from elo_desk.ui.kit.layouts import STRETCH, column, row
from elo_desk.ui.kit.widgets import button, card, heading, label
from elo_desk.ui.parts.charts.simulator_charts import CurveChart, TriesChart
from elo_desk.ui.parts.document_view import DocumentView
from elo_desk.ui.parts.lab.controls import USUAL_RATINGS, Dial, MemberPicker, usual_rating

_SIDES = "ab"


class DuelView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.duels: list[Duel] = []  # the one that was set up, then one after each try
        self._last_score = 0.0
        self._basis: object = None
        self.members, self.dials, self.chances, sides = [], [], [], []
        for side, letter in enumerate(_SIDES.upper()):
            name = tr("Player {letter}", letter=letter)
            self.members.append(MemberPicker(name, self._take_members))
            self.dials.append(Dial(name, USUAL_RATINGS, partial(self._slide, side)))
            self.chances.append(heading(size=1.5))
            top = row(heading(letter), (self.members[side], 1), STRETCH, self.chances[side])
            sides.append(column(top, self.dials[side], spacing=4))
        self.k = Dial(tr("K factor"), (1, 100), lambda: self._set_up(k=self.k.value()))
        self._results = {1.0: tr("A wins"), 0.5: tr("Draw"), 0.0: tr("B wins")}
        self._buttons = {
            score: button(text, partial(self._try, score), role="primary")
            for score, text in self._results.items()
        }
        self._again = button(tr("Start again"), self._start_again, "undo", "flat")
        self.sums = DocumentView(tr("The sums"))
        self.curve, self.tries = CurveChart(), TriesChart()
        controls = column(
            *sides,
            row(heading("K"), (self.k, 1)),
            row(*((each, 1) for each in self._buttons.values()), self._again),
            (self.sums, 1),
            spacing=12,
            margin=14,
        )
        charts = [
            (card(column(label(chart.accessibleName(), "muted"), chart, margin=10)), share)
            for chart, share in ((self.curve, 3), (self.tries, 2))
        ]
        self.setLayout(row((card(controls), 1), (column(*charts, spacing=10), 1), spacing=10))

    def show_ratings(self, ratings: Ratings) -> None:
        """Follow the club. New games leave the tries alone, but other rules start them afresh."""
        self._ratings = ratings
        for picker in self.members:
            picker.show_members(ratings)
        self._buttons[0.5].setVisible(ratings.rules["draws"])
        if self._basis != (ratings.ladder.id, ratings.rules):
            self._basis = ratings.ladder.id, ratings.rules
            rating, scale = usual_rating(ratings), ratings.rules.scale
            k = Imagined(ratings.rules, regular(rating), ratings.as_of).k()
            self.duels = [Duel(rating + 100, rating - 100, round(k, 1), scale)]
            self._take_members()  # which shows it
        else:
            self._show()

    def _take_members(self) -> None:
        ratings = self._ratings
        changes: dict[str, float] = {}
        for side, picker in reversed(list(zip(_SIDES, self.members, strict=True))):
            member = picker.value() and as_they_stand(ratings, picker.value())
            if member and member.rating is not None:
                k = Imagined(ratings.rules, member, ratings.as_of).k()
                changes |= {side: member.rating, "k": round(k, 1)}  # A's K has the last word
        self._set_up(**changes)

    def _slide(self, side: int) -> None:
        self.members[side].set_value(None)
        self._set_up(**{_SIDES[side]: self.dials[side].value()})

    def _set_up(self, **changes: float) -> None:
        self.duels = [replace(self.duels[-1], **changes)]
        self._show()

    def _try(self, score: float) -> None:
        self.duels.append(self.duels[-1].after(score))
        self._last_score = score
        self._show()

    def _start_again(self) -> None:
        del self.duels[1:]
        self._show()

    def _show(self) -> None:
        duel = self.duels[-1]
        for dial, value in zip((*self.dials, self.k), (duel.a, duel.b, duel.k), strict=True):
            dial.set_value(value)
        for chance, share in zip(self.chances, (duel.expected, 1 - duel.expected), strict=True):
            chance.setText(percent(share, 1))
        self._again.setEnabled(len(self.duels) > 1)
        self.sums.show_document([*self._last_try(), *self._next_game(), *self._in_the_club()])
        self.curve.show_duel(duel)
        self.tries.show_tries(self.duels, _SIDES.upper())

    def _last_try(self) -> Document:
        duel = self.duels[-1]
        a, b, both = (number_text(each, ".2f") for each in (duel.a, duel.b, duel.a + duel.b))
        total = tr("Sum of both: {sum}", sum=f"{a} + {b} = {both}")
        if len(self.duels) == 1:
            return [Paragraph(total)]
        result = self._results[self._last_score]
        return [
            Paragraph(labelled(result, _sum(self.duels[-2], self._last_score))),
            Paragraph(total),
        ]

    def _next_game(self) -> Document:
        duel = self.duels[-1]
        power = f"({duel.b:.0f} − {duel.a:.0f}) / {number_text(duel.scale, 'g')}"
        formula = f"1 / (1 + 10^({power})) = {number_text(duel.expected, '.3f')}"
        rows = [
            [text, _sum(duel, score), signed(-duel.change(score))]
            for score, text in self._results.items()
            if score != 0.5 or self._ratings.rules["draws"]
        ]
        return [
            Heading(tr("The next game")),
            Paragraph(tr("A is expected to score {formula}", formula=formula)),
            Table(["", tr("A: K × (score − expected)"), "B"], rows, "lrr"),
        ]

    def _in_the_club(self) -> Document:
        """Return the two members' real stakes, which may rest on another K or another system."""
        a, b = (picker.value() for picker in self.members)
        if not a or not b or a == b:
            return [Paragraph(tr("Nothing here touches the club's games."), muted=True)]
        ratings = self._ratings
        stakes = forecast(ratings, Game(0, ratings.ladder.id, ratings.as_of, a, b, 1)).stakes
        rows = [
            [text, *map(signed, stakes[score])]
            for score, text in self._results.items()
            if score != 0.5 or ratings.rules["draws"]
        ]
        return [Table([tr("Their next real game"), ratings.name(a), ratings.name(b)], rows, "lrr")]


def _sum(duel: Duel, score: float) -> str:
    """Return K × (score − expected), written out with the duel's figures."""
    surprise = f"{points_text(score)} − {number_text(duel.expected, '.3f')}"
    return f"{number_text(duel.k, 'g')} × ({surprise}) = {signed(duel.change(score))}"
