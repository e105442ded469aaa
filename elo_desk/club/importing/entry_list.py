"""A roster as the list of an event's entrants: players, or pairs and teams of them."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from elo_desk.base.lineups import seats_of
from elo_desk.base.records import Event, Shape, Team
from elo_desk.club.core.action import Action
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.events import teams
from elo_desk.club.events.editor import EventEditor
from elo_desk.club.events.setup import possible_entrants
from elo_desk.club.importing.adding_players import add_players, apply_ratings
from elo_desk.club.importing.import_action import check
from elo_desk.club.importing.known_games import KnownGames
from elo_desk.club.importing.planner import likely_sheets, plan_import
from elo_desk.competition.teams import Entrants
from elo_desk.formats.file_types import read_file
from elo_desk.formats.sheet import Sheet
from elo_desk.formats.sheets.choices import Choices
from elo_desk.formats.sheets.team_roster import team_roster


class EntryList:
    def __init__(self, action: Action, ratings: Ratings, path: Path) -> None:
        known = KnownGames(action.file, ratings)
        self._sheet = likely_sheets(known, read_file(path), Choices(roster=True))[0]
        self._in_teams = team_roster(self._sheet)

    def entrants(self, ratings: Ratings) -> Entrants:
        """Return what the list enters on this ladder, going by its own rows."""
        sizes = {len(rows) for _, rows in self._in_teams.teams}
        *_, largest = possible_entrants(ratings)
        if ratings.ladder.shape is Shape.SINGLES:  # where a team is more often a player's club
            return largest if sizes == {2} else Entrants.PLAYERS
        return largest if max(sizes, default=0) > 1 else Entrants.PLAYERS

    def enter(self, editor: EventEditor) -> list[int]:
        """Import the list, check its competitors in, and return them in its order."""
        state, entered = editor.state, []
        if not state.in_teams:
            entered = list(_imported(editor.action, state.event, self._sheet).values())
            editor.change_entries({p: {"present": True, "withdrawn": False} for p in entered})
            return entered
        player_of = _imported(editor.action, state.event, self._in_teams.sheet)
        for name, rows in self._in_teams.teams:
            members = tuple(player_of[row] for row in rows if row in player_of)
            entered += _enter(editor, name, members)
        return list(dict.fromkeys(entered))


def _enter(editor: EventEditor, name: str, members: Sequence[int]) -> list[int]:
    """Enter a team. A lone player stands for the team that they have, or waits for a partner."""
    if len(members) > 1 or (name and members):
        return teams.enter(editor, [Team(0, editor.state.event.id, tuple(members), name)])
    own = list(map(editor.state.teams.of_player, members))
    editor.change_entries({each: {"present": True, "withdrawn": False} for each in own})
    return own


def _imported(action: Action, event: Event, sheet: Sheet) -> dict[int, int]:
    """Import a roster, and return its players by row.

    Whoever has games keeps their rating, unless those are all the event's and they began with none.
    """
    ratings = Ratings(action.contents, event.ladder)
    plan = plan_import(KnownGames(action.file, ratings), sheet, Choices(roster=True))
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
    # A row that repeats an earlier one is left out of the plan, but may be in another team.
    by_name = {entry.person.key: ids[entry.person] for entry in plan.players}
    own = {entry.row: ids[entry.person] for entry in plan.players}
    return {e.row: own.get(e.row) or by_name[e.person.key] for e in plan.reading.entries}
