"""Pairing by typing the names, board after board."""

from PySide6.QtWidgets import QCheckBox

from elo_desk.base.language import tr
from elo_desk.base.records import Shape
from elo_desk.base.sports import sport_of
from elo_desk.club.events import fixtures, setup
from elo_desk.club.reports.descriptions import side_labels, sides_text
from elo_desk.ui.kit.dialogs import Dialog
from elo_desk.ui.kit.layouts import STRETCH
from elo_desk.ui.kit.widgets import label
from elo_desk.ui.pages.events.open_event import OpenEvent
from elo_desk.ui.parts.game_form.lineup_fields import LineupFields, ManySides, TwoSides


class HandDialog(Dialog):
    """Pairs one board, and stays open for the next."""

    def __init__(self, event: OpenEvent) -> None:
        super().__init__(event.desk.window, tr("Pair by hand"))
        self._event, state = event, event.state
        size = state.competition.side_size(state)
        self.doubles = QCheckBox(tr("Doubles"))
        self.fields: LineupFields
        if state.ladder.shape is Shape.MANY:
            self.fields = ManySides(event.desk, sport_of(state.ladder).table_size)
            self.fields.regrouped.connect(self._hide_results)
            self._hide_results()
        else:
            self.fields = two = TwoSides(event.desk)
            for side, name in zip(two.sides, side_labels(state.ladder), strict=True):
                side.seats[0].setPlaceholderText(name)
                side.seats[0].setAccessibleName(name)
            self.doubles.toggled.connect(lambda on: two.set_team_size(2 if on else 1))
            self.doubles.clicked.connect(lambda: two.setFocus())
            self.doubles.setChecked(size == 2)
            if size is None:
                two.set_team_size(None)
        self.fields.finished.connect(self._pair)
        about = tr(
            "Type each name and press Enter. An open game or bye that any of them has in this"
            " round is taken back."
        )
        if state.ladder.shape is Shape.MANY or size is None:
            about += " " + tr("Enter on an empty name ends the list.")
        self.done_text = label(wrap=True)
        self.lay_out(
            label(about, "muted", wrap=True), self.fields, self.doubles, self.done_text, STRETCH
        )
        offered = setup.offered_settings(state.ratings, state.stage.system) if state.stage else []
        self.doubles.setVisible(size == 2 or "doubles" in {setting.key for setting in offered})
        self.resize(self.width(), self.fontMetrics().height() * 20)  # room for the candidates
        self.fields.setFocus()

    def _hide_results(self) -> None:
        for side in self.fields.sides:
            side.place.hide()
            side.score.hide()

    def _pair(self) -> None:
        teams = self.fields.teams()
        if self.attempt(lambda: self._event.perform(fixtures.pair_by_hand, teams, dated=True)):
            self.done_text.setText(f"✓  {sides_text(self._event.desk.ratings.name, teams)}")
            self.fields.load(None)
            self.fields.setFocus()
