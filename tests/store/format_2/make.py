"""Made the files beside it. It runs only on release 2.0.0, commit 71c037b. Never remake them.

    PYTHONPATH=A_CHECKOUT_OF_THAT_COMMIT python tests/store/format_2/make.py

club.elodesk has every competition in mid-round, and a join behind it. deputy.elodesk was then
copied from it, and both went on. reports.json is a phone's report that waits for the club.
expected.json holds what the release exported, also after some more results and after a join.
"""

import io
import json
import os
import shutil
import tempfile
from contextlib import closing, redirect_stdout
from datetime import date
from pathlib import Path

from elo_desk.cli import main
from elo_desk.club.edits import anonymizing, games, players
from elo_desk.club.events import fixtures, setup
from elo_desk.club.events.state import event_named
from elo_desk.club.files.opening import open_club
from elo_desk.competition.tiebreaks import TieBreak
from elo_desk.web.reports import Report, Reported, Reports, Result

FOLDER = Path(__file__).parent
NAMES = "Ann Lee,Bob Roy,Cy Dunn,Di Marsh,Ed Finch,Flo Quixote,Gus Hale,Hal Ito,Ida Voss,佐藤 純"
NAMES = NAMES.split(",")
LADDERS = ("Main", "Table tennis", "Doubles")
HEADER = "date,event,round,player_a,player_b,result"
LATER = "2025-06-01"
# By name: the ladder, the system, how many enter, and the settings.
EVENTS = {
    "Evening": ("Main", "close", 7, []),
    "Swiss": ("Main", "swiss", 10, ["rounds=5"]),
    "Keizer": ("Main", "keizer", 7, []),
    "League": ("Main", "round_robin", 6, []),
    "League with a leaver": ("Main", "round_robin", 4, []),
    "Cup": ("Main", "knockout", 6, ["third_place=on"]),
    "Match": ("Main", "team_match", 0, []),
    "Boxes": ("Table tennis", "boxes", 6, ["group_size=3", "promote=1", "scoring=ittf"]),
    "Open": ("Table tennis", "groups_knockout", 8, ["tables=2"]),
    "Doubles cup": ("Doubles", "knockout", 4, []),
    "Doubles evening": ("Doubles", "close", 8, ["doubles=on"]),
}
DAYS = {name: f"2025-04-{2 * number + 1:02}" for number, name in enumerate(EVENTS)}


def run(*words):
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8")) as out:
        assert main([str(word) for word in words]) == 0, words
    return out.buffer.getvalue().decode().splitlines()


def sheet(lines, name="sheet.csv"):
    Path(name).write_text("\n".join(lines), encoding="utf-8")
    return name


def roster(names, name="roster.csv"):
    return sheet(["name", *names], name)


def open_games(path, event):
    with closing(open_club(path)) as club:
        state = event_named(club, event, None)
        return state.playing if state.settings["tables"] else state.unfinished


def play(path, event, count=None, day=None):
    """Give results to the first open games: a mix of wins, losses and, where it can be, draws."""
    may_draw = event in ("Swiss", "Keizer", "League", "Match")
    for match in open_games(path, event)[:count]:
        result = (1, 0, 1, 0.5 if may_draw else 1)[match.fixture.id % 4]
        with closing(open_club(path)) as club:
            own = event_named(club, event, None).event.id
            when = date.fromisoformat(day or DAYS[event])
            fixtures.set_result(club, own, match.fixture.id, result, when, sure={"day"})


def pair(path, event, *more):
    return run("pair", path, event, "--date", DAYS[event], *more)


def player(club, name):
    return club.contents.roster.named(name)[0]


def begin(path):
    run("new", path, "--name", "Format 2", "--sport", "chess")
    run("ladder", path, "Table tennis", "--sport", "table_tennis")
    run("ladder", path, "Doubles", "--sport", "foosball", "--shape", "doubles")
    ratings = [f"{name},{1800 - 45 * number}" for number, name in enumerate(NAMES)]
    for ladder in LADDERS:
        run("import", path, sheet(["name,rating", *ratings]), "--players", "--ladder", ladder)
    played = ["2025-03-01,,,Ann Lee,Bob Roy,0", "2025-03-01,,,Cyrus D,Ida Voss,1"]
    run("import", path, sheet([HEADER, *played, "2025-03-02,,,Ed Finch,Gus Hale,0.5"]))
    for name, (ladder, system, count, settings) in EVENTS.items():
        entering = ["--enter", roster(NAMES[:count])]
        if system == "team_match":
            entering = ["--enter", roster(NAMES[:3], "home.csv"), "--group", "Home"]
            entering += ["--enter", roster(NAMES[3:6], "away.csv"), "--group", "Away"]
        if name == "Cup":  # under the spelling that is merged later
            entering = ["--enter", roster([*NAMES[:2], "Cyrus D", *NAMES[3:count]])]
        options = ["--ladder", ladder, "--system", system, "--date", DAYS[name], *entering]
        run("event", path, name, *options, *(f"--set={each}" for each in settings))
        pair(path, name)


