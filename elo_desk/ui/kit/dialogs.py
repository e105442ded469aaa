"""Dialogs. None of them blocks: each is opened, and calls back."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, QStandardPaths, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QLabel,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QWidget,
)

from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.base.language import tr, trc
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.fields import ENTER_KEYS
from elo_desk.ui.kit.flexible_layouts import Overflow
from elo_desk.ui.kit.layouts import Item, column, holder
from elo_desk.ui.kit.preferences import preference, remember
from elo_desk.ui.kit.widgets import Callback, Picker, button, label, letter_width, restyle

D = TypeVar("D", bound=QDialog)
W = TypeVar("W", bound=QWidget)
Chosen = Callable[[Path], object]

_FRAME = QSize(24, 72)  # with room for a title bar
# Two folders are remembered, or an import from a stick would put the next new club there.
_READ_FROM, _SAVED_TO = "source_folder", "folder"


def present(dialog: D) -> D:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
    return dialog


def _afterwards(then: Callback) -> None:
    """Call `then` once the dialog has closed, as slow work could delete it while it is closing."""
    QTimer.singleShot(0, then)


def message_box(parent: QWidget | None, text: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.Warning, "Elo Desk", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    return box


def tell(parent: QWidget | None, message: str | Refusal) -> QMessageBox:
    box = message_box(parent, str(message))
    box.addButton(QMessageBox.StandardButton.Ok)
    return present(box)


def confirm(parent: QWidget | None, text: str, yes: str, then: Callback) -> QMessageBox:
    """Ask before something that undo cannot take back. `yes` is the text of the button."""
    box = message_box(parent, text)
    agree = box.addButton(yes, QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
    box.finished.connect(lambda: _afterwards(then) if box.clickedButton() is agree else None)
    return present(box)


@contextmanager
def showing_refusals(show: Callable[[Refusal], object]) -> Iterator[None]:
    """End the block quietly if it is cancelled, and with a call to `show` if it is refused."""
    try:
        with suppress(Cancelled):
            yield
    except Refusal as refusal:
        show(refusal)


class Form(QFormLayout):
    """Labelled fields, each with room for a refusal beside it."""

    def __init__(self) -> None:
        super().__init__()
        self.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        if theme.is_enlarged():
            self.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self.setHorizontalSpacing(14)
        self.setVerticalSpacing(8)
        self.captions: list[QLabel] = []
        self._fields: dict[str, QWidget] = {}
        self._rows: dict[QWidget, int] = {}
        self._errors: dict[QWidget, QLabel] = {}

    def add(self, text: str, widget: W, field: str = "", hint: str = "") -> W:
        """Add a labelled widget, and return it. `field` is the name by which refusals mean it."""
        self.captions.append(caption := label(text))
        widget.setAccessibleName(text or widget.accessibleName())
        error = label(role="error", wrap=True)
        below = [error, *([label(hint, "muted", wrap=True)] if hint else [])]
        self._rows[widget], self._errors[widget] = self.rowCount(), error
        self.addRow(caption, column(widget, *below, spacing=2))
        caption.setFixedHeight(widget.sizeHint().height())
        if isinstance(widget, Picker):
            widget.setMaximumWidth(widget.maximumHeight())  # that is, unlimited
        error.hide()
        if field:
            self._fields[field] = widget
        return widget

    def show_field(self, widget: QWidget, shown: bool) -> None:
        """Show or hide a field, with its caption and hint."""
        self.setRowVisible(self._rows[widget], shown)
        self._errors[widget].hide()

    def align_with(self, other: "Form") -> None:
        """Give the captions of both forms one width."""
        captions = self.captions + other.captions
        widest = max((caption.sizeHint().width() for caption in captions), default=0)
        for caption in captions:
            caption.setMinimumWidth(widest)

    def show_refusal(self, refusal: Refusal | None, focus: bool = True) -> bool:
        """Show a refusal beside its field, and return whether that is here. None clears it."""
        for field, widget in self._fields.items():
            error = self._errors[widget]
            at_fault = refusal is not None and refusal.field == field
            error.setText(str(refusal) if at_fault else "")
            error.setVisible(at_fault)
            restyle(widget, "invalid", at_fault)
            if at_fault and focus:
                widget.setFocus()
        at = self._fields.get(refusal.field) if refusal else None
        return at is not None and self.isRowVisible(self._rows[at])


class Dialog(QDialog):
    """A dialog with Cancel and an `action` button that calls `save`, or else with Close alone."""

    def __init__(self, parent: QWidget, title: str, action: str = "") -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(min(letter_width(self) * 66, self._room().width()))
        self._overflow: Overflow | None = None  # with enlarged text
        self._tabbed_to: QWidget | None = None
        self.form = Form()
        self.error = label(role="error", wrap=True)
        self.buttons = QDialogButtonBox()
        self.buttons.addButton(
            button(tr("Cancel") if action else trc("verb", "Close")),
            QDialogButtonBox.ButtonRole.RejectRole,
        )
        self.buttons.rejected.connect(self.reject)
        if action:
            self.action = button(action, self.submit, role="primary")
            self.buttons.addButton(self.action, QDialogButtonBox.ButtonRole.AcceptRole)
            self.action.setDefault(True)

    def add_button(self, text: str, clicked: Callback, role: str = "") -> QPushButton:
        """Add a button beside Cancel or Close. It leaves the dialog open."""
        made = button(text, clicked, role=role)
        self.buttons.addButton(made, QDialogButtonBox.ButtonRole.ActionRole)
        return made

    def lay_out(self, *items: Item) -> None:
        """Put the items, which usually include `form`, above the buttons."""
        if theme.is_enlarged():
            content = column(*map(_without_scrolling, items), spacing=12)
            self._fills_height = bool(content.expandingDirections() & Qt.Orientation.Vertical)
            self._overflow = Overflow(holder(content))
            items = ((self._overflow, 1),)
        self.setLayout(column(*items, self.error, self.buttons, spacing=12, margin=18))
        self.error.hide()

    def showEvent(self, event: QShowEvent) -> None:
        """Grow with enlarged text, within the screen. Sizes in pixels are for the usual text."""
        if self._overflow and not event.spontaneous():
            wanted = self.sizeHint()
            if self.testAttribute(Qt.WidgetAttribute.WA_Resized):
                height = theme.zoomed(self.height()) if self._fills_height else self.height()
                wanted = QSize(theme.zoomed(self.width()), height)
            self.resize(wanted.expandedTo(self.minimumSize()).boundedTo(self._room()))
            self.move(self.screen().availableGeometry().center() - self.rect().center())
            self._grow()
        super().showEvent(event)

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() == QEvent.Type.LayoutRequest and self.isVisible():
            self._grow()
        return handled

    def focusNextPrevChild(self, forward: bool) -> bool:
        moved = super().focusNextPrevChild(forward)
        self._tabbed_to = self.focusWidget()
        return moved

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter press a button that the user has tabbed to, such as Cancel, and not save."""
        focused = self.focusWidget()
        is_on_button = focused is self._tabbed_to and event.key() in ENTER_KEYS
        if is_on_button and isinstance(focused, QPushButton):
            focused.click()
        else:
            super().keyPressEvent(event)

    def _grow(self) -> None:
        """Make room for a message that wraps, or for what was unfolded."""
        if layout := self.layout():
            layout.activate()
            height = layout.minimumHeightForWidth(self.width())
            if self._overflow:
                height = min(self.height() + self._overflow.lacking(), self._room().height())
            if height > self.height():
                self.resize(self.width(), height)
                below = self.frameGeometry().bottom() - self.screen().availableGeometry().bottom()
                if below > 0:  # which would hide the buttons
                    self.move(self.x(), self.y() - below)

    def _room(self) -> QSize:
        return self.screen().availableSize() - _FRAME

    def save(self) -> None:
        """Do what the dialog is for. Raise `Refusal` to keep it open, with all that was typed."""

    def submit(self) -> None:
        # The second half of a double click finds the dialog closed.
        if self.isVisible() and self.attempt(self.save):
            self.accept()

    def attempt(self, work: Callback) -> bool:
        """Call `work`, and return whether it was done. A refusal is shown in the dialog."""
        self.error.hide()
        with showing_refusals(self.show_refusal):
            work()
            return True
        return False

    def show_refusal(self, refusal: Refusal) -> None:
        self.error.setText(str(refusal))
        self.error.setVisible(not self.form.show_refusal(refusal))


