"""What phones may see of the club at one moment."""

import re
from datetime import date, timedelta
from functools import cached_property
from html import escape
from threading import RLock
from zlib import crc32

from elo_desk.base import language
from elo_desk.base.errors import Outdated
from elo_desk.base.lineups import seats_of
from elo_desk.base.names import VARIANT_KANJI, search_key
from elo_desk.base.records import Player
from elo_desk.club.core.club import Club
from elo_desk.club.core.lasting_ids import LastingIds
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.events.lookup import (
    is_open_ended,
    last_active,
    latest_first,
    paired_events,
    running_events,
)
from elo_desk.club.events.state import EventState
from elo_desk.club.files.other_copies import check_before_showing
from elo_desk.club.publishing.scope import Scope
from elo_desk.club.publishing.site import Site, ladders_of
from elo_desk.formats.site_out import asset

_LONG_PAUSE = timedelta(days=45)


class View:
    """A snapshot for phones. Each part is made when first asked for, under `lock`."""

    def __init__(
        self, club: Club, ids: LastingIds, scope: Scope, earlier: "View | None" = None
    ) -> None:
        check_before_showing(club.file)  # phones then keep the earlier view
        self.ids = ids  # a page that is open on a phone outlives the file, so forms hold keys
        self._ladders = ladders_of(club)
        self.contents, self._scope, self.read_only = club.contents, scope, club.file.read_only
        self.day, self.language = date.today(), language.current()
        self.number: int = earlier.number + 1 if earlier else 0
        self.lock: RLock = earlier.lock if earlier else RLock()
        self._made: dict[str, tuple[bytes, str]] = {}  # by path
        self.tables: dict[int, str] = {}  # by event, as every member's page shows it

    @cached_property
    def site(self) -> Site:
        site = Site(self._ladders, self._scope, live=True)
        site.pages["live.js"] = asset("live.js")
        site.pages["live.css"] = asset("live.css")
        return site

    @cached_property
    def events(self) -> list[EventState]:
        """The site's events of today, and those that go on from week to week."""
        found = []
        for ratings in (ladder.ratings for ladder in self.site.ladders):
            for event in latest_first(ratings, paired_events(ratings)):
                is_recent = self.day - last_active(ratings, event) < _LONG_PAUSE
                if is_recent or event.id in self.today or is_open_ended(ratings.contents, event):
                    state = EventState(ratings, event.id)
                    found += [state] if event.id in self.today or not state.is_over else []
        return sorted(found, key=lambda state: state.event.id not in self.today)

    @cached_property
    def today(self) -> set[int]:
        ladders = (ladder.ratings for ladder in self.site.ladders)
        return {event.id for ratings in ladders for event in running_events(ratings, self.day)}

    @cached_property
    def members(self) -> dict[int, str]:
        """Whom a phone may belong to, in order of name."""
        public = self.site.ladders[0].public
        roster, name = public.contents.roster, self.site.ladders[0].name
        on_site = {player for ladder in self.site.ladders for player in ladder.rows}
        on_site |= {player for state in self.events for player in state.players}
        # Someone who only plays on a ladder that is kept off the site is kept off with it.
        elsewhere = {
            player
            for ratings in self._ladders.values()
            if all(ratings.ladder.id != each.ladder.id for each in self.site.ladders)
            for player in seats_of(ratings.games)["player"].tolist()
        }
        return {
            player.id: name(player.id)
            for player in self.contents.roster.people
            if player.id in public.shown and roster.can_play(player.id)
            if player.id in on_site or player.id not in elsewhere
        }

    def find(self, text: str) -> list[int]:
        """Return the members whose name or reading has all of these words.

        Readings are private, so phones cannot be sent them to search by themselves.
        """
        words = [_letters(word) for word in text.split()]
        return [p for p, known in self._findable.items() if all(word in known for word in words)]

    @cached_property
    def _findable(self) -> dict[int, str]:
        players = self.contents.players
        return {p: _letters(name + players[p].reading) for p, name in self.members.items()}

    @cached_property
    def choices(self) -> str:
        """The members, for a drop-down."""
        return "".join(self.option(player) for player in self.members)

    def option(self, player: int) -> str:
        key, name = escape(self.ids.key(Player, player)), escape(self.members[player])
        return f'<option value="{key}">{name}'

    def member(self, key: str) -> int | None:
        """Return the member whom a cookie or a form names, if a phone may be theirs."""
        player = self.ids.person(key)
        return player if player in self.members else None

    def ratings(self, ladder: int) -> Ratings:
        for each in self.site.ladders:
            if each.ladder.id == ladder:
                return each.ratings
        raise Outdated

    def page(self, path: str) -> tuple[bytes, str] | None:
        """Return a page of the site, with a tag that changes when the page does."""
        with self.lock:
            if not (page := self.site.pages.get(path)):
                return None
            if path not in self._made:
                content = page.make().encode()
                self._made[path] = (content, f"{crc32(content):x}")
            return self._made[path]


def _letters(text: str) -> str:
    return re.sub(r"\W", "", search_key(text).translate(VARIANT_KANJI))
