from functools import cache
from random import Random

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from cribtutor.activities.classroom.counts import HandSection, numbered_counts
from cribtutor.activities.classroom.plans import plans
from cribtutor.activities.classroom.presentation import Presentation
from cribtutor.activities.classroom.programs import game_sections
from cribtutor.activities.classroom.slides import Slide
from cribtutor.activities.classroom.team_game import TeamGame
from cribtutor.activities.groups.tournament.lineup import Lineup
from cribtutor.activities.groups.tournament.rankings import Ranking
from cribtutor.activities.groups.tournament.slides import (
    bracket_slides,
    ranking_slides,
    table_slides,
)
from cribtutor.learning.course.lesson_files import course
from cribtutor.rules.agreement import Agreement
from cribtutor.rules.notation import parse_hand
from cribtutor.rules.show import ALL_KINDS
from cribtutor.ui.art import count_art
from cribtutor.ui.art.slide_art import paint_slide
from tests.games import known_game
from tests.nights import night_of, played_out, with_results
from tests.samples import TWENTY_NINE
from tests.slides import presenting

SIZES = [(1920, 1080), (1280, 720), (1024, 768)]
LONG_NAME = "Wilhelmina Featherstonehaugh"


class Watchful(QPainter):
    """Notes the size and the extent of everything written."""

    def __init__(self, device):
        super().__init__(device)
        self.written = []

    def inked(self, box):
        """Without the empty room above the capitals, of which Windows's font has much."""
        metrics = self.fontMetrics()
        return box.adjusted(1, metrics.ascent() - metrics.capHeight(), -1, -5)

    def drawText(self, rect, flags, text):
        if text:
            extent = self.inked(self.boundingRect(rect, flags, text))
            self.written.append((text, self.font().pixelSize(), self.transform().mapRect(extent)))

    def drawStaticText(self, corner, line):
        if line.textFormat() == Qt.TextFormat.RichText:
            extent = self.inked(QRectF(corner, line.size()))
            self.written.append((line.text(), self.font().pixelSize(), extent))
        else:
            self.drawText(QRectF(corner, corner), Qt.TextFlag.TextDontClip.value, line.text())


def written_on(slide, screen, text_percent=100):
    image = QImage(1, 1, QImage.Format.Format_RGB32)
    with Watchful(image) as painter:
        paint_slide(painter, screen, slide, text_percent=text_percent)
    return painter.written


def polled(presentation):
    """With a tally at every question."""
    yield presentation.slide
    while not presentation.at_end:
        if (wanted := presentation.wanted) and not presentation.slide.tally:
            for number in list(wanted.labels)[: 12 if wanted.tallied else 6][::-1]:
                if presentation.wanted and presentation.wanted.labels:
                    presentation.give(number, 10)
        presentation.forward()
        yield presentation.slide


@cache
def every_slide():
    hands = (parse_hand(TWENTY_NINE), parse_hand("AC 2C 3C 4C 5C"), parse_hand("10H 10S JH QH 5H"))
    teams = (LONG_NAME, *"BCDEF")
    games = (known_game(Agreement(teams[:n], target=61), Random(0)) for n in (3, 4))
    presentations = (
        Presentation(numbered_counts(hands, ALL_KINDS, seconds=60)),
        Presentation([TeamGame(hands, teams)]),
        *(Presentation(list(game_sections(game))) for game in games),
        *(Presentation(plan.sections(0, teams)) for plan in plans()),
        *map(presenting, course()),
    )
    slides = (slide for presentation in presentations for slide in polled(presentation))
    return [*(each for each in slides if not each.lifting or each.count > 14), *tournament_slides()]


def tournament_slides():
    names = (LONG_NAME, *(f"Pupil {number}" for number in range(100)))
    for players in (2, 16, 21, 101):
        night = played_out(night_of(players, 1))
        yield from table_slides(Lineup(night, names), 0)
        yield from ranking_slides(Ranking.of(Lineup(night, names)))
        knockout = with_results(night.with_knockout(players), 1)
        yield from bracket_slides(Lineup(knockout, names))[:1]


@pytest.mark.parametrize(("size", "text_percent"), list(zip(SIZES, (100, 150, 125), strict=True)))
def test_nothing_is_small_clipped_or_overlapping(qapp, size, text_percent):
    screen, faults = QRectF(0, 0, *size), set()
    for slide in every_slide():
        written = written_on(slide, screen, text_percent)
        for place, (text, pixels, extent) in enumerate(written):
            others = [other for other, _, box in written[:place] if box.intersects(extent)]
            cut_short = text.endswith("…") and text[:-1][:12] not in LONG_NAME
            if pixels < size[1] / 30 or not screen.contains(extent) or others or cut_short:
                faults.add((slide.title, text, pixels, *others))
    assert sorted(faults)[:8] == []


def test_the_projector_shows_the_skunk_lines(qapp):
    written = written_on(Slide("The board", board=True), QRectF(0, 0, 1280, 720))
    assert {"skunk", "double skunk", "121"} <= {text for text, _, _ in written}


@pytest.mark.parametrize("size", SIZES)
def test_the_cards_of_a_count_stay_large_and_in_place(qapp, monkeypatch, size):
    faces = []
    monkeypatch.setattr(count_art, "paint_card", lambda _, face, *rest, **looks: faces.append(face))
    section = HandSection(parse_hand(TWENTY_NINE), names=("A", "B"), pegs=True)
    for slide in polled(Presentation([section])):
        written_on(slide, QRectF(0, 0, *size))
    assert len({(face.x(), face.width(), face.height()) for face in faces}) == 5
    assert faces[0].height() >= size[1] / 3
