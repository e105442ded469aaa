"""The columns that have a whole result, score or set in each cell."""

from contextlib import suppress

from elo_desk.base.parsing.scores import Score, as_score
from elo_desk.base.parsing.text import Unreadable, fold
from elo_desk.formats.sheets.cells import YES_NO
from elo_desk.formats.sheets.guessing.column import Column, Holds
from elo_desk.formats.sheets.guessing.guess import Guess
from elo_desk.formats.sheets.guessing.sides import Opponents, Verdicts, agree
from elo_desk.formats.sheets.results import ResultReader

SCORING = ("score", "points", "set", "game", "result", "total", "player", "team", "opponent")
_FEW = {0, 1, 2, 3}


def find(guess: Guess, opponents: Opponents) -> None:
    usable = [column for column in guess.free() if column.title.nouns <= {*SCORING, "number"}]
    scored = [c for c in usable if c.holds is Holds.RESULTS and c.share(_score) > 0.5]
    sets = _sets(guess, scored)
    guess.give("sets", *sets)
    whole = [c for c in usable if c not in sets and _is_result(guess, c, opponents)]
    whole.sort(key=lambda c: (not c.title.nouns & {"result", "total"}, bool(c.title.unknown)))
    # "Pen result" is only a level game's.
    whole.sort(key=lambda c: bool(c.title.unknown) and 2 * c.filled < len(c.cells))
    known = opponents.verdicts
    if known:  # then a W or a yes under an unknown header is about something else
        whole = [column for column in whole if column in scored or not column.title.unknown]
    if not whole or "result" in guess.roles:
        opponents.verdicts = known or [each and each.result for each in _matches(sets)]
        return
    first, *others = whole
    for_b = not known and _is_for_b(guess, first, opponents)
    is_score = first in scored and "result" not in first.title.nouns
    guess.give("result_b" if for_b else "score" if is_score else "result", first)
    opponents.verdicts = known or read_verdicts(first, opponents, for_b)
    for column in others:
        is_twin = {opponents.side_of(first), opponents.side_of(column)} == {0, 1}
        if is_twin and first.filled < len(first.cells):  # each side has a column to mark its wins
            guess.offer("result" if for_b else "result_b", column)
        elif column in scored and not is_twin and not for_b:
            fits = known or agree(opponents.verdicts, read_verdicts(column, opponents))
            guess.offer("score" if fits else "", column)


def find_unsure(guess: Guess, opponents: Opponents) -> bool:
    """Small numbers, margins, or yes and no, under a header that does not say whose they are."""
    filled = (c for c in guess.free() if 4 * c.filled > len(c.cells))
    small = (c for c in filled if c.is_yes_or_no or (c.holds is Holds.NUMBERS and c.values <= _FEW))
    columns = [column for column in small if column.title.nouns.issubset(SCORING)]
    margins = (c for c in guess.free(Holds.NUMBERS) if c.is_signed)
    columns = [c for c in margins if c.title.nouns <= {*SCORING, "other"}] or columns
    titled = [column for column in columns if column.title.nouns or column.title.outcome]
    varied = [column for column in columns if len(column.counts) > 1 and not column.counts_up]
    if not (column := next(iter(titled or varied or columns), None)):
        return False
    if column.is_yes_or_no:
        example = guess.example([column], lambda at: YES_NO.get(fold(column.cells[at])))
        is_yes = YES_NO.get(fold(column.cells[example]), True)
        role = "result" if guess.ask_if_won(opponents.sides[0], example) == is_yes else "result_b"
    else:
        example = guess.example([column], lambda at: column.numbers[at] == max(column.values))
        roles = ("result_b", "result") if column.is_signed else ("winner", "points")
        role = roles[guess.ask_if_won(opponents.sides[0], example)]
    guess.give(role, column)
    return True


def _is_result(guess: Guess, column: Column, opponents: Opponents) -> bool:
    title = column.title
    if column.holds is Holds.RESULTS:
        return True
    is_of_a_side = opponents.side_of(column) is not None or "opponent" in opponents.marks[1]
    says_won = bool(title.outcome) and is_of_a_side
    is_titled = not title.marks and bool(title.nouns & {"result", "score"})
    if column.holds is not Holds.NUMBERS:
        is_plain = is_titled and ("result" in title.nouns or column.holds is not Holds.TEXT)
        return says_won if column.is_yes_or_no else is_plain
    if opponents.by_outcome:
        return False
    is_alone = sum(c.title.nouns == title.nouns for c in guess.free(Holds.NUMBERS)) < 2
    if column.values <= {0, 0.5, 1, -1}:
        halves = 0.5 in column.values and (is_alone or len(column.values) == 3)
        return says_won or halves or (is_alone and (is_titled or "result" in title.nouns))
    odd = sum(number not in (0, 0.5, 1, None) for number in column.numbers)
    return is_alone and is_titled and "result" in title.nouns and odd <= max(column.filled // 10, 1)


def _is_for_b(guess: Guess, column: Column, opponents: Opponents) -> bool:
    of_loser = column.title.outcome == "loser"
    if (side := opponents.side_of(column)) is not None or of_loser:
        return (side == 1) != of_loser
    for_a, for_b = read_verdicts(column, opponents), read_verdicts(column, opponents, for_b=True)
    if not opponents.is_doubtful or for_a == for_b:
        return opponents.results_for_b
    example = guess.example([column], lambda at: for_a[at] != for_b[at])
    return guess.ask_if_won(opponents.sides[1], example) == (for_b[example] == 0)


def read_verdicts(column: Column, opponents: Opponents, for_b: bool = False) -> Verdicts:
    reader, read = ResultReader(opponents.marks, column.counts), {}
    for text in column.counts:
        with suppress(Unreadable):
            read[text] = (outcome := reader.result(text, for_b)) and outcome.result
    return list(map(read.get, column.cells))


def _score(text: str) -> Score | None:
    return as_score(fold(text))


def _sets(guess: Guess, scored: list[Column]) -> list[Column]:
    """Less the column, if any, that sums the others up."""
    single = [c for c in scored if not c.share(lambda text: (s := _score(text)) and s.sets)]
    numbered = [c for c in single if c.title.nouns & {"set", "game"} and c.title.marks]
    sets = [c for c in single if c in numbered or not c.title.nouns & {"result", "total"}]
    for total in (sets[0], sets[-1]) if len(sets) > 2 else ():
        matches = _matches([column for column in sets if column is not total])
        rows = zip(map(_score, total.cells), matches, strict=True)
        if sum(bool(a and b and a[:2] == b[:2]) for a, b in rows) > 0.8 * total.filled:
            sets.remove(total)
            break
    is_uniform = len({column.title.nouns for column in sets}) == 1
    are_mirrors = len(sets) == 2 and all(m and m.a == m.b for m in _matches(sets) if m)
    if not numbered and (len(sets) < 2 or not is_uniform or are_mirrors):
        return []
    return sets + [column for column in guess.free(Holds.NOTHING) if "set" in column.title.nouns]


def _matches(sets: list[Column]) -> list[Score | None]:
    rows = zip(*(map(_score, column.cells) for column in sets), strict=True)
    played = ([(int(each.a), int(each.b)) for each in row if each] for row in rows)
    return [Score.of_sets(row) if row else None for row in played]
