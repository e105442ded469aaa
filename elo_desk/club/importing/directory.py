"""Which of the club's players a sheet's people are."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.records import Membership
from elo_desk.club.core.roster import Roster
from elo_desk.club.importing.cells import BadCell
from elo_desk.club.importing.people import Person

Who = int | Person  # a player's id, or a newcomer


class Directory:
    def __init__(
        self, roster: Roster, people: Iterable[Person], renamed: Mapping[str, int]
    ) -> None:
        """`renamed` leads from the keys of names that players no longer have."""
        self._roster, self._renamed = roster, renamed
        self._by_uuid = {p.uuid: roster.survivor(p.id) for p in roster.players.values()}
        self.by_number = {name_key(p.number): p.id for p in roster.people if p.number}
        self._as_shown = {name_key(roster.name(p.id)): p.id for p in roster.people}
        self._identified: defaultdict[str, list[Person]] = defaultdict(list)
        self._taken = set()  # by people who have their uuid
        for person in people:
            if person.uuid or person.number:
                self._identified[person.key].append(person)
            if person.uuid in self._by_uuid:
                self._taken.add(self._by_uuid[person.uuid])

    def find(self, person: Person) -> Who:
        if person.uuid in self._by_uuid:
            return self._by_uuid[person.uuid]
        namesakes = [player for player in self._roster.named(person.name) if self._is_open(player)]
        identified = self._identified.get(person.key, [])
        if person.uuid or person.number:
            return self._find_identified(person, namesakes, len(identified) > 1)
        if len(namesakes) > 1 or len(identified) > 1:
            raise self._ambiguity(person, namesakes)
        if namesakes:
            return namesakes[0]
        if identified:
            return self.find(identified[0])
        for index in (self._as_shown, self.by_number, self._renamed):
            if person.key in index and self._is_open(index[person.key]):
                return index[person.key]
        return person

    def _find_identified(self, person: Person, namesakes: list[int], one_of_several: bool) -> Who:
        if person.uuid:
            namesakes = [player for player in namesakes if player not in self._taken]
        if person.number:
            holder = self.by_number.get(name_key(person.number))
            if holder and (holder in namesakes or holder == self._renamed.get(person.key)):
                return holder
            namesakes = [each for each in namesakes if not self._roster.players[each].number]
        if len(namesakes) + one_of_several > 1:
            raise self._ambiguity(person, namesakes)
        return namesakes[0] if namesakes else person

    def _is_open(self, player: int) -> bool:
        return self._roster.players[player].membership is not Membership.ANONYMIZED

    def _ambiguity(self, person: Person, namesakes: list[int]) -> BadCell:
        if len(namesakes) < 2:
            message = tr(
                "More than one player is called {name}. Give each a member number.",
                name=person.name,
            )
            return BadCell(message)
        names = ", ".join(f"“{self._roster.name(player)}”" for player in namesakes[:5])
        return BadCell(
            tr(
                "The name {name} fits several players. Write one of: {names}.",
                name=person.name,
                names=names,
            )
        )
