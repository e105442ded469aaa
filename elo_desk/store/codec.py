"""Records to SQLite's values and back, a column at a time, as their annotations say."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from enum import StrEnum
from functools import cache, lru_cache, partial
from typing import Any

from elo_desk.base.records import Record
from elo_desk.base.records.fields import Convert, Field, converter, fields_of

Row = dict[str, Any]  # by column, as the file has it
# Most games leave most columns at their default. An index on this condition finds the others.
GAME_HAS_DETAILS = (
    "kind <> 'rated' OR NOT sides_known OR handicap_to_b OR more_players <> '[]'"
    " OR note <> '' OR sets <> '' OR round_name <> ''"
    " OR coalesce(score_a, score_b, event, round, fixture, handicap, komi, amount) NOTNULL"
)

to_json: Callable[[object], str] = json.JSONEncoder(
    ensure_ascii=False, separators=(",", ":"), default=date.isoformat
).encode
_TO_FILE: dict[type, Convert] = {date: cache(date.isoformat), bool: int}
_FROM_FILE: dict[type, Convert] = {date: cache(date.fromisoformat), bool: bool}


def encoded(kind: type, name: str, values: Sequence[Any]) -> Sequence[Any]:
    return _converted(_encoders(kind)[name], values)


def decode(kind: Any, rows: Iterable[Sequence[Any]]) -> list[Any]:
    columns = map(_converted, _decoders(kind).values(), zip(*rows, strict=True))
    return list(map(partial(tuple.__new__, kind), zip(*columns, strict=True)))


def decoded(kind: type, name: str, values: Sequence[Any]) -> Sequence[Any]:
    return _converted(_decoders(kind)[name], values)


@cache
def defaults(kind: Any) -> Row:
    """Return the defaults of a record's fields, as the file stores them."""
    return {name: encoded(kind, name, [value])[0] for name, value in kind._field_defaults.items()}


def to_row(record: Record) -> Row:
    """Return a record as the log holds it: by column, less the values that are defaults."""
    kind: type = type(record)
    usual, each = defaults(kind), zip(_encoders(kind).items(), record, strict=True)
    row = {name: convert(value) if convert else value for (name, convert), value in each}
    return {name: value for name, value in row.items() if usual.get(name, ...) != value}


def from_rows(kind: Any, rows: Iterable[Mapping[str, Any]]) -> list[Any]:
    usual = defaults(kind)
    return decode(kind, ([row[n] if n in row else usual[n] for n in kind._fields] for row in rows))


def _converted(convert: Convert | None, values: Sequence[Any]) -> Sequence[Any]:
    return list(map(convert, values)) if convert else values


def _is_json(declared: Field) -> bool:
    return not (declared.hint in (int, float, bool, str, date) or _is_choice(declared))


def _is_choice(declared: Field) -> bool:
    return StrEnum in getattr(declared.hint, "__bases__", ())


@cache
def _encoders(kind: type) -> dict[str, Convert | None]:
    return {name: _encoder(declared) for name, declared in fields_of(kind).items()}


@cache
def _decoders(kind: type) -> dict[str, Convert | None]:
    return {name: _decoder(declared) for name, declared in fields_of(kind).items()}


def _encoder(declared: Field) -> Convert | None:
    if _is_json(declared):
        return lambda value: "[]" if value == () else to_json(value)
    convert = _TO_FILE.get(declared.hint)
    return converter(declared, lambda _: str if _is_choice(declared) else convert)


def _decoder(declared: Field) -> Convert | None:
    convert = converter(declared, _leaf_decoder)
    if not _is_json(declared):
        return convert
    if not convert:
        return json.loads
    return lru_cache(4096)(lambda text: convert(json.loads(text)))  # tuples, so they can be shared


def _leaf_decoder(declared: Field) -> Convert | None:
    if _is_choice(declared):
        return {choice.value: choice for choice in declared.hint}.__getitem__
    return _FROM_FILE.get(declared.hint)
