"""Adding and editing a player, and making one player of two spellings."""

import re
from collections.abc import Sequence
from datetime import date

from PySide6.QtWidgets import QCompleter

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, trc
from elo_desk.base.names import name_key
from elo_desk.base.numbers import rating_text
from elo_desk.base.parsing.text import fold
from elo_desk.base.records import Membership, Player, Start
from elo_desk.base.records.players import FEDERATION_FIELDS, NATIONAL_FIELDS
from elo_desk.base.sports import sport_of
from elo_desk.club.edits import players
from elo_desk.club.edits.ladder_setup import mid_ratings
from elo_desk.club.edits.ranks import read_rank
from elo_desk.club.reports.descriptions import MEMBERSHIP_LABELS
from elo_desk.club.reports.player_columns import birth_text
from elo_desk.club.reports.ranks import held_rank
from elo_desk.club.reports.standings import shown_band
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.dialogs import Dialog, Form, present
from elo_desk.ui.kit.fields import NumberField, TextField, read_date
from elo_desk.ui.kit.layouts import STRETCH, row
from elo_desk.ui.kit.widgets import Fold, Picker, button, check_box, heading, label
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.player_field import PlayerField

_FOLDED_FIELDS = {*FEDERATION_FIELDS, *NATIONAL_FIELDS} - {"sex", "birth_date"}


def edit_player(desk: Desk, old: Player | None = None) -> Dialog:
    return present(PlayerDialog(desk, old))


