"""Bounds on input, set well above what clubs bring."""

from datetime import date

MAX_GAMES = 1_000_000
MAX_PLAYERS = 50_000
MAX_FILE_BYTES = 200_000_000
MAX_LIST_BYTES = 1_000_000_000  # of a federation's rating list, unpacked
MAX_NAME_LENGTH = 200
MAX_NOTE_LENGTH = 10_000
MAX_RATING = 10_000
EARLIEST_DAY = date(1700, 1, 1)
