"""One outcome from whichever of the result, score, set, winner and kind columns a sheet has."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import filterfalse, starmap, zip_longest

from elo_desk.base.language import tr
from elo_desk.base.names import likely_misspelling, name_key, search_key
from elo_desk.base.parsing.numbers import as_number
from elo_desk.base.parsing.scores import Score, as_score, set_scores
from elo_desk.base.parsing.text import Unreadable, fold, quoted
from elo_desk.base.records import Kind
from elo_desk.formats.sheet import Row
from elo_desk.formats.sheets.cells import YES_NO, is_blank, read_choice, read_figure, read_text
from elo_desk.formats.sheets.columns import Cells, Columns
from elo_desk.formats.sheets.headers import words_of
from elo_desk.formats.sheets.kinds import KIND_ROLES, only_rated_are_marked, read_kind
from elo_desk.formats.sheets.people import Team
from elo_desk.formats.sheets.points import Points
from elo_desk.formats.sheets.results import (
    DOUBLE_FORFEIT,
    DRAW,
    LOSS,
    WIN,
    WORDS,
    GameResult,
    ResultReader,
    is_forfeit,
    without_giving_up,
)
from elo_desk.formats.sheets.roles import RESULT_ROLES, SHOOT_OUT_ROLES
from elo_desk.formats.sheets.teams import Split

MAX_BYE_POINTS = 100
_ORDINAL = re.compile("st|nd|位")
_REMEMBERED = 100_000
_PAIRED_ROLES = ("score_a", "score_b", "penalty_a", "penalty_b", "set_a", "set_b")
_ROLES = (*RESULT_ROLES, *KIND_ROLES, *_PAIRED_ROLES, "draw", *SHOOT_OUT_ROLES)
_FIGURES = ("result", "result_b", "score")


class OutcomeReader:
    def __init__(self, columns: Columns, split: Split) -> None:
        layout = columns.layout
        self._winner_first = layout.side_roles[0] == "winner"
        self._winners_score = any(
            "winner" in words_of(t).marks for t in layout.headers_over("score_a")
        )
        self._points = Points(columns.distinct("score_a", "score_b"), columns.is_export)
        figures, pairs = columns.distinct(*_FIGURES), _pairs(columns, self._points)
        self._results = ResultReader(layout.side_marks, figures, pairs, layout.counts_goals)
        self._blank_is_rated = not only_rated_are_marked(columns.distinct("rated"))
        roles = [role for role in _ROLES if role not in layout.side_roles]
        naming = _roles_with_names(columns)
        self._naming = [(role, columns.cell(role)) for role in naming]
        self._labels = _labels(columns) if naming else []
        names = columns.distinct(*layout.side_roles, "partner_a", "partner_b") if naming else ()
        everyone = {name_key(name) for cell in names for name in split(cell)}
        self._named = lru_cache(_REMEMBERED)(partial(_named_side, split, everyone))
        # A word such as "red" need not be sought among each row's names.
        words = (text for text in columns.distinct(*naming) if self._results.side(fold(text)))
        self._side_words = {text for text in words if name_key(text) not in everyone}
        self._unnamed = columns.once(roles, self._read)
        others = [role for role in roles if role not in naming or role in _FIGURES]
        self._won_by_a = columns.once(others, partial(self._read, named=WIN))
        self._won_by_b = columns.once(others, partial(self._read, named=LOSS))

    def of_all(self, rows: list[Row], teams: Sequence[tuple[Team, ...]]) -> list[GameResult | None]:
        if self._naming or self._winner_first:
            return list(map(self.read, rows, teams))
        return self._unnamed.of_all(rows)

    def read(self, row: Row, teams: tuple[Team, ...]) -> GameResult | None:
        """Return the row's outcome, or None for a game not yet played."""
        if self._winner_first and WORDS.get(key := teams[0][0].key) == DRAW and len(key) > 2:
            raise Unreadable(tr("A draw needs both players' names, and a Draw column."))
        for role, cell in self._naming:
            is_no_name = role in _FIGURES and _is_plain_result(cell(row))
            is_no_name = is_no_name or cell(row) in self._side_words
            side = None if is_no_name else self._named(cell(row), teams)
            if side is None and role not in _FIGURES and (text := cell(row).strip()):
                sides = [label(row).strip() == text for label in self._labels]
                side = sides.index(True) if sum(sides) == 1 else None
            if side is not None:
                a_won = side == (1 if role == "loser" else 0)
                return self._won_by_a(row) if a_won else self._won_by_b(row)
        return self._unnamed(row)

    def _read(self, cells: Cells, named: GameResult | None = None) -> GameResult | None:
        """Read the outcome from the cells. `named` is the result that a player's name gave."""
        kind = read_kind(cells, self._blank_is_rated)
        if kind is Kind.ADJUSTMENT:
            return GameResult(0.0, kind)
        if kind is Kind.BYE:
            return GameResult(read_figure(cells["result"], 0, MAX_BYE_POINTS) or 0.0, kind)
        pair = self._total_score(cells)
        nobody = kind is Kind.FORFEIT and pair == Score(0, 0) and fold(cells["result"]) == "0"
        if kind is Kind.DOUBLE_FORFEIT or nobody:
            return DOUBLE_FORFEIT
        winner = self._winner(cells, named)
        figures = self._figures(cells, pair, winner, is_named=bool(named))
        if self._winner_first and (level := next(filter(None, figures), None)):
            winner = DRAW if level.result == 0.5 and not level.sets else winner
        outcome = _with_sets(_agreed([winner, *figures]), _sets(cells, winner), winner)
        if not outcome:
            return None
        if outcome.result == 0.5:
            outcome = self._after_shoot_out(cells, outcome)
        if winner and any(is_forfeit(cells[role]) for role in (*_FIGURES, "sets")):
            kind = Kind.FORFEIT
        return outcome._replace(kind=kind) if outcome.kind is Kind.RATED else outcome

    def _figures(
        self, cells: Cells, pair: Score | None, winner: GameResult | None, is_named: bool
    ) -> list[GameResult | None]:
        """Return what each column of results or scores says by itself."""
        # Beside a winner's name, a result in words may be a name too, or just "Win".
        read = [r for r in _FIGURES if not is_named or r == "score" or _is_plain_result(cells[r])]
        figures = [self._figure(cells[role], role == "result_b", winner) for role in read]
        figures += [_of_points(cells["points"]), _of_penalties(cells)]
        is_unscored = self._winner_first and pair == Score(0, 0) and not self._results.has_draws
        if pair and not is_unscored:
            stated = bool(winner or any(figures)) and not self._winner_first
            scored = self._results.of_score(pair, stated)
            from_winner = self._winner_first or self._winners_score
            figures.append(_turned(scored, winner) if from_winner else scored)
        return figures

    def _total_score(self, cells: Cells) -> Score | None:
        filled = (filterfalse(is_blank, cells.all(role)) for role in ("score_a", "score_b"))
        each = list(filter(None, starmap(self._points.pair, zip_longest(*filled, fillvalue=""))))
        return Score(sum(own.a for own in each), sum(own.b for own in each)) if each else None

    def _after_shoot_out(self, cells: Cells, draw: GameResult) -> GameResult:
        pairs = map(Points().pair, cells.all("shootout_a"), cells.all("shootout_b"))
        kicks = filter(None, [*pairs, *map(self._results.result, cells.all("shootout"))])
        if decided := [own.result for own in kicks if own.result != 0.5]:
            return draw._replace(result=1.0 if self._winner_first else decided[0])
        return draw

    def _winner(self, cells: Cells, named: GameResult | None) -> GameResult | None:
        if read_choice(cells["draw"], YES_NO, False):
            return DRAW
        if named or self._winner_first:
            return named or WIN
        if winner := self._results.winner(cells["winner"]):
            return winner
        return (loser := self._results.winner(cells["loser"])) and loser.flipped()

    def _figure(self, cell: str, for_b: bool, winner: GameResult | None) -> GameResult | None:
        """Read a result or a score, and turn it round if it is written from the winner's side."""
        if winner and (rest := without_giving_up(cell)) != fold(cell):
            score = as_score(rest)
            return GameResult.of(score) if score and score.result == winner.result else None
        try:
            figure = self._results.result(cell, for_b)
        except Unreadable:
            if winner and not any(map(str.isdigit, cell)):
                return None  # how the game was won, such as "resignation"
            raise
        from_winner = self._winner_first or (winner == LOSS and figure and figure.score_a)
        return _turned(figure, winner) if from_winner else figure


