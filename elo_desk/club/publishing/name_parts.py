"""Asking the organizer about texts such as "Quux Trophy", when Zelda Quux is left off."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import numpy as np

from elo_desk.base.language import short_list_text, tr, tr_later
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.edits.name_part_answers import allowed_key, hidden_key
from elo_desk.club.publishing.left_off import LeftOffNames, left_off_people
from elo_desk.club.publishing.scope import Scope

_MOST_QUOTED = 8


class NamePart(NamedTuple):
    """The texts of a site that hold a part of one left-off person's name."""

    player: int
    name: str
    texts: list[str]
    is_hidden: bool
    is_answered: bool

    @property
    def finding(self) -> str:
        texts = short_list_text((tr("“{text}”", text=text) for text in self.texts), _MOST_QUOTED)
        return tr("{name} is left off, but may be meant in {texts}.", name=self.name, texts=texts)


def name_parts(
    contents: Contents, scope: Scope | None = None, leave_off: Collection[int] = ()
) -> list[NamePart]:
    """Find whose names are partly in the texts of the `scope`'s ladders, by default of all."""
    if not (people := left_off_people(contents, leave_off)):
        return []
    names, found = LeftOffNames(contents, people), []
    ladders = {ladder.id for ladder in (scope or Scope()).listed(contents)}
    typed = sorted(_typed_texts(contents, ladders))
    for person in sorted(people, key=contents.roster.order.__getitem__):
        if texts := [text for text in typed if names.parts_in(text, person)]:
            is_hidden = names.hides_parts(person)
            is_answered = is_hidden or all(names.allows(person, text) for text in texts)
            name = contents.roster.name(person)
            found.append(NamePart(person, name, texts, is_hidden, is_answered))
    return found


def answer_name_parts(club: Club, hidden: Mapping[int, bool]) -> Outcome:
    """Remember for each player whether parts of their name are hidden, or the texts stand."""

    def work(action: Action) -> None:
        contents = action.contents
        texts = {part.player: part.texts for part in name_parts(contents)}
        options = {option.key: option for option in contents.options.values()}
        for person, hides in hidden.items():
            for row in contents.roster.spellings.get(person, ()):
                if hides:
                    action.set_option(hidden_key(row), True)
                    continue
                if hidden_key(row) in options:
                    action.delete(options[hidden_key(row)])
                for text in texts.get(person, ()):
                    action.set_option(allowed_key(row, text), True)

    return club.act(tr_later("Change who is left off"), work)


def _typed_texts(contents: Contents, ladders: Collection[int]) -> set[str]:
    """Return the names that users have given to things that the site shows."""
    events = {e.id: e.name for e in contents.events.values() if e.ladder in ladders}
    typed = {contents.name, *events.values()}
    typed.update(s.name for s in contents.seasons.values() if s.ladder in ladders)
    typed.update(e.group for e in contents.entrants.values() if e.event in events)
    typed.update(team.name for team in contents.teams.values() if team.event in events)
    for stage in contents.stages.values():
        if stage.event in events:  # a setting's own keywords are in lower case
            typed.update(text for text in stage.settings.values() if not text.islower())
    rounds = contents.sparse["round_name"]
    for ladder in (contents.ladders[number] for number in ladders):
        typed.update([ladder.name, *(band for _, band in ladder.titles)])
        named = np.intersect1d(contents.games(ladder.id)["id"], list(rounds)) if rounds else ()
        typed.update(rounds[game] for game in named)
    return typed
