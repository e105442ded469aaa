"""A roster as the list of an event's entrants: players, or pairs and teams of them."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.lineups import seats_of
from elo_desk.base.names import name_key
from elo_desk.base.records import Event, Shape, Team
from elo_desk.club.core.action import Action
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.events import teams
from elo_desk.club.events.editor import EventEditor
from elo_desk.club.events.setup import possible_entrants
from elo_desk.club.events.state import EventState
from elo_desk.club.importing.adding_players import add_players, apply_ratings
from elo_desk.club.importing.import_action import check
from elo_desk.club.importing.known_games import KnownGames
from elo_desk.club.importing.planner import likely_sheets, plan_import
from elo_desk.competition.teams import Entrants
from elo_desk.formats.file_types import read_file
from elo_desk.formats.sheet import Sheet
from elo_desk.formats.sheets.choices import Choices
from elo_desk.formats.sheets.columns import is_total
from elo_desk.formats.sheets.team_roster import team_roster
from elo_desk.formats.sheets.teams import LISTED, PLAIN


class EntryList:
    def __init__(self, action: Action, ratings: Ratings, path: Path) -> None:
        known = KnownGames(action.file, ratings)
        self._sheet = likely_sheets(known, read_file(path), Choices(roster=True))[0]

    def entrants(self, ratings: Ratings) -> Entrants:
        """Return what the list enters on this ladder, going by its own rows."""
        sizes = {len(rows) for _, rows in team_roster(self._sheet).teams} - {0}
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
        roster = team_roster(self._sheet, partial(_is_team_name, state))
        player_of = _imported(editor.action, state.event, roster.sheet)
        for name, rows in roster.teams:
            members = tuple(player_of[row] for row in rows if row in player_of)
            if len(members) == 1 and not name and members[0] not in state.ratings.roster.players:
                _check_is_one_name(editor.state.name(members[0]))
            entered += _enter(editor, name, members)
        return list(dict.fromkeys(entered))


def _has_team(state: EventState, name: str) -> bool:
    return any(name_key(team.name) == name_key(name) for team in state.teams.records.values())


def _is_team_name(state: EventState, text: str) -> bool:
    """Tell whether a text under "Team" is a team's own name, rather than those of its players."""
    is_players = "," in text or PLAIN(text)[1:] or state.ratings.roster.named(text)
    return _has_team(state, text) or not is_players


def _check_is_one_name(name: str) -> None:
    if LISTED(name)[1:]:
        message = tr(
            "“{name}” could be one player or two. Write & between partners, or add the player to "
            "the club first.",
            name=name,
        )
        raise Refusal(message)


def _enter(editor: EventEditor, name: str, members: Sequence[int]) -> list[int]:
    """Enter a team. A lone player stands for the team that they have, or waits for a partner."""
    if len(members) > 1 or (name and (members or _has_team(editor.state, name))):
        return teams.enter(editor, [Team(0, editor.state.event.id, tuple(members), name)])
    if name and not is_total(name):
        message = tr(
            "The event has no team “{name}”. Each new team needs its players, as in the columns "
            "name,team.",
            name=name,
        )
        raise Refusal(message)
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
