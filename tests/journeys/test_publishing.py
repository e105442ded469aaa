import csv
import re
import shutil
import subprocess
from datetime import date

import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication
from python_calamine import CalamineWorkbook

from elo_desk.base.document import Heading, Table
from elo_desk.club.edits import ladders
from elo_desk.club.edits.ladder_setup import sports
from elo_desk.ui.flows.printing.flow import print_document, print_player

needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="reads PDF with poppler")


def export(user, path, **choices):
    user.menu("Export")
    for name, choice in choices.items():
        user.choose(name, choice)
    user.click("Save…")
    user.pick_file(path)
    user.qtbot.waitUntil(lambda: not user.desk.busy)


def save_pdf(user, path):
    user.settle()
    user.click("Save as PDF…")
    user.pick_file(path)
    return path.read_bytes()


def pdf_pages(path):
    read = subprocess.run(["pdftotext", "-layout", path, "-"], capture_output=True, check=True)
    assert not read.stderr
    return [" ".join(page.split()) for page in read.stdout.decode().split("\f")[:-1]]


def test_export_the_columns_on_screen_for_european_excel(base, launch, tmp_path):
    base.play("=1+1", "A", day=date(2025, 3, 8))
    export(launch(base.path), tmp_path / "list.csv", Columns="The columns", Format="CSV with semi")
    assert (tmp_path / "list.csv").read_text("utf-8-sig").splitlines()[:3] == [
        "Rank;Movement;Name;Rating;Change;Games;Wins;Draws;Losses;Status",
        "1;;'=1+1;1517;17,4;1;1;0;0;Provisional",
        "2;-1;A;1513;-17,4;3;2;0;1;Provisional",
    ]


def test_export_games_to_excel_as_of_a_date(base, launch, tmp_path):
    base.play("C", "A", day=date(2025, 3, 8))
    user = launch(base.path)
    user.menu("Export")
    user.choose("What", "Results")
    user.choose("Columns", "The columns")
    user.choose("Format", "Excel")
    user.fill("As of", "2025-02-31")
    user.click("Save…")
    assert "no such date" in user.reads()
    user.fill("As of", "2025-03-07")
    user.click("Save…")
    user.pick_file(tmp_path / "games")
    with CalamineWorkbook.from_path(tmp_path / "games.xlsx") as book:
        rows = book.get_sheet_by_index(0, load_merged_cells=False).to_python()
    assert len(rows) == 4
    assert rows[1][:6] == [date(2025, 3, 1), "A", 14.5, 1, "C", -14.5]


@pytest.mark.parametrize(
    ("table", "columns", "cell"),
    [
        ("Players", "All", "previous_games"),
        ("Players", "The", "1530"),
        ("Rating", "All", "1516.0000"),
    ],
)
def test_export_other_tables(base, launch, tmp_path, table, columns, cell):
    export(launch(base.path), tmp_path / "t.csv", What=table, Columns=columns)
    rows = csv.reader((tmp_path / "t.csv").read_text("utf-8-sig").splitlines())
    assert any(cell in row for row in rows)


def test_an_export_never_takes_the_place_of_a_club(base, launch, tmp_path):
    user = launch(base.path)
    export(user, tmp_path / "another.elodesk")
    assert "name of a club file" in user.reads()
    assert not (tmp_path / "another.elodesk").exists()


@pytest.mark.parametrize("has_blitz", [True, False])
def test_a_site_that_does_not_say_what_it_shows_is_asked_about(
    base, launch, tmp_path, monkeypatch, has_blitz
):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: None)
    if has_blitz:
        ladders.add(base.club, "Blitz", sports()["other"], sports()["other"].rules())
    folder = tmp_path / "web"
    user = launch(base.path)
    user.page("standings")
    user.fill(user.click("Publish").folder, str(folder))
    user.click("Publish")
    (record := folder / "elo-desk.json").unlink()
    for _ in ("on the page", "in the dialog, without choosing"):
        user.click("Publish")
        assert "does not say whose it is" in user.reads() and not record.exists()
    user.choose("Ladders", "Only Main")
    assert user.click("Publish") is None
    user.menu("Publish the site to")
    assert "does not say" not in user.reads()
    assert user.click("Publish") is None
    assert '"alone": true' in record.read_text("utf-8")
    assert "Blitz" not in (folder / "index.html").read_text("utf-8")


