"""A row for each player of each game."""

from collections import defaultdict
from itertools import pairwise

from elo_desk.base.language import tr
from elo_desk.formats.sheets.guessing.column import FIGURES, Column, Holds, are_rankings
from elo_desk.formats.sheets.guessing.guess import Guess, heading

_KEYS = {"game", "table", "round", "id", "number"}


def is_one_seat(guess: Guess, names: list[Column]) -> bool:
    """A "Player" beside none but teams, the game's winner, or a rare name such as a stand-in's."""
    others = [column for column in names if not column.title.says("player")]
    teams = {name for c in guess.free() if c.title.says("team", "player") for name in c.names}
    return len(others) == len(names) - 1 and all(
        (c.title.outcome and _repeats(c))
        or (c.title.unknown and 4 * c.filled < len(c.cells))
        or 2 * len(c.names & teams) > len(c.names)
        for c in others
    )


def find_row_per_player(guess: Guess) -> bool:
    if not (player := _player(guess)):
        return False
    keys = [c for c in guess.free() if c is not player and _tells_games_apart(c)]
    if any(column.title.says("id", "game") for column in keys):
        keys = [column for column in keys if not column.title.unknown]
    dates = guess.having("date")
    if not keys and dates and _kinds(player, *dates) < (rows := len(player.cells)):
        found = (c for c in guess.free() if _repeats(c) and _kinds(player, *dates, c) == rows)
        keys = [column for column in found if column.title.nouns <= {"other", "event"}][:1]
    is_game = any(c.title.nouns & {"id", "table"} or c.title.says("game") for c in keys)
    is_game = is_game and min(map(len, _games(keys, player))) > 1
    # A list of members or of standings has each name once.
    is_list = player.is_unique and not (is_game or dates)
    if is_list or not _find_finish(guess, player, keys + dates):
        return False
    guess.give("player", player)
    guess.give_first("player_id", lambda c: c.title.nouns == {"id", "player"})
    guess.give_first("team", lambda c: c.title.says("team", "id", "number", "player"))
    guess.give_first("team", lambda c: c.title.says("side") and _are_sides(keys + dates, c))
    guess.give_first("id", lambda column: column in keys and column.title.says("id", "game"))
    guess.give_first("round", lambda c: c in keys and c.title.says("round", "number"))
    guess.give("game", *(c for c in keys if not guess.roles[c.at]), *guess.free(Holds.TIMES))
    for column in guess.free(Holds.NUMBERS) if keys else ():
        # What differs among a game's players says nothing about the game.
        if not column.title.nouns and any(len(set(own)) > 1 for own in _games(keys, column)):
            guess.leave_out(column)
    timed = "time" in guess.roles or any(":" in text for c in dates for text in c.counts)
    places, teams = guess.having("place"), guess.having("team")
    once_a_day = places and all(len(set(game)) == len(game) for game in _games(dates, places[0]))
    two_teams = teams and dates and _kinds(*dates, *teams) <= 2 * _kinds(*dates)
    are_apart = keys or timed or once_a_day or (two_teams and "result" in guess.roles)
    if not (are_apart or guess.confirm(tr("Are all the rows of one day one game?"))):
        guess.give("", player)
    return True


def _player(guess: Guess) -> Column | None:
    columns = guess.free(Holds.TEXT, Holds.NUMBERS)
    titled = [column for column in columns if column.title.says("player", "id", "number")]
    if titled:
        return min(titled, key=lambda column: (len(column.title.nouns), _repeats(column)))
    texts = [c for c in guess.free(Holds.TEXT) if c.title.nouns <= {"team"} and not _repeats(c)]
    texts = [c for c in texts if len(c.counts) > 2 and not c.title.outcome]
    texts = texts or [column for column in columns if column.title.says("team", "id")]
    return texts[0] if len(texts) == 1 else None


def _tells_games_apart(column: Column) -> bool:
    nouns = column.title.nouns
    is_key = nouns <= _KEYS if nouns else column.counts_up or column.values == {1, 2}
    is_spread = _repeats(column) or 2 * column.filled <= len(column.cells)
    is_id = column.title.says("id", "game") and not column.is_unique
    return bool(column.filled) and (
        is_id or ((is_key or nouns == {"game", "player"}) and is_spread)
    )


