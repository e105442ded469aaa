"""Entering pairs and teams in an event, and changing them."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import labelled, short_list_text, tr, tr_later
from elo_desk.base.names import name_key
from elo_desk.base.records import Game, Team
from elo_desk.base.records.events import Presence
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.text import checked_text
from elo_desk.club.events.attendance import mark
from elo_desk.club.events.editor import EventEditor, act_on
from elo_desk.club.events.state import EventState
from elo_desk.club.reports.descriptions import sides_text
from elo_desk.competition.teams import Entrants, competitor_of, is_team
from elo_desk.rating.history import MAX_SEATS

_MOST_MEMBERS = MAX_SEATS // 2
_MOST_NAMED = 8  # in a message


def save(club: Club, event: int, team: Team, day: date) -> Outcome:
    """Add a team, which is then checked in, or change the one that has its id."""

    def work(editor: EventEditor) -> None:
        if team.id:
            _change(editor, team)
        else:
            enter(editor, [team])
            mark(editor.action, team.members, day, Presence.PRESENT)

    return act_on(club, event, tr_later("Edit team") if team.id else tr_later("Add team"), work)


def enter(editor: EventEditor, teams: Iterable[Team]) -> list[int]:
    """Check the teams in, and return them as competitors.

    One that the event has, by name or by members, stays the same team and gains any new members.
    """
    found = []
    for team in teams:
        if known := _known(editor.state, team):
            members = editor.state.teams.members(competitor_of(known))
            joined = tuple(dict.fromkeys((*members, *team.members)))
            team = _change(editor, known._replace(members=joined, name=known.name or team.name))
        else:
            (team,) = _add(editor, [_checked(editor.state, team._replace(id=0))])
        found.append(competitor_of(team))
    editor.change_entries({each: {"present": True, "withdrawn": False} for each in found})
    return found


def _known(state: EventState, team: Team) -> Team | None:
    for competitor, known in state.teams.records.items():
        has_name = team.name and name_key(team.name) == name_key(known.name)
        if has_name or set(team.members) == set(state.teams.members(competitor)):
            return known
    return None


def _checked(state: EventState, team: Team) -> Team:
    if not state.in_teams:
        raise Refusal(tr("“{event}” is for single players.", event=state.event.name))
    members, name = tuple(dict.fromkeys(team.members)), checked_text(team.name, "name")
    if any(player not in state.ratings.roster.order for player in members):
        raise Outdated
    if state.settings["entrants"] == Entrants.PAIRS and len(members) != 2:
        message = tr("A pair is two different players.")
    elif not 2 <= len(members) <= _MOST_MEMBERS:
        message = tr("A team has from 2 to {limit} players.", limit=_MOST_MEMBERS)
    else:
        _check_against_others(state, team._replace(members=members, name=name))
        return Team(team.id, state.event.id, members, name)
    who = name or short_list_text(map(state.ratings.name, members), _MOST_NAMED)
    raise Refusal(labelled(who, message) if who else message, "members")


def _check_against_others(state: EventState, team: Team) -> None:
    own = state.teams.members(competitor_of(team)) if team.id else ()
    for competitor, other in state.teams.records.items():
        if other.id == team.id:
            continue
        if team.name and name_key(team.name) == name_key(other.name):
            raise Refusal(tr("Another team has this name."), "name")
        for player in set(team.members).difference(own) & set(state.teams.members(competitor)):
            names = {"name": state.ratings.name(player), "team": state.name(competitor)}
            raise Refusal(tr("{name} already plays for {team}.", **names), "members")


def _add(editor: EventEditor, teams: list[Team]) -> list[Team]:
    before, teams = editor.state, editor.action.add_all(teams)
    _follow_change(editor, before, teams)
    return teams


def _change(editor: EventEditor, team: Team) -> Team:
    before, competitor = editor.state, competitor_of(team)
    if competitor not in before.teams.records:
        raise Outdated
    team = editor.action.update(before.teams.records[competitor], _checked(before, team))
    _follow_change(editor, before, [team])
    return team


def _follow_change(editor: EventEditor, before: EventState, teams: list[Team]) -> None:
    """Refuse teams that would take a result from another competitor, and tidy up after others."""
    after, byes = editor.state, {}
    for game in _games(before):
        old, new = before.teams.sides(game.teams), after.teams.sides(game.teams)
        if game.b is None and old != new:  # a bye is stored under one member
            byes[game.id] = {"a": after.teams.members(old[0][0])[0]}
        elif any(is_team(was[0]) and was != now for was, now in zip(old, new, strict=True)):
            message = tr(
                "The game {game} would no longer count for the same teams. Correct its players "
                "first, or keep them in the team.",
                game=sides_text(before.ratings.name, game.teams),
            )
            raise Refusal(message, "members")
    editor.change_games(byes)
    # The members may have been checked in one by one.
    members = (player for team in teams for player in team.members)
    editor.action.delete(*(row for player in members for row in after.entries.get(player, ())))


def _games(state: EventState) -> list[Game]:
    """Return the games of all the event's stages."""
    return state.games_at(state.ratings.positions_in(state.event.id).tolist())


