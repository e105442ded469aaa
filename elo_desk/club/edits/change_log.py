"""Reading the change log, and reversing an old entry while keeping later work."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from elo_desk.base import records
from elo_desk.base.document import Document, Paragraph, Table
from elo_desk.base.errors import Refusal
from elo_desk.base.game_rows import involving
from elo_desk.base.language import tr, trc, trn
from elo_desk.base.records import Event, Game, KeptRating, Player, Step
from elo_desk.base.records.fields import referred_by
from elo_desk.base.records.references import Refers
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.edits.aliases import told_apart
from elo_desk.club.edits.twins import Twins
from elo_desk.club.reports import descriptions
from elo_desk.club.reports.changes import change_lines
from elo_desk.store import log, queries
from elo_desk.store.log import Alert, LogEntry

_MOST_LINES = 200
# These may touch fixtures too, since a result calls the next game to its table.
_RESULT_TITLES = ("Record game", "Edit game", "Delete game", "Delete games")


def entries(club: Club) -> list[LogEntry]:
    return club.file.log.entries()


def concerning(club: Club, player: int) -> set[int]:
    """Return the ids of the entries that touch a player, under any of their spellings."""
    contents = club.contents
    ids = contents.roster.ids_of(player)
    ladders = map(contents.games, contents.ladders)
    games = {game for rows in ladders for game in rows["id"][involving(rows, ids)].tolist()}

    def touches(step: Step | log.Added) -> bool:
        own = {Game: games, records.Player: ids}.get(step.table, set())
        if isinstance(step, log.Added):
            return not own.isdisjoint(step.ids)
        rows = [*step.before, *step.after]
        named = referred_by(step.table, rows)[Refers("player")]
        return not (ids.isdisjoint(named) and own.isdisjoint(row.id for row in rows))

    return {number for number, steps in club.file.log.all_steps() if any(map(touches, steps))}


def summary(club: Club, entry: LogEntry) -> str:
    if sum(entry.counts.values()) <= _MOST_LINES:
        steps = _steps_of(club, entry)
        about = descriptions.subject(_with_former_players(club, steps), steps)
    elif "game" in entry.counts:
        about = descriptions.games_text(entry.counts["game"])
    elif "player" in entry.counts:
        about = descriptions.players_text(entry.counts["player"])
    else:
        about = ""
    return descriptions.action_text(entry.title, entry.mode, about)


def alert_text(contents: Contents, alert: Alert) -> str:
    name = contents.roster.name(alert.player)
    return tr("{name} has reached the alert line of {line:g}.", name=name, line=alert.line)


def details(club: Club, entry: LogEntry) -> Document:
    steps = _steps_of(club, entry)
    contents = _with_former_players(club, steps)
    lines = list(islice(change_lines(contents, steps), _MOST_LINES + 1))
    document: Document = [Paragraph(alert_text(contents, alert)) for alert in entry.alerts]
    if entry.note:
        document.append(Paragraph(entry.note))
    if lines:
        document.append(
            Table(
                [tr("What"), trc("old value", "From"), trc("new value", "To")], lines[:_MOST_LINES]
            )
        )
    if len(lines) > _MOST_LINES:
        more = trn(
            "Only the first {n} line is shown.", "Only the first {n} lines are shown.", _MOST_LINES
        )
        document.append(Paragraph(more, muted=True))
    return document


def can_reverse(entry: LogEntry) -> bool:
    """Tell whether an entry can be reversed here.

    A pairing is taken back on its event's page, and a join by reversing the entries that it
    brought.
    """
    tables = entry.counts.keys()
    is_pairing = "fixture" in tables and entry.title not in _RESULT_TITLES
    return bool(tables & {"game", "player", "start", "rank"}) and not (is_pairing or entry.carried)


def reverse(club: Club, entry: LogEntry) -> Outcome:
    def work(action: Action) -> None:
        twins = Twins(club.file)
        for step in reversed(club.file.log.steps_of(entry.id)):
            if isinstance(step, log.Added):
                _remove_unused(action, step.table, twins.to_remove(step.table, step.ids))
            elif not step.before:
                added = (record.id for record in step.after)
                _remove_unused(action, step.table, twins.to_remove(step.table, added))
            elif step.after:
                _change_back(action, step)
            else:
                _put_back(action, step)
        if not action.steps:
            raise Refusal(tr("There is nothing left of that change to reverse."))
        _part_shared_places(action)
        for before, after in list(told_apart(action.contents.players.values())):
            action.update(before, after)

    return club.reverse(entry.title, work)


def _steps_of(club: Club, entry: LogEntry) -> list[Step]:
    """Return an entry's steps. A large addition has those of its rows that remain, as they are."""
    steps = (
        Step([], queries.by_ids(club.file, *step)) if isinstance(step, log.Added) else step
        for step in club.file.log.steps_of(entry.id)
    )
    return [step for step in steps if step.size]


