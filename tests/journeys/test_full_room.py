"""What shows only with a real club's numbers, and long names."""

import pytest
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QLineEdit

from elo_desk.ui.kit import theme
from elo_desk.ui.kit.preferences import remember
from elo_desk.ui.parts.document_view import DocumentView
from tests.journeys.events import (
    all_games,
    choose_kind,
    command,
    rows,
    start_event,
    tab,
)
from tests.journeys.test_members_screen import member
from tests.journeys.test_publishing import needs_poppler, pdf_pages, save_pdf

NAMES = [f"{given} Papadopoulos" for given in ("Benjamin", "Leonardo", *"ABCDEFGHIJKLMNOPQR")]


@pytest.fixture
def club(new_scene):
    def make(sport):
        scene = new_scene(sport=sport)
        for place, name in enumerate(NAMES):
            scene.add(name, 2000 - 20 * place, group="Juniors" * (place % 2))
        return scene

    return make


def test_points_come_once_there_are_any_and_leave_the_names_whole(club, launch):
    scene = club("chess")
    start_event(scene, NAMES[:4], "keizer", paired=True)
    user = launch(scene.path)
    table = user.page("events").boards.table
    assert "Place" not in rows(table)[0]
    user.type("1\n1")
    command(user, "More", "Pair round 2")
    titles = [column.title for column in table.columns]
    assert not table.isColumnHidden(titles.index("Pts"))
    font = table.font()
    font.setBold(True)
    needed = QFontMetrics(font).horizontalAdvance(NAMES[0])
    assert table.columnWidth(titles.index("White")) > needed


def test_a_cup_lists_no_byes(club, launch):
    scene = club("chess")
    start_event(scene, NAMES, "knockout", paired=True, tables="2")
    user = launch(scene.path)
    page = user.page("events")
    user.type("1\n" * 19)
    assert [row["Result"] for row in all_games(user, page)] == ["1–0"] * 19
    tab(user, page, "table")
    assert not page.table.filter.isVisible()


def test_the_keizer_table_fits_beside_its_explanation(club, launch):
    scene = club("chess")
    start_event(scene, NAMES, "keizer", paired=True)
    user = launch(scene.path)
    page = user.page("events")
    user.type("1")
    tab(user, page, "table")
    user.settle()
    assert page.table.explanation.isVisible()
    assert page.table.view.tables[0].horizontalScrollBar().maximum() == 0


@pytest.fixture
def large_text(app):
    remember("text_size", "200")
    yield
    remember("text_size", "")
    theme.apply_theme()


def test_large_text_gives_a_keizer_total_a_window_of_its_own(large_text, club, launch):
    scene = club("chess")
    start_event(scene, NAMES[:4], "keizer", paired=True)
    user = launch(scene.path)
    page = user.page("events")
    page.boards.table.setFocus()
    user.type("1")
    tab(user, page, "table")
    user.settle()
    user.click_row(page.table.view.tables[0], 0, 1)
    assert "Own value" in user.reads()
    assert user.find("Explanation", DocumentView).horizontalScrollBar().maximum() == 0


def test_a_name_can_be_typed_after_a_click_on_the_kind_already_chosen(club, launch):
    user = launch(club("table_tennis").path)
    page = user.page("events")
    dialog = user.click("New event…")
    choose_kind(user, "Close games")
    user.type("Friday")
    fields = [each for each in dialog.findChildren(QLineEdit) if each.isVisible()]
    assert len({each.mapToGlobal(each.rect().topLeft()).x() for each in fields}) == 1
    user.click("Start")
    assert page.events.currentText() == "Friday"
    assert page.tabs.tabText(1) == "Pairings"


@needs_poppler
def test_every_page_of_slips_holds_whole_slips(club, launch, tmp_path):
    scene = club("chess")
    start_event(scene, NAMES, "swiss", paired=True)
    user = launch(scene.path)
    user.page("events")
    command(user, "Print", "Result slips")
    save_pdf(user, tmp_path / "slips.pdf")
    pages = pdf_pages(tmp_path / "slips.pdf")
    assert sum(page.count("Signature") for page in pages) == 10
    assert all(2 * page.count("Signature") == page.count("Papadopoulos") > 0 for page in pages)


def test_a_team_is_printed_with_a_player_to_a_line(club, launch):
    scene = club("team_sports")
    start_event(scene, NAMES[:11], paired=True)
    user = launch(scene.path)
    user.page("events")
    ((_, table),) = command(user, "Print", "Pairings").preview.printout.parts
    assert len(table.rows) == 6
    assert {cell for row in table.rows for cell in row if "Papa" in cell} == {*NAMES[:11]}


def test_a_cups_printed_pairings_leave_out_games_whose_players_are_not_known(club, launch):
    scene = club("chess")
    start_event(scene, NAMES[:5], "knockout", paired=True)
    user = launch(scene.path)
    user.page("events")
    ((text, _, _),) = command(user, "Print", "Pairings").preview.printout.pages
    assert "Semi-final" in text.toPlainText() and "Winner of" not in text.toPlainText()


def test_the_room_sees_the_event_that_holds_the_tables_before_the_months_boxes(club, launch):
    scene = club("table_tennis")
    start_event(scene, NAMES[:4], "round_robin", paired=True, name="Open", tables="1")
    start_event(scene, NAMES[:4], "boxes", paired=True, name="Boxes")
    user = launch(scene.path)
    user.menu("Members")
    screen = member(user)
    screen.click("Pairings")
    assert screen.window.page.toPlainText().startswith("Open")
    screen.click("Find me")
    screen.fill("Find your name", "Leonardo\n")
    first = screen.window.page.whereabouts.text().splitlines()[0]
    assert first.startswith("You are next") and first.endswith("(Open)")
    assert not screen.window.page.chart.isVisible()
