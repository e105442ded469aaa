"""Games of any number of sides: several players in a row, or a column for each person."""

from collections.abc import Iterator, Sequence

from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.parsing.text import fold
from elo_desk.formats.sheets.cells import most
from elo_desk.formats.sheets.proposals.sample import Column, Holds, Sample
from elo_desk.formats.sheets.proposals.trial import Ground, Proposal, Roles, giving, ground_of
from elo_desk.formats.sheets.titles import person_in

FIGURES = {"place", "score", "points", "result", "total", "player", "game"}


def in_a_row(sample: Sample, names: list[Column], free: list[Column]) -> Iterator[Proposal]:
    players, places = giving("player", *names), _one_each(names, free, {"place"})
    scores = _one_each(names, free, {"score", "points"}) or _one_each(names, free, set())
    winners = [c for c in free if c.title.marks == ("winner",) and c.echoes(names)]
    if places:
        roles = players | giving("place", *places) | giving("score", *scores)
        yield Proposal(roles, Ground.WINNER, tr("the figures are places"))
    elif len(winners) == 1:
        role = "penalty" if _lowest_wins(winners[0], [c.keys for c in names], scores) else "score"
        roles = players | giving(role, *scores) | giving("winner", *winners)
        why = tr("“{column}” names the winner", column=winners[0].label)
        yield Proposal(roles, Ground.WINNER, why)
    elif scores:
        yield from high_or_low(sample, players, scores, ("score", "penalty"))
    if [column.title.outcome for column in names] == ["winner", *["loser"] * len(names[1:])]:
        team = giving("partner_b", *names) | {names[0].at: "winner", names[1].at: "loser"}
        yield Proposal(players | giving("finisher", names[0]), Ground.WINNER, tr("the others tie"))
        yield Proposal(team, Ground.WINNER, tr("the others are a team"))
    ranked = [c.title for c in names if c.title.ordinal or "place" in c.title.nouns]
    numbers = [title.marks[0].zfill(3) for title in ranked if title.marks]
    is_ranked = len(ranked) >= len(names) - 1 and any(t.nouns != {"player"} for t in ranked)
    ground = Ground.WINNER if is_ranked and numbers == sorted(numbers) else Ground.VALUES
    roles = giving("finisher", *names) | giving("score", *scores)
    yield Proposal(roles, ground, tr("they are named in finishing order"))


def _one_each(names: list[Column], free: list[Column], nouns: set[str]) -> list[Column]:
    """Find figures under one of the nouns, or under none: a column for each name, in order."""

    def fits(column: Column) -> bool:
        own = column.title.nouns
        if not (own <= FIGURES and column.holds_figures):
            return False
        is_plain = own <= {"player", "result"} and column.filled and column.at > names[0].at
        return bool(own & nouns if nouns else is_plain)

    columns = list(filter(fits, free))
    if len(columns) > len(names):
        columns = [c for c in columns if any(c.at - name.at == 1 for name in names)]
    by_title = [
        [c for c in columns if set(c.title.marks) & set(name.title.marks)] for name in names
    ]
    if all(len(own) == 1 for own in by_title) and len({own[0] for own in by_title}) == len(names):
        return columns if columns == [own[0] for own in by_title] else []
    return columns if len(columns) == len(names) else []


def high_or_low(
    sample: Sample, roles: Roles, figures: list[Column], named: tuple[str, str]
) -> Iterator[Proposal]:
    """`named` are the figures' roles where the highest wins, and where the lowest does."""
    first = figures[0]
    is_shared = all(
        first.title.unknown & column.title.unknown for column in figures
    )  # "Points left"
    is_open = sample.lowest_may_win or is_shared or "result" in first.title.nouns
    ground = Ground.VALUES if is_open else ground_of(first.title)
    high = tr("the highest “{column}” wins", column=first.label)
    low = tr("the lowest “{column}” wins", column=first.label)
    if figures[1:]:
        high, low = tr("the highest figure wins"), tr("the lowest figure wins")
    yield Proposal({**roles, **giving(named[0], *figures)}, ground, high)
    yield Proposal({**roles, **giving(named[1], *figures)}, Ground.VALUES, low)


def _lowest_wins(
    winner: Column, names: Sequence[Sequence[frozenset[str]]], scores: list[Column]
) -> bool:
    """Tell whether the named winner mostly has the lowest of the scores."""
    games = (
        {
            n: keys[at]
            for column, keys in zip(scores, names, strict=False)
            if (n := column.numbers[at]) is not None
        }
        for at in range(len(winner.cells))
    )
    return most(
        game[min(game)] == won for game, won in zip(games, winner.keys, strict=True) if game
    )


def column_per_person(sample: Sample, free: list[Column]) -> Iterator[Proposal]:
    if not (people := _person_columns(free)):
        return
    others = [column for column in free if column not in people and column.filled]
    keys = [[frozenset({name_key(person_in(c.header))})] * len(c.cells) for c in people]
    for winner in (c for c in others if c.title.outcome == "winner" and c.holds is Holds.TEXT):
        role = "penalty_of" if _lowest_wins(winner, keys, people) else "score_of"
        if most(any(won == own[0] for own in keys) for won in winner.keys if won):
            why = tr("“{column}” names the winner", column=winner.label)
            yield Proposal(giving(role, *people) | giving("winner", winner), Ground.WINNER, why)
    if all(column.holds_figures for column in people):
        yield from high_or_low(sample, {}, people, ("score_of", "penalty_of"))
    absent = tr("0 is for whoever sat out")
    for role, why in (
        ("nonzero_score_of", tr("the highest figure wins")),
        ("place_of", tr("the figures are places")),
    ):
        has_noughts = any(0 in column.values for column in people)
        yield Proposal(
            giving(role, *people), Ground.VALUES, f"{why}; {absent}" if has_noughts else why
        )
    rows = zip(*(column.cells for column in people), strict=True)
    if most(len(set(map(fold, row)) - {"", "0", "-"}) == 2 < sum(map(bool, row)) for row in rows):
        teams = giving("side_of", *people)
        for winner in (c for c in others if c.title.outcome or "result" in c.title.nouns):
            why = tr("“{column}” names the winning side", column=winner.label)
            yield Proposal(teams | giving("winner", winner), Ground.VALUES, why)
        yield Proposal(teams, Ground.VALUES, tr("those with the same mark are a team"))


def _person_columns(free: list[Column]) -> list[Column]:
    """Find short marks or figures under what could be names, as in "Ann" or "Ann's score"."""
    marked = [c for c in free if c.holds_figures or all(len(text) == 1 for text in c.counts)]
    columns = [
        column
        for column in marked
        if person_in(column.header) and fold(column.header) not in ("par", "holes")
        if not (column.counts_up and column.is_unique and column.values >= {1, 2, 3, 4})
    ]
    scored = [column for column in columns if column.title.nouns & {"score", "points", "place"}]
    columns = scored if scored[1:] else [column for column in columns if column not in scored]
    if sum(bool(column.filled) for column in columns) < 2:
        return []
    if not scored[1:]:  # whatever their names mean, those between them are people too
        between = (c for c in marked if columns[0].at <= c.at <= columns[-1].at)
        columns = [column for column in between if column in columns or column.header.isalpha()]
    return (
        columns if len({person_in(c.header) or c.header for c in columns}) == len(columns) else []
    )
