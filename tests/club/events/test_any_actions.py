"""Every competition stays sound under corrections, withdrawals, merges and undo in any order."""

import os
from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.club.edits import change_log, games, players
from elo_desk.club.events import decisions, documents, entries, fixtures, rounds, setup
from elo_desk.club.events.contradictions import contradictions
from elo_desk.club.events.status import status_text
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
    one, other = random.sample([person.id for person in club.contents.roster.people], 2)
    result = random.choice([0.0, 1.0, 1.0, 0.5])
    choices = [
        (4, partial(do, rounds.pair_next, DAY)),
        (2, partial(do, entries.check_in, [one], random.random() < 0.8)),
        (1, partial(do, entries.withdraw, one, random.random() < 0.7)),
        (1, partial(do, fixtures.pair_by_hand, [[one], [other]], DAY)),
        (0.4, partial(do, rounds.undo_round)),
        (0.4 * (len(club.contents.roster.people) > 6), partial(players.merge, club, one, other)),
        (1, club.undo),
        (1, partial(type_game, running, one, other, result)),
        (2 * (not state.system.scheduled), partial(do, rounds.pair_waiting, DAY)),
    ]
    if state.system.has_cycles and state.fixtures:
        groups = state.system.next_groups(state)
        choices.append((0.5, partial(do, setup.next_cycle, groups, DAY, True)))
    for match in random.sample(state.unfinished, min(1, len(state.unfinished))):
        choices += [
            (12, partial(do, fixtures.set_result, match.fixture.id, result, DAY)),
            (1.5, partial(do, fixtures.swap, match.fixture.id, match.players[0], other, DAY)),
            (0.5, partial(do, fixtures.postpone, match.fixture.id)),
        ]
    if state.stale:
        choices += [
            (3, partial(do, step)) for step in (decisions.keep_stale, decisions.clear_stale)
        ]
    for tie in state.system.deadlocks(state):
        chosen = random.sample(tie.players, len(tie.sources))
        choices.append((6, partial(do, decisions.advance, chosen)))
    if logged := list(filter(change_log.can_reverse, change_log.entries(club)[:12])):
        choices.append((1.5, partial(change_log.reverse, club, random.choice(logged))))
    if played := running.scene.games():
        game = random.choice(played)
        changed = game._replace(**{random.choice("ab") if game.b else "a": one})
        choices += [
            (5, partial(games.edit, club, game, changed)),
            (1.5, partial(games.edit, club, game, game._replace(result=result))),
            (2, partial(games.delete, club, [game.id])),
        ]
    weights, actions = zip(*choices, strict=True)
    return random.choices(actions, weights)[0]


def type_game(running, one, other, result):
    name = running.scene.ratings.name
    running.scene.play(name(one), name(other), result, event=running.state.event.name)


def meetings(state):
    """How many fixtures each two players have, by who played or else is to play."""
    return Counter(match.line_up for match in state.matches if match.fixture and not match.key)


@pytest.mark.parametrize("run", range(RUNS))
@pytest.mark.parametrize(("system", "settings"), FORMS)
def test_no_allowed_action_makes_an_event_contradictory(scene, system, settings, run):
    random = Random(f"{system} {settings} {run}")
    names = seeded(scene, "ABCDEFGHIJ")[: random.randint(5, 8)]
    running = Running(scene, names, system, **settings)
    running.pair()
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
        assert documents.table_document(state.ratings, running.id) or not state.matches
