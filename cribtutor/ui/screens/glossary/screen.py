"""The glossary and the rules, side by side under one search field."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from cribtutor.learning.course.glossary import Term, glossary
from cribtutor.rules.words import quoted
from cribtutor.storage.database import Database
from cribtutor.ui.controls.arranging import column, holding, row, scrolling
from cribtutor.ui.controls.basic import Label, Panel
from cribtutor.ui.controls.prose import Prose
from cribtutor.ui.controls.workspace import MARGIN
from cribtutor.ui.screens.base import Aside
from cribtutor.ui.shell.navigator import Navigator


class _Card(Panel):
    def __init__(self, entry: Term) -> None:
        super().__init__()
        also = [Label(f"Also: {', '.join(entry.also)}", "muted", wrap=True)] if entry.also else []
        name = Label(entry.name, "heading", wrap=True)
        self.setLayout(column(name, Prose(entry.text), *also, spacing=3, margin=12))


class _Entries(QWidget):
    """A scrolling column. Each card is made when first shown, and kept for the next search."""

    def __init__(self, heading: str) -> None:
        super().__init__()
        self.shown: tuple[Term, ...] = ()
        self._cards: dict[Term, _Card] = {}
        self._list, self._nothing = column(), Label("", "muted", wrap=True)
        self.scroller = scrolling(holding(column(self._nothing, self._list, None, spacing=0)))
        self.scroller.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.scroller.setAccessibleName(heading)
        self._list.setSpacing(8)
        self.setLayout(column(Label(heading.upper(), "eyebrow"), (self.scroller, 1)))

    def show_entries(self, entries: tuple[Term, ...], query: str) -> None:
        for entry in self.shown:
            self._list.removeWidget(self._cards[entry])
            self._cards[entry].hide()
        for entry in entries:
            if entry not in self._cards:
                self._cards[entry] = _Card(entry)
            self._list.addWidget(self._cards[entry])
            self._cards[entry].show()
        self.shown = entries
        self._nothing.say("" if entries else f"Nothing here mentions {quoted(query)}.")
        self.scroller.verticalScrollBar().setValue(0)


class GlossaryScreen(Aside):
    def __init__(self, database: Database, navigator: Navigator) -> None:
        super().__init__(database, navigator)
        self.field = QLineEdit()
        self.field.setPlaceholderText("Search for a word, such as nobs or muggins")
        self.field.setAccessibleName("Search the glossary and rules")
        self.field.textChanged.connect(self._search)
        self.terms, self.rules = _Entries("Words"), _Entries("Rules")
        self.scroller, head = self.terms.scroller, self.head("Glossary and rules")
        lists = row((self.terms, 1), (self.rules, 1), spacing=MARGIN)
        self.addWidget(holding(column(head, self.field, (lists, 1), spacing=12, margin=MARGIN)))
        self.setFocusProxy(self.field)

    def enter(self) -> None:
        # Filling the lists waits until now, so that it adds nothing to the program's start.
        self._search()
        self.field.setFocus()
        self.field.selectAll()

    def _search(self) -> None:
        query = self.field.text()
        found = glossary().search(query)
        self.terms.show_entries(found.terms, query.strip())
        self.rules.show_entries(found.rules, query.strip())
