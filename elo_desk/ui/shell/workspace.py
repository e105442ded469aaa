"""An open club on screen: sidebar, header and pages."""

from importlib import import_module
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QSizePolicy,
    QStackedWidget,
    QToolButton,
    QWidget,
)

from elo_desk.base.language import tr, tr_later
from elo_desk.base.sports import sport_of
from elo_desk.club.core.club import Done
from elo_desk.club.reports import descriptions
from elo_desk.ui.flows.backups.flow import BackupBanner
from elo_desk.ui.flows.joining.banner import CopyBanner
from elo_desk.ui.flows.phones.bar import PhonesBar
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.flexible_layouts import overflowing
from elo_desk.ui.kit.layouts import STRETCH, column, row
from elo_desk.ui.kit.preferences import preference, remember
from elo_desk.ui.kit.widgets import Banner, OneLine, Picker, icon_button, tooltip, with_role
from elo_desk.ui.pages.ranks.proposal import ProposalBanner
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.notice import NoticeLine
from elo_desk.ui.shell import warm_up

# In the order of their shortcuts. Each key is also the name of its icon and its package.
PAGES = {
    "results": tr_later("Results"),
    "standings": tr_later("Standings"),
    "players": tr_later("Players"),
    "events": tr_later("Club night"),
    "lab": tr_later("Lab"),
    "settings": tr_later("Settings"),
    "ranks": tr_later("Dan and kyu"),
}
_SIDEBAR = ("results", "standings", "players", "ranks", "events", "lab", "settings")
_LAYOUT_DEPTH = 12
_AHEAD_MS = 400


class Workspace(QWidget):
    refreshed = Signal()  # what undo and redo would do, and which pages there are

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._pages: dict[str, QWidget] = {}
        self._page_name = preference("page")
        self._proposals: QWidget | None = None
        self._stack = QStackedWidget()
        self.page_buttons = {name: self._page_button(name) for name in _SIDEBAR}
        *main, settings = self.page_buttons.values()
        sidebar = with_role(QFrame(), "sidebar")
        sidebar.setLayout(column(*main, STRETCH, settings, spacing=4, margin=6))
        sidebar.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self._club_name = OneLine(heading_size=1.3)
        self.ladders = Picker(tr("Ladder"), changed=lambda: desk.show_ladder(self.ladders.value()))
        self.undo_button = icon_button("undo", tr("Undo"), desk.undo)
        self.redo_button = icon_button("redo", tr("Redo"), desk.redo)
        self.notice = NoticeLine(desk)
        header = row(self._club_name, self.ladders, STRETCH, self.undo_button, self.redo_button)
        banners = BackupBanner(desk), CopyBanner(desk), PhonesBar(desk)
        self.body = column(header, *banners, (overflowing(self._stack), 1), self.notice)
        self.body.setContentsMargins(14, 8, 14, 8)
        if desk.read_only:
            text = tr("This file is read-only, so the club is open for viewing.")
            self.body.insertWidget(1, Banner(text))
        self.setLayout(row(sidebar, (self.body, 1), spacing=0))
        desk.changed.connect(self._refresh)
        desk.closing.connect(self.remember_page)
        desk.language_chosen.connect(self.remember_page)
        desk.page_wanted.connect(self.show_page)
        desk.game_wanted.connect(self._show_game)
        desk.player_wanted.connect(self._show_player)
        self._ahead = QTimer(self)
        self._ahead.timeout.connect(self._build_ahead)
        self._ahead.start(_AHEAD_MS)
        desk.closing.connect(self._ahead.stop)

    def open_last_page(self) -> None:
        last = self._page_name
        self._refresh()
        has_games = len(self.desk.ratings.games)
        self.show_page(last if has_games and last in self.page_names else "results")

    def remember_page(self) -> None:
        remember("page", self._page_name)

    def show_page(self, name: str) -> Any:
        self._build(name)
        self.page_buttons[name].setChecked(True)
        self.notice.setVisible(name != "results")  # it has its own, under the form
        self._stack.setCurrentWidget(self._pages[name])
        self._pages[name].setFocus()
        self._page_name = name
        # A layout tells its parent by a later event, and the page would be painted after each.
        for _ in range(_LAYOUT_DEPTH):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        return self._pages[name]

    @property
    def page(self) -> QWidget:
        return self._pages[self._page_name]

    @property
    def page_names(self) -> list[str]:
        """The pages that the ladder on show has a use for."""
        has_ranks = sport_of(self.desk.ratings.ladder).ranks
        return [name for name in _SIDEBAR if name != "ranks" or has_ranks]

    def undo_text(self) -> str:
        done = self.desk.club.undoable
        return tr("Undo: {action}", action=self._action_text(done[-1])) if done else tr("Undo")

    def redo_text(self) -> str:
        done = self.desk.club.redoable
        return tr("Redo: {action}", action=self._action_text(done[-1])) if done else tr("Redo")

    def _build(self, name: str) -> QWidget:
        """Return the page, loading it at its first use so that the app starts quickly."""
        if name not in self._pages:
            module = import_module(f"elo_desk.ui.pages.{name}.page")
            self._pages[name] = getattr(module, f"{name.title()}Page")(self.desk)
            self._stack.addWidget(self._pages[name])
        return self._pages[name]

    def _build_ahead(self) -> None:
        """Build the standings page in a quiet moment, which halves the wait at the first visit."""
        if warm_up.is_done() and not (self.desk.busy or QApplication.activeModalWidget()):
            self._ahead.stop()
            self._build("standings").ensurePolished()

    def _action_text(self, done: Done) -> str:
        # The system draws menus, and would give ○ and ● the colour of the text.
        about = descriptions.subject(self.desk.ratings.contents, done.steps, in_marks=False)
        return descriptions.action_text(done.title, about=about)

    def _page_button(self, name: str) -> QToolButton:
        made = with_role(QToolButton(), "page")
        made.setText(tr(PAGES[name]))
        made.setAccessibleName(made.text())
        made.setIcon(theme.icon(name))
        made.setIconSize(QSize(24, 24))
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        made.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
        made.setCheckable(True)
        made.setAutoExclusive(True)
        made.clicked.connect(lambda: self.show_page(name))
        return made

    def _show_game(self, game: int) -> None:
        self.show_page("results").show_game(game)

    def _show_player(self, player: int) -> None:
        self.show_page("standings").show_player(player)

    def _refresh(self) -> None:
        contents, club = self.desk.ratings.contents, self.desk.club
        self._club_name.setText(contents.name)
        name = contents.name.replace("[*]", "[*][*]")  # Qt's own mark for unsaved changes
        self.desk.window.setWindowTitle(f"{name} – Elo Desk")
        ladders = contents.ladders.values()
        shown = [each for each in ladders if not each.archived or each.id == self.desk.ladder]
        self.ladders.set_choices((ladder.name, ladder.id) for ladder in shown)
        self.ladders.set_value(self.desk.ladder)
        self.ladders.setVisible(len(shown) > 1)
        for control, possible, text in (
            (self.undo_button, club.undoable, self.undo_text()),
            (self.redo_button, club.redoable, self.redo_text()),
        ):
            control.setEnabled(bool(possible))
            control.setToolTip(tooltip(text))
        self._offer_pages()
        self.refreshed.emit()

    def _offer_pages(self) -> None:
        offered = self.page_names
        for name, control in self.page_buttons.items():
            control.setVisible(name in offered)
        if self._pages and self._page_name not in offered:
            self.show_page("results")
        if "ranks" in offered and not self._proposals:
            self._proposals = ProposalBanner(self.desk)
            self.body.insertWidget(1, self._proposals)
