"""In dark mode a win is still the white disc, and a loss the black one."""

from datetime import date

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPageSize, QPainter
from PySide6.QtWidgets import QApplication, QLabel

from elo_desk.base.document import Paragraph, Table
from elo_desk.club.events import fixtures
from elo_desk.club.events.state import EventState
from elo_desk.ui.flows.printing.paper import Caption, Printout
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.preferences import remember
from elo_desk.ui.kit.table import Table as TableView
from elo_desk.ui.kit.widgets import OneLine, label, tooltip
from elo_desk.ui.parts.document_view import DocumentView
from tests.discs import discs_in
from tests.journeys.events import (
    start_event,
    tab,
)


@pytest.fixture
def dark(app):
    remember("theme", "dark")
    theme.apply_theme()
    yield
    remember("theme", "light")
    theme.apply_theme()


def won_by_the_first_side(new_scene, system):
    scene = new_scene(sport="shogi")
    event = start_event(scene, ["Ann", "Bob"], system, paired=True)
    (match,) = EventState(scene.ratings, event).playing
    fixtures.set_result(scene.club, event, match.fixture.id, 1.0, date.today())
    return scene


def cells_with_discs(window):
    """Return each visible cell that has discs: those of its text, and those of its pixels."""
    found = []
    for table in window.findChildren(TableView):
        for number in range(len(table.rows) if table.isVisible() else 0):
            for column, text in enumerate(table.texts(number)):
                if written := "".join(mark for mark in text if mark in "○●"):
                    area = table.visualRect(table.model().index(number, column))
                    found.append((written, discs_in(table.viewport().grab(area).toImage())))
    return found


def test_boards_grid_and_results(dark, new_scene, launch):
    user = launch(won_by_the_first_side(new_scene, "round_robin").path)
    page = user.page("events")
    tab(user, page, "boards")
    assert cells_with_discs(user.window) == [("○●", "○●")]
    tab(user, page, "table")
    assert sorted(cells_with_discs(user.window)) == [("○", "○"), ("●", "●")]
    user.page("results")
    assert cells_with_discs(user.window) == [("○●", "○●")]


def test_a_bracket(dark, new_scene, launch):
    user = launch(won_by_the_first_side(new_scene, "knockout").path)
    page = user.page("events")
    tab(user, page, "table")
    view = user.find("Bracket")
    (box,) = view.boxes().values()
    image, middle = view.grab().toImage(), round(box.center().y())
    halves = (image.copy(0, top, image.width(), middle) for top in (0, middle))
    assert list(map(discs_in, halves)) == ["○", "●"]


@pytest.mark.parametrize(
    "make",
    [
        label,
        lambda text: label(text, "muted", wrap=True),
        OneLine,
        lambda text: QLabel(f"<h2>{tooltip(text)}</h2>"),  # these are the font's own discs
        lambda text: DocumentView("", [Paragraph(text)]),
        lambda text: DocumentView("", [Paragraph("Above"), Table([], [["Left", text]], "lr")]),
    ],
)
def test_labels_and_documents(dark, qtbot, make):
    qtbot.addWidget(widget := make("𠮷田 ○–● Bob ●"))
    widget.resize(400, 120)
    assert discs_in(widget.grab().toImage()) == "○●●"


def test_paper_is_black_on_white_in_dark_mode(dark):
    def ink(mark):
        paper = Printout(
            Caption("", "", []), [Table([], [[mark]])], QPageSize(QPageSize.PageSizeId.A4)
        )
        paper.lay_out(*paper.parts)
        image = QImage(800, 1130, QImage.Format.Format_RGB32)
        image.fill("white")
        with QPainter(image) as painter:
            paper.paint(painter, 0, QRectF(image.rect()))
        return discs_in(image.copy(0, 0, 200, 200))

    assert QApplication.palette().text().color().lightness() > 200
    assert ("●" in ink("●"), "●" in ink("○")) == (True, False)
