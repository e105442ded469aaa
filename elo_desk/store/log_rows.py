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


LOG_TABLES: dict[str, Any] = {"log": Log}
