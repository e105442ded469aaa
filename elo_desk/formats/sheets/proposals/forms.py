"""The forms of table: those that make proposals, and those that cannot be read."""

import re
from collections.abc import Iterator

from elo_desk.base.language import tr
from elo_desk.base.parsing.majority import is_most
from elo_desk.formats.sheets.headers import words_of
from elo_desk.formats.sheets.proposals import many_sides, names, row_per_player, two_sides
from elo_desk.formats.sheets.proposals.sample import Sample
from elo_desk.formats.sheets.proposals.sides import Sides, splits_by_header, splits_by_place
from elo_desk.formats.sheets.proposals.trial import Ground, Proposal, Roles

_NAME_AND_SCORE = re.compile(r"(\D+?)[ :(]*\d+\)?")


def proposals(sample: Sample, known: Roles, side_names: tuple[str, str]) -> Iterator[Proposal]:
    """`known` are the roles of the dates and other details. `side_names` are the ladder's."""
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
        rest = [column for column in free if column not in pool]
        splits, found = splits_by_header(pool, rest), []
        for split in splits or splits_by_place(pool):
            found += two_sides.propose(Sides(split, own_marks), rest, known, sample.lowest_may_win)
        found += many_sides.in_a_row(sample, pool, rest) if pool[2:] and not splits else ()
        yield from (completed(proposal, is_sure and not scored) for proposal in found)
    yield from () if headed else row_per_player.propose(sample, free, known)
    yield from (completed(proposal) for proposal in by_person if proposal not in scored)


def unreadable_form(sample: Sample) -> str:
    """Name the table's form, if it is one that no roles can describe."""
    columns, texts = sample.columns, [c for c in sample.columns if c.is_text]
    results = [
        result.header
        for one, other, result in zip(columns, columns[1:], columns[2:], strict=False)
        if one in texts and other in texts and result.is_results
    ]
    if len(results) > len(set(results)):
        return tr("This sheet has several games on a line. Give each game a line of its own.")
    rivals = {name for c in texts if c.nouns == {"opponent"} for name in c.names}
    others = [c for c in texts if not c.nouns & {"opponent", "partner", "other", "result"}]
    others += [column for column in columns if column.says("player", "id", "number")]
    if rivals and not any(c.names & rivals or c.nouns & {"player", "team"} for c in others):
        return tr("This sheet names only the opponents. Add a column for whose games they are.")
    scored = [c for c in texts if not c.nouns and c.mostly(_NAME_AND_SCORE.fullmatch)]
    cells = {text for column in scored for text in column.counts if " " in text}
    people = {found[1] for found in map(_NAME_AND_SCORE.fullmatch, cells) if found}
    if (
        is_most(len(scored), len(texts))
        and len(people) > 1
        and not is_most(len(people), len(cells))
    ):
        return tr("This sheet has a name and a score in one cell. Give each a column of its own.")
    return ""
