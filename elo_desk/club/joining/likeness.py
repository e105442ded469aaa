"""What makes a row that one copy added the same thing as a row that the other copy added."""

from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from itertools import product
from typing import Any

from elo_desk.base import records
from elo_desk.base.names import name_key
from elo_desk.base.records import TABLES, Fingerprint, Fixture, Game, Player, R, Record
from elo_desk.base.records.fields import referred_by, renumbering
from elo_desk.base.same_game import Gist
from elo_desk.club.joining.draft import Draft

Key = Callable[[R], Hashable]  # equal for two rows that may be one thing


def game_key(game: Game) -> Hashable:
    return game.ladder, game.kind, Gist.of(game)


def outcome(game: Game) -> Hashable:
    """Return who played and how it ended, whichever day it was."""
    return game.kind, Gist.of(game)._replace(day=0)


def _keyed(kind: type[R], key: Key[R]) -> dict[type, Key[Any]]:
    """Make an entry for the tables below, in a way that lets mypy check the key's fields."""
    return {kind: key}


# A club can have only one row with such a key.
UNIQUE_KEYS = {
    **_keyed(records.Option, lambda option: option.key),
    **_keyed(records.RuleSet, lambda rules: (rules.ladder, rules.since)),
    **_keyed(records.Start, lambda start: (start.ladder, start.player)),
    **_keyed(records.Stage, lambda stage: (stage.event, stage.number)),
    **_keyed(records.Attendance, lambda row: (row.player, row.day)),
    **_keyed(records.Apart, lambda two: frozenset((two.one, two.other))),
    **_keyed(Fingerprint, lambda row: (row.game, row.digest)),
}
# One copy may well have two rows with such a key, so each is matched only with the other copy's.
ALIKE_KEYS = {
    **_keyed(Player, lambda player: name_key(player.name)),
    **_keyed(records.Ladder, lambda ladder: name_key(ladder.name)),
    **_keyed(records.Handicap, lambda row: (row.ladder, name_key(row.name))),
    **_keyed(records.Season, lambda row: (row.ladder, name_key(row.name))),
    **_keyed(records.Rank, lambda rank: (rank.sport, rank.player, rank.since, rank.level)),
    **_keyed(records.Event, lambda event: (event.ladder, name_key(event.name))),
    **_keyed(records.Team, lambda team: (team.event, frozenset(team.members))),
    **_keyed(records.Entrant, lambda row: (row.event, row.stage_number, row.player, row.team)),
    **_keyed(records.KeptRating, lambda row: (row.event, row.stage_number, row.player)),
    **_keyed(Fixture, lambda row: (row.stage, row.round, row.key, row.slots)),
    **_keyed(Game, game_key),
}


def may_be_one(own: R, other: R) -> bool:
    """Tell whether nothing that both rows say, beside their key, shows them to be two things."""
    if isinstance(own, Player) and isinstance(other, Player):
        are_named = not any(each.merged_into or each.is_anonymized for each in (own, other))
        return are_named and _agree(name_key(own.number), name_key(other.number))
    if isinstance(own, Game) and isinstance(other, Game):
        scores = ({side.score for side in game.sides} - {None} for game in (own, other))
        return _agree(own.event, other.event) and _agree(own.round, other.round) and _agree(*scores)
    return True


def _agree(own: object, other: object) -> bool:
    return not own or not other or own == other


def alike_pairs(
    draft: Draft, kind: type[R], key: Key[R], but: Collection[int] = ()
) -> Iterator[tuple[R, R]]:
    """Pair the rows that only this copy had with rows of the same key that only the other had."""

    def order(row: Record) -> tuple[int, str]:
        if isinstance(row, Fixture):
            return row.number, draft.uuid(row)
        return row.place if isinstance(row, Game) else 0, draft.uuid(row)

    mine, theirs = ([row for row in rows if row.id not in but] for rows in draft.one_sided(kind))
    if not (mine and theirs):
        return
    waiting = defaultdict(list)
    for other in sorted(theirs, key=order):
        waiting[key(other)].append(other)
    for own in sorted(mine, key=order):
        alike = waiting.get(key(own), [])
        for other in alike:
            if may_be_one(own, other) and not _is_rematch(draft, own, other):
                alike.remove(other)
                yield own, other
                break


