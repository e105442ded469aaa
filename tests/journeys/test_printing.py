import re

import pytest
from PySide6.QtGui import QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QDialog

from elo_desk.base.document import Bracket, Contestant, Heading, Table, Tie
from elo_desk.ui.flows.printing import preview
from elo_desk.ui.flows.printing.flow import print_document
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
