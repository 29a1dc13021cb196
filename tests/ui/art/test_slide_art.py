from functools import cache
from random import Random

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from cribtutor.activities.classroom import sources
from cribtutor.activities.classroom.plays import DealSection
from cribtutor.activities.classroom.presentation import Presentation
from cribtutor.learning.course.lesson_files import course
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.cards import DECK
from cribtutor.rules.notation import parse_hand
from cribtutor.rules.show import ALL_KINDS
from cribtutor.ui.art.slide_art import paint_slide
from tests.games import known_game
from tests.samples import TWENTY_NINE, find_lesson
from tests.slides import slides_of


class Watchful(QPainter):
    """Notes the size and the extent of everything written."""

    def __init__(self, device):
        super().__init__(device)
        self.written = []

    def drawText(self, rect, flags, text):
        if text:
            extent = self.boundingRect(rect, flags, text).adjusted(1, 5, -1, -5)
            self.written.append((text, self.font().pixelSize(), self.transform().mapRect(extent)))

    def drawStaticText(self, corner, line):
        self.drawText(QRectF(corner, corner), Qt.TextFlag.TextDontClip.value, line.text())


def written_on(slide, screen):
    image = QImage(1, 1, QImage.Format.Format_RGB32)
    with Watchful(image) as painter:
        paint_slide(painter, screen, slide, 0, slide.ledger, 1)
    return painter.written


@cache
def every_slide():
    hands = sources.hand_list([parse_hand(TWENTY_NINE), parse_hand("AC 2C 3C 4C 5C")])
    poll, teams = (
        sources.polling(hands, lambda: ALL_KINDS, 60),
        sources.team_game(hands, lambda: ALL_KINDS),
    )
    for number in (*range(12, 30), 21, 21):
        poll.give_number(number)
    teams.give_number(20)
    names = ("Wilhelmina Featherstonehaugh", "B", "C", "D")
    game = sources.saved_game(known_game(Agreement(names, target=61), Random(0)))
    deal = Presentation.of([DealSection(tuple(Random(3).sample(DECK, 13)))])
    presentations = (poll, teams, game, deal, *map(sources.lesson, course()))
    slides = (slide for presentation in presentations for slide in slides_of(presentation))
    return [slide for slide in slides if not slide.lifting or slide.count > 24]


@pytest.mark.parametrize("size", [(1920, 1080), (1280, 720), (1024, 768)])
def test_nothing_is_small_clipped_or_overlapping(qapp, size):
    screen, faults = QRectF(0, 0, *size), set()
    for slide in every_slide():
        written = written_on(slide, screen)
        for place, (text, pixels, extent) in enumerate(written):
            others = [other for other, _, box in written[:place] if box.intersects(extent)]
            if pixels < size[1] / 30 or not screen.contains(extent) or others:
                faults.add((slide.title, text, pixels, *others))
    assert sorted(faults)[:8] == []


def test_the_projector_shows_the_skunk_lines(qapp):
    written = written_on(sources.lesson(find_lesson("the-board")).slide, QRectF(0, 0, 1280, 720))
    assert {"skunk", "double skunk", "121"} <= {text for text, _, _ in written}
