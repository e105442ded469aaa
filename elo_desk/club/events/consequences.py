"""What follows from any action, wherever it came from.

A game closes its fixture, a draw in a bracket gets its replay, and a free table its next game.
"""

from collections import defaultdict
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Entrant, Fixture, Game, Stage
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.events import corrections, decisions
from elo_desk.club.events.editor import Editing
from elo_desk.club.events.rounds import draw_if_begun
from elo_desk.club.events.state import EventState
from elo_desk.club.events.stored import MAX_GAMES
from elo_desk.competition import queue
from elo_desk.competition.stage_view import Match


class _Changes(NamedTuple):
    """What an action has done to events."""

    arrived: dict[int, set[int]]  # each event that was touched, with the games new to it
    corrected: set[int]  # the games among them that it had before, with other players
    drawn: set[int | None]  # the events with new fixtures
    rejoined: set[int]  # the events to which someone has come back after withdrawing


def update_events(club: Club, action: Action) -> None:
    changes = _changes(action)
    for event, games in changes.arrived.items():
        editing = Editing(club, action, event)
        if not editing.state.is_paired or len(editing.state.positions) > MAX_GAMES:
            continue
        system, is_drawn = editing.state.system, event in changes.drawn
        if games and system.scheduled and not editing.state.fixtures:
            _draw_if_field_is_known(editing)
            is_drawn = True
        if event in changes.rejoined:
            _store_used_walkovers(editing)
        numbers = [stage.number for stage in editing.state.stages[:-1]]
        cycles = [*(Editing(club, action, event, number) for number in numbers), editing]
        for cycle in cycles if games & changes.corrected else ():
            corrections.release_corrected(cycle, games & changes.corrected)
        if numbers and not all(game.fixture for game in club.games(games)):
            _close_in_any_cycle(cycles, games)
        decisions.forget_kept(editing)
        _close_fixtures(editing, None if is_drawn and system.scheduled else games)
        if not system.scheduled and not system.rolling:
            _give_way(editing, games)
        corrections.free_replaced(editing)
        if system.takes_absences:
            number_rounds(editing)
        _call_to_tables(editing)
        for other in editing.state.neighbours if editing.state.settings["tables"] else ():
            _call_to_tables(Editing(club, action, other.event.id))


def _changes(action: Action) -> _Changes:
    events = {stage.id: stage.event for stage in action.contents.stages.values()}
    arrived: dict[int | None, set[int]] = {event: set() for event in events.values()}
    found, touched, moved = _Changes({}, set(), set(), set()), set(), []
    for step in list(action.steps):
        if step.table is Game:
            old = {game.id: game for game in step.before if game.event in arrived}
            touched |= {game.event for game in (*old.values(), *step.after)}
            for game in step.after:
                was = old.get(game.id)
                is_new = not was or (was.event, was.teams) != (game.event, game.teams)
                if is_new and game.event in arrived:
                    arrived[game.event].add(game.id)
                if is_new and was and was.event == game.event:
                    found.corrected.add(game.id)
                if was and was.event != game.event and game.fixture and was.fixture == game.fixture:
                    moved.append(game)
        elif step.table is Fixture:
            touched |= (own := {events.get(row.stage) for row in step.after or step.before})
            found.drawn.update(() if step.before else own)
        elif step.table in (Entrant, Stage):
            touched |= {row.event for row in step.after or step.before}
            pairs = zip(step.before, step.after, strict=False) if step.table is Entrant else ()
            found.rejoined.update(new.event for was, new in pairs if was.withdrawn > new.withdrawn)
    action.update_all(moved, [game._replace(fixture=None) for game in moved])
    found.arrived.update({event: arrived[event] for event in events.values() if event in touched})
    return found


def _store_used_walkovers(editing: Editing) -> None:
    """Keeps as a forfeit each walkover on which a later game rests, when its loser comes back."""
    state = editing.state
    if not state.stale:
        return
    before = EventState(editing.club.ratings(state.ladder.id), state.event.id)
    reopened = {match.fixture.id for match in state.matches if match.fixture and match.is_open}
    stale = {match.game.id for match in state.stale}
    forfeits = []
    for match in before.matches:
        if match.is_walkover and match.fixture and match.fixture.id in reopened:
            later = [m.game for m in before.resting_on(match.fixture.id) if m.game.id in stale]
            forfeits += [match.game._replace(day=game.day) for game in later[:1]]
    editing.action.add_all(forfeits)


