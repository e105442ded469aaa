"""A challenge ladder: an order on the wall, in which beating someone above earns their place."""

from collections.abc import Collection, Mapping, Sequence
from datetime import date, timedelta
from functools import partial
from typing import Any

from elo_desk.base.document import Document, Linked, Paragraph, Table
from elo_desk.base.language import date_text, short_list_text, tr, tr_later, trc_later, trn
from elo_desk.base.numbers import rating_text
from elo_desk.base.records import Fixture, Ladder
from elo_desk.base.settings import Choice, Number, Setting
from elo_desk.competition import challenge_spells, columns, crosstable
from elo_desk.competition.challenge_order import Cause, order_of
from elo_desk.competition.common_settings import ENTRANTS
from elo_desk.competition.match import Match, meeting
from elo_desk.competition.match_texts import not_free_text
from elo_desk.competition.pacing import Call
from elo_desk.competition.pacings import Rolling
from elo_desk.competition.protocol import Arrangement, Command, Competition
from elo_desk.competition.ranking import Cells, Figure, Ranking
from elo_desk.competition.stage_view import StageView
from elo_desk.competition.tiebreaks import Placing

_LISTED_GAMES = 200  # on the page of challenges; the list of results has all
_MOST_NAMED = 5
_FIGURES = (
    columns.GAMES,
    Figure("reaches", tr_later("May challenge")),  # the highest place in reach
)
_CAUSES = {
    Cause.STARTED: tr_later("Starting order"),
    Cause.ENTERED: tr_later("Entered, in last place"),
    Cause.LEFT: tr_later("Withdrawn"),
    Cause.WON: tr_later("Won against {name}"),
    Cause.DREW: tr_later("Drew with {name}"),
    Cause.LOST: tr_later("Lost to {name}"),
    Cause.IDLE: tr_later("No game for too long"),
    Cause.PASSED: tr_later("Passed by {name}"),
    Cause.RAISED: tr_later("Moved up for {name}"),
}


class _ByChallenge(Rolling):
    """Members call each other out and play when it suits them. Each has one challenge at a time."""

    is_open_ended = True

    def next_step(self, state: StageView) -> str:
        return ""

    def can_fill_round(self, state: StageView) -> bool:
        return False

    def first_round(self, state: StageView, competitor: int) -> int:
        return 0

    def is_over(self, state: StageView) -> bool:
        return False

    def queue_tables(self, state: StageView) -> int:
        return 0

    def in_play(self, state: StageView) -> list[Match]:
        return []

    def playable(self, state: StageView) -> list[Match]:
        return state.unfinished

    def table_number(self, state: StageView, match: Match) -> int:
        return 0

    def holds_the_room(self, state: StageView) -> bool:
        return False

    def abandoned(self, state: StageView) -> list[Match]:
        return []  # whoever is away keeps their challenge, and its deadline

    def free(self, state: StageView) -> set[int]:
        return state.here.difference(*(match.competitors for match in _standing(state)))

    def deadline(self, state: StageView, match: Match) -> date | None:
        """A later date that was agreed extends it, and a postponed challenge has none."""
        fixture, days = match.fixture, state.settings["deadline"]
        if not (days and fixture and fixture.paired) or fixture.postponed:
            return None
        return max(fixture.paired + timedelta(days), fixture.day or date.min)

    def may_close(self, state: StageView, played: Match, paired: Match) -> bool:
        return bool(paired.fixture and played.game.day >= (paired.fixture.paired or date.min))

    def leaves_fixture(self, state: StageView, match: Match) -> bool:
        return match.meeting != meeting(match.due)

    def displaced(self, state: StageView, arrived: Sequence[Match]) -> list[Match]:
        open_ones = (match for match in state.matches if match.is_open)
        return [match for match in open_ones if _is_void(state, match)]

    def rival_pairings(
        self, mine: Sequence[Fixture], theirs: Sequence[Fixture], played: Collection[int]
    ) -> tuple[list[Fixture], list[Fixture]]:
        return [], []

    def entry_changes(self, state: StageView) -> dict[int, dict[str, Any]]:
        return challenge_spells.entry_changes(state)

    def current(self, state: StageView) -> list[Match]:
        return state.matches

    def in_reading_order(self, matches: Sequence[Match]) -> list[Match]:
        played = sorted((m for m in matches if m.game.id), key=lambda m: -(m.position or 0))
        return [*(match for match in matches if match.is_open), *played[:_LISTED_GAMES]]

    def idle_text(self, has_bye: bool) -> str:
        return ""


