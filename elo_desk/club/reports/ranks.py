"""Held ranks in words and as a list, and the runs of wins that earn the next one."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from elo_desk.base.document import Document, Heading, Linked, Table
from elo_desk.base.game_rows import common_start
from elo_desk.base.language import date_text, tr, tr_later, trn
from elo_desk.base.ranks import LEVELS, rank_text
from elo_desk.base.records import Ladder, Rank
from elo_desk.base.records.ladders import Run
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.reports.handicaps import gap_table
from elo_desk.rating.history import GAME


class Result(NamedTuple):
    won: bool
    game: int
    day: int  # as `date.toordinal` gives it


class Prospect(NamedTuple):
    """How near a player is to the next rank, by the run that is nearest."""

    player: int
    level: int  # the next
    run: Run
    wins_needed: int  # in a row; 0 once it is earned
    stretch: Sequence[Result]  # the games that count towards the run

    @property
    def marks(self) -> str:
        return "".join("○" if result.won else "●" for result in self.stretch)


def held_rank(ratings: Ratings, player: int, day: date | None = None) -> str:
    """Return a player's dan or kyu in words, or an empty text if they hold none."""
    return rank_text(ratings.ranks.level(player, day))


def ranked_names(
    ratings: Ratings, day: date | None = None, names: Callable[[int], str] | None = None
) -> Callable[[int], str]:
    """Return a function like `names`, by default `ratings.name`, that adds the held rank."""
    ranks, name = ratings.ranks, names or ratings.name
    if not ranks:
        return name
    return lambda player: f"{name(player)} {rank_text(ranks.level(player, day))}".rstrip()


class NamesInGames:
    """Names with the rank that was held in a game: the game that earns a rank has the old one."""

    def __init__(self, ratings: Ratings, names: Callable[[int], str] | None = None) -> None:
        self._ratings, self._names = ratings, names or ratings.name
        self._starts: dict[int, list[int]] = {}

    def __call__(self, position: int) -> Callable[[int], str]:
        """Return the names for the game at this position."""
        return partial(self._name, position) if self._ratings.ranks else self._names

    def _name(self, position: int, player: int) -> str:
        ratings = self._ratings
        if not (history := ratings.ranks.histories.get(player)):
            return self._names(player)
        if player not in self._starts:
            self._starts[player] = [_first_position(ratings, rank) for rank in history]
        begun = (n for n, start in enumerate(self._starts[player]) if start <= position)
        return f"{self._names(player)} {rank_text(history[max(begun, default=0)].level)}"


def prospect(ratings: Ratings, player: int) -> Prospect | None:
    """Work out how near a player is to the next rank. Return None where no rule applies."""
    history = ratings.ranks.histories.get(player)
    if not history or not (runs := _runs_to(ratings.ladder, level := history[-1].level + 1)):
        return None
    results: list[Result] = []
    losses: list[int] = []  # where in `results`

    def needed(run: Run) -> int:
        """Count the wins that the run lacks, in the longest stretch with no more losses."""
        start = losses[-run.losses - 1] + 1 if len(losses) > run.losses else 0
        return run.wins - (len(results) - start - min(len(losses), run.losses))

    lapse, fewest = ratings.ladder.run_lapse, min(run.wins for run in runs)
    for result in _results_since(ratings, history[-1]):
        if lapse and results and result.day - results[-1].day > lapse:
            results, losses = [], []
        results.append(result)
        if not result.won:
            losses.append(len(results) - 1)
        elif len(results) >= fewest and not all(map(needed, runs)):
            break
    else:
        if lapse and results and ratings.as_of.toordinal() - results[-1].day > lapse:
            results, losses = [], []
    run = min(runs, key=needed)
    wins = [at for at, result in enumerate(results) if result.won]
    counted = run.wins - needed(run)
    return Prospect(player, level, run, needed(run), results[wins[-counted] :] if counted else [])


class Proposals:
    """The promotions that are earned, and wait for the organizer."""

    def __init__(self, ratings: Ratings, earlier: "Proposals | None" = None) -> None:
        """Find them. Given an `earlier` moment's, look only at whoever's games have changed."""
        self._games = ratings.games
        self._basis = (ratings.ladder, ratings.contents.ranks, ratings.contents.players)
        players = set(ratings.ranks.histories if ratings.ladder.promotions else ())
        found: list[Prospect | None] = []
        if earlier and earlier._basis == self._basis:
            same = common_start(earlier._games, self._games)
            seats = (games[side][same:] for games in (earlier._games, self._games) for side in "ab")
            players &= {player for each in seats for player in each.tolist()}
            found += (each for each in earlier.waiting if each.player not in players)
        order, can_play = ratings.roster.order, ratings.roster.can_play
        found += (prospect(ratings, p) for p in players if p in order and can_play(p))
        earned = (each for each in found if each and not each.wins_needed)
        self.waiting: list[Prospect] = sorted(earned, key=lambda each: order[each.player])