def play_on(path):
    play(path, "Evening", 2)
    play(path, "Swiss")
    pair(path, "Swiss", "--bye", "Hal Ito")
    play(path, "Swiss", 3)
    (late,) = open_games(path, "Swiss")
    with closing(open_club(path)) as club:
        fixtures.postpone(club, event_named(club, "Swiss", None).event.id, late.fixture.id)
    run("event", path, "Swiss", "--withdraw", "Ida Voss")
    pair(path, "Swiss")
    play(path, "Swiss", 2)
    play(path, "Keizer")
    pair(path, "Keizer", "--absent", "Bob Roy")
    play(path, "Keizer", 1)
    play(path, "League", 7)
    play(path, "League with a leaver", 2)
    run("event", path, "League with a leaver", "--withdraw", "Di Marsh")
    play(path, "Cup", 2)
    play(path, "Match", 1)
    play(path, "Boxes")
    run("event", path, "Boxes", "--next-cycle", "--date", "2025-05-01")
    play(path, "Boxes", 2, "2025-05-01")
    for _ in range(2):
        play(path, "Open")
    play(path, "Doubles cup", 1)
    play(path, "Doubles evening", 1)
    with closing(open_club(path)) as club:
        setup.set_tie_breaks(club, [TieBreak.WINS, TieBreak.SONNEBORN_BERGER, TieBreak.DIRECT])
        players.merge(club, player(club, "Cy Dunn"), player(club, "Cyrus D"))
        anonymizing.anonymize(club, player(club, "Flo Quixote"))


def part(path, deputy):
    """Leave a join behind the club, and then two copies that have each gone their own way."""
    shutil.copy(path, deputy)
    play(path, "League", 1)
    play(deputy, "Match", 1)
    run("import", deputy, sheet([HEADER, "2025-05-02,,,Kim Park,Ann Lee,1"]))
    run("join", path, deputy)

    shutil.copy(path, deputy)
    run("import", path, sheet([HEADER, "2025-05-03,,,Lou Webb,Bob Roy,0"]))
    with closing(open_club(path)) as club:
        games.delete(club, [3])
        fixture = open_games(path, "League")[-1].fixture
        fixtures.change_sides(club, event_named(club, "League", None).event.id, fixture.id)
    run("import", deputy, sheet([HEADER, "2025-05-04,,,Max Ode,Cy Dunn,0.5"]))
    play(deputy, "Cup", 1)
    play(deputy, "Keizer")
    pair(deputy, "Keizer")


def report(path):
    """Report that the first side has won the team match's last game. Return its players."""
    (match,) = open_games(path, "Match")
    game = match.game._replace(result=1.0)
    reported = Reported(game.ladder, date(2025, 5, 5), game.teams, game.event, match.fixture.id)
    Reports(FOLDER / "reports.json").add(reported, Report("a phone", game.a, Result.of(game)))
    with closing(open_club(path)) as club:
        return [club.contents.roster.name(each) for each in game.players]


def exports(path):
    found = {name: run("export", path, "standings", "--ladder", name) for name in LADDERS}
    return {"standings": found, "events": {name: event_exports(path, name) for name in EVENTS}}


def event_exports(path, name):
    return {what: run("export", path, what, "--event", name) for what in ("table", "fixtures")}


def going_on(path, name):
    """On a copy, the first side wins each open game, and the event is paired again."""
    copy = Path(shutil.copy(path, f"{name}.elodesk"))
    with closing(open_club(copy)) as club:
        said = club.contents.roster.name
        results = [
            f"{LATER},{name},{match.fixture.round},"
            + ",".join(" / ".join(map(said, team)) for team in match.game.teams)
            + ",1"
            for match in open_games(copy, name)
        ]
    run("import", copy, sheet([HEADER, *results]), "--ladder", EVENTS[name][0])
    table = run("export", copy, "table", "--event", name)
    paired = run("pair", copy, name, "--date", LATER) if name not in ("League", "Match") else []
    return {"results": [HEADER, *results], "table": table, "paired": paired}


def make():
    path, deputy = Path("club.elodesk"), Path("deputy.elodesk")
    begin(path)
    play_on(path)
    part(path, deputy)
    expected = exports(path) | {"reported": report(path)}
    expected["going on"] = {name: going_on(path, name) for name in EVENTS}
    joined = shutil.copy(path, "joined.elodesk")
    run("join", joined, deputy)
    expected["joined"] = exports(joined)
    text = json.dumps(expected, indent=1, ensure_ascii=False)
    (FOLDER / "expected.json").write_text(text + "\n", encoding="utf-8")
    for each in (path, deputy):
        run("check", each)
        shutil.copy(each, FOLDER)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ELO_DESK_HOME"] = str(Path(folder) / "home")
        os.chdir(folder)
        make()
