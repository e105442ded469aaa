"""Recording games and adjustments, and correcting them at any age."""

from collections.abc import Collection, Sequence
from datetime import date

from elo_desk.base.errors import Outdated
from elo_desk.base.game_rows import involving
from elo_desk.base.language import tr_later
from elo_desk.base.names import name_key
from elo_desk.base.records import Event, Game, Handicap, Kind
from elo_desk.base.same_game import Gist
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.core.text import checked_text
from elo_desk.club.edits import ladders
from elo_desk.club.edits.game_checks import checked
from elo_desk.club.edits.newcomers import Newcomers


def record(
    club: Club,
    game: Game,
    event: str | None = None,
    sure: Collection[str] = (),
    newcomers: Newcomers | None = None,
    moves_doubles: bool = False,
) -> Outcome:
    """Store a game, along with its `newcomers`, and with the `event` named if that is new."""

    def work(action: Action) -> None:
        new, ratings = _with_newcomers(club, action, game, newcomers)
        new = _checked_for(event, ratings, new, None, sure)
        if moves_doubles and new.more_players and len(new.teams) == 2 and not new.event:
            new = _on_ladder(action, new, ladders.for_doubles(action, ratings))
        action.add(_in_event(action, new, event))

    is_adjustment = game.kind is Kind.ADJUSTMENT
    return club.act(tr_later("Adjust rating") if is_adjustment else tr_later("Record game"), work)


def enter(
    club: Club, game: Game, event: str | None, sure: Collection[str], newcomers: Newcomers | None
) -> Outcome:
    """Record a typed game. Doubles outside an event go to the ladder that is kept for them."""
    return record(club, game, event, sure, newcomers, moves_doubles=True)


def edit(
    club: Club,
    before: Game,
    after: Game,
    event: str | None = None,
    sure: Collection[str] = (),
    newcomers: Newcomers | None = None,
) -> Outcome:
    """Correct a game. It keeps its place, unless it moves to another day, where it comes last."""

    def work(action: Action) -> None:
        game, ratings = _with_newcomers(club, action, after, newcomers)
        game = _in_event(action, _checked_for(event, ratings, game, before, sure), event, before)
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
    sure: Collection[str] = (),
) -> Outcome:
    """Redate games, or move them to another event, ladder or player (`swap`: from, to)."""

    def work(action: Action) -> None:
        before, after = sorted(_stored(club, ids), key=lambda g: (g.day, g.place)), []
        for old in before:
            game = old._replace(day=day or old.day)
            if swap:
                game = game.with_players(lambda player: swap[1] if player == swap[0] else player)
            game = _checked_for(event, club.ratings(old.ladder), game, old, sure)
            game = _on_ladder(action, game, ladder or game.ladder)
            after.append(_placed(old, _in_event(action, game, event, old)))
        action.update_all(before, after)

    return club.act(tr_later("Change games"), work)


def reorder(club: Club, game_id: int, index: int) -> Outcome:
    """Move a game to `index` among the games of its day, counting from 0."""

    def work(action: Action) -> None:
        (game,) = _stored(club, [game_id])
        day = club.games(club.contents.games_on(game.ladder, game.day)["id"].tolist())
        day.remove(game)
        day.insert(max(index, 0), game)
        action.update_all(day, [each._replace(place=n) for n, each in enumerate(day, 1)])

    return club.act(tr_later("Reorder games"), work)


def repeats(ratings: Ratings, game: Game) -> int:
    """Count the recorded games that look like a second entry of this one."""
    day = ratings.positions_on(game.day)
    own = involving(ratings.games[day.start : day.stop], [game.a]).nonzero()[0].tolist()
    return [Gist.of(ratings.game_at(day.start + n)) for n in own].count(Gist.of(game))


def event_named(action: Action, ladder: int, name: str) -> int | None:
    """Return the id of the event with that name, adding it if it is new. No name gives None."""
    if not (name := checked_text(name, "event")):
        return None
    return event_id(action.contents, ladder, name) or action.add(Event(0, ladder, name)).id


def event_id(contents: Contents, ladder: int, name: str | None) -> int | None:
    """Return the id of the ladder's newest event with that name."""
    key = name_key(name or "")
    own = (event for event in contents.events.values() if event.ladder == ladder)
    return max((event.id for event in own if name_key(event.name) == key), default=None)


def _checked_for(
    event: str | None, ratings: Ratings, game: Game, before: Game | None, sure: Collection[str]
) -> Game:
    """Check a game by the rules of the event named, without yet moving it there."""
    named = game._replace(event=event_id(ratings.contents, game.ladder, event)) if event else game
    return checked(ratings, named, before, sure)._replace(event=game.event)


def _with_newcomers(
    club: Club, action: Action, game: Game, newcomers: Newcomers | None
) -> tuple[Game, Ratings]:
    """Add the game's new players, and return it with its ladder, which then knows them."""
    ratings = club.ratings(game.ladder)
    if not (newcomers and newcomers.names):
        return game, ratings
    game = newcomers.add(action, game)
    return game, Ratings(action.contents, game.ladder, ratings)


def _stored(club: Club, ids: Sequence[int]) -> list[Game]:
    games = club.games(ids)
    if len(games) < len(ids):
        raise Outdated
    return games


def _placed(before: Game, after: Game) -> Game:
    stays = (before.ladder, before.day) == (after.ladder, after.day)
    return after._replace(place=before.place if stays else 0)


def _in_event(action: Action, game: Game, name: str | None, before: Game | None = None) -> Game:
    """Move a game to the event with that name: "" is none, and None leaves it where it is."""
    if game.event and game.event not in action.contents.events:
        raise Outdated
    current = action.contents.events[game.event].name if game.event else ""
    if name is None or name == current:
        return game
    event = event_named(action, game.ladder, name)
    if event == game.event:
        return game
    if before and (before.round, before.round_name) == (game.round, game.round_name):
        game = game._replace(round=None, round_name="")  # it was the old event's
    return game._replace(event=event, fixture=None)


def _on_ladder(action: Action, game: Game, ladder: int) -> Game:
    """Move a game to a ladder. Its event and handicap go along by name, and are added if new."""
    if ladder == game.ladder:
        return game
    contents = action.contents
    event = event_named(action, ladder, contents.events[game.event].name) if game.event else None
    handicap: Handicap | None = None
    if game.handicap:
        old = contents.handicaps[game.handicap]
        same = (h for h in contents.handicaps.values() if (h.ladder, h.name) == (ladder, old.name))
        handicap = next(same, None) or action.add(old._replace(ladder=ladder))
    return game._replace(
        ladder=ladder,
        event=event,
        fixture=None,
        handicap=handicap.id if handicap else None,
    )
