"""What every reader gives: rows of text, not yet interpreted."""

from dataclasses import dataclass, field

from elo_desk.base import progress
from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.limits import MAX_FILE_BYTES, MAX_GAMES

_MAX_ROWS = MAX_GAMES + 1000  # room for titles and headers


@dataclass
class Sheet:
    name: str = ""
    rows: list[list[str]] = field(default_factory=list)  # never an empty one
    lines: list[int] = field(default_factory=list)  # where each row starts in the file, from 1
    faults: dict[int, str] = field(default_factory=dict)  # by row: why it cannot be trusted
    notes: list[str] = field(default_factory=list)  # for the user
    encoding: str = ""  # of text that is not Unicode

    def add(self, line: int, cells: list[str], last_line: int) -> None:
        if not "".join(cells).strip():
            return
        self.rows.append(cells)
        self.lines.append(line)
        if not len(self.rows) % progress.PART:
            progress.report(line, last_line)
        if len(self.rows) > _MAX_ROWS:
            raise too_many_games()


def too_many_games() -> Refusal:
    return Refusal(tr("An import is limited to {limit} games.", limit=f"{MAX_GAMES:,}"))


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        limit = MAX_FILE_BYTES // 1_000_000
        raise Refusal(tr("An import is limited to {limit} MB after unpacking.", limit=limit))
