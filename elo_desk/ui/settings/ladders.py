"""The club's name, and its ladders with their sides, handicaps and titles."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox

from elo_desk.base.game_rows import count_played
from elo_desk.base.language import tr
from elo_desk.base.numbers import whole
from elo_desk.base.records import Handicap, Ladder
from elo_desk.club.edits import ladders
from elo_desk.club.edits.sports import dan_and_kyu, like
from elo_desk.ui.desk import Desk
from elo_desk.ui.dialogs.new_club import LadderChoices
from elo_desk.ui.kit.dialogs import Dialog, present
from elo_desk.ui.kit.fields import TextField
from elo_desk.ui.kit.panel import Panel
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.widgets import STRETCH, button, column, label, literal, row
from elo_desk.ui.settings.point_list import Entry, PointList


class LaddersPanel(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.club_name = TextField()
        self.club_name.setAccessibleName(tr("Club name"))
        self.club_name.editingFinished.connect(self._rename_club)
        self.table = Table(tr("Ladders"), self._columns(), lambda ladder: ladder.id)
        self.table.selection_changed.connect(self._follow_selection)
        self.archive = button(tr("Archive"), self._archive)
        about = tr(
            "A ladder is one rating list. All share the players; each has its own games and rules."
        )
        edit = button(tr("Sides, handicaps and titles…"), self._edit, "edit")
        add = button(tr("Add a ladder…"), lambda: present(NewLadderDialog(desk)), role="primary")
        self.table.opened.connect(edit.click)
        for control in (self.club_name, edit, self.archive, add):
            control.setEnabled(not desk.read_only)
        show = button(tr("Show"), lambda: desk.show_ladder(self._chosen().id))
        tools = row((label(about, "muted", wrap=True), 1), show, edit, self.archive, add)
        self.setLayout(
            column(
                row(label(tr("Club name")), (self.club_name, 1), STRETCH),
                tools,
                (self.table, 1),
                spacing=12,
            )
        )

    def refresh(self) -> None:
        contents = self.desk.ratings.contents
        self.club_name.setText(contents.name)
        self.table.set_rows(list(contents.ladders.values()))
        if not self.table.selected():
            self.table.select(self.desk.ladder)
        self._follow_selection()

    def _columns(self) -> list[Column[Ladder]]:
        desk = self.desk
        return [
            Column(
                tr("Ladder"),
                lambda ladder: ladder.name,
                bold=lambda ladder: ladder.id == desk.ladder,
            ),
            Column(
                tr("System"), lambda ladder: tr(desk.club.ratings(ladder.id).rules.system.label), 16
            ),
            Column(
                tr("Sides"),
                lambda ladder: " – ".join(filter(None, (ladder.side_a, ladder.side_b))),
                24,
            ),
            Column(
                tr("Games"),
                lambda ladder: f"{count_played(desk.ratings.contents.games(ladder.id)):,}",
                10,
                "r",
            ),
            Column(tr("Status"), lambda ladder: tr("Archived") if ladder.archived else "", 16),
        ]

    def _chosen(self) -> Ladder:
        return next(iter(self.table.selected()), self.desk.ratings.ladder)

    def _follow_selection(self) -> None:
        self.archive.setText(
            literal(tr("Bring back") if self._chosen().archived else tr("Archive"))
        )
        self.archive.setAccessibleName(self.archive.text())

    def _rename_club(self) -> None:
        name = self.club_name.text()
        if self.club_name.isModified():
            self.club_name.setModified(False)
            self.desk.act(lambda club: ladders.rename_club(club, name))

    def _edit(self) -> None:
        present(LadderDialog(self.desk, self._chosen()))

    def _archive(self) -> None:
        ladder = self._chosen()
        self.desk.act(
            lambda club: ladders.edit(club, ladder, ladder._replace(archived=not ladder.archived))
        )


class NewLadderDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.window, tr("Add ladder"), tr("Add"))
        self._desk = desk
        self.name = self.form.add(
            tr("Name"), TextField(placeholder=tr("Such as Blitz, or Doubles")), "name"
        )
        self.choices = LadderChoices(self.form, like(desk.ratings))
        self.lay_out(self.form)

    def save(self) -> None:
        name, (sport, rules) = self.name.text(), self.choices.chosen()
        outcome = self._desk.perform(lambda club: ladders.add(club, name, sport, rules))
        self._desk.show_ladder(outcome.added(Ladder)[0].id)


class LadderDialog(Dialog):
    def __init__(self, desk: Desk, ladder: Ladder) -> None:
        super().__init__(desk.window, tr("Edit ladder"), tr("Save"))
        self._desk, self._ladder, form = desk, ladder, self.form
        self.name = form.add(tr("Name"), TextField(ladder.name), "name")
        self.side_a = form.add(tr("First side"), TextField(ladder.side_a, tr("Player 1")), "side_a")
        self.side_b = form.add(
            tr("Second side"), TextField(ladder.side_b, tr("Player 2")), "side_b"
        )
        self.scores = form.add("", QCheckBox(tr("Ask for the score")))
        self.scores.setChecked(ladder.scores)
        handicaps = [
            Entry(h.name, f"{h.points:g}", h.id) for h in desk.club.ratings(ladder.id).handicaps
        ]
        self.handicaps = PointList(tr("Handicaps"), tr("Rating points"), handicaps)
        self.titles = PointList(tr("Titles"), tr("From rating"), _title_entries(ladder.titles))
        self.titles.tools.insertWidget(
            2,
            button(
                tr("Dan and kyu"),
                lambda: self.titles.set_entries(_title_entries(dan_and_kyu())),
                role="link",
            ),
        )
        about = label(
            tr("New points for a handicap apply to all games that were played with it."),
            "muted",
            wrap=True,
        )
        self.lay_out(form, (row(self.handicaps, self.titles, spacing=16), 1), about)
        self.resize(680, 560)

    def save(self) -> None:
        old = self._ladder
        new = old._replace(
            name=self.name.text(),
            side_a=self.side_a.text(),
            side_b=self.side_b.text(),
            scores=self.scores.isChecked(),
            titles=tuple((whole(points), name) for _, name, points in self.titles.read()),
        )
        handicaps = [
            Handicap(number, old.id, name, points) for number, name, points in self.handicaps.read()
        ]
        self._desk.perform(lambda club: ladders.edit(club, old, new, handicaps))


def _title_entries(titles: Sequence[tuple[int, str]]) -> list[Entry]:
    return [Entry(title, str(rating)) for rating, title in reversed(titles)]