def _standing(state: StageView) -> list[Match]:
    return [match for match in state.matches if match.is_open and not _is_void(state, match)]


def _is_void(state: StageView, match: Match) -> bool:
    """Tell whether an open challenge has lapsed, as when an old result has been deleted."""
    made, both = match.fixture and match.fixture.paired, set(match.competitors)
    if (
        not made
        or len(both) < 2
        or any(c in state.withdrawn or not state.can_play(c) for c in both)
    ):
        return True
    later = (f for f in state.fixtures if f.paired and f.paired > made)
    return any(not both.isdisjoint(state.teams.of_slot(s)) for f in later for s in f.slots)


class Challenge(Competition):
    label = tr_later("Challenge ladder")
    summary = tr_later("An order on the wall: beat someone a little above you to take their place.")
    table_title = trc_later("on a challenge ladder", "Places")
    pacing = _ByChallenge()
    settings = (
        Setting(
            "reach",
            trc_later("how far up one may challenge", "Reach"),
            tr_later("How many places up one may challenge."),
            "3",
            Number(1, 500, whole=True, words={"all": None, "any": None}),
            basic=True,
        ),
        Setting(
            "move",
            tr_later("A winning challenger"),
            tr_later("A defender who wins stays where they are."),
            "leapfrog",
            Choice(
                {
                    "leapfrog": tr_later("Takes the place, and those between drop one"),
                    "swap": tr_later("Changes places with the defender"),
                }
            ),
            basic=True,
        ),
        Setting(
            "deadline",
            tr_later("Days to play a challenge"),
            tr_later("After that, you are asked who forfeits."),
            "14",
            Number(1, 366, whole=True, words={"off": None, "0": None}),
            basic=True,
        ),
        Setting(
            "cooling_off",
            tr_later("Days before a rematch"),
            tr_later("The least time between two challenges of the same players."),
            "7",
            Number(0, 366, whole=True, words={"off": 0}),
        ),
        Setting(
            "idle",
            tr_later("Idle days that cost a place"),
            tr_later("Whoever has no game for this long drops below the next one who has had one."),
            "off",
            Number(1, 3660, whole=True, words={"off": None, "0": None}),
        ),
        Setting(
            "draw",
            tr_later("After a draw, the challenger"),
            tr_later("The defender keeps their place."),
            "stay",
            Choice(
                {
                    "stay": tr_later("Stays"),
                    "below": tr_later("Goes to just below the defender"),
                    "up": tr_later("Goes up one place"),
                }
            ),
        ),
        ENTRANTS,
    )
    arrangement = Arrangement(tr_later("Starting order"))
    commands = (Command.WITHDRAW, Command.CHALLENGE)

    def settings_for(self, ladder: Ladder) -> list[Setting]:
        return [setting for setting in super().settings_for(ladder) if setting.key != "tables"]

    def carried_over(self, latest: Mapping[str, str]) -> dict[str, str]:
        return {}

    def suggested_name(self, day: date) -> str:
        return tr(self.label)

    def pair(self, state: StageView, call: Call) -> list[Fixture]:
        return []

    def opponents_for(self, state: StageView, competitor: int, day: date) -> list[int]:
        """Return whom they may challenge now, the highest first."""
        ladder = order_of(state)
        if competitor not in state.free or competitor not in ladder.order:
            return []
        above = ladder.order[ladder.highest_in_reach(competitor) - 1 : ladder.place(competitor) - 1]
        return [c for c in above if c in state.free and not ladder.bar(competitor, c, day)]

    def bar(self, state: StageView, challenger: int, defender: int, day: date) -> str:
        return order_of(state).bar(challenger, defender, day)

    def uncounted(self, state: StageView) -> Mapping[int, str]:
        return order_of(state).uncounted

    def ranking(self, state: StageView) -> Ranking:
        ladder, placings = order_of(state), []
        for place, each in enumerate(ladder.order, 1):
            figures = {
                "games": float(sum(ladder.results[each, result] for result in (1.0, 0.5, 0.0))),
                "reaches": ladder.highest_in_reach(each),
            }
            placings.append(Placing(each, place, ladder.results[each, 1.0], figures))

        def record(each: int) -> str:
            return f"{ladder.results[each, 1.0]}-{ladder.results[each, 0.0]}"

        def last_game(each: int) -> str:
            return date_text(day) if (day := ladder.last_played.get(each)) else ""

        shown = [
            columns.each(tr("May challenge"), partial(self._prospects, state))._replace(align="l"),
            columns.each(tr("W-L"), record)._replace(align="c"),
            columns.each(tr("Last game"), last_game),
            columns.each(tr("Rating"), lambda each: rating_text(state.rating(each, date.today()))),
        ]
        return Ranking({"": placings} if placings else {}, _FIGURES, Cells.NONE, [], shown)

    def _prospects(self, state: StageView, competitor: int) -> str:
        if competitor not in state.free:
            return not_free_text(state, competitor)
        opponents = self.opponents_for(state, competitor, date.today())
        if len(opponents) > _MOST_NAMED and order_of(state).highest_in_reach(competitor) == 1:
            return tr("Anyone above who is free")
        return short_list_text(map(state.name, opponents), _MOST_NAMED)

    def layout(self, state: StageView, only: Collection[int] | None) -> Document:
        """Make the sheet for the wall: the order, the open challenges and the rules."""
        ranking = state.ranking
        if only is not None:  # whom they may challenge would name others
            ranking = ranking._replace(after_results=ranking.after_results[1:])
        if not (document := crosstable.document(state, ranking, only)):
            return []
        rows = [
            [*(Linked(state.name(c), c) for c in match.competitors), _due_text(state, match)]
            for match in _standing(state)
            if only is None or set(match.competitors).issubset(only)
        ]
        header = [tr("Challenger"), tr("Defender"), tr("To be played")]
        document += [Table(header, rows)] if rows else []
        as_of = tr("The places on {date}.", date=date_text(date.today()))
        return [*document, Paragraph(f"{as_of} {_rules_text(state.settings)}", muted=True)]

    def explain(self, state: StageView, competitor: int) -> Document:
        """List every change of their place, the latest first."""
        rows = [
            [
                date_text(step.day) if step.day else "",
                str(step.place or "–"),
                tr(_CAUSES[step.cause]).format(name=state.name(step.other) if step.other else ""),
            ]
            for step in reversed(order_of(state).history(competitor))
        ]
        return (
            [Table([tr("Date"), tr("Place"), state.name(competitor)], rows, "lrl")] if rows else []
        )

    def remark(self, state: StageView, match: Match) -> str:
        ladder = order_of(state)
        if match.is_open:
            return _due_text(state, match)
        if climb := ladder.climbs.get(match.game.id):
            return tr("From place {before} to {after}", before=climb.before, after=climb.after)
        return ladder.uncounted.get(match.game.id, "")

    def round_heading(self, state: StageView, match: Match) -> str:
        return tr("Challenges")


