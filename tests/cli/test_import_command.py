import pytest
import xlsxwriter

from elo_desk.base.records import Handicap, Kind, Membership
from elo_desk.cli import import_command
from elo_desk.club.edits.anonymization import anonymize
from elo_desk.club.importing.planner import plan_import
from elo_desk.club.reports.exports import TABLES
from elo_desk.club.reports.player_filter import EVERYONE
from elo_desk.formats.csv_out import save_csv
from tests.club.importing.sheets import BASE, BASE_FIGURES, PLAIN


@pytest.fixture
def run(cli, scene, tmp_path):
    def run(text, *flags):
        (tmp_path / "in.csv").write_text(text, "utf-8")
        ran = cli("import", scene.path, tmp_path / "in.csv", *flags)
        scene.reopen()
        return ran

    return run


def test_import_twice(run, scene):
    assert run(BASE) == (0, "", "Imported: 3 new games, 3 new players.\n")
    assert "3 rows skipped as already there" in run(BASE).err
    assert scene.figures() == BASE_FIGURES


def test_a_dry_run_writes_nothing(run, scene):
    assert "Would import: 3 new games" in run(BASE, "--dry-run").err
    assert not scene.club.contents.players


def test_every_bad_row_is_listed_by_its_line(run, scene):
    text = PLAIN + '\n2025-02-30,A,B,1\n2025-03-01,"A\nA",B,1\n2025-03-01,A,B,maybe\n'
    ran = run(text)
    assert ran.code == 1 and "Line 3:" in ran.err and "Line 6:" in ran.err
    assert not scene.games()
    assert "2 bad rows skipped" in run(text, "--skip-bad").err
    assert len(scene.games()) == 1


@pytest.mark.parametrize(
    ("text", "flag"),
    [
        (PLAIN + "03/01/2025,A,B,1", "--date-order=mdy"),
        ("white,black,result\nA,B,1", "--date=2025-03-01"),
        ("2025-03-01,A,B,1", "--columns=date,player_a,player_b,result"),
        (PLAIN + "1 March,A,B,1", "--year=2025"),
    ],
)
def test_a_refusal_names_the_flag_that_answers_it(run, scene, text, flag):
    ran = run(text)
    assert ran.code == 1 and flag.split("=")[0] in ran.err
    assert run(text, flag).code == 0
    assert [str(game.day) for game in scene.games()] == ["2025-03-01"]


def test_a_second_season_that_counts_from_one_again(run, scene):
    run("id," + PLAIN + "1,2024-03-01,A,B,1")
    second = "id," + PLAIN + "1,2025-03-01,A,B,1"
    assert run(second, run(second).err.split()[-1]).code == 0
    assert len(scene.games()) == 2


def test_each_reading_is_printed_as_an_option_that_imports_it(run, scene):
    text = "date,took it,gave it,ok\n2025-03-01,Ann,Bob,yes\n2025-03-01,Bob,Ann,no\n"
    lines = run(text).err.splitlines()
    assert lines[:2] == ["elo-desk: Who won this game?", "Line 2: 2025-03-01 | Ann | Bob | yes"]
    assert not scene.games()
    assert run(text, next(each for each in lines if "for “gave it”" in each).split()[-1]).code == 0
    assert [game.result for game in scene.games()] == [0, 1]


def test_ratings_that_follow_their_games_wait_for_an_answer(run, scene):
    run(BASE)
    refused = run("name,rating\nA,1875")
    assert refused.code == 1 and "--ratings-before-games" in refused.err
    assert scene.figures() == BASE_FIGURES
    assert run("name,rating\nA,1875", "--ratings-include-games").code == 0
    assert scene.figures("A") == [1875]
    assert run("name,rating\nA,1600", "--ratings-before-games").code == 0
    assert scene.ratings.starts[scene.id("A")].rating == 1600


def test_a_corrected_sheet(run, scene):
    run(BASE)
    corrected = BASE.replace("A,C,1", "A,C,0")
    assert "--take-as=correction" in run(corrected).err
    assert "1 correction" in run(corrected, "--take-as=correction").err
    assert [game.result for game in scene.games()] == [1, 1, 0]


def test_a_likely_misspelling_is_offered(run, scene):
    text = PLAIN + "2025-03-01,Li Na,B,1\n" * 2 + "2025-03-01,Lina,B,1"
    assert "Lina looks like Li Na" in run(text, "--dry-run").err
    assert "2 new players" in run(text, "--same=Lina").err


def test_someone_erased_is_left_out_by_name(run, scene):
    anonymize(scene.club, scene.add("Ann"))
    assert "--leave-out" in run("name\nAnn\nBob").err
    assert run("name\nAnn\nBob", "--leave-out=Ann").code == 0
    assert [bool(scene.club.contents.roster.named(name)) for name in ("Ann", "Bob")] == [
        False,
        True,
    ]


