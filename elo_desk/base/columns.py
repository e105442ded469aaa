"""Records by column, which is how bulk work handles them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from operator import attrgetter
from typing import Any

from elo_desk.base import progress


class ByColumn(Sequence[Any]):
    """Records that are made only when looked at. A field without a column has its default."""

    def __init__(self, kind: Any, columns: Mapping[str, Sequence[Any]]) -> None:
        self.kind, self.columns = kind, columns

    def __len__(self) -> int:
        return len(self.columns["id"])

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return ByColumn(self.kind, {name: own[index] for name, own in self.columns.items()})
        return self.kind(**{name: own[index] for name, own in self.columns.items()})

    def __iter__(self) -> Iterator[Any]:
        for start in range(0, len(self), progress.PART):
            columns = by_field(self[start : start + progress.PART]).values()
            yield from map(partial(tuple.__new__, self.kind), zip(*columns, strict=True))


class Computed(Sequence[Any]):
    """A column that is worked out a slice at a time, and so takes no room."""

    def __init__(self, length: int, values: Callable[[range], list[Any]]) -> None:
        self._indexes, self._values = range(length), values

    def __len__(self) -> int:
        return len(self._indexes)

    def __getitem__(self, index: Any) -> Any:
        picked = self._indexes[index]
        if isinstance(picked, range):
            return self._values(picked)
        return self._values(range(picked, picked + 1))[0]


def column(records: Sequence[Any], name: str) -> Sequence[Any]:
    if not isinstance(records, ByColumn):
        return list(map(attrgetter(name), records))
    if name not in records.columns:
        return [records.kind._field_defaults[name]] * len(records)
    values = records.columns[name]
    return values[:] if isinstance(values, Computed) else values


def by_field(records: Sequence[Any]) -> dict[str, Sequence[Any]]:
    """Return every column of one or more records of one type."""
    if isinstance(records, ByColumn):
        return {name: column(records, name) for name in records.kind._fields}
    return dict(zip(records[0]._fields, zip(*records, strict=True), strict=True))


def all_alike(values: Sequence[object]) -> bool:
    """Tell whether one or more values are all equal, as in most columns of an import."""
    return values[0] == values[-1] and values.count(values[0]) == len(values)
