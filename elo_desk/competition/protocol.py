"""What a competition declares: its settings, pacing, fixtures, valid games, table and layout.

Nothing outside this package asks which competition it has.
"""

from collections.abc import Collection, Mapping, Sequence
from copy import copy
from datetime import date
from enum import Enum, auto
from typing import Any, NamedTuple

from elo_desk.base.document import Document
from elo_desk.base.errors import Refusal
from elo_desk.base.language import list_text, tr, tr_later, trc_later
from elo_desk.base.records import Fixture, Game, Ladder, Shape
from elo_desk.base.settings import Setting
from elo_desk.base.sport_words import Words
from elo_desk.base.sports import sport_of
from elo_desk.competition import crosstable, scoring
from elo_desk.competition.common_settings import ENTRANTS, HANDICAPS, SEEDING, TABLES
from elo_desk.competition.match import Match
from elo_desk.competition.pacing import Call, Pacing
from elo_desk.competition.ranking import Ranking
from elo_desk.competition.result_rules import ResultRules
from elo_desk.competition.stage_view import StageView
from elo_desk.competition.teams import Entrants

GROUP = trc_later("of an event", "Group")

Groups = dict[str, list[int]]  # by name, each in order of seed


class Arrangement(NamedTuple):
    """What the organizer can put in order by hand."""

    label: str  # marked with `tr_later`
    lists: int | None = 1  # one of seeds, two line-ups, or None for any number of groups


class Command(Enum):
    """What only some competitions offer in their menus."""

    SUGGEST_OPPONENT = auto()
    REQUEST_BYE = auto()
    LATE_POINTS = auto()
    WITHDRAW = auto()
    STAND_IN = auto()  # a result to pair by, while a game is postponed
    NEXT_CYCLE = auto()
    CHALLENGE = auto()  # in place of pairing rounds


class Deadlock(NamedTuple):
    """Competitors who are level in every figure, where only some of them can go on."""

    group: str
    competitors: Sequence[int]  # in order of seed
    sources: Sequence[str]  # of the slots that wait for them, the best place first


class NoLegalRound(Refusal):
    """The message names the rule that the nearest round would break."""