def test_an_import_that_another_overtakes_is_planned_again(run, scene, monkeypatch):
    def overtaken(known, *arguments):
        if not len(known.ratings.games):
            scene.play("A", "B")
        return plan_import(known, *arguments)

    monkeypatch.setattr(import_command, "plan_import", overtaken)
    assert "2 new games" in run(BASE).err
    assert scene.figures() == BASE_FIGURES


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[{"winner": "A", "loser": "B"}]', "JSON"),
        (",".join(["a"] * 501), "500 columns"),
        (PLAIN + "1699-12-31,A,B,1", "too long ago"),
    ],
)
def test_refusals_name_the_cause(run, text, cause):
    assert cause in run(text).err


def test_roles_may_start_with_an_ignored_column(run, scene):
    assert run("7,2025-03-01,A,B", "--columns", "-,date,winner,loser").code == 0
    assert scene.figures("AB") == [1516, 1484]


def test_an_unknown_role_is_named(run):
    assert "“playr_b” is not a role" in run(BASE, "--columns=date,player_a,playr_b,result").err


def test_the_sheet_is_chosen_only_where_it_is_clear(cli, scene, tmp_path):
    def save(**sheets):
        with xlsxwriter.Workbook(tmp_path / "in.xlsx") as book:
            for name, text in sheets.items():
                sheet = book.add_worksheet(name)
                for at, line in enumerate(text.splitlines()):
                    sheet.write_row(at, 0, line.split(","))

    command = ("import", scene.path, tmp_path / "in.xlsx", "--dry-run")
    save(Notes="Hello", Members="name,rating\nA,1600", Games=BASE)
    assert "3 new games" in cli(*command).err
    assert "1 new player" in cli(*command, "--players").err
    save(Spring=BASE, Autumn=PLAIN + "2025-09-01,A,B,1")
    assert "“Spring”, “Autumn”" in cli(*command).err
    assert "1 new game," in cli(*command, "--sheet=autumn").err


def table(scene, name):
    return [list(row) for row in TABLES[name](scene.club, scene.ratings, None, EVERYONE)]


@pytest.mark.parametrize("semicolons", [False, True])
@pytest.mark.parametrize("names", [("players", "games"), ("games", "players"), ("games",)])
def test_exports_read_back_without_loss(cli, new_scene, tmp_path, names, semicolons):
    old, new = new_scene(), new_scene()
    if "players" in names:
        old.add("髙橋", 1600.125, 12, reading="たかはし", number="007", birth_year=1990)
        old.add("Total", 1.234, membership=Membership.GUEST, unlisted=True, note='a;b;"c"')
    for a, b in [("髙橋", "𠮷田"), ("=1+1", "'=1+1"), ("Bye", "1"), ("<b>A;n;n</b>", "../x")]:
        old.play(a, b, 0.0, event="@Spring; 1", round=2, note="-1, or so")
    old.play("#N/A", "?", 0.5, score_a=2.5, score_b=2.5, sides_known=False)
    old.play(("髙橋", "1"), ("𠮷田", "Bye"), 1.0, score_a=3, score_b=3)
    old.play("髙橋", "1", 0.0, kind=Kind.DOUBLE_FORFEIT)
    old.play("髙橋", "1", kind=Kind.UNRATED)
    old.play("Bye", None, 0.5, kind=Kind.BYE)
    old.adjust("𠮷田", -12.125)
    stones = Handicap(0, old.ladder, "3 stones", 250)
    (stones,) = old.club.act("Test", lambda action: action.add(stones)).added(Handicap)
    game = old.play("髙橋", "𠮷田", handicap=stones.id, handicap_to_b=True)
    twin = old.add("髙橋")
    old.club.act("Test", lambda action: action.add(game._replace(b=twin, place=0, uuid="")))
    for name in names * 2:
        save_csv(tmp_path / "out.csv", table(old, name), semicolons)
        assert cli("import", new.path, tmp_path / "out.csv").code == 0
        assert "0 new players" in cli("import", old.path, tmp_path / "out.csv").err
    new.reopen()
    assert table(new, "games") == table(old, "games")
    assert table(new, "standings") == table(old, "standings")
    assert sorted(table(new, "players"), key=str) == sorted(table(old, "players"), key=str)


def test_a_guessed_encoding_is_said_and_another_can_be_named(cli, scene, tmp_path):
    path = tmp_path / "in.csv"
    path.write_text(PLAIN + "2025-03-01,Νίκος,Μαρία,1\n", "cp1253")
    assert "--encoding" in cli("import", scene.path, path, "--dry-run").err
    assert "1 new game" in cli("import", scene.path, path, "--encoding", "cp1253").err
    scene.reopen()
    assert scene.club.contents.roster.named("Μαρία")
