"""Who came on how many days, from the games of every ladder and from checking in."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from datetime import date
from typing import NamedTuple

import numpy as np

from elo_desk.base.document import Document, Linked, Paragraph, Table
from elo_desk.base.game_rows import RATED, UNRATED
from elo_desk.base.language import date_text, tr, trc, trn
from elo_desk.base.lineups import seats_of
from elo_desk.base.numbers import percent
from elo_desk.base.records import Attendance
from elo_desk.base.records.events import Presence
from elo_desk.club.core.action import Action
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.ratings import Ratings
from elo_desk.formats.csv_out import Row


class Attended(NamedTuple):
    player: int
    days: Counter[Presence]
    last: date | None  # on which they were present


def mark(action: Action, players: Iterable[int], day: date, presence: Presence | None) -> None:
    """Note that the players were there that day, or why not. None takes the note away."""
    survivor, who = action.contents.roster.survivor, set(players)
    of_day = (row for row in action.contents.attendance.values() if row.day == day)
    rows = {row: player for row in of_day if (player := survivor(row.player)) in who}
    if presence is None:
        action.delete(*rows)
    else:
        action.update_all(list(rows), [row._replace(presence=presence) for row in rows])
        new = sorted(who.difference(rows.values()))
        action.add_all([Attendance(0, player, day, presence) for player in new])


def attendance(
    contents: Contents, first: date | None, last: date | None
) -> tuple[list[Attended], int]:
    """Return everyone's attendance, the most regular first, and how many days anyone came."""
    start, end = (first or date.min).toordinal(), (last or date.max).toordinal()
    came: dict[int, set[int]] = defaultdict(set)
    for ladder in contents.ladders:
        games = contents.games(ladder)
        days = games["day"]
        games = games[np.isin(games["kind"], (RATED, UNRATED)) & (days >= start) & (days <= end)]
        seats = seats_of(games)
        keys = seats["player"].astype(np.int64) << 32 | games["day"][seats["game"]]
        for key in np.unique(keys).tolist():
            came[key >> 32].add(key & 0xFFFFFFFF)
    away: dict[int, Counter[Presence]] = defaultdict(Counter)
    for row in contents.attendance.values():
        player, day = contents.roster.survivor(row.player), row.day.toordinal()
        if start <= day <= end and day not in came[player]:
            if row.presence is Presence.PRESENT:
                came[player].add(day)
            else:
                away[player][row.presence] += 1
    rows = []
    for player, own in came.items():
        counts = away[player] + Counter({Presence.PRESENT: len(own)})
        rows.append(Attended(player, counts, date.fromordinal(max(own)) if own else None))
    rows.sort(key=lambda row: (-row.days[Presence.PRESENT], contents.roster.order[row.player]))
    return rows, len(set().union(*came.values()))


def attendance_rows(
    ratings: Ratings,
    only: Collection[int] | None = None,
    first: date | None = None,
    last: date | None = None,
) -> Iterator[Row]:
    rows, days = attendance(ratings.contents, first, last)
    yield ["name", "group", *(presence.value for presence in Presence), "club_days", "last_present"]
    for player, own, latest in rows:
        if only is None or player in only:
            group = ratings.roster.players[player].group
            yield [ratings.name(player), group, *(own[each] for each in Presence), days, latest]


def attendance_document(
    ratings: Ratings,
    only: Collection[int] | None = None,
    first: date | None = None,
    last: date | None = None,
) -> Document:
    attended, days = attendance(ratings.contents, first, last)
    titles = {Presence.EXCUSED: tr("With notice"), Presence.UNEXCUSED: tr("Without notice")}
    titles[Presence.DUTY] = tr("On duty")
    reasons = [reason for reason in titles if any(row.days[reason] for row in attended)]
    rows = [
        [
            Linked(ratings.name(player), player),
            str(own[Presence.PRESENT]),
            percent(own[Presence.PRESENT] / max(days, 1)),
            *(str(own[reason] or "") for reason in reasons),
            date_text(latest) if latest else "",
        ]
        for player, own, latest in attended
        if only is None or player in only
    ]
    header = [tr("Name"), trc("days attended", "Present"), trc("proportion", "Share")]
    header += [*(titles[reason] for reason in reasons), tr("Last present")]
    total = trn("The club met on {n} day.", "The club met on {n} days.", days)
    table = Table(header, rows, "l" + "r" * len(header), key_columns=(0,))
    return [table, Paragraph(total, muted=True)] if rows else []
