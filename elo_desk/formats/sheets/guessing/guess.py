"""The roles found so far, and the questions that came up on the way."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from typing import TypeVar

from elo_desk.base.language import tr
from elo_desk.base.parsing.text import fold, quoted
from elo_desk.formats.sheet import Sheet
from elo_desk.formats.sheets.guessing.column import Column, Holds
from elo_desk.formats.sheets.roles import IGNORED, Question
from elo_desk.formats.sheets.title_words import GOLF

T = TypeVar("T")
Side = Sequence[Column]

_SAMPLE_CELLS = 20_000
_MOST_SAMPLED = 1000


class Asker:
    def __init__(self, answers: Sequence[int]) -> None:
        self._answers = answers
        self.asked: list[Question] = []

    def ask(
        self, text: str, row: int, answers: Sequence[tuple[str, T]], about_header: bool = False
    ) -> T:
        """What the user's answer stands for; until there is one, what the first does."""
        number = len(self.asked)
        self.asked.append(Question(text, row, [label for label, _ in answers], about_header))
        given = self._answers[number] if number < len(self._answers) else 0
        return answers[given if given < len(answers) else 0][1]


class Guess:
    def __init__(self, sheet: Sheet, header: Sequence[str], first: int, asker: Asker) -> None:
        self.rows, self.first, self.asker = sheet.rows[first:], first, asker
        width = len(header) or max(map(len, self.rows[:50]), default=0)
        size = min(_SAMPLE_CELLS // max(width, 1), _MOST_SAMPLED) // 2
        # The top, whose rows follow each other, and then some from all the way down.
        rest = range(size, len(self.rows), len(self.rows) // size + 1)
        if len(self.rows) <= 2 * size:
            rest = range(size, len(self.rows))
        indexes = chain(range(min(size, len(self.rows))), rest)
        self.indexes = [at for at in indexes if self.rows[at] != tuple(header)]
        sample = [self.rows[at] for at in self.indexes] or [()]
        titles = header or [""] * width
        self.columns = [
            Column(
                at, title, [row[at].strip() if at < len(row) else "" for row in sample], self.rows
            )
            for at, title in enumerate(titles)
        ]
        self.is_whole = len(self.rows) <= 2 * size
        self.roles = [""] * width
        self.has_header = bool(header)
        above = chain((sheet.source, sheet.name), *sheet.rows[:first])
        self.could_be_golf = any(re.search(GOLF, fold(text)) for text in above)

    def free(self, *holding: Holds) -> list[Column]:
        """The columns that have no role yet."""
        return [
            c for c in self.columns if not self.roles[c.at] and (not holding or c.holds in holding)
        ]

    def having(self, role: str) -> list[Column]:
        return [column for column in self.columns if self.roles[column.at] == role]

    def give(self, role: str, *columns: Column) -> None:
        for column in columns:
            self.roles[column.at] = role

    def give_first(self, role: str, fits: Callable[[Column], object]) -> Column | None:
        found = None if role in self.roles else next(filter(fits, self.free()), None)
        if found:
            self.give(role, found)
        return found

    def offer(self, role: str, column: Column) -> None:
        """Unless another column has the role."""
        if role not in self.roles:
            self.give(role, column)

    def leave_out(self, *columns: Column) -> None:
        self.give(IGNORED, *columns)

    def example(
        self, columns: Iterable[Column], fits: Callable[[int], object] | None = None
    ) -> int:
        """A row of the sample that has something in each of the columns, and fits if any does."""
        own = list(columns)
        full = [at for at in range(len(self.indexes)) if all(c.cells[at] for c in own)]
        return next((at for at in full if not fits or fits(at)), full[0] if full else 0)

    def ask(self, text: str, example: int, *answers: tuple[str, T]) -> T:
        if not self.indexes:
            return answers[0][1]
        return self.asker.ask(text, self.first + self.indexes[example], answers)

    def confirm(self, text: str, example: int = 0) -> bool:
        return self.ask(text, example, (tr("Yes"), True), (tr("No"), False))

    def ask_if_won(self, side: Side, example: int) -> bool:
        return self.confirm(tr("Did {name} win this game?", name=named(side, example)), example)


def named(side: Side, example: int) -> str:
    return " & ".join(quoted(column.cells[example]) for column in side if column.cells[example])


def heading(column: Column) -> str:
    return quoted(column.header) or tr("Column {number}", number=column.at + 1)
