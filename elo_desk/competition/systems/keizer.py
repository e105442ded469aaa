"""Keizer: a season for whoever turns up, in which a win earns the opponent's value."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from fractions import Fraction

from elo_desk.base.document import Document, Linked, Paragraph, Table
from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import Fixture
from elo_desk.base.settings import Choice, Number, Setting, Switch
from elo_desk.competition.crosstable import figure_text
from elo_desk.competition.field import SIDE_A, Couple, Pair, couple, sides_taken
from elo_desk.competition.keizer_list import KeizerList, Term, open_round
from elo_desk.competition.matching import cheapest_matching
from elo_desk.competition.protocol import Call, Competition
from elo_desk.competition.ranking import Figure, Ranking
from elo_desk.competition.stage_view import FORFEITS, Contest, Match, planned
from elo_desk.competition.tiebreaks import Placing

_FIGURES = (
    Figure("value", tr_later("Value"), tr_later("What a win against them earns in this list")),
    Figure("games", tr_later("Games")),
    Figure("score", tr_later("Score"), tr_later("Wins, and half the draws"), in_halves=True),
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


class Keizer(Competition):
    label = tr_later("Keizer")
    summary = tr_later("A season for whoever turns up. A win against someone higher earns more.")
    settings = (
        Setting(
            "top_value",
            tr_later("Value of first place"),
            tr_later("Each place down is worth one less. By default 1.5 times those who begin."),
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
        order = [p for p in KeizerList(contest, call.round).order if p in call.players]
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
        season = KeizerList(contest)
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

    def layout(self, contest: Contest, only: Collection[int] | None) -> Document:
        document = super().layout(contest, only)
        if number := open_round(contest):
            text = tr(
                "Round {number} counts once its games are played or postponed.", number=number
            )
            document.append(Paragraph(text, muted=True))
        return document

    def explain(self, contest: Contest, player: int) -> Document:
        season = KeizerList(contest)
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
                points = figure_text(term.share * value)
                rows.append([str(term.round), _words(contest, term), working, points])
        rows.append(["", tr("Total"), "", figure_text(season.totals[player])])
        about = tr(
            "A game earns the result times the opponent's value, and another round a share of "
            "one's own. All rounds are scored with the latest values."
        )
        header = [tr("Round"), contest.name(player), tr("Share × value"), tr("Points")]
        return [Table(header, rows, "rlrr", total=True), Paragraph(about, muted=True)]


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
