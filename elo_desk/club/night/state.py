"""An event as it stands: its entrants, and its boards together with their games."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from elo_desk.base.errors import Outdated
from elo_desk.base.records import Board, Entrant, Event, Game, Kind
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.ratings import Ratings
from elo_desk.pairing.field import Couple, couple

APART = "keep_apart"  # the key of a club-wide option


class Pairing(StrEnum):
    CLOSE = "close"
    ROUND_ROBIN = "round_robin"
    SWISS = "swiss"


class Format(NamedTuple):
    """How an event is paired."""

    pairing: Pairing = Pairing.CLOSE
    handicaps: bool = False
    doubles: bool = False  # close games only
    twice: bool = False  # a double round robin
    group_size: int = 0  # of a round robin; 0 for one group


class Match(NamedTuple):
    """A board, a game, or both. Once there is a game, it has the last word on who played."""

    game: Game  # a draft with id 0 until there is a result
    board: Board | None = None
    position: int | None = None  # among the ladder's games

    @property
    def round(self) -> int:
        return self.board.round if self.board else self.game.round or 0

    @property
    def is_open(self) -> bool:
        return not self.game.id and self.game.b is not None

    @property
    def is_finished(self) -> bool:
        """Two sides have a result, which pairing must never take away."""
        return bool(self.game.id and self.game.b)

    @property
    def facing(self) -> list[Couple]:
        players = self.game.players
        return [couple(one, other) for one in players[::2] for other in players[1::2]]


class Night:
    """Never changes. Merged spellings appear as the player they were merged into."""

    def __init__(self, ratings: Ratings, event_id: int) -> None:
        if event_id not in ratings.contents.events:
            raise Outdated
        self.ratings = ratings
        self.event = ratings.contents.events[event_id]
        options = {key: value for key, value in self.event.options.items() if key in Format._fields}
        self.format = Format(Pairing(self.event.pairing or Pairing.CLOSE), **options)
        self._entrants, self._boards = _by_event(ratings.contents)[event_id]

    @cached_property
    def entries(self) -> dict[int, list[Entrant]]:
        """By player, who has several only after a merge."""
        found: dict[int, list[Entrant]] = {}
        for entrant in self._entrants:
            found.setdefault(self.ratings.roster.survivor(entrant.player), []).append(entrant)
        return found

    @cached_property
    def here(self) -> set[int]:
        return {
            player
            for player, entries in self.entries.items()
            if self.ratings.roster.can_play(player) and any(entry.present for entry in entries)
        }

    @cached_property
    def sections(self) -> dict[int, int]:
        """The round-robin group, from 1, of each player who has one."""
        sections = {p: max(entry.section for entry in own) for p, own in self.entries.items()}
        return {player: section for player, section in sections.items() if section}

    @cached_property
    def matches(self) -> list[Match]:
        """Boards by round and number, then games that have no board, in order of play."""
        boards = sorted(self._boards, key=lambda b: (b.round, b.b is None, b.number, b.id))
        on_board = {board.id: Match(self.draft(board), board) for board in boards}
        loose = []
        for position in self.ratings.positions_in(self.event.id).tolist():
            game = self.ratings.game_at(position)
            if game.board and game.board in on_board:
                on_board[game.board] = Match(game, on_board[game.board].board, position)
            elif game.kind is not Kind.ADJUSTMENT:
                loose.append(Match(game, None, position))
        typed_in = self._claim_boards(on_board, loose)
        return [*on_board.values(), *typed_in]

    def _claim_boards(self, on_board: dict[int, Match], loose: Iterable[Match]) -> list[Match]:
        """A result typed on the Results page closes its board too, if the board came first."""
        waiting: dict[object, list[Board]] = {}
        for match in on_board.values():
            if match.is_open and match.board:
                waiting.setdefault(frozenset(match.facing), []).append(match.board)
        older = set(self.event.options.get("older_games", ()))
        left = []
        for match in loose:
            boards = waiting.get(frozenset(match.facing), [])
            if boards and match.game.id not in older:
                board = boards.pop(0)
                on_board[board.id] = match._replace(board=board)
            else:
                left.append(match)
        return left

    def draft(self, board: Board, day: date | None = None) -> Game:
        """The game that a board would become."""
        survivor = self.ratings.roster.survivor
        return Game(
            0,
            self.event.ladder,
            day or date.today(),
            survivor(board.a),
            board.b and survivor(board.b),
            0.0,
            more_players=tuple((survivor(p),) for p in (board.partner_a, board.partner_b) if p),
            event=board.event,
            round=board.round,
            board=board.id,
            handicap=board.handicap,
            handicap_to_b=board.handicap_to_b,
        )

    def on_board(self, board_id: int) -> tuple[Match, Board]:
        for match in self.matches:
            if match.board and match.board.id == board_id:
                return match, match.board
        raise Outdated

    @cached_property
    def last_round(self) -> int:
        return max((match.round for match in self.matches), default=0)

    @cached_property
    def seats(self) -> set[tuple[int, int]]:
        """(round, player) for everyone in every match."""
        return {(match.round, player) for match in self.matches for player in match.game.players}

    @cached_property
    def playing(self) -> list[Match]:
        """Open boards, less those that wait for one of their players to finish an earlier one."""
        busy: set[int] = set()
        playing = []
        for match in self.matches:
            if match.is_open:
                if busy.isdisjoint(match.game.players):
                    playing.append(match)
                busy.update(match.game.players)
        return playing

    @cached_property
    def abandoned(self) -> list[Match]:
        """Open boards from which someone has left. A round robin's can wait for another day."""
        if self.format.pairing is Pairing.ROUND_ROBIN:
            return []
        return [
            match
            for match in self.matches
            if match.is_open and len(self.here & {*match.game.players}) < len(match.game.players)
        ]

    @cached_property
    def free(self) -> set[int]:
        """Who is here and not in the middle of a game."""
        going_on = (match for match in self.playing if match not in self.abandoned)
        return self.here - {player for match in going_on for player in match.game.players}

    @cached_property
    def waiting(self) -> set[int]:
        """Who is free, and could still get a game in the latest round."""
        latest = [match for match in self.matches if match.round == self.last_round]
        done = {player for match in latest if match.is_finished for player in match.game.players}
        return self.free - done - self.resting(self.last_round) if self.last_round else set()

    def resting(self, number: int) -> set[int]:
        """Who has asked for a bye in that round."""
        return {
            player
            for player, entries in self.entries.items()
            if any(number in entry.options.get("byes", ()) for entry in entries)
        }

    @cached_property
    def rematches(self) -> set[int]:
        """The open boards whose sides have met already: in close games, on the same day."""
        seen: Counter[object] = Counter()
        found = set()
        for match in sorted(self.matches, key=lambda match: match.is_open):
            sides = frozenset(match.facing)
            if match.is_open and match.board and seen[sides] > self.format.twice:
                found.add(match.board.id)
            if self.format.pairing is not Pairing.CLOSE or is_tonight(match):
                seen[sides] += 1
        return found


