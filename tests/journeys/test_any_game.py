"""Games of many sides, teams, sets and fixtures, typed on the Results page."""

from datetime import date

import pytest
from PySide6.QtCore import Qt

from elo_desk.base.records import Kind
from elo_desk.club.edits import ranks
from elo_desk.club.events import entries, rounds, setup
from elo_desk.club.events.state import EventState

NAMES = ("Ann", "Bob", "Cy", "Dan", "Eve", "Fay")


@pytest.fixture
def club_of(new_scene):
    def make(sport, ratings=(), **settings):
        scene = new_scene(sport=sport, **settings)
        for number, name in enumerate(NAMES):
            scene.add(name, *ratings[number : number + 1])
        return scene

    return make


def stored(scene):
    scene.club.refresh()
    return scene.games()


def finish(scene, game):
    return [("".join(scene.ratings.name(p)[0] for p in s.players), *s[1:]) for s in game.sides]


def test_a_mahjong_evening(launch, club_of):
    scene = club_of("mahjong", (1500, 1600, 1400, 1500), k="32")
    user = launch(scene.path)
    user.type("a\n\nb\nc\nd\n\n")
    assert user.key_presses / 4 == 2.5  # as for two: a letter and Enter each, and the result
    stored(scene)
    assert scene.figures(NAMES[:4]) == [1516.00, 1599.57, 1400.43, 1484.00]
    user.press("Ctrl+Z")
    user.type("a\n\nb\n=c\nd\n\n")
    stored(scene)
    assert scene.figures(NAMES[:4]) == [1516.00, 1594.24, 1405.76, 1484.00]
    user.type("e\n-3000\na\n42000\nb\n31000\nf\n\n\n")
    assert "Type a score for everyone, or for nobody." in user.reads()
    user.type("30000\n\n")
    assert finish(scene, stored(scene)[1]) == [
        ("E", 4, -3000),
        ("A", 1, 42000),
        ("B", 2, 31000),
        ("F", 3, 30000),
    ]
    page = user.page("results")
    assert page.table.texts(1)[1:5] == ["Ann", "= Bob", "= Cy", "Dan"]

    user.click_row(page.table, 0, 1, double=True)
    assert user.dialog.height() < 1.2 * user.dialog.sizeHint().height()
    user.fill(user.dialog.fields.lineup.sides[3].score, "50000\n")
    assert [side.place for side in stored(scene)[1].sides] == [4, 2, 3, 1]

    standings = user.page("standings").list
    titles = [column.title for column in standings.table.columns]
    assert "W-D-L" not in titles
    standings.show_player(scene.id("Bob"))
    (number,) = standings.table.selected_numbers()
    assert standings.table.texts(number)[titles.index("Mean place")] == "2.50"
    assert standings.card.games.texts(0)[1] == "Place 3 of 4: Eve, Ann, Fay"
    met = {row[0]: row[1] for row in map(standings.card.opponents.texts, range(5))}
    assert met == {"Ann": "0-0-2", "Cy": "0-1-0", "Dan": "1-0-0", "Eve": "1-0-0", "Fay": "0-0-1"}
    user.click("Rating sheet…")
    assert "Ann, Cy, Dan" in user.reads()


def test_teams_among_many_sides_and_a_name_given_twice(launch, club_of):
    scene = club_of("board_games")
    user = launch(scene.path)
    user.type("a\n+b\nc\n+d\nann\n\n")
    assert "Ann cannot be in the game twice" in user.reads()
    user.type("e\n\n")
    assert finish(scene, stored(scene)[0]) == [("AB", 1, None), ("CD", 2, None), ("E", 3, None)]


def test_tab_goes_through_a_side_that_was_added(launch, club_of):
    user = launch(club_of("board_games").path)
    user.type("a\nb\nc\nd\n")
    reached = []
    for _ in range(3):
        reached.append(user.focused.accessibleName())
        user.press("Tab")
    assert reached == ["Player 5", "Score", "Date"]


