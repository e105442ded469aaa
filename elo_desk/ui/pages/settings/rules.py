"""Changing a ladder's rules, with the effect on the standings in view."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QRadioButton, QWidget

from elo_desk.base.errors import Cancelled, Refusal
from elo_desk.base.language import date_text, tr, trc, trn
from elo_desk.base.numbers import rating_text, signed
from elo_desk.base.records import Shape
from elo_desk.club.edits import ladders
from elo_desk.club.edits.ladder_setup import SPORT_SETTINGS
from elo_desk.club.edits.rule_preview import Shift, moves_ratings, preview
from elo_desk.rating.rules import Rules, preset
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.fields import DateField
from elo_desk.ui.kit.layouts import STRETCH, column, holder, row, scrolling, split
from elo_desk.ui.kit.settings_form import SettingsForm
from elo_desk.ui.kit.table import Column, Table, muted
from elo_desk.ui.kit.widgets import Picker, button, card, heading, label, with_role
from elo_desk.ui.parts.desk import Desk
from elo_desk.ui.parts.ladder_setup.choices import preset_choices
from elo_desk.ui.parts.panel import Panel

_TYPING_PAUSE_MS = 300


class RulesForm(SettingsForm):
    def __init__(self, rules: Rules, shape: Shape, unfolded: bool) -> None:
        may_add_partners = shape is Shape.SINGLES and rules.system.rates_any_shape
        offered = [s for s in rules.system.settings if s.key != "doubles" or may_add_partners]
        super().__init__(offered, rules.settings, unfolded)
        self._given_rules, self.shape = rules, shape
        if theme.is_enlarged():  # or the hints would be a few words wide
            self.put_captions_above()

    def rules(self) -> Rules:
        given = self._given_rules
        return self.read(lambda texts: Rules(given.system_name, given.settings | texts))

    def shows(self, rules: Rules) -> bool:
        try:
            return self.rules() == rules
        except Refusal:
            return False


class RulesPanel(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._loaded: object = None
        self._scope_chosen = False
        self.form: RulesForm | None = None
        self.preset = Picker(tr("Preset"), changed=self._take_preset)
        self.system, self.summary = heading(), label(role="muted", wrap=True)
        self._form_area = scrolling(QWidget())
        top = row(self.system, STRETCH, self.preset)
        left = card(column(top, self.summary, (self._form_area, 1), margin=14))
        self.from_date = QRadioButton(tr("Applies from"))
        self.all_history = QRadioButton(tr("For all history"))
        self.since = DateField(None)
        self.history, self.effect = label(role="muted", wrap=True), label(wrap=True)
        self.table = Table(tr("Preview"), _columns())
        self.discard = button(trc("changes", "Discard"), lambda: self._load(desk.ratings.rules))
        self.apply = button(tr("Apply"), self._apply, role="primary")
        scope = row(self.from_date, self.since, self.all_history, STRETCH, self.discard, self.apply)
        right = holder(column(self.effect, (self.table, 1), self.history, scope))
        self.setLayout(column(split((left, 50), (right, 50))))
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.timeout.connect(self.update_preview)
        for choice in (self.from_date, self.all_history):
            choice.clicked.connect(self._choose_scope)
        self.since.editingFinished.connect(self.update_preview)

    def refresh(self) -> None:
        ratings = self.desk.ratings
        self.preset.set_choices(
            [(tr("Start from a preset…"), None), *preset_choices(ratings.ladder)]
        )
        days = [date_text(rule_set.since) for rule_set in ratings.rule_sets if rule_set.since]
        self.history.setText(
            tr("The rules have changed on: {dates}. Shown are the newest.", dates=", ".join(days))
            if days
            else ""
        )
        self.history.setVisible(bool(days))
        loaded = self.desk.ladder, ratings.ladder.shape, ratings.terms.rules
        if loaded != self._loaded:
            self._loaded = loaded
            self._load(ratings.rules)
        else:
            self._pause.start(0)  # a preview of edited rules may need progress and Cancel

    def update_preview(self) -> None:
        self._pause.stop()
        ratings = self.desk.ratings
        try:
            rules, since = self._wanted()
            day, shifts = self.desk.wait(lambda: preview(ratings, rules, since))
        except (Refusal, Cancelled) as refusal:
            with_role(self.effect, "error").setText(str(refusal))
            self.table.set_rows([])
            self.apply.setEnabled(False)
            return
        is_new = rules != ratings.rules or (since is None and len(ratings.rule_sets) > 1)
        self.apply.setEnabled(is_new and not self.desk.read_only)
        self.discard.setEnabled(rules != ratings.rules)
        hint = tr("Change a setting to preview its effect here.")
        with_role(self.effect, "").setText(_effect_text(shifts, day) if is_new else hint)
        self.table.set_rows(shifts)

    def _wanted(self) -> tuple[Rules, date | None]:
        """Return the rules in the form, and the day from which they apply, or None for always."""
        assert self.form
        rules, ratings = self.form.rules(), self.desk.ratings
        can_be_dated = rules.system_name == ratings.rules.system_name and len(ratings.games) > 0
        self.from_date.setEnabled(can_be_dated)
        if not (self._scope_chosen and can_be_dated):
            # Lists that have been handed out stay true, unless the user says otherwise.
            is_dated = (
                moves_ratings(ratings.rules, rules)
                or rules == ratings.rules
                or len(ratings.rule_sets) > 1
            )
            (self.from_date if can_be_dated and is_dated else self.all_history).setChecked(True)
        self.since.setEnabled(self.from_date.isChecked())
        return rules, self.since.day() if self.from_date.isChecked() else None

    def _load(self, rules: Rules) -> None:
        self._scope_chosen = False
        # Keeping the form after Apply also keeps the scroll position.
        shape = self.desk.ratings.ladder.shape
        if not (self.form and self.form.shape is shape and self.form.shows(rules)):
            self.form = RulesForm(
                rules, shape, unfolded=bool(self.form and self.form.fold.is_open())
            )
            self.form.edited.connect(lambda: self._pause.start(_TYPING_PAUSE_MS))
            self._form_area.takeWidget().deleteLater()
            self._form_area.setWidget(self.form)
        self.system.setText(tr(rules.system.label))
        self.summary.setText(tr(rules.system.summary))
        self.since.set_day(ladders.next_period_start(self.desk.ratings))
        self.update_preview()

    def _take_preset(self) -> None:
        rules, present = preset(self.preset.value()), self.desk.ratings.rules
        self.preset.set_value(None)
        kept = SPORT_SETTINGS if rules.system.rates_any_shape else SPORT_SETTINGS[:1]
        self._load(rules.changed({key: present.settings[key] for key in kept}))

    def _choose_scope(self) -> None:
        self._scope_chosen = True
        self.update_preview()

    def _apply(self) -> None:
        ladder = self.desk.ladder
        try:
            rules, since = self._wanted()
        except Refusal:
            self.update_preview()
            return
        self.table.setFocus()  # Apply is about to be disabled, and would pass it to a setting
        self.desk.act(lambda club: ladders.change_rules(club, ladder, rules, since))


def _effect_text(shifts: list[Shift], day: date) -> str:
    if affected := sum(shift.differs for shift in shifts):
        return trn(
            "As of {date}, this changes the list for {n} player.",
            "As of {date}, this changes the list for {n} players.",
            affected,
            date=date_text(day),
        )
    return tr("The list as of {date} stays as it is.", date=date_text(day))


def _columns() -> list[Column[Shift]]:
    def rating(title: str, of: Callable[[Shift], float | None]) -> Column[Shift]:
        return Column(title, lambda shift: rating_text(of(shift)), 6, "r", of)

    def change(shift: Shift) -> str:
        return signed(shift.change, 0) if shift.change and abs(shift.change) >= 0.5 else ""

    def colour(shift: Shift) -> str:
        return theme.change_colour(shift.change)

    return [
        Column("#", lambda s: str(s.then.rank or ""), 4, "r"),
        Column(tr("Name"), lambda s: s.then.name),
        replace(rating(tr("Now"), lambda s: s.now.rating), colour=muted),
        replace(
            rating(trc("after the change", "Then"), lambda s: s.then.rating),
            bold=lambda s: s.differs,
        ),
        Column(tr("Change"), change, 6, "r", lambda s: s.change, colour),
        Column(
            tr("Status"),
            lambda s: s.then.status_text,
            sort=lambda s: s.then.status_text or None,
            colour=muted,
            gives_way=1 if theme.is_enlarged() else 0,
        ),
    ]
