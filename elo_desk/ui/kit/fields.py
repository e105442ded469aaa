"""Fields for text, numbers and dates. What cannot be read is refused, and stays as typed."""

from datetime import date, timedelta

from PySide6.QtCore import QDate, QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QCalendarWidget, QLineEdit, QMenu, QWidgetAction

from elo_desk.base.errors import Refusal
from elo_desk.base.language import date_text, number_text, tr
from elo_desk.base.parsing.dates import read_day
from elo_desk.base.parsing.numbers import read_number
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.translation import date_order

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class TextField(QLineEdit):
    """A line of text that knows what an input method is still composing.

    The Enter that confirms the composition goes no further, so it cannot save a form.
    """

    composed = Signal()

    def __init__(self, text: str = "", placeholder: str = "") -> None:
        super().__init__(text)
        self.setPlaceholderText(placeholder)
        self.setAccessibleName(placeholder)
        self.composing = ""

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        changed, self.composing = self.composing != event.preeditString(), event.preeditString()
        super().inputMethodEvent(event)
        if changed:
            self.composed.emit()

    def event(self, event: QEvent) -> bool:
        is_claim = event.type() == QEvent.Type.ShortcutOverride
        if is_claim and isinstance(event, QKeyEvent) and self._leaves_to_the_window(event):
            event.ignore()
            return False
        return super().event(event)

    def _leaves_to_the_window(self, event: QKeyEvent) -> bool:
        """Return whether a key that the field would claim is meant for the window's menus."""
        keys = QKeySequence.StandardKey
        if event.key() == Qt.Key.Key_E and event.matches(keys.MoveToEndOfLine):
            return True  # on X11 that is Ctrl+E, which is Export
        if event.matches(keys.Paste):
            pasted = QApplication.clipboard().text().strip()
            return "\t" in pasted or "\n" in pasted
        is_untouched = not (self.isUndoAvailable() or self.isRedoAvailable())
        return is_untouched and (event.matches(keys.Undo) or event.matches(keys.Redo))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (self.composing and event.key() in ENTER_KEYS):
            super().keyPressEvent(event)


class NumberField(TextField):
    def __init__(self, field: str, value: float | None = None, placeholder: str = "") -> None:
        super().__init__(placeholder=placeholder)
        self._field = field
        self.set_number(value)

    def set_number(self, value: float | None) -> None:
        self._given = "" if value is None else number_text(value, ".12g")
        self.setText(self._given)

    def number(self) -> float | None:
        return read_number(self.text(), field=self._field, exact=self.text() == self._given)

    def whole_number(self) -> int | None:
        if (number := self.number()) is not None and number % 1:
            raise Refusal(tr("Type a whole number."), self._field)
        return None if number is None else int(number)


def read_date(text: str, field: str = "day") -> date:
    return read_day(text, date_order().lower(), field)


class DateField(TextField):
    """A date that is typed, stepped with the arrow keys, or picked from a calendar."""

    def __init__(self, day: date | None, field: str = "day", placeholder: str = "") -> None:
        super().__init__(placeholder=placeholder)
        self._field = field
        self.setAccessibleName(tr("Date"))
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("0" * 12) + 50)
        picker = self.addAction(theme.icon("calendar"), QLineEdit.ActionPosition.TrailingPosition)
        picker.setText(tr("Calendar"))
        picker.triggered.connect(self._open_calendar)
        self.editingFinished.connect(self._respell)
        self.set_day(day)

    def day(self) -> date:
        return read_date(self.text(), self._field)

    def day_if_valid(self) -> date | None:
        try:
            return self.day()
        except Refusal:
            return None

    def set_day(self, day: date | None) -> None:
        self.setText(date_text(day) if day else "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {int(Qt.Key.Key_Up): 1, int(Qt.Key.Key_Down): -1}.get(event.key())
        day = self.day_if_valid() or date.today()
        if step and date.min < day < date.max:
            self._pick(day + timedelta(step))
        else:
            super().keyPressEvent(event)

    def _respell(self) -> None:
        """Write the typed date in its usual form, to show how it was understood."""
        if day := self.day_if_valid():
            self.set_day(day)

    def _pick(self, day: date) -> None:
        self.set_day(day)
        self.editingFinished.emit()

    def _open_calendar(self) -> None:
        menu, calendar, day = QMenu(self), QCalendarWidget(), self.day_if_valid() or date.today()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        calendar.setSelectedDate(QDate(day.year, day.month, day.day))

        def take(picked: QDate) -> None:
            menu.close()
            self._pick(date(picked.year(), picked.month(), picked.day()))

        calendar.clicked.connect(take)
        calendar.activated.connect(take)
        entry = QWidgetAction(menu)
        entry.setDefaultWidget(calendar)
        menu.addAction(entry)
        menu.popup(self.mapToGlobal(QPoint(0, self.height())))
