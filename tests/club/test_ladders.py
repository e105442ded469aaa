import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from elo_desk.base.records import Shape
from elo_desk.club.edits import ladders
from elo_desk.club.files.clubs import open_club


def ladder_of(path):
    club = open_club(path, read_only=True)
    club.close()
    return club.ratings().ladder


@pytest.mark.parametrize(
    ("sport", "shape"),
    [("mahjong", Shape.MANY), ("board_games", Shape.MANY), ("team_sports", Shape.TEAMS)],
)
def test_a_sport_says_what_its_games_look_like(cli, tmp_path, sport, shape):
    path = tmp_path / "new.elodesk"
    assert "cannot rate" in cli("new", path, "--sport", sport, "--preset", "fide").err
    assert not path.exists()
    assert cli("new", path, "--sport", sport).code == 0
    assert ladder_of(path).shape is shape


def test_a_new_ladder_starts_with_anothers_ratings(cli, base):
    base.add("Yet to play")
    assert cli("ladder", base.path, "Blitz", "--ratings-from", "Main", "--off-site").code == 0
    base.club.refresh()
    blitz = base.club.ratings(base.club.ladder_named("Blitz"))
    starts = {blitz.name(player): start.rating for player, start in blitz.starts.items()}
    assert (starts, blitz.ladder.unlisted) == ({"A": 1530, "B": 1501, "C": 1469}, True)
    assert "no ladder" in cli("ladder", base.path, "Rapid", "--ratings-from", "Classic").err
    assert "already" in cli("ladder", base.path, "blitz").err


def test_doubles_get_one_ladder_of_their_own_unless_the_club_says_otherwise(new_scene):
    scene = new_scene(sport="table_tennis")
    found = []

    def ask(action):
        found.append(ladders.for_doubles(action, scene.ratings))

    scene.club.act("Doubles", ask)
    scene.club.act("Doubles", ask)
    main = scene.ratings.ladder
    ladders.edit(scene.club, main, main._replace(doubles_apart=False))
    scene.club.act("Doubles", ask)
    assert [scene.club.ratings(n).ladder.name for n in found] == ["Doubles", "Doubles", "Main"]
    assert scene.club.ratings(found[0]).ladder.set_points == 11


@pytest.mark.parametrize(
    ("a", "b", "sport"),
    [
        ("White", "Black", "chess"),
        ("黒番", "白番", "go"),
        ("先手", "後手", "shogi"),
        ("Home", "", ""),
    ],
)
def test_an_old_ladders_sport_is_told_by_its_sides(tmp_path, a, b, sport):
    path = Path(shutil.copy(Path(__file__).parents[1] / "store/format_1/club.elodesk", tmp_path))
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE ladder SET side_a = ?, side_b = ?", (a, b))
    with closing(open_club(path)) as club:
        assert {ladder.sport for ladder in club.contents.ladders.values()} == {sport}
