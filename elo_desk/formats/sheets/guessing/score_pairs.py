"""The columns of numbers that come in pairs, one for each side: scores, and sets."""

from collections import defaultdict
from itertools import pairwise

from elo_desk.base.language import tr
from elo_desk.base.parsing.scores import Score
from elo_desk.formats.sheets.guessing.column import Column, Holds
from elo_desk.formats.sheets.guessing.guess import Guess, heading
from elo_desk.formats.sheets.guessing.result_cells import SCORING, read_verdicts
from elo_desk.formats.sheets.guessing.sides import Opponents, Verdicts, agree
from elo_desk.formats.sheets.guessing.winners import named_in
from elo_desk.formats.sheets.roles import IGNORED
from elo_desk.formats.sheets.title_words import MAYBE_FEWER

Pair = tuple[Column, Column]

_LOWEST_RATING = 600
_ABOUT_SIDES = {"player", "team", "opponent"}


def find(guess: Guess, opponents: Opponents) -> None:
    pairs = _pairs(guess, opponents)
    sets = _sets(pairs)
    if sets and not _are_of_players(sets, opponents):
        for a, b in sets:
            guess.give("set_a", a)
            guess.give("set_b", b)
        rows = zip(*map(_verdicts, sets), strict=True)
        matches: Verdicts = [Score(row.count(1), row.count(0)).result for row in rows]
        opponents.verdicts = opponents.verdicts or matches
    pairs = sorted((pair for pair in pairs if pair not in sets), key=_standing)
    if any(verdict is not None for verdict in opponents.verdicts) or "result" in guess.roles:
        pairs = [pair for pair in pairs if _goes_with(pair, opponents.verdicts, guess.has_header)]
    elif pairs:
        best = [pair for pair in pairs if _standing(pair) == _standing(pairs[0])]
        pairs = [
            _highest_first(guess, own, opponents) for own in _chosen(guess, best, opponents)[:1]
        ]
        opponents.verdicts = _verdicts(pairs[0]) if pairs else []
    for a, b in pairs[:1]:
        guess.give("score_a", a)
        guess.give("score_b", b)


def find_shoot_outs(guess: Guess, opponents: Opponents) -> None:
    """Asks about columns that say something of level games only."""
    known, scores = opponents.verdicts, guess.having("score_a") + guess.having("score_b")
    if opponents.by_outcome:
        cells = guess.having("score") + guess.having("result")
        known = _verdicts((scores[0], scores[1])) if scores else []
        known = known or (read_verdicts(cells[0], opponents) if cells else [])
    columns = [c for c in guess.free(Holds.RESULTS, Holds.TEXT) if not c.is_yes_or_no]
    found = [([c], ["shootout"], read_verdicts(c, opponents)) for c in columns]
    if "winner" not in guess.roles and not opponents.by_outcome:
        found += [([c], [c.title.outcome or "winner"], named_in(c, opponents)) for c in columns]
    for a, b in pairwise(guess.free(Holds.NUMBERS)):
        pair = (b, a) if _starts_with_b(a, b, opponents) else (a, b)
        found.append(([*pair], ["shootout_a", "shootout_b"], _verdicts(pair)))
    for own, roles, verdicts in found:
        decided = [at for at, verdict in enumerate(verdicts) if verdict in (0, 1)]
        level = [at for at in decided if known[at : at + 1] == [0.5]]
        if len(level) > 0.8 * len(decided) and set(own) <= set(guess.free()):
            text = tr("Does “{column}” decide this level game?", column=heading(own[0]))
            decides = guess.ask(text, level[0], (tr("Yes"), True), (tr("No, it is a draw"), False))
            for role, column in zip(roles, own, strict=True):
                guess.give(role if decides else IGNORED, column)


def _pairs(guess: Guess, opponents: Opponents) -> list[Pair]:
    groups: defaultdict[object, list[Column]] = defaultdict(list)
    for column in guess.free(Holds.NUMBERS, Holds.NOTHING):
        nouns = column.title.nouns
        is_rating = column.median > _LOWEST_RATING and not nouns & {"score", "points"}
        if nouns.issubset(SCORING) and (column.filled or nouns) and not is_rating:
            groups[_stem(column, opponents)].append(column)
    pairs = []
    for columns in groups.values():
        if len(columns) > 2 and not guess.has_header:
            columns = [column for column in columns if not column.counts_up]
        for one, other in () if len(columns) % 2 else zip(columns[::2], columns[1::2], strict=True):
            pairs.append((other, one) if _starts_with_b(one, other, opponents) else (one, other))
    return pairs


