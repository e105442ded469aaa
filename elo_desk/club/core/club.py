"""An open club, and the one door for writes: a transaction, an undo step and a log entry."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from elo_desk.base.errors import Outdated, Refusal
from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.records import Game, Step
from elo_desk.club.core.action import Action
from elo_desk.club.core.contents import Contents
from elo_desk.club.core.invariants import merged_players_have_games
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.core.ratings import Ratings
from elo_desk.store import connections, errors, log, queries
from elo_desk.store.backups.mirror import Saved
from elo_desk.store.club_file import ClubFile
from elo_desk.store.log import Log

Work = Callable[[Action], object]


class Done(NamedTuple):
    """An action that can be undone or redone."""

    title: str
    steps: Sequence[Step]
    is_carried: bool = False


class Club:
    def __init__(self, file: ClubFile, update_events: Callable[["Club", Action], None]) -> None:
        """Load a club. `update_events` ends every action, so that a result closes its fixture."""
        self.file = file
        self._update_events = update_events
        self.undoable: list[Done] = []
        self.redoable: list[Done] = []
        self.before_risky_change: Callable[[], None] = lambda: None
        self.after_outside_change: Callable[[], None] = lambda: None
        self.after_saving: Callable[[Saved], None] = lambda saved: None
        self._ratings: dict[int, Ratings] = {}
        self._load()

    def close(self) -> None:
        for ratings in self._ratings.values():
            ratings.keep_replay()
        self.file.close()

    def ratings(self, ladder: int | None = None) -> Ratings:
        """Return a ladder's ratings, by default those of the first that is not archived."""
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
        return queries.by_ids(self.file, Game, ids)

    def changed_outside(self) -> bool:
        """Tell whether another window or the command line has written. It never waits."""
        return self.file.has_changed_since(self._version)

    def refresh(self) -> None:
        with self.file.lock:
            if self.file.version() != self._version:
                self.after_outside_change()
                erased = _anonymized(self.contents)
                self._load()
                if _anonymized(self.contents) - erased:  # their steps may hold what was erased
                    self.forget_undo()

    def forget_undo(self) -> None:
        self.undoable.clear()
        self.redoable.clear()

    def act(self, title: str, work: Work, risky: bool = False) -> Outcome:
        """Run `work` as one action: all of it is on disk when this returns, or none of it.

        `title` is marked with `tr_later`, and holds no names. A `risky` action is backed up first.
        """
        if risky and not self.file.read_only:
            self.before_risky_change()
        return self._commit(title, "do", work, self.undoable)

    def reverse(self, title: str, work: Work) -> Outcome:
        """Run `work` as `act` does, to take back a logged action of that title."""
        self.before_risky_change()
        with errors.as_outdated():
            return self._commit(title, "reverse", work, self.undoable)

    def rehearse(self, work: Work) -> Outcome:
        """Return what `work` would do, and keep none of it."""
        with self.file.transaction(write=True, keep=False):
            return self._perform("", "do", work)[1]

    def undo(self) -> Outcome:
        return self._take_back(self.undoable, self.redoable, "undo")

    def redo(self) -> Outcome:
        return self._take_back(self.redoable, self.undoable, "redo")

    def _take_back(self, source: list[Done], target: list[Done], mode: str) -> Outcome:
        """Apply the last action of `source` backwards, and move it to `target`."""
        done = source[-1]

        def work(action: Action) -> None:
            if not source:  # cleared by what another window did
                raise Outdated
            action.is_carried = done.is_carried
            for step in reversed(done.steps):
                action.apply(step.inverse())

        try:
            with errors.as_outdated():
                outcome = self._commit(done.title, mode, work, target)
        except Outdated:
            del source[-1:]  # left there, it would block every earlier one
            raise
        source.pop()
        return outcome

    def _commit(self, title: str, mode: str, work: Work, stack: list[Done]) -> Outcome:
        with self.file.lock:
            with self.file.transaction(write=True):
                previous = connections.last_entry(self.file.connection)
                action, outcome = self._perform(title, mode, work)
                entry = None
                if action.steps or action.has_erased:
                    what = (action.title, outcome.steps, mode)
                    row = log.new_row(*what, alerts=outcome.alerts, carried=action.is_carried)
                    entry = self.file.writer.add_to_log(row, outcome.steps)
            self.contents: Contents = action.contents
            self._ratings = dict(outcome.after)
            if action.has_erased:
                self.forget_undo()
            if action.steps:
                stack.append(Done(action.title, action.steps, action.is_carried))
                if mode in ("do", "reverse"):
                    self.redoable.clear()
            if entry:
                is_plain = not (action.has_erased or action.is_carried)
                self.after_saving(Saved(previous, entry, action.steps if is_plain else None))
        return outcome

    def _perform(self, title: str, mode: str, work: Work) -> tuple[Action, Outcome]:
        self.refresh()
        action = Action(self.file, self.contents, self._ratings, title)
        work(action)
        if mode != "do" and merged_players_have_games(action.contents):
            raise Outdated
        if mode in ("do", "reverse") and action.contents.events and not action.is_carried:
            self._update_events(self, action)
        steps = [step for step in action.steps if step.table is not Log]
        after = {ladder: action.ratings(ladder) for ladder in action.contents.ladders}
        outcome = Outcome(action.title, mode, steps, self._ratings, after, action.remarks)
        if not action.contents.open_ladders():
            raise Refusal(tr("A club needs at least one ladder that is not archived."))
        # Replaying before the commit lets a long action be cancelled to its very end.
        for ladder, ratings in outcome.after.items():
            _check(ratings)
            in_use = ladder in self._ratings and self._ratings[ladder].is_replayed
            if in_use or ladder in outcome.ladders_with_changed_games:
                _ = ratings.replay
        return action, outcome

    def _load(self) -> None:
        with self.file.transaction():
            contents = Contents.load(self.file)
            version = self.file.version()
        self._ratings = {n: Ratings(contents, n, self._ratings.get(n)) for n in contents.ladders}
        self.contents, self._version = contents, version


def _anonymized(contents: Contents) -> set[int]:
    return {p.id for p in contents.players.values() if p.is_anonymized}


def _check(ratings: Ratings) -> None:
    """Refuse a ladder whose rules clash with each other or its games, however that came about."""
    systems = {rules.system_name for _, rules in ratings.terms.rules}
    if len(systems) != 1 or ratings.terms.rules[0][0]:  # the first rules have no starting day
        raise Outdated
    system = ratings.rules.system
    if not system.rates_any_shape and ratings.games["lineup"].any():
        message = tr(
            "{system} rates only one against one, so “{ladder}” can have no other games.",
            system=tr(system.label),
            ladder=ratings.ladder.name,
        )
        raise Refusal(message)
