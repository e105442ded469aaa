"""Scores that stand in cells of their own."""

import re
from collections.abc import Collection

from elo_desk.base.language import tr
from elo_desk.base.parsing.numbers import read_number
from elo_desk.base.parsing.scores import Score
from elo_desk.base.parsing.text import Unreadable, fold, quoted
from elo_desk.formats.sheets.cells import is_blank

MAX_SCORE = 1e15
_DECIMAL_MARK = re.compile(r"([.,])(?:\d\d?|\d{4,})\D*$")
# As mahjong sheets and accountants write it.
_NEGATIVE = re.compile(r"[▲△](.+)|\((.+)\)|(.*\d)-")


class Points:
    """Reads scores. 1.200 is twelve hundred, unless others have decimals after a point."""

    def __init__(self, texts: Collection[str] = (), is_export: bool = False) -> None:
        found = filter(None, map(_DECIMAL_MARK.search, texts))
        self._decimal_marks = {".", ","} if is_export else {each[1] for each in found}
        # A star that is rare could mean anything, such as a forfeit.
        self._stars_winners = 3 * sum(text.endswith("*") for text in texts) > len(texts)

    def read(self, cell: str) -> float | None:
        if is_blank(cell):
            return None
        text = fold(cell).replace("1/2", ".5")
        if negative := _NEGATIVE.fullmatch(text):
            text = "-" + "".join(filter(None, negative.groups()))
        points = read_number(text, exact=not self._decimal_marks.isdisjoint(text))
        if points and abs(points) > MAX_SCORE:
            raise Unreadable(tr("“{text}” is not a number.", text=quoted(cell)))
        return points

    def pair(self, cell_a: str, cell_b: str) -> Score | None:
        """Return both sides' scores, or None if both cells are empty."""
        star = "*" if self._stars_winners else ""
        a, b = self.read(cell_a.rstrip(star)), self.read(cell_b.rstrip(star))
        if a is None and b is None:
            return None
        if a is None or b is None:
            raise Unreadable(tr("One of the two scores is missing."))
        if self._stars_winners and ("*" in cell_a, "*" in cell_b) != (a > b, b > a):
            raise Unreadable(tr("The columns disagree about who won."))
        return Score(a, b)
