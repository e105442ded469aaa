"""The tie-breaks that are counted from a match's sets."""

from collections.abc import Iterable, Sequence

from elo_desk.base.parsing.scores import Score
from elo_desk.base.records import Ladder
from elo_desk.base.sports import sport_of
from elo_desk.competition.match import Match
from elo_desk.competition.tiebreaks import Figures, TieBreak


def set_figures(
    ladder: Ladder, competitors: Iterable[int], matches: Sequence[Match]
) -> dict[int, Figures]:
    """Return everyone's game difference, and in a racket sport their sets as well."""
    sport = sport_of(ladder)
    keys = [TieBreak.GAME_DIFFERENCE]
    keys += [TieBreak.DIFFERENCE, TieBreak.SCORED] if sport.on_courts else []
    found: dict[int, Figures] = {each: dict.fromkeys(keys, 0.0) for each in competitors}
    for match in matches:
        if not (match.is_finished and (score := Score.of(match.game))):
            continue
        sets = score.each_set(ladder.set_points)
        leads = [a - b for a, b in sets]
        if len(sets) > 1 and sport.set_rule.is_decider(sets):
            leads[-1] = 1 if leads[-1] > 0 else -1  # a tie-break is one game
        won = (sum(n > 0 for n in leads), sum(n < 0 for n in leads)) if sets else score[:2]
        for party, sign, own in zip(match.sides, (1, -1), won, strict=True):
            earned = (sign * sum(leads), sign * (won[0] - won[1]), own)
            for competitor in party:
                for key, figure in zip(keys, earned, strict=False):
                    found[competitor][key] += figure
    return found
