"""Results as people write them: 1-0, ½, W, ○, 11-7, a side, or two score columns."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from elo_desk.base.language import tr
from elo_desk.base.parsing.numbers import as_number
from elo_desk.base.parsing.scores import Score, as_score
from elo_desk.base.parsing.text import Unreadable, fold, most, quoted, vocabulary
from elo_desk.base.places import places_by_lowest, result_of_scores
from elo_desk.base.records import Kind
from elo_desk.formats.sheets.cells import YES_NO
from elo_desk.formats.sheets.headers import words_of


class GameResult(NamedTuple):
    """How a game ended, in the fields of a `Game`."""

    result: float  # for side a
    kind: Kind = Kind.RATED
    score_a: float | None = None
    score_b: float | None = None
    sets: str = ""
    finish: tuple[tuple[int, float | None], ...] = ()

    @classmethod
    def of(cls, score: Score) -> "GameResult":
        return cls(score.result, Kind.RATED, *score)

    def flipped(self) -> "GameResult":
        if self.kind is Kind.DOUBLE_FORFEIT:
            return self
        sets = self.sets and Score(0, 0, self.sets).flipped().sets
        return GameResult(1 - self.result, self.kind, self.score_b, self.score_a, sets)


WIN, DRAW, LOSS = GameResult(1.0), GameResult(0.5), GameResult(0.0)
DOUBLE_FORFEIT = GameResult(0.0, Kind.DOUBLE_FORFEIT)

WORDS = vocabulary(
    {
        WIN: "w win won wins victory + ○ 〇 ◯ ⚪ o 勝 勝ち 勝利 ○-● ○● ○-× w-l sieg gewonnen gagné "
        "victoire victoria ganado vitória vittoria winst vinst voitto wygrana výhra победа 胜 승 "
        "gana ganó vinta beat beats >",
        DRAW: "d draw drawn drew t tie tied remis stalemate jigo = =-= △ ▲ △-△ 分 分け 引分 引分け "
        "引き分け ひきわけ 持碁 ジゴ 持将棋 千日手 d-d unentschieden nul nulle égalité empate "
        "tablas pareggio patta remise gelijk gelijkspel oavgjort uavgjort tasapeli remíza "
        "döntetlen ничья 和 平 和棋 平局 무 무승부 drewwith",
        LOSS: "l loss lost lose loses defeat ● ⚫ × ✕ ✗ 負 負け 敗 敗北 ●-○ ●○ ×-○ l-w niederlage "
        "verloren perdu défaite derrota perdido sconfitta verlies förlust tappio przegrana prohra "
        "поражение 负 패 pierde perdió persa lostto <",
        GameResult(1.0, Kind.FORFEIT): "+/- +- +:- +-- □ 不戦勝",
        GameResult(0.0, Kind.FORFEIT): "-/+ -+ -:+ --+ ■ 不戦敗",
        DOUBLE_FORFEIT: "-/-",
    }
)
# The initials of win, draw and loss, language by language.
_ALPHABETS = "vnd ved vnp vps gep gnp sun guv wgv vut vof vth wrp zrp vrp gbm внп"
_UNPLAYED = {
    *("", "*", "-", "--", "-:-", "?", "v", "vs", "tbd", "tba", "pending", "scheduled"),
    *("postponed", "cancelled", "canceled", "adjourned", "unplayed", "notplayed", "bye"),
    *("未", "未定", "未対局", "延期", "中止", "n/a", "null"),
}
_NO_SHOWS = ([-1, 0], [-1, -1])
_USUAL_MARKS = ({"a", "1", "home", "sente"}, {"b", "2", "away", "gote"})
_INITIALS = {"w": "white", "b": "black", "h": "home", "a": "away", "r": "red", "y": "yellow"}
_MANNER = re.compile(
    r" (?:on time|by (?:resignation|checkmate|mate|timeout|agreement|repetition|stalemate))$"
)
_GO_MARGIN = re.compile(r"([bw])\+.*|([黒白])番?(?:中押し?|[\d.]+目半?|半目|時間切れ)勝ち?")
_FORFEIT = re.compile(
    r"\(?(?:(?:by ?)?forfeit|forfait|kampflos|walk ?over|w/o|w\.o\.?|\bwo$|def(?:ault|\.)"
    r"|(?<![^\W\d])ff?\b)\)?"
)
_FORFEIT_LETTERS = re.compile(r"([01])[xf] ?- ?([01])[xf]")
_GIVEN_UP = re.compile(r"[ ,]*\(?\b(?:ret(?:ired|'?d)?|rtd|aufg(?:abe)?|ab(?:d|andon)?)\b\.?\)?")
_TIE_BREAK = re.compile(r"\b(?:[ms]?tb|ct)\b")
_KICKS = re.compile(r"\((?=.*(?<![a-z])(?:p|pen\w*|pk|so|tab|[in]\. ?e)\b)\D*(\d+) ?[-:] ?(\d+)")
_MONTH = "(?:jan|feb|mar|mär|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])"
_DATE_OR_TIME = re.compile(
    rf"\d+([-/.:])\d+\1\d+( .*)?|\d+[-. ]+{_MONTH}.*|{_MONTH}[-. ]+\d+|.*\d+月\d+日|[34]\d{{4}}"
)


class ResultReader:
    """Reads one sheet's results, which depend on its headers and on each other."""

    def __init__(
        self,
        marks: Sequence[set[str]] = (set(), set()),
        cells: Iterable[str] = (),
        pairs: Iterable[Score] = (),
        counts_goals: bool = False,
    ) -> None:
        """Study the `cells`, the `marks` of the sides' headers and two score columns' `pairs`."""
        texts, named = set(map(fold, cells)), set.union(*marks)
        scores = {score[:2] for score in (*map(as_score, texts), *pairs) if score}
        # Among real scores 1-0 is a score too, and 0-0 a draw.
        self._scored = counts_goals or "home" in named or any(sum(score) > 1 for score in scores)
        self._chess = _are_half_points(scores) or (not self._scored and "white" in named)
        self._points = not self._scored and bool(scores - {(0, 0)} or texts & {"1", "0"})
        decided = scores - {(0, 0)}
        self.has_draws = any(a == b for a, b in decided)
        self._never_level = len(decided) > 4 and all(a != b and max(a, b) > 1 for a, b in decided)
        # Tournament sites give -1 to whoever did not turn up, and 0 to the other.
        self._minus_forfeits = all(sorted(own) in _NO_SHOWS for own in scores if min(own) < 0)
        filled = texts - {""}
        self._yes_no = filled <= YES_NO.keys() and bool(filled - WORDS.keys() - {*"01*-"})
        self._letters = initials_in(texts)
        # Among letters, a V does not stand for "versus".
        self._is_lettered = len(_letters(texts)) > 1
        self._minus_loses = "-1" in texts and "0.5" not in texts
        self._margins = _are_margins(texts)
        self._sides = _wins_by_mark(marks)
        if "l" in texts:
            self._sides.pop("w", None)  # beside L it is a win, not White

    def result(self, cell: str, for_b: bool = False) -> GameResult | None:
        """Read a result, or None if unplayed. With `for_b`, "W" and "3-1" speak of side b."""
        text = _MANNER.sub("", fold(cell).removeprefix("'").strip("\ufe0e\ufe0f"))
        if text.startswith('="'):
            text = text[1:].strip('"')
        if outcome := self._letters.get(text):
            return outcome.flipped() if for_b else outcome
        if self._yes_no and text:
            return WIN if YES_NO[fold(cell)] != for_b else LOSS
        if is_unplayed(cell) and not (text == "v" and self._is_lettered):
            return None
        if outcome := self._outcome(text, for_b):
            return outcome
        rest = _FORFEIT.sub("", _FORFEIT_LETTERS.sub(r"\1-\2", text)).strip()
        if rest != text and (score := as_score(rest)) and not score.a + score.b:
            return DOUBLE_FORFEIT
        if rest != text and (outcome := self._outcome(rest, for_b)):
            return GameResult(outcome.result, Kind.FORFEIT)
        if _DATE_OR_TIME.fullmatch(text):
            message = tr(
                "The spreadsheet has turned this result into a date or time ({text}). "
                "Format the column as text and type the result again.",
                text=quoted(cell),
            )
            raise Unreadable(message)
        raise Unreadable(tr("“{text}” is not a result.", text=quoted(cell)))

    def winner(self, cell: str) -> GameResult | None:
        """Read a winner's cell that holds neither player's name."""
        text = fold(cell).removesuffix(".0")
        if is_unplayed(cell):
            return None
        if outcome := self.side(text) or (self._sides.get(text) if text.isdigit() else None):
            return outcome
        if text in ("x", "0", "½", "1/2") or self._outcome(text, False) == DRAW:
            return DRAW
        raise Unreadable(tr("The winner “{text}” is neither player.", text=quoted(cell)))

    def side(self, folded: str) -> GameResult | None:
        """Return a win for the side that words such as "Team 2", "red won" or "B+R" name."""
        if margin := _GO_MARGIN.fullmatch(folded):
            folded = "black" if (margin[1] or margin[2]) in "b黒" else "white"
        words = words_of(folded)
        if words.nouns <= {"player", "team", "side"} and any(map(str.isalpha, folded)):
            found = {self._sides.get(mark) for mark in words.marks if mark != "winner"}
            return found.pop() if len(found) == 1 else None
        return self._sides.get("opponent") if words.says("opponent") else None

    def of_score(self, score: Score, is_stated: bool = False) -> GameResult | None:
        """Return a score's result, or None if unplayed. `is_stated` if another column has it."""
        if self._minus_forfeits and min(score[:2]) == -1:
            return None if score.a == score.b else GameResult(score.result, Kind.FORFEIT)
        if is_stated:
            return GameResult.of(score)
        if score.a + score.b == 0.5:
            message = tr("“{text}” is neither a win nor a draw.", text=score.text)
            raise Unreadable(message)
        if score.a == score.b == 0 and not score.sets:
            if self._chess:
                return DOUBLE_FORFEIT
            if self._points:
                raise Unreadable(tr("0-0 could be a draw or a double forfeit. Write ½ or -/-."))
            return None if self._never_level else GameResult.of(score)
        is_score = score.sets or (self._scored and score[:2] != (0.5, 0.5))
        return GameResult.of(score) if is_score else GameResult(score.result)

    def _outcome(self, text: str, for_b: bool) -> GameResult | None:
        if outcome := self.side(text):
            return outcome
        outcome = WORDS.get(text.replace(" ", "")) or self._figure(text)
        return outcome.flipped() if outcome and for_b else outcome

    def _figure(self, text: str) -> GameResult | None:
        if (points := as_number(text.replace("1/2", "0.5"))) is not None:
            if self._margins:
                return GameResult(result_of_scores(points, 0))
            points = (points + 1) / 2 if self._minus_loses else points
            return GameResult(abs(points)) if points in (0, 0.5, 1) else None
        score = None if _FORFEIT.search(text) else as_score(_TIE_BREAK.sub(" ", text))
        if score and score.a == score.b and (kicks := _KICKS.search(text)):
            return GameResult.of(score)._replace(
                result=result_of_scores(int(kicks[1]), int(kicks[2]))
            )
        return score and (self.of_score(score) or GameResult.of(score))


