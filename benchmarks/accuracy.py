"""How well each system forecasts real games, each game from earlier games only.

python benchmarks/accuracy.py FOLDER [--short] [--parts] [--leave-one-out]

FOLDER holds plain games files. Install elote, openskill and riix to have them take part.
"""

import argparse
import csv
from collections.abc import Callable, Iterable, Mapping
from datetime import date, datetime
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from elo_desk.club.lab.comparison import log_losses
from elo_desk.rating.protocol import RATED_GAME, Engine, Games, Newcomer
from elo_desk.rating.rules import preset
from elo_desk.rating.seats import Floats, Seating
from elo_desk.rating.systems.adaptive.engine import AdaptiveEngine
from elo_desk.rating.systems.adaptive.priors import Priors

Forecaster = Callable[[Games], Floats]
Files = Mapping[str, Games]

# Recorded for a simpler design, a bank of 36 filters without covariances: plain, and side edge.
TO_BEAT = {
    "club_a": (0.6609, 0.6611),
    "club_b": (0.5014, 0.5019),
    "club_c": (0.5709, 0.5704),
    "football": (0.5903, 0.5696),
    "nfl": (0.6420, 0.6296),
    "sumo": (0.6635, 0.6635),
}
SHORT_GAMES = 300
TUNING_GAMES = 6000
PARTS = {
    "lasting covariances": {"capacity": 64},
    "a moving newcomers' level": {"level_drift": 0, "cohort": 0},
    "practice": {"practice": 0, "attendance": 0},
    "company": {"company": 0},
    "fading": {"fading": 0},
}
TUNED = ("spread", "drift", "level_drift", "cohort", "practice", "attendance", "company", "fading")


def read(path: Path) -> Games:
    ids: dict[str, int] = {}
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = [
            (
                date.fromisoformat(row["date"]).toordinal(),
                *(ids.setdefault(row[side], len(ids) + 1) for side in ("player_a", "player_b")),
                *(0, 0, 0, float(row["result"]), 0, True),
            )
            for row in csv.DictReader(file)
        ]
    return np.array(rows, RATED_GAME)


def played_by(engine: Engine, games: Games) -> Floats:
    for player in Seating(games).distinct.tolist():
        engine.enter(player, Newcomer())
    return np.asarray(engine.play(games).expected, float)[::2]


def ours(name: str, games: Games, **settings: str) -> Floats:
    rules = preset(name).changed(settings)
    return played_by(rules.system.engine(rules.values), games)


def adaptive_with(changes: Mapping[str, float], games: Games) -> Floats:
    priors = Priors()._replace(**changes)  # type: ignore[arg-type]
    return played_by(AdaptiveEngine(preset("adaptive").values, priors), games)


def elote_glicko2(games: Games) -> Floats:
    from elote import Glicko2Competitor

    players, chances = {}, []
    for day, a, b, score in games[["day", "a", "b", "score"]].tolist():
        when = datetime.fromordinal(day)
        for player in a, b:
            if player not in players:
                players[player] = Glicko2Competitor(initial_time=when)
        one, other = players[a], players[b]
        chances.append(one.expected_score(other))
        {1: one.beat, 0.5: one.tied, 0: one.lost_to}[score](other, when)
    return np.array(chances)


def openskill_plackett_luce(games: Games) -> Floats:
    from openskill.models import PlackettLuce

    model, chances = PlackettLuce(), []
    teams = {player: [model.rating()] for player in Seating(games).distinct.tolist()}
    for a, b, score in games[["a", "b", "score"]].tolist():
        chances.append(model.predict_win([teams[a], teams[b]])[0])
        teams[a], teams[b] = model.rate([teams[a], teams[b]], ranks=[1 - score, score])
    return np.array(chances)


def riix_glicko(games: Games) -> Floats:
    from riix.models.glicko import Glicko

    pairs, chances = np.stack([games["a"], games["b"]], axis=1), []
    daily_drift = 0.06 * 173.7178 / np.sqrt(4.665)  # Lichess's volatility and rating period
    model = Glicko(list(range(pairs.max() + 1)), c=daily_drift)
    for pair, day, score in zip(pairs[:, None], games["day"], games["score"][:, None], strict=True):
        chances.append(model.predict(pair)[0])
        model.update(pair, score, time_step=day)
    return np.array(chances)


