"""One thing that was added in both copies counts once. The row with the lower uuid stays."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator
from typing import Any

from elo_desk.base import records
from elo_desk.base.names import name_key
from elo_desk.base.records import TABLES, Fingerprint, Fixture, Game, Player, RuleSet, Start
from elo_desk.base.records.fields import renumbering
from elo_desk.base.records.references import Refers
from elo_desk.club.joining.draft import Draft
from elo_desk.club.joining.field_merge import made_one, was_edited
from elo_desk.club.joining.imported import same_rows
from elo_desk.club.joining.likeness import ALIKE, UNIQUE, Key, aligned, finish, may_be_one
from elo_desk.club.joining.repairs import settle_merges

Gone = dict[str, dict[int, int]]  # by table, the row that stands for each


def count_once(draft: Draft) -> None:
    gone: Gone = defaultdict(dict)
    for table, kind in TABLES.items():
        _redirect(draft, kind, gone)
        if kind is Game:
            _pass_to_stand_ins(draft)
        for own, other in _pairs(draft, kind, gone):
            kept, dropped = sorted((own, other), key=draft.uuid)
            _make_one(draft, own, other, kept)
            _drop(draft, dropped, kept, gone[table])
        if kind is Player:
            _follow_names(draft, gone[table])
            settle_merges(draft)  # someone may have been merged into one of those just made one
        if kind is Game:
            _follow_deletions(draft, gone)
    _redirect(draft, records.Rank, gone)  # it names a game


def merge_people(draft: Draft, pairs: list[tuple[int, int]]) -> None:
    for pair in pairs:
        people = {draft.rows[Player].get(draft.survivor(number)) for number in pair} - {None}
        if len(people) == 2:
            kept, dropped = sorted(people, key=draft.uuid)
            _drop(draft, dropped, kept, {})


def _drop(draft: Draft, dropped: Any, kept: Any, gone: dict[int, int]) -> None:
    draft.count_once(kept, dropped)
    gone[dropped.id] = kept.id


def _follow_names(draft: Draft, gone: dict[int, int]) -> None:
    """One copy added a name that the other has since given to someone, changed or merged."""
    players, copies, found = draft.rows[Player], (draft.mine[Player], draft.theirs[Player]), []
    for side, added in enumerate(draft.one_sided(Player)):
        bearers = defaultdict(list)
        for player in copies[1 - side].values() if added else ():
            versions = [player, *draft.news[1 - side].versions[Player].get(player.id, ())]
            known = copies[side].get(player.id)
            if not known or (known.name != player.name and len(versions) > 1):
                for name in {name_key(each.name) for each in ([player] if known else versions)}:
                    bearers[name].append(player.id)
        found += [(new, bearers[name_key(new.name)], side) for new in added]
    for new, ids, side in sorted(found, key=lambda each: each[0].uuid):
        people = {draft.survivor(number) for number in ids if number in players}
        if len(people) != 1 or new.id in people or players[new.id] != new:
            continue
        kept = players[people.pop()]
        if may_be_one(new, kept) and not _were_together(draft, {new.id, kept.id}):
            alike = new._replace(id=kept.id, uuid=kept.uuid, name=kept.name)
            draft.put(kept, made_one(draft, *((kept, alike) if side else (alike, kept))))
            _drop(draft, new, kept, gone)


def _were_together(draft: Draft, people: set[int]) -> bool:
    """Whether one game, or one round's pairing, has them all."""
    rounds: dict[tuple[int, int], list[int]] = defaultdict(list)
    for fixture in draft.rows[Fixture].values():
        rounds[fixture.stage, fixture.round] += (p for slot in fixture.slots for p in slot.players)
    groups = (*rounds.values(), *(game.players for game in draft.rows[Game].values()))
    return any(people.issubset(map(draft.survivor, group)) for group in groups)


def _pass_to_stand_ins(draft: Draft) -> None:
    for number, stand_in in draft.stand_ins.items():
        if not (kept := draft.rows[Game].get(stand_in)) or number in draft.rows[Game]:
            continue
        is_mine = stand_in in draft.mine[Game]
        if changed := (draft.theirs if is_mine else draft.mine)[Game].get(number):
            pair = [kept, changed.with_players(draft.survivor)][:: 1 if is_mine else -1]
            own, other = aligned(draft, *pair)
            _make_one(draft, own, other, kept)
            draft.counted_once.append(kept)
        else:
            _delete(draft, kept, is_mine)


