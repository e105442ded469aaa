"""One club's SQLite file: making it, opening it, and its transactions."""

import os
import sqlite3
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, Any, NamedTuple

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.files import replacing
from elo_desk.base.language import tr
from elo_desk.store import connections, errors
from elo_desk.store.codec import to_json
from elo_desk.store.log import ALL_TABLES

if TYPE_CHECKING:
    from elo_desk.store.log_table import LogTable
    from elo_desk.store.writer import Writer

SUFFIX = ".elodesk"
# A large import fills its indexes faster with room for them. Reading needs none.
WRITING_CACHE_KB = 65_536
_READING_CACHE_KB = 2_000
_SETTINGS = ("foreign_keys = ON", "synchronous = EXTRA", "fullfsync = ON", "secure_delete = ON")


class _Stamp(NamedTuple):
    """What the system says of a file. Any write changes it, if the clock has moved."""

    inode: tuple[int, int]
    size: int
    times: tuple[int, int]


class ClubFile:
    """An open club file. One of an earlier format is used as an upgraded copy until it is saved."""

    def __init__(self, path: Path, read_only: bool = False) -> None:
        """Open the file. One that is no club, is damaged or is too new is refused, untouched."""
        self.path = path.absolute()
        connections.recognise(self.path)
        # The journal is written beside the file, so the folder must be writable too.
        self.read_only = read_only or not all(
            os.access(p, os.W_OK) for p in (path, path.resolve().parent)
        )
        self.is_damaged = False  # once it is known, nothing more is written
        self.is_old = self.was_upgraded = False  # old: the connection is to an upgraded copy
        self.before_upgrade: Callable[[], object] = lambda: None
        self.lock = RLock()
        self._is_cut_off = False  # the next use must connect afresh
        self._is_released = self._is_detached = False  # by `released` and by `detach`
        self._generation = 0
        self._stamp = self._noticed = _stamp_of(self.path)
        self.connection, self.identity = self._connect()

    @classmethod
    @contextmanager
    def create(cls, path: Path) -> Iterator["ClubFile"]:
        """Yield an empty club to fill. It appears at `path` only once the block has succeeded."""
        _check_vacant(path)
        with replacing(path) as draft, errors.explained(path):
            draft.write_bytes(_empty_club())
            with closing(cls(draft)) as file:
                yield file
            _check_vacant(path)
            # SQLite would play the journal of an earlier file of this name back into the new one.
            connections.journal_of(path).unlink(missing_ok=True)
        connections.sync(path.parent)

    @property
    def writer(self) -> "Writer":
        from elo_desk.store.writer import Writer  # loads sqlmodel

        return Writer(self.in_use)

    @property
    def log(self) -> "LogTable":
        from elo_desk.store.log_table import LogTable  # loads sqlmodel

        return LogTable(self.in_use)

    def close(self) -> None:
        with self.lock:
            self.connection.close()

    def detach(self) -> None:
        """Work on a copy in memory from here on, and never write to the file."""
        with self.in_use():
            with closing(self.connection) as attached:
                self.connection = connections.upgraded_copy(attached)
            self._is_detached, self.is_old, self.read_only = True, False, False

    def upgrade(self) -> None:
        with self.in_use(write=True):
            if self.is_old:
                self._store_copy()

    def query(self, sql: str, *parameters: object) -> list[Any]:
        with self.in_use() as connection:
            return connection.execute(sql, parameters).fetchall()

    def version(self) -> int:
        """Return a number that changes when another connection writes or the file is replaced."""
        return int(self.query("PRAGMA data_version")[0][0]) + (self._generation << 32)

    def count_as_changed(self) -> None:
        """Make `version` change, for a write of our own that went past the open club."""
        self._generation += 1

    def has_changed_since(self, version: int) -> bool:
        """Tell whether the file has changed, without waiting for a writer that holds it."""
        if self._is_detached or not self.lock.acquire(blocking=False):
            return False
        try:
            stamp = _stamp_of(self.path)
            if stamp != self._stamp or self._is_cut_off or self._is_released:
                # Each state of the file is reported once, so that a failure is told once.
                if stamp in (None, self._noticed) or connections.is_locked(self.path):
                    return False
                self._noticed = stamp
                return True
            with _not_waiting(self.connection):
                return self.version() != version
        except Refusal:
            return False
        finally:
            self.lock.release()

    @contextmanager
    def transaction(self, write: bool = False, keep: bool = True) -> Iterator[None]:
        """Give the block one consistent view, or make it one write that is on disk at its end."""
        if write and self.read_only:
            raise errors.read_only(self.path)
        with self.in_use(write):
            if self.connection.in_transaction and not write:
                yield
                return
            if write and self.is_damaged:
                raise errors.damaged(self.path)
            changes = self.connection.total_changes
            self.connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                if write:
                    if not (self.is_old or self._is_detached):
                        connections.check_whole(self.connection, self.path)
                    self.connection.execute("PRAGMA defer_foreign_keys = ON")
                    self.connection.execute(f"PRAGMA cache_size = -{WRITING_CACHE_KB}")
                yield
                self.connection.execute("COMMIT" if keep else "ROLLBACK")
            finally:
                with suppress(sqlite3.Error):  # after a failed write, the first error says more
                    self.connection.rollback()
                    if write:
                        self.connection.execute(f"PRAGMA cache_size = -{_READING_CACHE_KB}")
                if write and not self.is_old:
                    self._note_own_write()
            if keep and self.is_old and self.connection.total_changes != changes:
                self._store_copy()

    def erase_leftovers(self) -> None:
        """Rewrite the file, so that no earlier text lingers in unused space."""
        with self.in_use(write=True):
            self.connection.execute("VACUUM")
            self._note_own_write()

    @contextmanager
    def released(self) -> Iterator[None]:
        """Let go of the file while another is put in its place, which Windows insists on."""
        with self.lock:
            self.connection.close()
            self._is_released = True
            yield
            self._reconnect()

    @contextmanager
    def in_use(self, write: bool = False) -> Iterator[sqlite3.Connection]:
        """Lend the connection, renewed if the file has changed, and explain its errors."""
        with self.lock:
            if self._is_released or (not self.connection.in_transaction and self._is_stale(write)):
                try:
                    self._reconnect()
                except errors.Unreachable:
                    if write or self._is_released:  # a file that was only moved can still be read
                        raise
            try:
                with errors.explained(self.path):
                    yield self.connection
            except errors.Unreachable:
                self._is_cut_off = True
                raise
            except errors.Unreadable as refusal:
                self.is_damaged |= refusal.path == self.path
                raise

    def _is_stale(self, write: bool) -> bool:
        """Tell whether the file has changed behind the connection's back.

        SQLite alone would miss a copy with the same count of saves, and trust its cache.
        """
        if self._is_detached:
            return False
        if self._is_cut_off or _stamp_of(self.path) != self._stamp:
            return True
        if not write or self.is_old:
            return False
        self.connection.execute("PRAGMA shrink_memory")  # a stick's clock ticks every two seconds
        try:
            return connections.last_entry(self.connection) != self._last_entry
        except sqlite3.Error:
            return True

    def _note_own_write(self) -> None:
        stamp = _stamp_of(self.path)
        if stamp and self._stamp and stamp.inode == self._stamp.inode:
            with suppress(sqlite3.Error):
                self._last_entry = connections.last_entry(self.connection)
                self._stamp = stamp

    def _store_copy(self) -> None:
        """Put the upgraded copy in the old format's place, in one transaction."""
        self._is_cut_off = True  # whatever happens, the next use reads the file again
        self.before_upgrade()
        with closing(connections.connect(self.path, "mode=rw")) as stored:
            stored.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
            if _stamp_of(self.path) != self._stamp:
                raise Outdated
            for setting in (*_SETTINGS, "journal_mode = DELETE"):
                stored.execute(f"PRAGMA {setting}").fetchall()
            self.connection.execute("VACUUM")
            self.connection.backup(stored)
        self.was_upgraded = True
        self._reconnect()

    def _reconnect(self) -> None:
        """Connect afresh: someone else has written, the stick is back, or the file is another."""
        self._is_cut_off = True
        stamp = _stamp_of(self.path)
        if stamp is None:
            raise errors.Unreachable(self.path)
        connections.recognise(self.path)
        if connections.salvaged_identity(self.path) not in (None, self.identity):
            raise errors.Replaced(self.path)
        connection, _ = self._connect()
        self.connection.close()
        self.is_damaged &= bool(self._stamp and stamp.inode == self._stamp.inode)
        self.connection, self._stamp = connection, stamp
        self._is_cut_off = self._is_released = False
        self.count_as_changed()

    def _connect(self) -> tuple[sqlite3.Connection, str]:
        """Connect to the file, check it, and return the connection and the club's identity."""
        with ExitStack() as on_failure, errors.suspecting(self.path), errors.explained(self.path):
            # Even a viewer needs to write, if the last writer was cut off and left its journal.
            connection = on_failure.enter_context(
                closing(connections.connect(self.path, "mode=rw"))
            )
            connection.execute("BEGIN")
            connections.check_whole(connection, self.path)
            connections.check_pages(connection, self.path)
            is_old = connections.format_of(connection) < connections.FORMAT_VERSION
            if is_old:
                with closing(connection) as old:
                    connection = on_failure.enter_context(closing(connections.upgraded_copy(old)))
            for table in ALL_TABLES:
                connection.execute(f"SELECT id FROM {table} LIMIT 0")  # fails if it is missing
            identity, last = connections.identity(connection), connections.last_entry(connection)
            connection.rollback()
            # People copy the open file to a stick. Under WAL that copy would lack the latest games.
            mode = "query_only = ON" if self.read_only else "journal_mode = DELETE"
            for setting in (*_SETTINGS, mode):
                connection.execute(f"PRAGMA {setting}").fetchall()
            on_failure.pop_all()
        self.is_old, self._last_entry = is_old, last
        return connection, identity


