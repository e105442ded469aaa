"""The list of a Keizer season.

total = own value + sum of (result x opponent's value) + sum of (share x own value)

Each place in the list has a value, and after every round all rounds are scored again.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from datetime import date
from math import ceil
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from elo_desk.base.records.events import Presence
from elo_desk.competition.match import Match
from elo_desk.competition.matching import check_count
from elo_desk.competition.stage_view import StageView

WITHDRAWN_SHARE = 0.75  # of one's own value, in place of the value of someone who has left
_BY_PRESENCE: dict[Presence | None, str] = {Presence.UNEXCUSED: "no_notice", Presence.DUTY: "duty"}


class Term(NamedTuple):
    """What one round adds to a total: a share of someone's value."""

    round: int
    competitor: int
    share: float
    of: int
    reason: str = ""
    match: Match | None = None


class KeizerList:
    """The list after the last complete round, or before a given one. Equal totals go by seed."""

    def __init__(self, state: StageView, before: int | None = None) -> None:
        settings = state.settings
        competitors = [
            competitor for competitor, entrant in state.entrants.items() if not entrant.withdrawn
        ]
        index, count = {competitor: n for n, competitor in enumerate(competitors)}, len(competitors)
        check_count(count)
        by_place = _values_by_place(state, count)
        shares = np.eye(count) * settings["own_value"]  # of each column's value, for each row
        order: NDArray[Any] = np.arange(count)
        values = by_place.astype(float)
        totals = shares @ values
        self.terms: list[Term] = []
        for terms in _rounds(state, index, before or open_round(state)):
            self.terms += terms
            for term in terms:
                shares[index[term.competitor], index[term.of]] += term.share
            seen: set[bytes] = set()
            while order.tobytes() not in seen and (not seen or settings["rescoring"] == "repeated"):
                seen.add(order.tobytes())
                values[order] = by_place
                totals = shares @ values
                order = np.argsort(-totals.round(6), kind="stable")
        self.order = [competitors[n] for n in order]
        self.values: dict[int, float] = dict(zip(competitors, values.tolist(), strict=True))
        self.totals: dict[int, float] = dict(zip(competitors, totals.tolist(), strict=True))


def open_round(state: StageView) -> int | None:
    """Return the latest round while it has a game that is neither played nor postponed."""
    latest = state.rounds.get(state.last_round, ())
    is_open = any(match.is_open and not match.is_postponed for match in latest)
    return state.last_round if is_open else None


def _values_by_place(state: StageView, count: int) -> NDArray[Any]:
    """Return each place's value. The automatic top goes by those who began the season."""
    if top := state.settings["top_value"]:
        return np.asarray(np.maximum(top - np.arange(count), 0))
    starters = len(state.entrants) - len(_latecomers(state)) if state.fixtures else count
    return np.maximum(ceil(1.5 * starters) - np.arange(count), 1)


def _latecomers(state: StageView) -> dict[int, int]:
    """Return each latecomer's first round, whether they were entered or came with a game."""
    rounds = {
        each: entrant.first_round if entrant.id else state.pacing.first_round(state, each)
        for each, entrant in state.entrants.items()
    }
    return {competitor: number for competitor, number in rounds.items() if number}


def _rounds(state: StageView, listed: Collection[int], before: int | None) -> Iterator[list[Term]]:
    """Yield the terms of each round, for those who had a match and those who were away."""
    settings, excused, first_rounds = state.settings, Counter[int](), _latecomers(state)
    for number, matches in state.rounds.items():
        if before is not None and number >= before:
            return
        scoring = [match for match in matches if match.game.result or not match.is_bye]
        terms = [term for match in scoring for term in _terms_of(state, match, listed)]
        seated = {competitor for match in scoring for competitor in match.competitors}
        away, day = [c for c in listed if number and c not in seated], state.round_day(number)
        for competitor in away:
            is_late = number < first_rounds.get(competitor, 0) and matches[0].fixture
            reason = "late" if is_late else _reason(state, competitor, day)
            if reason == "absent":
                excused[competitor] += 1
                reason = "too_often" if excused[competitor] > settings["absences"] else reason
            share = settings.get("no_notice" if reason == "late" else reason, 0)
            terms.append(Term(number, competitor, share, competitor, reason))
        yield terms


def _reason(state: StageView, competitor: int, day: date | None) -> str:
    return _BY_PRESENCE.get(state.absence(competitor, day) if day else None, "absent")


def _terms_of(state: StageView, match: Match, listed: Collection[int]) -> Iterator[Term]:
    for competitor, outing in match.outings.items():
        if competitor in listed and match.is_bye:
            yield Term(match.round, competitor, state.settings["bye"], competitor, "bye")
        elif competitor in listed:
            rival = outing.opponents[0] if outing.opponents else 0
            share, of = (1, rival) if rival in listed else (WITHDRAWN_SHARE, competitor)
            yield Term(match.round, competitor, outing.points * share, of, match=match)
