"""Pairing, a result and the table with 60 players, as JSON in seconds of processor time.

With --quality: how close close games are, against random pairing.
"""

import json
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import date, timedelta
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import fmean

from elo_desk.base.parsing.scores import Score, with_score
from elo_desk.base.records import Event, Game, Player
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.events import challenges, documents, entries, fixtures, rounds, setup
from elo_desk.club.events.state import EventState
from elo_desk.club.files.clubs import create_club, open_club
from elo_desk.competition.match import planned
from elo_desk.competition.systems import competition_names
from elo_desk.rating.expectation import expected_score
from elo_desk.rating.rules import preset

ROUNDS = {"keizer": 35, "swiss": 9, "close": 5, "mexicano": 10}
SETTINGS = {
    "keizer": {"rescoring": "repeated"},
    "round_robin": {"groups": "3", "tables": "10"},
    "knockout": {"lives": "2"},
    "challenge": {"idle": "28"},
    "groups_knockout": {"scoring": "ittf", "tables": "10"},
}
FIRST_DAY = date(2025, 1, 7)


@contextmanager
def club_of(members: int) -> Iterator[Club]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "club.elodesk")
        people = [Player(0, f"Player {number}") for number in range(members)]
        rules = preset("classic").changed({"doubles": "on"})
        create_club(path, "", rules, fill=lambda action: action.add_all(people) and None)
        with closing(open_club(path)) as club:
            yield club


def start(club: Club, system: str, who: list[int], day: date) -> int:
    settings = SETTINGS.get(system, {})
    started = setup.start(club, club.ratings().ladder.id, f"{system} {day}", system, settings, day)
    event = started.added(Event)[0].id
    entries.check_in(club, event, who)
    return event


def decided(game: Game, won: bool, day: date) -> Game:
    """Doubles are those of an Americano or a Mexicano, which need their rallies."""
    score = Score(*((15, 9) if won else (9, 15))) if game.more_players else None
    return with_score(game, score)._replace(day=day, result=float(won))


def play_round(
    club: Club, event: int, day: date, strength: dict[int, float], random: Random
) -> None:
    """In a single action, as an import would bring them."""
    games = []
    for match in EventState(club.ratings(), event).playable:
        won = random.random() < expected_score(strength[match.game.a] - strength[match.game.b])
        games.append(decided(match.game, won, day))
    club.act("Import", lambda action: action.add_all(games))


def season(seed: int) -> tuple[float, float, int]:
    """Mean rating gap as paired, that of random pairs of the same people, and rematches."""
    random, gaps, random_gaps, rematches = Random(seed), [], [], 0
    with club_of(40) as club:
        strength = {player: random.gauss(1500, 250) for player in club.contents.players}
        for week in range(30):
            day = FIRST_DAY + timedelta(weeks=week)
            here = [player for player in strength if random.random() < 0.6]
            event = start(club, "close", here, day)
            for _ in range(3):
                rounds.pair_next(club, event, day)
                state = EventState(club.ratings(), event)
                rating = {player: state.ratings.standing(player).rating for player in here}
                gaps += [abs(rating[m.game.a] - rating[m.game.b]) for m in state.playing]
                random_gaps.append(fmean(abs(a - b) for a, b in combinations(rating.values(), 2)))
                play_round(club, event, day, strength, random)
            met = Counter(two for match in state.matches for two in match.facing)
            rematches += met.total() - len(met)
    return fmean(gaps), fmean(random_gaps), rematches


def slowest(system: str) -> dict[str, float]:
    """Over all its rounds, with storing. Libraries are loaded by an untimed round first."""
    random, times = Random(0), dict.fromkeys(("pairing", "a result", "the table"), 0.0)

    def timed(name: str, work: Callable[..., object], *arguments: object) -> None:
        began = time.process_time()
        work(*arguments)
        times[name] = max(times[name], time.process_time() - began)

    with club_of(60) as club:
        strength = {player: random.gauss(1500, 250) for player in club.contents.players}
        event = start(club, system, list(strength), FIRST_DAY)
        rounds.pair_next(club, event, FIRST_DAY)
        club.undo()
        for week in range(ROUNDS.get(system, 20)):
            day = FIRST_DAY + timedelta(weeks=week)
            if system in ROUNDS or not week:
                absent = random.sample(list(strength), 9) if system == "keizer" else []
                timed("pairing", rounds.pair_next, club, event, day, absent)
            for match in EventState(club.ratings(), event).playable[:1]:
                game = decided(match.game, True, day)
                timed("a result", fixtures.record, club, event, match.fixture.id, game)
            play_round(club, event, day, strength, random)
            timed("the table", documents.table_document, EventState(club.ratings(), event))
    return {f"{system}, 60 players: {name}": seconds for name, seconds in times.items()}


def play_challenges(club: Club) -> int:
    """Returns a new challenge ladder with 5,000 challenges behind it, six a day."""
    random, first_day = Random(0), date.today() - timedelta(840)

    def play(action: Action) -> None:
        stage, players = EventState(club.ratings(), event).stage, list(club.contents.players)
        for number in range(5000):
            day, (a, b) = first_day + timedelta(number // 6), random.sample(players, 2)
            made = planned(0, [a], [b])._replace(stage=stage.id, number=number + 1, paired=day)
            game = Game(0, club.ratings().ladder.id, day, a, b, float(random.random() < 0.4))
            action.add(game._replace(event=event, fixture=action.add(made).id))

    event = start(club, "challenge", list(club.contents.players), first_day)
    club.act("Import", play)
    return event


def long_ladder() -> dict[str, float]:
    times = {}

    def timed(name: str, work: Callable[..., object], *arguments: object) -> None:
        began = time.process_time()
        work(*arguments)
        times[f"challenge, 60 players, 5,000 challenges: {name}"] = time.process_time() - began

    with club_of(60) as club:
        today, event = date.today(), play_challenges(club)
        *_, defender, challenger = EventState(club.ratings(), event).placings
        timed("a challenge", challenges.make, club, event, challenger, defender, today)
        (match,) = EventState(club.ratings(), event).playable
        timed("a result", fixtures.set_result, club, event, match.fixture.id, 1.0, today)
        timed("the table", documents.table_document, EventState(club.ratings(), event))
    return times


if __name__ == "__main__":
    if sys.argv[1:] == ["--quality"]:
        for seed in range(3):
            gap, random_gap, rematches = season(seed)
            print(f"season {seed}: gap {gap / random_gap:.2f} of random, {rematches} rematches")
    else:
        paired = (system for system in competition_names() if system != "challenge")
        rows = (row for system in paired for row in slowest(system).items())
        print(json.dumps(dict(rows) | long_ladder(), indent=1))