def _delete(draft: Draft, game: Game, is_mine: bool) -> bool:
    """As the other copy has deleted its like. Whether it went, for it may have been corrected."""
    touch = draft.news[not is_mine].touches[Game][game.id]
    asked = touch.was_changed_by_hand and was_edited(draft, game, touch)
    versions = ([game], []) if is_mine else ([], [game])
    goes = not asked or draft.ask((Game, game.id), *versions, list(touch.was)) == is_mine
    if goes:
        draft.put(game, None, chosen=asked)
    return goes


def _follow_deletions(draft: Draft, gone: Gone) -> None:
    """Both copies imported a row, and one has deleted its game."""
    deleted = [
        {
            n
            for n, touch in news.touches[Game].items()
            if n not in rows[Game] and touch.existed is False and news.versions[Game].get(n)
        }
        for news, rows in zip(draft.news, (draft.mine, draft.theirs), strict=True)
    ]
    for sides in ((0,), (1,), (0, 1)) if any(deleted) else ():
        games = [{game.id for game in own} for own in draft.one_sided(Game)]
        for side in sides:
            games[side] = (
                deleted[side] - draft.rows[Game].keys() - {*gone["game"], *gone["game"].values()}
            )
        for ids in _imported_twice(draft, games, gone):
            side = 1 - sides[0]
            kept, dropped = ids[1 - side], ids[side]
            if (game := draft.rows[Game].get(dropped)) and not _delete(draft, game, not side):
                kept, dropped = dropped, kept
            gone["game"][dropped] = kept


def _imported_twice(
    draft: Draft, games: list[set[int]], gone: Gone, by: Key = lambda mark: mark.digest
) -> Iterator[tuple[int, int]]:
    """Among those games of each copy."""
    mine, theirs = (
        [mark for mark in rows[Fingerprint].values() if mark.game in own]
        for rows, own in zip((draft.mine, draft.theirs), games, strict=True)
    )
    places = {number: _order(draft, game) for number, game in draft.rows[Game].items()}
    for marks in (mine, theirs):
        marks.sort(key=lambda mark: (places.get(mark.game, (0, "")), mark.digest))

    def as_imported(side: int, number: int) -> Game:
        versions = draft.news[side].versions[Game].get(number)
        game: Game = versions[0] if versions else (draft.mine, draft.theirs)[side][Game][number]
        event = gone["event"].get(game.event or 0, game.event)
        # An earlier join may have dropped its event as a duplicate.
        return game._replace(event=event if event in draft.rows[records.Event] else None)

    return same_rows(
        mine,
        theirs,
        lambda mark: (gone["ladder"].get(mark.ladder, mark.ladder), by(mark)),
        lambda own, other: may_be_one(as_imported(0, own), as_imported(1, other)),
    )


def _redirect(draft: Draft, kind: Any, gone: Gone) -> None:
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


def _pairs(draft: Draft, kind: Any, gone: Gone) -> Iterator[tuple[Any, Any]]:
    """This copy's row first."""
    if key := UNIQUE.get(kind):
        first: dict[Hashable, int] = {}
        for row in sorted(draft.rows[kind].values(), key=draft.uuid):
            if (other := first.setdefault(key(row), row.id)) != row.id:
                pair = draft.rows[kind][other], row
                yield pair if other in draft.mine[kind] else pair[::-1]
    if kind is Game:
        yield from _game_pairs(draft, gone)
    elif key := ALIKE.get(kind):
        yield from _matched(draft, kind, key)


