"""One of the collection's goals: the look that it opens, and how far it is."""

from attrs import frozen
from PySide6.QtCore import QEvent, QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardsapp.art.cache import device_width, paint_picture
from cardsapp.art.card_back import BackDesign
from cardsapp.art.cards import ASPECT, CardBack, with_margin
from cardsapp.art.fonts import Face
from cardsapp.art.geometry import rounded
from cardsapp.art.icons import Glyph, draw_glyph
from cardsapp.art.lettering import draw_text
from cardsapp.art.paint import faded, fill, linear, saved, stroke
from cardsapp.art.palette import CREAM, GOLD, MUTED, PALETTES, READY
from cardsapp.art.portraits import paint_portrait
from cardsapp.models.faces import avatar
from cardsapp.models.goal_looks import goal_look
from cardsapp.system.language import translate
from cardsapp.texts.collection_goals import goal_heading, goal_name, goal_task
from cardsapp.ui.buttons import BaseButton, Handler
from cardsapp.ui.labels import painting
from cardsapp.ui.layout import sized
from cardsapp.ui.portrait_view import repaint_as_art_arrives
from cardsapp.ui.theme import px, text_px, theme
from cardsapp.widgets.card_browser.marks import paint_meter
from engine.career.collection_goals import CollectionGoal


@frozen
class GoalState:
    count: int
    total: int
    is_reached: bool = False
    is_new: bool = False
    is_in_use: bool = False

    @property
    def text(self) -> str:
        if self.is_in_use:
            return translate("Achievements", "In use")
        if self.is_reached:
            return translate("Browser", "New") if self.is_new else translate("Goals", "Reached")
        return f"{self.count}/{self.total}"


def _paint_look(p: QPainter, goal: CollectionGoal, room: QRectF) -> None:
    look = goal_look(goal)
    aspect = ASPECT if isinstance(look, BackDesign) else 1
    width = min(room.width(), room.height() / aspect)
    body = QRectF(0, 0, width, width * aspect)
    body.moveCenter(room.center())
    if isinstance(look, BackDesign):
        paint_picture(p, CardBack(device_width(p, width), look), with_margin(body), blocking=False)
    else:
        paint_portrait(p, avatar(look), body, blocking=False)


class LookView(QWidget):
    def __init__(self, goal: CollectionGoal, height: float) -> None:
        super().__init__()
        self.goal = goal
        sized(self, height * 0.8, height)
        repaint_as_art_arrives(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p:
            _paint_look(p, self.goal, QRectF(self.rect()).adjusted(2, 2, -2, -2))


class GoalTile(BaseButton):
    looked_at = Signal(object)

    def __init__(self, goal: CollectionGoal, on_click: Handler) -> None:
        super().__init__(goal_name(goal), on_click)
        self.goal, self.state = goal, GoalState(0, 1)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        repaint_as_art_arrives(self)

    def show_state(self, state: GoalState) -> None:
        self.state = state
        self.setAccessibleName(f"{self.text()}, {state.text}")
        self.setAccessibleDescription(goal_task(self.goal, state.total))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(132), px(82))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(112), px(82))

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.looked_at.emit(self)
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        state, height, left = self.state, self.height(), px(58)
        room = self.width() - left - px(6)
        shades = ("#4d3c76", "#2c2148") if self.underMouse() else ("#30264a", "#1a142c")
        ink = READY if state.is_new or state.is_in_use else GOLD if state.is_reached else MUTED
        with painting(self) as p:
            outline = rounded(QRectF(self.rect()).adjusted(1, 1, -1, -1), px(8))
            fill(p, outline, linear(0, 0, 0, height, *shades))
            stroke(
                p,
                outline,
                ink if state.is_reached else faded(GOLD, 0.3),
                theme.scale * (1 + state.is_reached),
            )
            with saved(p):
                p.setOpacity(1 if state.is_reached else 0.5)
                _paint_look(p, self.goal, QRectF(px(6), px(7), px(47), height - px(14)))
            size = px(15 * theme.text_scale**0.5)
            heading = goal_heading(self.goal)
            draw_text(
                p, heading, left, height * 0.24, size, CREAM, Face.NUMBER, align=0, fit=room, condense=0.7
            )
            draw_text(p, state.text, left, height * 0.52, text_px(15), ink, align=0, fit=room)
            if state.is_reached:
                draw_glyph(p, Glyph.CHECK, left + px(8), height * 0.78, px(7), ink)
            else:
                colour = PALETTES[self.goal.element].accent if self.goal.element else GOLD
                paint_meter(p, QRectF(left, height * 0.75, room, px(5)), state.count / state.total, colour)
