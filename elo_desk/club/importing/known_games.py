"""Which rows the club already has, so that a file can be imported again.

A fingerprint is a digest of a row as it was read. Identical rows leave one each, so counting
them keeps a rematch apart from a repeat.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b

import numpy as np

from elo_desk.base import progress
from elo_desk.base.game_rows import SEATS
from elo_desk.base.language import tr
from elo_desk.base.records import Fingerprint, Game
from elo_desk.club.core.club import Club
from elo_desk.club.importing.cells import is_uuid, quoted
from elo_desk.club.importing.choices import Verdict
from elo_desk.club.importing.entries import GameEntry, Problem
from elo_desk.club.importing.people import Person
from elo_desk.store import reading

_BLANK_HASH = blake2b(digest_size=8)
_Side = frozenset[object]


def digest(entry: GameEntry) -> int:
    _, day, a, b, outcome, details, _ = entry
    first, second, result = a.key, b.key if b else str(details.amount), outcome.result
    if details.partner_a and details.partner_b:
        first = "\t".join(sorted((first, details.partner_a.key)))
        second = "\t".join(sorted((second, details.partner_b.key)))
    if b and not details.sides_known and second < first:
        first, second, result = second, first, outcome.flipped().result
    text = f"{day.toordinal()}\n{first}\n{second}\n{int(result * 1000)}"
    hashed = _BLANK_HASH.copy()  # quicker than making one
    hashed.update(text.encode())
    return int.from_bytes(hashed.digest(), signed=True)


def mirror_digest(entry: GameEntry) -> int:
    """For the second row of a game that is listed for both players."""
    return ~digest(entry)


class KnownGames:
    """A ladder at one moment. It is read once, however often the import is planned."""

    def __init__(self, club: Club, ladder: int) -> None:
        self._file = club.file
        self.ratings = club.ratings(ladder)
        self.by_digest: defaultdict[int, list[tuple[str, int]]] = defaultdict(list)
        self.by_label: dict[str, int] = {}
        fields = ("digest", "label", "game")
        for print_, label, game in reading.columns(club.file, Fingerprint, *fields, ladder=ladder):
            self.by_digest[print_].append((label, game))
            if label:
                self.by_label[label] = game

    @cached_property
    def by_uuid(self) -> dict[str, int]:
        """The games of every ladder."""
        return dict(reading.columns(self._file, Game, "uuid", "id"))

    @cached_property
    def positions(self) -> dict[int, int]:
        """Of this ladder's games, by id."""
        return {game: at for at, game in enumerate(self.ratings.games["id"].tolist())}

    def game_with(self, label: str) -> int | None:
        """It may have been deleted since."""
        if is_uuid(label) and (game := self.by_uuid.get(label)) in self.positions:
            return game
        return self.by_label.get(label)


