"""A comparison of rules in plain words."""

import math
from collections.abc import Sequence

from elo_desk.base.language import number_text, tr, tr_later, trn
from elo_desk.base.numbers import percent
from elo_desk.club.lab.comparison import FEWEST_GAMES, Finding, Gain, Trial

FINDINGS = {
    Finding.PRESENT: tr_later("Your rules"),
    Finding.BETTER: tr_later("Better"),
    Finding.WORSE: tr_later("Worse"),
    Finding.UNCLEAR: tr_later("Too close to call"),
}


def conclusion(trials: Sequence[Trial]) -> str:
    """Sum up the trials, which come best first."""
    best = trials[0]
    if best.games < FEWEST_GAMES:
        return trn(
            "{n} game is too short a history to tell any rules apart.",
            "{n} games are too short a history to tell any rules apart.",
            best.games,
        )
    figures = {"games": number_text(best.games, ","), "rules": best.rival.label}
    if best.finding is Finding.PRESENT:
        return tr("Your present rules predicted your {games} games best.", **figures)
    clear = next((trial for trial in trials if trial.finding is Finding.BETTER), None)
    if clear:
        figures["rules"] = clear.rival.label
        return tr(
            "“{rules}” predicted your {games} games clearly better than your rules.", **figures
        )
    return tr(
        "“{rules}” did best, but {games} games are too short a history to tell it from your rules.",
        **figures,
    )


def remarks(trial: Trial, trials: Sequence[Trial]) -> list[str]:
    lines = []
    best_other = next(other for other in trials if other is not trial)
    if not Gain.between(trial.losses, best_other.losses, trial.pairs).is_clear:
        label = best_other.rival.label
        lines.append(
            tr("The history is too short to tell these rules from “{rules}”.", rules=label)
        )
    if trial.bands:
        band = max(trial.bands, key=lambda band: band.games * (band.said - 0.5) * (1 - band.said))
        figures = {"said": percent(band.said), "scored": percent(band.scored)}
        lines.append(
            tr(
                "When these rules said {said} of two sides, the favourite scored {scored}.",
                **figures,
            )
            if trial.pairs.max() > 1
            else tr(
                "When these rules said {said}, the favourite scored {scored} (games: {games}).",
                games=number_text(band.games, ","),
                **figures,
            )
        )
    if not math.isnan(trial.swing):
        lines.append(tr("A typical game now moves a rating by {swing:.1f}.", swing=trial.swing))
    if trial.forecasts < trial.games:
        lines.append(
            tr(
                "Games with an unrated player have no forecast and count as coin tosses: {games}.",
                games=number_text(trial.games - trial.forecasts, ","),
            )
        )
    return lines
