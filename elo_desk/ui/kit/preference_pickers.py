"""Drop-downs for the choices that otherwise follow the system."""

from elo_desk.base.language import LANGUAGES, own_name, tr
from elo_desk.ui.kit.widgets import Picker, Slot
from elo_desk.ui.preferences import preference, remember


def language_picker(chosen: Slot) -> Picker:
    choices = [(own_name(code), code) for code in LANGUAGES]
    return _picker("language", tr("Language"), choices, chosen)


def theme_picker(chosen: Slot) -> Picker:
    return _picker(
        "theme", tr("Appearance"), [(tr("Light"), "light"), (tr("Dark"), "dark")], chosen
    )


def _picker(key: str, name: str, choices: list[tuple[str, str]], chosen: Slot) -> Picker:
    def changed() -> None:
        remember(key, picker.value())
        chosen()

    picker = Picker(name, [(tr("As the system"), ""), *choices], changed)
    picker.set_value(preference(key))
    return picker
