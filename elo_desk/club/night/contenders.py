"""What the pairing functions need to know about people, read from the record."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from datetime import date

from elo_desk.base.records import Game, Kind
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.night.state import Match, Night, is_tonight, kept_apart
from elo_desk.club.night.table import outings
from elo_desk.pairing.close_games import RECENT_DAYS, Past, next_opponents
from elo_desk.pairing.field import SIDE_A, SIDE_B, Contender, Couple, couple
from elo_desk.pairing.tiebreaks import How

_PLAYED = (Kind.RATED, Kind.UNRATED)
_RECENT_GAMES = 2000  # more than any club plays in `RECENT_DAYS`
_EARLIER_EVENTS = 8  # over which sitting out is shared


def rated(ratings: Ratings, players: Iterable[int], day: date) -> list[Contender]:
    """Someone without a rating is paired as the equal of the weakest."""
    own = {player: ratings.standing(player, day).rating for player in sorted(players)}
    lowest = min((rating for rating in own.values() if rating is not None), default=0.0)
    return [Contender(p, lowest if rating is None else rating) for p, rating in own.items()]


def for_swiss(
    night: Night, matches: Collection[Match], players: Iterable[int], day: date
) -> list[Contender]:
    sides = _sides(match.game for match in sorted(matches, key=lambda match: match.round))
    cards = defaultdict(list)
    for match in matches:
        for player, outing in outings(match).items():
            cards[player].append(outing)
    return [
        player._replace(
            sides=tuple(sides[player.id]),
            points=sum(outing.points for outing in cards[player.id]),
            had_bye=any(outing.how is How.BYE for outing in cards[player.id]),
            had_free_points=any(o.points and o.how is not How.PLAYED for o in cards[player.id]),
        )
        for player in rated(night.ratings, players, day)
    ]


def for_close_games(
    night: Night, matches: Collection[Match], players: Iterable[int], day: date
) -> tuple[list[Contender], Past]:
    ratings = night.ratings
    evening = [match for match in matches if match.game.b and is_tonight(match, day)]
    earlier = _recent_games(ratings, day, {match.game.id for match in evening})
    tonight = Counter(two for match in evening for two in match.facing)
    tonight.update(two for ago, game in earlier if not ago for two in Match(game).facing)
    recent = {two: ago for ago, game in earlier if ago for two in Match(game).facing}
    partners = Counter(team for match in evening for team in _teams(match.game))
    sides = _sides([*(game for _, game in earlier), *(match.game for match in evening)])

    sat_out = Counter(match.game.a for match in matches if match.game.b is None)
    played = Counter(player for match in evening for player in match.game.players)
    sat_out_before = _sat_out_before(night)
    claims = {p: (sat_out[p], -played[p], sat_out_before[p]) for p in players}
    ranks = {claim: rank for rank, claim in enumerate(sorted(set(claims.values())))}
    contenders = [
        player._replace(sides=tuple(sides[player.id]), claim=ranks[claims[player.id]])
        for player in rated(ratings, claims, day)
    ]
    return contenders, Past(tonight, recent, partners, kept_apart(ratings))


def suggested_opponents(night: Night, player: int, day: date) -> list[int]:
    """Whom to play next, the best first: among those free, or else among all who are here."""
    others = night.free - {player} or night.here
    everyone, past = for_close_games(night, night.matches, others | {player}, day)
    return next_opponents(next(one for one in everyone if one.id == player), everyone, past)


def _recent_games(ratings: Ratings, day: date, skipped: set[int]) -> list[tuple[int, Game]]:
    """Oldest first, each with how many playing days ago it was; 0 for `day` itself."""
    found: list[tuple[int, Game]] = []
    days = {day}
    for position in range(ratings.positions_on(day).stop)[: -_RECENT_GAMES - 1 : -1]:
        game = ratings.game_at(position)
        if game.kind in _PLAYED and game.id not in skipped:
            days.add(game.day)
            if len(days) > RECENT_DAYS + 1:
                break
            found.append((len(days) - 1, game))
    return found[::-1]


def _sides(games: Iterable[Game]) -> dict[int, list[int]]:
    sides = defaultdict(list)
    for game in games:
        if game.b and game.kind in _PLAYED and game.sides_known:
            for seat, player in enumerate(game.players):
                sides[player].append(SIDE_B if seat % 2 else SIDE_A)
    return sides


def _teams(game: Game) -> list[Couple]:
    seats = game.players
    return [couple(*two) for two in zip(seats[:2], seats[2:], strict=False)]


def _sat_out_before(night: Night) -> Counter[int]:
    ratings = night.ratings
    events = [event.id for event in ratings.events if event.pairing and event is not night.event]
    latest = set(events[-_EARLIER_EVENTS:])
    boards = ratings.contents.boards.values()
    return Counter(ratings.roster.survivor(b.a) for b in boards if not b.b and b.event in latest)
