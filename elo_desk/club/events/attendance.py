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
from elo_desk.base.records import Attendance, Membership
from elo_desk.base.records.events import Presence
from elo_desk.club.core.action import Action
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.descriptions import MEMBERSHIP_LABELS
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
    """Return the attendance of all members and of whoever else came, and on how many days any did.

    The most regular come first, and guests last.
    """
    start, end = (first or date.min).toordinal(), (last or date.max).toordinal()
    members = (p.id for p in contents.roster.people if p.membership is Membership.MEMBER)
    came: dict[int, set[int]] = defaultdict(set, {member: set() for member in members})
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
    rows.sort(key=lambda row: contents.roster.players[row.player].membership is Membership.GUEST)
    return rows, len(set().union(*came.values()))


def attendance_rows(
    ratings: Ratings,
    only: Collection[int] | None = None,
    first: date | None = None,
    last: date | None = None,
) -> Iterator[Row]:
    rows, days = attendance(ratings.contents, first, last)
    kinds = (presence.value for presence in Presence)
    yield ["name", "group", *kinds, "club_days", "last_present", "membership"]
    for player, own, latest in rows:
        if only is None or player in only:
            person, counts = ratings.roster.players[player], (own[each] for each in Presence)
            yield [
                ratings.name(player),
                person.group,
                *counts,
                days,
                latest,
                person.membership.value,
            ]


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
            Linked(_marked_name(ratings, player), player),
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


def _marked_name(ratings: Ratings, player: int) -> str:
    """Say beside a name that they are no member, as a guest or a visiting team's player is not."""
    name, membership = ratings.name(player), ratings.roster.players[player].membership
    is_marked = membership in (Membership.GUEST, Membership.RETIRED)
    return f"{name} ({tr(MEMBERSHIP_LABELS[membership])})" if is_marked else name