def _due_text(state: StageView, match: Match) -> str:
    if not (deadline := state.pacing.deadline(state, match)):
        return tr("Postponed") if match.is_postponed else ""
    text = tr("Was due by {date}") if deadline < date.today() else tr("By {date}")
    return text.format(date=date_text(deadline))


def _rules_text(settings: Mapping[str, Any]) -> str:
    reach, deadline, rest, idle = (
        settings[k] for k in ("reach", "deadline", "cooling_off", "idle")
    )
    wins = {
        "leapfrog": tr("Win, and you take their place; they and those between drop one."),
        "swap": tr("Win, and you change places."),
    }
    draws = {
        "below": tr("A draw takes you to just below them."),
        "up": tr("A draw takes you up one place."),
    }
    within = trn(
        "Challenge the one above you; a newcomer's first challenge may be to anyone.",
        "Challenge someone up to {n} places above you; a newcomer's first may be to anyone.",
        reach or 0,
    )
    sentences = (
        within if reach else tr("Challenge anyone above you."),
        wins[settings["move"]],
        draws.get(settings["draw"]),
        deadline and trn("Play within {n} day.", "Play within {n} days.", deadline),
        rest and trn("A rematch waits {n} day.", "A rematch waits {n} days.", rest),
        idle and trn("{n} idle day costs a place.", "{n} idle days cost a place.", idle),
    )
    return " ".join(filter(None, sentences))


SYSTEM = Challenge()
