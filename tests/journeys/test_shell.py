"""The window around the pages: its menus, and what it prepares."""

from PySide6.QtGui import QAction, QDesktopServices
from PySide6.QtWidgets import QApplication

from elo_desk.ui.pages.standings.page import StandingsPage


def test_the_clipboard_entries_work_on_the_field_in_use(base, launch):
    user = launch(base.path)
    user.type("Zoë")
    field = user.focused
    for entry in ("Select All", "Cut"):
        user.menu(entry)
    assert (field.text(), QApplication.clipboard().text()) == ("", "Zoë")
    user.menu("Paste")
    user.press("Ctrl+V")
    assert field.text() == "ZoëZoë"


def test_macos_can_recognise_the_clipboard_entries_before_a_club_is_open(launch):
    entries = launch().window.menus.actions
    recognised = [each for each in entries if each.menuRole() == QAction.MenuRole.TextHeuristicRole]
    assert [each.text() for each in recognised] == ["Cut", "Copy", "Paste", "Select All"]


def test_about_links_to_the_pairing_engine(launch, monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.host()))
    user = launch()
    user.menu("About")
    user.click("www.gacrux.no")
    assert opened == ["www.gacrux.no"]


def test_the_standings_are_built_ahead_and_shown_up_to_date(base, launch, monkeypatch):
    monkeypatch.setattr("elo_desk.ui.shell.workspace._AHEAD_MS", 10)
    user = launch(base.path)
    field = user.focused
    user.qtbot.waitUntil(lambda: bool(user.window.findChild(StandingsPage)), timeout=60_000)
    assert user.focused is field
    user.enter("C", "A")
    table = user.page("standings").list.table
    assert sum(row.games for row in table.rows) == 8


def test_only_a_dojo_has_the_page_of_ranks(new_scene, launch):
    for sport, is_offered in (("chess", False), ("shogi", True)):
        user = launch(new_scene(sport=sport).path)
        user.press("Ctrl+7")
        assert user.window.workspace.page_buttons["ranks"].isChecked() == is_offered
        assert user.window.workspace.page_buttons["ranks"].isVisible() == is_offered
        user.quit()
