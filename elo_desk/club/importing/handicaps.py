"""Handicaps as go and shogi sheets write them."""

from collections.abc import Sequence

from elo_desk.base.names import name_key
from elo_desk.club.importing.cells import fold, read_name
from elo_desk.club.importing.headers import header_word

_RECEIVERS = {"黒", "黒番", "下手"}
_LEVEL = {"0", "-", "なし", "互", "互先", "互い先", "平手"}
_DIGITS = str.maketrans("一二三四五六七八九", "123456789")


def implied_to_b(side_titles: Sequence[str]) -> bool | None:
    """Whether side b receives them, where the headers say so: in go it is always Black."""
    receives = [header_word(title) in _RECEIVERS for title in side_titles]
    return receives[1] if any(receives) else None


def read_handicap(cell: str, is_implied: bool) -> str:
    """Beside an implied receiver, a level game has a word of its own."""
    return "" if is_implied and fold(cell) in _LEVEL else read_name(cell)


def handicap_key(name: str) -> str:
    """Equal for 二子 and 2子, for 角落 and 角落ち, and for 先 and 定先."""
    return name_key(name).translate(_DIGITS).removesuffix("ち").replace("定先", "先")
