"""The question of which season or year an annual report is for."""

from collections.abc import Callable, Sequence

from elo_desk.base.language import tr
from elo_desk.base.records import Season
from elo_desk.ui.kit.dialogs import Dialog
from elo_desk.ui.kit.widgets import Picker, label
from elo_desk.ui.parts.desk import Desk


class ReportDialog(Dialog):
    def __init__(
        self, desk: Desk, seasons: Sequence[Season], chosen: Callable[[Season], None]
    ) -> None:
        super().__init__(desk.front, tr("Annual report"), tr("Preview"))
        choices = [(season.name, season) for season in reversed(seasons)]
        self.season = self.form.add(tr("Period"), Picker("", choices))
        begun = [season for season in seasons if season.first_day <= desk.ratings.as_of]
        self.season.set_value((begun or seasons)[-1])
        about = tr("It has the champions, awards, ratings, final tables and attendance.")
        self.lay_out(self.form, label(about, "muted", wrap=True))
        self._chosen = chosen

    def submit(self) -> None:
        if self.isVisible():
            season, chosen = self.season.value(), self._chosen
            self.accept()
            chosen(season)