def _are_half_points(scores: set[tuple[float, float]]) -> bool:
    """Tell whether they are chess's points, such as ½-½, or 1½-½ over two games."""
    return any(a % 1 == 0.5 for a, _ in scores) and all(a + b <= 2 for a, b in scores)


def _are_margins(texts: set[str]) -> bool:
    """Tell whether they are signed margins, which vary, unlike results with a slip among them."""
    numbers = {number for number in map(as_number, texts) if number is not None}
    is_varied = not most(number in (0, 0.5, 1) for number in numbers)
    return is_varied and min(numbers, default=0) < 0 < max(numbers)


def _wins_by_mark(marks: Sequence[set[str]]) -> dict[str, GameResult]:
    """Return side a's result for each word or initial that may name the winning side."""
    wins: dict[str, GameResult] = {}
    for of_a, of_b in (_USUAL_MARKS, marks):
        wins |= dict.fromkeys(of_a, WIN) | dict.fromkeys(of_b, LOSS)
    named = set.union(*marks)
    initials = _INITIALS | ({"b": "blue"} if "blue" in named else {})
    return wins | {initial: wins[mark] for initial, mark in initials.items() if mark in named}


def initials_in(cells: Iterable[str]) -> dict[str, GameResult]:
    """Return what a column's letters mean: D is a draw beside W and L, but a defeat beside V."""
    letters = _letters(map(fold, cells))
    fitting = (own for own in _ALPHABETS.split() if {own[0], own[2]} <= letters <= set(own))
    return dict(zip(next(fitting, ""), (WIN, DRAW, LOSS), strict=False))


def _letters(texts: Iterable[str]) -> set[str]:
    return {text for text in texts if len(text) == 1 and text.isalpha()}


def is_unplayed(cell: str) -> bool:
    return fold(cell).replace(" ", "") in _UNPLAYED or cell in ("NA", "NaN", "None")


def is_forfeit(cell: str) -> bool:
    return bool(_FORFEIT.fullmatch(fold(cell)))


def without_giving_up(cell: str) -> str:
    """Remove a mark such as "ret.", after which the score does not say who won."""
    return _GIVEN_UP.sub("", fold(cell))


def of_places(places: Sequence[float], scores: Sequence[float | None], kind: Kind) -> GameResult:
    """Return the outcome for any number of sides. The lowest place is best."""
    result = result_of_scores(-places[0], -places[1])
    scores = [None] * len(scores) if None in scores else scores
    if len(places) == 2:
        return GameResult(result, kind, scores[0], scores[1])
    finish = zip(places_by_lowest(places), scores, strict=True)
    return GameResult(result, kind, finish=tuple(finish))
