"""One land's places, and the paths between them."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardsapp.art.fonts import Face
from cardsapp.art.geometry import oval
from cardsapp.art.icons import Glyph, draw_emblem, draw_glyph, draw_trait
from cardsapp.art.lettering import draw_text
from cardsapp.art.ornaments import Tone, draw_halo, draw_plate, plate_ink
from cardsapp.art.paint import canvas, faded, fill, radial, stroke
from cardsapp.art.palette import CREAM, DANGER, GOLD, MUTED, NIGHT, READY
from cardsapp.art.portraits import Portrait, paint_portrait
from cardsapp.art.sites import paint_site
from cardsapp.models.faces import mage_portrait
from cardsapp.system.language import translate
from cardsapp.texts.cards import element_name
from cardsapp.texts.expedition import place_texts
from cardsapp.ui.buttons import BaseButton, Handler
from cardsapp.ui.labels import painting
from cardsapp.ui.portrait_view import repaint_as_art_arrives
from cardsapp.ui.theme import px, theme
from engine.modes.expedition.lands import STEPS_PER_LAND, Land, Place, PlaceKind
from engine.modes.expedition.opponents import mage_traits
from engine.modes.expedition.run import Phase, Run
from engine.modes.expedition.ways import is_in_sight, open_places, places_ahead, places_at

_GLOW = 10
_START = 56  # the room on the left, where the player enters the land
_TONES = {PlaceKind.ELITE: Tone.RED, PlaceKind.GATEKEEPER: Tone.RED, PlaceKind.BOSS: Tone.RED}


class PlaceButton(BaseButton):
    def __init__(self, run: Run, place: Place, hero: Portrait, is_ahead: bool, on_click: Handler) -> None:
        self.place, self._run, self._hero, self.is_chosen = place, run, hero, False
        self._is_seen, self._is_open = is_in_sight(run, place), place in open_places(run)
        self.is_visited = run.path[place.step : place.step + 1] == (place.lane,)
        self._is_missed = not (is_ahead or self.is_visited)
        self.diameter = 124 if place.ends_land else 82 if place.mage else 72
        kind, mage = place_texts(place.kind)[0], place.mage
        self._name = "?" if not self._is_seen else mage.name if mage else kind
        described = f"{mage.name}: {kind}, {element_name(mage.element)}" if mage else kind
        super().__init__(described if self._is_seen else translate("Expedition", "Hidden in fog"), on_click)
        self.setAccessibleDescription(". ".join(filter(None, (self._state_text(), self._ways_text()))))

    def _state_text(self) -> str:
        if self._is_open:
            state = translate("Expedition", "You can go here")
        elif self.is_visited:
            state = translate("Expedition", "Visited")
        else:
            state = (
                translate("Expedition", "Out of reach")
                if self._is_missed
                else translate("Expedition", "Ahead of you")
            )
        step = translate("Expedition", "Step {number}").format(number=self.place.step % STEPS_PER_LAND + 1)
        return f"{step}. {state}"

    def _ways_text(self) -> str:
        onward = [places_at(self._run, self.place.step + 1)[lane] for lane in self.place.exits]
        names = [
            each.mage.name if each.mage else place_texts(each.kind)[0]
            for each in onward
            if is_in_sight(self._run, each)
        ]
        return translate("Expedition", "Leads to {places}").format(places=", ".join(names)) if names else ""

    @property
    def _text_scale(self) -> float:
        return float(theme.text_scale**0.6)  # neighbours leave no room to grow in step with the text

    def size_within(self, width: float) -> QSize:
        height = self.diameter + _GLOW + 20 * self._text_scale
        return QSize(
            round(max(px(self.diameter + 2 * _GLOW), min(width, px(116 * self._text_scale)))), px(height)
        )

    @property
    def centre(self) -> QPointF:
        return QPointF(self.x() + self.width() / 2, self.y() + px(_GLOW + self.diameter / 2))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p:
            p.scale(theme.scale, theme.scale)
            radius, width = self.diameter / 2, self.width() / theme.scale
            x, y = width / 2, radius + _GLOW
            if self.is_chosen or self._is_open or self.underMouse():
                colour = "#fff3c0" if self.is_chosen or not self._is_open else READY
                draw_halo(p, oval(x, y, radius - 3), colour, _GLOW + 3, 1.2 if self.is_chosen else 0.7)
            self._draw_picture(p, x, y, radius)
            if self._is_missed:
                fill(p, oval(x, y, radius - 1), faded(NIGHT, 0.62))
            self._draw_marks(p, x, y, radius * 0.76)
            height = 22 * self._text_scale
            plate_width = min(width - 8, 112 * self._text_scale)
            plate = QRectF(x - plate_width / 2, self.height() / theme.scale - 4 - height, plate_width, height)
            tone = Tone.GOLD if self.is_chosen else _TONES.get(self.place.kind, Tone.PLAIN)
            tone = tone if self._is_seen or self.is_chosen else Tone.PLAIN
            draw_plate(p, plate, tone, enabled=not self._is_missed)
            ink, size = plate_ink(tone, not self._is_missed), 13.5 * self._text_scale
            draw_text(p, self._name, x, plate.center().y(), size, ink, Face.TITLE, fit=plate_width - 14)

    def _draw_picture(self, p: QPainter, x: float, y: float, radius: float) -> None:
        square = QRectF(x - radius, y - radius, 2 * radius, 2 * radius)
        if not self._is_seen:
            fill(p, oval(x, y, radius - 3), radial(x, y - radius / 3, radius * 1.3, "#8f88a8", "#241e38"))
            stroke(p, oval(x, y, radius - 3), NIGHT, 4)
            draw_glyph(
                p, Glyph.DUEL if self.place.mage else Glyph.CAMPAIGN, x, y - 3, radius * 0.45, "#1a142c"
            )
        elif self.place.mage:
            paint_portrait(p, mage_portrait(self.place.mage), square, blocking=False)
        else:
            paint_site(p, self.place.kind, square)

    def _draw_marks(self, p: QPainter, x: float, y: float, reach: float) -> None:
        run, place = self._run, self.place
        if place.mage and self._is_seen and not self._is_missed:
            draw_emblem(p, place.ally, x - reach - 9, y - reach + 19, 8)
            draw_emblem(p, place.mage.element, x - reach, y - reach, 12)
            for order, trait in enumerate(mage_traits(run, place)[:2]):
                draw_trait(p, trait, x + reach + 5 * order, y - reach + 27 * order, 13)
        if self.is_visited and place.step == run.step:
            paint_portrait(p, self._hero, QRectF(x - reach - 20, y - 8, 40, 40), blocking=False)
        if self.is_visited and (place.step < run.step or run.phase is Phase.TRAVEL):
            is_lost = place.step in run.lost_at
            fill(p, oval(x + reach, y + reach * 0.5, 12), NIGHT)
            stroke(p, oval(x + reach, y + reach * 0.5, 12), GOLD, 1.3)
            glyph, ink = (Glyph.CROSS, DANGER) if is_lost else (Glyph.CHECK, READY)
            draw_glyph(p, glyph, x + reach, y + reach * 0.5, 7.5, ink)


class LandMap(QWidget):
    picked = Signal(object)

    def __init__(self, run: Run, land: Land, hero: Portrait) -> None:
        super().__init__()
        self._run, self._land, self._hero = run, land, hero
        self._ground: QImage | None = None
        self._ahead = places_ahead(run)
        self.waypoints = {
            place: PlaceButton(run, place, hero, place in self._ahead, partial(self.picked.emit, place))
            for step in land.steps
            for place in step
        }
        for waypoint in self.waypoints.values():
            waypoint.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        repaint_as_art_arrives(self)
        theme.changed.connect(self._arrange)

    def mark(self, chosen: Place) -> None:
        for place, waypoint in self.waypoints.items():
            waypoint.is_chosen = place == chosen
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(700), px(440))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        column = (self.width() - px(_START + 24)) / STEPS_PER_LAND
        for within, step in enumerate(self._land.steps):
            for place in step:
                waypoint = self.waypoints[place]
                size = waypoint.size_within(column)
                # Columns of three sway a little, so that the land does not look like a table.
                sway = ((place.step * 5 + place.lane * 3) % 7 - 3) * 0.012 * (len(step) == 3)
                x = px(_START) + (within + 0.5) * column + px(10) * place.ends_land
                y = ((place.lane + 0.5) / len(step) + sway) * self.height()
                top = max(0, min(round(y - size.height() / 2), self.height() - size.height()))
                left = min(round(x - size.width() / 2), self.width() - size.width())
                waypoint.setGeometry(left, top, size.width(), size.height())
        self._ground = None
        self.update()

    @property
    def _start(self) -> QPointF:
        return QPointF(px(24), self.height() / 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._ground = self._ground or self._draw_ground()
        with painting(self) as p:
            p.drawImage(self.rect(), self._ground)
            if self._run.step + 1 == self._land.steps[0][0].step:
                square = QRectF(self._start - QPointF(px(23), px(23)), QSize(px(46), px(46)))
                paint_portrait(p, self._hero, square, blocking=False)

    def _draw_ground(self) -> QImage:
        run, steps = self._run, self._land.steps
        ways: list[tuple[Place | None, Place]] = [(None, place) for place in steps[0]]
        for step, following in pairwise(steps):
            ways += [(place, following[lane]) for place in step for lane in place.exits]
        with canvas(self.width(), self.height(), self.devicePixelRatio()) as (image, p):
            for origin, goal in ways:
                start = self.waypoints[origin] if origin else None
                end = self.waypoints[goal]
                is_from_path = start is None or start.is_visited
                if is_from_path and end.is_visited:
                    look = GOLD, 6.0, False
                elif is_from_path and goal in self._ahead and goal.step == run.step + 1:
                    look = READY, 6.0, True
                elif goal in self._ahead and (origin is None or origin in self._ahead):
                    look = CREAM, 4.5, True
                else:
                    look = MUTED, 2.5, True
                _draw_way(p, start.centre if start else self._start, end.centre, *look)
            fill(p, oval(self._start.x(), self._start.y(), px(13)), NIGHT)
            draw_glyph(p, Glyph.STAR, self._start.x(), self._start.y(), px(9))
        return image


def _draw_way(p: QPainter, start: QPointF, end: QPointF, colour: str, width: float, dotted: bool) -> None:
    way, bend = QPainterPath(start), QPointF((end.x() - start.x()) * 0.6, 0)
    way.cubicTo(start + bend, end - bend, end)
    stroke(p, way, faded(NIGHT, 0.6), px(width * 2.4))
    pen = QPen(faded(colour, 1), theme.scale * width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
    if dotted:
        pen.setDashPattern([0.01, 10 / width])
    p.strokePath(way, pen)
