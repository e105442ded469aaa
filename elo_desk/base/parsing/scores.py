"""Scores as people write them: 11-7, 3:1, or a match as its sets, 11-7 9-11 11-5."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from elo_desk.base.language import tr
from elo_desk.base.parsing.numbers import read_number
from elo_desk.base.parsing.text import Unreadable, fold, quoted
from elo_desk.base.places import result_of_scores
from elo_desk.base.records import Game, Ladder
from elo_desk.base.sports import score_example

# 0 and 5 are there for the number pad, as in 0-1 and 0.5.
RESULT_KEYS = {"1": 1.0, "=": 0.5, "5": 0.5, "d": 0.5, "2": 0.0, "0": 0.0}

_POINTS = r"(\d{1,9}(?:[.,]\d+)?|[.,]5)"
_PAIR = re.compile(rf"{_POINTS} ?(?:[-:ー対/x]|to) ?{_POINTS}")
_SPACED_PAIR = re.compile(rf"{_POINTS} {_POINTS}")
_ONE_SET = r"(\d{1,3}) ?[-:ー] ?(\d{1,3})"
_SET = re.compile(_ONE_SET)
_SETS = re.compile(rf"{_ONE_SET}(?:[,;/、 ]+{_ONE_SET})+[,;]?")
_SLASHED_SETS = re.compile(r"(?!1/2\b)\d\d?/\d\d?(?:[,; ]+\d\d?/\d\d?)+")
_MOST_SETS_WON = 4
_FIGURES = re.compile(r"[+-]?\d{1,3}(?:[,;、 ]+[+-]?\d{1,3})+")
_REMARK = re.compile(r"\([^()]*\)|\b(?:aet|ot)$")
_HALF = re.compile(r"(?<![\d/])(\d*?) ?1/2(?![\d/])")


class Score(NamedTuple):
    a: float  # of a match, the sets won
    b: float
    sets: str = ""  # as `Game.sets` keeps them

    @classmethod
    def of(cls, game: Game) -> "Score | None":
        if game.score_a is None or game.score_b is None:
            return None
        return cls(game.score_a, game.score_b, game.sets)

    @classmethod
    def of_sets(cls, sets: Iterable[tuple[int, int]]) -> "Score":
        sets = list(sets)
        won, lost = sum(a > b for a, b in sets), sum(b > a for a, b in sets)
        return cls(float(won), float(lost), " ".join(f"{a}-{b}" for a, b in sets))

    @property
    def result(self) -> float:
        return result_of_scores(self.a, self.b)

    @property
    def text(self) -> str:
        """The score as it would be typed."""
        return self.sets if " " in self.sets else f"{self.a:.12g}-{self.b:.12g}"

    def each_set(self, set_points: int) -> list[tuple[float, float]]:
        """Return the sets. A lone score is one if it reaches a set's points, or else sets won."""
        if self.sets:
            return [*set_scores(self.sets)]
        return [(self.a, self.b)] if 0 < set_points <= max(self.a, self.b) else []

    def flipped(self) -> "Score":
        return Score(self.b, self.a, " ".join(f"{b}-{a}" for a, b in set_scores(self.sets)))


def with_score(game: Game, score: Score | None) -> Game:
    """Give the game that score, leaving its result as it is."""
    a, b, sets = score or (None, None, "")
    return game._replace(score_a=a, score_b=b, sets=sets)


def set_scores(sets: str) -> list[tuple[int, int]]:
    return [(int(a), int(b)) for a, b in _SET.findall(sets)]


def as_score(folded: str) -> Score | None:
    """Return the score, or None. Remarks in brackets, such as a tie-break's points, are dropped."""
    text = (_REMARK.sub("", folded) or folded[1:-1]).replace("[", " ").replace("]", " ").strip()
    if pair := _PAIR.fullmatch(text) or _PAIR.fullmatch(_HALF.sub(r"\1.5", text)):
        score = _of_pair(pair)
        listed = Score.of_sets(set_scores(folded.partition("(")[2])) if "(" in folded else score
        return listed if listed[:2] == score[:2] and " " in listed.sets else score
    text = text.replace("/", "-") if _SLASHED_SETS.fullmatch(text) else text
    return Score.of_sets(set_scores(text)) if _SETS.fullmatch(text) else None


def read_score(text: str, ladder: Ladder | None = None) -> Score | None:
    """Read a typed score, in which a space will do for the dash. Return None for no text.

    Where the `ladder` says how many points win a set, 7 -9 5 is short for 11-7 9-11 11-5.
    """
    if not (folded := fold(text)):
        return None
    points = ladder.set_points if ladder else 0
    figures = re.findall(r"[+-]?\d+", folded) if _FIGURES.fullmatch(folded) else []
    score = as_score(folded) or _without_dashes(folded, figures)
    is_in_full = score and all(max(each) >= points for each in set_scores(score.sets))
    if score and not score.sets:  # 3 1 are the sets won, but 5 7 and -5 -7 are two sets
        is_in_full = not folded.startswith("-") and max(score.a, score.b) <= _MOST_SETS_WON
    if not is_in_full and _is_short_form(figures, points):
        return Score.of_sets(_whole_set(figure, points) for figure in figures)
    if score:
        return score
    if ladder and points:
        sets = score_example(ladder)
        raise Unreadable(
            tr("Type the sets like {sets}, or those won like 2-1.", sets=sets), "score"
        )
    raise Unreadable(tr("Type both sides' scores, like 11-7."), "score")


def read_points(text: str) -> float | None:
    """Read what one of many sides has scored. Return None for no text."""
    try:
        return read_number(text)
    except Unreadable:
        message = tr("“{text}” is no score. Type it like 25000, -20.3 or ▲20.3.", text=quoted(text))
        raise Unreadable(message, "score") from None


def result_of_key(text: str) -> float | None:
    return RESULT_KEYS.get(fold(text))


def _of_pair(pair: re.Match[str]) -> Score:
    return Score(float(pair[1].replace(",", ".")), float(pair[2].replace(",", ".")))


def _without_dashes(folded: str, figures: Sequence[str]) -> Score | None:
    """Read 11 7, or the sets 11 7 9 11 11 5."""
    if pair := _SPACED_PAIR.fullmatch(folded):
        return _of_pair(pair)
    if len(figures) < 4 or len(figures) % 2 or not all(map(str.isdecimal, figures)):
        return None
    return Score.of_sets(zip(map(int, figures[::2]), map(int, figures[1::2]), strict=True))


def _is_short_form(figures: Sequence[str], points: int) -> bool:
    """Tell whether each figure is a set. Unsigned, 11 7 9 may be whole sets with a gap in them."""
    if not (points and figures):
        return False
    return not all(map(str.isdecimal, figures)) or max(map(int, figures)) < points


def _whole_set(figure: str, points: int) -> tuple[int, int]:
    """Return the set in which the loser had that figure. A minus says that the first side lost."""
    loser = abs(int(figure))
    winner = max(points, loser + 2)
    return (loser, winner) if figure.startswith("-") else (winner, loser)
