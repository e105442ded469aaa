"""What sports say in place of the app's general texts.

Each table goes from a general text, as its source has it, to the text that replaces it. Whole
texts are replaced, since other languages bend a sentence around its nouns.
"""

from collections.abc import Mapping

from elo_desk.base.language import tr_later, trc_later

Words = Mapping[str, str]

TABLE = trc_later("where a game is played", "Table")
_QUEUE = "With too few tables for all, games queue and are called as tables come free."
_NONE_FREE = "No table is free for this game."
_SCORINGS = "wins, or points for a win, draw and loss like 3-1-0"

AT_BOARDS: Words = {
    TABLE: trc_later("where a game is played", "Board"),
    "Table {number}": tr_later("Board {number}"),
    "Tables": trc_later("how many", "Boards"),
    _QUEUE: tr_later(
        "With too few boards for all, games queue and are called as boards come free."
    ),
    _NONE_FREE: tr_later("No board is free for this game."),
    "Game {number} of round {round} needs a result first, or to be postponed.": tr_later(
        "Board {number} of round {round} needs a result first, or to be postponed."
    ),
    "The sides then alternate down the list.": tr_later(
        "The sides then alternate down the boards."
    ),
    "Two line-ups, with guests, and the match score.": tr_later(
        "Two line-ups, with guests, board against board, and the match score."
    ),
    "Pair the line-ups": tr_later("Pair the boards"),
    "First against first, and so on": tr_later("Board against board"),
    "The home team has the first side in the odd games.": tr_later(
        "The home team has the first side on the odd boards."
    ),
    "The top games decide a drawn match": tr_later("Board count decides a drawn match"),
    "The team whose wins were higher in the line-up goes through.": tr_later(
        "The team whose wins were on the higher boards goes through."
    ),
    "{team} wins by the top games.": tr_later("{team} wins on board count."),
}
ON_COURTS: Words = {
    TABLE: tr_later("Court"),
    "Table {number}": tr_later("Court {number}"),
    "Tables": tr_later("Courts"),
    _QUEUE: tr_later(
        "With too few courts for all, games queue and are called as courts come free."
    ),
    _NONE_FREE: tr_later("No court is free for this game."),
}
ON_PITCHES: Words = {
    TABLE: tr_later("Pitch"),
    "Table {number}": tr_later("Pitch {number}"),
    "Tables": tr_later("Pitches"),
    _QUEUE: tr_later(
        "With too few pitches for all, games queue and are called as pitches come free."
    ),
    _NONE_FREE: tr_later("No pitch is free for this game."),
}

IN_GOALS: Words = {
    "Goals or sets won, less those lost": tr_later("Goals scored, less those conceded"),
    "Goals or sets won": tr_later("Goals scored"),
}
IN_SETS: Words = {
    "Diff.": tr_later("Set diff."),
    "Goals or sets won, less those lost": tr_later("Sets won, less those lost"),
    trc_later("goals or sets won", "For"): tr_later("Sets won"),
    "Goals or sets won": tr_later("Sets won"),
    _SCORINGS: tr_later(
        "wins, points for a win, draw and loss like 3-1-0, "
        "or points by the sets that the loser took, like 7-1 6-2 5-3"
    ),
}
WITH_ITTF: Words = {
    _SCORINGS: tr_later(
        "wins, ittf, points for a win, draw and loss like 3-1-0, "
        "or points for 3-0, 3-1 and 3-2 like 7-1 6-2 5-3"
    )
}

IN_BOXES: Words = {
    "Division league": tr_later("Box league"),
    "Division": tr_later("Box"),
    "Division {name}": tr_later("Box {name}"),
    "Divisions": tr_later("Boxes"),
    "Number of divisions": tr_later("Number of boxes"),
    "How many. Otherwise the size of a division decides.": tr_later(
        "How many. Otherwise the size of a box decides."
    ),
    "Players in a division": tr_later("Players in a box"),
    "The most in one division.": tr_later("The most in one box."),
    "Divisions are made": tr_later("Boxes are made"),
    "How many change places between two divisions after a cycle.": tr_later(
        "How many change places between two boxes after a cycle."
    ),
    "Add a division": tr_later("Add a box"),
    "Give each division a name of its own.": tr_later("Give each box a name of its own."),
    "A player can be in one division only.": tr_later("A player can be in one box only."),
}

OF_CHESS: Words = {
    "Opp.": tr_later("BH"),
    "The opponents' points": tr_later("Buchholz"),
    "Opp. −1": tr_later("BH-1"),
    "The opponents' points, less the weakest's": tr_later("Buchholz less the weakest opponent"),
    "Beaten": tr_later("SB"),
    "The points of the opponents beaten, with half for a draw": tr_later("Sonneborn-Berger"),
    "A few rounds for any number. Equal scores meet.": tr_later(
        "A few rounds for any number. Equal scores meet, by FIDE's Dutch system."
    ),
}
OF_GO: Words = {"Opp.": tr_later("SOS"), "Opp. −1": tr_later("SOS-1"), "Beaten": tr_later("SODOS")}
