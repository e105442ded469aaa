"""The tables that leave the app: a header, then rows. The column names are a public contract."""

from collections.abc import Callable, Iterator
from datetime import date

from elo_desk.base import progress
from elo_desk.base.numbers import whole
from elo_desk.base.records import Game, Kind, Start
from elo_desk.club.core.club import Club
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports import card
from elo_desk.club.reports.describing import side_text
from elo_desk.club.reports.standings import standings
from elo_desk.formats.csv_out import Figure, Row
from elo_desk.rating import history
from elo_desk.store import reading

_CAUSES = {
    history.GAME: "game",
    history.ADJUSTMENT: "adjustment",
    history.DECAY: "decay",
    history.SEASON: "season",
}


def standings_table(
    club: Club, ratings: Ratings, as_of: date | None, group: str | None = None
) -> Iterator[Row]:
    system = ratings.rules.system
    optional = {"published": system.publishes, "deviation": system.has_deviation}
    optional["title"] = bool(ratings.ladder.titles)
    header = "rank name rating rating_exact games wins draws losses status change last_played"
    yield [*header.split(), *(column for column, wanted in optional.items() if wanted)]
    for row in standings(ratings, as_of, group):
        extras = (whole_cell(row.published), figure_cell(row.deviation, 4), row.title)
        yield [
            row.rank,
            row.player.name,
            whole_cell(row.rating),
            figure_cell(row.rating, 4),
            row.games,
            row.wins,
            row.draws,
            row.losses,
            " ".join(row.status) or "active",
            figure_cell(row.change, 4),
            row.last_played,
            *(extra for extra, wanted in zip(extras, optional.values(), strict=True) if wanted),
        ]


def games_table(club: Club, ratings: Ratings, as_of: date | None) -> Iterator[Row]:
    yield (  # noqa: SIM905
        "id date player_a player_b result score_a score_b partner_a partner_b event round kind"
        " amount handicap handicap_to handicap_points sides_known note"
        " player_a_id player_b_id partner_a_id partner_b_id"
    ).split()
    contents = ratings.contents
    names: dict[int | None, str] = {p.id: p.name for p in contents.players.values()}
    uuids: dict[int | None, str] = {p.id: p.uuid for p in contents.players.values()}
    ids = ratings.games["id"][: ratings.positions_on(as_of or date.max).stop].tolist()
    for span in progress.in_parts(len(ids)):
        for game in club.games(ids[span]):
            handicap = contents.handicaps[game.handicap] if game.handicap else None
            yield (
                game.uuid,
                game.day,
                names[game.a],
                names.get(game.b),
                None if game.kind is Kind.ADJUSTMENT else number_cell(game.result),
                number_cell(game.score_a),
                number_cell(game.score_b),
                names.get(game.partner_a),
                names.get(game.partner_b),
                contents.events[game.event].name if game.event else None,
                game.round,
                game.kind.value,
                number_cell(game.amount),
                handicap and handicap.name,
                handicap and "ab"[game.handicap_to_b],
                handicap and number_cell(handicap.points),
                int(game.sides_known),
                game.note,
                *map(uuids.get, (game.a, game.b, game.partner_a, game.partner_b)),
            )


def players_table(club: Club, ratings: Ratings, as_of: date | None) -> Iterator[Row]:
    yield (  # noqa: SIM905
        "id name rating deviation previous_games birth_year reading number group membership"
        " unlisted note"
    ).split()
    for player in sorted(ratings.roster.people):
        start = ratings.starts.get(player.id, Start(0, 0, 0))
        yield (
            player.uuid,
            player.name,
            number_cell(start.rating),
            number_cell(start.deviation),
            start.previous_games or None,
            player.birth_year or start.stand_in_year,
            player.reading,
            player.number,
            player.group,
            player.membership.value,
            int(player.unlisted),
            player.note,
        )


def history_table(club: Club, ratings: Ratings, as_of: date | None) -> Iterator[Row]:
    yield "game_id date player opponent side score expected k before after cause".split()  # noqa: SIM905
    rows = ratings.replay.history_until((as_of or ratings.as_of).toordinal())
    uuids = dict(reading.columns(club.file, Game, "id", "uuid", ladder=ratings.ladder.id))
    name = {player.id: player.name for player in ratings.contents.players.values()}.__getitem__
    for span in progress.in_parts(len(rows)):
        part = rows[span]
        games = iter(card.played(ratings, part))
        game_ids = ratings.games["id"].take(part["position"][part["cause"] == history.GAME])
        ids = iter(game_ids.tolist())
        columns = ("cause", "day", "player", "seat", "score", "expected", "k", "before", "after")
        for cause, day, player, seat, score, expected, k, before, after in zip(
            *(part[column].tolist() for column in columns), strict=True
        ):
            game = next(games) if cause == history.GAME else None
            yield (
                game and uuids.get(next(ids)),
                date.fromordinal(day),
                name(player),
                game and side_text(name, game.opponent, game.other_opponent),
                game and "ab"[seat % 2],
                number_cell(round(score, 6)),
                figure_cell(expected, 6),
                number_cell(round(k, 4)),
                figure_cell(before, 4),
                figure_cell(after, 4),
                _CAUSES[cause],
            )


TABLES: dict[str, Callable[[Club, Ratings, date | None], Iterator[Row]]] = {
    "standings": standings_table,
    "games": games_table,
    "players": players_table,
    "history": history_table,
}


def whole_cell(value: float | None) -> int | None:
    return None if value is None else whole(value)


def figure_cell(value: float | None, decimals: int) -> Figure | None:
    return None if value is None or value != value else Figure(f"{value:z.{decimals}f}")


def number_cell(value: float | None) -> float | None:
    """1 rather than 1.0."""
    if value is None or value != value:
        return None
    return value if value % 1 else int(value)
