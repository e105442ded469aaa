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
