from threading import Event

from elo_desk.base import progress
from elo_desk.ui.kit.lazy_tabs import LazyTabs
from elo_desk.ui.pages.lab import compare
from tests.club.test_comparison import fill


def open_compare(user):
    page = user.page("lab")
    tabs = page if isinstance(page, LazyTabs) else page.findChild(LazyTabs)
    panel = tabs.show_tab([tabs.tabText(n) for n in range(tabs.count())].index("Compare rules"))
    user.settle()
    return panel


def wait_to_read(user, text):
    user.qtbot.waitUntil(lambda: text in user.reads(), timeout=20_000)


def test_comparing_adopting_and_undoing(scene, launch):
    user = launch(fill(scene).path)
    panel = open_compare(user)
    wait_to_read(user, "predicted your 200 games clearly better than your rules")
    labels = [trial.rival.label for trial in panel.table.rows]
    user.click_row(panel.table, labels.index("Elo, K 32"))
    assert not panel.adopt.isEnabled()

    user.click_row(panel.table, labels.index("Adaptive"))
    assert "the favourite scored" in user.reads()
    _, _, leader, rating = panel.standings.texts(0)
    user.click("Adopt these rules")
    assert user.desk.ratings.rules.system_name == "adaptive"
    assert (leader, int(rating)) == ("A", round(user.desk.ratings.standing(scene.id("A")).rating))
    wait_to_read(user, "Your present rules predicted your 200 games best")

    user.menu("Undo")
    assert user.desk.ratings.rules.system_name == "elo"
    wait_to_read(user, "clearly better than your rules")


def test_a_short_history_is_called_short(base, launch):
    user = launch(base.path)
    open_compare(user)
    wait_to_read(user, "3 games are too short a history")
    assert "too short to tell these rules from" in user.reads()


def test_without_games_it_says_so(scene, launch):
    user = launch(scene.path)
    panel = open_compare(user)
    wait_to_read(user, "no rated games")
    assert not panel.table.isVisible()


def test_a_long_comparison_can_be_cancelled_and_started_again(base, launch, monkeypatch):
    real, go_on = compare.compare, Event()

    def slow(ratings):
        while not go_on.wait(0.01):
            progress.report(1, 2)
        return real(ratings)

    monkeypatch.setattr(compare, "compare", slow)
    user = launch(base.path)
    panel = open_compare(user)
    user.click("Cancel")
    wait_to_read(user, "cancelled")
    go_on.set()
    user.click("Compare rules")
    wait_to_read(user, "too short")
    assert panel.table.isVisible()
