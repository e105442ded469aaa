"""What may say who won, in a table with a row for each game of two sides."""

import re
from collections.abc import Iterator
from itertools import product

from elo_desk.base.language import tr
from elo_desk.base.parsing.scores import as_score
from elo_desk.base.parsing.text import fold, most
from elo_desk.formats.sheets.proposals.sample import Column
from elo_desk.formats.sheets.proposals.score_pairs import from_pairs
from elo_desk.formats.sheets.proposals.sides import Sides
from elo_desk.formats.sheets.proposals.trial import Ground, Proposal, Roles, giving, ground_of
from elo_desk.formats.sheets.results import ResultReader, is_unplayed
from elo_desk.formats.sheets.teams import BEAT

_POOLS = {"1", "x", "2"}  # as football pools write results
_ABOUT_WINNERS = ("player", "team", "side", "game", "id", "number", "result", "total")


def propose(sides: Sides, free: list[Column], known: Roles, lowest_may_win: bool) -> list[Proposal]:
    about = known | sides.ids_and_ratings(free)
    free = [column for column in free if column.at not in about]
    pairs = list(from_pairs(sides, free, lowest_may_win))
    taken = {at for pair in pairs if pair.ground > Ground.VALUES for at in pair.roles}
    sets = _set_columns(free)
    single = [column for column in free if column.at not in taken and column not in sets]
    results = [
        *(each for column in single for each in _from_a_winner(sides, column, free)),
        *([Proposal(giving("sets", *sets), Ground.SETS, tr("the sets decide"))] if sets else []),
        *pairs,
        *(each for column in single for each in _from_a_result(sides, column)),
    ]
    found = [each._replace(roles=sides.roles() | about | each.roles) for each in results]
    others = sorted(found, key=lambda each: -each.ground)
    return [each._replace(others=others) for each in _with_order(sides, about, free, single, found)]


def _with_order(
    sides: Sides, about: Roles, free: list[Column], single: list[Column], found: list[Proposal]
) -> list[Proposal]:
    """Add to `found` that the winner always stands in the same column, where that may be so."""

    def winner_in(side: int, roles: Roles, ground: Ground) -> Proposal:
        why = tr("the winner always stands in “{column}”", column=sides.columns[side][0].label)
        return Proposal(roles | about, ground, why)

    first, second = sides.roles("winner", "loser"), sides.roles("loser", "winner")
    if any(c.at in first and c.mostly(re.compile(BEAT).search) for c in free):  # "Ann beat Bob"
        return [*found, winner_in(0, first, Ground.NOTATION)]
    if sides.by_outcome:
        # A ½ or a 0 beside the supposed winner shows that the headers may mean little.
        halves = {column.at for column in single if {1} < column.values <= {0, 0.5, 1}}
        rivals = [p for p in found if p.ground > Ground.VALUES and halves & p.roles.keys()]
        as_firm = [each._replace(ground=Ground.WINNER) for each in rivals]
        return [winner_in(0, first, Ground.WINNER), *as_firm]
    if any(c.outcome or c.nouns & {"result", "score"} for c in free):
        return found
    return [*found, winner_in(0, first, Ground.VALUES), winner_in(1, second, Ground.VALUES)]


def _from_a_winner(sides: Sides, column: Column, free: list[Column]) -> Iterator[Proposal]:
    """Propose a column that picks one of the row's sides, by a name, a word or a number."""
    texts = {fold(text).removesuffix(".0") for text in column.counts if not is_unplayed(text)}
    by_mark = texts == set.union(*sides.marks)
    if sides.by_outcome or (column.is_yes_or_no and not by_mark):
        return
    by_number, by_name = "2" in texts <= {"0", "1", "2"}, column.echoes(sides.everyone)
    is_headed = _is_headed_by_outcome(column)
    labels = _labels(sides, column, free) if is_headed and not (by_name or by_number) else {}
    could_be_counts = column.values and not any((by_mark, by_name, labels, "id" in column.nouns))
    # In a player's own log, a 2 under "Won" counts games.
    is_count = could_be_counts and (sides.is_own_log or not by_number)
    reader = ResultReader(sides.marks, texts)
    picks = any((by_mark, by_number, by_name)) or column.mostly(lambda t: reader.side(fold(t)))
    if is_headed and not is_count:
        yield Proposal.naming(column.outcome, column, Ground.WINNER, labels)
    elif texts == _POOLS or (picks and not column.values and column.says("result", "game")):
        yield Proposal.naming("winner", column, Ground.WINNER, labels)
    elif picks:
        yield Proposal.naming("winner", column, Ground.VALUES, labels)
        yield Proposal.naming("loser", column, Ground.VALUES, labels)


