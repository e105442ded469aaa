import json
import subprocess
import sys
from datetime import date, timedelta

import pytest

from elo_desk.base.document import Heading, Table
from elo_desk.base.errors import Refusal
from elo_desk.club.events import absences, documents, exports, federation_report, setup
from elo_desk.club.events.lookup import current_event
from elo_desk.club.events.state import EventState
from elo_desk.club.publishing.public import Public
from elo_desk.competition.tiebreaks import TieBreak
from tests.club.events.running import Running, c12, table_of
from tests.clubs import DAY


def column(table, heading):
    return {name: line[heading] for name, line in table.items()}


def test_c12_forfeits_and_byes_score_and_move_no_rating(scene):
    table = c12(scene).table()
    assert column(table, "Points") == {"A": "1", "B": "0", "C": "1", "D": "0", "E": "1"}
    assert [scene.ratings.standing(scene.id(n)).rating for n in "ABCDE"] == [1516, 1484] + [
        1500
    ] * 3
    assert not any(len(scene.ratings.history_of(scene.id(name))) for name in "CDE")
    assert table["C"]["1"] == f"1F ({table['D']['No.']})"
    assert table["E"]["1"] == "1 (bye)"
    assert column(table, "Change") == {"A": "+16.0", "B": "−16.0", "C": "–", "D": "–", "E": "–"}


def test_c24_the_round_reads_as_text(new_scene):
    scene = new_scene(sport="chess")
    rows = [["1", "A", "1–0", "B"], ["2", "C", "+/−", "D"], ["", "E", "Bye (1)", ""]]
    event = c12(scene).id
    assert documents.pairings_document(EventState(scene.ratings, event)) == [
        Heading("Round 1"),
        Table(["Board", "White", "Result", "Black"], rows, "clcl"),
    ]


def test_public_sheets_hide_a_member_who_is_left_off(scene):
    scene.add("Secret", unlisted=True)
    running = Running(scene, ["A", "Secret"])
    running.pair()
    for document in (documents.pairings_document, documents.table_document):
        assert "Secret" in str(document(running.state))
        assert "Secret" not in str(document(EventState(Public(scene.ratings).ratings, running.id)))


@pytest.fixture
def typed_in(scene):
    """All play all: A and B have 2 points, C and D have 1."""
    for name, rating in zip("ABCD", (1700, 1600, 1500, 1400), strict=True):
        scene.add(name, rating)
    for winner, loser in ("BA", "DC", "AC", "BD", "AD", "CB"):
        event = scene.play(winner, loser, event="Cup").event
    return event


def test_a_typed_in_round_robin_gets_a_grid(scene, typed_in):
    table = table_of(scene, typed_in)
    assert list(table) == list("BADC")
    assert [table["B"][str(n)] for n in (1, 2, 3, 4)] == ["×", "1", "1", "0"]
    assert column(table, "SB") == {"A": "2", "B": "3", "C": "2", "D": "1"}
    assert table["A"]["Perf."] == str(1500 + 125)  # 67 % in FIDE's table
    setup.set_tie_breaks(scene.club, typed_in, [TieBreak.SONNEBORN_BERGER], for_club=True)
    assert list(table_of(scene, typed_in)) == list("BACD")


def test_csv_has_numbers(scene):
    header, *rows = exports.table_rows(c12(scene).state)
    line = next(dict(zip(header, row, strict=True)) for row in rows if row[1] == "B")
    assert (line["points"], line["change"], line["performance"]) == ("0", "-16.0000", 700)


def test_trf_marks_forfeits_and_byes(scene):
    lines = [
        line
        for line in federation_report.trf_text(c12(scene).state).splitlines()
        if line[:3] == "001"
    ]
    assert [line[91:] for line in lines] == [
        "   2 w 1",
        "   1 b 0",
        "   4 w +",
        "   3 b -",
        "0000 - U",
    ]


