"""Results as people write them: 1-0, ½, W, ○, 11-7, a side, or two score columns."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from elo_desk.base.language import tr
from elo_desk.base.records import Kind
from elo_desk.club.importing.cells import (
    BadCell,
    as_number,
    fold,
    quoted,
    read_number,
    vocabulary,
    word,
)

_MAX_SCORE = 1e9


class GameResult(NamedTuple):
    result: float  # for side a
    kind: Kind = Kind.RATED
    score_a: float | None = None
    score_b: float | None = None

    def flipped(self) -> "GameResult":
        if self == DOUBLE_FORFEIT:
            return self
        return GameResult(1 - self.result, self.kind, self.score_b, self.score_a)


WIN, DRAW, LOSS = GameResult(1.0), GameResult(0.5), GameResult(0.0)
DOUBLE_FORFEIT = GameResult(0.0, Kind.FORFEIT, 0.0, 0.0)

_WORDS = vocabulary(
    {
        WIN: "w win won wins victory + ○ 〇 ◯ ⚪ o 勝 勝ち 勝利 ○-● ○● ○-× w-l",
        DRAW: "d draw drawn drew t tie tied remis stalemate jigo = =-= △ ▲ △-△ "
        "分 分け 引分 引分け 引き分け ひきわけ 持碁 ジゴ 持将棋 千日手 d-d",
        LOSS: "l loss lost lose loses defeat ● ⚫ × ✕ ✗ 負 負け 敗 敗北 ●-○ ●○ ×-○ l-w",
        GameResult(1.0, Kind.FORFEIT): "+/- +- +:- +-- □ 不戦勝",
        GameResult(0.0, Kind.FORFEIT): "-/+ -+ -:+ --+ ■ 不戦敗",
        DOUBLE_FORFEIT: "-/-",
    }
)
_UNPLAYED = {
    *("", "*", "-", "--", "-:-", "?", "v", "vs", "tbd", "tba", "pending", "scheduled"),
    *("postponed", "cancelled", "canceled", "adjourned", "unplayed", "notplayed", "bye"),
    *("未", "未定", "未対局", "延期", "中止"),
}
_SIDES = vocabulary(
    {
        WIN: "a playera player1 p1 team1 teama home 先手 下手",
        LOSS: "b playerb player2 p2 team2 teamb away 後手 上手",
    }
)
_COLOURS = {"white": "w white 白 白番", "black": "b black 黒 黒番"}
_VICTORY = re.compile(r"(wins?|won|の?勝ち?|の?勝利)$")
_MANNER = re.compile(
    r" (?:on time|by (?:resignation|checkmate|mate|timeout|agreement|repetition|stalemate))$"
)
_GO_MARGIN = re.compile(r"([bw])\+.*|([黒白])番?(?:中押し?|[\d.]+目半?|半目|時間切れ)勝ち?")
_FORFEIT = re.compile(r"\(?(?:(?:by)?forfeit|walkover|w/o|w\.o\.?|wo$|def(?:ault|\.)|ff?\b)\)?")
_PAIR = re.compile(r"(\d{1,9}(?:[.,]\d+)?|[.,]5) ?(?:[-:ー対/x]|to) ?(\d{1,9}(?:[.,]\d+)?|[.,]5)")
_SET = re.compile(r"(\d{1,3})[-:](\d{1,3})")
_SETS = re.compile(r"\d{1,3}[-:]\d{1,3}(?:[,;/ ]+\d{1,3}[-:]\d{1,3})+")
_REMARK = re.compile(r"\([^()]*\)|\b(?:aet|ot)$")
_HALF = re.compile(r"(?<![\d/])1/2(?![\d/])")
_MONTH = "(?:jan|feb|mar|mär|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])"
_DATE_OR_TIME = re.compile(
    rf"\d+([-/.:])\d+\1\d+( .*)?|\d+[-. ]+{_MONTH}.*|{_MONTH}[-. ]+\d+|.*\d+月\d+日|[34]\d{{4}}"
)


class ResultReader:
    """Reads one sheet's results, which depend on its headers and on each other."""

    def __init__(self, side_a: str, side_b: str, cells: Iterable[str]) -> None:
        texts = {_HALF.sub("0.5", fold(cell)) for cell in cells}
        pairs = {pair for text in texts if (pair := _pair(text))}
        # Among real scores 1-0 is a score too, and 0-0 a draw.
        self._scored = any(sum(pair) not in (0, 1) for pair in pairs)
        self._chess = not self._scored and ((0.5, 0.5) in pairs or side_a == "white")
        self._sides = _SIDES | ({"h": WIN, "a": LOSS} if side_a.startswith("home") else {})
        for side, outcome in ((side_a, WIN), (side_b, LOSS)):
            colour = next((words for words in _COLOURS.values() if side in words.split()), side)
            self._sides |= dict.fromkeys(colour.split(), outcome)
        if "l" in texts:
            self._sides.pop("w", None)  # beside L it is a win, not White

    def result(self, cell: str) -> GameResult | None:
        """None for a game not yet played."""
        text = fold(cell).removeprefix("'").strip("\ufe0e\ufe0f")
        text = _MANNER.sub("", text)  # as in "White won on time"
        if text.startswith('="'):
            text = text[1:].strip('"')
        if text.replace(" ", "") in _UNPLAYED:
            return None
        if outcome := self._outcome(text):
            return outcome
        if (rest := _FORFEIT.sub("", text).strip()) != text and (outcome := self._outcome(rest)):
            nobody = outcome.score_a == outcome.score_b == 0
            return DOUBLE_FORFEIT if nobody else GameResult(outcome.result, Kind.FORFEIT)
        if _DATE_OR_TIME.fullmatch(text):
            message = tr(
                "The spreadsheet has turned this result into a date or time ({text}). "
                "Format the column as text and type the result again.",
                text=quoted(cell),
            )
            raise BadCell(message)
        raise BadCell(tr("“{text}” is not a result.", text=quoted(cell)))

    def winner(self, cell: str) -> GameResult | None:
        """From a winner's cell that holds neither player's name."""
        text = fold(cell)
        if text.replace(" ", "") in _UNPLAYED:
            return None
        outcome = self._side(text) or {"1": WIN, "2": LOSS}.get(text)
        if not outcome and self._outcome(text) == DRAW:
            return DRAW
        if not outcome:
            raise BadCell(tr("The winner “{text}” is neither player.", text=quoted(cell)))
        return outcome

    def _side(self, text: str) -> GameResult | None:
        if margin := _GO_MARGIN.fullmatch(text):
            text = "black" if (margin[1] or margin[2]) in "b黒" else "white"
        return self._sides.get(_VICTORY.sub("", word(text)) or "?")

    def _outcome(self, text: str) -> GameResult | None:
        if outcome := self._side(text) or _WORDS.get(text.replace(" ", "")):
            return outcome
        text = _HALF.sub("0.5", text)
        if (points := as_number(text)) is not None:
            return GameResult(abs(points)) if points in (0, 0.5, 1) else None
        if not (pair := _pair(text)):
            return None
        if self._chess and pair == (0, 0):
            return DOUBLE_FORFEIT
        outcome = _by_score(*pair)
        is_score = pair != (0.5, 0.5) and (self._scored or pair == (0, 0))
        return outcome if is_score else GameResult(outcome.result)


def read_scores(cell_a: str, cell_b: str) -> GameResult | None:
    """From two score columns; None if both are empty."""
    a, b = (read_number(_HALF.sub("0.5", fold(c)), 0, _MAX_SCORE) for c in (cell_a, cell_b))
    if a is None and b is None:
        return None
    if a is None or b is None:
        raise BadCell(tr("One of the two scores is missing."))
    return _by_score(a, b)


def _by_score(a: float, b: float) -> GameResult:
    return GameResult(0.5 if a == b else float(a > b), Kind.RATED, a, b)


def _pair(text: str) -> tuple[float, float] | None:
    """A score, or the sets won in a list such as 6-4 3-6 7-5."""
    if _FORFEIT.search(text):
        return None
    text = _REMARK.sub("", text).strip()
    if _SETS.fullmatch(text):
        sets = [(int(a), int(b)) for a, b in _SET.findall(text)]
        return float(sum(a > b for a, b in sets)), float(sum(b > a for a, b in sets))
    if pair := _PAIR.fullmatch(text):
        return float(pair[1].replace(",", ".")), float(pair[2].replace(",", "."))
    return None
