import pytest

from cribtutor.ui.shell.navigator import ScreenName
from tests.ui.hands_on import Key, click, press, words_on


@pytest.fixture
def screen(window):
    window.screens.show_screen(ScreenName.GLOSSARY)
    return window.screens["glossary"]


def test_typing_narrows_both_lists_and_coming_back_starts_a_new_search(screen):
    assert "Street" in words_on(screen)
    press("renege")
    assert [entry.name for entry in screen.terms.shown] == ["Renege"]
    assert "Mistakes and penalties" in words_on(screen)
    assert "Street" not in words_on(screen)
    screen.enter()
    press("<b>zz")
    assert "Nothing here mentions “<b>zz”." in words_on(screen)


def test_the_words_scroll_from_the_search_field(screen, qtbot):
    bar = screen.terms.scroller.verticalScrollBar()
    qtbot.waitUntil(lambda: bar.maximum() > 0)
    press(Key.Key_PageDown)
    assert bar.value() > 0


def test_escape_and_the_button_close_it(screen, window):
    press(Key.Key_Escape)
    assert window.screens.current == "learn"
    press(Key.Key_F1)
    click(screen.leave)
    assert window.screens.current == "learn"