def _roles_with_names(columns: Columns) -> list[str]:
    """Return the roles whose cells may name the winner or the loser."""
    return [
        role
        for role in ("winner", "loser", "result", "result_b")
        if role not in columns.layout.side_roles
        and (texts := columns.distinct(role))
        and not (role in _FIGURES and all(map(_is_plain_result, texts)))
    ]


def _labels(columns: Columns) -> list[Callable[[Row], str]]:
    """Return the cells by which a winner's cell may also call each side, such as their ids."""
    by_id = any(
        "id" in words_of(text).nouns for text in columns.layout.headers_over("winner", "loser")
    )
    # A plain 1 or 2 is the side itself.
    by_id = by_id or any(
        as_number(c) not in (None, 0, 1, 2) for c in columns.distinct("winner", "loser")
    )
    role = "player_{}_id" if by_id and "label_a" not in columns else "label_{}"
    return [columns.cell(role.format(side)) for side in "ab" if role.format("a") in columns]


def _pairs(columns: Columns, points: Points) -> list[Score]:
    found = []
    if "score_a" in columns:
        a, b = (map(columns.cell(role), columns.rows) for role in ("score_a", "score_b"))
        for cells in set(zip(a, b, strict=True)):
            with suppress(Unreadable):
                found.append(points.pair(*cells))
    return list(filter(None, found))


