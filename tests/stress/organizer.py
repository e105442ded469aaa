"""Someone who keeps a copy of a club, acts at random, and knows what a file cannot: who is who."""

from dataclasses import dataclass, field
from datetime import date

from elo_desk.base.records import Game, Membership, Player
from elo_desk.club.edits import anonymization, change_log, games, players
from elo_desk.club.events import decisions, entries, fixtures, setup
from elo_desk.club.events.state import EventState
from elo_desk.club.files.backups import Backups
from elo_desk.club.publishing.public import set_left_off
from elo_desk.store import queries
from elo_desk.store.log import Log
from tests.club.joining.hand import Hand
from tests.clubs import DAY

SYSTEMS = (
    *("close", "swiss", "keizer", "round_robin", "knockout", "knockout"),
    *("groups_knockout", "boxes", "team_match"),
)


@dataclass(eq=False)
class Person:
    """Nothing else in a club holds any of their words, so the bytes of a file can be searched."""

    number: int
    is_listed_twice: bool = False  # a copy has two rows for them

    @property
    def names(self):
        return f"Given{self.number}q Born{self.number}q", f"Given{self.number}q Wed{self.number}q"

    @property
    def player(self):
        born = date(1900 + self.number, 7, 13)
        details = {"birth_date": born, "official_rating": 1500 + self.number}
        return Player(0, self.names[0], note=f"Phone{self.number}q", **details)

    @property
    def words(self):
        words = [f"{kind}{self.number}q" for kind in ("Given", "Born", "Wed", "Phone")]
        return [*words, str(self.player.birth_date)]


@dataclass
class World:
    people: list = field(default_factory=lambda: [Person(number) for number in range(18)])
    by_uuid: dict = field(default_factory=dict)  # the person behind each row of a player
    removed: set = field(default_factory=set)  # the uuids of games that someone chose to remove
    made_one: set = field(default_factory=set)  # of those that a join asked about or counted once
    said_to_be_one: list = field(default_factory=list)  # pairs, of which one stands for both
    likeness: dict = field(default_factory=dict)  # the board or the row that each has had
    added_by: dict = field(default_factory=dict)  # of those that each log entry added, by its uuid


