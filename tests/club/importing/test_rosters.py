from datetime import date, timedelta
from itertools import pairwise

import pytest

from elo_desk.base.records import Kind
from elo_desk.club.edits.anonymization import anonymize
from elo_desk.formats.sheets.choices import Verdict
from tests.club.importing.sheets import BASE, BASE_FIGURES, PLAIN, causes, imported, planned


def test_federation_details(scene):
    imported(
        scene,
        "Name;Rating;FIDE ID;FIDE rating;Fed;Title;Sex;Date of birth\n"
        "Ann Lee;1.650;1500015;1712;NOR;WFM;w;24.03.2009",
    )
    ann = scene.player("Ann Lee")
    assert (ann.federation_id, ann.official_rating, ann.federation) == ("1500015", 1712, "NOR")
    assert (ann.title, ann.sex, ann.birth_date, ann.birth_year) == (
        "WFM",
        "f",
        date(2009, 3, 24),
        2009,
    )
    assert scene.figures(["Ann Lee"]) == [1650]
    assert not planned(scene, 'Name,FIDE ID\n"Lee, Ann K.",1500015').newcomers


def test_ranks(new_scene):
    scene = new_scene(sport="shogi")
    assert list(
        causes(imported(scene, "氏名,段級\n伊藤,二段\n田中,３級\n林,強い", skip_bad=True))
    ) == [4]
    assert [scene.ratings.ranks.level(scene.id(name)) for name in ("伊藤", "田中")] == [2, -2]


def test_an_export_with_a_name_changed_renames(base):
    anna = base.player("A")
    imported(base, f"id,name\n{anna.uuid},Anna")
    assert base.club.contents.players[anna.id].name == "Anna"


@pytest.mark.parametrize("step", [1, -1])
def test_games_may_use_the_rosters_nicknames(scene, step):
    roster = "Name,Nickname\nAnn Lee,A\nBob Ray,B\nCy Holt,C"
    for text in (roster, BASE)[::step]:
        imported(scene, text)
    assert {name: row.games for name, row in scene.rows().items()} == dict.fromkeys(
        ("Ann Lee", "Bob Ray", "Cy Holt"), 2
    )
    assert not imported(scene, PLAIN + "2025-03-02,A,B,1").newcomers


def peak(scene, name):
    rows = scene.ratings.history_of(scene.id(name))
    return max(rows["before"].max(), rows["after"].max())


@pytest.mark.parametrize("today", [1875, 1700])
def test_ratings_that_include_the_games_give_no_false_peak_or_change(scene, today):
    days = (date(2025, 1, 1) + timedelta(n) for n in range(60))
    imported(scene, PLAIN + "".join(f"{day},A,{'BC'[n % 2]},1\n" for n, day in enumerate(days)))
    imported(scene, f"name,rating\nA,{today}\nB,1350\nC,1330", ratings_include_games=True)
    assert scene.figures() == [today, 1350, 1330]
    assert peak(scene, "A") < today + 100
    assert 0 < scene.rows()["A"].change < 8
    assert all(game.kind is Kind.RATED for game in scene.games()[-1:])


def test_a_roster_that_may_bring_back_someone_erased_is_put_to_the_organizer(base):
    anonymize(base.club, base.id("A"))
    roster = "name,group\nA,x\nB,x\nD,x"
    assert list(causes(planned(base, roster))) == [2, 4]
    imported(base, roster, verdicts={1: Verdict.SKIP}, verdict=Verdict.NEW)
    assert [bool(base.club.contents.roster.named(name)) for name in "AD"] == [False, True]


def test_the_old_sheet_does_not_bring_them_back(scene):
    imported(scene, BASE)
    anonymize(scene.club, scene.id("A"))
    imported(scene, BASE)
    assert not scene.club.contents.roster.named("A")


def test_the_name_under_which_someone_erased_is_shown_means_them(base):
    erased = base.id("A")
    anonymize(base.club, erased)
    imported(base, f"{PLAIN}2025-03-02,{base.ratings.name(erased)},B,1")
    assert base.games()[-1].a == erased


