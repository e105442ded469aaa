"""Names, numbers and yes-or-no, as people type them into cells."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from typing import TypeVar

from elo_desk.base.language import tr
from elo_desk.base.limits import MAX_NAME_LENGTH, MAX_NOTE_LENGTH, MAX_RATING
from elo_desk.base.names import tidy
from elo_desk.base.parsing.numbers import read_number
from elo_desk.base.parsing.scores import read_score
from elo_desk.base.parsing.text import INVISIBLE, Unreadable, fold, quoted, vocabulary
from elo_desk.base.records import Ladder
from elo_desk.formats.csv_out import restore

T = TypeVar("T")

_COMBINING = re.compile(r".[\u0300-\u036f\u3099\u309a]+")
_SPREADSHEET_ERROR = re.compile(r"#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|SPILL!)")
_PLACEHOLDER = re.compile(r"-*|\?+|n/a|null|ー")
_SCORE = re.compile(r"\d\d?[-:]\d\d?")
_UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_PROVISIONAL = re.compile(r"[(*]?(\d{3,4}) ?(?:[?*)]|[p/]\d{0,2}|\(p\))")
_INDEXED = re.compile(r"(\d{3,4}) ?- ?\d{1,3}")  # a DWZ, and how often it was worked out
# Two figures with one minus, as in 3 -1, are a score with a stray space.
_SHORT_SETS = re.compile(
    r"(?!\d+ -\d+$)[+-]?\d\d?(?:[,;]? [+-]?\d\d?)+|[+-]?\d\d?(?:[,;][+-]?\d\d?){2,}"
)
_MISSING = {"NA", "NaN", "nan", "None", "\\N"}  # as programs write it; Na and Nan are names
_UNRATED = {"", "0", "unrated", "unr", "ur", "nr", "none", "new", "なし"}


def word(text: str) -> str:
    """Keep only the letters and digits, so that "Player_A:" becomes "playera"."""
    return "".join(filter(str.isalnum, fold(text)))


def read_text(cell: str) -> str:
    return restore(cell).strip()


def read_note(cell: str) -> str:
    if len(note := tidy(read_text(cell))) > MAX_NOTE_LENGTH:
        raise Unreadable(tr("A note is longer than {limit} characters.", limit=MAX_NOTE_LENGTH))
    return note


def read_name(cell: str) -> str:
    name = tidy(INVISIBLE.sub("", restore(cell.strip())))
    if len(name) > MAX_NAME_LENGTH:
        raise Unreadable(tr("A name is longer than {limit} characters.", limit=MAX_NAME_LENGTH))
    # Composing the whole name would also replace the old forms of kanji that people go by.
    return _COMBINING.sub(lambda found: unicodedata.normalize("NFC", found[0]), name)


def read_player_name(cell: str, label: str, is_declared: bool = False) -> str:
    """Return the player's name, or "" for a blank. Beside our own id it is taken as exported.

    `is_declared` says that the app's own header stands over it. Then NA and None are names too.
    """
    name = read_name(cell)
    if is_uuid(label):
        return tidy(read_text(cell))[:MAX_NAME_LENGTH]
    if _SCORE.fullmatch(name) and not is_declared:
        raise Unreadable(tr("“{text}” is a score, not a name.", text=name))
    if _SPREADSHEET_ERROR.fullmatch(name):
        raise Unreadable(tr("“{text}” is a spreadsheet's error, not a name.", text=name))
    return "" if is_blank(name) and not (is_declared and name.isalpha()) else name


def is_uuid(text: str) -> bool:
    return bool(_UUID.fullmatch(text))


def is_blank(cell: str) -> bool:
    """Tell whether the cell is empty, or has a dash or the like that stands for nothing."""
    return cell in _MISSING or bool(_PLACEHOLDER.fullmatch(fold(cell)))


def read_figure(cell: str, low: float, high: float, exact: bool = True) -> float | None:
    """Read a number, or None for a blank. Unless `exact`, 1,600 and 1.600 are both 1600."""
    return None if is_blank(cell) else read_number(cell, low, high, exact=exact)


def read_rating(cell: str) -> float | None:
    """Read a rating as lists print it: 0 is unrated, and 1500?, 1500P and 1500/12 are 1500."""
    if word(cell) in _UNRATED:
        return None
    marked = _PROVISIONAL.fullmatch(fold(cell))
    return read_figure(marked[1] if marked else cell, 0, MAX_RATING, exact=False)


def read_official_rating(cell: str) -> int | None:
    indexed = _INDEXED.fullmatch(fold(cell))
    return round(read_rating(indexed[1] if indexed else cell) or 0) or None


def with_whole_sets(cell: str, set_points: int) -> str:
    """Write 7 -9 5 out as 11-7 9-11 11-5, where sets go to 11. Other cells stay as they are."""
    if set_points and _SHORT_SETS.fullmatch(text := fold(cell).removeprefix("'")):
        with suppress(Unreadable):
            score = read_score(text, Ladder(0, "", set_points=set_points))
            if score and len(score.sets.split()) == len(re.findall(r"\d+", text)):
                return score.sets
    return cell


def read_choice(cell: str, meanings: Mapping[str, T], default: T) -> T:
    text = fold(cell) if fold(cell) in meanings else word(cell) or fold(cell)
    if text and text not in meanings:
        choices = ", ".join({meaning: w for w, meaning in reversed([*meanings.items()])}.values())
        raise Unreadable(
            tr("“{text}” is not one of: {choices}.", text=quoted(cell), choices=choices)
        )
    return meanings.get(text, default)


YES_NO = vocabulary(
    {
        True: "yes y 1 1.0 true t x * ✓ ✔ ☑ ○ 〇 はい あり 有 ja j oui si sí sì sim tak ano igen "
        "kyllä evet да так wahr vrai verdadero 是 예 draw tie",
        False: "no n 0 0.0 false f - ☐ × いいえ なし 無 nein nee nej nei non não nao nie ne nem ei "
        "hayır нет ні falsch faux falso 否 아니오",
    }
)
