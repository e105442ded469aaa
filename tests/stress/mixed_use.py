"""Two copies of a club take random actions of every kind, and are looked over after each.

    python -m tests.stress.mixed_use --runs 300 --steps 60 --seed 1

Events, corrections, withdrawals, merges, undo, anonymizing and joins come in any order. After every
step the club passes `check`, both directions of a join agree, no game has gone that nobody removed,
and a name that was erased or left off is in no byte where it should not be.
"""

import argparse
import io
import os
import random
import tempfile
import uuid
from collections import Counter, defaultdict
from contextlib import ExitStack, closing, redirect_stderr
from pathlib import Path
from unittest import mock

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Fingerprint, Game, Membership
from elo_desk.cli import main as command_line
from elo_desk.club.files.backups import Backups
from elo_desk.club.files.clubs import open_club
from elo_desk.club.joining import join
from elo_desk.club.joining.questions import Topic
from elo_desk.club.publishing.site import ladders_of, publish
from elo_desk.club.publishing.site_folder import SiteFolder
from elo_desk.store import connections, queries
from tests.club.joining import hand
from tests.club.joining.copies import copy_of, everything, faults
from tests.clubs import Scene
from tests.stress.organizer import Organizer, World, note_double_rows

KINDS = [name for name in dir(Organizer) if not name.startswith("_")]
KINDS += ["pair", "finish_a_board"] * 5 + ["record_with_a_newcomer", "undo", "start_event"] * 2
KINDS += ["join"] * 3


class Run:
    def __init__(self, folder, seed, tally, stack):
        self.chance, self.world, self.tally = random.Random(seed), World(), tally
        scene = Scene(folder / "mine.elodesk")
        stack.callback(scene.club.close)
        mine = Organizer(scene, self.chance, quietly, self.world)
        for kind in ["add_player", *["record_with_a_newcomer"] * 6, "start_event"]:
            self.act(mine, kind)
        twin = copy_of(scene, "theirs")
        twin.club.close()
        twin.club = stack.enter_context(closing(open_club(twin.path)))
        self.organizers = [mine, Organizer(twin, self.chance, quietly, self.world)]

    def step(self):
        own, other = self.chance.sample(self.organizers, 2)
        kind = self.chance.choice(KINDS)
        try:
            self.join(own, other) if kind == "join" else self.act(own, kind)
        except (Refusal, hand.NothingToChoose):
            kind = "refused, or nothing to do"
        self.tally[kind.replace("_", " ")] += 1
        note_double_rows(own, self.world)
        assert faults(own.club) == [], kind
        self.check_privacy(own)
        self.check_both_directions(own, other)

    def act(self, organizer, kind):
        club, before = organizer.club, games_of(organizer.club).keys()
        organizer.may_remove = set()
        getattr(organizer, kind)()
        after = games_of(club).keys()
        assert before - after <= organizer.may_remove, f"{kind} lost a game"
        self.world.removed |= before - after
        self.world.added_by.setdefault(connections.last_entry(club.file.connection), after - before)
        self.world.likeness |= likenesses(club)

    def join(self, own, other):
        prefers_theirs, alike_are_one = self.coin(), self.coin()
        joined, gone, alike = self.checked_join(own.club, other.club, prefers_theirs, alike_are_one)
        own.erased |= other.erased
        if joined.has_erased:
            Backups(own.club.file).replace_all()
        self.world.removed |= gone
        self.world.made_one |= alike
        self.world.said_to_be_one += [
            {game.uuid for game in (*q.mine.records, *q.theirs.records)}
            for q in joined.questions
            if q.topic is Topic.ALIKE and alike_are_one
        ]

    def coin(self):
        return self.chance.random() < 0.5

    def checked_join(self, club, other, prefers_theirs, alike_are_one):
        """Returns the join, the games that it left out, and those that it may have made one."""
        mine, theirs = games_of(club), games_of(other)
        likeness = likenesses(club) | likenesses(other)
        answers = {Topic.CONFLICT: prefers_theirs, Topic.ALIKE: alike_are_one}
        answers[Topic.NAME_PART] = True
        while True:
            try:
                joined = join.join(club, other.file.path, answers)
                break
            except join.Unsettled as unsettled:
                question = unsettled.joined.unanswered[0]
                answers[question.key] = self.who_is_it(question)
        missing = (mine.keys() | theirs.keys()) - games_of(club).keys()
        asked = {row.uuid for row in asked_about(joined, alike_are_one)}
        deleted = (
            pair
            for pair in self.world.said_to_be_one
            if pair.isdisjoint(mine) or pair.isdisjoint(theirs)
        )
        for game in missing - asked - self.world.removed.union(*deleted):
            others = (own for each, own in self.world.likeness.items() if each != game)
            assert game in likeness and any(likeness[game] & own for own in others), (
                "a game is lost"
            )
        self.tally.update(f"questions: {q.topic.name.lower()}" for q in joined.questions)
        return (
            joined,
            missing,
            asked | {game for game in likeness if game not in mine.keys() & theirs.keys()},
        )

    def who_is_it(self, question):
        (anonymized,) = question.mine.records or question.theirs.records
        suspects = self.persons_behind(anonymized)
        known = (p for p in question.candidates if self.world.by_uuid.get(p.uuid) in suspects)
        return next((player.uuid for player in known), False)

    def persons_behind(self, player):
        """All who share that alias, or were merged into that row, in the copy that has it."""
        found = {self.world.by_uuid.get(player.uuid)}
        for organizer in self.organizers:
            everyone = organizer.club.contents.players.values()
            if any((p.uuid, p.name) == (player.uuid, player.name) for p in everyone):
                found |= {self.world.by_uuid.get(p.uuid) for p in everyone if p.name == player.name}
        return found - {None}

    def check_both_directions(self, own, other):
        prefers_theirs, alike_are_one = self.coin(), self.coin()
        with ExitStack() as stack:
            one, two = (
                stack.enter_context(closing(copy_of(each.scene, f"trial {n}").club))
                for n, each in enumerate((own, other))
            )
            self.checked_join(one, other.club, prefers_theirs, alike_are_one)
            self.checked_join(two, own.club, not prefers_theirs, alike_are_one)
            assert everything(one) == everything(two), "the two directions differ"
            assert faults(one) == []
            people = one.contents.roster.people
            aliases = [p.name for p in people if p.membership is Membership.ANONYMIZED]
            assert len(set(aliases)) == len(aliases)
            self.check_bytes([one.file.path, two.file.path], own.erased | other.erased)
        self.tally["joins in both directions"] += 1

    def check_privacy(self, organizer):
        club, site = organizer.club, organizer.scene.path.with_suffix("")
        left_off = organizer._left_off()
        if organizer.erased or left_off:
            publish(ladders_of(club), SiteFolder(site, club.contents))
            self.check_bytes(site.rglob("*"), organizer.erased | left_off)
            self.tally["sites searched"] += 1
        if organizer.erased:
            backups = Backups(club.file).folder.iterdir()
            self.check_bytes([club.file.path, *backups], organizer.erased)

    def check_bytes(self, paths, persons):
        words = [word for person in persons if not person.is_listed_twice for word in person.words]
        for path in (path for path in paths if words and path.is_file()):
            held = path.read_bytes()
            assert [word for word in words if word.encode() in held] == [], path
            self.tally["files searched"] += 1


