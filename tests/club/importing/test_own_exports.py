"""Any club, with any names, reads its own exports back."""

import random
from datetime import timedelta

import pytest

from elo_desk.base.records import Game, Kind
from elo_desk.club.edits import games
from tests.clubs import DAY

NAMES = [
    *("NA", "None", "null", "NaN", "N/A", "?", "-", "Total", "Sum", "Me", "Name", "Bye", "Draw"),
    *("W", "L", "1", "0", "007", "1-0", "2025-03-04", "0,5", "½", "player_a", "date", "Winner"),
    *("Ann & Bob", "Cy / Di", "Lee, Ann", "Ann - Bob", "Ann vs Bob", "Ann", "Ann*", "Ann [1]"),
    *("=1+1", "+x", "@y", "'z", 'O"Neil', "a;b", "a|b", "Cy &", "#N/A", "山田 太郎", "勝", "Zoë"),
]


def invent(scene, dice):
    ids = [scene.add(name, dice.randrange(1200, 1900)) for name in dice.sample(NAMES, 7)]
    has_doubles = dice.random() < 0.4
    for number in range(dice.randrange(1, 9)):
        a, b, c, d = dice.sample(ids, 4)
        game = Game(0, scene.ladder, DAY + timedelta(number // 3), a, b, dice.choice([0, 0.5, 1]))
        if has_doubles and number % 2:
            game = game.with_teams([(a, c), (b, d)])
        kind = dice.choice([Kind.RATED, Kind.RATED, Kind.UNRATED])
        games.record(scene.club, game._replace(kind=kind, note=dice.choice(["", *NAMES])))


def held(scene):
    scene.club.refresh()
    name = scene.ratings.name
    return [
        (
            game.day,
            [list(map(name, team)) for team in game.teams],
            game.result,
            game.kind,
            game.note,
        )
        for game in scene.games()
    ]


def people(scene):
    scene.club.refresh()
    return sorted(player.name for player in scene.club.contents.roster.people)


@pytest.mark.parametrize("seed", range(24))
def test_games_players_and_standings_come_back(new_scene, cli, tmp_path, seed):
    dice = random.Random(seed)
    club, copy, from_standings = new_scene(), new_scene(), new_scene()
    invent(club, dice)
    ending = dice.choice([".csv", ".xlsx"])
    for table in (*dice.sample(["games", "players"], 2), "standings"):
        file = (tmp_path / table).with_suffix(ending)
        cli("export", club.path, table, "-o", file)
        target = from_standings if table == "standings" else copy
        ran = cli("import", target.path, file)
        assert ran.code == 0, ran.err
    assert (held(copy), people(copy)) == (held(club), people(club))
    played = {name for _, teams, *_ in held(club) for team in teams for name in team}
    assert played <= set(people(from_standings)) <= set(people(club))
    assert cli("export", copy.path, "standings").rows == cli("export", club.path, "standings").rows
