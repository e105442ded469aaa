"""A form for any rating system, built from its declared settings."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr
from elo_desk.rating.rules import Rules
from elo_desk.rating.settings import Choice, Setting
from elo_desk.ui import theme
from elo_desk.ui.kit.dialogs import Form
from elo_desk.ui.kit.fields import TextField
from elo_desk.ui.kit.widgets import STRETCH, Picker, button, column, holder, row


class RulesForm(QWidget):
    edited = Signal()

    def __init__(self, rules: Rules, unfolded: bool) -> None:
        super().__init__()
        self._system_name = rules.system_name
        self._basic, self._more = Form(), Form()
        self.fields: dict[str, Picker | TextField] = {}
        for setting in rules.system.settings:
            text = rules.settings[setting.key]
            field: Picker | TextField
            if isinstance(setting.parse, Choice):
                choices = [(tr(shown), word) for word, shown in setting.parse.labels.items()]
                field = Picker("", choices, self.edited.emit)
                field.set_value(text.lower())
            else:
                # Empty says "off" in any language.
                field = TextField(
                    "" if text == "off" else text, tr("Off") if _can_be_off(setting) else ""
                )
                field.textEdited.connect(self.edited)
            form = self._basic if setting.basic else self._more
            self.fields[setting.key] = form.add(
                tr(setting.label), field, setting.key, tr(setting.help)
            )
        widest = max(
            self.fontMetrics().horizontalAdvance(tr(s.label)) for s in rules.system.settings
        )
        for form in (self._basic, self._more):
            form.setContentsMargins(0, 0, 8, 0)
            form.captions[0].setMinimumWidth(widest + 4)
        self._folded_part = holder(self._more)
        self.fold = button(tr("More settings"), self._follow_fold, role="link")
        self.fold.setCheckable(True)
        self.fold.setChecked(unfolded)
        self.setLayout(column(self._basic, row(self.fold, STRETCH), self._folded_part, STRETCH))
        self._follow_fold()

    def rules(self) -> Rules:
        """Refuses, and says why beside the field, if they make no sense."""
        settings = {
            key: field.value()
            if isinstance(field, Picker)
            else field.text().strip() or ("off" if field.placeholderText() else "")
            for key, field in self.fields.items()
        }
        refusal = None
        try:
            return Rules(self._system_name, settings)
        except Refusal as error:
            refusal = error
            raise
        finally:
            self._basic.show_refusal(refusal, focus=False)
            if self._more.show_refusal(refusal, focus=False) and not self.fold.isChecked():
                self.fold.click()

    def shows(self, rules: Rules) -> bool:
        try:
            return self.rules() == rules
        except Refusal:
            return False

    def _follow_fold(self) -> None:
        self._folded_part.setVisible(self.fold.isChecked())
        self.fold.setIcon(theme.icon("down" if self.fold.isChecked() else "right"))


def _can_be_off(setting: Setting) -> bool:
    try:
        setting.parse("off")
    except ValueError:
        return False
    return True
