"""What an event asks of a result, where that differs from the rules of its ladder."""

from math import isclose
from typing import NamedTuple

from elo_desk.base.language import number_text, tr
from elo_desk.base.records import Game


class ResultRules(NamedTuple):
    mean_score: float | None = None  # the scores of a game add up to this much for each side
    counts_rallies: bool = False  # so that a score is no set, and may be level on any ladder

    def completed(self, typed: str) -> str:
        """Add the other side's score to a lone figure, where the two have a fixed sum."""
        total = 2 * (self.mean_score or 0)
        if self.counts_rallies and total and typed.strip().isdecimal() and int(typed) <= total:
            return f"{int(typed)}-{total - int(typed):g}"
        return typed

    def doubt(self, game: Game) -> str:
        """Return a question about scores that do not add up, or "" if they do."""
        scores = [side.score for side in game.sides if side.score is not None]
        total = len(scores) * (self.mean_score or 0)
        in_thousands = isclose(1000 * sum(scores), total)
        if not total or isclose(sum(scores), total) or in_thousands:
            return ""
        figures = {
            "sum": number_text(round(sum(scores), 6) + 0.0, ",.12g"),
            "total": number_text(total, ",.12g"),
        }
        return tr("The scores add up to {sum}, not {total}. Is it right?", **figures)
