"""What is recorded from a phone is what its member saw and chose."""

import pytest

from elo_desk.club.edits import ranks
from tests.club.joining.copies import lines
from tests.web.phones import start_event


@pytest.fixture
def pair(scene):
    scene.add("Ann")
    scene.add("Bo")
    return scene


def report(phone, button, scene, opponent):
    return phone.ask("me", casual_form(phone, button, opponent=scene.player(opponent).uuid))


def casual_form(phone, button, **fields):
    page = phone.ask("me")
    below = page.html.partition("Report a game outside any event")[2]
    return phone.form(button, page._replace(html=below), **fields)


@pytest.mark.parametrize(
    ("answer", "waiting"),
    [
        ("It is another game", [("Ann 1–0 Bo", ""), ("Ann 0–1 Bo", "")]),
        (
            "It is the same game",
            [(game, "The reports disagree") for game in ("Ann 1–0 Bo", "Ann 0–1 Bo")],
        ),
    ],
)
def test_the_second_winner_is_asked_whether_it_is_another_game(pair, serve, answer, waiting):
    served = serve(pair)
    ann, bo = served.phone("Ann"), served.phone("Bo")
    report(ann, "I won", pair, "Bo")
    question = report(bo, "I won", pair, "Ann")
    assert "Ann 1–0 Bo · Reported by Ann" in question.text and len(served.lines()) == 1
    for _ in range(2):  # a double tap
        bo.answer(question, answer)
    assert [(game, remark) for game, _, remark in served.lines()] == waiting


@pytest.mark.parametrize(
    ("answer", "games"),
    [("It is another game", ["Ann 1 Bo", "Ann 0 Bo"]), ("It is the same game", ["Ann 0 Bo"])],
)
def test_another_result_replaces_a_waiting_one_only_if_the_member_says_so(
    pair, serve, answer, games
):
    served = serve(pair)
    ann = served.phone("Ann")
    report(ann, "I won", pair, "Bo")
    ann.answer(ann.press("I lost"), answer)
    while served.lines():
        served.accept()
    assert lines(pair) == games


def test_a_game_that_is_accepted_during_the_question_is_not_recorded_again_unasked(pair, serve):
    served = serve(pair)
    ann, bo = served.phone("Ann"), served.phone("Bo")
    report(ann, "I won", pair, "Bo")
    question = report(bo, "I lost", pair, "Ann")
    served.accept()
    assert "dealt with that game already" in bo.answer(question, "It is the same game").text
    assert not served.lines()


def test_a_game_outside_any_event_leaves_the_league_s_fixture_open(pair, serve):
    start_event(pair, "round_robin", ["Ann", "Bo"])
    served = serve(pair)
    ann = served.phone("Ann")
    report(ann, "I won", pair, "Bo")
    served.accept()
    assert [(game.event, game.fixture) for game in pair.games()] == [(None, None)]
    assert "against Bo" in ann.ask().text


@pytest.mark.parametrize(
    ("answer", "handicap"),
    [("Six pieces for Pupil", "Six pieces"), ("Even", None), ("Rook for Pupil", "Rook")],
)
def test_a_shogi_game_has_the_handicap_that_was_chosen(new_scene, serve, answer, handicap):
    scene = new_scene(sport="shogi")
    pupil, master = scene.add("Pupil"), scene.add("Master")
    ranks.give(scene.club, scene.ladder, pupil, -7, None, "")
    ranks.give(scene.club, scene.ladder, master, 4, None, "")
    served = serve(scene)
    phone = served.phone("Pupil")
    question = report(phone, "I won", scene, "Master")
    assert "did you play? Six pieces for Pupil Even" in question.text and not served.lines()
    phone.answer(question, answer)
    assert f"({answer})" in phone.ask().text and f"({answer})" in served.lines()[0][0]
    ranks.give(scene.club, scene.ladder, pupil, 1, None, "")
    served.accept()
    (game,) = scene.games()
    assert (game.a, game.b, game.result) == (master, pupil, 0)
    assert (game.handicap and scene.club.contents.handicaps[game.handicap].name) == handicap
    assert game.handicap_to_b == bool(handicap)


