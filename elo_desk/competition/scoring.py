"""How games earn points in a table: as in chess, as in table tennis, or by their scores."""

import math
import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from elo_desk.base.language import list_text, number_text, tr, tr_later
from elo_desk.base.numbers import points_text
from elo_desk.base.parsing.scores import set_scores
from elo_desk.base.records import Kind, Shape
from elo_desk.base.settings import Number, Setting
from elo_desk.base.sports import sport_of
from elo_desk.competition import withdrawals
from elo_desk.competition.columns import TIE_BREAK_FIGURES, with_usual_columns
from elo_desk.competition.match import Match
from elo_desk.competition.ranking import Cells, Figure, Ranking
from elo_desk.competition.set_figures import set_figures
from elo_desk.competition.stage_view import StageView
from elo_desk.competition.tiebreaks import (
    BY_OPPONENTS,
    BY_SETS,
    Figures,
    How,
    Outing,
    Placing,
    TieBreak,
    place,
    placed,
    split_by,
)

Two = tuple[float, float]
Measure = Callable[[Match], Two]  # what each side won
Groups = Mapping[str, Sequence[int]]

_FIGURE = r"(\d{1,3}(?:\.\d+)?)"
_LINE = re.compile(rf"(?:(\d+)-(\d+)[=:])?{_FIGURE}-{_FIGURE}")
_WIN_DRAW_LOSS = re.compile(rf"{_FIGURE}-{_FIGURE}-{_FIGURE}")
_SETS = (Figure("sets_won", tr_later("Sets won")), Figure("sets_lost", tr_later("Sets lost")))


class Scoring:
    """A point for a win and half for a draw, as in chess."""

    def points(
        self, state: StageView, competitors: Collection[int], matches: Sequence[Match]
    ) -> dict[int, float] | None:
        """Return everyone's points, or None where they are the sums of their results."""
        return None

    def tie_breaks(self, state: StageView, cells: Cells) -> Sequence[TieBreak]:
        """Return the order for an event that has none of its own."""
        if state.ladder.shape in (Shape.MANY, Shape.TEAMS) and not state.in_teams:
            return [TieBreak.WINS]
        if sport_of(state.ladder).by_score:
            suits = set(state.club_tie_breaks).isdisjoint(BY_OPPONENTS)
            return state.club_tie_breaks if suits else BY_SETS
        # In a grid everyone has the same opponents, so Buchholz says nothing.
        idle = (TieBreak.BUCHHOLZ, TieBreak.BUCHHOLZ_CUT) if cells is Cells.GRID else ()
        return [tie_break for tie_break in state.club_tie_breaks if tie_break not in idle]

    def after_withdrawals(self, state: StageView, matches: list[Match]) -> list[Match]:
        """Return the matches of a round robin, with those struck out that no longer score."""
        return withdrawals.with_early_leavers_struck(state, matches)

    def ranking(
        self, state: StageView, cells: Cells, matches: Sequence[Match], groups: Groups
    ) -> Ranking:
        order, is_swiss = tie_break_order(state, cells), cells is Cells.ROUNDS
        everyone = {each for match in matches for each in match.competitors}.union(*groups.values())
        own, points = cards(everyone, matches, is_swiss), self.points(state, everyone, matches)
        by_sets = TieBreak.GAME_DIFFERENCE in order or sport_of(state.ladder).on_courts
        sets = set_figures(state.ladder, everyone, matches) if by_sets else None
        placings = {n: place(own, order, is_swiss, g, points, sets) for n, g in groups.items()}
        figures = [TIE_BREAK_FIGURES[tie_break] for tie_break in order]
        return with_usual_columns(state, placings, figures, cells)


class _ByMatch(Scoring):
    """A scoring whose points follow from each match alone, and stand when someone withdraws."""

    def earned(self, state: StageView, match: Match) -> Two:
        raise NotImplementedError

    def points(
        self, state: StageView, competitors: Collection[int], matches: Sequence[Match]
    ) -> dict[int, float]:
        decided = [match for match in matches if match.is_decided and len(match.sides) == 2]
        return _sums(competitors, decided, partial(self.earned, state))[0]

    def tie_breaks(self, state: StageView, cells: Cells) -> Sequence[TieBreak]:
        return BY_SETS if sport_of(state.ladder).on_courts else [TieBreak.DIRECT, TieBreak.WINS]

    def after_withdrawals(self, state: StageView, matches: list[Match]) -> list[Match]:
        return matches


