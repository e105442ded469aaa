"""What is shown while no club is open."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from elo_desk.base.language import tr
from elo_desk.ui.kit import theme
from elo_desk.ui.kit.flexible_layouts import overflowing
from elo_desk.ui.kit.layouts import STRETCH, column, flexible, holder, row
from elo_desk.ui.kit.preference_pickers import language_picker, text_size_picker
from elo_desk.ui.kit.widgets import Callback, OneLine, button, heading, label, letter_width
from elo_desk.ui.shell.open_club import OpenClub, recent_clubs


class WelcomePage(QWidget):
    def __init__(self, clubs: OpenClub, preference_chosen: Callback) -> None:
        super().__init__()
        logo = label()
        logo.setPixmap(theme.icon("app").pixmap(QSize(64, 64), self.devicePixelRatio()))
        tagline = label(tr("Type the results. It keeps the ratings."), "muted")
        content = column(
            row(logo, (column(heading("Elo Desk", 2), tagline, spacing=0), 1), spacing=16)
        )
        content.addSpacing(16)
        for icon, text, chosen in (
            ("add", tr("New club…"), clubs.new),
            ("open", tr("Open…"), clubs.choose),
            ("import", tr("Import a spreadsheet…"), clubs.import_file),
            ("play", tr("Try the demo club"), clubs.open_demo),
        ):
            choice = button(text, chosen, icon, "choice")
            choice.setText("  " + choice.text())
            choice.setIconSize(QSize(22, 22))
            choice.setAutoDefault(True)
            content.addWidget(choice)
        if recent := [path for path in recent_clubs() if path.exists()][:5]:
            content.addSpacing(14)
            content.addWidget(heading(tr("Recent clubs"), 1))
            for path in recent:
                folder = flexible(OneLine(str(path.parent), "muted"))
                content.addLayout(
                    row(button(path.stem, partial(clubs.open, path), role="link"), (folder, 1))
                )
        middle = holder(content)
        middle.setFixedWidth(letter_width(self) * 64)
        preferences = row(
            STRETCH,
            *(label(tr("Text size"), "muted"), text_size_picker(preference_chosen)),
            *(label(tr("Language"), "muted"), language_picker(preference_chosen)),
        )
        centred = holder(column(STRETCH, row(STRETCH, middle, STRETCH), STRETCH))
        self.setLayout(column((overflowing(centred), 1), preferences, margin=12))
