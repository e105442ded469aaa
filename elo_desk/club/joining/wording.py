"""What a join brings, in the club's own words."""

from collections.abc import Sequence
from typing import Any

from elo_desk.base.language import date_text, short_list_text, tr, trn
from elo_desk.base.records import (
    Event,
    Fingerprint,
    Fixture,
    Game,
    Ladder,
    Player,
    Rank,
    RuleSet,
)
from elo_desk.club.core.contents import Contents
from elo_desk.club.joining.draft import Draft
from elo_desk.club.joining.join import Joined
from elo_desk.club.reports import descriptions
from elo_desk.club.reports.changes import record_text

_MOST_LISTED = 4


def summary(joined: Joined) -> str:
    """Such as "14 games and 2 players from 10 March; 1 correction"."""
    if not (draft := joined.draft):
        return tr("The other copy has nothing that this one lacks.")
    twice = {row.id for row in draft.counted_once if isinstance(row, Player)}
    games, players = (_new(draft, kind) for kind in (Game, Player))
    changed = {kind: _changed(draft, kind) for kind in draft.rows}
    anonymized = [p for p in draft.rows[Player].values() if p.is_anonymized]
    corrected = [new for old, new in changed[Game] if _is_corrected(draft, old, new)]
    merged = [new for old, new in changed[Player] if new.merged_into and not old.merged_into]
    merged = [player for player in merged if player.merged_into not in twice]
    edited = [new for old, new in changed[Player] if new.merged_into == old.merged_into]
    deleted = [n for n in draft.mine[Game] if _was_deleted(draft, n)]
    once = [row for row in draft.counted_once if isinstance(row, Game)]
    counted = (
        (len(corrected), trn("{n} correction", "{n} corrections", len(corrected))),
        (len(deleted), trn("{n} game deleted", "{n} games deleted", len(deleted))),
        (
            len(once),
            trn(
                "{n} game in both copies, counted once",
                "{n} games in both copies, counted once",
                len(once),
            ),
        ),
        (len(merged), trn("{n} merge of players", "{n} merges of players", len(merged))),
        (len(edited), trn("{n} player edited", "{n} players edited", len(edited))),
        (joined.has_erased and anonymized, tr("someone anonymized")),
        (_differs(draft, Event) or _differs(draft, Fixture), tr("events")),
        (_differs(draft, RuleSet) or _differs(draft, Ladder), tr("ladders and rules")),
        (_differs(draft, Rank), tr("ranks")),
    )
    parts = [_additions(games, players), *(text for count, text in counted if count)]
    if not any(parts) and any(_differs(draft, k) for k in draft.rows if k is not Fingerprint):
        parts = [tr("small changes")]
    if not any(parts) and joined.questions:
        parts = [tr("the copies differ only where they conflict")]
    text = tr("; ").join(filter(None, parts))
    return text[:1].upper() + text[1:] or tr("The other copy has nothing that this one lacks.")


def remarks(joined: Joined) -> list[str]:
    """What was settled without asking, and whose ratings move."""
    if not (draft := joined.draft):
        return []
    contents, found = knowing_everyone(joined), []
    if names := [row.name for row in draft.counted_once if isinstance(row, Player)]:
        found.append(
            tr("Added in both copies, and taken for one person: {names}.", names=few(names))
        )
    if names := list(filter(None, (record_text(contents, row) for row in draft.revived))):
        found.append(
            tr("Deleted in one copy, but kept as the other uses it: {names}.", names=few(names))
        )
    if joined.has_erased:
        found.append(
            tr("Whoever was anonymized there is anonymized here. Undo cannot take that back.")
        )
    for ladder in joined.outcome.after.values():
        if moves := joined.outcome.moved(ladder.ladder.id):
            moved = descriptions.moves_text(ladder.name, moves, 8)
            title = ladder.ladder.name if len(joined.outcome.after) > 1 else tr("Ratings")
            found.append(f"{title}: {moved}")
    return found


def _new(draft: Draft, kind: Any) -> list[Any]:
    new = draft.one_sided(kind)[1]
    return [row for row in new if not getattr(row, "merged_into", None) and getattr(row, "b", True)]


def _was_deleted(draft: Draft, game: int) -> bool:
    """By someone, rather than as a duplicate."""
    touch = draft.news[1].touches[Game].get(game)
    return game not in draft.rows[Game] and touch is not None and not touch.was_fitted


def _changed(draft: Draft, kind: Any) -> list[tuple[Any, Any]]:
    rows = draft.rows[kind]
    return [(old, rows[n]) for n, old in draft.mine[kind].items() if rows.get(n, old) != old]


def _differs(draft: Draft, kind: Any) -> bool:
    return draft.rows[kind] != draft.mine[kind]


def _is_corrected(draft: Draft, old: Game, new: Game) -> bool:
    unmoved = old.with_players(draft.survivor)._replace(place=new.place, fixture=new.fixture)
    return unmoved != new and new.id in draft.news[1].touches[Game]


def _additions(games: Sequence[Game], players: Sequence[Player]) -> str:
    counts = [descriptions.games_text(len(games))] if games else []
    counts += [descriptions.players_text(len(players))] if players else []
    what = (
        tr("{one} and {other}", one=counts[0], other=counts[1]) if counts[1:] else "".join(counts)
    )
    days = [date_text(day) for day in sorted({game.day for game in games})]
    if len(days) > 1:
        return tr("{what} from {first} to {last}", what=what, first=days[0], last=days[-1])
    return tr("{what} from {date}", what=what, date=days[0]) if days else what


def few(texts: Sequence[str]) -> str:
    return short_list_text(texts, _MOST_LISTED)


def knowing_everyone(joined: Joined) -> Contents:
    """A version that is not chosen may name a player or an event that the joined club lacks."""
    assert joined.draft
    draft, after = joined.draft, next(iter(joined.outcome.after.values())).contents
    tables = {k: {**draft.theirs[k], **draft.mine[k], **rows} for k, rows in after.tables.items()}
    return after.with_tables(tables, after.sparse)
