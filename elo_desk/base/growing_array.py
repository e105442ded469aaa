"""An array that never changes, yet can be added to without copying what it holds."""

import mmap
from dataclasses import dataclass
from io import BufferedReader
from threading import Lock

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.void]

_claiming = Lock()


@dataclass
class _Buffer:
    rows: Rows
    used: int = 0


@dataclass(frozen=True)
class Growing:
    """One version of the array. All share a buffer, which only the longest may add to."""

    _buffer: _Buffer
    _length: int

    @classmethod
    def empty(cls, dtype: np.dtype[np.void]) -> "Growing":
        return cls(_Buffer(np.empty(0, dtype)), 0)

    @classmethod
    def read(cls, file: BufferedReader, dtype: np.dtype[np.void], length: int) -> "Growing":
        """Read so many rows from the file. Any that it lacks are zero."""
        rows = _allocate(length + length // 8 + 1024, dtype)
        file.readinto(rows[:length].view(np.uint8).data)
        return cls(_Buffer(rows, length), length)

    @property
    def array(self) -> Rows:
        return self._buffer.rows[: self._length]

    def first(self, count: int) -> "Growing":
        return Growing(self._buffer, count)

    def plus(self, rows: Rows, more_to_come: int = 0) -> "Growing":
        if not len(rows):
            return self
        buffer, length = self._buffer, self._length + len(rows)
        with _claiming:
            if buffer.used != self._length or length > len(buffer.rows):
                room = length + max(more_to_come, length // 8) + 1024
                buffer = _Buffer(_allocate(room, buffer.rows.dtype))
                _copy(self.array, buffer.rows[: self._length])
            buffer.used = length
        _copy(rows, buffer.rows[self._length : length])
        return Growing(buffer, length)


def _allocate(length: int, dtype: np.dtype[np.void]) -> Rows:
    """Map memory from the system, which gets it back. The heap would keep each old copy."""
    memory = mmap.mmap(-1, length * dtype.itemsize, access=mmap.ACCESS_COPY)
    return np.frombuffer(memory, dtype)


def _copy(source: Rows, target: Rows) -> None:
    target.view(np.uint8)[:] = np.ascontiguousarray(source).view(np.uint8)
