"""Putting an appearance into effect: colors, text size and the style of standard controls."""

import re
import sys
from dataclasses import asdict
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette, QPixmapCache
from PySide6.QtWidgets import QApplication, QWidget

from cribtutor.shipped import shipped
from cribtutor.storage.settings import Appearance, Theme
from cribtutor.ui.art.colors import COLORS, FOUR_SUITS, THEMES

# The least side, in pixels, of anything that is clicked in play.
TARGET = 44
BODY_SIZE = 15


def application() -> QApplication:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return app


def font(pixels: float, *, bold: bool = False) -> QFont:
    """The system's font at a size."""
    sized = QFont(QApplication.font())
    sized.setPixelSize(max(1, round(pixels)))
    sized.setBold(bold)
    return sized


def text_scale() -> float:
    return max(1.0, QApplication.font().pixelSize() / BODY_SIZE)


def scaled(pixels: float) -> int:
    """A length that must grow with the text."""
    return round(pixels * text_scale())


def set_look(widget: QWidget, look: str) -> None:
    """Choose among the `look` variants of the style sheet."""
    if (widget.property("look") or "") != look:
        widget.setProperty("look", look)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)


def apply_theme(app: QApplication, appearance: Appearance | None = None) -> None:
    appearance = appearance or Appearance()
    theme = _system_theme(app) if appearance.theme is Theme.SYSTEM else appearance.theme
    vars(COLORS).update(vars(THEMES[theme]))
    if appearance.four_colors:
        COLORS.suits = FOUR_SUITS
    QPixmapCache.clear()
    if app.styleSheet():
        # Replacing one sheet by another restyles each widget once for each of its ancestors.
        app.setStyleSheet("")
    elif sys.platform != "linux":
        # Linux has it already, and asking for a style is slow.
        app.setStyle("Fusion")
    app.setFont(font(BODY_SIZE * appearance.text_percent / 100))
    app.setPalette(_palette())
    resources = shipped("resources")
    sheet = (resources / "style.qss").read_text(encoding="utf-8")
    sheet = re.sub(r"font-size: (\d+)", lambda size: f"font-size: {_grown(int(size[1]))}", sheet)
    app.setStyleSheet(Template(sheet).substitute(asdict(COLORS), resources=resources.as_posix()))


def _grown(pixels: int) -> int:
    """Headings gain no more than body text does, or at 200% they would crowd everything out."""
    return min(scaled(pixels), pixels + scaled(BODY_SIZE) - BODY_SIZE)


def _system_theme(app: QApplication) -> Theme:
    hints = app.styleHints()
    if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
        return Theme.HIGH_CONTRAST
    return Theme.DARK if hints.colorScheme() == Qt.ColorScheme.Dark else Theme.LIGHT


def _palette() -> QPalette:
    palette = QPalette(QColor(COLORS.panel), QColor(COLORS.paper))
    for role, color in {
        QPalette.ColorRole.WindowText: COLORS.ink,
        QPalette.ColorRole.Text: COLORS.ink,
        QPalette.ColorRole.ButtonText: COLORS.ink,
        QPalette.ColorRole.Base: COLORS.panel,
        QPalette.ColorRole.PlaceholderText: COLORS.placeholder,
        QPalette.ColorRole.Highlight: COLORS.accent,
        QPalette.ColorRole.HighlightedText: COLORS.on_accent,
        QPalette.ColorRole.ToolTipBase: COLORS.panel,
        QPalette.ColorRole.ToolTipText: COLORS.ink,
    }.items():
        palette.setColor(role, QColor(color))
    for role in (QPalette.ColorRole.Text, QPalette.ColorRole.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(COLORS.outline))
    return palette
