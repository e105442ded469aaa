"""The part of the step to format 2 that tells a ladder's sport, which format 1 did not keep."""

from elo_desk.store.codec import Row

# The names that a new ladder's sides were given, in either language. Other sports had none.
_BY_SIDES = {
    ("White", "Black"): "chess",
    ("白番", "黒番"): "chess",
    ("Black", "White"): "go",
    ("黒番", "白番"): "go",
    ("Sente", "Gote"): "shogi",
    ("先手", "後手"): "shogi",
    ("上手", "下手"): "shogi",
}


def convert(ladder: Row) -> Row:
    return {**ladder, "sport": _BY_SIDES.get((ladder["side_a"], ladder["side_b"]), "")}