def remove(club: Club, event: int, competitor: int) -> Outcome:
    def work(editor: EventEditor) -> None:
        state = editor.state
        if not (team := state.teams.records.get(competitor)):
            raise Outdated
        is_paired = any(s.team == team.id for f in state.records.fixtures for s in f.slots)
        if is_paired or any((competitor,) in state.teams.sides(g.teams) for g in _games(state)):
            raise Refusal(tr("{name} has games. Withdraw it instead.", name=state.name(competitor)))
        editor.action.delete(*(row for row in state.records.entrants if row.team == team.id))
        editor.action.delete(team)

    return act_on(club, event, tr_later("Remove team"), work)


def copy_from_last_time(club: Club, event: int, day: date) -> Outcome:
    """Enter the teams of the ladder's latest event of the same kind, as far as they are free."""

    def work(editor: EventEditor) -> None:
        state = editor.state
        others = (EventState(state.ratings, other) for other in state.other_events())
        alike = (o for o in others if o.settings.get("entrants") == state.settings["entrants"])
        if not (last := next((other for other in alike if other.teams.records), None)):
            raise Refusal(tr("There is no earlier list yet."))
        for competitor, team in last.teams.records.items():
            team = team._replace(members=last.teams.members(competitor))
            is_free = _known(state, team) or not state.teams.claiming(team.members)
            if is_free and last.can_play(competitor):
                enter(editor, [team])
                mark(editor.action, team.members, day, Presence.PRESENT)

    return act_on(club, event, tr_later("Check in"), work)


def enter_from_games(editor: EventEditor, games: Sequence[Game]) -> None:
    """Make a team of each side that has played without being entered."""
    state = editor.state
    if state.in_teams:
        sides = (side for game in games if game.b for side in game.teams)
        if new := state.teams.strangers(sides):
            _add(editor, [Team(0, state.event.id, side) for side in new])


def pair_up_the_rest(editor: EventEditor, day: date, absent: Collection[int]) -> None:
    """Make even pairs of those checked in without a partner: the strongest with the weakest."""
    state = editor.state
    if not (alone := [player for player in state.without_team if player not in absent]):
        return
    names = short_list_text(map(state.name, alone), _MOST_NAMED)
    if state.settings["entrants"] != Entrants.PAIRS:
        message = tr("These are in no team: {names}. Add them to one, or untick them.")
        raise Refusal(message.format(names=names))
    if len(alone) % 2:
        message = tr("An odd number have no partner: {names}. Tick one more, or untick one.")
        raise Refusal(message.format(names=names))
    order = sorted(alone, key=lambda player: (-(state.rating(player, day) or 0), player))
    pairs = zip(order[: len(order) // 2], reversed(order), strict=False)
    enter(editor, [Team(0, state.event.id, pair) for pair in pairs])
