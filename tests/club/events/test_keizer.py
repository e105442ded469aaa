from datetime import timedelta
from itertools import combinations
from random import Random

import pytest

from elo_desk.base.document import Paragraph
from elo_desk.base.records.events import Presence
from elo_desk.club.events import absences, documents, entries, fixtures, rounds
from elo_desk.competition.systems.keizer import _from_the_top
from tests.club.events.running import Running, seeded

EXAMPLE = {
    "once": (
        {"A": 17, "C": 10, "D": 9.5, "F": 9, "B": 8, "E": 5},
        {"D": 20, "C": 14.17, "A": 14, "F": 12.5, "B": 8, "E": 6.67},
    ),
    "repeated": (
        {"A": 14, "C": 11.5, "D": 11, "F": 10, "B": 5, "E": 4},
        {"D": 19, "C": 15.17, "F": 13.5, "A": 11, "B": 8.5, "E": 6.67},
    ),
}


def first_round(scene, **settings):
    season = Running(scene, seeded(scene, "ABCDEF"), "keizer", **settings)
    season.pair()
    assert season.games() == ["BA", "DC", "FE"]  # the lower placed has White
    season.win("A", "F")
    season.result("C", "D", result=0.5)
    return season


def second_round(season):
    season.day += timedelta(7)
    season.arrive("C", present=False)
    season.by_hand("DA", "FB")
    season.pair(rounds.pair_waiting)
    season.win("D")
    season.result("F", "B", result=0.5)
    return season


@pytest.mark.parametrize("rescoring", EXAMPLE)
def test_two_rounds_worked_by_hand(scene, rescoring):
    season = first_round(scene, rescoring=rescoring)
    assert list(season.points().items()) == list(EXAMPLE[rescoring][0].items())
    assert list(second_round(season).points().items()) == list(EXAMPLE[rescoring][1].items())


def test_a_total_is_explained_line_by_line(scene):
    season = second_round(first_round(scene))
    table, _ = season.state.competition.explain(season.state, scene.id("C"))
    assert table.rows == [
        ["", "Own value", "", "8"],
        ["1", "Drew with D", "1/2 × 7", "3.5"],
        ["2", "Absent, with notice", "1/3 × 8", "2.67"],
        ["", "Total", "", "14.17"],
    ]


@pytest.mark.parametrize(
    ("presence", "settings", "earned"),
    [
        (Presence.UNEXCUSED, {}, 0),
        (Presence.DUTY, {}, 5.33),
        (Presence.EXCUSED, {"absent": "35%"}, 2.8),
        (Presence.EXCUSED, {"absences": 0}, 0),
    ],
)
def test_an_absence_scores_by_its_reason(scene, presence, settings, earned):
    season = second_round(first_round(scene, **settings))
    season.do(absences.set_presence, [scene.id("C")], [season.day], presence)
    assert season.points()["C"] == round(8 + 3.5 + earned, 2)


def test_correcting_round_one_scores_every_list_again(scene):
    season = second_round(first_round(scene))
    season.result("B", "A")
    # After round 1 the list is now B 17, C 10, D 9.5, A 9, F 9, E 5: values 9, 8, 7, 6, 5, 4.
    assert season.points() == {"B": 17.5, "D": 17, "C": 14.17, "F": 13.5, "E": 6.67, "A": 6}


def test_repeated_scoring_stops_where_two_who_drew_would_change_places_for_ever(scene):
    season = Running(scene, seeded(scene, "AB"), "keizer", rescoring="repeated", own_value="off")
    season.pair()
    season.finish(lambda game: 0.5)
    assert sorted(season.points().values()) == [1, 1.5]


def test_someone_who_withdraws_leaves_the_list(scene):
    season = first_round(scene, top_value=9)
    season.do(entries.withdraw, scene.id("B"))
    assert ("B" not in season.points(), season.points()["A"]) == (True, 9 + 0.75 * 9)


def test_an_open_round_leaves_the_list_that_it_was_paired_from(scene):
    season = first_round(scene)
    season.arrive("C", present=False)
    assert season.pair() == {"AD", "BF", "E"}
    note = Paragraph("Round 2 counts once its games are played or postponed.", muted=True)
    for winner in "DB":
        assert list(season.points().items()) == list(EXAMPLE["once"][0].items())
        assert note in documents.table_document(season.state)
        _, sheet = documents.pairings_document(season.state)
        assert {"B", "8", "F", "9"} <= set(sheet.rows[1])
        season.win(winner)
    assert season.points()["D"] == 7 + 8 / 2 + 9
    assert note not in documents.table_document(season.state)


def top_value(season):
    return max(row.figures["value"] for row in season.state.placings.values())


def test_the_top_value_stays_when_people_come_and_go(scene):
    season = first_round(scene)
    season.day += timedelta(7)
    scene.add("G", 1000)
    season.arrive("G")
    assert season.points() == EXAMPLE["once"][0] | {"G": 3}
    scene.play("H", "A", day=season.day, event=season.state.event.name)
    assert top_value(season) == 9
    season.arrive("H")
    assert top_value(season) == 9
    season.do(entries.withdraw, scene.id("B"))
    assert top_value(season) == 9


def test_no_place_is_worthless_in_a_season_that_has_outgrown_its_top_value(scene):
    season = Running(scene, seeded(scene, "AB"), "keizer")
    season.pair()
    season.finish()
    season.arrive("CDE")
    values = [row.figures["value"] for row in season.state.placings.values()]
    assert sorted(values) == [1, 1, 1, 2, 3]


def test_a_postponed_game_holds_up_no_round_and_the_bye_goes_round(scene):
    season = Running(scene, seeded(scene, "ABCDE"), "keizer")
    assert season.pair() == {"AB", "CD", "E"}
    season.win("A")
    season.do(fixtures.postpone, season.match("C").fixture.id)
    assert season.pair() == {"AE", "BC", "D"}


def test_pairing_from_the_top_is_the_first_of_all_rounds_that_keep_the_rule():
    def first(rest, barred):
        for other in rest[1:]:
            later = first([p for p in rest[1:] if p != other], barred)
            if (rest[0], other) not in barred and later is not None:
                return [(rest[0], other), *later]
        return None if rest else []

    random, players = Random(0), list(range(8))
    for _ in range(150):
        barred = {two for two in combinations(players, 2) if random.random() < 0.55}
        assert _from_the_top(players, barred) == first(players, barred)
