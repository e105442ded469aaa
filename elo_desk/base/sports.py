"""What is played decides a ladder's words, marks, fields and competitions."""

from dataclasses import dataclass

from elo_desk.base.language import current, tr_later
from elo_desk.base.records import Ladder

_CIRCLES = ("○", "△", "●")


@dataclass(frozen=True)
class Sport:
    label: str  # it and the other words are marked with `tr_later`
    competitions: tuple[str, ...]  # the systems that suit it, the most usual first
    marks: tuple[str, str, str] | None = None  # of a win, a draw and a loss, in place of figures
    at_boards: bool = False  # "Board 3" rather than "Table 3"
    sets: bool = False  # a match may be typed as its sets
    federation: bool = False  # federation details, TRF and tie-breaks such as Buchholz
    table_size: int = 4  # where games have many sides
    full_tables: bool = False  # a table takes exactly its number, and the rest sit out
    japanese: bool = False  # its players' names have readings, in any language
    first_dan: int | None = None  # where ranks are held: the rating that 1 dan starts with
    level_game: str = tr_later("None")  # the word for no handicap
    komi: float | None = None  # of a level game

    @property
    def ranks(self) -> bool:
        return self.first_dan is not None

    @property
    def readings(self) -> bool:
        """Whether to ask how a name is read."""
        return self.japanese or current() == "ja"


_DOJO = ("close", "round_robin", "knockout", "swiss")
_ANY = ("close", "round_robin", "swiss", "knockout")
SPORTS = {
    "chess": Sport(
        tr_later("Chess"),
        ("close", "swiss", "keizer", "round_robin", "knockout", "team_match"),
        at_boards=True,
        federation=True,
    ),
    "go": Sport(
        tr_later("Go"),
        _DOJO,
        _CIRCLES,
        at_boards=True,
        first_dan=2100,
        level_game=tr_later("Even game"),
        komi=6.5,
    ),
    "shogi": Sport(
        tr_later("Shogi"),
        _DOJO,
        _CIRCLES,
        at_boards=True,
        japanese=True,
        first_dan=1900,
        level_game=tr_later("Even"),
    ),
    "table_tennis": Sport(
        tr_later("Table tennis"),
        ("close", "groups_knockout", "boxes", "round_robin", "knockout", "team_match"),
        sets=True,
    ),
    "foosball": Sport(
        tr_later("Foosball"), ("close", "round_robin", "knockout", "groups_knockout"), sets=True
    ),
    "mahjong": Sport(tr_later("Mahjong"), ("close",), full_tables=True),
    "board_games": Sport(tr_later("Board games"), ("close",)),
    "team_sports": Sport(tr_later("Team sports"), ("close",)),
    "other": Sport(tr_later("Other"), _ANY, sets=True, federation=True),
}


def sport_of(ladder: Ladder) -> Sport:
    return SPORTS.get(ladder.sport, SPORTS["other"])
