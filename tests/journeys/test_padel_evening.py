"""An Americano of 14 players on 3 courts, with a latecomer and a leaver."""

from tests.journeys.events import all_games, choose_kind, command, pick, rows, tab

NAMES = [
    *("Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal"),
    *("Ida", "Jo", "Kim", "Lou", "Max", "Ned", "Oz"),
]


def results(page):
    return [row["Result"] for row in rows(page.boards.table) if row["Result"][:1].isdigit()]


def test_a_padel_evening(new_scene, launch):
    scene = new_scene(sport="padel")
    for name in NAMES:
        scene.add(name)
    user = launch(scene.path)
    page = user.page("events")
    user.click("New event…")
    choose_kind(user, "Americano")
    user.fill("Courts", "3")
    user.fill("Rounds", "4")
    user.click("Start")
    for name in NAMES[:14]:
        pick(user, page, name, box=True)
    user.click("Pair all rounds")
    assert [row["Result"] for row in rows(page.boards.table)][:5] == [
        *["Playing"] * 3,
        *["Sits out"] * 2,
    ]

    user.choose("Show", "All games")
    user.type("=")
    assert results(page) == []
    user.type("15\n12\n1\n")
    assert results(page) == ["15–9", "12–12", "1–23"]
    user.type("15-10\n")
    assert "The scores add up to 25, not 24" in user.reads()
    user.press("Esc")

    pick(user, page, "Oz", box=True)
    pick(user, page, "Ann", box=True)
    user.click("Pair again from round 2")
    later = " ".join(" ".join(row.values()) for row in all_games(user, page)[5:])
    assert later.count("Oz") == 3 and "Ann" not in later
    cards = command(user, "Print", "A card for each player").preview.printout.pages
    assert cards[0].text.toPlainText().count("Opponents") == 15
    user.click("Cancel")

    # A score that is typed on the Results page goes to its court.
    state = page.open_event.state
    four = [state.name(player) for player in state.playing[0].competitors]
    user.page("results")
    user.type("".join(f"{name}\n" for name in four) + "12\n")
    page = user.page("events")
    assert results(page)[3:] == ["12–12"]

    page.boards.table.setFocus()
    user.press("Return")
    user.type("24\n" * 8)
    assert page.open_event.state.is_over
    tab(user, page, "table")
    table = rows(page.table.view.tables[0])
    assert list(table[0]) == ["Place", "Name", "Games", "Points", "Mean", "Change"]
    assert sum(int(row["Points"]) for row in table) == 12 * 48
    means = [float(row["Mean"]) for row in table]
    assert means == sorted(means, reverse=True)
