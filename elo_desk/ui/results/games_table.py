"""All games of the ladder, newest first. Only the rows on screen are ever built."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from elo_desk.base.language import date_text, tr
from elo_desk.base.numbers import signed
from elo_desk.base.records import Game, Kind
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.describing import KIND_LABELS, result_text, side_labels, side_text
from elo_desk.rating.seats import Ints
from elo_desk.ui import theme
from elo_desk.ui.kit.table import Column, Table


class Line(NamedTuple):
    position: int
    game: Game
    changes: tuple[float | None, ...]  # of side a and side b


class _Lines(Sequence[Line]):
    def __init__(self, ratings: Ratings, positions: Ints | range) -> None:
        self.ratings, self.positions = ratings, positions

    def __len__(self) -> int:
        return len(self.positions)

    def __getitem__(self, number: Any) -> Any:
        position = int(self.positions[number])
        moves = self.ratings.replay.moves(position)[:2]
        changes = (moves["after"] - moves["before"]).tolist()
        return Line(position, self.ratings.game_at(position), (*changes, None, None)[:2])

    def ids(self, numbers: Any) -> Any:
        positions = self.positions
        if isinstance(positions, range):
            return self.ratings.games["id"][::-1][numbers]
        return self.ratings.games["id"][positions[numbers]]


class GamesTable(Table[Line]):
    def __init__(self, retyped: Callable[[int, str, str], object] | None) -> None:
        """`retyped` gets a game's id, a field, and what was typed over that cell."""
        super().__init__(tr("Games"), several=True)
        self._retyped = retyped

    def show_games(self, ratings: Ratings, positions: Ints | range) -> None:
        self.name_digits = 30 if ratings.games["partner_a"][-200:].any() else 17
        self.set_columns(self._columns_for(ratings))
        self.set_rows(_Lines(ratings, positions[::-1]))

    def selected_keys(self) -> list[Any]:
        lines, numbers = self.rows, self.selected_numbers()
        return list(lines.ids(numbers).tolist()) if numbers and isinstance(lines, _Lines) else []

    def numbers_of(self, keys: Iterable[Any]) -> list[int]:
        assert isinstance(self.rows, _Lines)
        return list(np.flatnonzero(np.isin(self.rows.ids(slice(None)), list(keys))).tolist())

    def _columns_for(self, ratings: Ratings) -> list[Column[Line]]:
        contents, retyped = ratings.contents, self._retyped

        def editor(field: str) -> Callable[[Line, str], object] | None:
            return retyped and (lambda line, text: retyped(line.game.id, field, text))

        def change(side: int) -> Column[Line]:
            def text(line: Line) -> str:
                amount = line.changes[side]
                return "" if amount is None else signed(amount)

            return Column(
                "±", text, 6, "r", colour=lambda line: theme.change_colour(line.changes[side])
            )

        def first(line: Line) -> str:
            return side_text(ratings.name, line.game.a, line.game.partner_a)

        def second(line: Line) -> str:
            game = line.game
            return side_text(ratings.name, game.b, game.partner_b) or tr(KIND_LABELS[game.kind])

        def result(line: Line) -> str:
            text = result_text(line.game)
            return f"({text})" if line.game.kind is Kind.UNRATED else text

        def event(line: Line) -> str:
            return contents.events[line.game.event].name if line.game.event else ""

        def handicap(line: Line) -> str:
            return contents.handicaps[line.game.handicap].name if line.game.handicap else ""

        def muted(line: Line) -> str:
            return theme.colours().muted

        side_a, side_b = side_labels(ratings.ladder)
        return [
            Column(tr("Date"), lambda line: date_text(line.game.day), 12, edit=editor("day")),
            Column(
                side_a,
                first,
                bold=lambda line: bool(line.game.b) and line.game.result == 1,
            ),
            change(0),
            Column(tr("Result"), result, 9, "c", edit=editor("result")),
            Column(
                side_b,
                second,
                bold=lambda line: bool(line.game.b) and line.game.result == 0,
            ),
            change(1),
            *(
                [Column(tr("Handicap"), handicap, 9, colour=muted, gives_way=3)]
                if ratings.handicaps
                else []
            ),
            Column(
                tr("Event"),
                event,
                15 if ratings.events else 6,
                colour=muted,
                edit=editor("event"),
                gives_way=2,
            ),
            Column(
                tr("Note"),
                lambda line: line.game.note,
                9,
                colour=muted,
                edit=editor("note"),
                gives_way=1,
            ),
        ]
