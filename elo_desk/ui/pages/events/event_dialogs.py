"""Setting up an event, and its order of tie-breaks."""

from collections.abc import Callable, Iterable
from datetime import date
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QWidget

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.records import Event
from elo_desk.base.sports import sport_of
from elo_desk.club.events import setup
from elo_desk.club.events.state import EventState
from elo_desk.competition.columns import TIE_BREAK_FIGURES, in_sport_words
from elo_desk.competition.scoring import offered_tie_breaks, tie_break_order
from elo_desk.competition.systems import competitions_for
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.dialogs import Dialog, Form
from elo_desk.ui.kit.fields import TextField
from elo_desk.ui.kit.layouts import STRETCH, column, holder, row, scrolling
from elo_desk.ui.kit.settings_form import SettingsForm
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.widgets import Picker, button, label, letter_width
from elo_desk.ui.pages.events.open_event import OpenEvent
from elo_desk.ui.parts.desk import Desk

_USUAL_TIE_BREAKS = 5


class EventDialog(Dialog):
    """Sets up an event, for which a kind and a name are enough. Each kind brings its settings."""

    def __init__(self, desk: Desk, state: EventState | None, then: Callable[[int], None]) -> None:
        title, action = (tr("Edit event"), tr("Save")) if state else (tr("New event"), tr("Start"))
        super().__init__(desk.window, title, action)
        self._desk, self._state, self._then = desk, state, then
        self._systems = competitions_for(desk.ratings.ladder)
        self.name = self.form.add(tr("Name"), TextField(state.event.name if state else ""), "name")
        self._about = label(role="muted", wrap=True)
        self.kinds = self._kind_table()
        self.more_kinds = button(tr("More kinds of event"), self._unfold, role="link")
        self.more_kinds.setIcon(theme.icon("right"))
        self._kind = self._own_kind() if state else self.kinds.rows[0]
        self.settings = SettingsForm([], {})
        self._below = column(self.settings, self._details(), STRETCH)
        self.form.setContentsMargins(0, 0, 8, 0)
        self._choice = holder(
            column(self.kinds, self._about, row(self.more_kinds, STRETCH), spacing=2)
        )
        self._about.setVisible(theme.is_enlarged())
        self.lay_out(self._choice, self.form, (scrolling(holder(self._below)), 1))
        self.kinds.selection_changed.connect(self._kind_chosen)
        self.kinds.opened.connect(self.submit)
        for keys, step in (("Up", -1), ("Down", 1)):
            arrow = QShortcut(QKeySequence(keys), self.name, partial(self._step, step))
            arrow.setContext(Qt.ShortcutContext.WidgetShortcut)
        has_choice = len(self._kinds(every=True)) > 1 and not (state and state.fixtures)
        self._choice.setHidden(not has_choice)
        self._has_choice = has_choice
        self.more_kinds.setHidden(self._kinds() == self._kinds(every=True))
        self.resize(min(letter_width(self) * 104, desk.window.width() - 40), 0)
        self.kinds.select(self._kind)
        self.name.setFocus()

    def _own_kind(self) -> str:
        return self._state.stage.system if self._state and self._state.stage else ""

    def _kinds(self, every: bool = False) -> list[str]:
        """Return the kinds that suit the sport and the event's own, or else every kind."""
        suited, own = sport_of(self._desk.ratings.ladder).competitions, self._own_kind()
        kinds = [kind for kind in self._systems if every or kind in suited or kind == own]
        return ["", *kinds] if self._state and own not in kinds else kinds

    def _unfold(self) -> None:
        with QSignalBlocker(self.kinds):  # what has been typed stays
            _show_rows(self.kinds, self._kinds(every=True))
            self.kinds.select(self._kind)
        self.name.setFocus()
        self.more_kinds.hide()
        self._make_room()

    def _kind_table(self) -> Table[str]:
        systems = self._systems

        def title(kind: str) -> str:
            return tr(systems[kind].label) if kind else tr("None")

        def summary(kind: str) -> str:
            return tr(systems[kind].summary) if kind else tr("Its games are typed in or imported.")

        columns: list[Column[str]] = [
            Column("", title, 23, bold=lambda kind: True),
            Column("", summary, colour=lambda kind: theme.colours().muted),
        ]
        if theme.is_enlarged():  # the chosen kind's summary stands below the list
            columns = [Column("", title, bold=lambda kind: True)]
        table = Table(tr("Kind of event"), columns, str)
        table.selection_changed.connect(
            lambda: self._about.setText(summary(*table.selected() or [""]))
        )
        table.horizontalHeader().hide()
        table.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the name keeps it, and takes the arrow keys
        _show_rows(table, self._kinds())
        return table

    def _details(self) -> QWidget:
        ratings, form = self._desk.ratings, Form()
        form.setContentsMargins(0, 0, 8, 0)
        event = self._state.event if self._state else Event(0, ratings.ladder.id, "")
        ladders = [each for each in ratings.contents.ladders.values() if each.id != event.ladder]
        choices = [(ratings.ladder.name, None), *((each.name, each.id) for each in ladders)]
        self.seeded_from = Picker("", choices)
        self.seeded_from.set_value(event.seeded_from)
        if ladders:
            form.add(tr("Seeded by the ratings of"), self.seeded_from)
        shown = setup.DETAILS if self._state and sport_of(ratings.ladder).federation else {}
        self.details = {
            key: form.add(tr(title), TextField(getattr(event, key)), key)
            for key, title in shown.items()
        }
        return holder(form)

    def _step(self, step: int) -> None:
        self.kinds.select_number((self.kinds.selected_numbers()[0] + step) % len(self.kinds.rows))

    def _kind_chosen(self) -> None:
        if not self.kinds.selected():  # a Ctrl-click on the chosen kind, or a click below the rows
            with QSignalBlocker(self.kinds):
                self.kinds.select(self._kind)
            self.kinds.viewport().update()
            return
        (self._kind,) = self.kinds.selected()
        ratings, kind, state = self._desk.ratings, self._kind, self._state
        if not state and not self.name.isModified():
            self.name.setText(setup.suggested_name(ratings, date.today(), kind))
        self.name.selectAll()
        self.name.setFocus()
        declared = setup.offered_settings(ratings, kind) if kind else []
        if state and state.stage and kind == state.stage.system:
            texts = dict(state.stage.settings)
        else:
            texts = setup.usual_settings(ratings, kind) if kind else {}
            texts |= setup.entrants_so_far(state) if state else {}
        old, self.settings = self.settings, SettingsForm(declared, texts)
        self._below.replaceWidget(old, self.settings)
        old.setParent(None)
        old.deleteLater()
        for first, second in pairwise([self.name, *self.settings.inputs()]):
            self.setTabOrder(first, second)
        forms: Iterable[Form] = self.findChildren(Form)
        captions = [caption for form in forms for caption in form.captions]
        widest = max(caption.sizeHint().width() for caption in captions)
        for caption in captions:
            caption.setMinimumWidth(widest)
        self.settings.edited.connect(self._make_room)
        self.settings.fold.link.toggled.connect(self._make_room)
        self._make_room()

    def _make_room(self) -> None:
        """Grow to fit the settings. It never shrinks, or its buttons would leave the pointer."""
        is_unfolded = self.settings.fold.is_open()  # and then the list of kinds gives way
        self._choice.setHidden(is_unfolded or not self._has_choice)
        count = len(self.settings.fields) if is_unfolded else self.settings.basic_count()
        lines = 11 + 4 * count + 3 * len(self.details)
        lines += 2 if self.more_kinds.isVisibleTo(self) else 0
        height = lines * self.fontMetrics().height()
        height += self.kinds.height() if self.kinds.isVisibleTo(self) else 0
        self.resize(self.width(), max(self.height(), min(height, self._desk.window.height() - 40)))
        if self.isVisible():
            room = self.screen().availableGeometry()
            self.move(self.x(), min(self.y(), room.bottom() - self.frameGeometry().height()))

    def save(self) -> None:
        desk, state, kind, texts = self._desk, self._state, self._kind, self.settings.texts()
        details: dict[str, Any] = {key: field.text() for key, field in self.details.items()}
        event = (state.event if state else Event(0, desk.ladder, ""))._replace(
            name=self.name.text(), seeded_from=self.seeded_from.value(), **details
        )
        if state:
            if state.stage and kind == state.stage.system:
                texts = {**state.stage.settings, **texts}
            said = tr("“{event}” is changed.", event=event.name)
            desk.perform(lambda club: setup.edit(club, event.id, event, kind or None, texts), said)
        else:
            given = (event.ladder, event.name, kind, texts, date.today(), event.seeded_from)
            said = tr("“{event}” is open for checking in.", event=event.name)
            event = desk.perform(lambda club: setup.start(club, *given), said).added(Event)[0]
        self._then(event.id)

    def show_refusal(self, refusal: Refusal) -> None:
        if not self.settings.show_refusal(refusal):
            super().show_refusal(refusal)


