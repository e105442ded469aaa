"""Club night: whoever is free gets the most even game to be had."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import combinations
from types import MappingProxyType
from typing import Any

from elo_desk.base.document import Document
from elo_desk.base.errors import Refusal
from elo_desk.base.language import date_text, tr, tr_later
from elo_desk.base.records import Fixture, Game, Ladder, Shape
from elo_desk.base.settings import Number, Setting, Switch
from elo_desk.base.sports import sport_of
from elo_desk.competition import close_games, crosstable, place_points, scoring, seating
from elo_desk.competition.close_games import Past
from elo_desk.competition.common_settings import ENTRANTS, TIE_BREAKS
from elo_desk.competition.field import Contender, Couple, by_rating, couple
from elo_desk.competition.match import Match, is_same_day, planned, sides_taken
from elo_desk.competition.matching import TIER, check_count
from elo_desk.competition.pacing import Call, check_enough
from elo_desk.competition.pacings import Rolling
from elo_desk.competition.protocol import Command, Competition
from elo_desk.competition.ranking import Cells, Ranking
from elo_desk.competition.result_rules import ResultRules
from elo_desk.competition.stage_view import StageView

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


def _parse_scoring(text: str) -> scoring.Scoring:
    return place_points.SCORINGS.get(text) or scoring.SCORING.parse(text)


def _league_scoring(state: StageView) -> place_points.ByPlace | None:
    own = scoring.scoring_of(state)
    return own if isinstance(own, place_points.ByPlace) else None


class _EveningOrLeague(Rolling):
    """An evening ends with its day, but a league goes on."""

    def is_over(self, state: StageView) -> bool:
        return not _league_scoring(state) and super().is_over(state)

    def day_of_old_ticks(self, state: StageView, day: date) -> date | None:
        if not _league_scoring(state) or is_same_day(state.last_active, day):
            return None
        is_current = all(state.presence(competitor, day) for competitor in state.here)
        return None if is_current else state.last_active

    def takes_newcomers(self, state: StageView, is_today: bool) -> bool:
        return is_today or bool(_league_scoring(state))


class Close(Competition):
    label = tr_later("Close games")
    summary = tr_later("For a club night: whoever is free gets the most even game to be had.")
    pacing = _EveningOrLeague()
    settings = (
        *_BY_SHAPE.values(),
        replace(ENTRANTS, basic=False),
        replace(scoring.SCORING, parse=_parse_scoring),
        scoring.WALKOVER,
        *place_points.SETTINGS,
        TIE_BREAKS,
    )
    suggested = MappingProxyType({"handicaps": "on"})
    arrangement = None
    commands = (Command.SUGGEST_OPPONENT,)

    def on(self, ladder: Ladder, texts: Mapping[str, str] | None = None) -> Competition:
        own = super().on(ladder, texts)
        if ladder.shape is Shape.MANY:
            is_league = (texts or {}).get("scoring") in place_points.SCORINGS
            own.label = tr_later("League") if is_league else tr_later("Tables by rating")
        return own

    def allows(self, ladder: Ladder) -> bool:
        return True

    def settings_for(self, ladder: Ladder) -> list[Setting]:
        is_many = ladder.shape is Shape.MANY
        idle = [*_BY_SHAPE.values(), *([scoring.WALKOVER] if is_many else place_points.SETTINGS)]
        by_place = place_points.SCORING.without(*([] if sport_of(ladder).uma else ["uma"]))
        others = [
            by_place if is_many and setting.key == "scoring" else setting
            for setting in super().settings_for(ladder)
            if setting not in idle
        ]
        own = _FULL_TABLES if _has_full_tables(ladder) else _BY_SHAPE.get(ladder.shape)
        return [own, *others] if own else others

    def usual(self, ladder: Ladder) -> dict[str, str]:
        return {}  # partners change, on any ladder

    def fitted(self, ladder: Ladder, texts: Mapping[str, str]) -> dict[str, str]:
        if ladder.shape is Shape.MANY:
            return place_points.spelled_out(texts)
        scoring.SCORING.worded(self.word).value_of(texts.get("scoring", "wins"))  # refuses uma
        return dict(texts)

    def suggested_name(self, day: date) -> str:
        return tr("Club night {date}", date=date_text(day))

    def plays_doubles(self, values: Mapping[str, Any]) -> bool:
        return values["doubles"] or super().plays_doubles(values)

    def side_size(self, state: StageView) -> int | None:
        shape = _shape_of(state)
        return None if shape is Shape.TEAMS else 2 if shape is Shape.DOUBLES else 1

    def pair(self, state: StageView, call: Call) -> list[Fixture]:
        check_enough(call.competitors, _fewest(state))
        check_count(len(call.competitors))
        field, past = _contenders(state, call.competitors, call.day)
        games: Sequence[Sequence[Sequence[int]]]
        match _shape_of(state):
            case Shape.MANY:
                games = _tables(state, field, past)
            case Shape.TEAMS:
                games = _teams(state, field, past, call.day)
            case Shape.DOUBLES:
                games = close_games.pair_doubles(field, past)[0]
            case Shape.SINGLES:
                # While other games are in play, waiting for one of them beats a rematch.
                pairs = close_games.pair_close(field, past, rematches=not state.unfinished).pairs
                games = [([a], [b]) for a, b in pairs]
        if not games:
            raise Refusal(tr("Those who are free have already met today, or are kept apart."))
        playing = {competitor for game in games for side in game for competitor in side}
        resting = [[[each.id]] for each in by_rating(field) if each.id not in playing]
        return [planned(call.round, *sides) for sides in (*games, *resting)]

    def opponents_for(self, state: StageView, competitor: int, day: date) -> list[int]:
        """Choose among those who are free, or else among all who are here."""
        others = state.free - {competitor} or state.here
        field, past = _contenders(state, others | {competitor}, day)
        own = next(each for each in field if each.id == competitor)
        return close_games.next_opponents(own, field, past)

    def is_rematch(self, state: StageView, match: Match, earlier: Sequence[Match]) -> bool:
        return any(_is_today(each, date.today()) for each in earlier)

    def objection(self, state: StageView, game: Game) -> str:
        if league := _league_scoring(state):
            return league.objection(state, game)
        return super().objection(state, game) if state.in_teams else ""

    def result_rules(self, values: Mapping[str, Any]) -> ResultRules:
        is_uma = isinstance(values["scoring"], place_points.Uma)
        return ResultRules(mean_score=values["start"]) if is_uma else ResultRules()

    def explain(self, state: StageView, competitor: int) -> Document:
        league = _league_scoring(state)
        return league.explain(state, competitor) if league else []

    def ranking(self, state: StageView) -> Ranking:
        """Sitting out scores nothing, but keeps a round's games in one column."""
        table = scoring.ranking(state, Cells.GAMES)
        in_rounds = state.has_rounds and state.last_round <= crosstable.MAX_COLUMNS
        if in_rounds and not _league_scoring(state):
            return table._replace(cells=Cells.ROUNDS)
        return table


