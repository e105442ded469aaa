"""Adding and editing a player."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QCompleter

from elo_desk.base.language import tr
from elo_desk.base.names import name_key
from elo_desk.base.records import Membership, Player, Start
from elo_desk.club.edits import players
from elo_desk.club.edits.sports import mid_ratings
from elo_desk.club.reports.describing import MEMBERSHIP_LABELS
from elo_desk.ui.desk import Desk
from elo_desk.ui.kit.dialogs import Dialog, present
from elo_desk.ui.kit.fields import NumberField, TextField
from elo_desk.ui.kit.widgets import Picker, heading, label


def edit_player(desk: Desk, old: Player | None = None) -> Dialog:
    return present(PlayerDialog(desk, old))


class PlayerDialog(Dialog):
    def __init__(self, desk: Desk, old: Player | None) -> None:
        super().__init__(desk.window, tr("Edit player") if old else tr("Add player"), tr("Save"))
        self._desk, self._old = desk, old
        ratings, form, optional = desk.ratings, self.form, tr("Optional")
        player = old or Player(0, "")
        self._start = start = ratings.starts.get(player.id, Start(0, desk.ladder, player.id))
        self.name = form.add(tr("Name"), TextField(player.name), "name")
        self.similar = label(role="warning", wrap=True)
        form.addRow("", self.similar)
        form.setRowVisible(self.similar, False)
        self.name.textEdited.connect(self._point_out_similar)
        self.reading = form.add(
            tr("Reading"), TextField(player.reading, tr("Kana, for finding and sorting")), "reading"
        )
        self.number = form.add(tr("Member number"), TextField(player.number, optional), "number")
        self.group = form.add(tr("Group"), TextField(player.group, optional), "group")
        self.group.setCompleter(QCompleter(ratings.roster.groups, self))
        self.birth_year = form.add(
            tr("Year of birth"),
            NumberField("birth_year", player.birth_year, optional),
            "birth_year",
        )
        states = (Membership.MEMBER, Membership.GUEST, Membership.RETIRED)
        self.membership = form.add(
            tr("Status"), Picker("", [(tr(MEMBERSHIP_LABELS[m]), m) for m in states])
        )
        self.membership.set_value(player.membership)
        self.note = form.add(tr("Note"), TextField(player.note, tr("Never published")), "note")
        self.unlisted = form.add("", QCheckBox(tr("Left off published lists")))
        self.unlisted.setChecked(player.unlisted)
        several = len(ratings.contents.ladders) > 1
        form.addRow(
            heading(
                tr("Start on “{ladder}”", ladder=ratings.ladder.name)
                if several
                else tr("On joining"),
                1,
            )
        )
        usual = ratings.rules.settings.get("start", tr("No rating yet"))
        self.rating = form.add(
            tr("Starting rating"), NumberField("rating", start.rating, usual), "rating"
        )
        if ratings.ladder.titles:
            self._offer_titles(ratings.ladder.titles)
        self.deviation = NumberField("deviation", start.deviation, optional)
        if ratings.rules.system.has_deviation:
            form.add(tr("Deviation"), self.deviation, "deviation")
        earlier = NumberField("previous_games", start.previous_games or None, "0")
        self.previous_games = form.add(tr("Earlier games"), earlier, "previous_games")
        self.lay_out(form)

    def save(self) -> None:
        old = self._old
        player = (old or Player(0, ""))._replace(
            name=self.name.text(),
            reading=self.reading.text(),
            number=self.number.text(),
            group=self.group.text(),
            birth_year=self.birth_year.whole_number(),
            membership=self.membership.value(),
            unlisted=self.unlisted.isChecked(),
            note=self.note.text(),
        )
        start = self._start._replace(
            rating=self.rating.number(),
            deviation=self.deviation.number(),
            previous_games=self.previous_games.whole_number() or 0,
        )
        changed = start if start != self._start else None
        self._desk.perform(
            lambda club: (
                players.edit(club, old, player, changed)
                if old
                else players.add(club, player, changed)
            )
        )

    def _offer_titles(self, titles: Sequence[tuple[int, str]]) -> None:
        """A club knows a newcomer's grade rather than their rating."""
        choices = [(tr("Take the rating from a title…"), None), *reversed(mid_ratings(titles))]
        picker = self.form.add(tr("Title"), Picker("", choices))

        def fill() -> None:
            if picker.value() is not None:
                self.rating.setText(str(picker.value()))

        picker.currentIndexChanged.connect(fill)
        self.rating.textEdited.connect(lambda: picker.set_value(None))

    def _point_out_similar(self, name: str) -> None:
        roster = self._desk.ratings.roster
        other = next(iter(roster.named(name)), None) or roster.near_duplicate(name)
        if other and not (self._old and self._old.id == other):
            is_same = name_key(roster.players[other].name) == name_key(name)
            self.similar.setText(
                tr(
                    "{name} is already in the club. A number or a group tells the two apart.",
                    name=roster.name(other),
                )
                if is_same
                else tr(
                    "{name} is already in the club. Is this someone else?", name=roster.name(other)
                )
            )
        else:
            self.similar.clear()
        self.form.setRowVisible(self.similar, bool(self.similar.text()))
