"""What drawing costs, and what it costs the interface thread: `python -m tests.benchmarks.art`."""

import os
import statistics
import time

from PySide6.QtCore import QEventLoop, QRectF, QTimer
from PySide6.QtGui import QGuiApplication

from cardsapp.art.backdrops import Arena, ChapterScenery, Landscape
from cardsapp.art.cache import pixmaps
from cardsapp.art.cards import Stats, StatsOverlay, WholeCard, paint_card
from cardsapp.art.finishes import paint_finish
from cardsapp.art.fonts import load_fonts
from cardsapp.art.paint import canvas, placed
from cardsapp.art.portraits import PortraitPicture
from engine.cards.card import all_base_cards
from engine.cards.elements import Element
from engine.cards.rarity import Rarity
from tests.support.art import MAGES

CARD = QRectF(0, 0, 170, 238)
COLUMNS = 9
FRAME = 1 / 60


def cpu_ms(action, *arguments, clock=time.process_time):
    """Of the whole process by default, because Qt hands large fills to threads of its own."""
    start = clock()
    action(*arguments)
    return (clock() - start) * 1000


def report(name, times):
    worst = statistics.quantiles(times, n=100, method="inclusive")[-1]
    print(f"{name:52} median {statistics.median(times):7.2f} ms   99th percentile {worst:7.2f} ms")


def renders(name, pictures):
    report(name, [cpu_ms(picture.render) for picture in pictures])


def finishes(painter, note=""):
    for rarity in list(Rarity)[1:]:
        card = all_base_cards()[0].with_rarity(rarity)
        times = [cpu_ms(paint_finish, painter, card, CARD, step / 200) for step in range(600)]
        report(f"finish, {rarity.word}{note}", times[200:])


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(max(0, round(seconds * 1000)), loop.quit)
    loop.exec()


def scrolling(painter, name, cards):
    """A full window of cards moves 30 pixels a frame."""
    cpu, wall = [], []

    def frame(offset):
        for index in range(offset // 260 * COLUMNS, min((offset // 260 + 5) * COLUMNS, len(cards))):
            place = CARD.translated(20 + index % COLUMNS * 200, index // COLUMNS * 260 - offset)
            paint_card(painter, cards[index], place, blocking=False)

    for offset in range(0, len(cards) // COLUMNS * 260, 30):
        start = time.perf_counter()
        cpu.append(cpu_ms(frame, offset, clock=time.thread_time))
        wall.append((time.perf_counter() - start) * 1000)
        wait(start + FRAME - time.perf_counter())
    report(f"scrolling {name}, CPU of a frame", cpu)
    report(f"scrolling {name}, clock time of a frame", wall)
    print(f"cache holds {pixmaps().bytes_used / 2**20:.0f} MB")


def stalls(picture):
    """How late a 1 ms timer fires while the picture is rendered in the background."""
    pixmaps().close()
    pixmaps().request(picture)
    delays = []
    while pixmaps().busy:
        start = time.perf_counter()
        wait(0.001)
        delays.append((time.perf_counter() - start) * 1000)
    print(
        f"{type(picture).__name__} at 4K: ready in {sum(delays):.0f} ms, longest stall {max(delays):.0f} ms"
    )


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _application = QGuiApplication([])
    print(f"loading the fonts: {cpu_ms(load_fonts):.1f} ms")
    cards = all_base_cards()
    renders("card at 170 px, first time", [WholeCard(card, 170) for card in cards[::3]])
    renders("card at 170 px, shapes known", [WholeCard(card, 170) for card in cards[::3]])
    renders(
        "ultimate card at 500 px", [WholeCard(card.with_rarity(Rarity.ULTIMATE), 500) for card in cards[::20]]
    )
    renders("numbers at 170 px", [StatsOverlay(Stats.of(card), 170) for card in cards[::5]])
    renders("portrait at 170 px", [PortraitPicture(mage, 170) for mage in MAGES])
    with canvas(1920, 1080, opaque=True) as (_, painter):
        finishes(painter)
        with placed(painter, 100, 100, turn=7):
            finishes(painter, ", card turned")
        scrolling(painter, "one cached card", cards[:1] * len(cards))
        scrolling(painter, "550 cold cards", cards)
    for picture in (
        Arena(Element.EARTH, 3840, 2160),
        Landscape(Element.FIRE, 3840, 2160),
        ChapterScenery(5, 3840, 2160),
    ):
        stalls(picture)


if __name__ == "__main__":
    main()
