"""How well sheets are read: right, right after one question, refused, or misread.

    python benchmarks/importing.py [FOLDER] [--list]

Beside each sheet stands a file of the same name, ending in .games, with its right games:

    # bad lines: 14 30
    Ann > Bob
    Ann + Bob = Cy + Di
    Ann > Bob = Cy > Di (unrated)

Sides go best first. The lines that are named as bad may be refused, and "# sheet: NAME" picks a
workbook's sheet. Dates are not judged: any that the import asks for are supplied.
"""

import argparse
import re
from collections import Counter
from dataclasses import replace
from datetime import date
from enum import Enum
from pathlib import Path

from elo_desk.base.errors import Refusal
from elo_desk.base.names import name_key
from elo_desk.base.records import Kind
from elo_desk.formats.file_types import read_file
from elo_desk.formats.sheets.choices import Choices
from elo_desk.formats.sheets.game_rows import read_games
from elo_desk.formats.sheets.layout import Habits, readings

INVENTED = Path(__file__).parent.parent / "tests" / "scoreboard"
DATES = {"day": date(2020, 1, 1), "year": 2020, "date_order": "dmy"}


class Verdict(Enum):
    RIGHT = "right"
    ASKED = "right after one question"
    REFUSED = "refused, or asked more"
    MISREAD = "misread"


def judge(path):
    text = path.with_suffix(".games").read_text("utf-8")
    notes = dict(re.findall(r"(?m)^# ([\w ]+): (.*)$", text))
    right = Counter(map(parsed, (line for line in text.splitlines() if line and line[:2] != "# ")))
    bad_lines = set(map(int, notes.get("bad lines", "").split()))
    try:
        sheets = read_file(path)
    except Refusal:
        return Verdict.REFUSED
    sheet = next((each for each in sheets if each.name == notes.get("sheet")), sheets[0])
    for answers, layout in readings(sheet, Choices(roster=False), Habits()):
        games, refused_lines = read(sheet, layout, bad_lines)
        if games == right and len(answers) < 2:
            return Verdict.ASKED if answers else Verdict.RIGHT
        # Where no more than the bad lines stop it, the organizer skips those and trusts the rest.
        if not answers and games and (games - right or refused_lines <= bad_lines):
            return Verdict.MISREAD
    return Verdict.REFUSED


def read(sheet, layout, bad_lines=()):
    """Returns the games of all but the bad lines, and the lines that were refused."""
    choices = Choices(day=DATES["day"])
    while True:
        try:
            reading = read_games(sheet, layout, choices)
        except Refusal as refusal:
            if refusal.field not in DATES or getattr(choices, refusal.field):
                return Counter(), set()
            choices = replace(choices, **{refusal.field: DATES[refusal.field]})
        else:
            good = (
                e for e in reading.entries if e.teams[1:] and sheet.lines[e.row] not in bad_lines
            )
            # The club takes like rows with one id for one game.
            once = {(e.label or number, game_of(e)) for number, e in enumerate(good)}
            games = (game for _, game in once)
            return Counter(games), {sheet.lines[problem.row] for problem in reading.problems}


def game_of(entry):
    outcome = entry.outcome
    places = [place for place, _ in outcome.finish] or [1 - outcome.result, outcome.result]
    if outcome.kind is Kind.DOUBLE_FORFEIT:
        places = [0, 0]
    teams = [frozenset(person.key for person in team) for team in entry.teams]
    ranking = tuple(
        frozenset(team for team, own in zip(teams, places, strict=True) if own == place)
        for place in sorted(set(places))
    )
    return ranking, outcome.kind is Kind.RATED


def parsed(line):
    sides = re.sub(r" \((forfeit|unrated)\)$", "", line)
    ranking = tuple(
        frozenset(frozenset(map(name_key, side.split(" + "))) for side in level.split(" = "))
        for level in sides.split(" > ")
    )
    return ranking, sides == line


def sheets_in(folder):
    return sorted(
        path
        for path in folder.iterdir()
        if path.suffix != ".games" and path.with_suffix(".games").exists()
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, nargs="?", default=INVENTED)
    parser.add_argument("--list", action="store_true", help="give each sheet's verdict")
    arguments = parser.parse_args()
    verdicts = {path.name: judge(path) for path in sheets_in(arguments.folder)}
    for verdict in Verdict:
        names = [name for name, own in verdicts.items() if own is verdict]
        print(f"{len(names):4} {verdict.value}", *(names if arguments.list else ()))


if __name__ == "__main__":
    main()