def quietly(*words):
    with redirect_stderr(io.StringIO()):
        command_line(list(map(str, words)))


def games_of(club):
    """By uuid. A bye is no game: pairing gives and takes those."""
    return {game.uuid: game for game in queries.find(club.file, Game) if game.b or game.amount}


def likenesses(club):
    """By uuid, what can make a game one with another unasked: its board, or its row of a sheet."""
    found, games = defaultdict(set), {game.id: game for game in games_of(club).values()}
    for mark in queries.find(club.file, Fingerprint):
        if mark.game in games:
            found[games[mark.game].uuid].add(mark.digest)
    for game in (game for game in games.values() if game.fixture and game.event):
        event = club.contents.events[game.event].name
        found[game.uuid].add((event, game.round, abs(game.result - 0.5)))
    return dict(found)


def asked_about(joined, alike_are_one=True):
    """The games that the organizer's answers may have removed."""
    asked = (q for q in joined.questions if q.topic is not Topic.ALIKE or alike_are_one)
    records = (row for q in asked for row in (*q.mine.records, *q.theirs.records))
    return [row for row in records if isinstance(row, Game)]


def run(seed, steps):
    """Returns how often each thing was done."""
    tally, uuids = Counter(), random.Random(f"uuids {seed}")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        stack.enter_context(mock.patch.dict(os.environ, ELO_DESK_HOME=str(folder / "home")))
        seeded = mock.patch("uuid.uuid4", lambda: uuid.UUID(int=uuids.getrandbits(128), version=4))
        stack.enter_context(seeded)
        this = Run(folder, seed, tally, stack)
        for number in range(steps):
            try:
                this.step()
            except Exception as error:
                error.add_note(f"Seed {seed}, step {number}")
                raise
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=300)
    parser.add_argument("--steps", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1, help="of the first run")
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.runs)
    for what, number in sorted(sum((run(s, arguments.steps) for s in seeds), Counter()).items()):
        print(f"{number:8,} {what}")
    print(f"{arguments.runs * arguments.steps:,} steps: nothing lost, leaked or damaged")


if __name__ == "__main__":
    main()
