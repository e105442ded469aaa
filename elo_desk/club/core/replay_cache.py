"""Replays kept between runs, in the user's cache folder.

A ladder has a folder there: an index with the history, and a file for each checkpoint. A checkpoint
is used only if the program, the terms and every game before it are the very same, and whatever is
missing or damaged is replayed. So deleting the folder costs nothing but time. It holds no names.
"""

import json
import os
import shutil
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

import numpy as np

from elo_desk import __version__
from elo_desk.base import folders, lineups
from elo_desk.base.errors import Refusal
from elo_desk.base.files import replacing
from elo_desk.base.game_rows import Rows
from elo_desk.base.growing_array import Growing
from elo_desk.club.core.contents import Contents
from elo_desk.rating.cursor import Cursor
from elo_desk.rating.history import HISTORY_ROW
from elo_desk.rating.packed_state import packed, unpacked
from elo_desk.rating.replay import NOTHING, Checkpoint, Head, Replay
from elo_desk.rating.terms import Terms

MOST_BYTES = 400_000_000  # for all clubs together; those used longest ago go first

_SPACING = 8192  # games between kept checkpoints; among the latest games, all are kept
_INDEX = "index"


def forget() -> None:
    """Delete the cache of every club, since a copy of one may have left its own."""
    shutil.rmtree(_root(), ignore_errors=True)


def _root() -> Path:
    return folders.cache() / "replays"


class _Saved(Checkpoint):
    """A checkpoint that is read when first needed, from a file named by its contents' digest."""

    def __init__(self, position: int, day: int, rows_written: int, path: Path) -> None:
        self.position, self.day, self.rows_written, self.path = position, day, rows_written, path
        self._cursor = None

    def cursor(self, terms: Terms) -> Cursor | None:
        if self._cursor is None:
            with suppress(OSError):
                if _digest(data := self.path.read_bytes()) == self.path.name:
                    self._cursor = Cursor.restored(unpacked(data), terms)
        return super().cursor(terms)


class ReplayCache:
    """The cached replay of one ladder under one history of rules."""

    def __init__(self, contents: Contents, ladder: int, terms: Terms) -> None:
        players = contents.players.values()
        self._club = _digest(min((player.uuid for player in players), default="").encode())[:12]
        self._erased = sum(player.is_anonymized for player in players)
        rules = _rules_text(terms)
        self._name = f"{self._club}-{self._erased}-{ladder}-{_digest(rules.encode())[:12]}"

    def head_for(self, games: Rows, terms: Terms) -> Head:
        """Return the saved checkpoints that still fit these games and terms, with their history."""
        folder = _root() / self._name
        with suppress(OSError, ValueError), (folder / _INDEX).open("rb") as file:
            check, line = file.readline(), file.readline()
            if check != b"%d\n" % zlib.crc32(line):
                return NOTHING
            row_count, history_check, saved = json.loads(line)
            valid: list[Checkpoint] = []
            positions = [position for position, *_ in saved if position <= len(games)]
            for (*place, origin, name), now in zip(
                saved, _origins(games, terms, positions), strict=False
            ):
                if origin != now:
                    break
                valid.append(_Saved(*place, path=folder / name))  # type: ignore[misc]
            if valid:
                history = Growing.read(file, HISTORY_ROW, row_count)
                if zlib.crc32(history.array.view(np.uint8).data) == history_check:
                    os.utime(folder)
                    return Head(valid, history)
        return NOTHING

    def keep(self, replay: Replay) -> None:
        """Save a replay. If the folder cannot be written, nobody is troubled."""
        # A very long chain of periods is too deep to pickle, and then simply goes uncached.
        with suppress(OSError, Refusal, RecursionError):
            # Someone may have been anonymized on another computer.
            for folder in _root().glob(f"{self._club}-*"):
                if not folder.name.startswith(f"{self._club}-{self._erased}-"):
                    shutil.rmtree(folder)
            if replay.history.nbytes < MOST_BYTES / 2:
                self._write(_root() / self._name, replay)
                _trim()

    def _write(self, folder: Path, replay: Replay) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        games, terms, kept, saved = replay.games, replay.terms, {_INDEX}, []
        wanted = [
            (number, each)
            for number, each in enumerate(replay.checkpoints)
            if each.position % _SPACING == 0 or each.position > len(games) - _SPACING
        ]
        origins = _origins(games, terms, [each.position for _, each in wanted])
        for (number, each), origin in zip(wanted, origins, strict=True):
            place = each.position, each.day, each.rows_written
            if isinstance(each, _Saved) and (folder / each.path.name).exists():
                name = each.path.name
            elif cursor := each.cursor(terms):
                name = _digest(data := packed(cursor.state()))
                (folder / name).write_bytes(data)
                replay.checkpoints[number] = now_saved = _Saved(*place, folder / name)
                now_saved._cursor = cursor
            else:
                name = "lost"
            kept.add(name)
            saved.append((*place, origin, name))
        history = replay.history.view(np.uint8).data
        line = json.dumps([len(replay.history), zlib.crc32(history), saved]).encode() + b"\n"
        with replacing(folder / _INDEX) as draft, draft.open("wb") as file:
            file.writelines([b"%d\n" % zlib.crc32(line), line, history])
        for path in folder.iterdir():
            if path.name not in kept:
                path.unlink()


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]


def _rules_text(terms: Terms) -> str:
    return repr([(day, rules.system_name, rules.values) for day, rules in terms.rules])


def _origins(games: Rows, terms: Terms, positions: Iterable[int]) -> Iterator[str]:
    """Yield, for each ascending position, a digest of all that the state there comes from."""
    digest, start = sha256(repr((_program(), _rules_text(terms))).encode()), 0
    newcomers = [(player, *known) for player, known in terms.newcomers.items()]
    for table in newcomers, terms.handicaps.items(), terms.pull_backs:
        digest.update(b"%d:" % len(table) + np.array(sorted(table), float).tobytes())
    for end in positions:
        rows, start = games[start:end], end
        if rows["lineup"].any():  # its numbers differ from run to run
            seats = lineups.seats_of(rows)
            for name in lineups.SEAT.names or ():
                digest.update(seats[name].tobytes())
            rows = rows.view(np.uint8).copy().view(rows.dtype)
            rows["lineup"] = 0
        digest.update(rows.view(np.uint8).data)
        digest.update(repr(terms.sets_of(rows)).encode())
        yield digest.hexdigest()[:32]


@cache
def _program() -> str:
    """Return a text that changes with any update, also one that keeps the version's number."""
    package = Path(__file__).parents[2]
    sources = [
        os.path.join(folder, name)  # noqa: PTH118 - paths would take three times as long
        for part in ("rating", "base")
        for folder, _, names in os.walk(package / part)
        for name in names
        if name.endswith(".py")
    ]
    files = map(os.stat, sorted(sources) or [sys.executable])
    return repr((__version__, np.__version__, [(each.st_size, each.st_mtime_ns) for each in files]))


def _trim() -> None:
    """Delete the replays that were used longest ago, until the rest fit."""
    ladders = []
    for folder in _root().iterdir():
        size = sum(path.stat().st_size for path in folder.iterdir())
        ladders.append((folder.stat().st_mtime_ns, size, folder))
    total = 0
    for _, size, folder in sorted(ladders, reverse=True):
        total += size
        if total > MOST_BYTES:
            shutil.rmtree(folder)
