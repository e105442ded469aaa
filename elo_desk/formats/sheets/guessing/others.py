"""The columns that say when a game was played, what it belongs to, and whether it counts."""

from collections.abc import Callable, Sequence

from elo_desk.base.handicaps import means_level
from elo_desk.base.language import tr
from elo_desk.base.parsing import dates
from elo_desk.base.parsing.text import fold, quoted
from elo_desk.base.records import Kind
from elo_desk.formats.sheets.cells import YES_NO, is_blank, word
from elo_desk.formats.sheets.days import SIX_DIGITS, parted
from elo_desk.formats.sheets.guessing.column import Column, Holds
from elo_desk.formats.sheets.guessing.guess import Guess, heading
from elo_desk.formats.sheets.kinds import CLEAR_WORDS, kind_in
from elo_desk.formats.sheets.roles import IGNORED

_WHEN = ("date", "day", "time", "game")
_BY_NAME = {
    word(role): role
    for role in ("kind", "amount", "sides_known", "handicap_to", "handicap_points", "round_number")
}
_MOST_KINDS = 12
_NOT_RATED = (Kind.UNRATED, Kind.FORFEIT, Kind.DOUBLE_FORFEIT)


def find_dates(guess: Guess) -> None:
    for column in guess.free():
        if role := _BY_NAME.get(word(column.header)):
            guess.offer(role, column)
    parts = [
        next((c for c in guess.free() if c.title.says(part) and _fits(part, c)), None)
        for part in ("year", "month", "day")
    ]
    columns = sorted(filter(_holds_dates, guess.free()), key=_date_rank)
    if parts[1] and parts[2] and not (columns and columns[0].holds is Holds.DATES):
        for role, part in zip(("year", "month", "day"), parts, strict=True):
            guess.give(role, *filter(None, [part]))
    elif columns:
        guess.give("date", columns[0])
    guess.leave_out(*guess.free(Holds.DATES))
    guess.give_first("time", lambda c: c.holds is Holds.TIMES and c.title.says("time", *_WHEN))


def _fits(part: str, column: Column) -> bool:
    if part == "month" and column.holds is Holds.TEXT:
        return column.share(dates.month_number) > 0.8
    return column.holds is Holds.NUMBERS and (part == "year" or column.median <= 31)


def _holds_dates(column: Column) -> bool:
    nouns = column.title.nouns
    if column.holds is Holds.DATES:
        # A score that a spreadsheet has turned into a date is still a score.
        return not nouns & {"result", "score", "set"} and not column.header.startswith("born")
    if column.holds is Holds.NUMBERS and not nouns & {"id", "number", "score", "points"}:
        is_titled = nouns & {"date", "day"}
        if column.share(SIX_DIGITS.fullmatch) == 1:
            in_a_run = column.counts_up and not column.is_unique
            fits = column.share(lambda text: dates.reads_as_date(parted(text))) == 1
            return bool(fits and (is_titled or (in_a_run and not column.header)))
        least = 10_000 if is_titled else 19_000_000
        return column.median > least and column.share(dates.reads_as_date) > 0.8
    is_weekday = column.holds is Holds.TEXT and not column.share(dates.could_be_date)
    is_other = is_weekday or column.holds in (Holds.TIMES, Holds.NUMBERS)
    return column.title.says("date", *_WHEN) and not is_other


def _date_rank(column: Column) -> tuple[bool, ...]:
    title = column.title
    is_stamp = "timestamp" in fold(column.header)  # of when a form was sent
    mostly_empty = 4 * column.filled < len(column.cells) and not column.cells[:1] > [""]
    nouns = title.nouns
    return mostly_empty, "other" in nouns, "date" not in nouns, bool(title.unknown), is_stamp


def find_details(guess: Guess) -> None:
    def says(column: Column, noun: str, *others: str) -> bool:
        return column.title.says(noun, "game", "number", *others)

    if guess.roles.count("player") != 1:  # or else it would be a player's row that it numbers
        guess.give_first("id", lambda column: column.title.says("id", "game") and _is_id(column))
    guess.give_first("event", lambda c: c.title.says("event", "player"))
    guess.give_first("round", lambda c: says(c, "round"))
    guess.give_first("note", lambda c: says(c, "note"))
    guess.give_first("komi", lambda c: says(c, "komi"))
    guess.give_first("draw", lambda c: says(c, "draw") and (c.is_yes_or_no or not c.filled))
    for column in guess.free():
        _find_kind(guess, column)
    for column in () if "kind" in guess.roles else guess.having("note"):
        _ask_about_words(guess, column, "note")


def _is_id(column: Column) -> bool:
    """Where the games of a match share one, it is no game's id."""
    return len(column.counts) >= 0.9 * column.filled


