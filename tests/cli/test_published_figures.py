"""An event brought in on the command line, with figures from tests/rating/vectors.py."""

import pytest

from tests.rating.vectors import FIRST_RATINGS, PERIODS


@pytest.fixture
def rate(cli, tmp_path):
    def run(preset, players, games, *settings):
        club = tmp_path / "club.elodesk"
        (tmp_path / "players.csv").write_text("\n".join(players))
        header = "date,player_a,player_b,result,event"
        (tmp_path / "games.csv").write_text("\n".join([header, *games]))
        assert cli("new", club, "--preset", preset, *settings).code == 0
        assert cli("import", club, tmp_path / "players.csv", "--players").code == 0
        assert cli("import", club, tmp_path / "games.csv").code == 0
        return lambda *words: cli("export", club, *words).rows

    return run


def named(rows, name):
    return next(row for row in rows if row["name"] == name)


def test_a_month_of_39_games_gives_the_federations_change(rate):
    listed, _, k, total, new_rating, events = PERIODS["F-P05"]
    players = ["name,rating,previous_games,birth_year", f"Hero,{listed},200,1990"]
    games = []
    for event, (_, played) in enumerate(events, 1):
        for each in played.replace("*", "").split():
            rating, score, _ = each.split(":")
            players.append(f"Opponent {len(games)},{rating},200,")
            games.append(f"2025-09-{event:02},Hero,Opponent {len(games)},{score},Open {event}")
    export = rate("fide", players, games)
    hero = named(export("standings"), "Hero")
    assert (int(hero["rating"]), int(hero["published"])) == (new_rating, listed)
    next_list = named(export("standings", "--as-of", "2025-10-01"), "Hero")
    assert int(next_list["published"]) == new_rating
    last = [row for row in export("history") if row["player"] == "Hero"][-1]
    assert (float(last["k"]), float(last["after"])) == pytest.approx((k, listed + total))


def test_a_junior_and_a_newcomer(rate):
    opponents, _, first_rating = FIRST_RATINGS[0]
    players = ["name,rating,previous_games,birth_year", "Junior,1892,80,2010", "Adult,2025,80,1970"]
    players += [f"P{rating},{rating},80," for rating in opponents]
    games = ["2025-11-07,Junior,Adult,1,Open", "2025-11-07,Visitor,Adult,1,Open"]
    for rating, score in zip(opponents, (0.5, 0.5, 1, 0, 1), strict=True):
        games.append(f"2025-11-08,Newcomer,P{rating},{score},Open")
    rows = rate("fide", players, games)("standings")
    ratings = [named(rows, name)["rating"] for name in ("Junior", "Adult", "Newcomer", "Visitor")]
    assert ratings == ["1919", "2011", str(first_rating), ""]


def test_glickmans_example(rate):
    players = ["name,rating,deviation", "Ann,1500,200", "Bob,1400,30", "Cy,1550,100", "Di,1700,300"]
    games = [f"2025-03-01,Ann,{rest},Open" for rest in ("Bob,1", "Cy,0", "Di,0")]
    ann = named(rate("glicko2", players, games, "--set", "period=event")("standings"), "Ann")
    assert float(ann["rating_exact"]) == pytest.approx(1464.05, abs=0.005)
