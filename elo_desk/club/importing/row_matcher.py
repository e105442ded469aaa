"""Which of a file's rows are new, which the club has, and which seem to correct a game."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping

from elo_desk.base import progress
from elo_desk.base.language import tr
from elo_desk.base.parsing.text import quoted
from elo_desk.base.same_game import Gist
from elo_desk.club.importing.fingerprints import (
    EVENT,
    Digests,
    in_one_round,
    marks_fit,
    marks_of,
    mirrored,
)
from elo_desk.club.importing.known_games import KnownGames, KnownRow, Stored
from elo_desk.club.reports.descriptions import game_text
from elo_desk.formats.sheets.choices import Choices, Verdict
from elo_desk.formats.sheets.entries import GameEntry, Problem
from elo_desk.formats.sheets.people import Person

_Row = tuple[GameEntry, int]  # with its digest
_NO_COINCIDENCE = 4  # games that repeat the day and players of a file of the same name


class RowMatcher:
    """Matches rows first `by_fingerprint`, and then, once their people are known, `by_game`."""

    def __init__(self, known: KnownGames, choices: Choices, source: int) -> None:
        self._known, self._choices, self._source = known, choices, source
        self._free: dict[int, list[KnownRow]] = {}  # by digest, those that no row has taken
        self.repeats = 0  # rows that have the id and the content of an earlier row
        self.recognised: list[tuple[GameEntry, KnownRow]] = []  # by their fingerprints
        self.matched: list[tuple[GameEntry, int]] = []  # with a game as it is now
        self.corrections: list[tuple[GameEntry, int]] = []
        self.problems: list[Problem] = []

    def by_fingerprint(
        self, entries: list[GameEntry], mirrors: bool, turned: bool
    ) -> list[GameEntry]:
        """Return the entries that were not imported before.

        With `mirrors`, a row may be one that was left out as another's mirror. With `turned`,
        the sheet's sides may have been imported the other way round.
        """
        labelled = any(entry.label for entry in entries)
        if not (self._known.by_digest or labelled):
            return entries
        digests = Digests()
        rows = list(zip(entries, digests.of(entries), strict=True))
        if labelled:
            firsts: dict[Hashable, _Row] = {}
            for at, (entry, digest) in enumerate(rows):
                firsts.setdefault((entry.label, digest) if entry.label else at, (entry, digest))
            self.repeats, rows = len(rows) - len(firsts), list(firsts.values())
            rows = self._take(rows, lambda entry, own: entry.label == own.label != "")
        if self._known.has_marks:
            rows = self._take(rows, lambda entry, own: self._fits(entry, own, exactly=True))
        rows = self._take(rows, self._fits)
        if turned:
            rows = self._take(rows, self._fits, digests.of(entry.flipped() for entry, _ in rows))
        if mirrors:
            rows = self._take(rows, self._fits, [mirrored(digest) for _, digest in rows])
        if rows and any(not own.source for _, own in self.recognised):
            # It is the same sheet, and nothing tells what else its rows said at the time.
            rows = self._take(rows, lambda entry, own: not (own.source or entry.label))
        return [entry for entry, _ in rows]

    def _fits(self, entry: GameEntry, own: KnownRow, exactly: bool = False) -> bool:
        """Tell whether a row's marks fit a fingerprint's. Where both have ids, only those count."""
        if entry.label and own.label:
            return False
        if own.source and not own.marks and not exactly:
            return True
        marks = marks_of(entry)
        if not marks and not exactly:
            return True
        theirs = self._known.marks_of(own) if marks else own.marks
        return marks == theirs if exactly else marks_fit(marks, theirs)

    def _take(
        self,
        rows: list[_Row],
        fits: Callable[[GameEntry, KnownRow], bool],
        digests: list[int] | None = None,
    ) -> list[_Row]:
        """Give each row a free fingerprint that `fits`, and return the rows that get none."""
        rest, by_digest, free = [], self._known.by_digest, self._free
        for at, row in enumerate(rows):
            if not at % progress.PART:
                progress.report(at, len(rows))
            entry, digest = row[0], digests[at] if digests else row[1]
            if digest not in free and digest in by_digest:
                free[digest] = by_digest[digest][::-1]
            prints = free.get(digest, [])
            for number in range(len(prints) - 1, -1, -1):
                if fits(entry, prints[number]):
                    self.recognised.append((entry, prints.pop(number)))
                    break
            else:
                rest.append(row)
        return rest

    def renamed(self, unknown: set[str]) -> dict[str, int]:
        """Find who now has the games that were imported under names that the club has lost."""
        suspects: defaultdict[str, set[int]] = defaultdict(set)
        ratings, positions = self._known.ratings, self._known.positions if unknown else {}
        for entry, own in self.recognised if unknown else ():
            people = entry.people
            if own.game in positions and any(person.key in unknown for person in people):
                teams = ratings.game_at(positions[own.game]).teams
                named = {p for person in people for p in ratings.roster.named(person.name)}
                for person, player in zip(people, sum(teams, ()), strict=False):
                    suspects[person.key] |= {player} - named
        return {key: found.pop() for key, found in suspects.items() if len(found) == 1}

    def by_game(self, entries: list[GameEntry], who: Mapping[Person, Hashable]) -> list[GameEntry]:
        """Return the entries that match no game in the club, and whose ids are free."""
        if not entries or not (len(self._known.ratings.games) or any(e.label for e in entries)):
            return entries
        games = _Games(self._known, {own.game for _, own in self.recognised}, entries, who)
        new = []
        for entry in self._with_free_ids(entries, games):
            if match := games.claim(entry):
                self.matched.append((entry, match))
            else:
                new.append(entry)
        return self._without_corrections(new, games)

    def _with_free_ids(self, entries: list[GameEntry], games: "_Games") -> list[GameEntry]:
        labels: set[str] = set()
        free = []
        for entry in entries:
            owner = self._known.game_with(entry.label) if entry.label else None
            if not (owner or entry.label in labels):
                free.append(entry)
            elif owner and games.claim(entry, only=owner):
                self.matched.append((entry, owner))
            else:
                cause = tr("Another game has the id {id}.", id=quoted(entry.label))
                free += self._put_to_user(
                    entry, cause, owner if games.is_free(owner) else None, games
                )
            if entry.label:
                labels.add(entry.label)
        return free

    def _without_corrections(self, entries: list[GameEntry], games: "_Games") -> list[GameEntry]:
        """Take out the entries that seem to correct a game, and put each to the user.

        Such a game has the same day and players, and came from the same sheet or round.
        """
        pairs = games.meetings(entries)
        sources = self._known.sources_of({old.id for _, old in pairs}) if pairs else {}
        same_sheet = {own.source for _, own in self.recognised}
        many_repeat = len(pairs) >= _NO_COINCIDENCE
        settled, ratings = set(), self._known.ratings
        for entry, old in pairs:
            own, marks = sources.get(old.id, set()), marks_of(entry)
            differs = games.gist(entry) != old.gist and marks_fit(marks & EVENT, old.marks)
            from_like_file = own & {self._source, 0} and (differs or many_repeat)
            from_same_round = differs and in_one_round(marks, old.marks)
            game = ratings.game_at(self._known.positions[old.id])
            fixture = ratings.contents.fixtures.get(game.fixture or 0)
            is_replay = game.result == 0.5 and fixture and fixture.key
            if (own & same_sheet or from_like_file or from_same_round) and not is_replay:
                cause = tr(
                    "It seems to correct an earlier game: {game}.",
                    game=game_text(ratings.name, game, ratings.ladder),
                )
                if not self._put_to_user(entry, cause, old.id, games):
                    settled.add(id(entry))
        return [entry for entry in entries if id(entry) not in settled] if settled else entries

    def _put_to_user(
        self, entry: GameEntry, cause: str, game: int | None, games: "_Games"
    ) -> list[GameEntry]:
        """Follow the user's verdict on a row, or ask for one. Return the entry if it is new."""
        verdict = self._choices.verdict_on(entry.row)
        if verdict is Verdict.NEW:
            return [entry]
        if game and verdict is Verdict.CORRECTION:
            games.claimed.add(game)
            self.corrections.append((entry, game))
        else:
            self.problems.append(Problem(entry.row, cause, True, game))
        return []


