"""The forms of table: those that make proposals, the grid, and those that cannot be read."""

import re
from collections.abc import Iterator

from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.parsing.text import is_most, most
from elo_desk.formats.sheet import Sheet
from elo_desk.formats.sheets.headers import words_of
from elo_desk.formats.sheets.proposals import many_sides, names, row_per_player, two_sides
from elo_desk.formats.sheets.proposals.sample import Column, Holds, Sample, names_in
from elo_desk.formats.sheets.proposals.sides import Sides, splits_by_header, splits_by_place
from elo_desk.formats.sheets.proposals.trial import Ground, Proposal, Roles, giving
from elo_desk.formats.sheets.roles import Layout

_NAME_AND_SCORE = re.compile(r"(\D+?)[ :(]*\d+\)?")


def proposals(sample: Sample, known: Roles, side_names: tuple[str, str]) -> Iterator[Proposal]:
    """Yield every way to read the table. `known` has the dates and other details."""
    own_marks = [set(words_of(name).marks) for name in side_names]
    free = [column for column in sample.columns if column.at not in known]

    def completed(proposal: Proposal, is_sure: bool = True) -> Proposal:
        ground = proposal.ground if is_sure else min(proposal.ground, Ground.VALUES)
        return proposal._replace(roles=known | proposal.roles, ground=ground)

    yield from map(completed, many_sides.in_one_cell(free))
    headed = names.pools_by_header(free, set.union(*own_marks))
    pools = headed or names.pools_by_names(free)
    by_person = [] if headed else list(many_sides.column_per_person(sample, free))
    # Beside "Ann's score", the names that columns share may be those of factions, or the players.
    scored = [proposal for proposal in by_person if proposal.ground > Ground.VALUES]
    yield from (completed(p, not any(pool.is_sure for pool in pools)) for p in scored)
    for pool, is_sure in pools:
        found = _of_pool(sample, pool, [c for c in free if c not in pool], known, own_marks)
        yield from (completed(proposal, is_sure and not scored) for proposal in found)
    if not headed:
        yield from row_per_player.propose(sample, free, known)
    yield from (completed(proposal) for proposal in by_person if proposal not in scored)


def _of_pool(
    sample: Sample, pool: list[Column], free: list[Column], known: Roles, own_marks: list[set[str]]
) -> Iterator[Proposal]:
    """Propose that the columns of the pool make two sides, or that each is a side."""
    splits = splits_by_header(pool, free)
    for split in splits or splits_by_place(pool):
        yield from two_sides.propose(Sides(split, own_marks), free, known, sample.lowest_may_win)
    if len(pool) > 2 and not splits:
        yield from many_sides.in_a_row(sample, pool, free)


def find_grid(sheet: Sheet) -> Layout | None:
    """Find a round robin's grid: under names or numbers, a square with an empty diagonal."""
    rows = sheet.rows
    if not is_most(len(rows[len(rows) // 2]), len(rows)):  # far from square
        return None
    filled = [sum(map(bool, row)) for row in rows]
    top = next(at for at, count in enumerate(filled) if is_most(count, max(filled)))
    for sample in (Sample(sheet, rows[top], top + 1), Sample(sheet, (), top)):
        for column in sample.columns:
            could_be_names = column.holds in (Holds.TEXT, Holds.RESULTS) and column.is_unique
            if could_be_names and (square := _square(column, sample.columns[column.at + 1 :])):
                return sample.layout(giving("player", column) | giving("against", *square))
    return None


def _square(names: Column, after: list[Column]) -> list[Column]:
    rows = [at for at, cell in enumerate(names.cells) if cell]
    after = [column for column in after if not column.names & names.names]
    named = [column for column in after if name_key(column.header) in names.names]
    if named[1:] and is_most(len(named), len(rows)):
        return named
    return _numbered_square(after, rows) or _square_by_diagonal(after, rows)


def _numbered_square(after: list[Column], rows: list[int]) -> list[Column]:
    numbered: list[Column] = []
    for column in after:
        if name_key(column.header).strip(".") == str(len(numbered) + 1):
            numbered.append(column)
    is_square = 2 < len(numbered) <= len(rows) and _is_void(_diagonal(numbered, rows))
    return numbered if is_square else []


def _square_by_diagonal(after: list[Column], rows: list[int]) -> list[Column]:
    for start in range(len(after) - len(rows) + 1) if rows[2:] else ():
        square = after[start : start + len(rows)]
        diagonal = _diagonal(square, rows)
        is_marked = (not c.is_text and c.cells[at] not in diagonal for c in square for at in rows)
        if len(diagonal) == 1 and _is_void(diagonal) and most(is_marked):
            return square
    return []


def _diagonal(square: list[Column], rows: list[int]) -> set[str]:
    return {column.cells[row] for column, row in zip(square, rows, strict=False)}


def _is_void(cells: set[str]) -> bool:
    return not any(mark.isdigit() or mark in "○●△½" for mark in "".join(cells))


def unreadable_form(sample: Sample) -> str:
    """Return a message if the table has a form that no roles can describe, or else ""."""
    if _has_several_games_a_line(sample.columns):
        return tr("This sheet has several games on a line. Give each game a line of its own.")
    if _names_only_opponents(sample.columns):
        return tr("This sheet names only the opponents. Add a column for whose games they are.")
    if _has_scores_beside_names([column for column in sample.columns if column.is_text]):
        return tr("This sheet has a name and a score in one cell. Give each a column of its own.")
    return ""


def _has_several_games_a_line(columns: list[Column]) -> bool:
    threes = zip(columns, columns[1:], columns[2:], strict=False)
    results = [c.header for a, b, c in threes if a.is_text and b.is_text and c.is_results]
    return len(results) > len(set(results))


def _names_only_opponents(columns: list[Column]) -> bool:
    texts = [column for column in columns if column.is_text]
    opponents = names_in(column for column in texts if column.nouns == {"opponent"})
    others = [c for c in texts if not c.nouns & {"opponent", "partner", "other", "result"}]
    others += [column for column in columns if column.says("player", "id", "number")]
    has_players = any(c.names & opponents or c.nouns & {"player", "team"} for c in others)
    return bool(opponents) and not has_players


def _has_scores_beside_names(texts: list[Column]) -> bool:
    scored = [c for c in texts if not c.nouns and c.mostly(_NAME_AND_SCORE.fullmatch)]
    cells = {text for column in scored for text in column.counts if " " in text}
    people = {found[1] for found in map(_NAME_AND_SCORE.fullmatch, cells) if found}
    people_recur = len(people) > 1 and not is_most(len(people), len(cells))
    return people_recur and is_most(len(scored), len(texts))
