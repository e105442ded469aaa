"""What the records' type annotations say: the kind of each column, and where ids are."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, Union, get_args, get_origin

from elo_desk.base.records.references import Refers

Convert = Callable[[Any], Any]


class Field(NamedTuple):
    hint: Any  # less `| None` and the reference
    optional: bool
    refers: Refers | None


@cache
def fields_of(kind: Any) -> dict[str, Field]:
    return {name: field(hint) for name, hint in kind.__annotations__.items()}


def field(hint: Any) -> Field:
    if get_origin(hint) in (Union, UnionType):
        (own,) = set(get_args(hint)) - {NoneType}
        return field(own)._replace(optional=True)
    if get_origin(hint) is Annotated:
        own, refers = get_args(hint)
        return Field(own, False, refers)
    return Field(hint, False, None)


def converter(declared: Field, for_leaf: Callable[[Field], Convert | None]) -> Convert | None:
    """Return a function that rebuilds a value as declared, or None if that would change nothing.

    `for_leaf` says how to convert each value that is not a tuple, however deep it lies.
    """
    hint = declared.hint
    if hasattr(hint, "_fields"):
        convert = _named(hint, for_leaf)
    elif get_origin(hint) is tuple:
        convert = _plain(get_args(hint), for_leaf)
    else:
        convert = for_leaf(declared)
    if convert is None or not declared.optional:
        return convert
    return lambda value: None if value is None else convert(value)


def _named(kind: Any, for_leaf: Callable[[Field], Convert | None]) -> Convert | None:
    parts = [converter(each, for_leaf) or _same for each in fields_of(kind).values()]
    return lambda values: kind(*(part(value) for part, value in zip(parts, values, strict=False)))


def _plain(hints: tuple[Any, ...], for_leaf: Callable[[Field], Convert | None]) -> Convert | None:
    parts = [converter(field(hint), for_leaf) or _same for hint in hints if hint is not ...]
    if set(parts) == {_same}:
        return tuple
    if hints[-1] is ...:
        return lambda values: tuple(map(parts[0], values))
    return lambda values: tuple(part(value) for part, value in zip(parts, values, strict=True))


def _same(value: Any) -> Any:
    return value


@cache
def references(declared: Field) -> frozenset[Refers]:
    """Return the tables that a field refers to, by itself or inside its tuples."""
    found: set[Refers | None] = set()
    converter(declared, lambda leaf: found.add(leaf.refers))
    return frozenset(filter(None, found))


def referred_by(kind: Any, records: Iterable[Any]) -> dict[Refers, set[int]]:
    """Return the ids that the records refer to, by table."""
    found: dict[Refers, set[int]] = defaultdict(set)
    note = renumbering(kind, lambda refers, number: found[refers].add(number))
    for record in records:
        note(record)
    return found


def renumbering(kind: Any, instead: Callable[[Refers, int], Any]) -> Convert:
    """Return a function that gives a record with each id that it refers to replaced."""

    def for_leaf(leaf: Field) -> Convert | None:
        refers = leaf.refers
        return (lambda number: instead(refers, number)) if refers else None

    changing = [
        (index, converter(declared, for_leaf) or _same)
        for index, declared in enumerate(fields_of(kind).values())
        if references(declared)
    ]

    def renumbered(record: Any) -> Any:
        values = list(record)
        for index, convert in changing:
            values[index] = values[index] and convert(values[index])
        return kind._make(values)

    return renumbered
