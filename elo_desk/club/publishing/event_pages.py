"""A ladder's events on the site. Each competition lays out its own table."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from elo_desk.base.document import Block, Linked, Table
from elo_desk.base.errors import Refusal
from elo_desk.base.game_rows import RATED, count_played
from elo_desk.base.language import date_text
from elo_desk.base.lineups import seats_of
from elo_desk.base.records import Event
from elo_desk.club.events.documents import pairings_document, table_document
from elo_desk.club.events.duty import playing_elsewhere
from elo_desk.club.events.lookup import (
    is_open_ended,
    last_active,
    latest_first,
    official_ratings,
    records_of,
    tie_break_order,
)
from elo_desk.club.events.state import EventState
from elo_desk.club.publishing.ladder_pages import LadderPages
from elo_desk.club.publishing.layout import Around, Draft, Link, neighbours
from elo_desk.club.publishing.stamps import stamp
from elo_desk.club.reports.descriptions import games_text
from elo_desk.formats.html import Anchored


class EventPages:
    def __init__(self, ladder: LadderPages) -> None:
        self._ladder = ladder
        self._ratings = ratings = ladder.ratings
        begun = (
            event
            for event in ratings.events
            if any(records_of(ratings.contents, event.id)) or len(ratings.positions_in(event.id))
        )
        self._events = latest_first(ratings, begun)[::-1]
        self.entries = [
            Link(f"events/{event.id}.html", event.name, self._remark(event))
            for event in self._events
        ]

    def drafts(self) -> Iterator[Draft]:
        for event, (entry, around) in zip(self._events, neighbours(self.entries), strict=True):
            values = partial(self._values, event, entry, around)
            rests_on = partial(self.rests_on, event, entry, around)
            work = 4 * len(self._ratings.positions_in(event.id))
            yield Draft(entry.path, "text.html", values, rests_on, work)

    def _remark(self, event: Event) -> str:
        day = last_active(self._ratings, event)
        games = games_text(count_played(self._ratings.games, self._ratings.positions_in(event.id)))
        return f"{date_text(day)} · {games}" if day > date.min else games

    def rests_on(self, event: Event, *links: object) -> object:
        """Return all that the page depends on; None while it follows the clock or other ladders."""
        ratings, contents, parts = self._ratings, self._ratings.contents, self._ladder.parts
        day, positions = last_active(ratings, event), ratings.positions_in(event.id)
        is_live = (date.today() - day).days < 2 or is_open_ended(contents, event)
        if is_live or event.seeded_from or not len(positions):
            return None
        games, records = ratings.games.take(positions), records_of(contents, event.id)
        seats = seats_of(games)
        rated = set(seats["player"][games["kind"][seats["game"]] == RATED].tolist())
        players = {*seats["player"].tolist(), *(e.player for e in records.entrants if e.player)}
        players.update(p for f in records.fixtures for slot in f.slots for p in slot.players)
        players.update(player for team in records.teams for player in team.members)
        players = set(map(contents.roster.survivor, players))
        # Whoever has no rated game in it is shown with a later rating.
        until = int(positions[-1]) + 1 if players <= rated else len(ratings.games)
        people = map((contents.original or contents).players.__getitem__, sorted(players))
        name, rows = self._ladder.name, self._ladder.rows
        # A reading or an official rating may decide the seeds.
        shown: list[object] = [(name(p.id), p.id in rows, p.membership, p.reading) for p in people]
        for stage in records.stages:
            if stage.settings.get("seeding") in ("official", "national"):
                official = official_ratings(contents, event.id, stage.number, sorted(players))
                shown += [
                    (kept.official_rating, kept.national_rating) for kept in official.values()
                ]
        starts = [ratings.starts.get(player, ())[3:6] for player in sorted(players - rated)]
        absences = self._absences(event, day) if records.stages else ()
        rules = tie_break_order(ratings)
        return parts.stamp_until(until), event, links, records, shown, starts, absences, rules

    def _absences(self, event: Event, last: date) -> object:
        """Return who was away until its last day, and who played in other events on its days."""
        ratings, contents = self._ratings, self._ratings.contents
        days = sorted(set(ratings.games["day"][ratings.positions_in(event.id)].tolist()))
        on_duty = [sorted(playing_elsewhere(contents, event.id, date.fromordinal(d))) for d in days]
        return [row for row in contents.attendance.values() if row.day <= last], on_duty

    def _values(self, event: Event, entry: Link, around: Around) -> dict[str, Any]:
        ratings, rows = self._ratings, self._ladder.rows
        stages = [stage.number for stage in records_of(ratings.contents, event.id).stages]
        state = EventState(ratings, event.id)
        document, totals, anchors = table_document(state), [], {}
        with suppress(Refusal):  # too large, as its table says
            document += pairings_document(state, every_round=True)
            for shown in sorted(state.among(rows) or (), key=state.plain_name):
                if explanation := state.competition.explain(state, shown):
                    # By name, since an id may be somebody else's in another copy of the club.
                    anchors[shown] = anchor = f"total-{stamp(state.plain_name(shown))[:8]}"
                    totals.append((anchor, state.name(shown), self._ladder.html(explanation)))
        document = [_with_links_to_totals(block, anchors) for block in document]
        for number in reversed(stages[:-1]):
            document += table_document(EventState(ratings, event.id, number))
        return {
            "title": event.name,
            "summary": entry.remark,
            "remark": entry.remark,
            "text": self._ladder.html(document),
            "totals": totals,
            "around": around,
        }


def _with_links_to_totals(block: Block, anchors: dict[int, str]) -> Block:
    """Make the points in a table of competitors lead to how they add up."""
    if not (anchors and isinstance(block, Table) and len(block.key_columns) > 1):
        return block
    name, points = block.key_columns[0], block.key_columns[-1]
    rows = [list(row) for row in block.rows]
    for row in rows:
        if isinstance(cell := row[name], Linked) and cell.player in anchors:
            row[points] = Anchored(row[points], anchors[cell.player])
    return replace(block, rows=rows)
