"""The roles that a column can have, and the forms of table that they make."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from elo_desk.base.language import tr, tr_later, trc_later
from elo_desk.formats.sheets.headers import shared_marks, words_of

IGNORED = "-"

GAME_ROLES = {
    "date": tr_later("Date"),
    "player_a": tr_later("Player 1"),
    "player_b": tr_later("Player 2"),
    "opponent": tr_later("Opponent"),
    "sides": tr_later("Player 1 - player 2"),
    "winner_loser": tr_later("Winner - loser"),
    "result": tr_later("Result"),
    "result_b": tr_later("Player 2's result"),
    "winner": tr_later("Winner"),
    "loser": tr_later("Loser"),
    "score": tr_later("Score"),
    "score_a": tr_later("Score 1"),
    "score_b": tr_later("Score 2"),
    "penalty_a": tr_later("Score 1, lowest wins"),
    "penalty_b": tr_later("Score 2, lowest wins"),
    "sets": trc_later("of a match", "Set"),
    "set_a": tr_later("Set, points 1"),
    "set_b": tr_later("Set, points 2"),
    "shootout": tr_later("Shoot-out"),
    "shootout_a": tr_later("Shoot-out 1"),
    "shootout_b": tr_later("Shoot-out 2"),
    "points": tr_later("Points: 2 or 3, 1, 0"),
    "draw": tr_later("Draw"),
    "side": trc_later("of a game", "Side"),
    "label_a": tr_later("Side 1's name or number"),
    "label_b": tr_later("Side 2's name or number"),
    "partner_a": tr_later("Partner 1"),
    "partner_b": tr_later("Partner 2"),
    "player": tr_later("Player"),
    "players": tr_later("All the players"),
    "team": tr_later("Team"),
    "place": trc_later("in one game", "Place"),
    "penalty": tr_later("Score, lowest wins"),
    "game": tr_later("Game or table"),
    "finisher": tr_later("Next to finish"),
    "score_of": tr_later("This person's score"),
    "nonzero_score_of": tr_later("This person's score, 0 if absent"),
    "penalty_of": tr_later("This person's score, lowest wins"),
    "place_of": tr_later("This person's place"),
    "side_of": tr_later("This person's side"),
    "against": tr_later("Cell of a grid"),
    "event": tr_later("Event"),
    "round": tr_later("Round"),
    "round_number": tr_later("Round's number"),
    "pull_backs": tr_later("Seasons"),
    "note": tr_later("Note"),
    "id": tr_later("ID"),
    "kind": tr_later("Kind"),
    "rated": tr_later("Rated"),
    "unrated": tr_later("Unrated"),
    "forfeit": tr_later("Forfeit"),
    "time": trc_later("of day", "Time"),
    "year": tr_later("Year"),
    "month": tr_later("Month"),
    "day": tr_later("Day"),
    "amount": tr_later("Adjustment"),
    "handicap": tr_later("Handicap"),
    "handicap_a": tr_later("Handicap for player 1"),
    "handicap_b": tr_later("Handicap for player 2"),
    "handicap_to": tr_later("Handicap to"),
    "handicap_points": tr_later("Handicap points"),
    "komi": tr_later("Komi"),
    "sides_known": tr_later("Sides known"),
    "rating_a": tr_later("Rating 1"),
    "rating_b": tr_later("Rating 2"),
    "player_id": tr_later("Player ID"),
    "player_a_id": tr_later("Player 1 ID"),
    "player_b_id": tr_later("Player 2 ID"),
    "partner_a_id": tr_later("Partner 1 ID"),
    "partner_b_id": tr_later("Partner 2 ID"),
}
PLAYER_ROLES = {
    "name": tr_later("Name"),
    "given_name": tr_later("Given name"),
    "family_name": tr_later("Family name"),
    "nickname": tr_later("Nickname"),
    "rating": tr_later("Rating"),
    "rank": tr_later("Dan or kyu"),
    "deviation": tr_later("Deviation"),
    "previous_games": tr_later("Earlier games"),
    "birth_year": tr_later("Year of birth"),
    "birth_date": tr_later("Date of birth"),
    "reading": trc_later("how a name is pronounced", "Reading"),
    "number": tr_later("Member number"),
    "group": tr_later("Group"),
    "membership": tr_later("Membership"),
    "unlisted": tr_later("Unlisted"),
    "federation_id": tr_later("Federation ID"),
    "official_rating": tr_later("Official rating"),
    "national_id": tr_later("National ID"),
    "national_rating": tr_later("National rating"),
    "federation": tr_later("Federation"),
    "title": trc_later("from a federation", "Title"),
    "sex": tr_later("Sex"),
    "note": tr_later("Note"),
    "id": tr_later("ID"),
}
PERSON_ROLES = {
    "place_of": "place",
    "score_of": "score",
    "nonzero_score_of": "score",
    "penalty_of": "penalty",
    "side_of": "place",
}
SHOOT_OUT_ROLES = ("shootout", "shootout_a", "shootout_b")
REPEATABLE = {
    *("player_a", "player_b", "partner_a", "partner_b", "winner", "loser", "sets", "set_a"),
    *("set_b", "player", "place", "score", "penalty", "game", "finisher", *PERSON_ROLES),
    *("against", "rated", "unrated", "forfeit", "kind", "nickname", *SHOOT_OUT_ROLES),
    *("score_a", "score_b"),
}
RESULT_ROLES = ("result", "result_b", "score", "points", "sets", "winner", "loser")


class Form(Enum):
    ROSTER = auto()
    TWO_SIDES = auto()
    ROW_PER_PLAYER = auto()
    PLAYERS_IN_A_ROW = auto()  # in finishing order, or each with a score
    COLUMN_PER_PERSON = auto()
    GRID = auto()


class Question(NamedTuple):
    """What the user is asked where a sheet can be read in several ways."""

    text: str
    row: int  # the example's index in the sheet
    answers: Sequence[str]


@dataclass(frozen=True)
class Layout:
    roster: bool
    roles: tuple[str, ...]
    header: Sequence[str]  # empty if there is none
    first_row: int
    asked: tuple[Question, ...] = ()  # those not yet answered count as given the first answer
    splits_pairs: bool | None = None  # None leaves it to the names
    counts_goals: bool = False  # so that 1-0 is a score, even where no row has a higher one
    set_points: int = 0  # that win a set on the ladder, so that 7 -9 5 can be read
    unreadable: str = ""  # the form that it has, if that is none of ours

    def headers_over(self, *roles: str) -> list[str]:
        return [text for role, text in zip(self.roles, self.header, strict=False) if role in roles]

    @cached_property
    def has_own_header(self) -> bool:
        """Whether the header is the exports' own, under which no name is a total or a blank."""
        named = zip(self.roles, self.header, strict=False)
        return tuple(self.header) == self.roles or ("player_a", "player_a") in named

    @property
    def left_out(self) -> list[str]:
        return [text for text in self.headers_over(IGNORED) if text.strip()]

    @cached_property
    def form(self) -> Form:
        roles = self.roles
        if self.roster:
            return Form.ROSTER
        if "against" in roles:
            return Form.GRID
        if not set(PERSON_ROLES).isdisjoint(roles):
            return Form.COLUMN_PER_PERSON
        if "finisher" in roles or "players" in roles or roles.count("player") > 1:
            return Form.PLAYERS_IN_A_ROW
        return Form.ROW_PER_PLAYER if "player" in roles else Form.TWO_SIDES

    @property
    def side_roles(self) -> tuple[str, str]:
        roles = self.roles
        players = "player_a", "opponent" if "opponent" in roles else "player_b"
        by_result = "loser" in roles and "sides" not in roles and not set(players) <= set(roles)
        return ("winner", "loser") if by_result or "winner_loser" in roles else players

    @property
    def side_marks(self) -> tuple[set[str], set[str]]:
        """The words that tell the two sides' headers apart, such as "red" and "blue"."""
        a, b = self.side_roles
        sides = (self.headers_over(a, "partner_a"), self.headers_over(b, "partner_b"))
        return shared_marks(*([words_of(text) for text in side] for side in sides))

    @property
    def lack(self) -> str:
        """A message that says what must be named before the rows can be read, or ""."""
        if self.unreadable:
            return self.unreadable
        present, count = set(self.roles), self.roles.count
        standings = max(map(count, ("place", "score", "penalty", "result")))
        match self.form:
            case Form.ROSTER:
                if not present & {"name", "given_name", "family_name"}:
                    return tr("It is not clear which column holds the names.")
                return ""
            case Form.TWO_SIDES:
                in_one_cell = "sides" in present or "winner_loser" in present
                named = in_one_cell or present.issuperset(self.side_roles)
                paired = any(
                    count(f"{n}_a") == count(f"{n}_b") > 0 for n in ("score", "penalty", "set")
                )
                decided = paired or not present.isdisjoint((*RESULT_ROLES, "winner_loser"))
            case Form.GRID:
                named, decided = "player" in present, True
            case Form.COLUMN_PER_PERSON:
                named, decided = bool(self.header), True
            case _:
                named = count("finisher") != 1 or "player" in present
                names_one = present & {"winner", "finisher"} or (
                    "loser" in present and self.form is Form.PLAYERS_IN_A_ROW
                )
                decided = standings >= max(count("player"), 1) or bool(names_one)
        if not named:
            return tr("It is not clear which columns hold the players.")
        return "" if decided else tr("It is not clear which column holds the result.")
