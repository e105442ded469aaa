from datetime import date

from PySide6.QtWidgets import QScrollArea

from elo_desk.club.files.backups import Backups
from elo_desk.ui.kit import theme


def figures(scene, names="ABC"):
    scene.club.refresh()
    return scene.figures(names)


def rules_panel(user):
    return user.page("settings").show_tab(0)


def test_a_rule_change_starts_from_the_next_day_unless_asked(launch, base):
    user = launch(base.path)
    panel = rules_panel(user)
    user.fill("K factor", "16")
    user.qtbot.waitUntil(panel.apply.isEnabled)
    assert "stays as it is" in user.reads()
    user.click("Apply")
    assert figures(base) == [1530.50, 1500.74, 1468.77]
    assert base.ratings.rule_sets[-1].since == date(2025, 3, 2)
    user.click("For all history")
    assert panel.table.texts(0)[1:5] == ["A", "1530", "1516", "−15"]
    user.click("Apply")
    assert figures(base, "A") == [1515.63]
    user.menu("Undo")
    assert figures(base, "A") == [1530.50]


def test_a_senseless_setting_is_refused_beside_its_field(launch, base):
    user = launch(base.path)
    panel = rules_panel(user)
    user.fill("Starting rating", "50")
    user.qtbot.waitUntil(lambda: "cannot be above the starting rating" in user.reads())
    assert panel.form.fields["floor"].isVisible()
    assert not panel.apply.isEnabled()


def test_turning_on_decay_shows_who_is_affected(launch, base):
    base.play("C", "D", day=date(2026, 6, 1))
    user = launch(base.path)
    panel = rules_panel(user)
    user.click("More settings")
    user.fill("Decay (%)", "10")
    user.qtbot.waitUntil(panel.apply.isEnabled)
    assert [s.then.name for s in panel.table.rows if "Decays on" in s.then.status_text] == [
        "A",
        "B",
    ]


def test_switching_system_previews_and_loses_nothing(launch, base):
    user, before = launch(base.path), base.games()
    panel = rules_panel(user)
    user.choose("Preset", "Glicko-2")
    assert not panel.from_date.isEnabled()
    previewed = panel.table.texts(0)[3]
    user.click("Apply")
    table = user.page("standings").list.table
    assert table.texts(0)[3] == previewed != "1530"
    assert table.columns[4].title == "±"
    assert base.games() == before


def test_a_second_ladder_with_handicaps_and_titles(launch, base):
    user = launch(base.path)
    assert not user.window.workspace.ladders.isVisible()
    panel = user.page("settings").show_tab(1)
    user.click("Add a ladder…")
    user.type("Go")
    user.choose("What is played", "Go")
    user.click("Add")
    assert user.window.workspace.ladders.currentText() == "Go"
    user.click_row(panel.table, 1)
    dialog = user.click("Set up…")
    user.fill("Name", "Igo")
    dialog.tabs.setCurrentWidget(dialog.titles)
    user.click("Dan and kyu by rating")
    dialog.tabs.setCurrentWidget(dialog.handicaps)
    user.click_row(dialog.handicaps.table, 0, 2, double=True)
    user.type("60\n")
    user.click("Save")
    ratings = user.desk.ratings
    assert (ratings.ladder.name, ratings.handicaps[0].points, ratings.band(2099)) == (
        "Igo",
        60,
        "1 kyu",
    )
    user.click("Archive")
    assert user.desk.ratings.ladder.name == "Main"
    user.click_row(panel.table, 0)
    user.click("Archive")
    assert "at least one ladder" in user.reads()


def test_the_dark_theme(launch, base):
    user = launch(base.path)
    user.page("settings").show_tab(2)
    user.choose("Appearance", "Dark")
    assert user.window.grab().toImage().pixelColor(600, 40).name() == theme.DARK.window


def test_applying_leaves_the_form_where_it_was_and_undo_puts_the_old_value_back(launch, base):
    user = launch(base.path)
    panel = rules_panel(user)
    user.click("More settings")
    user.fill("K factor", "16")
    user.click("For all history")
    bar = panel.findChild(QScrollArea).verticalScrollBar()
    bar.setValue(40)
    user.click("Apply")
    assert (figures(base, "A"), bar.value()) == ([1515.63], 40)
    user.menu("Undo")
    assert panel.form.fields["k"].text() == "32"


def test_an_adjustment_is_counted_as_a_game_nowhere(launch, base, cli):
    base.adjust("A", 25)
    assert "3 games" in cli("check", base.path).err
    backups = Backups(base.club.file)
    backups.take()
    assert [held.games for _, held in backups.listed()] == [3]
    user = launch(base.path)
    assert user.page("results").count.text() == "3 games"
    assert user.page("settings").show_tab(1).table.texts(0)[-2] == "3"
