"""Americano: everyone partners everyone, and scores for themselves."""

from collections import Counter
from collections.abc import Collection, Sequence

from elo_desk.base.errors import Refusal
from elo_desk.base.language import short_list_text, tr, tr_later, trc_later
from elo_desk.base.records import Fixture
from elo_desk.base.settings import Number, Setting, Switch
from elo_desk.competition import whist
from elo_desk.competition.match import Match
from elo_desk.competition.matching import check_count
from elo_desk.competition.pacing import Call, Turn, check_enough
from elo_desk.competition.pacings import Schedule
from elo_desk.competition.partner_search import Pools, searched
from elo_desk.competition.rotating_partners import (
    RALLIES,
    OnCourts,
    RotatingPartners,
    court_count,
    round_of,
)
from elo_desk.competition.stage_view import StageView

_ROUNDS = Setting(
    "rounds",
    trc_later("how many", "Rounds"),
    tr_later("By default about as many as there are players, so that all play equally often."),
    "auto",
    Number(1, 200, whole=True, words={"all": None, "auto": None}),
    basic=True,
)
_MIXED = Setting(
    "mixed",
    tr_later("Mixed"),
    tr_later("Each pair is a woman and a man. A player's sex is set on the Players page."),
    "off",
    Switch(),
    basic=True,
)
_MOST_NAMED = 8


class _Plan(OnCourts, Schedule):
    """Every round is paired ahead. Those without a result are paired again if the field changes."""

    def next_step(self, state: StageView) -> str:
        if not state.fixtures:
            return super().next_step(state)
        if _is_outdated(state, state.here):
            return tr("Pair again from round {number}", number=_last_begun(state) + 1)
        return ""

    def next_turn(self, state: StageView, absent: set[int]) -> Turn:
        here = state.here - absent
        return Turn(here, _not_begun(state) if _is_outdated(state, here) else ())

    def latest_pairing(self, state: StageView) -> list[Match]:
        return _not_begun(state) or Schedule.latest_pairing(self, state)

    def awaits_draw(self, state: StageView) -> bool:
        return False


class Americano(RotatingPartners):
    label = tr_later("Americano")
    summary = tr_later("Doubles with a new partner each round. Everyone scores for themselves.")
    pacing = _Plan()
    settings = (RALLIES, _ROUNDS, _MIXED)
    draw_settings = (_MIXED.key,)
    arrangement = None

    def pair(self, state: StageView, call: Call) -> list[Fixture]:
        here, first = call.competitors, state.last_round + 1
        _check_field(state, here)
        courts, last = _extent(state, here)
        if last < first:
            return []
        played = [m.competitors for m in state.matches if list(map(len, m.sides)) == [2, 2]]
        everyone = list(dict.fromkeys([*here, *(each for four in played for each in four)]))
        index = {each: number for number, each in enumerate(everyone)}
        pools = [[index[each] for each in pool] for pool in _pools(state, here)]
        earlier = [tuple(index[each] for each in four) for four in played]
        fixtures = []
        for number, games in enumerate(schedule(pools, courts, last + 1 - first, earlier), first):
            fixtures += round_of(number, [[everyone[n] for n in four] for four in games], here)
        return fixtures


def schedule(
    pools: Pools, courts: int, rounds: int, earlier: Sequence[whist.Four] = ()
) -> list[whist.Round]:
    """Return the full schedule or its first rounds where they serve, or else search for one."""
    players = len(pools[0])
    if len(pools) == 1 and not earlier and players // 4 % courts == 0:
        full = whist.full_schedule(players)
        if courts == players // 4 and rounds >= len(full):
            return (full * rounds)[:rounds]
        games = [four for each in full for four in each]
        cut = [games[n : n + courts] for n in range(0, len(games), courts)][:rounds]
        if len(cut) == rounds and _rests_evenly(players, cut):
            return cut
    return searched(pools, courts, rounds, earlier)


def _rests_evenly(players: int, rounds: Sequence[whist.Round]) -> bool:
    games = Counter(dict.fromkeys(range(players), 0))
    for fours in rounds:
        games.update(player for four in fours for player in four)
        if max(games.values()) - min(games.values()) > 1:
            return False
    return True


def _pools(state: StageView, here: Collection[int]) -> list[list[int]]:
    if state.settings["mixed"]:
        return [[each for each in here if state.sex(each) == sex] for sex in "fm"]
    return [list(here)]


def _extent(state: StageView, here: Collection[int]) -> tuple[int, int]:
    """Return the number of courts and of rounds that these players call for."""
    sizes = list(map(len, _pools(state, here)))
    courts = court_count(state, min(sizes) * len(sizes) // 4)
    is_whist = sizes == [4 * courts]
    return courts, state.settings["rounds"] or (sizes[0] - 1 if is_whist else max(sizes))


def _check_field(state: StageView, here: Sequence[int]) -> None:
    check_enough(here, 4)
    check_count(len(here))
    if state.settings["mixed"] and (unknown := [each for each in here if not state.sex(each)]):
        message = tr(
            "Mixed pairs need each player's sex. Set it on the Players page, or in a roster's "
            "column “sex”, for: {names}.",
            names=short_list_text(map(state.name, unknown), _MOST_NAMED),
        )
        raise Refusal(message)
    if not _extent(state, here)[0]:
        raise Refusal(tr("Mixed pairs need at least two women and two men."))


def _last_begun(state: StageView) -> int:
    return max((match.round for match in state.finished), default=0)


def _not_begun(state: StageView) -> list[Match]:
    begun = _last_begun(state)
    return [match for match in state.matches if match.fixture and match.round > begun]


def _is_outdated(state: StageView, here: set[int]) -> bool:
    """Tell whether the rounds to come were paired for other players, courts or rounds."""
    courts, last = _extent(state, here)
    if not (coming := _not_begun(state)):
        return courts > 0 and last > state.last_round
    games = Counter(match.round for match in coming if not match.is_bye)
    paired = {each for match in coming for each in match.competitors}
    return (paired, max(games.values(), default=0), state.last_round) != (here, courts, last)


SYSTEM = Americano()
