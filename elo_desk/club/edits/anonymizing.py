"""Erasing who someone was, while their games and everyone's ratings stay. It cannot be undone."""

from bisect import bisect_left
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.mentions import name_pattern, name_words
from elo_desk.base.names import name_key
from elo_desk.base.records import Event, Game, Membership, Player, Season, Start, Step
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.ratings import Ratings
from elo_desk.store import log


def anonymize(club: Club, player_id: int) -> Outcome:
    def work(action: Action) -> None:
        contents = action.contents
        eraser = _Eraser(action, player_id)
        for ladder in contents.ladders:
            _keep_junior_k(action, club.ratings(ladder), player_id)
        noted = club.games(
            game for game, note in contents.notes.items() if eraser.note(note) != note
        )
        tables: list[list[Any]] = [
            list(contents.players.values()),
            list(contents.events.values()),
            list(contents.seasons.values()),
            noted,
        ]
        for records in tables:
            action.update_all(records, [eraser.record(record) for record in records])
        log.rewrite(action.file, eraser.record, eraser.note)
        # This action is logged too, so its own steps must not hold what they replaced.
        anonymous = [action.contents.players[player_id]]
        action.steps[:] = [Step(anonymous, anonymous)]
        action.has_erased = True

    outcome = club.act(tr_later("Anonymize player"), work)
    club.forget_undo()
    with suppress(Refusal):  # freed space is wiped as it is freed, so this is a second safeguard
        club.file.erase_leftovers()
    return outcome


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


class _Eraser:
    def __init__(self, action: Action, player_id: int) -> None:
        players, roster = action.contents.players, action.contents.roster
        self._ids = {number for number in players if roster.survivor(number) == player_id}
        number = 1
        while roster.named(tr("Former member {number}", number=number)):
            number += 1
        self._alias = tr("Former member {number}", number=number)
        versions = [players[number] for number in self._ids]
        versions += [p for p in log.logged_records(action.file, Player) if p.id in self._ids]
        names = {text for player in versions for text in (player.name, player.reading) if text}
        # A first name alone is a mention too, unless it could as well mean someone else.
        others = {
            name_key(w) for p in roster.people if p.id != player_id for w in name_words(p.name)
        }
        words = {w for name in names for w in name_words(name) if name_key(w) not in others}
        numbers = {player.number for player in versions if len(player.number) > 2}
        self._names = name_pattern(names)
        self._mentions = name_pattern(names | words | numbers)

    def note(self, text: str) -> str:
        return self._mentions.sub(lambda _: self._alias, text)

    def record(self, record: Any) -> Any:
        if isinstance(record, Player) and record.id in self._ids:
            return Player(
                record.id,
                self._alias,
                membership=Membership.ANONYMIZED,
                unlisted=record.unlisted,
                merged_into=record.merged_into,
                uuid=record.uuid,
            )
        if isinstance(record, Player | Game):
            return record._replace(note=self.note(record.note))
        if isinstance(record, Event | Season):
            return record._replace(name=self._names.sub(lambda _: self._alias, record.name))
        return record
