"""Merging two versions of a row, field by field, against what they last had in common."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic

from elo_desk.base.records import (
    Entrant,
    Fingerprint,
    Fixture,
    Game,
    KeptRating,
    Kind,
    Membership,
    Player,
    R,
    Record,
    RuleSet,
    Season,
    Stage,
)
from elo_desk.club.joining.draft import Copy, Draft
from elo_desk.club.joining.likeness import aligned, outcome
from elo_desk.club.joining.news import Touch
from elo_desk.club.joining.tables import Fields, with_fields

Group = tuple[str, ...]  # fields that make sense only together, and so come from one copy
Values = tuple[Any, ...]  # of a group

PLAYER_FIELDS = ("a", "b", "more_players")
_SCORE = ("result", "finish", "score_a", "score_b", "sets")
_HANDICAP = ("handicap", "handicap_to_b", "komi")
_BY_SIDE = (*PLAYER_FIELDS, *_SCORE, "sides_known", *_HANDICAP)
_RULES = ("system", "settings")
_GROUPS: dict[type, tuple[Group, ...]] = {
    Game: (
        PLAYER_FIELDS,
        (*_SCORE, "amount"),
        _HANDICAP,
        ("ladder", "event", "round", "round_name", "fixture"),
    ),
    Fixture: (_HANDICAP,),
    Player: (("birth_year", "birth_date"),),
    Season: (("first_day", "last_day"),),
    Stage: (_RULES,),
    RuleSet: (_RULES,),
}
# Fields that nobody need be asked about.
_MINOR: dict[type, set[str]] = {
    Game: {"place"},
    Fixture: {"number", "paired", "table"},
    Entrant: {"present", "seed"},
    KeptRating: {"official_rating", "national_rating"},
    Stage: {"day"},
    Fingerprint: set(Fingerprint._fields),
}
# Fields in which the kept one of two duplicates stands, however the other has them.
_AS_KEPT = ("id", "uuid", "name", "one", "other", "members", "day", "place")
_NO_DEFAULT = object()


@dataclass
class Merged(Generic[R]):
    row: R
    passed_over: Fields  # the values that lost, where a decision had to be taken
    was_asked: bool


def merge_table(draft: Draft, kind: type[Record]) -> None:
    """Bring the other copy's additions, changes and deletions in one table into the draft."""
    mine, theirs = draft.mine.rows[kind], draft.theirs.rows[kind]
    for number in sorted(mine.keys() | theirs.keys()):
        own, other = mine.get(number), theirs.get(number)
        if own == other:
            continue
        if own and other:
            _merge_row(draft, own, other)
        elif own:
            _merge_lone_row(draft, draft.mine, own)
        elif other:
            _merge_lone_row(draft, draft.theirs, other)


def _merge_row(draft: Draft, own: R, other: R) -> None:
    own_aligned, other_aligned = aligned(draft, own, other)
    draft.put(own, own_aligned)
    draft.put(other, other_aligned)
    was, their_was = (copy.news.touch(own).was for copy in draft.copies)
    merge = merged(draft, own_aligned, other_aligned, was, their_was)
    draft.put(with_fields(merge.row, merge.passed_over), merge.row, chosen=merge.was_asked)


def _merge_lone_row(draft: Draft, holder: Copy, row: Record) -> None:
    """Keep or delete a row that only the `holder` has: it added it, or the other deleted it."""
    here, there = holder.news.touch(row), draft.other(holder).news.touch(row)
    stays = _stays_without_asking(draft, holder, row)
    is_conflict = stays is None
    if is_conflict:
        kind: type = type(row)
        stays = draft.prefers(holder, (kind, row.id), [row], [], list(here.was))
    both_touched_it = there.existed is not None and (here.was or here.existed is not None)
    if both_touched_it:  # then the outcome is a decision, which has to be logged
        draft.put(None if stays else row, row if stays else None, chosen=is_conflict)
    elif stays:
        draft.rows.add([row])
    else:
        draft.rows[type(row)].pop(row.id, None)


