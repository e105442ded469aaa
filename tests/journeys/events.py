"""Events set up before the window opens, and ways to read and work the Club night page."""

from datetime import date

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
    """Chooses from the menu of a button."""
    opened = user.find(menu, QPushButton).menu()
    opened.aboutToShow.emit()
    action = next(a for a in opened.actions() if a.isVisible() and a.text().startswith(text))
    assert action.isEnabled()
    action.trigger()
    user.settle()
    return user.dialog


def pick(user, page, name, column=1):
    """In the list of who is here."""
    table = page.check_in.table
    number = [row["Name"] for row in rows(table)].index(name)
    table.scrollTo(table.model().index(number, 0))
    user.click_row(table, number, column)


def choose_kind(user, label):
    """In New event."""
    kinds = user.dialog.kinds
    if label not in (kinds.texts(n)[0] for n in range(len(kinds.rows))):
        user.click("More kinds of event")
    user.click_row(kinds, [kinds.texts(n)[0] for n in range(len(kinds.rows))].index(label))
