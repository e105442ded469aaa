"""Setting up a club by its players' names."""

from datetime import date

from elo_desk.base.records import Game, Kind, Player, Start
from elo_desk.club.edits import games, players
from elo_desk.club.edits.ladder_setup import sports
from elo_desk.club.files.clubs import create_club, open_club
from elo_desk.club.reports.standings import standings

DAY = date(2025, 3, 1)


class Scene:
    def __init__(self, path, preset="classic", sport="other", **settings):
        rules = sports()[sport].rules(preset).changed({k: str(v) for k, v in settings.items()})
        create_club(path, "Test club", rules, sports()[sport])
        self.path = path
        self.club = open_club(path)
        self.ladder = self.ratings.ladder.id

    @property
    def ratings(self):
        return self.club.ratings()

    def reopen(self):
        self.club.close()
        self.club = open_club(self.path)

    def add(self, name, rating=None, previous_games=0, deviation=None, **details):
        start = Start(0, self.ladder, 0, rating, deviation, previous_games)
        return players.add(self.club, Player(0, name, **details), start).added(Player)[0].id

    def id(self, name):
        """Adds the player if need be."""
        found = self.club.contents.roster.named(name)
        return found[0] if found else self.add(name)

    def player(self, name):
        return self.club.contents.players[self.id(name)]

    def play(self, a, b, result=1.0, day=DAY, event=None, **details):
        """A side is a name, or a tuple of names. Returns the stored game."""
        if isinstance(a, tuple):
            details |= {"more_players": tuple(tuple(map(self.id, side[1:])) for side in (a, b))}
            a, b = a[0], b[0]
        details.setdefault("ladder", self.ladder)
        game = Game(0, day=day, a=self.id(a), b=b and self.id(b), result=result, **details)
        return games.record(self.club, game, event).added(Game)[0]

    def adjust(self, name, amount, day=DAY):
        return self.play(name, None, 0, day, kind=Kind.ADJUSTMENT, amount=amount, note="Reason")

    def games(self):
        return self.club.games(self.ratings.games["id"].tolist())

    def rows(self, as_of=None):
        return {row.name: row for row in standings(self.ratings, as_of)}

    def figures(self, names="ABC", as_of=None):
        """Ratings to two decimals."""
        rows = self.rows(as_of)
        return [round(rows[name].rating, 2) for name in names]
