"""The menu bar: every command that does not belong to one page."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QCoreApplication, QObject, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow, QMenu

from elo_desk.base.language import tr
from elo_desk.ui.flows.backups.flow import show_backups
from elo_desk.ui.flows.exporting.flow import copy_as_text, export_table
from elo_desk.ui.flows.phones.bar import open_to_phones, show_reports
from elo_desk.ui.flows.printing.flow import print_annual_report, print_standings
from elo_desk.ui.flows.publishing.flow import publish_site, publish_site_to
from elo_desk.ui.kit.tasks import Waiting
from elo_desk.ui.kit.widgets import Callback, literal
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.game_form.corrections import edit_adjustment
from elo_desk.ui.shell import commands, error_log
from elo_desk.ui.shell.change_log_dialog import show_change_log
from elo_desk.ui.shell.help_dialog import show_about, show_shortcuts
from elo_desk.ui.shell.open_club import OpenClub, recent_clubs
from elo_desk.ui.shell.workspace import PAGES, Workspace

Keys = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: QMainWindow, clubs: OpenClub) -> None:
        super().__init__(window)
        self._window, self._clubs = window, clubs
        self._workspace: Workspace | None = None
        self._menus: list[QMenu] = []
        self.actions: list[QAction] = []

    def rebuild(self, workspace: Workspace | None) -> None:
        self._workspace, self.actions = workspace, []
        self._window.menuBar().clear()
        while self._menus:
            self._menus.pop().deleteLater()
        self._file_menu(self._menu(tr("&File")))
        if workspace:
            self._edit_menu(self._menu(tr("&Edit")), workspace)
            self._view_menu(self._menu(tr("&View")), workspace)
        else:
            self._clipboard_entries(self._menu(tr("&Edit")))
        self._help_menu(self._menu(tr("&Help")))

    def _file_menu(self, menu: QMenu) -> None:
        clubs = self._clubs
        self._add(menu, tr("New club…"), clubs.new, Keys.New)
        self._add(menu, tr("Open…"), clubs.choose, Keys.Open)
        recent = menu.addMenu(tr("Open recent"))
        recent.aboutToShow.connect(lambda: self._fill_recent(recent))
        self._add(menu, tr("Try the demo club"), clubs.open_demo)
        menu.addSeparator()
        self._add(menu, tr("Import…"), clubs.import_file, "Ctrl+I")
        if self._workspace:
            self._command(menu, tr("Export…"), export_table, "Ctrl+E")
            self._command(menu, tr("Publish the site"), publish_site, "Ctrl+Shift+P")
            self._command(menu, tr("Publish the site to…"), publish_site_to)
            self._command(menu, tr("Open to phones…"), open_to_phones)
            self._command(menu, tr("Print the standings…"), print_standings, Keys.Print)
            self._report = self._command(menu, tr("Print the annual report…"), print_annual_report)
            menu.addSeparator()
            self._command(menu, tr("Join another copy…"), commands.join_copy)
            self._command(menu, tr("Backups…"), show_backups)
            self._add(menu, tr("Close club"), clubs.close, Keys.Close)
        menu.addSeparator()
        leave = self._add(menu, tr("Quit"), self._window.close, "Ctrl+Q")
        leave.setMenuRole(QAction.MenuRole.QuitRole)

    def _edit_menu(self, menu: QMenu, workspace: Workspace) -> None:
        self._undo = self._add(menu, tr("Undo"), workspace.desk.undo, Keys.Undo)
        self._redo = self._add(menu, tr("Redo"), workspace.desk.redo, Keys.Redo)
        workspace.refreshed.connect(self._follow_workspace)
        self._command(menu, tr("Change log…"), show_change_log, "Ctrl+L")
        menu.addSeparator()
        self._clipboard_entries(menu)
        menu.addSeparator()
        self._command(menu, tr("Paste cells…"), commands.import_cells)
        self._command(menu, tr("Copy the standings as text"), copy_as_text, "Ctrl+Shift+C")
        self._add(menu, tr("Find"), self._find, Keys.Find)
        menu.addSeparator()
        self._command(menu, tr("Add a player…"), commands.add_player, "Ctrl+Shift+N")
        self._command(menu, tr("Adjust a rating…"), edit_adjustment)

    def _clipboard_entries(self, menu: QMenu) -> None:
        """Add Cut, Copy, Paste and Select All under Qt's own names for them.

        Without entries of those names, the keys do not work in a file dialog of macOS.
        """
        for name, keys, chosen in (
            ("Cut", Keys.Cut, partial(_ask_focused_widget, "cut")),
            ("Copy", Keys.Copy, partial(_ask_focused_widget, "copy")),
            ("Paste", Keys.Paste, self._paste),
            ("Select All", Keys.SelectAll, partial(_ask_focused_widget, "selectAll")),
        ):
            text = QCoreApplication.translate("QCocoaMenuItem", name)
            entry = self._add(menu, text, chosen, keys)
            entry.setMenuRole(QAction.MenuRole.TextHeuristicRole)
            if keys != Keys.Paste:  # each widget goes on answering the key itself
                entry.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)

    def _view_menu(self, menu: QMenu, workspace: Workspace) -> None:
        self._pages = {
            name: self._add(menu, tr(title), partial(workspace.show_page, name), f"Ctrl+{number}")
            for number, (name, title) in enumerate(PAGES.items(), 1)
        }
        menu.addSeparator()
        self._command(menu, tr("Members’ screen"), commands.open_members_screen, "F5")
        self._command(menu, tr("PIN for the members’ screen…"), commands.edit_pin)
        self._command(menu, tr("Reports from phones…"), show_reports, "F8")

    def _help_menu(self, menu: QMenu) -> None:
        self._add(menu, tr("Keyboard shortcuts"), self._show_shortcuts, "F1")
        self._add(menu, tr("Error log"), error_log.open_log)
        about = self._add(menu, tr("About Elo Desk"), partial(show_about, self._window))
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _menu(self, title: str) -> QMenu:
        self._menus.append(self._window.menuBar().addMenu(title))
        return self._menus[-1]

    def _add(self, menu: QMenu, text: str, chosen: Callback, keys: Keys | str = "") -> QAction:
        action = QAction(text, menu)
        action.setIconText(text.rstrip("…"))  # its lasting name, for the list of shortcuts
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.setShortcuts(
            [QKeySequence(keys)] if isinstance(keys, str) else QKeySequence.keyBindings(keys)
        )
        # The menu bar of macOS sends no events that a wait could hold back.
        action.triggered.connect(lambda: None if Waiting.count else chosen())
        menu.addAction(action)
        self.actions.append(action)
        return action

    def _command(
        self, menu: QMenu, text: str, command: Callable[[Desk], object], keys: Keys | str = ""
    ) -> QAction:
        assert self._workspace
        return self._add(menu, text, partial(command, self._workspace.desk), keys)

    def _fill_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in recent_clubs():
            menu.addAction(literal(str(path)), partial(self._clubs.open, path))

    def _follow_workspace(self) -> None:
        if workspace := self._workspace:
            self._undo.setText(literal(workspace.undo_text()))
            self._redo.setText(literal(workspace.redo_text()))
            self._undo.setEnabled(workspace.undo_button.isEnabled())
            self._redo.setEnabled(workspace.redo_button.isEnabled())
            ratings = workspace.desk.ratings
            self._report.setVisible(bool(ratings.events or ratings.seasons))
            for name, entry in self._pages.items():
                entry.setVisible(name in workspace.page_names)

    def _paste(self) -> None:
        """Paste into the focused field, or import the clipboard if it holds several cells."""
        text, desk = QApplication.clipboard().text().strip(), self._clubs.desk
        field = QApplication.focusWidget()
        if isinstance(field, QLineEdit) and not ("\t" in text or "\n" in text):
            field.paste()
        elif desk:
            commands.import_cells(desk)

    def _show_shortcuts(self) -> None:
        show_shortcuts(self._window, [each for each in self.actions if each.isVisible()])

    def _find(self) -> None:
        fields: Iterable[QLineEdit] = (
            self._workspace.page.findChildren(QLineEdit, "search") if self._workspace else []
        )
        if field := next((field for field in fields if field.isVisible()), None):
            field.setFocus()
            field.selectAll()


def _ask_focused_widget(method: str) -> None:
    if act := getattr(QApplication.focusWidget(), method, None):
        act()
