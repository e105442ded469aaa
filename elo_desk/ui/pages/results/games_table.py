"""All games of the ladder, newest first. Only the rows on screen are ever built."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from PySide6.QtGui import QResizeEvent

from elo_desk.base.language import date_text, list_text, tr, trc
from elo_desk.base.lineups import side_counts
from elo_desk.base.records import Game, Kind, Shape
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.descriptions import (
    KIND_LABELS,
    result_text,
    score_text,
    sets_text,
    side_headings,
    side_text,
    side_texts,
)
from elo_desk.club.reports.handicaps import handicap_text
from elo_desk.club.reports.ranks import NamesInGames
from elo_desk.club.reports.tallies import goes_by_place
from elo_desk.rating.seats import Ints
from elo_desk.ui.kit.table import Column, Table, change_column, muted

_MOST_PLACES = 4


class ListedGame(NamedTuple):
    position: int
    game: Game
    changes: tuple[float | None, ...]  # by side


GameColumn = Column[ListedGame]
Text = Callable[[ListedGame], str]


class _Listing(Sequence[ListedGame]):
    def __init__(self, ratings: Ratings, positions: Ints | range) -> None:
        self.ratings, self.positions = ratings, positions

    def __len__(self) -> int:
        return len(self.positions)

    def __getitem__(self, number: Any) -> Any:
        position = int(self.positions[number])
        moves = self.ratings.replay.moves(position)
        changes = (moves["after"] - moves["before"]).tolist()
        return ListedGame(position, self.ratings.game_at(position), (*changes, None, None))

    def ids(self, numbers: Any) -> Any:
        positions = self.positions
        if isinstance(positions, range):
            return self.ratings.games["id"][::-1][numbers]
        return self.ratings.games["id"][positions[numbers]]


class GamesTable(Table[ListedGame]):
    def __init__(self, retyped: Callable[[int, str, str], object] | None) -> None:
        """Make the table. `retyped` is called with a game's id, a field, and the typed text."""
        super().__init__(trc("not their number", "Games"), several=True)
        self._retyped, self._row_height = retyped, self.verticalHeader().defaultSectionSize()

    def show_games(self, ratings: Ratings, positions: Ints | range) -> None:
        by_place, has_teams = goes_by_place(ratings), ratings.games["lineup"][-200:].any()
        self.name_digits = 22 if by_place else 30 if has_teams else 17
        self.set_columns(self._columns_for(ratings, by_place))
        self.set_rows(_Listing(ratings, positions[::-1]))
        self.setWordWrap(ratings.ladder.shape is Shape.TEAMS and not by_place)
        self._fit_teams()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_teams()

    def _fit_teams(self) -> None:
        """Make the rows as tall as the latest games' teams need."""
        metrics, lines = self.fontMetrics(), 1
        if self.wordWrap():
            teams = (self.texts(n)[c] for n in range(min(len(self.rows), 20)) for c in (1, 4))
            # A quarter more, as winners are bold and wrapped lines are ragged.
            widest = max(map(metrics.horizontalAdvance, teams), default=0) * 1.25
            lines = min(int(widest // max(self.columnWidth(1), 1)) + 1, 5)
        header, height = (
            self.verticalHeader(),
            metrics.lineSpacing() * (lines - 1) + self._row_height,
        )
        if height != header.defaultSectionSize():  # setting it goes through every row
            header.setDefaultSectionSize(height)

    def selected_keys(self) -> list[Any]:
        lines, numbers = self.rows, self.selected_numbers()
        return list(lines.ids(numbers).tolist()) if numbers and isinstance(lines, _Listing) else []

    def numbers_of(self, keys: Iterable[Any]) -> list[int]:
        assert isinstance(self.rows, _Listing)
        return list(np.flatnonzero(np.isin(self.rows.ids(slice(None)), list(keys))).tolist())

    def _columns_for(self, ratings: Ratings, by_place: bool) -> list[Column[ListedGame]]:
        contents, retyped = ratings.contents, self._retyped

        def editor(field: str) -> Callable[[ListedGame, str], object] | None:
            return retyped and (lambda line, text: retyped(line.game.id, field, text))

        def event(line: ListedGame) -> str:
            return contents.events[line.game.event].name if line.game.event else ""

        def lesser(
            title: str, text: Text, width: int, gives_way: int, field: str = ""
        ) -> GameColumn:
            edit = editor(field) if field else None
            return Column(title, text, width, colour=muted, edit=edit, gives_way=gives_way)

        columns = [
            Column(tr("Date"), lambda line: date_text(line.game.day), 12, edit=editor("day")),
            *(_place_columns(ratings) if by_place else _two_sides(ratings, editor("result"))),
        ]
        if ratings.ladder.set_points and contents.sparse["sets"]:
            columns.append(lesser(tr("Sets"), lambda line: sets_text(line.game), 18, 2, "result"))
        if ratings.handicaps and ratings.games["handicap"].any():
            width = 24 if ratings.rules.system.stones else 10  # for the komi
            columns.append(
                lesser(tr("Handicap"), lambda line: handicap_text(ratings, line.game), width, 4)
            )
        return [
            *columns,
            lesser(tr("Event"), event, 15 if ratings.events else 6, 3, "event"),
            lesser(tr("Note"), lambda line: line.game.note, 9, 1, "note"),
        ]


def _two_sides(
    ratings: Ratings, edit: Callable[[ListedGame, str], object] | None
) -> list[GameColumn]:
    def side(number: int, title: str) -> list[GameColumn]:
        def text(line: ListedGame) -> str:
            game = line.game
            if number >= len(game.teams):
                return tr(KIND_LABELS[game.kind])
            return side_texts(NamesInGames(ratings)(line.position), game, ratings.contents)[number]

        def won(line: ListedGame) -> bool:
            is_decided = line.game.b and line.game.kind is not Kind.DOUBLE_FORFEIT
            return bool(is_decided) and line.game.result == 1 - number

        change: GameColumn = change_column("±", lambda line: line.changes[number], 6)
        return [Column(title, text, bold=won), change]

    def result(line: ListedGame) -> str:
        text = result_text(line.game, ratings.ladder)
        return f"({text})" if line.game.kind is Kind.UNRATED else text

    first, second = side_headings(ratings.ladder)
    return [*side(0, first), Column(tr("Result"), result, 9, "c", edit=edit), *side(1, second)]


def _place_columns(ratings: Ratings) -> list[GameColumn]:
    """Return columns of the sides in finishing order. The last takes all who are left."""
    sides = side_counts(ratings.games[-200:])
    count = min(int(sides.max(initial=2)), _MOST_PLACES) if len(sides) else _MOST_PLACES

    def text(number: int, line: ListedGame) -> str:
        game = line.game
        if not game.b:
            what = f"{tr(KIND_LABELS[game.kind])} {result_text(game)}"
            return {0: ratings.name(game.a), 1: what}.get(number, "")
        finish = sorted(game.sides, key=lambda side: side.place)
        shared = Counter(side.place for side in finish)
        return list_text(
            ("= " if shared[side.place] > 1 else "")
            + side_text(ratings.name, *side.players)
            + ("" if side.score is None else f"  {score_text(side.score)}")
            for side in finish[number : None if number == count - 1 else number + 1]
        )

    def colour(line: ListedGame) -> str | None:
        return None if line.game.kind is Kind.RATED else muted(line)

    return [
        Column(
            tr("Place {number}", number=n + 1),
            partial(text, n),
            colour=colour,
            bold=None if n else lambda line: bool(line.game.b),
        )
        for n in range(count)
    ]
