"""A shogi dojo's month, in Japanese with large text on a small laptop."""

import re
from datetime import date, timedelta

import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from elo_desk.base.language import tr
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.flexible_layouts import Overflow
from elo_desk.ui.kit.preferences import remember
from tests.discs import discs_in
from tests.journeys.events import choose_kind, command, rows, tab
from tests.journeys.tour import Tour, texts, visible
from tests.journeys.user import User

ROSTER = """氏名,ふりがな,段級
伊藤 誠,いとう まこと,二段
佐々木 花子,ささき はなこ,初段
髙橋 一郎,たかはし いちろう,1級
渡辺 健太郎,わたなべ けんたろう,３級
田中 翔,たなか しょう,七級
山本 さくら,やまもと さくら,12級
"""
WINDOW = (1366, 700)  # what a screen of 1366 x 768 leaves


@pytest.fixture(autouse=True)
def usual_text_afterwards(app, monkeypatch):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: True)
    yield
    remember("text_size", "")
    theme.apply_theme()


def look(window):
    """Nothing lies beyond the right edge, and no button or field is cut short."""
    assert window.minimumSizeHint().width() <= WINDOW[0]
    assert window.minimumSizeHint().height() <= (768 if window.isFullScreen() else WINDOW[1])
    for area in visible(window, Overflow):
        assert area.widget().width() <= WINDOW[0]
        assert window.isModal() or not area.horizontalScrollBar().maximum()
    for control in (*visible(window, QAbstractButton), *visible(window, QLineEdit)):
        if control.accessibleName():
            assert control.height() >= control.fontMetrics().height(), control.accessibleName()


def slips(user, weeks_ago, *games):
    """Each is the winner and the loser."""
    user.page("results")
    user.fill(tr("Date"), f"{date.today() - timedelta(weeks=weeks_ago):%Y/%m/%d}")
    for winner, loser in games:
        user.page("results")
        user.enter(winner, loser, "1")


def wall_list(user):
    listed = rows(user.page("ranks").table)
    look(user.window)
    return {
        row["名前"][:2]: (row["段級"], row["現在の星"], row["昇級・昇段まで"]) for row in listed
    }


def test_a_dojos_month(launch, tmp_path):
    remember("language", "ja")
    remember("folder", str(tmp_path))
    user = launch()
    user.window.resize(*WINDOW)
    usual = user.window.fontMetrics().height()
    user.choose("文字の大きさ", "150%")
    assert user.window.centralWidget().fontMetrics().height() >= 1.4 * usual
    look(user.window)
    user.click(tr("New club…"))
    user.fill(tr("Club name"), "若葉将棋道場")
    user.choose("競技", "将棋")
    look(user.dialog)
    user.click(tr("Create"))

    (tmp_path / "名簿.csv").write_text(ROSTER, "cp932")
    user.menu(tr("Import…").rstrip("…"))
    look(user.pick_file(tmp_path / "名簿.csv"))
    user.click("取り込む")
    assert wall_list(user)["田中"] == ("7級", "", "6級まであと5連勝")

    # Whoever is typed first, the stronger player gives the pieces and is listed first.
    slips(user, 3, ("わたなべ", "いとう"), ("たなか", "わたなべ"), ("たなか", "やまもと"))
    shown = [user.page("results").table.texts(n) for n in range(3)]
    assert [shown[2][n] for n in (1, 3, 4, 6)] == [
        "伊藤 誠 二段",
        "●–○",
        "渡辺 健太郎 3級",
        "飛車落ち",
    ]
    look(user.window)
    slips(user, 2, ("たなか", "ささき"), ("たかはし", "ささき"))
    assert wall_list(user)["田中"] == ("7級", "○○○", "6級まであと2連勝")
    standings = user.page("standings").list
    user.fill(standings.search, "たなか")
    assert standings.card.promotion.text() == "6級まであと2連勝"
    look(user.window)

    slips(user, 1, ("たなか", "いとう"), ("たなか", "たかはし"))
    assert "田中 翔さんが5連勝で6級の規定に達しました。" in user.reads()
    look(user.window)
    user.click("6級に認定")
    assert wall_list(user)["田中"] == ("6級", "", "5級まであと5連勝")
    user.menu(tr("Undo"))
    user.click("6級に認定")

    # The teacher promotes a child by judgement.
    user.fill("会員を探す", "やまもと")
    dialog = user.click("段級を変更…")
    user.choose("段級", "10級")
    look(dialog)
    user.click(tr("Save"))
    user.fill("会員を探す", "")
    assert wall_list(user)["山本"][0] == "10級"
    look(user.click(tr("Print…")))
    user.press("Esc")

    page = user.page("events")
    user.click(tr("New event…"))
    choose_kind(user, "総当たり")
    look(user.dialog)
    user.click(tr("Start"))
    user.type("いとう\nささき\nたかはし\nわたなべ\nたなか\nやまもと\n")
    user.click(page.open_event.state.pacing.next_step(page.open_event.state))
    look(user.window)
    tab(user, page, "table")
    user.settle()
    grid = page.table.view.tables[0]
    row = next(n for n in range(6) if "田中" in "".join(grid.texts(n)))
    ito = next(n for n in range(6) if "伊藤" in "".join(grid.texts(n)))
    user.click_row(grid, row, grid.texts(ito).index("＼"))
    menu = QApplication.activePopupWidget()
    next(a for a in menu.actions() if discs_in(a.icon().pixmap(48).toImage()) == "○").trigger()
    menu.close()
    user.settle()
    look(user.window)
    for sheet in ("Cross-table…", "Pairings…", "Result slips…"):
        look(command(user, tr("Print"), tr(sheet)))
        user.press("Esc")
    # Seven ranks apart since the promotion; before it, he had four pieces.
    newest = user.page("results").table.texts(0)
    assert [newest[n] for n in (1, 3, 4, 6)] == ["伊藤 誠 二段", "●–○", "田中 翔 6級", "二枚落ち"]

    user.menu(tr("Members’ screen"))
    (screen,) = (
        w for w in QApplication.topLevelWidgets() if w.isVisible() and w is not user.window
    )
    member = User(screen, user.qtbot)
    member.click(tr("Find me"))
    member.type("たなか\n")
    assert "5級まであと4連勝" in "\n".join(texts(screen))
    look(screen)


