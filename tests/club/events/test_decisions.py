"""Games that rest on a corrected result, and ties that no figure parts."""

import pytest

from elo_desk.base.document import Paragraph
from elo_desk.base.errors import Refusal
from elo_desk.club.edits import games
from elo_desk.club.events import decisions, documents, fixtures
from elo_desk.club.events.status import parted_by_seed_text, status_text
from elo_desk.club.publishing.members_view import MembersView
from tests.club.events.test_brackets import cup
from tests.club.events.test_leagues import paired
from tests.club.joining.copies import copy_of, faults, joined


def texts(running):
    document = documents.table_document(running.state)
    return [block.text for block in document if isinstance(block, Paragraph)]


@pytest.fixture
def corrected(scene):
    """D won the final against B, but had really lost the semi-final to A."""
    running = cup(scene, 4)
    running.win("D", "B", "D")
    running.result("A", "D")
    return running


def test_no_winner_is_declared_while_the_final_rests_on_a_corrected_result(scene, corrected):
    (text,) = texts(corrected)
    assert text.startswith("Played after a result that has been corrected: D – B.")
    assert Paragraph(text) in MembersView(scene.ratings).event_tables()
    assert corrected.places() == {"A": 1, "B": 1, "D": 1, "C": 4}
    assert (corrected.state.is_over, status_text(corrected.state)) == (False, "")


def test_a_kept_final_stands_until_another_result_before_it_is_corrected(scene, corrected):
    corrected.do(decisions.keep_stale)
    scene.reopen()
    assert (texts(corrected), status_text(corrected.state)) == (["Winner: D"], "Won by D.")
    assert corrected.places() == {"D": 1, "B": 2, "A": 3, "C": 3}
    corrected.result("C", "B")
    assert corrected.games(corrected.state.stale) == ["DB"]


def test_a_cleared_final_is_played_by_the_right_players(scene, corrected):
    corrected.do(decisions.clear_stale)
    assert (corrected.games(), len(scene.games())) == (["AB"], 2)


def test_clearing_a_kept_final_forgets_that_it_was_kept(scene, corrected):
    slots = corrected.state.fixtures[-1].slots
    corrected.do(decisions.keep_stale)
    corrected.do(fixtures.clear_result, corrected.match("D", "B").fixture.id)
    assert (corrected.games(), corrected.state.fixtures[-1].slots) == (["AB"], slots)


def test_a_kept_draw_is_replayed_by_those_who_played_it(scene, corrected):
    corrected.result("D", "B", result=0.5)
    corrected.do(decisions.keep_stale)
    assert corrected.games() == ["BD"]


@pytest.fixture
def level(scene):
    """A, B and C have beaten each other in a circle, and two go on."""
    running = cup(scene, 3, "groups_knockout", groups=1)
    for pair in ("AB", "BC", "CA"):
        running.result(*pair)
    return running


def test_the_bracket_waits_for_the_organizer_to_part_a_tie(scene, level):
    assert (level.games(), level.state.is_over) == ([], False)
    assert texts(level)[0].startswith("Group A: level in every figure are A, B, C.")
    for wrong in ("C", "CC", "ABC"):
        with pytest.raises(Refusal, match="Choose 2 of these players"):
            level.do(decisions.advance, [*map(scene.id, wrong)])
    level.do(decisions.advance, [*map(scene.id, "CB")])
    scene.reopen()
    assert level.games() == ["CB"]
    assert "Level in every figure, and put through by lot or choice: C, B." in texts(level)


@pytest.mark.parametrize(
    ("case", "status"), [("corrected", "Won by D."), ("level", "1 game is in play.")]
)
def test_a_decision_survives_a_join(scene, request, case, status):
    running = request.getfixturevalue(case)
    deputy = copy_of(scene, "deputy")
    deputy.add("New there")
    if case == "level":
        decisions.advance(deputy.club, running.id, [*map(scene.id, "CB")])
    else:
        decisions.keep_stale(deputy.club, running.id)
    deputy.club.close()
    scene.add("New here")
    joined(scene, deputy)
    assert (status_text(running.state), faults(scene.club)) == (status, [])


def test_a_choice_lapses_when_a_correction_parts_the_tie(scene, level):
    level.do(decisions.advance, [*map(scene.id, "CB")])
    level.win("C")
    level.result("A", "C")
    assert level.games(level.state.stale) == ["CB"]


def test_a_bracket_that_was_played_by_seed_stands_when_a_correction_makes_a_tie(scene):
    running = cup(scene, 3, "groups_knockout", groups=1)
    for pair in ("AB", "BC", "AC", "AB"):
        running.result(*pair)
    game = scene.games()[2]
    games.edit(scene.club, game, game._replace(result=1 - game.result))
    assert status_text(running.state) == "Won by A."


def test_table_tennis_shows_each_step_that_parted_a_tie(scene):
    group = paired(scene, "BAC", scoring="ittf")
    group.result("A", "B", "11-3 11-3 11-3")
    group.result("B", "C", "11-5 11-5 11-6")
    group.result("C", "A", "11-1 11-1 11-1")
    assert texts(group) == [
        "Rallies won and lost among those level, by ratio: C 49–36, B 42–49, A 36–42.",
        "Points in the matches among those level: A 2, B 1.",
    ]


def test_a_second_direct_encounter_has_a_column_of_its_own(scene):
    league = paired(scene, "ABCDEF")
    # A to D have three points each. Among them A and B have two, and C and D one.
    for pair in [
        "AB",
        "AC",
        "BC",
        "BD",
        "CD",
        "DA",
        "AE",
        "FA",
        "BF",
        "EB",
        "CE",
        "CF",
        "DE",
        "DF",
        "EF",
    ]:
        league.result(*pair)
    rows = [league.table()[name] for name in "ABCD"]
    assert [row["Place"] + row["DE"] + row["DE 2"] for row in rows] == ["121", "220", "311", "410"]


def test_boxes_say_where_only_the_seeds_decide_who_moves(scene):
    league = paired(scene, "ABCDEF", "boxes", group_size=3, promote=1)
    for pair in ("AB", "BC", "CA", "DE", "DF", "EF"):
        league.result(*pair)
    text = "Level in every figure, so that their seeds decide who moves: A, B, C."
    assert parted_by_seed_text(league.state) == text
