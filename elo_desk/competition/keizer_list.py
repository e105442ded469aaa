"""The list of a Keizer season.

total = own value + sum of (result x opponent's value) + sum of (share x own value)

Each place in the list has a value, and after every round all rounds are scored again.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from math import ceil
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from elo_desk.base.records.events import Presence
from elo_desk.competition.latecomers import latecomers
from elo_desk.competition.matching import check_count
from elo_desk.competition.stage_view import Contest, Match

WITHDRAWN_SHARE = 0.75  # of one's own value, in place of the value of someone who has left
_BY_PRESENCE = {Presence.UNEXCUSED: "no_notice", Presence.DUTY: "duty"}


class Term(NamedTuple):
    """What one round adds to a player's total: a share of someone's value."""

    round: int
    player: int
    share: float
    of: int
    reason: str = ""
    match: Match | None = None


class KeizerList:
    """The list after the last complete round, or before a given one. Equal totals go by seed."""

    def __init__(self, contest: Contest, before: int | None = None) -> None:
        settings = contest.settings
        players = [player for player, entrant in contest.entrants.items() if not entrant.withdrawn]
        index, count = {player: n for n, player in enumerate(players)}, len(players)
        check_count(count)
        by_place = _values_by_place(contest, count)
        shares = np.eye(count) * settings["own_value"]  # of each column's value, for each row
        order: NDArray[Any] = np.arange(count)
        values = by_place.astype(float)
        totals = shares @ values
        self.terms: list[Term] = []
        for terms in _rounds(contest, index, before or open_round(contest)):
            self.terms += terms
            for term in terms:
                shares[index[term.player], index[term.of]] += term.share
            seen: set[bytes] = set()
            while order.tobytes() not in seen and (not seen or settings["rescoring"] == "repeated"):
                seen.add(order.tobytes())
                values[order] = by_place
                totals = shares @ values
                order = np.argsort(-totals.round(6), kind="stable")
        self.order = [players[n] for n in order]
        self.values: dict[int, float] = dict(zip(players, values.tolist(), strict=True))
        self.totals: dict[int, float] = dict(zip(players, totals.tolist(), strict=True))


def open_round(contest: Contest) -> int | None:
    """Return the latest round while it has a game that is neither played nor postponed."""
    latest = contest.rounds.get(contest.last_round, ())
    is_open = any(match.is_open and not match.is_postponed for match in latest)
    return contest.last_round if is_open else None


def _values_by_place(contest: Contest, count: int) -> NDArray[Any]:
    """The automatic top value goes by those who began the season, whoever comes or goes."""
    if top := contest.settings["top_value"]:
        return np.asarray(np.maximum(top - np.arange(count), 0))
    starters = len(contest.entrants) - len(latecomers(contest)) if contest.fixtures else count
    return np.maximum(ceil(1.5 * starters) - np.arange(count), 1)


def _rounds(contest: Contest, players: Collection[int], before: int | None) -> Iterator[list[Term]]:
    settings, excused = contest.settings, Counter[int]()
    first_rounds = latecomers(contest)
    for number, matches in contest.rounds.items():
        if before is not None and number >= before:
            return
        terms, away, day = [], dict.fromkeys(players), contest.round_day(number)
        for match in matches:
            if match.is_bye and not match.game.result:
                continue
            for player in match.players:
                away.pop(player, None)
            for player, outing in match.outings.items():
                if player in players and match.is_bye:
                    terms.append(Term(number, player, settings["bye"], player, "bye"))
                elif player in players:
                    rival = outing.opponents[0] if outing.opponents else 0
                    share, of = (1, rival) if rival in players else (WITHDRAWN_SHARE, player)
                    terms.append(Term(number, player, outing.points * share, of, match=match))
        for player in away if number else ():
            presence = contest.absence(player, day) if day else None
            reason = _BY_PRESENCE.get(presence, "absent") if presence else "absent"
            if number < first_rounds.get(player, 0) and matches[0].fixture:
                reason = "late"
            excused[player] += reason == "absent"
            if reason == "absent" and excused[player] > settings["absences"]:
                reason = "too_often"
            share = settings.get("no_notice" if reason == "late" else reason, 0)
            terms.append(Term(number, player, share, player, reason))
        yield terms
