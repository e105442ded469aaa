"""The marks for games that move no rating."""

from collections.abc import Iterable

from elo_desk.base.parsing.text import fold, vocabulary
from elo_desk.base.records import Kind
from elo_desk.formats.sheets.cells import YES_NO, is_blank, read_choice, word
from elo_desk.formats.sheets.columns import Cells

KIND_ROLES = ("kind", "rated", "unrated", "forfeit")
# These mean the same under any header.
CLEAR_WORDS = vocabulary(
    {
        Kind.UNRATED: "unrated notrated nonrated unranked notranked norating ungewertet "
        "nichtgewertet ohnewertung nonclassé nonhomologué nopuntuable nietgerated 対象外 "
        "レート対象外 レーティング対象外 非公式 非公式戦 void voided annulled",
        Kind.FORFEIT: "forfeit forfeited byforfeit walkover wo noshow defaulted kampflos forfait "
        "incomparecencia walkower неявка 不戦 不戦勝 不戦敗",
        Kind.DOUBLE_FORFEIT: "doubleforfeit",
    }
)
# Some clubs rate these too, or mean something else by them.
DOUBTFUL_WORDS = vocabulary(
    {
        Kind.UNRATED: "friendly casual practice training exhibition fun nr u ur freundschaft "
        "freundschaftsspiel amical amistoso amichevole vriendschappelijk товарищеская 練習 "
        "練習対局 指導 指導対局 親善 deleted rejected invalid cancelled canceled disputed",
        Kind.FORFEIT: "ff default def",
    }
)
_WORDS = {word(kind.value): kind for kind in Kind} | CLEAR_WORDS | DOUBTFUL_WORDS
_PLAYED = {"none", "normal", "played", "ok", "regular", "completed"}
_RATED = (
    YES_NO | {"rated": True, "ranked": True} | dict.fromkeys(CLEAR_WORDS | DOUBTFUL_WORDS, False)
)


def read_kind(cells: Cells, blank_is_rated: bool = True) -> Kind:
    """Return the game's kind. Other words in a column called Kind, such as "blitz", are rated."""
    for cell in cells.all("kind"):
        if (kind := kind_in(cell)) is not Kind.RATED:
            return kind
        if word(cell) in ("no", "n", "false", "いいえ"):
            return Kind.UNRATED
    if any(map(_is_marked, cells.all("forfeit"))):
        return Kind.FORFEIT
    if any(map(_is_marked, cells.all("unrated"))):
        return Kind.UNRATED
    rated = all(read_choice(cell, _RATED, blank_is_rated) for cell in cells.all("rated"))
    return Kind.RATED if rated else Kind.UNRATED


def kind_in(cell: str) -> Kind:
    """Return the kind that a word or a remark names. A time forfeit is a game lost on time."""
    text = fold(cell).replace("time forfeit", "").replace("not rated", "unrated")
    said = (CLEAR_WORDS.get(word(part)) for part in text.split())
    return _WORDS.get(word(cell)) or next(filter(None, said), Kind.RATED)


def only_rated_are_marked(texts: Iterable[str]) -> bool:
    """Tell whether a Rated column only ever says yes, so that an empty cell means no."""
    return {_RATED.get(word(text) or fold(text)) for text in texts if text.strip()} == {True}


def _is_marked(cell: str) -> bool:
    return not is_blank(cell) and YES_NO.get(fold(cell), word(cell) not in _PLAYED)
