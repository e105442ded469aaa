"""Rows, columns and panes, each written as one expression."""

from collections.abc import Iterable
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QSplitter,
    QVBoxLayout,
    QWidget,
)

from elo_desk.ui.kit import theme
from elo_desk.ui.kit.flexible_layouts import StackingSplitter, WrappingRow

W = TypeVar("W", bound=QWidget)
L = TypeVar("L", bound=QBoxLayout)

STRETCH = None  # in a row or column: takes up the spare room
Item = QWidget | QLayout | tuple[QWidget | QLayout, int] | None  # a pair has a stretch factor


def row(*items: Item, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    layout = WrappingRow() if theme.is_enlarged() else QHBoxLayout()
    return _filled(layout, items, spacing, margin)


def wrapping_row(*items: Item, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    """Return a row that wraps at the usual text size too."""
    return _filled(WrappingRow(), items, spacing, margin)


def column(*items: Item, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, spacing, margin)


def _filled(layout: L, items: Iterable[Item], spacing: int, margin: int) -> L:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        part, stretch = item if isinstance(item, tuple) else (item, 0)
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part, stretch)
        else:
            layout.addWidget(part, stretch)
    return layout


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def split(*parts: tuple[QWidget, int], vertical: bool = False) -> QSplitter:
    """Return the widgets as panes, each with its share of the room, which the user may change."""
    kind = StackingSplitter if theme.is_enlarged() and not vertical else QSplitter
    splitter = kind(Qt.Orientation.Vertical if vertical else Qt.Orientation.Horizontal)
    splitter.setChildrenCollapsible(False)
    splitter.setHandleWidth(10)
    for widget, _ in parts:
        splitter.addWidget(widget)
        if vertical and theme.is_enlarged():  # the page scrolls, rather than flatten a chart
            widget.setMinimumHeight(max(widget.minimumSizeHint().height(), 8 * theme.line_height()))
    splitter.setSizes([share * 1000 for _, share in parts])
    return splitter


def flexible(widget: W) -> W:
    """Make the widget take the width that the layout offers, whatever its text."""
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, widget.sizePolicy().verticalPolicy())
    return widget
