from datetime import date

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.club.edits.game_checks import Doubt
from elo_desk.ui.kit.dialogs import Dialog


class DatedDialog(Dialog):
    """A dialog that queries an unlikely date once, and takes it when it is saved again."""

    _tried: date | None = None
    _queried: date | None = None

    def sure(self, day: date | None) -> list[str]:
        """Return the doubts to wave away when saving with that date."""
        self._tried = day
        return ["day"] if day == self._queried else []

    def show_refusal(self, refusal: Refusal) -> None:
        if isinstance(refusal, Doubt):
            self._queried = self._tried
            refusal = Refusal(f"{refusal} {tr('Press Enter again to keep it.')}", refusal.field)
        super().show_refusal(refusal)
