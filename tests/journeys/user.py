"""Someone at the keyboard. Keys go to whatever has the focus, and controls are found by name."""

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QTextEdit,
    QWidget,
)


def handle_events():
    """Inside a running loop, as in the app. With none, Qt would let the first nested loop free
    objects that are still in use."""
    loop = QEventLoop()
    QTimer.singleShot(0, lambda: (QApplication.processEvents(), loop.quit()))
    loop.exec()


class User:
    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot
        self.key_presses = 0
        self._has_quit = False
        self.settle()

    @property
    def desk(self):
        return self.window.desk

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    @property
    def front(self):
        return self.dialog or self.window

    @property
    def focused(self):
        if not QApplication.focusWidget():  # off screen, even a progress window takes the focus
            self.settle()
        return QApplication.focusWidget() or self.front

    def settle(self):
        """Handles what is pending, and gives the focus to the front window as a desktop would."""
        handle_events()
        if self.front.isVisible() and not self.front.isActiveWindow():
            self.front.activateWindow()
        handle_events()

    def quit(self):
        if not self._has_quit:
            self._has_quit = True
            self.window.close()
            self.window.deleteLater()

    def page(self, name):
        self.click(self.window.workspace.page_buttons[name])
        return self.window.workspace.page

    def menu(self, text):
        found = [each for each in self.window.menus.actions if each.text().startswith(text)]
        (action,) = [each for each in found if each.text() == text] or found
        assert action.isEnabled()
        action.trigger()
        self.settle()
        return self.dialog

    def type(self, text):
        """A line feed is Enter, and a tab is Tab."""
        for character in text:
            if character in "\n\t":
                self.press("Return" if character == "\n" else "Tab")
                continue
            self.key_presses += 1
            if character.isascii():
                QTest.keyClick(self.focused, character)
            else:
                event = QKeyEvent(
                    QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, character
                )
                QApplication.sendEvent(self.focused, event)
        self.settle()

    def press(self, *keys):
        for key in keys:
            self.key_presses += 1
            QTest.keySequence(self.focused, QKeySequence(key))
            self.settle()

    def find(self, name, kind=QWidget):
        """The visible control with that accessible name or text."""
        for widget in self.front.findChildren(kind):
            text = widget.text() if isinstance(widget, QAbstractButton) else None
            if widget.isVisible() and name in (widget.accessibleName(), text):
                return widget
        raise AssertionError(f"no {name!r} on screen")

    def click(self, button):
        button = self.find(button, QAbstractButton) if isinstance(button, str) else button
        assert button.isEnabled()
        point = button.rect().center()
        point.setX(min(point.x(), 12))  # a check box may be wider than what can be clicked
        QTest.mouseClick(button, Qt.MouseButton.LeftButton, pos=point)
        self.settle()
        return self.dialog

    def point_at(self, widget, point=None, keys=Qt.KeyboardModifier.NoModifier):
        """Clicks through the window, so that it hits whatever lies on top and moves the focus."""
        widget = self.find(widget) if isinstance(widget, str) else widget
        window = widget.window()
        place = widget.mapTo(window, point or widget.rect().center())
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, keys, place)
        self.settle()

    def point_at_row(self, view, number, keys=Qt.KeyboardModifier.NoModifier):
        point = view.visualRect(view.model().index(number, 0)).center()
        self.point_at(view.viewport(), point, keys)

    def fill(self, field, text):
        field = self.find(field, QLineEdit) if isinstance(field, str) else field
        field.setFocus()
        field.selectAll()
        self.press("Del")
        self.type(text)

    def choose(self, box, text):
        box = self.find(box, QComboBox) if isinstance(box, str) else box
        index = box.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert index >= 0, [box.itemText(n) for n in range(box.count())]
        box.setCurrentIndex(index)
        self.settle()

    def click_row(self, table, number, column=0, keys=Qt.KeyboardModifier.NoModifier, double=False):
        point = table.visualRect(table.model().index(number, column)).center()
        QTest.mouseClick(table.viewport(), Qt.MouseButton.LeftButton, keys, point)
        if double:
            QTest.mouseDClick(table.viewport(), Qt.MouseButton.LeftButton, keys, point)
        self.settle()

    def pick_file(self, path):
        """Answers the file dialog that is open."""
        dialog = self.dialog
        assert isinstance(dialog, QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.settle()
        return self.dialog

    def reads(self):
        """All the labels and documents in front."""
        labels = (each.text() for each in self.front.findChildren(QLabel) if each.isVisible())
        documents = (
            each.toPlainText() for each in self.front.findChildren(QTextEdit) if each.isVisible()
        )
        return "\n".join([*labels, *documents])

    def enter(self, a, b, key="1"):
        """A slip, typed into the form on the Results page."""
        self.type(f"{a}\n{b}\n{key}")