def _game_pairs(draft: Draft, gone: Gone) -> Iterator[tuple[Game, Game]]:
    games = draft.rows[Game]

    def imported(by: Key) -> Iterator[tuple[Game, Game]]:
        ids = [{game.id for game in own} for own in draft.one_sided(Game)]
        pairs = _imported_twice(draft, ids, gone, by) if all(ids) else ()
        return ((games[own], games[other]) for own, other in pairs)

    def by_id(mark: Fingerprint) -> Hashable:
        game = games[mark.game]
        return mark.label or game.uuid, game.day, frozenset(game.players)

    def as_first_entered(game: Game) -> Hashable:
        was = draft.changes(game)
        if was.keys().isdisjoint(("a", "b", "more_players")):
            game = game._replace(
                **{name: was[name] for name in ("result", "finish") if name in was}
            )
        return ALIKE[Game](game)

    yield from imported(lambda mark: mark.digest)
    # The result of one fixture may have been typed on two days.
    yield from _matched(draft, Game, lambda game: (_board(draft, game), finish(game)))
    yield from imported(by_id)
    # Games that only look alike may be a rematch, so the organizer is asked, once about each.
    asked: set[int] = set()
    for key in (ALIKE[Game], as_first_entered):
        for own, other in _matched(draft, Game, key, asked):
            asked |= {own.id, other.id}
            if draft.ask_if_one(own, other):
                yield own, other


def _board(draft: Draft, game: Game) -> Hashable:
    """Name a game's fixture so that two pairings agree where they differ only in colours."""
    fixture = draft.rows[Fixture].get(game.fixture or 0)
    if not fixture or fixture.key:
        return game.fixture or game.uuid
    return fixture.stage, fixture.round, frozenset(fixture.slots)


def _matched(
    draft: Draft, kind: Any, key: Key, but: Collection[int] = ()
) -> Iterator[tuple[Any, Any]]:
    mine, theirs = ([row for row in own if row.id not in but] for own in draft.one_sided(kind))
    if not (mine and theirs):
        return
    waiting = defaultdict(list)
    for row in sorted(theirs, key=lambda row: _order(draft, row)):
        waiting[key(row)].append(row)
    for row in sorted(mine, key=lambda row: _order(draft, row)):
        alike = waiting.get(key(row), [])
        fitting = (o for o in alike if may_be_one(row, o) and not _are_two_games(draft, row, o))
        if other := next(fitting, None):
            alike.remove(other)
            yield row, other


def _are_two_games(draft: Draft, own: Any, other: Any) -> bool:
    """Whether their fixtures, or a sheet's own ids, tell a rematch from the same game."""
    if not isinstance(own, Game):
        return False
    if own.fixture and other.fixture:
        if own.fixture == other.fixture:
            return False
        if _one_copy_has_both(draft, own.fixture, other.fixture):
            return True
    mine, theirs = draft.labels[0].get(own.id), draft.labels[1].get(other.id)
    return bool(mine and theirs and mine.isdisjoint(theirs))


def _one_copy_has_both(draft: Draft, *fixtures: int) -> bool:
    """Whether they are two fixtures for certain, and not each copy's own for one game."""
    rows = [draft.rows[Fixture].get(number) for number in fixtures]
    is_replay = any(row and row.key for row in rows)
    return is_replay or any(
        own[Fixture].keys() >= {*fixtures} for own in (draft.mine, draft.theirs)
    )


def _order(draft: Draft, row: Any) -> tuple[int, str]:
    place = row.number if isinstance(row, Fixture) else getattr(row, "place", 0)
    return place, draft.uuid(row)


def _make_one(draft: Draft, own: Any, other: Any, kept: Any) -> None:
    """The kept row's spelling and seating stand, and it takes what only the other has.

    What one copy has corrected in a game since stands too.
    """
    kind = type(kept)
    alike = {name: getattr(kept, name) for name in _AS_KEPT if name in kind._fields}
    if kind is Player and kept.name.islower():  # "otto" was typed in haste
        alike["name"] = min(own.name, other.name)
    base = _replaced_by_both(draft, kept)
    was = [base._asdict() if base else {}] * 2
    if kind is Game:
        was = [draft.changes(own), draft.changes(other)]
        if own.fixture and other.fixture:
            alike["fixture"] = kept.fixture
        for names in (("day",), _BY_SIDE) if own.teams != other.teams else (("day",),):
            edited = [g for g, old in zip((own, other), was, strict=True) if old.keys() & names]
            differ = own.day != other.day if "day" in names else finish(own) != finish(other)
            if differ and (len(edited) == 2 or not (edited or "day" in names)):
                alike.pop(names[0], None)
            else:
                source = edited[0] if len(edited) == 1 else kept
                alike |= {name: getattr(source, name) for name in names}
    versions = (own._replace(**alike), other._replace(**alike))
    draft.put(kept, made_one(draft, *versions, *was))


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
