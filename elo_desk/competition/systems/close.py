"""Club night: whoever is free gets the most even game to be had."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date
from itertools import combinations

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import Fixture, Game, Ladder, Shape
from elo_desk.base.settings import Number, Setting, Switch
from elo_desk.base.sports import sport_of
from elo_desk.competition import close_games, crosstable, seating
from elo_desk.competition.close_games import Past
from elo_desk.competition.field import Contender, by_rating, couple, sides_taken
from elo_desk.competition.matching import TIER, check_count
from elo_desk.competition.protocol import Call, Competition, check_enough
from elo_desk.competition.ranking import Cells, Ranking
from elo_desk.competition.stage_view import Contest, Match, facing, is_same_day, planned

_BY_SHAPE = {
    Shape.SINGLES: Setting(
        "doubles",
        tr_later("Doubles"),
        tr_later("Teams of like strength are made afresh for each game."),
        "off",
        Switch(),
        basic=True,
    ),
    Shape.MANY: Setting(
        "seats",
        tr_later("Players at a table"),
        tr_later("Some tables take one more or one fewer, so that everyone plays."),
        "4",
        Number(3, 12, whole=True),
        basic=True,
    ),
    Shape.TEAMS: Setting(
        "team_size",
        tr_later("Players in a team"),
        tr_later("By default, those present make two teams."),
        "all",
        Number(1, 50, whole=True, words={"all": None}),
        basic=True,
    ),
}
_FULL_TABLES = replace(
    _BY_SHAPE[Shape.MANY], help=tr_later("Those who are left over sit out in turn.")
)
_SAME_TEAMMATE_COST = 5**2  # in squared rating points, for two who were together today


class Close(Competition):
    label = tr_later("Close games")
    summary = tr_later("For a club night: whoever is free gets the most even game to be had.")
    settings = tuple(_BY_SHAPE.values())
    rolling = True
    arrangement = ""

    def allows(self, ladder: Ladder) -> bool:
        return True

    def settings_for(self, ladder: Ladder) -> list[Setting]:
        common = [s for s in super().settings_for(ladder) if s not in self.settings]
        own = _FULL_TABLES if _has_full_tables(ladder) else _BY_SHAPE.get(ladder.shape)
        return [own, *common] if own else common

    def pair(self, contest: Contest, call: Call) -> list[Fixture]:
        shape = contest.ladder.shape
        check_enough(call.players, _fewest_players(contest))
        check_count(len(call.players))
        players, past = contenders(contest, call.players, call.day)
        games: Sequence[Sequence[Sequence[int]]]
        if shape is Shape.MANY:
            games = _tables(contest, players, past)
        elif shape is Shape.TEAMS:
            games = _teams(contest, players, past, call.day)
        elif plays_doubles(contest):
            games = close_games.pair_doubles(players, past)[0]
        else:
            # While other games are in play, waiting for one of them beats a rematch.
            in_play = any(match.is_open and not match.is_postponed for match in contest.matches)
            games = [
                ([a], [b]) for a, b in close_games.pair_close(players, past, not in_play).pairs
            ]
        if not games:
            raise Refusal(tr("Those who are free have already met today, or are kept apart."))
        playing = {player for game in games for side in game for player in side}
        resting = [[[player.id]] for player in by_rating(players) if player.id not in playing]
        return [planned(call.round, *sides) for sides in (*games, *resting)]

    def is_rematch(self, contest: Contest, match: Match, earlier: Sequence[Match]) -> bool:
        return any(_is_today(each, date.today()) for each in earlier)

    def ranking(self, contest: Contest) -> Ranking:
        """Sitting out scores nothing, but keeps a round's games in one column."""
        in_rounds = contest.has_rounds and contest.last_round <= crosstable.MAX_COLUMNS
        table = crosstable.ranking(contest, Cells.GAMES)
        return table._replace(cells=Cells.ROUNDS) if in_rounds else table


def plays_doubles(contest: Contest) -> bool:
    """Return whether games are two against two: by the ladder's shape, or the event's setting."""
    return contest.ladder.shape is Shape.DOUBLES or bool(contest.settings.get("doubles"))


def _has_full_tables(ladder: Ladder) -> bool:
    return ladder.shape is Shape.MANY and sport_of(ladder).full_tables


