"""Bringing the members' official ratings up to date from a list. Nothing else changes."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from elo_desk.base.language import tr, tr_later, trc, trn
from elo_desk.base.names import PARTICLES, name_key, search_key
from elo_desk.base.records import Player
from elo_desk.base.records.players import ID_FIELDS
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.roster import Roster
from elo_desk.formats.rating_lists import Line, Listing, id_key, read_list
from elo_desk.formats.sheets.list_layout import KINDS, PACES
from elo_desk.formats.trf_names import latin_name

_ALIKE = 75  # per cent: Müller and Mueller, but not Miller and Muir


class Source(NamedTuple):
    """One way to read a list: a column, and which of the members' ids and ratings it is about."""

    listing: Listing
    id_kind: str
    kind: str

    @property
    def pace(self) -> str:
        return self.listing.column.pace

    @property
    def label(self) -> str:
        paces = {
            "standard": trc("chess rating", "Standard"),
            "rapid": trc("chess rating", "Rapid"),
            "blitz": trc("chess rating", "Blitz"),
        }
        return f"{kind_text(self.kind)} · {paces[self.pace]} ({self.listing.column.title})"


class Finding(Enum):
    """What a list means for one member, in the order in which they are shown."""

    OTHER_NAME = auto()
    UNREADABLE = auto()
    CHANGED = auto()
    UNRATED = auto()
    NOT_LISTED = auto()
    UNCHANGED = auto()
    NO_ID = auto()


class Update(NamedTuple):
    player: Player
    kind: str
    finding: Finding
    line: Line

    @property
    def old(self) -> int | None:
        rating: int | None = getattr(self.player, KINDS[self.kind][1])
        return rating

    @property
    def is_possible(self) -> bool:
        return self.line.rating not in (None, self.old) and not self.line.fault

    @property
    def remark(self) -> str:
        return {
            Finding.OTHER_NAME: tr("The list has {name} here. Check the ID.", name=self.line.name),
            Finding.UNREADABLE: self.line.fault,
            Finding.UNRATED: tr("The list has no rating, so nothing changes."),
            Finding.NOT_LISTED: tr("The ID is not in the list."),
            Finding.UNCHANGED: tr("No change"),
            Finding.NO_ID: tr("No ID"),
        }.get(self.finding, "")


def kind_text(kind: str) -> str:
    return tr("Official rating") if kind == "fide" else tr("National rating")


def read_sources(roster: Roster, path: Path, encoding: str = "") -> list[Source]:
    """Return the ways to read a list. A table that does not say whose it is has one for each."""
    keys = {id_key(getattr(p, field)) for p in roster.people for field in ID_FIELDS} - {""}
    sources = []
    for listing in read_list(path, keys, encoding):
        column = listing.column
        for id_kind in [column.id_kind] if column.id_kind else KINDS:
            sources.append(Source(listing, id_kind, column.kind or id_kind))
    return sorted(sources, key=lambda source: PACES.index(source.pace))


def usual_sources(roster: Roster, sources: Sequence[Source]) -> list[Source]:
    """Choose the columns to take unasked, at most one of each kind; none if only the user can tell.

    A national federation's list is not trusted with FIDE's ratings, which it only copies.
    """
    own = [s for s in sources if s.listing.federation in ("", "FIDE") or s.kind == "national"]
    own = [source for source in own or sources if source.pace == (own or sources)[0].pace]
    found = [source for source in own if _members_found(roster, source)] or own[:1]
    kinds, columns = {source.kind for source in found}, {source.listing for source in found}
    return found if len(kinds) == len(columns) == len(found) else []


def _members_found(roster: Roster, source: Source) -> bool:
    return any(_key(player, source) in source.listing.lines for player in roster.people)


def _key(player: Player, source: Source) -> str:
    return id_key(getattr(player, KINDS[source.id_kind][0]))


def updates(roster: Roster, sources: Sequence[Source]) -> list[Update]:
    """Say what the columns mean for each member. Former members without an id are left out."""
    found = [
        _update(roster, player, source)
        for player in roster.people
        for source in sources
        if _key(player, source) or roster.can_play(player.id)
    ]
    return sorted(found, key=lambda update: update.finding.value)


def _update(roster: Roster, player: Player, source: Source) -> Update:
    key = _key(player, source)
    line = source.listing.lines.get(key)
    update = Update(player, source.kind, Finding.CHANGED, line or Line("", None))
    if not line:
        return update._replace(finding=Finding.NOT_LISTED if key else Finding.NO_ID)
    names = [text for p in roster.spellings[player.id] for text in (p.name, latin_name(p))]
    if line.name and not any(_is_alike(name, line.name) for name in names):
        return update._replace(finding=Finding.OTHER_NAME)
    if line.fault:
        return update._replace(finding=Finding.UNREADABLE)
    if not update.is_possible:
        return update._replace(finding=Finding.UNCHANGED if line.rating else Finding.UNRATED)
    return update


def _is_alike(own: str, listed: str) -> bool:
    """Tell whether the family name agrees, or else all that the club calls them, such as "Ann"."""
    from rapidfuzz import fuzz

    def words(name: str) -> list[str]:
        return [w for w in re.findall(r"\w\w+", search_key(name)) if w not in PARTICLES]

    def among(word: str, name: str) -> bool:
        return any(fuzz.ratio(word, other) >= _ALIKE for other in words(name))

    family = words(listed.partition(",")[0]) if "," in listed else words(listed)[-1:]
    return (
        name_key(own) == name_key(listed.replace(",", " "))
        or any(among(word, own) for word in family)
        or (bool(words(own)) and all(among(word, listed) for word in words(own)))
    )


def apply_updates(club: Club, chosen: Sequence[Update]) -> Outcome:
    def work(action: Action) -> None:
        before = {update.player.id: update.player for update in chosen}
        after = dict(before)
        for update in chosen:
            rating: dict[str, Any] = {KINDS[update.kind][1]: update.line.rating}
            after[update.player.id] = after[update.player.id]._replace(**rating)
        action.update_all(list(before.values()), list(after.values()))

    return club.act(tr_later("Update official ratings"), work)


def summary(count: int) -> str:
    return trn("{n} rating will change.", "{n} ratings will change.", count)


def done_text(count: int) -> str:
    return trn("{n} official rating is updated.", "{n} official ratings are updated.", count)


def lack(found: Sequence[Update]) -> str:
    """Say why a list is about none of the members; "" if it is about some."""
    if any(update.finding not in (Finding.NO_ID, Finding.NOT_LISTED) for update in found):
        return ""
    if any(update.finding is Finding.NOT_LISTED for update in found):
        return tr("None of the members' IDs is in this list.")
    if found and found[0].kind == "national":
        return tr("No member has a national ID yet. Edit the players, or import a roster.")
    return tr("No member has a federation ID yet. Edit the players, or import a roster.")
