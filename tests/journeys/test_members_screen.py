from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QPushButton

from elo_desk.club.edits.pin import has_pin, set_pin
from elo_desk.club.events.entries import check_in
from elo_desk.club.events.rounds import pair_next
from elo_desk.ui.flows.phones.switch import phones_of
from elo_desk.ui.kit.table import Table
from elo_desk.ui.pages.members.screen import MembersScreen
from tests.journeys.events import start_event
from tests.journeys.user import User


def screens():
    windows = QApplication.topLevelWidgets()
    return [each for each in windows if isinstance(each, MembersScreen) and each.isVisible()]


def member(user):
    (screen,) = screens()
    return User(screen, user.qtbot)


def everything_shown(user):
    tables = [each for each in user.window.findChildren(Table) if each.isVisible()]
    cells = [text for table in tables for n in range(len(table.rows)) for text in table.texts(n)]
    boxes = user.window.findChildren(QComboBox)
    choices = [box.itemText(n) for box in boxes for n in range(box.count())]
    return "\n".join([user.reads(), *cells, *choices])


def time_passes(user):
    user.window.clock.timeout.emit()
    user.settle()
    return user.window.page_name


def test_a_member_finds_their_games_and_compares_with_a_friend(launch, base):
    base.add("Dai", 1500, reading="だい")
    user = member(launch(base.path, view=True))
    assert user.window.isFullScreen()
    user.click_row(user.window.page, 0, 1)
    finder = user.window.page
    assert finder.name.text() == "A"
    assert [finder.games.texts(n)[1:] for n in (0, 1)] == [["Beat C", "+14.5"], ["Beat B", "+16.0"]]
    user.choose("Compare with…", "B")
    assert [curve.player for curve in finder.chart.curves] == [base.id("A"), base.id("B")]
    assert "Head-to-head (W-D-L): 1-0-0" in user.reads()
    user.click_row(finder.games, 0)
    assert "32 × (1 − 0.5000) = +16.00" in user.reads()
    user.fill("Find your name", "ダ\n")
    assert finder.name.text() == "Dai"


def test_it_shows_nothing_private_and_changes_nothing(launch, scene):
    private = {"reading": "secret", "group": "Secret", "note": "secret", "birth_year": 1937}
    twins = [scene.add("Kim Lee", 1500, number=n, **private) for n in ("90417", "90418")]
    scene.add("Shy", unlisted=True)
    scene.play("Shy", "Other", note="secret")
    event = start_event(scene, ["Shy", "Other"])
    check_in(scene.club, event, twins)
    pair_next(scene.club, event, date.today())
    before = scene.path.read_bytes()
    user, seen = member(launch(scene.path, view=True)), ""
    for name, control in user.window.buttons.items():
        user.click(control)
        if name == "Find me":
            for number in range(4):
                user.click_row(user.window.page.names, number)
                seen += everything_shown(user)
        if name == "Simulator":
            user.click("A wins")
        seen += everything_shown(user)
    assert "Kim Lee (2)" in seen
    assert "Shy" in seen
    assert not [word for word in ("secret", "9041", "1937") if word in seen.lower()]
    assert scene.path.read_bytes() == before


def test_left_alone_it_cycles_and_a_touch_stops_it(launch, base):
    start_event(base, "ABC", paired=True)
    user = member(launch(base.path, view=True))
    assert "Round 1" in user.reads()
    assert [time_passes(user) for _ in range(4)] == [
        "Cross-table",
        "Standings",
        "Movers",
        "Pairings",
    ]
    turning = user.window.clock.interval()
    QTest.keyClick(user.window.windowHandle(), Qt.Key.Key_Down)
    assert user.window.clock.interval() > 3 * turning
    user.click("Find me")
    user.fill("Find your name", "B\n")
    assert time_passes(user) == "Pairings"
    user.click("Find me")
    assert "Tap your name" in user.reads()


def test_a_long_list_is_shown_to_its_end_before_the_next_page(launch, scene):
    for number in range(30):
        scene.add(f"Player {number}", 1500 + number)
    user = member(launch(scene.path, view=True))
    table, seen = user.window.page, set()
    while user.window.page_name == "Standings":
        seen |= {table.rowAt(y) for y in range(table.viewport().height())}
        time_passes(user)
    assert seen >= set(range(30))


def test_it_follows_the_organizers_typing(launch, base):
    organizer = launch(base.path)
    organizer.page("results")
    organizer.menu("Members")
    screen = member(organizer).window
    organizer.settle()
    organizer.enter("C", "A")
    assert sum(row.games for row in screen.page.rows) == 8
    organizer.quit()
    assert not screens()


def test_opened_for_viewing_it_follows_another_program(launch, base, qtbot):
    main = launch(base.path, view=True)
    user = member(main)
    assert not main.window.isVisible()
    base.play("D", "A")
    qtbot.waitUntil(lambda: user.window.page.rows[0].name == "D")
    user.find("Leave").click()
    assert main.desk is None


def test_a_pin_guards_the_way_out(launch, base):
    organizer = launch(base.path)
    organizer.menu("PIN")
    organizer.type("12\n")
    assert "4 to 12 digits" in organizer.reads()
    organizer.type("34\n")
    organizer.menu("Members")
    user = member(organizer)
    assert not organizer.window.isVisible()
    user.press("Esc")
    user.type("4321\n")
    assert "not the PIN" in user.reads()
    for key in "1239←4":
        user.click(key)
    user.find("Leave").click()
    organizer.settle()
    assert organizer.window.isVisible()
    assert not screens()


def test_a_keypad_that_is_left_open_goes_away(launch, base):
    set_pin(base.club, "1234")
    user = member(launch(base.path, view=True))
    assert user.click("Leave")
    time_passes(user)
    assert user.dialog is None
    assert user.window.isVisible()


def test_escape_in_the_search_box_clears_it_and_stays(launch, base):
    organizer = launch(base.path)
    organizer.menu("Members")
    user = member(organizer)
    user.click("Find me")
    user.fill("Find your name", "B")
    user.press("Esc", "Esc")
    assert screens()
    assert len(user.window.page.names.rows) == 3


def test_the_main_windows_commands_are_off_while_it_is_locked(launch, base):
    set_pin(base.club, "1234")
    organizer = launch(base.path)
    organizer.page("results")
    organizer.enter("C", "A")
    organizer.menu("Members")
    user = member(organizer)
    for command in ("Undo", "PIN", "Close club"):
        assert organizer.menu(command) is None
    assert len(organizer.desk.ratings.games) == 4
    user.press("Esc")
    user.type("1234")
    user.find("Leave").click()
    organizer.settle()
    organizer.menu("Undo")
    assert len(organizer.desk.ratings.games) == 3
    organizer.menu("PIN")
    organizer.type("1111\t5678\n")
    assert "not the PIN" in organizer.reads()
    assert not [
        b
        for b in organizer.dialog.findChildren(QPushButton)
        if b.isVisible() and "forgot" in b.text()
    ]


def test_a_forgotten_pin_can_be_removed_after_opening_the_club_afresh(launch, base):
    set_pin(base.club, "1234")
    organizer = launch(base.path)
    organizer.menu("PIN")
    organizer.click("I have forgotten it")
    assert not has_pin(organizer.desk.ratings.contents)


def test_the_phones_code_shows_while_the_club_is_open_to_them(launch, base):
    organizer = launch(base.path)
    organizer.menu("Members")
    code = member(organizer).window.code
    assert not code.isVisible()
    phones_of(organizer.desk).switch_on("127.0.0.1")
    assert code.isVisible()
    phones_of(organizer.desk).switch_off()
    assert not code.isVisible()
