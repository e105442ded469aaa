"""An engine's state as bytes and back.

The bytes are a pickle that can call nothing but the `_MAKERS`. So reading one only makes numbers
and arrays and fills in the fields of this package's classes, and runs no code of theirs.
"""

import io
import pickle
import sys
from typing import Any

import numpy as np

from elo_desk.base import lineups


def packed(state: object) -> bytes:
    _Packer(file := io.BytesIO()).dump(state)
    return file.getvalue()


def unpacked(data: bytes) -> Any:
    return _Unpacker(io.BytesIO(data)).load()


class _Packer(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        """Say how to make a value that is no plain number, text or container."""
        if isinstance(value, np.float64):
            return float, (float(value),)
        if isinstance(value, np.ndarray):
            np.save(file := io.BytesIO(), value, allow_pickle=False)
            # The numbers of games' line-ups would mean nothing to another process.
            numbers = value["lineup"].tolist() if "lineup" in (value.dtype.names or ()) else []
            return _array, (file.getvalue(), list(map(lineups.lineup, numbers)))
        if callable(value):  # one of the makers, which goes by its name
            return NotImplemented
        kind = type(value)
        _class_named(kind.__module__, kind.__name__)
        names = getattr(kind, "_fields", None) or getattr(kind, "__slots__", None) or vars(value)
        return _object, (kind.__module__, kind.__name__, {n: getattr(value, n) for n in names})


class _Unpacker(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        return _MAKERS[name]


def _array(data: bytes, seated: list[lineups.Lineup]) -> Any:
    array = np.lib.format.read_array(io.BytesIO(data), allow_pickle=False)
    if seated:
        array["lineup"] = lineups.numbered(seated)
    return array


def _object(module: str, name: str, fields: dict[str, object]) -> object:
    kind = _class_named(module, name)
    if issubclass(kind, tuple):
        return tuple.__new__(kind, fields.values())
    made: object = object.__new__(kind)
    for field, value in fields.items():
        object.__setattr__(made, field, value)
    return made


def _class_named(module: str, name: str) -> type:
    kind = getattr(sys.modules.get(module), name, None)
    if not isinstance(kind, type) or not kind.__module__.startswith(f"{__package__}."):
        raise TypeError(f"{module}.{name} cannot be part of an engine's state")
    return kind


_MAKERS = {maker.__name__: maker for maker in (float, _array, _object)}
