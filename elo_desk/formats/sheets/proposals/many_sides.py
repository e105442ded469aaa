"""Games of any number of sides: several players in a row, or a column for each person."""

from collections.abc import Iterator

from elo_desk.base.language import tr
from elo_desk.base.parsing.text import fold, most
from elo_desk.formats.sheets.headers import person_in
from elo_desk.formats.sheets.proposals.sample import Column, Sample
from elo_desk.formats.sheets.proposals.trial import Ground, Proposal, Roles, giving, ground_of
from elo_desk.formats.sheets.teams import LISTED

FIGURES = {"place", "score", "points", "result", "total", "player", "game"}


def in_a_row(sample: Sample, names: list[Column], free: list[Column]) -> Iterator[Proposal]:
    players, places = giving("player", *names), _one_each(names, free, {"place"})
    scores = _one_each(names, free, {"score", "points"}) or _one_each(names, free, set())
    if places:
        roles = players | giving("place", *places) | giving("score", *scores)
        yield Proposal(roles, Ground.WINNER, tr("the figures are places"))
    else:
        yield from _by_a_winner(players, names, scores, free, "")
        yield from high_or_low(sample, players, scores)
    for loser in (c for c in free if c.outcome != "winner" and c.echoes(names) and not scores):
        ground = Ground.WINNER if loser.outcome else Ground.VALUES
        yield Proposal.naming("loser", loser, ground, players)
    if [column.outcome for column in names] == ["winner", *["loser"] * len(names[1:])]:
        team = giving("partner_b", *names) | {names[0].at: "winner", names[1].at: "loser"}
        yield Proposal(players | giving("finisher", names[0]), Ground.WINNER, tr("the others tie"))
        yield Proposal(team, Ground.WINNER, tr("the others are a team"))
    ranked = [column for column in names if column.words.ordinal or "place" in column.nouns]
    numbers = [column.marks[0].zfill(3) for column in ranked if column.marks]
    is_ranked = len(ranked) >= len(names) - 1 and any(c.nouns != {"player"} for c in ranked)
    ground = Ground.WINNER if is_ranked and numbers == sorted(numbers) else Ground.VALUES
    roles = giving("finisher", *names) | giving("score", *scores)
    yield Proposal(roles, ground, tr("they are named in finishing order"))


def in_one_cell(free: list[Column]) -> Iterator[Proposal]:
    """Propose a list of all the players, as "Ann, Bob, Cy", beside the one of them who won."""
    if any(column.filled and column.nouns & {"score", "points", "place"} for column in free):
        return  # those would rank the others, and cannot be matched with the names
    for players in (c for c in free if c.says("player") and c.mostly(lambda t: LISTED(t)[1:])):
        for winner in (column for column in free if column.marks == ("winner",)):
            yield Proposal.naming("winner", winner, Ground.WINNER, giving("players", players))


def _one_each(names: list[Column], free: list[Column], nouns: set[str]) -> list[Column]:
    """Find figures under one of the nouns, or under none: a column for each name, in order."""
    figures = [column for column in free if column.nouns <= FIGURES and column.holds_figures]
    plain = [
        c for c in figures if c.nouns <= {"player", "result"} and c.at > names[0].at and c.filled
    ]
    columns = [column for column in figures if column.nouns & nouns] if nouns else plain
    if len(columns) > len(names):
        columns = [c for c in columns if any(c.at - name.at == 1 for name in names)]
    return columns if len(columns) == len(names) and not _is_shuffled(columns, names) else []


def _is_shuffled(figures: list[Column], names: list[Column]) -> bool:
    """Tell whether the figures' headers put them in another order than the names."""
    theirs = [c for name in names for c in figures if set(c.marks) & set(name.marks)]
    return len(theirs) == len(set(theirs)) == len(names) and theirs != figures


