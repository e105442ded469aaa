"""A season's table and awards."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from elo_desk.base.document import Document, Heading, Linked, Paragraph, Table
from elo_desk.base.game_rows import Rows
from elo_desk.base.language import date_text, list_text, tr, trc, trn
from elo_desk.base.lineups import seats_of
from elo_desk.base.numbers import percent, points_text, signed
from elo_desk.base.records import Membership, Season
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.columns import ReportColumn, chosen, paper_table
from elo_desk.club.reports.descriptions import game_text, games_text
from elo_desk.club.reports.ranks import ranked_names
from elo_desk.club.reports.standings_columns import rating_column, tally_columns
from elo_desk.club.reports.tallies import Tally, goes_by_place, tally
from elo_desk.rating import history

Figure = TypeVar("Figure", int, float)


class SeasonRow(NamedTuple):
    player: int
    rank: int | None  # guests, and players short of the minimum of games, have none
    tally: Tally
    gain: float  # from games alone: no pull-back, decay or adjustment
    rating: float | None  # when the season ended, or now

    @property
    def games(self) -> int:
        return self.tally.games

    @property
    def points(self) -> float:
        return round(self.tally.points, 9)

    @property
    def share(self) -> float:
        return round(self.tally.points / self.games, 9)


class Award(NamedTuple):
    title: str
    winner: str
    detail: str


class SeasonTable(NamedTuple):
    season: Season
    games: int
    rows: list[SeasonRow]
    awards: list[Award]


def season_table(
    ratings: Ratings, season: Season, only: Collection[int] | None = None
) -> SeasonTable:
    """Rank the players by a season's rated games. Equal points or percentages share a rank."""
    moves = _within(ratings.replay.history, season)
    moves = moves.compress(moves["cause"] == history.GAME)
    gains = np.bincount(moves["player"], np.nan_to_num(moves["after"] - moves["before"]))
    end = min(season.last_day, ratings.as_of)
    rows = [
        SeasonRow(player, None, own, float(gains[player]), ratings.standing(player, end).rating)
        for player, own in enumerate(tally(ratings, _within(ratings.games, season)))
        if own.games and (only is None or player in only)
    ]
    rows = _ranked(ratings, season, rows)
    ranked = [row for row in rows if row.rank]
    awards = [
        *_best(ratings, tr("Most improved"), ranked, lambda row: round(row.gain, 1), signed),
        *_best(ratings, tr("Most active"), ranked, lambda row: row.games, games_text),
        *_biggest_upset(ratings, moves, [row.player for row in rows]),
    ]
    return SeasonTable(season, int(np.count_nonzero(moves["seat"] == 0)), rows, awards)


def dates_text(season: Season) -> str:
    return f"{date_text(season.first_day)} – {date_text(season.last_day)}"


def summary(table: SeasonTable) -> str:
    season = table.season
    parts = [dates_text(season), games_text(table.games)]
    parts.append(tr("Ranked by percentage") if season.by_percentage else tr("Ranked by points"))
    if (minimum := season.minimum_games) > 1:
        parts.append(trn("At least {n} game", "At least {n} games", minimum))
    return " · ".join(parts)


def season_columns(ratings: Ratings, summary: str = "record") -> list[ReportColumn[SeasonRow]]:
    """Return a season's columns. A spreadsheet takes "wins draws losses" as its `summary`."""
    column, name, in_shares = ReportColumn[SeasonRow], ranked_names(ratings), goes_by_place(ratings)
    every = [
        column("rank", trc("place in the standings", "Rank"), lambda r: r.rank, 5, "c"),
        column(
            "name", tr("Name"), lambda r: name(r.player), 36, "l",
            lambda r: Linked(name(r.player), r.player),
        ),
        column(
            "points", tr("Points"), lambda r: r.points, decimals=2 if in_shares else 1,
            spell=None if in_shares else lambda r: points_text(r.points), tone="strong",
        ),
        column(
            "share", "%", lambda r: 100 * r.share, spell=lambda r: percent(r.share, 1), decimals=1
        ),
        *tally_columns(ratings),
        column(
            "gain", tr("Gain"), lambda r: r.gain, spell=lambda r: signed(r.gain), decimals=1,
            tone="signed",
        ),
        rating_column("rating", tr("Rating")),
    ]  # fmt: skip
    return chosen(every, f"rank name points share games {summary} mean_place gain rating")


