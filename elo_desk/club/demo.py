"""An invented club to play with: the same members and results for the same seed."""

import random
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from elo_desk.base.language import tr
from elo_desk.base.records import Event, Game, Player
from elo_desk.club.core.action import Action
from elo_desk.club.edits.sports import sports
from elo_desk.club.files.opening import create_club
from elo_desk.rating.expectation import expected_score

_WEEKS = 104
_NAMES = """Ada Lindgren, Amir Haddad, Beatriz Nunes, Bruno Keller, Carmen Ortega, Chen Wei,
Dara Quinn, Dmitri Volkov, Elif Demir, Emeka Obi, Farah Nasser, Felix Brandt, Greta Sørensen,
Hana Kimura, Hugo Lefèvre, Imani Okafor, Ivo Marek, Jonas Weber, Kavya Rao, Lena Fischer,
Luca Moretti, Maeve Doyle, Mateo Rojas, Nadia Petrova, Noah Bennett, Oskar Nowak, Priya Menon,
Rosa Müller, Sami Virtanen, Tomás Silva, Yuki Tanabe, Zofia Mazur"""


@dataclass
class _Member:
    id: int
    strength: float
    gain: float  # a week
    keenness: float  # the chance of coming on an evening
    weeks: range
    away: range


def create_demo(path: Path, until: date, seed: int = 11) -> None:
    def fill(action: Action) -> None:
        _fill(action, until, random.Random(seed))

    create_club(path, tr("Riverside Chess Club (demo)"), sport=sports()["chess"], fill=fill)


def _fill(action: Action, until: date, chance: random.Random) -> None:
    (ladder,) = action.contents.ladders
    members = _members(action, chance)
    games = []
    for week in range(_WEEKS):
        day = until - timedelta(weeks=_WEEKS - 1 - week)
        is_cup = week % 26 == 22
        name = tr("Club cup {year}-{month:02}", year=day.year, month=day.month)
        event = action.add(Event(0, ladder, name)).id if is_cup else None
        for member in members:
            member.strength += member.gain * (week in member.weeks) + chance.gauss(0, 4)
        here = [
            m
            for m in members
            if week in m.weeks and week not in m.away and chance.random() < m.keenness
        ]
        for round_number in range(1, 4 if is_cup else 3):
            here.sort(key=lambda member: member.strength + chance.gauss(0, 170))
            for pair in zip(here[::2], here[1::2], strict=False):
                a, b = chance.sample(pair, 2)
                roll = chance.random() - expected_score(a.strength - b.strength)
                result = 0.5 if abs(roll) < 0.07 else float(roll < 0)
                game = Game(0, ladder, day, a.id, b.id, result)
                games.append(game._replace(event=event, round=round_number) if event else game)
    action.add_all(games)


def _members(action: Action, chance: random.Random) -> list[_Member]:
    names = [name.strip() for name in _NAMES.split(",")]
    juniors = set(chance.sample(names, 7))
    players = action.add_all(
        [
            Player(
                0,
                name,
                number=str(101 + n),
                group=tr("Juniors") if name in juniors else tr("Adults"),
            )
            for n, name in enumerate(names)
        ]
    )
    arrivals = dict(zip(chance.sample(names, 8), (12, 25, 38, 51, 66, 80, 99, 102), strict=True))
    leavers = chance.sample([name for name in names if name not in arrivals], 2)
    members = []
    for player in players:
        junior = player.name in juniors
        pause = chance.randrange(_WEEKS - 20)
        members.append(
            _Member(
                player.id,
                strength=chance.gauss(1300 if junior or player.name in leavers else 1550, 170),
                gain=chance.uniform(1, 4) if junior else 0,
                keenness=chance.uniform(0.4, 0.9),
                weeks=range(arrivals.get(player.name, 0), 40 if player.name in leavers else _WEEKS),
                away=range(pause, pause + chance.choice((0, 0, 6, 16))),
            )
        )
    return members
