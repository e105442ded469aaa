"""Starting ratings for many players at once: typed, or taken from another ladder."""

from collections.abc import Mapping
from functools import partial

from elo_desk.base.errors import Refusal
from elo_desk.base.held_ranks import Ranks
from elo_desk.base.language import tr, tr_later
from elo_desk.base.limits import MAX_RATING
from elo_desk.base.numbers import whole
from elo_desk.base.records import Ladder, Start
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.edits.players import set_starts
from elo_desk.rating.rules import Rules


def start_from(action: Action, source: Ratings, ladder: int) -> None:
    """Start a ladder with the present ratings of whoever has played or has a start in `source`."""
    known = {*source.replay.history["player"].tolist(), *source.starts}
    found = ((p, source.standing(p).rating) for p in source.roster.order if p in known)
    seeds = (
        (p, min(max(whole(rating), 0), MAX_RATING)) for p, rating in found if rating is not None
    )
    set_starts(action, [Start(0, ladder, player, float(rating)) for player, rating in seeds])


def start_from_ranks(action: Action, ladder: Ladder, rules: Rules) -> None:
    """Start those whose rank has changed from the rank they hold, not the one they came with."""
    ranks, own = Ranks(action.contents.ranks.values(), ladder), rules.system.rank_start
    rating_of = partial(own, rules.values) if own else ranks.rating_of
    held = (history[-1] for history in ranks.histories.values() if history[-1].since)
    set_starts(action, [Start(0, ladder.id, r.player, max(rating_of(r.level), 0)) for r in held])


def seed(club: Club, ladder: int, seeds: Mapping[int, float], previous_games: int = 0) -> Outcome:
    """Store `seeds`, which are starting ratings by player. Nobody's earlier games are lowered."""

    def work(action: Action) -> None:
        ratings = club.ratings(ladder)
        if not seeds:
            raise Refusal(tr("Give at least one player a rating."))
        starts = []
        for player, rating in seeds.items():
            if rating < (lowest := ratings.terms.rules_on(0).lowest):
                message = tr(
                    "{name} would be unrated again: the list starts at {rating}.",
                    name=ratings.name(player),
                    rating=lowest,
                )
                raise Refusal(message)
            start = ratings.starts.get(player, Start(0, ladder, player))
            games = max(start.previous_games, previous_games)
            starts.append(start._replace(rating=rating, previous_games=games))
        set_starts(action, starts)

    return club.act(tr_later("Give starting ratings"), work)