def _find_kind(guess: Guess, column: Column) -> None:
    title = column.title
    if len(column.counts) > _MOST_KINDS and column.holds is not Holds.TEXT:
        return
    texts = {text for text in column.everything if not is_blank(text)} - {column.header.strip()}
    said = {YES_NO.get(fold(text)) for text in texts}
    nouns = title.nouns & {"forfeit", "unrated", "rated"}
    is_negated = not {"not", "non", "nicht"}.isdisjoint(title.marks) or "number" in title.nouns
    if "forfeit" in nouns and column.values <= {0, 1}:
        guess.give("forfeit", column)
    elif any(word(text) in CLEAR_WORDS for text in texts):
        guess.give("kind", column)
    elif None in said or not texts:
        _ask_about_words(guess, column, IGNORED)
    elif nouns and not (nouns == {"rated"} and said == {True} and "" in column.everything):
        guess.give("unrated" if ("unrated" in nouns) != is_negated else "rated", column)
    elif _could_mark_games(guess, column, said):
        _ask_about_marks(guess, column)


def _could_mark_games(guess: Guess, column: Column, said: set[bool | None]) -> bool:
    """Not if it is about one side, is alike throughout, or has a header that says otherwise."""
    title = column.title
    varies = len(said) > 1 or (said == {True} and "" in column.everything)
    players = (c for c in guess.columns if guess.roles[c.at][:6] in ("player", "winner", "loser"))
    twins = (c for c in guess.columns if c is not column and title.unknown & set(c.title.marks))
    of_a_side = any(set(c.title.marks) & set(title.marks) for c in players)
    harmless = title.nouns - {"game", "rating", "player", "rated"} or of_a_side
    harmless = harmless or any(twin.is_yes_or_no for twin in twins)
    return varies and not harmless and "winner" not in title.marks


def _row_with(guess: Guess, column: Column, fits: Callable[[str], object]) -> int:
    rows = enumerate(guess.rows)
    return guess.first + next(
        (at for at, row in rows if row[column.at :] and fits(row[column.at].strip())), 0
    )


def _ask_about_marks(guess: Guess, column: Column) -> None:
    row = _row_with(guess, column, lambda text: YES_NO.get(fold(text)) and text != column.header)
    text = tr("What does the mark in “{column}” say about this game?", column=heading(column))
    answers = [
        (tr("Nothing: all games are rated"), IGNORED),
        (tr("Only such games are rated"), "rated"),
        (tr("It is not rated"), "unrated"),
        (tr("It was a forfeit"), "forfeit"),
    ]
    answers += [(tr("It was a draw"), "draw")] * ("loser" in guess.roles)
    guess.give(guess.asker.ask(text, row, answers), column)


def _ask_about_words(guess: Guess, column: Column, otherwise: str) -> None:
    words = {t for t in column.everything if kind_in(t) in _NOT_RATED}
    words.discard(column.header.strip())
    is_grade = all(len(text) == 1 for text in words) and len(column.counts) > 2
    if words and not is_grade and "other" not in column.title.nouns:
        row = _row_with(guess, column, words.__contains__)
        mark = quoted(guess.rows[row - guess.first][column.at])
        text = tr("This game is marked “{mark}”. Is it rated?", mark=mark)
        guess.give(guess.asker.ask(text, row, [(tr("Yes"), otherwise), (tr("No"), "kind")]), column)


def receiver(side_marks: Sequence[set[str]], is_go: bool) -> str:
    """The role of a column of handicaps, where the headers say who receives them."""
    for letter, marks in zip("ab", side_marks, strict=True):
        if "receiver" in marks or ("black" in marks and is_go) or "gote" in marks:
            return f"handicap_{letter}"
    return "handicap"


def find_handicap(guess: Guess, role: str, used: bool) -> None:
    """`used` is whether the ladder has handicaps."""
    column = guess.give_first("handicap", lambda c: c.title.says("handicap", "game"))
    if not column or "handicap_to" in guess.roles:
        return
    if role == "handicap" and used and column.share(means_level) < 1 and column.filled:
        example = guess.example([column], lambda at: not means_level(column.cells[at]))
        firsts = {"player_a": "a", "winner": "a", "player_b": "b", "loser": "b"}
        answers = [
            (quoted(c.cells[example]), f"handicap_{firsts[guess.roles[c.at]]}")
            for c in guess.columns
            if guess.roles[c.at] in firsts
        ][:2]
        text = tr("Who received the handicap in this game?")
        role = guess.ask(text, example, *answers, (tr("Leave the handicaps out"), IGNORED))
    guess.give(role, column)