def promotion_text(ratings: Ratings, player: int) -> str:
    """Say "2 more wins to 3 kyu", for example, or nothing where no rule applies."""
    return prospect_text(near) if (near := prospect(ratings, player)) else ""


def prospect_text(near: Prospect) -> str:
    rank = rank_text(near.level)
    if not near.wins_needed:
        return tr("{rank} earned, to be confirmed", rank=rank)
    return trn("{n} more win to {rank}", "{n} more wins to {rank}", near.wins_needed, rank=rank)


def run_text(run: Run) -> str:
    if run.losses:
        return tr("{wins}–{losses}", wins=run.wins, losses=run.losses)
    return tr("{n} in a row", n=run.wins)


def since_text(rank: Rank) -> str:
    return date_text(rank.since) if rank.since else tr("On joining")


def rank_history(ratings: Ratings, player: int) -> Document:
    """Lay out a player's ranks, newest first, or nothing unless one has a date."""
    changes = ratings.ranks.changes(player)[::-1]
    if not changes or not changes[0].since:
        return []
    rows = [[since_text(rank), rank_text(rank.level)] for rank in changes]
    return [Heading(tr("Ranks held")), Table([tr("Since"), tr("Dan or kyu")], rows, "ll")]


class Holder(NamedTuple):
    player: int
    name: str
    rank: Rank | None  # as it was given
    prospect: Prospect | None


COLUMNS: tuple[tuple[str, Callable[[Holder], str]], ...] = (
    (tr_later("Name"), lambda h: Linked(h.name, player=h.player)),
    (tr_later("Dan or kyu"), lambda h: rank_text(h.rank.level) if h.rank else "–"),
    (tr_later("Since"), lambda h: since_text(h.rank) if h.rank else ""),
    (tr_later("Run so far"), lambda h: h.prospect.marks if h.prospect else ""),
    (tr_later("Next rank"), lambda h: prospect_text(h.prospect) if h.prospect else ""),
)


def holders(ratings: Ratings) -> list[Holder]:
    """List all who can play, the highest rank first."""
    roster, ranks = ratings.roster, ratings.ranks
    found = []
    for player in filter(roster.can_play, roster.order):
        rank = changes[-1] if (changes := ranks.changes(player)) else None
        found.append(Holder(player, roster.name(player), rank, prospect(ratings, player)))
    return sorted(found, key=lambda holder: -(holder.rank.level if holder.rank else LEVELS[0] - 1))


def rank_list(ratings: Ratings) -> Document:
    """Lay the list out for a dojo's wall, and so without those who asked to be left off."""
    name, rank, since, *runs = COLUMNS
    columns = [name, rank, *(runs if ratings.ladder.promotions else [since])]
    listed = (
        h for h in holders(ratings) if h.rank and not ratings.roster.players[h.player].unlisted
    )
    rows = [[text(holder) for _, text in columns] for holder in listed]
    document: Document = [Table([tr(title) for title, _ in columns], rows)]
    if gaps := [[f"{gap}", handicap.label] for gap, handicap in gap_table(ratings)]:
        header = [tr("From this many ranks apart"), tr("Handicap")]
        document += [Heading(tr("Handicaps")), Table(header, gaps)]
    return document


def _runs_to(ladder: Ladder, level: int) -> tuple[Run, ...]:
    rules = (rule.runs for rule in ladder.promotions if rule.level >= level and level in LEVELS)
    return next(rules, ())


def _first_position(ratings: Ratings, rank: Rank) -> int:
    """Return where among the ladder's games those at that rank begin."""
    if not rank.since:
        return 0
    day = ratings.positions_on(rank.since)
    if not rank.after:
        return day.start
    ids = ratings.games["id"][day.start : day.stop].tolist()
    # If that game has gone, the whole day is left out.
    return day.start + ids.index(rank.after) + 1 if rank.after in ids else day.stop


def _results_since(ratings: Ratings, rank: Rank) -> Iterator[Result]:
    """Yield the wins and losses at that rank, in rated games of one against one."""
    first, player, most = _first_position(ratings, rank), rank.player, ratings.ladder.run_meetings
    history = ratings.history_of(player)
    positions = history["position"][history["cause"] == GAME]
    games = ratings.games.take(positions[positions >= first])
    meetings: Counter[tuple[int, int]] = Counter()
    columns = (games[name].tolist() for name in ("id", "day", "a", "b", "result", "lineup"))
    for game, ordinal, a, b, result, lineup in zip(*columns, strict=True):
        if lineup or result == 0.5:
            continue
        if most:
            meetings[meeting := (ordinal, b if a == player else a)] += 1
            if meetings[meeting] > most:
                continue
        yield Result((a == player) == (result == 1), game, ordinal)
