from pathlib import Path

import pytest
import xlsxwriter
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from elo_desk.club.edits.anonymization import anonymize
from elo_desk.ui.kit.preferences import remember
from tests.club.importing.sheets import BASE, BASE_FIGURES, PLAIN, imported


@pytest.fixture
def preview(launch, scene, tmp_path):
    def open_preview(text, encoding="utf-8"):
        (tmp_path / "games.csv").write_text(text, encoding)
        user = launch(scene.path)
        user.menu("Import")
        return user, user.pick_file(tmp_path / "games.csv")

    return open_preview


def finish(user, scene):
    user.click("Import")
    assert user.dialog is None
    scene.reopen()


def test_preview_import_and_one_undo(preview, scene):
    user, dialog = preview(BASE)
    assert dialog.games.texts(1)[2:5] == ["B", "1–0", "C"]
    assert "3 new games, 3 new players" in user.reads()
    assert not user.desk.club.contents.players
    finish(user, scene)
    assert scene.figures() == BASE_FIGURES
    user.menu("Undo")
    assert not user.desk.club.contents.players


def test_where_a_sheet_came_from_is_not_where_things_are_saved(preview, scene, tmp_path):
    (tmp_path / "Documents").mkdir()
    remember("folder", str(tmp_path / "Documents"))
    user, _ = preview(BASE)
    finish(user, scene)
    assert Path(user.menu("Publish the site to").folder.text()).parent == tmp_path / "Documents"
    user.press("Esc")
    assert Path(user.menu("Import").directory().path()) == tmp_path


def test_cancel_writes_nothing(preview):
    user, _ = preview(BASE)
    user.press("Esc")
    assert user.dialog is None and not user.desk.club.undoable


def test_problem_rows_are_fixed_in_place_or_skipped(preview, scene):
    user, dialog = preview(BASE.replace("B,C,1", "B,C,maybe") + "2025-03-01,A,A,1\n")
    table = dialog.problems.table
    assert table.texts(0)[:2] == ["3", "“maybe” is not a result."]
    assert not dialog.action.isEnabled()
    user.click_row(table, 1)
    user.click("Skip")
    user.click_row(table, 0, column=5, double=True)
    user.type("1-0\n")
    assert user.dialog is dialog and len(table.rows) == 1
    finish(user, scene)
    assert scene.figures() == BASE_FIGURES


def test_pasted_cells_are_mapped_and_dated(launch, scene):
    user = launch(scene.path)
    QApplication.clipboard().setText("A\tB\t1\nB\tC\t1\nA\tC\t1\n")
    user.press("Ctrl+V")
    user.choose("Column 3", "Ignore")
    assert "not clear which column holds the result" in user.reads()
    user.choose("Column 3", "Result")
    assert "no dates" in user.reads()
    user.fill("Date", "2025-03-01\n")
    finish(user, scene)
    assert scene.figures() == BASE_FIGURES
    assert str(scene.ratings.last_day) == "2025-03-01"


def test_the_order_of_dates_is_asked(preview, scene):
    user, dialog = preview(PLAIN + "03/04/2025,A,B,1")
    assert not dialog.action.isEnabled()
    user.choose("Order of dates", "Month")
    finish(user, scene)
    assert str(scene.ratings.last_day) == "2025-03-04"


def test_a_misspelling_is_accepted(preview, scene):
    mira = scene.add("Mira Holt")
    user, dialog = preview(PLAIN + "2025-03-01,Mira Hollt,<b>Bo</b>,1")
    assert dialog.misspellings.table.texts(0) == ["Mira Hollt", "Mira Holt", "Someone else"]
    user.click("Same person")
    finish(user, scene)
    assert scene.games()[0].a == mira


def test_a_taken_id_becomes_a_correction(preview, scene, cli, tmp_path):
    (tmp_path / "old.csv").write_text(f"id,{PLAIN}1,2025-03-01,A,B,1")
    cli("import", scene.path, tmp_path / "old.csv")
    user, _ = preview(f"id,{PLAIN}1,2025-03-01,A,B,0")
    user.click("Take as a correction")
    finish(user, scene)
    assert scene.figures("AB") == [1484, 1516]


def test_a_roster_that_meets_its_games_asks_which_came_first(preview, base):
    user, dialog = preview("name,rating\nA,1600\nB,1400")
    assert not dialog.action.isEnabled()
    user.choose("Ratings and games", "The ratings already include")
    finish(user, base)
    assert base.figures("AB") == [1600, 1400]


def test_a_dropped_workbook_offers_its_sheets(launch, scene, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "club.xlsx") as book:
        for name, text in (("Members", "name,rating\nZoe,1700"), ("Games", BASE)):
            sheet = book.add_worksheet(name)
            for at, line in enumerate(text.splitlines()):
                sheet.write_row(at, 0, line.split(","))
    user, dropped = launch(scene.path), QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(tmp_path / "club.xlsx")])
    keys = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, *keys))
    user.settle()
    assert "3 new games" in user.reads()
    user.choose("Sheet", "Members")
    finish(user, scene)
    assert scene.figures(["Zoe"]) == [1700]


