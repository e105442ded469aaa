"""One thing that was added in both copies counts once. The row with the lower uuid stays."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from typing import Any

from elo_desk.base import records
from elo_desk.base.names import name_key
from elo_desk.base.records import TABLES, Fingerprint, Game, Membership, Player, RuleSet, Start
from elo_desk.base.records.fields import renumbering
from elo_desk.base.records.references import Refers
from elo_desk.club.joining.draft import Draft
from elo_desk.club.joining.merging import made_one

Key = Callable[[Any], Hashable]


def _finish(game: Game) -> Hashable:
    """The same whichever side was typed first."""
    sides = frozenset((frozenset(side.players), side.place) for side in game.sides)
    return game.kind, sides, game.amount, None if game.b else game.result


# Of these there can be only one.
_UNIQUE: dict[Any, Key] = {
    records.Option: lambda option: option.key,
    RuleSet: lambda rules: (rules.ladder, rules.since),
    Start: lambda start: (start.ladder, start.player),
    records.Stage: lambda stage: (stage.event, stage.number),
    records.Attendance: lambda row: (row.player, row.day),
    records.Apart: lambda two: frozenset((two.one, two.other)),
    Fingerprint: lambda mark: (mark.game, mark.digest),
}
# Of these a copy may well have two alike, so each is only matched with one of the other copy.
_ALIKE: dict[Any, Key] = {
    Player: lambda player: name_key(player.name),
    records.Ladder: lambda ladder: name_key(ladder.name),
    records.Handicap: lambda row: (row.ladder, name_key(row.name)),
    records.Season: lambda row: (row.ladder, name_key(row.name)),
    records.Rank: lambda rank: (rank.sport, rank.player, rank.since, rank.level),
    records.Event: lambda event: (event.ladder, name_key(event.name)),
    records.Entrant: lambda row: (row.event, row.stage_number, row.player),
    records.Fixture: lambda row: (row.stage, row.round, row.key, row.slots),
    Game: lambda game: (game.ladder, game.day, _finish(game)),
}


def count_once(draft: Draft) -> None:
    gone: dict[str, dict[int, int]] = defaultdict(dict)  # by table, the row that stands for each
    for table, kind in TABLES.items():
        _redirect(draft, kind, gone)
        for own, other in _pairs(draft, kind):
            kept, dropped = sorted((own, other), key=draft.uuid)
            _make_one(draft, own, other, kept)
            draft.put(dropped, dropped._replace(merged_into=kept.id) if kind is Player else None)
            draft.counted_once.append(kept)
            gone[table][dropped.id] = kept.id
    _redirect(draft, records.Rank, gone)  # it names a game


def _redirect(draft: Draft, kind: Any, gone: dict[str, dict[int, int]]) -> None:
    """Rows follow a duplicate to the row that stays, and a merged spelling to its player."""
    merged = any(player.merged_into for player in draft.rows[Player].values())
    if kind is Player or not (merged or any(gone.values())):
        return

    def instead(refers: Refers, row: int) -> int:
        return draft.survivor(row) if refers.table == "player" else gone[refers.table].get(row, row)

    renumbered = renumbering(kind, instead)
    only_duplicates = renumbering(kind, lambda refers, row: gone[refers.table].get(row, row))
    for row in list(draft.rows[kind].values()):
        # Events read through merges, and a merge may leave the spelling's own start behind.
        is_news = draft.mine[kind].get(row.id) != draft.theirs[kind].get(row.id)
        follows = kind is Game or (is_news and kind in (Start, records.Rank))
        draft.put(row, renumbered(row) if follows else only_duplicates(row))


def _pairs(draft: Draft, kind: Any) -> Iterator[tuple[Any, Any]]:
    """This copy's row first."""
    if key := _UNIQUE.get(kind):
        first: dict[Hashable, int] = {}
        for row in sorted(draft.rows[kind].values(), key=draft.uuid):
            if (other := first.setdefault(key(row), row.id)) != row.id:
                pair = draft.rows[kind][other], row
                yield pair if other in draft.mine[kind] else pair[::-1]
    if kind is Game:  # the result of one fixture may have been typed on two days
        yield from _matched(draft, Game, lambda game: (game.fixture or game.uuid, _finish(game)))
    if key := _ALIKE.get(kind):
        yield from _matched(draft, kind, key)


def _matched(draft: Draft, kind: Any, key: Key) -> Iterator[tuple[Any, Any]]:
    mine, theirs = draft.one_sided(kind)
    if not (mine and theirs):
        return
    waiting = defaultdict(list)
    for row in sorted(theirs, key=lambda row: _order(draft, row)):
        waiting[key(row)].append(row)
    for row in sorted(mine, key=lambda row: _order(draft, row)):
        alike = waiting.get(key(row), [])
        if other := next((each for each in alike if _may_be_one(row, each)), None):
            alike.remove(other)
            yield row, other


def _order(draft: Draft, row: Any) -> tuple[int, str]:
    return getattr(row, "place", 0), draft.uuid(row)


def _may_be_one(own: Any, other: Any) -> bool:
    def agree(read: Callable[[Any], object]) -> bool:
        return not read(own) or not read(other) or read(own) == read(other)

    if isinstance(own, Player):
        is_person = all(
            not each.merged_into and each.membership is not Membership.ANONYMIZED
            for each in (own, other)
        )
        return is_person and agree(lambda player: name_key(player.number))
    if isinstance(own, Game):
        return (
            agree(lambda game: game.event)
            and agree(lambda game: game.round)
            and agree(lambda game: {side.score for side in game.sides} - {None})
        )
    return True


def _make_one(draft: Draft, own: Any, other: Any, kept: Any) -> None:
    """The kept row's spelling and seating stand, and it takes what only the other has."""
    kind = type(kept)
    alike = {name: getattr(kept, name) for name in _AS_KEPT if name in kind._fields}
    if kind is Game and own.teams != other.teams:
        alike |= {name: getattr(kept, name) for name in _BY_SIDE}
    versions = (own._replace(**alike), other._replace(**alike))
    draft.put(kept, made_one(draft, *versions, _replaced_by_both(draft, kept)))


_AS_KEPT = ("id", "uuid", "name", "one", "other", "day", "place")
_BY_SIDE = (
    *("a", "b", "more_players", "result", "finish", "score_a", "score_b", "sets"),
    *("sides_known", "handicap", "handicap_to_b", "komi"),
)


def _replaced_by_both(draft: Draft, row: Any) -> Any:
    """Changing the rules deletes their row and adds another. The old one is what both built on."""
    if not isinstance(row, RuleSet):
        return None
    mine, theirs = (news.versions[RuleSet] for news in draft.news)
    common = (mine[number][0] for number in mine.keys() & theirs.keys())
    same = (old for old in common if (old.ladder, old.since) == (row.ladder, row.since))
    return next((old._replace(id=row.id) for old in same), None)
