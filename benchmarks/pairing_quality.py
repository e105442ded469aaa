"""How close close games are, against random pairing, and how long a large round takes."""

import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date, timedelta
from itertools import combinations
from pathlib import Path
from random import Random
from statistics import fmean

from elo_desk.base.records import Event, Player
from elo_desk.club.core.club import Club
from elo_desk.club.files.opening import create_club, open_club
from elo_desk.club.night import boards, events, rounds
from elo_desk.club.night.state import Format, Night, Pairing
from elo_desk.rating.expectation import expected_score

FIRST_DAY = date(2025, 1, 7)


@contextmanager
def club_of(members: int) -> Iterator[Club]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "club.elodesk")
        people = [Player(0, f"Player {number}") for number in range(members)]
        create_club(path, fill=lambda action: action.add_all(people) and None)
        with closing(open_club(path)) as club:
            yield club


def start(club: Club, pairing: Pairing, who: list[int], day: date) -> int:
    started = events.start(club, club.ratings().ladder.id, str(day), Format(pairing), day)
    event = started.added(Event)[0].id
    events.check_in(club, event, who)
    return event


def play_round(
    club: Club, event: int, day: date, strength: dict[int, float], random: Random
) -> None:
    for match in Night(club.ratings(), event).playing:
        a, b = match.game.players
        won = random.random() < expected_score(strength[a] - strength[b])
        boards.set_result(club, event, match.board.id, float(won), day)


def season(seed: int) -> tuple[float, float, int]:
    """Mean rating gap as paired, that of random pairs of the same people, and rematches."""
    random, gaps, random_gaps, rematches = Random(seed), [], [], 0
    with club_of(40) as club:
        strength = {player: random.gauss(1500, 250) for player in club.contents.players}
        for week in range(30):
            day = FIRST_DAY + timedelta(weeks=week)
            here = [player for player in strength if random.random() < 0.6]
            event = start(club, Pairing.CLOSE, here, day)
            for _ in range(3):
                rounds.pair_next(club, event, day)
                night = Night(club.ratings(), event)
                rating = {player: night.ratings.standing(player).rating for player in here}
                gaps += [abs(rating[m.game.a] - rating[m.game.b]) for m in night.playing]
                random_gaps.append(fmean(abs(a - b) for a, b in combinations(rating.values(), 2)))
                play_round(club, event, day, strength, random)
            met = Counter(two for match in night.matches for two in match.facing)
            rematches += met.total() - len(met)
    return fmean(gaps), fmean(random_gaps), rematches


def slowest_round(pairing: Pairing) -> float:
    """Of five rounds of 200 players, in seconds of processor time, storing included."""
    random, times = Random(0), []
    with club_of(200) as club:
        strength = {player: random.gauss(1500, 250) for player in club.contents.players}
        event = start(club, pairing, list(strength), FIRST_DAY)
        for _ in range(5):
            began = time.process_time()
            rounds.pair_next(club, event, FIRST_DAY)
            times.append(time.process_time() - began)
            play_round(club, event, FIRST_DAY, strength, random)
    return max(times)


if __name__ == "__main__":
    for seed in range(3):
        gap, random_gap, rematches = season(seed)
        print(
            f"season {seed}: gap {gap:.0f}, random {random_gap:.0f}, "
            f"ratio {gap / random_gap:.2f}, rematches {rematches}"
        )
    for pairing in (Pairing.CLOSE, Pairing.SWISS):
        print(f"{pairing}: 200 players in {slowest_round(pairing) * 1000:.0f} ms")
