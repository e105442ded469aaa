"""Making one player of two spellings."""

from collections.abc import Sequence

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.club.edits import players
from elo_desk.ui.kit.dialogs import Dialog
from elo_desk.ui.kit.layouts import STRETCH, row
from elo_desk.ui.kit.widgets import button, label
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.player_field import PlayerField


class MergeDialog(Dialog):
    def __init__(self, desk: Desk, chosen: Sequence[int]) -> None:
        super().__init__(desk.window, tr("Merge players"), tr("Merge"))
        self._desk = desk
        self.kept = self.form.add(tr("Keep the name"), PlayerField(desk, ""), "kept")
        self.absorbed = self.form.add(tr("Same person as"), PlayerField(desk, ""), "absorbed")
        for field, player in zip((self.kept, self.absorbed), chosen, strict=False):
            field.set_player(player)
        about = tr(
            "All games of both go to one player, and the ratings are worked out again. "
            "The other spelling is still recognised in imports."
        )
        swap = row(STRETCH, button(tr("Swap"), self._swap, "swap", "flat"))
        self.lay_out(self.form, swap, label(about, "muted", wrap=True), STRETCH)
        self.setMinimumHeight(260)
        (self.absorbed if chosen else self.kept).setFocus()

    def save(self) -> None:
        kept, absorbed = self.kept.required("kept"), self.absorbed.required("absorbed")
        if kept == absorbed:
            raise Refusal(tr("Choose two different players."), "absorbed")
        self._desk.perform(lambda club: players.merge(club, kept, absorbed))

    def _swap(self) -> None:
        kept = self.kept.player
        self.kept.set_player(self.absorbed.player)
        self.absorbed.set_player(kept)
