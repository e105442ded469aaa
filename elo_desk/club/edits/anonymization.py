"""Erasing who someone was, while their games and everyone's ratings stay. It cannot be undone."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from elo_desk.base.language import tr_later
from elo_desk.base.names import likely_misspelling, search_key
from elo_desk.base.records import Start, Step
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.edits import erasure
from elo_desk.club.edits.aliases import free_alias
from elo_desk.club.edits.name_part_answers import hidden_key
from elo_desk.club.edits.player_history import PlayerHistory


class Mention(NamedTuple):
    """A place in a text that may mean the player."""

    text: str
    start: int
    end: int
    is_ticked: bool  # by default: a whole name is, but "Will" or "100" may mean anything
    removed_row: int = 0  # where the text is the name of a player whom only the change log has


def mentions(club: Club, player: int) -> list[Mention]:
    """Search every text of the club and of its change log. Ticked mentions come first."""
    with club.file.transaction():
        history = PlayerHistory.of(club.file)
        rows = history.with_removed_rows(club.contents.roster.ids_of(player))
        versions = history.named_versions(rows)
        texts = erasure.every_text(club.file, but=versions)
    whole, likely = erasure.patterns_for(versions)
    # What is hidden on the site today would show again there, once nothing knows the name.
    hides_parts = any(club.contents.option(hidden_key(version)) for version in versions)
    found = [
        Mention(text, *match.span(), hides_parts or bool(whole.fullmatch(match[0])))
        for text in texts
        for match in likely.finditer(text)
    ]
    keys = [search_key(version.name) for version in versions]
    for other in history.named_versions(sorted(history.removed_rows() - rows)):
        resembles = likely_misspelling(other.name, keys) is not None
        if resembles or likely.search(other.name) or likely.fullmatch(other.number):
            found.append(Mention(other.name, 0, len(other.name), False, other.id))
    return sorted(dict.fromkeys(found), key=lambda mention: not mention.is_ticked)


def anonymize(club: Club, player: int, erased: Collection[Mention] | None = None) -> Outcome:
    """Erase a player's details, and the `erased` `mentions` of them: by default the ticked."""

    def work(action: Action) -> None:
        chosen = [m for m in mentions(club, player) if m.is_ticked] if erased is None else erased
        history = PlayerHistory.of(action.file)
        alias = free_alias(history.every_version())
        ticked_rows = {mention.removed_row for mention in chosen} & history.removed_rows()
        rows = history.with_removed_rows(action.contents.roster.ids_of(player) | ticked_rows)
        eraser = erasure.Eraser(
            dict.fromkeys(rows, alias),
            _replacing([mention for mention in chosen if not mention.removed_row], alias),
            dict.fromkeys(history.borrowed_details(rows), alias),
        )
        for ladder in action.contents.ladders:
            _keep_junior_k(action, club.ratings(ladder), player)
        stand_ins = list(action.steps)
        erasure.erase(action, eraser)
        # A step that changes nothing tells the log whom the entry is about.
        anonymous = [action.contents.players[player]]
        action.steps += [Step(anonymous, anonymous), *stand_ins]

    outcome = club.act(tr_later("Anonymize player"), work)
    club.forget_undo()
    erasure.wipe_traces(club.file)
    return outcome


def _replacing(chosen: Collection[Mention], alias: str) -> erasure.Rewrite:
    by_text = defaultdict(list)
    for mention in sorted(chosen, reverse=True):
        by_text[mention.text].append(mention)

    def rewritten(text: str) -> str:
        for mention in by_text.get(text, ()):
            text = text[: mention.start] + alias + text[mention.end :]
        return text

    return rewritten


def _keep_junior_k(action: Action, ratings: Ratings, player: int) -> None:
    """Replace a year of birth that decided K with the earliest that gives the same ratings.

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
