"""What a competition is: its settings, its next fixtures, its table and its layout.

Nothing outside this package asks which competition it has. It asks what that one can do.
"""

from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from elo_desk.base.document import Document
from elo_desk.base.errors import Refusal
from elo_desk.base.language import list_text, tr, tr_later
from elo_desk.base.records import Fixture, Ladder, Shape
from elo_desk.base.settings import Choice, Number, Setting, Switch
from elo_desk.base.sports import sport_of
from elo_desk.competition import crosstable
from elo_desk.competition.ranking import Ranking
from elo_desk.competition.stage_view import Contest, Match

Groups = dict[str, list[int]]  # by name, each in order of seed

_COMMON = (
    Setting(
        "tables",
        tr_later("Tables"),
        tr_later("With too few tables for all, games queue and are called as tables come free."),
        "enough",
        Number(1, 500, whole=True, words={"enough": 0, "0": 0}),
        basic=True,
    ),
    Setting(
        "handicaps",
        tr_later("Suggest handicaps"),
        tr_later("Each game gets the handicap that the ladder gives its players."),
        "off",
        Switch(),
        basic=True,
    ),
    Setting(
        "seeding",
        tr_later("Seeds go by"),
        tr_later("They are fixed by the first pairing, and can be arranged by hand."),
        "rating",
        Choice(
            {
                "rating": tr_later("Rating before the event"),
                "official": tr_later("Official rating"),
                "lot": tr_later("Lot"),
            }
        ),
    ),
)


class Call(NamedTuple):
    """A request to pair."""

    players: Sequence[int]  # who can play, in order of seed
    round: int
    day: date
    nearest: bool = False  # a rule may be broken, where no round keeps them all


class Deadlock(NamedTuple):
    """Players who are level in every figure, where only some of them can go on."""

    group: str
    players: Sequence[int]  # in order of seed
    sources: Sequence[str]  # of the slots that wait for them, the best place first


class NoLegalRound(Refusal):
    """The message names the rule that the nearest round would break."""


class Competition:
    """As it stands, it serves an event that was typed in or imported."""

    label = ""  # `label` and `summary` are marked with `tr_later`
    summary = ""
    settings: Sequence[Setting] = ()
    draw_settings: Collection[str] = ()  # keys whose change calls for a new draw
    group_settings: Collection[str] = ()  # those of them that call for new groups
    trf_type = ""  # FIDE's code for it, in a report file

    scheduled = False  # all its rounds are paired at once
    rolling = False  # whoever is free is paired, while others play on
    grouped = False  # its entrants stand in groups or teams
    all_play_all = False  # each fixture outside a bracket is a meeting that its players are owed
    self_arranged = False  # its players choose when to play, so a game without a date is not on
    takes_byes = False  # a player may ask for one
    takes_absences = False  # a missed round scores by its reason
    takes_late_points = False
    takes_stand_ins = False  # for the results of postponed games
    has_cycles = False
    fixed_groups = False  # their number is not the organizer's to choose
    arrangement = tr_later("Seeds")  # what can be arranged by hand; empty for nothing
    bye_points: float | None = None  # None where the odd one out only sits out

    def allows(self, ladder: Ladder) -> bool:
        return ladder.shape in (Shape.SINGLES, Shape.DOUBLES)

    def settings_for(self, ladder: Ladder) -> list[Setting]:
        """Those that mean something on this ladder."""
        tables, handicaps, seeding = _COMMON
        own = [*self.settings, *[handicaps] * (ladder.shape is not Shape.MANY)]
        own += [] if self.rolling else [seeding]
        return [*own, tables] if sport_of(ladder).at_boards else [tables, *own]

    def usual(self, ladder: Ladder) -> dict[str, str]:
        """Where a new event on this ladder departs from the settings' defaults."""
        return {}

    def values(self, texts: Mapping[str, str]) -> dict[str, Any]:
        """Every setting's value, or a refusal that names the one at fault."""
        known = {setting.key: setting for setting in (*self.settings, *_COMMON)}
        for key in sorted(texts.keys() - known.keys()):
            message = tr(
                "{system} has no setting “{key}”. It has: {keys}.",
                system=tr(self.label),
                key=key,
                keys=list_text(known),
            )
            raise Refusal(message, key)
        return {key: s.value_of(texts.get(key, s.default)) for key, s in known.items()}

    def load(self) -> None:
        """Load the libraries that pairing will need, for whoever would do so in advance."""

    def draw_groups(self, contest: Contest) -> Groups:
        """A place for everyone who is here. Those who have one keep it."""
        return {"": list(contest.entrants)}

    def pair(self, contest: Contest, call: Call) -> list[Fixture]:
        """The fixtures to add, as `planned` makes them."""
        raise Refusal(tr("Choose a competition for this event first."), "system")

    def resolved(self, contest: Contest, matches: list[Match]) -> list[Match]:
        """With the players filled in whom the slots' sources now give."""
        return matches

    def follow_up(self, contest: Contest) -> tuple[list[Fixture], list[Fixture]]:
        """The fixtures that the results call for, and those that they have made needless."""
        return [], []

    def may_meet(self, contest: Contest, players: Collection[int]) -> bool:
        """Whether a game between them would have a place in the table."""
        return True

    def is_rematch(self, contest: Contest, match: Match, earlier: Sequence[Match]) -> bool:
        """Whether the rules are against it, given the same sides' earlier matches."""
        return False

    def is_over(self, contest: Contest) -> bool:
        undecided = any(m.is_open or m.is_pending or m.stale for m in contest.matches)
        return self.scheduled and bool(contest.fixtures) and not undecided

    def deadlocks(self, contest: Contest) -> list[Deadlock]:
        """The ties that the organizer has to part before play can go on."""
        return []

    def ranking(self, contest: Contest) -> Ranking:
        return crosstable.ranking(contest, crosstable.fitting_cells(contest))

    def layout(self, contest: Contest, only: Collection[int] | None) -> Document:
        """For the window, paper and the site. Lists show `only` those players."""
        return crosstable.document(contest, contest.ranking, only)

    def explain(self, contest: Contest, player: int) -> Document:
        """How the player's points come about, where that is not plain from the table."""
        return []

    def next_groups(self, contest: Contest) -> Groups:
        """Proposed for the next cycle."""
        return {}

    def parted_by_seed(self, contest: Contest) -> list[list[int]]:
        """The players who are level in every figure, yet whom `next_groups` treats differently."""
        return []

    def group_title(self, name: str) -> str:
        return tr("Group {name}", name=name) if 0 < len(name) <= 2 and name.isascii() else name

    def round_title(self, contest: Contest, match: Match) -> str:
        if match.game.round_name:
            return match.game.round_name
        return tr("Round {number}", number=match.round) if match.round else tr("Other games")

    def source_text(self, contest: Contest, source: str) -> str:
        return source


def check_enough(players: Collection[int], needed: int = 2) -> None:
    if len(players) < needed:
        raise Refusal(tr("Too few players are here and free to make a game."))
