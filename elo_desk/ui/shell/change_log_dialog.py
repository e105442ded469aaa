"""The list of the club's changes, from which any one can be reversed."""

from elo_desk.base.language import date_text, tr
from elo_desk.club.edits import change_log
from elo_desk.store.log import LogEntry
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.dialogs import Dialog, present
from elo_desk.ui.kit.layouts import row, split
from elo_desk.ui.kit.table import Column, Table, muted
from elo_desk.ui.kit.widgets import Picker, button
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.document_view import DocumentView
from elo_desk.ui.parts.notice import NoticeLine


def show_change_log(desk: Desk) -> Dialog:
    return present(ChangeLogDialog(desk))


class ChangeLogDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.window, tr("Change log"))
        self._desk = desk
        self._entries: list[LogEntry] = []
        self._summaries: dict[int, str] = {}
        self.kind = Picker(tr("Kind"), changed=self._filter)
        people = desk.ratings.roster.people
        choices = [(tr("All players"), None), *((desk.ratings.name(p.id), p.id) for p in people)]
        self.player = Picker(tr("Player"), choices, self._filter)
        columns = [
            Column(tr("When"), _when, 17, colour=muted),
            Column[LogEntry](
                tr("What"),
                self._summary,
                colour=lambda e: theme.colours().warning if e.alerts else None,
            ),
        ]
        self.table = Table(tr("Change log"), columns, lambda entry: entry.id)
        self.table.selection_changed.connect(self._follow_selection)
        self.details = DocumentView(tr("Details"))
        self.reverse = button(tr("Reverse this change"), self._reverse, "undo")
        self.reverse.setToolTip(tr("Takes it back, and keeps what was done since."))
        self.lay_out(
            row(self.kind, self.player, (NoticeLine(desk), 1), self.reverse),
            (split((self.table, 1), (self.details, 1)), 1),
        )
        self.resize(1040, 560)
        desk.changed.connect(self._load)
        self._load()
        self.table.setFocus()

    def _load(self) -> None:
        self._entries = self._desk.attempt(lambda: change_log.entries(self._desk.club)) or []
        self._summaries.clear()
        titles = sorted((tr(title), title) for title in {entry.title for entry in self._entries})
        self.kind.set_choices([(tr("All changes"), None), *titles])
        self._filter()

    def _filter(self) -> None:
        shown = [e for e in self._entries if self.kind.value() in (None, e.title)]
        if player := self.player.value():
            own = self._desk.attempt(lambda: change_log.concerning(self._desk.club, player)) or ()
            shown = [entry for entry in shown if entry.id in own]
        self.table.set_rows(shown)
        self.table.select(*(entry.id for entry in self.table.rows[:1]))
        self._follow_selection()

    def _summary(self, entry: LogEntry) -> str:
        if entry.id not in self._summaries and not self._desk.busy:  # the worker has the file
            self._summaries[entry.id] = change_log.summary(self._desk.club, entry)
        return self._summaries.get(entry.id) or tr(entry.title)

    def _follow_selection(self) -> None:
        desk, entry = self._desk, next(iter(self.table.selected()), None)
        can_reverse = entry is not None and change_log.can_reverse(entry)
        self.reverse.setEnabled(can_reverse and not desk.read_only)
        details = desk.attempt(lambda: change_log.details(desk.club, entry)) if entry else None
        self.details.show_document(details or [])

    def _reverse(self) -> None:
        (entry,) = self.table.selected()
        self._desk.act(lambda club: change_log.reverse(club, entry))


def _when(entry: LogEntry) -> str:
    local = entry.at.astimezone()
    return f"{date_text(local.date())} {local:%H:%M}"
