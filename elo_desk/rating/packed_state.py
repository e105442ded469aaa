"""An engine's state as bytes and back: JSON, followed by the arrays in numpy's own format.

Reading runs no code. It only fills in the fields of this package's classes. Values of one type
are packed together, field by field, so a thousand players cost hardly more calls than one.
"""

import io
import json
import sys
from collections import defaultdict
from itertools import chain, islice
from operator import attrgetter
from typing import Any

import numpy as np

from elo_desk.base import lineups

_PLAIN = {type(None), bool, int, float, str, np.float64}
_CONTAINERS = {"tuple": tuple, "list": list, "set": set}


def packed(state: object) -> bytes:
    arrays: list[Any] = []
    file = io.BytesIO()
    file.write(json.dumps(_pack([state], arrays)).encode() + b"\n")
    for array in arrays:
        np.lib.format.write_array(file, array, allow_pickle=False)
    return file.getvalue()


def unpacked(data: bytes) -> Any:
    file = io.BytesIO(data)
    return _unpack(json.loads(file.readline()), file)[0]


def _pack(values: list[Any], arrays: list[Any]) -> list[Any]:
    kinds = dict.fromkeys(map(type, values))
    if kinds.keys() <= _PLAIN:
        return ["plain", values]
    if len(kinds) > 1:
        by_kind = defaultdict(list)
        for value in values:
            by_kind[type(value)].append(value)
        which = list(map(list(kinds).index, map(type, values)))
        return ["mixed", which, *(_pack(own, arrays) for own in by_kind.values())]
    (kind,) = kinds
    if kind is np.ndarray:
        arrays += values
        return ["arrays", _pack([_lineups_of(array) for array in values], arrays)]
    if kind is dict:
        parts = [*chain.from_iterable(values)], [*chain.from_iterable(map(dict.values, values))]
        return ["dict", list(map(len, values)), *(_pack(part, arrays) for part in parts)]
    if kind in _CONTAINERS.values():
        items = list(chain.from_iterable(values))
        return [kind.__name__, list(map(len, values)), _pack(items, arrays)]
    _class_named(kind.__module__, kind.__name__)
    names = getattr(kind, "_fields", None) or getattr(kind, "__slots__", None) or vars(values[0])
    fields = {name: _pack(list(map(attrgetter(name), values)), arrays) for name in names}
    return ["object", kind.__module__, kind.__name__, fields]


def _unpack(tree: list[Any], file: io.BytesIO) -> list[Any]:
    match tree:
        case ["plain", list(values)]:
            return values
        case ["mixed", which, *kinds]:
            each = [iter(_unpack(kind, file)) for kind in kinds]
            return [next(each[kind]) for kind in which]
        case ["arrays", seated]:
            return [_read_array(file, own) for own in _unpack(seated, file)]
        case ["dict", lengths, keys, values]:
            items = zip(_unpack(keys, file), _unpack(values, file), strict=True)
            return [dict(islice(items, length)) for length in lengths]
        case ["object", module, name, fields]:
            kind = _class_named(module, name)
            rows = zip(*(_unpack(field, file) for field in fields.values()), strict=True)
            if issubclass(kind, tuple):
                return [tuple.__new__(kind, row) for row in rows]
            return [_filled(kind, zip(fields, row, strict=True)) for row in rows]
    container, lengths, packed_items = tree
    make, flat = _CONTAINERS[container], iter(_unpack(packed_items, file))
    return [make(islice(flat, length)) for length in lengths]


def _class_named(module: str, name: str) -> type:
    kind = getattr(sys.modules.get(module), name, None)
    if not isinstance(kind, type) or not kind.__module__.startswith(f"{__package__}."):
        raise TypeError(f"{module}.{name} cannot be part of an engine's state")
    return kind


def _filled(kind: type, fields: Any) -> object:
    made: object = object.__new__(kind)
    for name, value in fields:
        object.__setattr__(made, name, value)
    return made


def _lineups_of(array: Any) -> list[lineups.Lineup]:
    """Return the games' line-ups, whose numbers would mean nothing to another process."""
    has_them = "lineup" in (array.dtype.names or ())
    return list(map(lineups.lineup, array["lineup"].tolist())) if has_them else []


def _read_array(file: io.BytesIO, seated: list[lineups.Lineup]) -> Any:
    array = np.lib.format.read_array(file, allow_pickle=False)
    if seated:
        array["lineup"] = lineups.numbered(seated)
    return array
