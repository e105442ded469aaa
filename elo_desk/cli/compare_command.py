import argparse
import math

from elo_desk.cli.common import opened, print_csv, say
from elo_desk.club.lab.comparison import compare
from elo_desk.club.lab.comparison_wording import conclusion
from elo_desk.formats.csv_out import Figure

_HEADER = ("rules", "log_loss", "brier", "games", "forecasts", "swing", "gain", "margin", "finding")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Lower log loss is better. A gain within its margin may be luck."


def run(arguments: argparse.Namespace) -> None:
    with opened(arguments) as (_, ratings):
        trials = compare(ratings)
    rows = [
        (
            *(trial.rival.key, _figure(trial.log_loss), _figure(trial.brier)),
            *(trial.games, trial.forecasts, _figure(trial.swing, 1)),
            *(_figure(trial.gain.mean), _figure(trial.gain.margin), trial.finding.value),
        )
        for trial in trials
    ]
    print_csv([_HEADER, *rows])
    say(conclusion(trials))


def _figure(value: float, decimals: int = 6) -> Figure | None:
    return None if math.isnan(value) else Figure(f"{value:.{decimals}f}")
