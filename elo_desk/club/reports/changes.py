"""Records, and the differences between two versions of one, in words."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import zip_longest
from typing import Any

from elo_desk.base import records
from elo_desk.base.language import (
    date_text,
    labelled,
    list_text,
    number_text,
    tr,
    tr_later,
    trc_later,
)
from elo_desk.base.ranks import rank_text
from elo_desk.base.records import TABLES, Game, Kind, Membership, RuleSet, Step
from elo_desk.base.records.fields import fields_of
from elo_desk.base.records.ladders import Promotion
from elo_desk.base.sports import sport_of
from elo_desk.club.core.contents import Contents
from elo_desk.club.reports import descriptions
from elo_desk.club.reports.ranks import run_text
from elo_desk.rating.rules import Rules

FIELD_LABELS = {
    "name": tr_later("Name"),
    "value": tr_later("Name"),
    "reading": trc_later("how a name is pronounced", "Reading"),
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
    "members": trc_later("of one game or team", "Players"),
    "present": tr_later("Here"),
    "round": tr_later("Round"),
    "handicap": tr_later("Handicap"),
    "komi": tr_later("Komi"),
    "sets": tr_later("Sets"),
    "round_name": tr_later("Round"),
    "federation_id": tr_later("Federation id"),
    "official_rating": tr_later("Official rating"),
    "national_id": tr_later("National ID"),
    "national_rating": tr_later("National rating"),
    "federation": tr_later("Federation"),
    "title": trc_later("from a federation", "Title"),
    "sex": tr_later("Sex"),
    "birth_date": tr_later("Date of birth"),
    "city": tr_later("City"),
    "arbiter": tr_later("Arbiter"),
    "time_control": tr_later("Time control"),
    "withdrawn": tr_later("Withdrawn"),
    "spells": tr_later("Entered and left"),
    "postponed": tr_later("Postponed"),
    "presence": tr_later("Attendance"),
    "sport": tr_later("What is played"),
    "shape": tr_later("A game is"),
    "set_points": tr_later("Points that win a set"),
    "doubles_apart": tr_later("Doubles go to a ladder of their own"),
    "promotions": tr_later("Promotion"),
    "run_meetings": tr_later("Games a day that count against one opponent"),
    "run_lapse": tr_later("Days away after which the count starts afresh"),
    "gap": tr_later("From ranks apart"),
    "settings": tr_later("Settings"),
}


def change_lines(contents: Contents, steps: Sequence[Step]) -> Iterator[list[str]]:
    """Yield a table's rows for the steps: what changed, from what, and to what."""
    yield from _rule_lines(contents, [step for step in steps if step.table is RuleSet])
    for step in (step for step in steps if step.table is not RuleSet):
        for old, new in zip_longest(*step):
            if not (what := record_text(contents, new or old)):
                continue
            if old and new:
                yield from _difference_lines(contents, what, old, new)
            elif step.table is not records.KeptRating:  # which come and go by themselves
                yield [what, "", tr("Added") if new else tr("Deleted")]


def _difference_lines(contents: Contents, what: str, old: Any, new: Any) -> Iterator[list[str]]:
    if isinstance(new, Game):
        texts = [descriptions.game_text(contents.roster.name, game) for game in (old, new)]
        if texts[0] != texts[1]:
            yield [date_text(new.day), *texts]
    elif isinstance(new, records.Fixture) and record_text(contents, old) != what:
        yield [tr("Pairing"), record_text(contents, old), what]
    for field, was, now in zip(new._fields, old, new, strict=True):
        if was != now and field in FIELD_LABELS:
            values = (value_text(contents, each, field) for each in (old, new))
            yield [labelled(what, tr(FIELD_LABELS[field])), *values]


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


def record_text(contents: Contents, record: Any) -> str:
    """Name a record in a few words. One that members never see gives an empty text."""
    name = contents.roster.name
    match record:
        case Game():
            return descriptions.dated_game_text(contents, record)
        case records.Start():
            rating = "" if record.rating is None else f" {number_text(record.rating, 'g')}"
            return f"{name(record.player)} ({tr('Starting rating')}{rating})"
        case records.Entrant():
            who = descriptions.entrant_text(contents, record)
            return f"{who} ({value_text(contents, record, 'event')})"
        case records.KeptRating():
            return f"{name(record.player)} ({value_text(contents, record, 'event')})"
        case records.Team():
            return descriptions.team_text(name, record)
        case records.Stage():
            return value_text(contents, record, "event")
        case records.Fixture():
            return " – ".join(descriptions.slot_text(contents, slot) for slot in record.slots)
        case records.Attendance():
            return f"{name(record.player)} ({date_text(record.day)})"
        case records.Rank():
            return f"{name(record.player)} {rank_text(record.level)}"
        case records.Apart():
            return labelled(tr("Keep apart"), list_text(map(name, (record.one, record.other))))
        case RuleSet():
            return f"{tr('Rules')} ({value_text(contents, record, 'ladder')})"
        case records.Handicap():
            return record.label
        case records.Option(key="name"):
            return tr("Club")
    return str(getattr(record, "name", ""))


def value_text(contents: Contents, record: Any, field: str) -> str:
    kind: type = type(record)
    value, refers = getattr(record, field), fields_of(kind)[field].refers
    if refers and value:
        return str(getattr(contents.tables[TABLES[refers.table]].get(value), "name", "?"))
    if field == "members":
        return list_text(map(contents.roster.name, value))
    is_sport = field == "sport" and kind is records.Ladder
    return tr(sport_of(record).label) if is_sport else _plain(value)


def _plain(value: Any) -> str:
    match value:
        case None:
            return ""
        case bool():
            return tr("Yes") if value else tr("No")
        case date():
            return date_text(value)
        case Kind():
            return tr(descriptions.KIND_LABELS[value])
        case Membership():
            return tr(descriptions.MEMBERSHIP_LABELS[value])
        case float():
            return number_text(value, "g")
        case Mapping():
            return list_text(f"{key}={_plain(each)}" for key, each in value.items())
        case Promotion():
            return f"{rank_text(value.level)}: {list_text(map(run_text, value.runs))};"
        case tuple() | list():
            return " ".join(map(_plain, value))
    return str(value)
