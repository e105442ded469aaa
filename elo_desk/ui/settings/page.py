from PySide6.QtWidgets import QWidget

from elo_desk.base.language import LANGUAGES, tr
from elo_desk.ui.desk import Desk
from elo_desk.ui.kit.dialogs import Form
from elo_desk.ui.kit.panel import LazyTabs
from elo_desk.ui.kit.widgets import STRETCH, Picker, button, card, column, row
from elo_desk.ui.lazy import lazy
from elo_desk.ui.preferences import preference, remember
from elo_desk.ui.settings.ladders import LaddersPanel
from elo_desk.ui.settings.rules import RulesPanel


class SettingsPage(LazyTabs):
    def __init__(self, desk: Desk) -> None:
        super().__init__(
            (tr("Rules"), lambda: RulesPanel(desk)),
            (tr("Club and ladders"), lambda: LaddersPanel(desk)),
            (tr("This computer"), lambda: _app_settings(desk)),
        )


def _app_settings(desk: Desk) -> QWidget:
    form, system = Form(), (tr("As the system"), "")
    for key, title, choices, chosen in (
        (
            "language",
            tr("Language"),
            [(name, code) for code, name in LANGUAGES.items()],
            desk.language_chosen,
        ),
        (
            "theme",
            tr("Appearance"),
            [(tr("Light"), "light"), (tr("Dark"), "dark")],
            desk.theme_chosen,
        ),
    ):
        picker = form.add(title, Picker(title, [system, *choices]))
        picker.set_value(preference(key))
        picker.currentIndexChanged.connect(
            lambda _, key=key, picker=picker: remember(key, picker.value())
        )
        picker.currentIndexChanged.connect(chosen)
    form.add("", button(tr("Backups…"), lambda: lazy("safety.flow:show_backups")(desk), "history"))
    return card(column(row(form, STRETCH), STRETCH, margin=18))
