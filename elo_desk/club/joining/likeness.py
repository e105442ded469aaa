"""What makes a row of one copy the same thing as a row that the other copy added."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from itertools import product
from typing import Any

from elo_desk.base import records
from elo_desk.base.names import name_key
from elo_desk.base.records import TABLES, Fingerprint, Game, Player
from elo_desk.base.records.fields import referred_by, renumbering
from elo_desk.club.joining.draft import Draft

Key = Callable[[Any], Hashable]


def finish(game: Game) -> Hashable:
    """The same whichever side was typed first."""
    sides = frozenset((frozenset(side.players), side.place) for side in game.sides)
    return game.kind, sides, game.amount, None if game.b else game.result


# Of these there can be only one.
UNIQUE: dict[Any, Key] = {
    records.Option: lambda option: option.key,
    records.RuleSet: lambda rules: (rules.ladder, rules.since),
    records.Start: lambda start: (start.ladder, start.player),
    records.Stage: lambda stage: (stage.event, stage.number),
    records.Attendance: lambda row: (row.player, row.day),
    records.Apart: lambda two: frozenset((two.one, two.other)),
    Fingerprint: lambda mark: (mark.game, mark.digest),
}
# Of these a copy may well have two alike, so each is only matched with one of the other copy.
ALIKE: dict[Any, Key] = {
    Player: lambda player: name_key(player.name),
    records.Ladder: lambda ladder: name_key(ladder.name),
    records.Handicap: lambda row: (row.ladder, name_key(row.name)),
    records.Season: lambda row: (row.ladder, name_key(row.name)),
    records.Rank: lambda rank: (rank.sport, rank.player, rank.since, rank.level),
    records.Event: lambda event: (event.ladder, name_key(event.name)),
    records.Team: lambda team: (team.event, frozenset(team.members)),
    records.Entrant: lambda row: (row.event, row.stage_number, row.player, row.team),
    records.Fixture: lambda row: (row.stage, row.round, row.key, row.slots),
    Game: lambda game: (game.ladder, game.day, finish(game)),
}


def may_be_one(own: Any, other: Any) -> bool:
    def agree(read: Callable[[Any], object]) -> bool:
        return not read(own) or not read(other) or read(own) == read(other)

    if isinstance(own, Player):
        is_person = all(not each.merged_into and not each.is_anonymized for each in (own, other))
        return is_person and agree(lambda player: name_key(player.number))
    if isinstance(own, Game):
        return (
            agree(lambda game: game.event)
            and agree(lambda game: game.round)
            and agree(lambda game: {side.score for side in game.sides} - {None})
        )
    return True


def stand_ins(draft: Draft) -> dict[int, int]:
    """For games that one copy dropped as duplicates, while the other went on to change them."""
    found: dict[int, int] = {}
    copies = (draft.mine[Game], draft.theirs[Game])

    def key(game: Game) -> Hashable:
        return game.day, finish(game.with_players(draft.survivor))

    for side, news in enumerate(draft.news):
        others = draft.news[1 - side].touches[Game]
        dropped = [
            news.versions[Game][n][-1]
            for n, touch in news.touches[Game].items()
            if touch.was_fitted and touch.existed and n not in copies[side] and n in others
            if others[n].was_changed_by_hand or not (n in copies[1 - side] or others[n].was_fitted)
        ]
        alike = defaultdict(list)
        for game in copies[side].values() if dropped else ():
            if game.id not in copies[1 - side] and game.id not in others:
                for each in {key(old) for old in [game, *news.versions[Game].get(game.id, ())]}:
                    alike[each].append(game)
        for game in sorted(dropped, key=lambda game: game.uuid):
            free = [each for each in alike[key(game)] if each.id not in found.values()]
            if free:
                found[game.id] = min(free, key=lambda g: (abs(g.place - game.place), g.uuid)).id
    return found


def aligned(draft: Draft, own: Any, other: Any) -> list[Any]:
    """Two versions of a row, which may each refer to their own copy's row for one thing."""
    kind: type = type(own)
    mine, theirs = (referred_by(kind, [row]) for row in (own, other))
    instead = {}
    for refers in mine.keys() & theirs.keys():
        parent = TABLES[refers.table]
        for ids in product(mine[refers] - theirs[refers], theirs[refers] - mine[refers]):
            if parent is not Game and _are_twins(draft, parent, ids, kind is Player):
                rows = (_row(draft, parent, number) for number in ids)
                kept, dropped = sorted(rows, key=draft.uuid)
                instead[refers, dropped.id] = kept.id
    renumbered = renumbering(kind, lambda refers, row: instead.get((refers, row), row))
    return [renumbered(own), renumbered(other)]


def _are_twins(draft: Draft, kind: Any, ids: tuple[int, int], through_merges: bool) -> bool:
    if not all(_row(draft, kind, number) for number in ids):
        return False
    for rows in (draft.mine[kind], draft.theirs[kind]):
        if all(n in rows and not getattr(rows[n], "merged_into", None) for n in ids):
            return False  # that copy tells them apart
    if kind is Player and not through_merges:
        one, other = (_row(draft, kind, number) for number in ids)
        return ALIKE[kind](one) == ALIKE[kind](other) and may_be_one(one, other)
    return _likeness(draft, kind, ids[0]) == _likeness(draft, kind, ids[1])


def _likeness(draft: Draft, kind: Any, number: int) -> Hashable:
    """In names alone."""
    row, seen = _row(draft, kind, number), set()
    while kind is Player and row and row.id not in seen:
        seen.add(row.id)
        versions = (rows[Player].get(row.id) for rows in (draft.mine, draft.theirs))
        into = [each.merged_into for each in versions if each and each.merged_into]
        row = min((_row(draft, Player, n) for n in into), key=draft.uuid, default=row)
    if row and kind is not Player:
        row = renumbering(kind, lambda refers, n: _likeness(draft, TABLES[refers.table], n))(row)
    return (UNIQUE.get(kind) or ALIKE[kind])(row) if row else number


def _row(draft: Draft, kind: Any, number: int) -> Any:
    return draft.mine[kind].get(number) or draft.theirs[kind].get(number)
