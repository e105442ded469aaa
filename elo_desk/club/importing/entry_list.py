"""A roster as the list of an event's entrants."""

from pathlib import Path

import numpy as np

from elo_desk.base.lineups import seats_of
from elo_desk.base.records import Event
from elo_desk.club.core.action import Action
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.importing.adding_players import add_players, apply_ratings
from elo_desk.club.importing.import_action import check
from elo_desk.club.importing.known_games import KnownGames
from elo_desk.club.importing.planner import likely_sheets, plan_import
from elo_desk.formats.file_types import read_file
from elo_desk.formats.sheets.choices import Choices


def roster_players(action: Action, event: Event, path: Path) -> list[int]:
    """Imports it, and returns its players in its order.

    Whoever has games keeps their rating, unless those are all the event's and they began with none.
    """
    ratings = Ratings(action.contents, event.ladder)
    known, choices = KnownGames(action.file, ratings), Choices(roster=True)
    plan = plan_import(known, likely_sheets(known, read_file(path), choices)[0], choices)
    check(plan)
    seats = seats_of(ratings.games)
    rated = [player for player, start in ratings.starts.items() if start.rating is not None]
    elsewhere = ratings.games["event"][seats["game"]] != event.id
    played = set(seats["player"][elsewhere | np.isin(seats["player"], rated)].tolist())
    for at, entry in enumerate(plan.players):
        if plan.who[entry.person] in played:
            plan.players[at] = entry._replace(rating=None, deviation=None, previous_games=None)
    ids = add_players(action, plan)
    apply_ratings(action, plan, ids)
    return [ids[entry.person] for entry in plan.players]
