import subprocess
import sys
import threading

import pytest
from attrs import field, frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from cardsapp.art.backdrops import ChapterScenery, Landscape
from cardsapp.art.cache import PixmapCache, device_width, paint_picture
from cardsapp.art.cards import CardBack, CardShadow, WholeCard
from cardsapp.art.paint import canvas
from cardsapp.art.picture import Picture
from engine.cards.elements import Element
from engine.cards.notation import parse_card
from tests.support.art import speaking
from tests.support.game import wait_until

CARD = WholeCard(parse_card("fire 5/4"), 100)


@frozen
class Square(Picture):
    """Its rendering waits for the gate to open."""

    side: int
    gate: threading.Event | None = field(default=None, eq=False)
    begun: threading.Event = field(factory=threading.Event, eq=False)

    def render(self):
        self.begun.set()
        if self.gate:
            self.gate.wait(10)
        if self.side < 0:
            raise ValueError("no such square")
        return QImage(self.side, self.side, QImage.Format.Format_RGB32)

    def placeholder(self):
        return self if self.side == 1 else Square(1)


@pytest.fixture
def cache(qapp):
    cache = PixmapCache(budget=1_000_000)
    yield cache
    cache.close()


@pytest.fixture
def arrivals(cache):
    arrived = []
    cache.ready.connect(arrived.append)
    return arrived


def hold_up(cache):
    """Keeps the worker busy until the returned gate is set."""
    slow = Square(2, threading.Event())
    cache.request(slow)
    QApplication.processEvents()  # the frame has ended
    assert slow.begun.wait(10)
    return slow.gate


def test_a_picture_is_rendered_once(cache):
    assert cache.peek(CARD) is None
    assert cache.get(CARD).cacheKey() == cache.get(CARD).cacheKey() == cache.request(CARD).cacheKey()


def test_the_budget_holds_and_the_longest_unused_goes_first(cache):
    for side in range(200, 230):
        cache.get(Square(side))
        cache.get(Square(200))
        assert cache.bytes_used <= cache.budget
    assert cache.peek(Square(200)) is not None
    assert cache.peek(Square(229)) is not None
    assert cache.peek(Square(201)) is None


def test_a_picture_larger_than_the_budget_is_kept_alone(cache):
    cache.get(CARD)
    cache.get(Square(600))
    assert cache.peek(Square(600)) is not None
    assert cache.bytes_used == 600 * 600 * 4


def test_a_request_gives_a_placeholder_and_then_the_same_picture_as_get(cache, qtbot):
    with qtbot.waitSignal(cache.ready) as ready:
        placeholder = cache.request(CARD).toImage()
    assert ready.args == [CARD]
    assert cache.request(CARD).toImage() == CARD.render() != placeholder


def test_another_size_stands_in(cache):
    small = cache.get(CARD)
    assert cache.request(WholeCard(CARD.card, 300)).cacheKey() == small.cacheKey()


def test_the_newest_request_is_served_first_and_each_only_once(cache, arrivals, qtbot):
    gate = hold_up(cache)
    for side in (3, 4, 5, 3, 2):
        cache.request(Square(side))
    gate.set()
    qtbot.waitUntil(lambda: not cache.busy)
    assert [square.side for square in arrivals] == [2, 3, 5, 4]


def test_resizing_renders_only_the_last_size_but_keeps_thumbnails(cache, arrivals, qtbot):
    gate = hold_up(cache)
    wanted = [ChapterScenery(1, 40, 20), ChapterScenery(1, 160, 90), Landscape(Element.AIR, 120, 70)]
    for picture in (Landscape(Element.AIR, 100, 60), Landscape(Element.AIR, 110, 60), *wanted):
        cache.request(picture)
    gate.set()
    qtbot.waitUntil(lambda: not cache.busy)
    assert set(arrivals[1:]) == set(wanted)


def test_a_picture_that_fails_is_logged_and_stops_nothing(cache, qtbot, caplog):
    cache.request(Square(7))
    cache.request(Square(-1))
    qtbot.waitUntil(lambda: not cache.busy)
    assert "no such square" in caplog.text
    assert cache.peek(Square(7)).width() == 7


def test_each_language_has_its_own_cards(cache):
    with speaking("de"):
        german, back = cache.get(CARD).toImage(), cache.get(CardBack(50))
    assert cache.get(CARD).toImage() != german
    assert cache.get(CardBack(50)).cacheKey() == back.cacheKey()


def test_a_card_rendered_across_a_change_of_language_is_not_kept(cache, qtbot):
    gate = hold_up(cache)
    with speaking("de"):
        cache.request(CARD)
    gate.set()
    qtbot.waitUntil(lambda: not cache.busy)
    with speaking("de"):
        assert cache.peek(CARD) is None


@pytest.mark.parametrize("ratio", [1, 1.5, 2])
def test_pictures_are_painted_pixel_for_pixel_on_any_screen(qapp, ratio):
    with canvas(278, 378) as (screen, _):
        pass
    screen.setDevicePixelRatio(ratio)
    painter = QPainter(screen)
    picture = CardBack(device_width(painter, 250 / ratio))
    paint_picture(painter, picture, QRectF(0.2, 0.1, 278 / ratio, 378 / ratio))
    painter.end()
    screen.setDevicePixelRatio(1)
    assert screen == CardBack(250).render()


def test_the_program_can_end_while_cards_are_being_rendered():
    script = """
from PySide6.QtGui import QGuiApplication
from cardsapp.art.cache import pixmaps
from cardsapp.art.cards import WholeCard
from engine.cards.card import all_base_cards
application = QGuiApplication([])
for card in all_base_cards():
    pixmaps().request(WholeCard(card, 200))
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stderr) == (0, "")


def test_a_painter_that_notes_what_it_awaits_is_given_another_size(qapp):
    cache, awaited = PixmapCache(), set()
    small = cache.get(CardShadow(40))
    with cache.noting(awaited):
        assert cache.get(CardShadow(200)).size() == small.size()
    assert awaited == {CardShadow(200)}
    wait_until(lambda: not cache.busy)
    assert cache.peek(CardShadow(200)).width() > small.width()
