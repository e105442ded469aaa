"""Reading the change log, and reversing an old entry while keeping later work."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import islice, zip_longest
from typing import Any

from elo_desk.base import records
from elo_desk.base.document import Document, Paragraph, Table
from elo_desk.base.errors import Refusal
from elo_desk.base.language import date_text, tr, tr_later, trn
from elo_desk.base.records import Game, Kind, Membership, RuleSet, Step
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.reports import describing
from elo_desk.rating.rules import Rules
from elo_desk.store import log, reading, writing
from elo_desk.store.log import Alert, Entry

_MOST_LINES = 200
_FIELD_LABELS = {
    "name": tr_later("Name"),
    "value": tr_later("Name"),
    "reading": tr_later("Reading"),
    "number": tr_later("Number"),
    "group": tr_later("Group"),
    "birth_year": tr_later("Year of birth"),
    "membership": tr_later("Status"),
    "unlisted": tr_later("Left off published lists"),
    "note": tr_later("Note"),
    "merged_into": tr_later("Merged into"),
    "side_a": tr_later("First side"),
    "side_b": tr_later("Second side"),
    "scores": tr_later("Ask for the score"),
    "titles": tr_later("Titles"),
    "archived": tr_later("Archived"),
    "rating": tr_later("Starting rating"),
    "deviation": tr_later("Deviation"),
    "previous_games": tr_later("Earlier games"),
    "points": tr_later("Rating points"),
    "first_day": tr_later("First day"),
    "last_day": tr_later("Last day"),
    "pull_back": tr_later("Pull-back"),
    "ladder": tr_later("Ladder"),
    "day": tr_later("Date"),
    "place": tr_later("Place in the day"),
    "kind": tr_later("Kind"),
    "event": tr_later("Event"),
    "present": tr_later("Here"),
    "round": tr_later("Round"),
    "handicap": tr_later("Handicap"),
}


def entries(club: Club) -> list[Entry]:
    return log.entries(club.file)


def summary(club: Club, entry: Entry) -> str:
    if sum(entry.counts.values()) <= _MOST_LINES:
        steps = log.steps_of(club.file, entry.id)
        about = describing.subject(_with_former_players(club, steps), steps)
    elif "game" in entry.counts:
        about = describing.games_text(entry.counts["game"])
    else:
        about = describing.players_text(entry.counts["player"]) if "player" in entry.counts else ""
    return describing.action_text(entry.title, entry.mode, about)


def alert_text(contents: Contents, alert: Alert) -> str:
    name = contents.roster.name(alert.player)
    return tr("{name} has reached the alert line of {line:g}.", name=name, line=alert.line)


def details(club: Club, entry: Entry) -> Document:
    steps = log.steps_of(club.file, entry.id)
    contents = _with_former_players(club, steps)
    lines = list(islice(_lines(contents, steps), _MOST_LINES + 1))
    document: Document = [Paragraph(alert_text(contents, alert)) for alert in entry.alerts]
    if entry.note:
        document.append(Paragraph(entry.note))
    if lines:
        document.append(Table([tr("What"), tr("From"), tr("To")], lines[:_MOST_LINES]))
    if len(lines) > _MOST_LINES:
        more = trn(
            "Only the first {n} line is shown.", "Only the first {n} lines are shown.", _MOST_LINES
        )
        document.append(Paragraph(more, muted=True))
    return document


def can_reverse(entry: Entry) -> bool:
    return bool(entry.counts.keys() & {"game", "player", "start"}) and "board" not in entry.counts


def reverse(club: Club, entry: Entry) -> Outcome:
    def work(action: Action) -> None:
        for step in reversed(log.steps_of(club.file, entry.id)):
            ids = [record.id for record in step.before or step.after]
            now = {record.id: record for record in reading.by_ids(club.file, step.table, ids)}
            if not step.before:
                in_use = writing.referred_to(club.file, step.table, now)
                action.delete(*(record for record in now.values() if record.id not in in_use))
            elif step.after:
                pairs = [pair for pair in zip(*step, strict=True) if pair[0].id in now]
                current = [now[old.id] for old, _ in pairs]
                action.update_all(
                    current, [_set_back(action, now[old.id], old, new) for old, new in pairs]
                )
            elif missing := [_fitted(action, old) for old in step.before if old.id not in now]:
                action.apply(Step([], missing))
        if not action.steps:
            raise Refusal(tr("There is nothing left of that change to reverse."))

    return club.reverse(entry.title, work)


def _with_former_players(club: Club, steps: Sequence[Step]) -> Contents:
    """The games of an old entry may have players whom only the log still knows."""
    known = club.contents.players
    games = (game for step in steps if step.table is Game for side in step for game in side)
    if all(player in known for game in games for player in game.players):
        return club.contents
    former = {p.id: p for p in log.logged_records(club.file, records.Player) if p.id not in known}
    return club.contents.after(Step([], list(former.values()))) if former else club.contents


def _set_back(action: Action, current: Any, old: Any, new: Any) -> Any:
    """Only the fields that nobody has changed again."""
    fields = zip(current, old, new, strict=True)
    record = current._make(was if now == made else now for now, was, made in fields)
    # A merge is reversed player first, so its games are not sent back to the survivor here.
    return _fitted(action, record)


def _fitted(action: Action, record: Any) -> Any:
    """A game as it fits the club today: its players may be merged, and its event gone."""
    if not isinstance(record, Game):
        return record
    contents = action.contents
    if not all(player in contents.players for player in record.players):
        raise Refusal(tr("A player of that game has been deleted since. Reverse that first."))
    taken = record.board and any(
        other != record.id
        for (other,) in reading.columns(action.file, Game, "id", board=record.board)
    )
    return record.with_players(contents.roster.survivor)._replace(
        event=record.event if record.event in contents.events else None,
        handicap=record.handicap if record.handicap in contents.handicaps else None,
        board=None if taken else record.board,
    )


def _lines(contents: Contents, steps: Sequence[Step]) -> Iterator[list[str]]:
    yield from _rule_lines(contents, [step for step in steps if step.table is RuleSet])
    for step in steps:
        for old, new in zip_longest(*step):
            if not (what := _what(contents, new or old)):
                continue
            if not (old and new):
                yield [what, "", tr("Added") if new else tr("Deleted")]
                continue
            if isinstance(new, Game):
                texts = [describing.game_text(contents.roster.name, game) for game in (old, new)]
                if texts[0] != texts[1]:
                    yield [date_text(new.day), *texts]
            elif isinstance(new, records.Board) and _what(contents, old) != what:
                yield [tr("Board"), _what(contents, old), what]
            for field, was, now in zip(new._fields, old, new, strict=True):
                if was != now and field in _FIELD_LABELS:
                    values = (_value(contents, field, value) for value in (was, now))
                    yield [f"{what}: {tr(_FIELD_LABELS[field])}", *values]


def _rule_lines(contents: Contents, steps: list[Step]) -> Iterator[list[str]]:
    removed = [rule_set for step in steps for rule_set in step.before]
    for new in (rule_set for step in steps for rule_set in step.after):
        earlier = [
            r for r in contents.rule_sets.values() if r.ladder == new.ladder and r.id < new.id
        ]
        rules, replaced = Rules(new.system, new.settings), removed or earlier
        old = Rules(replaced[-1].system, replaced[-1].settings) if replaced else None
        since = date_text(new.since) if new.since else tr("All history")
        yield [tr("Applies from"), "", since]
        if not old or old.system_name != rules.system_name:
            yield [tr("System"), tr(old.system.label) if old else "", tr(rules.system.label)]
        for setting in rules.system.settings:
            was = old.settings.get(setting.key, "") if old else ""
            if (was or setting.default) != rules.settings[setting.key]:
                yield [tr(setting.label), was, rules.settings[setting.key]]


def _what(contents: Contents, record: Any) -> str:
    match record:
        case Game():
            return describing.dated_game_text(contents, record)
        case records.Start():
            rating = "" if record.rating is None else f" {record.rating:g}"
            return f"{contents.roster.name(record.player)} ({tr('Starting rating')}{rating})"
        case records.Entrant():
            event = _value(contents, "event", record.event)
            return f"{contents.roster.name(record.player)} ({event})"
        case records.Board():
            return describing.board_text(contents.roster.name, record)
        case records.Option(key="name"):
            return tr("Club")
    return str(getattr(record, "name", ""))


def _value(contents: Contents, field: str, value: Any) -> str:
    named: dict[str, Mapping[int, Any]] = {
        "ladder": contents.ladders,
        "event": contents.events,
        "handicap": contents.handicaps,
        "merged_into": contents.players,
    }
    match value:
        case None:
            return ""
        case bool():
            return tr("Yes") if value else tr("No")
        case date():
            return date_text(value)
        case Kind():
            return tr(describing.KIND_LABELS[value])
        case Membership():
            return tr(describing.MEMBERSHIP_LABELS[value])
        case float():
            return f"{value:g}"
        case tuple():
            return ", ".join(f"{title} {rating}" for rating, title in value)
    return str(getattr(named[field].get(value), "name", "?")) if field in named else str(value)
