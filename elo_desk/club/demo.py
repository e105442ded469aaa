"""An invented club to play with: the same members and results for the same seed."""

import random
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import Event, Game, Player
from elo_desk.base.records.events import Presence
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.edits.ladder_setup import sports
from elo_desk.club.events import attendance, rounds, setup
from elo_desk.club.events.editor import EventEditor
from elo_desk.club.files.clubs import create_club, open_club
from elo_desk.rating.expectation import expected_score

_WEEKS, _CUP_WEEK = 104, 97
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
    """Create a club with two years of games, which end with a cup and then a Keizer season."""
    chance = random.Random(seed)
    create_club(path, tr("Riverside Chess Club (demo)"), sport=sports()["chess"])
    with closing(open_club(path, backed_up=False)) as club:
        club.act(tr_later("New club"), lambda action: _fill(club, action, until, chance))


def _fill(club: Club, action: Action, until: date, chance: random.Random) -> None:
    (ladder,) = action.contents.ladders
    members = _members(action, chance)
    games: list[Game] = []
    season = None
    for week in range(_WEEKS):
        day = until - timedelta(weeks=_WEEKS - 1 - week)
        for member in members:
            gain = member.gain if week in member.weeks else 0
            member.strength += gain + chance.gauss(0, 4)
        here = {
            m.id: m.strength
            for m in members
            if week in m.weeks and week not in m.away and chance.random() < m.keenness
        }
        if week < _CUP_WEEK:
            games += _casual_games(action, Game(0, ladder, day, 0, 0, 0), week, here, chance)
        elif week == _CUP_WEEK:
            action.add_all(games)
            cup = Event(0, ladder, tr("Club cup"))
            settings = {"third_place": "on"}
            _play(setup.add(club, action, cup, "knockout", settings, day), here, day, chance)
        else:
            keizer = Event(0, ladder, tr("Club championship"))
            season = season or setup.add(club, action, keizer, "keizer", {}, day)
            away = [player for player in season.state.entrants if player not in here]
            attendance.mark(action, away[::2], day, Presence.EXCUSED)
            season.change_entries({player: {"present": False} for player in away})
            _play(season, here, day, chance)


def _casual_games(
    action: Action, blank: Game, week: int, here: dict[int, float], chance: random.Random
) -> Iterator[Game]:
    """Yield one evening's games. Twice a year they are a tournament that was only typed in."""
    if is_open := week % 26 == 22:
        name = tr("Club open {year}-{month:02}", year=blank.day.year, month=blank.day.month)
        blank = blank._replace(event=action.add(Event(0, blank.ladder, name)).id)
    for number in range(1, 4 if is_open else 3):
        order = sorted(here, key=lambda player: here[player] + chance.gauss(0, 170))
        for pair in zip(order[::2], order[1::2], strict=False):
            a, b = chance.sample(pair, 2)
            result = _result(here[a] - here[b], chance)
            yield blank._replace(a=a, b=b, result=result, round=number if is_open else None)


def _play(event: EventEditor, here: dict[int, float], day: date, chance: random.Random) -> None:
    """Pair those who are here, and play until no game is left. A cup has no draws."""
    event.change_entries({player: {"present": True} for player in here})
    rounds.pair(event, day)
    while matches := event.state.unfinished:
        results = (_result(here[m.game.a] - here[m.game.b or 0], chance) for m in matches)
        event.action.add_all(
            [
                match.game._replace(day=day, result=result // 1 if match.key else result)
                for match, result in zip(matches, results, strict=True)
            ]
        )


def _result(lead: float, chance: random.Random) -> float:
    roll = chance.random() - expected_score(lead)
    if abs(roll) < 0.07:
        return 0.5
    return 1.0 if roll < 0 else 0.0


def _members(action: Action, chance: random.Random) -> list[_Member]:
    names = [name.strip() for name in _NAMES.split(",")]
    juniors = set(chance.sample(names, 7))
    groups = {name: tr("Juniors") if name in juniors else tr("Adults") for name in names}
    players = action.add_all(
        [Player(0, name, number=str(n), group=groups[name]) for n, name in enumerate(names, 101)]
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
