"""Shows what a list of official ratings would change for the club's own members."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer

from elo_desk.base.language import tr, trc
from elo_desk.base.numbers import rating_text
from elo_desk.club.importing import official_ratings as official
from elo_desk.club.importing.official_ratings import Finding, Source, Update
from elo_desk.store.errors import read_only
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.dialogs import Dialog, choose_file, present
from elo_desk.ui.kit.layouts import row
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.widgets import Banner, Callback, Picker, button, label
from elo_desk.ui.parts.desk import Desk


def choose_list(desk: Desk) -> None:
    kinds = (
        f"{tr('Rating lists')} (*.zip *.txt *.csv *.tsv *.xlsx *.xls *.ods);;{tr('All files')} (*)"
    )
    then = partial(update_official_ratings, desk)
    choose_file(desk.window, tr("Update official ratings"), kinds, then)


def update_official_ratings(desk: Desk, path: Path, as_roster: Callback | None = None) -> None:
    """Preview a list. `as_roster` is offered for one that is short enough to be a club's own."""

    def work() -> list[Source]:
        if desk.read_only:
            raise read_only(desk.club.file.path)
        return official.read_sources(desk.ratings.roster, path)

    if sources := desk.attempt(work):
        present(OfficialRatingsDialog(desk, sources, as_roster))


class OfficialRatingsDialog(Dialog):
    def __init__(self, desk: Desk, sources: list[Source], as_roster: Callback | None) -> None:
        super().__init__(desk.window, tr("Update official ratings"), trc("verb", "Update"))
        self._desk = desk
        self._ticked: set[Update] = set()
        usual = official.usual_sources(desk.ratings.roster, sources)
        choices = [(source.label, [source]) for source in sources]
        if len(usual) != 1:
            both = tr("Official and national ratings")
            choices.insert(0, (both if usual else tr("Choose which rating this is…"), usual))
        self.source = self.form.add(tr("Rating"), Picker("", choices, self._follow_source))
        self.source.set_value(usual)
        self.banner, self.summary = Banner(), label(wrap=True)
        self.table = Table[Update](tr("Players"), key=lambda u: (u.player.id, u.kind), several=True)
        self.table.opened.connect(self._toggle)
        self.table.clicked.connect(lambda index: None if index.column() else self._toggle())
        self.table.selection_changed.connect(self._follow_ticks)
        self.tick = button(tr("Tick or untick"), self._toggle)
        about = tr("Club ratings do not move, and events that have begun keep their ratings.")
        below = row((self.summary, 1), self.tick)
        self.lay_out(
            self.form, self.banner, (self.table, 1), below, label(about, "muted", wrap=True)
        )
        if as_roster:
            self.add_button(tr("Import as a roster…"), partial(self._leave_for, as_roster))
        self.resize(900, 580)
        self._follow_source()

    def _follow_source(self) -> None:
        sources = self.source.value()
        found = official.updates(self._desk.ratings.roster, sources)
        self._ticked = {update for update in found if update.finding is Finding.CHANGED}
        self.banner.say(official.lack(found) if sources else "")
        self.table.set_columns(self._columns(len(sources) > 1))
        self.table.set_rows(found)
        self._follow_ticks()

    def _columns(self, has_both: bool) -> list[Column[Update]]:
        def box(update: Update) -> str:
            return "☑" if update in self._ticked else "☐" if update.is_possible else ""

        def colour(update: Update) -> str:
            is_doubtful = update.finding in (Finding.OTHER_NAME, Finding.UNREADABLE)
            return theme.colours().loss if is_doubtful else theme.colours().muted

        def shown(rating: int | None) -> str:
            return rating_text(rating) if rating else ""

        kind: Column[Update] = Column(tr("Rating"), lambda u: official.kind_text(u.kind), 16)
        return [
            Column("", box, 3, "c"),
            Column(tr("Name"), lambda u: self._desk.ratings.name(u.player.id)),
            *([kind] if has_both else []),
            Column(tr("In the club"), lambda u: shown(u.old), 8, "r"),
            Column(tr("In the list"), lambda u: shown(u.line.rating), 8, "r", bold=self._is_ticked),
            Column("", lambda u: u.remark, 52, colour=colour),
        ]

    def _is_ticked(self, update: Update) -> bool:
        return update in self._ticked

    def _toggle(self) -> None:
        chosen = {update for update in self.table.selected() if update.is_possible}
        self._ticked = self._ticked - chosen if chosen <= self._ticked else self._ticked | chosen
        self.table.set_rows(list(self.table.rows))
        self._follow_ticks()

    def _follow_ticks(self) -> None:
        self.summary.setText(official.summary(len(self._ticked)))
        self.action.setEnabled(bool(self._ticked))
        self.tick.setEnabled(any(update.is_possible for update in self.table.selected()))

    def _leave_for(self, other: Callback) -> None:
        self.reject()
        QTimer.singleShot(0, other)

    def save(self) -> None:
        chosen = [update for update in self.table.rows if update in self._ticked]
        text = f"✓  {official.done_text(len(chosen))}"
        self._desk.perform(lambda club: official.apply_updates(club, chosen), text)
