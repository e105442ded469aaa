"""Keizer: a season for whoever turns up, in which a win earns the opponent's value.

total = own value + sum of (result x opponent's value) + sum of (share x own value)

Each place in the list has a value, and after every round all rounds are scored again.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from elo_desk.base.document import Document, Linked, Paragraph, Table
from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import Fixture
from elo_desk.base.records.events import Presence
from elo_desk.base.settings import Choice, Number, Setting, Switch
from elo_desk.competition.contest import FORFEITS, Contest, Match, planned
from elo_desk.competition.crosstable import figure_text
from elo_desk.competition.field import SIDE_A, Couple, Pair, couple, sides_taken
from elo_desk.competition.matching import cheapest_matching, check_count
from elo_desk.competition.protocol import Call, Competition
from elo_desk.competition.ranking import Figure, Ranking
from elo_desk.competition.tiebreaks import Placing

WITHDRAWN_SHARE = 0.75  # of one's own value, in place of the value of someone who has left
_FIGURES = (
    Figure("value", tr_later("Value"), tr_later("What a win against them earns in this list")),
    Figure("games", tr_later("Games")),
    Figure("score", tr_later("Score"), tr_later("Wins, and half the draws")),
    Figure("absences", tr_later("Absent")),
)
_REASONS = {
    "bye": tr_later("Bye"),
    "absent": tr_later("Absent, with notice"),
    "no_notice": tr_later("Absent, without notice"),
    "duty": tr_later("On duty for the club"),
    "too_often": tr_later("Absent once too often"),
    "late": tr_later("Not yet entered"),
}
_BY_PRESENCE = {Presence.UNEXCUSED: "no_notice", Presence.DUTY: "duty"}


def _share(text: str) -> float:
    try:
        plain = text.replace(",", ".").replace("⁄", "/").rstrip("% ")
        share = float(Fraction(plain)) if "e" not in plain else -1
    except (ValueError, ZeroDivisionError):
        share = -1
    share /= 100 if text.endswith("%") else 1
    if not 0 <= share <= 1:
        raise ValueError(tr("a share from 0 to 1, like 0.35 or 1/3"))
    return share


def _share_setting(key: str, default: str, basic: bool = False) -> Setting:
    about = tr_later("The share of one's own value that such a round earns.")
    return Setting(key, _REASONS[key], about, default, _share, basic)


class Term(NamedTuple):
    """What one round adds to a player's total: a share of someone's value."""

    round: int
    player: int
    share: float
    of: int
    reason: str = ""
    match: Match | None = None


class Keizer(Competition):
    label = tr_later("Keizer")
    summary = tr_later("A season for whoever turns up. A win against someone higher earns more.")
    settings = (
        Setting(
            "top_value",
            tr_later("Value of first place"),
            tr_later("Each place down is worth one less. By default 1.5 times the players."),
            "auto",
            Number(1, 10_000, words={"auto": None}),
            basic=True,
        ),
        _share_setting("absent", "1/3", basic=True),
        _share_setting("bye", "2/3", basic=True),
        _share_setting("no_notice", "0"),
        _share_setting("duty", "2/3"),
        Setting(
            "absences",
            tr_later("Absences that score"),
            tr_later("Further absences with notice earn nothing."),
            "all",
            Number(0, 1000, whole=True, words={"all": 1000}),
        ),
        Setting(
            "own_value",
            tr_later("Own value counts"),
            tr_later("Everyone's total starts with their own value."),
            "on",
            Switch(),
        ),
        Setting(
            "rescoring",
            tr_later("Scoring again"),
            tr_later("After each round, all rounds are scored with the newer values."),
            "once",
            Choice(
                {
                    "once": tr_later("Once, with the values of the last list"),
                    "repeated": tr_later("Until the order stands still"),
                }
            ),
        ),
        Setting(
            "period",
            tr_later("Rounds in a period"),
            tr_later("Two players meet only once in a period."),
            "12",
            Number(1, 1000, whole=True, words={"off": 1}),
        ),
        Setting(
            "rematch_gap",
            tr_later("Rounds before a rematch"),
            tr_later("The least number of rounds between two games of the same players."),
            "3",
            Number(0, 1000, whole=True),
        ),
    )
    takes_absences = True
    arrangement = tr_later("First list")
    bye_points = 1.0

    def pair(self, contest: Contest, call: Call) -> list[Fixture]:
        """From the top of the list. If the rematch rule leaves no round, old games give way."""
        check_count(len(call.players))
        order = [p for p in _Season(contest, call.round).order if p in call.players]
        played = [m for m in contest.matches if not m.is_bye and m.game.kind not in FORFEITS]
        last = {two: m for m in sorted(played, key=lambda m: m.round) for two in m.facing}
        byes = Counter(match.players[0] for match in contest.matches if match.is_bye)
        resting = [min(reversed(order), key=byes.__getitem__)] if len(order) % 2 else []
        order = [player for player in order if player not in resting]
        for since in range(_first_barring_round(contest, call.round), call.round + 2):
            barred = {two for two, match in last.items() if match.round >= since}
            if (pairs := _from_the_top(order, barred | {*contest.apart})) is not None:
                break
        else:
            raise Refusal(tr("Those who are free have already met today, or are kept apart."))
        sides = sides_taken(match.game for match in played)
        fixtures = []
        for higher, lower in pairs:
            lead = sides[higher].count(SIDE_A) - sides[lower].count(SIDE_A)
            if not lead and (before := last.get(couple(higher, lower))):
                lead = 1 if before.side_of(higher) == 0 else -1
            a, b = (higher, lower) if lead < 0 else (lower, higher)
            fixtures.append(planned(call.round, [a], [b]))
        return fixtures + [planned(call.round, [player]) for player in resting]

    def is_rematch(self, contest: Contest, match: Match, earlier: Sequence[Match]) -> bool:
        since = _first_barring_round(contest, match.round)
        return any(m.round >= since and m.game.kind not in FORFEITS for m in earlier)

    def ranking(self, contest: Contest) -> Ranking:
        season = _Season(contest)
        figures = {p: dict.fromkeys((f.key for f in _FIGURES), 0.0) for p in season.order}
        for term in season.terms:
            own = figures[term.player]
            if term.match:
                own["games"] += 1
                own["score"] += term.match.results[term.match.side_of(term.player)]
            own["absences"] += term.reason in ("absent", "no_notice", "too_often")
        placings = [
            Placing(p, place, season.totals[p], figures[p] | {"value": season.values[p]})
            for place, p in enumerate(season.order, 1)
        ]
        return Ranking({"": placings} if placings else {}, _FIGURES)

    def explain(self, contest: Contest, player: int) -> Document:
        season = _Season(contest)
        if player not in season.values:
            return []
        own, rows = season.values[player], list[Sequence[str]]()
        if contest.settings["own_value"]:
            rows.append(["", tr("Own value"), "", figure_text(own)])
        for term in season.terms:
            if term.player == player:
                value, share = season.values[term.of], Fraction(term.share).limit_denominator(1000)
                factor = str(share) if share.denominator < 10 else f"{term.share:g}"
                working = f"{factor} × {value:g}"
                rows.append(
                    [
                        str(term.round),
                        _words(contest, term),
                        working,
                        figure_text(term.share * value),
                    ]
                )
        rows.append(["", tr("Total"), "", figure_text(season.totals[player])])
        about = tr(
            "A game earns the result times the opponent's value, and another round a share of "
            "one's own. All rounds are scored with the latest values."
        )
        header = [tr("Round"), contest.name(player), tr("Share × value"), tr("Points")]
        return [Table(header, rows, "rlrr", total=True), Paragraph(about, muted=True)]


class _Season:
    """The list after the last round, or before a given one. Equal totals go by seed."""

    def __init__(self, contest: Contest, before: int | None = None) -> None:
        settings = contest.settings
        players = [player for player, entrant in contest.entrants.items() if not entrant.withdrawn]
        index, count = {player: n for n, player in enumerate(players)}, len(players)
        by_place = np.maximum((settings["top_value"] or -(-3 * count // 2)) - np.arange(count), 0)
        shares = np.eye(count) * settings["own_value"]  # of each column's value, for each row
        order: NDArray[Any] = np.arange(count)
        values = by_place.astype(float)
        totals = shares @ values
        self.terms: list[Term] = []
        for terms in _rounds(contest, index, before):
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


def _rounds(contest: Contest, players: Collection[int], before: int | None) -> Iterator[list[Term]]:
    settings, excused = contest.settings, Counter[int]()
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
            presence = contest.presence(player, day) if day else None
            reason = _BY_PRESENCE.get(presence, "absent") if presence else "absent"
            if number < contest.entrants[player].first_round and matches[0].fixture:
                reason = "late"
            excused[player] += reason == "absent"
            if reason == "absent" and excused[player] > settings["absences"]:
                reason = "too_often"
            share = settings.get("no_notice" if reason == "late" else reason, 0)
            terms.append(Term(number, player, share, player, reason))
        yield terms


def _words(contest: Contest, term: Term) -> str:
    if not term.match:
        return tr(_REASONS[term.reason])
    outing = term.match.outings[term.player]
    rival = (outing.opponents or (term.player,))[0]
    texts = {1.0: tr("Won against {name}"), 0.0: tr("Lost to {name}")}
    text = texts.get(outing.points, tr("Drew with {name}")).format(name=contest.name(rival))
    return Linked(text if term.of == rival else tr("{game}, who has withdrawn", game=text), rival)


def _first_barring_round(contest: Contest, number: int) -> int:
    """A game in it, or since, is against a rematch in round `number`."""
    period_start = number - (number - 1) % contest.settings["period"]
    return int(max(1, min(period_start, number - contest.settings["rematch_gap"])))


def _from_the_top(order: list[int], barred: Collection[Couple]) -> list[Pair] | None:
    """Each meets the next one down whom they may, going back where the rest cannot be paired."""

    def can_pair(rest: Sequence[int]) -> bool:
        def cost(i: int, j: int) -> int | None:
            return None if couple(rest[i], rest[j]) in barred else 0

        return 2 * len(cheapest_matching(len(rest), cost)) == len(rest)

    def go_down(rest: list[int], leaves_enough: Callable[[list[int]], bool]) -> list[int]:
        while rest:
            top, *others = rest
            allowed = (other for other in others if couple(top, other) not in barred)
            rival = next((o for o in allowed if leaves_enough([p for p in others if p != o])), None)
            if rival is None:
                break
            pairs.append((top, rival))
            rest = [player for player in others if player != rival]
        return rest

    pairs: list[Pair] = []
    rest = go_down(order, lambda _: True)
    if rest and not can_pair(order):
        return None
    while rest and not can_pair(rest):
        rest = sorted([*pairs.pop(), *rest], key=order.index)
    go_down(rest, can_pair)
    return pairs


SYSTEM = Keizer()
