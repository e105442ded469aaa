"""Shows every likely mention of someone before they are anonymized, for the organizer to tick."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from elo_desk.base.language import tr
from elo_desk.club.edits.anonymization import Mention, anonymize, mentions
from elo_desk.ui.flows.backups.flow import offer_to_replace_backups
from elo_desk.ui.kit.dialogs import Dialog, present
from elo_desk.ui.kit.widgets import label, named
from elo_desk.ui.parts.desk import Desk

_CONTEXT = 40  # letters on either side


def ask_to_anonymize(desk: Desk, player: int) -> None:
    if (found := desk.attempt(lambda: mentions(desk.club, player))) is not None:
        present(AnonymizeDialog(desk, player, found))


class AnonymizeDialog(Dialog):
    def __init__(self, desk: Desk, player: int, found: list[Mention]) -> None:
        super().__init__(desk.front, tr("Anonymize"), tr("Anonymize"))
        self._desk, self._player, self._found = desk, player, found
        self.action.setDefault(False)  # it cannot be undone, so Enter must not do it
        self.mentions = named(QListWidget(), tr("Mentions"))
        self.mentions.setSpacing(3)
        for mention in found:
            item = QListWidgetItem(_in_context(mention), self.mentions)
            ticked = mention.is_ticked
            item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
        question = tr(
            "Erase the name and details of {name} from the club and its change log? "
            "The games stay, and no rating changes.\n\nThis cannot be undone, and it clears Undo.",
            name=desk.ratings.name(player),
        )
        hint = label(tr("These texts may mean them. Tick those to erase:"), wrap=True)
        self.lay_out(label(question, wrap=True), hint, (self.mentions, 1))
        for widget in (hint, self.mentions):
            widget.setHidden(not found)

    def save(self) -> None:
        desk = self._desk
        states = (self.mentions.item(row).checkState() for row in range(len(self._found)))
        ticked = [m for m, s in zip(self._found, states, strict=True) if s == Qt.CheckState.Checked]
        desk.perform(lambda club: anonymize(club, self._player, ticked))
        QTimer.singleShot(0, desk, lambda: offer_to_replace_backups(desk))


def _in_context(mention: Mention) -> str:
    if mention.removed_row:
        return tr("{name}, a player who was removed earlier", name=mention.text)
    text, start, end = mention.text, mention.start, mention.end
    before, after = text[max(start - _CONTEXT, 0) : start], text[end : end + _CONTEXT]
    return " ".join(f"{before}[{text[start:end]}]{after}".split())
