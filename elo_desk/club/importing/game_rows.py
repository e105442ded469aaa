"""The one step that turns any format's rows into games."""

import re
from collections import Counter
from contextlib import suppress
from functools import cache

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, trn
from elo_desk.base.limits import MAX_GAMES, MAX_RATING
from elo_desk.base.records import Kind
from elo_desk.club.importing import dates, ordering
from elo_desk.club.importing.cells import (
    YES_NO,
    BadCell,
    fold,
    quoted,
    read_choice,
    read_name,
    read_note,
    read_number,
    read_rating,
    vocabulary,
    word,
)
from elo_desk.club.importing.choices import Choices
from elo_desk.club.importing.columns import Cells, Columns, Row, is_total
from elo_desk.club.importing.entries import Details, GameEntry, Problem, Reading, Skip
from elo_desk.club.importing.handicaps import implied_to_b, read_handicap
from elo_desk.club.importing.headers import is_opponent
from elo_desk.club.importing.layout import Layout
from elo_desk.club.importing.outcomes import OutcomeReader, read_kind
from elo_desk.club.importing.pairs import has_pairs, split_pair
from elo_desk.club.importing.people import People, Person
from elo_desk.formats.sheet import Sheet, too_many_games

_DETAIL_ROLES = (
    *("sides_known", "partner_a", "partner_a_id", "partner_b", "partner_b_id", "event", "round"),
    *("amount", "kind", "handicap", "handicap_to", "handicap_points", "note", "side"),
)
_BYES = {
    "bye",
    "(bye)",
    "notpaired",
    "-bye-",
    "spielfrei",
    "freilos",
    "不戦",
    "不戦勝",
    "抜け番",
    "休み",
}
_ON_SIDE_B = vocabulary({False: "a w white home h 先手 先 白", True: "b black away 後手 後 黒"})
_TO_SIDE_B = {"a": False, "b": True}
_ROUND = re.compile(r"\D{0,8}(\d{1,4})(?!\d|/)")
_SOLO = (Kind.BYE, Kind.ADJUSTMENT)


def read_games(sheet: Sheet, layout: Layout, choices: Choices) -> Reading[GameEntry]:
    """Where the user has to say more, refuses with the missing choice as the field."""
    return _GameReader(Columns(sheet, layout, choices), layout, choices).read()


