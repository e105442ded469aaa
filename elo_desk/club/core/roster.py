"""Naming, sorting and finding a club's players."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property, lru_cache

from elo_desk.base.limits import MAX_PLAYERS
from elo_desk.base.names import (
    VARIANT_KANJI,
    collation,
    family_first,
    likely_misspelling,
    name_key,
    search_key,
)
from elo_desk.base.records import Membership, Player

# Every change to any player makes a new roster, and most of its names are the same.
_search_key = lru_cache(4 * MAX_PLAYERS)(search_key)
_name_key = lru_cache(2 * MAX_PLAYERS)(name_key)


class Roster:
    def __init__(self, players: Mapping[int, Player]) -> None:
        self.players = players

    @cached_property
    def people(self) -> list[Player]:
        """Everyone but merged spellings, in order of reading or name."""
        people = [player for player in self.players.values() if not player.merged_into]
        people.sort(key=lambda p: (self.name(p.id), p.id))
        key = collation(_search_key)
        return sorted(people, key=lambda p: key(p.reading or p.name))

    @cached_property
    def order(self) -> dict[int, int]:
        """Each player's place in `people`, as a sort key."""
        return {player.id: place for place, player in enumerate(self.people)}

    @cached_property
    def family_order(self) -> dict[int, int]:
        """Each player's place in order of family name, as a sort key."""
        key = collation(_search_key)
        people = sorted(self.people, key=lambda p: key(family_first(p.reading or p.name)))
        return {player.id: place for place, player in enumerate(people)}

    @cached_property
    def groups(self) -> list[str]:
        return sorted({player.group for player in self.people} - {""}, key=collation())

    @cached_property
    def has_official_ratings(self) -> bool:
        return any(p.official_rating or p.national_rating for p in self.players.values())

    def survivor(self, player: int) -> int:
        """Return the person whom a player's row stands for, following any merges."""
        while merged_into := self.players[player].merged_into:
            player = merged_into
        return player

    @cached_property
    def spellings(self) -> dict[int, list[Player]]:
        """Each person's rows: their own, and all that have been merged into it."""
        found: dict[int, list[Player]] = {}
        for player in self.players.values():
            found.setdefault(self.survivor(player.id), []).append(player)
        return found

    def ids_of(self, person: int) -> set[int]:
        """Return the ids of a person's `spellings`."""
        return {player.id for player in self.spellings.get(person, ())}

    def name(self, player: int) -> str:
        """Return the name as shown, which for namesakes includes what tells them apart."""
        if player not in self.players:
            return "?"  # the change log remembers players who have been deleted
        return self._namesakes.get(player) or self.players[player].name

    def named(self, name: str) -> list[int]:
        """Return everyone who has this name, or had it before a merge."""
        return self._by_name.get(name_key(name), [])

    def search(self, text: str) -> dict[int, int]:
        """Return who matches a text, and how well.

        0 is exactly, 1 by the start of the name, 2 by the start of any of its words, 3 by
        initials, and 4 anywhere.
        """
        words = search_key(text).split()
        whole, found = "".join(words), {}
        for player, (keys, spaced, packed, initials) in self._search_keys.items():
            if whole in keys:
                found[player] = 0
            elif all(word in packed for word in words):
                at_starts = all(" " + word in spaced for word in words)
                found[player] = 1 if packed.startswith(whole) else 2 if at_starts else 4
            if whole == initials:
                found[player] = min(found.get(player, 3), 3)
        return found

    def near_duplicate(self, name: str) -> int | None:
        found = likely_misspelling(name, [_search_key(player.name) for player in self.people])
        return None if found is None else self.people[found].id

    def can_play(self, player: int) -> bool:
        return self.players[player].membership in (Membership.MEMBER, Membership.GUEST)

    @cached_property
    def _by_name(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = defaultdict(list)
        for player in self.players.values():
            same_name = found[_name_key(player.name)]
            if (person := self.survivor(player.id)) not in same_name:
                same_name.append(person)
        return dict(found)

    @cached_property
    def _namesakes(self) -> dict[int, str]:
        names: dict[int, str] = {}
        for key, ids in self._by_name.items():
            people = [self.players[i] for i in ids if _name_key(self.players[i].name) == key]
            if len(people) > 1:
                names |= self.told_apart(people, ("number", "group", "reading"))
        return names

    @staticmethod
    def told_apart(namesakes: list[Player], fields: tuple[str, ...]) -> dict[int, str]:
        """Mark namesakes by the first of the fields in which all differ, or else number them."""
        candidates = ([getattr(player, field) for player in namesakes] for field in fields)
        counted = [str(count + 1) for count in range(len(namesakes))]
        marks = next((m for m in candidates if all(m) and len(set(m)) == len(m)), counted)
        return {p.id: f"{p.name} ({mark})" for p, mark in zip(namesakes, marks, strict=True)}

    @cached_property
    def _search_keys(self) -> dict[int, tuple[list[str], str, str, str]]:
        """Each person's whole keys, all their words, the keys run together, and initials."""
        texts = {p.id: [self.name(p.id), p.reading, p.number] for p in self.people}
        for player in self.players.values():
            if player.merged_into:
                texts[self.survivor(player.id)].append(player.name)
        found = {}
        for player_id, own in texts.items():
            spaced = [_search_key(text) for text in own if text]
            keys = [key.replace(" ", "") for key in spaced]
            words = " ".join(["", *spaced]).replace("-", " ").replace(",", " ").replace("(", " ")
            found[player_id] = (
                keys,
                words,
                "\n".join([*keys, keys[0].translate(VARIANT_KANJI)]),
                "".join(w[0] for w in spaced[0].split()),
            )
        return found