NAMES_LIKE_HEADINGS = ["Me", "Sum", "Total", "Name", "Player", "Count", "Winner", "Date", "計"]


@pytest.mark.parametrize(
    ("header", "rest"), [("name,rating", ",1613"), ("name,group", ",x"), ("name", "")]
)
def test_under_the_apps_own_header_every_name_is_a_name(scene, header, rest):
    imported(scene, "\n".join([header, *(name + rest for name in NAMES_LIKE_HEADINGS)]))
    assert [p.name for p in scene.club.contents.players.values()] == NAMES_LIKE_HEADINGS


@pytest.mark.parametrize("header", [PLAIN, "date,winner,loser\n"])
def test_so_it_is_in_games(scene, header):
    pairs = list(pairwise(NAMES_LIKE_HEADINGS))
    result = ",1" * (header == PLAIN)
    imported(scene, header + "".join(f"2025-03-01,{a},{b}{result}\n" for a, b in pairs))
    assert [tuple(map(scene.ratings.name, game.players)) for game in scene.games()] == pairs


def test_and_a_game_of_theirs_without_an_opponent_is_a_bad_row(scene):
    assert causes(planned(scene, BASE + "2025-03-01,Sum,,1")) == {5: "A player is missing."}


def test_under_another_header_totals_and_headings_are_skipped(scene):
    imported(scene, "Player,Elo\nMe,1613\nName,Rating\nAnn,1500\nTotal,3113")
    assert [p.name for p in scene.club.contents.players.values()] == ["Me", "Ann"]


def test_a_row_with_any_figure_is_no_heading(scene):
    imported(scene, "Name;FIDE ID;FIDE rating\nAnn;11;1900\nMe;123456;2100")
    assert [p.name for p in scene.club.contents.players.values()] == ["Ann", "Me"]


@pytest.mark.parametrize("answer", [None, False, True])
@pytest.mark.parametrize(
    "title", ["FIDE rating", "DWZ", "Rating (FIDE)", "ECF rating 2025", "USCF Rtg", "Official Elo"]
)
def test_an_official_rating_seeds_only_a_new_player(base, title, answer):
    text = f"Name;FIDE ID;{title}\nA;11;1900\nB;12;1700\nD;14;1800"
    assert not imported(base, text, ratings_include_games=answer).ratings_meet_games
    assert base.figures("ABCD") == [*BASE_FIGURES, 1800]
    field = "national_rating" if title[:3] in ("DWZ", "ECF", "USC") else "official_rating"
    assert [getattr(base.player(name), field) for name in "ABD"] == [1900, 1700, 1800]


def test_a_second_official_rating_is_not_the_clubs(base):
    imported(base, "Name;FIDE rating;National rating\nA;1900;1950")
    assert base.figures() == BASE_FIGURES


@pytest.mark.parametrize("preset", ["classic", "glicko2", "adaptive"])
@pytest.mark.parametrize(("count", "a_day"), [(10, 1), (10, 10), (30, 1)])
def test_a_1500_who_lost_every_game_never_stood_higher(new_scene, preset, count, a_day):
    scene = new_scene(preset)
    days = (date(2025, 1, 1) + timedelta(n // a_day) for n in range(count))
    imported(scene, PLAIN + "".join(f"{day},A,B,1\n" for day in days))
    imported(scene, "name,rating\nA,1500\nB,1500", ratings_include_games=True)
    assert scene.figures("AB") == [1500, 1500]
    assert peak(scene, "B") == pytest.approx(1500, abs=0.5)


def test_ratings_that_do_follow_from_the_games_give_back_the_starts(scene):
    # With K = 32, a 1600 who loses to a 1400 gives up 24.31 points.
    imported(scene, PLAIN + "2025-03-01,B,A,1")
    imported(scene, "name,rating\nA,1575.69\nB,1424.31", ratings_include_games=True)
    assert peak(scene, "A") == pytest.approx(1600, abs=0.1)
    assert len(scene.games()) == 1
