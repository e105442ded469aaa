"""Logging in to a web host, and putting its failures into words."""

import socket
import ssl
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.hosting import passwords
from elo_desk.hosting.address import Address
from elo_desk.hosting.protocol import PasswordNeeded, Server

_BROKEN = (ConnectionError, EOFError, ssl.SSLEOFError)


@contextmanager
def logged_in(address: Address, typed: str | None) -> Iterator[Server]:
    """Log in with the `typed` password, else the stored one, else SSH keys."""
    transport = import_module(f"elo_desk.hosting.{address.scheme}")
    password = passwords.stored(address) if typed is None else typed
    server = None
    try:
        with ExitStack() as stack:
            try:
                server = stack.enter_context(transport.connect(address, password))
            except PasswordNeeded:
                if typed is not None or password is None:
                    raise
                server = stack.enter_context(transport.connect(address, None))
            if typed is not None:
                passwords.store(address, typed)
            yield server
    except (OSError, EOFError, UnicodeError, *transport.ERRORS) as error:
        raise Refusal(_in_words(error, address.host, is_logged_in=bool(server))) from error


def _in_words(error: Exception, host: str, is_logged_in: bool) -> str:
    cause = str(getattr(error, "strerror", None) or error) or type(error).__name__
    if isinstance(error, socket.gaierror):
        return tr("{host} was not found. Check the address and your connection.", host=host)
    if isinstance(error, TimeoutError):
        return tr("{host} did not answer in time.", host=host)
    if not is_logged_in:
        return tr("Could not connect to {host}: {cause}", host=host, cause=cause)
    if isinstance(error, UnicodeDecodeError):
        return tr(
            "A file on {host} has a name that is not in UTF-8. "
            "Rename it, or upload to another folder.",
            host=host,
        )
    # paramiko has no class of error for a lost connection.
    if isinstance(error, _BROKEN) or cause.startswith(("Server connection dropped", "Socket is")):
        return tr("The connection to {host} broke off. Publish again to complete it.", host=host)
    return tr(
        "{host} refused a step of the upload. Check that it has space left, and that you may "
        "write to that folder. The cause: {cause}",
        host=host,
        cause=cause,
    )
