"""One outcome from whichever of the result, score, winner and kind columns a sheet has."""

from collections.abc import Callable
from functools import cache

from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.records import Kind
from elo_desk.club.importing.cells import (
    YES_NO,
    BadCell,
    as_number,
    fold,
    read_choice,
    read_number,
    read_text,
    vocabulary,
)
from elo_desk.club.importing.columns import Cells, Columns, Row
from elo_desk.club.importing.headers import header_word
from elo_desk.club.importing.layout import Layout
from elo_desk.club.importing.people import Person
from elo_desk.club.importing.results import DRAW, LOSS, WIN, GameResult, ResultReader, read_scores

_ROLES = ("result", "score", "score_a", "score_b", "winner", "draw", "kind")
_KINDS = {kind.value: kind for kind in Kind} | vocabulary(
    {Kind.UNRATED: "no n false いいえ"}  # under the header "Rated"
)
_DRAWS = {"draw", "drawn", "tie", "remis", "引き分け"}
_MAX_BYE_POINTS = 100


class OutcomeReader:
    def __init__(self, columns: Columns, layout: Layout, first_name: Callable[[str], str]) -> None:
        """`first_name` takes the player from a cell that may name a partner too."""
        self._columns = columns
        self._winner_first = layout.side_roles[0] == "winner"
        side_a, side_b = (header_word(layout.title(role)) for role in layout.side_roles)
        results = columns.distinct("result")
        self._results = ResultReader(side_a, side_b, results + columns.distinct("score"))
        roles = [role for role in _ROLES if role not in layout.side_roles]
        self._unnamed = columns.once(roles, self._read)
        self._name_key = cache(lambda cell: name_key(first_name(read_text(cell))))
        self._naming = ""  # the role whose cells may hold the winner's name
        if "winner" in columns and not self._winner_first:
            self._naming = "winner"
        elif not all(map(_is_plain_result, results)):
            self._naming = "result"
        self._named = columns.cell(self._naming)
        others = [role for role in roles if role != self._naming]
        self._a_won = columns.once(others, lambda cells: self._read(cells, WIN))
        self._b_won = columns.once(others, lambda cells: self._read(cells, LOSS))

    def read(self, row: Row, a: Person, b: Person | None) -> GameResult | None:
        """None for a game not yet played."""
        if self._winner_first and a.key in _DRAWS and not a.uuid:
            raise BadCell(tr("A draw needs both players' names, and a Draw column."))
        if self._naming and b:
            key = self._name_key(self._named(row))
            if a.key != b.key and (self._naming == "winner" or as_number(key) is None):
                if key != b.key and key in (a.key, a.key + "won", a.key + "wins"):
                    return self._a_won(row)
                if key in (b.key, b.key + "won", b.key + "wins"):
                    return self._b_won(row)
        return self._unnamed(row)

    def _read(self, cells: Cells, winner: GameResult | None = None) -> GameResult | None:
        kind = read_kind(cells["kind"])
        if kind is Kind.ADJUSTMENT:
            return GameResult(0.0, kind)
        if kind is Kind.BYE:
            return GameResult(read_number(cells["result"], 0, _MAX_BYE_POINTS) or 0.0, kind)
        columns = read_scores(cells["score_a"], cells["score_b"])
        if read_choice(cells["draw"], YES_NO, False):
            winner = DRAW
        elif self._winner_first:
            winner = WIN
        winner = winner or self._results.winner(cells["winner"])
        result, score = (self._figure(cells[role], winner) for role in ("result", "score"))
        if self._winner_first:
            if columns and columns.result == 0:
                columns = columns.flipped()
            if (figure := result or score or columns) and figure.result == 0.5:
                winner = DRAW
        outcome = _agreed([each for each in (winner, result, columns, score) if each])
        return outcome._replace(kind=kind) if outcome and kind is not Kind.RATED else outcome

    def _figure(self, cell: str, winner: GameResult | None) -> GameResult | None:
        """Beside a named winner, a score is often written from the winner's side."""
        try:
            figure = self._results.result(cell)
        except BadCell:
            if winner and not any(map(str.isdigit, cell)):
                return None  # how the game was won, such as "resignation"
            raise
        opposed = figure and winner and abs(figure.result - winner.result) == 1
        if (
            figure
            and opposed
            and (self._winner_first or (figure.score_a is not None and winner == LOSS))
        ):
            return figure.flipped()
        return figure


def read_kind(cell: str) -> Kind:
    """A column of that name may be about something else, such as "blitz" or "league"."""
    return _KINDS.get(fold(cell), Kind.RATED)


def _agreed(outcomes: list[GameResult]) -> GameResult | None:
    """The first one's result with any one's score. A level score may have had a tie-break."""
    if not outcomes:
        return None
    first = outcomes[0]
    if any(abs(other.result - first.result) == 1 for other in outcomes):
        raise BadCell(tr("The columns disagree about who won."))
    scored = next((each for each in outcomes if each.score_a is not None), first)
    kind = next((each.kind for each in outcomes if each.kind is not Kind.RATED), Kind.RATED)
    return GameResult(first.result, kind, scored.score_a, scored.score_b)


def _is_plain_result(cell: str) -> bool:
    text = fold(cell)
    return text in ("w", "d", "l") or not any(map(str.isalpha, text))
