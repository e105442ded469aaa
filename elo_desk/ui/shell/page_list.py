"""The pages of an open club. Each is loaded when first shown, so that the app starts quickly."""

from PySide6.QtWidgets import QWidget

from elo_desk.base.language import tr_later
from elo_desk.ui.parts.desk import Desk

# In the order of their shortcuts. Each key is also the name of its icon.
PAGES = {
    "results": tr_later("Results"),
    "standings": tr_later("Standings"),
    "players": tr_later("Players"),
    "events": tr_later("Club night"),
    "lab": tr_later("Lab"),
    "settings": tr_later("Settings"),
    "ranks": tr_later("Dan and kyu"),
}
SIDEBAR = ("results", "standings", "players", "ranks", "events", "lab", "settings")


def build(name: str, desk: Desk) -> QWidget:
    match name:
        case "results":
            from elo_desk.ui.pages.results.page import ResultsPage

            return ResultsPage(desk)
        case "standings":
            from elo_desk.ui.pages.standings.page import StandingsPage

            return StandingsPage(desk)
        case "players":
            from elo_desk.ui.pages.players.page import PlayersPage

            return PlayersPage(desk)
        case "ranks":
            from elo_desk.ui.pages.ranks.page import RanksPage

            return RanksPage(desk)
        case "events":
            from elo_desk.ui.pages.events.page import EventsPage

            return EventsPage(desk)
        case "lab":
            from elo_desk.ui.pages.lab.page import LabPage

            return LabPage(desk)
        case "settings":
            from elo_desk.ui.pages.settings.page import SettingsPage

            return SettingsPage(desk)
    raise KeyError(name)
