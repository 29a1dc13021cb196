"""The Settings screen. Each choice takes effect at once."""

from cribtutor.activities.scene import Pile
from cribtutor.rules.notation import parse_cards
from cribtutor.storage import settings
from cribtutor.storage.database import Database
from cribtutor.storage.settings import TEXT_SIZES, Appearance, Theme
from cribtutor.ui.controls.arranging import column, labeled
from cribtutor.ui.controls.choosers import Choices
from cribtutor.ui.controls.tabletop.felt import Felt
from cribtutor.ui.screens.aside import Aside
from cribtutor.ui.shell.navigator import links


class SettingsScreen(Aside):
    def __init__(self, database: Database) -> None:
        super().__init__("Settings")
        self._database = database
        self.theme = Choices("Theme", {theme: theme.capitalize() for theme in Theme}, self._save)
        self.text_size = Choices("Text size", {size: f"{size}%" for size in TEXT_SIZES}, self._save)
        self.deck = Choices("Deck", {False: "Two colors", True: "Four colors"}, self._save)
        self.motion = Choices("Motion", {True: "Pegs jump", False: "Reduced"}, self._save)
        sample = Felt()
        sample.show_rows(((Pile("", parse_cards("5C 8D QH AS")),),))
        sample.setMaximumHeight(220)
        form = labeled(self.theme, self.text_size, self.deck, self.motion)
        self.arrange(column(form, (sample, 3), None, spacing=18))

    def enter(self) -> None:
        now = settings.APPEARANCE.get(self._database)
        self.theme.choose(now.theme)
        self.text_size.choose(now.text_percent)
        self.deck.choose(now.four_colors)
        self.motion.choose(settings.MOTION.get(self._database))
        self.theme.buttons[now.theme].setFocus()

    def _save(self) -> None:
        appearance = Appearance(self.theme.value, self.text_size.value, self.deck.value)
        settings.APPEARANCE.set(self._database, appearance)
        settings.MOTION.set(self._database, self.motion.value)
        links(self).follow_settings()
