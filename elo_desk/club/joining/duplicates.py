"""Counting once whatever both copies added. Of the two rows, the one with the lower uuid stays."""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from elo_desk.base.names import name_key
from elo_desk.base.records import TABLES, Fixture, Game, Player, R, Rank, Record, Start, Team
from elo_desk.base.records.fields import renumbering
from elo_desk.base.records.references import Refers
from elo_desk.club.joining import duplicate_games
from elo_desk.club.joining.draft import Copy, Draft
from elo_desk.club.joining.field_merge import combine_duplicates, merged
from elo_desk.club.joining.likeness import ALIKE_KEYS, UNIQUE_KEYS, alike_pairs, may_be_one
from elo_desk.club.joining.repairs import settle_merges
from elo_desk.club.joining.tables import KINDS


def count_once(draft: Draft) -> None:
    """Find and drop the duplicates of each table, after those of the tables that it refers to."""
    for kind in KINDS:
        _redirect(draft, kind)
        if kind is Game:
            duplicate_games.pass_changes_to_stand_ins(draft)
        for own, other in _duplicates(draft, kind):
            kept, dropped = sorted((own, other), key=draft.uuid)
            combine_duplicates(draft, own, other, kept)
            _drop(draft, kept, dropped)
        if kind is Player:
            _follow_names(draft)
            settle_merges(draft)  # someone may have been merged into one of those just made one
        if kind is Game:
            duplicate_games.follow_deletions(draft)
    _redirect(draft, Rank)  # it refers to a game, though its table comes first


def merge_people(draft: Draft, pairs: list[tuple[int, int]]) -> None:
    """Merge each pair of players, unless one is gone or they are one already."""
    players = draft.rows[Player]
    for pair in pairs:
        people = {players[number] for number in map(draft.survivor, pair) if number in players}
        if len(people) == 2:
            draft.count_once(*sorted(people, key=draft.uuid))


def _drop(draft: Draft, kept: R, dropped: R) -> None:
    draft.count_once(kept, dropped)
    draft.replaced[type(dropped)][dropped.id] = kept.id


def _duplicates(draft: Draft, kind: type[Record]) -> Iterator[tuple[Record, Record]]:
    """Yield the pairs of rows that are one thing, this copy's row first."""
    if key := UNIQUE_KEYS.get(kind):
        first: dict[Hashable, int] = {}
        for row in sorted(draft.rows[kind].values(), key=draft.uuid):
            earlier = draft.rows[kind][first.setdefault(key(row), row.id)]
            if earlier.id != row.id:
                yield (earlier, row) if draft.mine.has(earlier) else (row, earlier)
    if kind is Game:
        yield from duplicate_games.pairs(draft)
    elif key := ALIKE_KEYS.get(kind):
        yield from alike_pairs(draft, kind, key)
    if kind is Team:  # each copy may know other members of it
        yield from alike_pairs(
            draft, Team, lambda team: (team.event, name_key(team.name) or team.id)
        )


def _redirect(draft: Draft, kind: type[Record]) -> None:
    """Point a table's references away from dropped duplicates, and from merged spellings."""
    has_merges = any(player.merged_into for player in draft.rows[Player].values())
    if kind is Player or not (has_merges or any(draft.replaced.values())):
        return

    def kept(refers: Refers, number: int) -> int:
        return draft.replaced[TABLES[refers.table]].get(number, number)

    def kept_or_survivor(refers: Refers, number: int) -> int:
        return draft.survivor(number) if refers.table == "player" else kept(refers, number)

    to_kept, to_survivors = renumbering(kind, kept), renumbering(kind, kept_or_survivor)
    for row in list(draft.rows[kind].values()):
        # Events read through merges, and a merge may leave the spelling's own start behind.
        follows_merges = kind is Game or (kind in (Start, Rank) and draft.differed(row))
        draft.put(row, to_survivors(row) if follows_merges else to_kept(row))


def _follow_names(draft: Draft) -> None:
    """Merge each newcomer into the one player to whom the other copy has given their name.

    The other copy may have changed that name again since, or merged its bearer into someone.
    """
    players, found = draft.rows[Player], []
    for copy, newcomers in zip(draft.copies, draft.one_sided(Player), strict=True):
        bearers = _names_new_to(draft, copy) if newcomers else {}
        found += [(new, bearers.get(name_key(new.name), []), copy) for new in newcomers]
    for new, ids, copy in sorted(found, key=lambda each: each[0].uuid):
        people = {draft.survivor(number) for number in ids if number in players}
        if len(people) != 1 or new.id in people or players[new.id] != new:
            continue
        kept = players[people.pop()]
        if may_be_one(new, kept) and not _were_together(draft, {new.id, kept.id}):
            as_kept = new._replace(id=kept.id, uuid=kept.uuid, name=kept.name)
            own, other = (as_kept, kept) if copy is draft.mine else (kept, as_kept)
            draft.put(kept, merged(draft, own, other, {}, {}).row)
            _drop(draft, kept, new)


def _names_new_to(draft: Draft, copy: Copy) -> dict[str, list[int]]:
    """Return the players' names that this copy has not heard of, each with who has borne it."""
    other, bearers = draft.other(copy), defaultdict(list)
    for player in other.rows[Player].values():
        logged = other.news.versions(Player).get(player.id, [])
        if not (known := copy.rows[Player].get(player.id)):
            for name in {name_key(version.name) for version in (player, *logged)}:
                bearers[name].append(player.id)
        elif logged and known.name != player.name:
            bearers[name_key(player.name)].append(player.id)
    return bearers


def _were_together(draft: Draft, people: set[int]) -> bool:
    """Tell whether one game, or one round's pairing, has all these people."""
    rounds: dict[tuple[int, int], list[int]] = defaultdict(list)
    for fixture in draft.rows[Fixture].values():
        rounds[fixture.stage, fixture.round] += (p for slot in fixture.slots for p in slot.players)
    groups = (*rounds.values(), *(game.players for game in draft.rows[Game].values()))
    return any(people.issubset(map(draft.survivor, group)) for group in groups)
