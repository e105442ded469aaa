from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QCheckBox

from elo_desk.base.language import tr
from elo_desk.club.publishing.name_parts import NamePart, answer_name_parts
from elo_desk.ui.kit.dialogs import Dialog
from elo_desk.ui.kit.layouts import STRETCH, column
from elo_desk.ui.kit.widgets import check_box, label
from elo_desk.ui.parts.desk import Desk


class NamePartsDialog(Dialog):
    """Asks whether to hide a family or given name that stands alone in a title, then publishes."""

    def __init__(self, desk: Desk, parts: Sequence[NamePart], publish: Callable[[], None]) -> None:
        super().__init__(desk.window, tr("Publish the site"), tr("Publish"))
        self._desk, self._publish = desk, publish
        self._boxes: dict[int, QCheckBox] = {}
        questions = []
        for part in parts:
            is_ticked = part.is_hidden or not (part.is_answered or desk.read_only)
            box = check_box(tr("Hide every part of the name {name}", name=part.name), is_ticked)
            box.setEnabled(not desk.read_only)
            self._boxes[part.player] = box
            questions.append(column(label(part.finding, wrap=True), box, spacing=4))
        hint = tr(
            "A hidden name reads “Unnamed member” on the site, on phones, on printed lists and in "
            "the chat text. The club’s own titles stay as they are."
        )
        if desk.read_only:
            hint = tr("The club is read-only, so it cannot remember who is left off.")
        self.lay_out(*questions, label(hint, "muted", wrap=True), STRETCH)

    def save(self) -> None:
        if not self._desk.read_only:
            hidden = {player: box.isChecked() for player, box in self._boxes.items()}
            self._desk.perform(lambda club: answer_name_parts(club, hidden))
        self._publish()