@lru_cache(1)  # the site asks for every event in turn
def _by_event(contents: Contents) -> dict[int, tuple[list[Entrant], list[Board]]]:
    found: dict[int, tuple[list[Entrant], list[Board]]] = {e: ([], []) for e in contents.events}
    for entrant in contents.entrants.values():
        found[entrant.event][0].append(entrant)
    for board in contents.boards.values():
        found[board.event][1].append(board)
    return found


def is_same_evening(one: date, other: date) -> bool:
    """Neighbouring days count, because an evening can run past midnight."""
    return abs((one - other).days) <= 1


def is_tonight(match: Match, today: date | None = None) -> bool:
    return match.is_open or is_same_evening(today or date.today(), match.game.day)


def kept_apart(ratings: Ratings) -> set[Couple]:
    roster = ratings.roster
    known = (two for two in ratings.contents.option(APART, []) if {*two} <= roster.players.keys())
    return {couple(roster.survivor(one), roster.survivor(other)) for one, other in known}


def last_active(ratings: Ratings, event: Event) -> date:
    """The day of its latest game or pairing."""
    paired = date.fromisoformat(event.options.get("day", date.min.isoformat()))
    positions = ratings.positions_in(event.id)
    if not len(positions):
        return paired
    return max(paired, date.fromordinal(int(ratings.games["day"][positions[-1]])))


def latest_first(ratings: Ratings, events: Iterable[Event]) -> list[Event]:
    return sorted(events, key=lambda event: (last_active(ratings, event), event.id), reverse=True)
