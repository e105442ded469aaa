"""Passwords in the system's own store.

A store may be missing, locked or broken, and each fails in ways of its own. Then the password is
simply asked for.
"""

from contextlib import suppress

import keyring

from elo_desk.hosting.address import Address


def stored(address: Address) -> str | None:
    with suppress(Exception):
        return keyring.get_password(_service(address), address.user)
    return None


def store(address: Address, password: str) -> None:
    with suppress(Exception):
        keyring.set_password(_service(address), address.user, password)


def forget(address: Address) -> None:
    with suppress(Exception):
        keyring.delete_password(_service(address), address.user)


def _service(address: Address) -> str:
    return f"Elo Desk {address.account}"
