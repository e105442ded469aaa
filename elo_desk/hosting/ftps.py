"""A server that is reached by FTP, with TLS on both of its channels (explicit FTPS)."""

import ftplib
import posixpath
import socket
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from io import BytesIO

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.hosting import protocol
from elo_desk.hosting.address import Address
from elo_desk.hosting.protocol import PasswordNeeded

ERRORS = (ftplib.Error,)


class _Client(ftplib.FTP_TLS):
    def ntransfercmd(
        self, cmd: str, rest: int | str | None = None
    ) -> tuple[socket.socket, int | None]:
        """Open a data channel in the login's TLS session, as most servers demand."""
        link, size = ftplib.FTP.ntransfercmd(self, cmd, rest)
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # files are small and many
        assert isinstance(self.sock, ssl.SSLSocket)
        session = self.sock.session
        return self.context.wrap_socket(link, server_hostname=self.host, session=session), size


class Ftps:
    def __init__(self, client: _Client) -> None:
        self._client, self._start = client, client.pwd()

    def names(self, folder: str) -> list[str] | None:
        try:
            self._client.cwd(self._full(folder))
        except ftplib.error_perm:
            return None
        try:
            listing = self._fetch("NLST").decode(errors="replace")
        except (ftplib.error_perm, ftplib.error_temp) as error:
            if "no files" in str(error).lower():  # how some servers list an empty folder
                return []
            raise
        return [posixpath.basename(line) for line in listing.splitlines()]

    def read(self, path: str) -> bytes:
        return self._fetch(f"RETR {self._full(path)}")

    def write(self, path: str, content: bytes) -> None:
        try:
            self._client.storbinary(f"STOR {self._full(path)}", BytesIO(content))
        except (ConnectionError, ssl.SSLError):
            self._client.voidresp()  # raises the server's reason, if it broke off the transfer
            raise

    def rename(self, path: str, to: str) -> None:
        try:
            self._client.rename(self._full(path), self._full(to))
        except ftplib.error_perm as error:
            raise OSError(str(error)) from error

    def remove(self, path: str) -> None:
        self._client.delete(self._full(path))

    def make_folder(self, path: str) -> None:
        self._client.mkd(self._full(path))

    def _full(self, path: str) -> str:
        return posixpath.join(self._start, path)

    def _fetch(self, command: str) -> bytes:
        self._client.retrbinary(command, (content := BytesIO()).write)
        return content.getvalue()


@contextmanager
def connect(address: Address, password: str | None) -> Iterator[Ftps]:
    """Check the server's certificate, and only then log in."""
    with closing(_Client(context=_context(), timeout=protocol.TIMEOUT_SECONDS)) as client:
        client.connect(address.host, address.port)
        _secure(client)
        if password is None:
            raise PasswordNeeded(address, was_wrong=False)
        try:
            client.login(address.user, password)
        except ftplib.error_perm:
            raise PasswordNeeded(address, was_wrong=True) from None
        client.prot_p()
        yield Ftps(client)


def _context() -> ssl.SSLContext:
    context, paths = ssl.create_default_context(), ssl.get_default_verify_paths()
    if not (paths.cafile or paths.capath):
        # The stand-alone app, and Python on macOS, may look where they were built.
        with suppress(OSError):
            context.load_verify_locations("/etc/ssl/cert.pem")
    return context


def _secure(client: _Client) -> None:
    try:
        client.auth()
    except ssl.SSLCertVerificationError as error:
        message = tr(
            "The certificate of {host} cannot be trusted, so no password was sent. Ask your web "
            "host for the server’s proper name. The cause: {cause}",
            host=client.host,
            cause=error.verify_message,
        )
        raise Refusal(message) from error
    except ftplib.error_perm as error:
        message = tr(
            "{host} offers only plain FTP, so no password was sent. Try sftp:// instead.",
            host=client.host,
        )
        raise Refusal(message) from error
