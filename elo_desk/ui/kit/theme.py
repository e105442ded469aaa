"""Colours, icons and the style sheet, light and dark."""

from dataclasses import asdict, dataclass
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from elo_desk.base.folders import ASSETS
from elo_desk.ui.kit.preferences import preference

ICONS = ASSETS / "icons"


@dataclass(frozen=True)
class Colours:
    window: str
    surface: str
    hover: str
    line: str
    border: str
    text: str
    muted: str
    accent: str
    filled: str  # the accent under white text
    selected: str
    gain: str
    loss: str
    warning: str
    warning_fill: str
    series: tuple[str, ...]  # after Okabe and Ito, for colour-blind readers


LIGHT = Colours(
    "#f3f4f7", "#ffffff", "#e9ecf1", "#e3e6eb", "#c6ccd6", "#1c2330", "#626c7c", "#2563c9",
    "#2563c9", "#dfeafc", "#13784a", "#c0362c", "#8a5a00", "#fff3d6",
    ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#c58600", "#3d9fd6", "#333333"),
)  # fmt: skip
DARK = Colours(
    "#181b21", "#22262e", "#2e333d", "#313742", "#464e5c", "#e6e9ef", "#9aa4b4", "#7aabff",
    "#3572dc", "#283d61", "#5fcf98", "#ff8d84", "#f0c060", "#40361c",
    ("#56b4e9", "#ff8a3d", "#2ec99b", "#e596c2", "#f0e442", "#8f9dff", "#dddddd"),
)  # fmt: skip

TEXT_SIZES = (100, 125, 150, 175, 200)  # per cent of the system's

_colours = LIGHT
_text_size = 100


def colours() -> Colours:
    return _colours


@cache
def qcolour(colour: str) -> QColor:
    return QColor(colour)


def change_colour(change: float | None) -> str:
    if change is None or not abs(change) >= 0.05:
        return _colours.muted
    return _colours.gain if change > 0 else _colours.loss


@cache
def icon(name: str) -> QIcon:
    """Return an icon of the assets. All are in a grey that suits both themes."""
    return QIcon(str(ICONS / f"{name}.svg"))


def scaled(font: QFont, factor: float, bold: bool = False) -> QFont:
    """Return the font at a multiple of its size, so that the system's size carries through."""
    font = QFont(font)
    font.setPointSizeF(font.pointSizeF() * factor)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


def is_enlarged() -> bool:
    return _text_size > 100


def zoomed(pixels: int) -> int:
    """Return a length, enlarged as much as the text is."""
    return pixels * _text_size // 100


def application() -> QApplication:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return app


def line_height() -> int:
    return QFontMetrics(QApplication.font()).height()


def apply_theme() -> None:
    """Set the text size, and the light or dark look: the user's choice, or else the system's."""
    global _colours, _text_size
    app = application()
    size = next((size for size in TEXT_SIZES if str(size) == preference("text_size")), 100)
    if size != _text_size:
        app.setFont(scaled(app.font(), size / _text_size))
        _text_size = size
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = preference("theme") or ("dark" if system_is_dark else "light")
    _colours = DARK if chosen == "dark" else LIGHT
    template = Template((ASSETS / "style.qss").read_text("utf-8"))
    lengths = {f"px{pixels}": f"{zoomed(pixels)}px" for pixels in (7, 11, 13, 14, 16, 22)}
    style = template.substitute(asdict(_colours), icons=ICONS.as_posix(), **lengths)
    if style != app.styleSheet():
        app.setPalette(_palette(_colours))
        app.setStyleSheet(style)


def _palette(c: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(c.surface), QColor(c.window))
    texts = (role.WindowText, role.Text, role.ButtonText)
    for colour, roles in (
        (c.text, (*texts, role.HighlightedText, role.ToolTipText)),
        (c.surface, (role.Base, role.Button, role.ToolTipBase)),
        (c.window, (role.AlternateBase,)),
        (c.selected, (role.Highlight,)),
        (c.accent, (role.Link, role.Accent)),
        (c.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(c.muted))
    return palette