def _named_side(split: Split, everyone: set[str], cell: str, teams: tuple[Team, ...]) -> int | None:
    """Return the side that the cell names, as "Ann won" does. Part of a name or a slip will do."""
    text = read_text(cell)
    for names in ([text], split(text.removesuffix(" won").removesuffix(" wins"))):
        keys = set(map(name_key, names))
        named = [keys.issubset(person.key for person in team) for team in teams]
        if named.count(True) == 1:
            return named.index(True)
    if (key := name_key(text)) in everyone or len(key) < 3 or key in WORDS:
        return None
    words = set(search_key(text).split())
    named = [any(words <= set(search_key(p.name).split()) for p in team) for team in teams]
    if not any(named):
        spelt = [[search_key(person.name) for person in team] for team in teams]
        named = [likely_misspelling(text, own) is not None for own in spelt]
    return named.index(True) if named.count(True) == 1 else None


def _turned(figure: GameResult | None, winner: GameResult | None) -> GameResult | None:
    """Return the score from the other side, if it contradicts the winner."""
    opposed = figure and winner and abs(figure.result - winner.result) == 1
    return figure.flipped() if figure and opposed else figure


def _of_penalties(cells: Cells) -> GameResult | None:
    """Return the result of two lowest-wins scores. They are not kept, as ours run the other way."""
    fewer = Points().pair(*(_ORDINAL.sub("", cells[f"penalty_{side}"]) for side in "ba"))
    return GameResult(fewer.result) if fewer else None


def _of_points(cell: str) -> GameResult | None:
    points = read_figure(cell, 0, 3)
    return None if points is None else GameResult(min(points, 2) / 2)


def _sets(cells: Cells, winner: GameResult | None) -> Score | None:
    sets = []
    for cell in cells.all("sets"):
        text = without_giving_up(cell) if winner else fold(cell)
        if not is_blank(text) and not is_blank(cell) and not (winner and is_forfeit(cell)):
            if not (score := as_score(text)):
                raise Unreadable(tr("“{text}” is not a set's score.", text=quoted(cell)))
            sets += set_scores(score.sets or score.text)
    for own in zip_longest(cells.all("set_a"), cells.all("set_b"), fillvalue=""):
        if winner and is_blank(own[0]) != is_blank(own[1]):
            return None
        if pair := Points().pair(*own):
            sets.append((int(pair.a), int(pair.b)))
    played = [each for each in sets if any(each)]
    return Score.of_sets(played) if played else None


def _with_sets(
    outcome: GameResult | None, sets: Score | None, winner: GameResult | None
) -> GameResult | None:
    """Add the sets to the outcome. Sets that do not fit it are of a match given up, and go."""
    if not sets or not outcome:
        return GameResult.of(sets) if sets else outcome
    fitting = _turned(GameResult.of(sets), winner) or outcome
    scores = outcome.score_a, outcome.score_b
    if outcome.score_a is not None and scores != (fitting.score_a, fitting.score_b):
        return outcome
    return fitting._replace(kind=outcome.kind) if fitting.result == outcome.result else outcome


def _agreed(found: list[GameResult | None]) -> GameResult | None:
    """Return the first one's result with the fullest score. Refuse opposite results."""
    if not (outcomes := [each for each in found if each]):
        return None
    first = outcomes[0]
    if any(abs(other.result - first.result) == 1 for other in outcomes):
        raise Unreadable(tr("The columns disagree about who won."))
    scored = max(outcomes, key=lambda each: (bool(each.sets), each.score_a is not None))
    kind = next((each.kind for each in outcomes if each.kind is not Kind.RATED), Kind.RATED)
    return scored._replace(result=first.result, kind=kind)


@lru_cache(1000)
def _is_plain_result(cell: str) -> bool:
    text = fold(cell)
    return text in ("w", "d", "l") or not any(map(str.isalpha, text))
