"""The address of a folder on a web host."""

from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr

EXAMPLE = "sftp://user@example.org/www/club"
_USUAL_PORTS = {"sftp": 22, "ftps": 21}


class Address(NamedTuple):
    text: str  # as it was typed
    scheme: str
    user: str
    host: str
    port: int
    path: str  # from the server's root, or without a leading slash from where the user logs in

    @property
    def account(self) -> str:
        return f"{self.scheme}://{self.user}@{self.host}:{self.port}"

    @property
    def folder(self) -> str:
        return folder_text(self.path)


def folder_text(path: str) -> str:
    """Return a path on a server as it is shown, with a tilde for where the user logs in."""
    return path if path.startswith("/") else f"~/{path}"


def read_address(text: str) -> Address:
    """Return the address, or refuse it. No refusal repeats it, as it may hold a password."""
    text = text.strip()
    if text.lower().startswith("ftp://"):
        message = tr(
            "Plain FTP would show the password to anyone on the way. "
            "Most web hosts take the same address with ftps:// or sftp://."
        )
        raise Refusal(message, "upload")
    form = tr(
        "Give an address that starts with sftp:// or ftps:// and names the user, as in {example}",
        example=EXAMPLE,
    )
    try:
        parts = urlsplit(text)
        port = parts.port
    except ValueError:
        raise Refusal(form, "upload") from None
    user, path = unquote(parts.username or ""), unquote(parts.path)
    if parts.password is not None or ":" in user:
        message = tr("Leave the password out of the address. Elo Desk asks for it.")
        raise Refusal(message, "upload")
    is_plain = unquote(text).isprintable() and not (parts.query or parts.fragment)
    if not (is_plain and parts.scheme in _USUAL_PORTS and user and parts.hostname and port != 0):
        raise Refusal(form, "upload")
    if path == "/~" or path.startswith("/~/"):
        path = path[2:].lstrip("/")
    port = port or _USUAL_PORTS[parts.scheme]
    return Address(text, parts.scheme, user, parts.hostname, port, path.rstrip("/") or path[:1])
