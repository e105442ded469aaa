from datetime import date

import pytest

from elo_desk.base.errors import Refusal
from elo_desk.base.records import Event, Kind, Player
from elo_desk.formats.trf_out import TrfEvent, TrfPlayer, TrfRound, check_size, to_trf


def test_fields_stand_in_the_columns_of_the_specification():
    rounds = [
        TrfRound(Kind.RATED, 0.5, 12, True),
        TrfRound(Kind.FORFEIT, 1, 3),
        TrfRound(Kind.BYE, 1, is_pairing_bye=True),
        TrfRound(Kind.BYE, 0.5),
        TrfRound(),
        TrfRound(Kind.UNRATED, 0, 4),
        TrfRound(None, 0, 5, True),
    ]
    days = [date(2025, 6, 14), None, date(2025, 6, 16)]
    about = TrfEvent(Event(0, 0, "Summer\n001 open"), "", days)
    text = to_trf(about, [TrfPlayer(Player(0, "Müller,\nJo" + "x" * 40), 951, 7, rounds)])
    lines = {line[:3]: line for line in text.split("\r\n")}
    assert lines["012"] == "012 Summer 001 open"
    assert (lines["042"], lines["052"]) == ("042 2025/06/14", "052 2025/06/16")
    assert (lines["132"][91:99], lines["132"][111:119]) == ("25/06/14", "25/06/16")
    line = lines["001"]
    assert (line[4:8], line[14:47], line[48:52]) == ("   1", "Muller, Jo" + "x" * 23, " 951")
    assert (line[80:84], line[85:89]) == (" 3.0", "   7")
    assert [line[start : start + 8] for start in range(91, len(line), 10)] == [
        "  12 w =",
        "   3 b +",
        "0000 - U",
        "0000 - H",
        "0000 - Z",
        "   4 b L",
        "   5 w  ",
    ]


def test_more_rounds_than_the_format_holds_are_refused():
    with pytest.raises(Refusal, match="99 rounds"):
        check_size(10, 100)