@dataclass(frozen=True)
class PointsByScore(_ByMatch):
    wins: Sequence[Two]  # the winner's and the loser's points, by the loser's sets
    scores: Mapping[Two, Two]  # the same, by a whole score
    draw: float

    def earned(self, state: StageView, match: Match) -> Two:
        game, results = match.game, match.results
        if match.is_forfeit:
            walkover = state.settings["walkover"]
            earned = self.wins[-1][0] if walkover is None else walkover
            return results[0] * earned, results[1] * earned
        lost, won = sorted((game.score_a or 0, game.score_b or 0))
        if results[0] == 0.5:
            return self.scores.get((won, lost), (self.draw, self.draw))
        points = self.scores.get((won, lost)) or self.wins[min(int(lost), len(self.wins) - 1)]
        return points if results[0] else (points[1], points[0])


class Ittf(_ByMatch):
    """2 points for a win, 1 for a loss and none for a forfeit, with places by ITTF 3.7.5."""

    def earned(self, state: StageView, match: Match) -> Two:
        return _match_points(match)

    def ranking(
        self, state: StageView, cells: Cells, matches: Sequence[Match], groups: Groups
    ) -> Ranking:
        if state.settings["tiebreaks"] is not None:
            return super().ranking(state, cells, matches, groups)
        decided = [match for match in matches if match.is_decided and len(match.competitors) == 2]
        tables = {name: _IttfGroup(state, group, decided) for name, group in groups.items()}
        placings = {name: table.placings for name, table in tables.items()}
        remarks = {name: table.steps for name, table in tables.items()}
        return with_usual_columns(state, placings, _SETS, cells)._replace(remarks=remarks)


class _IttfGroup:
    """The places of one group. A walkover counts as won to nil in every set."""

    def __init__(self, state: StageView, group: Sequence[int], decided: Sequence[Match]) -> None:
        self._state = state
        self._matches = [m for m in decided if not set(m.competitors).isdisjoint(group)]
        scores = (score or 0 for m in self._matches for score in (m.game.score_a, m.game.score_b))
        self._sets_to_win = max(scores, default=0) or 3
        self.steps: list[str] = []  # a sentence for each step that parted a tie
        points = _sums(group, self._matches, _match_points)[0]
        won, lost = _sums(group, self._matches, self._sets)
        figures: dict[int, Figures] = {c: {"sets_won": won[c], "sets_lost": lost[c]} for c in group}
        levels = [part for level in split_by(group, points) for part in self._parted(level)]
        self.placings: list[Placing] = placed(levels, points, figures)

    def _sets(self, match: Match) -> Two:
        game, (one, other) = match.game, match.results
        if match.is_forfeit and not (game.score_a or game.score_b):
            return one * self._sets_to_win, other * self._sets_to_win
        return game.score_a or 0, game.score_b or 0

    def _rallies(self, match: Match) -> Two:
        if match.game.kind is Kind.FORFEIT and not match.game.sets:
            one, other = self._sets(match)
            return 11 * one, 11 * other
        each = set_scores(match.game.sets)
        return sum(a for a, _ in each), sum(b for _, b in each)

    def _parted(self, level: list[int]) -> list[list[int]]:
        """Part those who are level by their own matches, starting again once anyone is placed."""
        own = [match for match in self._matches if set(match.competitors) <= set(level)]
        for measure, sentence in (
            (_match_points, tr("Points in the matches among those level: {figures}.")),
            (self._sets, tr("Sets won and lost among those level, by ratio: {figures}.")),
            (self._rallies, tr("Rallies won and lost among those level, by ratio: {figures}.")),
        ):
            won, lost = _sums(level, own, measure)
            if measure is _match_points:
                merit, shown = won, {c: points_text(won[c]) for c in level}
            else:
                merit = {c: _ratio(won[c], lost[c]) for c in level}
                shown = {
                    c: f"{number_text(won[c], 'g')}–{number_text(lost[c], 'g')}" for c in level
                }
            if len(levels := split_by(level, merit)) > 1:
                figures = (
                    f"{self._state.plain_name(c)} {shown[c]}" for each in levels for c in each
                )
                self.steps.append(sentence.format(figures=list_text(figures)))
                return [part for each in levels for part in self._parted(each)]
        return [level]


