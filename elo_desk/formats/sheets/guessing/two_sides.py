"""The columns that say which of two sides won."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from elo_desk.base.language import tr
from elo_desk.base.parsing.scores import Score, as_score
from elo_desk.base.parsing.text import Unreadable, fold
from elo_desk.formats.sheets.cells import YES_NO
from elo_desk.formats.sheets.guessing.column import Column, Holds
from elo_desk.formats.sheets.guessing.guess import Guess, heading
from elo_desk.formats.sheets.guessing.names import OUTCOMES, Sides, echoes
from elo_desk.formats.sheets.results import ResultReader
from elo_desk.formats.sheets.titles import shared_marks

Pair = tuple[Column, Column]
Verdicts = list[float | None]  # side a's result, for each row of the sample

# The sides that are usually written second, and whose result a "1-0" usually is not.
_USUALLY_SECOND = {"black", "away", "gote", "challenged"}
_SECOND = {"b", "2", "opponent", "loser", "l", "receiver"}
_SCORING = ("score", "points", "set", "game", "result", "total", "player", "team", "opponent")
_LOWEST_RATING = 600


class TwoSides:
    def __init__(self, guess: Guess, sides: Sides, own_marks: Sequence[set[str]]) -> None:
        """`own_marks` are those of the ladder's names for its sides."""
        self._guess, (one, other) = guess, sides
        marks = shared_marks(
            [c.title for c in one if c.header], [c.title for c in other if c.header]
        )
        is_japanese = not (one[0].header + other[0].header).isascii() and one[0].header >= "\u3000"
        usually_second = _USUALLY_SECOND - {"black"} if is_japanese else _USUALLY_SECOND
        self._reversed = bool(
            marks[0] & (usually_second | _SECOND) and not marks[1] & _SECOND - {"receiver"}
        )
        self._reversed |= marks[0] >= {"receiver"}
        self._doubtful = bool(marks[0] & usually_second)
        for own, turned in ((own_marks, False), (own_marks[::-1], True)):
            if own[0] & marks[0] and own[1] & marks[1]:
                self._reversed, self._doubtful = turned, self._doubtful and turned
        # Whatever the ladder calls them, results are first of all the first column's.
        self._for_first = not marks[0] & (_SECOND - {"receiver"})
        step = -1 if self._reversed else 1
        self.sides, self.marks = sides[::step], marks[::step]
        self._by_outcome = bool(self.marks[0] & {"winner", "w"} and self.marks[1] & {"loser", "l"})
        self._verdicts: Verdicts = []

    def find(self) -> None:
        guess = self._guess
        guess.leave_out(*self.sides[0], *self.sides[1])
        self._find_ids_and_ratings()
        if not self._by_outcome:
            self._find_winner()
        decided = self._find_result() or self._by_outcome or "winner" in guess.roles
        decided = self._find_scores(decided or "loser" in guess.roles) or decided
        roles = ("winner", "loser") if self._by_outcome else ("player_a", "player_b")
        sides = self.sides
        decided = decided or "loser" in guess.roles or self._find_unsure_result()
        if not decided and not self._has_unread_result():
            won = guess.ask_if_won(sides[0], guess.example([sides[0][0], sides[1][0]]))
            roles, sides = ("winner", "loser"), sides if won else sides[::-1]
        for role, letter, (first, *others) in zip(roles, "ab", sides, strict=True):
            guess.give(role, first)
            guess.give(f"partner_{letter}", *others)

    def side_of(self, column: Column) -> int | None:
        """By its header."""
        title = column.title
        marks = [
            mark
            for mark, owner in zip(title.marks, title.owners, strict=True)
            if len(title.marks) < 2 or owner not in ("set", "game", "round") or not mark.isdigit()
        ]
        marks += ["opponent"] * ("opponent" in title.nouns)
        if self._by_outcome:
            marks += [{"w": "winner", "l": "loser"}.get(mark, "") for mark in marks]
        found = [side for side in (0, 1) if self.marks[side].intersection(marks)]
        return found[0] if len(found) == 1 else None

    def _find_ids_and_ratings(self) -> None:
        guess = self._guess
        for column in guess.free():
            title, side = column.title, self.side_of(column)
            if side is None or title.unknown - self.marks[side]:
                continue
            seat = "partner" if "partner" in title.nouns else "player"
            is_id = "id" in title.nouns or title.nouns >= {"player", "number"}
            if is_id and title.nouns <= {"id", "number", "player", "partner"}:
                if len(title.marks) == 1 and column.holds is not Holds.NOTHING:
                    guess.offer(f"{seat}_{'ab'[side]}_id", column)
            elif "rating" in title.nouns and title.nouns <= {"rating", "player"}:
                guess.offer(f"rating_{'ab'[side]}", column)

    def _find_winner(self) -> None:
        """A name from the row, or a word for a side."""
        guess, everyone = self._guess, [*self.sides[0], *self.sides[1]]
        reader = ResultReader(self.marks)
        for column in sorted(guess.free(), key=lambda c: OUTCOMES.isdisjoint(c.title.marks)):
            title = column.title
            said = OUTCOMES.intersection(title.marks)
            plain = title.is_only("player", "team", "side", "game", "id", "result", "number")
            if self.side_of(column) is not None or title.nouns - {
                *_SCORING,
                "side",
                "id",
                "number",
            }:
                continue
            numeric = column.holds is Holds.NUMBERS
            names = (said or not numeric) and echoes(column, everyone)
            words = not numeric and column.share(lambda text: reader.side(fold(text))) > 0.5
            marked = {fold(t).removesuffix(".0") for t in column.counts}
            counted = numeric and (
                marked <= set.union(*self.marks) or (2 in column.values <= {0, 1, 2})
            )
            titled = said and plain and column.holds is Holds.TEXT and not column.is_yes_or_no
            if not (
                names or words or (said and plain and (counted or titled or not column.filled))
            ):
                continue
            if "result" in title.nouns and not said:
                continue
            role = min(said, default="")
            if not role:
                role = self._unheaded_outcome(column)
            if role:
                guess.offer(role, column)
                self._verdicts = self._verdicts or self._named(column, role, reader)

    def _unheaded_outcome(self, column: Column) -> str:
        """Someone who is always one of the players is the winner, if nothing else could be."""
        guess = self._guess
        if "winner" in guess.roles or "side" in column.title.nouns:
            return ""
        verdicts = self._named(column, "winner", ResultReader(self.marks))
        results = [c for c in guess.free(Holds.RESULTS) if c is not column]
        if pairs := self._pairs():
            return "winner" if any(_agree(verdicts, _by_scores(p)) for p in pairs) else ""
        if results or any("result" in c.title.nouns for c in guess.free()):
            return ""
        everyone = [*self.sides[0], *self.sides[1]]
        if (
            sum(echoes(c, everyone) for c in guess.free(Holds.TEXT)) < 2
            and "loser" not in guess.roles
        ):
            return "winner"
        won = guess.ask_if_won([column], guess.example([column]))
        return "winner" if won else "loser"

    def _named(self, column: Column, role: str, reader: ResultReader) -> Verdicts:
        verdicts: Verdicts = []
        for at, keys in enumerate(column.keys):
            a, b = (any(keys & each.keys[at] for each in side) for side in self.sides)
            outcome = None
            with suppress(Unreadable):
                outcome = None if a != b else reader.winner(column.cells[at])
            won = float(a) if a != b else outcome and outcome.result
            verdicts.append(won if role == "winner" or won is None else 1 - won)
        return verdicts

    def _find_result(self) -> bool:
        """Results and scores in one cell, and a column a set."""
        guess = self._guess
        usable = [c for c in guess.free() if c.title.nouns <= {*_SCORING, "number"}]
        scored = [c for c in usable if c.holds is Holds.RESULTS and c.share(_score) > 0.5]
        sets = _set_columns(guess, scored)
        guess.give("sets", *sets)
        whole = [c for c in usable if c not in sets and self._is_result(c)]
        whole.sort(key=lambda c: ("result" not in c.title.nouns, not c.title.is_only(*_SCORING)))
        if not whole:
            return bool(sets)
        first, verdicts = whole[0], self._read(whole[0])
        named = "winner" in guess.roles or self._by_outcome
        if named and first.title.unknown and not first.share(_score):
            return bool(sets)
        role = (
            "score" if first.share(_score) > 0.5 and "result" not in first.title.nouns else "result"
        )
        if not named and (for_b := self._is_for_b(first, verdicts)):
            role = "result_b" if for_b else role
        guess.give(role, first)
        if not self._verdicts:
            self._verdicts = [_flip(each) for each in verdicts] if role == "result_b" else verdicts
        for column in whole[1:]:
            if {self.side_of(first), self.side_of(column)} == {0, 1} and first.filled < len(
                verdicts
            ):
                guess.offer("result" if role == "result_b" else "result_b", column)
        for column in whole[1:] if role == "result" else ():
            if column in scored and _agree(self._verdicts, self._read(column), named):
                guess.offer("score", column)
        return True

    def _is_result(self, column: Column) -> bool:
        title, side = column.title, self.side_of(column)
        says = title.is_only(*_SCORING) and not title.marks and title.nouns & {"result", "score"}
        twins = sum(
            c.title.nouns == title.nouns and c.holds is column.holds for c in self._guess.free()
        )
        if column.holds is Holds.RESULTS:
            return True
        if column.holds is Holds.NUMBERS:
            points = column.values <= {0, 0.5, 1, -1}
            won = OUTCOMES.intersection(title.marks) and (side is not None or self._per_player)
            if self._by_outcome or (twins > 1 and not points):
                return False
            unheaded = 0.5 in column.values and twins < 2
            mostly = "result" in title.nouns and column.share(lambda t: t.strip() != "2") > 0.8
            return bool(
                (points and (says or won or unheaded or "result" in title.nouns))
                or (says and mostly and column.median <= 1)
            )
        if column.is_yes_or_no:
            return bool(
                OUTCOMES.intersection(title.marks) and (side is not None or self._per_player)
            )
        return bool(says and ("result" in title.nouns or column.holds is not Holds.TEXT))

    @property
    def _per_player(self) -> bool:
        return "opponent" in self.marks[1]

    def _is_for_b(self, column: Column, verdicts: Verdicts) -> bool:
        if (side := self.side_of(column)) is not None:
            return (side == 1) != ("loser" in column.title.marks)
        if "loser" in column.title.marks:
            return True
        if not (self._reversed and self._for_first):
            return False
        turned = self._read(column, for_b=True)
        if not self._doubtful or turned == verdicts:
            return True
        example = self._guess.example([column], lambda at: turned[at] != verdicts[at])
        return self._guess.ask_if_won(self.sides[1], example) == (turned[example] == 0)

    def _read(self, column: Column, for_b: bool = False) -> Verdicts:
        reader, read = ResultReader(self.marks, column.counts), {}
        for text in column.counts:
            with suppress(Unreadable):
                outcome = reader.result(text, for_b)
                read[text] = outcome and outcome.result
        return list(map(read.get, column.cells))

    def _pairs(self) -> list[Pair]:
        """Columns of numbers that belong together, one for each side."""
        groups: defaultdict[object, list[Column]] = defaultdict(list)
        for column in self._guess.free(Holds.NUMBERS, Holds.NOTHING):
            title = column.title
            if (
                title.nouns <= {*_SCORING, "number"}
                and "number" not in title.nouns
                and not self._is_rating(column)
            ) and (column.filled or title.nouns):
                groups[self._stem(column)].append(column)
        pairs = []
        for columns in groups.values():
            if len(columns) > 2 and not self._guess.has_header:
                columns = [column for column in columns if not column.counts_up]
            for one, other in (
                zip(columns[::2], columns[1::2], strict=True) if len(columns) % 2 == 0 else ()
            ):
                sides = self.side_of(one), self.side_of(other)
                marks = one.title.marks, other.title.marks
                if sides in ((0, 1), (1, 0), (None, 1), (1, None)):
                    turned = sides[0] == 1
                elif "loser" in marks[0] + marks[1]:
                    turned = "loser" in marks[0]
                else:
                    turned = self._reversed and not (
                        set(marks[0]) & {"a", "1"} and not self._for_first
                    )
                pairs.append((other, one) if turned else (one, other))
        return pairs

    def _stem(self, column: Column) -> object:
        """What a header has in common with the other side's."""
        title, side = column.title, self.side_of(column)
        nouns = title.nouns - {"player", "team", "opponent"}
        marks = list(title.marks)
        own = [m for m in marks if (side is not None and m in self.marks[side]) or m in ("w", "l")]
        letters = [mark for mark in marks if mark in ("a", "b", *OUTCOMES)]
        if telling := own or letters or (marks[-1:] if nouns or marks[1:] else []):
            marks.remove(telling[-1])
        return nouns, tuple(marks)

    def _is_rating(self, column: Column) -> bool:
        return column.median > _LOWEST_RATING and not column.title.nouns & {"score", "points"}

    def _find_scores(self, decided: bool) -> bool:
        guess, pairs = self._guess, self._pairs()
        sets = _set_pairs(pairs)
        for a, b in sets:
            guess.give("set_a", a)
            guess.give("set_b", b)
        pairs = sorted((pair for pair in pairs if pair not in sets), key=_standing)
        if sets:
            self._verdicts = self._verdicts or _by_sets(sets)
        if decided or sets:
            pairs = [pair for pair in pairs if self._goes_with_result(pair)]
        else:
            pairs = [
                p
                for p in pairs
                if (_standing(p) == _standing(pairs[0]) and p[0].filled) or not guess.rows
            ]
            pairs = self._ask_which(pairs)
        for a, b in pairs[:1]:
            guess.give("score_a", a)
            guess.give("score_b", b)
        return bool(pairs or sets)

    def _goes_with_result(self, pair: Pair) -> bool:
        """Points before the round, as in a pairing list, are no score."""
        title = pair[0].title
        if "score" in title.nouns and title.is_only(*_SCORING) and title.marks:
            return True
        all_won: Verdicts = [1.0] * len(pair[0].cells)
        verdicts = all_won if self._by_outcome else self._verdicts
        known = title.nouns or not self._guess.has_header
        return bool(known and verdicts and _agree(verdicts, _by_scores(pair)))

    def _ask_which(self, pairs: list[Pair]) -> list[Pair]:
        if not pairs:
            return []
        guess, verdicts = self._guess, list(map(_by_scores, pairs))
        example = guess.example(pairs[0], lambda at: len({each[at] for each in verdicts}) > 1)
        title = pairs[0][0].title
        plain = (
            title.is_only(*_SCORING)
            or title.nouns & {"score", "points"}
            or self.side_of(pairs[0][0]) is not None
        )
        likely = (plain or title.marks[1:]) and not any(
            column.counts_up and len(column.values) > 5 for column in pairs[0]
        )
        if all(each == verdicts[0] for each in verdicts) and likely:
            return pairs
        answers = [
            (f"{a.cells[example]}–{b.cells[example]} ({heading(a)}, {heading(b)})", [(a, b)])
            for a, b in pairs[:4]
        ]
        answers += [] if likely else [(tr("None of these"), [])]
        return guess.ask(tr("What was the score of this game?"), example, *answers)

    def _find_unsure_result(self) -> bool:
        """Ones and noughts, or yes and no, under a header that does not say whose they are."""
        guess = self._guess
        columns = [
            column
            for column in guess.free()
            if column.title.nouns <= {*_SCORING, "side"}
            and (
                column.is_yes_or_no
                or (column.holds is Holds.NUMBERS and column.values <= {0, 1, 2, 3})
            )
        ]
        said = [c for c in columns if c.title.nouns or OUTCOMES.intersection(c.title.marks)]
        varied = [c for c in columns if len(c.counts) > 1 and not c.counts_up]
        if not (columns := said or varied or columns):
            return False
        column = columns[0]
        if column.is_yes_or_no:
            example = guess.example([column], lambda at: YES_NO.get(fold(column.cells[at])))
            yes = YES_NO.get(fold(column.cells[example]), True)
            role = "result" if guess.ask_if_won(self.sides[0], example) == yes else "result_b"
        else:
            example = guess.example([column], lambda at: column.numbers[at] == max(column.values))
            first_won = guess.ask_if_won(self.sides[0], example)
            role = "points" if first_won else "winner"
        guess.give(role, column)
        return True

    def _has_unread_result(self) -> bool:
        """Then the order of the names is unlikely to be the result."""
        return any(
            (column.title.nouns & {"result", "score"} and self.side_of(column) is not None)
            or "result" in column.title.nouns
            or OUTCOMES.intersection(column.title.marks)
            for column in self._guess.free()
        )


