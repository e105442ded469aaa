"""What the user has to look at: likely misspellings, and problem rows."""

from functools import partial

from PySide6.QtWidgets import QWidget

from elo_desk.base.language import number_text, tr
from elo_desk.club.importing.plan import Misspelling, Plan
from elo_desk.formats.sheets.choices import Verdict
from elo_desk.formats.sheets.entries import Problem
from elo_desk.formats.sheets.roles import GAME_ROLES, IGNORED, PLAYER_ROLES
from elo_desk.ui.flows.importing.columns_tab import MOST_COLUMNS, cell_text, edit_cell, line_column
from elo_desk.ui.flows.importing.options import Choose
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.layouts import column, row
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.widgets import OneLine, button, label


class MisspellingsTab(QWidget):
    def __init__(self, choose: Choose) -> None:
        super().__init__()
        self._choose = choose
        columns: list[Column[Misspelling]] = [
            Column(tr("In the file"), lambda m: m.person.name),
            Column(tr("Looks like"), lambda m: self._plan.name(m.meant)),
            Column(
                tr("Taken as"),
                lambda m: tr("Same person") if self._is_accepted(m) else tr("Someone else"),
                18,
                colour=lambda m: theme.colours().gain if self._is_accepted(m) else None,
            ),
        ]
        self.table = Table(tr("Likely misspellings"), columns, lambda m: m.person.name, True)
        self.table.opened.connect(self._toggle)
        hint = OneLine(tr("Each becomes a new player, unless it is the same person."), "muted")
        same = button(tr("Same person"), lambda: self._decide(True))
        all_same = button(tr("All are the same"), self._accept_all)
        apart = button(tr("Someone else"), lambda: self._decide(False))
        self.setLayout(column((self.table, 1), row((hint, 1), same, all_same, apart)))

    def show_plan(self, plan: Plan) -> str:
        self._plan = plan
        self.table.set_rows(plan.misspellings)
        if not plan.misspellings:
            return ""
        if not self.table.selected():
            self.table.select(plan.misspellings[0].person.name)
        return tr("Likely misspellings ({count})", count=number_text(len(plan.misspellings), ","))

    def _is_accepted(self, misspelling: Misspelling) -> bool:
        return misspelling.person.name in self._plan.choices.respelt

    def _accept_all(self) -> None:
        self._choose(respelt=frozenset(each.person.name for each in self._plan.misspellings))

    def _toggle(self) -> None:
        self._decide(not all(map(self._is_accepted, self.table.selected())))

    def _decide(self, same: bool) -> None:
        old, names = self._plan.choices.respelt, set(self.table.selected_keys())
        self._choose(respelt=old | names if same else old - names)


class ProblemsTab(QWidget):
    def __init__(self, choose: Choose) -> None:
        super().__init__()
        self._choose = choose
        self.table: Table[Problem] = Table(tr("Problems"), key=lambda p: p.row, several=True)
        self.table.selection_changed.connect(self._follow_selection)
        self._cause = label(wrap=True)
        self._new = button(tr("Take as a new game"), lambda: self._decide(Verdict.NEW))
        self._correct = button(tr("Take as a correction"), lambda: self._decide(Verdict.CORRECTION))
        self._add = button(tr("No, add them"), lambda: self._decide(Verdict.NEW))
        self._add_all = button(tr("Add all the others"), lambda: choose(verdict=Verdict.NEW))
        skip = button(tr("Skip"), lambda: self._decide(Verdict.SKIP))
        skip_all = button(tr("Skip all"), lambda: self._decide(Verdict.SKIP, everything=True))
        hint = OneLine(tr("Double-click a cell to fix it. The file stays as it is."), "muted")
        buttons = row((hint, 1), self._new, self._correct, self._add, self._add_all, skip, skip_all)
        self.setLayout(column((self.table, 1), self._cause, buttons))

    def show_plan(self, plan: Plan) -> str:
        self._plan, roles = plan, plan.layout.roles
        labels = PLAYER_ROLES if plan.layout.roster else GAME_ROLES
        width = max((len(plan.sheet.rows[problem.row]) for problem in plan.problems), default=0)
        titles = {n: tr(labels[role]) for n, role in enumerate(roles) if role != IGNORED}
        titles |= dict.fromkeys(range(len(roles), min(width, MOST_COLUMNS)), "")
        cause: Column[Problem] = Column(
            tr("Problem"),
            lambda p: tr("Skipped") if self._is_skipped(p) else p.cause,
            42,
            colour=lambda p: theme.colours().muted if self._is_skipped(p) else theme.colours().loss,
        )
        cells = [self._cell_column(*titled, len(titles) > 5) for titled in titles.items()]
        self.table.set_columns([line_column(plan, lambda problem: problem.row), cause, *cells])
        self.table.set_rows(plan.problems)
        if all(map(self._is_skipped, self.table.selected())):
            self.table.select(*(problem.row for problem in plan.open_problems[:1]))
        self._follow_selection()
        return (
            tr("Problems ({count})", count=number_text(len(plan.problems), ","))
            if plan.problems
            else ""
        )

    def _cell_column(self, number: int, title: str, crowded: bool) -> Column[Problem]:
        edit = partial(edit_cell, self._plan, self._choose, number)
        return Column(
            title,
            lambda problem: cell_text(self._plan, number, problem.row),
            14 if crowded else 0,
            edit=lambda problem, text: edit(problem.row, text),
        )

    def _is_skipped(self, problem: Problem) -> bool:
        return self._plan.choices.verdicts.get(problem.row) is Verdict.SKIP

    def _follow_selection(self) -> None:
        chosen = self.table.selected()
        self._cause.setText(chosen[0].cause if chosen else "")
        may_be_new, roster = any(p.may_be_new for p in chosen), self._plan.layout.roster
        self._new.setVisible(may_be_new and not roster)
        self._add.setVisible(may_be_new and roster)
        self._add_all.setVisible(roster and any(p.may_be_new for p in self._plan.open_problems))
        self._correct.setVisible(any(problem.game for problem in chosen))

    def _decide(self, verdict: Verdict, everything: bool = False) -> None:
        problems = self._plan.problems if everything else self.table.selected()
        decided = {problem.row: verdict for problem in problems}
        self._choose(verdicts={**self._plan.choices.verdicts, **decided})
