import pytest

from elo_desk.base import progress
from elo_desk.base.errors import Cancelled
from elo_desk.formats.rating_lists import id_key, read_list
from tests.rating_lists import DSB, ECF, FIDE, KNSB, fide_line, written

UNTOUCHED = [(1800, 1700), (1600, None), (None, None)]


@pytest.fixture
def club(scene):
    ids = {"federation_id": "1500015", "national_id": "123456"}
    scene.add("Ann Müller", 1800, official_rating=1800, national_rating=1700, **ids)
    scene.add("Bob de Wit", federation_id="0400017", official_rating=1600)
    scene.add("Cy")
    scene.play("Ann Müller", "Bob de Wit")
    return scene


@pytest.fixture
def update(club, cli):
    def run(path, *options, code=0):
        ran = cli("import", club.path, path, "--official", *options)
        assert ran.code == code, ran.err
        club.club.refresh()
        return ran.err

    return run


def ratings(scene):
    return [(p.official_rating, p.national_rating) for p in scene.club.contents.players.values()]


@pytest.mark.parametrize("name", ["list.txt", "list.zip"])
@pytest.mark.parametrize(
    ("options", "ann", "bob"),
    [((), 1850, 1600), (("--pace", "rapid"), 1750, 1650), (("--pace", "blitz"), 1800, 1610)],
)
def test_fides_list_moves_only_official_ratings(club, update, tmp_path, name, options, ann, bob):
    lines = [
        FIDE,
        fide_line(123456, "Müller, Ann", 2400, 2400, 2400),  # her national id is another's here
        fide_line(1500015, "Mueller, Anna", 1850, 1750),
        fide_line(400017, "De Wit, Robert", 0, 1650, 1610),
    ]
    figures = club.figures(["Ann Müller", "Bob de Wit"])
    assert "No ID: Cy" in update(written(tmp_path / name, lines), *options)
    assert ratings(club) == [(ann, 1700), (bob, None), (None, None)]
    assert club.figures(["Ann Müller", "Bob de Wit"]) == figures


@pytest.mark.parametrize(
    "lines",
    [
        [FIDE[:113] + "JAN27 Gms K  B-day Flag", fide_line(1500015, "Muller, Ann", 1850)],
        [
            f"{'ID number Name':44}TitlFed  Mar11 GamesBorn  Flag",
            f"{' 1500015  Muller, Ann':44}wf  NOR  1850    9  1990  w",
        ],
    ],
)
def test_fides_single_and_older_lists(club, update, tmp_path, lines):
    assert "Rapid" in update(written(tmp_path / "rapid_rating_list.txt", lines))
    assert ratings(club)[0] == (1850, 1700)


def dsb_line(status, dwz):
    name = f'123456,C0101,7,{status},"Müller,Ann"'
    return f"{name},W,,1990,202640,{dwz},20,1990,,1500015,GER,Ann,Müller,,1980,"


@pytest.mark.parametrize("name", ["list.csv", "list.zip"])
@pytest.mark.parametrize(
    ("lines", "encoding"),
    [
        ([ECF, '123456F,"Müller, Ann",9,400017,F,ENG,1711,A,1750,A,1,2,3,4,X,Y,'], "utf-8-sig"),
        (
            [KNSB, "400017;Wit, Bob de;;NED;999;9;1990;", "123456;Müller, A.;;NED;1750;9;;w"],
            "cp1252",
        ),
        ([DSB, dsb_line("P", 1111), dsb_line("A", 1750), dsb_line("", 1222)], "cp1252"),
    ],
)
def test_a_national_list_leaves_fides_ratings(club, update, tmp_path, name, lines, encoding):
    if name == "list.zip":
        written(tmp_path / name, ["ZPS,Vereinsname", "C0101,SF"], inside="vereine.csv")
    update(written(tmp_path / name, lines, encoding, "spieler.csv"))
    assert ratings(club) == [(1800, 1750), *UNTOUCHED[1:]]


def test_the_fide_ratings_in_a_national_list_can_be_asked_for(club, update, tmp_path):
    update(written(tmp_path / "spieler.csv", [DSB, dsb_line("A", 1750)]), "--kind", "fide")
    assert ratings(club)[0] == (1990, 1700)


@pytest.mark.parametrize(
    ("lines", "ann"),
    [
        (["ID,Rating", "1500015.0,1850"], (1850, 1700)),
        (["March", "No;Code;Name;Elo", "1;0123456;Ann Müller;1850"], (1800, 1850)),
        (["FIDE ID,Rating,FIDE rating", "1500015,1234,1850"], (1850, 1700)),
        (
            ["ID_No,Name,Rtg_Nat,Fide_No,Rtg_Int", "123456,Müller Ann,1750,1500015,1850"],
            (1850, 1750),
        ),
        (["ID,Rating", "1500015,1850", "1500015,1860"], (1800, 1700)),
        (["ID,Rating", "1500015,strong"], (1800, 1700)),
    ],
)
def test_a_plain_table(club, update, tmp_path, lines, ann):
    update(written(tmp_path / "table.csv", lines))
    assert ratings(club) == [ann, *UNTOUCHED[1:]]


