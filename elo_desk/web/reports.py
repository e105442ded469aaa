"""Results that members have reported, in terms of the open club's row ids."""

from collections.abc import Hashable
from datetime import date
from typing import NamedTuple

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.parsing.scores import Score
from elo_desk.base.records import Game, Side
from elo_desk.base.same_game import Gist


class AlreadyDealtWith(Refusal):
    """A phone has sent a form about a game that no longer waits."""

    def __init__(self) -> None:
        super().__init__(tr("The organizer has dealt with that game already."))


class Result(NamedTuple):
    sides: tuple[Side, ...]
    sets: str = ""

    @classmethod
    def of(cls, game: Game) -> "Result":
        return cls(game.sides, game.sets)

    def fill(self, game: Game) -> Game:
        """Return the game with this result, whichever way round its sides are by now."""
        sides = sorted(self.sides, key=lambda side: game.teams.index(side.players))
        is_turned = sides[0] != self.sides[0]
        sets = Score(0, 0, self.sets).flipped().sets if is_turned else self.sets
        return game.with_sides(sides)._replace(sets=sets)

    def covers(self, other: "Result") -> bool:
        """Tell whether this says all that the other does. It may add the score, or the sets."""
        return other.sets in ("", self.sets) and all(
            own.place == side.place and side.score in (None, own.score)
            for own, side in zip(self.sides, other.sides, strict=True)
        )


class Report(NamedTuple):
    phone: str
    player: int
    result: Result


class Reported(NamedTuple):
    """A game that waits for the organizer, with the latest report of each phone."""

    ladder: int
    day: date
    teams: tuple[tuple[int, ...], ...]
    event: int | None = None
    fixture: int | None = None
    reports: tuple[Report, ...] = ()
    number: int = 0
    # Outside an event, the terms that the member chose. A fixture has its own.
    handicap: int | None = None
    handicap_to_b: bool = False
    komi: float | None = None
    is_converted: bool = False  # from row ids, which may have been another copy's

    @property
    def results(self) -> list[Result]:
        """The results that were reported, of which there are several if they disagree."""
        said = list(dict.fromkeys(report.result for report in self.reports))
        return [r for r in said if not any(other != r and other.covers(r) for other in said)]

    @property
    def is_agreed(self) -> bool:
        players = {report.player for report in self.reports}
        return len(self.results) == 1 and all(players.intersection(team) for team in self.teams)

    @property
    def meeting(self) -> Hashable:
        """The ladder, the day and the sides, which all reports of one game share."""
        return self.ladder, Gist.of(self.draft()).meeting

    def backers(self, result: Result) -> list[int]:
        return list(dict.fromkeys(r.player for r in self.reports if result.covers(r.result)))

    def is_reported_by(self, player: int) -> bool:
        """Tell whether the player, or someone of their side, has reported this game."""
        own = next((team for team in self.teams if player in team), ())
        return any(report.player in own for report in self.reports)

    def draft(self) -> Game:
        """Return the game without a result. Who moved first is only known of a fixture."""
        game = Game(0, self.ladder, self.day, 0, 0, 0.0, sides_known=bool(self.fixture))
        return game.with_teams(self.teams)._replace(
            handicap=self.handicap, handicap_to_b=self.handicap_to_b, komi=self.komi
        )
