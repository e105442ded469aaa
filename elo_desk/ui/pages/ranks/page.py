from elo_desk.base.language import tr
from elo_desk.club.reports.ranks import COLUMNS, Holder, holders, rank_list
from elo_desk.ui.flows.printing.flow import print_document
from elo_desk.ui.kit.dialogs import present
from elo_desk.ui.kit.layouts import column, row
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.table_model import muted
from elo_desk.ui.kit.widgets import button, label, search_field
from elo_desk.ui.pages.ranks.dialog import RankDialog
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.ladder_setup.dialog import LadderDialog
from elo_desk.ui.parts.panel import Panel

_NEAR = 2  # wins


class RanksPage(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._holders: list[Holder] = []
        self.search = search_field(tr("Find a player"), self._filter)
        self.change = button(tr("Change rank…"), self._change, "edit")
        rules = button(tr("Handicaps and promotion…"), self._edit_rules, "settings")
        rules.setEnabled(not desk.read_only)
        empty = tr("Add the members under Players, or import a roster with their ranks.")
        self.table = Table(tr("Dan and kyu"), self._columns(), lambda h: h.player, empty=empty)
        self.table.opened.connect(self.change.click)
        self.table.selection_changed.connect(self._follow_selection)
        self.hint = label(tr("Double-click a member to give or change their rank."), "muted", True)
        tools = row((self.search, 1), self.change, rules, button(tr("Print…"), self.print, "print"))
        self.setLayout(column(tools, (self.table, 1), self.hint))
        self.setFocusProxy(self.table)

    def refresh(self) -> None:
        self._holders = holders(self.desk.ratings)
        self.hint.setVisible(any(not holder.rank for holder in self._holders))
        self.table.set_columns(self._columns())
        self._filter()

    def print(self) -> None:

        print_document(self.desk, tr("Dan and kyu"), rank_list(self.desk.ratings))

    def _columns(self) -> list[Column[Holder]]:
        def is_near(holder: Holder) -> bool:
            return holder.prospect is not None and holder.prospect.wins_needed <= _NEAR

        name, rank, since, run, towards = ((tr(title), text) for title, text in COLUMNS)
        order = self.desk.ratings.roster.order
        columns = [
            Column[Holder](*name, sort=lambda holder: order.get(holder.player)),
            Column[Holder](*rank, 8, sort=lambda h: h.rank and -h.rank.level),
            Column[Holder](*since, 13, "l", lambda h: h.rank and h.rank.since, muted, gives_way=1),
            Column[Holder](*run),
            Column[Holder](
                *towards, 24, sort=lambda h: h.prospect and h.prospect.wins_needed, bold=is_near
            ),
        ]
        return columns if self.desk.ratings.ladder.promotions else columns[:3]

    def _filter(self) -> None:
        found = self.desk.ratings.roster.search(text) if (text := self.search.text()) else None
        self.table.set_rows([h for h in self._holders if found is None or h.player in found])
        if not self.table.selected():
            self.table.select_number(0)
        self._follow_selection()

    def _follow_selection(self) -> None:
        self.change.setEnabled(bool(self.table.selected()) and not self.desk.read_only)

    def _change(self) -> None:
        present(RankDialog(self.desk, self.table.selected()[0].player))

    def _edit_rules(self) -> None:
        dialog = LadderDialog(self.desk, self.desk.ratings.ladder)
        dialog.tabs.setCurrentWidget(dialog.handicaps)
        present(dialog)
