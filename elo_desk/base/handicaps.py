"""The usual handicaps, under all their spellings."""

import re

from elo_desk.base.language import tr, tr_later, trn
from elo_desk.base.names import name_key
from elo_desk.base.ranks import in_digits

FIRST_MOVE = tr_later("No komi")
# In order of size, each with how Japanese sheets write it, less the closing 落ち.
PIECES = {
    tr_later("Lance"): ("香", "香車", "左香"),
    tr_later("Bishop"): ("角", "角行"),
    tr_later("Rook"): ("飛", "飛車"),
    tr_later("Rook and lance"): ("飛香", "飛車香", "1丁半", "rook-lance"),
    tr_later("Two pieces"): ("2枚", "飛車角", "飛角", "2pieces", "2-piece"),
    tr_later("Four pieces"): ("4枚", "4pieces", "4-piece"),
    tr_later("Six pieces"): ("6枚", "6pieces", "6-piece"),
    tr_later("Eight pieces"): ("8枚", "8pieces", "8-piece"),
    tr_later("Ten pieces"): ("10枚", "10pieces", "10-piece"),
}
_KEYS = {
    spelling: name_key(name)
    for name, spellings in {FIRST_MOVE: ("先", "定先", "常先", "1子", "1stone"), **PIECES}.items()
    for spelling in spellings
}
_LEVEL = {"", "0", "-", "even", "none"}
_LEVEL |= {"なし", "無し", "互", "互先", "互い先", "平", "平手", "振り駒"}


def handicap_key(name: str) -> str:
    """Return a key that is equal for 二子, 2子 and "2 stones", and for 飛落 and "Rook"."""
    key = re.sub("落ち?$", "", in_digits(name_key(name)))
    key = _KEYS.get(key, key).replace("星目", "9子").replace("井目", "9子")
    key = re.sub(r"^(\d+)(子局?|stone)$", r"\1stones", key)
    return re.sub(r"^(\d+)(点|point)$", r"\1points", key)


def means_level(text: str) -> bool:
    """Tell whether the text says that there was no handicap: 平手, 互先, "even"."""
    return name_key(text) in _LEVEL


def stones_name(stones: int) -> str:
    """Return the stored name for so many stones. With one stone, Black just starts."""
    return f"{stones} stones" if stones > 1 else FIRST_MOVE


def handicap_label(name: str) -> str:
    """Translate a usual handicap, which is stored in English. Any other stays as it is."""
    if name == FIRST_MOVE or name in PIECES:
        return tr(name)
    if counted := re.fullmatch(r"([1-9]\d?) (stone|point)s?", name):
        if counted[2] == "stone":
            return trn("{n} stone", "{n} stones", int(counted[1]))
        return trn("{n} point", "{n} points", int(counted[1]))
    return name
