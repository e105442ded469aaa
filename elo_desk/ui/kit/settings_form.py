"""A form for any declared settings: a rating system's, or a competition's."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from elo_desk.base.errors import Refusal
from elo_desk.base.language import tr, tr_later
from elo_desk.base.settings import Choice, Setting
from elo_desk.ui.kit.dialogs import Form
from elo_desk.ui.kit.fields import TextField
from elo_desk.ui.kit.layouts import STRETCH, column
from elo_desk.ui.kit.widgets import Fold, Picker

T = TypeVar("T")

# Where a setting takes one of these words, an empty field says it in any language.
_EMPTY_WORDS = {
    "off": tr_later("Off"),
    "auto": tr_later("Automatic"),
    "enough": tr_later("Enough for all"),
    "all": tr_later("No limit"),
    "open": tr_later("Not fixed"),
}


class SettingsForm(QWidget):
    """A form of the basic settings, with the rest folded away. `texts` are as for `--set`."""

    edited = Signal()

    def __init__(
        self, settings: Sequence[Setting], texts: Mapping[str, str], unfolded: bool = False
    ) -> None:
        super().__init__()
        self._settings, self._given = settings, texts
        self._basic, self._more = Form(), Form()
        self.fields: dict[str, Picker | TextField] = {}
        for setting in settings:
            field = self._field(setting, texts.get(setting.key, setting.default))
            form = self._basic if setting.basic else self._more
            self.fields[setting.key] = form.add(
                tr(setting.label), field, setting.key, tr(setting.help)
            )
        self._basic.align_with(self._more)
        for form in (self._basic, self._more):
            form.setContentsMargins(0, 0, 8, 0)
        self.fold = Fold(self._more, unfolded)
        self.setLayout(column(self._basic, self.fold, STRETCH))
        self.fold.setVisible(bool(self._more.captions))
        self.edited.connect(self._show_what_applies)
        self._show_what_applies()

    def basic_count(self) -> int:
        """Return how many fields are on show above the fold."""
        return sum(setting.basic and self._applies(setting) for setting in self._settings)

    def _applies(self, setting: Setting) -> bool:
        return not setting.only_with or setting.only_with in self.texts().items()

    def _show_what_applies(self) -> None:
        for setting in self._settings:
            if setting.only_with:
                form = self._basic if setting.basic else self._more
                form.show_field(self.fields[setting.key], self._applies(setting))

    def put_captions_above(self) -> None:
        for form in (self._basic, self._more):
            form.setRowWrapPolicy(Form.RowWrapPolicy.WrapAllRows)

    def inputs(self) -> list[QWidget]:
        """Return the fields in the order of the Tab key."""
        basic = [self.fields[setting.key] for setting in self._settings if setting.basic]
        return [*basic, self.fold.link, *(f for f in self.fields.values() if f not in basic)]

    def texts(self) -> dict[str, str]:
        return {setting.key: self._text(setting) for setting in self._settings}

    def read(self, make: Callable[[dict[str, str]], T]) -> T:
        """Return `make(texts)`. If that refuses, show the refusal beside its field and raise it."""
        try:
            made = make(self.texts())
        except Refusal as refusal:
            self.show_refusal(refusal)
            raise
        self.show_refusal(None)
        return made

    def show_refusal(self, refusal: Refusal | None) -> bool:
        """Show a refusal beside its field, and return whether that is here. None clears it."""
        if is_folded := self._more.show_refusal(refusal, focus=False):
            self.fold.set_open(True)
        return self._basic.show_refusal(refusal, focus=False) or is_folded

    def _text(self, setting: Setting) -> str:
        field = self.fields[setting.key]
        if isinstance(field, Picker):
            return str(field.value())
        text = field.text().strip() or _empty_word(setting)
        return text if text == self._given.get(setting.key) else setting.as_stored(text)

    def _field(self, setting: Setting, text: str) -> Picker | TextField:
        if isinstance(setting.parse, Choice):
            labels, unlisted = setting.parse.labels, {*setting.parse.unlisted} - {text.lower()}
            choices = [(tr(shown), word) for word, shown in labels.items() if word not in unlisted]
            picker = Picker("", choices, self.edited.emit)
            picker.set_value(text.lower())
            return picker
        word = _empty_word(setting)
        field = TextField("" if text == word else text, tr(_EMPTY_WORDS.get(word, "")))
        field.textEdited.connect(self.edited)
        return field


def _empty_word(setting: Setting) -> str:
    """Return the word, such as "off", that an empty field stands for, if the setting has one."""
    for word in _EMPTY_WORDS:
        with suppress(ValueError):
            setting.parse(word)
            return word
    return ""
