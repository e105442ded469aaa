"""Ratings that already include the games: the history is made to lead up to them."""

from collections import Counter
from collections.abc import Mapping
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
from elo_desk.store import log

TITLE = tr_later("Import, with ratings that include the games")
_NEGLIGIBLE = 0.004  # it shows in no figure
_SETTLED = 1e-5
_GAMES_TO_REPLAY = 40_000  # in all
_MOST_REPLAYS = 60
_ROOM_BELOW = 200  # a start that is held too high would carry its player past their rating
_FEW_GAMES = 12  # after more, a rating has mostly forgotten its start


def could_be_included(known: KnownGames, first_day: date) -> bool:
    """Games that follow on from the club's own are no part of an old list.

    Unless the club's last were: then the old games may be arriving a file at a time.
    """
    if not known.ratings.positions_on(first_day).start:
        return True
    titles = (e.title for e in log.entries(known.file) if "game" in e.counts or e.title == TITLE)
    return next(titles, "") == TITLE


def played_until(ratings: Ratings, day: date) -> Counter[int]:
    games = ratings.games[: ratings.positions_on(day).stop]
    return Counter(seats_of(games[games["kind"] == RATED])["player"].tolist())


def lead_up_to(action: Action, ladder: int, day: date, targets: Mapping[int, float]) -> None:
    """Starting ratings from which the games lead to the targets; adjustments make up the rest."""
    ratings = Ratings(action.contents, ladder)
    usual, played = ratings.terms.rules[0][1].start, played_until(ratings, day)
    starts = {player: usual or target for player, target in targets.items()}
    misses = _misses(_starting_at(ratings, starts), day, targets)
    gains = {p: targets[p] - misses[p] - starts[p] for p in targets}
    level = fmean(misses.values()) if misses else 0
    for replay in range(min(max(_GAMES_TO_REPLAY // len(ratings.games), 6), _MOST_REPLAYS)):
        if max(map(abs, misses.values()), default=0) < _SETTLED:
            break
        for player, target in targets.items():
            # A start is no higher than the games' losses explain, lest it be a false peak.
            gain, few = gains[player], played[player] <= _FEW_GAMES
            above, below = max(-gain, 0) * (1 + few) + 100 * few, max(gain, 0) + _ROOM_BELOW
            start = starts[player] + (misses[player] if replay or few else level)
            starts[player] = min(max(start, target - below, 0), target + above, MAX_RATING)
        misses = _misses(_starting_at(ratings, starts), day, targets)
    set_starts(action, [_start(ratings, p, round(rating, 4)) for p, rating in starts.items()])
    if any(abs(miss) > _NEGLIGIBLE for miss in misses.values()):
        _adjust(action, Ratings(action.contents, ladder), day, targets)


def _adjust(action: Action, ratings: Ratings, day: date, targets: Mapping[int, float]) -> None:
    """Before the last playing day, where they do not show as its change."""
    games = ratings.games[: ratings.positions_on(day).stop]
    days = np.unique(games["day"][games["kind"] == RATED])
    misses = _misses(ratings, day, targets)
    if len(days) > 1:
        eve = date.fromordinal(int(days[-2]))
        amounts = dict.fromkeys(played_until(ratings, eve).keys() & targets.keys(), 0.0)
        for _ in range(_MOST_REPLAYS):
            if all(abs(misses[player]) < _SETTLED for player in amounts):
                break
            amounts = {player: amount + misses[player] for player, amount in amounts.items()}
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