def _score(text: str) -> Score | None:
    return as_score(fold(text))


def _set_columns(guess: Guess, scored: list[Column]) -> list[Column]:
    """Less the column, if any, that sums the others up."""
    numbered = [c for c in scored if c.title.nouns & {"set", "game"} and c.title.marks]
    sets = [c for c in scored if c in numbered or not c.title.says("result", "total", "game")]
    sets = [c for c in sets if c.share(lambda text: not getattr(_score(text), "sets", "")) == 1]
    for total in (sets[0], sets[-1]) if len(sets) > 2 else ():
        if _sums_up(total, [column for column in sets if column is not total]):
            sets.remove(total)
            break
    if not numbered and (len(sets) < 2 or sum(bool(c.title.nouns) for c in sets) == 1):
        listed = [c for c in guess.free() if c.title.says("set") and c.header.islower()]
        return listed if any("result" in c.title.nouns for c in guess.free()) else []
    return sets + [c for c in guess.free(Holds.NOTHING) if "set" in c.title.nouns]


def _sums_up(total: Column, sets: list[Column]) -> bool:
    fitting = 0
    for at, cell in enumerate(total.cells):
        scores = [score for column in sets if (score := _score(column.cells[at]))]
        won = sum(s.a > s.b for s in scores), sum(s.b > s.a for s in scores)
        fitting += (_score(cell) or (0, 0))[:2] == won
    return fitting > 0.8 * len(total.cells)


