"""The PIN that guards leaving the members' screen."""

import hashlib
import os
import unicodedata

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.club.core.club import Club
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.outcome import Outcome

MAX_DIGITS = 12

_OPTION = "members_pin"


def has_pin(contents: Contents) -> bool:
    return bool(contents.option(_OPTION))


def pin_fits(contents: Contents, typed: str) -> bool:
    salt, _, digest = contents.option(_OPTION, "").partition(":")
    return not digest or _digest(salt, _plain(typed)) == digest


def set_pin(club: Club, typed: str, old: str = "") -> Outcome:
    """Set a new PIN, given the `old` one. An empty text takes the PIN away."""
    if not pin_fits(club.contents, old):
        raise Refusal(tr("That is not the PIN."), "old")
    stored = ""
    if pin := _plain(typed):
        if not (pin.isascii() and pin.isdigit() and 4 <= len(pin) <= MAX_DIGITS):
            raise Refusal(tr("A PIN has 4 to {n} digits.", n=MAX_DIGITS), "pin")
        salt = os.urandom(16).hex()
        stored = f"{salt}:{_digest(salt, pin)}"
    return club.act(tr_later("Change the PIN"), lambda action: action.set_option(_OPTION, stored))


def forget_pin(club: Club) -> Outcome:
    return club.act(tr_later("Remove a forgotten PIN"), lambda act: act.set_option(_OPTION, ""))


def _plain(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).strip()


def _digest(salt: str, pin: str) -> str:
    # People reuse PINs, so the file does not show it. A few digits cannot resist guessing.
    return hashlib.pbkdf2_hmac("sha256", pin.encode(), salt.encode(), 100_000).hex()
