"""Entering a pair or a team, and pairing two of them by hand."""

from PySide6.QtWidgets import QWidget

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.base.records import Membership, Team
from elo_desk.club.core.ratings import Ratings
from elo_desk.club.events import fixtures, teams
from elo_desk.club.reports.searches import meanings
from elo_desk.competition.teams import Entrants, competitor_of
from elo_desk.ui.kit.dialogs import Dialog
from elo_desk.ui.kit.fields import TextField
from elo_desk.ui.kit.layouts import STRETCH, column, holder, scrolling
from elo_desk.ui.kit.widgets import OneLine, Picker, label
from elo_desk.ui.pages.events.open_event import OpenEvent
from elo_desk.ui.parts.player_field import PlayerField


def member_meant(ratings: Ratings, name: str, may_be_new: bool) -> int | None:
    """Return the member whom a typed name means, unless it could be another's or a newcomer's."""
    if named := ratings.roster.named(name):
        return named[0] if len(named) == 1 else None
    members, _, is_unclear = meanings(ratings, name.strip(), (), adds=may_be_new)
    return members[0] if len(members) == 1 and not is_unclear else None


class TeamDialog(Dialog):
    """Edits a team, or adds one after another until it is closed."""

    def __init__(self, event: OpenEvent, team: Team | None = None) -> None:
        self._is_pair = event.state.settings["entrants"] == Entrants.PAIRS
        adding, editing = tr("Add teams"), tr("Edit team")
        if self._is_pair:
            adding, editing = tr("Add pairs"), tr("Edit pair")
        super().__init__(event.desk.window, editing if team else adding, tr("Save") if team else "")
        self._event, self._team = event, team or Team(0, event.state.event.id, ())
        self.name = TextField(self._team.name, tr("Optional"))
        self.form.add(tr("Name of the pair") if self._is_pair else tr("Team"), self.name, "name")
        self.name.returnPressed.connect(self._move_on)
        self.members: list[PlayerField] = []
        self._list = column(STRETCH)
        self.added = OneLine()
        about = tr("Type each name and press Enter.")
        if not self._is_pair:
            about += " " + tr("Enter on an empty name ends the list.")
        body = scrolling(holder(column(self.form, self._list)))
        self.lay_out(label(about, "muted", wrap=True), (body, 1), self.added)
        if not team:
            self.add_button(tr("Add"), self._add)
        self._show_members(event.state.teams.members(competitor_of(team)) if team else ())
        lines = 20 if self._is_pair else 30  # with room for the candidates
        self.resize(
            self.width(), min(self.fontMetrics().height() * lines, event.desk.window.height())
        )

    def fill_in(self, names: list[str]) -> None:
        """Take over names that were typed elsewhere, and go to the first that is in doubt."""
        while len(self.members) < len(names):
            self._add_field()
        for field, name in zip(self.members, map(str.strip, names), strict=False):
            if player := member_meant(self._event.desk.ratings, name, may_be_new=False):
                field.set_player(player)
            else:
                field.setText(name)
        self._make_room()
        next((field for field in self.members if not field.player), self.members[-1]).setFocus()

    def save(self) -> None:
        typed = (field for field in self.members if field.text().strip())
        members = tuple(field.required("members") for field in typed)
        team = self._team._replace(members=members, name=self.name.text())
        self._event.perform(teams.save, team, dated=True)

    def _show_members(self, players: tuple[int, ...]) -> None:
        while len(self.members) < (2 if self._is_pair else max(len(players) + 1, 2)):
            self._add_field()
        for number, field in enumerate(self.members):
            field.set_player(players[number] if number < len(players) else None)
        first: QWidget = self.members[0] if self._is_pair else self.name
        first.setFocus()

    def _add_field(self) -> None:
        caption = tr("Player {number}", number=len(self.members) + 1)
        field = PlayerField(self._event.desk, caption, Membership.MEMBER, self._taken)
        field.accepted.connect(self._move_on)
        field.skipped.connect(self._finish)
        field.textEdited.connect(self._make_room)
        self.members.append(self.form.add(caption, field))

    def _taken(self) -> list[int]:
        known = self._event.state.teams
        others = (each for each in known.records if each != competitor_of(self._team))
        return [*known.players(others), *(field.player for field in self.members if field.player)]

    def _make_room(self) -> None:
        if not self._is_pair and self.members[-1].text():
            self._add_field()

    def _move_on(self) -> None:
        self._make_room()
        if empty := next((field for field in self.members if not field.player), None):
            empty.setFocus()
        else:
            self._finish()

    def _finish(self) -> None:
        if self._team.id:
            self.submit()
        else:
            self._add()

    def _add(self) -> None:
        if self.attempt(self.save):
            state = self._event.state
            own = state.teams.of_player(next(f.player for f in self.members if f.player))
            self.added.setText(f"✓  {state.name(own)}")
            self.name.clear()
            self._show_members(())


class TeamPairingDialog(Dialog):
    def __init__(self, event: OpenEvent) -> None:
        super().__init__(event.desk.window, tr("Pair by hand"), tr("Pair"))
        self._event, state = event, event.state
        choices = [("", None), *sorted((state.name(each), each) for each in state.teams.records)]
        self.sides = [
            self.form.add(tr("Team {number}", number=n), Picker("", choices)) for n in (1, 2)
        ]
        about = tr("An open game or bye that either has in this round is taken back.")
        self.lay_out(self.form, label(about, "muted", wrap=True))

    def save(self) -> None:
        chosen = [side.value() for side in self.sides]
        if None in chosen or chosen[0] == chosen[1]:
            raise Refusal(tr("Choose two different teams."))
        self._event.perform(fixtures.pair_by_hand, [[each] for each in chosen], dated=True)
