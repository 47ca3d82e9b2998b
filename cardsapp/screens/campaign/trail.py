"""A chapter's mages along a winding trail."""

from collections.abc import Callable, Hashable, Iterator
from itertools import pairwise

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardsapp.art.fonts import Face
from cardsapp.art.geometry import oval, rounded, star
from cardsapp.art.icons import Glyph, draw_glyph, draw_star
from cardsapp.art.lettering import draw_text
from cardsapp.art.ornaments import Tone, draw_halo, draw_plate, plate_ink
from cardsapp.art.paint import canvas, faded, fill, stroke
from cardsapp.art.palette import CREAM, GOLD, MUTED, NIGHT, READY
from cardsapp.art.picture import Picture
from cardsapp.art.portraits import paint_portrait
from cardsapp.models.faces import mage_portrait
from cardsapp.texts.challenges import highest_won_text, stars_text
from cardsapp.texts.mages import chapter_name
from cardsapp.texts.progress import chapter_text, stage_text
from cardsapp.ui.buttons import BaseButton
from cardsapp.ui.labels import painting
from cardsapp.ui.portrait_view import repaint_as_art_arrives
from cardsapp.ui.theme import px, text_px, theme
from cardsapp.ui.timely_painting import paint_timely
from engine.career.profile import Profile
from engine.modes.campaign.stars import Stars, earned_stars, total_stars
from engine.progress.campaign import Campaign, Chapter, Stage
from engine.progress.chapters import is_open

# Where the stages lie, as shares of the trail's width and height. Every other chapter is mirrored.
_PLACES = (
    (0.09, 0.86),
    (0.30, 0.82),
    (0.51, 0.86),
    (0.72, 0.83),
    (0.90, 0.63),
    (0.62, 0.55),
    (0.39, 0.55),
    (0.14, 0.42),
    (0.46, 0.26),
    (0.81, 0.19),
)
_GLOW = 10
_DOT_SPACING = 15


class StageButton(BaseButton):
    def __init__(self, stage: Stage, pick: Callable[[Stage], None]) -> None:
        super().__init__("", lambda: pick(self.stage))
        self.stage = stage
        self._diameter = 140 if stage.is_boss else 92
        self.is_open = self._chosen = False
        self._stars = 0
        self._challenge: int | None = None

    def refresh(self, stage: Stage, profile: Profile, chosen: bool) -> None:
        self.stage, self._chosen = stage, chosen
        self.is_open, self._stars = is_open(profile, stage), earned_stars(profile, stage)
        self._challenge = profile.challenges_won.get(stage.id)
        won = [] if self._challenge is None else [highest_won_text(self._challenge, len(stage.ladder))]
        self.set_text(", ".join([f"{stage_text(stage)}: {stage.mage.name}", stars_text(self._stars), *won]))

    @property
    def _plate_width(self) -> float:
        return 64 + 44 * theme.text_scale  # neighbours leave no room to grow in step with the text

    def sizeHint(self) -> QSize:
        return QSize(
            px(max(self._diameter + 2 * _GLOW, self._plate_width + 8)),
            px(self._diameter + _GLOW) + text_px(20),
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p:
            p.scale(theme.scale, theme.scale)
            radius = self._diameter / 2
            x, y = self.width() / theme.scale / 2, radius + _GLOW
            disc = oval(x, y, radius - 3)
            if self._chosen or self.underMouse():
                draw_halo(p, disc, "#fff3c0", _GLOW + 3, 1.1 if self._chosen else 0.6)
            paint_portrait(
                p,
                mage_portrait(self.stage.mage),
                QRectF(x - radius, _GLOW, 2 * radius, 2 * radius),
                blocking=False,
            )
            if not self.is_open:
                fill(p, oval(x, y, radius - 1), faded(NIGHT, 0.5))
            self._draw_marks(p, x, y, radius * 0.74)
            self._draw_name(p, x, self.height() / theme.scale)
            if self.is_open:
                self._draw_stars(p, x, self.height() / theme.scale - 11 - 24 * theme.text_scale)

    def _draw_stars(self, p: QPainter, x: float, y: float) -> None:
        for each in Stars:
            draw_star(p, each <= self._stars, x + (each - Stars.TWO) * 21, y - 3 * (each is Stars.TWO), 10.5)

    def _draw_marks(self, p: QPainter, x: float, y: float, reach: float) -> None:
        for side in (-1, 1):
            fill(p, oval(x + side * reach, y - reach, 12), NIGHT)
            stroke(p, oval(x + side * reach, y - reach, 12), GOLD if self.is_open else "#5a5470", 1.3)
        ink = CREAM if self.is_open else MUTED
        draw_text(p, str(self.stage.number), x - reach, y - reach, 17, ink, Face.NUMBER)
        if self._challenge:
            is_top = self._challenge >= len(self.stage.ladder)
            badge = rounded(QRectF(x + reach - 13, y - reach - 12, 38, 24), 12)
            fill(p, badge, GOLD if is_top else NIGHT)
            stroke(p, badge, GOLD, 1.3)
            ink = NIGHT if is_top else READY
            draw_glyph(p, Glyph.CROWN if is_top else Glyph.UP, x + reach - 4, y - reach, 6, ink)
            draw_text(p, str(self._challenge), x + reach + 11, y - reach, 16, ink, Face.NUMBER)
            return
        glyph, ink = (
            (Glyph.CHECK, READY)
            if self._stars
            else (Glyph.DUEL, GOLD)
            if self.is_open
            else (Glyph.LOCK, MUTED)
        )
        draw_glyph(p, glyph, x + reach, y - reach, 7.5, ink)

    def _draw_name(self, p: QPainter, x: float, bottom: float) -> None:
        grown = theme.text_scale
        plate = QRectF(x - self._plate_width / 2, bottom - 4 - 24 * grown, self._plate_width, 24 * grown)
        tone = Tone.GOLD if self._chosen else Tone.RED if self.stage.is_boss else Tone.PLAIN
        draw_plate(p, plate, tone, enabled=self.is_open)
        ink = plate_ink(tone, self.is_open)
        draw_text(
            p,
            self.stage.mage.name,
            x,
            plate.center().y(),
            14 * grown,
            ink,
            Face.TITLE,
            fit=plate.width() - 14,
        )


class Trail(QWidget):
    picked = Signal(object)

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self._stars = 0
        # Enough for the longest chapter. The others leave some unused.
        longest = max(map(campaign.stages_of, campaign.chapters), key=len)
        self.waypoints = self._all_waypoints = [StageButton(stage, self.picked.emit) for stage in longest]
        for waypoint in self.waypoints:
            waypoint.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        repaint_as_art_arrives(self)
        theme.changed.connect(self._arrange)

    @property
    def _mirrored(self) -> bool:
        return self.waypoints[0].stage.chapter.number % 2 == 0

    def refresh(self, profile: Profile, chosen: Stage) -> None:
        stages = profile.campaign.stages_of(chosen.chapter)
        self.waypoints = self._all_waypoints[-len(stages) :]
        for waypoint in self._all_waypoints:
            waypoint.setVisible(waypoint in self.waypoints)
        for waypoint, stage in zip(self.waypoints, stages, strict=True):
            waypoint.refresh(stage, profile, stage == chosen)
        self._stars = total_stars(profile, stages)
        self._arrange()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(640), px(460))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        for waypoint, (x, y) in zip(self.waypoints, _places(len(self.waypoints)), strict=True):
            size = waypoint.sizeHint()
            left = round((1 - x if self._mirrored else x) * self.width() - size.width() / 2)
            top = round(y * self.height() - size.height() / 2)
            waypoint.resize(size)
            waypoint.move(
                max(0, min(left, self.width() - size.width())),
                max(0, min(top, self.height() - size.height())),
            )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        centres = [QRectF(waypoint.geometry()).center() / theme.scale for waypoint in self.waypoints]
        ground = _Ground(
            self.waypoints[0].stage.chapter,
            self._mirrored,
            self._stars,
            tuple((centre.x(), centre.y()) for centre in centres),
            tuple(waypoint.is_open for waypoint in self.waypoints[1:]),
            (self.width() / theme.scale, self.height() / theme.scale),
            theme.scale * self.devicePixelRatio(),
            theme.text_scale,
        )
        with painting(self) as p:
            paint_timely(p, ground, QRectF(self.rect()), slow=True)


