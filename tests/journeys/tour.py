"""A curious user, who opens every page, tab, menu and dialog, and takes back what that changes."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QTabBar,
    QTextEdit,
    QWidget,
)

from elo_desk.ui.kit.table import Table
from elo_desk.ui.kit.tick_list import TickList


def visible(window, kind):
    """Not those of the dialogs above it."""
    return [w for w in window.findChildren(kind) if w.isVisible() and w.window() is window]


def within(menu):
    """Its commands, and those of its submenus."""
    return [c for a in menu.actions() for c in (within(a.menu()) if a.menu() else [a])]


def texts(window):
    """All that can be read there, with tool tips and what a screen reader is told."""
    found = [window.windowTitle()]
    actions = (action for each in window.findChildren(QWidget) for action in each.actions())
    found += (action.text() for action in actions if action.isVisible())
    for widget in visible(window, QWidget):
        tip = QTextDocumentFragment.fromHtml(widget.toolTip()).toPlainText()
        found += [tip, widget.accessibleName()]
        match widget:
            case QLabel() if widget.textFormat() is Qt.TextFormat.RichText:
                found.append(QTextDocumentFragment.fromHtml(widget.text()).toPlainText())
            case QLabel() | QAbstractButton():
                found.append(widget.text())
            case QLineEdit():
                found += [widget.text(), widget.placeholderText()]
            case QTextEdit():
                found.append(widget.toPlainText())
            case QComboBox():
                found += map(widget.itemText, range(widget.count()))
            case QTabBar():
                found += map(widget.tabText, range(widget.count()))
            case TickList():
                found += (widget.item(n).text() for n in range(widget.count()))
            case Table():
                found += [widget.empty_text, *(column.title for column in widget.columns)]
                found += (text for n in range(len(widget.rows)) for text in widget.texts(n))
    return found


class Tour:
    """Calls `look` with the front window at every stop."""

    def __init__(self, user, look):
        self.user, self.look = user, look
        self._tried = set()

    def pages(self):
        for name in self.user.window.workspace.page_names:
            self.explore(self.user.page(name))

    def menus(self, leave_out):
        for action in self.user.window.menus.actions:
            if not action.text().startswith(leave_out):
                self.attempt(action)

    def explore(self, part, tabs_done=()):
        def inside(kind):
            return [w for w in visible(part.window(), kind) if part.isAncestorOf(w)]

        self.user.settle()
        for bar in inside(QTabBar):
            if bar not in tabs_done:
                for number in filter(bar.isTabVisible, range(bar.count())):
                    bar.setCurrentIndex(number)
                    self.explore(part, (*tabs_done, bar))
                bar.setCurrentIndex(0)
                return
        tables = inside(Table)
        self._select_first_rows(tables)
        self.look(part.window())
        if part.isWindow():
            return  # the buttons of a dialog would close it
        controls = [action for table in tables for action in table.actions()]
        for button in inside(QAbstractButton):
            if isinstance(button, QPushButton) and button.menu():
                controls += within(button.menu())
            elif not button.isCheckable():
                controls.append(button)
        for control in controls:
            if (control, control.text()) not in self._tried and part.isVisible():
                self._select_first_rows(inside(Table))
                if control.isEnabled() and control.isVisible():  # or else another time
                    self._tried.add((control, control.text()))
                    places = {bar: bar.currentIndex() for bar in tabs_done}
                    self.attempt(control)
                    for bar, number in places.items():  # it may have led to another tab
                        bar.setCurrentIndex(number)

    def attempt(self, control):
        """`control` is a button, an action or a function."""
        user = self.user
        done_before = len(user.desk.club.undoable)
        if callable(control):
            control()
        else:
            control.trigger() if isinstance(control, QAction) else control.click()
        user.settle()
        self.close_dialog()
        if len(user.desk.club.undoable) > done_before:
            self.look(user.window)
            user.desk.undo()
        elif len(user.desk.club.undoable) < done_before:
            user.desk.redo()

    def close_dialog(self):
        if dialog := self.user.dialog:
            if isinstance(dialog, QMessageBox):
                self.look(dialog)
            elif not isinstance(dialog, QFileDialog):
                self.explore(dialog)
            dialog.close()
            self.user.settle()

    def _select_first_rows(self, tables):
        for table in tables:
            if len(table.rows) and not table.selected():
                table.selectRow(0)
        for ticks in visible(self.user.front, TickList):
            ticks.setCurrentRow(0)
        self.user.settle()
