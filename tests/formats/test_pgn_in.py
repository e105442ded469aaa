from contextlib import suppress

import pytest
from hypothesis import given, settings

from elo_desk.base.errors import Refusal
from elo_desk.formats.pgn_in import read_pgn
from tests.club.importing.sheets import games, read
from tests.formats.mangling import mangled

PGN = r"""% written by hand
[Event "Club night"]
[Date "2025.03.04"]
[Round "3.1"]
[White "Ann \"The Wall\" Lee"]
[Black "Bob"]
[Result "1-0"]

1. e4 {a comment with
[White "Nobody"]} e5 ; and [Black "Nobody"]
1-0

[Date "2025.??.??"] [White "Bob"] [Black "Cid"] [Result "1/2-1/2"]

[Event "?"]
[UTCDate "2025.03.05"]
[White "Cid"]
[Black "Bob"]
[Result "0-1"]
[Date "????.??.??"]
"""


def test_headers_only():
    assert games(PGN) == [
        ("2025-01-01", "Bob", "Cid", 0.5),
        ("2025-03-04", 'Ann "The Wall" Lee', "Bob", 1),
        ("2025-03-05", "Cid", "Bob", 0),
    ]
    reading = read(PGN)
    assert [(e.details.event, e.details.round) for e in reading.entries][1] == ("Club night", 3)
    assert reading.notes == ["1 date has an unknown month or day, which is taken as the first."]
    assert list(read_pgn(PGN).lines[1:]) == [2, 13, 15]


@pytest.mark.parametrize(("tag", "event"), [("", "cup"), ('[BroadcastName "Open"]', "Open")])
def test_a_broadcast_is_one_event(cli, scene, tmp_path, tag, event):
    game = f'[Event "Round 1: A - B"] [Round "1.1"] [White "A"] [Black "B"] [Result "1-0"] {tag}'
    (tmp_path / "cup.pgn").write_text(game)
    cli("import", scene.path, tmp_path / "cup.pgn", "--date=2025-03-01")
    (tmp_path / "cup.pgn").rename(tmp_path / "cup (1).pgn")
    cli("import", scene.path, tmp_path / "cup (1).pgn", "--date=2025-03-01")
    scene.reopen()
    assert [scene.club.contents.events[game.event].name for game in scene.games()] == [event]


def test_an_undated_game_does_not_borrow_a_date():
    (problem,) = read(PGN + '\n[White "A"]\n[Black "B"]\n[Result "1-0"]\n').problems
    assert problem.cause == "The date is missing."


def test_an_open_comment_cannot_swallow_games():
    with pytest.raises(Refusal, match="Line 9: a comment"):
        read_pgn(PGN.replace("]} e5", "] e5"))


@settings(max_examples=300)
@given(mangled(PGN))
def test_damage_gives_games_or_a_refusal(text):
    with suppress(Refusal):
        read_pgn(text)
        for entry in read('[Site "?"]\n' + text).entries:
            assert len(set(entry.people)) == 2 and entry.outcome.result in (0, 0.5, 1)