class Organizer(Hand):
    """Each public method, here and in `Hand`, is a kind of action."""

    def __init__(self, scene, chance, cli, world):
        super().__init__(scene, chance, cli, {})
        self._world = world
        self.erased = set()  # the people whom this copy must not know
        self.may_remove = set()  # the uuids of games that the present action is meant to remove

    def _rows_of(self, person):
        everyone = self.club.contents.players.values()
        return [p for p in everyone if self._world.by_uuid.get(p.uuid) is person]

    def _named(self):
        people = self.club.contents.roster.people
        named = [p for p in people if p.membership is not Membership.ANONYMIZED]
        return self._choice([p for p in named if p.uuid in self._world.by_uuid])

    def _persons_in(self, player):
        contents = self.club.contents
        rows = (p for p in contents.players.values() if contents.roster.survivor(p.id) == player.id)
        return {self._world.by_uuid[p.uuid] for p in rows if p.uuid in self._world.by_uuid}

    def _left_off(self):
        people = self.club.contents.roster.people
        return {person for p in people if p.unlisted for person in self._persons_in(p)}

    def _match(self, wanted):
        event = self._event()
        state = EventState(self.club.ratings(self.club.contents.events[event].ladder), event)
        return event, self._choice([m for m in state.matches if m.fixture and wanted(m)])

    def _uuid(self, game_id):
        return self.club.games([game_id])[0].uuid

    def add_player(self):
        free = [p for p in self._world.people if p not in self.erased and not self._rows_of(p)]
        person = self._choice(free[:3])  # so that both copies often add the same
        membership = self._choice([Membership.MEMBER, Membership.GUEST])
        (added,) = players.add(self.club, person.player._replace(membership=membership)).added(
            Player
        )
        self._world.by_uuid[added.uuid] = person
        return added

    def record_with_a_newcomer(self):
        opponent = self.club.contents.roster.people[0]
        games.record(
            self.club, Game(0, self.scene.ladder, DAY, self.add_player().id, opponent.id, 1)
        )

    def record_about_someone(self):
        a, b = self._people(2)
        game = Game(0, self.scene.ladder, self._day(), a.id, b.id, 1)
        name = self._named().name
        games.record(self.club, game._replace(note=f"Seen by {name}"), f"Simul by {name}")

    def edit_player(self):
        player = self._named()
        renamed = {"name": self._world.by_uuid[player.uuid].names[1]}
        change = self._choice([renamed, {"group": str(self.chance.randrange(3))}])
        players.edit(self.club, player, player._replace(**change))

    def leave_off(self):
        set_left_off(self.club, {self._named().id: self.chance.random() < 0.8})

    def anonymize(self):
        player = self._named()
        persons = self._persons_in(player)
        anonymization.anonymize(self.club, player.id)
        Backups(self.club.file).replace_all()
        self.erased |= persons

    def delete(self):
        game = self._game()
        self.may_remove = {game.uuid}
        games.delete(self.club, [game.id])

    def start_event(self):
        system = self._choice(SYSTEMS)
        setup.start(self.club, self.scene.ladder, f"The {system}", system, {}, DAY)
        who = [player.id for player in self._people(self.chance.randint(4, 6))]
        entries.check_in(self.club, max(self.club.contents.events), who, day=DAY)

    def finish_a_board(self):
        event, match = self._match(lambda match: match.is_open)
        fixtures.set_result(self.club, event, match.fixture.id, self._choice([0, 0.5, 1]), DAY)

    def correct_a_board(self):
        event, match = self._match(lambda match: match.is_finished and match.game.id)
        fixtures.set_result(self.club, event, match.fixture.id, self._choice([0, 0.5, 1]), DAY)

    def correct_an_opponent(self):
        _, match = self._match(lambda match: match.is_finished and match.game.id)
        (game,) = self.club.games([match.game.id])
        games.edit(self.club, game, game._replace(b=self._people()[0].id))

    def clear_a_board(self):
        event, match = self._match(lambda match: match.is_finished and match.game.id)
        self.may_remove = {self._uuid(match.game.id)}
        fixtures.clear_result(self.club, event, match.fixture.id)

    def swap_players(self):
        event, match = self._match(lambda match: match.is_open)
        fixtures.swap(
            self.club, event, match.fixture.id, match.competitors[0], self._people()[0].id, DAY
        )

    def keep_as_played(self):
        decisions.keep_stale(self.club, self._event())

    def start_next_cycle(self):
        event = self._event()
        state = EventState(self.scene.ratings, event)
        setup.next_cycle(
            self.club, event, state.competition.next_groups(state), DAY, leave_open=True
        )

    def withdraw(self):
        event, match = self._match(lambda match: match.competitors)
        entries.withdraw(self.club, event, match.competitors[0], self.chance.random() < 0.8)

    def undo(self):
        self._take_back(self._choice(self.club.undoable[-1:]), self.club.undo)

    def redo(self):
        self._take_back(self._choice(self.club.redoable[-1:]), self.club.redo)

    def _take_back(self, done, take_back):
        if done.is_carried:  # a join, whose Undo has tests of its own
            return
        added = (step for step in done.steps if step.table is Game and not step.before)
        self.may_remove = {game.uuid for step in added for game in step.after}
        take_back()

    def reverse(self):
        entry = self._choice(
            [each for each in change_log.entries(self.club) if change_log.can_reverse(each)]
        )
        (logged,) = queries.by_ids(self.club.file, Log, [entry.id])
        # What a join logs may bring back any game that it asked about or counted once.
        added = self._world.added_by.get(logged.uuid, self._world.made_one)
        self.may_remove = added | (self._world.made_one if added & self._world.made_one else set())
        change_log.reverse(self.club, entry)


def note_double_rows(organizer, world):
    """Undo and joins can leave a person two rows. The club takes those for namesakes."""
    survivor = organizer.club.contents.roster.survivor
    for person in world.people:
        named = [p for p in organizer._rows_of(person) if p.membership is not Membership.ANONYMIZED]
        person.is_listed_twice |= len({survivor(player.id) for player in named}) > 1
