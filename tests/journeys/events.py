"""Events set up before the window opens, and ways to read and work the Club night page."""

from datetime import date

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton

from elo_desk.base.records import Event
from elo_desk.club.events import entries, rounds, setup


def start_event(scene, names, system="close", day=None, paired=False, name="Tuesday", **settings):
    """Names that the club lacks are added. Gives the event's id."""
    club, day = scene.club, day or date.today()
    for player in names:
        if not club.contents.roster.named(player):
            scene.add(player)
    ladder = club.ratings().ladder.id
    event = setup.start(club, ladder, name, system, settings, day).added(Event)[0].id
    who = [club.contents.roster.named(player)[0] for player in names]
    entries.check_in(club, event, who, day=day)
    if paired:
        rounds.pair_next(club, event, day)
    return event


def rows(table):
    titles = [column.title for column in table.columns]
    return [
        {t: text.replace("\n", " ") for t, text in zip(titles, table.texts(n), strict=True)}
        for n in range(len(table.rows))
    ]


def command(user, menu, text):
    """Chooses from the menu of a button, or from one within it. Export is within More."""
    opened = user.find("More" if menu == "Export" else menu, QPushButton).menu()
    offered = dict(_offered(opened))
    if menu == "Export":
        offered = dict(_offered(offered["Export"].menu()))
    action = next(action for name, action in offered.items() if name.startswith(text))
    assert action.isEnabled()
    action.trigger()
    user.settle()
    return user.dialog


def _offered(menu):
    menu.aboutToShow.emit()
    for action in filter(QAction.isVisible, menu.actions()):
        yield action.text(), action
        if action.menu() and action.text() != "Export":
            yield from _offered(action.menu())


def tab(user, page, which):
    """Clicks the tab for "check-in", "boards" or "table"."""
    number = ["check-in", "boards", "table"].index(which)
    user.point_at(page.tabs, page.tabs.tabRect(number).center())


def all_games(user, page):
    tab(user, page, "boards")
    user.choose(page.boards.shown, "All games")
    return rows(page.boards.table)


def people(page):
    """The list of who is here: each name with the note beside it."""
    lines = (page.check_in.list.item(n).text() for n in range(page.check_in.list.count()))
    return dict(line.partition("  ·  ")[::2] for line in lines)


def ticked(page):
    listed = page.check_in.list
    return [
        name for name, key in zip(people(page), listed.keys, strict=True) if key in listed.ticked()
    ]


def pick(user, page, name, box=False, keys=Qt.KeyboardModifier.NoModifier):
    """Clicks a name in the list of who is here, or its box."""
    tab(user, page, "check-in")
    listed = page.check_in.list
    item = listed.item(list(people(page)).index(name))
    listed.scrollToItem(item)
    area = listed.visualItemRect(item)
    user.point_at(
        listed.viewport(), QPoint(area.left() + (14 if box else 45), area.center().y()), keys
    )


def said(user):
    """What the app said after the latest action, without the ratings that moved."""
    return user.window.workspace.notice.text.text().partition("  ·  ")[0]


def choose_kind(user, label):
    """In New event."""
    kinds = user.dialog.kinds
    if label not in (kinds.texts(n)[0] for n in range(len(kinds.rows))):
        user.click("More kinds of event")
    user.click_row(kinds, [kinds.texts(n)[0] for n in range(len(kinds.rows))].index(label))