def _show_rows(table: Table[str], kinds: list[str]) -> None:
    table.set_rows(kinds)
    table.setFixedHeight(table.rowHeight(0) * len(kinds) + 12)


class TieBreakDialog(Dialog):
    def __init__(self, event: OpenEvent) -> None:
        super().__init__(event.desk.window, tr("Tie-breaks"), tr("Save"))
        self._event, state = event, event.state
        choices = [
            (tr(in_sport_words(state, TIE_BREAK_FIGURES[key]).full), key)
            for key in offered_tie_breaks(state, state.ranking.cells)
        ]
        order = tie_break_order(state, state.ranking.cells)
        self.pickers = [
            self.form.add(
                tr("Tie-break {number}", number=n + 1), Picker("", [(tr("None"), None), *choices])
            )
            for n in range(max(len(order), _USUAL_TIE_BREAKS))
        ]
        for picker, tie_break in zip(self.pickers, order, strict=False):
            picker.set_value(tie_break)
        self.for_club = QCheckBox(tr("Also for all events that have no order of their own"))
        has_own = "tiebreaks" in state.settings
        self.for_club.setChecked(not has_own)
        self.for_club.setEnabled(has_own)
        self.lay_out(self.form, self.for_club)

    def save(self) -> None:
        order = list(dict.fromkeys(filter(None, (picker.value() for picker in self.pickers))))
        self._event.perform(setup.set_tie_breaks, order, self.for_club.isChecked())
