"""The tables that tell a club's past, as opposed to what it holds."""

from typing import Any, NamedTuple


class Log(NamedTuple):
    id: int
    at: str
    title: str
    mode: str
    note: str
    alerts: str
    counts: str
    steps: str
    uuid: str = ""
    carried: bool = False  # it only carried out other entries, as a join does


class Identity(NamedTuple):
    """What a row with no `uuid` of its own is called in every copy. It outlives the row."""

    id: int
    table: str
    row: int
    uuid: str


LOG_TABLES: dict[str, Any] = {"log": Log, "identity": Identity}
