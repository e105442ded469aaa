"""An event's exports, as other programs read them."""

import json
import subprocess
import sys

import pytest

from elo_desk.base.records import Kind
from elo_desk.club.edits import games
from elo_desk.club.events import entries, federation_report, setup
from elo_desk.formats.trf_in import read_trf
from tests.club.events.running import Running, seeded

SPELLINGS = {
    "Jörg Müller": "Muller, Jorg",
    "Søren Wałęsa": "Walesa, Soren",
    "Åsa O’Weiß": "O'Weiss, Asa",
    "Иван Щукин": "Shchukin, Ivan",
    "髙橋 蓮": "Player 5",
    "Maximiliane Schwarzkopf-Hohenzollern": "Schwarzkopf-Hohenzollern, Maximil",
}


def gacrux(program, path, *options):
    command = [sys.executable, "-m", f"gacrux.{program}", "-f", "TRF", "-i", path, *options]
    report = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    assert report["status"]["code"] == 0, report["status"]
    return report


def saved(running, tmp_path):
    federation_report.save_trf(running.scene.club, running.state, path := tmp_path / "report.trf")
    return path


def player_lines(text):
    return [line for line in text.split("\r\n") if line.startswith("001")]


def played(running, rounds):
    for _ in range(rounds):
        running.pair()
        running.play_out()
    return running


@pytest.mark.parametrize("encoding", ["latin1", "utf-8"])
def test_names_fit_the_columns_in_any_encoding(scene, tmp_path, encoding):
    path = saved(played(Running(scene, seeded(scene, SPELLINGS), "swiss", rounds=3), 3), tmp_path)
    lines = player_lines(path.read_bytes().decode(encoding))
    assert [line[14:47].rstrip() for line in lines] == list(SPELLINGS.values())
    assert gacrux("pairingchecker", path, "-c", "-b", encoding)["pairingResult"]["check"]


def test_the_names_come_back_as_they_were(scene, new_scene, cli, tmp_path):
    path = saved(played(Running(scene, seeded(scene, SPELLINGS), "swiss"), 2), tmp_path)
    other = new_scene()
    seeded(other, SPELLINGS)
    assert cli("import", other.path, path).code == 0
    other.club.refresh()
    assert {name: row.rating for name, row in other.rows().items()} == pytest.approx(
        {name: row.rating for name, row in scene.rows().items()}
    )


def test_a_name_that_another_program_has_changed_is_read_as_it_stands(scene):
    text = federation_report.trf_text(Running(scene, seeded(scene, SPELLINGS), "swiss").state)
    sheet = read_trf(text.replace("\r", "").replace("Muller, Jorg", "Miller, Jack", 1))
    names = [starter.player.name for starter in sheet.tournament.starters]
    assert names[:2] == ["Miller, Jack", "Wałęsa, Søren"]


def test_a_swiss_in_which_all_meet_is_still_a_swiss(scene, tmp_path):
    swiss = Running(scene, seeded(scene, "ABCDEF"), "swiss", rounds=5)
    swiss.pair()
    swiss.win("A", forfeit=True)
    swiss.play_out()
    for _ in range(4):
        swiss.pair(nearest=True)
        swiss.play_out()
    path = saved(swiss, tmp_path)
    assert {"092 Swiss", "192 FIDE_DUTCH"} <= set(path.read_text().splitlines())

    def figures(*options):
        report = gacrux("tiebreakchecker", path, "-t", "PTS", "SB", *options)
        return [each["tiebreakScore"] for each in report["tiebreakResult"]["competitors"]]

    assert figures() == figures("-s") != figures("-p")


def test_a_latecomers_point_is_not_the_pairings_bye(scene, tmp_path):
    swiss = played(Running(scene, seeded(scene, "ABCDEFG"), "swiss", rounds=3), 1)
    scene.add("H", 1000)
    swiss.arrive("H")
    swiss.do(entries.give_late_points, scene.id("H"), 1, swiss.day)
    path = saved(played(swiss, 2), tmp_path)
    assert [line[98] for line in player_lines(path.read_bytes().decode())[-2:]] == ["U", "F"]
    assert gacrux("pairingchecker", path, "-c")["pairingResult"]["check"]


def test_what_a_federation_will_miss_is_pointed_out(scene, cli):
    scene.add("Ann", federation_id="1503014")
    scene.add("山田 太郎", federation_id="7", reading="Taro Yamada")
    swiss = Running(scene, ["Ann", "山田 太郎"], "swiss")
    export = ("export", scene.path, "trf", "--event", swiss.state.event.name)
    assert cli(*export).err == "The report names no arbiter.\n"
    swiss.do(setup.edit, swiss.state.event._replace(arbiter="Kim"))
    assert ("Yamada, Taro" in cli(*export).out, cli(*export).err) == (True, "")
    swiss.arrive(["森"])
    assert cli(*export).err.splitlines() == [
        "These players have no federation ID: 森",
        "These names have no Latin spelling, so the report numbers them: 森",
    ]


def test_every_export_tells_a_double_forfeit_from_the_second_sides_win(scene, cli):
    swiss = Running(scene, seeded(scene, "ABCDEF"), "swiss")
    swiss.by_hand("AB", "CD", "EF")
    swiss.win("B")
    swiss.win("D", "F", forfeit=True)
    last = scene.games()[-1]
    games.edit(scene.club, last, last._replace(kind=Kind.DOUBLE_FORFEIT))

    def column(table, *keys):
        event = ("--event", swiss.state.event.name) if table != "games" else ()
        return [[row[k] for k in keys] for row in cli("export", scene.path, table, *event).rows]

    assert column("fixtures", "result", "state", "kind") == [
        ["0", "done", "rated"],
        ["0", "done", "forfeit"],
        ["", "done", "double_forfeit"],
    ]
    assert column("games", "kind", "score_a", "score_b")[1:] == [
        ["forfeit", "", ""],
        ["forfeit", "0", "0"],
    ]
    assert {name for name, points in column("table", "name", "points") if points == "1"} == {*"BD"}
    assert (
        "".join(line[98] for line in player_lines(federation_report.trf_text(swiss.state)))
        == "01-+--"
    )
