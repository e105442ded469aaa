"""One ladder's set-up: what its games look like, its handicaps, promotion and titles."""

from collections.abc import Iterable

from PySide6.QtWidgets import QCheckBox, QTabWidget

from elo_desk.base.errors import Refusal
from elo_desk.base.language import list_text, tr
from elo_desk.base.numbers import whole
from elo_desk.base.parsing.numbers import read_number
from elo_desk.base.ranks import rank_text
from elo_desk.base.records import Handicap, Ladder, Shape
from elo_desk.base.records.ladders import Promotion
from elo_desk.base.sports import SPORTS, USUAL_PROMOTIONS, sport_of
from elo_desk.club.edits import ladders, ranks
from elo_desk.club.edits.ladder_setup import dan_and_kyu, sports
from elo_desk.club.reports.handicaps import gap_table
from elo_desk.club.reports.ranks import run_text
from elo_desk.ui.kit.dialogs import Dialog, Form
from elo_desk.ui.kit.fields import TextField
from elo_desk.ui.kit.layouts import STRETCH, column, holder
from elo_desk.ui.kit.typed_list import TypedList, TypedRow
from elo_desk.ui.kit.widgets import Fold, Picker, button, check_box
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.ladder_setup.choices import shape_picker


class LadderDialog(Dialog):
    def __init__(self, desk: Desk, ladder: Ladder) -> None:
        super().__init__(desk.window, tr("Edit ladder"), tr("Save"))
        self._desk, self._ladder = desk, ladder
        self._ratings = desk.club.ratings(ladder.id)
        self.tabs = QTabWidget()
        self._add_games_tab(ladder)
        self._add_handicaps_tab()
        self._add_promotion_tab(ladder)
        self._add_titles_tab(ladder)
        self.lay_out((self.tabs, 1))
        self._show_what_applies()
        self.resize(640, 540)

    def save(self) -> None:
        self.action.setFocus()  # ends the editing of a cell
        old = self._ladder
        # A side's name that is left as it was shown stays as it is stored, untranslated.
        typed_a, typed_b = self.side_a.text(), self.side_b.text()
        shown_a, shown_b = old.side_names
        new = self._chosen()._replace(
            name=self.name.text(),
            side_a=old.side_a if typed_a == shown_a else typed_a,
            side_b=old.side_b if typed_b == shown_b else typed_b,
            scores=self.scores.isChecked(),
            set_points=_count(self.set_points.text(), "set_points"),
            doubles_apart=self.doubles_apart.isChecked(),
            unlisted=self.unlisted.isChecked(),
            titles=tuple(
                (whole(_needed(rating, title, "titles")), title)
                for title, rating in (typed.cells for typed in self.titles.rows())
            ),
            promotions=tuple(ranks.read_promotion(*e.cells) for e in self.promotions.rows()),
            run_meetings=_count(self.run_meetings.text(), "promotions"),
            run_lapse=_count(self.run_lapse.text(), "promotions"),
        )
        handicaps = [self._handicap(typed) for typed in self.handicaps.rows()]
        self._desk.perform(lambda club: ladders.edit(club, old, new, handicaps))

    def show_refusal(self, refusal: Refusal) -> None:
        tabs = {"handicaps": 1, "promotions": 2, "titles": 3}
        self.tabs.setCurrentIndex(tabs.get(refusal.field, 0))
        super().show_refusal(refusal)

    def _add_games_tab(self, ladder: Ladder) -> None:
        form = self.form
        self.name = form.add(tr("Name"), TextField(ladder.name), "name")
        played = [(tr(sport.label), key) for key, sport in SPORTS.items()]
        self.sport = form.add(tr("What is played"), Picker("", played, self._take_sport))
        self.sport.set_value(ladder.sport or "other")
        self.shape = form.add(tr("A game is"), shape_picker(self._show_what_applies), "shape")
        self.shape.set_value(ladder.shape)
        first, second = ladder.side_names
        self.side_a = form.add(tr("First side"), TextField(first, tr("Player 1")), "side_a")
        self.side_b = form.add(tr("Second side"), TextField(second, tr("Player 2")), "side_b")
        self.set_points = form.add(
            tr("Points that win a set"),
            _count_field(ladder.set_points),
            "set_points",
            tr("By two clear. A set that cannot have ended so is queried."),
        )
        self.scores = self._tick(tr("Ask for the score"), ladder.scores)
        self.doubles_apart = self._tick(
            tr("Doubles go to a ladder of their own"), ladder.doubles_apart
        )
        self.unlisted = self._tick(tr("Keep this ladder off the site"), ladder.unlisted)
        self.tabs.addTab(holder(column(form, STRETCH)), tr("General"))

    def _add_handicaps_tab(self) -> None:
        self.handicaps = TypedList(
            tr("Handicaps"),
            tr("New points for a handicap apply to all games that were played with it."),
            (tr("Name"), 0, "l"),
            (tr("From ranks apart"), 10, "r"),
            (tr("Rating points"), 10, "r"),
        )
        gaps = {each.id: gap for gap, each in gap_table(self._ratings)}
        own = (each._replace(gap=gaps.get(each.id)) for each in self._ratings.handicaps)
        self._show_handicaps(own)
        self.tabs.addTab(self.handicaps, tr("Handicaps"))

    def _add_promotion_tab(self, ladder: Ladder) -> None:
        self.promotions = TypedList(
            tr("Promotion"),
            tr(
                "Any one of the runs earns the rank. “5, 8-2” is 5 in a row, or 8 wins to 2 losses."
            ),
            (tr("Up to"), 12, "l"),
            (tr("Wins needed"), 0, "l"),
        )
        self._show_promotions(ladder.promotions)
        usual = button(
            tr("Usual rules"), lambda: self._show_promotions(USUAL_PROMOTIONS), role="link"
        )
        self.promotions.tools.addWidget(usual)
        form = Form()
        self.run_meetings = form.add(
            tr("Games a day that count against one opponent"), _count_field(ladder.run_meetings)
        )
        self.run_lapse = form.add(
            tr("Days away after which the count starts afresh"), _count_field(ladder.run_lapse)
        )
        more = Fold(form, bool(ladder.run_meetings or ladder.run_lapse))
        self.tabs.addTab(holder(column((self.promotions, 1), more)), tr("Promotion"))

    def _add_titles_tab(self, ladder: Ladder) -> None:
        self.titles = TypedList(
            tr("Titles"),
            tr("A title goes with a band of ratings, and follows the rating up and down."),
            (tr("Name"), 0, "l"),
            (tr("From rating"), 10, "r"),
        )
        self._show_titles(ladder.titles)
        self._bands = button(
            tr("Dan and kyu by rating"), lambda: self._show_titles(dan_and_kyu()), role="link"
        )
        self.titles.tools.addWidget(self._bands)
        self.tabs.addTab(self.titles, tr("Titles"))

    def _tick(self, text: str, ticked: bool) -> QCheckBox:
        return self.form.add("", check_box(text, ticked))

    def _chosen(self) -> Ladder:
        was = self._ladder.sport
        sport = was if self.sport.value() == (was or "other") else self.sport.value()
        return self._ladder._replace(sport=sport, shape=self.shape.value())

    def _take_sport(self) -> None:
        """Fill in what is still empty from the chosen sport's usual set-up."""
        setup = sports()[self.sport.value()]
        if not (self.side_a.text() or self.side_b.text()):
            first, second = setup.ladder.side_names
            self.side_a.setText(first)
            self.side_b.setText(second)
        if not any(typed.id for typed in self.handicaps.rows()):
            self._show_handicaps(setup.handicaps)
        if not self._ladder.promotions:
            self._show_promotions(setup.ladder.promotions)
        if not len(self._ratings.games):
            self.shape.set_value(setup.ladder.shape)
            self.scores.setChecked(setup.ladder.scores)
        self.set_points.setText(str(setup.ladder.set_points or self._ladder.set_points or ""))
        self._show_what_applies()

    def _show_what_applies(self) -> None:
        ladder = self._chosen()
        sport, two_sides = sport_of(ladder), ladder.shape is not Shape.MANY
        has_doubles = ladder.shape is Shape.SINGLES and self._ratings.rules["doubles"]
        for field, applies in (
            (self.side_a, two_sides),
            (self.side_b, two_sides),
            (self.set_points, two_sides and sport.sets),
            (self.doubles_apart, has_doubles),
        ):
            self.form.show_field(field, applies)
        self.tabs.setTabVisible(1, two_sides)
        self.tabs.setTabVisible(2, sport.ranks)
        self.handicaps.table.setColumnHidden(1, not sport.ranks)
        self._bands.setVisible(sport.ranks or sport is SPORTS["other"])

    def _show_handicaps(self, handicaps: Iterable[Handicap]) -> None:
        listed = list(handicaps)
        self._stored_names = {each.label: each.name for each in listed}
        self.handicaps.set_rows(
            TypedRow([each.label, str(each.gap or ""), f"{each.points:g}"], each.id)
            for each in listed
        )

    def _show_promotions(self, promotions: Iterable[Promotion]) -> None:
        self.promotions.set_rows(
            TypedRow([rank_text(level), list_text(map(run_text, runs))])
            for level, runs in promotions
        )

    def _show_titles(self, titles: Iterable[tuple[int, str]]) -> None:
        ranked = sorted(titles, reverse=True)
        self.titles.set_rows(TypedRow([title, str(rating)]) for rating, title in ranked)

    def _handicap(self, typed: TypedRow) -> Handicap:
        name, gap, points = typed.cells
        return Handicap(
            typed.id,
            self._ladder.id,
            self._stored_names.get(name, name),
            _needed(points, name, "handicaps"),
            _count(gap, "handicaps") or None,
        )


def _count_field(count: int) -> TextField:
    return TextField(str(count or ""), tr("Off"))


def _count(text: str, field: str) -> int:
    return whole(read_number(text, 0, 9999, field) or 0)


def _needed(text: str, name: str, field: str) -> float:
    if (number := read_number(text, field=field)) is None:
        raise Refusal(tr("“{name}” needs a number.", name=name), field)
    return number