def _draw_if_field_is_known(editing: Editing) -> None:
    """Results came before the pairing. The field was entered, or they are enough to link it."""
    state = editing.state
    if state.here >= state.by_player.keys() or len(state.finished) >= len(state.by_player) - 1 > 1:
        with suppress(Refusal):  # pairing will say why
            draw_if_begun(editing, date.today())


def _loose(state: EventState, games: Collection[int] | None) -> list[Match]:
    return [m for m in state.matches if not m.fixture and (games is None or m.game.id in games)]


def _close_in_any_cycle(cycles: list[Editing], games: Collection[int]) -> None:
    """Links each game to a fixture of its players, in whichever cycle that is.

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


def _close_fixtures(editing: Editing, games: Collection[int] | None) -> None:
    """With those games, or with any. Each result in a bracket may open the next fixture."""
    if editing.state.system.all_play_all:  # a correction may have freed the fixture of any game
        _link(editing, _loose(editing.state, None), lambda match: not (match.key or match.is_bye))
    while True:
        loose = _loose(editing.state, games)
        linked = _link(editing, loose)
        due, needless = editing.state.system.follow_up(editing.state)
        editing.action.delete(*needless)
        if due:
            editing.add_fixtures(due, editing.state.finished[-1].game.day)
        elif linked in (0, len(loose)):
            return


def _link(
    editing: Editing, loose: list[Match], among: Callable[[Match], bool] = lambda _: True
) -> int:
    """How many of them close a fixture. A bye takes the place of the one that pairing gave."""
    if not loose:
        return 0
    state, waiting, links = editing.state, defaultdict(list), {}
    for match in state.matches:
        if match.fixture and (match.is_open or match.is_walkover or match.is_bye) and among(match):
            waiting[match.line_up].append(match)
    for match in loose:
        own, any_round = waiting[match.line_up], state.system.scheduled and not match.is_bye
        fitting = [to for to in own if any_round or match.round in (0, to.round)]
        if match.is_bye and not match.round:
            fitting = [to for to in fitting if to.round == state.last_round]
        if fitting:
            best = min(fitting, key=lambda to: (to.round != match.round, to.sides != match.sides))
            own.remove(best)
            links[match.game.id] = best
    editing.action.delete(*editing.club.games(to.game.id for to in links.values() if to.game.id))
    editing.change_games(
        {
            game: {"fixture": to.fixture.id, "round": match.round or to.round}
            for match in loose
            if (to := links.get(game := match.game.id)) and to.fixture
        }
    )
    return len(links)


def _give_way(editing: Editing, games: Collection[int]) -> None:
    """Whoever has played another game in a round has no use for their board or bye in it."""
    state = editing.state
    seats = {(m.round, p) for m in _loose(state, games) if m.is_finished for p in m.players}
    own = (match for match in state.matches if match.fixture and not match.is_finished)
    editing.take_away(m for m in own if any((m.round, p) in seats for p in m.players))


def number_rounds(editing: Editing) -> None:
    """A game without a round joins that of its day, or begins the next."""
    state = editing.state
    if 0 not in state.rounds:
        return
    of_day = {state.round_day(number): number for number in state.rounds if number}
    seats, last, changes = set(state.seats), max(state.rounds), {}
    for match in state.rounds[0]:
        number = of_day.get(match.game.day)
        if not number or any((number, player) in seats for player in match.players):
            of_day[match.game.day] = number = last = last + 1
        seats |= {(number, player) for player in match.players}
        changes[match.game.id] = {"round": number}
    editing.change_games(changes)


def _call_to_tables(editing: Editing) -> None:
    """A game gives up its table when it ends, or is put off."""
    state, count = editing.state, editing.state.settings["tables"]
    leaving = [
        match.fixture
        for match in state.every_match
        if match.fixture and match.fixture.table
        if match.fixture.table > count or match not in state.playing
    ]
    editing.change_fixtures(leaving, table=0)
    if not count:
        return
    state = editing.state
    busy, called = set(state.at_tables), {}
    for table, match in zip(state.free_tables, queue.waiting(state, state.at_tables), strict=False):
        if not (match.fixture and match.is_free_of(busy)):
            break  # every later game waits for someone too
        called[match.fixture] = match.fixture._replace(table=table)
        busy.update(match.players)
    editing.action.update_all(list(called), list(called.values()))
