"""Erasing who someone was, while their games and everyone's ratings stay. It cannot be undone."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from itertools import count
from typing import NamedTuple

import numpy as np

from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import Start, Step
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.edits import erasing


class Mention(NamedTuple):
    """A place in a text that may mean the player."""

    text: str
    start: int
    end: int
    is_whole_name: bool  # "Will" or "100" alone may mean anything


def mentions(club: Club, player: int) -> list[Mention]:
    """In every text of the club and of its change log. Whole names come first."""
    with club.file.transaction():
        versions = erasing.versions_of(club.file, _spellings(club.contents, player))
        texts = erasing.every_text(club.file, but=versions)
    whole, likely = erasing.patterns_for(versions)
    found = [
        Mention(text, *match.span(), bool(whole.fullmatch(match[0])))
        for text in texts
        for match in likely.finditer(text)
    ]
    return sorted(found, key=lambda mention: not mention.is_whole_name)


def anonymize(club: Club, player: int, erased: Collection[Mention] | None = None) -> Outcome:
    """`erased` are some of their `mentions`, by default the whole names."""

    def work(action: Action) -> None:
        alias, by_text = _free_alias(action.contents), defaultdict(list)
        chosen = (
            [m for m in mentions(club, player) if m.is_whole_name] if erased is None else erased
        )
        for mention in sorted(chosen, reverse=True):
            by_text[mention.text].append(mention)

        def rewritten(text: str) -> str:
            for mention in by_text.get(text, ()):
                text = text[: mention.start] + alias + text[mention.end :]
            return text

        for ladder in action.contents.ladders:
            _keep_junior_k(action, club.ratings(ladder), player)
        stand_ins = list(action.steps)
        aliases = dict.fromkeys(_spellings(action.contents, player), alias)
        erasing.erase(action, erasing.Eraser(aliases, rewritten))
        anonymous = [action.contents.players[player]]
        action.steps += [Step(anonymous, anonymous), *stand_ins]

    outcome = club.act(tr_later("Anonymize player"), work)
    club.forget_undo()
    erasing.wipe_traces(club.file)
    return outcome


def _spellings(contents: Contents, player: int) -> set[int]:
    return {number for number in contents.players if contents.roster.survivor(number) == player}


def _free_alias(contents: Contents) -> str:
    aliases = (tr("Former member {number}", number=number) for number in count(1))
    return next(alias for alias in aliases if not contents.roster.named(alias))


def _keep_junior_k(action: Action, ratings: Ratings, player: int) -> None:
    """Where the year of birth decided K, keep the earliest year that gives the same ratings.

    That tells no more than the ratings do: the last year in which they played as a junior.
    """
    newcomer = ratings.terms.newcomers.get(player)
    if not newcomer or not newcomer.birth_year:
        return

    def changes_nothing(year: int | None) -> bool:
        newcomers = {**ratings.terms.newcomers, player: newcomer._replace(birth_year=year)}
        other = ratings.under(replace(ratings.terms, newcomers=newcomers)).replay.history
        return np.array_equal(other["after"], ratings.replay.history["after"], equal_nan=True)

    if changes_nothing(None):
        return
    years = range(newcomer.birth_year - 32, newcomer.birth_year + 1)
    year = years[bisect_left(years, True, key=changes_nothing)]
    if start := ratings.starts.get(player):
        action.update(start, start._replace(stand_in_year=year))
    else:
        action.add(Start(0, ratings.ladder.id, player, stand_in_year=year))