def _empty_club() -> bytes:
    from elo_desk.store import tables  # loads sqlmodel

    with closing(sqlite3.connect(":memory:", isolation_level=None)) as template:
        tables.create_all(template)
        template.execute(f"PRAGMA application_id = {connections.APPLICATION_ID}")
        template.execute(f"PRAGMA user_version = {connections.FORMAT_VERSION}")
        identity = (connections.IDENTITY_KEY, to_json(str(uuid.uuid4())))
        template.execute("INSERT INTO option (key, value) VALUES (?, ?)", identity)
        return template.serialize()


def _check_vacant(path: Path) -> None:
    if os.path.lexists(path):
        raise Refusal(tr("{path} already exists, and has been left as it is.", path=path))


def _stamp_of(path: Path) -> _Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    times = (status.st_mtime_ns, status.st_ctime_ns)
    return _Stamp((status.st_dev, status.st_ino), status.st_size, times)


@contextmanager
def _not_waiting(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        yield
    finally:
        connection.execute(f"PRAGMA busy_timeout = {connections.LOCK_WAIT_SECONDS * 1000:.0f}")


def is_club_file(path: Path) -> bool:
    """Tell whether a file is named like a club, or is a database."""
    if path.suffix.lower() == SUFFIX:
        return True
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(16) == b"SQLite format 3\0"
    return False
