"""What follows in events from any action, wherever it came from.

An event judges each new game. The game then closes its fixture, a draw in a bracket gets its
replay, and a free table its next game.
"""

from collections import defaultdict
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.records import Entrant, Fixture, Game, Stage, Step, Team
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.events import challenges, corrections, decisions, teams
from elo_desk.club.events.editor import EventEditor
from elo_desk.club.events.objections import objections
from elo_desk.club.events.rounds import draw_if_begun
from elo_desk.club.events.state import EventState
from elo_desk.club.events.texts import match_text
from elo_desk.competition import queue
from elo_desk.competition.match import Match


@dataclass
class _Changes:
    """What an action has done to one event."""

    games: dict[int, Game] = field(default_factory=dict)  # added or changed, as they are now
    earlier: dict[int, Game] = field(default_factory=dict)  # as the event had them before
    has_new_fixtures: bool = False
    has_returner: bool = False  # someone has come back after withdrawing

    @cached_property
    def arrived(self) -> set[int]:
        """The games that are new to the event, or have other players now."""
        before = {number: game.teams for number, game in self.earlier.items()}
        return {number for number, game in self.games.items() if before.get(number) != game.teams}


def update_events(club: Club, action: Action) -> None:
    for event, changes in _changes(action).items():
        editor = EventEditor(club, action, event)
        if editor.state.can_be_run:
            _judge(editor, changes)
            _update(editor, changes)
            _point_out_uncounted(editor, changes)
            _point_out_extra(editor, changes)


def _changes(action: Action) -> dict[int, _Changes]:
    """Return the changes of each event that has a stage and was touched."""
    event_of = {stage.id: stage.event for stage in action.contents.stages.values()}
    found: dict[int | None, _Changes] = defaultdict(_Changes)
    for step in list(action.steps):
        if step.table is Game:
            _note_games(action, step, set(event_of.values()), found)
        elif step.table is Fixture:
            for stage in {row.stage for row in step.after or step.before}:
                found[event_of.get(stage)].has_new_fixtures |= not step.before
        elif step.table in (Entrant, Stage, Team):
            found |= {row.event: found[row.event] for row in step.after or step.before}
        if step.table is Entrant:
            for old, new in zip(step.before, step.after, strict=False):
                found[new.event].has_returner |= old.withdrawn and not new.withdrawn
    return {event: found[event] for event in event_of.values() if event in found}


def _note_games(
    action: Action, step: Step, events: set[int], found: dict[int | None, _Changes]
) -> None:
    """Note a step's games by event. One that has moved to another event leaves its fixture."""
    old = {game.id: game for game in step.before if game.event in events}
    for game in old.values():
        if not found[game.event].games.pop(game.id, None):
            found[game.event].earlier[game.id] = game
    moved = []
    for game in step.after:
        if game.event in events:
            found[game.event].games[game.id] = game
        was = old.get(game.id)
        if was and was.event != game.event and game.fixture and was.fixture == game.fixture:
            moved.append(game)
    action.update_all(moved, [game._replace(fixture=None) for game in moved])


def _judge(editor: EventEditor, changes: _Changes) -> None:
    """Refuse a game that the event cannot take, unless it could not before the change either."""
    games = list(changes.games.values())
    for game, objection in objections(editor.state, games):
        earlier = changes.earlier.get(game.id)
        if not (earlier and objections(editor.state, [earlier])):
            raise Refusal(objection, "event")
    teams.enter_from_games(editor, games)


def _update(editor: EventEditor, changes: _Changes) -> None:
    club, action, state, arrived = editor.club, editor.action, editor.state, changes.arrived
    has_new_fixtures = changes.has_new_fixtures
    if arrived and state.pacing.awaits_draw(state):
        _draw_if_field_is_known(editor)
        has_new_fixtures = True
    if changes.has_returner:
        _store_used_walkovers(editor)
    earlier = [EventEditor(club, action, state.event.id, s.number) for s in state.stages[:-1]]
    if corrected := arrived & changes.earlier.keys():
        for cycle in (*earlier, editor):
            corrections.release_corrected(cycle, corrected)
    if earlier and not all(game.fixture for game in club.games(arrived)):
        _close_in_any_cycle([*earlier, editor], arrived)
    decisions.forget_kept(editor)
    # A draw takes in the games that were played before it.
    is_draw = has_new_fixtures and state.pacing.is_drawn(editor.state)
    _close_fixtures(editor, None if is_draw else arrived)
    editor.take_away(state.pacing.displaced(editor.state, _loose(editor.state, arrived)))
    corrections.free_replaced(editor)
    editor.number_rounds()
    editor.change_entries(state.pacing.entry_changes(editor.state))
    _call_to_tables(editor)
    for other in editor.state.neighbours if _may_hold_others_up(state) else ():
        if other.queue_tables:
            _call_to_tables(EventEditor(club, action, other.event.id))


def _may_hold_others_up(state: EventState) -> bool:
    """Tell whether another event's queue may be waiting for this one's players or tables."""
    others = (s for s in state.ratings.contents.stages.values() if s.event != state.event.id)
    has_queues = any(stage.settings.get("tables", "").isdecimal() for stage in others)
    return bool(state.queue_tables) or (has_queues and state.pacing.holds_the_room(state))


