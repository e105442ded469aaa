"""How well each system forecasts real games, each game from earlier games only.

python benchmarks/accuracy.py FOLDER [--shapes] [--short] [--parts] [--leave-one-out]

FOLDER holds games files. Those with scores, partners or a row per player are for --shapes.
Install elote, openskill and riix to have them take part.
"""

import argparse
import csv
from collections.abc import Callable, Iterable, Mapping
from datetime import date, datetime
from functools import partial
from importlib.util import find_spec
from itertools import groupby
from operator import itemgetter
from pathlib import Path

import numpy as np

from elo_desk.base.game_rows import game_rows
from elo_desk.base.records import Game, Side
from elo_desk.club.lab.comparison import log_losses
from elo_desk.rating.protocol import Engine, Games, Newcomer
from elo_desk.rating.rules import preset
from elo_desk.rating.seats import Floats, Seating
from elo_desk.rating.systems.adaptive.engine import AdaptiveEngine
from elo_desk.rating.systems.adaptive.priors import Priors
from elo_desk.rating.terms import Terms

Forecaster = Callable[[Games], Floats]
Files = Mapping[str, Games]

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

    def side(names: Iterable[str | None], place: int, score: str | None = None) -> Side:
        players = tuple(ids.setdefault(name, len(ids) + 1) for name in names if name)
        return Side(players, place, float(score) if score else None)

    def sides_of(rows: list[dict[str, str]]) -> list[Side]:
        if "place" in (row := rows[0]):
            teams = [
                [r for r in rows if r["team"] == t] for t in dict.fromkeys(r["team"] for r in rows)
            ]
            return [side((r["player"] for r in team), int(team[0]["place"])) for team in teams]
        lead = (
            float(row["result"]) - 0.5
            if "result" in row
            else float(row["score_a"]) - float(row["score_b"])
        )
        return [
            side((row[f"player_{s}"], row.get(f"partner_{s}")), 1 + lost, row.get(f"score_{s}"))
            for s, lost in (("a", lead < 0), ("b", lead > 0))
        ]

    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = [{"id": str(number)} | row for number, row in enumerate(csv.DictReader(file))]
    games = [
        Game(0, 0, date.fromisoformat(own[0]["date"]), 0, 0, 0).with_sides(sides_of(own))
        for own in (list(each) for _, each in groupby(rows, itemgetter("id")))
    ]
    return Terms(((0, preset("adaptive")),)).rated_games(game_rows(games))


def played_by(engine: Engine, games: Games) -> Floats:
    for player in Seating(games).distinct.tolist():
        engine.enter(player, Newcomer())
    return engine.play(games).chances


def ours(name: str, games: Games, **settings: str) -> Floats:
    rules = preset(name).changed(settings)
    return played_by(rules.system.engine(rules.values), games)


def best_elo(games: Games) -> Floats:
    """With the K that proves best in hindsight."""
    scores = Seating(games).pairs.score
    tried = (ours("classic", games, k=str(k)) for k in (4, 8, 16, 32, 64, 96))
    return min(tried, key=lambda chances: log_losses(chances, scores).mean())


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
    return float(log_losses(forecaster(games), Seating(games).pairs.score).mean())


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
    show("Mean log loss", files, on_each(files, forecasters()))


def shapes(files: Files) -> None:
    tried = {
        "Elo, K 32": partial(ours, "classic"),
        "Elo, best K": best_elo,
        "our Glicko-2": partial(ours, "glicko2"),
        "adaptive, results only": partial(ours, "adaptive", score="result"),
        "adaptive": partial(ours, "adaptive"),
    }
    show("Mean log loss over all pairs of sides", files, on_each(files, tried))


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
    extras["--shapes"] = shapes
    for flag, table in extras.items():
        parser.add_argument(flag, dest="tables", action="append_const", const=table)
    arguments = parser.parse_args()
    files = {path.stem: read(path) for path in sorted(arguments.folder.glob("*.csv"))}
    if not files:
        parser.error(f"{arguments.folder} holds no CSV files")
    plain = [
        name
        for name, games in files.items()
        if not games["lineup"].any() and np.isnan(games["margin"]).all()
    ]
    for table in arguments.tables or [whole_files]:
        table(
            {name: games for name, games in files.items() if (name in plain) != (table is shapes)}
        )


if __name__ == "__main__":
    main()
