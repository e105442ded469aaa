from PySide6.QtWidgets import QWidget

from elo_desk.base.language import tr
from elo_desk.ui.flows.backups.flow import show_backups
from elo_desk.ui.kit.dialogs import Form
from elo_desk.ui.kit.layouts import STRETCH, column, row
from elo_desk.ui.kit.lazy_tabs import LazyTabs
from elo_desk.ui.kit.preference_pickers import language_picker, text_size_picker, theme_picker
from elo_desk.ui.kit.widgets import button, card
from elo_desk.ui.pages.settings.ladders import LaddersPanel
from elo_desk.ui.pages.settings.rules import RulesPanel
from elo_desk.ui.parts.desk import Desk


class SettingsPage(LazyTabs):
    def __init__(self, desk: Desk) -> None:
        super().__init__(
            (tr("Rules"), lambda: RulesPanel(desk)),
            (tr("Club and ladders"), lambda: LaddersPanel(desk)),
            (tr("This computer"), lambda: _app_settings(desk)),
        )


def _app_settings(desk: Desk) -> QWidget:
    form = Form()
    for picker in (
        language_picker(desk.language_chosen.emit),
        text_size_picker(desk.language_chosen.emit),
        theme_picker(desk.theme_chosen.emit),
    ):
        form.add(picker.accessibleName(), picker)
    form.add("", button(tr("Backups…"), lambda: show_backups(desk), "history"))
    return card(column(row(form, STRETCH), STRETCH, margin=18))
