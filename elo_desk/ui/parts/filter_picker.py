"""The choice of a group or a class of players above a table."""

from datetime import date

from PySide6.QtWidgets import QWidget

from elo_desk.base.language import tr, trc
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.player_filter import (
    EVERYONE,
    Filter,
    has_use_for_filters,
    usual_filters,
)
from elo_desk.ui.kit.dialogs import Dialog, present
from elo_desk.ui.kit.fields import NumberField
from elo_desk.ui.kit.widgets import Callback, Picker, label


class FilterPicker(Picker):
    """A drop-down of groups and classes. It is hidden in a club that keeps only ratings."""

    def __init__(self, changed: Callback) -> None:
        super().__init__(tr("Group"), [(tr("Everyone"), EVERYONE)], self._picked)
        self.only = EVERYONE
        self._changed = changed
        self._usual: list[Filter] = []
        self._custom: list[Filter] = []

    def follow(self, ratings: Ratings, day: date) -> None:
        """Offer the club's groups and classes. Call it only once the picker is in a layout."""
        self._usual = usual_filters(ratings.roster, day)
        self._offer()
        self.setVisible(has_use_for_filters(ratings) or bool(self.only))

    def choose(self, only: Filter) -> None:
        self.only = only
        if only:
            self._custom.append(only)
        self._offer()
        self._changed()

    def _offer(self) -> None:
        choices = [(each.title, each) for each in dict.fromkeys([*self._usual, *self._custom])]
        self.set_choices([(tr("Everyone"), EVERYONE), *choices, (tr("Rating or age…"), None)])
        self.set_value(self.only)
        self.only = self.value() or EVERYONE

    def _picked(self) -> None:
        if self.value() is None:
            self.set_value(self.only)
            present(_ClassDialog(self.window(), self))
        else:
            self.only = self.value()
            self._changed()


class _ClassDialog(Dialog):
    def __init__(self, parent: QWidget, picker: FilterPicker) -> None:
        super().__init__(parent, tr("A class of players"), trc("verb", "Show"))
        self._picker, only = picker, picker.only
        titles = {
            "rated_under": tr("Rating under"),
            "rated_from": tr("Rating at least"),
            "under": tr("Age under"),
            "over": tr("Age at least"),
        }
        self._limits = {
            name: self.form.add(title, NumberField(name, getattr(only, name), tr("Optional")), name)
            for name, title in titles.items()
        }
        sexes = [(tr("Everyone"), ""), (tr("Female"), "f"), (tr("Male"), "m")]
        self._sex = self.form.add(tr("Sex"), Picker("", sexes))
        self._sex.set_value(only.sex)
        ratings = tr(
            "An event goes by the rating that a player entered with, a season by the rating at "
            "its start, and any other list by the rating on its date."
        )
        ages = tr(
            "Ages go by year of birth. Under 18 means not yet 18 when the year begins, "
            "and at least 50 means 50 before it ends."
        )
        self.lay_out(self.form, label(f"{ratings}\n\n{ages}", "muted", wrap=True))

    def save(self) -> None:
        limits = {name: field.whole_number() for name, field in self._limits.items()}
        only = Filter(self._picker.only.group, sex=self._sex.value(), **limits)
        self._picker.choose(only.checked())
