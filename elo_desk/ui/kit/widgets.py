"""Small widgets. They show any text as it is, and never read it as HTML."""

from collections.abc import Callable, Iterable
from html import escape
from typing import Any, TypeVar

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QPushButton,
    QWidget,
)

from elo_desk.base.language import tr
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.discs import draw_text, has_discs, in_rich_text
from elo_desk.ui.kit.fields import TextField
from elo_desk.ui.kit.layouts import STRETCH, column, holder, row

W = TypeVar("W", bound=QWidget)
Callback = Callable[[], object]


def card(layout: QLayout) -> QFrame:
    frame = with_role(QFrame(), "card")
    frame.setLayout(layout)
    return frame


def with_role(widget: W, role: str) -> W:
    """Give the widget one of the looks in assets/style.qss."""
    restyle(widget, "role", role)
    return widget


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Set a property that the style sheet selects on, and redraw the widget if it changed."""
    if (widget.property(name) or None) != (value or None):
        widget.setProperty(name, value)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
            widget.update()


def named(widget: W, name: str) -> W:
    """Give the widget the name that a screen reader speaks."""
    widget.setAccessibleName(name)
    return widget


class _Label(QLabel):
    def paintEvent(self, event: QPaintEvent) -> None:
        if not has_discs(self.text()):
            super().paintEvent(event)
            return
        wrap = int(Qt.TextFlag.TextWordWrap) if self.wordWrap() else 0
        with QPainter(self) as painter:
            draw_text(painter, self.contentsRect(), int(self.alignment()) | wrap, self.text())


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """Return a label of plain text. Its role may be muted, error or warning."""
    made = with_role(_Label(), role)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setWordWrap(wrap)
    made.setText(text)
    return made


def heading(text: str = "", size: float = 1.15, wrap: bool = False) -> QLabel:
    made = label(text, wrap=wrap)
    made.setFont(theme.scaled(made.font(), size, bold=True))
    return made


class OneLine(QLabel):
    """A label that ends in "…" rather than widening the window."""

    def __init__(self, text: str = "", role: str = "", heading_size: float = 0) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        with_role(self, role)
        if heading_size:
            self.setFont(theme.scaled(self.font(), heading_size, bold=True))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        self.setToolTip(tooltip(self.text()) if text != self.text() else "")
        with QPainter(self) as painter:
            draw_text(painter, self.rect(), int(self.alignment()), text)


def letter_width(widget: QWidget) -> int:
    """Return the width of a digit. Qt's average letter would be a kanji in a Japanese font."""
    return widget.fontMetrics().horizontalAdvance("0")


def tooltip(text: str) -> str:
    """Return the text escaped and marked as HTML, so that Qt need not guess which it is."""
    return text and f"<qt>{in_rich_text(escape(text))}</qt>"


def literal(text: str) -> str:
    """Escape the text for a button, tab or menu, where "&" would mark a shortcut."""
    return text.replace("&", "&&")


def button(
    text: str, clicked: Callback | None = None, icon: str = "", role: str = ""
) -> QPushButton:
    """Return a button. Its role may be primary, flat, link or choice."""
    made = named(with_role(QPushButton(literal(text)), role), text)
    made.setAutoDefault(False)
    if icon:
        made.setIcon(theme.icon(icon))
    if clicked:
        made.clicked.connect(lambda: clicked())
    return made


def relabel(control: QPushButton, text: str) -> None:
    control.setText(literal(text))
    control.setAccessibleName(text)


def check_box(text: str, ticked: bool) -> QCheckBox:
    made = QCheckBox(literal(text))
    made.setChecked(ticked)
    return made


def icon_button(icon: str, name: str, clicked: Callback) -> QPushButton:
    made = named(button("", clicked, icon, "flat"), name)
    made.setToolTip(name)
    return made


def menu_button(text: str, entries: Iterable[tuple[str, Callback]], icon: str = "") -> QPushButton:
    made = button(text, icon=icon, role="menu")
    menu = QMenu(made)
    for name, chosen in entries:
        menu.addAction(literal(name), chosen)
    made.setMenu(menu)
    return made


def search_field(name: str, changed: Callback) -> QLineEdit:
    field = TextField(placeholder=name)
    field.setObjectName("search")  # for Edit › Find
    field.setMinimumWidth(letter_width(field) * 16)
    field.setClearButtonEnabled(True)
    field.addAction(theme.icon("search"), QLineEdit.ActionPosition.LeadingPosition)
    field.textChanged.connect(lambda: changed())
    return field


class Picker(QComboBox):
    """A drop-down of (label, value). `changed` is called for the user's choices only."""

    def __init__(
        self, name: str, choices: Iterable[tuple[str, Any]] = (), changed: Callback | None = None
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMaxVisibleItems(20)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaximumWidth(letter_width(self) * 48)
        self._choices: list[tuple[str, Any]] = []
        self.set_choices(choices)
        if changed:
            self.currentIndexChanged.connect(lambda: changed())

    def set_choices(self, choices: Iterable[tuple[str, Any]]) -> None:
        """Replace the choices, keeping the chosen value if it is still there."""
        if (choices := list(choices)) != self._choices:
            value, self._choices = self.value(), choices
            with QSignalBlocker(self):
                self.clear()
                self.addItems([text for text, _ in choices])
            self.set_value(value)

    def value(self) -> Any:
        return self._choices[self.currentIndex()][1] if self.currentIndex() >= 0 else None

    def set_value(self, value: Any) -> None:
        values = [each for _, each in self._choices]
        with QSignalBlocker(self):
            self.setCurrentIndex(values.index(value) if value in values else 0)


class Fold(QWidget):
    """A part of a form that is rarely needed, and that a link shows or hides."""

    def __init__(self, inside: QLayout, is_open: bool = False, title: str = "") -> None:
        super().__init__()
        self._inside = holder(inside)
        self.link = button(title or tr("More settings"), role="link")
        self.link.setCheckable(True)
        self.link.toggled.connect(self.set_open)
        self.setLayout(column(row(self.link, STRETCH), self._inside))
        self.set_open(is_open)

    def is_open(self) -> bool:
        return self.link.isChecked()

    def set_open(self, is_open: bool) -> None:
        self.link.setChecked(is_open)
        self.link.setIcon(theme.icon("down" if is_open else "right"))
        self._inside.setVisible(is_open)


class Banner(QFrame):
    """A standing message, with a button that deals with it."""

    def __init__(self, text: str = "", action: str = "", clicked: Callback | None = None) -> None:
        super().__init__()
        self.text, self.button = label(text, wrap=True), button(action, clicked)
        with_role(self, "banner").setLayout(row((self.text, 1), self.button, margin=8))
        self.button.setVisible(bool(action))

    def say(self, text: str) -> None:
        """Show the text, or hide the banner if there is none."""
        self.text.setText(text)
        self.setVisible(bool(text))


def empty_state(title: str, hint: str, *buttons: QPushButton) -> QFrame:
    """Return the card that says what to do next, on a page that has nothing to show yet."""
    texts = (heading(title, 1.3), label(hint, "muted", wrap=True))
    for text in texts:
        text.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return card(
        column(STRETCH, *texts, row(STRETCH, *buttons, STRETCH), STRETCH, spacing=12, margin=24)
    )
