"""The forms of the first minute, filled in by Enter, by Tab and by the mouse."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit

from elo_desk.base.records import Shape
from elo_desk.club.edits import change_log, ladders
from elo_desk.ui.kit.preferences import remember


def form_of(user):
    return user.window.workspace.page.entry.form


def seat(user, side, member=0):
    return form_of(user).lineup.sides[side].seats[member]


def members(user):
    return sorted(player.name for player in user.desk.club.contents.players.values())


def games(user):
    """The teams of each game in finishing order, from whichever ladder."""
    club = user.desk.club
    ids = [game for n in club.contents.ladders for game in club.contents.games(n)["id"].tolist()]
    name = club.contents.roster.name
    return [
        [" & ".join(map(name, side.players)) for side in sorted(game.sides, key=lambda s: s.place)]
        for game in club.games(ids)
    ]


def type_at(user, field, text):
    user.point_at(field)
    user.type(text)


def click_winner(user, result=1.0):
    user.point_at(form_of(user).result.buttons[result])


def shaped(scene, shape):
    ladders.edit(scene.club, scene.ratings.ladder, scene.ratings.ladder._replace(shape=shape))
    return scene.path


@pytest.mark.parametrize("keys", ["Ann\nBob\n1", "Ann\tBob\t1", "Ann\tBob\n1", "Ann\nBob\t1"])
def test_the_first_game_by_keys_and_one_undo_takes_all_back(launch, scene, keys):
    user = launch(scene.path)
    user.type(keys)
    assert games(user) == [["Ann", "Bob"]]
    assert "Ann +16.0, Bob −16.0" in user.reads()
    user.press("Ctrl+Z")
    assert (games(user), members(user)) == ([], [])


@pytest.mark.parametrize("uses_the_list", [False, True])
def test_the_first_game_by_mouse(launch, scene, uses_the_list):
    user = launch(scene.path)
    for side, name in ((1, "Bob"), (0, "Ann")):
        type_at(user, seat(user, side), name)
        if uses_the_list:
            user.point_at_row(seat(user, side).list, 0)
    click_winner(user, 0.0)
    assert games(user) == [["Bob", "Ann"]]


def test_newcomers_are_marked_and_forecast_but_join_only_with_a_game(launch, scene):
    user = launch(scene.path)
    user.type("Ann\tBbo\t")
    assert [seat(user, side).tag.text() for side in (0, 1)] == ["New", "New"]
    assert form_of(user).result.buttons[1.0].text() == "Ann wins\n+16.0 / −16.0"
    assert members(user) == []
    user.press("Shift+Tab")
    user.type("Bob\t1")
    assert members(user) == ["Ann", "Bob"]


def test_a_newcomer_cannot_be_on_both_sides(launch, scene):
    user = launch(scene.path)
    user.type("Ann\tann\t1")
    assert "Ann cannot be in the game twice" in user.reads()
    assert members(user) == []


def test_a_newcomer_whom_another_window_adds_meanwhile_is_not_added_twice(launch, scene):
    user = launch(scene.path)
    user.type("Ann\tBob\t")
    scene.add("Bob")
    user.desk.pick_up_outside_changes()
    user.type("1")
    assert (games(user), members(user)) == ([["Ann", "Bob"]], ["Ann", "Bob"])


def test_reversing_a_first_game_keeps_whoever_has_played_since(launch, scene):
    user = launch(scene.path)
    user.type("Ann\tBob\t1")
    first = change_log.entries(user.desk.club)[0]
    user.type("Ann\tCy\t1")
    user.desk.act(lambda club: change_log.reverse(club, first))
    assert (games(user), members(user)) == ([["Ann", "Cy"]], ["Ann", "Cy"])


@pytest.mark.parametrize("key", ["\n", "\t", "mouse"])
def test_the_first_doubles_with_a_score(launch, new_scene, key):
    user = launch(new_scene(sport="table_tennis").path)
    user.click("Doubles")
    if key == "mouse":
        for number, name in enumerate(["Ann", "Bob", "Cy", "Di"]):
            type_at(user, seat(user, *divmod(number, 2)), name)
        type_at(user, form_of(user).score, "3-1")
        click_winner(user)
    else:
        user.type(key.join(["Ann", "Bob", "Cy", "Di", "3-1", "\n"]))
    assert games(user) == [["Ann & Bob", "Cy & Di"]]


@pytest.mark.parametrize("key", ["\n", "\t", "mouse"])
def test_the_first_game_of_teams(launch, scene, key):
    user = launch(shaped(scene, Shape.TEAMS))
    if key == "mouse":
        for side, team in enumerate([["Ann", "Bob"], ["Cy", "Di"]]):
            for member, name in enumerate(team):
                type_at(user, seat(user, side, member), name)
        click_winner(user)
    else:
        user.type(key.join(["Ann", "Bob", "", "Cy", "Di", "", "1"]))
    assert games(user) == [["Ann & Bob", "Cy & Di"]]


@pytest.mark.parametrize("key", ["\n", "\t", "mouse"])
def test_the_first_game_of_many_sides(launch, scene, key):
    user, names = launch(shaped(scene, Shape.MANY)), ["Ann", "Bob", "Cy", "Di", "Ed"]
    for side, name in enumerate(names):
        if key == "mouse":
            type_at(user, seat(user, side), name)
        else:
            user.type(name + ("\n" if key == "\n" else "\t\t\t"))  # past a score and a place
    if key == "mouse":
        user.point_at(form_of(user).record)
    else:
        if key == "\t":
            tab_to(user, form_of(user).record)
        user.press("Return")
    assert games(user) == [names]


@pytest.fixture
def user(launch, scene):
    for name in ("Alice Wong", "Annabel", "Bob Stone", "Mark", "Marta"):
        scene.add(name)
    return launch(scene.path)


@pytest.mark.parametrize("typed", ["ali", "Alice", "AW", "Alice W", "wong"])
@pytest.mark.parametrize("key", ["\n", "\t", "mouse"])
def test_an_abbreviation_finds_its_member(user, typed, key):
    user.type(typed)
    user.point_at(seat(user, 1)) if key == "mouse" else user.type(key)
    user.type("bob\t1")
    assert games(user) == [["Alice Wong", "Bob Stone"]]


@pytest.mark.parametrize(("typed", "member"), [("Ann", "Annabel"), ("Alice Wonk", "Alice Wong")])
@pytest.mark.parametrize("is_new", [False, True])
@pytest.mark.parametrize("way", ["\n", "\t", "mouse"])
def test_a_name_like_a_members_is_asked_about(user, typed, member, is_new, way):
    user.type(typed)
    if way == "mouse":
        type_at(user, seat(user, 1), "bob")
        click_winner(user)
    else:
        user.type("\n" if way == "\n" else "\tbob\t1")
    assert (games(user), len(members(user))) == ([], 5)
    assert seat(user, 0).list.isVisible()
    if way == "mouse":
        user.point_at_row(seat(user, 0).list, int(is_new))
    else:
        user.press("Up" if is_new else "Down", "Return")
    if way == "\n":
        user.type("bob\n1")
    assert games(user) == [[typed if is_new else member, "Bob Stone"]]


@pytest.mark.parametrize("typed", ["mar", "77"])
def test_a_click_elsewhere_guesses_at_nobody(user, typed):
    user.type(typed)
    type_at(user, seat(user, 1), "bob")
    assert seat(user, 0).tag.text() == "Who?"
    click_winner(user)
    assert (games(user), len(members(user))) == ([], 5)


def test_typing_past_a_question_runs_no_names_together(user):
    user.type("Ann\nZoe\n")
    assert seat(user, 0).text() == "Zoe"


def test_a_second_button_pressed_on_the_list_does_no_harm(user):
    user.type("ali")
    viewport = seat(user, 0).list.viewport()
    place = viewport.mapTo(
        user.window, seat(user, 0).list.visualItemRect(seat(user, 0).list.item(0)).center()
    )
    for act in (QTest.mousePress, QTest.mouseRelease):
        for button in (Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton):
            act(user.window.windowHandle(), button, pos=place)
    assert seat(user, 0).text() == "Alice Wong"


def test_a_game_is_corrected_to_a_newcomer(user):
    user.type("ali\tbob\t1")
    user.click_row(user.window.workspace.page.table, 0)
    user.press("Return")
    user.fill(user.dialog.fields.lineup.sides[1].seats[0], "Zoe")
    user.point_at(user.dialog.action)
    assert games(user) == [["Alice Wong", "Zoe"]]
    user.desk.undo()
    assert "Zoe" not in members(user)


def test_a_field_for_members_only_takes_a_click_on_save_and_names_a_stranger(user):
    dialog = user.menu("Adjust")
    user.type("Zoe\t25\t\tPrize\n")
    assert "The club has no player “Zoe”." in user.reads()
    user.fill(dialog.player, "Ali")
    user.point_at(dialog.action)
    assert games(user) == [["Alice Wong"]]


def tab_to(user, widget):
    for _ in range(30):
        if widget.hasFocus():
            return
        user.press("Tab")
    raise AssertionError("Tab never gets there")


def pick_by_mouse(user, box, text):
    user.point_at(box)
    user.qtbot.wait(600)  # Qt takes a quick release for the end of the click that opened the list
    user.point_at_row(box.view(), box.findText(text))


@pytest.mark.parametrize("way", ["Enter", "Tab, Enter", "Tab, Space", "mouse"])
def test_a_new_club_and_its_first_game(launch, tmp_path, way):
    remember("folder", str(tmp_path))
    user = launch()
    new = user.find("New club…", QAbstractButton)
    if way == "mouse":
        user.point_at(new)
        type_at(user, user.find("Club name", QLineEdit), "Rooks")
        pick_by_mouse(user, user.find("What is played", QComboBox), "Chess")
        user.point_at(user.dialog.action)
    else:
        tab_to(user, new)
        user.press("Return")
        user.type("Rooks")
        if way != "Enter":
            user.type("\tChess")
            tab_to(user, user.dialog.action)
        user.press("Space" if way == "Tab, Space" else "Return")
    assert user.desk.club.contents.name == "Rooks"
    assert (user.desk.ratings.ladder.sport == "chess") == (way != "Enter")
    user.type("Ann\tBob\t1")
    assert games(user) == [["Ann", "Bob"]]


def test_enter_on_cancel_makes_no_club(launch, tmp_path):
    remember("folder", str(tmp_path))
    user = launch()
    user.click("New club…")
    user.type("Rooks")
    tab_to(user, user.find("Cancel", QAbstractButton))
    user.press("Return")
    assert not (user.dialog or user.desk)


def new_event(user):
    user.page("events")
    user.point_at(user.find("New event…", QAbstractButton))
    return user.dialog


def started(user):
    contents = user.desk.club.contents
    return [(contents.events[stage.event].name, stage.system) for stage in contents.stages.values()]


@pytest.mark.parametrize("way", ["Enter", "Tab, Enter", "Tab, Space", "mouse"])
def test_a_new_event(user, way):
    dialog = new_event(user)
    number = dialog.kinds.rows.index("swiss")
    user.type("Spring Open")
    if way == "mouse":
        user.point_at_row(dialog.kinds, number)
        user.point_at(dialog.action)
    else:
        user.press(*["Down"] * number)
        if way != "Enter":
            tab_to(user, dialog.action)
        user.press("Space" if way == "Tab, Space" else "Return")
    assert started(user) == [("Spring Open", "swiss")]


def test_a_ctrl_click_leaves_the_kind_of_event_chosen(user):
    dialog = new_event(user)
    number = dialog.kinds.rows.index("swiss")
    user.point_at_row(dialog.kinds, number)
    user.type("Spring Open")
    user.point_at_row(dialog.kinds, number, Qt.KeyboardModifier.ControlModifier)
    assert dialog.kinds.selected() == ["swiss"]
    user.point_at(dialog.action)
    assert started(user) == [("Spring Open", "swiss")]


@pytest.mark.parametrize("key", ["\n", "\t", "mouse"])
def test_checking_in_a_member_and_a_newcomer(user, key):
    new_event(user).submit()
    user.settle()
    field = user.find("Check in", QLineEdit)
    for name in ("ali", "Zoe"):
        type_at(user, field, name)
        user.point_at_row(field.list, 0) if key == "mouse" else user.type(key)
    type_at(user, field, "Nobody")
    user.point_at(user.window.workspace.page_buttons["events"])
    assert "Here: 2" in user.reads()
    assert set(members(user)) & {"Zoe", "Nobody"} == {"Zoe"}
