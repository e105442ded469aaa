"""Tables of games with any number of sides, and grids."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise

from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.parsing.text import Unreadable, quoted
from elo_desk.formats.sheets.guessing.column import Column, Holds
from elo_desk.formats.sheets.guessing.guess import Guess, heading
from elo_desk.formats.sheets.guessing.names import OUTCOMES, echoes
from elo_desk.formats.sheets.many_sides import read_place

_FIGURES = ("place", "score", "points", "result", "total", "player", "game")
_KEYS = ("game", "table", "round", "id", "number")


def find_players_in_a_row(guess: Guess, names: list[Column]) -> bool:
    """Each with a score or a place of their own, or else in finishing order."""
    places, scores = (_one_each(guess, names, nouns) for nouns in ({"place"}, {"score", "points"}))
    scores = scores or _one_each(guess, names, set())
    ranked = [c for c in names if c.title.ordinal or "place" in c.title.nouns]
    in_order = len(ranked) >= len(names) - 1 and not all("player" in c.title.nouns for c in ranked)
    winner = next(
        (c for c in guess.free(Holds.TEXT) if "winner" in c.title.marks and c not in names), None
    )
    if in_order:
        numbers = [c.title.marks[:1] for c in ranked]
        if numbers != sorted(numbers, key=lambda marks: (len(marks[0]), marks) if marks else (0,)):
            return False
        guess.give("finisher", *names)
        guess.give("score", *scores)
    elif places or scores:
        if not places and _are_places(scores):
            places, scores = scores, []
        guess.give("player", *names)
        guess.give("place", *places)
        guess.give("score" if places else _direction(guess, names, scores, winner), *scores)
    elif winner and echoes(winner, names) and len(names) % 2:
        guess.give("player", *names)
        guess.give("winner", winner)
    else:
        return False
    return True


def ask_if_in_order(guess: Guess, names: list[Column]) -> None:
    """Three or more names, and nothing else that could be a result."""
    example = guess.example(names)
    order = ", ".join(quoted(column.cells[example]) for column in names if column.cells[example])
    text = tr("Did they finish in this order: {names}?", names=order)
    if guess.ask(text, example, (tr("Yes"), True), (tr("No"), False)):
        guess.give("finisher", *names)


def _one_each(guess: Guess, names: list[Column], nouns: set[str]) -> list[Column]:
    """Columns of figures, as many as there are names, and in their order."""
    columns = [
        column
        for column in guess.free()
        if column not in names
        and column.title.nouns.issubset(_FIGURES)
        and (column.title.nouns & nouns if nouns else not column.title.nouns - {"player", "result"})
        and (column.holds in (Holds.NUMBERS, Holds.NOTHING) or _holds_places(column))
        and (nouns or (column.filled and column.at > names[0].at))
    ]
    beside = [c for c in columns if any(c.at - name.at == 1 for name in names)]
    if len(columns) > len(names):
        columns = beside if len(beside) == len(names) else []
    in_step = all(
        not (own := c.title.marks)
        or not set(own).isdisjoint(n.title.marks)
        or not n.title.marks
        or own[-1].isdigit() != n.title.marks[-1].isdigit()
        for c, n in zip(columns, names, strict=False)
    )
    return columns if len(columns) == len(names) and in_step else []


def _holds_places(column: Column) -> bool:
    def is_place(text: str) -> bool:
        with suppress(Unreadable):
            return read_place(text) is not None
        return False

    return column.share(is_place) > 0.9


def _are_places(columns: Sequence[Column]) -> bool:
    """Whether nearly every row runs 1, 2, 3, but for ties."""
    rows = [
        [n for n in row if n is not None] for row in zip(*(c.numbers for c in columns), strict=True)
    ]
    if all(column.holds is not Holds.NUMBERS for column in columns):
        return True
    return _are_rankings([row for row in rows if row])


def _are_rankings(games: Sequence[Sequence[float]]) -> bool:
    fitting = sum(
        min(game) == 1 and all(p <= n for n, p in enumerate(sorted(game), 1)) for game in games
    )
    return fitting > 0.9 * len(games)


def _direction(
    guess: Guess, names: list[Column], scores: list[Column], winner: Column | None
) -> str:
    """The highest score wins, unless the named winner has the lowest."""
    votes = 0
    for at in range(len(winner.cells)) if winner else ():
        known = [
            (s.numbers[at], n.keys[at])
            for n, s in zip(names, scores, strict=True)
            if s.numbers[at] is not None
        ]
        if winner and known:
            votes += (max(known)[1] == winner.keys[at]) - (min(known)[1] == winner.keys[at])
    if winner and echoes(winner, names):
        guess.give("winner", winner)
    return "penalty" if votes < 0 else "score"


def find_row_per_player(guess: Guess) -> bool:
    texts = [
        c for c in guess.free(Holds.TEXT, Holds.NUMBERS) if not c.title.marks or not c.title.nouns
    ]
    titled = [c for c in texts if c.title.says("player", "id", "number")]
    titled.sort(key=lambda column: (len(column.title.nouns), column.holds is Holds.NUMBERS))
    untitled = [
        c
        for c in texts
        if c.holds is Holds.TEXT and not c.title.nouns - {"team"} and not _repeats(c)
    ]
    if not (players := titled or (untitled if len(untitled) == 1 else [])):
        return False
    player = players[0]
    keys = [
        column
        for column in guess.free()
        if column is not player
        and column.filled
        and _could_tell_games_apart(column)
        and (_repeats(column) or 2 * column.filled <= len(column.cells))
    ]
    if player.is_unique and not any(c.title.nouns & {"game", "id", "table"} for c in keys):
        return False
    guess.give("player", player)
    if not _find_finish(guess, keys):
        guess.roles[player.at] = ""
        return False
    guess.give_first(
        "player_id", lambda c: c.title.says("id", "player") and "player" in c.title.nouns
    )
    guess.give_first(
        "team", lambda c: c.title.says("team", "id", "number", "player") or c.title.says("side")
    )
    guess.give_first("id", lambda c: c in keys and c.title.says("id", "game"))
    guess.give_first("round", lambda c: c in keys and c.title.says("round", "number"))
    guess.give("game", *(column for column in keys if not guess.roles[column.at]))
    guess.give("game", *guess.free(Holds.TIMES))
    timed = any(
        ":" in text for c in guess.columns if guess.roles[c.at] == "date" for text in c.counts
    )
    if not keys and "game" not in guess.roles and not timed and not _one_game_a_day(guess):
        text = tr("Are all the rows of one day one game?")
        if not guess.ask(text, 0, (tr("Yes"), True), (tr("No"), False)):
            guess.leave_out(player)
    return True


def _could_tell_games_apart(column: Column) -> bool:
    nouns = column.title.nouns
    if nouns >= {"game", "player"}:  # the game's name
        return True
    return nouns.issubset(_KEYS) if nouns else column.counts_up or column.values == {1, 2}


def _repeats(column: Column) -> bool:
    """In neighbouring rows."""
    return 3 * sum(a == b for a, b in pairwise(column.cells)) >= len(column.cells) - 1 > 0


def _one_game_a_day(guess: Guess) -> bool:
    """Whether each day has each place once."""
    own = [c.cells for c in guess.columns if guess.roles[c.at] in ("date", "place")]
    return len(own) == 2 and len(set(zip(*own, strict=True))) > 0.9 * len(own[0])


def _find_finish(guess: Guess, keys: list[Column]) -> bool:
    def says(column: Column, *nouns: str) -> bool:
        title = column.title
        return (
            bool(title.nouns.intersection(nouns))
            and title.nouns.issubset(_FIGURES)
            and not title.marks
        )

    place = guess.give_first(
        "place",
        lambda c: (
            says(c, "place", "result")
            and _holds_places(c)
            and (c.holds is not Holds.RESULTS and 0 not in c.values)
        ),
    )
    score = guess.give_first(
        "score", lambda c: says(c, "score", "total") and c.holds is Holds.NUMBERS
    )
    score = score or guess.give_first(
        "score", lambda c: says(c, "points", "result") and c.holds is Holds.NUMBERS
    )
    if (
        place
        or guess.give_first(
            "result",
            lambda c: (
                (says(c, "result") or "winner" in c.title.marks)
                and (c.is_yes_or_no or c.holds is Holds.RESULTS)
            ),
        )
        or score
    ):
        return True
    numbers = [c for c in guess.free(Holds.NUMBERS) if not c.title.nouns and c not in keys]
    if not keys or not numbers:
        return False
    for column in numbers:
        games: dict[tuple[str, ...], list[float]] = {}
        for number, *key in zip(column.numbers, *(c.cells for c in keys), strict=True):
            games.setdefault(tuple(key), []).append(number or 0)
        if _are_rankings(list(games.values())):
            guess.give("place", column)
            return True
    answers = [
        (text.format(column=heading(column)), (role, column))
        for column in numbers[:2]
        for role, text in (
            ("score", tr("The highest “{column}”")),
            ("penalty", tr("The lowest “{column}”")),
        )
    ]
    guess.give(*guess.ask(tr("What wins a game?"), 0, *answers))
    return True


def find_column_per_person(guess: Guess) -> bool:
    people = _people(guess)
    filled = [column for column in people if column.filled]
    texts = [
        c for c in guess.free(Holds.TEXT) if c not in people and c.title.nouns & {"player", "team"}
    ]
    if len(filled) < 2 or texts:
        return False
    if _are_places(filled):
        guess.give("place_of", *people)
        return True
    dated = "date" in guess.roles or any("game" in c.title.nouns for c in guess.free())
    if not dated or all(map(_drifts, filled)):
        example = 0
        best = max(filled, key=lambda column: column.numbers[example] or 0)
        text = tr("Is each row a game, and did {name} win this one?", name=heading(best))
        if not guess.ask(text, example, (tr("Yes"), True), (tr("No"), False)):
            return True
    guess.give("score_of", *people)
    return True


def _people(guess: Guess) -> list[Column]:
    """Columns of figures under what could be a name."""
    return [
        column
        for column in guess.free()
        if any(map(str.isalpha, column.header))
        and (column.title.unknown or (column.title.marks and column.title.nouns <= {"player"}))
        and not OUTCOMES.intersection(column.title.marks)
        and not column.title.nouns & {"rating", "score", "points", "total", "number", "id"}
        and (column.holds in (Holds.NUMBERS, Holds.NOTHING) or _holds_places(column))
        and not (column.counts_up and column.is_unique and column.values >= {1, 2, 3, 4})
    ]


def _drifts(column: Column) -> bool:
    """As a rating or a running total does, unlike a game's score."""
    known = [number for number in column.numbers if number is not None]
    steps = sorted(abs(b - a) for a, b in pairwise(known))
    if len(known) < 3:
        return column.median > 800 and not column.values - set(range(800, 3000))
    spread = max(known) - min(known)
    return column.counts_up or steps[len(steps) // 2] < 0.05 * max(spread, column.median)


def find_grid(guess: Guess) -> bool:
    """The header has the names of the rows, or their numbers, over an empty diagonal."""
    for names in guess.free(Holds.TEXT, Holds.RESULTS)[:3]:
        keys = [name_key(cell) for cell in names.cells if cell]
        after = guess.columns[names.at + 1 :]
        cells = [column for column in after if name_key(column.header) in keys]
        if len(cells) < max(len(keys) - 1, 2):
            cells = _with_diagonal(after, [at for at, cell in enumerate(names.cells) if cell])
        if cells and names.is_unique and not any(c.names & names.names for c in cells):
            guess.give("player", names)
            guess.give("against", *cells)
            guess.leave_out(*(column for column in after if column not in cells))
            return True
    return False


def _with_diagonal(columns: list[Column], rows: list[int]) -> list[Column]:
    for start in range(min(len(columns) - len(rows) + 1, 6)) if len(rows) > 2 else ():
        square = columns[start : start + len(rows)]
        diagonal = {column.cells[row] for column, row in zip(square, rows, strict=True)}
        others = [c.cells[r] for c, own in zip(square, rows, strict=True) for r in rows if r != own]
        is_void = not any(mark.isdigit() or mark in "○●△½" for mark in "".join(diagonal))
        numbered = [c.header.strip(". ") for c in square] == [str(n + 1) for n in range(len(rows))]
        marked = sum(len(cell) < 8 and cell not in diagonal and bool(cell) for cell in others)
        if is_void and (numbered or (len(diagonal) == 1 and 3 * marked > 2 * len(others))):
            return square
    return []