def _kinds(*columns: Column) -> int:
    """How many different rows they have between them."""
    return len(set(zip(*(column.keys for column in columns), strict=True)))


def _repeats(column: Column) -> bool:
    """In neighbouring rows."""
    return 3 * sum(a == b for a, b in pairwise(column.cells)) >= len(column.cells) - 1 > 0


def _games(keys: list[Column], column: Column) -> list[list[float]]:
    """The column's numbers, game by game."""
    games, above = defaultdict(list), ()
    for number, *key in zip(column.numbers, *(own.cells for own in keys), strict=True):
        above = tuple(key) if any(key) else above
        games[above].append(number or 0)
    return list(games.values())


def _are_sides(keys: list[Column], colour: Column) -> bool:
    """Where each player has a colour of their own, one written twice is a slip and no team."""
    return len(colour.counts) < 3 or _kinds(colour, *keys) < 0.9 * len(colour.cells)


def _differ(keys: list[Column], place: Column, score: Column) -> bool:
    """Whether the scores often run neither way with the "places", as with seats or seeds."""
    games = zip(_games(keys, place), _games(keys, score), strict=True)
    in_order = [[n for _, n in sorted(zip(*game, strict=True))] for game in games]
    runs = (sum(own == sorted(own, reverse=down) for own in in_order) for down in (True, False))
    return bool(keys) and len(in_order) > 3 and 2 * max(runs) < len(in_order)


def _find_finish(guess: Guess, player: Column, keys: list[Column]) -> bool:
    def says(column: Column, *nouns: str) -> bool:
        own = column.title.nouns - {"team"}
        return bool(own.intersection(nouns)) and own <= FIGURES and not column.title.marks

    def is_place(column: Column) -> bool:
        if not column.holds_figures or column.holds is Holds.RESULTS or not column.filled:
            return False
        is_ranking = column.holds is Holds.TEXT or are_rankings(_games(keys, column))
        return says(column, "place") or (says(column, "result") and is_ranking)

    def is_result(column: Column) -> bool:
        is_titled = says(column, "result") or column.title.outcome == "winner"
        return is_titled and (column.is_yes_or_no or column.holds is Holds.RESULTS)

    def names_winner(column: Column) -> bool:
        own = [player, *(c for c in guess.free() if c.title.says("team", "player"))]
        is_titled = column.title.marks == ("winner",) and column.filled > 0.9 * player.filled
        return is_titled and not _repeats(player) and any(column.names & c.names for c in own)

    place = guess.give_first("place", is_place) or guess.give_first("result", is_result)
    place = place or guess.give_first("winner", names_winner)
    numbers = [c for c in guess.free(Holds.NUMBERS) if c not in keys and c is not player]
    numbers.sort(key=lambda column: "team" not in column.title.nouns)
    kinds = (("total",), ("score",), ("points", "result"))
    scores = [column for nouns in kinds for column in numbers if says(column, *nouns)][:1]
    guess.give("score", *scores)
    if place and scores and guess.roles[place.at] == "place" and _differ(keys, place, scores[0]):
        numbers = [*scores, place]
        guess.leave_out(*numbers)
    elif place or (scores and not guess.could_be_golf):
        return True
    elif scores:
        numbers = scores
    else:
        numbers = [column for column in numbers if not column.title.nouns and keys]
        if guess.give_first("place", lambda c: c in numbers and are_rankings(_games(keys, c))):
            return True
        numbers.sort(key=lambda column: -column.median)  # a total comes before its parts
    texts = {"score": tr("The highest “{column}”"), "penalty": tr("The lowest “{column}”")}
    answers = [
        (text.format(column=heading(column)), (role, column))
        for column in numbers[:2]
        for role, text in texts.items()
    ]
    if answers:
        guess.give(*guess.ask(tr("What wins a game?"), 0, *answers))
    return bool(answers)