def _stays_without_asking(draft: Draft, holder: Copy, row: Record) -> bool | None:
    """Tell whether a lone row stays. None is a conflict: edited here, and deleted there."""
    other, is_game = draft.other(holder), isinstance(row, Game)
    here, there = holder.news.touch(row), other.news.touch(row)
    # A sheet may give its games their uuids, so both copies may have added this very row.
    added_by_both = is_game and all(row.id in copy.news.born[Game] for copy in draft.copies)
    if added_by_both and row.id in other.labels and not was_edited(draft, row, here):
        return False
    if there.existed is None:  # the other copy never had it
        return True
    if there.existed is False:  # it had it only for a while, as between an addition and its undo
        return here.existed is not None
    if here.existed is False:  # it has been brought back here
        return True
    if not was_edited(draft, row, here) or (is_game and row.id in draft.stand_ins):
        return False
    if there.was_fitted and not is_game:  # it went as a duplicate, and will be found one again
        return True
    return None


def was_edited(draft: Draft, row: Record, touch: Touch) -> bool:
    """Tell whether a row has changed in a way that matters. Following a merge does not."""
    minor = _MINOR.get(type(row), set())
    if isinstance(row, Game) and not touch.was_changed_by_hand:
        minor = minor | {"ladder", "event", "fixture", "handicap"}  # it followed a duplicate
    was = {name: value for name, value in touch.was.items() if name not in minor}
    return draft.as_merged(with_fields(row, was)) != draft.as_merged(row)


def combine_duplicates(draft: Draft, own: R, other: R, kept: R) -> None:
    """Give the `kept` one of two duplicates whatever only the other has, or has had corrected."""
    agreed = {name: getattr(kept, name) for name in _AS_KEPT if name in kept._fields}
    was: Fields = {}
    their_was: Fields = {}
    if isinstance(own, Player) and isinstance(other, Player) and agreed["name"].islower():
        agreed["name"] = min(own.name, other.name)  # "otto" was typed in haste, and "Otto" stands
    elif isinstance(kept, RuleSet):
        was = their_was = _rules_that_both_replaced(draft, kept)
    elif isinstance(own, Game) and isinstance(other, Game) and isinstance(kept, Game):
        was, their_was = draft.first_values(own), draft.first_values(other)
        del agreed["day"]
        agreed |= _agreed_game_fields(draft, own, other, kept)
    versions = with_fields(own, agreed), with_fields(other, agreed)
    draft.put(kept, merged(draft, *versions, was, their_was).row)


def _agreed_game_fields(draft: Draft, own: Game, other: Game, kept: Game) -> Fields:
    """Settle the day, the seating and the fixture of a duplicate game, where that is no conflict.

    A correction in one copy stands, and otherwise the kept game does.
    """

    def corrected(fields: Collection[str]) -> list[Game]:
        return [game for game in (own, other) if draft.first_values(game).keys() & fields]

    agreed: dict[str, object] = {}
    if own.fixture and other.fixture:
        agreed["fixture"] = kept.fixture
    if len(redated := corrected(["day"])) < 2:
        agreed["day"] = redated[0].day if redated else kept.day
    reseated = corrected(_BY_SIDE)
    if own.teams != other.teams and (len(reseated) == 1 or outcome(own) == outcome(other)):
        source = reseated[0] if len(reseated) == 1 else kept
        agreed |= {name: getattr(source, name) for name in _BY_SIDE}
    return agreed


def _rules_that_both_replaced(draft: Draft, rules: RuleSet) -> Fields:
    """Return the rules that both copies started from. A change of rules replaces their row."""
    mine, theirs = (copy.news.versions(RuleSet) for copy in draft.copies)
    for number in mine.keys() & theirs.keys():
        old = mine[number][0]
        if (old.ladder, old.since) == (rules.ladder, rules.since):
            return old._replace(id=rules.id)._asdict()
    return {}