def test_the_players_export_is_a_list_too(club, cli, update, tmp_path):
    cli("export", club.path, "players", "-o", tmp_path / "players.xlsx")
    update(written(tmp_path / "table.csv", ["ID,Rating", "123456,1750"]))
    update(tmp_path / "players.xlsx")
    assert ratings(club) == UNTOUCHED


def test_a_table_with_ids_of_both_kinds_is_asked_about(club, update, tmp_path):
    path = written(tmp_path / "table.csv", ["ID,Rating", "400017,1650", "123456,1750"])
    assert "--kind national" in update(path, code=1)
    update(path, "--kind", "fide")
    assert ratings(club) == [(1800, 1700), (1650, None), (None, None)]


@pytest.mark.parametrize("listed", ["Jansen, Bob", "De Boer, Piet"])
def test_an_unlike_name_waits_to_be_accepted(club, update, tmp_path, listed):
    path = written(tmp_path / "list.txt", [FIDE, fide_line(400017, listed, 2200)])
    assert f"The list has {listed} here" in update(path)
    assert "1600 → 2200" in update(path, "--same", "bob de wit", "--dry-run")
    assert ratings(club) == UNTOUCHED
    update(path, "--same", "bob de wit")
    assert ratings(club)[1] == (2200, None)


@pytest.mark.parametrize("options", [(), ("--players",)])
def test_a_whole_list_is_never_a_roster(club, cli, tmp_path, options):
    path = written(
        tmp_path / "l.csv", [KNSB, *(f"{n};Lid, {n};;NED;1500;9;;" for n in range(3000))]
    )
    assert "federation's rating list" in cli("import", club.path, path, *options).err
    club.club.refresh()
    assert ratings(club) == UNTOUCHED


def test_what_cannot_be_read_is_refused_with_its_cause(club, update, tmp_path, monkeypatch):
    lines = [FIDE, fide_line(1500015, "Muller, Ann", 1850)]
    for name, end in (("cut.zip", -40), ("cut.txt", -48)):
        path = written(tmp_path / name, lines)
        path.write_bytes(path.read_bytes()[:end])
        assert "Download it again" in update(path, code=1)
    assert "TXT" in update(written(tmp_path / "x.zip", ["<playerslist>"], inside="a.xml"), code=1)
    assert "column of IDs" in update(written(tmp_path / "a.csv", ["Name,Elo", "A,1"]), code=1)
    monkeypatch.setattr("elo_desk.formats.federation_files.MAX_LIST_BYTES", 200)
    assert "limited to" in update(written(tmp_path / "large.zip", lines), code=1)
    assert ratings(club) == UNTOUCHED


def test_a_long_list_keeps_only_the_members_and_can_be_cancelled(tmp_path):
    lines = [FIDE, *(fide_line(n, "Lee, Ann", 1400 + n % 7) for n in range(1, 9000))]
    path = written(tmp_path / "list.zip", lines)
    keys = {str(n) for n in range(1, 9000, 2)}
    found = read_list(path, keys)[0].lines
    assert {k: line.rating for k, line in found.items()} == {k: 1400 + int(k) % 7 for k in keys}

    def cancel(done, total):
        if done > total / 2:
            raise Cancelled

    with progress.watched_by(cancel), pytest.raises(Cancelled):
        read_list(path, keys)


@pytest.mark.parametrize(
    "text", ["0123456", "123456F", "123456.0", "123,456", "1.23456E+05", " １２３４５６ "]
)
def test_ids_are_compared_forgivingly(text):
    assert id_key(text) == "123456"


@pytest.mark.parametrize(
    ("header", "options", "ann"),
    [
        ("Name,FIDE ID,Elo,DSB-ID,DWZ", (), (1850, 1920)),
        ("Name,FIDE ID,Elo,DSB-ID,DWZ", ("--kind", "fide"), (1850, 1700)),
        ("Name,FIDE ID,Club Elo,DSB-ID,DWZ", (), (1800, 1920)),
        ("Nom,ID fédéral,Elo,N° de licence,Elo national", (), (1800, 1920)),
        ("Naam,Federatie-ID,Officiële rating,Bondsnummer,Nationale rating", (), (1850, 1920)),
        ("Naam,x,y,Bondsnummer,Nationale rating", (), (1800, 1920)),
    ],
)
def test_a_table_with_both_ratings(club, update, tmp_path, header, options, ann):
    lines = [header, "Ann Müller,1500015,1850,123456,1920-45"]
    update(written(tmp_path / "table.csv", lines), *options)
    assert ratings(club)[0] == ann
