"""Joining another copy of the club: its preview, and the one action that carries it out.

1. Read each copy's news, which are the log entries that the other lacks, and the rows to compare.
2. Erase in both whoever either has anonymized.
3. Merge them into a draft, asking the organizer what only they can decide.
4. Write the difference between the file and the draft, and add the other copy's news to the log.
"""

from contextlib import closing
from datetime import date
from pathlib import Path
from typing import NamedTuple

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.records import Game, Player, Step
from elo_desk.club.core.action import Action
from elo_desk.club.core.club import Club
from elo_desk.club.core.outcome import Outcome
from elo_desk.club.edits import erasure
from elo_desk.club.edits.aliases import told_apart
from elo_desk.club.edits.twins import FITTED
from elo_desk.club.files.clubs import open_club
from elo_desk.club.joining import (
    anonymized_newcomers,
    compared_rows,
    duplicate_games,
    duplicates,
    field_merge,
    fixture_results,
    joint_erasure,
    repairs,
)
from elo_desk.club.joining.draft import Copy, Draft
from elo_desk.club.joining.news import News
from elo_desk.club.joining.numbering import Numbering
from elo_desk.club.joining.questions import Answers, Asking, Question
from elo_desk.club.joining.tables import KINDS, Tables
from elo_desk.store import errors, log, queries
from elo_desk.store.club_file import ClubFile
from elo_desk.store.log import Log


class Joined(NamedTuple):
    outcome: Outcome
    draft: Draft | None  # None where the other copy has nothing new
    has_erased: bool
    questions: list[Question]
    unanswered: list[Question]  # a rehearsal takes each as answered with False


class Unsettled(Refusal):
    """The join was not made, because one of its questions has no answer."""

    def __init__(self, joined: Joined) -> None:
        super().__init__(tr("The join has questions that need an answer first."))
        self.joined = joined  # its rehearsal


class _Unanswered(Exception):
    """Rolls the action back."""


def join(club: Club, path: Path, answers: Answers) -> Joined:
    try:
        joined = _run(club, path, answers, is_rehearsal=False)
    except _Unanswered:
        raise Unsettled(rehearse(club, path, answers)) from None
    if joined.has_erased:
        erasure.wipe_traces(club.file)
    return joined


def rehearse(club: Club, path: Path, answers: Answers) -> Joined:
    """Work out what the join would do and ask. Nothing is kept."""
    return _run(club, path, answers, is_rehearsal=True)


def _run(club: Club, path: Path, answers: Answers, is_rehearsal: bool) -> Joined:
    asking = Asking(answers)
    draft, has_erased = None, False

    def work(action: Action) -> None:
        nonlocal draft, has_erased
        draft, has_erased = _join(action, other.file, asking), action.has_erased
        if asking.unanswered and not is_rehearsal:
            raise _Unanswered

    with closing(open_club(path, read_only=True, backed_up=False)) as other:
        if other.file.identity != club.file.identity:
            message = tr(
                "{path} is another club, not a copy of this one. To bring its games here, "
                "export them from it and import that file.",
                path=path,
            )
            raise Refusal(message)
        title = tr_later("Join another copy")
        outcome = club.rehearse(work) if is_rehearsal else club.act(title, work, risky=True)
    return Joined(outcome, draft, has_erased, asking.questions, asking.unanswered)


def _join(action: Action, other: ClubFile, asking: Asking) -> Draft | None:
    file, action.is_carried = action.file, True
    with other.transaction():
        with errors.suspecting(other.path):
            known, their_entries = file.log.own_entries(), other.log.own_entries()
            if their_entries.keys() <= known.keys():
                return None
            theirs = News(other, (n for name, n in their_entries.items() if name not in known))
        mine = News(file, (n for name, n in known.items() if name not in their_entries))
        news, numbering = (mine, theirs), Numbering(mine, theirs)
        with errors.suspecting(other.path):
            their_rows = compared_rows.their_rows(theirs, numbering)
            same_people, eraser = [], None
            if histories := joint_erasure.histories_of(news, numbering):
                same_people = anonymized_newcomers.same_people(histories, news, their_rows, asking)
                eraser = joint_erasure.eraser_for(histories, news, same_people, asking)
                compared_rows.add_their_texts(their_rows, theirs, numbering)
    if histories and eraser and joint_erasure.has_work_here(eraser, histories[0]):
        erasure.erase(action, eraser)
    stored = my_rows = compared_rows.my_rows(action, mine, theirs, their_rows)
    compared_rows.add_their_untouched(their_rows, my_rows, mine, theirs)
    if eraser:
        my_rows, their_rows = joint_erasure.made_comparable(eraser, stored, their_rows, news)
    draft = Draft(Copy(my_rows, mine), Copy(their_rows, theirs), numbering, asking)

    def read_rest_of_day(ladder: int, day: date) -> list[Game]:
        """Add a day's untouched games to the draft, and return them."""
        rows = action.contents.games_on(ladder, day)
        ids = [number for number in rows["id"].tolist() if number not in stored[Game]]
        games = queries.by_ids(file, Game, ids) if ids else []
        for tables in (stored, my_rows, draft.rows):
            tables.add(games)
        return games

    _merge(draft, same_people)
    repairs.order_days(draft, read_rest_of_day)
    _write(action, draft, stored, numbering)
    return draft


def _merge(draft: Draft, same_people: list[tuple[int, int]]) -> None:
    """Merge row by row, count once what both copies added, and mend what spans rows."""
    for kind in KINDS:
        if kind is Game:
            draft.stand_ins = duplicate_games.find_stand_ins(draft)
        field_merge.merge_table(draft, kind)
        if kind is Player:
            repairs.break_merge_circles(draft)
    repairs.revive(draft)
    repairs.keep_teams(draft)
    repairs.break_merge_circles(draft)
    duplicates.merge_people(draft, same_people)
    repairs.settle_systems(draft)
    repairs.settle_merges(draft)
    duplicates.count_once(draft)
    repairs.settle_rounds(draft)
    repairs.number_boards(draft)
    fixture_results.settle_results(draft)
    repairs.fit_handicaps(draft)
    for before, after in list(told_apart(draft.rows[Player].values())):
        draft.put(before, after)


def _write(action: Action, draft: Draft, stored: Tables, numbering: Numbering) -> None:
    """Store the draft, and add the new log entries as steps, so that Undo takes them back too."""
    for step in draft.steps(stored):
        if not step.before:
            action.check_room(step.table, len(step.after))
        action.apply(step)
    numbering.keep()
    theirs = draft.theirs.news
    entries = [
        entry._replace(steps=log.steps_text(steps), alerts="[]")
        for entry, steps in zip(theirs.entries, theirs.steps, strict=True)
    ]
    choice = tr_later("Choose between two copies")
    entries += [log.new_row(choice, steps) for steps in draft.chosen if steps]
    entries += [log.new_row(FITTED, draft.fitted)] if draft.fitted else []
    first = action.file.writer.next_id(Log)
    action.apply(Step([], [entry._replace(id=n) for n, entry in enumerate(entries, first)]))