def test_trf_puts_games_without_rounds_into_rounds(scene, typed_in):
    text = federation_report.trf_text(EventState(scene.ratings, typed_in))
    assert "   2 b 0     3 w 1     4 w 1\r\n" in text


def test_trf_refuses_doubles(new_scene):
    scene = new_scene(doubles="on")
    event = scene.play(("A", "B"), ("C", "D"), event="Pairs").event
    with pytest.raises(Refusal, match="one against one"):
        federation_report.trf_text(EventState(scene.ratings, event))


def test_the_current_event_is_the_one_last_played(scene):
    assert current_event(scene.ratings) is None
    league = Running(scene, "AB", "round_robin")
    league.pair()
    blitz = Running(scene, "AB", day=DAY + timedelta(7))
    assert current_event(scene.ratings).id == blitz.id
    league.day += timedelta(14)
    league.win("A")
    assert current_event(scene.ratings).id == league.id


def test_an_exported_swiss_has_the_same_table_once_imported(scene, new_scene, cli, tmp_path):
    running = Running(scene, "ABCDEFG", "swiss")
    for winner_is_a in (True, False, True):
        running.pair()
        running.win(scene.ratings.name(running.state.playing[0].game.a), forfeit=not winner_is_a)
        running.finish(lambda game, a=winner_is_a: 1.0 if a else 0.5)
        running.do(
            absences.book_byes,
            [scene.id("A")],
            [running.state.last_round + 1],
            0.5 if winner_is_a else None,
        )
    federation_report.save_trf(scene.club, running.state, tmp_path / "swiss.trf")
    other = new_scene()
    assert cli("import", other.path, tmp_path / "swiss.trf").code == 0
    other.club.refresh()
    imported = table_of(other, other.ratings.events[0].id)
    for heading in ("Place", "Points", "BH", "BH-1", "SB", "Change"):
        assert column(imported, heading) == column(running.table(), heading)


def test_a_dojos_grid_has_its_marks_and_names_and_no_ratings(new_scene):
    running = Running(new_scene(sport="shogi"), ["伊藤 誠", "田中 花", "森 健"], "round_robin")
    running.pair()
    running.result("田中 花", "伊藤 誠")
    row = running.table()["田中 花"]
    assert [row[heading] for heading in ("伊藤", "田中", "森", "W-L")] == ["○", "＼", "", "1-0"]
    assert not {"Rating", "Perf.", "BH", "SB"} & row.keys()


def test_a_trf_has_what_a_federation_asks_for_and_passes_the_checker(scene, tmp_path):
    details = {"federation_id": "1503014", "federation": "NED", "title": "WFM", "sex": "f"}
    scene.add("Ann van Berg", 1800, official_rating=2105, birth_date=date(1990, 2, 3), **details)
    running = Running(scene, ["Ann van Berg", *"BCDEFGH", "I"], "swiss", rounds=3)
    running.do(setup.edit, running.state.event._replace(arbiter="Kim", time_control="90+30"))
    setup.keep_apart(scene.club, scene.id("B"), scene.id("F"))
    for _ in range(3):
        running.pair()
        running.finish()
        running.day += timedelta(7)
    federation_report.save_trf(scene.club, running.state, path := tmp_path / "report.trf")
    lines = path.read_text().splitlines()
    assert {"042 2025/03/01", "052 2025/03/15", "102 Kim", "122 90+30", "142 3"} <= set(lines)
    first = next(line for line in lines if line.startswith("001"))
    assert (
        first[:79]
        == "001    1 wWFM " + "van Berg, Ann".ljust(34) + "2105 NED     1503014 1990/02/03"
    )
    checker = [sys.executable, "-m", "gacrux.pairingchecker", "-c", "-f", "TRF", "-i", path]
    report = json.loads(subprocess.run(checker, capture_output=True, check=True).stdout)
    assert (report["status"]["code"], report["pairingResult"]["check"]) == (0, True)
