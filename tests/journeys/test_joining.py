"""Two laptops and a sync service, and a club that release 1.0.0 wrote."""

import shutil
from datetime import date

import pytest
from PySide6.QtCore import Qt

from elo_desk.club.edits import anonymization, games
from elo_desk.club.files.backups import Backups
from elo_desk.ui.flows.joining import banner
from tests.club.joining.copies import copy_of
from tests.damage import sql
from tests.store.test_upgrading import RELEASED, released, version


@pytest.fixture
def club(scene, monkeypatch):
    monkeypatch.setattr(banner, "LOOK_MS", 10)
    for winner, loser in (("Anna", "Boris"), ("Boris", "Carla"), ("Anna", "Carla")):
        scene.play(winner, loser, day=date.today())
    return scene


def results(user):
    return user.desk.ratings.games["result"].tolist()


def test_the_deputys_evening(club, launch, tmp_path):
    deputy = copy_of(club, "stick")
    first = club.games()[0]
    games.edit(deputy.club, first, first._replace(result=0.5))
    deputy.club.close()
    user = launch(deputy.path)
    user.enter("Carla", "Anna")
    user.enter("Carla", "Boris", "2")
    user.quit()
    games.edit(club.club, first, first._replace(result=0))

    user = launch(club.path)
    user.menu("Join another copy")
    dialog = user.pick_file(deputy.path)
    assert "2 games from" in user.reads()
    assert "Ratings: " in user.reads()
    assert not dialog.action.isEnabled()
    user.click("The other copy: Anna ½–½ Boris")
    assert "1 correction" in user.reads()
    user.click("Join")
    assert results(user) == [0.5, 1, 1, 1, 0]
    assert Backups(user.desk.club.file).listed()[0].held.games == 3
    user.menu("Undo")
    assert results(user) == [0, 1, 1]


def test_a_conflicted_copy_beside_the_club_is_offered(club, launch, qtbot):
    user = launch(club.path)
    other = copy_of(club, "club (Laptop's conflicted copy 2025-03-10)")
    other.play("Dora", "Anna", day=date.today())
    other.club.close()
    qtbot.waitUntil(lambda: "has changes that it lacks" in user.reads())
    user.click("Join…")
    user.click("Join")
    assert len(results(user)) == 4
    qtbot.waitUntil(lambda: "has changes that it lacks" not in user.reads())


def test_games_lost_to_an_older_copy_come_back_in_one_click(club, launch, qtbot):
    club.club.close()
    older = club.path.read_bytes()
    user = launch(club.path)
    for _ in range(3):
        user.enter("Carla", "Anna")
    club.path.write_bytes(older)
    qtbot.waitUntil(lambda: "lacks your latest changes" in user.reads())
    assert len(results(user)) == 3
    user.click("Bring them back")
    assert len(results(user)) == 6
    qtbot.waitUntil(lambda: "lacks your latest changes" not in user.reads())


def test_a_like_game_is_asked_about_when_changes_are_brought_back(club, launch, qtbot):
    other = copy_of(club, "other")
    other.play("Carla", "Anna", day=date.today())
    other.club.close()
    club.club.close()
    user = launch(club.path)
    user.enter("Carla", "Anna")
    shutil.copyfile(other.path, club.path)
    qtbot.waitUntil(lambda: "lacks your latest changes" in user.reads())
    dialog = user.click("Bring them back")
    assert ("1 game looks alike in both" in user.reads(), dialog.action.isEnabled()) == (
        True,
        False,
    )
    user.click("Two games")
    user.click("Join")
    assert len(results(user)) == 5


def test_the_organizer_says_who_was_anonymized_and_which_games_are_one(club, launch):
    deputy = copy_of(club, "stick")
    for scene in (club, deputy):
        for opponent in ("Anna", "Boris"):
            scene.play("Nina Newman", opponent, day=date.today())
    deputy.play("Anna", "Boris", day=date.today(), event="Newman Trophy")
    deputy.club.close()
    anonymization.anonymize(club.club, club.id("Nina Newman"))
    user = launch(club.path)
    user.menu("Join another copy")
    user.pick_file(deputy.path)
    user.click("Yes, as Nina Newman")
    user.click("Yes, erase the name")
    user.click("All were entered twice")
    assert "2 games in both copies, counted once" in user.reads()
    user.click("Join")
    assert len(results(user)) == 6
    assert b"Newman" not in club.path.read_bytes()


