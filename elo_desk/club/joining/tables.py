"""A club's records in memory, with their types kept."""

from collections.abc import Iterable, Mapping
from typing import Any, cast

from elo_desk.base.records import TABLES, R, Record

KINDS: list[type[Record]] = list(TABLES.values())  # each refers only to those before it

Fields = Mapping[str, object]  # some of a record's values, by name


class Tables:
    """Records by type and id, so that `tables[Player][7]` is a `Player`."""

    def __init__(self, records: Iterable[Record] = ()) -> None:
        self._by_kind: dict[type, dict[int, Any]] = {kind: {} for kind in KINDS}
        self.add(records)

    def __getitem__(self, kind: type[R]) -> dict[int, R]:
        return self._by_kind[kind]

    def add(self, records: Iterable[Record]) -> None:
        for record in records:
            self._by_kind[type(record)][record.id] = record

    def records(self) -> list[Record]:
        return [record for table in self._by_kind.values() for record in table.values()]


def with_fields(record: R, fields: Mapping[str, Any]) -> R:
    return cast(R, record._replace(**fields))
