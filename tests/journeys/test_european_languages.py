"""Clubs that write a decimal comma, and German, whose words are the longest."""

from datetime import date

import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QAbstractButton

from elo_desk.base.language import tr
from elo_desk.ui.kit.preferences import remember
from tests.journeys.tour import Tour, visible

SMALL_LAPTOP = QSize(1280, 720)


def exported_standings(user, path):
    user.page("standings")
    user.click(tr("Export…"))
    user.choose(tr("Columns"), tr("All columns"))
    user.click(tr("Save…"))
    user.pick_file(path)
    return path.read_bytes()


@pytest.mark.parametrize(
    ("code", "day"),
    [("de", "04.03.2025"), ("fr", "4 mars 2025"), ("es", "4 mar 2025"), ("nl", "4 mrt 2025")],
)
def test_the_screen_follows_the_language_and_exported_data_does_not(
    scene, launch, tmp_path, code, day
):
    scene.add("Anna", 1600)
    scene.add("Bruno", 1500)
    remember("language", code)
    user = launch(scene.path)
    table = user.page("results").table
    user.fill(tr("Date"), day)
    user.fill(tr("Player 1"), "Anna\nBruno\n1")
    assert user.desk.ratings.as_of == date(2025, 3, 4)
    user.click_row(table, 0)
    assert day in table.texts(0)
    # A lead of 100 points is expected to score 0.6401, so with K 32 the win earns 11.52.
    assert "+11,5" in table.texts(0)
    assert "100,00 / 400)) = 0,6401" in user.reads()
    exported = exported_standings(user, tmp_path / "translated.csv")
    user.quit()

    remember("language", "en")
    assert exported == exported_standings(launch(scene.path), tmp_path / "english.csv")
    assert b"1611.5" in exported


def test_every_page_fits_a_small_laptop_in_german(launch):
    remember("language", "de")
    user = launch(demo=True)
    too_large, cut_short, visited = set(), set(), set()

    def look(window):
        page = type(user.window.workspace.page).__name__
        visited.add(page)
        needed = window.size().expandedTo(window.minimumSizeHint())
        if needed.boundedTo(SMALL_LAPTOP) != needed:
            too_large.add((page, window.windowTitle()))
        for button in visible(window, QAbstractButton):
            if button.text() and button.width() < button.sizeHint().width():
                cut_short.add((page, button.text()))

    Tour(user, look).pages()
    assert len(visited) == len(user.window.workspace.page_names)
    assert too_large == set()
    assert cut_short == set()
    search = user.page("players").search
    assert search.width() >= search.sizeHint().width()
