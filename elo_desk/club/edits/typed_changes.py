"""A game's result, date, event or note, from what was typed for it."""

import re
from collections.abc import Collection
from datetime import date

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import tr
from elo_desk.base.parsing.scores import read_points, read_score, result_of_key, with_score
from elo_desk.base.parsing.text import fold
from elo_desk.base.places import places_by_score
from elo_desk.base.records import Game, Kind, Ladder, Side
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.edits import games
from elo_desk.club.edits.game_checks import result_rules

_MARKS = {"1/2": 0.5, "○": 1.0, "○-●": 1.0, "△": 0.5, "△-△": 0.5, "●": 0.0, "●-○": 0.0}
_FORFEITS = {
    "+/-": (Kind.FORFEIT, 1.0),
    "-/+": (Kind.FORFEIT, 0.0),
    "-/-": (Kind.DOUBLE_FORFEIT, 0.0),
}


def retype(
    club: Club, game_id: int, field: str, typed: str | date, sure: Collection[str] = ()
) -> Outcome:
    """Take what was typed over one cell of the list: day, result, event or note."""
    for old in club.games([game_id]):
        if isinstance(typed, date):
            return games.edit(club, old, old._replace(day=typed), sure=sure)
        if field == "event":
            return games.edit(club, old, old, typed)
        if field == "note":
            return games.edit(club, old, old._replace(note=typed))
        typed = result_rules(club.contents, old.event).completed(typed)
        new = with_typed_result(old, typed, ladder=club.contents.ladders[old.ladder])
        return games.edit(club, old, new, sure=sure)
    raise Outdated


def with_typed_result(
    game: Game, text: str, as_score: bool = False, ladder: Ladder | None = None
) -> Game:
    """Return the game with a typed result, score or sets, or a place or score for each side.

    1-0 is a result and 2 1 3 are places, unless `as_score`, or the game is kept with its score.
    """
    if game.b is None:
        raise Refusal(tr("Press Enter on the line to edit it."))
    folded = fold(text)
    as_score = as_score or game.sides[0].score is not None
    if len(game.teams) > 2:
        return _with_finish(game, folded, as_score)
    if folded in _FORFEITS:
        kind, points = _FORFEITS[folded]
        return with_score(game, None)._replace(kind=kind, result=points)
    if game.kind is Kind.DOUBLE_FORFEIT:
        game = game._replace(kind=Kind.FORFEIT)
    if (result := _MARKS.get(folded, result_of_key(folded))) is not None:
        return with_score(game, None)._replace(result=result)
    bare = folded[1:-1] if re.fullmatch(r"\(.*\)", folded) else folded
    if not (score := read_score(bare, ladder)):
        raise Refusal(tr("Choose the result."), "result")
    is_result = score.a + score.b == 1 and not score.sets and (not as_score or score.a == score.b)
    return with_score(game, None if is_result else score)._replace(result=score.result)


def _with_finish(game: Game, text: str, as_score: bool) -> Game:
    count = len(game.teams)
    if text.isdecimal() and len(text) == count:
        text, as_score = " ".join(text), False
    parts = re.split(r",? |[;/、]|(?<=\d)-", text)
    figures = [number for part in parts if (number := read_points(part)) is not None]
    if len(figures) != count:
        message = tr("Type a place or a score for each of the {n} sides, with spaces.", n=count)
        raise Refusal(message, "score")
    if not as_score and set(figures) <= set(range(1, count + 1)):
        return game.with_sides(list(map(Side, game.teams, map(int, figures))))
    return game.with_sides(list(map(Side, game.teams, places_by_score(figures), figures)))
