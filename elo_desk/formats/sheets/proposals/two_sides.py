"""What may say who won, in a table with a row for each game of two sides."""

import re
from collections.abc import Iterator
from itertools import product

from elo_desk.base.language import tr
from elo_desk.base.parsing.majority import most
from elo_desk.base.parsing.scores import as_score
from elo_desk.base.parsing.text import fold
from elo_desk.formats.sheets.proposals.sample import Column
from elo_desk.formats.sheets.proposals.score_pairs import from_pairs
from elo_desk.formats.sheets.proposals.sides import Sides
from elo_desk.formats.sheets.proposals.trial import Ground, Proposal, Roles, giving, ground_of
from elo_desk.formats.sheets.results import ResultReader, is_unplayed
from elo_desk.formats.sheets.teams import BEAT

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
    first, second = sides.roles("winner", "loser") | about, sides.roles("loser", "winner") | about
    in_order = tr("the winner always stands in “{column}”", column=sides.columns[0][0].label)
    if any(c.at in first and c.mostly(re.compile(BEAT).search) for c in free):  # "Ann beat Bob"
        found.append(Proposal(first, Ground.NOTATION, in_order))
    elif sides.by_outcome:
        # A ½ or a 0 beside the supposed winner shows that the headers may mean little.
        halves = {column.at for column in single if {1} < column.values <= {0, 0.5, 1}}
        rivals = [p for p in found if p.ground > Ground.VALUES and halves & p.roles.keys()]
        found = [Proposal(first, Ground.WINNER, in_order)]
        found += [each._replace(ground=Ground.WINNER) for each in rivals]
    elif not any(c.outcome or c.nouns & {"result", "score"} for c in free):
        reverse = tr("the winner always stands in “{column}”", column=sides.columns[1][0].label)
        found += [
            Proposal(first, Ground.VALUES, in_order),
            Proposal(second, Ground.VALUES, reverse),
        ]
    return [each._replace(others=others) for each in found]


def _from_a_winner(sides: Sides, column: Column, free: list[Column]) -> Iterator[Proposal]:
    """Propose a column that picks one of the row's sides, by a name, a word or a number."""
    title, texts = (
        column.title,
        {fold(text).removesuffix(".0") for text in column.counts if not is_unplayed(text)},
    )
    is_titled = title.outcome and title.is_only(*_ABOUT_WINNERS) and len(title.marks) == 1
    by_mark = texts == set.union(*sides.marks)
    by_number = "2" in texts <= {"0", "1", "2"}
    by_name = column.echoes(sides.everyone)
    if sides.by_outcome or (column.is_yes_or_no and not by_mark):
        return
    labels = _labels(sides, column, free) if is_titled and not (by_name or by_number) else {}
    reader, is_pools = ResultReader(sides.marks, texts), texts == {"1", "2", "x"}
    picks = by_mark or by_number or by_name or column.mostly(lambda text: reader.side(fold(text)))
    # In a player's own log, a 2 under "Won" counts games.
    is_count = column.values and not (by_mark or by_name or labels or "id" in title.nouns)
    if is_titled and not (is_count and (sides.is_own_log or not by_number)):
        roles, ground = [title.outcome], Ground.WINNER
    elif is_pools or (picks and not column.values and title.says("result", "game")):
        roles, ground = ["winner"], Ground.WINNER
    else:
        roles, ground = ["winner", "loser"] if picks else [], Ground.VALUES
    why = {
        "winner": tr("“{column}” names the winner", column=column.label),
        "loser": tr("“{column}” names the loser", column=column.label),
    }
    yield from (Proposal({column.at: role} | labels, ground, why[role]) for role in roles)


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
    title, side, values = column.title, sides.side_of(column), column.values
    is_number = column.is_numbers
    is_bit = column.is_yes_or_no or (is_number and values - {-1} <= {0, 0.5, 1})
    is_points = is_number and not is_bit and values <= {0, 1, 2, 3}
    has_slips = is_number and not is_points and column.mostly(("0", "0.5", "1").__contains__)
    is_titled = not title.marks and title.nouns & {"result", "score"} and title.is_scoring
    says_whose = title.outcome and (side is not None or sides.is_own_log)
    if is_titled and (has_slips or (is_bit if is_number else not column.is_yes_or_no)):
        ground = ground_of(title)
    elif is_bit and says_whose:
        ground = Ground.RESULT
    elif column.is_results or (is_bit and 0.5 in values):
        is_foreign = title.unknown and side is None
        ground = max(Ground.VALUES if is_foreign else ground_of(title), Ground.NOTATION)
        # Two numbers with a dash may as well be a season, a date or a time.
        if not title.is_scoring or (not title.nouns and column.mostly(_is_two_numbers)):
            ground = Ground.VALUES
    elif is_bit or is_points or min(values, default=0) < 0 < max(values):
        ground = Ground.VALUES
    else:
        return
    for_b = sides.results_are_for_b
    if says_whose or side is not None:
        for_b = (side == 1) != (title.outcome == "loser")
    is_open = ground is Ground.VALUES or (sides.is_doubtful and side is None)
    is_score = column.mostly(as_score) and "result" not in title.nouns
    for is_b in (for_b, not for_b) if is_open else (for_b,):
        role = "result_b" if is_b else "points" if is_points else "score" if is_score else "result"
        why = tr(
            "“{column}” speaks for “{side}”", column=column.label, side=sides.columns[is_b][0].label
        )
        yield Proposal({column.at: role}, ground, why)


def _is_two_numbers(text: str) -> bool:
    return bool((score := as_score(text)) and not score.sets and score.a + score.b != 1)


def _set_columns(free: list[Column]) -> list[Column]:
    """Find the columns that hold a set each, as "11-7"."""
    scored = [c for c in free if c.is_results and c.mostly(as_score)]
    titled = [c for c in free if c.nouns & {"set", "game"} and (c in scored or not c.filled)]
    if numbered := [column for column in titled if column.marks and column.filled]:
        return [
            column
            for column in titled
            if column.at >= numbered[0].at and (column.marks or not all(column.cells))
        ]
    # Without such headers, only a last set that is not always played gives them away.
    alike = [column for column in scored if column.nouns == scored[0].nouns]
    return alike if alike[2:] and not all(alike[-1].cells) else []
