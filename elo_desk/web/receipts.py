"""What became of a member's reports. It is read from the club, so it follows an undo too."""

from collections.abc import Iterable
from typing import NamedTuple

from elo_desk.base.language import tr
from elo_desk.base.records import Game
from elo_desk.club.core.ratings import Ratings
from elo_desk.web.questions import report_text
from elo_desk.web.report_file import Ended, resolved
from elo_desk.web.reports import Reported, Result
from elo_desk.web.view import View


class Receipt(NamedTuple):
    verdict: str
    game: str
    advice: str = ""  # what to do next, if all is not well


def receipts(view: View, ended: Iterable[Ended]) -> list[Receipt]:
    """Return what to tell a member, the latest first."""
    ladders = {each.ladder.id: each.ratings for each in view.site.ladders}
    games = [(resolved(view.ids, each.game), each.is_discarded) for each in ended]
    return [
        _receipt(ladders[game.ladder], game, is_discarded)
        for game, is_discarded in reversed(games)
        if game.ladder in ladders
    ]


def _receipt(ratings: Ratings, game: Reported, is_discarded: bool) -> Receipt:
    said = game.reports[0].result
    text = report_text(ratings, game, said)
    recorded = [Result.of(Result.of(each).fill(game.draft())) for each in _recorded(ratings, game)]
    is_confirmed = any(each.covers(said) or said.covers(each) for each in recorded)
    if is_discarded and not (game.fixture and recorded):
        again = tr("If the game was played, report it again or ask the organizer.")
        repeat = tr("Such a game is recorded already. If this was another, tell the organizer.")
        verdict = tr("The organizer has discarded your report.")
        return Receipt(verdict, text, repeat if is_confirmed else again)
    if is_confirmed:
        return Receipt(tr("Your result is recorded."), text)
    if recorded:
        return Receipt(
            tr("The organizer has recorded another result."),
            report_text(ratings, game, recorded[-1]),
            tr("You reported {result}. If that was right, tell the organizer.", result=text),
        )
    advice = tr("The organizer has changed the pairing or taken the result back. Please ask.")
    return Receipt(tr("Your report is not among the results."), text, advice)


def _recorded(ratings: Ratings, game: Reported) -> list[Game]:
    """Return the game that closed the fixture, or without one those of these sides on that day."""
    if game.fixture in ratings.contents.fixtures:
        positions = (ratings.games["fixture"] == game.fixture).nonzero()[0].tolist()
    else:
        positions = ratings.positions_on(game.day)
    return [each for each in ratings.games_at(positions) if {*each.teams} == {*game.teams}]
