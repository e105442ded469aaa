"""The choice of group or age class above a table."""

from datetime import date

from PySide6.QtWidgets import QWidget

from elo_desk.base.language import tr, trc
from elo_desk.club.core.roster import Roster
from elo_desk.club.reports.player_filter import EVERYONE, Filter, usual_filters
from elo_desk.ui.kit.dialogs import Dialog, present
from elo_desk.ui.kit.fields import NumberField
from elo_desk.ui.kit.widgets import Callback, Picker, label


class FilterPicker(Picker):
    """A drop-down of groups and ages. It is hidden in a club that has neither."""

    def __init__(self, changed: Callback) -> None:
        super().__init__(tr("Group"), [(tr("Everyone"), EVERYONE)], self._picked)
        self.only = EVERYONE
        self._changed = changed
        self._roster, self._day = Roster({}), date.today()
        self._custom: list[Filter] = []

    def follow(self, roster: Roster, day: date) -> None:
        """Offer the roster's groups and ages. Call it only once the picker is in a layout."""
        self._roster, self._day = roster, day
        filters = dict.fromkeys([*usual_filters(roster, day), *self._custom])
        choices: list[tuple[str, Filter | None]] = [(each.title, each) for each in filters]
        if any(player.birth_year for player in roster.people):
            choices.append((tr("Other ages…"), None))
        self.set_choices([(tr("Everyone"), EVERYONE), *choices])
        self.set_value(self.only)
        self.only = self.value()
        self.setVisible(bool(choices))

    def choose(self, only: Filter) -> None:
        self.only = only
        if only:
            self._custom.append(only)
        self.follow(self._roster, self._day)
        self._changed()

    def _picked(self) -> None:
        if self.value() is None:
            self.set_value(self.only)
            present(_AgesDialog(self.window(), self))
        else:
            self.only = self.value()
            self._changed()


class _AgesDialog(Dialog):
    def __init__(self, parent: QWidget, picker: FilterPicker) -> None:
        super().__init__(parent, tr("Ages"), trc("verb", "Show"))
        self._picker = picker
        only, optional = picker.only, tr("Optional")
        self.under = self.form.add(
            trc("age", "Under"), NumberField("under", only.under, optional), "under"
        )
        self.over = self.form.add(tr("At least"), NumberField("over", only.over, optional), "over")
        about = tr(
            "Ages go by year of birth. Under 18 means not yet 18 when the year begins, "
            "and at least 50 means 50 before it ends."
        )
        self.lay_out(self.form, label(about, "muted", wrap=True))

    def save(self) -> None:
        ages = self.under.whole_number(), self.over.whole_number()
        self._picker.choose(Filter(self._picker.only.group, *ages))
