"""The columns that name a winner or a loser: one of the row's players, or a side."""

from contextlib import suppress

from elo_desk.base.language import tr
from elo_desk.base.parsing.text import Unreadable, fold
from elo_desk.formats.sheets.guessing.column import Column, Holds
from elo_desk.formats.sheets.guessing.guess import Guess, heading, named
from elo_desk.formats.sheets.guessing.names import echoes
from elo_desk.formats.sheets.guessing.sides import Opponents, Verdicts, agree, flipped
from elo_desk.formats.sheets.results import ResultReader
from elo_desk.formats.sheets.roles import IGNORED

_ABOUT_WINNERS = ("player", "team", "side", "game", "id", "number", "result", "total")
_FIGURES = {"score", "points", "set", "game", "result", "total", "place"}


def find_titled(guess: Guess, opponents: Opponents) -> None:
    for column in sorted(guess.free(), key=lambda own: len(own.title.unknown)):
        is_pools = {"1", "2", "x"} == set(map(fold, column.counts))  # as football pools write it
        title, role = column.title, "winner" if is_pools else column.title.outcome
        is_of_a_side = role and opponents.side_of(column) is not None
        if not role or is_of_a_side or title.nouns.difference(_ABOUT_WINNERS):
            continue
        plain = title.is_only(*_ABOUT_WINNERS) and len(title.marks) == 1
        if plain and column.holds is Holds.NUMBERS:
            cells = {fold(text).removesuffix(".0") for text in column.counts}
            is_count = "opponent" in opponents.marks[1]  # of the games won against them
            is_side = 2 in column.values <= {0, 1, 2} and not is_count
            fits = cells <= set.union(*opponents.marks) or is_side
        else:
            fits = plain and column.holds in (Holds.TEXT, Holds.NOTHING) and not column.is_yes_or_no
        if role in guess.roles:
            continue
        is_side_number = fits and column.holds is Holds.NUMBERS and "id" not in title.nouns
        by_label = plain and not is_side_number and _by_labels(guess, column, opponents)
        if by_label or fits or is_pools or _points_at_sides(column, opponents):
            guess.give(role, column)
            verdicts = by_label or named_in(column, opponents)
            opponents.verdicts = opponents.verdicts or (
                verdicts if role == "winner" else flipped(verdicts)
            )


def find_untitled(guess: Guess, opponents: Opponents) -> None:
    """Whoever is always one of the players may have won, or only served first."""
    columns = [
        column
        for column in guess.free(Holds.TEXT, Holds.RESULTS)
        if "other" not in column.title.nouns
        and _points_at_sides(column, opponents)
        and (opponents.side_of(column) is None or column.title.outcome)
    ]
    for column in columns:
        own, known = named_in(column, opponents), opponents.verdicts
        beside = [result for named, result in zip(own, known, strict=False) if named is not None]
        role = ""
        if not known:
            is_fixed = len(own) > 4 and len(set(own)) == 1  # as whoever starts may be
            is_sure = len(columns) == 1 and "side" not in column.title.nouns and not is_fixed
            role = "winner" if is_sure else _ask(guess, column, own, [])
        elif "retired" in column.title.nouns or "forfeit" in column.title.nouns:
            role = "loser" if "retired" in column.title.nouns else ""
        elif beside.count(0.5) + beside.count(None) > 0.8 * len(beside):
            role = "winner"  # of a tie-break
        elif not agree(own, known) and not agree(flipped(own), known):
            is_rare, is_one_sided = 2 * len(beside) < len(own), len(set(beside)) == 1
            # Figures under unknown words may be mere statistics.
            pair = guess.having("score_a") + guess.having("score_b")
            unsure = [c for c in pair if c.title.unknown and c.title.nouns <= {"player"}]
            unsure = unsure if echoes(column, opponents.everyone) else []
            if (is_rare or is_one_sided or unsure) and "winner" not in guess.roles:
                role = _ask(guess, column, own, known)
                guess.leave_out(*unsure if role != IGNORED and not is_rare else ())
        if role in ("winner", "loser") and role not in guess.roles:
            guess.give(role, column)
            opponents.verdicts = known or (own if role == "winner" else flipped(own))


def _by_labels(guess: Guess, column: Column, opponents: Opponents) -> Verdicts:
    """Empty, unless it calls the sides by what other columns give them, such as a start number."""
    others = [c for c in guess.columns if c is not column and not c.title.nouns & _FIGURES]
    sides = [[c for c in others if opponents.side_of(c) == side] for side in (0, 1)]
    if echoes(column, opponents.everyone):
        return []
    for a, b in zip(*sides, strict=False):
        rows = zip(column.cells, a.cells, b.cells, strict=True)
        found = [
            float(own == x) if own and (own == x) != (own == y) else None for own, x, y in rows
        ]
        if len(found) - found.count(None) > 0.8 * column.filled:
            for role, label in (("label_a", a), ("label_b", b)):
                guess.give(guess.roles[label.at] or role, label)
            return found
    return []


def _ask(guess: Guess, column: Column, own: Verdicts, known: Verdicts) -> str:
    example = guess.example([column], lambda at: not known or own[at] != known[at])
    text = tr(
        "What does “{column}” say of {name} in this game?",
        column=heading(column),
        name=named([column], example),
    )
    answers = [(tr("They won"), "winner"), (tr("They lost"), "loser"), (tr("Neither"), IGNORED)]
    return guess.ask(text, example, *answers)


def _points_at_sides(column: Column, opponents: Opponents) -> bool:
    if column.holds is Holds.NUMBERS:
        return opponents.everyone[0].holds is Holds.NUMBERS and echoes(column, opponents.everyone)
    reader = ResultReader(opponents.marks, column.counts)
    by_word = column.share(lambda text: reader.side(fold(text))) > 0.5
    return by_word or echoes(column, opponents.everyone)


def named_in(column: Column, opponents: Opponents) -> Verdicts:
    """Taking it for the winners."""
    reader, by_word = ResultReader(opponents.marks, column.counts), {}
    for text in column.counts:
        with suppress(Unreadable):
            by_word[text] = (outcome := reader.winner(text)) and outcome.result
    verdicts: Verdicts = []
    for at, keys in enumerate(column.keys):
        a, b = (any(keys & each.keys[at] for each in side) for side in opponents.sides)
        verdicts.append(float(a) if a != b else by_word.get(column.cells[at]))
    return verdicts