def _point_out_uncounted(editor: EventEditor, changes: _Changes) -> None:
    state = editor.state
    if games := changes.games and changes.games.keys() & state.competition.uncounted(state).keys():
        own = (match for match in state.finished if match.game.id in games)
        editor.action.remarks += [challenges.uncounted_text(state, match) for match in own]


def _point_out_extra(editor: EventEditor, changes: _Changes) -> None:
    """Say so when a game's players are still paired with each other, but on other sides."""
    state = editor.state
    for match in _loose(state, changes.arrived) if state.fixtures and changes.arrived else ():
        for paired in state.playing:
            if set(paired.competitors) == set(match.competitors) and len(match.competitors) > 2:
                text = tr("{game} counts as an extra game: the pairing was {paired}.")
                texts = {"game": match_text(state, match), "paired": match_text(state, paired)}
                editor.action.remarks.append(text.format(**texts))


def _store_used_walkovers(editor: EventEditor) -> None:
    """Keep as a forfeit each walkover on which a later game rests, when its loser comes back."""
    state = editor.state
    if not state.stale:
        return
    before = EventState(editor.club.ratings(state.ladder.id), state.event.id)
    reopened = {match.fixture.id for match in state.matches if match.fixture and match.is_open}
    stale = {match.game.id for match in state.stale}
    forfeits = []
    for match in before.matches:
        if match.is_walkover and match.fixture and match.fixture.id in reopened:
            later = [m.game for m in before.resting_on(match.fixture.id) if m.game.id in stale]
            forfeits += [match.game._replace(day=game.day) for game in later[:1]]
    editor.action.add_all(forfeits)


def _draw_if_field_is_known(editor: EventEditor) -> None:
    """Make the draw after early results, if the field was entered or they are enough to link it."""
    state, played = editor.state, editor.state.by_competitor.keys()
    if state.here >= played or len(state.finished) >= len(played) - 1 > 1:
        with suppress(Refusal):  # pairing will say why
            draw_if_begun(editor, date.today())


def _loose(state: EventState, games: Collection[int] | None) -> list[Match]:
    """Return those of the games, or of all, that have no fixture."""
    return [m for m in state.matches if not m.fixture and (games is None or m.game.id in games)]


def _close_in_any_cycle(cycles: list[EventEditor], games: Collection[int]) -> None:
    """Link each game to a fixture of its sides, in whichever cycle that is.

    A postponed fixture of an earlier cycle comes first, then one of the cycle of the game's day,
    and then that of the latest cycle that has one.
    """

    def loose() -> list[Match]:
        return [match for cycle in cycles for match in _loose(cycle.state, games)]

    for cycle in cycles[:-1]:
        _link(cycle, loose(), lambda match: match.is_postponed)
    for cycle in cycles:
        _close_fixtures(cycle, games)
    for cycle in reversed(cycles):
        _link(cycle, loose())


def _close_fixtures(editor: EventEditor, games: Collection[int] | None) -> None:
    """Close fixtures with those games, or with any. In a bracket, each may open the next."""
    # A correction may have freed a meeting that is owed, which any earlier game then closes.
    is_owed = editor.state.pacing.is_owed
    _link(editor, _loose(editor.state, None), lambda match: is_owed(match) and not match.is_bye)
    while True:
        loose = _loose(editor.state, games)
        linked = _link(editor, loose)
        due, needless = editor.state.competition.follow_up(editor.state)
        editor.action.delete(*needless)
        if due:
            editor.add_fixtures(due, editor.state.finished[-1].game.day)
        elif linked in (0, len(loose)):
            return


def _link(
    editor: EventEditor, loose: list[Match], among: Callable[[Match], bool] = lambda _: True
) -> int:
    """Link games to fixtures, and return how many. A bye replaces the one that pairing gave."""
    if not loose:
        return 0
    state, waiting, links, replaced = editor.state, defaultdict(list), {}, []
    for match in state.matches:
        if match.fixture and (match.is_open or match.is_walkover or match.is_bye) and among(match):
            waiting[match.meeting].append(match)
    for match in loose:
        own = waiting[match.meeting]
        if fitting := [to for to in own if state.pacing.may_close(state, match, to)]:
            best = min(fitting, key=lambda to: (to.round != match.round, to.sides != match.sides))
            own.remove(best)
            links[match.game.id] = {
                "fixture": best.game.fixture,
                "round": match.round or best.round or None,
            }
            replaced += [best.game.id] if best.game.id else []
    editor.action.delete(*editor.club.games(replaced))
    editor.change_games(links)
    return len(links)


def _call_to_tables(editor: EventEditor) -> None:
    """Free the tables of games that have ended or are put off, and call the next games to them."""
    state, count = editor.state, editor.state.queue_tables
    leaving = [
        match.fixture
        for match in state.every_match
        if match.fixture and match.fixture.table
        if match.fixture.table > count or match not in state.playing
    ]
    editor.change_fixtures(leaving, table=0)
    if not count:
        return
    state = editor.state
    busy, called = set(state.busy), {}
    for table, match in zip(state.free_tables, queue.waiting(state, state.busy), strict=False):
        if not (match.fixture and match.is_free_of(busy)):
            break  # every later game waits for someone too
        called[match.fixture] = match.fixture._replace(table=table)
        busy.update(match.competitors)
    editor.action.update_all(list(called), list(called.values()))