class PlayerDialog(Dialog):
    def __init__(self, desk: Desk, old: Player | None) -> None:
        super().__init__(desk.window, tr("Edit player") if old else tr("Add player"), tr("Save"))
        self._desk, self._old = desk, old
        ratings, form, optional = desk.ratings, self.form, tr("Optional")
        player = old or Player(0, "")
        self.name = form.add(tr("Name"), TextField(player.name), "name")
        self.similar = label(role="warning", wrap=True)
        form.addRow("", self.similar)
        form.setRowVisible(self.similar, False)
        self.name.textEdited.connect(self._point_out_similar)
        sport = sport_of(ratings.ladder)
        self.reading = TextField(player.reading, tr("Kana, for finding and sorting"))
        if sport.readings or any(each.reading for each in ratings.roster.people):
            form.add(trc("how a name is pronounced", "Reading"), self.reading, "reading")
        self._held = held_rank(ratings, player.id)
        self.rank = TextField(self._held, optional)
        if sport.ranks:
            form.add(tr("Dan or kyu"), self.rank, "rank")
        self.number = form.add(tr("Member number"), TextField(player.number, optional), "number")
        self.group = form.add(tr("Group"), TextField(player.group, optional), "group")
        self.group.setCompleter(QCompleter(ratings.roster.groups, self))
        born = TextField(birth_text(player), tr("A year or a date"))
        self.born = form.add(tr("Born"), born, "birth_year")
        sexes = [("", ""), (tr("Female"), "f"), (tr("Male"), "m")]
        self.sex, self.federation = Picker("", sexes), _FederationFields(player)
        self.sex.set_value(player.sex)
        is_needed = ratings.rules["doubles"] or player.sex  # for mixed pairs
        (form if is_needed else self.federation).add(tr("Sex"), self.sex, "sex")
        states = (Membership.MEMBER, Membership.GUEST, Membership.RETIRED)
        self.membership = form.add(
            tr("Status"), Picker("", [(tr(MEMBERSHIP_LABELS[m]), m) for m in states])
        )
        self.membership.set_value(player.membership)
        self.note = form.add(tr("Note"), TextField(player.note, tr("Never published")), "note")
        self.unlisted = form.add("", check_box(tr("Left off published lists"), player.unlisted))
        self._add_start_fields(player)
        has_any = any(getattr(player, field) for field in _FOLDED_FIELDS)
        self._fold = Fold(
            row(self.federation, self.federation.beside, spacing=14),
            has_any,
            tr("Federation details"),
        )
        self.lay_out(form, *([self._fold] if sport.federation or has_any else []))

    def _add_start_fields(self, player: Player) -> None:
        """Add the fields for how the player begins on the ladder on show."""
        ratings, form, optional = self._desk.ratings, self.form, tr("Optional")
        self._start = start = ratings.starts.get(player.id, Start(0, ratings.ladder.id, player.id))
        on_ladder = tr("Start on “{ladder}”", ladder=ratings.ladder.name)
        several = len(ratings.contents.ladders) > 1
        form.addRow(heading(on_ladder if several else tr("On joining"), 1))
        own = ratings.terms.newcomers.get(player.id)  # its rating may come from a rank
        first = (own and start.rating is None and own.rating) or ratings.rules.start
        usual = tr("No rating yet") if first is None else rating_text(first)
        self.rating = form.add(
            tr("Starting rating"), NumberField("rating", start.rating, usual), "rating"
        )
        if ratings.ladder.titles and shown_band(ratings, ratings.ladder.titles[0][0]):
            self._offer_titles(ratings.ladder.titles)
        self.deviation = NumberField("deviation", start.deviation, optional)
        if ratings.rules.system.has_deviation:
            form.add(tr("Deviation"), self.deviation, "deviation")
        earlier = NumberField("previous_games", start.previous_games or None, "0")
        self.previous_games = form.add(tr("Earlier games"), earlier, "previous_games")

    def show_refusal(self, refusal: Refusal) -> None:
        if refusal.field in _FOLDED_FIELDS:
            self._fold.set_open(True)
        forms = (self.federation, self.federation.beside)
        if not [form for form in forms if form.show_refusal(refusal)]:
            super().show_refusal(refusal)

    def save(self) -> None:
        old = self._old
        year, day = self._birth()
        level = read_rank(self.rank.text()) if self.rank.text() != self._held else None
        rank = None if level is None else (self._desk.ladder, level)
        player = self.federation.filled(old or Player(0, ""))._replace(
            name=self.name.text(),
            reading=self.reading.text(),
            number=self.number.text(),
            group=self.group.text(),
            birth_year=year,
            birth_date=day,
            sex=self.sex.value(),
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
        if old:
            self._desk.perform(lambda club: players.edit(club, old, player, changed, rank))
        else:
            self._desk.perform(lambda club: players.add(club, player, changed, rank))

    def _birth(self) -> tuple[int | None, date | None]:
        """Return the year of birth, and the date if one was typed."""
        text = fold(self.born.text())
        if len(text) <= 4 and (not text or text.isdecimal()):
            return int(text) if text else None, None
        day = read_date(text, "birth_year")
        if len(re.findall(r"\d+|[a-z]{3,}", text)) == 2:
            raise Refusal(tr("Give the year of birth in full, like 1985."), "birth_year")
        if day > date.today() and str(day.year) not in text:  # a year of two digits
            day = day.replace(year=day.year - 100)
        return day.year, day

    def _offer_titles(self, titles: Sequence[tuple[int, str]]) -> None:
        """Offer the ladder's titles, as a club knows a newcomer's grade rather than a rating."""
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
        if not other or (self._old and self._old.id == other):
            text = ""
        elif name_key(roster.players[other].name) == name_key(name):
            text = tr(
                "{name} is already in the club. A number or a group tells the two apart.",
                name=roster.name(other),
            )
        else:
            text = tr(
                "{name} is already in the club. Is this someone else?", name=roster.name(other)
            )
        self.similar.setText(text)
        self.form.setRowVisible(self.similar, bool(text))


class _FederationFields(Form):
    def __init__(self, player: Player) -> None:
        super().__init__()
        self.id = self.add(tr("Federation ID"), TextField(player.federation_id), "federation_id")
        rating = NumberField("official_rating", player.official_rating)
        self.rating = self.add(tr("Official rating"), rating, "official_rating")
        self.beside = Form()  # in one column, the dialog would be taller than a small screen
        add = self.add if theme.is_enlarged() else self.beside.add
        self.national_id = add(tr("National ID"), TextField(player.national_id), "national_id")
        rating = NumberField("national_rating", player.national_rating)
        self.national_rating = add(tr("National rating"), rating, "national_rating")
        self.country = self.add(tr("Federation"), TextField(player.federation), "federation")
        self.title = add(trc("from a federation", "Title"), TextField(player.title), "title")

    def filled(self, player: Player) -> Player:
        return player._replace(
            federation_id=self.id.text(),
            official_rating=self.rating.whole_number(),
            national_id=self.national_id.text(),
            national_rating=self.national_rating.whole_number(),
            federation=self.country.text(),
            title=self.title.text(),
        )


class MergeDialog(Dialog):
    def __init__(self, desk: Desk, chosen: Sequence[int]) -> None:
        super().__init__(desk.window, tr("Merge players"), tr("Merge"))
        self._desk = desk
        self.kept = self.form.add(tr("Keep the name"), PlayerField(desk, ""), "kept")
        self.absorbed = self.form.add(tr("Same person as"), PlayerField(desk, ""), "absorbed")
        for field, player in zip((self.kept, self.absorbed), chosen, strict=False):
            field.set_player(player)
        about = tr(
            "All games of both go to one player, and the ratings are worked out again. "
            "The other spelling is still recognised in imports."
        )
        swap = row(STRETCH, button(tr("Swap"), self._swap, "swap", "flat"))
        self.lay_out(self.form, swap, label(about, "muted", wrap=True), STRETCH)
        self.setMinimumHeight(260)
        (self.absorbed if chosen else self.kept).setFocus()

    def save(self) -> None:
        kept, absorbed = self.kept.required("kept"), self.absorbed.required("absorbed")
        if kept == absorbed:
            raise Refusal(tr("Choose two different players."), "absorbed")
        self._desk.perform(lambda club: players.merge(club, kept, absorbed))

    def _swap(self) -> None:
        kept = self.kept.player
        self.kept.set_player(self.absorbed.player)
        self.absorbed.set_player(kept)