def test_publish_asks_once_and_is_then_one_click(base, launch, tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toLocalFile()))
    base.play("Shy Sam", "A")
    index = tmp_path / "web" / "index.html"
    user = launch(base.path)
    user.page("standings")
    dialog = user.click("Publish")
    assert dialog.left_off.visualItemRect(dialog.left_off.item(0)).height() >= 20  # the box is 16
    user.fill(dialog.folder, "web")
    user.click("Publish")
    assert "Choose a folder" in user.reads()
    user.fill(dialog.folder, str(index.parent))
    dialog.left_off.setCurrentRow(0)
    user.fill(dialog.search, "sam")
    assert [dialog.left_off.isRowHidden(number) for number in range(4)] == [True] * 3 + [False]
    user.press("Tab", "Space")
    assert user.click("Publish") is None
    assert opened == [index.as_posix()]
    assert "Shy" not in index.read_text("utf-8")

    user.quit()
    base.play("Newcomer", "B")
    user = launch(base.path)
    user.page("standings")
    assert user.click("Publish") is None
    assert "Newcomer" in index.read_text("utf-8")
    assert "Shy" not in index.read_text("utf-8")

    index.write_text("Our own front page")
    user.click("Publish")
    assert "was not written by Elo Desk" in user.reads()


def test_a_folder_gains_a_ladder_only_when_asked(base, launch, cli, tmp_path, monkeypatch):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: None)
    for name in ("Blitz", "Coaching"):
        ladders.add(base.club, name, sports()["other"], sports()["other"].rules())
    index = tmp_path / "web" / "index.html"
    cli("publish", base.path, index.parent, "--ladder", "Main")
    user = launch(base.path)
    dialog = user.menu("Publish the site to")
    user.fill(dialog.folder, str(index.parent))
    assert dialog.shows.currentText() == "Only Main"
    user.choose("Ladders", "The whole club")
    user.click("Coaching")
    user.click("Publish")
    user.choose("Ladder", "Blitz")
    index.write_text(index.read_text("utf-8").replace("Blitz", ""), "utf-8")
    user.press("Ctrl+Shift+P")
    assert user.dialog is None
    assert "Blitz" in index.read_text("utf-8") and "Coaching" not in index.read_text("utf-8")


def test_copy_as_text(base, launch):
    base.add("Shy Sam", 1900, unlisted=True)
    base.play("<b>D</b>", "A", day=date(2025, 3, 8))
    user = launch(base.path)
    user.page("standings")
    user.click("Copy as text")
    title, _, _, *lines = QApplication.clipboard().text().splitlines()
    assert title == "Test club"
    assert lines == [
        *("2. <b>D</b> 1517 (+17)", "3. A 1513 (−17)", "4. B 1501", "5. C 1469", ""),
        *("Biggest movers", "<b>D</b> +17", "A −17"),
    ]


@pytest.mark.parametrize(("paper", "box"), [("A4", (595, 842)), ("Letter", (612, 792))])
def test_a_players_sheet_is_one_page_with_the_chart(launch, tmp_path, paper, box):
    user = launch(demo=True)
    print_player(user.desk, 1)
    user.settle()
    user.choose("Paper", paper)
    pdf = save_pdf(user, tmp_path / "sheet.pdf")
    boxes = re.findall(rb"/MediaBox \[0 0 (\d+)\.\d+ (\d+)\.\d+\]", pdf)
    assert [tuple(map(int, found)) for found in boxes] == [box]
    assert b"/Subtype /Image" in pdf


@needs_poppler
def test_print_the_standings(base, launch, tmp_path):
    for number in ("M-771", "M-772"):
        base.add("<b>Ann</b>", 1400, number=number)
    user = launch(base.path)
    user.menu("Print the standings")
    save_pdf(user, tmp_path / "list.pdf")
    (page,) = pdf_pages(tmp_path / "list.pdf")
    assert re.search(r"Test club .* 1 A 1530 .* <b>Ann</b> \(1\) 1400", page)
    assert "M-77" not in page


@needs_poppler
def test_a_long_table_repeats_its_header_and_loses_no_row(scene, launch, tmp_path):
    user = launch(scene.path)
    rows = [[f"r{number}", "Name"] for number in range(450)]
    print_document(user.desk, "Long", [Table(["Rank", "Who"], rows)])
    save_pdf(user, tmp_path / "long.pdf")
    pages = pdf_pages(tmp_path / "long.pdf")
    assert all(page.count("Rank Who") == 1 for page in pages)
    assert re.findall(r"r\d+", " ".join(pages)) == [row[0] for row in rows]
    assert len({page.count("Name") for page in pages[1:-1]}) == 1


@needs_poppler
def test_short_tables_stay_whole_and_wide_ones_fit(scene, launch, tmp_path):
    user = launch(scene.path)
    slip = [Heading("Board"), Table(["Slip"], [["White"], ["Black"]])]
    wide = Table([], [[f"column{number}" for number in range(20)]])
    print_document(user.desk, "Slips", [wide, *slip * 30])
    save_pdf(user, tmp_path / "slips.pdf")
    pages = pdf_pages(tmp_path / "slips.pdf")
    assert "column19" in pages[0] and len(pages) > 1
    assert sum(page.count("Board Slip White Black") for page in pages) == 30
