"""The list: who stands where on a date, and how that differs from the playing day before."""

from collections.abc import Mapping
from datetime import date
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from elo_desk.base.game_rows import RATED, Rows, first_true
from elo_desk.base.language import date_text, list_text, tr, tr_later
from elo_desk.base.lineups import seats_of
from elo_desk.base.numbers import whole
from elo_desk.base.ranks import parse_rank, rank_text
from elo_desk.base.records import Membership, Player
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.player_filter import Filter
from elo_desk.club.reports.tallies import Tally, tally
from elo_desk.rating.cursor import DECAY_DAYS
from elo_desk.rating.protocol import Standing


class Status(StrEnum):
    GUEST = "guest"
    RETIRED = "retired"
    UNRATED = "unrated"
    INACTIVE = "inactive"
    PROVISIONAL = "provisional"


_STATUS_LABELS = {
    Status.GUEST: tr_later("Guest"),
    Status.RETIRED: tr_later("Retired"),
    Status.UNRATED: tr_later("No rating yet"),
    Status.INACTIVE: tr_later("Inactive"),
    Status.PROVISIONAL: tr_later("Provisional"),
}
_BY_MEMBERSHIP = {
    Membership.MEMBER: (),
    Membership.GUEST: (Status.GUEST,),
    Membership.RETIRED: (Status.RETIRED,),
    Membership.ANONYMIZED: (Status.RETIRED,),
}


class Row(NamedTuple):
    player: Player
    name: str  # as shown, with whatever tells namesakes apart
    held_rank: str
    band: str  # the ladder's title for their rating
    rank: int | None
    movement: int | None  # places gained; None without a rank on both days
    rating: float | None
    change: float | None
    tally: Tally
    status: tuple[Status, ...]
    deviation: float | None
    published: float | None
    progress: str
    last_played: date | None
    decays_on: date | None  # announced 30 days ahead

    @property
    def games(self) -> int:
        return self.tally.games

    @property
    def status_text(self) -> str:
        words = [
            self.progress
            if status is Status.UNRATED and self.progress
            else tr(_STATUS_LABELS[status])
            for status in self.status
        ]
        if self.decays_on:
            words.append(tr("Decays on {date}", date=date_text(self.decays_on)))
        return list_text(words)


class _Listed(NamedTuple):
    standing: Standing
    status: tuple[Status, ...]
    ranked: bool
    last_played: int


def standings(ratings: Ratings, as_of: date | None = None, only: Filter | None = None) -> list[Row]:
    """List the players, the ranked ones first. With a filter, ranks count only those who pass."""
    day = as_of or ratings.as_of
    games = ratings.games[: ratings.replay.games_until(day.toordinal())]
    people = only.people(ratings, day) if only else list(ratings.roster.people)
    listed = _listed(ratings, games, day, people)
    ranks = _ranks(listed)
    earlier_games, earlier_day = _before_last_playing_day(ratings, day)
    earlier_ranks = _ranks(_listed(ratings, earlier_games, earlier_day, people))
    cursor, earlier_cursor = ratings.cursor_on(day), ratings.cursor_on(earlier_day)
    decay_days = cursor.next_decay()
    decaying = (decay_days <= day.toordinal() + DECAY_DAYS) & (
        cursor.players["rating"] > cursor.mean_rating()
    )
    decays = {
        int(player): date.fromordinal(decay_days[player]) for player in np.flatnonzero(decaying)
    }
    tallies = tally(ratings, games)
    rows = []
    for player, (standing, status, _, last_played) in listed.items():
        rating, rank = standing.rating, ranks.get(player)
        was, earlier_rank = earlier_cursor.standing(player).rating, earlier_ranks.get(player)
        rows.append(
            Row(
                ratings.roster.players[player],
                ratings.name(player),
                rank_text(ratings.ranks.level(player, as_of)),
                shown_band(ratings, rating),
                rank,
                earlier_rank - rank if rank and earlier_rank else None,
                rating,
                None if rating is None or was is None else rating - was,
                tallies[player],
                status,
                standing.deviation,
                standing.published,
                standing.progress,
                date.fromordinal(last_played) if last_played else None,
                decays.get(player),
            )
        )
    # The sort is stable, so equal ratings stay in order of name.
    return sorted(rows, key=lambda r: (r.rank is None, r.rating is None, -round(r.rating or 0, 6)))


def shown_band(ratings: Ratings, rating: float | None) -> str:
    """Return a rating's band, unless it is a dan or kyu and would pass for a held rank."""
    band = ratings.band(rating)
    return "" if ratings.ranks and parse_rank(band) is not None else band


def comparison_text(ratings: Ratings, as_of: date | None = None) -> str:
    """Say what the changes and movements are measured from."""
    earlier, day = _before_last_playing_day(ratings, as_of or ratings.as_of)
    if not len(earlier):
        return tr("Change since the start")
    return tr("Change since {date}", date=date_text(day))


def _before_last_playing_day(ratings: Ratings, day: date) -> tuple[Rows, date]:
    """Return the games before the latest day with a rated one, and the day on which they end."""
    games = ratings.games[: ratings.positions_on(day).stop]
    played = len(games) - first_true(games["kind"][::-1] == RATED)
    last = date.fromordinal(int(games["day"][played - 1])) if len(games) else day
    earlier = games[: ratings.positions_on(last).start]
    return earlier, date.fromordinal(int(earlier["day"][-1]) if len(earlier) else 1)


def _listed(ratings: Ratings, games: Rows, day: date, people: list[Player]) -> dict[int, _Listed]:
    """Return the standing and status of those who are on the list that day, in order of name."""
    cursor, rules = ratings.cursor_on(day), ratings.rules_on(day)
    last_played = dict(enumerate(cursor.players["last_played"].tolist()))
    others = games.compress(games["kind"] != RATED)
    known = set(seats_of(others)["player"].tolist())
    known |= {player for player, start in ratings.starts.items() if start.rating is not None}
    idle_since = day.toordinal() - rules["inactive_days"]
    unranked = {Status.GUEST, Status.RETIRED, Status.UNRATED}
    unranked |= {s for s in (Status.INACTIVE, Status.PROVISIONAL) if rules[s.value] == "unranked"}
    listed = {}
    for player in people:
        last = last_played.get(player.id, 0)
        if last or player.id in known:
            standing = cursor.standing(player.id)
            status: tuple[Status, ...] = _BY_MEMBERSHIP[player.membership]
            if 0 < last <= idle_since:
                status += (Status.INACTIVE,)
            if standing.rating is None:
                status += (Status.UNRATED,)
            elif standing.provisional:
                status += (Status.PROVISIONAL,)
            listed[player.id] = _Listed(standing, status, unranked.isdisjoint(status), last)
    return listed


def _ranks(listed: Mapping[int, _Listed]) -> dict[int, int]:
    """Rank the players. Ratings that are equal as displayed share a rank."""
    shown = {p: whole(each.standing.rating or 0) for p, each in listed.items() if each.ranked}
    first_place: dict[int, int] = {}
    for place, rating in enumerate(sorted(shown.values(), reverse=True), 1):
        first_place.setdefault(rating, place)
    return {player: first_place[rating] for player, rating in shown.items()}
