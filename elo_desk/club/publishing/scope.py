"""Whose site a folder holds, and which of the club's ladders it shows."""

import re
from collections.abc import Collection, Sequence
from hashlib import blake2b
from html import unescape
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.records import Ladder
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.lasting_ids import LastingIds
from elo_desk.formats.site_out import read_front_page, read_record
from elo_desk.store.connections import IDENTITY_KEY

UNKNOWN_LADDER = -1  # one that only another copy of the club has


class Scope(NamedTuple):
    front: int | None = None  # the ladder of the front page; by default the first
    alone: bool = False  # no other ladder is shown

    def ladders(self, contents: Contents) -> Sequence[Ladder]:
        """The front one first."""
        if not (listed := self.listed(contents)):
            raise Refusal(tr("There is nothing to show: the ladder is kept off the site."))
        return sorted(listed, key=lambda ladder: (ladder.id != self.front, ladder.archived))

    def listed(self, contents: Contents) -> list[Ladder]:
        return [
            ladder
            for ladder in contents.ladders.values()
            if not ladder.unlisted
            and (
                ladder.id == self.front
                or not (self.alone or (ladder.archived and not len(contents.games(ladder.id))))
            )
        ]


def club_mark(contents: Contents) -> str:
    """The same in every copy of a club."""
    return _mark(str(contents.option(IDENTITY_KEY)))


def _mark(uuid: str) -> str:
    return blake2b(uuid.encode(), digest_size=8).hexdigest()


def record_of(contents: Contents, scope: Scope) -> dict[str, Any]:
    front = scope.front or scope.ladders(contents)[0].id  # even while it is kept off
    key = LastingIds(contents, Ladder).key(Ladder, front)
    erased = sorted(_mark(p.uuid) for p in contents.players.values() if p.is_anonymized)
    return {"club": club_mark(contents), "front": key, "alone": scope.alone, "erased": erased}


def scope_in(folder: Path, contents: Contents) -> Scope | None:
    """Of the site that is there, if any. Refuses that of another club."""
    if (page := read_front_page(folder)) is None:
        return None
    title = unescape("".join(re.findall(r'<a class="club"[^>]*>(.*?)</a>', page)))
    if record := read_record(folder):
        if record.get("club") == club_mark(contents):
            _check_erasures(folder, record.get("erased", ()), contents)
            return Scope(_front_ladder(record.get("front"), contents), bool(record.get("alone")))
    elif ladder := _ladder_shown(page, title, contents):
        return Scope(ladder, alone=True)
    message = tr(
        "{path} holds the site of another club, “{club}”. Choose another folder, or empty it.",
        path=folder,
        club=title,
    )
    raise Refusal(message, "folder")


def _check_erasures(folder: Path, erased: Collection[str], contents: Contents) -> None:
    """An older copy, under whatever file name, must not put an erased name back on the site."""
    named = (player for player in contents.players.values() if not player.is_anonymized)
    if erased and any(_mark(player.uuid) in erased for player in named):
        message = tr(
            "This copy of the club still names someone who is anonymized on the site in {path}. "
            "First join the copy that published it.",
            path=folder,
        )
        raise Refusal(message, "folder")


def _front_ladder(recorded: str | int | None, contents: Contents) -> int | None:
    if not isinstance(recorded, str):
        return recorded  # release 2.0.0 wrote the row's id
    return LastingIds(contents, Ladder).row(Ladder, recorded) or UNKNOWN_LADDER


def _ladder_shown(page: str, title: str, contents: Contents) -> int | None:
    """A site without a record is known by its title, and by who is on its front page."""
    links = re.findall(r'href="players/([0-9]{1,9})\.html">(.*?)</a>', page)
    named = {int(player): unescape(name) for player, name in links}
    players = contents.players
    same = sum(p in players and name.startswith(players[p].name) for p, name in named.items())
    if 2 * same < len(named) or not f"{title} · ".startswith(f"{contents.name} · "):
        return None

    def likeness(ladder: Ladder) -> tuple[bool, int]:
        games = contents.games(ladder.id)
        played = np.isin(list(named), np.concatenate([games["a"], games["b"]]))
        return title == f"{contents.name} · {ladder.name}", int(played.sum())

    if title == contents.name:  # it was the only open ladder, so any that came later is not it
        older = [each for each in contents.ladders.values() if not each.archived][:1]
        archived = [e for e in contents.ladders.values() if e.archived and e.id < older[0].id]
        return max([*older, *archived], key=likeness).id
    return max(contents.ladders.values(), key=likeness).id