def forecasters() -> dict[str, Forecaster]:
    peers = {
        "openskill": openskill_plackett_luce,
        "elote Glicko-2": elote_glicko2,
        "riix Glicko": riix_glicko,
    }
    return {
        "Elo, K 32": partial(ours, "classic"),
        **{name: peer for name, peer in peers.items() if find_spec(name.split()[0])},
        "our Glicko-2": partial(ours, "glicko2"),
        "adaptive": partial(ours, "adaptive"),
        "adaptive, side edge": partial(ours, "adaptive", side_edge="learn"),
    }


def loss(forecaster: Forecaster, games: Games) -> float:
    return float(log_losses(forecaster(games), games["score"]).mean())


def show(title: str, files: Files, rows: Iterable[tuple[str, list[float]]]) -> None:
    """The last column is the mean gain over Elo on the files named club_*."""
    elo = np.array([loss(partial(ours, "classic"), games) for games in files.values()])
    clubs = [name.startswith("club") for name in files]
    print(f"\n| {title} | {' | '.join(files)} | Gain in clubs |\n|---|{'--:|' * (len(files) + 1)}")
    for name, losses in rows:
        gain = f"{(elo - losses)[clubs].mean():.4f}" if any(clubs) else ""
        print(f"| {name} | {' | '.join(f'{x:.4f}' for x in losses)} | {gain} |", flush=True)


def on_each(files: Files, tried: Mapping[str, Forecaster]) -> Iterable[tuple[str, list[float]]]:
    for name, forecaster in tried.items():
        yield name, [loss(forecaster, games) for games in files.values()]


def whole_files(files: Files) -> None:
    rows = list(on_each(files, forecasters()))
    if files.keys() <= TO_BEAT.keys():
        for column, name in enumerate(["to beat", "to beat, side edge"]):
            rows.append((name, [TO_BEAT[file][column] for file in files]))
    show("Mean log loss", files, rows)


def short_histories(files: Files) -> None:
    """Six stretches of each file, each rated from nothing as if it were a young club."""
    print(f"\n| {SHORT_GAMES} games | {' | '.join(files)} |\n|---|{'--:|' * len(files)}")
    for name, forecaster in forecasters().items():
        means = []
        for games in files.values():
            starts = np.linspace(0, max(len(games) - SHORT_GAMES, 0), 6).astype(int)
            means.append(np.mean([loss(forecaster, games[i : i + SHORT_GAMES]) for i in starts]))
        print(f"| {name} | {' | '.join(f'{mean:.4f}' for mean in means)} |", flush=True)


def parts(files: Files) -> None:
    tried = {name: partial(adaptive_with, changes) for name, changes in PARTS.items()}
    show("Without", files, on_each(files, tried))


def leave_one_out(files: Files) -> None:
    """Halve, keep or double each prior as the other files advise, then try the file left out."""
    choices = {name: [getattr(Priors(), name) * by for by in (1, 0.5, 2)] for name in TUNED}
    losses = {
        name: np.array(
            [
                [loss(partial(adaptive_with, {name: v}), g[:TUNING_GAMES]) for g in files.values()]
                for v in values
            ]
        )
        for name, values in choices.items()
    }
    held_out = []
    for number, games in enumerate(files.values()):
        advice = {
            name: values[np.delete(losses[name], number, axis=1).sum(axis=1).argmin()]
            for name, values in choices.items()
        }
        held_out.append(loss(partial(adaptive_with, advice), games))
    show("Left out", files, [("priors from the other files", held_out)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    extras = {"--short": short_histories, "--parts": parts, "--leave-one-out": leave_one_out}
    for flag, table in extras.items():
        parser.add_argument(flag, dest="tables", action="append_const", const=table)
    arguments = parser.parse_args()
    files = {path.stem: read(path) for path in sorted(arguments.folder.glob("*.csv"))}
    if not files:
        parser.error(f"{arguments.folder} holds no CSV files")
    for table in arguments.tables or [whole_files]:
        table(files)


if __name__ == "__main__":
    main()
