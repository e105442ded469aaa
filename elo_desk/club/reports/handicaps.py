"""Which handicap is due in a game, who takes which side, and how to say so."""

from elo_desk.base.handicaps import FIRST_MOVE, PIECES, handicap_key, stones_name
from elo_desk.base.language import list_text, tr
from elo_desk.base.numbers import whole
from elo_desk.base.parsing.scores import Score, with_score
from elo_desk.base.records import Game, Handicap
from elo_desk.base.sports import sport_of
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.forecast import even_handicap

# By name, from how many ranks apart: shogi as at the Shogi Kaikan's dojo, go a stone a rank.
USUAL_GAPS = {
    **dict(zip(PIECES, (2, 3, 4, 5, 6, 8, 10), strict=False)),
    **{stones_name(stones): stones for stones in range(1, 10)},
}


def handicapped(ratings: Ratings, game: Game) -> Game:
    """Return the game `by_rule`, or else with the handicap that best evens the two ratings."""
    if ruled := by_rule(ratings, game):
        return ruled
    game = _level(game)
    even = even_handicap(ratings, game)
    return _seated(ratings, game, *even) if even else game


def by_rule(ratings: Ratings, game: Game) -> Game | None:
    """Return the game with the sides, handicap and komi that the players' points or ranks call for.

    Where the sides change over, the result goes along. None where the club has no such rule.
    """
    if game.b is None or game.more_players:
        return None
    game = _level(game)
    rules, pair = ratings.rules_on(game.day), game.players
    if rules.system.stones:
        a, b = (whole(ratings.standing(player, game.day).rating or 0) for player in pair)
        stones, given = rules.system.stones(rules.values, abs(a - b))
        takes = stones > 1 or given >= 0
        handicap = handicap_named(ratings, stones_name(stones)) if takes else None
        return _seated(ratings, game, handicap, a > b)._replace(komi=float(-given))
    ranks = ratings.ranks
    first, second = (ranks.level(player, game.day) for player in pair)
    if first is None or second is None:
        return None
    due = [handicap for gap, handicap in gap_table(ratings) if gap <= abs(first - second)]
    game = _seated(ratings, game, due[-1] if due else None, first > second)
    return game if due else game._replace(komi=sport_of(ratings.ladder).komi)


def offers(ratings: Ratings, game: Game) -> list[Game]:
    """Return the game on each of the terms that it may have been played on.

    Those that `by_rule` calls for come first, then an even game, then any other handicap.
    """
    if not (ruled := by_rule(ratings, game)):
        return [game]
    plain = _level(ruled)
    found = [ruled, plain._replace(komi=sport_of(ratings.ladder).komi)]
    if ruled.handicap and not ratings.rules_on(game.day).system.stones:
        found += [_seated(ratings, plain, each, ruled.handicap_to_b) for each in ratings.handicaps]
    return list(dict.fromkeys(found))


def gap_table(ratings: Ratings) -> list[tuple[int, Handicap]]:
    """List each handicap with the gap from which it is due: the usual, until the club sets any."""
    own = [(each.gap, each) for each in ratings.handicaps if each.gap]
    if not own and sport_of(ratings.ladder).ranks:
        usual = ((gap, handicap_named(ratings, name)) for name, gap in USUAL_GAPS.items())
        own = [(gap, handicap) for gap, handicap in usual if handicap]
    return sorted(own, key=lambda line: line[0])


def handicap_named(ratings: Ratings, name: str) -> Handicap | None:
    """Find the ladder's handicap with that name, under any spelling."""
    key = handicap_key(name)
    return next((each for each in ratings.handicaps if handicap_key(each.name) == key), None)


def first_mover(ratings: Ratings, game: Game) -> int:
    """Return 0 if side a moves first, and 1 for side b. Whoever gives pieces or stones does."""
    handicap = ratings.contents.handicaps.get(game.handicap or 0)
    return 1 if _giver_starts(ratings, handicap) and not game.handicap_to_b else 0


def side_names(ratings: Ratings, game: Game) -> tuple[str, str]:
    """Name a game's sides: 上手 and 下手 where pieces are given, and saying so if White starts."""
    handicap = ratings.contents.handicaps.get(game.handicap or 0)
    if _giver_is_side_a(ratings, handicap):
        giver, receiver = tr("Uwate"), tr("Shitate")
        return (giver, receiver) if game.handicap_to_b else (receiver, giver)
    a, b = ratings.ladder.side_names
    return a, tr("{side}, moving first", side=b) if b and first_mover(ratings, game) else b


def handicap_text(ratings: Ratings, game: Game) -> str:
    """Write "Rook", "Even" or "2 stones, komi 5", or nothing for a level game outside a dojo."""
    sport, handicap = sport_of(ratings.ladder), ratings.contents.handicaps.get(game.handicap or 0)
    if not handicap and not (sport.ranks and game.b):
        return ""
    name = handicap.label if handicap else tr(sport.level_game)
    if not game.komi or (game.komi == sport.komi and not handicap):
        return name
    if handicap and not _giver_starts(ratings, handicap):
        name = tr("Black starts")  # rather than "No komi"
    if game.komi > 0:
        return list_text([name, tr("komi {points:g}", points=game.komi)])
    return list_text([name, tr("reverse komi {points:g}", points=-game.komi)])


def turned_round(game: Game) -> Game:
    """Return the game with its two sides changed over, each keeping its result."""
    score = Score.of(game)
    return with_score(game.with_sides(game.sides[::-1]), score and score.flipped())


def receivers(game: Game) -> tuple[int, ...]:
    """Return the players who receive the game's handicap."""
    return game.teams[1] if game.handicap_to_b else game.teams[0]


def _level(game: Game) -> Game:
    return game._replace(handicap=None, handicap_to_b=False, komi=None)


def _giver_starts(ratings: Ratings, handicap: Handicap | None) -> bool:
    is_given = handicap is not None and handicap_key(handicap.name) != handicap_key(FIRST_MOVE)
    return is_given and sport_of(ratings.ladder).ranks


def _giver_is_side_a(ratings: Ratings, handicap: Handicap | None) -> bool:
    # Shogi's sides are the order of play. Go's are colours, and Black receives.
    return _giver_starts(ratings, handicap) and sport_of(ratings.ladder).komi is None


def _seated(ratings: Ratings, game: Game, handicap: Handicap | None, b_is_weaker: bool) -> Game:
    """Give the weaker player the handicap. In a dojo they take side a, unless given pieces."""
    to_b = b_is_weaker
    if sport_of(ratings.ladder).ranks:
        to_b = _giver_is_side_a(ratings, handicap)
        if to_b != b_is_weaker:
            game = turned_round(game)
    return game._replace(handicap=handicap.id, handicap_to_b=to_b) if handicap else game
