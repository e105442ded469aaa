from datetime import date

import numpy as np
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from elo_desk.club.edits import players
from elo_desk.ui.kit import theme
from elo_desk.ui.parts.charts.rating_chart import _outline, _path


@pytest.fixture
def user(launch, base):
    base.play("C", "B", day=date(2025, 3, 8))
    for name in "BC":
        players.edit(base.club, base.player(name), base.player(name)._replace(group="Juniors"))
    return launch(base.path)


@pytest.fixture
def page(user):
    return user.page("standings").list


def shown(page, *columns):
    return [tuple(page.table.texts(n)[c] for c in columns) for n in range(len(page.table.rows))]


def test_the_list_with_movement_and_change(page):
    assert shown(page, *range(7)) == [
        ("1", "", "A", "1530", "", "2", "2-0-0"),
        ("2", "▲1", "C", "1486", "+17", "3", "1-0-2"),
        ("3", "▼1", "B", "1483", "−17", "3", "1-0-2"),
    ]


def test_as_of_group_search_and_sort(user, page):
    user.fill("As of", "2025-03-01\n")
    assert shown(page, 2, 3) == [("A", "1530"), ("B", "1501"), ("C", "1469")]
    user.choose("Group", "Juniors")
    assert shown(page, 0, 2) == [("1", "B"), ("2", "C")]
    header = page.table.horizontalHeader()
    name = header.rect().center()
    name.setX(header.sectionViewportPosition(2) + 20)
    for _ in range(2):
        QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=name)
    assert shown(page, 2) == [("C",), ("B",)]
    assert [row.name for row in page.table.selected()] == ["B"]
    user.fill("Search", "c")
    assert shown(page, 2) == [("C",)]


def test_the_card(user, page):
    user.click_row(page.table, 1)
    assert [fact.text() for fact in page.card.facts] == ["1500", "1 win", "B"]
    assert page.card.games.texts(0)[1:] == ["Beat B", "+17.5"]
    assert page.card.opponents.texts(0)[:3] == ["B", "1-0-1", "50%"]


def test_the_chart_hovers_and_opens_a_game(user, page):
    user.click_row(page.table, 0)
    user.click_row(page.table, 2, keys=Qt.KeyboardModifier.ControlModifier)
    user.choose("Axis", "By game")
    chart = page.chart.chart
    assert [np.round(curve.y).tolist() for curve in chart.curves] == [
        [1500, 1516, 1530],
        [1500, 1484, 1501, 1483],
    ]
    point = chart.mapFromScene(chart.getViewBox().mapViewToScene(QPointF(3, 1483)))
    QTest.mouseMove(chart.viewport(), point)
    assert chart.tip.toPlainText().splitlines()[1:] == ["Lost to C", "−17.5 → 1483"]
    QTest.mouseClick(chart.viewport(), Qt.MouseButton.LeftButton, pos=point)
    assert "C 1–0 B" in user.reads()


def test_the_chart_is_saved_and_copied(user, page, tmp_path):
    user.click("Save the chart as PNG…")
    user.pick_file(tmp_path / "chart.png")
    image = QImage(str(tmp_path / "chart.png"))
    colours = {image.pixelColor(x, 450).name() for x in range(image.width())}
    assert theme.LIGHT.series[0] in colours
    margin = {image.pixel(40, y) for y in range(image.height())}
    assert len(margin) > 1, "the ratings are missing from the axis"
    user.click("Copy the chart")
    assert QApplication.clipboard().image().size() == image.size()


def test_a_long_curve_keeps_its_peak_and_its_ends():
    curve = np.sin(np.arange(50_000) / 7)
    curve[31_234] = 5
    drawn = _outline(curve)
    assert len(drawn) < 2000
    assert {0, 31_234, 49_999} <= set(drawn.tolist())


def test_an_empty_page_says_what_to_do(launch, scene):
    user = launch(scene.path)
    user.page("standings")
    user.click("Enter results")
    user.enter("Ann", "Bob")
    assert shown(user.page("standings").list, 2, 3) == [("Ann", "1516"), ("Bob", "1484")]


@pytest.mark.parametrize("preset", ["classic", "fide", "glicko2"])
def test_names_give_way_last_in_a_narrow_window(launch, new_scene, preset):
    scene = new_scene(preset)
    scene.play("Maximiliane Oberhuber", "B", event="Cup")
    user = launch(scene.path)
    user.window.resize(1050, 700)
    for table, name in ((user.page("results").table, 1), (user.page("standings").list.table, 2)):
        assert table.columnWidth(name) >= table.fontMetrics().horizontalAdvance("Maximiliane Ober")


def test_tab_reaches_the_whole_page(user, page):
    assert page.table.hasFocus()
    reached = set()
    for _ in range(40):
        user.press("Tab")
        reached.add(QApplication.focusWidget().accessibleName())
    assert {"Search", "As of", "Export…", "Copy the chart"} <= reached


def test_the_first_evening_is_labelled_with_its_own_day(launch, base):
    chart = launch(base.path).page("standings").list.chart.chart
    axis = chart.getAxis("bottom")
    ((spacing, ticks),) = axis.tickValues(*chart.viewRange()[0], axis.width())
    assert axis.tickStrings(ticks, 1, spacing) in (["1 Mar"], ["Mar 1"])


def test_a_small_laptop_has_room_for_every_column(page):
    table = page.table
    assert [c.title for n, c in enumerate(table.columns) if table.isColumnHidden(n)] == []


def test_the_chart_fills_the_page_in_one_click(user, page):
    chart = page.chart.chart
    small = chart.size()
    user.click("Fill the page with the chart")
    assert chart.width() > 0.9 * page.width() and chart.height() > 0.7 * page.height()
    user.press("Esc")
    assert chart.size() == small


def test_a_curve_is_level_until_the_day_it_moves():
    points, along = _path(np.array([10, 10.45, 10.9, 40.9]), level=True)
    assert (points.tolist(), along.tolist()) == ([0, 1, 2, 2, 3], [10, 10.45, 10.9, 40, 40.9])
