"""Typing each pupil's totals along a row, beside the problem that the cursor is on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit

from cribtutor.activities.groups.marking import Marking
from cribtutor.activities.groups.printed_sheets import particulars
from cribtutor.activities.scene import Pile, hand_piles
from cribtutor.learning.sheets.boxes import HandBox, PlayBox
from cribtutor.rules.words import listed
from cribtutor.ui.art.colors import COLORS
from cribtutor.ui.art.theme import scaled, set_look
from cribtutor.ui.controls.arranging import column, grid, holding, row, scrolling, stack_when
from cribtutor.ui.controls.basic import ARROWS, Button, Label, is_enter, quiet_button
from cribtutor.ui.controls.choosers import DropDown
from cribtutor.ui.controls.fan import Fan
from cribtutor.ui.controls.keyboard import text_of
from cribtutor.ui.controls.zooming import in_tight_window
from cribtutor.ui.screens.groups.errand import Errand
from cribtutor.ui.screens.groups.tile_grid import Tile, TileGrid

_HOW = "Type a total, then Enter. Enter alone skips a box. In the first box, − means absent."
_VERSIONS = " Each paper’s version is worked out from its totals."
_NAMES_SHOWN = 6
_REPLACING = "You are changing {name}’s paper. Undo brings it back as it was."
_REPLACED = "You changed {name}’s paper. Undo brings it back as it was."
_SWAPPED = "{one} and {other} have swapped rows."
_ONWARD = (" ", "+", ",", ".")
_ROWS: dict[int, int] = {Qt.Key.Key_PageUp: -10, Qt.Key.Key_PageDown: 10}
# A Mac has no Insert key.
_SHIFTS: dict[int, int] = {Qt.Key.Key_Insert: 1, Qt.Key.Key_Greater: 1, Qt.Key.Key_Delete: -1}


class _Papers(TileGrid):
    """The page takes its keys and clicks, because the cursor is the marking's."""

    keeps_its_cursor = True

    def __init__(self, clicked: Callable[[QModelIndex], None]) -> None:
        super().__init__("Papers")
        self._clicked = clicked

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (index := self.indexAt(event.position().toPoint())).isValid():
            self._clicked(index)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        event.ignore()


