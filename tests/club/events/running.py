"""Running an event by its players' names."""

from elo_desk.base.document import Table
from elo_desk.base.parsing.scores import read_score, with_score
from elo_desk.base.records import Event
from elo_desk.club.events import documents, entries, fixtures, rounds, setup
from elo_desk.club.events.state import EventState
from tests.clubs import DAY


class Running:
    def __init__(self, scene, names, system="close", day=DAY, **settings):
        self.scene, self.day = scene, day
        name = setup.suggested_name(scene.ratings, day, system)
        texts = {key: "on" if value is True else str(value) for key, value in settings.items()}
        (event,) = setup.start(scene.club, scene.ladder, name, system, texts, day).added(Event)
        self.id, self.ladder = event.id, event.ladder
        self.arrive(names)

    @property
    def state(self):
        return EventState(self.scene.club.ratings(self.ladder), self.id)

    def do(self, action, *arguments, **named):
        return action(self.scene.club, self.id, *arguments, **named)

    def arrive(self, names, present=True):
        self.do(entries.check_in, [self.scene.id(name) for name in names], present)

    def pair(self, action=rounds.pair_next, **named):
        """Returns the latest round."""
        self.do(action, self.day, **named)
        return self.round()

    def by_hand(self, *pairs):
        for names in pairs:
            self.do(fixtures.pair_by_hand, [[self.scene.id(name)] for name in names], self.day)

    def names(self, players):
        return "".join(map(self.scene.ratings.name, players))

    def games(self, matches=None):
        """Each one's names in order of side; by default of the games in play."""
        return [
            self.names(m.competitors) for m in (self.state.playing if matches is None else matches)
        ]

    def round(self, number=None):
        """Each match's names in alphabetical order, such as {"AB", "C"}."""
        state, name = self.state, self.scene.ratings.name
        own = state.rounds.get(number or state.last_round, ())
        return {"".join(sorted(map(name, match.competitors))) for match in own}

    def match(self, *names):
        """Of these players: the one in play, or else an open one, or else their latest."""
        state, players = self.state, set(map(self.scene.id, names))
        candidates = state.playing + state.unfinished + state.matches[::-1]
        return next(m for m in candidates if players <= {*m.competitors} and not m.is_pending)

    def win(self, *names, forfeit=False):
        for name in names:
            match = self.match(name)
            result = float(match.side_of(self.scene.id(name)) == 0)
            self.do(fixtures.set_result, match.fixture.id, result, self.day, forfeit)

    def result(self, one, other, text="", result=1.0, **named):
        """The score and the result are from the side of `one`."""
        match, score = self.match(one, other), read_score(text)
        if match.side_of(self.scene.id(one)):
            result, score = 1 - result, score and score.flipped()
        if not score:
            return self.do(fixtures.set_result, match.fixture.id, result, self.day, **named)
        game = with_score(match.game, score)._replace(result=result, day=self.day)
        return self.do(fixtures.record, match.fixture.id, game)

    def finish(self, result=lambda game: 1.0):
        for match in self.state.playable:
            self.do(fixtures.set_result, match.fixture.id, result(match.game), self.day)

    def play_out(self):
        """Whoever comes first in the alphabet wins."""
        while self.state.playable:
            self.finish(lambda game: float(self.names([game.a]) < self.names([game.b])))

    def places(self):
        return {self.names([p]): row.place for p, row in self.state.placings.items()}

    def points(self):
        return {self.names([p]): round(row.points, 2) for p, row in self.state.placings.items()}

    def table(self):
        return table_of(self.scene, self.id)


def table_of(scene, event):
    """By name, each row of the printed table as {heading: text}."""
    tables = [
        b
        for b in documents.table_document(EventState(scene.ratings, event))
        if isinstance(b, Table)
    ]
    rows = (dict(zip(table.header, row, strict=True)) for table in tables for row in table.rows)
    return {row["Name"]: row for row in rows}


def seeded(scene, names, step=100):
    """Adds the players, the strongest first."""
    for place, name in enumerate(names):
        scene.add(name, 2000 - step * place)
    return names


def c12(scene):
    event = Running(scene, "ABCDE", "swiss")
    event.by_hand("AB", "CD")
    event.pair(rounds.pair_waiting)
    event.win("A")
    event.win("C", forfeit=True)
    return event
