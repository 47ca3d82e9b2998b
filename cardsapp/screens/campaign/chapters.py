"""A chapter's tab: a small view of its scenery."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from cardsapp.art.backdrop_base import paint_backdrop
from cardsapp.art.backdrops import ChapterScenery
from cardsapp.art.cache import device_width
from cardsapp.art.fonts import Face
from cardsapp.art.geometry import box, rounded
from cardsapp.art.icons import Glyph, draw_emblem, draw_glyph
from cardsapp.art.lettering import draw_text
from cardsapp.art.paint import faded, fill, saved, stroke
from cardsapp.art.palette import CREAM, GOLD, MUTED, NIGHT
from cardsapp.texts.mages import chapter_name
from cardsapp.texts.progress import chapter_text
from cardsapp.ui.buttons import BaseButton, Handler
from cardsapp.ui.labels import painting, set_tool_tip
from cardsapp.ui.portrait_view import repaint_as_art_arrives
from cardsapp.ui.theme import px, theme
from engine.career.profile import Profile
from engine.progress.campaign import Chapter
from engine.progress.chapters import is_beaten, is_open


class ChapterTab(BaseButton):
    def __init__(self, chapter: Chapter, on_click: Handler) -> None:
        super().__init__(f"{chapter_text(chapter)}: {chapter_name(chapter)}", on_click)
        self.chapter = chapter
        self._open, self._share_beaten, self._chosen = False, 0.0, False
        set_tool_tip(self, self.text())
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        repaint_as_art_arrives(self)

    def refresh(self, profile: Profile, chosen: bool) -> None:
        stages = profile.campaign.stages_of(self.chapter)
        self._open, self._chosen = is_open(profile, stages[0]), chosen
        self._share_beaten = sum(is_beaten(profile, stage) for stage in stages) / len(stages)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(56), px(62))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p:
            p.scale(theme.scale, theme.scale)
            view = QRectF(2, 2, self.width() / theme.scale - 4, self.height() / theme.scale - 4)
            frame, middle = rounded(view, 7), view.center()
            stroke(p, frame, NIGHT, 4)
            with saved(p):
                p.setClipPath(frame)
                size = device_width(p, view.width()), device_width(p, view.height())
                paint_backdrop(p, ChapterScenery(self.chapter.number, *size), view)
                fill(p, frame, faded(NIGHT, 0 if self._chosen else 0.2 if self._open else 0.68))
                fill(p, box(view.left(), view.bottom() - 7, view.width(), 7), NIGHT)
                fill(p, box(view.left(), view.bottom() - 6, view.width() * self._share_beaten, 6), GOLD)
            lit = self._chosen or self.underMouse()
            stroke(p, frame, CREAM if lit else faded(GOLD, 0.55), 3 if self._chosen else 1.2)
            ink = CREAM if self._open else MUTED
            number = str(self.chapter.number)
            draw_text(p, number, middle.x() - 13, middle.y() - 2, 29, ink, Face.NUMBER, outline=5)
            if self._open:
                draw_emblem(p, self.chapter.element, middle.x() + 17, middle.y() - 2, 10)
            else:
                draw_glyph(p, Glyph.LOCK, middle.x() + 17, middle.y() - 2, 9, MUTED)
