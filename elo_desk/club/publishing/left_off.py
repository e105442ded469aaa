"""The names by which a text may give away someone who is left off."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import cache, cached_property

from elo_desk.base.mentions import name_pattern, name_words
from elo_desk.base.names import name_key
from elo_desk.club.core.contents import Contents
from elo_desk.club.edits.name_part_answers import allowed_key, hidden_key

_UNSPACED_SCRIPT = re.compile("[\u2e80-\U0003ffff]+")
_USUAL_FAMILY_NAME_KANJI = 2


def left_off_people(contents: Contents, also: Collection[int] = ()) -> set[int]:
    return {p.id for p in contents.roster.people if p.unlisted or p.id in also}


class LeftOffNames:
    """Finds the present and former names, merged spellings and readings of some people."""

    def __init__(self, contents: Contents, people: Collection[int]) -> None:
        self._contents, self._people = contents, people
        self._answers = {option.key for option in contents.options.values()}
        self._rows = {p: rows for p, rows in contents.roster.spellings.items() if p in people}
        self.names = {person: self._names_of(person) for person in self._rows}
        self._whole = name_pattern(name for own in self.names.values() for name in own)
        self._own_whole = cache(lambda person: name_pattern(self.names[person]))
        self._own_parts = cache(lambda person: name_pattern(_parts(self.names[person])))
        self._namesakes = cache(self._namesakes_pattern)

    def hides_parts(self, person: int) -> bool:
        return any(hidden_key(row) in self._answers for row in self._rows[person])

    def allows(self, person: int, text: str) -> bool:
        return any(allowed_key(row, text) in self._answers for row in self._rows[person])

    def reworded(self, text: str, alias: Callable[[int], str]) -> str:
        """Replace whole names with aliases, and any part that the organizer has not let stand."""

        def own_alias(found: re.Match[str]) -> str:
            return alias(next(p for p in self.names if self._own_whole(p).fullmatch(found[0])))

        spans = [(*found.span(), own_alias(found)) for found in self._whole.finditer(text)]
        for person in self.names if self._any_part.search(text) else ():
            if self.hides_parts(person) or not self.allows(person, text):
                spans += [(*span, alias(person)) for span in self.parts_in(text, person)]
        pieces, done = [], 0
        for start, end, instead in sorted(spans):
            if start >= done:  # two people may share a family name
                pieces += [text[done:start], instead]
                done = end
        return "".join(pieces) + text[done:]

    def parts_in(self, text: str, person: int) -> list[tuple[int, int]]:
        """Return where a word of their name stands alone, outside anybody's whole name."""
        spans = [found.span() for found in self._own_parts(person).finditer(text)]
        if not spans or text in self._terms_of_play:
            return []
        patterns = (self._whole, self._namesakes(person))
        names = [found.span() for pattern in patterns for found in pattern.finditer(text)]
        return [(a, b) for a, b in spans if not any(a < end and start < b for start, end in names)]

    @cached_property
    def _any_part(self) -> re.Pattern[str]:
        return name_pattern(part for names in self.names.values() for part in _parts(names))

    @cached_property
    def _terms_of_play(self) -> set[str]:
        """The names of sides and handicaps. White and Bishop are not called after anyone."""
        ladders, handicaps = self._contents.ladders.values(), self._contents.handicaps.values()
        sides = {side for ladder in ladders for side in (ladder.side_a, ladder.side_b)}
        return sides | {handicap.name for handicap in handicaps}

    @cached_property
    def _shown_names(self) -> dict[str, str]:
        people = self._contents.roster.people
        return {name_key(p.name): p.name for p in people if p.id not in self._people}

    def _namesakes_pattern(self, person: int) -> re.Pattern[str]:
        return name_pattern(filter(self._own_parts(person).search, self._shown_names.values()))

    def _names_of(self, person: int) -> set[str]:
        rows = self._rows[person]
        if rows[0].is_anonymized:
            return set()
        others = {row.reading for row in rows}
        others.update(name for row in rows for name in self._contents.past_names(row))
        # A row may once have borne another member's name by mistake.
        names = {name for name in others if name_key(name) not in self._shown_names}
        names.update(row.name for row in rows)
        # "Group B" is not called after someone whose name is B.
        return {name for name in names if not re.fullmatch("[A-Za-z0-9]?", name)}


def _parts(names: Collection[str]) -> Iterator[str]:
    for name in names:
        yield from name_words(name)
        # A Japanese name begins with the family's, which may have one kanji, and no space after.
        if first := _UNSPACED_SCRIPT.match(name):
            yield first[0] if first[0] != name else name[:_USUAL_FAMILY_NAME_KANJI]
