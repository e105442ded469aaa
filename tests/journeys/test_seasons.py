from datetime import date


def test_add_edit_print_delete_and_undo_a_season(scene, launch):
    scene.play("A", "B")
    scene.play("B", "C")
    scene.play("A", "C", day=date(2026, 1, 10))
    user = launch(scene.path)
    panel = user.page("standings").show_tab(1)
    user.settle()
    assert "No seasons yet" in user.reads()

    user.click("Add a season…")
    user.fill("Name", "<b>2026</b>")
    user.fill("Last day", "2025-12-31")
    user.click("Save")
    assert "cannot end before it begins" in user.reads()
    user.fill("Last day", "2026-12-31")
    user.click("Save")
    assert panel.picker.currentText() == "<b>2026</b>"
    assert [panel.table.texts(number) for number in range(len(panel.table.rows))] == [
        ["1", "A", "1", "100.0%", "1", "1-0-0", "+14.5", "1530"],
        ["2", "C", "0", "0.0%", "1", "0-0-1", "−14.5", "1469"],
    ]
    assert "Most improved\nA\n+14.5" in user.reads()

    user.click("Edit…")
    user.fill("Pull back (%)", "100")
    user.click("Save")
    assert panel.table.texts(0)[-2:] == ["+16.0", "1516"]

    text = user.click("Print…").preview.printout.pages[0].text.toPlainText()
    title, about, *_ = text.splitlines()
    assert title == "<b>2026</b>" and "+16.0" in text
    assert about in ("Test club · 10 Jan 2026", "Test club · Jan 10, 2026")  # by country
    user.press("Esc")

    user.click("Delete")
    assert "No seasons yet" in user.reads()
    user.menu("Undo")
    assert panel.table.texts(0)[-1] == "1516"
