"""One club's SQLite file: recognising it, opening it, and its transactions."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from threading import RLock
from typing import Any
from urllib.parse import quote

from elo_desk.base.errors import Refusal
from elo_desk.base.files import replacing
from elo_desk.base.language import tr
from elo_desk.store import errors
from elo_desk.store.statements import create_tables

APPLICATION_ID = int.from_bytes(b"EloD")
FORMAT_VERSION = 1
SUFFIX = ".elodesk"
_LOCK_WAIT_SECONDS = 5


class ClubFile:
    def __init__(self, path: Path, read_only: bool = False) -> None:
        """Refuses, without touching it, a file that is no club, is damaged or is too new."""
        self.path = path.absolute()
        _recognise(self.path)
        # The journal is written beside the file, so the folder must be writable too.
        self.read_only = read_only or not all(
            os.access(p, os.W_OK) for p in (path, self.path.parent)
        )
        self._lock = RLock()
        with errors.explained(self.path):
            self.connection = _connect(self.path, "mode=rw")
        try:
            with errors.explained(self.path):
                self._verify()
                self._configure()
        except BaseException:
            self.close()
            raise

    @classmethod
    @contextmanager
    def create(cls, path: Path) -> Iterator["ClubFile"]:
        """Yield an empty club to fill. It appears at `path` only once the block has succeeded."""
        if os.path.lexists(path):
            raise Refusal(tr("{path} already exists, and has been left as it is.", path=path))
        with replacing(path) as draft, errors.explained(path):
            with closing(sqlite3.connect(":memory:")) as template:
                create_tables(template)
                template.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                template.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
                draft.write_bytes(template.serialize())
            with closing(cls(draft)) as file:
                yield file

    def close(self) -> None:
        with self._lock:
            self.connection.close()

    def query(self, sql: str, *parameters: object) -> list[Any]:
        with self._lock, errors.explained(self.path):
            return self.connection.execute(sql, parameters).fetchall()

    def version(self) -> int:
        """Changes whenever another connection has written."""
        return int(self.query("PRAGMA data_version")[0][0])

    def has_changed_since(self, version: int) -> bool:
        """Never waits: while a writer holds the file, its change has yet to be made."""
        if not self._lock.acquire(blocking=False):
            return False
        try:
            self.connection.execute("PRAGMA busy_timeout = 0")
            return self.version() != version
        except Refusal:
            return False
        finally:
            self.connection.execute(f"PRAGMA busy_timeout = {_LOCK_WAIT_SECONDS * 1000}")
            self._lock.release()

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[None]:
        """One consistent view, or one write that is on disk when the block ends."""
        if write and self.read_only:
            raise errors.read_only(self.path)
        with self._lock, errors.explained(self.path):
            if self.connection.in_transaction and not write:
                yield
                return
            self.connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                if write:
                    self.connection.execute("PRAGMA defer_foreign_keys = ON")
                yield
                self.connection.execute("COMMIT")
            finally:
                with suppress(sqlite3.Error):  # after a failed write, the first error says more
                    self.connection.rollback()

    def erase_leftovers(self) -> None:
        """Rewrite the file, so that no earlier text lingers in unused space."""
        self.query("VACUUM")

    def _verify(self) -> None:
        with self.transaction():
            _check_header(self.connection, self.path)
            size = self.query("PRAGMA page_count")[0][0] * self.query("PRAGMA page_size")[0][0]
            if self.path.stat().st_size < size or self.query("PRAGMA quick_check(1)") != [("ok",)]:
                raise errors.damaged(self.path)

    def _configure(self) -> None:
        self.query("PRAGMA foreign_keys = ON")
        self.query("PRAGMA synchronous = EXTRA")
        self.query("PRAGMA secure_delete = ON")
        if self.read_only:
            self.query("PRAGMA query_only = ON")
        else:
            # People copy the open file to a stick. Under WAL that copy would lack the latest games.
            self.query("PRAGMA journal_mode = DELETE")


def _connect(path: Path, options: str) -> sqlite3.Connection:
    return sqlite3.connect(
        f"file:{quote(os.fsencode(path))}?{options}",
        uri=True,
        timeout=_LOCK_WAIT_SECONDS,
        isolation_level=None,
        check_same_thread=False,
    )


def _recognise(path: Path) -> None:
    """Look without locks or recovery, either of which could write to a stranger's database."""
    if not path.is_file():
        raise Refusal(tr("There is no club file at {path}.", path=path))
    with errors.explained(path), closing(_connect(path, "immutable=1")) as connection:
        try:
            _check_header(connection, path)
        except sqlite3.DatabaseError as error:
            # A write that was cut short looks like damage until its journal has been played back.
            if error.sqlite_errorcode != sqlite3.SQLITE_CORRUPT:
                raise


def _check_header(connection: sqlite3.Connection, path: Path) -> None:
    if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise errors.not_a_club(path)
    version = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > FORMAT_VERSION:
        message = tr(
            "{path} was saved by a newer Elo Desk (format {version}). Update Elo Desk to open it.",
            path=path,
            version=version,
        )
        raise Refusal(message)