@frozen
class _Ground(Picture):
    """The path and the chapter's title."""

    chapter: Chapter
    mirrored: bool
    stars: int
    centres: tuple[tuple[float, float], ...]
    walked: tuple[bool, ...]
    size: tuple[float, float]
    scale: float
    text_scale: float

    has_words = True

    @property
    def subject(self) -> Hashable:
        return _Ground, self.chapter

    def supersedes(self, other: Picture) -> bool:
        return isinstance(other, _Ground)

    def render(self) -> QImage:
        with canvas(*self.size, self.scale) as (image, p):
            legs = _legs([QPointF(*centre) for centre in self.centres])
            for leg, walked in zip(legs, self.walked, strict=True):
                _draw_leg(p, leg, walked)
            self._draw_title(p)
        return image

    def _draw_title(self, p: QPainter) -> None:
        chapter, width = self.chapter, self.size[0]
        x, align = (width - 6, 1) if self.mirrored else (6, 0)
        grown = self.text_scale
        tally = f"{self.stars} / {len(Stars) * len(self.centres)}"
        inwards, below = 1 - 2 * align, 54 + 26 * grown
        draw_star(p, True, x + 11 * inwards, below, 10.5)
        draw_text(p, tally, x + 28 * inwards, below, 19, CREAM, Face.NUMBER, align=align, outline=4)
        draw_text(
            p, chapter_text(chapter), x, 16 * grown, 17 * grown, GOLD, Face.TITLE, align=align, outline=4
        )
        name = chapter_name(chapter)
        draw_text(p, name, x, 22 + 24 * grown, 32, CREAM, Face.TITLE, align=align, outline=5, fit=width * 0.6)


def _places(count: int) -> Iterator[tuple[float, float]]:
    """Spreads any number of stages evenly along `_PLACES`."""
    for stage in range(count):
        leg, share = divmod(stage * (len(_PLACES) - 1) / (count - 1), 1)
        (x, y), (next_x, next_y) = _PLACES[int(leg)], _PLACES[int(leg) + bool(share)]
        yield x + (next_x - x) * share, y + (next_y - y) * share


def _legs(points: list[QPointF]) -> list[QPainterPath]:
    """A smooth curve through the points, cut at each."""
    padded = [points[0], *points, points[-1]]
    headings = [(after - before) / 4 for before, after in zip(padded, padded[2:], strict=False)]
    legs = []
    for (start, out), (end, into) in pairwise(zip(points, headings, strict=True)):
        leg = QPainterPath(start)
        leg.cubicTo(start + out, end - into, end)
        legs.append(leg)
    return legs


def _draw_leg(p: QPainter, leg: QPainterPath, walked: bool) -> None:
    stroke(p, leg, faded(NIGHT, 0.55), 15)
    dots = max(1, round(leg.length() / _DOT_SPACING))
    for dot in range(dots):
        point = leg.pointAtPercent(leg.percentAtLength(leg.length() * dot / dots))
        if walked:
            fill(p, star(point.x(), point.y(), 6, 2.6), GOLD)
        else:
            fill(p, oval(point.x(), point.y(), 2.2), faded(MUTED, 0.7))