def test_three_beat_two_and_one_is_taken_out(launch, club_of):
    scene = club_of("team_sports", (1400, 1500, 1600, 1550, 1550), k="32")
    user = launch(scene.path)
    user.type("a\nb\nc\n\nd\ne\n\n")
    assert user.find("Team 1 wins") and user.find("Dan & Eve win")
    user.type("5-3\n")
    assert finish(scene, stored(scene)[0]) == [("ABC", 1, 5), ("DE", 2, 3)]
    assert scene.figures(NAMES[:5]) == [1418.29, 1518.29, 1618.29, 1531.71, 1531.71]
    user.click_row(user.page("results").table, 0, 1, double=True)
    user.fill(user.dialog.fields.lineup.sides[0].seats[1], "")
    user.click("Save")
    assert finish(scene, stored(scene)[0]) == [("AC", 1, 5), ("DE", 2, 3)]


def test_the_list_has_room_for_every_name_of_a_team(launch, new_scene):
    scene = new_scene(sport="team_sports")
    names = [f"Player Number {n}" for n in range(10)]
    scene.play(tuple(names[:5]), tuple(names[5:]))
    table = launch(scene.path).page("results").table
    cell = table.visualRect(table.model().index(0, 1))
    needed = table.fontMetrics().boundingRect(cell, Qt.TextFlag.TextWordWrap, table.texts(0)[1])
    assert table.wordWrap() and table.fontMetrics().height() < needed.height() <= cell.height()


def test_sets_a_named_round_and_an_impossible_set(launch, club_of):
    scene = club_of("table_tennis")
    user = launch(scene.path)
    user.fill("Event", "Cup")
    user.fill("Round", "QF\n")
    user.type("a\nb\n7-11 12-10 9-11\nc\nd\n11-10 11-3\n")
    assert "A set cannot end 11-10" in user.reads()
    (game,) = stored(scene)
    assert (game.result, game.score_a, game.score_b) == (0, 1, 2)
    assert (game.sets, game.round_name) == ("7-11 12-10 9-11", "QF")
    user.press("Return")
    assert stored(scene)[1].sets == "11-10 11-3"


def test_doubles_get_a_ladder_of_their_own(launch, club_of):
    scene = club_of("table_tennis")
    user = launch(scene.path)
    user.click("Doubles")
    user.type("a\nb\nc\nd\n11-7\n")
    assert not stored(scene)
    assert (user.desk.ratings.ladder.name, len(user.desk.ratings.games)) == ("Doubles", 1)
    user.click("Doubles")
    user.type("a\nb\n11-7\n")
    assert len(stored(scene)) == 1


def test_a_result_closes_its_fixture_unless_it_is_a_friendly(launch, club_of):
    scene = club_of("chess")
    setup.start(scene.club, scene.ladder, "League", "round_robin", {}, date.today())
    (event,) = scene.ratings.events
    entries.check_in(scene.club, event.id, [scene.id(name) for name in NAMES[:4]])
    rounds.pair_next(scene.club, event.id, date.today())
    user = launch(scene.path)
    user.type("a\nb\n")
    choice = user.window.workspace.page.entry.form.fixture
    assert choice.text().startswith("Counts for League")
    user.click(choice)
    user.type("1")
    user.enter("b", "a")
    assert not choice.isVisible()
    assert [game.event for game in stored(scene)] == [None, event.id]
    matches = EventState(scene.ratings, event.id).matches
    assert (len(matches), sum(match.is_open for match in matches)) == (6, 5)


def test_a_dojo_gets_the_handicap_that_is_due_whoever_is_typed_first(launch, club_of):
    scene = club_of("shogi")
    for name, level in (("Ann", -2), ("Bob", 2)):  # 3 kyu and 2 dan are four apart
        ranks.give(scene.club, scene.ladder, scene.id(name), level, None, "")
    user = launch(scene.path)
    user.type("a\nb\n")
    assert user.window.workspace.page.entry.form.details.handicap.currentText() == "Rook (due)"
    user.press("Return")
    assert not stored(scene)
    user.type("1")
    (game,) = stored(scene)
    assert (game.a, game.result, game.handicap_to_b) == (scene.id("Bob"), 0, True)
    shown = user.page("results").table.texts(0)
    assert (shown[1], shown[3], shown[4], shown[6]) == ("Bob 2 dan", "●–○", "Ann 3 kyu", "Rook")


def test_a_double_forfeit_needs_no_result(launch, club_of):
    scene = club_of("chess")
    user = launch(scene.path)
    user.choose("Kind", "Double forfeit")
    user.type("a\nb\n\n")
    assert [(game.kind, game.score_a) for game in stored(scene)] == [(Kind.DOUBLE_FORFEIT, None)]
    assert user.page("results").table.texts(0)[3] == "−/−"
