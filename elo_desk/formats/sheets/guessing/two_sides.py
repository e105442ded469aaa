"""The roles in a table with a row a game, once its two sides are known."""

from collections import Counter

from elo_desk.base.language import tr
from elo_desk.formats.sheets.guessing import result_cells, score_pairs, winners
from elo_desk.formats.sheets.guessing.column import FIGURES, Holds
from elo_desk.formats.sheets.guessing.guess import Guess
from elo_desk.formats.sheets.guessing.players_in_a_row import find_players_in_a_row
from elo_desk.formats.sheets.guessing.sides import Opponents
from elo_desk.formats.sheets.roles import RESULT_ROLES

_LEAST_MIRRORED = 3


def find_two_sides(guess: Guess, opponents: Opponents) -> None:
    guess.leave_out(*opponents.everyone)
    _find_ids_and_ratings(guess, opponents)
    if opponents.by_outcome and _has_other_results(guess, opponents):
        opponents.by_outcome = False
    elif not opponents.by_outcome:
        winners.find_titled(guess, opponents)
    result_cells.find(guess, opponents)
    score_pairs.find(guess, opponents)
    if not opponents.by_outcome:
        winners.find_untitled(guess, opponents)
    score_pairs.find_shoot_outs(guess, opponents)
    roles, sides = ["player_a", "player_b"], opponents.sides
    if opponents.by_outcome:
        roles = ["winner", "loser"]
    elif sides[0][0].at == sides[1][0].at:
        roles = ["sides", "sides"]
    elif {*RESULT_ROLES, "score_a", "set_a"}.isdisjoint(guess.roles):
        # Several unread figures decide the game, rather than one of them or the order of the names.
        figures = [c for c in guess.free() if c.filled and c.holds_figures]
        figures = [c for c in figures if c.title.nouns - {"game"} or not c.counts_up]
        figures = [c for c in figures if c.title.nouns <= {*FIGURES, "team", "opponent"}]
        places = [c for c in figures if "place" in c.title.nouns and c.values <= {1, 2}]
        if len(places) == len(opponents.everyone) == 2:
            if find_players_in_a_row(guess, opponents.everyone):
                return
        elif not (figures[1:] or result_cells.find_unsure(guess, opponents) or _has_result(guess)):
            won = guess.ask_if_won(sides[0], guess.example([sides[0][0], sides[1][0]]))
            roles, sides = ["winner", "loser"], sides[:: 1 if won else -1]
    elif "opponent" not in opponents.marks[1] and _is_listed_twice(guess, opponents):
        roles[1] = "opponent"
    for role, letter, (first, *others) in zip(roles, "ab", sides, strict=True):
        guess.give(role, first)
        guess.give(f"partner_{letter}", *others)
    if "opponent" in (*opponents.marks[1], *roles):
        guess.give_first("side", lambda column: column.title.says("side", "player"))


def _find_ids_and_ratings(guess: Guess, opponents: Opponents) -> None:
    for column in guess.free():
        title, side = column.title, opponents.side_of(column)
        if side is None or title.unknown - opponents.marks[side] or len(title.marks) > 1:
            continue
        is_id = "id" in title.nouns or title.nouns >= {"player", "number"}
        if is_id and title.nouns <= {"id", "number", "player", "partner"}:
            seat = "partner" if "partner" in title.nouns else "player"
            if column.holds is not Holds.NOTHING:
                guess.offer(f"{seat}_{'ab'[side]}_id", column)
        elif title.nouns - {"player"} == {"rating"}:
            guess.offer(f"rating_{'ab'[side]}", column)


def _has_other_results(guess: Guess, opponents: Opponents) -> bool:
    """Asks, where a ½ or a 0 stands beside the supposed winner."""
    for column in guess.free(Holds.NUMBERS):
        is_telling = 0.5 in column.values or "result" in column.title.nouns
        if is_telling and {1} < column.values <= {0, 0.5, 1} and opponents.side_of(column) != 1:
            if guess.ask_if_won(opponents.sides[0], column.numbers.index(min(column.values))):
                return False
            guess.give("result", column)
            opponents.verdicts = list(column.numbers)
            return True
    return False


def _has_result(guess: Guess) -> bool:
    """One that is unread, and then the order of the names is unlikely to be it."""
    own = [column for column in guess.free() if column.filled]
    return any("result" in c.title.nouns or c.title.outcome or c.is_signed for c in own)


def _is_listed_twice(guess: Guess, opponents: Opponents) -> bool:
    """Asks, where every game has its mirror: the same players the other way round."""
    days = next((column.cells for column in guess.having("date")), None)
    a, b = (side[0].keys for side in opponents.sides)
    rows = zip(days or [""] * len(a), a, b, opponents.verdicts, strict=False)
    games = Counter(
        (day, one, other, result) for day, one, other, result in rows if result is not None
    )
    mirrored = sum(n == games[day, b, a, 1 - result] for (day, a, b, result), n in games.items())
    if mirrored < 2 * _LEAST_MIRRORED or mirrored < (1 if guess.is_whole else 0.4) * len(games):
        return False
    return guess.confirm(tr("Is each game listed twice, once for each player?"))
