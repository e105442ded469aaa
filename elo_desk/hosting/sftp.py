"""A server that is reached by SFTP."""

import logging
import socket
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from io import BytesIO
from pathlib import Path
from threading import Timer

import paramiko
from paramiko.hostkeys import HostKeyEntry, InvalidHostKey

from elo_desk.base import folders
from elo_desk.base.files import replacing
from elo_desk.hosting import protocol
from elo_desk.hosting.address import Address
from elo_desk.hosting.protocol import PasswordNeeded, UntrustedKey

ERRORS = (paramiko.SSHException, paramiko.SFTPError)


class Sftp:
    def __init__(self, client: paramiko.SFTPClient) -> None:
        self._client = client

    def names(self, folder: str) -> list[str] | None:
        try:
            return self._client.listdir(folder or ".")
        except FileNotFoundError:
            return None

    def read(self, path: str) -> bytes:
        self._client.getfo(path, content := BytesIO())
        return content.getvalue()

    def write(self, path: str, content: bytes) -> None:
        self._client.putfo(BytesIO(content), path, confirm=True)

    def rename(self, path: str, to: str) -> None:
        try:
            self._client.posix_rename(path, to)
        except TimeoutError:
            raise
        except OSError:  # that is an extension, which a server may lack
            self._client.rename(path, to)

    def remove(self, path: str) -> None:
        self._client.remove(path)

    def make_folder(self, path: str) -> None:
        self._client.mkdir(path)


@contextmanager
def connect(address: Address, password: str | None) -> Iterator[Sftp]:
    """Log in with the password, or without one with the user's SSH keys or agent."""
    logging.getLogger("paramiko").setLevel(logging.CRITICAL)  # it also raises all that it logs
    seconds = protocol.TIMEOUT_SECONDS
    with (
        socket.create_connection((address.host, address.port), seconds) as link,
        closing(paramiko.SSHClient()) as client,
    ):
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # requests are small and many
        _log_in(client, link, address, password)
        transport = client.get_transport()
        assert transport
        channel = transport.open_session(timeout=seconds)
        channel.settimeout(seconds)
        # paramiko would wait for ever for the answer to this one request.
        with _closed_after(seconds, channel):
            channel.invoke_subsystem("sftp")
        yield Sftp(paramiko.SFTPClient(channel))


@contextmanager
def _closed_after(seconds: float, channel: paramiko.Channel) -> Iterator[None]:
    timer = Timer(seconds, channel.close)
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _log_in(
    client: paramiko.SSHClient, link: socket.socket, address: Address, password: str | None
) -> None:
    name = address.host if address.port == 22 else f"[{address.host}]:{address.port}"
    known = _read_keys(_own_keys()).lookup(name) or _read_keys(_users_keys()).lookup(name)
    for kind, key in known.items() if known else ():
        client.get_host_keys().add(name, kind, key)

    def untrusted(key: paramiko.PKey) -> UntrustedKey:
        return UntrustedKey(address.host, key.fingerprint, bool(known), partial(_trust, name, key))

    class Ask(paramiko.MissingHostKeyPolicy):
        def missing_host_key(self, client: object, hostname: str, key: paramiko.PKey) -> None:
            raise untrusted(key)

    client.set_missing_host_key_policy(Ask())
    seconds, by_key = protocol.TIMEOUT_SECONDS, password is None
    started = time.monotonic()
    try:
        client.connect(
            address.host, address.port, address.user, password, sock=link, compress=True,
            allow_agent=by_key, look_for_keys=by_key,
            timeout=seconds, banner_timeout=seconds, auth_timeout=seconds,
        )  # fmt: skip
    except paramiko.BadHostKeyException as error:
        raise untrusted(error.key) from None
    except (paramiko.SSHException, ValueError) as error:
        # Having no key that can be used shows as all kinds of errors.
        has_met = (transport := client.get_transport()) and transport.initial_kex_done
        if (by_key and has_met) or isinstance(error, paramiko.AuthenticationException):
            raise PasswordNeeded(address, was_wrong=not by_key) from None
        if time.monotonic() >= started + seconds:  # and so does silence
            raise TimeoutError from error
        raise


def _own_keys() -> Path:
    return folders.home() / "known_hosts"


def _users_keys() -> Path:
    return Path.home() / ".ssh" / "known_hosts"


def _read_keys(path: Path) -> paramiko.HostKeys:
    """Read a file of known hosts. paramiko's own reader gives up at a line that it cannot use."""
    keys = paramiko.HostKeys()
    with suppress(OSError):
        for line in path.read_text("utf-8", "replace").splitlines():
            with suppress(InvalidHostKey, paramiko.SSHException, ValueError):
                if (entry := HostKeyEntry.from_line(line.strip())) and entry.key:
                    for name in entry.hostnames:
                        keys.add(name, entry.key.get_name(), entry.key)
    return keys


def _trust(name: str, key: paramiko.PKey) -> None:
    keys = _read_keys(_own_keys())
    while name in keys:
        del keys[name]
    keys.add(name, key.get_name(), key)
    with replacing(_own_keys()) as draft:
        draft.parent.mkdir(parents=True, exist_ok=True)
        keys.save(str(draft))