def _without_scrolling(item: Item) -> Item:
    """Take a part out of its scroll area, where the whole dialog scrolls."""
    part = item[0] if isinstance(item, tuple) else item
    return part.takeWidget() if type(part) is QScrollArea else item


def choose_file(parent: QWidget, title: str, kinds: str, then: Chosen) -> QFileDialog:
    """Ask for a file to read. `kinds` is a name filter such as "Tables (*.csv)"."""
    dialog = QFileDialog(parent, title, str(last_folder(_READ_FROM)), kinds)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    return _present_chooser(dialog, then, _READ_FROM)


def choose_save_file(
    parent: QWidget, title: str, name: str, kinds: str, then: Chosen
) -> QFileDialog:
    """Ask for a file to write. `name`, with its suffix, is a suggestion, and may be any text."""
    stem, _, suffix = name.rpartition(".")
    dialog = QFileDialog(parent, title, str(last_folder()), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(f"{file_stem(stem)}.{suffix}")
    return _present_chooser(dialog, then)


def choose_folder(parent: QWidget, title: str, then: Chosen) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(last_folder()))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    return _present_chooser(dialog, then)


def last_folder(key: str = _SAVED_TO) -> Path:
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = (Path(text) for text in (preference(key), preference(_SAVED_TO), documents) if text)
    return next((folder for folder in folders if folder.is_dir()), Path.home())


def file_stem(text: str) -> str:
    """Return the text as a file name that every system takes, and that leads to no other folder."""
    safe = "".join(" " if c in '\\/:*?"<>|' or not c.isprintable() else c for c in text)
    return " ".join(safe.split())[:60].strip(". ") or "Elo Desk"


def _present_chooser(dialog: QFileDialog, then: Chosen, key: str = _SAVED_TO) -> QFileDialog:
    def chosen() -> None:
        path = Path(dialog.selectedFiles()[0])
        remember(key, str(path.parent))
        _afterwards(lambda: then(path))

    dialog.accepted.connect(chosen)
    return present(dialog)
