"""The tables of groups: as in chess, as in table tennis, or with points by the score."""

import math
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import NamedTuple

from elo_desk.base.language import list_text, tr, tr_later
from elo_desk.base.numbers import points_text
from elo_desk.base.parsing.scores import set_scores
from elo_desk.base.records import Kind
from elo_desk.competition import crosstable
from elo_desk.competition.ranking import Cells, Figure, Ranking
from elo_desk.competition.stage_view import FORFEITS, Contest, Match
from elo_desk.competition.tiebreaks import Figures, Placing, TieBreak, place, placed, split_by

Two = tuple[float, float]
Measure = Callable[[Match], Two]  # what each side won

_FIGURE = r"(\d{1,3}(?:\.\d+)?)"
_LINE = re.compile(rf"(?:(\d+)-(\d+)[=:])?{_FIGURE}-{_FIGURE}")
_WIN_DRAW_LOSS = re.compile(rf"{_FIGURE}-{_FIGURE}-{_FIGURE}")
_SETS = (Figure("sets_won", tr_later("Sets won")), Figure("sets_lost", tr_later("Sets lost")))


class PointsByScore(NamedTuple):
    wins: Sequence[Two]  # the winner's and the loser's points, by the loser's sets
    scores: Mapping[Two, Two]  # the same, by a whole score
    draw: float

    def of(self, match: Match, walkover: float | None) -> Two:
        game, (result, _) = match.game, match.results
        if game.kind in FORFEITS:
            earned = self.wins[-1][0] if walkover is None else walkover
            return match.results[0] * earned, match.results[1] * earned
        lost, won = sorted((game.score_a or 0, game.score_b or 0))
        if result == 0.5:
            return self.scores.get((won, lost), (self.draw, self.draw))
        points = self.scores.get((won, lost)) or self.wins[min(int(lost), len(self.wins) - 1)]
        return points if result else (points[1], points[0])


def parse_scoring(text: str) -> str | PointsByScore:
    if text in ("chess", "ittf"):
        return text
    if found := _WIN_DRAW_LOSS.fullmatch(text):
        win, draw, loss = map(float, found.groups())
        return PointsByScore([(win, loss)], {}, draw)
    wins, scores = [], {}
    for part in re.split(r"[\s,;/]+", text):
        if not (found := _LINE.fullmatch(part)):
            raise ValueError(
                tr(
                    "chess, ittf, points for a win, draw and loss like 3-1-0, "
                    "or points for 3-0, 3-1 and 3-2 like 7-1 6-2 5-3"
                )
            )
        points = float(found[3]), float(found[4])
        if found[1]:
            scores[float(found[1]), float(found[2])] = points
        if not found[1] or found[1] != found[2]:
            wins.append(points)
    wins = (sorted(wins, key=lambda two: two[1] - two[0]) if scores else wins) or [(1.0, 0.0)]
    return PointsByScore(wins, scores, sum(wins[-1]) / 2)


def ranking(contest: Contest, matches: Sequence[Match], groups: Mapping[str, list[int]]) -> Ranking:
    """By the stage's scoring. Players who stay level keep their order in `groups`."""
    scoring, matches = contest.settings["scoring"], [m for m in matches if not m.is_struck]
    finished = [match for match in matches if match.is_decided]
    if scoring == "ittf":
        singles = [match for match in finished if len(match.players) == 2]
        tables = {name: _ittf(contest, group, singles) for name, group in groups.items()}
        remarks = {name: steps for name, (_, steps) in tables.items()}
        return Ranking({n: rows for n, (rows, _) in tables.items()}, _SETS, Cells.GRID, remarks)
    players = {p for match in matches for p in match.players}.union(*groups.values())
    cards = crosstable.cards(players, matches)
    if scoring == "chess":
        order, points = crosstable.tie_breaks(contest, Cells.GRID), None
    else:
        order, walkover = [TieBreak.DIRECT, TieBreak.WINS], contest.settings["walkover"]
        two_sided = [match for match in finished if len(match.sides) == 2]
        points = _sums(players, two_sided, lambda match: scoring.of(match, walkover))[0]
    placings = {name: place(cards, order, False, group, points) for name, group in groups.items()}
    return Ranking(placings, [crosstable.TIE_BREAKS[each] for each in order], Cells.GRID)


def _sums(
    players: Collection[int], matches: Sequence[Match], measure: Measure
) -> tuple[dict[int, float], dict[int, float]]:
    """What each player won, and lost."""
    won, lost = dict.fromkeys(players, 0.0), dict.fromkeys(players, 0.0)
    for match in matches:
        two = measure(match)
        for side, team in enumerate(match.sides):
            for player in won.keys() & team:
                won[player] += two[side]
                lost[player] += two[1 - side]
    return won, lost


def _ittf(
    contest: Contest, group: list[int], every: Sequence[Match]
) -> tuple[list[Placing], list[str]]:
    """The places by ITTF 3.7.5, and a sentence for each step that parted a tie.

    A walkover counts as won to nil in every set.
    """
    matches = [match for match in every if not set(match.players).isdisjoint(group)]
    needed = max((max(m.game.score_a or 0, m.game.score_b or 0) for m in matches), default=0) or 3

    def match_points(match: Match) -> Two:
        one, other = match.results
        return (2 * one, 2 * other) if match.game.kind in FORFEITS else (1 + one, 1 + other)

    def sets(match: Match) -> Two:
        game, (one, other) = match.game, match.results
        if game.kind in FORFEITS and not (game.score_a or game.score_b):
            return one * needed, other * needed
        return game.score_a or 0, game.score_b or 0

    def rallies(match: Match) -> Two:
        if match.game.kind is Kind.FORFEIT and not match.game.sets:
            return 11 * sets(match)[0], 11 * sets(match)[1]
        each = set_scores(match.game.sets)
        return sum(a for a, _ in each), sum(b for _, b in each)

    measures = {
        match_points: tr("Points in the matches among those level: {figures}."),
        sets: tr("Sets won and lost among those level, by ratio: {figures}."),
        rallies: tr("Rallies won and lost among those level, by ratio: {figures}."),
    }
    steps: list[str] = []

    def parted(level: list[int]) -> list[list[int]]:
        """Only the matches among them count, and whoever is placed drops out."""
        own = [match for match in matches if set(match.players) <= set(level)]
        for measure, sentence in measures.items():
            won, lost = _sums(level, own, measure)
            if measure is match_points:
                merit, shown = won, {p: points_text(won[p]) for p in level}
            else:
                merit = {p: _ratio(won[p], lost[p]) for p in level}
                shown = {p: f"{won[p]:g}–{lost[p]:g}" for p in level}
            if len(levels := split_by(level, merit)) > 1:
                figures = (f"{contest.name(p)} {shown[p]}" for each in levels for p in each)
                steps.append(sentence.format(figures=list_text(figures)))
                return [part for each in levels for part in parted(each)]
        return [level]

    points, (won, lost) = _sums(group, matches, match_points)[0], _sums(group, matches, sets)
    figures: dict[int, Figures] = {p: {"sets_won": won[p], "sets_lost": lost[p]} for p in group}
    levels = [part for each in split_by(group, points) for part in parted(each)]
    return placed(levels, points, figures), steps


def _ratio(won: float, lost: float) -> float:
    return won / lost if lost else math.inf if won else 1
