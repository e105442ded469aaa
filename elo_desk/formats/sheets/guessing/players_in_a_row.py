"""A row a game of many sides: in finishing order, with a score each, or a column a person."""

from collections.abc import Sequence
from itertools import pairwise

from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.parsing.text import fold, quoted
from elo_desk.formats.sheets.guessing.column import FIGURES, Column, Holds, are_rankings
from elo_desk.formats.sheets.guessing.guess import Guess, named
from elo_desk.formats.sheets.guessing.names import echoes
from elo_desk.formats.sheets.titles import person_in

_RATINGS = range(800, 3000)
_TRIES = set(range(1, 9))  # or places among more people than are listed


def find_players_in_a_row(guess: Guess, names: list[Column]) -> bool:
    places = _one_each(guess, names, {"place"})
    scores = _one_each(guess, names, {"score", "points"}) or _one_each(guess, names, set())
    winner = _winner(guess, names)
    winner = winner if winner and echoes(winner, names) else None
    ranked = [c.title for c in names if c.title.ordinal or "place" in c.title.nouns]
    if len(ranked) >= len(names) - 1 and not all(title.nouns == {"player"} for title in ranked):
        numbers = [title.marks[0].zfill(3) for title in ranked if title.marks]
        guess.give("finisher" if numbers == sorted(numbers) else "", *names)
        guess.give("score", *scores)
    elif places or scores:
        if not places and _are_places(scores):
            places, scores = scores, []
        lowest = winner and _lowest_wins(winner, [c.keys for c in names], scores)
        if guess.could_be_golf and not (winner or places):
            lowest = guess.confirm(tr("Does the lowest score win?"), guess.example(scores))
        guess.give("player", *names)
        guess.give("place", *places)
        guess.give("penalty" if lowest and not places else "score", *scores)
        guess.give("winner", *filter(None, [winner]))
    elif winner and (len(names) % 2 or not _played_as_team(guess, names[: len(names) // 2])):
        guess.give("player", *names)
        guess.give("winner", winner)
    elif names[0].title.outcome == "winner" and all(c.title.outcome == "loser" for c in names[1:]):
        as_team = _played_as_team(guess, names[1:])
        guess.give("partner_b" if as_team else "player", *names[1:])
        guess.give("loser" if as_team else "player", names[1])
        guess.give("winner" if as_team else "finisher", names[0])
    else:
        return False
    return True


def ask_if_in_order(guess: Guess, names: list[Column]) -> bool:
    """For three or more names, and nothing else that could be a result."""
    example = guess.example(names)
    order = ", ".join(quoted(column.cells[example]) for column in names if column.cells[example])
    text = tr("Did they finish in this order: {names}?", names=order)
    if is_so := guess.confirm(text, example):
        guess.give("finisher", *names)
    return is_so


def _played_as_team(guess: Guess, names: list[Column]) -> bool:
    example = guess.example(names)
    text = tr("Did {names} play as a team in this game?", names=named(names, example))
    return guess.confirm(text, example)


def _winner(guess: Guess, besides: Sequence[Column]) -> Column | None:
    own = (column for column in guess.free(Holds.TEXT) if column not in besides)
    return next((column for column in own if column.title.outcome == "winner"), None)


def _one_each(guess: Guess, names: list[Column], nouns: set[str]) -> list[Column]:
    """Columns of figures with one of the nouns, or with none: one for each name, in its order."""

    def fits(column: Column) -> bool:
        own = column.title.nouns
        if column in names or not own <= FIGURES or not column.holds_figures:
            return False
        if nouns:
            return bool(own & nouns)
        return own <= {"player", "result"} and bool(column.filled) and column.at > names[0].at

    columns = list(filter(fits, guess.free()))
    if len(columns) > len(names):
        columns = [c for c in columns if any(c.at - name.at == 1 for name in names)]
    marks = [set(name.title.marks) for name in names]
    by_title = [[c for c in columns if set(c.title.marks) & own] for own in marks]
    if all(len(own) == 1 for own in by_title) and len({own[0] for own in by_title}) == len(names):
        return columns if columns == [own[0] for own in by_title] else []
    return columns if len(columns) == len(names) else []


def _are_places(columns: Sequence[Column]) -> bool:
    """A nought may stand for whoever did not play."""
    if all(column.holds is not Holds.NUMBERS for column in columns):
        return True
    rows = (list(filter(None, row)) for row in zip(*(c.numbers for c in columns), strict=True))
    return are_rankings([row for row in rows if row]) and any(2 in c.values for c in columns)


def _lowest_wins(
    winner: Column, names: Sequence[Sequence[frozenset[str]]], scores: Sequence[Column]
) -> bool:
    votes = 0
    for at, won in enumerate(winner.keys):
        own = zip(scores, names, strict=False)
        known = {n: keys[at] for column, keys in own if (n := column.numbers[at]) is not None}
        votes += bool(known) and (known[min(known)] == won) - (known[max(known)] == won)
    return votes > 0


def person_columns(guess: Guess) -> list[Column]:
    """Columns of figures under what could be a name, as in "Ann" or "Ann's score"."""
    columns = [
        column
        for column in guess.free()
        if person_in(column.header)
        and fold(column.header) not in ("par", "holes")
        and column.holds_figures
        and not (column.counts_up and column.is_unique and column.values >= {1, 2, 3, 4})
    ]
    scored = [c for c in columns if c.title.nouns & {"score", "points", "place"}]
    columns = scored if len(scored) > 1 else [c for c in columns if c not in scored]
    if sum(bool(column.filled) for column in columns) < 2:
        return []
    if len(scored) < 2:  # whatever their names mean, those between them are people too
        between = guess.columns[columns[0].at : columns[-1].at + 1]
        figures = [c for c in guess.free() if c.holds_figures and c.header.isalpha()]
        columns = [c for c in between if c in columns or c in figures]
    return columns if len(set(map(_person, columns))) == len(columns) else []


def _person(column: Column) -> str:
    return person_in(column.header) or column.header


def heads_other_columns(people: list[Column], names: list[Column]) -> bool:
    """As "Ann" does in "Ann's faction", which then holds no names."""
    owners = tuple(name_key(_person(column)) for column in people if column.title.unknown)
    headed = [c for c in names if name_key(c.header).startswith(owners) and len(c.title.marks) > 1]
    return len(headed) > 2 and not any("player" in column.title.nouns for column in names)


def find_column_per_person(guess: Guess, people: list[Column]) -> None:
    filled, winner = [column for column in people if column.filled], _winner(guess, people)
    if _are_places(filled):
        guess.give("place_of", *people)
        return
    keys = [[frozenset({name_key(_person(c))})] * len(c.cells) for c in filled]
    role = "penalty_of" if winner and _lowest_wins(winner, keys, filled) else "score_of"
    dated = "date" in guess.roles or any("game" in c.title.nouns for c in guess.free())
    is_balanced = all(
        abs(sum(filter(None, row))) < 1 for row in zip(*(c.numbers for c in filled), strict=True)
    )
    could_be_tries = guess.could_be_golf or all(column.values <= _TRIES for column in filled)
    is_unsure = not winner and (could_be_tries or not (dated or is_balanced))
    if is_unsure or 2 * sum(map(_drifts, filled)) > len(filled):
        at = guess.example([], lambda at: len({c.numbers[at] for c in filled} - {None}) > 1)
        known = {c: c.numbers[at] or 0 for c in filled if c.cells[at]} or {filled[0]: 0}
        best, worst = (_person(pick(known, key=known.__getitem__)) for pick in (max, min))
        answers = [(best, "score_of"), (worst, "penalty_of"), (tr("Nobody: it is no game"), "")]
        role = guess.ask(tr("Who won this game?"), at, *answers)
    if role == "score_of" and _noughts_are_absences(guess, filled):
        role = "nonzero_score_of"
    guess.give(role, *people)


def _noughts_are_absences(guess: Guess, people: list[Column]) -> bool:
    """Asks, where no cell is empty and many are 0."""
    numbers = [number for column in people for number in column.numbers]
    is_rare = None in numbers or 6 * numbers.count(0) < len(numbers)
    if is_rare or len(people) < 3 or len(set(numbers)) < 3:
        return False
    column = next(own for own in people if 0 in own.values)
    text = tr("Did {name}, who has 0, play in this game?", name=_person(column))
    return guess.ask(text, column.numbers.index(0), (tr("Yes"), False), (tr("No"), True))


def _drifts(column: Column) -> bool:
    """As a rating or a running total does, unlike a game's score."""
    known = [number for number in column.numbers if number is not None]
    if len(known) < 6:
        return all(int(number) in _RATINGS for number in known)
    steps = sorted(abs(b - a) for a, b in pairwise(known))
    spread = max(max(known) - min(known), column.median)
    return column.counts_up or 0 < steps[len(steps) * 3 // 4] < 0.1 * spread
