"""Which rules would have predicted a ladder's games best, each game from earlier games only."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import copy_context
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from elo_desk.base import progress
from elo_desk.base.errors import Refusal
from elo_desk.base.game_rows import RATED, Rows
from elo_desk.base.language import number_text, tr
from elo_desk.base.lineups import seats_of, side_counts
from elo_desk.base.records import Shape
from elo_desk.base.sports import sport_of
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.standings import standings
from elo_desk.rating import history
from elo_desk.rating.common_settings import LEARN, REQUIRED
from elo_desk.rating.rules import DEFAULT_PRESET, Rules, preset, presets
from elo_desk.rating.seats import Floats, Ints

K_RANGE = (8, 16, 24, 32, 48, 64, 96)
COIN_TOSS = math.log(2)  # its log loss
FEWEST_GAMES = 30  # below this, no difference is taken seriously

# These say what the club plays and how it lists people, so every rival keeps them.
_KEPT = ("start", "floor", "side_edge", "provisional_games", *(s.key for s in REQUIRED))
_RECENT_SEATS = 400  # the typical swing is today's, not that of the club's first weeks


class Finding(StrEnum):
    """How a rival did against the present rules."""

    PRESENT = "present"
    BETTER = "better"
    WORSE = "worse"
    UNCLEAR = "unclear"


class Rival(NamedTuple):
    key: str  # as `--preset` and `--set` would take it
    label: str
    rules: Rules | None  # None for the present rules, with all their changes over time


class Band(NamedTuple):
    """The games in which the favourite was given about the same chance."""

    said: float
    scored: float
    games: int


class Place(NamedTuple):
    player: int
    name: str
    rank: int | None
    rating: float | None


class Gain(NamedTuple):
    """By how much one rule set's log loss is lower than another's."""

    mean: float
    margin: float  # two standard errors
    games: int

    @classmethod
    def between(cls, losses: Floats, other: Floats, pairs: Ints) -> "Gain":
        """Compare losses by game. Each sums its `pairs` of sides, whose luck goes together."""
        gains, count = other - losses, pairs.sum()
        mean = float(gains.sum() / count)
        return cls(mean, float(2 * np.linalg.norm(gains - mean * pairs) / count), len(gains))

    @property
    def is_clear(self) -> bool:
        return self.games >= FEWEST_GAMES and abs(self.mean) > self.margin


@dataclass(frozen=True, eq=False)
class Trial:
    rival: Rival
    losses: Floats  # by game; one without a forecast counts as a coin toss
    pairs: Ints  # of sides, by game
    forecasts: int
    log_loss: float
    brier: float
    gain: Gain  # over the present rules
    swing: float
    bands: list[Band]
    places: list[Place]

    @property
    def games(self) -> int:
        return len(self.losses)

    @property
    def foresight(self) -> float:
        """The share of a coin toss's log loss that is saved."""
        return 1 - self.log_loss / COIN_TOSS

    @property
    def finding(self) -> Finding:
        if self.rival.rules is None:
            return Finding.PRESENT
        if not self.gain.is_clear:
            return Finding.UNCLEAR
        return Finding.BETTER if self.gain.mean > 0 else Finding.WORSE


def compare(ratings: Ratings) -> list[Trial]:
    """Try each rival and return the best first. The present rules lead among equals."""
    if not (ratings.games["kind"] == RATED).any():
        raise Refusal(tr("There are no rated games to compare rules on yet."))
    rivals = _rivals(ratings)
    trials: list[Trial] = []
    for number, rival in enumerate(rivals):
        with _as_part(number, len(rivals)):
            tried, game, own_scores, forecasts = _replayed(ratings, rival.rules)
            places = [Place(r.player.id, r.name, r.rank, r.rating) for r in standings(tried)]
            swing = _typical_swing(tried.replay.history)
            del tried  # or two histories would be held at once
        if not trials:
            scores = own_scores  # all are judged by what the club counts as the score
            firsts = np.flatnonzero(np.diff(game, prepend=-1))
            pairs = np.diff(firsts, append=len(game))
        chances = np.nan_to_num(forecasts, nan=0.5)
        losses = np.add.reduceat(log_losses(chances, scores), firsts)
        trial = Trial(
            rival,
            losses,
            pairs,
            forecasts=int(np.isfinite(forecasts[firsts]).sum()),
            log_loss=float(losses.sum() / len(game)),
            brier=float(np.square(chances - scores).mean()),
            gain=Gain.between(losses, trials[0].losses if trials else losses, pairs),
            swing=swing,
            bands=calibration(chances, scores),
            places=places,
        )
        trials.append(trial)
    return sorted(trials, key=lambda trial: round(trial.log_loss, 9))