def _shape_of(state: StageView) -> Shape:
    """Return what pairing has to make. Fixed pairs and teams are paired as single players are."""
    if state.in_teams:
        return Shape.SINGLES
    is_doubles = state.ladder.shape is Shape.SINGLES and state.settings["doubles"]
    return Shape.DOUBLES if is_doubles else state.ladder.shape


def _has_full_tables(ladder: Ladder) -> bool:
    return ladder.shape is Shape.MANY and sport_of(ladder).full_tables


def _fewest(state: StageView) -> int:
    if _has_full_tables(state.ladder):
        return int(state.settings["seats"])
    return {Shape.MANY: seating.FEWEST_AT_A_TABLE, Shape.DOUBLES: 4}.get(_shape_of(state), 2)


def _contenders(
    state: StageView, competitors: Collection[int], day: date
) -> tuple[list[Contender], Past]:
    """Return what pairing goes by. Someone without a rating counts as the equal of the weakest."""
    own = _of_day(state, day)
    ids = {match.game.id for match in own}
    recent = state.recent_matches(day, close_games.RECENT_DAYS)
    earlier = [(ago, match) for ago, match in recent if match.game.id not in ids]
    sides = sides_taken([*(match for _, match in earlier), *own])
    claims = _claims(state, competitors, own)
    ratings = {competitor: state.rating(competitor, day) for competitor in claims}
    lowest = min((rating for rating in ratings.values() if rating is not None), default=0.0)
    field = [
        Contender(each, lowest if rating is None else rating, tuple(sides[each]), claims[each])
        for each, rating in ratings.items()
    ]
    return field, _past(state, own, earlier)


