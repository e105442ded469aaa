import pytest

from elo_desk.base.language import LANGUAGES, speaking, tr
from elo_desk.base.records import Membership
from elo_desk.formats.sheets.roles import GAME_ROLES, PLAYER_ROLES
from elo_desk.formats.sheets.roster_layout import player_roles
from tests.club.importing.sheets import imported, planned


@pytest.mark.parametrize(
    ("header", "cells", "sexes"),
    [
        ("Nombre;Sexo", "H M", "mf"),
        ("Name;Sex", "M H", "fm"),
        ("Nombre;Sexo", "M M", "mm"),
        ("Nombre;Sexo", "V M", "mf"),
        ("Nombre;Sexo", "M F", "mf"),
        ("Nombre;Sexo", "Hombre Mujer", "mf"),
        ("Nome;Sexo", "M M", "mm"),
        ("Nom;Sexe", "H F M", "mfm"),
        ("Name;Geschlecht", "M W männlich", "mfm"),
        ("Naam;Geslacht", "M V Vrouw", "mff"),
        ("Naam;Geslacht", "J M", "mf"),
        ("Name;Sex", "M male", "mm"),
    ],
)
def test_the_whole_column_says_what_m_means(scene, header, cells, sexes):
    rows = map(";".join, zip(("Ann", "Bob", "Cy"), cells.split(), strict=False))
    plan = planned(scene, "\n".join([header, *rows]))
    assert "".join(entry.player.sex for entry in plan.players) == sexes


@pytest.mark.parametrize(
    "header",
    [
        "Name;Geboren;Verbands-ID;Offizielles Rating;Nationale ID;Nationales Rating",
        "Naam;Geboren;Federatie-ID;Officiële rating;Bondsnummer;Nationale rating",
        "Nom;Naissance;ID fédéral;Elo officiel;N° de licence;Elo national",
        "Nombre;Nacimiento;ID federativo;Rating oficial;ID nacional;Rating nacional",
    ],
)
def test_official_ratings_under_the_apps_labels_leave_the_clubs(scene, header):
    scene.add("Ann", 1600)
    imported(scene, header + "\nAnn;1990;1500015;1850;123456;1750")
    ann = scene.player("Ann")
    assert (ann.birth_year, ann.federation_id, ann.national_id) == (1990, "1500015", "123456")
    assert (ann.official_rating, ann.national_rating) == (1850, 1750)
    assert scene.figures(["Ann"]) == [1600]


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_label_of_a_players_field_is_a_header(code):
    with speaking(code):
        header = list(map(tr, PLAYER_ROLES.values()))
    assert player_roles(header) == list(PLAYER_ROLES)


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize(
    ("roles", "row"),
    [
        ("date player_a player_b result event note", "Ann;Bob;1-0;Cup;Close"),
        ("date winner loser draw forfeit", "Ann;Bob;no;no"),
        ("date player_a player_b penalty_a penalty_b", "Ann;Bob;70;72"),
        ("date winner_loser round_number", "Ann - Bob;1"),
    ],
)
def test_labels_of_roles_head_games(scene, code, roles, row):
    with speaking(code):
        header = ";".join(tr(GAME_ROLES[role]) for role in roles.split())
    plan = planned(scene, f"{header}\n2025-03-04;{row}")
    assert plan.layout.roles == tuple(roles.split())
    assert [game.outcome.result for game in plan.games] == [1]


@pytest.mark.parametrize(("first", "second", "kept"), [(1, 2, ""), (17, 4, "17")])
def test_a_number_that_counts_rows_is_no_members(scene, first, second, kept):
    imported(scene, f"Nummer;Name;Status\n{first};Ann;Gast\n{second};Bob;Mitglied")
    ann = scene.player("Ann")
    assert (ann.number, ann.membership) == (kept, Membership.GUEST)


@pytest.mark.parametrize("header", ["date;player_a;player_b;result", "Date;Home;Away;Sets"])
@pytest.mark.parametrize(
    ("cell", "result", "sets"),
    [
        ("7 -9 5 3", 1, "11-7 9-11 11-5 11-3"),
        ("7 -9 5 -3 -10", 0, "11-7 9-11 11-5 3-11 10-12"),
        ("-5 -7", 0, "5-11 7-11"),
        ("11 -7 11 -9", 1, "11-7 11-9"),
        ("3 -1", 1, ""),
    ],
)
def test_sets_by_the_losers_points(new_scene, header, cell, result, sets):
    plan = planned(new_scene(sport="table_tennis"), f"{header}\n2025-03-04;Ann;Bob;{cell}")
    assert [(game.outcome.result, game.outcome.sets) for game in plan.games] == [(result, sets)]


def test_a_status_about_fees_leaves_a_guest_a_guest(scene):
    imported(scene, "Name;Status\nAnn;Guest")
    imported(scene, "Name;Status;Group\nAnn;paid;A")
    assert scene.player("Ann").membership is Membership.GUEST