def _replayed(ratings: Ratings, rules: Rules | None) -> tuple[Ratings, Ints, Floats, Floats]:
    """Return the ladder under those rules, and each pair of sides' game, score and forecast."""
    terms = ratings.terms.under(rules) if rules else ratings.terms
    if (side_counts(ratings.games) == 2).all():  # the history then has all
        tried = ratings.under(terms) if rules else ratings
        rows = tried.replay.history
        if rules and not rules.k_steps:  # Elo's many rivals are quick, and would fill the cache
            tried.keep_replay()
        first = np.flatnonzero((rows["cause"] == history.GAME) & (rows["seat"] == 0))
        return tried, rows["position"][first], rows["score"][first], rows["expected"][first]
    heard = []
    tried = ratings.under(
        terms, lambda pairs, chances: heard.append((pairs.game, pairs.score, chances))
    )
    game, scores, chances = map(np.concatenate, zip(*heard, strict=True))
    return tried, game, scores, chances


@contextmanager
def _as_part(number: int, parts: int) -> Iterator[None]:
    """Report the progress made inside the block as one of `parts` equal parts of the whole."""
    outside = copy_context()

    def within(done: int, total: int) -> None:
        outside.run(progress.report, 100 * number + 100 * done // total, 100 * parts)

    within(0, 1)
    with progress.watched_by(within):
        yield


def log_losses(chances: Floats, scores: Floats) -> Floats:
    chances = np.clip(chances, 1e-6, 1 - 1e-6)
    losses: Floats = -(scores * np.log(chances) + (1 - scores) * np.log(1 - chances))
    return losses


def calibration(chances: Floats, scores: Floats) -> list[Band]:
    """Group the games by the favourite's chance, around 50 %, 60 % and so on."""
    said = np.maximum(chances, 1 - chances)
    scored = np.where(chances > 0.5, scores, 1 - scores)
    tenths = np.where(said > 0.5, np.floor(said * 10 + 0.5), 0)
    return [
        Band(float(said[band].mean()), float(scored[band].mean()), int(band.sum()))
        for tenth in range(5, 11)
        if (band := tenths == tenth).any()
    ]


def _typical_swing(rows: Rows) -> float:
    rows = rows[np.flatnonzero(rows["cause"] == history.GAME)[-_RECENT_SEATS:]]
    changes = np.abs(rows["after"] - rows["before"])
    changes = changes[np.isfinite(changes)]
    return float(np.median(changes)) if len(changes) else math.nan


def _rivals(ratings: Ratings) -> list[Rival]:
    """List the rivals, the present rules first. These take the name of a rival that equals them."""
    present = Rival("present", _label(ratings.rules), None)
    others: list[Rival] = []
    for rival in _proposals(ratings):
        if rival.rules == ratings.rules and len(ratings.terms.rules) == 1:
            present = rival._replace(rules=None) if present.key == "present" else present
        elif all(rival.rules != other.rules for other in others):
            others.append(rival)
    return [present, *others]


def _proposals(ratings: Ratings) -> Iterator[Rival]:
    now = ratings.rules
    any_shape = now["doubles"] or ratings.games["lineup"].any()
    any_shape = any_shape or ratings.ladder.shape is not Shape.SINGLES
    for name, rules in presets():
        is_foreign = not sport_of(ratings.ladder).offers(name)
        if is_foreign or (any_shape and not rules.system.rates_any_shape):
            continue
        rules = _suited(rules, ratings)
        yield Rival(name, _label(rules), rules)
        if rules.system.can_learn_side_edge and _sides_matter(ratings):
            label = tr("{system} + side edge", system=_label(rules))
            yield Rival(f"{name} side_edge=learn", label, rules.changed({"side_edge": LEARN}))
    elo = _suited(preset(), ratings)
    has_many_sides = (side_counts(ratings.games) > 2).any()  # such games tend to hold more luck
    for k in (4, *K_RANGE) if has_many_sides else K_RANGE:
        rules = elo.changed({"k": str(k)})
        yield Rival(f"{DEFAULT_PRESET} k={k}", _label(rules), rules)


def _suited(rules: Rules, ratings: Ratings) -> Rules:
    """Return the preset with those of the club's settings that it can take."""
    now, keys = ratings.rules, set(_KEPT)
    same_system = rules.system_name == now.system_name
    if same_system and now.k_steps:
        keys = now.settings.keys() - {"k", "k_top"}
    # Without scores, margins would only make a twin of the present rules.
    if now.rates_shares or (same_system and np.isnan(seats_of(ratings.games)["score"]).all()):
        keys.add("score")
    kept = {key: now.settings[key] for key in keys if now.settings.get(key, LEARN) != LEARN}
    if "floor" not in kept and now.start is not None and now.start < (rules.floor or 0):
        kept["floor"] = "off"
    return rules.changed({key: text for key, text in kept.items() if key in rules.settings})


def _sides_matter(ratings: Ratings) -> bool:
    """Tell whether an edge is worth learning: not where the winner is usually written first."""
    games = ratings.games
    results = games["result"][
        games["sides_known"] & (games["kind"] == RATED) & (side_counts(games) == 2)
    ]
    meant = ratings.ladder.side_a or ratings.rules.side_edge or ratings.rules.learns_side_edge
    return bool(meant and len(results) and abs(results.mean() - 0.5) < 0.2)


def _label(rules: Rules) -> str:
    system = tr(rules.system.label)
    if not rules.k_steps:
        return system
    return tr(
        "{system}, K {k}",
        system=system,
        k=" → ".join(number_text(k, "g") for k, _ in rules.k_steps),
    )