def test_nothing_goes_out_while_a_replaced_file_lacks_an_anonymizing(club, launch, qtbot, cli):
    older, site = club.path.read_bytes(), club.path.with_name("site")
    anonymization.anonymize(club.club, club.id("Boris"))
    club.club.close()
    club.path.write_bytes(older)
    for command in (("publish", club.path, site), ("serve", club.path, "--port", 0)):
        ran = cli(*command)
        assert (ran.code, "still names someone" in ran.err) == (1, True)

    user = launch(club.path)
    qtbot.waitUntil(lambda: "lacks your latest changes" in user.reads())
    user.click("Ignore")
    assert "someone was anonymized" in user.reads()
    user.click("OK")
    user.fill(user.menu("Publish the site to").folder, str(site))
    user.click("Publish")
    assert ("still names someone" in user.reads(), site.exists()) == (True, False)
    user.click("Cancel")
    user.click("Bring them back")
    user.click("Replace the backups")
    assert cli("publish", club.path, site).code == 0
    assert "Boris" not in (site / "index.html").read_text("utf-8")


def test_another_club_in_the_files_place_is_told_once(club, new_scene, launch, qtbot):
    user = launch(club.path)
    shutil.copyfile(new_scene().path, club.path)
    qtbot.waitUntil(lambda: "Another file has been put" in user.reads())
    user.click("OK")
    user.desk.pick_up_outside_changes()
    assert not user.dialog
    user.enter("Carla", "Anna")
    assert sql(club.path, "SELECT count(*) FROM game") == [(0,)]


def test_a_released_club_goes_on_after_its_upgrade(launch, tmp_path, cli):
    path = released("organizer", tmp_path)
    user = launch(path)
    assert "can no longer open it" in user.reads()
    assert (version(path), len(results(user))) == (3, 7)

    log = user.menu("Change log")
    user.choose(log.player, "Di Marsh")
    assert "Merge players" not in [entry.title for entry in log.table.rows]
    user.choose(log.kind, "Delete game")
    user.click("Reverse this change")
    user.click("Close")
    assert len(results(user)) == 8
    assert cli("import", path, RELEASED / "sheet.csv").code == 0
    assert sql(path, "SELECT count(*) FROM game") == [(8,)]

    backups = Backups(user.desk.club.file)
    shutil.copy(
        RELEASED / "backup.elodesk", backups.folder / "00000_2025-02-09T100000Z_automatic.elodesk"
    )
    table = user.menu("Backups").table
    user.click_row(table, len(table.rows) - 1)
    user.click("Restore…")
    user.click("Restore")
    ratings = {row["name"]: row["rating"] for row in cli("export", path, "standings").rows}
    assert (len(results(user)), ratings["Anne Lee"], version(path)) == (4, "1516", 3)


def test_a_released_clubs_round_goes_on_after_its_upgrade(launch, tmp_path, cli):
    path = released("organizer", tmp_path)
    user = launch(path)
    user.page("events")
    user.type("1\n=\n")
    table = cli("export", path, "table", "--event", "Spring Swiss").rows
    points = {row["name"]: float(row["points"]) for row in table}
    assert points == {
        **{"Ann Lee": 1, "Cy Dunn": 1, "Di Marsh": 0.5, "Ed Finch": 0.5},
        **{"Bob Roy": 0, "Flo Quixote": 0},
    }
    user.click("Pair round 2")
    fixtures = cli("export", path, "fixtures", "--event", "Spring Swiss").rows
    assert [row["round"] for row in fixtures] == list("111222")


def test_only_ticked_mentions_are_erased(scene, launch):
    scene.add("Will Black", number="100")
    scene.play("Will Black", "Ann", note="Black lost on time; Ann will pay 100 euros")
    scene.play("Bob", "Ann", event="Black Memorial", note="Arbiter: Black, Will")
    user = launch(scene.path)
    user.click_row(user.page("players").table, 2)
    mentions = user.click("Anonymize…").mentions
    items = {mentions.item(n).text(): mentions.item(n) for n in range(mentions.count())}
    assert [text for text, item in items.items() if item.checkState() == Qt.CheckState.Checked] == [
        "Arbiter: [Black, Will]"
    ]
    items["[Black] Memorial"].setCheckState(Qt.CheckState.Checked)
    user.click("Anonymize")
    assert sql(scene.path, "SELECT note FROM game") == [
        ("Black lost on time; Ann will pay 100 euros",),
        ("Arbiter: Former member 1",),
    ]
    assert b"Black Memorial" not in scene.path.read_bytes()