def _is_headed_by_outcome(column: Column) -> bool:
    """Tell whether the header says "Winner" or "Losing team", and little else."""
    return bool(column.outcome) and column.words.is_only(*_ABOUT_WINNERS) and len(column.marks) == 1


def _labels(sides: Sides, winner: Column, free: list[Column]) -> Roles:
    """Find the columns by which a winner's column calls the sides, such as their start numbers."""
    others = [column for column in free if column.nouns <= {"player", "team", "number"}]
    for a, b in product(*([c for c in others if sides.side_of(c) == side] for side in (0, 1))):
        rows = zip(winner.cells, a.cells, b.cells, strict=True)
        if most((own == one) != (own == other) for own, one, other in rows if own):
            return {a.at: "label_a", b.at: "label_b"}
    return {}


def _from_a_result(sides: Sides, column: Column) -> Iterator[Proposal]:
    """Propose a column with a whole result in each cell: 1-0, W, 11-7, yes, or a margin."""
    side = sides.side_of(column)
    says_whose = side is not None or bool(column.outcome and sides.is_own_log)
    if not (ground := _ground_of_result(column, says_whose)):
        return
    for_b = (side == 1) != (column.outcome == "loser") if says_whose else sides.results_are_for_b
    is_open = ground is Ground.VALUES or (sides.is_doubtful and side is None)
    role_a = "score" if column.mostly(as_score) and "result" not in column.nouns else "result"
    role_a = "points" if _holds_points(column) else role_a
    for is_b in (for_b, not for_b) if is_open else (for_b,):
        whose = sides.columns[1 if is_b else 0][0].label
        why = tr("“{column}” speaks for “{side}”", column=column.label, side=whose)
        yield Proposal({column.at: "result_b" if is_b else role_a}, ground, why)


def _ground_of_result(column: Column, says_whose: bool) -> Ground | None:
    """Return how surely the column holds results, or None if it cannot."""
    words, values = column.words, column.values
    is_bit = column.is_yes_or_no or (column.is_numbers and values - {-1} <= {0, 0.5, 1})
    if column.is_numbers:
        has_slips = not _holds_points(column) and column.mostly(("0", "0.5", "1").__contains__)
        is_readable = is_bit or has_slips
    else:
        is_readable = not column.is_yes_or_no
    if is_readable and not words.marks and words.nouns & {"result", "score"} and words.is_scoring:
        return ground_of(words)
    if is_bit and says_whose and words.outcome:
        return Ground.RESULT
    if column.is_results or (is_bit and 0.5 in values):
        return _ground_of_notation(column, says_whose)
    is_margin = min(values, default=0) < 0 < max(values)
    return Ground.VALUES if is_bit or is_margin or _holds_points(column) else None


def _ground_of_notation(column: Column, says_whose: bool) -> Ground:
    # Two numbers with a dash may as well be a season, a date or a time.
    if not column.words.is_scoring or (not column.nouns and column.mostly(_is_two_numbers)):
        return Ground.VALUES
    is_understood = says_whose or not column.words.unknown
    return max(ground_of(column.words), Ground.NOTATION) if is_understood else Ground.NOTATION


def _holds_points(column: Column) -> bool:
    """Tell whether the column may give 2 or 3 for a win, and 1 for a draw."""
    return column.is_numbers and column.values <= {0, 1, 2, 3} and max(column.values) > 1


def _is_two_numbers(text: str) -> bool:
    return bool((score := as_score(text)) and not score.sets and score.a + score.b != 1)


def _set_columns(free: list[Column]) -> list[Column]:
    """Find the columns that hold a set each, as "11-7"."""
    scored = [c for c in free if c.is_results and c.mostly(as_score)]
    headed = [c for c in free if c.nouns & {"set", "game"} and (c in scored or not c.filled)]
    if numbered := [column for column in headed if column.marks and column.filled]:
        return [
            column
            for column in headed
            if column.at >= numbered[0].at and (column.marks or not all(column.cells))
        ]
    # Without such headers, only a last set that is not always played gives them away.
    alike = [column for column in scored if column.nouns == scored[0].nouns]
    return alike if alike[2:] and not all(alike[-1].cells) else []
