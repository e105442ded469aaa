"""Fitting starting ratings so that the games lead up to ratings that already include them."""

import math
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from statistics import fmean

import numpy as np

from elo_desk.base.errors import Refusal
from elo_desk.base.game_rows import RATED
from elo_desk.base.language import tr, tr_later
from elo_desk.base.limits import MAX_GAMES, MAX_RATING
from elo_desk.base.lineups import seats_of
from elo_desk.base.records import Game, Kind, Start, Step
from elo_desk.club.core.action import Action
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.edits.players import set_starts
from elo_desk.club.importing.known_games import KnownGames

TITLE = tr_later("Import, with ratings that include the games")
_NEGLIGIBLE = 0.004  # it shows in no figure
_SETTLED = 1e-5
_GAMES_TO_REPLAY = 40_000  # in all
_MOST_REPLAYS = 60
_ROOM_BELOW = 200  # a start that is held too high would carry its player past their rating
_FEW_GAMES = 12  # after more, a rating has mostly forgotten its start
_BELIEVABLE_FALL = 100  # in points, from a start that is only inferred
_BELIEVABLE_DEVIATIONS = 2


def could_be_included(known: KnownGames, first_day: date) -> bool:
    """Tell whether players' ratings might already include games that begin on that day.

    They cannot if the club has earlier games, unless those too were imported as included: the old
    games may be arriving a file at a time.
    """
    if not known.ratings.positions_on(first_day).start:
        return True
    titles = (e.title for e in known.file.log.entries() if "game" in e.counts or e.title == TITLE)
    return next(titles, "") == TITLE


def played_until(ratings: Ratings, day: date) -> Counter[int]:
    """Count each player's rated games up to the end of that day."""
    games = ratings.games[: ratings.positions_on(day).stop]
    return Counter(seats_of(games[games["kind"] == RATED])["player"].tolist())


def lead_up_to(action: Action, ladder: int, day: date, targets: Mapping[int, float]) -> None:
    """Set starts from which the games lead to the targets, and make up the rest by adjustments."""
    ratings = Ratings(action.contents, ladder)
    starts, fitted = _fit_starts(ratings, day, targets, {})
    if doubtful := _doubtful_starts(fitted, day, targets, starts):
        # Lowering these starts lowers their opponents' gains, which must raise no other start.
        ceilings = {player: max(starts[player], targets[player]) for player in targets} | doubtful
        with suppress(Refusal):  # from any lower start, these rules leave someone unrated
            starts, fitted = _fit_starts(ratings, day, targets, ceilings)
    set_starts(action, [_start(ratings, p, round(rating, 4)) for p, rating in starts.items()])
    if any(abs(miss) > _NEGLIGIBLE for miss in _misses(fitted, day, targets).values()):
        _adjust(action, Ratings(action.contents, ladder), day, targets, doubtful)


