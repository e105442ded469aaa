"""A Swiss by FIDE's Dutch system."""

from collections import defaultdict
from collections.abc import Sequence

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import Fixture
from elo_desk.base.settings import Choice, Number, Setting
from elo_desk.competition import crosstable
from elo_desk.competition.dutch import dutch_round, standing_in
from elo_desk.competition.field import Contender, Round, couple, seat, side_clash, sides_taken
from elo_desk.competition.matching import TIER, cheapest_matching, check_count
from elo_desk.competition.protocol import Call, Competition, NoLegalRound
from elo_desk.competition.ranking import Ranking
from elo_desk.competition.stage_view import FORFEITS, Contest, Match, planned

MAX_ROUNDS = 99


class Swiss(Competition):
    label = tr_later("Swiss")
    summary = tr_later("A few rounds for any number. Equal scores meet, by FIDE's Dutch system.")
    settings = (
        Setting(
            "rounds",
            tr_later("Rounds"),
            tr_later("Set it in advance: the last round has rules of its own."),
            "open",
            Number(1, MAX_ROUNDS, whole=True, words={"open": None}),
            basic=True,
        ),
        Setting(
            "first_side",
            tr_later("Top seed in round 1"),
            tr_later("The sides then alternate down the boards."),
            "a",
            Choice({"a": tr_later("Has the first side"), "b": tr_later("Has the second side")}),
        ),
        Setting(
            "late_points",
            tr_later("Points for a latecomer"),
            tr_later("For each round that was paired before they entered."),
            "0",
            Choice({"0": tr_later("None"), "0.5": tr_later("Half a point a round")}),
        ),
    )
    trf_type = "FIDE_DUTCH"
    takes_byes = takes_late_points = takes_stand_ins = True
    bye_points = 1.0

    def load(self) -> None:
        dutch_round([1, 2], [], [1, 2], 1, "a", ())

    def pair(self, contest: Contest, call: Call) -> list[Fixture]:
        rounds = contest.settings["rounds"]
        if call.round > (rounds or MAX_ROUNDS):
            raise Refusal(tr("All {count} rounds have been paired.", count=rounds or MAX_ROUNDS))
        check_count(len(call.players))
        earlier = [
            [match for match in contest.rounds.get(number, ()) if len(match.players) <= 2]
            for number in range(1, call.round)
        ]
        drawn: Round | None = Round([], list(call.players))
        if len(call.players) > 1:
            field = (list(contest.entrants), earlier, set(call.players))
            first_side = contest.settings["first_side"]
            drawn = dutch_round(*field, rounds or call.round + 1, first_side, contest.apart)
        if drawn is None:
            drawn, broken = _nearest(contest, call.players, [m for own in earlier for m in own])
            if not call.nearest:
                raise NoLegalRound(tr("No legal round: {rule}", rule=broken))
        games = [planned(call.round, [a], [b]) for a, b in drawn.pairs]
        return games + [planned(call.round, [player]) for player in drawn.unpaired]

    def is_rematch(self, contest: Contest, match: Match, earlier: Sequence[Match]) -> bool:
        return any(each.game.kind not in FORFEITS for each in earlier)

    def is_over(self, contest: Contest) -> bool:
        all_paired = contest.last_round >= (contest.settings["rounds"] or MAX_ROUNDS)
        return all_paired and not any(match.is_open for match in contest.matches)

    def ranking(self, contest: Contest) -> Ranking:
        return crosstable.ranking(contest, crosstable.fitting_cells(contest, may_be_grid=False))


def _nearest(contest: Contest, players: Sequence[int], past: list[Match]) -> tuple[Round, str]:
    """The round that breaks the lightest and fewest rules, and the gravest that it breaks."""
    points, had_point_free = defaultdict[int, float](float), set()
    for match in past:
        for player, result in zip(match.players, standing_in(match), strict=False):
            points[player] += result
            if result == 1 and (match.is_bye or match.game.kind in FORFEITS):
                had_point_free.add(player)
    met = {two for match in past if match.game.kind not in FORFEITS for two in match.facing}
    sides = sides_taken(match.game for match in past)
    order = [Contender(p, 0, tuple(sides[p])) for p in sorted(players, key=lambda p: -points[p])]

    def fault(i: int, j: int) -> tuple[int, str]:
        one = order[i]
        if j == len(order):
            text = tr("{name} would get a second point without playing.", name=contest.name(one.id))
            return (2, text) if one.id in had_point_free else (0, "")
        two = couple(one.id, order[j].id)
        names = {"one": contest.name(one.id), "other": contest.name(order[j].id)}
        if two in contest.apart:
            return 4, tr("{one} and {other}, who are kept apart, would have to meet.", **names)
        if two in met:
            return 3, tr("{one} and {other} would have to meet again.", **names)
        if _barred_side(one) * _barred_side(order[j]) > 0:
            text = tr(
                "{one} or {other} would take the same side three times running, "
                "or three times more than the other side.",
                **names,
            )
            return 1, text
        return 0, ""

    def cost(i: int, j: int) -> int:
        gravity, score = fault(i, j)[0], round(2 * points[order[i].id])
        penalty = (TIER << 10 * gravity) if gravity else 0
        if j == len(order):
            return int(penalty + 1000 * score + j - i)
        gap = score - round(2 * points[order[j].id])
        return int(penalty + 10 * gap**2 + side_clash(order[i].due, order[j].due))

    matched = cheapest_matching(len(order) + len(order) % 2, cost)
    games = [(order[i], order[j]) for i, j in matched if j < len(order)]
    pairs = [seat(higher, lower, board) for board, (higher, lower) in enumerate(games)]
    bye = [order[i].id for i, j in matched if j == len(order)]
    return Round(pairs, bye), max(fault(i, j) for i, j in matched)[1]


def _barred_side(player: Contender) -> int:
    """The side that would be a third running, or put the player too far out of balance."""
    if len(player.sides) > 1 and player.sides[-1] == player.sides[-2]:
        return player.sides[-1]
    return int(sum(player.sides) / 2)


SYSTEM = Swiss()
