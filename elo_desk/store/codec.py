"""Records to SQLite's values and back, a column at a time."""

import json
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import cache, partial
from typing import Any, get_args

from elo_desk.base.columns import by_field
from elo_desk.base.records import Kind, Membership, R, Record

RECORD_TYPES: dict[str, Any] = {kind.__name__.lower(): kind for kind in get_args(Record)}

Convert = Callable[[Any], Any]

to_json: Callable[[object], str] = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))


def _optional(convert: Convert) -> Convert:
    return lambda value: None if value is None else convert(value)


_DATE = (date.isoformat, date.fromisoformat)
_JSON = (to_json, json.loads)
_FLAG = (int, bool)
# (to the file, from the file), by field name
_CONVERSIONS: dict[str, tuple[Convert, Convert]] = {
    **dict.fromkeys(("day", "first_day", "last_day"), _DATE),
    **dict.fromkeys(("value", "settings", "options"), _JSON),
    **dict.fromkeys(
        (
            "unlisted",
            "scores",
            "archived",
            "present",
            "by_percentage",
            "sides_known",
            "handicap_to_b",
        ),
        _FLAG,
    ),
    "since": (_optional(date.isoformat), _optional(date.fromisoformat)),
    "titles": (to_json, lambda text: tuple(map(tuple, json.loads(text)))),
    "kind": (str, {kind.value: kind for kind in Kind}.__getitem__),
    "membership": (str, Membership),
}
_REPEATING = ("day", "kind")


def table_name(kind: type) -> str:
    return kind.__name__.lower()


def encode(records: Sequence[Record]) -> dict[str, Sequence[Any]]:
    """By column."""
    return {name: _converted(name, values, 0) for name, values in by_field(records).items()}


def decode(kind: type[R], rows: Iterable[Sequence[Any]]) -> list[R]:
    columns = zip(kind._fields, zip(*rows, strict=True), strict=False)
    converted = [_converted(name, values, 1) for name, values in columns]
    return list(map(partial(tuple.__new__, kind), zip(*converted, strict=True)))


def _converted(name: str, values: Sequence[Any], direction: int) -> Sequence[Any]:
    conversion = _CONVERSIONS.get(name)
    if not conversion:
        return values
    convert = conversion[direction]
    return list(map(cache(convert) if name in _REPEATING else convert, values))
