from datetime import date

from PySide6.QtCore import Qt


def names(page):
    return [page.table.texts(n)[0] for n in range(len(page.table.rows))]


def test_adding_namesakes_and_sorting_by_reading(launch, scene):
    scene.add("山田", reading="やまだ")
    scene.add("青木", reading="アオキ")
    user = launch(scene.path)
    page = user.page("players")
    for number, rating in (("7", "1,650"), ("8", "")):
        user.click("Add a player…")
        user.type("Ann Lee")
        assert ("Ann Lee is already in the club" in user.reads()) == (number == "8")
        user.fill("Member number", number)
        user.fill("Starting rating", f"{rating}\n")
    assert names(page) == ["Ann Lee (7)", "Ann Lee (8)", "青木", "山田"]
    assert page.table.texts(0)[3] == "1650"


def test_a_bad_value_keeps_the_dialog_open(launch, scene):
    user = launch(scene.path)
    dialog = user.menu("Add a player")
    user.type("Ann")
    user.fill("Starting rating", "strong\n")
    assert "“strong” is not a number" in user.reads()
    assert dialog.name.text() == "Ann"


def test_editing_retiring_and_bringing_back(launch, base):
    user = launch(base.path)
    page = user.page("players")
    user.click_row(page.table, 0, double=True)
    user.fill("Name", "Ann\n")
    user.click("Retire")
    base.club.refresh()
    assert base.rows()["Ann"].rank is None
    user.click("Bring back")
    base.club.refresh()
    assert base.rows()["Ann"].rank == 1


def test_merging(launch, scene):
    for winner, loser in (("Mira Holt", "B"), ("B", "C"), ("Mira Hollt", "C")):
        scene.play(winner, loser)
    user = launch(scene.path)
    page = user.page("players")
    user.fill("Search", "mira")
    user.click_row(page.table, 0)
    user.click_row(page.table, 1, keys=Qt.KeyboardModifier.ControlModifier)
    user.click("Merge…")
    user.click("Swap")
    user.click("Merge")
    assert names(page) == ["Mira Holt"]
    assert page.table.texts(0)[1:3] == ["1530", "2"]


def test_anonymizing_is_confirmed_and_final(launch, base):
    user = launch(base.path)
    page = user.page("players")
    user.click_row(page.table, 1)
    user.click("Anonymize…")
    user.click("Cancel")
    assert names(page) == ["A", "B", "C"]
    user.click("Anonymize…")
    user.click("Anonymize")
    assert names(page) == ["A", "C", "Former member 1"]
    assert not user.window.workspace.undo_button.isEnabled()


def test_only_someone_without_games_can_be_deleted(launch, base):
    base.add("Typo", 1400)
    user = launch(base.path)
    page = user.page("players")
    user.click_row(page.table, 0)
    assert not page.delete.isEnabled()
    user.click_row(page.table, 3)
    user.click("Delete")
    assert names(page) == ["A", "B", "C"]


def test_the_secretarys_details_filter_and_attendance(launch, new_scene, tmp_path):
    scene = new_scene(sport="chess")
    scene.play("Ann Young", "Zoe Abel")
    user = launch(scene.path)
    page = user.page("players")
    user.choose("Order", "By family name")
    assert [player.name for player in page.table.rows] == ["Zoe Abel", "Ann Young"]
    user.click_row(page.table, 0, double=True)
    user.fill("Born", "3 Feb 2014")
    user.click("Federation details")
    user.fill("Federation ID", "400017")
    user.fill("Official rating", "1.600\n")
    scene.club.refresh()
    zoe = scene.player("Zoe Abel")
    assert (zoe.birth_date, zoe.birth_year, zoe.official_rating) == (date(2014, 2, 3), 2014, 1600)
    user.choose("Group", "Rating or age")
    user.fill("Age under", "11\n")
    assert page.table.rows == [zoe]
    user.click("Attendance…")
    assert "Zoe Abel" in user.reads() and "Ann Young" not in user.reads()
    user.click("Export…")
    user.pick_file(tmp_path / "came.csv")
    assert (tmp_path / "came.csv").read_text("utf-8-sig").splitlines()[1].startswith("Zoe Abel,,1")


def test_a_table_tennis_club_is_asked_for_no_federation_or_kana(launch, new_scene):
    user = launch(new_scene(sport="table_tennis").path)
    user.page("players")
    user.click("Add a player…")
    assert not user.dialog.reading.isVisible() and not user.dialog.federation.id.isVisible()
    assert "Dan or kyu" not in user.reads()