def _stem(column: Column, opponents: Opponents) -> object:
    """What a header has in common with the other side's."""
    title, side = column.title, opponents.side_of(column)
    nouns, marks = title.nouns - _ABOUT_SIDES, list(title.marks)
    own = [] if side is None else [mark for mark in marks if mark in opponents.marks[side]]
    usual = [mark for mark in marks if mark in ("a", "b", "w", "l", "winner", "loser")]
    if telling := own or usual or (marks[-1:] if nouns or marks[1:] else []):
        marks.remove(telling[-1])
    return nouns, tuple(marks)


def _starts_with_b(one: Column, other: Column, opponents: Opponents) -> bool:
    sides = opponents.side_of(one), opponents.side_of(other)
    if sides[0] != sides[1]:
        return sides[0] == 1 or sides[1] == 0
    if one.title.outcome or other.title.outcome:
        return one.title.outcome == "loser" or other.title.outcome == "winner"
    if ("opponent" in one.title.nouns) != ("opponent" in other.title.nouns):
        return "opponent" in one.title.nouns
    is_second = bool({"b", "2"} & set(one.title.marks) - set(other.title.marks))
    # "Score 1" is that of whoever is written first, unless they are "Player 2".
    return is_second != (opponents.results_for_b if one.title.marks else opponents.turned)


def _highest_first(guess: Guess, pair: Pair, opponents: Opponents) -> Pair:
    """Balls left are the opponent's score, whereas lives left are one's own."""
    of_fewer = set(MAYBE_FEWER.split()).intersection(*(column.title.marks for column in pair))
    if not (of_fewer or guess.could_be_golf):
        return pair
    verdicts = _verdicts(pair)
    example = guess.example(pair, lambda at: verdicts[at] != 0.5)
    is_so = guess.ask_if_won(opponents.sides[0], example) == (verdicts[example] == 1)
    return pair if is_so else (pair[1], pair[0])


def _sets(pairs: list[Pair]) -> list[Pair]:
    """Pairs whose headers are numbered, or simply repeated."""
    groups: defaultdict[object, list[Pair]] = defaultdict(list)
    for pair in pairs:
        title = pair[0].title
        groups[title.nouns - _ABOUT_SIDES, title.unknown].append(pair)
    sets = max(groups.values(), key=len, default=[])
    # Beside a known score, numbers under unknown words are statistics.
    if len(sets) < 2 or (_standing(sets[0]) == 3 and min(map(_standing, pairs)) < 2):
        return []
    # Without headers, only a last set that is not always played gives them away.
    return sets if sets[0][0].header or sets[-1][0].filled < sets[0][0].filled else []


def _are_of_players(sets: list[Pair], opponents: Opponents) -> bool:
    """As "A1 goals" and "A2 goals" are."""
    titles = [column.title for pair in sets for column in pair]
    own, seats = (
        sorted(sorted(t.marks) for t in each)
        for each in (titles, [c.title for c in opponents.everyone])
    )
    return own == seats and not titles[0].nouns & {"set", "game"}


def _standing(pair: Pair) -> int:
    """The lower, the more surely a pair decides the game."""
    title, side = pair[0].title, set(pair[0].title.marks) - set(pair[1].title.marks)
    if not pair[0].filled:
        return 4
    if title.unknown - side or ("set" in title.nouns and "break" in pair[0].header.lower()):
        return 2 if title.nouns - _ABOUT_SIDES else 3
    return 0 if title.nouns & {"set", "result", "total"} or title.outcome else 1


def _goes_with(pair: Pair, verdicts: Verdicts, has_header: bool) -> bool:
    """Points before the round, as in a pairing list, are no score."""
    title = pair[0].title
    if "score" in title.nouns and title.is_only(*SCORING) and title.marks:
        return True
    return bool(title.nouns or not has_header) and agree(verdicts, _verdicts(pair))


def _chosen(guess: Guess, pairs: list[Pair], opponents: Opponents) -> list[Pair]:
    """Asks, unless the pairs all have the same winners and look like scores."""
    verdicts, first = list(map(_verdicts, pairs)), pairs[0][0]
    is_titled = _standing(pairs[0]) < 3 or opponents.side_of(first) is not None
    counts = any(column.counts_up and len(column.values) > 5 for column in pairs[0])
    is_likely = (is_titled or len(first.title.marks) > 1) and not counts
    if is_likely and all(each == verdicts[0] for each in verdicts):
        return pairs
    example = guess.example(pairs[0], lambda at: len({each[at] for each in verdicts}) > 1)
    answers = [
        (f"{a.cells[example]}–{b.cells[example]} ({heading(a)}, {heading(b)})", [(a, b)])
        for a, b in pairs[:4]
    ]
    answers += [] if is_likely else [(tr("None of these"), [])]
    return guess.ask(tr("What was the score of this game?"), example, *answers)


def _verdicts(pair: Pair) -> Verdicts:
    return [
        None if a is None or b is None else Score(a, b).result
        for a, b in zip(pair[0].numbers, pair[1].numbers, strict=True)
    ]