class _GameReader:
    def __init__(self, columns: Columns, layout: Layout, choices: Choices) -> None:
        self._columns, self._layout, self._choices = columns, layout, choices
        date_cells = columns.distinct("date")
        if not choices.day and all(map(dates.is_unknown, date_cells)) and any(columns):
            raise Refusal(tr("The games have no dates."), "day")
        self._order = choices.date_order or dates.settle_order(date_cells, choices.today)
        self._date_cell, self._label = columns.cell("date"), columns.cell("id")
        self._is_ditto, self._moment = cache(dates.is_ditto), cache(self._read_moment)
        self._reading = Reading[GameEntry](
            per_player=is_opponent(layout.title(layout.side_roles[1]))
        )
        self._date_above = ""
        self._dates_from_above = self._partial_dates = 0
        self._seconds: dict[int, int] = {}
        self._from_side_b: dict[int, Row] = {}

        role_a, role_b = layout.side_roles
        self._sides_known = role_a != "winner" and not self._reading.per_player
        self._implied_to_b = implied_to_b([layout.title(role) for role in layout.side_roles])
        self._people = People()
        self._reading.has_pairs = has_pairs(columns, layout.side_roles)
        self._paired = self._reading.has_pairs and choices.split_pairs
        self._a = columns.once((role_a, "player_a_id"), lambda c: self._player(c, role_a, "a"))
        self._b = columns.once((role_b, "player_b_id"), lambda c: self._player(c, role_b, "b"))
        self._outcomes = OutcomeReader(columns, layout, self._first_name)
        detail_roles = _DETAIL_ROLES + layout.side_roles * self._paired
        self._details = columns.once(detail_roles, self._read_details)

    def read(self) -> Reading[GameEntry]:
        reading = self._reading
        unread: list[Row] = []
        for index, row in self._columns:
            try:
                entry = self._entry(index, row)
            except BadCell as fault:
                reading.problems.append(Problem(index, str(fault)))
                unread.append(row)
                continue
            if isinstance(entry, Skip):
                reading.skipped[entry] += 1
                unread.append(row)
            else:
                reading.entries.append(entry)
        if self._reading.per_player:
            ordering.drop_mirrors(reading, self._opponents(unread))
            self._turn_to_side_a()
        if len(reading.entries) > MAX_GAMES:
            raise too_many_games()
        ordering.put_in_order(reading, self._seconds, self._choices.newest_first)
        reading.notes += self._notes()
        reading.has_ratings = any(map(str.strip, self._columns.distinct("rating_a")))
        return reading

    def _entry(self, index: int, row: Row) -> GameEntry | Skip:
        date_cell, date_above = self._date_cell(row), self._date_above
        if not (ditto := self._is_ditto(date_cell)):
            self._date_above = date_cell
        self._columns.check(index, row)
        a, b = self._a(row), self._b(row)
        if not (a and b) or a.key in _BYES or b.key in _BYES:
            skip = self._without_opponent(self._columns.cells(row), a, b)
            if skip is Skip.TEXT and not dates.could_be_date(date_cell):
                self._date_above = date_above
            if skip:
                return skip
        assert a
        outcome = self._outcomes.read(row, a, b)
        if outcome is None:
            return Skip.UNPLAYED
        day, seconds, partial = self._moment(self._date_above)
        details, on_side_b = self._details(row)
        entry = GameEntry(index, day, a, b, outcome, details, self._label(row).strip())
        if a is b or details.partner_a or details.partner_b or outcome.kind in _SOLO:
            _check_sides(entry)
        if seconds:
            self._seconds[index] = seconds
        if ditto and date_above:
            self._dates_from_above += 1
        self._partial_dates += partial
        if self._choices.seed_ratings:
            self._seed(entry, self._columns.cells(row))
        if on_side_b:
            self._from_side_b[index] = row
        return entry

    def _turn_to_side_a(self) -> None:
        """After the mirrors have gone, since a turned row no longer looks like one."""
        reading, entries = self._reading, []
        for entry in reading.entries:
            if entry.row not in self._from_side_b:
                entries.append(entry)
            elif reading.skipped[Skip.MIRROR] or not self._could_be_whites(entry.row):
                entries.append(entry.flipped())
            else:
                cause = tr("This could be the player's result or White's. Write W or L.")
                reading.problems.append(Problem(entry.row, cause))
        reading.entries = entries

    def _could_be_whites(self, index: int) -> bool:
        """Chess writes White's point first, but a player's own log may write the player's."""
        cells = self._columns.cells(self._from_side_b[index])
        return fold(cells["side"]) in ("b", "black") and word(cells["result"]) in ("10", "01")

    def _first_name(self, cell: str) -> str:
        return split_pair(cell)[0] if self._paired else cell

    def _player(self, cells: Cells, role: str, side: str) -> Person | None:
        return self._people.person(self._first_name(cells[role]), cells[f"player_{side}_id"])

    def _partner(self, cells: Cells, role: str, side: str) -> Person | None:
        name = split_pair(cells[role])[1] if self._paired else cells[f"partner_{side}"]
        return self._people.person(name, cells[f"partner_{side}_id"])

    def _without_opponent(self, cells: Cells, a: Person | None, b: Person | None) -> Skip | None:
        """None for a row that is an entry all the same."""
        if a and not b and read_kind(cells["kind"]) in _SOLO:
            return None
        if any(each and each.key in _BYES and not each.uuid for each in (a, b)):
            return Skip.BYE
        if a and b:
            return None
        result = "".join(cells[role] for role in ("result", "score", "score_a", "score_b")).strip()
        if fold(result) in _BYES:
            return Skip.BYE
        dated = dates.could_be_date(cells["date"])
        if someone := a or b:
            if is_total(someone.name) or is_total(cells["date"]):
                return Skip.TEXT
            if not (result or cells["winner"].strip() or cells["loser"].strip()):
                return Skip.UNPLAYED if dated else Skip.TEXT
        elif not (dated and result):
            return Skip.TEXT
        raise BadCell(tr("A player is missing."))

    def _read_moment(self, cell: str) -> dates.Moment:
        choices = self._choices
        if dates.is_unknown(cell):
            self._reading.undated = True
            if not choices.day:
                raise BadCell(tr("The date is missing."))
            moment = dates.Moment(choices.day)
        else:
            moment = dates.read_date(cell, self._order, choices.today)
        if moment.day > choices.today:
            raise BadCell(tr("The date {text} is in the future.", text=quoted(cell) or moment.day))
        return moment

    def _read_details(self, cells: Cells) -> tuple[Details, bool]:
        """And whether the row is written from side b."""
        on_side_b = _ON_SIDE_B.get(fold(cells["side"])) if self._reading.per_player else None
        amount = None
        if read_kind(cells["kind"]) is Kind.ADJUSTMENT:
            amount = read_number(cells["amount"], -MAX_RATING, MAX_RATING)
        round_number = _ROUND.match(fold(cells["round"]))
        # A handicap changes the ratings, so it counts only where the sheet says who had it.
        stated = read_choice(cells["handicap_to"], _TO_SIDE_B, None)
        to_b = self._implied_to_b if stated is None else stated
        sides_known = self._sides_known or on_side_b is not None
        role_a, role_b = self._layout.side_roles
        details = Details(
            sides_known=read_choice(cells["sides_known"], YES_NO, sides_known),
            partner_a=self._partner(cells, role_a, "a"),
            partner_b=self._partner(cells, role_b, "b"),
            event=read_name(cells["event"]),
            round=int(round_number[1]) or None if round_number else None,
            amount=amount,
            handicap="" if to_b is None else read_handicap(cells["handicap"], stated is None),
            handicap_to_b=bool(to_b),
            handicap_points=read_number(cells["handicap_points"], -MAX_RATING, MAX_RATING),
            note=read_note(cells["note"]),
        )
        return details, bool(on_side_b)

    def _seed(self, entry: GameEntry, cells: Cells) -> None:
        for person, role in ((entry.a, "rating_a"), (entry.b, "rating_b")):
            if person and (person.seed is None or entry.day < person.seed[0]):
                rating = read_rating(cells[role])
                person.seed = (entry.day, rating) if rating else person.seed

    def _opponents(self, rows: list[Row]) -> Counter[tuple[str, str]]:
        pairs: Counter[tuple[str, str]] = Counter()
        for row in rows:
            with suppress(BadCell):
                a, b = self._a(row), self._b(row)
                pairs[a.key if a else "", b.key if b else ""] += 1
        return pairs

    def _notes(self) -> list[str]:
        notes, roles = [], self._layout.roles
        if self._dates_from_above:
            notes.append(
                trn(
                    "{n} row has no date and takes the one above it.",
                    "{n} rows have no date and take the one above them.",
                    self._dates_from_above,
                )
            )
        if self._partial_dates:
            notes.append(
                trn(
                    "{n} date has an unknown month or day, which is taken as the first.",
                    "{n} dates have an unknown month or day, which is taken as the first.",
                    self._partial_dates,
                )
            )
        first, second = map(self._layout.title, ("player_b", "player_a"))
        swapped = first and second and roles.index("player_b") < roles.index("player_a")
        if swapped and {"result", "score"}.intersection(roles):
            note = tr(
                "The column “{first}” is first, but results are read from the side of “{second}”.",
                first=quoted(first),
                second=quoted(second),
            )
            notes.append(note)
        if self._paired:
            notes.append(tr("Two names in one cell are read as doubles partners."))
        if "handicap" in roles and "handicap_to" not in roles and self._implied_to_b is None:
            notes.append(tr("Handicaps are left out, as no column says who received them."))
        return notes


def _check_sides(entry: GameEntry) -> None:
    details, kind = entry.details, entry.outcome.kind
    if len(set(entry.people)) < len(entry.people):
        raise BadCell(tr("A player cannot play against themselves."))
    if bool(details.partner_a) != bool(details.partner_b):
        raise BadCell(tr("Only one side has a partner."))
    if kind is Kind.ADJUSTMENT and not details.amount:
        raise BadCell(tr("The adjustment has no amount."))
    if kind in _SOLO and (entry.b or details.partner_b):
        raise BadCell(tr("A bye or an adjustment has no opponent."))
