"""Mexicano: partners change by the table, so that each round's games are closer."""

from datetime import date

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later, trc_later
from elo_desk.base.records import Fixture
from elo_desk.base.settings import Number, Setting
from elo_desk.competition.match import is_same_day
from elo_desk.competition.match_texts import table_text
from elo_desk.competition.pacing import Call, Turn, check_enough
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
    tr_later("By default it goes on for as long as you pair rounds."),
    "open",
    Number(1, 200, whole=True, words={"open": None, "auto": None}),
    basic=True,
)


class _ByTheTable(OnCourts):
    """A round is paired when the last one is complete."""

    def next_step(self, state: StageView) -> str:
        return "" if _has_all_rounds(state) else super().next_step(state)

    def next_turn(self, state: StageView, absent: set[int]) -> Turn:
        for match in state.unfinished:
            message = tr("{place} needs a result first, or to be postponed.")
            raise Refusal(message.format(place=table_text(state, match)))
        if _has_all_rounds(state):
            raise Refusal(tr("Every round has been paired. For another, raise the event's rounds."))
        return super().next_turn(state, absent)

    def is_over(self, state: StageView) -> bool:
        if any(match.is_open for match in state.matches):
            return False
        return _has_all_rounds(state) or bool(self.day_gone_by(state))

    def day_gone_by(self, state: StageView) -> date | None:
        is_past = state.finished and not is_same_day(state.last_active, date.today())
        return state.last_active if is_past and not state.settings["rounds"] else None


def _has_all_rounds(state: StageView) -> bool:
    return bool(state.settings["rounds"] and state.last_round >= state.settings["rounds"])


class Mexicano(RotatingPartners):
    label = tr_later("Mexicano")
    summary = tr_later("Doubles with partners by the table, so that the games get closer.")
    pacing = _ByTheTable()
    settings = (RALLIES, _ROUNDS)

    def pair(self, state: StageView, call: Call) -> list[Fixture]:
        """Take fours down the table: first and fourth against second and third."""
        check_enough(call.competitors, 4)

        def claim(competitor: int) -> tuple[int, int]:
            """Put first who has played least, and then who sat out last."""
            own = state.by_competitor.get(competitor, ())
            rests = [match.round for match in own if match.is_bye]
            return len(own) - len(rests), -max(rests, default=0)

        seats = 4 * court_count(state, len(call.competitors) // 4)
        playing = set(sorted(call.competitors, key=claim)[:seats])
        table = dict.fromkeys([*state.placings, *state.entrants])
        line = [each for each in table if each in playing]
        fours = [[line[n], line[n + 3], line[n + 1], line[n + 2]] for n in range(0, seats, 4)]
        return round_of(call.round, fours, call.competitors)


SYSTEM = Mexicano()
