"""The promotion that waits for the organizer, above every page."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from elo_desk.base.language import tr
from elo_desk.base.ranks import rank_text
from elo_desk.club.edits import ranks
from elo_desk.club.reports.ranks import Proposals, run_text
from elo_desk.ui.kit.layouts import row
from elo_desk.ui.kit.widgets import button, label, tooltip, with_role
from elo_desk.ui.parts.desk import Desk


class ProposalBanner(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self._proposals: Proposals | None = None
        self.text = label(wrap=True)
        self.promote = button(tr("Promote"), lambda: self._settle(True), role="primary")
        decline = button(tr("Count afresh"), lambda: self._settle(False))
        decline.setToolTip(tooltip(tr("The rank stays, and these wins no longer count.")))
        for each in (self.promote, decline):  # after a click, typing goes on where it was
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        with_role(self, "banner").setLayout(row((self.text, 1), self.promote, decline, margin=6))
        desk.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        ratings = self._desk.ratings
        self._proposals = Proposals(ratings, self._proposals)
        if waiting := [] if self._desk.read_only else self._proposals.waiting:
            first, *others = waiting
            text = tr(
                "{name} has earned {rank}: {run}.",
                name=ratings.name(first.player),
                rank=rank_text(first.level),
                run=run_text(first.run),
            )
            self.promote.setText(tr("Confirm {rank}", rank=rank_text(first.level)))
            more = tr("{text} ({n} more waiting)", text=text, n=len(others))
            self.text.setText(more if others else text)
        if self.parent() or not waiting:  # shown with no parent, it would be a window
            self.setVisible(bool(waiting))

    def _settle(self, promote: bool) -> None:
        assert self._proposals
        desk, earned = self._desk, self._proposals.waiting[0]
        ladder, text = desk.ladder, ""
        if promote:
            name, rank = desk.ratings.name(earned.player), rank_text(earned.level)
            text = "✓  " + tr("{name} is now {rank}.", name=name, rank=rank)
        desk.act(lambda club: ranks.settle(club, ladder, earned, promote), text)