def test_a_club_that_changed_meanwhile_is_previewed_again(preview, scene):
    user, dialog = preview(BASE)
    scene.play("A", "B")
    assert user.click("Import") is dialog
    assert "2 new games" in user.reads()
    finish(user, scene)
    assert scene.figures() == BASE_FIGURES


def test_an_unreadable_file_is_named(preview):
    user, _ = preview("")
    assert "The file is empty." in user.reads()


def test_a_rarer_encoding_can_be_chosen(preview):
    user, dialog = preview(PLAIN + "2025-03-01,Νίκος,Μαρία,1\n", "cp1253")
    user.choose("Encoding", "Greek")
    assert "Νίκος, Μαρία" in user.reads()
    assert dialog.games.texts(0)[2:5] == ["Νίκος", "1–0", "Μαρία"]
    assert dialog.action.isEnabled()


def test_pairs_are_partners_unless_unticked(preview):
    user, _ = preview(PLAIN + "2025-03-01,Ann & Bob,Cy & Di,1\n")
    assert "4 new players" in user.reads()
    user.click("Several names in a cell are a team")
    assert "2 new players" in user.reads()


def test_misspellings_come_up_once_the_problems_are_settled(preview, scene):
    scene.play("Ana Souza", "Emre Kaya")
    user, _ = preview(PLAIN + '2025-04-01,"Souza, Ana","Kaya, Emre",1\n2025-04-01,A,A,1\n')
    user.click("Skip all")
    user.click("All are the same")
    assert "1 new game, 0 new players" in user.reads()


def test_an_unclear_sheet_gets_one_question_and_a_missing_year(preview, scene):
    user, dialog = preview("when,gave it,took it\n1 Mar,B,A\n1 Mar,C,B\n1 Mar,C,A\n")
    assert "Who won this game?\nLine 2: 1 Mar | B | A" in user.reads()
    assert not dialog.action.isEnabled()
    user.click("B beat A (the winner always stands in “gave it”)")
    user.click("Change my answers")
    user.click("A beat B (the winner always stands in “took it”)")
    user.fill("Year", "2025")
    finish(user, scene)
    assert scene.figures() == BASE_FIGURES


def test_next_weeks_sheet_needs_no_answer_but_can_get_another(preview, scene):
    header = "Date,P1,P2,Resigned\n"
    imported(scene, header + "2025-03-01,A,B,B", columns=("date", "player_a", "player_b", "loser"))
    user, dialog = preview(header + "2025-03-08,A,B,A")
    assert "read as last time" in user.reads()
    assert dialog.games.texts(0)[2:5] == ["A", "0–1", "B"]
    user.click("Change my answers")
    user.click("A beat B (“Resigned” names the winner)")
    finish(user, scene)
    assert [game.result for game in scene.games()] == [1, 1]


def test_a_pasted_grid(launch, scene):
    user = launch(scene.path)
    QApplication.clipboard().setText("\tA\tB\tC\nA\t＼\t○\t○\nB\t●\t＼\t○\nC\t●\t●\t＼\n")
    user.press("Ctrl+V")
    user.fill("Date", "2025-03-01\n")
    finish(user, scene)
    assert [(row.tally.wins, row.tally.losses) for row in scene.rows().values()] == [
        (2, 0),
        (1, 1),
        (0, 2),
    ]


def test_a_game_of_four_is_previewed_in_finishing_order(preview, scene):
    user, dialog = preview("Date,Ann,Bob,Cy,Di\n2025-03-01,10,40,-5,20\n")
    user.click("Bob beat Di, Ann, Cy (the highest figure wins)")
    assert dialog.games.texts(0)[2] == "1. Bob (40), 2. Di (20), 3. Ann (10), 4. Cy (−5)"
    finish(user, scene)
    assert scene.figures(["Bob", "Cy"]) == [1516, 1484]


def test_an_old_roster_leaves_out_someone_erased(preview, scene):
    anonymize(scene.club, scene.add("Ann"))
    user, dialog = preview("name,group\nAnn,x\nBob,x\nCy,x\n")
    user.click_row(dialog.problems.table, 0)
    user.click("Skip")
    user.click("Add all the others")
    finish(user, scene)
    assert [bool(scene.club.contents.roster.named(n)) for n in ("Ann", "Bob")] == [False, True]


def test_a_spanish_roster(preview, scene):
    user, _ = preview("Nombre;Sexo;Nacimiento\nAna;M;23.12.2001\nLuis;H;1990")
    finish(user, scene)
    ana, luis = scene.player("Ana"), scene.player("Luis")
    assert (ana.sex, str(ana.birth_date), luis.sex) == ("f", "2001-12-23", "m")
