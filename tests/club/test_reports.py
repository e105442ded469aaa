from datetime import date

import pytest

from elo_desk.base import names
from elo_desk.base.language import date_text
from elo_desk.base.records import Game, Membership, Season, Side
from elo_desk.club.core.roster import Roster
from elo_desk.club.edits import games, players
from elo_desk.club.publishing.player_summary import facts
from elo_desk.club.publishing.public import Public
from elo_desk.club.reports.card import card, played_text
from elo_desk.club.reports.player_columns import players_document
from elo_desk.club.reports.player_filter import Filter
from elo_desk.club.reports.rating_statement import RatingStatements, Span
from elo_desk.club.reports.seasons import season_table
from elo_desk.club.reports.standings import comparison_text, standings
from elo_desk.club.reports.standings_columns import games_column
from tests.clubs import DAY
from tests.rating.engines import text_of

LATER = date(2025, 3, 8)


def test_an_adjustment_after_the_last_playing_day_blanks_no_change(base):
    base.play("C", "B", day=LATER)
    base.adjust("A", 10, date(2025, 3, 20))
    rows = base.rows()
    assert [round(rows[name].change) for name in "ABC"] == [10, -17, 17]
    assert rows["C"].movement == 1
    assert comparison_text(base.ratings) == "Change since 2025-03-01"


def test_the_card_and_the_sheet_show_an_adjustment_and_the_peak_may_be_the_start(base):
    base.adjust("C", 20, LATER)
    record = card(base.ratings, base.id("C"))
    moves = [played_text(move, base.ratings.name) for move in record.moves]
    assert moves == ["Lost to B", "Lost to A", "Adjustment"]
    assert record.peak == (1500, DAY)
    sheet = text_of(RatingStatements(base.ratings, base.id("C")).statement(Span()))
    assert "Games | −31.2\n2025-03-08 | Adjustment | +20.0\nTotal |  | −11.2" in sheet


def test_a_season_of_many_sides_counts_the_share_beaten(scene):
    for places in ((1, 2, 2, 4), (4, 1, 1, 3)):
        sides = [Side((scene.id(name),), place) for name, place in zip("ABCD", places, strict=True)]
        games.record(scene.club, Game(0, scene.ladder, DAY, 0, 0, 0).with_sides(sides))
    table = season_table(scene.ratings, Season(0, scene.ladder, "", DAY, DAY))
    rows = {scene.ratings.name(row.player): row for row in table.rows}
    assert [rows[name].points for name in "ABCD"] == pytest.approx([1, 4 / 3, 4 / 3, 1 / 3])
    assert [rows[name].rank for name in "ABCD"] == [3, 1, 1, 4]
    assert [rows[name].tally.mean_place for name in "ABCD"] == [2.5, 1.5, 1.5, 3.5]
    assert [rows[name].tally[:3] for name in "AB"] == [(1, 0, 1), (0, 1, 1)]


def test_age_classes_go_by_year_of_birth(scene):
    for year in (2007, 2006, 1976, 1975, None):
        scene.add(str(year), birth_year=year)
        scene.play(str(year), "Other")

    def listed(only):
        return [(row.rank, row.name) for row in standings(scene.ratings, None, only)]

    assert listed(Filter(under=18)) == [(1, "2007")]
    assert listed(Filter(over=50)) == [(1, "1975")]


def test_a_retired_guest_comes_back_as_a_guest(scene):
    scene.add("Guest", membership=Membership.GUEST)
    scene.add("Member")
    for retired in (True, True, False):
        players.set_retired(scene.club, scene.ratings.roster.people, retired)
    assert [p.membership for p in scene.ratings.roster.people] == ["guest", "member"]


def test_names_sort_by_family_name_and_by_the_computers_alphabet(scene, monkeypatch):
    everyone = [
        "Zoe Åberg",
        "Ann van der Berg",
        "Cole, Zed",
        "Bo Dunn Jr.",
        "Al Young",
        "山田 太郎",
    ]
    for name in everyone:
        scene.add(name)
    monkeypatch.setattr(names, "_make_collation", None)
    roster = Roster(scene.ratings.roster.players)
    assert list(map(roster.name, roster.family_order)) == everyone
    names.collate_with(lambda: str.casefold)  # as in Swedish, Å comes after Z
    roster = Roster(roster.players)
    assert list(map(roster.name, roster.family_order))[3:5] == ["Al Young", "Zoe Åberg"]


def test_the_printed_list_of_players_holds_nothing_private(scene):
    scene.add("Ann", birth_year=1987, number="555", note="Owes dues", official_rating=1750)
    scene.add("Hidden", unlisted=True)
    text = text_of(players_document(scene.ratings, scene.ratings.roster.people))
    assert "Ann | 1750" in text and "left off" in text
    assert not any(word in text for word in ("1987", "555", "dues", "Hidden"))


def test_a_count_of_games_has_its_thousands_marked_but_stays_a_number():
    games = games_column(lambda count: count)
    assert (games.text(1069), games.cell(1069)) == ("1,069", 1069)


def test_a_best_win_over_a_whole_team_is_told_by_its_date(scene):
    scene.play(tuple("ABCD"), tuple("EFGH"))
    public = Public(scene.ratings)
    *_, best = facts(public, scene.rows()["A"], card(scene.ratings, scene.id("A")))
    assert best == ("Best win", "1500", date_text(DAY))
