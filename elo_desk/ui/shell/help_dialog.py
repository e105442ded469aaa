"""The list of shortcuts, and About."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, QUrl, qVersion
from PySide6.QtGui import QAction, QDesktopServices, QKeySequence
from PySide6.QtWidgets import QWidget

from elo_desk import __version__
from elo_desk.base.document import Document, Heading, Table
from elo_desk.base.language import tr
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.dialogs import Dialog, present
from elo_desk.ui.kit.layouts import STRETCH, column, row
from elo_desk.ui.kit.widgets import button, heading, label
from elo_desk.ui.parts.document_view import DocumentView

_GACRUX = "www.gacrux.no"


def show_shortcuts(parent: QWidget, actions: Sequence[QAction]) -> Dialog:
    def keys(*sequences: str | QKeySequence) -> str:
        native = QKeySequence.SequenceFormat.NativeText
        return ", ".join(QKeySequence(each).toString(native) for each in sequences)

    entering = [
        [tr("Take the highlighted name"), keys("Enter", "Tab")],
        [tr("Another name in the list"), keys("Up", "Down")],
        [tr("The first player wins"), "1"],
        [tr("Draw"), "=, 5, D"],
        [tr("The second player wins"), "2, 0"],
        [tr("A day later or earlier, in a date"), keys("Up", "Down")],
    ]
    correcting = [
        [tr("Edit"), keys("Enter")],
        [tr("Type over the date, result, event or note"), keys("F2")],
        [tr("Delete"), keys("Del")],
        [tr("Later in the day"), keys("Alt+Up")],
        [tr("Earlier in the day"), keys("Alt+Down")],
    ]
    pages: Document = [Heading(tr("Entering results")), Table([], entering, "lr")]
    pages += [Heading(tr("In the list of games")), Table([], correcting, "lr")]
    at_the_boards = [
        [tr("The next step"), keys("Ctrl+Enter")],
        [tr("The next tab"), keys("Ctrl+Tab")],
        [tr("Result"), "1, =, 2"],
        [tr("Win by forfeit"), "+, -"],
        [tr("Next game in play"), keys("Enter")],
        [tr("Go to a game by its number"), "#"],
        [tr("Clear result"), keys("Del")],
        [tr("Swap players…"), "S"],
        [tr("Change sides"), "X"],
        [tr("Handicap…"), "H"],
        [tr("Edit game"), "E"],
        [tr("Postpone, or resume"), "P"],
        [tr("Call now"), "C"],
        [tr("Pair by hand…"), keys("Ctrl+Shift+H")],
    ]
    pages += [Heading(tr("Club night")), Table([], at_the_boards, "lr")]
    in_menus = [[a.iconText(), keys(a.shortcut())] for a in actions if not a.shortcut().isEmpty()]
    menus: Document = [Heading(tr("Everywhere")), Table([], in_menus, "lr")]
    dialog = Dialog(parent, tr("Keyboard shortcuts"))
    dialog.lay_out(row(*(DocumentView(dialog.windowTitle(), each) for each in (pages, menus))))
    dialog.resize(820, 640)
    return present(dialog)


def show_about(parent: QWidget) -> Dialog:
    dialog, logo = Dialog(parent, tr("About Elo Desk")), label()
    logo.setPixmap(theme.icon("app").pixmap(QSize(64, 64), parent.devicePixelRatio()))
    about = tr(
        "Keeps a club’s ratings in one file on your computer, with no account and no network."
    )
    qt = tr(
        "Built with Qt {version} and PySide6, which are used under the LGPL 3.", version=qVersion()
    )
    gacrux = tr("Swiss rounds are paired by Gacrux, copyright FIDE, under the MIT licence.")
    link = button(
        _GACRUX, lambda: QDesktopServices.openUrl(QUrl(f"https://{_GACRUX}")), role="link"
    )
    texts = column(
        heading(f"Elo Desk {__version__}", 1.5),
        label(about, wrap=True),
        label(qt, "muted", wrap=True),
        label(gacrux, "muted", wrap=True),
        row(link, STRETCH),
    )
    dialog.lay_out(row(logo, (texts, 1), spacing=16))
    return present(dialog)