def _remove_unused(action: Action, kind: Any, ids: set[int]) -> None:
    """Delete the rows that nothing refers to, again and again, since each may free another."""
    while unused := ids - action.file.writer.referred_to(kind, ids, but_by=KeptRating):
        if field := {Player: "player", Event: "event"}.get(kind):  # kept ratings go with either
            kept = action.contents.kept_ratings.values()
            action.delete(*(row for row in kept if getattr(row, field) in unused))
        action.delete(*queries.by_ids(action.file, kind, sorted(unused)))
        ids -= unused


def _change_back(action: Action, step: Step) -> None:
    now = _as_stored(action, step)
    pairs = [(old, new) for old, new in zip(*step, strict=True) if old.id in now]
    action.update_all(
        [now[old.id] for old, _ in pairs],
        [_set_back(action, now[old.id], old, new) for old, new in pairs],
    )


def _put_back(action: Action, step: Step) -> None:
    now = _as_stored(action, step)
    if missing := [_fitted(action, old) for old in step.before if old.id not in now]:
        action.apply(Step([], missing))


def _part_shared_places(action: Action) -> None:
    """Renumber each day on which a game has returned to a place that another has taken since."""
    returned = {game for step in action.steps if step.table is Game for game in step.after}
    for ladder, day in {(game.ladder, game.day) for game in returned}:
        own = action.contents.games_on(ladder, day)
        if len(set(own["place"].tolist())) < len(own):
            stored = queries.by_ids(action.file, Game, own["id"].tolist())
            stored.sort(key=lambda game: (game.place, game not in returned))
            action.update_all(stored, [game._replace(place=n) for n, game in enumerate(stored, 1)])


def _as_stored(action: Action, step: Step) -> dict[int, Any]:
    ids = [record.id for record in step.before]
    return {record.id: record for record in queries.by_ids(action.file, step.table, ids)}


def _with_former_players(club: Club, steps: Sequence[Step]) -> Contents:
    """Return the club plus any deleted players whom the steps' games still mention."""
    known = club.contents.players
    games = (game for step in steps if step.table is Game for side in step for game in side)
    if all(player in known for game in games for player in game.players):
        return club.contents
    former = {
        p.id: p for p in queries.logged_records(club.file, records.Player) if p.id not in known
    }
    return club.contents.after(Step([], list(former.values()))) if former else club.contents


def _set_back(action: Action, current: Any, old: Any, new: Any) -> Any:
    """Return the record with its old values, in the fields that nobody has changed again."""
    fields = zip(current, old, new, strict=True)
    record = current._make(was if now == made else now for now, was, made in fields)
    # A merge is reversed player first, so its games are not sent back to the survivor here.
    return _fitted(action, record)


def _fitted(action: Action, record: Any) -> Any:
    """Fit an old game to the club of today, where its players may be merged and its event gone."""
    if not isinstance(record, Game):
        return record
    contents = action.contents
    if not all(player in contents.players for player in record.players):
        raise Refusal(tr("A player of that game has been deleted since. Reverse that first."))
    taken = record.fixture and any(
        other != record.id
        for (other,) in queries.columns(action.file, Game, "id", fixture=record.fixture)
    )
    return record.with_players(contents.roster.survivor)._replace(
        event=record.event if record.event in contents.events else None,
        handicap=record.handicap if record.handicap in contents.handicaps else None,
        fixture=None if taken else record.fixture,
    )