def season_document(ratings: Ratings, table: SeasonTable) -> Document:
    document: Document = [Paragraph(summary(table), muted=True)]
    if not table.rows:
        return document
    if table.awards:
        document += [
            Heading(tr("Awards")),
            Table([], table.awards, wraps=True),
            Heading(tr("Standings")),
        ]
    document.append(paper_table(season_columns(ratings), table.rows))
    if goes_by_place(ratings):
        about = tr("A game is worth the share of the other sides that you finished ahead of.")
        document.append(Paragraph(about, muted=True))
    return document


def _within(rows: Rows, season: Season) -> Rows:
    days, first, last = rows["day"], season.first_day.toordinal(), season.last_day.toordinal()
    return rows[bisect_left(days, first) : bisect_right(days, last)]


def _ranked(ratings: Ratings, season: Season, rows: list[SeasonRow]) -> list[SeasonRow]:
    def merit(row: SeasonRow) -> float:
        return row.share if season.by_percentage else row.points

    rows = sorted(rows, key=lambda r: (-merit(r), -r.points, -r.share, -r.gain))
    ranked: list[SeasonRow] = []
    others = []
    first_place: dict[float, int] = {}
    for row in rows:
        is_guest = ratings.roster.players[row.player].membership is Membership.GUEST
        if is_guest or row.games < season.minimum_games:
            others.append(row)
        else:
            ranked.append(row._replace(rank=first_place.setdefault(merit(row), len(ranked) + 1)))
    return ranked + others


def _best(
    ratings: Ratings,
    title: str,
    rows: Sequence[SeasonRow],
    measure: Callable[[SeasonRow], Figure],
    spell: Callable[[Figure], str],
) -> list[Award]:
    best = max(map(measure, rows), default=None)
    if best is None or best <= 0:
        return []
    winners = [ratings.name(row.player) for row in rows if measure(row) == best]
    return [Award(title, list_text(winners), spell(best))]


def _biggest_upset(ratings: Ratings, moves: Rows, among: list[int]) -> list[Award]:
    """Find the least expected win, among the games in which no rating was a placeholder."""
    games = ratings.games.take(moves["position"][moves["seat"] == 0])
    seats = seats_of(games)
    won = (seats["place"] == 1) & (games["result"][seats["game"]] != 0.5)
    won &= ~np.isin(moves["position"], moves["position"][_from_placeholders(ratings, moves)])
    upsets = moves.compress(won & (moves["expected"] < 0.5) & np.isin(moves["player"], among))
    if not len(upsets):
        return []
    upset = upsets[upsets["expected"].argmin()]
    game = ratings.game_at(int(upset["position"]))
    day, chance = date_text(game.day), percent(float(upset["expected"]))
    if game.finish:  # the forecast is then no chance of winning
        winner = ratings.name(int(upset["player"]))
        detail = f"{day} · {game_text(ratings.name, game)}"
    else:
        winner = game_text(ratings.name, game, ratings.ladder)
        detail = tr("{date}, with a chance of {chance}", date=day, chance=chance)
    return [Award(tr("Biggest upset"), winner, detail)]


def _from_placeholders(ratings: Ratings, moves: Rows) -> np.typing.NDArray[np.bool_]:
    """Mark the history rows of guests who began at the ladder's default and are still new.

    Their ratings say nothing yet. Members are left alone: in many clubs they all begin there.
    """
    if ratings.rules.start is None:
        return np.zeros(len(moves), bool)
    given = {player for player, own in ratings.terms.newcomers.items() if own.rating is not None}
    guests = {p.id for p in ratings.roster.people if p.membership is Membership.GUEST}
    is_new = moves["provisional"] | (moves["before"] == ratings.rules.start)
    return np.asarray(is_new & np.isin(moves["player"], list(guests - given)))