class MarkingPage(Errand):
    def __init__(self) -> None:
        super().__init__("Done")
        self.marking: Marking | None = None
        self._about, self._searched_from = "", 0
        # Whether the search has settled on one pupil.
        self._found = False
        set_look(self.leave, "primary")
        self.papers = _Papers(lambda at: self._act(lambda m: m.move(at.row(), at.column())))
        self.undo_button = Button("Undo", self.undo)
        self.search = QLineEdit(placeholderText="Find a pupil")
        self.search.setAccessibleName("Find a pupil")
        self.version, self.fan = DropDown("Version", 8), Fan(height=66)
        self._how, self._who = Label("", "muted", wrap=True), Label("", "heading", wrap=True)
        self._which = Label("", wrap=True)
        acts: dict[str, Callable[[Marking], None]] = {
            **{d: partial(Marking.type_digit, digit=int(d)) for d in "7894561230"},
            "⌫": Marking.rub_out,
            "Enter": Marking.go_on,
            "Absent": Marking.toggle_absent,
            "Clear row": Marking.clear_row,
        }
        self.keys = {
            text: Button(text, partial(self._act, act), "key") for text, act in acts.items()
        }
        self.keys["⌫"].setAccessibleName("Rub out")
        for key in self.keys.values():
            key.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        *pad, absent, clear = self.keys.values()
        for button in (absent, clear):
            set_look(button, "")
        self.swap = DropDown("Move this row to", 8)
        self.swap.setPlaceholderText("Move this row to…")
        self.mend = quiet_button(
            "Put it in step", partial(self._act, Marking.put_in_step), "primary"
        )
        mending = (grid((absent, clear), 2, 4), self.swap)
        parts = (
            self._who,
            self._which,
            self.mend,
            self.fan,
            self.version,
            grid(pad, 3, 4),
            *mending,
        )
        self._side = scrolling(holding(column(self.search, *parts, None, spacing=6)))
        self._parts = row((self.papers, 1), self._side, spacing=12)
        self.arrange((self.undo_button, self.leave), self._how, (self._parts, 1))
        self.papers.verticalHeader().sectionClicked.connect(
            lambda line: self._act(lambda m: m.move(line, 0))
        )
        self.setFocusProxy(self.papers)
        self.search.textEdited.connect(lambda: self._find())
        self.swap.activated.connect(self._swap)
        self.version.activated.connect(
            lambda n: self._act(lambda m: m.choose_version(n - 1 if n else None))
        )

    def begin(self, marking: Marking, group: str) -> None:
        sheet, versions = marking.marked.sheet, marking.versions[1:] and marking.versions
        self.marking, self._about = marking, f"{group} · {particulars(sheet)}"
        self.title.setText(sheet.title)
        self._how.setText(_HOW + (_VERSIONS if versions else ""))
        self.papers.setAccessibleDescription(f"{sheet.title}. {self._how.text()}")
        self.version.clear()
        self.version.addItems(["Version: automatic", *(f"Version {v}" for v in versions)])
        self.version.setVisible(bool(versions))
        self.swap.clear()
        self.swap.addItems(marking.names)
        columns = [(label, 42, 0) for label in marking.labels]
        columns += [("Mark", 52, 0), *([("Version", 80, 0)] if versions else [])]
        columns += [("What it shows", 120, 1)]
        self.papers.show_tiles(marking.names, columns, partial(_tile, marking))
        self._act(lambda _: None)

    @property
    def is_under_way(self) -> bool:
        """Not if its people have been changed meanwhile, under Progress."""
        return self.marking is not None and self.marking.is_current

    def undo(self) -> None:
        self._act(Marking.undo)
        self.outcome.say("")

    def end(self) -> None:
        if self.marking:
            self.marking.log()
            self.ended.emit(self.marking.account)

    def hideEvent(self, event: QHideEvent) -> None:
        if self.marking and not event.spontaneous() and self.window().isVisible():
            self.marking.log()

    def resizeEvent(self, event: QResizeEvent) -> None:
        tight = in_tight_window(self)
        stack_when(self._parts, tight)
        self._side.setFixedWidth(self.width() if tight else scaled(220))

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Many who type numbers in rows go on with Tab. In a row not being typed, it leaves."""
        marking = self.marking
        if forward and marking and self.papers.hasFocus() and not marking.is_settled(marking.row):
            self._act(Marking.go_on)
            return True
        return super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.search.hasFocus() and is_enter(event):
            self._end_search()
        elif self.search.hasFocus() and event.key() == Qt.Key.Key_Escape:
            self._act(lambda _: None)
        elif self.search.hasFocus() and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._find(ARROWS[event.key()][1])
        elif self.papers.hasFocus() and (act := self._act_for(event)):
            self._act(act)
        elif self.papers.hasFocus() and (event.text() == "/" or event.text().isalpha()):
            self.search.setFocus()
            self.search.setText(event.text().strip("/"))
            self._find()
        else:
            super().keyPressEvent(event)

    def _act_for(self, event: QKeyEvent) -> Callable[[Marking], None] | None:
        key, text = event.key(), text_of(event)
        if text.isdecimal():
            return lambda marking: marking.type_digit(int(text))
        if is_enter(event) or text in _ONWARD:
            return Marking.go_on
        if key in ARROWS or key in _ROWS:
            across, down = ARROWS.get(key, (0, _ROWS.get(key, 0)))
            return lambda marking: marking.move(marking.row + down, marking.place + across)
        if key in _SHIFTS:
            return lambda marking: marking.shift(_SHIFTS[key])
        if key == Qt.Key.Key_Home:
            return lambda marking: marking.move(marking.row, 0)
        if key == Qt.Key.Key_Backspace:
            return Marking.rub_out
        return Marking.type_dash if text == "-" else None

    def _find(self, step: int = 0) -> None:
        """With a step, the next or the last of those whose names fit."""
        if not ((marking := self.marking) and self.search.text().strip()):
            return
        typed, row = self.search.text(), marking.row
        if row != self._searched_from:
            marking.move(self._searched_from, 0)
        self._found = False
        if marking.is_the_version_wanted(typed):
            self.outcome.report(f"Press Enter for version {typed.upper()}, or go on with a name.")
            self._show(marking)
            return
        if (
            self.version.isVisible()
            and typed[:-1].upper() in marking.versions
            and typed[-1].isdecimal()
        ):
            # It was no name, but a version and then the first total.
            self._act(lambda m: m.type_version(typed[:-1]))
            self._act(lambda m: m.type_digit(int(typed[-1])))
            return
        with self.outcome.of():
            rows = marking.rows_called(typed)
            place = rows.index(row) + step if step and row in rows else 0
            marking.move(rows[place % len(rows)], 0)
            self._found = bool(step) or len(rows) == 1
        if not self.outcome.failed and rows[1:]:
            names = listed(marking.names[row] for row in rows[:_NAMES_SHOWN])
            self.outcome.report(f"{len(rows)} names fit: {names}. Type more, or press ↓.")
        self._show(marking)

    def _end_search(self) -> None:
        """It stays open until one name fits, or the next paper would go into the wrong row."""
        typed = self.search.text()
        if self._found or not typed.strip():
            self._act(lambda _: None)
        elif self.marking and self.marking.is_the_version_wanted(typed):
            self._act(lambda m: m.type_version(typed))
        else:
            self.outcome.report(self.outcome.text(), failed=True)

    def _swap(self, line: int) -> None:
        if marking := self.marking:
            one, other = marking.names[marking.row], marking.names[line]
            self._act(lambda m: m.swap_with(line))
            if one != other:
                self.outcome.report(_SWAPPED.format(one=one, other=other))

    def _act(self, act: Callable[[Marking], None]) -> None:
        if self.marking:
            name, was_replacing = self.marking.names[self.marking.row], self.marking.is_replacing
            with self.outcome.of():
                act(self.marking)
            if (was_replacing or self.marking.is_replacing) and not self.outcome.failed:
                words = _REPLACING if self.marking.is_replacing else _REPLACED
                self.outcome.report(words.format(name=name), failed=True)
            self._searched_from = self.marking.row
            self.search.clear()
            self.papers.setFocus()
            self._show(self.marking)

    def _show(self, marking: Marking) -> None:
        paper, box = marking.paper(marking.row), marking.box
        self.eyebrow.setText(f"{self._about} · {marking.progress}".upper())
        self._who.setText(marking.names[marking.row])
        self._which.setText(
            f"{box.name}: it is {box.answer()}."
            if box
            else f"Number {marking.labels[marking.place]}"
        )
        match box:
            case HandBox():
                self.fan.show_piles(hand_piles(box.hand))
            case PlayBox():
                self.fan.show_piles([Pile("", box.play.cards)])
            case _:
                self.fan.show_piles(())
        self.version.setCurrentIndex(0 if paper.paper.version is None else paper.paper.version + 1)
        self.keys["Absent"].setText("Present" if paper.paper.absent else "Absent")
        self.swap.setCurrentIndex(-1)
        self.mend.setVisible(marking.is_settled(marking.row) and paper.out_of_step is not None)
        self.undo_button.setEnabled(marking.can_undo)
        self.papers.setCurrentIndex(self.papers.model().index(marking.row, marking.place))
        self.papers.viewport().update()


def _tile(marking: Marking, line: int, place: int) -> Tile:
    paper, name = marking.paper(line), marking.names[line]
    if place == len(marking.labels) + 1 and marking.versions[1:]:
        version = marking.versions[paper.version or 0] if paper.said else ""
        return Tile(version, COLORS.muted, COLORS.panel)
    if place > len(marking.labels):
        remark = paper.remark if marking.is_settled(line) else ""
        return Tile(remark, COLORS.wrong if paper.doubt else COLORS.ink)
    if place == len(marking.labels):
        mark = "" if paper.mark is None else f"{paper.mark}/{len(marking.labels)}"
        return Tile(mark, COLORS.ink, COLORS.panel)
    total, where = marking.total(line, place), f"{name}, number {marking.labels[place]}"
    if total is None or paper.paper.absent:
        sign, word = ("–", "absent") if paper.paper.absent else ("", "blank")
        return Tile(sign, COLORS.muted, COLORS.quiet_wash, f"{where}: {word}")
    if not (paper.said and marking.is_settled(line, place)):
        return Tile(str(total), COLORS.ink, COLORS.quiet_wash, f"{where}: {total}")
    if paper.is_wrong(place):
        return Tile(f"{total}✗", COLORS.missed, COLORS.missed_wash, f"{where}: {total}, wrong")
    return Tile(str(total), COLORS.right, COLORS.right_wash, f"{where}: {total}, right")
