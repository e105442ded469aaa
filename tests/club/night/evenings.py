"""Running an event by its players' names."""

from elo_desk.base.records import Event
from elo_desk.club.night import boards, events, rounds, sheets
from elo_desk.club.night.state import Format, Night, Pairing
from tests.clubs import DAY


class Evening:
    def __init__(self, scene, names, pairing="close", day=DAY, **options):
        self.scene, self.day = scene, day
        name = events.suggested_name(scene.ratings, day)
        form = Format(Pairing(pairing), **options)
        self.id = events.start(scene.club, scene.ladder, name, form, day).added(Event)[0].id
        self.arrive(names)

    @property
    def night(self):
        return Night(self.scene.ratings, self.id)

    def do(self, action, *arguments, **named):
        return action(self.scene.club, self.id, *arguments, **named)

    def arrive(self, names, present=True):
        self.do(events.check_in, [self.scene.id(name) for name in names], present)

    def pair(self, action=rounds.pair_next):
        """Returns the latest round."""
        self.do(action, self.day)
        return self.round()

    def by_hand(self, *pairs):
        for a, b in pairs:
            self.do(boards.pair_by_hand, self.scene.id(a), self.scene.id(b), day=self.day)

    def round(self, number=None):
        """Each board's names in alphabetical order, such as {"AB", "C"}."""
        night = self.night
        own = (m for m in night.matches if m.round == (number or night.last_round))
        return {"".join(sorted(map(night.ratings.name, m.game.players))) for m in own}

    def match(self, name):
        """The board at which the player is playing, or else their latest."""
        night, player = self.night, self.scene.id(name)
        return next(m for m in night.playing + night.matches[::-1] if player in m.game.players)

    def win(self, *names, forfeit=False):
        for name in names:
            match = self.match(name)
            result = float(self.scene.id(name) in match.game.players[::2])
            self.do(boards.set_result, match.board.id, result, self.day, forfeit)

    def finish(self, result=lambda game: 1.0):
        for match in self.night.playing:
            self.do(boards.set_result, match.board.id, result(match.game), self.day)

    def table(self):
        return table_of(self.scene, self.id)


def table_of(scene, event):
    """By name, each line of the printed table as {heading: text}."""
    tables = [b for b in sheets.table_document(scene.ratings, event) if hasattr(b, "rows")]
    return {row[2]: dict(zip(t.header, row, strict=True)) for t in tables for row in t.rows}


def c12(scene):
    evening = Evening(scene, "ABCDE", "swiss")
    evening.by_hand("AB", "CD")
    evening.pair(rounds.pair_waiting)
    evening.win("A")
    evening.win("C", forfeit=True)
    return evening
