"""The window of the members' screen: its pages, the cycle, and the way out."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, cast

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAction, QCloseEvent, QGuiApplication, QKeySequence, QScreen, QShortcut
from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow, QStackedWidget, QWidget

from elo_desk.base.awake import stay_awake
from elo_desk.base.language import tr, tr_later, trc
from elo_desk.club.edits.pin import has_pin
from elo_desk.club.publishing.lists import as_of_text
from elo_desk.club.publishing.members_view import MembersView
from elo_desk.club.reports.standings import comparison_text
from elo_desk.ui.flows.phones.code import PhoneCode
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.dialogs import present
from elo_desk.ui.kit.layouts import STRETCH, column, flexible, holder, row
from elo_desk.ui.kit.widgets import OneLine, button, label
from elo_desk.ui.pages.members.boards import (
    EventBoard,
    PairingsBoard,
    StandingsBoard,
    enlarge,
    turn_page,
)
from elo_desk.ui.pages.members.pin import Keypad, guarded
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.lab.views import VIEWS, is_offered

_PAIRINGS, _EVENT_TABLE = tr_later("Pairings"), tr_later("Cross-table")
_STANDINGS, _MOVERS, _FINDER = tr_later("Standings"), tr_later("Movers"), tr_later("Find me")
_CYCLE = (_PAIRINGS, _EVENT_TABLE, _STANDINGS, _MOVERS)
_OF_EVENTS = {_PAIRINGS: PairingsBoard, _EVENT_TABLE: EventBoard}
# How much larger than in the main window type is, on a screen 720 points high.
_TYPE_SIZES = {_PAIRINGS: 2.2, _EVENT_TABLE: 1.6, _STANDINGS: 2.0, _MOVERS: 2.8}
_USUAL_TYPE_SIZE = 1.4

_TURN_MS, _IDLE_MS = 12_000, 60_000
_INPUT = (
    QEvent.Type.MouseButtonPress,
    QEvent.Type.KeyPress,
    QEvent.Type.TouchBegin,
    QEvent.Type.Wheel,
)

# It has no parent window, which would drag it along and block it with every dialog.
_screens: dict[Desk, "MembersScreen"] = {}


def open_members_screen(desk: Desk) -> "MembersScreen":
    """Show the screen, on a second display if there is one, so that the organizer can type on."""
    if desk not in _screens:
        own = desk.window.screen()
        display = next((each for each in QGuiApplication.screens() if each is not own), own)
        _screens[desk] = MembersScreen(desk, display)
    guarded.add(desk)
    _screens[desk].appear()
    return _screens[desk]


class MembersScreen(QWidget):
    def __init__(self, desk: Desk, display: QScreen) -> None:
        super().__init__()
        self._desk, self._display = desk, display
        size = display.size()
        self._zoom = max(0.8, min(size.height() / 720, size.width() / 1280))
        # Its type is already as large as the display allows, whatever the text size elsewhere.
        self._type_scale = self._zoom * 100 / theme.zoomed(100)
        self._may_close = self._hid_main_window = False
        self._view: MembersView | None = None
        self._pages: dict[str, Any] = {}
        self._stack = QStackedWidget()
        self.page_name = ""
        self.title, self._date = flexible(OneLine(heading_size=1.4)), label(role="muted")
        self.buttons = {
            name: button(tr(name), partial(self._go_to, name))
            for name in (*_CYCLE, _FINDER, *VIEWS)
        }
        for each in self.buttons.values():
            each.setCheckable(True)
            each.setAutoExclusive(True)
            each.setMinimumSize(1, round(48 * self._zoom))
        leave = button(trc("the members' screen", "Leave"), self.close, "close", "flat")
        leave.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Escape is its key; a stray space is not
        header = holder(row((self.title, 1), self._date, leave, spacing=16))
        footer = holder(row(*self.buttons.values()))
        for part in (header, footer):
            enlarge(part, _USUAL_TYPE_SIZE * self._type_scale)
        self.code = PhoneCode(desk, round(170 * self._zoom))
        enlarge(self.code, 1.2 * self._type_scale)
        body = row((self._stack, 1), column(self.code, STRETCH))
        self.setLayout(column(header, (body, 1), footer, spacing=10, margin=14))
        self.setWindowTitle(tr("Members’ screen"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        QShortcut(QKeySequence("Esc"), self, self._escape)
        QShortcut(QKeySequence("Ctrl+Q"), self, self.close)
        self.clock = QTimer(self)
        self.clock.timeout.connect(self._cycle)
        desk.changed.connect(self._club_changed)
        desk.closing.connect(self._club_closing)
        self._let_sleep = stay_awake(screen=True)

    @property
    def page(self) -> Any:
        return self._stack.currentWidget()

    @property
    def view(self) -> MembersView:
        self._view = self._view or MembersView(self._desk.ratings)
        return self._view

    def appear(self) -> None:
        main = self._desk.window
        if not self.isVisible():
            self.setScreen(self._display)
            self.setGeometry(self._display.geometry())
            self.showFullScreen()
            self.windowHandle().installEventFilter(self)
            self._cycle()
            self.page.setFocus()
        if self._display is not main.screen():
            main.activateWindow()
            return
        self.raise_()
        self.activateWindow()
        if main.isVisible() and has_pin(self._desk.ratings.contents):
            self._hid_main_window = True  # or switching windows would get round the PIN
            main.hide()
        self._lock_menus()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange:
            self._lock_menus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT:
            self.clock.start(_IDLE_MS)
        return False

    def closeEvent(self, event: QCloseEvent) -> None:
        main, contents = self._desk.window, self._desk.ratings.contents
        if has_pin(contents) and not self._may_close:
            event.ignore()
            if not self._keypads():
                keypad = Keypad(self, contents)
                enlarge(keypad, _USUAL_TYPE_SIZE * self._type_scale)
                keypad.accepted.connect(self._close_now, Qt.ConnectionType.QueuedConnection)
                present(keypad)
            self.clock.start(_IDLE_MS)
            return
        self.clock.stop()
        self._let_sleep()
        self._may_close = True
        self._lock_menus()
        if _screens.pop(self._desk, None):
            if self._hid_main_window:
                main.show()
            elif not main.isVisible():
                main.close()  # it was opened for viewing only

    def _lock_menus(self) -> None:
        """Lock the main window's menus while a PIN guards this one: on macOS they stay live."""
        main = self._desk.window
        is_guarded = has_pin(self._desk.ratings.contents) and not self._may_close
        locked = is_guarded and (self.isActiveWindow() or not main.isVisible())
        bar = cast(QMainWindow, main).menuBar()
        bar.setEnabled(not locked)
        actions: Iterable[QAction] = bar.findChildren(QAction)
        for action in actions:
            action.blockSignals(locked)  # whether each is enabled is its own business

    def _escape(self) -> None:
        """Clear the field that a member is typing in, or else leave the screen."""
        field = self.focusWidget()
        if isinstance(field, QLineEdit):
            field.clear()
        else:
            self.close()

    def _keypads(self) -> list[Keypad]:
        return [each for each in self.children() if isinstance(each, Keypad) and each.isVisible()]

    def _close_now(self) -> None:
        self._may_close = True
        self.close()

    def _club_closing(self) -> None:
        if _screens.pop(self._desk, None):
            self._close_now()

    def _club_changed(self) -> None:
        """Refresh a moment later, so that the organizer's own window answers first."""
        self._view = None
        QTimer.singleShot(0, self, lambda: self._show(self.page_name))

    def _go_to(self, name: str) -> None:
        self.clock.start(_IDLE_MS)
        self._show(name)
        self.page.setFocus()

    def _cycle(self) -> None:
        """Show the rest of a long page, or else the next page."""
        self.clock.start(_TURN_MS)
        for keypad in self._keypads():
            keypad.reject()
        if (popup := QApplication.activePopupWidget()) and self.isActiveWindow():
            popup.close()
        if self.page_name in _CYCLE and turn_page(self.page):
            return
        if self.page_name == _FINDER:
            self.page.choose(0)
        names = [name for name in _CYCLE if self._has(name)]
        place = names.index(self.page_name) + 1 if self.page_name in names else 0
        self._show(names[place % len(names)])
        self.page.bar.setValue(0)

    def _has(self, name: str) -> bool:
        if name in VIEWS:
            return is_offered(name, self.view.ratings)
        return name not in _OF_EVENTS or bool(self.view.events)

    def _show(self, name: str) -> None:
        view = self.view
        self.page_name = name = name if self._has(name) else _STANDINGS
        self.title.setText(view.public.title)
        self._date.setText(
            (name in (_STANDINGS, _MOVERS) and comparison_text(view.ratings, None))
            or as_of_text(view.ratings.as_of)
        )
        for each, control in self.buttons.items():
            control.setVisible(self._has(each))
        self.buttons[name].setChecked(True)
        if name not in self._pages:
            self._pages[name] = self._builder(name)()
            enlarge(self._pages[name], _TYPE_SIZES.get(name, _USUAL_TYPE_SIZE) * self._type_scale)
            self._stack.addWidget(self._pages[name])
        self._stack.setCurrentWidget(self._pages[name])
        if name in VIEWS:
            self.page.show_ratings(view.ratings)
        else:
            self.page.show_view(view)

    def _builder(self, name: str) -> Callable[[], QWidget]:
        if name in _OF_EVENTS:
            return partial(_OF_EVENTS[name], tr(name))
        if name in _CYCLE:
            return partial(self._standings, name)
        if name in VIEWS:
            return VIEWS[name]
        from elo_desk.ui.pages.members.finder import Finder  # which loads the charts

        return Finder

    def _standings(self, name: str) -> StandingsBoard:
        def open_player() -> None:
            for player in board.selected_keys():
                board.select()
                self._go_to(_FINDER)
                self.page.choose(player)

        board = StandingsBoard(tr(name), movers_only=name == _MOVERS)
        board.clicked.connect(open_player)
        board.opened.connect(open_player)
        return board
