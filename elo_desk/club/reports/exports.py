"""The tables that leave the app: a header, then rows. The column names are a public contract.

Each loads what it alone needs, since loading is most of a small export's time.
"""

from collections.abc import Iterator
from datetime import date

import numpy as np

from elo_desk.base import progress
from elo_desk.base.ranks import rank_text
from elo_desk.base.records import Game, Start
from elo_desk.base.records.players import FEDERATION_FIELDS
from elo_desk.club.core.club import Club
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.columns import exact_rows, figure_cell, number_cell
from elo_desk.club.reports.game_exports import games_table
from elo_desk.club.reports.player_filter import EVERYONE, Filter
from elo_desk.formats.csv_out import Row
from elo_desk.rating import history
from elo_desk.store import queries

_CAUSES = {
    history.GAME: "game",
    history.ADJUSTMENT: "adjustment",
    history.DECAY: "decay",
    history.SEASON: "season",
}


def standings_table(
    club: Club, ratings: Ratings, as_of: date | None, only: Filter = EVERYONE
) -> Iterator[Row]:
    from elo_desk.club.reports.standings import standings
    from elo_desk.club.reports.standings_columns import CSV, standings_columns

    yield from exact_rows(standings_columns(ratings, CSV), standings(ratings, as_of, only))


def players_table(
    club: Club, ratings: Ratings, as_of: date | None, only: Filter = EVERYONE
) -> Iterator[Row]:
    header = "id name rating deviation previous_games birth_year reading number group membership"
    ranks = ratings.ranks
    yield [*header.split(), "unlisted", "note", *FEDERATION_FIELDS, *(["dan_kyu"] if ranks else [])]
    for player in sorted(ratings.roster.people):
        if not only.admits(player, as_of or ratings.as_of):
            continue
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
        )


def history_table(
    club: Club, ratings: Ratings, as_of: date | None, only: Filter = EVERYONE
) -> Iterator[Row]:
    from elo_desk.club.reports import card

    yield "game_id date player opponent side score expected k before after cause".split()  # noqa: SIM905
    rows = ratings.replay.history_until((as_of or ratings.as_of).toordinal())
    if (players := only.players(ratings.roster, as_of or ratings.as_of)) is not None:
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


TABLES = {
    "standings": standings_table,
    "games": games_table,
    "players": players_table,
    "history": history_table,
}


def _side_letter(side: int) -> str:
    """Name a side as a spreadsheet names its columns: a to z, then aa."""
    return (_side_letter(side // 26 - 1) if side >= 26 else "") + chr(ord("a") + side % 26)