@dataclass
class Sorting:
    """Sorts a file's entries in two passes; the second needs to know who the people are."""

    known: KnownGames
    repeats: int = 0
    recognised: list[tuple[GameEntry, int]] = field(default_factory=list)  # by a fingerprint
    matched: list[tuple[GameEntry, int]] = field(default_factory=list)  # with a game as it is now
    corrections: list[tuple[GameEntry, int]] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def by_fingerprint(self, entries: list[GameEntry]) -> list[GameEntry]:
        """The entries that were not imported before."""
        if not self.known.by_digest and not any(entry.label for entry in entries):
            return entries
        seen: set[tuple[str, int]] = set()
        rest: list[tuple[GameEntry, int]] = []
        exact: dict[int, dict[str, int]] = {}
        for count, entry in enumerate(entries):
            if not count % progress.PART:
                progress.report(count, len(entries))
            print_ = digest(entry)
            if entry.label:
                if (entry.label, print_) in seen:
                    self.repeats += 1
                    continue
                seen.add((entry.label, print_))
                if print_ not in exact and print_ in self.known.by_digest:
                    exact[print_] = dict(self.known.by_digest[print_])
                if print_ in exact and entry.label in exact[print_]:
                    self.recognised.append((entry, exact[print_][entry.label]))
                    continue
            rest.append((entry, print_))
        return self._by_content(rest, seen)

    def by_mirror(self, entries: list[GameEntry]) -> list[GameEntry]:
        """A sheet that has grown by a row with no mirror must not add the old mirrors."""
        return self._by_content([(entry, mirror_digest(entry)) for entry in entries], set())

    def _by_content(
        self, entries: list[tuple[GameEntry, int]], claimed: set[tuple[str, int]]
    ) -> list[GameEntry]:
        """Where the row or the fingerprint has no id, the content alone decides."""
        free: dict[int, tuple[list[int], list[int]]] = {}
        rest = []
        for entry, print_ in entries:
            if print_ not in self.known.by_digest:
                rest.append(entry)
                continue
            if print_ not in free:
                prints = self.known.by_digest[print_][::-1]
                free[print_] = (
                    [game for label, game in prints if not label],
                    [game for label, game in prints if label and (label, print_) not in claimed],
                )
            plain, labelled = free[print_]
            if games := plain or (not entry.label and labelled):
                self.recognised.append((entry, games.pop()))
            else:
                rest.append(entry)
        return rest

    def renamed(self, unknown: set[str]) -> dict[str, int]:
        """Who has the games that were imported under names that the club no longer knows."""
        suspects: dict[str, set[int]] = {}
        ratings = self.known.ratings
        for entry, game in self.recognised if unknown else ():
            keys = [person.key for person in entry.people if person.key in unknown]
            if keys and game in self.known.positions:
                row = ratings.games[self.known.positions[game]]
                players = [int(row[seat]) for seat in SEATS]
                named = {p for person in entry.people for p in ratings.roster.named(person.name)}
                for key, player in zip((p.key for p in entry.people), players, strict=False):
                    if key in unknown:
                        found = {player} - named - {0}
                        suspects[key] = suspects.get(key, set()) | found
        return {key: players.pop() for key, players in suspects.items() if len(players) == 1}

    def by_game(
        self,
        entries: list[GameEntry],
        who: Mapping[Person, object],
        verdicts: Mapping[int, Verdict],
    ) -> list[GameEntry]:
        """The entries that match no game in the club, and whose ids are free."""
        if not len(self.known.ratings.games) and not any(entry.label for entry in entries):
            return entries
        games = _Games(self.known, {game for _, game in self.recognised}, entries, who)
        labels: set[str] = set()
        unmatched = []
        for entry in entries:
            verdict = verdicts.get(entry.row)
            owner = self.known.game_with(entry.label) if entry.label else None
            if verdict is Verdict.NEW_GAME or not (owner or entry.label in labels):
                unmatched.append(entry)
            elif owner and games.claim(entry, only=owner):
                self.matched.append((entry, owner))
            else:
                game = owner if owner in games.unclaimed else None
                if game and verdict is Verdict.CORRECTION:
                    games.unclaimed.remove(game)
                    self.corrections.append((entry, game))
                else:
                    cause = tr("Another game has the id {id}.", id=quoted(entry.label))
                    self.problems.append(Problem(entry.row, cause, True, game))
            if entry.label:
                labels.add(entry.label)
        new = []
        for entry in unmatched:
            if match := games.claim(entry):
                self.matched.append((entry, match))
            else:
                new.append(entry)
        return new


class _Games:
    """The club's games on the entries' days. Each can stand for one row."""

    def __init__(
        self,
        known: KnownGames,
        claimed: set[int],
        entries: Sequence[GameEntry],
        who: Mapping[Person, object],
    ) -> None:
        self._known, self._who = known, who
        rows = known.ratings.games
        self.unclaimed = set(rows["id"].tolist()) - claimed if entries else set()
        self._labelled = set(known.by_label.values())
        self._by_content: defaultdict[tuple[object, ...], dict[int, _Side | None]] = defaultdict(
            dict
        )
        rows = rows[np.isin(rows["day"], list({entry.day.toordinal() for entry in entries}))]
        fields = ["id", "day", *SEATS, "result", "amount", "sides_known"]
        for game, day, a, b, pa, pb, result, amount, sides_known in rows[fields].tolist():
            if game in self.unclaimed:
                first = _side((a, pa))
                key = _content(
                    day, first, _side((b, pb)), result, amount if amount == amount else None
                )
                self._by_content[key][game] = first if sides_known else None

    def claim(self, entry: GameEntry, only: int | None = None) -> int | None:
        if not self._by_content:
            return None
        details = entry.details
        first = _side(self._who[p] for p in (entry.a, details.partner_a) if p)
        second = _side(self._who[p] for p in (entry.b, details.partner_b) if p)
        key = _content(entry.day.toordinal(), first, second, entry.outcome.result, details.amount)
        alike = self._by_content.get(key, {})
        for game in [only] if only else alike:
            if game not in alike or game not in self.unclaimed:
                continue
            other_id = entry.label and not only and game in self._labelled
            if not other_id and (not details.sides_known or alike[game] in (None, first)):
                self.unclaimed.remove(game)
                del alike[game]
                return game
        return None


def _side(players: Iterable[object]) -> _Side:
    return frozenset(filter(None, players))


def _content(
    day: int, first: _Side, second: _Side, result: float, amount: float | None
) -> tuple[object, ...]:
    """The same from either side."""
    return day, frozenset({(first, result), (second, 1 - result)}), amount
