"""The columns that draw on one pool of names."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from elo_desk.base.language import tr
from elo_desk.base.parsing.text import fold
from elo_desk.formats.sheets.guessing.column import Column, Holds
from elo_desk.formats.sheets.guessing.guess import Guess, heading, named
from elo_desk.formats.sheets.results import WORDS
from elo_desk.formats.sheets.teams import two_sides_of
from elo_desk.formats.sheets.titles import title_of

_ABOUT_PEOPLE = {"player", "partner", "opponent", "team", "place", "number", "side", "game", "id"}
_IN_ORDER = attrgetter("at")
_FEW_ROWS = 8


def find_names(guess: Guess, own_words: set[str]) -> list[Column]:
    """In the sheet's order. `own_words` are the ladder's names for its sides."""
    _leave_out_side_tables(guess)
    texts = [column for column in guess.free(Holds.TEXT) if _could_be_names(column)]
    if not (titled := _titled(guess, own_words)):
        return _in_one_cell(texts) or _by_values(guess, texts)
    if titled[0].holds is Holds.NUMBERS:
        return titled
    pool = _pool(titled)
    in_order = any(column.title.ordinal for column in titled)
    others = [column for column in texts if column not in titled]
    joining = [c for c in others if _draws_on(c, pool) or (in_order and c.title.outcome)]
    names = _without_echoes(sorted(titled + joining, key=_IN_ORDER), joining)
    extra = [column for column in names if column not in titled]
    is_onlooker = len(extra) == 1 and extra[0].title.unknown and not len(titled) % 2
    # A slip or two must not turn the winners into third players.
    is_winner = len(extra) == 1 and extra[0].title.outcome and echoes(extra[0], titled, 0.4)
    return titled if is_onlooker or is_winner else names


def echoes(column: Column, others: Sequence[Column], share: float = 0.8) -> bool:
    """Whether it nearly always repeats a name from its row, as a winner does."""
    rows = zip(column.keys, *(other.keys for other in others), strict=True)
    hits = sum(bool(own) and own <= frozenset().union(*rest) for own, *rest in rows)
    pool = _pool(others)
    return hits > share * sum(bool(own & pool) for own in column.keys) and 3 * hits > column.filled


def _pool(columns: Sequence[Column]) -> frozenset[str]:
    return frozenset().union(*(column.names for column in columns))


def _draws_on(column: Column, pool: frozenset[str]) -> bool:
    return 2 * sum(bool(keys & pool) for keys in column.keys) > column.filled


def _leave_out_side_tables(guess: Guess) -> None:
    """The standings are often kept beside the games, with each name once."""
    texts = guess.free(Holds.TEXT)
    for listed in texts:
        length = listed.filled
        if listed.is_unique and 3 < length < len(listed.cells) and all(listed.cells[:length]):
            games = [c for c in texts if not c.is_unique and _draws_on(c, listed.names)]
            if len(games) > 1:
                is_right, first = listed.at > games[0].at, games[0].at
                near = guess.columns[listed.at - 1 :] if is_right else guess.columns[:first]
                guess.leave_out(*(c for c in near if not any(c.cells[length + 1 :])))


def _could_be_names(column: Column) -> bool:
    is_short = column.share(lambda text: len(text) < 80) > 0.9
    is_figure = column.is_yes_or_no or ("place" in column.title.nouns and column.holds_figures)
    return column.title.nouns <= _ABOUT_PEOPLE and is_short and not is_figure


def _titled(guess: Guess, own_words: set[str]) -> list[Column]:
    """By headers that speak of nothing but people.

    Names come before ids, and players before winners and losers, and those before teams.
    """
    people = [column for column in guess.free() if _is_about_people(column, own_words)]
    people = [c for c in people if not ("place" in c.title.nouns and c.filled and c.holds_figures)]
    texts = [c for c in people if _holds_names(c) and not _names_sides(c, people)]
    numbers = [column for column in people if column.holds is Holds.NUMBERS]
    kinds: list[Callable[[Column], bool]] = [
        lambda column: not column.title.outcome and not _is_team(column),
        lambda column: bool(column.title.outcome) and not _is_team(column),
        lambda column: bool(column.title.outcome),
        lambda column: not column.title.outcome,
    ]
    for columns in ([c for c in texts if "id" not in c.title.nouns], texts, numbers):
        for fits in kinds:
            found = list(filter(fits, columns))
            enough = sum(bool(column.filled) or len(column.cells) < 3 for column in found) > 1
            if enough and (columns is not numbers or _could_be_ids(found)):
                return _without_clubs(found)
    return []


def _is_about_people(column: Column, own_words: set[str]) -> bool:
    title = column.title
    if not (title.unknown <= own_words and title.nouns <= _ABOUT_PEOPLE):
        return False
    if title.nouns & {"player", "partner", "opponent", "team"}:
        return "game" not in title.nouns or bool(title.marks)
    return bool(title.marks) and "game" not in title.nouns


def _holds_names(column: Column) -> bool:
    """Victoria must not pass for a result, nor in a small sheet someone called D or W."""
    is_letters = all(map(str.isalpha, column.counts)) and not column.title.outcome
    few = column.holds is Holds.RESULTS and len(column.cells) < (10 if is_letters else 2)
    is_word = is_letters and "player" in column.title.nouns
    is_word = is_word and len(WORDS.keys() & map(fold, column.counts)) == 1
    is_said = is_word or column.header in ("player_a", "player_b")
    return column.holds in (Holds.TEXT, Holds.NOTHING) or few or is_said


def _is_team(column: Column) -> bool:
    title = column.title
    is_name = "name" in column.header.casefold() and "player" not in column.header.casefold()
    is_side = bool(title.nouns & {"team", "side"}) and len(title.marks) < 2
    return is_side and ("player" not in title.nouns or is_name)


def _names_sides(column: Column, people: Sequence[Column]) -> bool:
    """As a column "Winner" does that holds "red" and "blue", or "yes" and "no"."""
    others = [other for other in people if other is not column and other.holds is Holds.TEXT]
    if len(others) < 2 or len(column.counts) > 3 or column.names & _pool(others):
        return False
    marks = {mark for other in others for mark in other.title.marks}
    is_side = column.share(lambda text: marks.intersection(title_of(text).marks)) > 0.6
    return bool(column.title.outcome or "side" in column.title.nouns) and (
        is_side or column.is_yes_or_no
    )


def _could_be_ids(columns: list[Column]) -> bool:
    """Two scores may be level, and under "Ann" and "1" they are no ids at all."""
    rows = list(zip(columns[0].cells, columns[-1].cells, strict=True))
    is_named = all(c.title.nouns or not c.header.strip().isdigit() for c in columns)
    whole = all(value >= 0 and not value % 1 for column in columns for value in column.values)
    return is_named and whole and 20 * sum(a == b != "" for a, b in rows) < len(rows)


def _without_clubs(columns: list[Column]) -> list[Column]:
    """Beside "Home player", a plain "Home" that shares no names with it is the club."""
    players = [column for column in columns if "player" in column.title.nouns]
    marks, pool = {column.title.marks for column in players}, _pool(players)
    return [c for c in columns if c.title.nouns or c.title.marks not in marks or c.names & pool]


def _by_values(guess: Guess, texts: list[Column]) -> list[Column]:
    pools: list[list[Column]] = []
    for column in texts:
        linked = [pool for pool in pools if any(_are_linked(column, other) for other in pool)]
        pools = [pool for pool in pools if pool not in linked]
        pools.append(sorted((column, *(c for pool in linked for c in pool)), key=_IN_ORDER))
    # In a few games nobody need change sides, nor in the log of two friends or of a host.
    is_small = len(guess.rows) < _FEW_ROWS or all(len(column.counts) == 1 for column in texts)
    is_fixed = any(column.title.marks in (("home",), ("away",)) for column in texts)
    is_pair = len(pools) == len(texts) == 2 and texts[0].title.nouns == texts[1].title.nouns
    pools = [texts] if is_pair and (is_small or is_fixed) else pools
    found = [own for pool in pools if _meet(own := _without_onlooker(_without_echoes(pool, pool)))]
    found = [pool for pool in found if not any(c.title.unknown for c in pool)] or found
    if len(found) < 2:
        return found[0] if found else []
    example = guess.example(column for pool in found for column in pool)
    answers = [(f"{named(p, example)} ({', '.join(map(heading, p))})", p) for p in found[:4]]
    return guess.ask(tr("Who are the players of this game?"), example, *answers)


def _are_linked(one: Column, other: Column) -> bool:
    return 4 * len(one.names & other.names) >= min(len(one.names), len(other.names)) > 0


def _without_onlooker(pool: list[Column]) -> list[Column]:
    """The one column without a number, beside two that have theirs."""
    numbered = [column for column in pool if any(map(str.isdigit, column.title.marks))]
    is_pair = len(numbered) == len(pool) - 1 == 2 and "1" in numbered[0].title.marks
    return numbered if is_pair else pool


def _meet(pool: list[Column]) -> bool:
    """Opponents differ, whereas two factions or characters are often the same."""
    rows = list(zip(*(column.keys for column in pool), strict=True))
    alike = sum(len(set(row)) == 1 and bool(row[0]) for row in rows)
    return len(pool) > 1 and 20 * alike <= len(rows)


def _without_echoes(columns: list[Column], suspects: Sequence[Column]) -> list[Column]:
    """Winners and losers go first, then the last columns."""
    kept = list(columns)
    for column in sorted(suspects, key=lambda own: (not own.title.outcome, -own.at)):
        others = [other for other in kept if other is not column]
        if len(others) > 1 and echoes(column, others):
            kept = others
    return kept


def _in_one_cell(texts: list[Column]) -> list[Column]:
    """As in "Ann - Bob". The two halves have one place in the sheet."""
    for column in texts:
        if column.share(lambda text: all(two_sides_of(text))) > 0.8:
            cells = zip(*map(two_sides_of, column.cells), strict=True)
            halves = [Column(column.at, "", list(half), ()) for half in cells]
            is_alone = not any(_are_linked(column, other) for other in texts if other is not column)
            if is_alone and (_are_linked(*halves) or len(column.cells) < _FEW_ROWS):
                return halves
    return []
