"""Every competition, under results, corrections, undo and restarts in any order."""

from collections import Counter
from contextlib import suppress
from itertools import combinations
from random import Random

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.club.events import decisions, documents, entries, exports, fixtures, rounds
from elo_desk.club.events.contradictions import contradictions
from elo_desk.club.events.whereabouts import whereabouts_in
from elo_desk.competition.pacings import Schedule
from tests.club.events.running import Running, seeded
from tests.clubs import DAY

FORMS = [
    ("close", {}),
    ("close", {"tables": 2}),
    ("swiss", {"rounds": 4}),
    ("keizer", {"rescoring": "repeated"}),
    ("round_robin", {"groups": 2, "tables": 2, "scoring": "ittf"}),
    ("knockout", {"third_place": True}),
    ("knockout", {"lives": 2, "tables": 2}),
    ("groups_knockout", {"groups": 2}),
    ("boxes", {"group_size": 4}),
    ("team_match", {"order": "scheveningen"}),
]


def seen(running):
    return list(exports.table_rows(running.state)), list(exports.fixture_rows(running.state))


def random_step(running, random, by_hand):
    state, players = running.state, list(running.scene.club.contents.players)
    steps = [(rounds.pair_next, DAY)] * 2
    done = [match for match in state.matches if match.is_finished]
    for match in random.sample(state.playing, min(1, len(state.playing))) * 5 + done[-6:][:1]:
        steps += [(fixtures.set_result, match.fixture.id, random.choice([0.0, 1.0, 1.0, 0.5]), DAY)]
    if by_hand:
        one, other = random.sample(players, 2)
        steps += [(entries.check_in, [one], random.random() < 0.7), (rounds.undo_round,)]
        steps += [(fixtures.pair_by_hand, [[one], [other]], DAY)]
        steps += [] if isinstance(state.pacing, Schedule) else [(rounds.pair_waiting, DAY)]
        for match in random.sample(state.matches, min(1, len(state.matches))):
            steps += [(fixtures.swap, match.fixture.id, (*match.competitors, one)[0], other, DAY)]
            steps += [(fixtures.postpone, match.fixture.id, random.random() < 0.5)]
            steps += [(fixtures.set_result, match.fixture.id, None, DAY)]
    return random.choice(steps)


def check(running):
    state = running.state
    assert contradictions(state.ratings, state.event.id) == []
    assert set(Counter(p for match in state.playing for p in match.competitors).values()) <= {1}
    tables = [state.table_number(match) for match in state.playing if state.settings["tables"]]
    assert len(set(tables)) == len(tables) <= state.settings["tables"]
    for placings in state.ranking.groups.values():
        assert [row.place for row in placings] == sorted(row.place for row in placings)
    assert {
        p for m in state.matches if m.is_finished for p in m.competitors
    } <= state.placings.keys()
    for player in state.here:
        whereabouts_in(state, player)
    assert documents.table_document(state) or not state.matches
    documents.pairings_document(state, every_round=True)


@pytest.mark.parametrize(("system", "settings"), FORMS)
@pytest.mark.parametrize("by_hand", [False, True])
def test_nothing_is_lost_and_undo_and_restart_change_nothing(
    scene, system, settings, by_hand, seed=0
):
    random = Random(f"{system} {settings} {seed}")
    running = Running(scene, seeded(scene, "ABCDEFGHI")[: random.randint(6, 9)], system, **settings)
    results = set()
    for number in range(36):
        before = seen(running) if number % 4 == 0 else None
        with suppress(Refusal):
            if running.do(*random_step(running, random, by_hand)).steps and before:
                after = seen(running)
                scene.club.undo()
                assert seen(running) == before
                scene.club.redo()
                scene.reopen()
                assert seen(running) == after
        assert results <= (results := {m.game.id for m in running.state.matches if m.is_finished})
        check(running)
    if not by_hand:
        play_to_the_end(running, system)


def play_to_the_end(running, system):
    running.play_out()
    while (state := running.state).stale or state.competition.deadlocks(state):
        if ties := state.competition.deadlocks(state):
            running.do(decisions.advance, ties[0].players[: len(ties[0].sources)])
        else:
            running.do(decisions.clear_stale)
        running.play_out()
    met = Counter(two for match in state.matches if not match.key for two in match.facing)
    if isinstance(state.pacing, Schedule):
        assert state.is_over
    if system in ("swiss", "round_robin", "boxes", "groups_knockout", "team_match"):
        assert set(met.values()) == {1}
    if system in ("round_robin", "boxes", "groups_knockout"):
        assert set(met) == {
            two for g in state.groups.values() for two in combinations(sorted(g), 2)
        }
    if "knockout" in system:
        assert list(running.places().values()).count(1) == 1
