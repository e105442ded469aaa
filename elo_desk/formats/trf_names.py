"""Names in a TRF file.

Some readers count its columns in bytes and others in characters, so player lines are ASCII.
A comment keeps each name that this changes, for reading the file back.
"""

from collections.abc import Iterable
from unicodedata import east_asian_width

from elo_desk.base.names import search_key, tidy
from elo_desk.base.records import Player

NAME_WIDTH = 33
_COMMENT = "### "
_KEY_WIDTH = 5 + NAME_WIDTH  # a start number, a space and a name
_CYRILLIC = "а=a б=b в=v г=g ґ=g д=d е=e є=ye ж=zh з=z и=i і=i ј=j к=k л=l м=m н=n о=o п=p р=r с=s \
т=t у=u ф=f х=kh ц=ts ч=ch ш=sh щ=shch ъ= ы=y ь= э=e ю=yu я=ya љ=lj њ=nj ђ=dj ћ=c џ=dz"
_LETTERS = dict(pair.split("=") for pair in _CYRILLIC.split())
_TO_ASCII = str.maketrans(_LETTERS | dict.fromkeys("‐–—", "-") | dict.fromkeys("‘ʻʼ", "'"))


def in_ascii(text: str) -> str:
    """Return the text in plain Latin letters, or "" if its script has no such spelling."""
    plain = ""
    for letter in tidy(text):
        spelt = letter if letter.isascii() else search_key(letter).translate(_TO_ASCII)
        if not spelt.isascii() and letter.isalpha():
            return ""
        if spelt.isascii():
            plain += spelt.capitalize() if letter.isupper() else spelt
    return tidy(plain)


def latin_name(person: Player) -> str:
    """Return "Last, First" in ASCII, from the name or else its reading; "" if neither has one."""
    return last_first(in_ascii(person.name) or in_ascii(person.reading))


def last_first(name: str) -> str:
    """Turn Ann van der Berg into "van der Berg, Ann". A name with a comma or in kanji stays."""
    words = name.split()
    if "," in name or len(words) < 2 or east_asian_width(name[0]) in "WH":
        return tidy(name)
    start = next((n for n, word in enumerate(words) if n and word.islower()), len(words) - 1)
    return f"{' '.join(words[start:])}, {' '.join(words[:start])}"


def name_comment(number: int, written: str, full: str) -> str:
    return f"{_COMMENT}{_key(number, written)} {full}"


class FullNames:
    """The full names in a file's comments. Each counts only while its player's line matches."""

    def __init__(self, lines: Iterable[str]) -> None:
        texts = (line.removeprefix(_COMMENT) for line in lines if line.startswith(_COMMENT))
        self._by_key = {text[:_KEY_WIDTH]: text[_KEY_WIDTH:].strip() for text in texts}

    def of(self, number: int, written: str) -> str:
        return self._by_key.get(_key(number, written)) or written


def _key(number: int, written: str) -> str:
    return f"{number:4} {written:{NAME_WIDTH}.{NAME_WIDTH}}"
