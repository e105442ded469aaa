"""Giving ranks: from a roster, by the organizer's judgement, or for a run of wins."""

import re
from collections.abc import Mapping, Sequence
from datetime import date

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.game_rows import involving
from elo_desk.base.held_ranks import Ranks
from elo_desk.base.language import tr, tr_later
from elo_desk.base.limits import EARLIEST_DAY
from elo_desk.base.parsing.text import fold
from elo_desk.base.ranks import in_digits, parse_rank
from elo_desk.base.records import Rank
from elo_desk.base.records.ladders import Promotion, Run
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.text import checked_text
from elo_desk.club.reports.ranks import Prospect, prospect, run_text

_RUN = re.compile(r"(\d{1,4})(?:\s*[-–勝]\s*(\d{1,4}))?")


def read_rank(text: str) -> int | None:
    """Return the level of a typed rank, or None if nothing was typed."""
    level = parse_rank(text)
    if level is None and text.strip():
        message = tr("“{text}” is not a rank. Type one like 3 kyu or 1 dan.", text=text.strip())
        raise Refusal(message, "rank")
    return level


def read_promotion(rank: str, runs: str) -> Promotion:
    """Read a typed rule, whose `runs` are such as "5, 8-2" or "5連勝、8勝2敗"."""
    level, text = parse_rank(rank), in_digits(fold(runs))
    found = [Run(int(wins), int(losses or 0)) for wins, losses in _RUN.findall(text)]
    if level is None or not found or not all(run.losses < run.wins < 1000 for run in found):
        message = tr("A rule is a rank, like 5 kyu, and the runs that earn it, like “5, 8-2”.")
        raise Refusal(message, "promotions")
    return Promotion(level, tuple(found))


def set_ranks(action: Action, ladder: int, levels: Mapping[int, int]) -> None:
    """Give players these ranks from today, or from the start if they have yet to play."""
    own = action.contents.ladders[ladder]
    ranks, games = Ranks(action.contents.ranks.values(), own), action.contents.games(ladder)
    played = {*games["a"].tolist(), *games["b"].tolist()}
    new = []
    for player, level in levels.items():
        history = ranks.histories.get(player, [])
        if history and history[-1].level == level:
            continue
        days = [rank.since for rank in history if rank.since]
        since = max([date.today(), *days]) if days or player in played else None
        new.append(_after_its_day(action, ladder, Rank(0, own.sport, player, since, level)))
    _put(action, ladder, new)


def give(
    club: Club, ladder: int, player: int, level: int, since: date | None, note: str
) -> Outcome:
    def work(action: Action) -> None:
        if since and not EARLIEST_DAY <= since <= date.today():
            raise Refusal(tr("Give a day that is not in the future. Check the year."), "since")
        if player not in action.contents.roster.order:
            raise Outdated
        sport = action.contents.ladders[ladder].sport
        rank = Rank(0, sport, player, since, level, note=checked_text(note, "note"))
        _put(action, ladder, [_after_its_day(action, ladder, rank)])

    return club.act(tr_later("Change rank"), work)


def take_back(club: Club, rank: Rank) -> Outcome:
    return club.act(tr_later("Delete rank"), lambda action: action.delete(rank))


def settle(club: Club, ladder: int, earned: Prospect, promote: bool = True) -> Outcome:
    """Confirm a proposal or turn it down. Either way, the count starts afresh."""

    def work(action: Action) -> None:
        ratings = club.ratings(ladder)
        if earned.wins_needed or prospect(ratings, earned.player) != earned:
            raise Outdated
        last, level = earned.stretch[-1], earned.level if promote else earned.level - 1
        day = date.fromordinal(last.day)
        note = run_text(earned.run) if promote else ""
        rank = Rank(0, ratings.ladder.sport, earned.player, day, level, last.game, note)
        _put(action, ladder, [rank])

    return club.act(tr_later("Promote") if promote else tr_later("Count afresh"), work)


def merge(action: Action, kept: int, absorbed: int) -> None:
    """Give the kept player the other's ranks, but for days on which they have their own."""
    ranks = list(action.contents.ranks.values())
    own = {(rank.sport, rank.since) for rank in ranks if rank.player == kept}
    theirs = [rank for rank in ranks if rank.player == absorbed]
    moving = [rank for rank in theirs if (rank.sport, rank.since) not in own]
    action.delete(*(rank for rank in theirs if rank not in moving))
    action.update_all(moving, [rank._replace(player=kept) for rank in moving])


def _after_its_day(action: Action, ladder: int, rank: Rank) -> Rank:
    """Make a change of rank start after the games that are already recorded for its day."""
    held = {(each.sport, each.player) for each in action.contents.ranks.values()}
    if not rank.since or (rank.sport, rank.player) not in held:
        return rank
    games = action.contents.games_on(ladder, rank.since)
    own = games["id"][involving(games, [rank.player])].tolist()
    return rank._replace(after=own[-1] if own else None)


def _put(action: Action, ladder: int, new: Sequence[Rank]) -> None:
    """Add ranks, and delete those of their days that would hide them: the highest counts last."""
    histories = Ranks(action.contents.ranks.values(), action.contents.ladders[ladder]).histories
    action.delete(
        *(
            old
            for rank in new
            for old in histories.get(rank.player, ())
            if old.since == rank.since and (old.level >= rank.level or not rank.since)
        )
    )
    action.add_all(new)
