"""Paints a handout as a stack of strips: one tall picture for a screen, or pages for paper."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from cardsapp.art.badges import draw_sparkle
from cardsapp.art.fonts import Face
from cardsapp.art.geometry import polygon, rounded, star
from cardsapp.art.icons import Glyph, draw_glyph
from cardsapp.art.paint import canvas, faded, fill, glow, gold_foil, linear, saved, stroke
from cardsapp.art.palette import GOLD, NIGHT
from cardsapp.scorebook.models.handouts import Handout, RankedLine
from cardsapp.scorebook.ui.inks import ON_NIGHT, ON_PAPER, Inks
from cardsapp.scorebook.ui.plot_painter import PlotPainter
from cardsapp.scorebook.ui.typesetting import CENTRE, PAGE_HEIGHT, PAGE_WIDTH, RIGHT, PagePainter, write
from cardsapp.scorebook.ui.widgets import paint_face, paint_rank
from cardsapp.system.language import translate

_Item = TypeVar("_Item")
_WIDTH, _MARGIN, _PIXELS_A_UNIT = 480, 30, 2
_PAGE_MARGIN = 60
_MOST_CROWNED, _MOST_FACES, _MOST_LINES_A_PICTURE = 4, 4, 40
_FIGURE_WIDTH, _MAIN_FIGURE_WIDTH = 60, 82


class _Strip(NamedTuple):
    height: float
    paint: Callable[[QPainter, QRectF], object]


def handout_picture(handout: Handout) -> QImage:
    strips = list(_Strips(handout, ON_NIGHT, _MOST_LINES_A_PICTURE))
    height = sum(strip.height for strip in strips) + 2 * _MARGIN
    with canvas(_WIDTH + 2 * _MARGIN, height, _PIXELS_A_UNIT, opaque=True) as (image, p):
        whole = QRectF(0, 0, _WIDTH + 2 * _MARGIN, height)
        p.fillRect(whole, linear(0, 0, 0, 620, "#35204f", "#1a1430", NIGHT))
        stroke(p, rounded(whole.adjusted(9, 9, -9, -9), 14), gold_foil(whole), 1.6)
        fill(p, star(whole.center().x(), 9, 8, 3.5), GOLD)
        _paint_strips(strips, _MARGIN, _WIDTH, p)
    return image


def handout_pages(handout: Handout) -> list[PagePainter]:
    pages: list[list[_Strip]] = [[]]
    for strip in _Strips(handout, ON_PAPER, None):
        if sum(each.height for each in pages[-1]) + strip.height > PAGE_HEIGHT - 2 * _PAGE_MARGIN:
            pages.append([])
        pages[-1].append(strip)
    return [partial(_paint_strips, page, _PAGE_MARGIN, PAGE_WIDTH - 2 * _PAGE_MARGIN) for page in pages]


def _paint_strips(strips: Sequence[_Strip], margin: float, width: float, p: QPainter) -> None:
    y = margin
    for strip in strips:
        with saved(p):
            strip.paint(p, QRectF(margin, y, width, strip.height))
        y += strip.height


class _Strips:
    def __init__(self, handout: Handout, inks: Inks, most_lines: int | None) -> None:
        self._handout, self._inks, self._most_lines = handout, inks, most_lines

    def __iter__(self) -> Iterator[_Strip]:
        handout, inks = self._handout, self._inks
        yield self._text(handout.title, 44, 32, inks.accent, Face.TITLE)
        yield self._text(handout.subtitle, 24, 16, inks.muted)
        if handout.crowned:
            yield _Strip(150, self._paint_crowned)
        yield self._text(handout.headline, 46, 22, inks.text, Face.NUMBER)
        if handout.headings:
            yield _Strip(26, partial(self._paint_figures, handout.headings, True))
        yield from self._list(handout.lines, 50, self._paint_line)
        if handout.plot.values:
            yield _Strip(
                260, lambda p, box: PlotPainter(p, handout.plot, inks, 14).paint(box.adjusted(0, 18, 0, 0))
            )
        if handout.grid:
            yield _Strip(
                44, lambda p, box: self._paint_cells(handout.grid[0], 1, p, box.adjusted(0, 18, 0, 0), True)
            )
            yield from self._list(handout.grid[1:], 26, self._paint_cells)
        if handout.plays:
            yield self._text(translate("Scorebook", "The evening's plays"), 52, 17, inks.accent, Face.TITLE)
            yield from self._list(handout.plays, 30, self._paint_play)
        if handout.note:
            yield self._text(handout.note, 34, 14, inks.muted)

    def _text(self, text: str, height: float, size: float, colour: str, face: Face = Face.BODY) -> _Strip:
        return _Strip(height, lambda p, box: write(p, text, box, size, colour, face, CENTRE))

    def _list(
        self, items: Sequence[_Item], height: float, paint: Callable[[_Item, int, QPainter, QRectF], None]
    ) -> Iterator[_Strip]:
        shown = items[: self._most_lines]
        yield from (_Strip(height, partial(paint, item, at)) for at, item in enumerate(shown))
        if more := len(items) - len(shown):
            yield self._text(
                translate("Scorebook", "and {count} more").format(count=more), 26, 15, self._inks.muted
            )

    def _paint_crowned(self, p: QPainter, box: QRectF) -> None:
        names, size, middle = self._handout.crowned[:_MOST_CROWNED], 100, box.center().x()
        y = box.bottom() - size / 2 - 2
        if self._inks is ON_NIGHT:
            glow(p, middle, y, 100 + 25 * len(names), GOLD, 0.4)
            chance = Random(1)
            for at in range(12):
                reach = min(225, len(names) * size / 2 + chance.uniform(15, 130)) * (-1) ** at
                draw_sparkle(p, middle + reach, y + chance.uniform(-75, 40), chance.uniform(3, 9))
        for place, name in enumerate(names):
            x = middle + (place - (len(names) - 1) / 2) * (size + 4)
            paint_face(p, name, QRectF(x - size / 2, y - size / 2, size, size), blocking=True)
            draw_glyph(p, Glyph.CROWN, x, y - size * 0.63, size * 0.2, GOLD)

    def _paint_line(self, line: RankedLine, at: int, p: QPainter, box: QRectF) -> None:
        inks, y = self._inks, box.center().y()
        plate = rounded(box.adjusted(0, 2, 0, -2), 9)
        fill(p, plate, faded(GOLD, 0.2) if line.rank == 1 else faded(inks.text, 0.055))
        if line.rank:
            paint_rank(p, line.rank, box.left() + 22, y, 13, inks.text)
        x = box.left() + (42 if line.rank else 8)
        for name in line.faces[:_MOST_FACES]:
            paint_face(p, name, QRectF(x, y - 19, 38, 38), blocking=True)
            x += 26
        room = QRectF(box)
        room.setLeft(x + 21)
        room.setRight(box.right() - 18 - _MAIN_FIGURE_WIDTH - _FIGURE_WIDTH * (len(line.figures) - 1))
        write(p, line.name, room.translated(0, -8 * bool(line.remark)), 20, inks.text, Face.NUMBER)
        write(p, line.remark, room.translated(0, 11), 13, inks.muted)
        self._paint_figures(line.figures, False, p, box)

    def _paint_figures(self, figures: Sequence[str], are_headings: bool, p: QPainter, box: QRectF) -> None:
        """Paints a line's figures from the right, where the one that ranks stands out."""
        inks, right = self._inks, box.right() - 12
        for at, text in enumerate(reversed(figures)):
            width = _FIGURE_WIDTH if at else _MAIN_FIGURE_WIDTH
            size = 14 if are_headings else 17 if at else 24
            colour = inks.accent if at == 0 else inks.muted if are_headings else inks.text
            cell = QRectF(right - width + 5, box.top(), width - 5, box.height())
            write(p, text, cell, size, colour, Face.BODY if at else Face.NUMBER, RIGHT, whole=True)
            right -= width

    def _paint_cells(
        self, cells: Sequence[str], at: int, p: QPainter, box: QRectF, are_names: bool = False
    ) -> None:
        inks = self._inks
        width = min(90, box.width() * 0.7 / (len(cells) - 1))
        left = box.right() - width * (len(cells) - 1)
        if at % 2 == 0:
            fill(p, rounded(box, 5), faded(inks.text, 0.05))
        write(
            p,
            cells[0],
            QRectF(box.left() + 8, box.top(), left - box.left() - 10, box.height()),
            15,
            inks.muted,
        )
        for column, text in enumerate(cells[1:]):
            cell = QRectF(left + column * width + 2, box.top(), width - 4, box.height())
            colour, face = (inks.accent, Face.NUMBER) if are_names else (inks.text, Face.BODY)
            write(p, text, cell, 16, colour, face, CENTRE, whole=not are_names)

    def _paint_play(self, play: tuple[str, str], at: int, p: QPainter, box: QRectF) -> None:
        rule = polygon([(box.left(), box.top()), (box.right(), box.top())], close=False)
        stroke(p, rule, faded(self._inks.text, 0.13), 1)
        write(p, play[0], box.adjusted(8, 0, -box.width() * 0.55, 0), 17, self._inks.muted)
        write(p, play[1], box.adjusted(box.width() * 0.47, 0, -8, 0), 17, self._inks.text, align=RIGHT)
