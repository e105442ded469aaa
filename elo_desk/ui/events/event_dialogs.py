"""Setting up an event, and the club's order of tie-breaks."""

from collections.abc import Callable
from datetime import date

from PySide6.QtWidgets import QCheckBox

from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import Event
from elo_desk.club.night import events
from elo_desk.club.night.sheets import TIE_BREAK_LABELS
from elo_desk.club.night.state import Format, Night, Pairing
from elo_desk.club.night.table import tie_break_order
from elo_desk.ui.desk import Desk
from elo_desk.ui.kit.dialogs import Dialog
from elo_desk.ui.kit.fields import TextField
from elo_desk.ui.kit.widgets import STRETCH, Picker, label

PAIRING_LABELS = {
    Pairing.CLOSE: tr_later("Close games"),
    Pairing.ROUND_ROBIN: tr_later("Round robin"),
    Pairing.SWISS: tr_later("Swiss"),
}
_ABOUT = {
    Pairing.CLOSE: tr_later("Whoever is free meets someone of like strength. Best for an evening."),
    Pairing.ROUND_ROBIN: tr_later("Everyone plays everyone, in one evening or over many weeks."),
    Pairing.SWISS: tr_later("Each round, players on equal points meet. Nobody meets twice."),
}
_GROUP_SIZES = (3, 4, 5, 6, 7, 8, 10, 12, 16, 20)


class EventDialog(Dialog):
    def __init__(self, desk: Desk, night: Night | None, then: Callable[[int], None]) -> None:
        title, action = (tr("Edit event"), tr("Save")) if night else (tr("New event"), tr("Start"))
        super().__init__(desk.window, title, action)
        self._desk, self._night, self._then = desk, night, then
        ratings = desk.ratings
        self._format = form = night.format if night else events.usual_format(ratings)
        name = night.event.name if night else events.suggested_name(ratings, date.today())
        ways: list[tuple[str, Pairing | None]] = [(tr(t), w) for w, t in PAIRING_LABELS.items()]
        typed_in = night is not None and not night.event.pairing
        if typed_in:
            ways.insert(0, (tr("None"), None))
        sizes = [(tr("By rating, up to {count} in each", count=n), n) for n in _GROUP_SIZES]
        self.name = self.form.add(tr("Name"), TextField(name), "name")
        self.name.selectAll()
        self.pairing = self.form.add(tr("Pairing"), Picker("", ways, self._way_chosen), "pairing")
        self.pairing.set_value(None if typed_in else form.pairing)
        self.about = label(role="muted", wrap=True)
        self.form.addRow("", self.about)
        self.about.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.groups = Picker(tr("Groups"), [(tr("One group"), 0), *sizes])
        self.form.addRow(label(tr("Groups")), self.groups)
        self.groups.setMaximumWidth(self.pairing.maximumWidth())
        self.groups.set_value(form.group_size)
        self.twice = self._tick(tr("Everyone meets twice"), form.twice)
        self.doubles = self._tick(tr("Doubles, in even teams"), form.doubles)
        self.handicaps = self._tick(tr("Suggest handicaps"), form.handicaps)
        self.lay_out(self.form, STRETCH)
        self._show_options()

    def _tick(self, text: str, checked: bool) -> QCheckBox:
        box = QCheckBox(text)
        self.form.addRow("", box)
        box.setChecked(checked)
        return box

    def _way_chosen(self) -> None:
        if not self._night:  # a tournament is played level unless the organizer says otherwise
            is_close = self.pairing.value() is Pairing.CLOSE
            self.handicaps.setChecked(is_close and self._format.handicaps)
        self._show_options()

    def _show_options(self) -> None:
        way, ratings = self.pairing.value(), self._desk.ratings
        self.about.setText(tr(_ABOUT[way]) if way else "")
        for widget, shown in (
            (self.groups, way is Pairing.ROUND_ROBIN),
            (self.twice, way is Pairing.ROUND_ROBIN),
            (self.doubles, way is Pairing.CLOSE and ratings.rules["doubles"]),
            (self.handicaps, way and ratings.handicaps),
        ):
            self.form.setRowVisible(widget, bool(shown))

    def save(self) -> None:
        desk, night, name = self._desk, self._night, self.name.text()
        ticks = (self.handicaps, self.doubles, self.twice)
        handicaps, doubles, twice = (box.isChecked() and not box.isHidden() for box in ticks)
        size = 0 if self.groups.isHidden() else self.groups.value()
        way, ladder = self.pairing.value(), desk.ladder
        form = way and Format(way, handicaps, doubles, twice, size)
        if night:
            desk.perform(lambda club: events.edit(club, night.event.id, name, form))
            self._then(night.event.id)
        else:
            outcome = desk.perform(
                lambda club: events.start(club, ladder, name, form, date.today())
            )
            self._then(outcome.added(Event)[0].id)


class TieBreakDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.window, tr("Tie-breaks"), tr("Save"))
        self._desk = desk
        choices = [(tr("None"), None), *((tr(t), key) for key, (_, t) in TIE_BREAK_LABELS.items())]
        self.pickers = [
            self.form.add(tr("Tie-break {number}", number=number), Picker("", choices))
            for number in range(1, len(choices))
        ]
        for picker, tie_break in zip(self.pickers, tie_break_order(desk.ratings), strict=False):
            picker.set_value(tie_break)
        about = tr("For all of the club's events. A round robin leaves out Buchholz.")
        self.lay_out(self.form, label(about, "muted", wrap=True))

    def save(self) -> None:
        order = list(dict.fromkeys(filter(None, (picker.value() for picker in self.pickers))))
        self._desk.perform(lambda club: events.set_tie_breaks(club, order))