def _claims(state: StageView, competitors: Collection[int], today: list[Match]) -> dict[int, int]:
    """Rank the claims to a game: by sitting out here, games today, and sitting out before."""
    sat_out = Counter(match.competitors[0] for match in state.matches if match.is_bye)
    played, before = Counter(c for m in today for c in m.competitors), state.sat_out_before()
    claims = {c: (sat_out[c], -played[c], before.get(c, 0)) for c in sorted(competitors)}
    ranks = {claim: rank for rank, claim in enumerate(sorted(set(claims.values())))}
    return {competitor: ranks[claim] for competitor, claim in claims.items()}


def _past(state: StageView, own: list[Match], earlier: list[tuple[int, Match]]) -> Past:
    is_singles = _shape_of(state) is Shape.SINGLES

    def met(match: Match) -> list[Couple]:
        # Facing someone in doubles is no reason not to play them in singles.
        return [] if is_singles and len(match.competitors) > 2 else match.facing

    today = [*own, *(match for ago, match in earlier if not ago)]
    partners = (two for match in own for side in match.sides for two in combinations(side, 2))
    return Past(
        Counter(two for match in today for two in met(match)),
        {two: ago for ago, match in earlier if ago for two in met(match)},
        Counter(couple(*two) for two in partners),
        state.apart,
    )


def _of_day(state: StageView, day: date) -> list[Match]:
    return [match for match in state.matches if not match.is_bye and _is_today(match, day)]


def _is_today(match: Match, day: date) -> bool:
    return match.is_open or is_same_day(day, match.game.day)


def _tables(state: StageView, players: list[Contender], past: Past) -> list[list[list[int]]]:
    """Seat the players: with no repeats of today, then none of the last days, then by rating."""
    seats = state.settings["seats"]
    if _has_full_tables(state.ladder):
        players = _first_in_line(players, len(players) // seats * seats)
    ratings = {player.id: player.rating for player in by_rating(players)}

    def cost(one: int, other: int) -> float:
        two = couple(one, other)
        again = past.today.get(two, 0) ** 2 + (1000 if two in past.apart else 0)
        return again * TIER + past.staleness(two) + abs(ratings[one] - ratings[other])

    count = seating.table_count(len(players), seats)
    return [[[player] for player in table] for table in seating.seated([*ratings], count, cost)]


def _first_in_line(players: list[Contender], count: int) -> list[Contender]:
    """Return the `count` players with the best claim to a game."""
    return sorted(players, key=lambda player: -player.claim)[:count]


def _teams(
    state: StageView, players: list[Contender], past: Past, day: date
) -> list[list[list[int]]]:
    """Make teams: none of today's again, then as even as can be, then with new teammates."""
    size, count = state.settings["team_size"], 2
    if size:
        count = max(2, len(players) // (2 * size) * 2)
        players = _first_in_line(players, count * size)
    ratings = {player.id: player.rating for player in by_rating(players)}
    earlier = Counter(frozenset(team) for match in _of_day(state, day) for team in match.sides)

    def staleness(team: Sequence[int]) -> float:
        together = sum(past.partners.get(couple(*two), 0) for two in combinations(team, 2))
        return earlier[frozenset(team)] * TIER + together * _SAME_TEAMMATE_COST

    teams = seating.even_teams(list(ratings), count, ratings.__getitem__, staleness)
    return [teams[n : n + 2] for n in range(0, count, 2)]


SYSTEM = Close()