def _fit_starts(
    ratings: Ratings, day: date, targets: Mapping[int, float], ceilings: Mapping[int, float]
) -> tuple[dict[int, float], Ratings]:
    """Return the starts that come nearest to the targets, and the ladder as it is with them."""
    usual, played = ratings.terms.rules[0][1].start, played_until(ratings, day)
    starts = {player: usual or target for player, target in targets.items()}
    fitted = _starting_at(ratings, starts)
    misses = _misses(fitted, day, targets)
    gains = {p: targets[p] - misses[p] - starts[p] for p in targets}
    level = fmean(misses.values()) if misses else 0
    for replay in range(min(max(_GAMES_TO_REPLAY // len(ratings.games), 6), _MOST_REPLAYS)):
        if max(map(abs, misses.values()), default=0) < _SETTLED:
            break
        for player, target in targets.items():
            # A start is no higher than the games' losses explain, lest it be a false peak.
            gain, few = gains[player], played[player] <= _FEW_GAMES
            loss = max(-gain, 0)
            above, below = 2 * loss + 100 if few else loss, max(gain, 0) + _ROOM_BELOW
            start = starts[player] + (misses[player] if replay or few else level)
            highest = min(target + above, ceilings.get(player, MAX_RATING), MAX_RATING)
            starts[player] = min(max(start, target - below, 0), highest)
        fitted = _starting_at(ratings, starts)
        misses = _misses(fitted, day, targets)
    return starts, fitted


def _doubtful_starts(
    fitted: Ratings, day: date, targets: Mapping[int, float], starts: Mapping[int, float]
) -> dict[int, float]:
    """Find the starts that would be false peaks, and return the highest that each may be.

    Almost any rating follows from a start that is high enough. So one above both the target and
    an ordinary start is believed only if it is near them, and the player's results bear it out.
    """
    mean = fmean(targets.values()) if targets else 0
    usual = fitted.terms.rules[0][1].start or mean
    doubtful = {}
    for player, start in starts.items():
        ceiling = max(targets[player], min(usual, mean))
        is_ordinary = min(abs(start - usual), abs(start - mean)) < 1
        if start <= ceiling or is_ordinary:
            continue
        if start > ceiling + _BELIEVABLE_FALL or _scored_far_too_little(fitted, player, day):
            doubtful[player] = ceiling
    return doubtful


def _scored_far_too_little(ratings: Ratings, player: int, day: date) -> bool:
    """Tell whether the player's score is further below the expected one than chance explains."""
    rows = ratings.history_of(player, day)
    expected = rows["expected"]
    deviation = np.sqrt(np.nansum(expected * (1 - expected)))
    return bool(np.nansum(expected - rows["score"]) > _BELIEVABLE_DEVIATIONS * deviation)


def _adjust(
    action: Action,
    ratings: Ratings,
    day: date,
    targets: Mapping[int, float],
    ceilings: Mapping[int, float],
) -> None:
    """Add the adjustments before the last playing day, so that they are not that day's change.

    What would lift a player above their ceiling waits until after the games.
    """
    games = ratings.games[: ratings.positions_on(day).stop]
    days = np.unique(games["day"][games["kind"] == RATED])
    misses = _misses(ratings, day, targets)
    if len(days) > 1:
        eve = date.fromordinal(int(days[-2]))
        amounts = dict.fromkeys(played_until(ratings, eve).keys() & targets.keys(), 0.0)
        room = {p: ceilings[p] - (ratings.standing(p, eve).rating or 0) for p in ceilings}
        for _ in range(_MOST_REPLAYS):
            better = {p: min(n + misses[p], room.get(p, math.inf)) for p, n in amounts.items()}
            if all(abs(better[player] - amounts[player]) < _SETTLED for player in amounts):
                break
            amounts = better
            step = Step([], _adjustments(ratings, eve, amounts, place=MAX_GAMES))
            tried = (
                Ratings(ratings.contents.after(step), ratings.ladder.id, ratings)
                if step.after
                else ratings
            )
            misses = _misses(tried, day, targets)
        action.add_all(_adjustments(ratings, eve, amounts))
    action.add_all(_adjustments(ratings, day, misses))


def _adjustments(
    ratings: Ratings, day: date, amounts: Mapping[int, float], place: int = 0
) -> list[Game]:
    note = tr("To match the imported rating, which already includes the games so far")
    blank = Game(0, ratings.ladder.id, day, 0, None, 0.0, place, Kind.ADJUSTMENT, note=note)
    return [blank._replace(a=p, amount=n) for p, n in amounts.items() if abs(n) > _NEGLIGIBLE]


def _start(ratings: Ratings, player: int, rating: float) -> Start:
    own = ratings.starts.get(player, Start(-player, ratings.ladder.id, player))
    return own._replace(rating=rating)


def _starting_at(ratings: Ratings, starts: Mapping[int, float]) -> Ratings:
    step = Step([], [_start(ratings, player, rating) for player, rating in starts.items()])
    return Ratings(ratings.contents.after(step) if starts else ratings.contents, ratings.ladder.id)


def _misses(ratings: Ratings, day: date, targets: Mapping[int, float]) -> dict[int, float]:
    """Return how far below their target each player stands on that day."""
    misses = {}
    for player, target in targets.items():
        if (rating := ratings.standing(player, day).rating) is None:
            message = tr(
                "Under these rules the games leave {name} unrated, so the rating cannot be kept.",
                name=ratings.name(player),
            )
            raise Refusal(message)
        misses[player] = target - rating
    return misses