class Competition:
    """The rules of an event. As it stands, it serves one that was only typed in or imported."""

    label = ""  # `label` and `summary` are marked with `tr_later`
    summary = ""
    table_title = tr_later("Cross-table")
    pacing = Pacing()
    settings: Sequence[Setting] = ()
    suggested: Mapping[str, str] = {}  # settings that the window proposes the first time
    draw_settings: Collection[str] = ()  # keys whose change calls for a new draw
    group_settings: Collection[str] = ()  # those of them that call for new groups
    arrangement: Arrangement | None = Arrangement(tr_later("Seeds"))  # None without seeds
    commands: Collection[Command] = (Command.WITHDRAW,)
    trf_type = ""  # FIDE's code for it, in a report file
    words: Sequence[Words] = ()  # in place of general texts; `on` adds those of the sport

    # Setting it up

    @property
    def has_groups(self) -> bool:
        return bool(self.arrangement and self.arrangement.lists != 1)

    def allows(self, ladder: Ladder) -> bool:
        if ladder.shape is Shape.TEAMS:
            return ENTRANTS in self.settings
        return ladder.shape is not Shape.MANY

    def settings_for(self, ladder: Ladder) -> list[Setting]:
        """Return the settings that mean something on this ladder, in the order of the form."""
        own = list(self.settings)
        own += [] if ladder.shape is Shape.MANY else [HANDICAPS]
        own += [SEEDING] if self.arrangement else []
        return [*own, TABLES] if sport_of(ladder).at_boards else [TABLES, *own]

    def usual(self, ladder: Ladder) -> dict[str, str]:
        """Return where a new event on this ladder departs from the settings' defaults."""
        entrants = {Shape.DOUBLES: Entrants.PAIRS, Shape.TEAMS: Entrants.TEAMS}.get(ladder.shape)
        return {ENTRANTS.key: entrants.value} if entrants and ENTRANTS in self.settings else {}

    def carried_over(self, latest: Mapping[str, str]) -> dict[str, str]:
        """Return what a new event takes over from the settings of the ladder's latest."""
        return {key: text for key, text in latest.items() if key == TABLES.key}

    def suggested_name(self, day: date) -> str:
        return tr("{competition} {when}", competition=tr(self.label), when=day.year)

    def values(self, texts: Mapping[str, str]) -> dict[str, Any]:
        """Return every setting's value, or refuse and name the one at fault."""
        known = {setting.key: setting for setting in (*self.settings, TABLES, HANDICAPS, SEEDING)}
        for key in sorted(texts.keys() - known.keys()):
            message = tr(
                "{system} has no setting “{key}”. It has: {keys}.",
                system=tr(self.label),
                key=key,
                keys=list_text(known),
            )
            raise Refusal(message, key)
        return {k: s.worded(self.word).value_of(texts.get(k, s.default)) for k, s in known.items()}

    def fitted(self, ladder: Ladder, texts: Mapping[str, str]) -> dict[str, str]:
        """Return the settings as they are stored, or refuse one that the ladder cannot use."""
        return dict(texts)

    def plays_doubles(self, values: Mapping[str, Any]) -> bool:
        """Tell whether these settings call for a ladder that rates two against two."""
        return values.get(ENTRANTS.key) == Entrants.PAIRS

    # Pairing

    def side_size(self, state: StageView) -> int | None:
        """Return how many competitors make a side of a game; None for any number."""
        return 1

    def load(self) -> None:
        """Load the libraries that pairing will need, so that it can be done in advance."""

    def draw_groups(self, state: StageView) -> Groups:
        """Return a place for everyone who is here. Those who have one keep it."""
        return {"": list(state.entrants)}

    def pair(self, state: StageView, call: Call) -> list[Fixture]:
        """Return the fixtures to add, as `planned` makes them."""
        raise Refusal(tr("Choose a competition for this event first."), "system")

    def opponents_for(self, state: StageView, competitor: int, day: date) -> list[int]:
        """Return whom someone could play next, the best game first."""
        return []

    def resolved(self, state: StageView, matches: list[Match]) -> list[Match]:
        """Return the matches with the competitors filled in whom the slots' sources now give."""
        return matches

    def follow_up(self, state: StageView) -> tuple[list[Fixture], list[Fixture]]:
        """Return the fixtures that the results call for, and those that they made needless."""
        return [], []

    def may_meet(self, state: StageView, competitors: Collection[int]) -> bool:
        """Tell whether the organizer may pair them by hand."""
        return True

    def bar(self, state: StageView, challenger: int, defender: int, day: date) -> str:
        """Say which rule is against a challenge, or return "". The organizer may waive it."""
        return ""

    def is_rematch(self, state: StageView, match: Match, earlier: Sequence[Match]) -> bool:
        """Tell whether the rules are against the match, given the same sides' earlier ones."""
        return False

    def deadlocks(self, state: StageView) -> list[Deadlock]:
        """Return the ties that the organizer has to part before play can go on."""
        return []

    def next_groups(self, state: StageView) -> Groups:
        """Propose the groups of the next cycle."""
        return {}

    def parted_by_seed(self, state: StageView) -> list[list[int]]:
        """Return those who are level in every figure, yet whom `next_groups` treats differently."""
        return []

    # Results

    def objection(self, state: StageView, game: Game) -> str:
        """Say why the event cannot take this game, or return "" if it can.

        It is asked whichever way a game comes in: form, board, import, phone or join.
        """
        if state.in_teams:
            return _objection_in_teams(state, game)
        if len(game.players) > 2:
            return tr("“{event}” is played one against one.", event=state.event.name)
        return ""

    def uncounted(self, state: StageView) -> Mapping[int, str]:
        """Return, by game, why it changes nothing in the table unless the organizer allows it."""
        return {}

    def result_rules(self, values: Mapping[str, Any]) -> ResultRules:
        """Return what these settings ask of a result. Forms and imports follow it."""
        return ResultRules()

    def ranking(self, state: StageView) -> Ranking:
        return scoring.ranking(state, crosstable.fitting_cells(state))

    def layout(self, state: StageView, only: Collection[int] | None) -> Document:
        """Lay the event out for the window, paper and the site. Lists show `only` these."""
        return crosstable.document(state, state.ranking, only)

    def explain(self, state: StageView, competitor: int) -> Document:
        """Show how someone's points come about, where that is not plain from the table."""
        return []

    # Words

    def on(self, ladder: Ladder, texts: Mapping[str, str] | None = None) -> "Competition":
        """Return the competition in the words of a ladder's sport. `texts` are its settings."""
        own = copy(self)
        own.words = (*self.words, *sport_of(ladder).words)
        own.label, own.summary = own.word(self.label), own.word(self.summary)
        if self.arrangement:
            own.arrangement = self.arrangement._replace(label=own.word(self.arrangement.label))
        return own

    def word(self, text: str) -> str:
        """Return the text that stands here for a general one. Both are untranslated."""
        for words in self.words:
            text = words.get(text, text)
        return text

    def say(self, text: str, /, **values: object) -> str:
        """Translate a general text, marked with `tr_later`, in this competition's words."""
        return tr(self.word(text), **values)

    @property
    def group_word(self) -> str:
        return self.say(GROUP)

    def group_heading(self, name: str) -> str:
        return tr("Group {name}", name=name) if 0 < len(name) <= 2 and name.isascii() else name

    def round_heading(self, state: StageView, match: Match) -> str:
        if match.game.round_name:
            return match.game.round_name
        return tr("Round {number}", number=match.round) if match.round else tr("Other games")

    def remark(self, state: StageView, match: Match) -> str:
        """Say what a match has done to the table, or by when it is due, where that is not plain."""
        return ""

    def source_text(self, state: StageView, source: str) -> str:
        return source


def _objection_in_teams(state: StageView, game: Game) -> str:
    """Each side has to be one of the event's teams, or wholly new to it."""
    event, claims = state.event.name, list(map(state.teams.claiming, game.teams))
    if state.settings[ENTRANTS.key] == Entrants.PAIRS and list(map(len, game.teams)) != [2, 2]:
        return tr("“{event}” is played by pairs, two against two.", event=event)
    if len(claims) > 2 or any(
        len(p) < 2 and not c for p, c in zip(game.teams, claims, strict=True)
    ):
        return tr("“{event}” is played by two teams. Name each team's players.", event=event)
    for claim in claims:
        if len(claim) > 1:
            message = tr("One side has players of {one} and of {other}.")
            return message.format(one=state.name(claim[0]), other=state.name(claim[1]))
    if claims[0] and claims[0] == claims[1]:
        return tr("Both sides would count for {name}.", name=state.name(claims[0][0]))
    return ""
