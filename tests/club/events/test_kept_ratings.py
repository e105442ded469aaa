import shutil
from contextlib import closing

import pytest

from elo_desk.base.records import KeptRating
from elo_desk.club.edits import anonymization, change_log, games, players
from elo_desk.club.events import kept_ratings, rounds, setup
from elo_desk.club.events.federation_report import trf_text
from elo_desk.club.events.state import EventState
from elo_desk.club.files.clubs import open_club
from elo_desk.club.joining.join import join
from elo_desk.store import queries
from tests.club.events.running import Running
from tests.club.importing.sheets import imported

FIRST = {"A": 1500, "B": 1600, "C": 1700, "D": 1800}


@pytest.fixture
def rated(scene):
    for name, rating in FIRST.items():
        scene.add(name, official_rating=rating, national_rating=3000 - rating)
    return scene


def rate(scene, name, rating):
    players.edit(scene.club, old := scene.player(name), old._replace(official_rating=rating))


def reported(scene, event=1):
    lines = trf_text(EventState(scene.ratings, event)).splitlines()
    return {
        line[14:47].strip(): int(line[48:52].strip() or 0) for line in lines if line[:3] == "001"
    }


def forget(scene):
    """Leaves the club as an upgrade does."""
    with scene.club.file.transaction(write=True):
        scene.club.file.connection.execute("DELETE FROM keptrating")
    scene.reopen()


@pytest.mark.parametrize(("seeding", "order"), [("official", "DCBA"), ("national", "ABCD")])
@pytest.mark.parametrize("system", ["swiss", "close", "round_robin"])
@pytest.mark.parametrize("is_older", [False, True])
def test_an_event_keeps_its_seeds_and_ratings(rated, system, seeding, order, is_older):
    event = Running(rated, "ABCD", system, seeding=seeding)
    event.pair()
    if is_older:
        forget(rated)
    rate(rated, "A", 2500)
    imported(rated, "Name,FIDE rating,DWZ\nB,2600,2600")
    assert (rated.player("B").official_rating, rated.player("B").national_rating) == (2600, 2600)
    assert event.names(event.state.entrants) == order
    assert reported(rated) == FIRST


def test_ratings_are_fixed_by_the_first_pairing_or_on_entering_later(rated):
    event = Running(rated, "AB", "swiss")
    event.pair()
    rate(rated, "A", 1510)
    event.do(rounds.undo_round)
    rate(rated, "B", 1610)
    event.pair()
    event.finish()
    rate(rated, "C", 1710)
    event.arrive("CD")
    rate(rated, "D", 1810)
    event.pair()
    assert reported(rated) == {"A": 1510, "B": 1610, "C": 1710, "D": 1800}


def test_an_event_of_typed_games_keeps_them_through_a_reversal(rated):
    rated.play("A", "B", event="Open")
    forget(rated)
    rate(rated, "A", 2500)
    change_log.reverse(rated.club, rated.club.file.log.entries()[0])
    assert rated.player("A").official_rating == 1500
    assert reported(rated) == {"A": 1500, "B": 1600}
    assert not rated.club.contents.entrants


def test_a_wrong_one_is_corrected_and_undone(rated):
    rated.play("A", "B", event="Open")
    row = EventState(rated.ratings, 1).official_ratings[rated.id("A")]
    kept_ratings.correct(rated.club, 1, 1, [row._replace(official_rating=1555)])
    assert (reported(rated)["A"], rated.player("A").official_rating) == (1555, 1500)
    rated.club.undo()
    assert reported(rated)["A"] == 1500


def test_they_follow_a_merge_and_go_with_a_name(rated):
    rated.add("Ann", national_id="NU4711")
    rated.play("A", "B", event="Open")
    players.merge(rated.club, rated.id("Ann"), rated.id("A"))
    rate(rated, "Ann", 2500)
    assert reported(rated) == {"Ann": 1500, "B": 1600}
    anonymization.anonymize(rated.club, rated.id("Ann"))
    rows = [*queries.logged_records(rated.club.file, KeptRating)]
    rows += rated.club.contents.kept_ratings.values()
    assert {row.official_rating for row in rows} == {None, 1600}
    assert b"NU4711" not in rated.path.read_bytes()


def test_they_hold_up_no_deletion(rated):
    game = rated.play("A", "B", event="Open")
    games.delete(rated.club, [game.id])
    players.delete(rated.club, rated.player("A"))
    setup.delete(rated.club, game.event)
    assert not rated.club.contents.kept_ratings


def test_a_list_in_one_copy_leaves_an_event_of_the_other(rated, tmp_path):
    rated.club.close()
    other = shutil.copy(rated.path, tmp_path / "other.elodesk")
    with closing(open_club(other)) as club:
        old = club.contents.players[1]
        players.edit(club, old, old._replace(official_rating=2500, national_id="77"))
    rated.club = open_club(rated.path)
    rated.play("A", "B", event="Open")
    join(rated.club, other, {})
    assert (rated.player("A").official_rating, rated.player("A").national_id) == (2500, "77")
    assert reported(rated) == {"A": 1500, "B": 1600}
