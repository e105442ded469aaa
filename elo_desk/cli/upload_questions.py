"""Uploading from the command line, which asks its questions on the terminal if there is one."""

import argparse
import sys
from contextlib import suppress
from getpass import getpass

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.cli.common import say
from elo_desk.club.core.contents import Contents
from elo_desk.club.publishing.upload import failure_text, upload
from elo_desk.club.publishing.withheld import Withheld
from elo_desk.hosting.address import Address
from elo_desk.hosting.protocol import PasswordNeeded, UnclaimedSite, UntrustedKey


def upload_asking(
    arguments: argparse.Namespace, contents: Contents, address: Address, withheld: Withheld
) -> None:
    try:
        say(_upload(arguments, contents, address, withheld))
    except Refusal as refusal:
        raise Refusal(failure_text(refusal)) from refusal
    except KeyboardInterrupt:
        say(failure_text())
        raise


def _upload(
    arguments: argparse.Namespace, contents: Contents, address: Address, withheld: Withheld
) -> str:
    password, replace = None, arguments.replace_site
    while True:
        try:
            return upload(arguments.folder, contents, address, withheld, password, replace)
        except UntrustedKey as key:
            if key.fingerprint != arguments.trust_key and not _is_trusted_when_asked(key):
                advice = tr("If it is right, give --trust-key with that fingerprint.")
                raise Refusal(f"{key}\n{advice}") from key
            key.trust()
        except PasswordNeeded as need:
            if need.was_wrong:
                raise
            password = _ask_password(need)
        except UnclaimedSite as site:
            advice = tr("If it is this club’s, give --replace-site.")
            raise Refusal(f"{site}\n{advice}") from site


def _has_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def _is_trusted_when_asked(key: UntrustedKey) -> bool:
    if key.has_changed or not _has_terminal():
        return False
    say(str(key))
    say(tr("Type {yes} to trust it.", yes="yes"))
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _ask_password(need: PasswordNeeded) -> str:
    if _has_terminal():
        say(str(need))
        with suppress(EOFError):
            return getpass(tr("Password") + ": ")
    advice = tr(
        "It can only be typed in a terminal or in the window. To upload unattended, let the "
        "system’s password store keep it, or use SFTP with an SSH key."
    )
    raise Refusal(f"{need}\n{advice}")
