from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Kind
from elo_desk.formats.trf_in import is_trf, read_trf
from tests.club.importing.sheets import causes, games, imported, planned, read
from tests.formats.mangling import mangled


def player(number, name, rating, points, *rounds):
    head = f"001 {number:4}      {name:33} {rating:>4}{'':28}{points:4.1f}{'':5}"
    return head + "".join(f"  {each:>8}" for each in rounds)


def report(*lines, dates="25/06/14  25/06/15  25/06/16"):
    return "\n".join(["012 Summer Open", "042 2025/06/14", "132".ljust(91) + dates, *lines])


TRF = report(
    player(1, "Müller, Jörg", "1600", 2.5, "2 w 1", "3 - +", "0000 - H"),
    player(2, "Berg, Ola", "1400", 1.5, "1 b 0", "0000 - U", "3 b D"),
    player(3, "Kaya, Emre", "0000", 0.5, "0000 - Z", "1 - -", "2 w d"),
)


def test_each_game_once_with_its_kind_round_and_event(scene):
    plan = imported(scene, TRF, seed_ratings=True)
    name = scene.ratings.name
    assert [(g.day.day, g.round, name(g.a)[0], g.kind, g.result) for g in scene.games()] == [
        (14, 1, "M", Kind.RATED, 1),
        (15, 2, "M", Kind.FORFEIT, 1),
        (15, 2, "B", Kind.BYE, 1),
        (16, 3, "M", Kind.BYE, 0.5),
        (16, 3, "K", Kind.UNRATED, 0.5),
    ]
    assert [event.name for event in scene.ratings.events] == ["Summer Open"]
    assert scene.figures(["Müller, Jörg", "Berg, Ola"]) == [1607.69, 1392.31]
    assert not plan.notes
    assert not planned(scene, TRF).games


def test_names_padded_by_bytes():
    assert games(TRF.replace("Jörg  ", "Jörg")) == games(TRF)


@pytest.mark.parametrize("dates", ["14.06.25  15.06.25  16.06.25", "25.14.06  25.15.06  25.16.06"])
def test_other_orders_of_round_dates(dates):
    assert games(TRF.replace("25/06/14  25/06/15  25/06/16", dates)) == games(TRF)


def test_without_round_dates_and_with_a_wrong_total():
    lines = player(1, "A", "", 3, "2 w 1"), player(2, "B", "", 0, "1 b 0")
    assert games(report(*lines, dates="")) == [("2025-06-14", "A", "B", 1)]
    assert len(read_trf(report(*lines, dates="")).notes) == 2


def test_lines_that_disagree_are_a_bad_row(scene):
    found = causes(planned(scene, TRF.replace("1 b 0", "1 b 1")))
    assert found == {4: "The two players' lines disagree about round 1."}


def test_namesakes_dummies_and_unfinished_games(scene):
    text = report(
        player(1, "Lee, Sam", "", 2, "2 w 1", "3 w +", "2 b  "),
        player(2, "Lee, Sam", "", 0, "1 b 0", "0000 - -", "1 w  "),
        player(3, "spielfrei", "", 0, "", "1 b -"),
    )
    assert len(imported(scene, text).newcomers) == 2
    assert [game.kind for game in scene.games()] == [Kind.RATED, Kind.BYE]


def test_a_report_without_games_or_dates_grows_round_by_round(scene):
    def after(*rounds):
        lines = [
            player(n, name, "1500", 0, *own)
            for n, name, own in zip((1, 2, 3), ("Lee, Ann", "B", "C"), rounds, strict=True)
        ]
        return "\n".join(["012 Open", "142 5", "152 B", *lines])

    ann = scene.add("Ann Lee")
    imported(scene, after([], [], []))
    contents = scene.club.contents
    assert [(e.player, e.seed) for e in contents.entrants.values()] == [
        *((ann, 1), (scene.id("B"), 2), (scene.id("C"), 3))
    ]
    assert [stage.settings for stage in contents.stages.values()] == [
        {"rounds": "5", "first_side": "b"}
    ]
    assert scene.player("Ann Lee").official_rating == 1500
    first = ["2 w 1"], ["1 b 0"], ["0000 - U"]
    imported(scene, after(*first), day=date(2025, 3, 4))
    second = [*first[0], "3 b -"], [*first[1], "0000 - Z"], [*first[2], "1 w -"]
    imported(scene, after(*second))
    assert [game.kind for game in scene.games()] == [Kind.RATED, Kind.BYE, Kind.DOUBLE_FORFEIT]


def test_shifted_columns_are_refused():
    with pytest.raises(Refusal, match="Line 5"):
        read_trf(TRF.replace("Berg, Ola", "Berg, Olav"))


@settings(max_examples=300)
@given(mangled(TRF))
def test_damage_gives_games_or_a_refusal(text):
    with suppress(Refusal):
        read_trf(text)
        for entry in read(text).entries if is_trf(text) else ():
            assert len(set(entry.people)) == len(entry.people) and entry.outcome.result in (
                0,
                0.5,
                1,
            )
