"""One club's SQLite file: making it, opening it, and its transactions."""

import os
import sqlite3
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import Any

from elo_desk.base.errors import Refusal
from elo_desk.base.files import replacing
from elo_desk.base.language import tr
from elo_desk.base.records import TABLES
from elo_desk.store import connecting, errors
from elo_desk.store.codec import to_json

SUFFIX = ".elodesk"
# A large import fills its indexes faster with room for them. Reading needs none.
WRITING_CACHE_KB = 65_536
_READING_CACHE_KB = 2_000
_SETTINGS = ("foreign_keys = ON", "synchronous = EXTRA", "fullfsync = ON", "secure_delete = ON")


class ClubFile:
    def __init__(self, path: Path, read_only: bool = False) -> None:
        """Refuses, without touching it, a file that is no club, is damaged or is too new."""
        self.path = path.absolute()
        connecting.recognise(self.path)
        # The journal is written beside the file, so the folder must be writable too.
        self.read_only = read_only or not all(
            os.access(p, os.W_OK) for p in (path, path.resolve().parent)
        )
        self.is_damaged = False  # once it is known, nothing more is written
        self._lock = RLock()
        self._is_cut_off = self._is_released = False
        self._generation = 0
        self._opened = self._last_seen = _inode(self.path)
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
            connecting.journal_of(path).unlink(missing_ok=True)
        connecting.sync(path.parent)

    def close(self) -> None:
        with self._lock:
            self.connection.close()

    def query(self, sql: str, *parameters: object) -> list[Any]:
        with self._in_use():
            return self.connection.execute(sql, parameters).fetchall()

    def version(self) -> int:
        """Changes whenever another connection has written."""
        return int(self.query("PRAGMA data_version")[0][0]) + (self._generation << 32)

    def count_as_changed(self) -> None:
        """Make `version` change, for a write of our own that went past the open club."""
        self._generation += 1

    def has_changed_since(self, version: int) -> bool:
        """Never waits: while a writer holds the file, its change has yet to be made."""
        if not self._lock.acquire(blocking=False):
            return False
        try:
            if (inode := _inode(self.path)) != self._last_seen:
                self._last_seen, self._is_cut_off = inode, True
            elif self._is_cut_off or self._is_released:
                return False  # it was tried, and the next use will try again
            with self._in_use(), _not_waiting(self.connection):
                return self.version() != version
        except Refusal:
            return False
        finally:
            self._lock.release()

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[None]:
        """One consistent view, or one write that is on disk when the block ends."""
        if write and self.read_only:
            raise errors.read_only(self.path)
        if write and _inode(self.path) != self._opened:
            self._is_cut_off = True
        with self._in_use(write):
            if self.connection.in_transaction and not write:
                yield
                return
            if write and self.is_damaged:
                raise errors.damaged(self.path)
            self.connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                if write:
                    connecting.check_whole(self.connection, self.path)
                    self.connection.execute("PRAGMA defer_foreign_keys = ON")
                    self.connection.execute(f"PRAGMA cache_size = -{WRITING_CACHE_KB}")
                yield
                self.connection.execute("COMMIT")
            finally:
                with suppress(sqlite3.Error):  # after a failed write, the first error says more
                    self.connection.rollback()
                    if write:
                        self.connection.execute(f"PRAGMA cache_size = -{_READING_CACHE_KB}")

    def erase_leftovers(self) -> None:
        """Rewrite the file, so that no earlier text lingers in unused space."""
        self.query("VACUUM")

    @contextmanager
    def released(self) -> Iterator[None]:
        """Let go of the file while another is put in its place, which Windows insists on."""
        with self._lock:
            self.connection.close()
            self._is_released = True
            yield
            self._reconnect()

    @contextmanager
    def _in_use(self, write: bool = False) -> Iterator[None]:
        with self._lock:
            if self._is_released or (self._is_cut_off and not self.connection.in_transaction):
                try:
                    self._reconnect()
                except Refusal:
                    if write or self._is_released:  # a file that was only moved can still be read
                        raise
            try:
                with errors.explained(self.path):
                    yield
            except errors.Unreachable:
                self._is_cut_off = True
                raise
            except errors.Unreadable as refusal:
                self.is_damaged |= refusal.path == self.path
                raise

    def _reconnect(self) -> None:
        """The stick is back, or a sync tool has put another copy in the file's place."""
        inode = _inode(self.path)
        if inode is None:
            raise errors.Unreachable(self.path)
        connecting.recognise(self.path)
        connection, identity = self._connect()
        if identity != self.identity:
            connection.close()
            raise errors.Unreachable(self.path)
        self.connection.close()
        self.is_damaged &= inode == self._opened
        self.connection, self._opened, self._last_seen = connection, inode, inode
        self._is_cut_off = self._is_released = False
        self.count_as_changed()

    def _connect(self) -> tuple[sqlite3.Connection, str]:
        with ExitStack() as on_failure, errors.suspecting(self.path), errors.explained(self.path):
            # Even a viewer needs to write, if the last writer was cut off and left its journal.
            connection = on_failure.enter_context(closing(connecting.connect(self.path, "mode=rw")))
            connection.execute("BEGIN")
            connecting.check_whole(connection, self.path)
            connecting.check_pages(connection, self.path)
            if connecting.format_of(connection) < connecting.FORMAT_VERSION:
                from elo_desk.store.upgrades import upgrade

                upgrade(connection)
                connection.execute("COMMIT")
            for table in (*TABLES, "log"):
                connection.execute(f"SELECT id FROM {table} LIMIT 0")  # fails if it is missing
            identity = connecting.identity(connection)
            connection.rollback()
            # People copy the open file to a stick. Under WAL that copy would lack the latest games.
            mode = "query_only = ON" if self.read_only else "journal_mode = DELETE"
            for setting in (*_SETTINGS, mode):
                connection.execute(f"PRAGMA {setting}").fetchall()
            on_failure.pop_all()
        return connection, identity


def _empty_club() -> bytes:
    from elo_desk.store import tables

    with closing(sqlite3.connect(":memory:", isolation_level=None)) as template:
        tables.create_tables(template)
        tables.create_indexes(template)
        template.execute(f"PRAGMA application_id = {connecting.APPLICATION_ID}")
        template.execute(f"PRAGMA user_version = {connecting.FORMAT_VERSION}")
        identity = (connecting.IDENTITY_KEY, to_json(str(uuid.uuid4())))
        template.execute("INSERT INTO option (key, value) VALUES (?, ?)", identity)
        template.commit()
        return template.serialize()


def _check_vacant(path: Path) -> None:
    if os.path.lexists(path):
        raise Refusal(tr("{path} already exists, and has been left as it is.", path=path))


def _inode(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


@contextmanager
def _not_waiting(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        yield
    finally:
        connection.execute(f"PRAGMA busy_timeout = {connecting.LOCK_WAIT_SECONDS * 1000:.0f}")
