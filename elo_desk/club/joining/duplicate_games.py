"""Finding the games that both copies added, though either may have changed its own since."""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from elo_desk.base.records import Event, Fingerprint, Fixture, Game, Ladder
from elo_desk.base.same_game import Gist
from elo_desk.club.joining.draft import Copy, Draft
from elo_desk.club.joining.field_merge import PLAYER_FIELDS, combine_duplicates, was_edited
from elo_desk.club.joining.likeness import (
    Key,
    aligned,
    alike_pairs,
    game_key,
    may_be_one,
    outcome,
    same_imported_rows,
)
from elo_desk.club.joining.tables import with_fields


def pairs(draft: Draft) -> Iterator[tuple[Game, Game]]:
    """Yield the pairs that are one game, the surest first. Count each once before the next."""
    games = draft.rows[Game]

    def imported_by_both(key: Key[Fingerprint]) -> Iterator[tuple[Game, Game]]:
        mine, theirs = _one_sided_ids(draft)
        found = _imported_by_both(draft, mine, theirs, key) if mine and theirs else ()
        return ((games[own], games[other]) for own, other in found)

    def by_label(fingerprint: Fingerprint) -> Hashable:
        game = games[fingerprint.game]
        return fingerprint.label or game.uuid, game.day, frozenset(game.players)

    def as_first_entered(game: Game) -> Hashable:
        first = draft.first_values(game)
        if first.keys().isdisjoint(PLAYER_FIELDS):
            result = {name: first[name] for name in ("result", "finish") if name in first}
            game = with_fields(game, result)
        return game_key(game)

    yield from imported_by_both(_by_digest)
    # The result of one fixture may have been typed on two days.
    yield from alike_pairs(draft, Game, lambda game: (_board(draft, game), outcome(game)))
    yield from imported_by_both(by_label)
    # Games that only look alike may be a rematch, so the organizer is asked, once about each.
    asked: set[int] = set()
    for key in (game_key, as_first_entered):
        for own, other in alike_pairs(draft, Game, key, but=asked):
            asked |= {own.id, other.id}
            if draft.ask_if_one(own, other):
                yield own, other


def find_stand_ins(draft: Draft) -> dict[int, int]:
    """Find the games that an earlier join kept in place of duplicates, by the duplicate's id.

    Only those duplicates matter that the other copy went on to correct or delete.
    """
    found: dict[int, int] = {}
    for copy in draft.copies:
        if not (dropped := _dropped_but_changed(copy, draft.other(copy))):
            continue
        candidates = _own_games_by_likeness(draft, copy)
        for game in sorted(dropped, key=lambda game: game.uuid):
            alike = candidates[_likeness(draft, game)]
            if free := [each for each in alike if each.id not in found.values()]:
                nearest = min(free, key=lambda each: (abs(each.place - game.place), each.uuid))
                found[game.id] = nearest.id
    return found


def pass_changes_to_stand_ins(draft: Draft) -> None:
    """Correct or delete each stand-in, as the other copy did with the game that it stands for."""
    for number, stand_in in draft.stand_ins.items():
        if not (kept := draft.rows[Game].get(stand_in)) or number in draft.rows[Game]:
            continue
        copy = draft.mine if draft.mine.has(kept) else draft.theirs
        if corrected := draft.other(copy).rows[Game].get(number):
            corrected = draft.as_merged(corrected)
            own, other = (kept, corrected) if copy is draft.mine else (corrected, kept)
            combine_duplicates(draft, *aligned(draft, own, other), kept)
            draft.counted_once.append(kept)
        else:
            _follow_deletion(draft, copy, kept)


def follow_deletions(draft: Draft) -> None:
    """Delete a game where both copies imported its row, and one has deleted its own game since."""
    deleted = {copy: _added_and_deleted(copy) for copy in draft.copies}
    if not any(deleted.values()):
        return
    replaced = draft.replaced[Game]
    for deleters in ([draft.mine], [draft.theirs], [draft.mine, draft.theirs]):
        settled = {*draft.rows[Game], *replaced, *replaced.values()}
        mine, theirs = (
            deleted[copy] - settled if copy in deleters else living
            for copy, living in zip(draft.copies, _one_sided_ids(draft), strict=True)
        )
        holder = draft.other(deleters[0])
        for own, other in _imported_by_both(draft, mine, theirs, _by_digest):
            gone, twin = (other, own) if holder is draft.mine else (own, other)
            game = draft.rows[Game].get(twin)
            # The fingerprints of both end up on one game, so that the row is not imported again.
            if game and not _follow_deletion(draft, holder, game):
                replaced[gone] = twin
            else:
                replaced[twin] = gone


