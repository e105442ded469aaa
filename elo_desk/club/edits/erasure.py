"""Taking people's details, and mentions of them, out of every record and out of the change log."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from functools import cache
from itertools import chain
from re import Pattern
from typing import Any

from elo_desk.base.errors import Refusal
from elo_desk.base.mentions import name_pattern, name_words
from elo_desk.base.records import (
    TABLES,
    Fingerprint,
    Game,
    KeptRating,
    Membership,
    Option,
    Player,
    Rank,
    RuleSet,
    Step,
)
from elo_desk.base.records.fields import Convert, converter, fields_of
from elo_desk.club.core import replay_cache
from elo_desk.club.core.action import Action
from elo_desk.club.edits.player_history import PERSONAL_FIELDS, Detail
from elo_desk.store import queries
from elo_desk.store.club_file import ClubFile

Rewrite = Callable[[str], str]

# These fields are not searched: the app chooses the first, and the others say who a player is.
_NO_MENTIONS = {"uuid", "system", "sport", "sets", "key", "sex"}
_IDENTIFYING = {"name", "reading", "number", "federation_id", "national_id"}
# The text fields of the large tables, which few of their rows have filled in.
FEW_TEXTS: dict[Any, tuple[str, ...]] = {Game: ("note", "round_name"), Fingerprint: ("label",)}


class Eraser:
    """Rewrites records and texts so that they no longer say who some people were."""

    def __init__(
        self,
        aliases: Mapping[int, str],
        text: Rewrite,
        borrowed: Mapping[Detail, str] | None = None,
    ) -> None:
        """Take the `aliases` by row id, merged spellings and removed rows included.

        `borrowed` has the alias for each of their details that another player had for a while.
        """
        self.aliases, self.text, self._borrowed = aliases, cache(text), borrowed or {}
        self._texts = cache(self._text_fields)

    def record(self, record: Any) -> Any:
        if isinstance(record, Player) and record.id in self.aliases:
            kept = {name: getattr(record, name) for name in ("unlisted", "merged_into", "uuid")}
            alias = self.aliases[record.id]
            return Player(record.id, alias, membership=Membership.ANONYMIZED, **kept)
        if isinstance(record, Player) and self._borrowed:
            record = self._without_borrowed(record)
        if isinstance(record, Rank) and record.player in self.aliases:
            return record._replace(note="")
        if isinstance(record, KeptRating) and record.player in self.aliases:
            return record._replace(official_rating=None, national_rating=None)
        if isinstance(record, Option):
            is_club_name = record.key == "name"
            return record._replace(value=self.text(record.value)) if is_club_name else record
        kind: type = type(record)
        rewritten = {name: each(getattr(record, name)) for name, each in self._texts(kind)}
        return record._replace(**rewritten)

    def _without_borrowed(self, player: Player) -> Player:
        for field in PERSONAL_FIELDS:
            if alias := self._borrowed.get(Detail(player.id, field, getattr(player, field))):
                blank: Any = alias if field == "name" else Player._field_defaults[field]
                player = player._replace(**{field: blank})
                if field == "birth_date":
                    player = player._replace(birth_year=None)
        return player

    def _text_fields(self, kind: Any) -> list[tuple[str, Convert]]:
        def for_leaf(leaf: Any) -> Convert | None:
            if leaf.hint == Mapping[str, str]:
                return lambda settings: {key: self.text(text) for key, text in settings.items()}
            return self.text if leaf.hint is str else None

        skipped = _NO_MENTIONS | (_IDENTIFYING if kind is Player else set())
        fields = {} if kind is RuleSet else fields_of(kind)
        found = ((n, converter(declared, for_leaf)) for n, declared in fields.items())
        return [(name, each) for name, each in found if each and name not in skipped]


def _records_with_text(file: ClubFile) -> Iterator[list[Any]]:
    """Yield a list for each table, of the records that may hold a text."""
    for kind in TABLES.values():
        texts = FEW_TEXTS.get(kind)
        yield queries.filled(file, kind, *texts) if texts else queries.find(file, kind)


def every_text(file: ClubFile, but: Collection[Player] = ()) -> list[str]:
    """List each distinct text in the club and in its change log, but those of the given players."""
    texts = dict.fromkeys(entry.note for entry in file.log.entries())
    collector = Eraser({}, lambda text: texts.setdefault(text) or text)
    steps = (step for _, own in file.log.all_steps() for step in own)
    logged = (side for step in steps if isinstance(step, Step) for side in step)
    for record in chain(*_records_with_text(file), *logged):
        if record not in but:
            collector.record(record)
    return list(texts)


def erase(action: Action, eraser: Eraser) -> None:
    """Rewrite the club and its log. This leaves no steps, which would hold what they replaced."""
    for records in _records_with_text(action.file):
        action.update_all(records, list(map(eraser.record, records)))
    action.file.log.rewrite(eraser.record, eraser.text)
    action.steps.clear()
    action.has_erased = True


def wipe_traces(file: ClubFile) -> None:
    """Clear the cache and the file's free space, once an erasure has been saved."""
    replay_cache.forget()
    with suppress(Refusal):  # freed space is wiped as it is freed, so this is a second safeguard
        file.erase_leftovers()


def patterns_for(versions: Collection[Player]) -> tuple[Pattern[str], Pattern[str]]:
    """Return a pattern for a person's whole names, and one that also finds a word or a number."""
    names = {text for version in versions for text in (version.name, version.reading) if text}
    ids = (text for v in versions for text in (v.number, v.federation_id, v.national_id))
    numbers = {text for text in ids if len(text) > 2}
    return name_pattern(names), name_pattern({*names, *numbers, *chain(*map(name_words, names))})
