"""Drop-downs for the choices that otherwise follow the system."""

from elo_desk.base.language import LANGUAGES, own_name, tr, trc
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.preferences import preference, remember
from elo_desk.ui.kit.widgets import Callback, Picker


def language_picker(chosen: Callback) -> Picker:
    choices = [(own_name(code), code) for code in LANGUAGES]
    return _picker("language", tr("Language"), choices, chosen)


def theme_picker(chosen: Callback) -> Picker:
    return _picker(
        "theme", tr("Appearance"), [(trc("theme", "Light"), "light"), (tr("Dark"), "dark")], chosen
    )


def text_size_picker(rebuild: Callback) -> Picker:
    """Return the choice of text size. It calls `rebuild`, as widgets are measured only once."""

    def chosen() -> None:
        theme.apply_theme()
        rebuild()

    choices = [(f"{size}%", str(size)) for size in theme.TEXT_SIZES[1:]]
    return _picker("text_size", tr("Text size"), choices, chosen)


def _picker(key: str, name: str, choices: list[tuple[str, str]], chosen: Callback) -> Picker:
    def changed() -> None:
        remember(key, picker.value())
        chosen()

    picker = Picker(name, [(tr("As the system"), ""), *choices], changed)
    picker.set_value(preference(key))
    return picker
