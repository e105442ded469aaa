"""The club's name, and its ladders."""

from elo_desk.base.game_rows import count_played
from elo_desk.base.language import number_text, tr, trc
from elo_desk.base.records import Ladder
from elo_desk.base.sports import sport_of
from elo_desk.club.edits import ladders
from elo_desk.club.edits.ladder_setup import like
from elo_desk.ui.kit.dialogs import Dialog, present
from elo_desk.ui.kit.fields import TextField
from elo_desk.ui.kit.layouts import STRETCH, column, row
from elo_desk.ui.kit.table import Column, Table
from elo_desk.ui.kit.widgets import Picker, button, label, relabel
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.ladder_setup.choices import LadderChoices
from elo_desk.ui.parts.ladder_setup.dialog import LadderDialog
from elo_desk.ui.parts.panel import Panel


class LaddersPanel(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.club_name = TextField()
        self.club_name.setAccessibleName(tr("Club name"))
        self.club_name.editingFinished.connect(self._rename_club)
        self.table = Table(tr("Ladders"), self._columns(), lambda ladder: ladder.id)
        self.table.selection_changed.connect(self._follow_selection)
        self.archive = button(trc("verb", "Archive"), self._archive)
        about = tr(
            "A ladder is one rating list. All share the players; each has its own games and rules."
        )
        edit = button(tr("Set up…"), self._edit, "edit")
        add = button(tr("Add a ladder…"), lambda: present(NewLadderDialog(desk)), role="primary")
        self.table.opened.connect(edit.click)
        for control in (self.club_name, edit, self.archive, add):
            control.setEnabled(not desk.read_only)
        show = button(trc("verb", "Show"), lambda: desk.show_ladder(self._chosen().id))
        tools = row(add, edit, show, self.archive, STRETCH)
        self.setLayout(
            column(
                row(label(tr("Club name")), (self.club_name, 1), STRETCH),
                tools,
                (self.table, 1),
                label(about, "muted", wrap=True),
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

        def system(ladder: Ladder) -> str:
            return tr(desk.club.ratings(ladder.id).rules.system.label)

        def games(ladder: Ladder) -> str:
            return number_text(count_played(desk.ratings.contents.games(ladder.id)), ",")

        return [
            Column(tr("Ladder"), lambda each: each.name, bold=lambda each: each.id == desk.ladder),
            Column(tr("System"), system, 16),
            Column(tr("What is played"), lambda each: tr(sport_of(each).label), 16, gives_way=1),
            Column(tr("Games"), games, 10, "r"),
            Column(tr("Status"), _status, 16),
        ]

    def _chosen(self) -> Ladder:
        return next(iter(self.table.selected()), self.desk.ratings.ladder)

    def _follow_selection(self) -> None:
        relabel(
            self.archive,
            trc("a ladder", "Bring back") if self._chosen().archived else trc("verb", "Archive"),
        )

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


def _status(ladder: Ladder) -> str:
    return tr("Archived") if ladder.archived else tr("Off the site") if ladder.unlisted else ""


class NewLadderDialog(Dialog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.window, tr("Add ladder"), tr("Add"))
        self._desk = desk
        self.name = self.form.add(
            tr("Name"), TextField(placeholder=tr("Such as Blitz, or Doubles")), "name"
        )
        self.choices = LadderChoices(self.form, like(desk.ratings))
        others = [(each.name, each.id) for each in desk.ratings.contents.ladders.values()]
        sources = [(tr("As on “{ladder}”", ladder=name), ladder) for name, ladder in others]
        self.source = self.form.add(
            tr("Starting ratings"), Picker("", [(tr("Everyone starts afresh"), None), *sources])
        )
        self.lay_out(self.form)

    def save(self) -> None:
        name, (sport, rules) = self.name.text(), self.choices.chosen()
        source = self.source.value()
        outcome = self._desk.perform(lambda club: ladders.add(club, name, sport, rules, source))
        self._desk.show_ladder(outcome.added(Ladder)[0].id)
