"""Colors, fonts and the style of standard controls."""

from dataclasses import asdict, dataclass
from string import Template

from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from cribtutor.shipped import shipped

# The least side, in pixels, of anything that is clicked in play.
TARGET = 44
BODY_SIZE = 15


@dataclass(frozen=True)
class Colors:
    ink: str = "#1f2a26"
    muted: str = "#56625d"
    paper: str = "#faf7f0"
    panel: str = "#ffffff"
    line: str = "#e4dfd2"
    outline: str = "#a39c88"
    link: str = "#b5c2bc"
    felt: str = "#17503f"
    on_felt: str = "#ffffff"
    on_felt_muted: str = "#c3dbd1"
    rail: str = "#12302a"
    rail_chosen: str = "#2f4b45"
    highlight: str = "#f5b83d"
    focus: str = "#1f62b8"
    focus_on_felt: str = "#8fd0ff"
    right: str = "#1a7346"
    right_wash: str = "#e2f2e8"
    missed: str = "#8f5400"
    missed_wash: str = "#fdefd3"
    wrong: str = "#b3261e"
    wrong_wash: str = "#fbe6e3"
    quiet_wash: str = "#efeade"
    card: str = "#ffffff"
    black_suit: str = "#1f2a26"
    red_suit: str = "#c22b2b"
    wood: tuple[str, str] = ("#e6c48f", "#d6a866")
    wood_edge: str = "#a37b40"
    on_wood: str = "#3f2a10"
    sides: tuple[str, ...] = ("#1f62b8", "#b84f05", "#6b3fa0")


COLORS = Colors()


def font(pixels: float, *, bold: bool = False) -> QFont:
    """The system's font at a size."""
    sized = QFont(QApplication.font())
    sized.setPixelSize(max(1, round(pixels)))
    sized.setBold(bold)
    return sized


def set_look(widget: QWidget, look: str) -> None:
    """Choose among the `look` variants of the style sheet."""
    if widget.property("look") != look:
        widget.setProperty("look", look)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def apply_theme(app: QApplication) -> None:
    app.setStyle("Fusion")
    app.setFont(font(BODY_SIZE))
    palette = QPalette(QColor(COLORS.panel), QColor(COLORS.paper))
    for role, color in {
        QPalette.ColorRole.WindowText: COLORS.ink,
        QPalette.ColorRole.Text: COLORS.ink,
        QPalette.ColorRole.ButtonText: COLORS.ink,
        QPalette.ColorRole.Base: COLORS.panel,
        QPalette.ColorRole.PlaceholderText: COLORS.muted,
        QPalette.ColorRole.Highlight: COLORS.felt,
        QPalette.ColorRole.HighlightedText: COLORS.on_felt,
    }.items():
        palette.setColor(role, QColor(color))
    app.setPalette(palette)
    sheet = (shipped("resources") / "style.qss").read_text(encoding="utf-8")
    app.setStyleSheet(Template(sheet).substitute(asdict(COLORS)))
