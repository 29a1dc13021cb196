import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument

from cribtutor.storage.settings import Appearance, Theme
from cribtutor.ui.art.colors import THEMES
from cribtutor.ui.art.theme import apply_theme
from cribtutor.ui.controls.prose import Prose, Remark


def document_of(label):
    document = QTextDocument()
    if label.textFormat() is Qt.TextFormat.RichText:
        document.setHtml(label.text())
    else:
        document.setPlainText(label.text())
    return document


def colored(label):
    document = document_of(label)
    block = document.begin()
    return {
        block.text()[span.start : span.start + span.length]: span.format.foreground().color().name()
        for span in block.textFormats()
        if span.format.foreground().style() is not Qt.BrushStyle.NoBrush
    }


@pytest.fixture
def restyle(qapp):
    yield lambda **choices: apply_theme(qapp, Appearance(**choices))
    apply_theme(qapp)


def test_prose_keeps_emphasis_and_nothing_else(qtbot):
    prose = Prose("**Bold** <name> ![x](/some/file.png) [go](file:///x) 🂡 *end*")
    qtbot.addWidget(prose)
    assert "<b>Bold</b> &lt;name&gt;" in prose.text()
    assert "🂡 <i>end</i>" in prose.text()
    assert "file" not in prose.text()


@pytest.mark.parametrize("kind", [Prose, Remark])
def test_cards_take_their_suits_colors_in_each_theme(kind, qtbot, restyle):
    label, light, dark = kind("10♦ and K♣, not 15♥ or 5"), THEMES[Theme.LIGHT], THEMES[Theme.DARK]
    qtbot.addWidget(label)
    assert colored(label) == {"10♦": light.red_suit, "K♣": light.ink}
    restyle(theme=Theme.DARK)
    assert colored(label) == {"10♦": dark.red_suit, "K♣": dark.ink}
    restyle(theme=Theme.DARK, four_colors=True)
    assert colored(label) == {"10♦": dark.blue_suit, "K♣": dark.green_suit}


def test_a_remark_is_never_markup(qtbot):
    remark = Remark()
    qtbot.addWidget(remark)
    for card in ("5♥", "a five", "J♠"):
        words = f"<b>Al</b> &amp;  **Bo**\n<img src='x'> play {card}"
        remark.say(words)
        assert remark.plain == document_of(remark).toPlainText() == words
        assert remark.isVisible()
    remark.say("")
    assert not remark.isVisible()
