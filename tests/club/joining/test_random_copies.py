"""Copies of a club take random actions of every kind, and join in any order."""

import os
import random
from contextlib import suppress
from datetime import timedelta
from itertools import pairwise

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Game, Kind, Membership, Season
from elo_desk.club.edits import anonymizing, change_log, games, ladders, players, ranks, seasons
from elo_desk.club.edits.sports import sports
from elo_desk.club.events import entries, fixtures, rounds, setup
from elo_desk.club.events.state import EventState
from elo_desk.store import reading
from tests.club.joining.copies import copy_of, everything, faults, joined
from tests.clubs import DAY

NAMES = [
    f"{first} {last}" for first in ("Ann", "Bob", "Cyd") for last in ("Ash", "Elm", "Oak", "Yew")
]
SEEDS = int(os.environ.get("JOIN_SEEDS", "8"))


class Hand:
    """Someone who does things to one copy. Each public method is a kind of action."""

    def __init__(self, scene, chance, cli, facts):
        self.scene, self.club, self.chance = scene, scene.club, chance
        self._cli, self._facts = cli, facts

    def _day(self):
        return DAY + timedelta(days=self.chance.randrange(3))

    def _people(self, count=1):
        return self.chance.sample(self.club.contents.roster.people, count)

    def _game(self):
        return self.chance.choice(reading.find(self.club.file, Game))

    def _event(self):
        return self.chance.choice(list(self.club.contents.stages.values())).event

    def record(self):
        a, b = self._people(2)
        game = Game(0, self.scene.ladder, self._day(), a.id, b.id, self.chance.choice([0, 0.5, 1]))
        games.record(self.club, game, self.chance.choice(["", "", "Cup", "Blitz"]))

    def record_with_a_newcomer(self):
        name = self.chance.choice([name for name in NAMES if name not in self._facts["erased"]])
        self.scene.play(name, self._people()[0].name, day=self._day())

    def correct(self):
        game = self._game()
        change = self.chance.choice(
            [
                {"result": self.chance.choice([0, 0.5, 1])},
                {"note": f"Note {self.chance.randrange(3)}"},
                {"day": self._day()},
                {"kind": Kind.UNRATED},
                {"a": self._people()[0].id},
                {"a": game.b, "b": game.a, "result": 1 - game.result},
            ]
        )
        games.edit(self.club, game, game._replace(**change))

    def delete(self):
        games.delete(self.club, [self._game().id])

    def reorder(self):
        games.reorder(self.club, self._game().id, 0)

    def adjust(self):
        self.scene.adjust(self._people()[0].name, 10, self._day())

    def edit_player(self):
        (player,) = self._people()
        field = self.chance.choice(["group", "note", "reading"])
        players.edit(self.club, player, player._replace(**{field: str(self.chance.randrange(3))}))

    def add_player(self):
        self.scene.add(f"Late {self.chance.randrange(3)}", self.chance.choice([None, 1400, 1600]))

    def delete_player(self):
        players.delete(self.club, self._people()[0])

    def merge(self):
        players.merge(self.club, *(player.id for player in self._people(2)))

    def anonymize(self):
        (player,) = self._people()
        if player.name in NAMES[:6] and player.name not in self._facts["erased"]:
            anonymizing.anonymize(self.club, player.id)
            self._facts["erased"][player.name] = player.uuid

    def change_rules(self):
        key, value = self.chance.choice([("k", "20"), ("k", "24"), ("floor", "900")])
        rules = self.scene.ratings.rules
        rules = self.chance.choice(
            [rules.changed({key: value}), sports()["other"].rules("glicko2")]
        )
        ladders.change_rules(self.club, self.scene.ladder, rules, self.chance.choice([None, DAY]))

    def add_ladder(self):
        ladders.add(
            self.club, self.chance.choice(["Go", "Shogi"]), sports()["go"], sports()["go"].rules()
        )

    def move_to_a_ladder(self):
        ladder = self.chance.choice(list(self.club.contents.ladders))
        games.change_several(self.club, [self._game().id], ladder=ladder)

    def give_rank(self):
        go = [ladder.id for ladder in self.club.contents.ladders.values() if ladder.sport == "go"]
        ranks.give(self.club, go[0], self._people()[0].id, self.chance.randrange(3), DAY, "")

    def add_season(self):
        seasons.add(self.club, Season(0, self.scene.ladder, "Spring", DAY, DAY + timedelta(90)))

    def start_event(self):
        system = self.chance.choice(["close", "round_robin", "keizer", "knockout"])
        setup.start(self.club, self.scene.ladder, f"The {system}", system, {}, DAY)
        entries.check_in(
            self.club, max(self.club.contents.events), [p.id for p in self._people(4)], day=DAY
        )

    def check_in(self):
        who = [player.id for player in self._people(2)]
        entries.check_in(self.club, self._event(), who, self.chance.random() < 0.8, DAY)

    def pair(self):
        rounds.pair_next(self.club, self._event(), DAY)

    def take_back_round(self):
        rounds.undo_round(self.club, self._event())

    def finish_a_board(self):
        event = self._event()
        match = self.chance.choice(
            [m for m in EventState(self.scene.ratings, event).matches if m.is_open]
        )
        fixtures.set_result(self.club, event, match.fixture.id, self.chance.randrange(2), DAY)

    def import_sheet(self):
        sheet = self.scene.path.with_name(f"sheet {self.chance.randrange(2)}.csv")
        rows = "".join(f"{DAY},Sam {sheet.stem},Tom Ray,{n}\n" for n in (0, 1, 1))
        sheet.write_text("date,player_a,player_b,result\n" + rows)
        self._cli("import", self.scene.path, sheet)
        self.club.refresh()

    def undo(self):
        if self.club.undoable[-1].title not in ("Record game", "Add player"):
            self.club.undo()

    def reverse(self):
        entries = [e for e in change_log.entries(self.club) if change_log.can_reverse(e)]
        change_log.reverse(
            self.club, self.chance.choice([e for e in entries if "elete" in e.title])
        )


