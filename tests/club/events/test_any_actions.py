"""Every competition stays sound under corrections, withdrawals, merges and undo in any order."""

import os
from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Game
from elo_desk.club.edits import change_log, games, ladders, players
from elo_desk.club.events import decisions, entries, fixtures, rounds, setup, teams
from elo_desk.club.events.contradictions import contradictions
from elo_desk.club.events.status import status_text
from elo_desk.competition.pacings import Schedule
from elo_desk.competition.protocol import Command
from tests.club.events.running import Running, seeded
from tests.clubs import DAY

RUNS = int(os.environ.get("ELO_DESK_EVENT_RUNS", "1"))  # of each form
FORMS = [
    ("close", {"tables": 2}),
    ("swiss", {"late_points": 0.5}),
    ("keizer", {}),
    ("round_robin", {}),
    ("round_robin", {"groups": 2, "twice": True, "tables": 2, "scoring": "ittf"}),
    ("boxes", {"group_size": 4}),
    ("knockout", {"third_place": True}),
    ("knockout", {"lives": 2, "tables": 2}),
    ("groups_knockout", {"groups": 2}),
    ("team_match", {}),
    ("team_match", {"order": "scheveningen", "twice": True}),
]


def random_action(running, random):
    state, club, do = running.state, running.scene.club, running.do
    people = [person.id for person in club.contents.roster.people]
    one, other = random.sample(list(state.teams.records) if state.in_teams else people, 2)
    person, twin = random.sample(people, 2)
    result = random.choice([0.0, 1.0, 1.0, 0.5])
    choices = [
        (4, partial(do, rounds.pair_next, DAY)),
        (2, partial(do, entries.check_in, [one], random.random() < 0.8)),
        (1, partial(do, entries.withdraw, one, random.random() < 0.7)),
        (1, partial(do, fixtures.pair_by_hand, [[one], [other]], DAY)),
        (0.4, partial(do, rounds.undo_round)),
        (0.4 * (len(people) > 6), partial(players.merge, club, person, twin)),
        (1, club.undo),
        (1, partial(type_game, running, one, other, result)),
        (2 * (not isinstance(state.pacing, Schedule)), partial(do, rounds.pair_waiting, DAY)),
    ]
    if state.in_teams:
        changed = state.teams.records[one]._replace(members=(state.teams.members(one)[0], person))
        choices.append((2, partial(do, teams.save, changed, DAY)))
    if Command.NEXT_CYCLE in state.competition.commands and state.fixtures:
        groups = state.competition.next_groups(state)
        choices.append((0.5, partial(do, setup.next_cycle, groups, DAY, True)))
    for match in random.sample(state.unfinished, min(1, len(state.unfinished))):
        choices += [
            (12, partial(do, fixtures.set_result, match.fixture.id, result, DAY)),
            (1.5, partial(do, fixtures.swap, match.fixture.id, match.competitors[0], other, DAY)),
            (0.5, partial(do, fixtures.postpone, match.fixture.id)),
        ]
    if state.stale:
        choices += [
            (3, partial(do, step)) for step in (decisions.keep_stale, decisions.clear_stale)
        ]
    for tie in state.competition.deadlocks(state):
        chosen = random.sample(tie.competitors, len(tie.sources))
        choices.append((6, partial(do, decisions.advance, chosen)))
    if logged := list(filter(change_log.can_reverse, change_log.entries(club)[:12])):
        choices.append((1.5, partial(change_log.reverse, club, random.choice(logged))))
    if played := running.scene.games():
        game = random.choice(played)
        changed = game._replace(**{random.choice("ab") if game.b else "a": person})
        choices += [
            (5, partial(games.edit, club, game, changed)),
            (1.5, partial(games.edit, club, game, game._replace(result=result))),
            (2, partial(games.delete, club, [game.id])),
        ]
    weights, actions = zip(*choices, strict=True)
    return random.choices(actions, weights)[0]


def type_game(running, one, other, result):
    state = running.state
    game = Game(0, running.ladder, DAY, 0, None, result)
    sides = [state.teams.members(one), state.teams.members(other)]
    games.record(running.scene.club, game.with_teams(sides), state.event.name)


def meetings(state):
    """How many fixtures each two players have, by who played or else is to play."""
    return Counter(match.meeting for match in state.matches if match.fixture and not match.key)


@pytest.mark.parametrize("run", range(RUNS))
@pytest.mark.parametrize(("system", "settings"), FORMS)
def test_no_allowed_action_makes_an_event_contradictory(scene, system, settings, run):
    random = Random(f"{system} {settings} {run}")
    names = seeded(scene, "ABCDEFGHIJ")[: random.randint(5, 8)]
    running = Running(scene, names, system, **settings)
    running.pair()
    stays_sound(running, random, system)


@pytest.mark.parametrize("run", range(RUNS))
@pytest.mark.parametrize(("system", "settings"), [f for f in FORMS if f[0] != "team_match"])
def test_nor_does_any_in_an_event_of_pairs(new_scene, system, settings, run):
    random = Random(f"pairs {system} {settings} {run}")
    scene = new_scene(doubles="on")
    ladders.edit(
        scene.club, scene.ratings.ladder, scene.ratings.ladder._replace(doubles_apart=False)
    )
    names = seeded(scene, "ABCDEFGHIJKLMNOP", 50)[: 2 * random.randint(5, 7)]
    running = Running(scene, names, system, entrants="pairs", **settings)
    running.pair()
    stays_sound(running, random, system)


def stays_sound(running, random, system):
    scene = running.scene
    scene.club.forget_undo()
    for _ in range(60):
        action, before = random_action(running, random), meetings(running.state)
        if action != scene.club.undo or scene.club.undoable:
            with suppress(Refusal):
                action()
        state = running.state
        assert contradictions(state.ratings, running.id) == [], action
        is_correction = getattr(action, "func", None) in (games.edit, games.delete)
        if is_correction and before and system in ("round_robin", "boxes", "groups_knockout"):
            assert meetings(state) == before
        if getattr(action, "args", ())[:1] == (decisions.keep_stale,):
            assert not state.stale
        assert not status_text(state).startswith("Won by") or not any(
            match.stale for match in state.matches
        )
        assert state.competition.layout(state, None) or not state.matches