class _Games:
    """The club's games on the entries' days. Each can stand for one row."""

    def __init__(
        self,
        known: KnownGames,
        claimed: set[int],
        entries: list[GameEntry],
        who: Mapping[Person, Hashable],
    ) -> None:
        self._known, self._who, self.claimed = known, who, claimed
        self._labelled = set(known.by_label.values())
        self._by_gist: defaultdict[Gist, dict[int, Stored]] = defaultdict(dict)
        for game in known.on_days((entry.day for entry in entries), claimed):
            self._by_gist[game.gist][game.id] = game

    def gist(self, entry: GameEntry) -> Gist:
        teams = (map(self._who.__getitem__, team) for team in entry.teams)
        outcome = entry.outcome
        day, amount = entry.day.toordinal(), entry.details.amount
        return Gist.of_parts(day, teams, outcome.result, outcome.finish, amount)

    def is_free(self, game: int | None) -> bool:
        return game in self._known.positions and game not in self.claimed

    def claim(self, entry: GameEntry, only: int | None = None) -> int | None:
        """Take a free game that is the same as the entry, or `only` that one, and return its id."""
        alike = self._by_gist.get(self.gist(entry), {}) if self._by_gist else {}
        for number in [only] if only else alike:
            if (game := alike.get(number)) and number not in self.claimed:
                first = frozenset(map(self._who.__getitem__, entry.teams[0]))
                sides_fit = not entry.details.sides_known or game.first_side in (None, first)
                has_other_id = entry.label and number in self._labelled
                if not sides_fit or (has_other_id and not only):
                    continue
                if only or marks_fit(marks_of(entry), game.marks):
                    self.claimed.add(number)
                    del alike[number]
                    return number
        return None

    def meetings(self, entries: list[GameEntry]) -> list[tuple[GameEntry, Stored]]:
        """Pair entries with games of the same day and players that no row has claimed."""
        left: defaultdict[Hashable, list[Stored]] = defaultdict(list)
        for alike in self._by_gist.values():
            for game in alike.values():
                if game.id not in self.claimed:
                    left[game.gist.meeting].append(game)
        pairs = []
        for entry in entries if left else ():
            games = left.get(self.gist(entry).meeting)
            if games and not (entry.label and games[-1].id in self._labelled):
                pairs.append((entry, games.pop()))
        return pairs
