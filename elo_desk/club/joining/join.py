"""Joining another copy of the club: its preview, and the one action that carries it out."""

from collections.abc import Callable, Iterator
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
from elo_desk.club.edits import erasure
from elo_desk.club.edits.aliases import told_apart
from elo_desk.club.edits.twins import FITTED
from elo_desk.club.files.clubs import open_club
from elo_desk.club.joining import (
    compared_rows,
    duplicates,
    erased,
    field_merge,
    newcomers,
    repairs,
    results,
)
from elo_desk.club.joining.draft import Draft, Tables
from elo_desk.club.joining.id_map import Numbering
from elo_desk.club.joining.news import News
from elo_desk.club.joining.questions import Answers, Asking, Question
from elo_desk.store import errors, log, queries, writing
from elo_desk.store.club_file import ClubFile
from elo_desk.store.log_rows import Log


class Joined(NamedTuple):
    outcome: Outcome
    draft: Draft | None  # None where the other copy has nothing new
    has_erased: bool
    questions: list[Question]
    unanswered: list[Question]  # a rehearsal takes each as answered with False


class Unsettled(Refusal):
    """A question has no answer."""

    def __init__(self, joined: Joined) -> None:
        super().__init__(tr("The join has questions that need an answer first."))
        self.joined = joined  # its rehearsal


class _Unanswered(Exception):
    """Rolls the action back."""


def join(club: Club, path: Path, answers: Answers) -> Joined:
    def act(work: Callable[[Action], object]) -> Outcome:
        return club.act(tr_later("Join another copy"), work, risky=True)

    try:
        joined = _run(club, path, answers, act, must_settle=True)
    except _Unanswered:
        raise Unsettled(rehearse(club, path, answers)) from None
    if joined.has_erased:
        erasure.wipe_traces(club.file)
    return joined


def rehearse(club: Club, path: Path, answers: Answers) -> Joined:
    """Work out what the join would do and ask. Nothing is kept."""
    return _run(club, path, answers, club.rehearse, must_settle=False)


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
    answers: Answers,
    perform: Callable[[Callable[[Action], object]], Outcome],
    must_settle: bool,
) -> Joined:
    asking = Asking(answers)
    draft, has_erased = None, False

    def work(action: Action) -> None:
        nonlocal draft, has_erased
        draft, has_erased = _join(action, other, asking), action.has_erased
        if must_settle and asking.unanswered:
            raise _Unanswered

    with other_copy(club, path) as other:
        outcome = perform(work)
    return Joined(outcome, draft, has_erased, asking.questions, asking.unanswered)


def _join(action: Action, other: ClubFile, asking: Asking) -> Draft | None:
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
            their_rows = compared_rows.their_rows(action, theirs, numbering)
            same_people, eraser = [], None
            if histories := erased.histories_of((mine, theirs), numbering):
                same_people = newcomers.same_people(histories, (mine, theirs), their_rows, asking)
                eraser = erased.eraser_for(histories, (mine, theirs), same_people, asking)
                compared_rows.add_texts(their_rows, theirs, numbering)
    if histories and eraser and erased.has_work_here(eraser, histories[0]):
        erasure.erase(action, eraser)
    held = my_rows = compared_rows.my_rows(action, mine, theirs, their_rows)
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
        for game in queries.by_ids(file, Game, ids) if ids else ():
            held[Game][game.id] = my_rows[Game][game.id] = draft.rows[Game][game.id] = game
            yield game

    draft = Draft(my_rows, their_rows, (mine, theirs), uuid, asking)
    _work_out(draft, same_people)
    repairs.order_days(draft, untouched_on)
    _write(action, draft, held, numbering)
    return draft


def _work_out(draft: Draft, same_people: list[tuple[int, int]]) -> None:
    for kind in TABLES.values():
        field_merge.merge_table(draft, kind)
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
    results.settle_results(draft)
    repairs.fit_handicaps(draft)
    for before, after in list(told_apart(draft.rows[Player].values())):
        draft.put(before, after)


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
