"""What a member is asked before a form takes effect, where it could mean several things."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, NoReturn

from elo_desk.base.language import tr
from elo_desk.base.records import Game, Handicap, Player
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports import handicaps
from elo_desk.club.reports.descriptions import game_text, sets_text, side_text
from elo_desk.web.reports import AlreadyDealtWith, Reported, Result
from elo_desk.web.view import View

Form = Mapping[str, str]

_ANOTHER_GAME = "another"


class Choice(NamedTuple):
    answer: str
    button: str
    about: str = ""  # stands above the button


class Question(Exception):  # it is no error
    """Raised to show a phone choices. It sends the form again, with the answer in `field`."""

    def __init__(self, text: str, subject: str, field: str, choices: Sequence[Choice]) -> None:
        super().__init__(text)
        self.text, self.subject, self.field, self.choices = text, subject, field, choices


def report_text(ratings: Ratings, game: Reported, result: Result) -> str:
    """Write the sides and the result, and outside an event the handicap too."""
    played = result.fill(game.draft())
    text = _result_text(ratings, played)
    terms = "" if game.fixture else _terms_text(ratings, played)
    return f"{text} ({terms})" if terms else text


def confirm_withdrawal(view: View, game: Reported, result: Result, form: Form) -> None:
    """Ask once more, because the button may appear under a finger that is still tapping."""
    if "sure" not in form:
        subject = report_text(view.ratings(game.ladder), game, result)
        choices = [Choice("yes", tr("Yes, take it back"))]
        raise Question(tr("Take your report back?"), subject, "sure", choices)


def confirm_score(ratings: Ratings, game: Reported, result: Result, doubt: str) -> NoReturn:
    choices = [Choice("yes", tr("Yes, send it"))]
    raise Question(doubt, _plain_text(ratings, game, result), "sure", choices)


def takes_back(name: str, done: Sequence[str], form: Form) -> bool:
    """Ask whether what was `done` in a name is to go. The phone may only be changing hands."""
    if done and "undo" not in form:
        choices = [
            Choice("yes", tr("Yes, take it back")),
            Choice("no", tr("No, {name} really did this", name=name)),
        ]
        text = tr("Take back what this phone did as {name}?", name=name)
        raise Question(text, "\n".join(done), "undo", choices)
    return form.get("undo") == "yes"


def which_game(
    view: View, new: Reported, result: Result, waiting: Sequence[Reported], form: Form
) -> Reported:
    """Return the `waiting` game that the member means, or the `new` one, asking if need be."""
    games = {str(game.number): game for game in waiting} | {_ANOTHER_GAME: new}
    if "game" in form:
        if form["game"] not in games:
            raise AlreadyDealtWith
        return games[form["game"]]
    if not waiting:
        return new
    ratings, choices = view.ratings(new.ladder), []
    for game in waiting:
        said = " / ".join(
            f"{report_text(ratings, game, each)} · {backers_text(ratings, game, each)}"
            for each in game.results
        )
        choices.append(Choice(str(game.number), tr("It is the same game"), said))
    choices.append(Choice(_ANOTHER_GAME, tr("It is another game")))
    text = tr("Is this a game that has been reported already?")
    raise Question(text, _plain_text(ratings, new, result), "game", choices)


def backers_text(ratings: Ratings, game: Reported, result: Result) -> str:
    return tr("Reported by {name}", name=side_text(ratings.name, *game.backers(result)))


def with_terms(view: View, game: Reported, result: Result, form: Form) -> Reported:
    """Return a new game outside any event with the handicap that the member has chosen.

    It asks wherever the club's rule calls for anything but an even game.
    """
    ratings = view.ratings(game.ladder)
    offers = {_terms_key(view, each): each for each in handicaps.offers(ratings, game.draft())}
    chosen = offers.get(form.get("terms", ""))
    if not chosen and (len(offers) > 1 or "terms" in form):
        choices = [Choice(key, _terms_text(ratings, each)) for key, each in offers.items()]
        text = tr("With which handicap did you play?")
        raise Question(text, _plain_text(ratings, game, result), "terms", choices)
    chosen = chosen or next(iter(offers.values()))
    return game._replace(
        teams=chosen.teams,
        handicap=chosen.handicap,
        handicap_to_b=chosen.handicap_to_b,
        komi=chosen.komi,
    )


def _plain_text(ratings: Ratings, game: Reported, result: Result) -> str:
    return _result_text(ratings, result.fill(game.draft()))


def _result_text(ratings: Ratings, game: Game) -> str:
    return f"{game_text(ratings.name, game, ratings.ladder)}  {sets_text(game)}".rstrip()


def _terms_text(ratings: Ratings, game: Game) -> str:
    text = handicaps.handicap_text(ratings, game)
    if not game.handicap:
        return text
    receiver = side_text(ratings.name, *handicaps.receivers(game))
    return tr("{handicap} for {name}", handicap=text, name=receiver)


def _terms_key(view: View, game: Game) -> str:
    """Spell the terms out, so that an answer means what it said even if a rank has changed."""
    handicap = view.ids.key(Handicap, game.handicap or 0)
    return f"{view.ids.key(Player, game.a)} {handicap} {game.handicap_to_b:d} {game.komi}"
