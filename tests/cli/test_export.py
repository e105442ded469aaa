import shutil
from datetime import date, timedelta

import pytest

from elo_desk.base.records import Game, Kind, Season, Side
from elo_desk.club.edits import games, ladders, players, ranks, seasons
from elo_desk.formats.csv_out import save_csv
from tests.clubs import DAY
from tests.formats.test_xlsx_out import sheets


def carried_over(cli, old, new, tmp_path, suffix="csv"):
    """Exports both tables and imports them, which must give the same exports."""
    for table in ("players", "games"):
        path = tmp_path / f"{table}.{suffix}"
        assert cli("export", old.path, table, "-o", path).code == 0
        imported = cli("import", new.path, path)
        assert imported.code == 0, imported.err
    for table in ("games", "players", "standings"):
        assert cli("export", new.path, table).rows == cli("export", old.path, table).rows
    new.reopen()


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_games_of_any_shape_read_back_without_loss(new_scene, cli, tmp_path, suffix):
    old, new = new_scene(), new_scene()
    for ends in (
        [("A", 2, -1.5), ("B", 1, 30000), ("C", 2, -1.5)],
        [("AB", 3, None), ("C", 1, None), ("DE", 2, None)],
        [("ABC", 2, 1), ("DE", 1, 4)],
    ):
        sides = [Side(tuple(map(old.id, team)), *end) for team, *end in ends]
        game = Game(0, old.ladder, DAY, 0, 0, 0, round_name="SF", note="=1").with_sides(sides)
        games.record(old.club, game, "Cup")
    old.play("A", "B", sets="11-7 9-11 11-5")
    old.play("A", "B", kind=Kind.DOUBLE_FORFEIT)
    old.play("E", None, 0.5, kind=Kind.BYE)
    old.adjust("D", 1.125)
    first = cli("export", old.path, "games").rows[0]
    assert list(first.items())[2:6] == [
        ("player", "A"),
        ("team", "1"),
        ("place", "2"),
        ("score", "-1.5"),
    ]
    carried_over(cli, old, new, tmp_path, suffix)
    assert [game.kind for game in new.games()] == [game.kind for game in old.games()]


def test_pull_backs_sets_and_federation_details_read_back(base, new_scene, cli, tmp_path):
    details = {"federation_id": "0400017", "official_rating": 1988, "federation": "ENG"}
    details |= {"national_id": "012345F", "national_rating": 2010}
    details |= {"title": "WFM", "sex": "f", "birth_date": date(2001, 2, 3)}
    players.edit(base.club, base.player("A"), base.player("A")._replace(**details))
    for year in (2026, 2027):
        days = date(year - 1, 6, 1), date(year, 5, 31)
        seasons.add(base.club, Season(0, base.ladder, str(year), *days, pull_back=0.5))
    base.play("A", "B", day=date(2026, 7, 1), sets="6-4 6-3", round=3, round_name="QF", event="Cup")
    base.play("A", "C", day=date(2026, 7, 1), kind=Kind.DOUBLE_FORFEIT)
    carried_over(cli, base, new := new_scene(), tmp_path)
    assert new.figures("C") == [1492.19]  # 1468.77, twice half way to 1500
    assert new.player("A")._asdict().items() >= details.items()


def test_a_club_under_another_suffix_is_never_overwritten(base, cli, tmp_path):
    other = shutil.copy(base.path, tmp_path / "other.db")
    refused = cli("export", base.path, "games", "-o", other)
    assert refused.code == 1 and "club file" in refused.err
    assert other.read_bytes()[:6] == b"SQLite"


@pytest.mark.parametrize("name", ["Winter 2026/27", "'[The] " + "𠮷" * 40])
def test_any_events_table_is_a_workbook(scene, cli, tmp_path, name):
    scene.play("A", "B", event=name)
    assert cli("export", scene.path, "table", "--event", name, "-o", tmp_path / "t.xlsx").code == 0
    ((title, rows),) = sheets(tmp_path / "t.xlsx").items()
    assert len(title.encode("utf-16-le")) <= 62 and rows[1][:3] == [1, "A", 1]


def test_every_table_takes_the_filter(scene, cli):
    scene.add("A", group="Juniors", birth_year=2012)
    scene.play("A", "B", event="Cup")
    scene.play("B", "C", event="Cup")
    for option in (["--group", "juniors"], ["--under", "14"]):
        for table in (["standings"], ["players"], ["attendance"], ["table", "--event", "cup"]):
            assert [row["name"] for row in cli("export", scene.path, *table, *option).rows] == ["A"]
        for table in ("games", "history"):
            assert len(cli("export", scene.path, table, *option).rows) == 1
    assert len(cli("export", scene.path, "fixtures", "--event", "Cup").rows) == 2
    for words, cause in (
        (["table"], "--event"),
        (["games", "--event", "Cup"], "does not take --event"),
        (["games", "--group", "Seniors"], "Juniors"),
    ):
        refused = cli("export", scene.path, *words)
        assert refused.code == 1 and cause in refused.err


def test_a_double_forfeit_is_a_forfeit_that_ended_nil_nil(scene, cli):
    scene.play("A", "B", kind=Kind.DOUBLE_FORFEIT)
    (row,) = cli("export", scene.path, "games").rows
    assert [row[key] for key in ("kind", "result", "score_a", "score_b")] == ["forfeit", *"000"]


def test_a_table_of_several_parts_is_saved_whole(tmp_path):
    save_csv(path := tmp_path / "long.csv", ([n, "é"] for n in range(12_000)))
    assert path.read_bytes() == "".join(f"{n},é\r\n" for n in range(12_000)).encode("utf-8-sig")


def test_a_rank_by_rating_yields_to_held_ranks_except_in_its_own_column(new_scene, cli):
    scene = new_scene(sport="go")
    ladder = scene.ratings.ladder
    ladders.edit(scene.club, ladder, ladder._replace(titles=((0, "6 kyu"), (1500, "Sensei"))))
    scene.play("A", "B")
    assert [row.band for row in scene.rows().values()] == ["Sensei", "6 kyu"]
    ranks.give(scene.club, scene.ladder, scene.id("A"), 2, DAY + timedelta(1), "")
    assert [row.band for row in scene.rows().values()] == ["Sensei", ""]
    exported = cli("export", scene.path, "standings").rows
    assert [row["title"] for row in exported] == ["Sensei", "6 kyu"]


def test_an_events_table_is_narrowed_by_sex_and_by_the_rating_on_entering(scene, cli):
    for name, rating, sex in (("Ann", 1599, "f"), ("Bea", 1600, "f"), ("Cal", 1500, "m")):
        scene.add(name, rating, sex=sex)
    scene.play("Ann", "Bea", event="Open")
    scene.play("Ann", "Cal", event="Open")
    options = ("--event", "Open", "--sex", "f", "--rated-under", "1600")
    table = cli("export", scene.path, "table", *options).out
    assert [name in table for name in ("Ann", "Bea", "Cal")] == [True, False, False]
