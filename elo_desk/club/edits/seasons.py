"""Seasons: named ranges of dates, each with a table and awards of its own."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from typing import NamedTuple, TypeVar

import numpy as np

from elo_desk.base.document import Document, Heading, Paragraph, Table
from elo_desk.base.errors import Refusal
from elo_desk.base.game_rows import Rows
from elo_desk.base.language import date_text, list_text, tr, tr_later, trn
from elo_desk.base.limits import EARLIEST_DAY, MAX_GAMES
from elo_desk.base.names import name_key
from elo_desk.base.numbers import percent, points_text, rating_text, signed
from elo_desk.base.records import Membership, Season
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.core.text import checked_name
from elo_desk.club.reports.describing import balance_text, balance_title, game_text, games_text
from elo_desk.club.reports.standings import tally
from elo_desk.rating import history

Figure = TypeVar("Figure", int, float)


class SeasonRow(NamedTuple):
    player: int
    rank: int | None  # guests, and players short of the minimum of games, have none
    wins: int
    draws: int
    losses: int
    gain: float  # from games alone: no pull-back, decay or adjustment
    rating: float | None  # when the season ended, or now

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def points(self) -> float:
        return self.wins + self.draws / 2

    @property
    def share(self) -> float:
        return self.points / self.games


SeasonColumn = tuple[str, str, Callable[[SeasonRow], str]]  # a row's attribute, title and text


class Award(NamedTuple):
    title: str
    winner: str
    detail: str


class SeasonTable(NamedTuple):
    season: Season
    games: int
    rows: list[SeasonRow]
    awards: list[Award]


def add(club: Club, season: Season) -> Outcome:
    return club.act(tr_later("Add season"), lambda action: action.add(_checked(action, season)))


def edit(club: Club, before: Season, after: Season) -> Outcome:
    return club.act(tr_later("Edit season"), lambda act: act.update(before, _checked(act, after)))


def delete(club: Club, season: Season) -> Outcome:
    return club.act(tr_later("Delete season"), lambda action: action.delete(season))


def suggestion(ratings: Ratings) -> Season:
    """The year after the latest season, run the same way; at first, the calendar year."""
    if ratings.seasons:
        model = ratings.seasons[-1]
        first = min(model.last_day, date(date.max.year - 2, 1, 1)) + timedelta(days=1)
    else:
        first = date(ratings.as_of.year, 1, 1)
        model = Season(0, ratings.ladder.id, "", first, first)
    last = date(first.year + 1, first.month, 1) + timedelta(days=first.day - 2)
    name = str(first.year) if first.year == last.year else f"{first.year}–{last.year % 100:02}"
    return model._replace(id=0, name=name, first_day=first, last_day=last)


def season_table(ratings: Ratings, season: Season) -> SeasonTable:
    """Counts rated games. Equal points, or equal percentages, share a rank."""
    moves = _within(ratings.replay.history, season)
    moves = moves.compress(moves["cause"] == history.GAME)
    gains = np.bincount(moves["player"], np.nan_to_num(moves["after"] - moves["before"])).tolist()
    tallies = tally(_within(ratings.games, season), len(gains)).tolist() if gains else []
    end = min(season.last_day, ratings.as_of)
    rows = [
        SeasonRow(player, None, wins, draws, losses, gain, ratings.standing(player, end).rating)
        for player, (gain, (losses, draws, wins)) in enumerate(zip(gains, tallies, strict=True))
        if player and (wins or draws or losses)
    ]
    rows = _ranked(ratings, season, rows)
    ranked = [row for row in rows if row.rank]
    awards = [
        *_best(ratings, tr("Most improved"), ranked, lambda row: round(row.gain, 1), signed),
        *_best(ratings, tr("Most active"), ranked, lambda row: row.games, games_text),
        *_biggest_upset(ratings, moves),
    ]
    return SeasonTable(season, int((moves["seat"] == 0).sum()), rows, awards)


def dates_text(season: Season) -> str:
    return f"{date_text(season.first_day)} – {date_text(season.last_day)}"


def summary(table: SeasonTable) -> str:
    season = table.season
    parts = [dates_text(season), games_text(table.games)]
    parts.append(tr("Ranked by percentage") if season.by_percentage else tr("Ranked by points"))
    if (minimum := season.minimum_games) > 1:
        parts.append(trn("At least {n} game", "At least {n} games", minimum))
    return " · ".join(parts)


def season_columns(ratings: Ratings, rows: Sequence[SeasonRow]) -> list[SeasonColumn]:
    has_draws = ratings.rules["draws"] or any(row.draws for row in rows)
    return [
        ("rank", tr("Rank"), lambda row: str(row.rank or "")),
        ("player", tr("Name"), lambda row: ratings.name(row.player)),
        ("points", tr("Points"), lambda row: points_text(row.points)),
        ("share", "%", lambda row: percent(row.share, 1)),
        ("games", tr("Games"), lambda row: str(row.games)),
        (
            "wins",
            balance_title(has_draws),
            lambda r: balance_text(r.wins, r.draws, r.losses, has_draws),
        ),
        ("gain", tr("Gain"), lambda row: signed(row.gain)),
        ("rating", tr("Rating"), lambda row: rating_text(row.rating)),
    ]


def season_document(ratings: Ratings, table: SeasonTable) -> Document:
    document: Document = [Paragraph(summary(table), muted=True)]
    if not table.rows:
        return document
    if table.awards:
        document += [Heading(tr("Awards")), Table([], table.awards), Heading(tr("Table"))]
    columns = season_columns(ratings, table.rows)
    rows = [[text(row) for _, _, text in columns] for row in table.rows]
    return [*document, Table([title for _, title, _ in columns], rows, "rlrrrrrr")]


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


def _biggest_upset(ratings: Ratings, moves: Rows) -> list[Award]:
    """The win that was least expected."""
    won = np.abs(moves["seat"] % 2 - ratings.games["result"][moves["position"]]) == 1
    upsets = moves.compress(won & (moves["expected"] < 0.5))
    if not len(upsets):
        return []
    upset = upsets[upsets["expected"].argmin()]
    game = ratings.game_at(int(upset["position"]))
    detail = tr(
        "{date}, with a chance of {chance}",
        date=date_text(game.day),
        chance=percent(float(upset["expected"])),
    )
    return [Award(tr("Biggest upset"), game_text(ratings.name, game), detail)]


def _checked(action: Action, season: Season) -> Season:
    season = season._replace(name=checked_name(season.name))
    if season.first_day < EARLIEST_DAY:
        raise Refusal(tr("That date is too long ago. Check the year."), "first_day")
    if season.last_day < season.first_day:
        raise Refusal(tr("A season cannot end before it begins."), "last_day")
    if not 0 <= season.minimum_games <= MAX_GAMES:
        raise Refusal(tr("Type a number of games, like 10."), "minimum_games")
    if not 0 <= season.pull_back <= 1:
        raise Refusal(tr("Choose a share from 0 to 100%."), "pull_back")
    for other in action.contents.seasons.values():
        if other.ladder != season.ladder or other.id == season.id:
            continue
        if name_key(other.name) == name_key(season.name):
            raise Refusal(tr("There is already a season “{name}”.", name=other.name), "name")
        if other.first_day == season.first_day and other.pull_back and season.pull_back:
            message = tr("“{name}” already pulls ratings back on that day.", name=other.name)
            raise Refusal(message, "pull_back")
    return season
