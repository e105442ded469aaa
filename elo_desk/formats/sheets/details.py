"""What a row says besides who played and who won."""

import json
import re
from datetime import date

from elo_desk.base.handicaps import means_level
from elo_desk.base.language import tr
from elo_desk.base.limits import MAX_RATING
from elo_desk.base.parsing.text import Unreadable, fold, quoted
from elo_desk.base.records import Kind, Season
from elo_desk.formats.sheets.cells import (
    YES_NO,
    is_blank,
    read_choice,
    read_figure,
    read_name,
    read_note,
)
from elo_desk.formats.sheets.columns import Cells
from elo_desk.formats.sheets.entries import Details
from elo_desk.formats.sheets.headers import words_of
from elo_desk.formats.sheets.kinds import read_kind

DETAIL_ROLES = (
    *("sides_known", "event", "round", "round_number", "pull_backs", "amount", "kind", "note"),
    *("komi", "handicap", "handicap_a", "handicap_b", "handicap_to", "handicap_points"),
)
_TO_SIDE_B = {"a": False, "b": True}
_NUMBERED = re.compile(r"(\D{0,12}?)(\d{1,4})(?:\.\d+|\.|st|nd|rd|th)?(\D{0,12})")
_LAST_OF = {"16", "32", "64", "128"}  # "R16" is not the sixteenth round
_MAX_KOMI = 1000


def read_details(cells: Cells, sides_known: bool) -> Details:
    is_adjustment = read_kind(cells) is Kind.ADJUSTMENT
    number, name = _round(cells["round"])
    if cells.all("round_number"):  # then the other is a name, whatever it looks like
        number, _ = _round(cells["round_number"])
        name = "" if cells["round"] == str(number) else read_name(cells["round"])
    read_pull_backs(cells["pull_backs"])
    # A handicap changes the ratings, so it counts only where the sheet says who had it.
    to_b = read_choice(cells["handicap_to"], _TO_SIDE_B, None)
    handicap = "" if to_b is None else cells["handicap"]
    for side, is_b in _TO_SIDE_B.items():
        if not is_blank(own := cells[f"handicap_{side}"]) and not means_level(own):
            handicap, to_b = own, is_b
    handicap = read_name(handicap)
    return Details(
        sides_known=read_choice(cells["sides_known"], YES_NO, sides_known),
        event=read_name(cells["event"]),
        round=number,
        round_name=name,
        amount=read_figure(cells["amount"], -MAX_RATING, MAX_RATING) if is_adjustment else None,
        handicap=handicap,
        handicap_to_b=bool(handicap and to_b),
        handicap_points=read_figure(cells["handicap_points"], -MAX_RATING, MAX_RATING),
        komi=_komi(cells["komi"]),
        note=read_note(cells["note"]),
        pull_backs=cells["pull_backs"],
    )


def read_pull_backs(cell: str) -> list[Season]:
    try:
        return [
            Season(
                0,
                0,
                str(own["name"]),
                date.fromisoformat(own["first_day"]),
                date.fromisoformat(own["last_day"]),
                float(own["pull_back"]),
                bool(own["by_percentage"]),
                int(own["minimum_games"]),
            )
            for own in json.loads(cell or "[]")
        ]
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError) as error:
        raise Unreadable(tr("“{text}” is not a list of seasons.", text=quoted(cell))) from error


def _komi(cell: str) -> float | None:
    text = fold(cell).replace("目半", ".5").removesuffix("目")
    return read_figure(text, -_MAX_KOMI, _MAX_KOMI) if any(map(str.isdigit, text)) else None


def _round(cell: str) -> tuple[int | None, str]:
    """Return the round's number, or else its name."""
    if found := _NUMBERED.fullmatch(text := fold(cell)):
        words = words_of(found[1] + found[3])
        is_last_of = found[2] in _LAST_OF and (found[1] == "r" or " of " in text)
        if words.is_only("round", "number") and set(words.marks) <= {"r"} and not is_last_of:
            return int(found[2]) or None, ""
    return None, "" if is_blank(cell) else read_name(cell)
