"""The settings that several competitions have."""

import re

from elo_desk.base.language import list_text, tr, tr_later, trc_later
from elo_desk.base.settings import Choice, Number, Setting, Switch
from elo_desk.competition.teams import Entrants
from elo_desk.competition.tiebreaks import TieBreak


def _parse_tie_breaks(text: str) -> tuple[TieBreak, ...] | None:
    if text in ("auto", "none"):
        return None if text == "auto" else ()
    try:
        return tuple(dict.fromkeys(map(TieBreak, re.split(r"[\s,;]+", text))))
    except ValueError:
        wanted = tr("auto, none, or some of these in order: {words}", words=list_text(TieBreak))
        raise ValueError(wanted) from None


TABLES = Setting(
    "tables",
    tr_later("Tables"),
    tr_later("With too few tables for all, games queue and are called as tables come free."),
    "enough",
    Number(1, 500, whole=True, words={"enough": 0, "0": 0}),
    basic=True,
)
HANDICAPS = Setting(
    "handicaps",
    tr_later("Suggest handicaps"),
    tr_later("Each game gets the handicap that the ladder gives its players."),
    "off",
    Switch(),
    basic=True,
)
SEEDING_LABELS = {
    "rating": tr_later("Rating before the event"),
    "official": tr_later("Official rating"),
    "national": tr_later("National rating"),
    "lot": trc_later("drawn at random", "Lot"),
}
SEEDING = Setting(
    "seeding",
    tr_later("Seeds go by"),
    tr_later("They are fixed by the first pairing, and can be arranged by hand."),
    "rating",
    Choice(SEEDING_LABELS),
)
ENTRANT_LABELS = {
    Entrants.PLAYERS.value: tr_later("Single players"),
    Entrants.PAIRS.value: tr_later("Fixed pairs"),
    Entrants.TEAMS.value: tr_later("Fixed teams"),
}
ENTRANTS = Setting(
    "entrants",
    tr_later("Entrants"),
    tr_later("A pair or team has one line in the table. Its games rate those who played."),
    Entrants.PLAYERS.value,
    Choice(ENTRANT_LABELS),
    basic=True,
)
TIE_BREAKS = Setting(
    "tiebreaks",
    tr_later("Tie-breaks"),
    tr_later("This event's own order, like difference, scored, direct."),
    "auto",
    _parse_tie_breaks,
)