def _follow_deletion(draft: Draft, copy: Copy, game: Game) -> bool:
    """Delete this copy's game, whose twin the other copy has deleted, and tell whether it went.

    If someone has corrected the game, that is a conflict, and the organizer may keep it.
    """
    touch = copy.news.touches[Game][game.id]
    is_conflict = touch.was_changed_by_hand and was_edited(draft, game, touch)
    if is_conflict and draft.prefers(copy, (Game, game.id), [game], [], list(touch.was)):
        return False
    draft.put(game, None, chosen=is_conflict)
    return True


def _added_and_deleted(copy: Copy) -> set[int]:
    return {
        number
        for number, touch in copy.news.touches[Game].items()
        if touch.existed is False and number not in copy.rows[Game]
        if copy.news.versions(Game).get(number)
    }


def _dropped_but_changed(copy: Copy, other: Copy) -> list[Game]:
    """List the games that a join dropped from one copy, and a person changed in the other."""
    found = []
    for number, touch in copy.news.touches[Game].items():
        was_dropped = touch.was_fitted and touch.existed and number not in copy.rows[Game]
        if was_dropped and (there := other.news.touches[Game].get(number)):
            was_deleted_there = number not in other.rows[Game] and not there.was_fitted
            if there.was_changed_by_hand or was_deleted_there:
                found.append(copy.news.versions(Game)[number][-1])
    return found


def _own_games_by_likeness(draft: Draft, copy: Copy) -> dict[Hashable, list[Game]]:
    """List the games that only this copy knows of, under what each of their versions was like."""
    other, found = draft.other(copy), defaultdict(list)
    for game in copy.rows[Game].values():
        if not other.has(game) and game.id not in other.news.touches[Game]:
            versions = (game, *copy.news.versions(Game).get(game.id, ()))
            for likeness in {_likeness(draft, version) for version in versions}:
                found[likeness].append(game)
    return found


def _likeness(draft: Draft, game: Game) -> Hashable:
    return game.kind, Gist.of(draft.as_merged(game))


def _one_sided_ids(draft: Draft) -> list[set[int]]:
    return [{game.id for game in games} for games in draft.one_sided(Game)]


def _by_digest(fingerprint: Fingerprint) -> Hashable:
    return fingerprint.digest


def _imported_by_both(
    draft: Draft, mine: set[int], theirs: set[int], key: Key[Fingerprint]
) -> Iterator[tuple[int, int]]:
    """Pair those of each copy's games whose fingerprints have the same `key` on one ladder."""
    order = {game.id: (game.place, draft.uuid(game)) for game in draft.rows[Game].values()}

    def fingerprints(copy: Copy, games: set[int]) -> list[Fingerprint]:
        found = (each for each in copy.rows[Fingerprint].values() if each.game in games)
        return sorted(found, key=lambda each: (order.get(each.game, (0, "")), each.digest))

    def as_imported(copy: Copy, number: int) -> Game:
        versions = copy.news.versions(Game).get(number)
        game = versions[0] if versions else copy.rows[Game][number]
        event = draft.replaced[Event].get(game.event or 0, game.event)
        # An earlier join may have dropped its event as a duplicate.
        return game._replace(event=event if event in draft.rows[Event] else None)

    def fit(own: int, other: int) -> bool:
        return may_be_one(as_imported(draft.mine, own), as_imported(draft.theirs, other))

    return same_imported_rows(
        fingerprints(draft.mine, mine),
        fingerprints(draft.theirs, theirs),
        lambda each: (draft.replaced[Ladder].get(each.ladder, each.ladder), key(each)),
        fit,
    )


def _board(draft: Draft, game: Game) -> Hashable:
    """Name a game's fixture so that two pairings agree where they differ only in colours."""
    fixture = draft.rows[Fixture].get(game.fixture or 0)
    if not fixture or fixture.key:
        return game.fixture or game.uuid
    return fixture.stage, fixture.round, frozenset(fixture.slots)
