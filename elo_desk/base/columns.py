"""Records by column, which is how bulk work handles them."""

from collections.abc import Sequence
from typing import Any

from elo_desk.base.records import Record


def by_field(records: Sequence[Record]) -> dict[str, Sequence[Any]]:
    """Of at least one record, all of one type."""
    return dict(zip(records[0]._fields, zip(*records, strict=True), strict=True))


def all_alike(values: Sequence[object]) -> bool:
    """Of at least one value. Most columns of an import hold one value throughout."""
    return values[0] == values[-1] and values.count(values[0]) == len(values)
