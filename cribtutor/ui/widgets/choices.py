"""A row of buttons of which exactly one is chosen."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from cribtutor.ui.widgets.controls import Button
from cribtutor.ui.widgets.wrapping import Wrapping

T = TypeVar("T")


class Choices(Wrapping, Generic[T]):
    """`on_choice` hears of the user's choices, not of those made with `choose`."""

    def __init__(
        self, name: str, options: Mapping[T, str], on_choice: Callable[[], object] = lambda: None
    ) -> None:
        buttons = {v: Button(text, partial(self._clicked, v)) for v, text in options.items()}
        super().__init__(buttons.values())
        self.buttons, self._on_choice = buttons, on_choice
        self.setAccessibleName(name)
        for button in self.buttons.values():
            button.setCheckable(True)
            button.setAccessibleDescription(name)
        self.choose(next(iter(options)))

    def choose(self, value: T) -> None:
        self.value = value
        for option, button in self.buttons.items():
            button.setChecked(option == value)

    def _clicked(self, value: T) -> None:
        self.choose(value)
        self._on_choice()
