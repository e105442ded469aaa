from datetime import date

from PySide6.QtWidgets import QCheckBox

from elo_desk.base.language import tr
from elo_desk.base.ranks import LEVELS, parse_rank, rank_text
from elo_desk.base.records import Rank
from elo_desk.club.edits import ranks
from elo_desk.club.reports.ranks import COLUMNS, Holder, holders, rank_list, since_text
from elo_desk.ui.flows.printing.flow import print_document
from elo_desk.ui.kit.dialogs import Dialog, present
from elo_desk.ui.kit.fields import DateField, TextField
from elo_desk.ui.kit.layouts import STRETCH, column, holder, row
from elo_desk.ui.kit.table import Column, Table, muted
from elo_desk.ui.kit.widgets import Picker, button, heading, label, search_field
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.ladder_setup.dialog import LadderDialog
from elo_desk.ui.parts.panel import Panel

_NEAR = 2  # wins
_LOWEST_OFFERED = -29  # 30 kyu
_FIRST_OFFERED = -9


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


class RankDialog(Dialog):
    """One player's ranks: giving another, and correcting those they have held."""

    def __init__(self, desk: Desk, player: int) -> None:
        title = tr("Rank of {name}", name=desk.ratings.name(player))
        super().__init__(desk.window, title, tr("Save"))
        self._desk, self._player, form = desk, player, self.form
        level = desk.ratings.ranks.level(player)
        offered = range(LEVELS[-1], min(_LOWEST_OFFERED, level or 0) - 1, -1)
        self.rank = form.add(tr("Dan or kyu"), Picker("", [(rank_text(n), n) for n in offered]))
        by_rating = parse_rank(desk.ratings.band(desk.ratings.standing(player).rating))
        self.rank.set_value(next(n for n in (level, by_rating, _FIRST_OFFERED) if n is not None))
        self.since, self.on_joining = DateField(date.today()), QCheckBox(tr("On joining"))
        self.since.setAccessibleName(tr("Since"))
        self.on_joining.toggled.connect(self.since.setDisabled)
        self.on_joining.setChecked(level is None and not len(desk.ratings.history_of(player)))
        form.add(tr("Since"), holder(row(self.since, self.on_joining, STRETCH)), "since")
        self.note = form.add(tr("Note"), TextField(), "note")
        columns = [
            Column[Rank](tr("Since"), since_text, 14),
            Column[Rank](tr("Dan or kyu"), lambda rank: rank_text(rank.level), 8),
            Column[Rank](tr("Note"), lambda rank: rank.note),
        ]
        self.history = Table(tr("Ranks held"), columns, lambda rank: rank.id, empty=tr("None"))
        self.delete = button(tr("Delete"), self._delete, "delete")
        self.history.selection_changed.connect(self._show_history)
        tools = row(heading(tr("Ranks held"), 1), STRETCH, self.delete)
        self.lay_out(heading(title), form, tools, (self.history, 1))
        self._show_history()

    def save(self) -> None:
        desk, player, level = self._desk, self._player, self.rank.value()
        ladder, note = desk.ladder, self.note.text()
        since = None if self.on_joining.isChecked() else self.since.day()
        # Saving what was offered must not restart the player's run.
        if (level, since, note) != (desk.ratings.ranks.level(player), date.today(), ""):
            desk.perform(lambda club: ranks.give(club, ladder, player, level, since, note))

    def _delete(self) -> None:
        (rank,) = self.history.selected()
        self._desk.act(lambda club: ranks.take_back(club, rank))
        self._show_history()
        if (level := self._desk.ratings.ranks.level(self._player)) is None:
            self.accept()
        else:
            self.rank.set_value(level)

    def _show_history(self) -> None:
        held = self._desk.ratings.ranks.histories.get(self._player, [])[::-1]
        if held != self.history.rows:
            self.history.set_rows(held)
        self.delete.setEnabled(bool(self.history.selected()))
