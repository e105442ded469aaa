"""How the format-1 club and its expected tables were made: python -m tests.store.format_1.make

Once format 1 is released, its files are the promise to every club that has one. Never remake them.
"""

import csv
import os
import random
import tempfile
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

from elo_desk.base.records import Kind, Ladder, Membership, Player, Season, Start
from elo_desk.cli import main as command_line
from elo_desk.club import anonymizing, change_log, games, ladders, pin, players, seasons
from elo_desk.club.exports import standings_table
from elo_desk.club.night import boards, events, rounds
from elo_desk.club.night.state import Format, Night, Pairing
from elo_desk.club.night.table import cross_table
from elo_desk.club.opening import open_club
from elo_desk.club.sports import dan_and_kyu, sports
from elo_desk.pairing.tiebreaks import TieBreak
from tests.clubs import DAY, Scene

FOLDER = Path(__file__).parent
CLUB = FOLDER / "club.elodesk"
SHEET = FOLDER / "imported.csv"
PIN = "2468"
NAMES = ["Mira Holt", "Tomás Reyes", "髙橋 蓮", "Ines Vogel", "Omar Said", "Pia Lund", "Kofi Addo"]


def tables(club):
    """What a release must make of the club, as text, by file name."""
    found = {"standings.csv": [], "events.csv": [], "seasons.csv": []}
    for ladder in club.contents.ladders.values():
        ratings = club.ratings(ladder.id)
        header, *rows = standings_table(club, ratings, None)
        for row in rows:
            cells = dict(zip(header, row, strict=True))
            columns = "rank name rating_exact games wins draws losses status published title"
            found["standings.csv"].append([ladder.name, *map(cells.get, columns.split())])
        for event in ratings.events:
            for group in cross_table(Night(ratings, event.id)).groups:
                found["events.csv"] += (
                    [event.name, line.rank, ratings.name(line.player), line.points]
                    for line in group
                )
        for season in ratings.seasons:
            found["seasons.csv"] += (
                [season.name, row.rank, ratings.name(row.player), row.points, row.games]
                for row in seasons.season_table(ratings, season).rows
            )
    return {
        name: [["" if cell is None else str(cell) for cell in row] for row in rows]
        for name, rows in found.items()
    }


def add_ladder(scene, name, sport, preset="classic", **settings):
    rules = sports()[sport].rules(preset).changed(settings)
    scene.ladder = ladders.add(scene.club, name, sports()[sport], rules).added(Ladder)[0].id
    return scene.club.ratings(scene.ladder)


def play_a_year(scene, chance, results=(0, 1), details=lambda result: {}):
    for week in range(0, 52, 4):
        for _ in range(4):
            result, day = chance.choice(results), DAY + timedelta(weeks=week)
            scene.play(*chance.sample(NAMES, 2), result, day, **details(result))


def add_players(scene):
    for number, name in enumerate(NAMES, 101):
        player = Player(0, name, number=str(number), group=["Adults", "Juniors"][number % 2])
        if name == "髙橋 蓮":
            player = player._replace(reading="たかはし れん", birth_year=2011, note="Has a key")
        players.add(scene.club, player._replace(unlisted=name == "Pia Lund"))
    players.add(scene.club, Player(0, "Vera Guest", membership=Membership.GUEST))


def set_starts(scene, *starts):
    own = [Start(0, scene.ladder, scene.id(name), *values) for name, *values in starts]
    scene.club.act("Edit player", lambda action: players.set_starts(action, own))


def fill_go(scene, chance):
    go = add_ladder(scene, "囲碁", "go", "tiered", rounding="nearest", side_edge="10")
    ladders.edit(scene.club, go.ladder, go.ladder._replace(titles=dan_and_kyu(1400, 50)))
    set_starts(scene, ("Mira Holt", 1450, None, 40))

    def handicap(result):
        return {"handicap": chance.choice(go.handicaps).id, "handicap_to_b": chance.random() < 0.5}

    play_a_year(scene, chance, details=handicap)
    later = go.rules.changed({"k": "20", "period": "month"})
    ladders.change_rules(scene.club, scene.ladder, later, date(2025, 9, 1))
    scene.adjust("Omar Said", 25, date(2025, 6, 1))
    scene.play("Vera Guest", "Pia Lund", kind=Kind.UNRATED, note="Teaching game")
    for year, pull_back in ((2025, 0), (2026, 0.25)):
        days = date(year, 1, 1), date(year, 12, 31)
        seasons.add(
            scene.club, Season(0, scene.ladder, str(year), *days, pull_back, year > 2025, 2)
        )


