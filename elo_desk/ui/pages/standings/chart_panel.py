"""The rating chart with its controls."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QImage, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QButtonGroup, QFrame

from elo_desk.base.files import replacing
from elo_desk.base.language import tr, trc
from elo_desk.club.reports.ranks import ranked_names
from elo_desk.club.reports.table_files import check_target
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.dialogs import choose_save_file
from elo_desk.ui.kit.layouts import STRETCH, column, row
from elo_desk.ui.kit.widgets import Picker, button, icon_button, with_role
from elo_desk.ui.parts.charts.rating_chart import RatingChart
from elo_desk.ui.parts.desk import Desk


class ChartPanel(QFrame):
    grown = Signal(bool)  # to the whole page, or back

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._file_name = desk, ""
        self.chart = RatingChart()
        self.chart.game_clicked.connect(desk.game_wanted)
        ranges = QButtonGroup(self)
        for text, days in (
            (tr("3 months"), 92),
            (trc("span of a chart", "Year"), 366),
            (trc("span of a chart", "All"), None),
        ):
            preset = button(text, partial(self.chart.show_last, days), role="flat")
            preset.setCheckable(True)
            preset.setChecked(days is None)
            preset.setToolTip(tr("Scroll to zoom, drag to move, and click here to reset."))
            ranges.addButton(preset)
        choices = [(tr("By date"), False), (tr("By game"), True)]
        self.axis: Picker = Picker(
            tr("Axis"), choices, lambda: self.chart.count_games(self.axis.value())
        )
        copy = icon_button("copy", tr("Copy the chart"), self._copy)
        save = icon_button("image", tr("Save the chart as PNG…"), self._choose_file)
        self.grow = icon_button("expand", tr("Fill the page with the chart"), self._follow_size)
        self.grow.setCheckable(True)
        self._escape = QShortcut(QKeySequence(Qt.Key.Key_Escape), self, self.grow.click)
        self._escape.setEnabled(False)
        controls = row(*ranges.buttons(), STRETCH, self.axis, copy, save, self.grow, spacing=2)
        self._spare = (copy, save) if theme.is_enlarged() else ()  # shown on the whole page
        with_role(self, "card").setLayout(column(controls, (self.chart, 1), spacing=2, margin=8))
        self._follow_size()

    def show_players(self, players: Sequence[int], as_of: date | None) -> None:
        self._file_name = ", ".join(map(self._desk.ratings.name, players[:3]))
        self.chart.show_players(
            self._desk.ratings, players, as_of, ranked_names(self._desk.ratings, as_of)
        )

    def _follow_size(self) -> None:
        self._escape.setEnabled(self.grow.isChecked())
        for each in self._spare:
            each.setVisible(self.grow.isChecked())
        self.grown.emit(self.grow.isChecked())

    def _image(self) -> QImage:
        return self.chart.image(800, 450)

    def _copy(self) -> None:
        QApplication.clipboard().setImage(self._image())
        self._desk.notify(tr("The chart is on the clipboard."))

    def _choose_file(self) -> None:
        choose_save_file(
            self, tr("Save the chart"), f"{self._file_name}.png", "PNG (*.png)", self._save
        )

    def _save(self, path: Path) -> None:
        image = self._image()

        def write() -> Path:
            check_target(self._desk.club, path)
            with replacing(path) as draft:
                draft.touch()  # for the system's own words on why it cannot be written
                if not image.save(str(draft), "PNG"):  # type: ignore[call-overload,unused-ignore]
                    raise OSError("PNG")
            return path

        if self._desk.attempt(write):
            self._desk.notify(tr("Saved {path}.", path=path))