@pytest.fixture
def table(new_scene, serve):
    scene = new_scene(sport="mahjong")
    start_event(scene, "close", "ABCD")
    return serve(scene)


def finish(places, scores):
    fields = {f"place{seat}": place for seat, place in enumerate(places)}
    return fields | {f"score{seat}": score for seat, score in enumerate(scores)}


@pytest.mark.parametrize(
    ("places", "scores", "cause"),
    [
        ([1, 2, 3, 4], [40, 10, 30, 20], "{2} scored more than {1}, but is not placed higher"),
        ([1, 1, 3, 4], [40, 30, 20, 10], "{0} scored more than {1}, but is not placed higher"),
        ([1, 2, 3, 4], [40, 30, "", 10], "No score is given for {2}."),
        ([1, "", 3, 4], [40, 30, 20, 10], "No place is given for {1}."),
    ],
)
def test_a_table_s_refusal_names_the_cause_and_keeps_the_form(
    table, new_phone, places, scores, cause
):
    slots = table.scene.club.contents.fixtures[1].slots
    names = [table.scene.ratings.name(slot.players[0]) for slot in slots]
    page, typed = new_phone(), finish(places, scores)
    page.goto(table.server.address)
    page.get_by_role("button", name="A", exact=True).click()
    for name, value in typed.items():
        field = page.locator(f"[name={name}]")
        (field.fill if "score" in name else field.select_option)(str(value))
    page.get_by_role("button", name="Send").click()
    assert cause.format(*names) in page.inner_text(".own .refusal")
    page.wait_for_function("() => lastNews")  # the live parts have been brought up to date
    assert {name: page.input_value(f"[name={name}]") for name in typed} == {
        name: str(value) for name, value in typed.items()
    }
    assert not table.lines()


def test_places_part_level_scores(table):
    table.phone("A").press("Send", **finish([3, 4, 2, 1], [100, -50, 100, 300]))
    table.accept()
    sides = table.scene.games()[0].sides
    assert [(side.place, side.score) for side in sides] == [(3, 100), (4, -50), (2, 100), (1, 300)]


@pytest.mark.parametrize("in_event", [True, False])
@pytest.mark.parametrize("delay_ms", [0, 100, 300, 600, 1200])
def test_a_double_tap_leaves_one_waiting_report(pair, serve, new_phone, in_event, delay_ms):
    if in_event:
        start_event(pair, "swiss", ["Ann", "Bo"], first_side="a")
    served, page = serve(pair), new_phone()
    page.goto(served.server.address)
    page.get_by_role("button", name="Ann").click()
    if not in_event:
        page.get_by_text("Report a game outside any event").click()
        page.get_by_label("Opponent").select_option(label="Bo")
    button = page.get_by_role("button", name="I won")
    button.click(trial=True)
    box = button.bounding_box()
    # In an event, its lower edge is where "Take my report back" comes to stand.
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] - 1)
    page.mouse.click(*spot)
    page.wait_for_timeout(delay_ms)
    page.mouse.click(*spot)
    page.get_by_text("Ann 1–0 Bo").first.wait_for()
    page.wait_for_load_state("networkidle")
    assert served.lines() == [("Ann 1–0 Bo", "Ann", "")]


def test_a_page_that_has_just_come_takes_no_tap(pair, serve, new_phone):
    page = new_phone()
    page.goto(serve(pair).server.address)
    page.get_by_role("button", name="Ann").click()
    page.wait_for_selector(".own")
    under_finger = """milliseconds => {
        document.body.replaceWith(document.body.cloneNode(true));  // which starts it afresh
        const { x, y } = document.querySelector("summary").getBoundingClientRect();
        document.getAnimations()[0].currentTime = milliseconds;
        return document.elementFromPoint(x + 5, y + 5).tagName }"""
    assert [page.evaluate(under_finger, ms) for ms in (0, 600, 1000)] == ["DIV", "DIV", "SUMMARY"]
