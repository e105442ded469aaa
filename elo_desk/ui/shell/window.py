"""The main window: a thin shell around the Welcome page or the open club's workspace."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from elo_desk.store.club_file import SUFFIX
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.preferences import preference, remember
from elo_desk.ui.kit.translation import apply_language
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.shell import commands
from elo_desk.ui.shell.menus import Menus
from elo_desk.ui.shell.open_club import OpenClub
from elo_desk.ui.shell.welcome import WelcomePage
from elo_desk.ui.shell.workspace import Workspace

_TITLE_BAR = 40


class MainWindow(QMainWindow):
    def __init__(self, view_only: bool = False) -> None:
        """Make the window. With `view_only`, an open club is shown on the members' screen alone."""
        super().__init__()
        self.workspace: Workspace | None = None
        self.clubs = OpenClub(self, view_only)
        self.clubs.changed.connect(self._follow_club)
        self.follow_theme()
        QApplication.styleHints().colorSchemeChanged.connect(self.follow_theme)
        self.setAcceptDrops(True)
        room = self.screen().availableSize() - QSize(0, _TITLE_BAR)
        self.resize(QSize(1280, 720).boundedTo(room))
        self.restoreGeometry(QByteArray.fromBase64(preference("geometry").encode()))
        self.menus = Menus(self, self.clubs)

    @property
    def desk(self) -> Desk | None:
        return self.clubs.desk

    def appear(self) -> None:
        if not self.desk:
            self._rebuild()
        if not (self.desk and self.clubs.view_only):
            self.show()

    def follow_theme(self) -> None:
        theme.apply_theme()
        if self.desk:
            self.desk.changed.emit()

    def follow_language(self) -> None:
        apply_language()
        QTimer.singleShot(0, self, self._rebuild)  # not while the control that asked is in use

    def closeEvent(self, event: QCloseEvent) -> None:
        remember("geometry", bytes(self.saveGeometry().toBase64().data()).decode())
        self.clubs.release()
        super().closeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        path = Path(next(url for url in event.mimeData().urls() if url.isLocalFile()).toLocalFile())
        take = self.clubs.take_dropped if path.suffix.lower() == SUFFIX else self.clubs.import_file
        QTimer.singleShot(0, self, lambda: take(path))  # the program it came from waits until then

    def _follow_club(self) -> None:
        if self.desk:
            self.desk.theme_chosen.connect(self.follow_theme)
            self.desk.language_chosen.connect(self.follow_language)
        self._rebuild()

    def _rebuild(self) -> None:
        desk = self.desk
        if desk and self.clubs.view_only:
            commands.open_members_screen(desk)
            self.hide()
            return
        self.workspace = Workspace(desk) if desk else None
        self.setCentralWidget(self.workspace or WelcomePage(self.clubs, self.follow_language))
        self.menus.rebuild(self.workspace)
        if self.workspace:
            self.workspace.open_last_page()
        else:
            self.setWindowTitle("Elo Desk")
