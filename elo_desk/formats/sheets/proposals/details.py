"""The columns that say when a game was played, what it belongs to, and whether it counts."""

import re

from elo_desk.base.parsing import dates
from elo_desk.base.parsing.text import fold, most
from elo_desk.formats.sheets.cells import YES_NO, is_blank, word
from elo_desk.formats.sheets.days import SIX_DIGITS, parted
from elo_desk.formats.sheets.headers import words_of
from elo_desk.formats.sheets.kinds import CLEAR_WORDS
from elo_desk.formats.sheets.proposals.sample import Column, Holds, Sample
from elo_desk.formats.sheets.proposals.trial import giving
from elo_desk.formats.sheets.roles import Layout

_WHEN = ("date", "day", "time", "game")
_BY_NAME = ("kind", "amount", "sides_known", "handicap_to", "handicap_points", "round_number")
_BY_NOUN = ("round", "note", "komi", "handicap")
_LONG_NUMBER = re.compile(r"(19|20)\d{6}|1\d{9}(\d{3}|\.\d+)?")  # 20250304, or Unix time


def find_details(sample: Sample, free: list[Column]) -> dict[int, str]:
    found = _dates(free)
    for column in free:
        role = "" if column.at in found else _role(sample, column)
        if role and role not in found.values():
            found[column.at] = role
    return found


def _role(sample: Sample, column: Column) -> str:
    words = column.words
    if named := [role for role in _BY_NAME if word(role) == word(column.header)]:
        return named[0]
    if words.says("id", "game"):
        # Where the games of a match share one, it is no game's id.
        figures = [c for c in sample.columns if c.holds in (Holds.NUMBERS, Holds.RESULTS)]
        compared = (c.cells for c in (figures if set(figures) - {column} else sample.columns))
        games = {row for row in zip(column.cells, *compared, strict=True) if row[0]}
        return "id" if len(games) == len(column.counts) else ""
    if words.says("event", "player"):
        return "event"
    if words.says("draw", "game"):
        return "draw" if column.is_yes_or_no or not column.filled else ""
    if column.holds is Holds.TIMES:
        return "time" if words.says("time", *_WHEN) else ""
    return next((noun for noun in _BY_NOUN if words.says(noun, "game", "number")), "")


def kind_role(column: Column) -> str:
    """Return the role of a column that clearly marks the games which move no rating, or ""."""
    words, texts = column.words, [text for text in column.every_text if not is_blank(text)]
    nouns = words.nouns & {"forfeit", "unrated", "rated"}
    if "forfeit" in nouns and column.values <= {0, 1}:
        return "forfeit"
    if not column.is_numbers and any(word(text) in CLEAR_WORDS for text in texts):
        return "kind"
    said = {YES_NO.get(fold(text)) for text in texts} if nouns else {None}
    if None in said or (nouns == {"rated"} and said == {True} and "" in column.every_text):
        return ""
    is_negated = not {"not", "non", "nicht"}.isdisjoint(words.marks) or "number" in words.nouns
    return "unrated" if ("unrated" in nouns) != is_negated else "rated"


def handicap_receiver(layout: Layout, side_names: tuple[str, str]) -> dict[int, str]:
    """Give a column of handicaps to the side whose header says that it receives them."""
    is_go = "black" in words_of(side_names[0]).marks or any("黒" in t for t in layout.header)
    if "handicap" in layout.roles and "handicap_to" not in layout.roles:
        for letter, marks in zip("ab", layout.side_marks, strict=True):
            if marks & {"receiver", "gote"} or (is_go and "black" in marks):
                return {layout.roles.index("handicap"): f"handicap_{letter}"}
    return {}


def _dates(free: list[Column]) -> dict[int, str]:
    whole = sorted(filter(_holds_dates, free), key=_likeliness, reverse=True)
    parts = {
        part: c.at for c in free[::-1] for part in ("year", "month", "day") if _is_part(part, c)
    }
    if parts.keys() >= {"month", "day"} and not (whole and whole[0].holds is Holds.DATES):
        return {at: part for part, at in parts.items()}
    return giving("date", *whole[:1])


def _is_part(part: str, column: Column) -> bool:
    if not column.says(part):
        return False
    if part == "month" and column.is_text:
        return column.mostly(dates.month_number)
    return column.is_numbers and (part == "year" or column.mostly(lambda t: not t[2:]))


def _holds_dates(column: Column) -> bool:
    nouns = column.nouns
    if column.holds is Holds.DATES:
        # A score that a spreadsheet has turned into a date is still a score.
        return not nouns & {"result", "score", "set"} and not column.header.startswith("born")
    if column.is_numbers:
        if nouns & {"date", "day"}:
            return column.mostly(lambda text: text[4:] and dates.reads_as_date(parted(text)))
        in_a_run = column.counts_up and not column.is_unique and not column.header
        is_long = column.mostly(_LONG_NUMBER.fullmatch)
        fits = is_long or (in_a_run and column.mostly(SIX_DIGITS.fullmatch))
        is_headed = nouns & {"id", "number", "score", "points"}
        return fits and not is_headed and column.mostly(lambda t: dates.reads_as_date(parted(t)))
    is_weekday = column.is_text and not any(map(dates.could_be_date, column.counts))
    return column.says("date", *_WHEN) and not is_weekday and column.holds is not Holds.TIMES


def _likeliness(column: Column) -> tuple[bool, ...]:
    """Order columns of dates by how likely each is to be that of the game."""
    is_plain = "date" in column.nouns, not column.words.unknown
    is_stamp = "timestamp" in fold(column.header)  # of when a form was sent
    is_kept_up = any(column.cells[:1]) or not most(not cell for cell in column.cells)
    return is_kept_up, "other" not in column.nouns, *is_plain, not is_stamp
