import csv
import subprocess
import sys
from datetime import date

import pytest

from elo_desk import __version__
from elo_desk.base.records import Kind
from elo_desk.club.edits import players


def test_new_takes_a_preset_and_settings(cli, tmp_path):
    club, games = tmp_path / "a.elodesk", tmp_path / "games.csv"
    games.write_text("date,player_a,player_b,result\n2025-03-01,A,B,1\n")
    assert cli("new", club, "--preset", "tiered", "--set", "k=40@0,20@30").code == 0
    assert cli("import", club, games).code == 0
    assert [row["rating"] for row in cli("export", club, "standings").rows] == ["1220", "1180"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--set", "k=0"], "K factor"),
        (["--set", "k"], "KEY=VALUE"),
        (["--preset", "best"], "classic"),
        (["--preset", "fide", "--set", "doubles=on"], "doubles"),
    ],
)
def test_a_refused_new_leaves_no_file(cli, tmp_path, words, cause):
    ran = cli("new", tmp_path / "a.elodesk", *words)
    assert (ran.code, ran.out) == (1, "")
    assert cause in ran.err
    assert not list(tmp_path.iterdir())


def test_a_fide_club_without_ratings_is_told_until_it_has_some(cli, tmp_path):
    club, games, roster = (tmp_path / name for name in ("a.elodesk", "games.csv", "roster.csv"))
    games.write_text("date,player_a,player_b,result\n2025-03-01,A,B,1\n")
    roster.write_text("name,rating\nA,1800\n")
    assert "Nobody has a rating" in cli("new", club, "--preset", "fide").err
    assert "Nobody has a rating" in cli("import", club, games).err
    assert "Nobody has a rating" not in cli("import", club, roster, "--players").err


def test_new_never_overwrites(cli, base):
    before = base.path.read_bytes()
    assert "already exists" in cli("new", base.path).err
    assert base.path.read_bytes() == before


def test_standings(cli, base):
    base.play("C", "A", day=date(2025, 3, 8))
    assert cli("export", base.path, "standings", "--as-of", "2025-03-07").out.splitlines() == [
        "rank,name,rating,rating_exact,games,wins,draws,losses,status,change,last_played",
        "1,A,1530,1530.4969,2,2,0,0,provisional,30.4969,2025-03-01",
        "2,B,1501,1500.7363,2,1,0,1,provisional,0.7363,2025-03-01",
        "3,C,1469,1468.7668,2,0,0,2,provisional,-31.2332,2025-03-01",
    ]


def test_history(cli, scene):
    game = scene.play("A", "B")
    scene.play("A", "B", kind=Kind.UNRATED)
    scene.adjust("B", -4)
    assert cli("export", scene.path, "history").out.splitlines() == [
        "game_id,date,player,opponent,side,score,expected,k,before,after,cause",
        f"{game.uuid},2025-03-01,A,B,a,1,0.500000,32,1500.0000,1516.0000,game",
        f"{game.uuid},2025-03-01,B,A,b,0,0.500000,32,1500.0000,1484.0000,game",
        ",2025-03-01,B,,,,,,1484.0000,1480.0000,adjustment",
    ]


@pytest.mark.parametrize("table", ["standings", "games", "players", "history"])
def test_an_empty_club_exports_a_header(cli, scene, table):
    ran = cli("export", scene.path, table)
    assert (ran.code, len(ran.out.splitlines())) == (0, 1)


def test_a_saved_file_opens_rightly_in_excel(cli, scene, tmp_path):
    scene.play("=1+1", "髙橋")
    cli("export", scene.path, "standings", "-o", tmp_path / "list.csv")
    saved = (tmp_path / "list.csv").read_bytes()
    assert saved.startswith(b"\xef\xbb\xbf")
    assert [row[1] for row in csv.reader(saved.decode().splitlines())][1:] == ["'=1+1", "髙橋"]


def test_players_and_games_make_the_same_club_again(cli, scene, tmp_path):
    scene.add("A", 1600, previous_games=40)
    scene.add("-B", 1400)
    namesake = scene.add("A")
    scene.play("A", "-B", event="Cup")
    scene.play("C", "-B", 0.5, note="=cmd")
    scene.adjust("C", -12.5)
    scene.club.act(
        "Namesake",
        lambda action: action.add(scene.games()[0]._replace(a=namesake, place=0, uuid="")),
    )
    players.set_retired(scene.club, [scene.player("C")], True)
    twin = tmp_path / "twin.elodesk"
    cli("new", twin)
    for table, flags in (("players", ["--players"]), ("games", [])):
        cli("export", scene.path, table, "-o", tmp_path / "out.csv")
        assert cli("import", twin, tmp_path / "out.csv", *flags).code == 0
    for table in ("standings", "games", "players", "history"):
        assert cli("export", twin, table).out == cli("export", scene.path, table).out
    assert cli("export", twin, "standings").rows[0]["rating_exact"] == "1607.6881"


def test_an_unknown_ladder_is_named(cli, base):
    assert (
        "no ladder “Blitz”. The club has: Main"
        in cli("export", base.path, "games", "--ladder", "Blitz").err
    )


def test_reading_a_club_loads_neither_qt_nor_sqlmodel(base):
    words = [sys.executable, "-X", "importtime", "-m", "elo_desk", "export", base.path, "standings"]
    ran = subprocess.run(words, capture_output=True, text=True, check=True)
    assert "numpy" in ran.stderr
    assert "PySide6" not in ran.stderr
    assert "sqlmodel" not in ran.stderr


def test_version(cli, capsys):
    with pytest.raises(SystemExit):
        cli("--version")
    assert capsys.readouterr().out == f"Elo Desk {__version__}\n"
