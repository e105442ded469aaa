"""Keeping a folder's addresses with the people, events, seasons and ladders that they were for.

A page is called after its row's id. When another copy of the club takes the file's place, that id
may be somebody else's, so the folder's record lists which lasting key each number was given to.
"""

import json
import re
from collections.abc import Mapping
from typing import Any

from elo_desk.base.records import Event, Ladder, Player, Season, table_name
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.lasting_ids import LastingIds
from elo_desk.club.publishing.stamps import stamp
from elo_desk.formats.site_out import Page

Numbers = dict[str, dict[str, int]]  # by table and lasting key

_KINDS = {"players": Player, "events": Event, "seasons": Season, "ladders": Ladder, "games": Ladder}
_PATH = re.compile(rf"({'|'.join(_KINDS)})/([0-9]+)")
# Users' text cannot look like a link, since its quotes are escaped.
_LINK = re.compile(rf'(?:href="|content="0; url=)(?:\.\./)?{_PATH.pattern}')
_ANCHOR = re.compile(r'(?:href="[^"#]*#| id=")(ladder)([0-9]+)(?=")')
MEMBERS_SCRIPT = "players/index.js"
GAMES_SCRIPT = "games/index.js"  # says which page each game is on


class Addresses:
    def __init__(self, contents: Contents, record: Mapping[str, Any] | None) -> None:
        """`record` is that of the site that is in the folder, if there is one."""
        self._ids = LastingIds(contents, *set(_KINDS.values()))
        earlier = (record or {}).get("addresses", {})
        self.numbers: Numbers = {
            table: dict(earlier.get(table, {})) for table in map(table_name, _KINDS.values())
        }
        self._moved: dict[Any, dict[int, int]] = {}  # the rows whose number is not their id

    def place(self, pages: Mapping[str, Page]) -> Mapping[str, Page]:
        """Return the pages under their lasting addresses, and add new ones to `numbers`."""
        rows: dict[Any, set[int]] = {kind: set() for kind in _KINDS.values()}
        for found in filter(None, map(_PATH.match, pages)):
            rows[_KINDS[found[1]]].add(int(found[2]))
        self._moved = {kind: self._number(kind, own) for kind, own in rows.items()}
        if not any(self._moved.values()):
            return pages
        moves = stamp(list(self._moved.values()))
        return {
            _PATH.sub(self._renumbered, path): self._relinked(path, page, moves)
            for path, page in pages.items()
        }

    def _number(self, kind: Any, rows: set[int]) -> dict[int, int]:
        """Give each new row its id as its number, unless taken, and return those that differ."""
        numbers = self.numbers[table_name(kind)]
        taken = set(numbers.values())
        highest, moved = max(taken | rows, default=0), {}
        for row in sorted(rows):
            key = self._ids.key(kind, row)
            if key not in numbers and row in taken:
                highest += 1
                numbers[key] = highest
            if numbers.setdefault(key, row) != row:
                moved[row] = numbers[key]
        return moved

    def _renumbered(self, path: re.Match[str]) -> str:
        row, kind = int(path[2]), _KINDS.get(path[1], Ladder)  # or it is a ladder's anchor
        return path[0].removesuffix(path[2]) + str(self._moved[kind].get(row, row))

    def _relinked(self, path: str, page: Page, moves: str) -> Page:
        def make() -> str:
            if path == MEMBERS_SCRIPT:
                return f"{page.make()}eloDesk.addresses = {json.dumps(self._moved[Player])};\n"
            if path == GAMES_SCRIPT:
                return _PATH.sub(self._renumbered, page.make())
            return _ANCHOR.sub(self._renumbered, _LINK.sub(self._renumbered, page.make()))

        return Page(make, lambda: page.stamp() and stamp(page.stamp(), moves), page.work)