def fill_table_tennis(scene, chance):
    add_ladder(scene, "Table tennis", "table_tennis", score="share", inactive_days="40", decay="5")
    play_a_year(scene, chance, details=lambda won: {"score_a": 5 + 6 * won, "score_b": 8})
    scene.play(tuple(NAMES[:2]), tuple(NAMES[2:4]), score_a=11, score_b=9, event="Doubles cup")


def fill_nights(scene, chance):
    club = scene.club
    events.set_tie_breaks(club, [TieBreak.BUCHHOLZ, TieBreak.WINS])
    events.keep_apart(club, scene.id("Pia Lund"), scene.id("Kofi Addo"))
    forms = {
        "Spring Swiss": Format(Pairing.SWISS),
        "Quads": Format(Pairing.ROUND_ROBIN, group_size=4),
        "Open evening": Format(Pairing.CLOSE),
    }
    for week, (name, form) in enumerate(forms.items()):
        day = date(2026, 3, 3) + timedelta(weeks=week)
        events.start(club, scene.ladder, name, form, day)
        event = max(club.contents.events)
        events.check_in(club, event, [scene.id(name) for name in NAMES])
        for number in range(3 if form.pairing is Pairing.SWISS else 1):
            if number == 1:
                events.request_bye(club, event, scene.id("Ines Vogel"))
            rounds.pair_next(club, event, day)
            open_boards = [m for m in Night(club.ratings(scene.ladder), event).matches if m.is_open]
            for match in open_boards[form.pairing is Pairing.CLOSE :]:  # one stays open
                forfeit = (number, match.board.number) == (2, 1)
                result = 1 if forfeit else chance.choice([0, 0.5, 1])
                boards.set_result(club, event, match.board.id, result, day, forfeit)


def fill_corrections(scene):
    club = scene.club
    assert command_line(["import", str(scene.path), str(SHEET), "--ladder", "Blitz"]) == 0
    club.refresh()
    imported = club.games(club.ratings(scene.ladder).games["id"][:2].tolist())
    games.edit(club, imported[0], imported[0]._replace(result=0.5))
    games.delete(club, [imported[1].id])
    players.merge(club, scene.id("Mira Holt"), scene.id("M. Holt"))
    change_log.reverse(club, change_log.entries(club)[0])
    club.undo()
    club.redo()
    club.undo()
    players.set_retired(club, [scene.player("Kofi Addo")], True)
    anonymizing.anonymize(club, scene.id("Lea Quist"))
    pin.set_pin(club, PIN)


def make():
    CLUB.unlink(missing_ok=True)
    scene, chance = Scene(CLUB), random.Random(1)
    for winner, loser in ("AB", "BC", "AC"):
        scene.play(winner, loser)
    add_players(scene)
    fill_go(scene, chance)
    fill_table_tennis(scene, chance)
    add_ladder(scene, "Chess", "chess", "fide")
    set_starts(scene, *((name, 1600 + 60 * n, None, 20) for n, name in enumerate(NAMES[:5])))
    play_a_year(scene, chance, (0, 0.5, 1))
    fill_nights(scene, chance)
    old = add_ladder(scene, "Shogi", "shogi", "adaptive", side_edge="learn").ladder
    play_a_year(scene, chance)
    ladders.edit(scene.club, old, old._replace(archived=True))
    add_ladder(scene, "Blitz", "chess", "glicko2")
    set_starts(scene, ("Ines Vogel", 1700, 80))
    play_a_year(scene, chance, (0, 0.5, 1))
    fill_corrections(scene)
    scene.club.close()
    with closing(open_club(CLUB, read_only=True)) as club:
        for name, rows in tables(club).items():
            with (FOLDER / name).open("w", encoding="utf-8", newline="") as file:
                csv.writer(file, lineterminator="\n").writerows(rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["ELO_DESK_HOME"]:
        make()
