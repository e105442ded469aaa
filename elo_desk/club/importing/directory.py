"""Which of the club's players a sheet's people are."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from elo_desk.base.language import tr
from elo_desk.base.names import name_key, search_key
from elo_desk.base.parsing.text import Unreadable
from elo_desk.club.core.roster import Roster
from elo_desk.formats.sheets.people import Person

Who = int | Person  # a player's id, or a newcomer


class Directory:
    def __init__(
        self,
        roster: Roster,
        people: Iterable[Person],
        renamed: Mapping[str, int],
        any_order: bool = False,
    ) -> None:
        """Index the roster. `renamed` has players by the keys of names that they no longer have.

        With `any_order`, "Lee, Ann" is Ann Lee.
        """
        self._any_order = any_order
        self._roster, self._renamed = roster, renamed
        self._by_uuid = {p.uuid: person for person, rows in roster.spellings.items() for p in rows}
        self.by_number = {name_key(p.number): p.id for p in roster.people if p.number}
        self._by_federation_id = {p.federation_id: p for p in roster.people if p.federation_id}
        self._by_national_id = {p.national_id: p for p in roster.people if p.national_id}
        self._as_shown = {name_key(roster.name(p.id)): p.id for p in roster.people}
        self._identified: defaultdict[str, list[Person]] = defaultdict(list)
        self._taken = set()  # by people who have their uuid
        for person in people:
            if person.uuid or person.number:
                self._identified[person.key].append(person)
            if person.uuid in self._by_uuid:
                self._taken.add(self._by_uuid[person.uuid])

    def find(self, person: Person) -> Who:
        """Return a player's id, or the newcomer. Raise `Unreadable` if it could be several."""
        if person.uuid in self._by_uuid:
            return self._by_uuid[person.uuid]
        licensed = self._by_federation_id.get(person.federation_id)
        licensed = licensed or self._by_national_id.get(person.national_id)
        if licensed and not _words(licensed.name).isdisjoint(_words(person.name)):
            return licensed.id
        namesakes = self._named(person.name)
        turned = " ".join(person.name.split(",", 1)[::-1]), person.name.replace(",", " ")
        for other in (*person.nicknames, *turned) if self._any_order else person.nicknames:
            namesakes = namesakes or self._named(other)
        identified = self._identified.get(person.key, [])
        if person.uuid or person.number:
            return self._find_identified(person, namesakes, len(identified) > 1)
        if len(namesakes) > 1 or len(identified) > 1:
            raise self._ambiguity(person, namesakes)
        if namesakes:
            return namesakes[0]
        if identified:
            return self.find(identified[0])
        if person.key in self._as_shown:  # even if anonymized, as pairings print them
            return self._as_shown[person.key]
        for index in (self.by_number, self._renamed):
            if person.key in index and self._is_named(index[person.key]):
                return index[person.key]
        return person

    def _find_identified(self, person: Person, namesakes: list[int], one_of_several: bool) -> Who:
        """Find someone whom the sheet gives a uuid or a member number."""
        if person.uuid:
            namesakes = [player for player in namesakes if player not in self._taken]
        if person.number:
            holder = self.by_number.get(name_key(person.number))
            if holder and (holder in namesakes or holder == self._renamed.get(person.key)):
                return holder
            namesakes = [each for each in namesakes if not self._roster.players[each].number]
        if len(namesakes) > 1 or (namesakes and one_of_several):
            raise self._ambiguity(person, namesakes)
        return namesakes[0] if namesakes else person

    def _named(self, name: str) -> list[int]:
        return list(filter(self._is_named, self._roster.named(name)))

    def _is_named(self, player: int) -> bool:
        return not self._roster.players[player].is_anonymized

    def _ambiguity(self, person: Person, namesakes: list[int]) -> Unreadable:
        if len(namesakes) < 2:
            message = tr(
                "More than one player is called {name}. Give each a member number.",
                name=person.name,
            )
            return Unreadable(message)
        names = ", ".join(f"“{self._roster.name(player)}”" for player in namesakes[:5])
        return Unreadable(
            tr(
                "The name {name} fits several players. Write one of: {names}.",
                name=person.name,
                names=names,
            )
        )


def _words(name: str) -> set[str]:
    return set(search_key(name).replace(",", " ").split())
