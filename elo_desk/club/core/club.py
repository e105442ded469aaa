"""An open club, and the one door for writes: a transaction, an undo step and a log entry."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.records import Game, Membership, Step
from elo_desk.club.core.action import Action
from elo_desk.club.core.checking import merged_players_have_games
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.ratings import Ratings
from elo_desk.store import log, reading
from elo_desk.store.club_file import ClubFile


class Done(NamedTuple):
    """An action that can be undone or redone."""

    title: str
    steps: Sequence[Step]


class Club:
    def __init__(self, file: ClubFile) -> None:
        self.file = file
        self.undoable: list[Done] = []
        self.redoable: list[Done] = []
        self.before_risky_change: Callable[[], None] = lambda: None
        self._ratings: dict[int, Ratings] = {}
        self._load()

    def close(self) -> None:
        self.file.close()

    def ratings(self, ladder: int | None = None) -> Ratings:
        """By default of the first ladder."""
        if ladder and ladder not in self._ratings:
            raise Outdated
        return self._ratings[ladder or self.contents.open_ladders()[0].id]

    def ladder_named(self, name: str) -> int:
        ladders = self.contents.ladders.values()
        for ladder in ladders:
            if name_key(ladder.name) == name_key(name):
                return ladder.id
        names = ", ".join(ladder.name for ladder in ladders)
        raise Refusal(
            tr("There is no ladder “{name}”. The club has: {names}.", name=name, names=names)
        )

    def games(self, ids: Iterable[int]) -> list[Game]:
        return reading.by_ids(self.file, Game, ids)

    def changed_outside(self) -> bool:
        """Whether another window or the command line has written. Cheap, and never waits."""
        return self.file.has_changed_since(self._version)

    def refresh(self) -> None:
        if self.file.version() != self._version:
            erased = _anonymized(self.contents)
            self._load()
            if _anonymized(self.contents) - erased:  # their steps may hold what was erased
                self.undoable.clear()
                self.redoable.clear()

    def act(
        self, title: str, work: Callable[[Action], object], note: str = "", risky: bool = False
    ) -> Outcome:
        """Run `work` as one action: all of it is on disk when this returns, or none of it.

        `title` is marked with `tr_later`, and holds no names. A `risky` action is backed up first.
        """
        if risky and not self.file.read_only:
            self.before_risky_change()
        outcome = self._commit(title, "do", work, note)
        self._remember(outcome)
        return outcome

    def reverse(self, title: str, work: Callable[[Action], object]) -> Outcome:
        """Like `act`, for taking back a logged action of that title."""
        self.before_risky_change()
        outcome = self._commit(title, "reverse", work)
        self._remember(outcome)
        return outcome

    def undo(self) -> Outcome:
        return self._take_back(self.undoable, self.redoable, "undo")

    def redo(self) -> Outcome:
        return self._take_back(self.redoable, self.undoable, "redo")

    def _remember(self, outcome: Outcome) -> None:
        if outcome.steps:
            self.undoable.append(Done(outcome.title, outcome.steps))
            self.redoable.clear()

    def _take_back(self, source: list[Done], target: list[Done], mode: str) -> Outcome:
        title, steps = source[-1]

        def work(action: Action) -> None:
            if not source:  # cleared by what another window did
                raise Outdated
            for step in reversed(steps):
                action.apply(step.inverse())

        try:
            outcome = self._commit(title, mode, work)
        except Outdated:
            del source[-1:]  # or it would block every earlier one
            raise
        source.pop()
        target.append(Done(title, outcome.steps))
        return outcome

    def _commit(
        self, title: str, mode: str, work: Callable[[Action], object], note: str = ""
    ) -> Outcome:
        with self.file.transaction(write=True):
            self.refresh()
            action = Action(self.file, self.contents, title)
            work(action)
            if mode != "do" and merged_players_have_games(action.contents):
                raise Outdated
            outcome = Outcome(
                action.title, mode, action.steps, self._ratings, self._follow(action.contents)
            )
            if not action.contents.open_ladders():
                raise Refusal(tr("A club needs at least one ladder that is not archived."))
            # Replaying before the commit lets a long action be cancelled to its very end.
            for ladder, ratings in outcome.after.items():
                _check(ratings)
                in_use = ladder in self._ratings and self._ratings[ladder].is_replayed
                if in_use or ladder in outcome.ladders_with_changed_games:
                    _ = ratings.replay
            if action.steps:
                log.append(self.file, action.title, mode, note, outcome.alerts, action.steps)
        self.contents: Contents = action.contents
        self._ratings = dict(outcome.after)
        return outcome

    def _load(self) -> None:
        with self.file.transaction():
            contents = Contents.load(self.file)
            version = self.file.version()
        self._ratings = self._follow(contents)
        self.contents, self._version = contents, version

    def _follow(self, contents: Contents) -> dict[int, Ratings]:
        return {n: Ratings(contents, n, self._ratings.get(n)) for n in contents.ladders}


def _anonymized(contents: Contents) -> set[int]:
    return {p.id for p in contents.players.values() if p.membership is Membership.ANONYMIZED}


def _check(ratings: Ratings) -> None:
    """What must hold whichever way a change came in."""
    if (
        len({rules.system_name for _, rules in ratings.terms.rules}) != 1
        or ratings.terms.rules[0][0]
    ):
        raise Outdated
    system = ratings.rules.system
    if not system.rates_doubles and ratings.games["partner_a"].any():
        message = tr(
            "{system} does not rate doubles, so the ladder “{ladder}” cannot have both.",
            system=tr(system.label),
            ladder=ratings.ladder.name,
        )
        raise Refusal(message)
