"""Held ranks in words, and the runs of wins that earn the next one."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from elo_desk.base.document import Document, Heading, Paragraph, Table
from elo_desk.base.game_rows import RATED
from elo_desk.base.held_ranks import Ranks
from elo_desk.base.language import date_text, tr, trn
from elo_desk.base.ranks import LEVELS, rank_text
from elo_desk.base.records import Ladder, Rank
from elo_desk.base.records.ladders import Run
from elo_desk.club.core.ratings import Ratings


class Result(NamedTuple):
    won: bool
    game: int
    day: date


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


def ranks_of(ratings: Ratings) -> Ranks:
    return ratings.ranks


def held_rank(ratings: Ratings, player: int, day: date | None = None) -> str:
    """Empty for someone who holds none."""
    return rank_text(ranks_of(ratings).level(player, day))


def ranked_names(
    ratings: Ratings, day: date | None = None, names: Callable[[int], str] | None = None
) -> Callable[[int], str]:
    """Like `ratings.name`, or `names`, with the held rank after it."""
    ranks, name = ranks_of(ratings), names or ratings.name
    if not ranks:
        return name
    return lambda player: f"{name(player)} {rank_text(ranks.level(player, day))}".rstrip()


def prospect(ratings: Ratings, player: int) -> Prospect | None:
    history = ranks_of(ratings).histories.get(player)
    if not history or not (runs := _runs_to(ratings.ladder, level := history[-1].level + 1)):
        return None
    results: list[Result] = []
    for result in _results_since(ratings, history[-1]):
        if results and _has_lapsed(ratings.ladder, results[-1].day, result.day):
            results.clear()
        results.append(result)
        for run in runs if result.won else ():
            if _wins(stretch := _stretch(results, run)) >= run.wins:
                return Prospect(player, level, run, 0, stretch)
    if results and _has_lapsed(ratings.ladder, results[-1].day, ratings.as_of):
        results.clear()
    stretches = ((run, _stretch(results, run)) for run in runs)
    return min(
        (Prospect(player, level, run, run.wins - _wins(own), own) for run, own in stretches),
        key=lambda each: each.wins_needed,
    )


def proposals(ratings: Ratings) -> list[Prospect]:
    """The promotions that are earned, and wait for the organizer."""
    holders = ranks_of(ratings).histories if ratings.ladder.promotions else ()
    playing = (p for p in holders if p in ratings.roster.order and ratings.roster.can_play(p))
    found = (
        prospect(ratings, player)
        for player in sorted(playing, key=ratings.roster.order.__getitem__)
    )
    return [each for each in found if each and not each.wins_needed]


def promotion_text(ratings: Ratings, player: int) -> str:
    """Such as "2 more wins to 3 kyu". Empty where no rule applies."""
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
    """Newest first. Empty unless a rank has a date."""
    changes = ranks_of(ratings).changes(player)[::-1]
    if not changes or not changes[0].since:
        return []
    rows = [[since_text(rank), rank_text(rank.level)] for rank in changes]
    return [Heading(tr("Ranks held")), Table([tr("Since"), tr("Dan or kyu")], rows, "ll")]


def promotion_guide(ladder: Ladder) -> Document:
    if not ladder.promotions:
        return []
    rows = [
        [rank_text(level), tr(" or ").join(map(run_text, runs))]
        for level, runs in ladder.promotions
    ]
    texts = [
        tr(
            "A rank is earned by any unbroken stretch of rated games at your present rank with"
            " these wins and no more losses. Draws are skipped. The organizer confirms it, and the"
            " count starts afresh."
        )
    ]
    if most := ladder.run_meetings:
        texts.append(tr("Games a day that count against one opponent: {n}.", n=most))
    if days := ladder.run_lapse:
        texts.append(tr("Days away after which the count starts afresh: {n}.", n=days))
    table = Table([tr("Up to"), tr("Wins needed")], rows, "ll")
    return [Heading(tr("Promotion")), Paragraph(" ".join(texts)), table]


def _runs_to(ladder: Ladder, level: int) -> tuple[Run, ...]:
    rules = (rule.runs for rule in ladder.promotions if rule.level >= level and level in LEVELS)
    return next(rules, ())


def _results_since(ratings: Ratings, rank: Rank) -> Iterator[Result]:
    """Wins and losses in rated games of one against one."""
    player, ladder = rank.player, ratings.ladder
    games = ratings.games[ratings.positions_on(rank.since).start if rank.since else 0 :]
    games = games[(games["a"] == player) | (games["b"] == player)]
    that_day = games["id"][games["day"] == (rank.since or date.min).toordinal()].tolist()
    if rank.after:  # if that game has gone, the whole day is left out
        games = games[that_day.index(rank.after) + 1 if rank.after in that_day else len(that_day) :]
    games = games[(games["kind"] == RATED) & (games["lineup"] == 0) & (games["result"] != 0.5)]
    meetings: Counter[tuple[int, int]] = Counter()
    for game, day, a, b, result in games[["id", "day", "a", "b", "result"]].tolist():
        meetings[meeting := (day, b if a == player else a)] += 1
        if not ladder.run_meetings or meetings[meeting] <= ladder.run_meetings:
            yield Result((a == player) == (result == 1), game, date.fromordinal(day))


def _has_lapsed(ladder: Ladder, last_played: date, day: date) -> bool:
    return 0 < ladder.run_lapse < (day - last_played).days


def _stretch(results: Sequence[Result], run: Run) -> Sequence[Result]:
    """The longest that ends with the latest game, starts with a win and has few enough losses."""
    start, losses = len(results), 0
    for at in reversed(range(len(results))):
        losses += not results[at].won
        if losses > run.losses:
            break
        start = at if results[at].won else start
    return results[start:]


def _wins(results: Sequence[Result]) -> int:
    return sum(result.won for result in results)
