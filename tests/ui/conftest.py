import pytest

from cribtutor.ui.theme import apply_theme
from cribtutor.ui.window import Window


@pytest.fixture(scope="session", autouse=True)
def themed(qapp):
    apply_theme(qapp)


@pytest.fixture
def window(database, qtbot):
    window = Window(database)
    qtbot.addWidget(window)
    window.show_screen("learn")
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    return window