def test_every_page_and_dialog_works_at_double_size(launch, new_scene):
    scene = new_scene(sport="go")
    scene.play("A", "B")
    remember("language", "ja")
    remember("text_size", "200")
    user = launch(scene.path)
    user.window.resize(*WINDOW)
    Tour(user, look).pages()
    assert user.window.size().toTuple() == WINDOW


def test_a_chess_club_sees_nothing_of_a_dojo(launch, new_scene):
    scene = new_scene(sport="chess")
    scene.play("A", "B")
    user, seen = launch(scene.path), set()
    Tour(user, lambda window: seen.update(texts(window))).pages()
    seen -= {action.text() for action in user.window.menus.actions if not action.isVisible()}
    assert "Edit ladder" in seen
    assert not {text for text in seen if re.search(r"(?i)\b(dan|kyu|komi|stones?)\b|[○●]", text)}


def test_rules_of_promotion_and_a_go_clubs_points(launch, base):
    user = launch(base.path)
    user.page("settings").show_tab(1)
    dialog = user.click("Set up…")
    user.choose("What is played", "Go")
    dialog.tabs.setCurrentIndex(2)
    user.click("Usual rules")
    user.click_row(dialog.promotions.table, 0, 1, double=True)
    user.type("two\n")
    user.click("Save")
    assert "like “5, 8-2”" in user.reads()
    user.click_row(dialog.promotions.table, 0, 1, double=True)
    user.type("2, 3-1\n")
    user.click("Save")
    assert user.desk.ratings.ladder.promotions[0] == (-9, ((2, 0), (3, 1)))

    user.page("settings").show_tab(0)
    user.choose("Preset", "Point system, 11")
    user.click("Apply")
    base.club.refresh()
    assert base.figures() == [202, 200, 198]
    base.adjust("A", 8)
    user.desk.pick_up_outside_changes()
    user.page("results")
    user.enter("A", "C", "1")
    assert "2 stones, reverse komi 1" in user.page("results").table.texts(0)


def test_a_new_ladder_starts_with_anothers_ratings(launch, base):
    user = launch(base.path)
    user.page("settings").show_tab(1)
    user.click("Add a ladder…")
    user.type("Blitz")
    user.choose("Starting ratings", "As on “Main”")
    user.click("Add")
    assert [row.rating for row in user.page("standings").list.table.rows] == [1530, 1501, 1469]
