from datetime import date

from elo_desk.club.reports.rating_statement import RatingStatements, Span
from tests.rating.engines import text_of


def sheet(scene, name, span):
    return text_of(RatingStatements(scene.ratings, scene.id(name)).statement(span))


def test_the_fide_sheet_has_the_federations_figures(new_scene):
    scene = new_scene("fide")  # F-P01 in tests/rating/vectors.py
    scene.add("Hero", 2813)
    for rating, score in ((1787, 1), (2025, 1), (2310, 1), (2400, 1), (2505, 0.5)):
        scene.add(f"P{rating}", rating)
        scene.play("Hero", f"P{rating}", score, date(2025, 11, 7), "Open")
    text = sheet(scene, "Hero", Span.month(date(2025, 11, 1)))
    assert "For the list of 2025-12-01\nOpen, own rating 2813" in text
    assert "P2505 | 2505 | ½ | 0.86 | −0.36 | 10 | −3.60" in text
    assert "Total |  |  | 4½ | 4.75 | −0.25 |  | −2.50" in text
    assert "add up to −2.50, which is rounded to −3." in text
    assert "Performance: 2571" in text  # 2205 + 366


def test_an_events_sheet_uses_the_k_of_its_whole_month_and_listed_ratings(new_scene):
    scene = new_scene("fide")
    scene.add("A", 1600), scene.add("B", 1600)
    scene.play("A", "B", event="Cup")
    second = scene.play("B", "A", 0, event="Cup")
    scene.play("A", "Unrated", 0, event="Cup")
    for _ in range(16):
        scene.play("A", "B", 0.5)
    text = sheet(scene, "A", Span(event=second.event))
    assert text.count("B | 1600 | 1 | 0.50 | +0.50 | 38 | +19.00") == 2
    assert "Unrated | – | 0 | – | – | – | ±0.00" in text
    assert "No event" not in text
    assert "2 out of 2 against an average of 1600" in text


def test_an_elo_sheet_for_a_range_of_dates(base):
    base.play("C", "A", day=date(2025, 4, 1))
    sheets = RatingStatements(base.ratings, base.id("A"))
    assert [span.last_day for span in sheets.months()] == [date(2025, 4, 30), date(2025, 3, 31)]
    text = text_of(sheets.statement(Span(last_day=date(2025, 3, 31))))
    assert "C | 1483 | 1 | 0.55 | +0.45 | 32 | +14.5" in text
    assert "| +30.5\nPerformance: 2292" in text
    assert "No rated games" in text_of(sheets.statement(Span(first_day=date(2025, 4, 2))))


def test_doubles_opponents_count_as_their_mean(new_scene):
    scene = new_scene(doubles="on")
    for name, rating in zip("ABCD", (1600, 1400, 1450, 1350), strict=True):
        scene.add(name, rating)
    scene.play(("A", "B"), ("C", "D"))
    assert "C & D | 1400 | 1 | 0.64 | +0.36 | 32 | +11.5" in sheet(scene, "B", Span())
    assert "A & B | 1500 | 0 | 0.36 | −0.36 | 32 | −11.5" in sheet(scene, "D", Span())


def test_a_player_without_games_has_an_empty_sheet(scene):
    scene.add("A")
    assert "No rated games" in sheet(scene, "A", Span())


def test_the_performance_allows_for_partner_and_handicap(new_scene):
    scene = new_scene(sport="table_tennis")
    for name, rating in zip("ABCD", (1600, 1400, 1700, 1600), strict=True):
        scene.add(name, rating)
    one_point = scene.ratings.handicaps[0]
    for result in (1, 0):
        scene.play(("C", "D"), ("A", "B"), result, handicap=one_point.id, handicap_to_b=True)
    sheet = RatingStatements(scene.ratings, scene.id("A")).statement(Span())
    # Level with 1650 - 70 needs a side of 1580, so A at 1760 beside 1400; then, after 12.4
    # points have changed hands, 2 x 1592.4 - 1387.6 = 1797.2. Half the points: their mean.
    assert "Performance: 1779" in str(sheet)
