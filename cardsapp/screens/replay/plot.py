"""The player's win chance, turn by turn."""

from bisect import bisect_right

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.fonts import Face
from cardsapp.art.geometry import box, oval, polygon
from cardsapp.art.lettering import draw_text
from cardsapp.art.ornaments import draw_panel
from cardsapp.art.paint import faded, fill, linear, saved, stroke
from cardsapp.art.palette import CREAM, DANGER, GOLD, MUTED, NIGHT, READY
from cardsapp.models.review import DuelReview
from cardsapp.system.language import translate
from cardsapp.texts.coaching import chance_text, mark_name
from cardsapp.texts.duel import round_title
from cardsapp.ui.accessible_parts import AccessibleParts, PaintedPart
from cardsapp.ui.labels import painting
from cardsapp.ui.theme import theme
from cardsapp.widgets.marks import draw_mark
from engine.duel.record import replay

_LABEL_PITCH = 26


class ChancePlot(QWidget):
    """A point for the start of each of the player's turns, and one for how the duel ended."""

    picked = Signal(int)  # a number of moves

    def __init__(self, review: DuelReview) -> None:
        super().__init__()
        self._review, self._shown = review, 0
        self._stops = [turn.index for turn in review.turns] + [len(replay(review.record).steps)]
        self._parts = AccessibleParts(self, self._describe)
        self.setAccessibleName(translate("Review", "Win chance"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def point_at(self, shown: int) -> None:
        self._shown = shown
        self._parts.refresh()
        self.update()

    def _describe(self) -> list[PaintedPart]:
        parts = []
        for place, turn in enumerate(self._review.done):
            words = [round_title(turn.turn.round), chance_text(turn.chance)]
            words += [mark_name(turn.better.mark)] if turn.better else []
            area = QRect(round(self.centre_of(place).x()) - 5, 0, 10, self.height())
            parts.append(PaintedPart(place, ", ".join(words), area))
        return parts

    def centre_of(self, place: float) -> QPointF:
        """Where the turn with this place is picked, in the widget's coordinates."""
        return self._point(place, 0.5) * theme.scale

    @property
    def _field(self) -> QRectF:
        grown = theme.text_scale
        return QRectF(0, 0, self.width() / theme.scale, self.height() / theme.scale).adjusted(
            26 + 36 * grown, 15, -24, -12 - 14 * grown
        )

    def _point(self, place: float, chance: float) -> QPointF:
        field = self._field
        x = field.left() + field.width() * place / max(1, len(self._stops) - 1)
        return QPointF(x, field.bottom() - field.height() * chance)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        places = range(len(self._stops))
        nearest = min(places, key=lambda place: abs(self.centre_of(place).x() - event.position().x()))
        self.picked.emit(self._stops[nearest])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        done = self._review.done
        points = [self._point(place, chance) for place, chance in enumerate(self._review.chances)]
        with painting(self) as p:
            p.scale(theme.scale, theme.scale)
            whole = QRectF(1, 1, self.width() / theme.scale - 2, self.height() / theme.scale - 2)
            draw_panel(p, whole, radius=9, shadow=False)
            self._draw_axes(p)
            if len(points) > 1:
                self._draw_curve(p, points)
            self._draw_cursor(p)
            for point in points:
                stroke(p, oval(point.x(), point.y(), 3.5), NIGHT, 3)
                fill(p, oval(point.x(), point.y(), 3.5), CREAM)
            for point, turn in zip(points, done, strict=False):
                if turn.better:
                    draw_mark(p, turn.better.mark, point.x(), point.y(), 11)

    def _draw_axes(self, p: QPainter) -> None:
        field, size = self._field, 14 * theme.text_scale
        for percent in (0, 50, 100):
            y = self._point(0, percent / 100).y()
            fill(p, box(field.left(), y - 0.5, field.width(), 1), faded(MUTED, 0.5 if percent == 50 else 0.2))
            draw_text(p, f"{percent} %", field.left() - 16, y, size, MUTED, align=1)
        turns = self._review.turns
        every = 1 + int(len(turns) * _LABEL_PITCH * theme.text_scale / field.width())
        for place, turn in list(enumerate(turns))[::every]:
            x, y = self._point(place, 0).x(), field.bottom() + 7 + size / 2
            draw_text(p, str(turn.round), x, y, size, MUTED, Face.NUMBER)

    def _draw_curve(self, p: QPainter, points: list[QPointF]) -> None:
        field = self._field
        corners, even = [(point.x(), point.y()) for point in points], field.center().y()
        area = polygon([(corners[0][0], even), *corners, (corners[-1][0], even)])
        for colour, edge in ((READY, field.top()), (DANGER, field.bottom())):
            with saved(p):
                p.setClipRect(QRectF(QPointF(field.left(), even), QPointF(field.right(), edge)).normalized())
                fill(p, area, linear(0, even, 0, edge, faded(colour, 0.12), faded(colour, 0.55)))
        stroke(p, polygon(corners, close=False), GOLD, 2.5)

    def _draw_cursor(self, p: QPainter) -> None:
        stops, field = self._stops, self._field
        place = float(max(0, bisect_right(stops, self._shown) - 1))
        if stops[0] <= self._shown < stops[-1]:
            start, end = stops[int(place)], stops[int(place) + 1]
            place += (self._shown - start) / (end - start)
        x = self._point(place, 0).x()
        fill(p, box(x - 1, field.top() - 6, 2, field.height() + 10), CREAM)
        fill(p, polygon([(x - 6, field.top() - 12), (x + 6, field.top() - 12), (x, field.top() - 4)]), CREAM)