def merged(draft: Draft, own: R, other: R, was: Fields, their_was: Fields) -> Merged[R]:
    """Merge two versions of a row, given the earlier values of the fields that each changed."""
    versions = (own, other, with_fields(own, was), with_fields(other, their_was))
    compared = [draft.as_merged(version) for version in versions]
    taken: dict[str, object] = {}
    passed_over: dict[str, object] = {}
    was_asked = False
    for group in _groups(compared):
        stored, their_stored = ({name: getattr(v, name) for name in group} for v in (own, other))
        we_changed, they_changed = bool(was.keys() & group), bool(their_was.keys() & group)
        if stored == their_stored or we_changed != they_changed:
            taken |= their_stored if they_changed else stored
            continue
        mine, theirs, base, their_base = (tuple(getattr(v, n) for n in group) for v in compared)
        if not we_changed:
            base = their_base = _weakest(own, group, (mine, theirs))
        values = _without_asking(type(own), group, mine, theirs, base, their_base)
        if values is None:
            was_asked, key = True, _conflict_key(own, group)
            values = mine if draft.prefers(draft.mine, key, [own], [other], group) else theirs
        taken |= zip(group, values, strict=True)
        passed_over |= their_stored if values == tuple(stored.values()) else stored
    return Merged(with_fields(own, taken), passed_over, was_asked)


def _conflict_key(row: Record, group: Group) -> tuple[type, int, Group]:
    # Who sits where is settled for a whole stage at once, or someone could get two seats.
    if isinstance(row, Fixture) and group == ("slots",):
        return Fixture, row.stage, group
    return type(row), row.id, group


def _without_asking(
    kind: type, group: Group, mine: Values, theirs: Values, base: Values, their_base: Values
) -> Values | None:
    """Choose between two copies' values, or return None if they conflict.

    Each base is what its copy had before changing it. They differ only after earlier joins.
    """
    built_on_mine, built_on_theirs = mine == their_base, theirs == base
    if mine == theirs or built_on_mine != built_on_theirs:
        return theirs if built_on_mine else mine
    if _MINOR.get(kind, set()).issuperset(group):
        return max(mine, theirs, key=repr)
    if group == _RULES and mine[0] == theirs[0] == base[0] and base == their_base:
        settings = _merged_settings(mine[1], theirs[1], base[1])
        return None if settings is None else (mine[0], settings)
    return None


def _merged_settings(
    mine: Mapping[str, str], theirs: Mapping[str, str], base: Mapping[str, str]
) -> dict[str, str] | None:
    """Take each copy's changes to the settings, or return None if they changed one differently."""
    settings = {}
    for key in sorted({*mine, *theirs}):
        own, other, was = mine.get(key), theirs.get(key), base.get(key)
        if len({own, other, was}) == 3:
            return None
        if (value := other if own == was else own) is not None:
            settings[key] = value
    return settings


def _weakest(row: Record, group: Group, values: Sequence[Values]) -> Values:
    """Return the values that yield to any others where two rows have no common past.

    A field that was left alone yields to one that was filled in. But whoever took a newcomer
    for a guest knew less than whoever made them a member.
    """
    if group == ("membership",) and (Membership.GUEST,) in values:
        return (Membership.GUEST,)
    return tuple(row._field_defaults.get(name, _NO_DEFAULT) for name in group)


def _groups(versions: Sequence[Record]) -> Sequence[Group]:
    """Divide a row's fields into the groups that are merged one at a time."""
    kind: type = type(versions[0])
    groups = _usual_groups(kind)
    if _result_depends_on_sides([row for row in versions if isinstance(row, Game)]):
        whole = (*PLAYER_FIELDS, *_SCORE, "amount", "kind")
        return [whole, *(group for group in groups if group[0] not in whole)]
    return groups


def _result_depends_on_sides(versions: Sequence[Game]) -> bool:
    """Tell whether one version's result would mean something else with another's players."""
    seats = {(p, side) for game in versions for side, team in enumerate(game.teams) for p in team}
    return (
        len(seats) > len({player for player, _ in seats})
        or len({len(game.teams) for game in versions}) > 1
        or any(game.kind is Kind.DOUBLE_FORFEIT for game in versions)
    )


@cache
def _usual_groups(kind: type[Record]) -> list[Group]:
    groups = _GROUPS.get(kind, ())
    taken = {"id", "uuid", *(name for group in groups for name in group)}
    return [*groups, *((name,) for name in kind._fields if name not in taken)]
