"""Compare rules: which would have predicted this club's games best, and adopting them."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QStackedLayout

from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.base.language import tr
from elo_desk.base.numbers import percent, rating_text, signed
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.edits import ladders
from elo_desk.club.lab.comparison import Finding, Place, Trial, compare
from elo_desk.club.lab.comparison_wording import FINDINGS, conclusion, remarks
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.layouts import STRETCH, column, holder, row, split
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.tasks import Task
from elo_desk.ui.kit.widgets import button, card, heading, label, named
from elo_desk.ui.parts.charts.comparison_charts import CalibrationChart, ForesightChart
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.panel import Panel


class ComparePanel(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._compared: Ratings | None = None
        self._task: Task[list[Trial]] | None = None
        self._trials: list[Trial] = []
        self._present_ranks: dict[int, int | None] = {}
        self._pages = QStackedLayout(self)
        self._build_waiting()
        self._build_results()
        self._poll = QTimer(self)
        self._poll.timeout.connect(self._check)
        desk.closing.connect(self._cancel)

    def refresh(self) -> None:
        if self.desk.ratings is self._compared:
            self._show_chosen()
        else:
            self._start()

    def _build_waiting(self) -> None:
        self._status, self._bar = heading(), named(QProgressBar(), tr("Working…"))
        self._bar.setFixedWidth(320)
        self._stop = button(tr("Cancel"), self._cancel)
        self._again = button(tr("Compare rules"), self._start, role="primary")
        lines = [(self._status,), (self._bar, self._stop, self._again)]
        centred = (row(STRETCH, *widgets, STRETCH) for widgets in lines)
        self._pages.addWidget(card(column(STRETCH, *centred, STRETCH, spacing=12)))

    def _build_results(self) -> None:
        self._conclusion = heading(wrap=True)
        self._name, self._remarks = heading(), label(wrap=True)
        method = tr(
            "Each game was forecast from earlier games only. Foresight is how much better than a"
            " coin toss the forecasts were; swing is how far a typical game moves a rating."
        )
        self.table = Table(tr("Rules"), _trial_columns(), key=lambda trial: trial.rival.key)
        self.table.selection_changed.connect(self._show_chosen)
        self.standings = Table(tr("Standings"), self._place_columns())
        self.foresight, self.calibration = ForesightChart(), CalibrationChart()
        self.adopt = button(tr("Adopt these rules"), self._adopt, role="primary")
        scope = label(tr("For all history. You can undo it."), "muted", wrap=True)
        chosen = card(column(self._name, self._remarks, row((scope, 1), self.adopt), margin=12))
        charts = card(column((self.foresight, 3), (self.calibration, 2), margin=4))
        caption = label(tr("The list under these rules, with places gained"), "muted", wrap=True)
        standings = holder(column((self.standings, 1), caption))
        parts = split((holder(column((self.table, 1), chosen)), 41), (charts, 33), (standings, 26))
        top = column(self._conclusion, label(method, "muted", wrap=True), spacing=2)
        self._pages.addWidget(holder(column(top, (parts, 1))))

    def _place_columns(self) -> list[Column[Place]]:
        def climb(place: Place) -> int:
            now = self._present_ranks.get(place.player)
            return now - place.rank if now and place.rank else 0

        return [
            Column("#", lambda place: str(place.rank or ""), 3, "r"),
            Column(
                "",
                lambda place: signed(climb(place), 0) if climb(place) else "",
                5,
                "r",
                colour=lambda place: theme.change_colour(climb(place)),
            ),
            Column(tr("Name"), lambda place: place.name),
            Column(tr("Rating"), lambda place: rating_text(place.rating), 5, "r"),
        ]

    def _start(self) -> None:
        self._cancel()
        ratings = self._compared = self.desk.ratings
        self._trials, self._task = [], Task(lambda: compare(ratings))
        self._show_status(tr("Replaying your games under other rules…"), running=True)
        self._poll.start(30)

    def _cancel(self) -> None:
        if self._task:
            self._task.cancel()

    def _show_status(self, status: str, running: bool = False, again: bool = False) -> None:
        self._status.setText(status)
        self._bar.setVisible(running)
        self._stop.setVisible(running)
        self._again.setVisible(again)
        self._pages.setCurrentIndex(0)

    def _check(self) -> None:
        assert self._task
        self._task.show_in(self._bar)
        if self._task.is_alive():
            return
        self._poll.stop()
        try:
            self._trials = self._task.result()
        except Cancelled:
            self._show_status(tr("The comparison was cancelled."), again=True)
        except Refusal as refusal:
            self._show_status(str(refusal))
        else:
            self._present_ranks = {place.player: place.rank for place in self._present.places}
            self._conclusion.setText(conclusion(self._trials))
            self.table.set_rows(self._trials)
            self.table.select(self._trials[0].rival.key)
            self._show_chosen()
            self._pages.setCurrentIndex(1)

    @property
    def _present(self) -> Trial:
        return next(trial for trial in self._trials if trial.finding is Finding.PRESENT)

    @property
    def _chosen(self) -> Trial:
        return next(iter(self.table.selected()), self._present)

    def _show_chosen(self) -> None:
        if not self._trials:
            return
        trial = self._chosen
        self._name.setText(trial.rival.label)
        self._remarks.setText(" ".join(remarks(trial, self._trials)))
        self.adopt.setEnabled(trial is not self._present and not self.desk.read_only)
        self.standings.set_rows(trial.places)
        self.foresight.show_trials(self._trials, trial, self._present)
        self.calibration.show_bands(trial.bands)

    def _adopt(self) -> None:
        if rules := self._chosen.rival.rules:
            ladder = self.desk.ladder
            self.desk.act(lambda club: ladders.change_rules(club, ladder, rules, None))


def _trial_columns() -> list[Column[Trial]]:
    def is_present(trial: Trial) -> bool:
        return trial.finding is Finding.PRESENT

    def colour(trial: Trial) -> str:
        return theme.change_colour({Finding.BETTER: 1, Finding.WORSE: -1}.get(trial.finding))

    # Adding 0 turns a rounded -0.0 into 0.0.
    return [
        Column(tr("Rules"), lambda trial: trial.rival.label, bold=is_present),
        Column(tr("Foresight"), lambda trial: percent(round(trial.foresight, 3) + 0, 1), 6, "r"),
        Column(tr("Swing"), lambda trial: rating_text(trial.swing, 1), 5, "r"),
        Column("", lambda trial: tr(FINDINGS[trial.finding]), 14, colour=colour, bold=is_present),
    ]
