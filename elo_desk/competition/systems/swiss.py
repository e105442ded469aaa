"""A Swiss by FIDE's Dutch system."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later, trc_later
from elo_desk.base.records import Fixture
from elo_desk.base.settings import Choice, Number, Setting
from elo_desk.competition import crosstable, scoring
from elo_desk.competition.common_settings import ENTRANTS, TIE_BREAKS
from elo_desk.competition.dutch import dutch_round, standing_in
from elo_desk.competition.field import Contender, Round, couple, seat, side_clash
from elo_desk.competition.match import Match, planned, sides_taken
from elo_desk.competition.matching import TIER, cheapest_matching, check_count
from elo_desk.competition.pacing import Bye, Call, missed_rounds, rounds_by_day
from elo_desk.competition.pacings import RoundByRound
from elo_desk.competition.protocol import Command, Competition, NoLegalRound
from elo_desk.competition.ranking import Ranking
from elo_desk.competition.stage_view import StageView

MAX_ROUNDS = 99


class _CountedRounds(RoundByRound):
    def byes_owed(self, state: StageView, entering: Collection[int], number: int) -> list[Bye]:
        if not (points := float(state.settings["late_points"])):
            return []
        late = (
            c for c in entering if state.entered[c].first_round and c not in state.by_competitor
        )
        return [
            Bye(n, c, points) for c in sorted(late) for n in missed_rounds(state, c) if n < number
        ]

    def is_over(self, state: StageView) -> bool:
        all_paired = state.last_round >= (state.settings["rounds"] or MAX_ROUNDS)
        return all_paired and not any(match.is_open for match in state.matches)

    def rounds_for_games(self, state: StageView, is_new: bool) -> dict[int, int]:
        return rounds_by_day(state) if is_new and not state.last_round else {}


class Swiss(Competition):
    label = tr_later("Swiss")
    summary = tr_later("A few rounds for any number. Equal scores meet.")
    pacing = _CountedRounds()
    settings = (
        ENTRANTS,
        Setting(
            "rounds",
            trc_later("how many", "Rounds"),
            tr_later("Set it in advance: the last round has rules of its own."),
            "open",
            Number(1, MAX_ROUNDS, whole=True, words={"open": None}),
            basic=True,
        ),
        Setting(
            "first_side",
            tr_later("Top seed in round 1"),
            tr_later("The sides then alternate down the list."),
            "a",
            Choice({"a": tr_later("Has the first side"), "b": tr_later("Has the second side")}),
        ),
        Setting(
            "late_points",
            tr_later("Points for a latecomer"),
            tr_later("For each round that was paired before they entered."),
            "0",
            Choice({"0": trc_later("points", "None"), "0.5": tr_later("Half a point a round")}),
        ),
        TIE_BREAKS,
    )
    trf_type = "FIDE_DUTCH"
    commands = (Command.WITHDRAW, Command.REQUEST_BYE, Command.LATE_POINTS, Command.STAND_IN)

    def load(self) -> None:
        dutch_round([1, 2], [], [1, 2], 1, "a", ())

    def pair(self, state: StageView, call: Call) -> list[Fixture]:
        rounds = state.settings["rounds"]
        if call.round > (rounds or MAX_ROUNDS):
            raise Refusal(tr("All {count} rounds have been paired.", count=rounds or MAX_ROUNDS))
        check_count(len(call.competitors))
        earlier = [
            [match for match in state.rounds.get(number, ()) if len(match.competitors) <= 2]
            for number in range(1, call.round)
        ]
        drawn: Round | None = Round([], list(call.competitors))
        if len(call.competitors) > 1:
            field = (list(state.entrants), earlier, set(call.competitors))
            first_side = state.settings["first_side"]
            drawn = dutch_round(*field, rounds or call.round + 1, first_side, state.apart)
        if drawn is None:
            nearest = _Nearest(state, call.competitors, [m for own in earlier for m in own])
            if not call.nearest:
                raise NoLegalRound(tr("No legal round: {rule}", rule=nearest.gravest_fault))
            drawn = nearest.round
        games = [planned(call.round, [a], [b]) for a, b in drawn.pairs]
        return games + [planned(call.round, [competitor]) for competitor in drawn.unpaired]

    def is_rematch(self, state: StageView, match: Match, earlier: Sequence[Match]) -> bool:
        return any(not each.is_forfeit for each in earlier)

    def ranking(self, state: StageView) -> Ranking:
        return scoring.ranking(state, crosstable.fitting_cells(state, may_be_grid=False))


class _Nearest:
    """The round that breaks the lightest and fewest rules, where none keeps them all."""

    def __init__(self, state: StageView, competitors: Sequence[int], past: list[Match]) -> None:
        self._state, self._points, self._had_free_point = (
            state,
            defaultdict[int, float](float),
            set(),
        )
        for match in past:
            for competitor, result in zip(match.competitors, standing_in(match), strict=False):
                self._points[competitor] += result
                if result == 1 and (match.is_bye or match.is_forfeit):
                    self._had_free_point.add(competitor)
        self._met = {two for match in past if not match.is_forfeit for two in match.facing}
        sides, by_points = sides_taken(past), sorted(competitors, key=lambda c: -self._points[c])
        self._order = order = [Contender(c, 0, tuple(sides[c])) for c in by_points]
        # In an odd field, the index after the last stands for the bye.
        matched = cheapest_matching(len(order) + len(order) % 2, self._cost)
        games = [(order[i], order[j]) for i, j in matched if j < len(order)]
        pairs = [seat(higher, lower, board) for board, (higher, lower) in enumerate(games)]
        self.round = Round(pairs, [order[i].id for i, j in matched if j == len(order)])
        self.gravest_fault = max(self._fault(i, j) for i, j in matched)[1]

    def _fault(self, i: int, j: int) -> tuple[int, str]:
        """Return how grave a rule it would break to pair these two, and that rule in words."""
        one, name = self._order[i], self._state.name
        if j == len(self._order):
            text = tr("{name} would get a second point without playing.", name=name(one.id))
            return (2, text) if one.id in self._had_free_point else (0, "")
        other = self._order[j]
        two, names = couple(one.id, other.id), {"one": name(one.id), "other": name(other.id)}
        if two in self._state.apart:
            return 4, tr("{one} and {other}, who are kept apart, would have to meet.", **names)
        if two in self._met:
            return 3, tr("{one} and {other} would have to meet again.", **names)
        if _barred_side(one) * _barred_side(other) > 0:
            text = tr(
                "{one} or {other} would take the same side three times running, "
                "or three times more than the other side.",
                **names,
            )
            return 1, text
        return 0, ""

    def _cost(self, i: int, j: int) -> int:
        order, gravity = self._order, self._fault(i, j)[0]
        halves = round(2 * self._points[order[i].id])
        penalty = (TIER << 10 * gravity) if gravity else 0
        if j == len(order):
            return int(penalty + 1000 * halves + j - i)
        gap = halves - round(2 * self._points[order[j].id])
        return int(penalty + 10 * gap**2 + side_clash(order[i].due, order[j].due))


def _barred_side(competitor: Contender) -> int:
    """Return the side that would be a third running, or too far out of balance; or 0."""
    if len(competitor.sides) > 1 and competitor.sides[-1] == competitor.sides[-2]:
        return competitor.sides[-1]
    return int(sum(competitor.sides) / 2)


SYSTEM = Swiss()
