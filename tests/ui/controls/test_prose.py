from cribtutor.ui.controls.prose import Prose


def test_prose_keeps_emphasis_and_nothing_else(qtbot):
    prose = Prose("**Bold** <name> ![x](/some/file.png) [go](file:///x) 🂡 *end*")
    qtbot.addWidget(prose)
    assert "<b>Bold</b> &lt;name&gt;" in prose.text()
    assert "🂡 <i>end</i>" in prose.text()
    assert "file" not in prose.text()
