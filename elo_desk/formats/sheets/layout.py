"""How a sheet's reading is chosen: where its table starts, and which column is which.

1. What the user declared is final: the columns that they named, or the app's own header.
2. Otherwise each form of table makes proposals from the headers and values, and says on what
   `Ground` the winners of each rest. The real readers try them on a sample of the rows, and those
   that give mostly bad rows drop out.
3. Of the rest, those on the firmest ground are rivals. Rivals that give the same games are one.
4. If several remain, or their ground is values alone, the user is shown a row and asked who won.
5. Other columns may then add a score. One that would change a game is asked about.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import chain, groupby, islice
from typing import NamedTuple

from elo_desk.base.language import tr
from elo_desk.base.parsing.text import most
from elo_desk.formats.sheet import Sheet
from elo_desk.formats.sheets import declared
from elo_desk.formats.sheets.choices import Choices
from elo_desk.formats.sheets.proposals import details, doubts, forms, table_start
from elo_desk.formats.sheets.proposals.sample import Sample
from elo_desk.formats.sheets.proposals.trial import Ground, Proposal, Roles, Trial, trial
from elo_desk.formats.sheets.roles import IGNORED, Layout, Question
from elo_desk.formats.sheets.roster_layout import is_clearly_a_roster, roster_layout

_MOST_ANSWERS = 8


class Habits(NamedTuple):
    """What a ladder leads one to expect of its sheets."""

    side_names: tuple[str, str] = ("", "")
    has_handicaps: bool = False
    counts_goals: bool = False
    set_points: int = 0


class _Asking:
    """Collects the questions. One that has no answer yet is taken to have the first."""

    def __init__(self, answers: tuple[int, ...]) -> None:
        self._answers = answers
        self.questions: list[Question] = []

    def ask(self, text: str, row: int, answers: list[str]) -> int:
        self.questions.append(Question(text, row, answers))
        given = self._answers[len(self.questions) - 1 :]
        return given[0] if given and given[0] < len(answers) else 0

    @property
    def is_waiting(self) -> bool:
        return len(self.questions) > len(self._answers)

    def settle(self, roles: Roles, open_doubts: Iterable[doubts.Doubt]) -> Roles:
        for text, row, answers in open_doubts:
            roles = roles | list(answers.values())[self.ask(text, row, list(answers))]
        return roles


def find_layout(sheet: Sheet, choices: Choices, habits: Habits = Habits()) -> Layout:  # noqa: B008
    if declared.is_roster(choices):
        return roster_layout(sheet, choices.columns)
    asking = _Asking(choices.answers)
    layout = _of_games(sheet, choices, habits, asking)
    layout = replace(
        layout,
        asked=tuple(asking.questions),
        counts_goals=habits.counts_goals,
        set_points=habits.set_points,
    )
    if choices.roster is not None or choices.columns or not (layout.lack or layout.asked):
        return layout
    return roster if is_clearly_a_roster(sheet, roster := roster_layout(sheet, None)) else layout


def readings(sheet: Sheet, choices: Choices, habits: Habits) -> list[tuple[list[str], Layout]]:
    """List the complete ways to answer the open questions."""

    def follow(answers: tuple[int, ...], labels: list[str]) -> Iterator[tuple[list[str], Layout]]:
        layout = find_layout(sheet, replace(choices, answers=answers), habits)
        if len(layout.asked) <= len(answers):
            yield from [] if layout.lack else [(labels, layout)]
            return
        for number, label in enumerate(layout.asked[len(answers)].answers):
            yield from islice(follow((*answers, number), [*labels, label]), _MOST_ANSWERS)

    return list(follow(choices.answers, []))


def _of_games(sheet: Sheet, choices: Choices, habits: Habits, asking: _Asking) -> Layout:
    named = choices.columns or ()
    own = None if named else declared.by_own_header(sheet)
    if own and IGNORED not in own.roles:
        return replace(own, splits_pairs=choices.split_teams)
    if not own and (not named or "against" in named) and (square := forms.find_grid(sheet)):
        return replace(square, roles=named + square.roles[len(named) :])
    tables = [(tuple(own.header), own.first_row)] if own else table_start.possible_tables(sheet)
    sample, has_header = Sample(sheet, *tables[0], habits.set_points), choices.header
    own = own or (None if named else declared.by_labels(sample))
    if not (named or own) and (cause := forms.unreadable_form(sample)):
        return replace(sample.layout({}), unreadable=cause)
    if has_header is None and tables[1:]:
        answers = [tr("Yes"), tr("No, a header")]
        has_header = asking.ask(tr("Is this line a game?"), tables[0][1], answers) == 1
    sample = Sample(sheet, *tables[1], habits.set_points) if has_header and tables[1:] else sample
    if named or own:
        roles = declared.roles_of(sample, named, own)
    else:
        roles = _chosen(sample, habits, asking)
    return _completed(sample, roles, choices, habits, asking)


def _completed(
    sample: Sample, roles: Roles, choices: Choices, habits: Habits, asking: _Asking
) -> Layout:
    """Settle which games count, who had a handicap, and whether a cell holds a pair."""
    named = choices.columns
    for column in sample.columns:
        if column.at not in roles and (role := details.kind_role(column)):
            roles = roles | {column.at: role}
        elif column.at not in roles or (roles[column.at] == "note" and not named):
            roles = asking.settle(roles, doubts.marks(sample, roles, column))
    roles = roles | details.handicap_receiver(sample.layout(roles), habits.side_names)
    if habits.has_handicaps and not named:
        roles = asking.settle(roles, doubts.handicaps(sample, roles))
    splits = choices.split_teams
    for text, row in doubts.pairs(sample, roles) if splits is None else ():
        splits = asking.ask(text, row, [tr("A pair"), tr("One name")]) == 0
    return replace(sample.layout(roles), splits_pairs=splits)


def _chosen(sample: Sample, habits: Habits, asking: _Asking) -> Roles:
    known = details.find_details(sample, sample.columns)
    rivals, is_firm = _rivals(sample, forms.proposals(sample, known, habits.side_names))
    if not rivals:
        return known
    with_support, answer = cache(lambda number: _with_support(sample, rivals[number])), 0
    if len(rivals) == 1:
        _, opposed = with_support(0)
        rivals += opposed
    if rivals[1:] or not is_firm:
        answer = asking.ask(*doubts.who_won(rivals))
        if asking.is_waiting:  # the rest can wait for the answer
            return rivals[answer].proposal.roles
    chosen, _ = with_support(answer)
    roles = asking.settle(chosen.proposal.roles, doubts.shoot_outs(sample, chosen))
    return asking.settle(roles, doubts.mirrors(sample, roles))


def _rivals(sample: Sample, proposals: Iterable[Proposal]) -> tuple[list[Trial], bool]:
    """Keep the proposals on the firmest ground where any works, one for each set of games.

    Tell also whether that ground is firm enough to need no question.
    """
    firmest_first = sorted(proposals, key=lambda proposal: -proposal.ground)
    known = (proposal for proposal in firmest_first if proposal.ground > Ground.VALUES)
    passed_over: list[Trial] = []
    for _, own in groupby(known, lambda proposal: proposal.ground):
        trials = [trial(sample, proposal) for proposal in own]
        working = (t for t in trials if len(t.games) >= t.bad_rows and len(t.games) > t.unplayed)
        if rivals := _different(working):
            # A firmer column that cannot be read might say otherwise, so the user has to confirm.
            is_unsure = any(each.bad_rows > len(each.games) for each in passed_over)
            return rivals, not is_unsure
        passed_over += trials
    # A known column that leaves most games unplayed is now one rival among the others.
    by_values = (trial(sample, each) for each in firmest_first if each.ground is Ground.VALUES)
    rivals = _different(t for t in chain(passed_over, by_values) if len(t.games) > t.bad_rows)
    # Where nothing works, the bad rows of a known column will say what is wrong.
    rivals = rivals or sorted(passed_over, key=lambda t: not (t.games or t.bad_rows))[:1]
    return rivals, all(each.proposal.ground > Ground.VALUES for each in rivals)


def _different(trials: Iterable[Trial]) -> list[Trial]:
    kept: list[Trial] = []
    for each in trials:
        if not any(each.games.items() <= other.games.items() for other in kept):
            kept.append(each)
        if len(kept) == _MOST_ANSWERS:
            break
    return kept


def _with_support(sample: Sample, chosen: Trial) -> tuple[Trial, list[Trial]]:
    """Add the other columns that give the score, or the result of further games.

    Return also the understood columns that contradict most of its games, and so are rivals after
    all.
    """
    opposed = []
    for other in chosen.proposal.others:
        roles = chosen.proposal.roles
        added = {at: role for at, role in other.roles.items() if at not in roles}
        if added and _may_add(sample, chosen, other, set(added.values())):
            both = trial(sample, chosen.proposal._replace(roles=roles | added))
            spoilt = [row not in both.games for row in chosen.games]
            # A few contradictions by a score are slips, which are then shown as bad rows.
            if not any(spoilt) or (other.ground >= Ground.SCORE and not most(spoilt)):
                chosen = both
            elif other.ground >= Ground.SCORE:
                opposed.append(trial(sample, other))
    return chosen, [each for each in opposed if len(each.games) > each.bad_rows]


def _may_add(sample: Sample, chosen: Trial, other: Proposal, roles: set[str]) -> bool:
    """Tell whether the `roles` of another proposal may join the chosen one."""
    is_known = other.ground not in (Ground.VALUES, Ground.NOTATION)
    is_second = not roles.isdisjoint(chosen.proposal.roles.values())
    if (is_known and not is_second) or roles.isdisjoint({"score", "score_a"}):
        return is_known and not is_second
    games = trial(sample, other).games
    shared = games.keys() & chosen.games.keys()
    if is_second:  # a second pair of scores may be for other games, such as those of a cup
        return is_known and "score_a" in roles and not shared
    # Figures that no header explains are a score if the chosen result bears them out.
    return most(row in shared for row in games) and all(games[r] == chosen.games[r] for r in shared)