def _match_points(match: Match) -> Two:
    one, other = match.results
    return (2 * one, 2 * other) if match.is_forfeit else (1 + one, 1 + other)


def _ratio(won: float, lost: float) -> float:
    if not lost:
        return math.inf if won else 1
    return won / lost


def _sums(
    competitors: Collection[int], matches: Sequence[Match], measure: Measure
) -> tuple[dict[int, float], dict[int, float]]:
    """Return what each competitor won, and what they lost."""
    won, lost = dict.fromkeys(competitors, 0.0), dict.fromkeys(competitors, 0.0)
    for match in matches:
        two = measure(match)
        for side, party in enumerate(match.sides):
            for competitor in won.keys() & party:
                won[competitor] += two[side]
                lost[competitor] += two[1 - side]
    return won, lost


def _parse(text: str) -> Scoring:
    if text in ("chess", "wins", "ittf"):
        return Ittf() if text == "ittf" else Scoring()
    if found := _WIN_DRAW_LOSS.fullmatch(text):
        win, draw, loss = map(float, found.groups())
        return PointsByScore([(win, loss)], {}, draw)
    wins, scores = [], {}
    for part in re.split(r"[\s,;/]+", text):
        if not (found := _LINE.fullmatch(part)):
            raise ValueError
        points = float(found[3]), float(found[4])
        if found[1]:
            scores[float(found[1]), float(found[2])] = points
        if not found[1] or found[1] != found[2]:
            wins.append(points)
    wins = (sorted(wins, key=lambda two: two[1] - two[0]) if scores else wins) or [(1.0, 0.0)]
    return PointsByScore(wins, scores, sum(wins[-1]) / 2)


SCORING = Setting(
    "scoring",
    tr_later("Scoring"),
    tr_later("wins, or points for a win, draw and loss like 3-1-0"),
    "wins",
    _parse,
)
WALKOVER = Setting(
    "walkover",
    tr_later("Points for a walkover"),
    tr_later("With points by the score. By default as for the narrowest win."),
    "auto",
    Number(0, 100, words={"auto": None}),
)
SETTINGS = (SCORING, WALKOVER)


def scoring_of(state: StageView) -> Scoring:
    return state.settings.get("scoring") or Scoring()


def tie_break_order(state: StageView, cells: Cells) -> Sequence[TieBreak]:
    own = state.settings.get("tiebreaks")
    return scoring_of(state).tie_breaks(state, cells) if own is None else own


def offered_tie_breaks(state: StageView, cells: Cells) -> list[TieBreak]:
    """Return the tie-breaks that suit the sport, and any other that the event has."""
    ladder, idle = state.ladder, set[TieBreak]()
    if sport_of(ladder).by_score:
        idle.update(BY_OPPONENTS)
    if ladder.shape is Shape.MANY or not (ladder.scores or sport_of(ladder).sets):
        idle.update((TieBreak.DIFFERENCE, TieBreak.SCORED))
    if not ladder.set_points:
        idle.add(TieBreak.GAME_DIFFERENCE)
    idle.difference_update(tie_break_order(state, cells))
    return [tie_break for tie_break in TieBreak if tie_break not in idle]


def ranking(
    state: StageView,
    cells: Cells,
    matches: Sequence[Match] | None = None,
    groups: Groups | None = None,
) -> Ranking:
    """Rank by the event's scoring and tie-breaks; by default everyone, over all matches.

    Those who stay level keep their order in `groups`.
    """
    counted = [m for m in (state.matches if matches is None else matches) if not m.is_struck]
    groups = state.listed_groups if groups is None else groups
    return scoring_of(state).ranking(state, cells, counted, groups)


def cards(
    competitors: Iterable[int], matches: Iterable[Match], with_missed_rounds: bool = False
) -> dict[int, list[Outing]]:
    """Return each competitor's outings, in order of round."""
    found: dict[int, list[Outing]] = {competitor: [] for competitor in competitors}
    by_round: dict[int, list[Match]] = {}
    for match in matches:
        by_round.setdefault(match.round, []).append(match)
    for _, own in sorted(by_round.items()):
        for match in own:
            for competitor, outing in match.outings.items():
                found[competitor].append(outing)
        if with_missed_rounds:
            for absent in found.keys() - {each for match in own for each in match.competitors}:
                found[absent].append(Outing(How.AWAY, 0.0))
    return found
