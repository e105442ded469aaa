"""The tables that leave the app: a header, then rows. The column names are a public contract.

Each loads what it alone needs, since loading is most of a small export's time.
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date

import numpy as np

from elo_desk.base import progress
from elo_desk.base.game_rows import involving
from elo_desk.base.lineups import seats_of, side_counts
from elo_desk.base.ranks import rank_text
from elo_desk.base.records import Game, Kind, Shape, Start
from elo_desk.base.records.players import FEDERATION_FIELDS, NATIONAL_FIELDS
from elo_desk.club.core.club import Club
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.columns import exact_rows, figure_cell, number_cell
from elo_desk.club.reports.player_filter import Filter
from elo_desk.formats.csv_out import Row
from elo_desk.rating import history
from elo_desk.store import queries

_DETAILS = "event round kind amount handicap handicap_to handicap_points sides_known note"
_BY_GAME = (
    f"id date player_a player_b result score_a score_b partner_a partner_b {_DETAILS}"
    " player_a_id player_b_id partner_a_id partner_b_id"
)
_BY_PLAYER = f"id date player team place score {_DETAILS} player_id"
_CAUSES = {
    history.GAME: "game",
    history.ADJUSTMENT: "adjustment",
    history.DECAY: "decay",
    history.SEASON: "season",
}


def standings_table(
    club: Club, ratings: Ratings, as_of: date | None, only: Filter
) -> Iterator[Row]:
    from elo_desk.club.reports.standings import standings
    from elo_desk.club.reports.standings_columns import CSV, standings_columns

    yield from exact_rows(standings_columns(ratings, CSV), standings(ratings, as_of, only))


def players_table(club: Club, ratings: Ratings, as_of: date | None, only: Filter) -> Iterator[Row]:
    header = "id name rating deviation previous_games birth_year reading number group membership"
    ranks = ratings.ranks
    details = [*FEDERATION_FIELDS, *(["dan_kyu"] if ranks else []), *NATIONAL_FIELDS]
    yield [*header.split(), "unlisted", "note", *details]
    for player in sorted(only.people(ratings, as_of or ratings.as_of)):
        start = ratings.starts.get(player.id, Start(0, 0, 0))
        own = ratings.terms.newcomers.get(player.id)  # its rating may come from a rank
        yield (
            player.uuid,
            player.name,
            number_cell(own.rating if own else None),
            number_cell(start.deviation),
            start.previous_games or None,
            player.birth_year or start.stand_in_year,
            player.reading,
            player.number,
            player.group,
            player.membership.value,
            int(player.unlisted),
            player.note,
            *(getattr(player, field) for field in FEDERATION_FIELDS),
            *([rank_text(ranks.level(player.id))] if ranks else []),
            *(getattr(player, field) for field in NATIONAL_FIELDS),
        )


def history_table(club: Club, ratings: Ratings, as_of: date | None, only: Filter) -> Iterator[Row]:
    from elo_desk.club.reports import card

    yield "game_id date player opponent side score expected k before after cause".split()  # noqa: SIM905
    rows = ratings.replay.history_until((as_of or ratings.as_of).toordinal())
    if (players := only.players(ratings, as_of or ratings.as_of)) is not None:
        rows = rows.compress(np.isin(rows["player"], list(players)))
    uuids = dict(queries.columns(club.file, Game, "id", "uuid", ladder=ratings.ladder.id))
    name = {player.id: player.name for player in ratings.contents.players.values()}.__getitem__
    for span in progress.in_parts(len(rows)):
        part = rows[span]
        ids = ratings.games["id"].take(part["position"], mode="clip").tolist()
        columns = ("player", "side", "score", "expected", "k", "before", "after")
        for move, game, player, side, score, expected, k, before, after in zip(
            card.moves_of(ratings, part), ids, *(part[c].tolist() for c in columns), strict=True
        ):
            is_game = move.cause == history.GAME
            yield (
                uuids.get(game) if is_game else None,
                move.day,
                name(player),
                card.opponents_text(move, name) if is_game else None,
                _side_letter(side) if is_game else None,
                number_cell(round(score, 6)),
                figure_cell(expected, 6),
                number_cell(round(k, 4)),
                figure_cell(before, 4),
                figure_cell(after, 4),
                _CAUSES[move.cause],
            )


def _side_letter(side: int) -> str:
    """Name a side as a spreadsheet names its columns: a to z, then aa."""
    return (_side_letter(side // 26 - 1) if side >= 26 else "") + chr(ord("a") + side % 26)


def games_table(club: Club, ratings: Ratings, as_of: date | None, only: Filter) -> Iterator[Row]:
    """Yield a row for each game, or for each player if some games are larger than doubles."""
    by_player, extras = _needs_a_row_a_player(ratings), _extra_columns(ratings)
    yield [*(_BY_PLAYER if by_player else _BY_GAME).split(), *extras]
    people = ratings.contents.players.values()
    names: dict[int | None, str] = {None: "", **{player.id: player.name for player in people}}
    uuids: dict[int | None, str] = {None: "", **{player.id: player.uuid for player in people}}
    ids = ratings.games["id"][positions_wanted(ratings, as_of, only)]
    games = (
        game for span in progress.in_parts(len(ids)) for game in club.games(ids[span].tolist())
    )
    for game in games:
        last = [cell(game) for cell in extras.values()] if extras else ()
        if by_player:
            details = _details(ratings, game)
            for player, *own in _finishes(game):
                yield (game.uuid, game.day, names[player], *own, *details, uuids[player], *last)
            continue
        if game.kind is Kind.DOUBLE_FORFEIT:  # the contract has it as a forfeit that ended 0-0
            game = game._replace(kind=Kind.FORFEIT, score_a=0, score_b=0)
        partner_a = partner_b = None
        if game.more_players:
            partner_a, partner_b = (more[0] if more else None for more in game.more_players)
        yield (
            game.uuid,
            game.day,
            names[game.a],
            names[game.b],
            None if game.kind is Kind.ADJUSTMENT else number_cell(game.result),
            number_cell(game.score_a),
            number_cell(game.score_b),
            names[partner_a],
            names[partner_b],
            *_details(ratings, game),
            uuids[game.a],
            uuids[game.b],
            uuids[partner_a],
            uuids[partner_b],
            *last,
        )


def _finishes(game: Game) -> Iterator[tuple[int, int, int | None, float | None]]:
    """Yield each player with their team, place and score."""
    is_played = game.b and game.kind is not Kind.DOUBLE_FORFEIT
    for team, (players, place, score) in enumerate(game.sides, 1):
        points = number_cell(game.result if game.kind is Kind.BYE else score)
        for player in players:
            yield player, team, place if is_played else None, points


def positions_wanted(
    ratings: Ratings, as_of: date | None, only: Filter
) -> np.typing.NDArray[np.intp]:
    """Return the positions of the games up to that day in which someone passes the filter."""
    games = ratings.games[: ratings.positions_on(as_of or date.max).stop]
    players = only.players(ratings, as_of or ratings.as_of)
    return np.arange(len(games)) if players is None else np.flatnonzero(involving(games, players))


def _needs_a_row_a_player(ratings: Ratings) -> bool:
    if ratings.ladder.shape in (Shape.TEAMS, Shape.MANY):
        return True
    larger = ratings.games.compress(ratings.games["lineup"] > 0)
    seats = seats_of(larger)
    team_sizes = np.bincount(2 * seats["game"] + seats["side"])
    return bool((side_counts(larger) > 2).any() or (team_sizes > 2).any())


def _details(ratings: Ratings, game: Game) -> Row:
    handicap = ratings.contents.handicaps[game.handicap] if game.handicap else None
    return (
        ratings.contents.events[game.event].name if game.event else None,
        game.round_name or game.round,
        str(game.kind),
        number_cell(game.amount),
        handicap and handicap.label,
        handicap and ("b" if game.handicap_to_b else "a"),
        handicap and number_cell(handicap.points),
        int(game.sides_known),
        game.note,
    )


def _extra_columns(ratings: Ratings) -> dict[str, Callable[[Game], object]]:
    """Return the optional columns for which the ladder has a use."""

    def in_use(field: str) -> bool:
        having = ratings.contents.sparse[field].keys()
        return bool(having) and not having.isdisjoint(ratings.games["id"].tolist())

    pull_backs = _pull_backs(ratings)
    every: list[tuple[str, bool, Callable[[Game], object]]] = [
        ("sets", in_use("sets"), lambda game: game.sets),
        ("round_number", in_use("round_name"), lambda game: game.round),
        ("komi", in_use("komi"), lambda game: number_cell(game.komi)),
        ("pull_backs", bool(pull_backs), lambda game: pull_backs.get(game.id)),
    ]
    return {name: cell for name, is_used, cell in every if is_used}


def _pull_backs(ratings: Ratings) -> dict[int, str]:
    """Write the seasons that pull ratings back as JSON, by the first game that feels them."""
    found = defaultdict(list)
    for season in ratings.seasons:
        position = ratings.positions_on(season.first_day).start
        if season.pull_back and position < len(ratings.games):
            fields = season._asdict()
            del fields["id"], fields["ladder"]
            found[int(ratings.games["id"][position])].append(fields)
    return {game: json.dumps(own, default=str, ensure_ascii=False) for game, own in found.items()}


TABLES = {
    "standings": standings_table,
    "games": games_table,
    "players": players_table,
    "history": history_table,
}
