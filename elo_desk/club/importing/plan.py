"""What an import would do."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, NamedTuple

from elo_desk.base.errors import Refusal
from elo_desk.base.parsing.text import Unreadable
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.edits.game_checks import result_rules
from elo_desk.club.edits.games import event_id
from elo_desk.club.importing.directory import Directory, Who
from elo_desk.club.importing.known_games import KnownGames
from elo_desk.club.importing.misspellings import find_misspellings
from elo_desk.competition.result_rules import ResultRules
from elo_desk.formats.sheet import Sheet
from elo_desk.formats.sheets.choices import Choices, Verdict
from elo_desk.formats.sheets.entries import GameEntry, Problem, Reading, RosterEntry
from elo_desk.formats.sheets.people import Person, Team
from elo_desk.formats.sheets.roles import Form, Layout, Question


class Misspelling(NamedTuple):
    person: Person
    meant: Who


@dataclass
class Plan:
    sheet: Sheet
    layout: Layout
    choices: Choices
    known: KnownGames
    obstacle: Refusal | None = None  # its field is the choice that has to be made first
    reading: Reading[Any] = field(default_factory=Reading)
    games: list[GameEntry] = field(default_factory=list)  # new ones, in the order played
    corrections: list[tuple[GameEntry, int]] = field(default_factory=list)  # with the game's id
    matched: list[tuple[GameEntry, int]] = field(default_factory=list)  # with the same game's id
    players: list[RosterEntry] = field(default_factory=list)  # a roster's, or a tournament's
    as_written: dict[GameEntry, GameEntry] = field(default_factory=dict)  # with teams' names
    teams: Counter[Team] = field(default_factory=Counter)  # of the games to be stored
    who: dict[Person, Who] = field(default_factory=dict)
    newcomers: list[Person] = field(default_factory=list)
    new_names: dict[int, str] = field(default_factory=dict)  # by player
    misspellings: list[Misspelling] = field(default_factory=list)
    events_ladder: int | None = None  # another ladder, which has the events of all the rows
    is_as_before: bool = False  # the layout is the one that the club remembers
    ratings_meet_games: bool = False  # players have both, and the ratings may include the games
    _rules: dict[str, ResultRules] = field(default_factory=dict)  # by the event's name

    @property
    def ratings(self) -> Ratings:
        return self.known.ratings

    @property
    def question(self) -> Question | None:
        """The next question about how the sheet is to be read."""
        return next(iter(self.layout.asked[len(self.choices.answers) :]), None)

    @property
    def problems(self) -> list[Problem]:
        return self.reading.problems

    @property
    def notes(self) -> list[str]:
        return self.reading.notes

    @property
    def open_problems(self) -> list[Problem]:
        """The problems that stop the import, since nobody has said to skip their rows."""
        if self.choices.skip_bad:
            return []
        return [p for p in self.problems if self.choices.verdicts.get(p.row) is not Verdict.SKIP]

    def name(self, who: Who) -> str:
        if isinstance(who, Person):
            return who.name
        return self.new_names.get(who) or self.ratings.name(who)

    def event_name(self, entry: GameEntry) -> str:
        return entry.details.event or (self.sheet.event if entry.details.round else "")

    def result_rules(self, entry: GameEntry) -> ResultRules:
        """Return what the entry's event asks of a result."""
        if (name := self.event_name(entry)) not in self._rules:
            contents = self.ratings.contents
            self._rules[name] = result_rules(
                contents, event_id(contents, self.ratings.ladder.id, name)
            )
        return self._rules[name]

    def identify(self, directory: Directory, people: Iterable[Person]) -> dict[Person, str]:
        """Fill in `who`, and return why some people cannot be told."""
        faults = {}
        for person in people:
            try:
                self.who[person] = directory.find(person)
            except Unreadable as fault:
                faults[person] = str(fault)
        return faults

    def respell(self, entries: list[GameEntry]) -> None:
        """Find the likely misspellings, and follow those that the user has accepted."""
        roster, listed = self.ratings.roster, {self.who.get(e.person) for e in self.players}
        players = [p for p in roster.people if not p.is_anonymized]
        new = [p for p, w in self.who.items() if w is p and not p.uuid and not roster.named(p.name)]
        found = find_misspellings([p.name for p in players], [p.name for p in new], not listed)
        everyone: list[Who] = [*(player.id for player in players), *new]
        meant: dict[Who | None, Who] = {new[at]: everyone[other] for at, other in found.items()}
        if meant:
            self._drop_those_who_met(meant, entries)
        self.misspellings = [
            Misspelling(person, meant[person])
            for person in new
            if person in meant and meant[person] not in listed
        ]
        accepted: dict[Who, Who] = {
            person: who for person, who in self.misspellings if person.name in self.choices.respelt
        }
        self.who = {person: accepted.get(who, who) for person, who in self.who.items()}

    def _drop_those_who_met(self, meant: dict[Who | None, Who], entries: list[GameEntry]) -> None:
        """Drop each supposed misspelling that has been in one game with the name it resembles."""
        concerned = {*meant, *meant.values()}
        suspects = {t for t in self.teams if not concerned.isdisjoint(map(self.who.get, t))}
        games: Iterable[tuple[Team, ...]] = map(attrgetter("teams"), entries)
        if self.layout.form is Form.TWO_SIDES and all(len(team) == 1 for team in suspects):
            games = filter(suspects.issuperset, games)  # only to save time
        for teams in games:
            present = {self.who.get(person) for team in teams for person in team}
            for person in present & meant.keys():
                if meant[person] in present:
                    del meant[person]
