import re

import pytest
from PySide6.QtGui import QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QDialog

from elo_desk.base.document import Bracket, Contestant, Heading, Table, Tie
from elo_desk.ui.flows.printing import preview
from elo_desk.ui.flows.printing.flow import print_document
from tests.clubs import DAY
from tests.journeys.test_publishing import needs_poppler, pdf_pages, save_pdf


@pytest.fixture
def printer_writes_to(monkeypatch):
    """Stands in for the system's dialog, which is another program on Windows and macOS."""

    def choose(path):
        class Chooser(QDialog):
            def __init__(self, printer, parent):
                super().__init__(parent)
                self.chosen = printer.pageLayout()
                printer.setOutputFileName(str(path))

            def setMinMax(self, first, last):
                self.pages = (first, last)

        monkeypatch.setattr(preview, "QPrintDialog", Chooser)
        monkeypatch.setattr(QPrinter, "isValid", lambda printer: True)

    return choose


def grid(count):
    numbers = [str(n) for n in range(1, count + 1)]
    rows = [[f"Player {n}", *"○" * count] for n in numbers]
    return Table(["Name", *numbers], rows, grid=range(1, count + 1))


def test_the_printer_gets_the_paper_and_pages_of_the_preview(
    scene, launch, tmp_path, printer_writes_to
):
    printer_writes_to(tmp_path / "printed.pdf")
    user = launch(scene.path)
    print_document(user.desk, "Wall chart", [grid(12)])
    user.settle()
    user.choose("Paper", "Letter")
    chooser = user.click("Print…")
    assert chooser.pages == (1, 1)
    assert chooser.chosen.pageSize().id() == QPageSize.PageSizeId.Letter
    assert chooser.chosen.orientation() == QPageLayout.Orientation.Landscape
    chooser.accept()
    user.settle()
    assert user.dialog is None
    pdf = (tmp_path / "printed.pdf").read_bytes()
    assert re.findall(rb"/MediaBox \[0 0 (\d+)\.\d+ (\d+)\.\d+\]", pdf) == [(b"792", b"612")]


def test_windows_without_a_printer_says_so(base, launch, monkeypatch):
    monkeypatch.setattr(preview, "_DIALOG_NEEDS_A_PRINTER", True)
    monkeypatch.setattr(QPrinter, "isValid", lambda printer: False)
    user = launch(base.path)
    user.menu("Print the standings")
    user.click("Print…")
    assert "No printer is set up" in user.reads()


@pytest.mark.parametrize("count", [6, 10, 16])
def test_a_short_grid_fills_one_page(scene, launch, count):
    user = launch(scene.path)
    print_document(user.desk, "Wall chart", [grid(count)])
    ((text, _, _),) = user.dialog.preview.printout.pages
    bottom = text.documentLayout().blockBoundingRect(text.lastBlock()).bottom()
    assert bottom > 0.75 * text.pageSize().height()


@needs_poppler
def test_a_bracket_of_64_is_printed_in_halves_and_a_final(scene, launch, tmp_path):
    ties = [
        Tie(
            (r, n),
            r,
            [Contestant(f"r{r}n{n}{s}") for s in "ab"],
            [(r - 1, 2 * n + k) for k in (0, 1)],
        )
        for r in range(6)
        for n in range(32 >> r)
    ]
    user = launch(scene.path)
    print_document(user.desk, "Cup", [Heading("Open"), Bracket(list("123456"), ties)])
    save_pdf(user, tmp_path / "cup.pdf")
    pages = [set(re.findall(r"r\dn\d+[ab]", page)) for page in pdf_pages(tmp_path / "cup.pdf")]
    assert [len(page) for page in pages] == [62, 62, 6]
    assert set.union(*pages) == {side.name for tie in ties for side in tie.sides}


@needs_poppler
def test_every_page_names_club_event_round_and_day_however_long_the_names(scene, launch, tmp_path):
    user = launch(scene.path)
    rows = [["Name"]] * 120
    title = "Open " + "very long " * 30
    print_document(user.desk, title, [Table([], rows)], about=["After round 3"], day=DAY)
    save_pdf(user, tmp_path / "long.pdf")
    pages = pdf_pages(tmp_path / "long.pdf")
    assert len(pages) > 2
    assert all(re.search("Test club · Open .* After round 3 · 1 Mar 2025", page) for page in pages)


def test_a_short_wide_list_is_turned_to_be_read_from_afar(scene, launch):
    user = launch(scene.path)
    print_document(user.desk, "Boards", [Table([], [["Beatriz Nunes 1500"] * 4] * 3)])
    assert user.dialog.preview.printout.orientation == QPageLayout.Orientation.Landscape


@needs_poppler
def test_the_annual_report_of_a_calendar_year(scene, launch, tmp_path):
    scene.play("Ann", "Bob", event="Shield")
    scene.play("Bob", "Ann", day=DAY.replace(year=2026))
    user = launch(scene.path)
    user.menu("Print the annual report")
    user.choose("Period", "2025")
    user.click("Preview")
    save_pdf(user, tmp_path / "report.pdf")
    pages = pdf_pages(tmp_path / "report.pdf")
    assert "Shield Ann 1 Mar 2025" in pages[0] and "Ann 1 100%" in pages[-1]
    assert all("Test club · Annual report 2025" in page for page in pages)


def test_the_standings_are_narrowed_by_sex_and_rating_and_printed_so(scene, launch):
    for name, rating, sex in (("Ann", 1700, "f"), ("Bea", 1500, "f"), ("Cal", 1500, "m")):
        scene.add(name, rating, sex=sex)
    user = launch(scene.path)
    table = user.page("standings").list.table
    user.choose("Group", "Female")
    assert [row.name for row in table.rows] == ["Ann", "Bea"]
    user.choose("Group", "Rating or age")
    user.fill("Rating under", "1600\n")
    assert [row.name for row in table.rows] == ["Bea"]
    text = user.click("Print…").preview.printout.pages[0].text.toPlainText()
    assert "Female · Rated under 1600" in text and "Ann" not in text


def test_an_award_that_many_share_does_not_shrink_the_seasons_page(scene, launch):
    for number in range(6):
        scene.play(f"Winner Number {number}", f"Loser Number {number}", event="Open")
    user = launch(scene.path)
    user.menu("Print the annual report")
    printout = user.click("Preview").preview.printout
    assert printout.orientation == QPageLayout.Orientation.Portrait
    assert printout.pages[0].text.size().width() < printout.size.width()  # at full size
