"""One player's ranks: giving another, and correcting those they have held."""

from datetime import date

from PySide6.QtWidgets import QCheckBox

from elo_desk.base.language import tr
from elo_desk.base.ranks import LEVELS, parse_rank, rank_text
from elo_desk.base.records import Rank
from elo_desk.club.edits import ranks
from elo_desk.club.reports.ranks import since_text
from elo_desk.ui.kit.dialogs import Dialog
from elo_desk.ui.kit.fields import DateField, TextField
from elo_desk.ui.kit.layouts import STRETCH, holder, row
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.widgets import Picker, button, heading
from elo_desk.ui.parts.desk import Desk

_LOWEST_OFFERED = -29  # 30 kyu
_FIRST_OFFERED = -9


class RankDialog(Dialog):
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
