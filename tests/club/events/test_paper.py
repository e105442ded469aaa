from datetime import date, timedelta

import pytest

from elo_desk.base.document import Heading
from elo_desk.base.errors import Refusal
from elo_desk.base.records import Membership, Season
from elo_desk.club.events import sheets
from elo_desk.club.events.attendance import attendance_document, attendance_rows
from elo_desk.club.events.earlier_state import StateAfterRound
from elo_desk.club.reports.player_filter import Filter, has_use_for_filters
from elo_desk.club.reports.ranks import rank_list
from elo_desk.club.reports.rating_statement import RatingStatements, Span
from tests.club.events.running import Running, seeded
from tests.club.test_dojo import hold
from tests.clubs import DAY


def test_a_table_says_how_far_the_event_has_come(scene):
    event = Running(scene, seeded(scene, "ABCD"), "swiss")
    event.pair()
    event.win("A")
    assert sheets.table_sheet(event.state)[1:] == ("During round 1", DAY)
    event.finish()
    event.day = week_later = DAY + timedelta(7)
    event.pair()
    assert sheets.table_sheet(event.state)[1:] == ("After round 1", DAY)
    assert sheets.pairings_sheet(event.state)[1:] == ("Round 2", week_later)
    event.finish()
    assert sheets.table_sheet(event.state)[1:] == ("After round 2", week_later)
    assert sheets.table_sheet(StateAfterRound(event.state, 1))[1:] == ("After round 1", DAY)


def test_pairings_have_ratings(scene):
    event = Running(scene, seeded(scene, "AB"), "swiss")
    event.by_hand("AB")
    _, table = sheets.pairings_sheet(event.state).document
    assert table.rows == [["1", "A", "2000", "–", "B", "1900"]]


@pytest.mark.parametrize(("sport", "sets"), [("table_tennis", 5), ("tennis", 3), ("chess", 0)])
def test_a_slip_names_what_it_belongs_to_and_has_a_box_for_each_set(new_scene, sport, sets):
    event = Running(new_scene(sport=sport), "AB", "swiss")
    event.pair()
    (slip,) = sheets.slips_sheet(event.state).document
    assert slip.caption == "Test club · Swiss 2025 · Round 1 · 2025-03-01"
    assert [slip.header[n] for n in slip.grid] == [f"Set {n + 1}" for n in range(sets)] + ["Result"]


@pytest.mark.parametrize("system", ["round_robin", "swiss"])
def test_a_dojos_wall_sheets_have_the_handicaps(new_scene, system):
    dojo = new_scene(sport="shogi")
    hold(dojo, A="1k", B="4k")
    event = Running(dojo, "AB", system, handicaps=True)
    event.pair()
    document = sheets.table_sheet(event.state).document
    if system == "swiss":
        assert document[-2] == Heading("Handicaps")
        assert document[-1].rows == [["Round 1", "A 1 kyu", "B 4 kyu", "Bishop"]]
    else:
        assert ["\nBishop" in row for row in document[0].rows] == [False, True]
    assert ["3", "Bishop"] in rank_list(dojo.ratings)[-1].rows


def test_a_narrowed_challenge_ladder_names_nobody_else(scene):
    event = Running(scene, seeded(scene, ["Senior", "Junior"]), "challenge", day=date.today())
    assert "Senior" in str(sheets.table_sheet(event.state).document)
    narrowed = str(sheets.table_sheet(event.state, {scene.id("Junior")}).document)
    assert "Junior" in narrowed and "Senior" not in narrowed


def test_a_rating_sheet_has_the_first_and_last_rating(scene):
    scene.play("A", "B")
    scene.adjust("A", 10)
    scene.play("A", "B", day=date(2025, 4, 1))
    first, *_ = RatingStatements(scene.ratings, scene.id("A")).statement(Span.month(DAY))
    assert first.text == "Rating at the start: 1500. At the end: 1526."


def test_attendance_has_members_who_never_came_and_marks_guests(scene):
    scene.add("Absent")
    scene.add("Stranger", membership=Membership.GUEST)
    scene.add("Visitor", membership=Membership.GUEST)
    scene.play("Regular", "Visitor")
    table, _ = attendance_document(scene.ratings)
    assert [row[:2] for row in table.rows] == [
        ["Regular", "1"],
        ["Absent", "0"],
        ["Visitor (Guest)", "1"],
    ]
    last_column = [row[-1] for row in attendance_rows(scene.ratings)]
    assert last_column == ["membership", "member", "member", "guest"]


def test_a_rating_class_goes_by_the_rating_on_entering_or_as_the_season_begins(scene):
    rising, falling = scene.add("A", 1599), scene.add("B", 1600)
    assert not has_use_for_filters(scene.ratings)
    event = Running(scene, "AB", "swiss")
    event.pair()
    event.win("A")
    under, season = Filter(rated_under=1600), Season(0, 1, "Spring", DAY, DAY)
    assert event.state.admitted(under) == under.players_in(scene.ratings, season) == {rising}
    assert event.state.admitted(Filter(rated_from=1600)) == {falling}
    assert under.players(scene.ratings, DAY) == {falling}


def test_a_class_is_named_and_an_empty_one_refused():
    assert Filter(sex="f", rated_from=1400, rated_under=1600).title == "Female · Rated 1400 to 1599"
    with pytest.raises(Refusal, match="No rating is at least 1600 and under 1400"):
        Filter(rated_from=1600, rated_under=1400).checked()
