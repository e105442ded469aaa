"""Joining another copy of the club: its preview, and the one action that carries it out."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import TABLES, Fingerprint, Game, Player, Step
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.edits import erasing
from elo_desk.club.files.opening import open_club
from elo_desk.club.joining import duplicates, erased, loading, merging, repairs
from elo_desk.club.joining.draft import Conflict, Draft, Tables
from elo_desk.club.joining.news import FITTED, News
from elo_desk.club.joining.numbering import Numbering
from elo_desk.store import errors, log, reading, writing
from elo_desk.store.club_file import ClubFile
from elo_desk.store.log_rows import Log

Choices = Mapping[Hashable, bool]  # by conflict, whether the other copy's version is to stand


class Joined(NamedTuple):
    outcome: Outcome
    draft: Draft | None  # None where the other copy has nothing new
    has_erased: bool = False

    @property
    def conflicts(self) -> list[Conflict]:
        return self.draft.conflicts if self.draft else []


class Unsettled(Refusal):
    """There is a conflict without a choice."""

    def __init__(self, joined: Joined) -> None:
        super().__init__(tr("The two copies conflict. Choose which version is to stand."))
        self.joined = joined  # as it would be with this copy's versions


class _Unanswered(Exception):
    pass


def join(
    club: Club,
    path: Path,
    choices: Choices,
    otherwise: bool | None = None,
    rehearsing: bool = False,
) -> Joined:
    """`otherwise` settles the conflicts that have no choice. A rehearsal keeps nothing."""

    def prefers_theirs(conflict: Conflict) -> bool:
        if (choice := choices.get(conflict.key, otherwise)) is None:
            raise _Unanswered
        return choice

    def act(work: Callable[[Action], object]) -> Outcome:
        return club.act(tr_later("Join another copy"), work, risky=True)

    try:
        joined = _run(club, path, prefers_theirs, club.rehearse if rehearsing else act)
    except _Unanswered:
        raise Unsettled(join(club, path, choices, False, rehearsing=True)) from None
    if joined.has_erased and not rehearsing:
        erasing.wipe_traces(club.file)
    return joined


@contextmanager
def other_copy(club: Club, path: Path) -> Iterator[ClubFile]:
    with closing(open_club(path, read_only=True, backed_up=False)) as other:
        if other.file.identity != club.file.identity:
            message = tr(
                "{path} is another club, not a copy of this one. To bring its games here, "
                "export them from it and import that file.",
                path=path,
            )
            raise Refusal(message)
        yield other.file


def _run(
    club: Club,
    path: Path,
    prefers_theirs: Callable[[Conflict], bool],
    perform: Callable[[Callable[[Action], object]], Outcome],
) -> Joined:
    done: list[tuple[Draft | None, bool]] = []
    with other_copy(club, path) as other:
        outcome = perform(
            lambda act: done.append((_join(act, other, prefers_theirs), act.has_erased))
        )
    return Joined(outcome, *done[0])


def _join(
    action: Action, other: ClubFile, prefers_theirs: Callable[[Conflict], bool]
) -> Draft | None:
    file, action.is_carried = action.file, True
    with other.transaction():
        with errors.suspecting(other.path):
            known, their_entries = log.own_entries(file), log.own_entries(other)
            if their_entries.keys() <= known.keys():
                return None
            theirs = News(other, (n for name, n in their_entries.items() if name not in known))
        mine = News(file, (n for name, n in known.items() if name not in their_entries))
        numbering = Numbering(mine, theirs)
        with errors.suspecting(other.path):
            their_rows = loading.their_rows(action, theirs, numbering)
            same_people = erased.unmasked(action, their_rows, (mine, theirs))
            eraser = erased.eraser_for(action, theirs, their_rows[Player], numbering, same_people)
            if eraser:
                loading.add_texts(their_rows, theirs, numbering)
    if eraser and erased.has_work_here(eraser, action.contents):
        erasing.erase(action, eraser)
    held = my_rows = loading.my_rows(action, mine, theirs, their_rows)
    if eraser:
        my_rows, their_rows = erased.made_comparable(eraser, held, their_rows, (mine, theirs))

    def uuid(row: Any) -> str:
        kind: type = type(row)
        if kind is Fingerprint:  # it goes by the game that it was made with
            row = my_rows[kind].get(row.id) or their_rows[kind][row.id]
            game = my_rows[Game].get(row.game) or their_rows[Game].get(row.game)
            return game.uuid if game else ""
        return getattr(row, "uuid", "") or str(numbering.uuids(kind).get(row.id, f"/{row.id}"))

    def untouched_on(ladder: int, day: date) -> Iterator[Game]:
        games = action.contents.games(ladder)
        first, end = games["day"].searchsorted([day.toordinal(), day.toordinal() + 1])
        ids = [number for number in games["id"][first:end].tolist() if number not in held[Game]]
        for game in reading.by_ids(file, Game, ids) if ids else ():
            held[Game][game.id] = draft.rows[Game][game.id] = game
            yield game

    draft = Draft(my_rows, their_rows, (mine, theirs), uuid, prefers_theirs)
    _work_out(draft, same_people)
    repairs.order_days(draft, untouched_on)
    _write(action, draft, held, numbering)
    return draft


def _work_out(draft: Draft, same_people: list[tuple[int, int]]) -> None:
    for kind in TABLES.values():
        merging.merge_table(draft, kind)
        if kind is Player:
            repairs.end_merges(draft)
    repairs.revive(draft)
    repairs.end_merges(draft)
    duplicates.merge_people(draft, same_people)
    repairs.settle_systems(draft)
    repairs.settle_merges(draft)
    duplicates.count_once(draft)
    repairs.settle_rounds(draft)
    repairs.number_boards(draft)
    repairs.settle_results(draft)
    repairs.fit_handicaps(draft)


def _write(action: Action, draft: Draft, held: Tables, numbering: Numbering) -> None:
    """The other copy's entries join the log as steps of this action, so Undo takes them too."""
    for step in draft.steps(held):
        if not step.before:
            action.check_room(step.table, len(step.after))
        action.apply(step)
    numbering.keep()
    theirs = draft.news[1]
    entries = [
        entry._replace(steps=log.steps_text(steps), alerts="[]")
        for entry, steps in zip(theirs.entries, theirs.steps, strict=True)
    ]
    choice = tr_later("Choose between two copies")
    entries += [log.new_row(choice, steps) for steps in draft.chosen if steps]
    entries += [log.new_row(FITTED, draft.fitted)] if draft.fitted else []
    first = writing.next_id(action.file, Log)
    action.apply(Step([], [entry._replace(id=n) for n, entry in enumerate(entries, first)]))
