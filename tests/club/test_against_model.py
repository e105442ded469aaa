"""Random actions, with undo, redo, restoring and reopening, against a club kept in plain lists."""

import os
import tempfile
from collections import Counter
from datetime import date
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from elo_desk.base.errors import Refusal
from elo_desk.club.edits import change_log, games, ladders, players
from elo_desk.club.files import soundness
from elo_desk.club.files.backups import Backups
from elo_desk.store.backups.folder import Reason
from tests.clubs import Scene

days = st.sampled_from([date(2025, 2, 28), date(2025, 3, 1), date(2025, 3, 8)])
results = st.sampled_from([0.0, 0.5, 1.0])
indexes = st.integers(0, 59)


class Played(NamedTuple):
    day: date
    a: str
    b: str
    result: float


class Model(NamedTuple):
    names: tuple = ()
    games: tuple = ()  # in the order of play
    k: int = 32

    def ratings(self):
        ratings = dict.fromkeys(self.names, 1500.0)
        for _, a, b, result in self.games:
            change = self.k * (result - 1 / (1 + 10 ** ((ratings[b] - ratings[a]) / 400)))
            ratings[a] += change
            ratings[b] -= change
        return ratings

    def renamed(self, old, new):
        def name(player):
            return new if player == old else player

        return self._replace(
            names=tuple(dict.fromkeys(map(name, self.names))),
            games=tuple(game._replace(a=name(game.a), b=name(game.b)) for game in self.games),
        )


def pick(choices, index):
    return choices[index % len(choices)]


has_games = precondition(lambda self: self.model.games)
has_players = precondition(lambda self: len(self.model.names) > 1)


class ClubAgainstModel(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.home = patch.dict(os.environ, ELO_DESK_HOME=self.folder.name)
        self.home.start()
        self.scene = Scene(Path(self.folder.name) / "club.elodesk")
        self.model, self.past, self.future = Model(), [], []
        self.backup, self.names_made = None, 0
        for _ in range(4):
            self.add_player()

    def teardown(self):
        faults = soundness.faults(self.club)
        self.club.close()
        self.home.stop()
        self.folder.cleanup()
        assert faults == []

    @property
    def club(self):
        return self.scene.club

    def did(self, model):
        self.past.append(self.model)
        self.future.clear()
        self.model = model

    def did_to_games(self, listed):
        self.did(self.model._replace(games=tuple(sorted(listed, key=lambda game: game.day))))

    def new_name(self):
        self.names_made += 1
        return f"Player {self.names_made}"

    def two_players(self, one, other):
        a = pick(self.model.names, one)
        return a, pick([name for name in self.model.names if name != a], other)

    def game_at(self, index):
        index %= len(self.model.games)
        return index, self.scene.games()[index], list(self.model.games)

    @rule()
    def add_player(self):
        self.scene.add(name := self.new_name())
        self.did(self.model._replace(names=(*self.model.names, name)))

    @has_players
    @rule(slips=st.lists(st.tuples(indexes, indexes, results, days), min_size=1, max_size=4))
    def record(self, slips):
        for one, other, result, day in slips:
            a, b = self.two_players(one, other)
            self.scene.play(a, b, result, day)
            self.did_to_games([*self.model.games, Played(day, a, b, result)])

    @has_games
    @rule(index=indexes, day=days)
    def correct(self, index, day):
        index, game, listed = self.game_at(index)
        result = (game.result + 0.5) % 1.5
        games.edit(self.club, game, game._replace(day=day, result=result))
        corrected = listed.pop(index)._replace(day=day, result=result)
        listed.insert(index if day == game.day else len(listed), corrected)
        self.did_to_games(listed)

    @has_games
    @rule(index=indexes, restored=st.booleans())
    def delete(self, index, restored):
        index, game, listed = self.game_at(index)
        games.delete(self.club, [game.id])
        self.did_to_games(listed[:index] + listed[index + 1 :])
        if restored:
            change_log.reverse(self.club, change_log.entries(self.club)[0])
            self.did_to_games(listed)

    @has_games
    @rule(index=indexes)
    def move_to_first_place(self, index):
        index, game, listed = self.game_at(index)
        if index and listed[index - 1].day == game.day:
            games.reorder(self.club, game.id, 0)
            self.did_to_games([listed.pop(index), *listed])

    @has_players
    @rule(index=indexes)
    def rename(self, index):
        player = self.scene.player(pick(self.model.names, index))
        players.edit(self.club, player, player._replace(name=(name := self.new_name())))
        self.did(self.model.renamed(player.name, name))

    @has_players
    @rule(one=indexes, other=indexes)
    def merge(self, one, other):
        kept, absorbed = self.two_players(one, other)
        ids = self.scene.id(kept), self.scene.id(absorbed)
        if any({game.a, game.b} == {kept, absorbed} for game in self.model.games):
            with pytest.raises(Refusal, match="cannot be one person"):
                players.merge(self.club, *ids)
        else:
            players.merge(self.club, *ids)
            self.did(self.model.renamed(absorbed, kept))

    @rule()
    def change_k(self):
        k = self.model.k % 40 + 8
        rules = self.scene.ratings.rules.changed({"k": str(k)})
        ladders.change_rules(self.club, self.scene.ladder, rules, None)
        self.did(self.model._replace(k=k))

    @precondition(lambda self: self.past)
    @rule(steps=st.integers(1, 4))
    def undo(self, steps):
        for _ in self.past[-steps:]:
            self.club.undo()
            self.future.append(self.model)
            self.model = self.past.pop()

    @precondition(lambda self: self.future)
    @rule(steps=st.integers(1, 4))
    def redo(self, steps):
        for _ in self.future[-steps:]:
            self.club.redo()
            self.past.append(self.model)
            self.model = self.future.pop()

    @rule()
    def reopen(self):
        self.scene.reopen()
        self.past, self.future = [], []

    @rule()
    def back_up(self):
        self.backup = Backups(self.club.file).take(Reason.BY_HAND), self.model

    @precondition(lambda self: self.backup)
    @rule()
    def restore(self):
        backup, self.model = self.backup
        Backups(self.club.file).restore(self.club, backup)
        self.club.refresh()
        self.past, self.future = [], []

    @invariant()
    def holds_what_the_model_holds(self):
        name = self.scene.ratings.name
        stored = [Played(g.day, name(g.a), name(g.b), g.result) for g in self.scene.games()]
        assert stored == list(self.model.games)
        assert {player.name for player in self.club.contents.roster.people} == {*self.model.names}
        assert (len(self.club.undoable), len(self.club.redoable)) == (
            len(self.past),
            len(self.future),
        )

    @invariant()
    def rates_as_the_model_does(self):
        counts = Counter(name for game in self.model.games for name in (game.a, game.b))
        rows, ratings = self.scene.rows(), self.model.ratings()
        assert {name: row.games for name, row in rows.items()} == counts
        for name, row in rows.items():
            assert row.rating == pytest.approx(ratings[name], abs=1e-9)


TestClubAgainstModel = ClubAgainstModel.TestCase
TestClubAgainstModel.settings = settings(max_examples=30, stateful_step_count=40)