KINDS = [name for name in vars(Hand) if not name.startswith("_")]
KINDS += ["record", "correct", "pair", "finish_a_board", "import_sheet"] * 2


def act(hand, count):
    for _ in range(count):
        # There may be nothing to choose from, or the club may refuse.
        with suppress(Refusal, IndexError):
            getattr(hand, hand.chance.choice(KINDS))()


@pytest.mark.parametrize("seed", range(SEEDS))
def test_all_copies_end_the_same(scene, cli, seed):
    chance, facts = random.Random(seed), {"erased": {}}
    for a, b in pairwise(NAMES[:7]):
        scene.play(a, b)
    first = Hand(scene, chance, cli, facts)
    first.start_event()
    act(first, 10)
    copies = [copy_of(scene, name) for name in "xyz"[: 2 + seed % 2]]
    hands = [Hand(each, chance, cli, facts) for each in copies]
    for _ in range(3):
        for hand in hands:
            act(hand, 6)
        joined(*chance.sample(copies, 2), theirs=chance.random() < 0.5)

    chance.shuffle(copies)
    for other in copies[1:]:
        joined(copies[0], other, theirs=chance.random() < 0.5)
    for each in copies[1:]:
        assert joined(each, copies[0]).conflicts == []
    for each in copies:
        assert faults(each.club) == []
        assert everything(each.club) == everything(copies[0].club)
        for other in copies:
            assert joined(each, other).outcome.steps == []
        people = {player.uuid: player for player in each.club.contents.players.values()}
        for uuid in facts["erased"].values():
            assert uuid not in people or people[uuid].membership is Membership.ANONYMIZED
    for each in copies:
        each.club.close()


@pytest.mark.parametrize("seed", range(SEEDS))
def test_both_directions_agree_and_nothing_is_lost_or_comes_back(scene, cli, seed):
    chance, facts = random.Random(-1 - seed), {"erased": {}}
    for a, b in pairwise(NAMES[:7]):
        scene.play(a, b)
    Hand(scene, chance, cli, facts).start_event()
    x, y = (copy_of(scene, name) for name in "xy")
    for each in (x, y):
        act(Hand(each, chance, cli, facts), 20)
    common, mine, theirs = (
        {g.uuid: g for g in reading.find(s.club.file, Game)} for s in (scene, x, y)
    )
    before, x_again = everything(x.club), copy_of(x, "x again")

    result = joined(x, y, theirs=False)
    joined(y, x_again, theirs=True)
    assert everything(x.club) == everything(y.club)
    assert faults(x.club) == []

    now = {game.uuid for game in reading.find(x.club.file, Game)}
    disputed = {
        getattr(r, "uuid", "")
        for c in result.conflicts
        for r in (*c.mine.records, *c.theirs.records)
    }
    deleted = common.keys() - (mine.keys() & theirs.keys())
    assert not (deleted & now) - disputed
    kept = {uuid for uuid, game in (mine | theirs).items() if game.b} - deleted - disputed
    twice = [row for row in result.draft.counted_once if isinstance(row, Game)]
    assert len(kept - now) <= len(twice)
    if not result.has_erased:
        x.club.undo()
        assert everything(x.club) == before
    for each in (x, y, x_again):
        each.club.close()
