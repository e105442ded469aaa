"""Whatever has happened to the club or to the cache, the figures are those of a fresh replay."""

import pickle
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date, timedelta

import numpy as np
import pytest

from elo_desk.base.records import Game, Membership, Side
from elo_desk.club.core import replay_cache
from elo_desk.club.edits import ladders
from elo_desk.rating.replay import Replay
from elo_desk.rating.rules import presets
from elo_desk.rating.systems import system_named, system_names

NAMES = ["Ann Quixote", *"BCDEFGH"]


@pytest.fixture(autouse=True)
def small_clubs_too(monkeypatch):
    for name in system_names():
        monkeypatch.setitem(vars(system_named(name)), "cached_from", 100)
        monkeypatch.setitem(vars(system_named(name)), "last_checkpoint_games", 32)


def filled(scene, sizes=(2,), count=200):
    people = [scene.add(name, 1700 if name < "F" else None, birth_year=2011) for name in NAMES]
    random, games = np.random.default_rng(0), []
    for number in range(count):
        seated = random.permutation(people)[: random.choice(sizes)].tolist()
        places = (random.permutation(len(seated)) + 1).tolist()
        sides = [Side((p,), n, 30 - n * p) for p, n in zip(seated, places, strict=True)]
        day = date(2024, 1, 1) + timedelta(number)
        games.append(Game(0, scene.ladder, day, 0, 0, 0).with_sides(sides))
    scene.club.act("Fill", lambda action: action.add_all(games))
    scene.reopen()
    return scene


def rows_reused(scene):
    """After checking every figure."""
    replay, fresh = scene.ratings.replay, Replay(scene.ratings.games, scene.ratings.terms)
    for name in replay.history.dtype.names:
        np.testing.assert_array_equal(replay.history[name], fresh.history[name])
    for position in 0, 130, len(replay.games):
        day = int(replay.games["day"][max(position - 1, 0)])
        ours, theirs = (each.cursor_at(position, day) for each in (replay, fresh))
        assert all(ours.standing(p) == theirs.standing(p) for p in range(1, 9))
    return replay.rows_reused


def files(home):
    return sorted(path for path in (home / "cache").rglob("*") if path.is_file())


@pytest.mark.parametrize("name", [name for name, _ in presets("go")])
def test_the_next_run_replays_nothing_and_plays_on_as_ever(new_scene, name):
    scene = filled(new_scene(name, sport="go"))
    assert rows_reused(scene) == 400
    scene.play("B", "H")
    scene.play("G", "C", day=date(2024, 7, 1))
    assert 0 < rows_reused(scene) < 400
    scene.reopen()
    assert rows_reused(scene) == 404
    scene.add("Newcomer", 1600)
    scene.reopen()
    assert rows_reused(scene) == 404


def test_another_process_numbers_its_line_ups_otherwise(new_scene, home):
    scene = filled(new_scene("adaptive"), sizes=(3, 4))
    assert rows_reused(scene)
    scene.play("B", "H")
    program = (
        "import sys, pathlib; from elo_desk.base.lineups import numbered;"
        "from elo_desk.club.files.clubs import open_club; numbered([(((7,), (8,)), ())]);"
        "replay = open_club(pathlib.Path(sys.argv[1]), True).ratings().replay;"
        "print(replay.rows_reused, replay.history['after'][-1])"
    )
    output = subprocess.check_output([sys.executable, "-c", program, scene.path], text=True)
    history = scene.ratings.replay.history
    assert output.split() == [str(len(history) - 2), str(history["after"][-1])]


@pytest.mark.parametrize(
    ("statement", "some_holds"),
    [
        ("UPDATE game SET result = 1 - result WHERE id = 3", False),
        ("UPDATE game SET score_a = score_a + 9 WHERE id = 190", True),
        ("UPDATE game SET sets = '11-1 11-1' WHERE id = 190", True),
        ("DELETE FROM game WHERE id > 150", True),
        ("UPDATE start SET rating = rating + 1", False),
    ],
)
def test_a_file_edited_by_another_tool(new_scene, statement, some_holds):
    scene = filled(new_scene("adaptive"))
    with closing(sqlite3.connect(scene.path)) as other, other:
        other.execute(statement)
    scene.reopen()
    reused = rows_reused(scene)
    assert reused < 400 and (reused > 0) == some_holds


def test_other_rules_or_another_program_start_afresh(new_scene, monkeypatch):
    scene = filled(new_scene("glicko2"))
    ladders.change_rules(scene.club, scene.ladder, scene.ratings.rules.changed({"tau": "1"}), None)
    scene.reopen()
    assert rows_reused(scene) == 0
    monkeypatch.setattr(replay_cache, "_program", lambda: "an update")
    scene.reopen()
    assert rows_reused(scene) == 0


@pytest.mark.parametrize("harm", ["cut", "flip", "delete"])
def test_any_damaged_file_is_passed_over(new_scene, home, harm):
    scene = filled(new_scene("glicko2"))
    whole = {path: path.read_bytes() for path in files(home)}
    assert len(whole) > 3
    for harmed, data in whole.items():
        for path, intact in whole.items():
            path.write_bytes(intact)
        middle = len(data) // 2
        harmed.write_bytes(data[:middle] + (b"9" + data[middle + 1 :] if harm == "flip" else b""))
        if harm == "delete":
            harmed.unlink()
        scene.reopen()
        rows_reused(scene)


def test_a_cache_that_cannot_be_written_troubles_nobody(new_scene, home):
    (home / "cache").write_text("in the way")
    assert rows_reused(filled(new_scene("glicko2"))) == 0


def test_the_oldest_clubs_make_room(new_scene, home, monkeypatch):
    first = filled(new_scene("glicko2"))
    size = sum(path.stat().st_size for path in files(home))
    monkeypatch.setattr(replay_cache, "MOST_BYTES", 2.5 * size)
    *_, last = (filled(new_scene("glicko2")) for _ in range(3))
    assert sum(path.stat().st_size for path in files(home)) <= 2.5 * size
    assert (rows_reused(last), rows_reused(first)) == (400, 0)


def test_nothing_is_kept_of_someone_anonymized_elsewhere(new_scene, home):
    def held():
        return b"".join(path.read_bytes() for path in files(home))

    birth_year = pickle.BININT2 + (2011).to_bytes(2, "little")
    scene = filled(new_scene("fide"))
    assert birth_year in held() and b"Quixote" not in held()
    with closing(sqlite3.connect(scene.path)) as other, other:
        other.execute(
            "UPDATE player SET birth_year = NULL, membership = ?", [Membership.ANONYMIZED]
        )
    scene.reopen()
    rows_reused(scene)
    assert held() and birth_year not in held()
    replay_cache.forget()
    assert not held()


def test_a_state_too_deep_to_pickle_goes_uncached(new_scene, monkeypatch):
    def too_deep(state):
        raise RecursionError

    monkeypatch.setattr(replay_cache, "packed", too_deep)
    assert rows_reused(filled(new_scene("adaptive"))) == 0
