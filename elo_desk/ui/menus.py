"""The menu bar: every command that does not belong to one page."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow, QMenu

from elo_desk.base.language import tr
from elo_desk.ui import error_log
from elo_desk.ui.kit.widgets import Slot, literal
from elo_desk.ui.lazy import lazy
from elo_desk.ui.open_club import OpenClub
from elo_desk.ui.preferences import recent_clubs
from elo_desk.ui.tasks import Waiting
from elo_desk.ui.workspace import PAGES, Workspace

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
            self._command(menu, tr("Export…"), "publishing.flow:export_table", "Ctrl+E")
            self._command(
                menu, tr("Publish the site"), "publishing.flow:publish_site", "Ctrl+Shift+P"
            )
            self._command(menu, tr("Publish the site to…"), "publishing.flow:publish_site_to")
            self._command(
                menu, tr("Print the standings…"), "publishing.flow:print_standings", Keys.Print
            )
            menu.addSeparator()
            self._command(menu, tr("Backups…"), "backups.flow:show_backups")
            self._add(menu, tr("Close club"), clubs.close, Keys.Close)
        menu.addSeparator()
        self._add(menu, tr("Quit"), self._window.close, "Ctrl+Q").setMenuRole(
            QAction.MenuRole.QuitRole
        )

    def _edit_menu(self, menu: QMenu, workspace: Workspace) -> None:
        self._undo = self._add(menu, tr("Undo"), workspace.desk.undo, Keys.Undo)
        self._redo = self._add(menu, tr("Redo"), workspace.desk.redo, Keys.Redo)
        workspace.history_changed.connect(self._name_undo)
        self._command(menu, tr("Change log…"), "dialogs.change_log:show_change_log", "Ctrl+L")
        menu.addSeparator()
        self._add(menu, tr("Paste cells…"), self._paste, Keys.Paste)
        self._command(
            menu, tr("Copy the standings as text"), "publishing.flow:copy_as_text", "Ctrl+Shift+C"
        )
        self._add(menu, tr("Find"), self._find, Keys.Find)
        menu.addSeparator()
        self._command(menu, tr("Add a player…"), "players.dialog:edit_player", "Ctrl+Shift+N")
        self._command(menu, tr("Adjust a rating…"), "results.adjustment:edit_adjustment")

    def _view_menu(self, menu: QMenu, workspace: Workspace) -> None:
        for number, (name, (title, _)) in enumerate(PAGES.items(), 1):
            self._add(menu, tr(title), partial(workspace.show_page, name), f"Ctrl+{number}")
        menu.addSeparator()
        self._command(menu, tr("Members’ screen"), "members.screen:open_members_screen", "F5")
        self._command(menu, tr("PIN for the members’ screen…"), "members.pin:edit_pin")

    def _help_menu(self, menu: QMenu) -> None:
        shortcuts = lazy("dialogs.help:show_shortcuts")
        self._add(
            menu, tr("Keyboard shortcuts"), lambda: shortcuts(self._window, self.actions), "F1"
        )
        self._add(menu, tr("Error log"), error_log.open_log)
        about = self._add(
            menu, tr("About Elo Desk"), partial(lazy("dialogs.help:show_about"), self._window)
        )
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _menu(self, title: str) -> QMenu:
        self._menus.append(self._window.menuBar().addMenu(title))
        return self._menus[-1]

    def _add(self, menu: QMenu, text: str, chosen: Slot, keys: Keys | str = "") -> QAction:
        action = QAction(text, menu)
        action.setIconText(text.rstrip("…"))  # its lasting name, for the list of shortcuts
        action.setMenuRole(QAction.MenuRole.NoRole)
        action.setShortcuts(
            [QKeySequence(keys)] if isinstance(keys, str) else QKeySequence.keyBindings(keys)
        )
        # The menu bar of macOS sends no events that a wait could hold back.
        action.triggered.connect(lambda: Waiting.count or chosen())
        menu.addAction(action)
        self.actions.append(action)
        return action

    def _command(self, menu: QMenu, text: str, target: str, keys: Keys | str = "") -> None:
        """`target` is a function of the desk."""
        self._add(menu, text, lambda: lazy(target)(self._clubs.desk), keys)

    def _fill_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in recent_clubs():
            menu.addAction(literal(str(path)), partial(self._clubs.open, path))

    def _name_undo(self) -> None:
        if workspace := self._workspace:
            self._undo.setText(literal(workspace.undo_text()))
            self._redo.setText(literal(workspace.redo_text()))
            self._undo.setEnabled(workspace.undo_button.isEnabled())
            self._redo.setEnabled(workspace.redo_button.isEnabled())

    def _paste(self) -> None:
        lazy("importing.flow:import_pasted")(self._clubs.desk, QApplication.clipboard().text())

    def _find(self) -> None:
        fields: Iterable[QLineEdit] = (
            self._workspace.page.findChildren(QLineEdit, "search") if self._workspace else []
        )
        if field := next((field for field in fields if field.isVisible()), None):
            field.setFocus()
            field.selectAll()