def _fewest_players(contest: Contest) -> int:
    if _has_full_tables(contest.ladder):
        return int(contest.settings["seats"])
    if contest.ladder.shape is Shape.MANY:
        return seating.FEWEST_AT_A_TABLE
    return 4 if plays_doubles(contest) else 2


def contenders(
    contest: Contest, players: Collection[int], day: date
) -> tuple[list[Contender], Past]:
    """Someone without a rating is paired as the equal of the weakest."""
    own = [match.game for match in _of_day(contest, day)]
    ids = {game.id for game in own}
    recent = contest.recent_games(day, close_games.RECENT_DAYS)
    earlier = [(ago, game) for ago, game in recent if game.id not in ids]
    today = [*own, *(game for ago, game in earlier if not ago)]
    in_teams = contest.ladder.shape in (Shape.MANY, Shape.TEAMS) or plays_doubles(contest)

    def met(game: Game) -> list[tuple[int, int]]:
        """Facing someone in doubles is no reason not to play them in singles."""
        return facing(game.teams) if in_teams or not game.more_players else []

    past = Past(
        Counter(two for game in today for two in met(game)),
        {two: ago for ago, game in earlier if ago for two in met(game)},
        Counter(couple(*two) for g in own for team in g.teams for two in combinations(team, 2)),
        contest.apart,
    )
    sides = sides_taken([*(game for _, game in earlier), *own])
    sat_out = Counter(match.players[0] for match in contest.matches if match.is_bye)
    played, before = Counter(p for game in own for p in game.players), contest.sat_out_before()
    claims = {p: (sat_out[p], -played[p], before.get(p, 0)) for p in sorted(players)}
    ranks = {claim: rank for rank, claim in enumerate(sorted(set(claims.values())))}
    ratings = {player: contest.rating(player, day) for player in claims}
    lowest = min((rating for rating in ratings.values() if rating is not None), default=0.0)
    return [
        Contender(p, lowest if rating is None else rating, tuple(sides[p]), ranks[claims[p]])
        for p, rating in ratings.items()
    ], past


def _of_day(contest: Contest, day: date) -> list[Match]:
    return [match for match in contest.matches if not match.is_bye and _is_today(match, day)]


def _is_today(match: Match, day: date) -> bool:
    return match.is_open or is_same_day(day, match.game.day)


def _tables(contest: Contest, players: list[Contender], past: Past) -> list[list[list[int]]]:
    """Above all no repeats of today, then none of the last days, then like ratings."""
    seats = contest.settings["seats"]
    if _has_full_tables(contest.ladder):
        players = _first_in_line(players, len(players) // seats * seats)
    ratings = {player.id: player.rating for player in by_rating(players)}

    def cost(one: int, other: int) -> float:
        two = couple(one, other)
        again = past.today.get(two, 0) ** 2 + 1000 * (two in past.apart)
        return again * TIER + past.staleness(two) + abs(ratings[one] - ratings[other])

    count = seating.table_count(len(players), seats)
    return [[[player] for player in table] for table in seating.seated([*ratings], count, cost)]


def _first_in_line(players: list[Contender], count: int) -> list[Contender]:
    """Return the `count` players with the best claim to a game."""
    return sorted(players, key=lambda player: -player.claim)[:count]


def _teams(
    contest: Contest, players: list[Contender], past: Past, day: date
) -> list[list[list[int]]]:
    """Above all no team of today again, then even teams with new teammates."""
    size, count = contest.settings["team_size"], 2
    if size:
        count = max(2, len(players) // (2 * size) * 2)
        players = _first_in_line(players, count * size)
    ratings = {player.id: player.rating for player in by_rating(players)}
    earlier = Counter(frozenset(team) for match in _of_day(contest, day) for team in match.sides)

    def staleness(team: Sequence[int]) -> float:
        together = sum(past.partners.get(couple(*two), 0) for two in combinations(team, 2))
        return earlier[frozenset(team)] * TIER + together * _SAME_TEAMMATE_COST

    teams = seating.even_teams(list(ratings), count, ratings.__getitem__, staleness)
    return [teams[n : n + 2] for n in range(0, count, 2)]


SYSTEM = Close()