def high_or_low(
    sample: Sample, roles: Roles, figures: list[Column], of: str = ""
) -> Iterator[Proposal]:
    """Propose that the highest figure wins, and that the lowest does. `of` is the roles' suffix."""
    for first in figures[:1]:
        # A word that all the headers share, as in "Points left", may turn their meaning round.
        is_qualified = all(first.words.unknown & column.words.unknown for column in figures)
        is_open = sample.lowest_may_win or is_qualified or "result" in first.nouns
        ground = Ground.VALUES if is_open else ground_of(first.words)
        high, low = tr("the highest figure wins"), tr("the lowest figure wins")
        if len(figures) == 1:
            high = tr("the highest “{column}” wins", column=first.label)
            low = tr("the lowest “{column}” wins", column=first.label)
        yield Proposal(roles | giving(f"score{of}", *figures), ground, high)
        yield Proposal(roles | giving(f"penalty{of}", *figures), Ground.VALUES, low)


def _by_a_winner(
    roles: Roles, names: list[Column], scores: list[Column], free: list[Column], of: str
) -> Iterator[Proposal]:
    """Propose a lone winner's column, which also shows which way the others' scores run."""
    winners = [column for column in free if column.marks == ("winner",) and column.echoes(names)]
    for winner in () if winners[1:] else winners:
        has_lowest = []
        for at, won in enumerate(winner.keys):
            game = [(s.numbers[at], n.keys[at]) for s, n in zip(scores, names, strict=False)]
            figures = {score: name for score, name in game if score is not None}
            has_lowest += [figures[min(figures)] == won] if figures else []
        scored = giving(f"penalty{of}" if most(has_lowest) else f"score{of}", *scores)
        yield Proposal.naming("winner", winner, Ground.WINNER, roles | scored)


def column_per_person(sample: Sample, free: list[Column]) -> Iterator[Proposal]:
    if not (people := _person_columns(free)):
        return
    names = [Column(c.at, "", [person_in(c.header)] * len(c.cells)) for c in people]
    yield from _by_a_winner({}, names, people, free, "_of")
    yield from high_or_low(sample, {}, people, "_of")
    rows = zip(*(column.cells for column in people), strict=True)
    if most(len(set(map(fold, row)) - {"", "0", "-"}) == 2 < sum(map(bool, row)) for row in rows):
        teams = giving("side_of", *people)
        for winner in (c for c in free if c.filled and (c.outcome or "result" in c.nouns)):
            why = tr("“{column}” names the winning side", column=winner.label)
            yield Proposal(teams | giving("winner", winner), Ground.VALUES, why)
        yield Proposal(teams, Ground.VALUES, tr("those with the same mark are a team"))
    # Without any 0, these two give the same games as those above.
    high, low = tr("the highest figure wins"), tr("the figures are places")
    for role, why in (("nonzero_score_of", high), ("place_of", low)):
        yield Proposal(
            giving(role, *people), Ground.VALUES, f"{why}; {tr('0 is for whoever sat out')}"
        )


def _person_columns(free: list[Column]) -> list[Column]:
    """Find figures or letters under what could be names, as in "Ann" or "Ann's score"."""
    marked = list(filter(_holds_figures_or_letters, free))
    named = list(filter(_could_be_a_person, marked))
    columns = [column for column in named if column.nouns & {"score", "points", "place"}]
    if len(columns) < 2 and (plain := [column for column in named if column not in columns]):
        # Whatever their names mean, those between them are people too.
        between = (column for column in marked if plain[0].at <= column.at <= plain[-1].at)
        columns = [column for column in between if column in plain or column.header.isalpha()]
    are_different = len({person_in(c.header) or c.header for c in columns}) == len(columns)
    return columns if are_different and sum(bool(c.filled) for c in columns) > 1 else []


def _holds_figures_or_letters(column: Column) -> bool:
    return column.holds_figures or all(len(text) == 1 for text in column.counts)


def _could_be_a_person(column: Column) -> bool:
    numbers_rows = column.counts_up and column.is_unique and column.values >= {1, 2, 3, 4}
    is_about_golf = fold(column.header) in ("par", "holes")
    return bool(person_in(column.header)) and not (numbers_rows or is_about_golf)
