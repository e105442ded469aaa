"""Keizer: a season for whoever turns up, in which a win earns the opponent's value."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from datetime import date
from fractions import Fraction

from elo_desk.base.document import Document, Linked, Paragraph, Table
from elo_desk.base.errors import Refusal
from elo_desk.base.language import number_text, tr, tr_later, trc_later
from elo_desk.base.numbers import points_text
from elo_desk.base.records import Fixture
from elo_desk.base.records.events import Presence
from elo_desk.base.settings import Choice, Number, Setting, Switch
from elo_desk.competition.columns import GAMES, with_usual_columns
from elo_desk.competition.common_settings import ENTRANTS
from elo_desk.competition.field import SIDE_A, Couple, Pair, couple
from elo_desk.competition.keizer_list import KeizerList, Term, open_round
from elo_desk.competition.match import Match, is_same_day, planned, sides_taken
from elo_desk.competition.matching import cheapest_matching
from elo_desk.competition.pacing import Call, rounds_by_day
from elo_desk.competition.pacings import RoundByRound
from elo_desk.competition.protocol import Arrangement, Competition
from elo_desk.competition.ranking import Figure, Ranking, figure_text
from elo_desk.competition.stage_view import StageView
from elo_desk.competition.tiebreaks import Placing

_FIGURES = (
    Figure("value", tr_later("Value"), tr_later("What a win against them earns in this list")),
    GAMES,
    Figure(
        "score",
        trc_later("sum of a player's results", "Score"),
        tr_later("Wins, and half the draws"),
        points_text,
    ),
    Figure("absences", tr_later("Absent")),
)
_REASONS = {
    "bye": trc_later("the odd one out", "Bye"),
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


class _Season(RoundByRound):
    """A round is an evening, to which any member may come, and from which anyone may stay away."""

    rounds_are_evenings = True

    def round_by_hand(self, state: StageView, competitors: Sequence[int], day: date) -> int:
        latest = state.last_round
        has_results = any(match.is_finished for match in state.rounds.get(latest, ()))
        if latest and has_results and not state.unfinished and state.round_day(latest) != day:
            return latest + 1
        return super().round_by_hand(state, competitors, day)

    def takes_newcomers(self, state: StageView, is_today: bool) -> bool:
        return True

    def regulars(self, state: StageView) -> set[int]:
        return {competitor for number, competitor in state.seats if number == state.last_round}

    def day_of_old_ticks(self, state: StageView, day: date) -> date | None:
        last = state.round_day(state.last_round) or state.last_active
        old = (c for c in state.here if c in state.by_competitor or state.presence(c, last))
        if state.unfinished or all(state.presence(competitor, day) for competitor in old):
            return None
        return None if is_same_day(last, day) else last

    def presence(self, state: StageView, competitor: int, day: date) -> Presence | None:
        is_away = competitor in state.entered and competitor not in state.here
        return state.absence(competitor, day) if is_away else state.presence(competitor, day)

    def rounds_for_games(self, state: StageView, is_new: bool) -> dict[int, int]:
        return rounds_by_day(state)

    def bye_text(self, match: Match) -> str:
        return tr(_REASONS["bye"])  # its worth changes with the list


class Keizer(Competition):
    label = tr_later("Keizer")
    summary = tr_later("A season for whoever turns up. A win against someone higher earns more.")
    pacing = _Season()
    settings = (
        ENTRANTS,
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
    arrangement = Arrangement(tr_later("First list"))

    def pair(self, state: StageView, call: Call) -> list[Fixture]:
        """Pair from the top of the list. The bye goes to the lowest of those who had fewest."""
        order = [c for c in KeizerList(state, call.round).order if c in call.competitors]
        played = [match for match in state.matches if not match.is_bye and not match.is_forfeit]
        last = {two: m for m in sorted(played, key=lambda m: m.round) for two in m.facing}
        byes = Counter(match.competitors[0] for match in state.matches if match.is_bye)
        resting = [min(reversed(order), key=byes.__getitem__)] if len(order) % 2 else []
        pairs = _pairs(state, [each for each in order if each not in resting], last, call.round)
        sides, fixtures = sides_taken(played), []
        for higher, lower in pairs:
            lead = sides[higher].count(SIDE_A) - sides[lower].count(SIDE_A)
            if not lead and (before := last.get(couple(higher, lower))):
                lead = 1 if before.side_of(higher) == 0 else -1
            a, b = (higher, lower) if lead < 0 else (lower, higher)
            fixtures.append(planned(call.round, [a], [b]))
        return fixtures + [planned(call.round, [competitor]) for competitor in resting]

    def is_rematch(self, state: StageView, match: Match, earlier: Sequence[Match]) -> bool:
        since = _first_barring_round(state, match.round)
        return any(m.round >= since and not m.is_forfeit for m in earlier)

    def ranking(self, state: StageView) -> Ranking:
        season = KeizerList(state)
        figures = {c: dict.fromkeys((f.key for f in _FIGURES), 0.0) for c in season.order}
        for term in season.terms:
            own = figures[term.competitor]
            if term.match:
                own["games"] += 1
                own["score"] += term.match.results[term.match.side_of(term.competitor)]
            elif term.reason in ("absent", "no_notice", "too_often"):
                own["absences"] += 1
        placings = [
            Placing(c, place, season.totals[c], figures[c] | {"value": season.values[c]})
            for place, c in enumerate(season.order, 1)
        ]
        ranking = with_usual_columns(state, {"": placings} if placings else {}, _FIGURES)
        return ranking._replace(points_text=figure_text)

    def layout(self, state: StageView, only: Collection[int] | None) -> Document:
        document = super().layout(state, only)
        if number := open_round(state):
            text = tr(
                "Round {number} counts once its games are played or postponed.", number=number
            )
            document.append(Paragraph(text, muted=True))
        return document

    def explain(self, state: StageView, competitor: int) -> Document:
        season = KeizerList(state)
        if competitor not in season.values:
            return []
        own, rows = season.values[competitor], list[Sequence[str]]()
        if state.settings["own_value"]:
            rows.append(["", tr("Own value"), "", figure_text(own)])
        for term in season.terms:
            if term.competitor == competitor:
                value, share = season.values[term.of], Fraction(term.share).limit_denominator(1000)
                factor = str(share) if share.denominator < 10 else number_text(term.share, "g")
                working = f"{factor} × {number_text(value, 'g')}"
                points = figure_text(term.share * value)
                rows.append([str(term.round), _words(state, term), working, points])
        rows.append(["", tr("Total"), "", figure_text(season.totals[competitor])])
        about = tr(
            "A game earns the result times the opponent's value, and another round a share of "
            "one's own. All rounds are scored with the latest values."
        )
        header = [tr("Round"), state.name(competitor), tr("Share × value"), tr("Points")]
        return [Table(header, rows, "rlrr", total=True), Paragraph(about, muted=True)]


def _words(state: StageView, term: Term) -> str:
    if not term.match:
        return tr(_REASONS[term.reason])
    outing = term.match.outings[term.competitor]
    rival = (outing.opponents or (term.competitor,))[0]
    texts = {1.0: tr("Won against {name}"), 0.0: tr("Lost to {name}")}
    text = texts.get(outing.points, tr("Drew with {name}")).format(name=state.name(rival))
    return Linked(text if term.of == rival else tr("{game}, who has withdrawn", game=text), rival)


def _pairs(
    state: StageView, order: list[int], last: dict[Couple, Match], number: int
) -> list[Pair]:
    """Pair without rematches. If that leaves no round, the oldest meetings are allowed again."""
    for since in range(_first_barring_round(state, number), number + 2):
        barred = {two for two, match in last.items() if match.round >= since}
        if (pairs := _from_the_top(order, barred | {*state.apart})) is not None:
            return pairs
    raise Refusal(tr("Those who are free have already met today, or are kept apart."))


def _first_barring_round(state: StageView, number: int) -> int:
    """Return the earliest round whose games rule out a rematch in round `number`."""
    period_start = number - (number - 1) % state.settings["period"]
    return int(max(1, min(period_start, number - state.settings["rematch_gap"])))


def _from_the_top(order: list[int], barred: Collection[Couple]) -> list[Pair] | None:
    """Pair each with the next one down whom they may meet, going back where the rest get stuck."""

    def can_pair(rest: Sequence[int]) -> bool:
        def cost(i: int, j: int) -> int | None:
            return None if couple(rest[i], rest[j]) in barred else 0

        return 2 * len(cheapest_matching(len(rest), cost)) == len(rest)

    def go_down(rest: list[int], leaves_enough: Callable[[list[int]], bool]) -> list[int]:
        while rest:
            top, *others = rest
            allowed = (other for other in others if couple(top, other) not in barred)
            rival = next((o for o in allowed if leaves_enough([c for c in others if c != o])), None)
            if rival is None:
                break
            pairs.append((top, rival))
            rest = [competitor for competitor in others if competitor != rival]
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
