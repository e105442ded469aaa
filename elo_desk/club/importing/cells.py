"""Names, numbers and yes-or-no, as people type them into cells."""

import re
import unicodedata
from collections.abc import Mapping
from typing import TypeVar

from elo_desk.base.language import tr
from elo_desk.base.limits import MAX_NAME_LENGTH, MAX_RATING
from elo_desk.base.names import tidy
from elo_desk.club.core.text import MAX_NOTE_LENGTH
from elo_desk.formats.csv_out import restore

T = TypeVar("T")

_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\x7f\u200b\ufeff]")
_COMBINING = re.compile(r".[\u0300-\u036f\u3099\u309a]+")
_PUNCTUATION = str.maketrans("‐‑‒–—―−⁄’", "-------/'")
_SPREADSHEET_ERROR = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|SPILL!)")
_PLACEHOLDER = re.compile(r"-*|\?+|n/a")
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?")
_GROUPED = re.compile(r"([1-9]\d?)([,. '])(\d{3})((?!\2)[.,]\d+)?")
_PROVISIONAL = re.compile(r"[(*]?(\d{3,4}) ?(?:[?*)]|[p/]\d{0,2}|\(p\))")
_UNRATED = {"", "0", "unrated", "unr", "ur", "nr", "none", "new", "なし"}


class BadCell(Exception):
    """Why a row cannot be imported, in words for the user."""


def fold(text: str) -> str:
    """Without the differences of case, width, spacing and dashes."""
    plain = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).translate(_PUNCTUATION)
    return tidy(plain.casefold())


def word(text: str) -> str:
    """Only the letters and digits, so that "Player_A:" is "playera"."""
    return "".join(filter(str.isalnum, fold(text)))


def vocabulary(meanings: Mapping[T, str]) -> dict[str, T]:
    """From the words for each meaning to the meaning of each word."""
    return {each: meaning for meaning, words in meanings.items() for each in words.split()}


def quoted(text: str) -> str:
    """Short enough for a message."""
    text = tidy(text)
    return text if len(text) <= 40 else text[:40] + "…"


def read_text(cell: str) -> str:
    return restore(cell).strip()


def read_note(cell: str) -> str:
    if len(note := tidy(read_text(cell))) > MAX_NOTE_LENGTH:
        raise BadCell(tr("A note is longer than {limit} characters.", limit=MAX_NOTE_LENGTH))
    return note


def read_name(cell: str) -> str:
    name = tidy(_INVISIBLE.sub("", restore(cell.strip())))
    if len(name) > MAX_NAME_LENGTH:
        raise BadCell(tr("A name is longer than {limit} characters.", limit=MAX_NAME_LENGTH))
    # Composing the whole name would also replace the old forms of kanji that people go by.
    return _COMBINING.sub(lambda found: unicodedata.normalize("NFC", found[0]), name)


def read_player_name(cell: str, label: str) -> str:
    """Beside one of the app's own ids, a name is taken exactly as it was exported."""
    name = read_name(cell)
    if is_uuid(label):
        return tidy(read_text(cell))[:MAX_NAME_LENGTH]
    if _SPREADSHEET_ERROR.fullmatch(name):
        raise BadCell(tr("“{text}” is a spreadsheet's error, not a name.", text=name))
    return "" if _PLACEHOLDER.fullmatch(fold(name)) else name


def is_uuid(text: str) -> bool:
    return bool(_UUID.fullmatch(text))


def as_number(text: str) -> float | None:
    """Of folded text, with a decimal point or comma."""
    text = text.replace(",", ".").removeprefix("'")
    return float(text) if len(text) < 40 and _NUMBER.fullmatch(text) else None


def read_number(cell: str, low: float, high: float, grouped: bool = False) -> float | None:
    """With `grouped`, for figures that are never small, 1,600 and 1.600 are both 1600."""
    text = fold(cell)
    if _PLACEHOLDER.fullmatch(text):
        return None
    if grouped and (parts := _GROUPED.fullmatch(text)):
        text = parts[1] + parts[3] + (parts[4] or "")
    number = as_number(text)
    if number is None or not low <= number <= high:
        message = tr(
            "“{text}” is not a number from {low} to {high}.",
            text=quoted(cell),
            low=f"{low:.0f}",
            high=f"{high:.0f}",
        )
        raise BadCell(message)
    return number


def read_rating(cell: str) -> float | None:
    """As lists print it: 0 is unrated, and 1500?, 1500P or 1500/12 is provisional."""
    if word(cell) in _UNRATED:
        return None
    marked = _PROVISIONAL.fullmatch(fold(cell))
    return read_number(marked[1] if marked else cell, 0, MAX_RATING, grouped=True)


def read_choice(cell: str, meanings: Mapping[str, T], default: T) -> T:
    text = word(cell) or fold(cell)
    if text and text not in meanings:
        choices = ", ".join(
            {meaning: w for w, meaning in reversed(list(meanings.items()))}.values()
        )
        raise BadCell(tr("“{text}” is not one of: {choices}.", text=quoted(cell), choices=choices))
    return meanings.get(text, default)


YES_NO = vocabulary({True: "yes y 1 true x ✓ ✔ ○ 〇 はい draw tie", False: "no n 0 false - いいえ"})
