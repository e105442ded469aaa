"""Recording games and adjustments, and correcting them at any age."""

import math
from collections.abc import Sequence
from datetime import date
from itertools import chain, repeat

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.game_rows import SEATS
from elo_desk.base.language import tr, tr_later
from elo_desk.base.limits import EARLIEST_DAY, MAX_RATING
from elo_desk.base.names import name_key
from elo_desk.base.records import Event, Game, Handicap, Kind
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.core.text import MAX_NOTE_LENGTH, checked_text


def record(club: Club, game: Game, event: str | None = None) -> Outcome:
    """`event` names the game's event, which is added if it is new."""

    def work(action: Action) -> None:
        action.add(_in_event(action, checked(club.ratings(game.ladder), game), event))

    is_adjustment = game.kind is Kind.ADJUSTMENT
    return club.act(tr_later("Adjust rating") if is_adjustment else tr_later("Record game"), work)


def edit(club: Club, before: Game, after: Game, event: str | None = None) -> Outcome:
    """A game keeps its place, unless it moves to another day: there it comes last."""

    def work(action: Action) -> None:
        game = _in_event(action, checked(club.ratings(after.ladder), after, before), event)
        action.update(before, _placed(before, game))

    return club.act(tr_later("Edit game"), work)


def delete(club: Club, ids: Sequence[int]) -> Outcome:
    title = tr_later("Delete game") if len(ids) == 1 else tr_later("Delete games")
    return club.act(title, lambda action: action.delete(*_stored(club, ids)))


def change_several(
    club: Club,
    ids: Sequence[int],
    day: date | None = None,
    event: str | None = None,
    ladder: int | None = None,
    swap: tuple[int, int] | None = None,
) -> Outcome:
    """Redate games, or move them to another event, ladder or player (`swap`: from, to)."""

    def work(action: Action) -> None:
        before, after = sorted(_stored(club, ids), key=lambda g: (g.day, g.place)), []
        for old in before:
            game = old._replace(day=day or old.day)
            if swap:
                game = game.with_players(lambda player: swap[1] if player == swap[0] else player)
            game = checked(club.ratings(old.ladder), game, old)
            if ladder and ladder != game.ladder:
                game = _on_ladder(action, game, ladder)
            after.append(_placed(old, _in_event(action, game, event)))
        action.update_all(before, after)

    return club.act(tr_later("Change games"), work)


def reorder(club: Club, game_id: int, index: int) -> Outcome:
    """Move a game to `index` among the games of its day, counting from 0."""

    def work(action: Action) -> None:
        (game,) = _stored(club, [game_id])
        ratings = club.ratings(game.ladder)
        day = club.games(ratings.games["id"][ratings.positions_on(game.day)].tolist())
        day.remove(game)
        day.insert(max(index, 0), game)
        action.update_all(day, [each._replace(place=n) for n, each in enumerate(day, 1)])

    return club.act(tr_later("Reorder games"), work)


def repeats(ratings: Ratings, game: Game) -> int:
    """How many games of that day already have this pairing and result, either way round."""
    positions = ratings.positions_on(game.day)
    rows = ratings.games[positions.start : positions.stop]
    own = ({game.a, game.partner_a or 0}, {game.b or 0, game.partner_b or 0}, game.result)
    return sum(
        own in (({a, pa}, {b, pb}, result), ({b, pb}, {a, pa}, 1 - result))
        for a, b, pa, pb, result in rows[[*SEATS, "result"]].tolist()
    )


def event_named(action: Action, ladder: int, name: str) -> int | None:
    """Its id, adding the event if it is new. None for no name."""
    if not (name := checked_text(name, "event")):
        return None
    key = name_key(name)
    own = (event for event in action.contents.events.values() if event.ladder == ladder)
    newest = max((event.id for event in own if name_key(event.name) == key), default=None)
    return newest or action.add(Event(0, ladder, name)).id


def checked(ratings: Ratings, game: Game, before: Game | None = None) -> Game:
    """The game as it will be stored, or a refusal that names the field at fault."""
    if game.day < EARLIEST_DAY:
        raise Refusal(tr("That date is too long ago. Check the year."), "day")
    _check_players(ratings, game)
    note = checked_text(game.note, "note", MAX_NOTE_LENGTH)
    if game.kind is Kind.ADJUSTMENT:
        if not game.amount or not abs(game.amount) <= MAX_RATING:
            raise Refusal(
                tr("Type the points to add, like 25, or to take away, like -25."), "amount"
            )
        if not note:
            raise Refusal(tr("Give a reason, so that members can see why."), "note")
    elif game.kind is not Kind.BYE:
        _check_result(ratings, game, before)
    return game._replace(note=note, handicap_to_b=bool(game.handicap and game.handicap_to_b))


def _check_players(ratings: Ratings, game: Game) -> None:
    if not game.a or not (game.b or game.kind in (Kind.BYE, Kind.ADJUSTMENT)):
        raise Refusal(tr("Choose a player."), "b" if game.a else "a")
    seen = set()
    for seat, player in zip(chain(SEATS, repeat("")), game.players, strict=False):
        if player not in ratings.roster.order:
            raise Outdated
        if player in seen:
            message = tr(
                "{name} cannot be in the game twice. Choose someone else.",
                name=ratings.name(player),
            )
            raise Refusal(message, seat)
        seen.add(player)


def _check_result(ratings: Ratings, game: Game, before: Game | None) -> None:
    if game.result not in (0, 0.5, 1):
        raise Refusal(tr("Choose the result."), "result")
    allowed = ratings.rules["draws"] or ratings.rules_on(game.day)["draws"]
    if game.result == 0.5 and not allowed and not (before and before.result == 0.5):
        raise Refusal(tr("This ladder has no draws."), "result")
    if game.score_a is None and game.score_b is None:
        return
    if (
        game.score_a is None
        or game.score_b is None
        or not 0 <= min(game.score_a, game.score_b) <= game.score_a + game.score_b < math.inf
    ):
        raise Refusal(tr("Type both sides' scores, like 11-7."), "score")
    # Level scores may still have a winner, after a shoot-out or on time.
    if game.score_a != game.score_b and game.result != (game.score_a > game.score_b):
        raise Refusal(tr("The score does not fit the result."), "score")


def _stored(club: Club, ids: Sequence[int]) -> list[Game]:
    games = club.games(ids)
    if len(games) < len(ids):
        raise Outdated
    return games


def _placed(before: Game, after: Game) -> Game:
    stays = (before.ladder, before.day) == (after.ladder, after.day)
    return after._replace(place=before.place if stays else 0)


def _in_event(action: Action, game: Game, name: str | None) -> Game:
    if game.event and game.event not in action.contents.events:
        raise Outdated
    current = action.contents.events[game.event].name if game.event else ""
    if name is None or name == current:
        return game
    event = event_named(action, game.ladder, name)
    return game if event == game.event else game._replace(event=event, round=None, board=None)


def _on_ladder(action: Action, game: Game, ladder: int) -> Game:
    """Its event and handicap go along, by name."""
    contents = action.contents
    event = event_named(action, ladder, contents.events[game.event].name) if game.event else None
    handicap: Handicap | None = None
    if game.handicap:
        old = contents.handicaps[game.handicap]
        same = (h for h in contents.handicaps.values() if (h.ladder, h.name) == (ladder, old.name))
        handicap = next(same, None) or action.add(old._replace(ladder=ladder))
    return game._replace(
        ladder=ladder, event=event, board=None, handicap=handicap.id if handicap else None
    )
