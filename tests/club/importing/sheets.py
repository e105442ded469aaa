"""Importing text, as if it were a file."""

from datetime import date

from elo_desk.club.importing.import_action import apply_plan
from elo_desk.club.importing.known_games import KnownGames
from elo_desk.club.importing.planner import plan_import
from elo_desk.formats.file_types import read_pasted
from elo_desk.formats.sheets.choices import Choices
from elo_desk.formats.sheets.game_rows import read_games
from elo_desk.formats.sheets.layout import find_layout

TODAY = date(2026, 6, 1)
PLAIN = "date,player_a,player_b,result\n"
# The games of the `base` fixture.
BASE = PLAIN + "2025-03-01,A,B,1\n2025-03-01,B,C,1\n2025-03-01,A,C,1\n"
BASE_FIGURES = [1530.50, 1500.74, 1468.77]


def read(text, **choices):
    (sheet,), choices = read_pasted(text), Choices(today=TODAY, **choices)
    layout = find_layout(sheet, choices)
    assert not layout.lack and len(layout.asked) == len(choices.answers), layout
    return read_games(sheet, layout, choices)


def answering(text, *words):
    """The choices in which each question gets the first answer that has its words."""
    (sheet,), answers = read_pasted(text), ()
    for own in words:
        question = find_layout(sheet, Choices(answers=answers)).asked[len(answers)]
        answers += (next(n for n, answer in enumerate(question.answers) if own in answer),)
    return {"answers": answers}


def side(team):
    return " & ".join(person.name for person in team)


def games(text, **choices):
    reading = read(text, **choices)
    assert not reading.problems
    return [(str(e.day), *map(side, e.teams), e.outcome.result) for e in reading.entries]


def planned(scene, text, source="", **choices):
    known = KnownGames(scene.club.file, scene.ratings)
    (sheet,) = read_pasted(text)
    sheet.source = source
    return plan_import(known, sheet, Choices(today=TODAY, **choices))


def imported(scene, text, **choices):
    plan = planned(scene, text, **choices)
    apply_plan(scene.club, plan)
    return plan


def causes(plan):
    return {plan.sheet.lines[problem.row]: problem.cause for problem in plan.problems}
