"""sqlmodel's `Session` on a connection, and in a transaction, that somebody else owns."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import Any

from sqlalchemy import NullPool, exc
from sqlmodel import Session, create_engine, func, select

# Gives the connection for the length of a `with` block, as `ClubFile.in_use` does.
Lender = Callable[[], AbstractContextManager[sqlite3.Connection]]


class _Borrowed:
    """A connection on which SQLAlchemy can run statements, but which it cannot commit or close."""

    def __init__(self) -> None:
        self.cursor = _lent.get().cursor

    def _leave_to_owner(self, *_: object, **__: object) -> None:
        pass

    commit = rollback = close = create_function = _leave_to_owner


_lent = ContextVar[sqlite3.Connection]("lent")
# One engine serves every connection, because it keeps the statements that it has compiled.
_engine = create_engine("sqlite://", creator=_Borrowed, poolclass=NullPool)


@contextmanager
def session_on(lender: Lender) -> Iterator[Session]:
    """Yield a session. Its errors come out as the driver's own, which the lender explains."""
    with lender() as connection:
        token = _lent.set(connection)
        try:
            with Session(_engine) as session:
                yield session
        except exc.StatementError as error:
            raise error.orig or error from None
        finally:
            _lent.reset(token)


def listed(ids: Iterable[int]) -> Any:
    """Return a subquery of the ids for `in_`, which takes only so many as a plain list."""
    return select(func.json_each(json.dumps(list(ids))).table_valued("value").c.value)
