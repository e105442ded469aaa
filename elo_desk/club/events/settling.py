"""What follows from any action, wherever it came from.

A game closes its fixture, a draw in a bracket gets its replay, and a free table its next game.
"""

from collections import defaultdict
from collections.abc import Collection

from elo_desk.base.records import Entrant, Fixture, Game, Stage
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.events.acting import Editing
from elo_desk.club.events.state import MAX_GAMES, EventState
from elo_desk.competition.contest import Match


def settle(club: Club, action: Action) -> None:
    arrived, drawn = _changes(action)
    for event, games in arrived.items():
        editing = Editing(club, action, event)
        if editing.state.is_paired and len(editing.state.positions) <= MAX_GAMES:
            everything = event in drawn and editing.state.system.scheduled
            close_fixtures(editing, None if everything else games)
            _call_to_tables(editing)
            if editing.state.settings["tables"]:
                for other in editing.state.neighbours:
                    _call_to_tables(Editing(club, action, other.event.id))


def _changes(action: Action) -> tuple[dict[int, set[int]], set[int | None]]:
    """Each event that was touched, with the games new to it; and those with new fixtures."""
    contents = action.contents
    events = {stage.id: stage.event for stage in contents.stages.values()}
    staged = set(events.values())
    arrived, drawn, moved = defaultdict[int | None, set[int]](set), set(), []
    for step in list(action.steps):
        if step.table is Game:
            old = {game.id: game for game in step.before if game.event in staged}
            arrived |= {game.event: arrived[game.event] for game in old.values()}
            for game in step.after:
                was = old.get(game.id)
                if game.event in staged and (
                    not was or (was.event, was.teams) != (game.event, game.teams)
                ):
                    arrived[game.event].add(game.id)
                if was and was.event != game.event and game.fixture and was.fixture == game.fixture:
                    moved.append(game)
        elif step.table in (Fixture, Entrant, Stage):
            for row in step.after or step.before:
                arrived[event := events.get(row.stage) if step.table is Fixture else row.event] |= (
                    set()
                )
                if step.table is Fixture and not step.before:
                    drawn.add(event)
    action.update_all(moved, [game._replace(fixture=None) for game in moved])
    return {event: games for event, games in arrived.items() if event and event in staged}, drawn


def close_fixtures(editing: Editing, games: Collection[int] | None) -> None:
    """With those games, or with any. Each result in a bracket may open the next fixture."""
    while True:
        state = editing.state
        loose = [
            m for m in state.matches if not m.fixture and (games is None or m.game.id in games)
        ]
        links = _links(state, loose)
        editing.action.delete(
            *editing.club.games(to.game.id for to in links.values() if to.game.id)
        )
        before = editing.club.games(links)
        after = [
            game._replace(fixture=to.fixture.id, round=game.round or to.round)
            for game in before
            if (to := links[game.id]).fixture
        ]
        editing.action.update_all(before, after)
        due, needless = editing.state.system.follow_up(editing.state)
        editing.action.delete(*needless)
        if due:
            latest = max(match.game.day for match in editing.state.matches if match.game.id)
            editing.add_fixtures(due, latest)
        if not due and len(links) in (0, len(loose)):
            break
    if editing.state.system.takes_absences:
        number_rounds(editing)


def _links(state: EventState, loose: list[Match]) -> dict[int, Match]:
    """By game, the fixture that it closes. A bye takes the place of the one that pairing gave."""
    waiting = defaultdict(list)
    for match in state.matches if loose else ():
        if match.fixture and (match.is_open or match.is_bye):
            waiting[match.line_up].append(match)
    links = {}
    for match in loose:
        own, any_round = waiting[match.line_up], state.system.scheduled and not match.is_bye
        fitting = [to for to in own if any_round or match.round in (0, to.round)]
        if match.is_bye and not match.round:
            fitting = [to for to in fitting if to.round == state.last_round]
        if fitting:
            best = min(fitting, key=lambda to: (to.round != match.round, to.sides != match.sides))
            own.remove(best)
            links[match.game.id] = best
    return links


def number_rounds(editing: Editing) -> None:
    """A game without a round joins that of its day, or begins the next."""
    state = editing.state
    if 0 not in state.rounds:
        return
    of_day = {state.round_day(number): number for number in state.rounds if number}
    seats, last, numbers = set(state.seats), max(state.rounds), {}
    for match in state.rounds[0]:
        number = of_day.get(match.game.day)
        if not number or any((number, player) in seats for player in match.players):
            of_day[match.game.day] = number = last = last + 1
        seats |= {(number, player) for player in match.players}
        numbers[match.game.id] = number
    games = editing.club.games(numbers)
    editing.action.update_all(games, [game._replace(round=numbers[game.id]) for game in games])


def _call_to_tables(editing: Editing) -> None:
    """A game gives up its table when it ends, or is put off."""
    state, count = editing.state, editing.state.settings["tables"]
    leaving = [
        match.fixture
        for match in state.every_match
        if match.fixture and match.fixture.table
        if match.fixture.table > count or match not in state.playing
    ]
    editing.action.update_all(leaving, [fixture._replace(table=0) for fixture in leaving])
    if not count:
        return
    state = editing.state
    tables, busy, called = iter(state.free_tables), set(state.at_tables), {}
    for match in state.queue:
        is_free = len(set(match.players) - busy) == len(match.players)
        if match.fixture and is_free and (table := next(tables, 0)):
            called[match.fixture] = match.fixture._replace(table=table)
            busy.update(match.players)
    editing.action.update_all(list(called), list(called.values()))
