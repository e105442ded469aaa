"""Qt reads a label or a tooltip as HTML if it looks like HTML. No name may be read so."""

import re
from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtGui import Qt as GuiQt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractItemView,
    QGraphicsTextItem,
    QGraphicsView,
    QLabel,
    QTabWidget,
    QTextEdit,
    QWidget,
)

from elo_desk.base.records import Season
from elo_desk.club.edits import ladders, seasons
from elo_desk.ui.shell.workspace import PAGES

MARKUP = "<b>Zed</b>"


def rendered(text):
    is_html = GuiQt.mightBeRichText(text)
    return QTextDocumentFragment.fromHtml(text).toPlainText() if is_html else text


def texts(window):
    for widget in window.findChildren(QWidget):
        yield rendered(widget.toolTip())
        if isinstance(widget, QLabel):
            is_plain = widget.textFormat() == Qt.TextFormat.PlainText
            yield widget.text() if is_plain else rendered(widget.text())
        elif isinstance(widget, QTextEdit):
            yield widget.toPlainText()
        elif isinstance(widget, QGraphicsView):
            items = (item for item in widget.items() if isinstance(item, QGraphicsTextItem))
            yield from (item.toPlainText() for item in items)
        elif isinstance(widget, QAbstractItemView) and (model := widget.model()):
            cells = (model.index(row, column) for row in range(6) for column in range(12))
            tips = (cell.data(Qt.ItemDataRole.ToolTipRole) for cell in cells if cell.isValid())
            yield from map(rendered, filter(None, tips))


def test_markup_in_any_name_is_shown_as_typed(scene, launch):
    one, other = f"{MARKUP} the first", f"{MARKUP} the second"
    ladders.rename_club(scene.club, MARKUP)
    scene.add(one, group=MARKUP, note=MARKUP, reading=MARKUP, number=MARKUP)
    scene.play(one, other, event=MARKUP, note=MARKUP)
    scene.play(other, one, event=MARKUP)
    seasons.add(scene.club, Season(0, scene.ladder, MARKUP, date(2025, 1, 1), date(2025, 12, 31)))
    user = launch(scene.path)
    seen = []
    for name in PAGES:
        page = user.page(name)
        for tabs in (each for each in [page, *page.children()] if isinstance(each, QTabWidget)):
            for number in range(tabs.count()):
                tabs.setCurrentIndex(number)
                user.settle()
        for view in page.findChildren(QAbstractItemView):
            view.setCurrentIndex(view.model().index(0, 0))
        seen += texts(user.window)
    for entry in ("Change log", "Export", "Publish the site to", "Print the standings"):
        seen += texts(user.menu(entry))
        user.press("Esc")
    assert sum(MARKUP in text for text in seen) > 10
    assert {text for text in seen if re.search("(?<!<b>)Zed", text)} == set()
