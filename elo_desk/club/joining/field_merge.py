"""Two versions of one row made one, field by field, by what they last had in common."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from elo_desk.base.records import (
    Entrant,
    Fingerprint,
    Fixture,
    Game,
    Kind,
    Membership,
    Player,
    RuleSet,
    Season,
    Stage,
)
from elo_desk.club.joining.draft import Draft
from elo_desk.club.joining.likeness import aligned, stand_ins
from elo_desk.club.joining.news import Touch

Group = tuple[str, ...]

_PLAYERS = ("a", "b", "more_players")
_OUTCOME = ("result", "finish", "score_a", "score_b", "sets", "amount")
_HANDICAP = ("handicap", "handicap_to_b", "komi")
# Fields that make sense only together.
_TOGETHER: dict[Any, tuple[Group, ...]] = {
    Game: (_PLAYERS, _OUTCOME, _HANDICAP, ("ladder", "event", "round", "round_name", "fixture")),
    Fixture: (_HANDICAP,),
    Player: (("birth_year", "birth_date"),),
    Season: (("first_day", "last_day"),),
    Stage: (("system", "settings"),),
    RuleSet: (("system", "settings"),),
}
# Fields that nobody need be asked about.
_MINOR: dict[Any, set[str]] = {
    Game: {"place"},
    Fixture: {"number", "paired", "table"},
    Entrant: {"present", "seed"},
    Stage: {"day"},
    Fingerprint: set(Fingerprint._fields),
}
_UNKNOWN = object()


def merge_table(draft: Draft, kind: Any) -> None:
    mine, theirs = draft.mine[kind], draft.theirs[kind]
    if kind is Game:
        draft.stand_ins = stand_ins(draft)
    touches = [news.touches[kind] for news in draft.news]
    for number in sorted(mine.keys() | theirs.keys()):
        own, other = mine.get(number), theirs.get(number)
        if own == other:
            continue
        touch, their_touch = (each.get(number) or Touch() for each in touches)
        if own and other:
            _merge_row(draft, own, other, touch, their_touch)
        elif own:
            _merge_deletion(draft, own, touch, their_touch, is_mine=True)
        else:
            _merge_deletion(draft, other, their_touch, touch, is_mine=False)


def made_one(
    draft: Draft,
    own: Any,
    other: Any,
    was: Mapping[str, Any] | None = None,
    their_was: Mapping[str, Any] | None = None,
) -> Any:
    """Of one thing that both copies added. The caller sets the id and the uuid."""
    return _merged(draft, own, other, was or {}, their_was or {})[0]


def _merge_row(draft: Draft, own: Any, other: Any, touch: Touch, their_touch: Touch) -> None:
    versions = aligned(draft, own, other)
    for old, new in zip((own, other), versions, strict=True):
        draft.put(old, new)
    row, passed_over, asked = _merged(draft, versions[0], versions[1], touch.was, their_touch.was)
    draft.put(row._replace(**passed_over), row, chosen=asked)


def _merge_deletion(draft: Draft, row: Any, kept: Touch, gone: Touch, is_mine: bool) -> None:
    """One copy has the row, and the other has not."""
    kind: type = type(row)
    asked = False
    # A sheet may give its games their uuids, so both copies may have added this very row.
    imported_twice = kind is Game and all(row.id in news.born[Game] for news in draft.news)
    if imported_twice and row.id in draft.labels[is_mine] and not was_edited(draft, row, kept):
        stays = False
    elif gone.existed is not True:  # it never had it, or only between an addition and its undo
        stays = not (gone.existed is False and kept.existed is None)
    elif kept.existed is False:
        stays = True
    elif not was_edited(draft, row, kept) or (kind is Game and row.id in draft.stand_ins):
        stays = False
    elif gone.was_fitted and kind is not Game:
        stays = True  # it went as a duplicate, and will be found one again
    else:
        versions = ([row], []) if is_mine else ([], [row])
        stays, asked = draft.ask((kind, row.id), *versions, list(kept.was)) != is_mine, True
    if gone.existed is not None and (kept.was or kept.existed is not None):
        draft.put(None if stays else row, row if stays else None, asked)
    elif stays:
        draft.rows[kind][row.id] = row
    else:
        draft.rows[kind].pop(row.id, None)


def was_edited(draft: Draft, row: Any, touch: Touch) -> bool:
    minor = _MINOR.get(type(row), set())
    if isinstance(row, Game) and not touch.was_changed_by_hand:
        minor = minor | {"ladder", "event", "fixture", "handicap"}  # it followed a duplicate
    was = {name: value for name, value in touch.was.items() if name not in minor}
    return bool(_as_merged(draft, row._replace(**was)) != _as_merged(draft, row))


def _as_merged(draft: Draft, row: Any) -> Any:
    """A game that only followed a merge of players has not been corrected."""
    return row.with_players(draft.survivor) if isinstance(row, Game) else row


def _merged(
    draft: Draft, own: Any, other: Any, was: Mapping[str, Any], their_was: Mapping[str, Any]
) -> tuple[Any, dict[str, Any], bool]:
    """The row; the values passed over where it took a decision; and whether it had to ask."""
    kind: type = type(own)
    versions = (own, other, own._replace(**was), other._replace(**their_was))
    compared = [_as_merged(draft, version) for version in versions]
    taken: dict[str, Any] = {}
    passed_over: dict[str, Any] = {}
    asked = False
    for group in _groups(*compared):
        mine, theirs, base, their_base = (tuple(getattr(v, n) for n in group) for v in compared)
        changed, they_changed = (
            not touched.keys().isdisjoint(group) for touched in (was, their_was)
        )
        stored, their_stored = ({name: getattr(v, name) for name in group} for v in (own, other))
        if stored == their_stored or changed != they_changed:
            taken |= their_stored if they_changed else stored
            continue
        bases = (base, their_base) if changed else (_weakest(own, group, (mine, theirs)),) * 2
        value = _without_asking(kind, group, mine, theirs, *bases)
        if value is _UNKNOWN:
            # Who sits where is settled for a whole stage, or someone could get two seats.
            asked, key = True, (kind, own.stage if group == ("slots",) else own.id, group)
            value = theirs if draft.ask(key, [own], [other], group) else mine
        taken |= zip(group, value, strict=True)
        passed_over |= their_stored if value == tuple(stored.values()) else stored
    return own._replace(**taken), passed_over, asked


def _without_asking(
    kind: Any, group: Group, mine: Any, theirs: Any, base: Any, their_base: Any
) -> Any:
    """Each base is what its copy had before changing it. They differ only after earlier joins."""
    built_on_mine, built_on_theirs = mine == their_base, theirs == base
    if mine == theirs or built_on_mine != built_on_theirs:
        return theirs if built_on_mine else mine
    if _MINOR.get(kind, set()).issuperset(group):
        return max(mine, theirs, key=repr)
    if group[-1] == "settings" and mine[0] == theirs[0] == base[0] and base == their_base:
        settings = dict(_settings(mine[1], theirs[1], base[1]))
        return _UNKNOWN if _UNKNOWN in settings.values() else (mine[0], settings)
    return _UNKNOWN


def _settings(
    mine: Mapping[str, str], theirs: Mapping[str, str], base: Mapping[str, str]
) -> Iterator[tuple[str, object]]:
    for key in sorted({*mine, *theirs}):
        own, other, was = mine.get(key), theirs.get(key), base.get(key)
        value = other if own in (was, other) else own if other == was else _UNKNOWN
        if value is not None:
            yield key, value


def _weakest(row: Any, group: Group, values: Sequence[tuple[Any, ...]]) -> tuple[Any, ...]:
    """Give the value that yields to any other where two rows have no common past.

    A field that was left alone yields to one that was filled in. But whoever took a newcomer
    for a guest knew less than whoever made them a member.
    """
    if group == ("membership",) and (Membership.GUEST,) in values:
        return (Membership.GUEST,)
    return tuple(row._field_defaults.get(name, _UNKNOWN) for name in group)


def _groups(*versions: Any) -> Sequence[Group]:
    kind: type = type(versions[0])
    groups = _usual_groups(kind)
    if isinstance(versions[0], Game) and _is_entangled(versions):
        whole = (*_PLAYERS, *_OUTCOME, "kind")
        return [whole, *(group for group in groups if group[0] not in whole)]
    return groups


def _is_entangled(versions: Sequence[Game]) -> bool:
    """Whether one copy's result could not be read with the other's sides."""
    sides = {(p, n) for game in versions for n, team in enumerate(game.teams) for p in team}
    return (
        len(sides) > len({player for player, _ in sides})
        or len({len(game.teams) for game in versions}) > 1
        or any(game.kind is Kind.DOUBLE_FORFEIT for game in versions)
    )


@cache
def _usual_groups(kind: Any) -> list[Group]:
    together = _TOGETHER.get(kind, ())
    taken = {"id", "uuid", *(name for group in together for name in group)}
    return [*together, *((name,) for name in kind._fields if name not in taken)]
