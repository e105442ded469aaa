"""The columns that draw on one pool of names, and how they group into sides."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise

from elo_desk.base.language import tr
from elo_desk.formats.sheets.guessing.column import Column, Holds
from elo_desk.formats.sheets.guessing.guess import Guess, Side, heading, named
from elo_desk.formats.sheets.titles import title_of

Sides = tuple[list[Column], list[Column]]

OUTCOMES = {"winner", "loser"}
_SEATS = {"attack", "defence"}
_SIDE_WORDS = {
    "white",
    "black",
    "home",
    "away",
    "red",
    "blue",
    "yellow",
    "green",
    "winner",
    "loser",
}
_ABOUT_PEOPLE = ("player", "partner", "opponent", "team", "place", "number", "side", "game")


def find_names(guess: Guess, own_words: set[str]) -> list[Column]:
    """In the sheet's order. `own_words` are the ladder's names for its sides."""
    _leave_out_side_tables(guess)
    texts = [c for c in guess.free(Holds.TEXT) if _could_be_names(c)]
    titled = _titled(guess, own_words)
    if not titled:
        return _by_values(guess, texts)
    pool = frozenset().union(*(column.names for column in titled))
    if titled[0].holds is Holds.NUMBERS:
        return titled
    joining = [c for c in texts if c not in titled and _draws_on(c, pool)]
    return _without_echoes(sorted(titled + joining, key=lambda c: c.at), joining)


def _leave_out_side_tables(guess: Guess) -> None:
    """The standings are often kept beside the games, with each name once."""
    texts = guess.free(Holds.TEXT)
    for column in texts:
        others = [c for c in texts if c.at < column.at and not c.is_unique]
        drawn = [c for c in others if _draws_on(c, column.names)]
        is_list = column.is_unique and 3 < column.filled < len(column.cells)
        if is_list and len(drawn) > 1 and all(column.cells[: column.filled]):
            guess.leave_out(
                *(
                    c
                    for c in guess.columns[drawn[-1].at + 1 :]
                    if c.filled <= column.filled + 1
                    and not any(c.cells[column.filled + 1 :])
                    and c.at >= column.at - 1
                )
            )


def _could_be_names(column: Column) -> bool:
    title = column.title
    about_else = title.nouns.difference(_ABOUT_PEOPLE, ["id"])
    return not about_else and not column.is_yes_or_no and column.share(lambda t: len(t) < 80) > 0.9


def _titled(guess: Guess, own_words: set[str]) -> list[Column]:
    """By headers that speak of nothing but people. Players come before their teams."""

    def is_about_people(column: Column) -> bool:
        title = column.title
        nouns, marks = title.nouns - {"id", "number", "game"}, title.marks
        if not title.unknown <= own_words or not nouns.issubset(_ABOUT_PEOPLE):
            return False
        if marks and all(map(str.isdigit, marks)) and not title.ordinal:
            return bool(nouns - {"side"}) or not title.nouns
        return bool(nouns - {"place", "side"} or marks) and (
            "game" not in title.nouns or bool(nouns)
        )

    def is_team(column: Column) -> bool:
        nouns, marks = column.title.nouns, column.title.marks
        is_name = "name" in column.header.casefold() and "player" not in column.header.casefold()
        return "team" in nouns and len(marks) < 2 and ("player" not in nouns or is_name)

    def decides(column: Column) -> bool:
        return not OUTCOMES.isdisjoint(column.title.marks)

    def has_ids(column: Column) -> bool:
        nouns = column.title.nouns
        return bool(nouns & {"player", "id", "opponent"} or not nouns or is_team(column))

    people = [column for column in guess.free() if is_about_people(column)]
    # Among tiny samples, someone called D or W must not pass for a result.
    texts = [c for c in people if c.holds in (Holds.TEXT, Holds.NOTHING) or _is_letters(c)]
    names = [c for c in texts if "id" not in c.title.nouns and not _names_sides(c, people)]
    numbers = [c for c in people if c.holds is Holds.NUMBERS and has_ids(c)]
    kinds: list[Callable[[Column], bool]] = [
        lambda c: not decides(c) and not is_team(c),
        decides,
        lambda c: not decides(c),
    ]
    for columns in (names, [c for c in texts if "id" in c.title.nouns], numbers):
        for fits in kinds:
            found = [column for column in columns if fits(column)]
            enough = sum(bool(c.filled) or len(c.cells) < 3 for c in found) > 1
            if enough and (columns is not numbers or _never_alike(found)):
                return _of_one_pool(found)
    return []


def _is_letters(column: Column) -> bool:
    return (
        column.holds is Holds.RESULTS
        and all(map(str.isalpha, column.counts))
        and len(column.cells) < 10
        and (not OUTCOMES.intersection(column.title.marks) or len(column.cells) < 2)
    )


def _names_sides(column: Column, people: Sequence[Column]) -> bool:
    """As a column "Winner" does that holds "red" and "blue"."""
    marks = {mark for other in people if other is not column for mark in other.title.marks}
    decides = not OUTCOMES.isdisjoint(column.title.marks) or "side" in column.title.nouns
    others = sum(other.holds is Holds.TEXT for other in people if other is not column)
    return (
        decides
        and others > 1
        and column.share(lambda t: marks & set(title_of(t).marks)) > 0.6
        and len(column.counts) < 4
        and not any(column.names & other.names for other in people if other is not column)
    )


def _never_alike(columns: list[Column]) -> bool:
    rows = list(zip(columns[0].cells, columns[-1].cells, strict=True))
    return (
        20 * sum(a == b != "" for a, b in rows) < len(rows) and len(columns[0].values) > 1
    ) or len(rows) == 1


def _of_one_pool(columns: list[Column]) -> list[Column]:
    """Beside "Home player", a plain "Home" that shares no names with it is the club."""
    players = [column for column in columns if "player" in column.title.nouns]
    pool = frozenset().union(*(column.names for column in players))
    marks = {column.title.marks for column in players}
    return [
        column
        for column in columns
        if column.title.nouns or column.title.marks not in marks or column.names & pool
    ]


def _draws_on(column: Column, pool: frozenset[str]) -> bool:
    return bool(column.filled) and 2 * sum(bool(k & pool) for k in column.keys) > column.filled


def _by_values(guess: Guess, texts: list[Column]) -> list[Column]:
    pools: list[list[Column]] = []
    for column in texts:
        linked = [pool for pool in pools if any(_are_linked(column, other) for other in pool)]
        pools = [pool for pool in pools if pool not in linked]
        pools.append(sorted((column, *(c for pool in linked for c in pool)), key=lambda c: c.at))
    found = [p for pool in pools if len(p := _without_echoes(pool, pool)) > 1 and _meet(p)]
    if not found:
        # Too few games for anybody to have played twice.
        few = len(texts) in (2, 3) and len(guess.rows) < 8
        found = [p] if few and len(p := _without_echoes(texts, texts)) == 2 and _meet(p) else []
    titled = [p for p in found if all(c.title.is_only(*_ABOUT_PEOPLE) for c in p)]
    found = titled or found
    if len(found) < 2:
        return found[0] if found else []
    example = guess.example(column for pool in found for column in pool)
    answers = [
        (f"{named(pool, example)} ({', '.join(map(heading, pool))})", pool) for pool in found
    ]
    return guess.ask(tr("Who are the players of this game?"), example, *answers[:4])


def _are_linked(one: Column, other: Column) -> bool:
    shared = one.names & other.names
    return 4 * len(shared) >= min(len(one.names), len(other.names)) > 0 and bool(shared)


def _meet(pool: list[Column]) -> bool:
    """Opponents differ, whereas two colours or characters are often the same."""
    rows = list(zip(*(column.keys for column in pool), strict=True))
    alike = sum(len(set(row)) == 1 and bool(row[0]) for row in rows)
    names = frozenset().union(*(column.names for column in pool))
    return 20 * alike <= len(rows) and (len(names) > 2 or len(rows) < 20 or len(pool) == 2)


def echoes(column: Column, others: Sequence[Column]) -> bool:
    """Whether it nearly always repeats a name from its row, as a winner does."""
    hits = sum(
        bool(keys) and keys <= frozenset().union(*(other.keys[at] for other in others))
        for at, keys in enumerate(column.keys)
    )
    pool = frozenset().union(*(other.names for other in others))
    named_rows = sum(bool(keys & pool) for keys in column.keys)
    return hits > 0.8 * named_rows and 3 * hits > column.filled


def _without_echoes(columns: list[Column], suspects: Sequence[Column]) -> list[Column]:
    """Winners and losers go first, then the last columns."""
    kept = list(columns)
    for column in sorted(suspects, key=lambda c: (OUTCOMES.isdisjoint(c.title.marks), -c.at)):
        others = [other for other in kept if other is not column]
        if len(others) > 1 and echoes(column, others):
            kept = others
    return kept


def by_titles(guess: Guess, names: list[Column]) -> Sides | None:
    """Of "red_1, red_2, blue_1, blue_2", it is red against blue, and not 1 against 2."""
    if len(names) == 2:
        return [names[0]], [names[1]]
    marks: dict[Column, tuple[tuple[str, str], ...]] = {}
    last: tuple[tuple[str, str], ...] = ()
    for column in names:  # a header may span the columns of its side
        last = marks[column] = _marks(column) if column.header.strip() else last
    scored = {mark for c in guess.free(Holds.NUMBERS) for mark in c.title.marks[:1]}
    scored |= {
        m
        for c in guess.free()
        if len(c.counts) < 4
        for t in c.counts
        for m in title_of(t).marks
        if not t.isdigit()
    }
    ranked: dict[tuple[int, ...], tuple[int, Sides]] = {}
    for position in (0, 1, -1):
        groups: defaultdict[tuple[str, str], list[Column]] = defaultdict(list)
        for column, own in marks.items():
            groups[own[position] if -len(own) <= position < len(own) else ("", "")].append(column)
        merged: defaultdict[str, list[Column]] = defaultdict(list)
        for (mark, _), columns in groups.items():
            merged[mark] += columns
        if len(merged) == 2 and abs(len(set(map(len, merged.values()))) - 1) <= (len(names) % 2):
            one, other = (sorted(side, key=lambda c: c.at) for side in merged.values())
            owners = {owner for _, owner in groups}
            weight = _weight(set(merged), owners, scored) + (one[-1].at < other[0].at)
            key = tuple(column.at for column in one)
            ranked[key] = max(weight, ranked.get(key, (weight,))[0]), (one, other)
    if len(ranked) < 2:
        return next((sides for _, sides in ranked.values()), None)
    best, *rest = sorted(ranked.values(), key=lambda each: -each[0])
    sides = best[1]
    together = sides[0][-1].at < sides[1][0].at
    return sides if best[0] - rest[0][0] >= (1 if together else 3) else None


def _marks(column: Column) -> tuple[tuple[str, str], ...]:
    """Each with the noun before it."""
    title = column.title
    if "opponent" in title.nouns:
        return (("opponent", "team"),)
    if not title.marks and title.nouns & {"player", "partner"}:
        return (("own", "team"),)
    return tuple(zip(title.marks, title.owners, strict=True))


def _weight(marks: set[str], owners: set[str], scored: set[str]) -> int:
    """How likely two marks are to name sides rather than seats."""
    is_word = not any(map(str.isdigit, marks))
    weight = 4 * (marks <= _SIDE_WORDS or marks == {"w", "l"} or owners == {"team"})
    weight -= 6 * bool(marks & _SEATS)
    return weight + (marks <= scored) * (4 if is_word else 1)


def ask_for_sides(guess: Guess, names: list[Column]) -> Sides | None:
    half, odd = divmod(len(names), 2)
    if odd:
        return None
    halves, alternate = (names[:half], names[half:]), (names[::2], names[1::2])
    gaps = [b.at - a.at > 1 for a, b in pairwise(names)]
    if gaps == [at == half - 1 for at in range(len(gaps))]:
        return halves  # something stands between the two sides, such as a score
    for sides in (halves, alternate):
        if _shows_in_singles(sides):
            return sides
    example = guess.example(names)
    answers = [
        (tr("{one} against {other}", one=named(a, example), other=named(b, example)), (a, b))
        for a, b in (halves, alternate)
    ]
    return guess.ask(tr("Who played against whom in this game?"), example, *answers)


def _shows_in_singles(sides: tuple[Side, Side]) -> bool:
    """In a singles game each side has one name, once or twice."""
    sizes = [
        tuple(len({column.keys[at] for column in side} - {frozenset()}) for side in sides)
        for at in range(len(sides[0][0].cells))
    ]
    crossed = any(
        a.keys[at] and a.keys[at] == b.keys[at]
        for at in range(len(sizes))
        for a in sides[0]
        for b in sides[1]
    )
    return (1, 1) in sizes and (2, 0) not in sizes and not crossed
