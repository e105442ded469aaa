"""What uploading needs of a server, and what it may have to ask the organizer."""

from collections.abc import Callable
from typing import Protocol

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.hosting.address import Address

TIMEOUT_SECONDS = 20


class Server(Protocol):
    """A server that is logged in to. It fails with `OSError`, or its library's own errors."""

    def names(self, folder: str) -> list[str] | None:
        """Return what is in the folder, or None if there is no such folder."""

    def read(self, path: str) -> bytes: ...

    def write(self, path: str, content: bytes) -> None: ...

    def rename(self, path: str, to: str) -> None:
        """Rename a file over any other, or raise `OSError` if the server will not."""

    def remove(self, path: str) -> None: ...

    def make_folder(self, path: str) -> None: ...


class PasswordNeeded(Refusal):
    def __init__(self, address: Address, was_wrong: bool) -> None:
        wrong = tr("{host} did not accept that password for {user}.", **address._asdict())
        lacking = tr("{host} needs the password of {user}.", **address._asdict())
        super().__init__(wrong if was_wrong else lacking, "password")
        self.was_wrong = was_wrong


class UntrustedKey(Refusal):
    """The server has yet to show that it is the right one. Calling `trust` remembers its key."""

    def __init__(
        self, host: str, fingerprint: str, has_changed: bool, trust: Callable[[], None]
    ) -> None:
        unknown = tr(
            "This computer does not know {host} yet. Compare its key’s fingerprint with the one "
            "that your web host gives:",
            host=host,
        )
        changed = tr(
            "The key of {host} has changed, so somebody may be posing as it. No password was "
            "sent. Ask your web host whether this is its new fingerprint:",
            host=host,
        )
        self.explanation = changed if has_changed else unknown
        super().__init__(f"{self.explanation}\n{fingerprint}")
        self.fingerprint, self.has_changed, self.trust = fingerprint, has_changed, trust


class UnclaimedSite(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("The folder on the server holds a site that does not say whose it is."))
