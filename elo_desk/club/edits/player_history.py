"""Every version of every player that a club file still holds, its change log included.

A person may have had several rows: one that was added and undone, say, and then another.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from elo_desk.base.mentions import name_pattern
from elo_desk.base.records import Player
from elo_desk.base.records.players import ID_FIELDS
from elo_desk.store import queries
from elo_desk.store.club_file import ClubFile

PERSONAL_FIELDS = ("name", "reading", "number", "note", "birth_date", *ID_FIELDS)


class Detail(NamedTuple):
    row: int
    field: str
    value: object


class PlayerHistory:
    def __init__(self, present: Iterable[Player], logged: Iterable[Player]) -> None:
        self.present: Mapping[int, Player] = {player.id: player for player in present}
        versions = defaultdict(list)
        for player in dict.fromkeys([*logged, *self.present.values()]):
            versions[player.id].append(player)
        self.versions: Mapping[int, list[Player]] = dict(versions)

    @classmethod
    def of(cls, file: ClubFile) -> "PlayerHistory":
        return cls(queries.find(file, Player), queries.logged_records(file, Player))

    def every_version(self) -> Iterator[Player]:
        return (version for own in self.versions.values() for version in own)

    def latest(self, row: int) -> Player:
        return self.present.get(row) or self.versions[row][-1]

    def anonymized(self) -> list[Player]:
        """Return the latest version of every anonymized row, removed ones included."""
        return [player for player in map(self.latest, self.versions) if player.is_anonymized]

    def named_versions(self, rows: Iterable[int]) -> list[Player]:
        """Return the versions of those rows that still say who the person is."""
        return [v for row in rows for v in self.versions.get(row, ()) if not v.is_anonymized]

    def removed_rows(self) -> set[int]:
        """Return the rows that were deleted, undone or reversed, and live on only in the log."""
        return self.versions.keys() - self.present.keys()

    def with_removed_rows(self, rows: Collection[int]) -> set[int]:
        """Add to a person's rows the removed ones that had their name or their federation's id."""
        found = set(rows)
        while versions := self.named_versions(found):
            names = name_pattern(version.name for version in versions)
            ids = {each for version in versions for each in _ids(version)}
            more = {
                version.id
                for version in self.named_versions(self.removed_rows() - found)
                if names.fullmatch(version.name) or not ids.isdisjoint(_ids(version))
            }
            if not more:
                break
            found |= more
        return found

    def borrowed_details(self, rows: Collection[int]) -> set[Detail]:
        """Find this person's details in the past of other players, who no longer have them.

        They get there by a merge that is taken back, or when the wrong player is edited.
        """
        versions = self.named_versions(rows)
        own = {detail[1:] for version in versions for detail in _details(version)}
        names = name_pattern(version.name for version in versions)
        borrowed = {
            detail
            for version in self.named_versions(self.versions.keys() - set(rows))
            for detail in _details(version)
            if detail[1:] in own or (detail.field == "name" and names.fullmatch(version.name))
        }
        return borrowed - self.present_details()

    def present_details(self) -> set[Detail]:
        return {detail for player in self.present.values() for detail in _details(player)}


def _ids(player: Player) -> list[tuple[str, str]]:
    return [(field, getattr(player, field)) for field in ID_FIELDS if getattr(player, field)]


def _details(player: Player) -> Iterator[Detail]:
    values = ((field, getattr(player, field)) for field in PERSONAL_FIELDS)
    return (Detail(player.id, field, value) for field, value in values if value)