def _set_pairs(pairs: list[Pair]) -> list[Pair]:
    """Pairs whose headers are numbered, or simply repeated."""
    groups: defaultdict[object, list[Pair]] = defaultdict(list)
    for pair in pairs:
        title = pair[0].title
        groups[title.nouns - {"player", "team"}, title.unknown].append(pair)
    sets = max(groups.values(), key=len, default=[])
    headed = bool(sets and sets[0][0].header)
    # Without headers, only a last set that is not always played gives them away.
    return sets if len(sets) > 1 and (headed or sets[-1][0].filled < sets[0][0].filled) else []


def _standing(pair: Pair) -> int:
    """The lower, the more surely a pair decides the game."""
    title = pair[0].title
    if not title.is_only(*_SCORING):
        return 3 if title.nouns else 4
    return 0 if title.nouns & {"set", "result", "total"} else 1


def _by_scores(pair: Pair) -> Verdicts:
    return [
        None if a is None or b is None else Score(a, b).result
        for a, b in zip(pair[0].numbers, pair[1].numbers, strict=True)
    ]


def _by_sets(pairs: list[Pair]) -> Verdicts:
    rows = zip(*map(_by_scores, pairs), strict=True)
    return [Score(row.count(1), row.count(0)).result for row in rows]


def _flip(verdict: float | None) -> float | None:
    return None if verdict is None else 1 - verdict


def _agree(one: Verdicts, other: Verdicts, anyhow: bool = False) -> bool:
    both = [(a, b) for a, b in zip(one, other, strict=True) if a is not None and b is not None]
    return anyhow or sum(a == b for a, b in both) > 0.9 * len(both)