def _is_rematch(draft: Draft, own: Record, other: Record) -> bool:
    """Tell whether two games' fixtures, or the ids from their sheets, show that they are two."""
    if not (isinstance(own, Game) and isinstance(other, Game)):
        return False
    if own.fixture and other.fixture:
        if own.fixture == other.fixture:
            return False
        if _are_two_fixtures(draft, {own.fixture, other.fixture}):
            return True
    mine, theirs = draft.mine.labels.get(own.id), draft.theirs.labels.get(other.id)
    return bool(mine and theirs and mine.isdisjoint(theirs))


def _are_two_fixtures(draft: Draft, ids: set[int]) -> bool:
    """Tell whether they are two for certain, and not each copy's own fixture for one game."""
    is_in_bracket = any(fixture and fixture.key for fixture in map(draft.rows[Fixture].get, ids))
    return is_in_bracket or any(ids <= copy.rows[Fixture].keys() for copy in draft.copies)


def same_imported_rows(
    mine: Iterable[Fingerprint],
    theirs: Iterable[Fingerprint],
    key: Key[Fingerprint],
    fit: Callable[[int, int], bool] = lambda own, other: True,
) -> Iterator[tuple[int, int]]:
    """Pair the ids of games that each copy made from one row of a sheet, and that `fit`."""
    waiting, taken = defaultdict(list), set()
    for other in theirs:
        waiting[key(other)].append(other)
    for own in mine:
        for other in waiting.get(key(own), ()):
            are_free = own.game not in taken and other.game not in taken
            if are_free and _agree(own.label, other.label) and fit(own.game, other.game):
                taken |= {own.game, other.game}
                yield own.game, other.game


def aligned(draft: Draft, own: R, other: R) -> tuple[R, R]:
    """Make two versions of a row refer to the same row wherever they refer to duplicates.

    Each copy may have moved a game to an event "Cup" that it added itself. That is no conflict.
    """
    mine, theirs = (referred_by(type(own), [row]) for row in (own, other))
    instead = {}
    for refers in mine.keys() & theirs.keys():
        kind: type[Record] = TABLES[refers.table]
        for ids in product(mine[refers] - theirs[refers], theirs[refers] - mine[refers]):
            one, two = (draft.before_join(kind, number) for number in ids)
            if one and two and _are_duplicates(draft, one, two, isinstance(own, Player)):
                kept, dropped = sorted((one, two), key=draft.uuid)
                instead[refers, dropped.id] = kept.id
    renumbered = renumbering(type(own), lambda refers, row: instead.get((refers, row), row))
    return renumbered(own), renumbered(other)


def _are_duplicates(draft: Draft, one: Record, other: Record, through_merges: bool) -> bool:
    """Foresee whether two rows will be counted once, before any table's duplicates are known."""
    kind = type(one)
    if kind is Game:
        return False
    for copy in draft.copies:
        rows = (copy.rows[kind].get(row.id) for row in (one, other))
        if all(row and not (isinstance(row, Player) and row.merged_into) for row in rows):
            return False  # that copy tells them apart
    if kind is Player and not through_merges:
        return ALIKE_KEYS[Player](one) == ALIKE_KEYS[Player](other) and may_be_one(one, other)
    return _key_in_names(draft, kind, one.id) == _key_in_names(draft, kind, other.id)


def _key_in_names(draft: Draft, kind: type[Record], number: int) -> Hashable:
    """Return a row's key, with every id in it replaced by the key of the row that it means."""
    if not (row := draft.before_join(kind, number)):
        return number
    if isinstance(row, Player):
        return ALIKE_KEYS[Player](_after_either_copys_merges(draft, row))
    in_names = renumbering(kind, lambda refers, n: _key_in_names(draft, TABLES[refers.table], n))
    return (UNIQUE_KEYS.get(kind) or ALIKE_KEYS[kind])(in_names(row))


def _after_either_copys_merges(draft: Draft, player: Player) -> Player:
    seen = set()  # the two copies' merges may form a circle
    while player.id not in seen:
        seen.add(player.id)
        versions = (copy.rows[Player].get(player.id) for copy in draft.copies)
        into = (draft.before_join(Player, each.merged_into or 0) for each in versions if each)
        player = min(filter(None, into), key=draft.uuid, default=player)
    return player
