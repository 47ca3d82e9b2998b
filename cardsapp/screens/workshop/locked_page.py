"""The locked workshop: what opens it, and what waits behind it."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from cardsapp.art.geometry import box, joined, oval, polar, polygon
from cardsapp.art.icons import Glyph, as_icon, draw_emblem, draw_glyph
from cardsapp.art.ornaments import Tone
from cardsapp.art.paint import faded, fill, glow, gold_foil, linear, placed, saved, stroke
from cardsapp.art.palette import GOLD, NIGHT
from cardsapp.shell import routes
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.texts.progress import refusal_text
from cardsapp.ui.buttons import Button
from cardsapp.ui.labels import Label, Panel, Role, painting
from cardsapp.ui.layout import STRETCH, column, row
from cardsapp.widgets.card_browser.facts import Fact, FactList
from engine.cards.elements import BEATS
from engine.career.profile import Profile
from engine.progress.chapters import stages_to_workshop
from engine.progress.refusal import ProgressRefusal

_WIDTH, _HEIGHT = 480, 580
_FORGE = "#ffb347"


def _arch(radius: float) -> QPainterPath:
    """An arch round the origin, and down to the threshold."""
    return oval(0, 0, radius).united(box(-radius, 0, 2 * radius, 310))


class _Gate(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        with painting(self) as p, placed(p, self.width() / 2, self.height() / 2 - 55 * scale, scale):
            self._paint_frame(p)
            self._paint_leaves(p)
            glow(p, 0, 110, 130, _FORGE, 0.7)
            fill(p, oval(0, 110, 54), "#1a142c")
            stroke(p, oval(0, 110, 54), gold_foil(QRectF(-54, 56, 108, 108)), 7)
            draw_glyph(p, Glyph.LOCK, 0, 110, 32)

    def _paint_frame(self, p: QPainter) -> None:
        fill(p, _arch(215), linear(0, -215, 0, 310, "#4a3d66", "#1e1830"))
        joints = [
            polygon([polar(0, 0, 160, angle), polar(0, 0, 215, angle)], close=False)
            for angle in range(180, 361, 36)
        ]
        joints += [box(x, y, 55, 0.1) for x in (-215, 160) for y in (78, 156, 234)]
        stroke(p, joined(joints), faded(NIGHT, 0.8), 3)
        stroke(p, _arch(215), faded(GOLD, 0.7), 2.5)
        for element, angle in zip(BEATS, (198, 234, 306, 342), strict=True):
            draw_emblem(p, element, *polar(0, 0, 188, angle), 17)
        draw_glyph(p, Glyph.WORKSHOP, 0, -188, 21)
        for width, top in ((450, 310), (476, 326)):
            fill(p, box(-width / 2, top, width, 16, 3), linear(0, top, 0, top + 16, "#5a4a70", "#1e1830"))

    def _paint_leaves(self, p: QPainter) -> None:
        with saved(p):
            p.setClipPath(_arch(160))
            fill(p, _arch(160), linear(0, -160, 0, 310, "#2a1420", "#4a2418"))
            stroke(p, joined(box(x, -170, 0.1, 490) for x in range(-120, 121, 40)), faded(NIGHT, 0.7), 3)
            for y in (-30, 230):
                fill(p, box(-160, y, 320, 24), linear(0, y, 0, y + 24, "#3c3450", "#15111f"))
                fill(p, joined(oval(x, y + 12, 4.5) for x in range(-140, 141, 40)), GOLD)
            fill(
                p,
                box(-26, -160, 52, 470),
                linear(-26, 0, 26, 0, faded(_FORGE, 0), faded(_FORGE, 0.5), faded(_FORGE, 0)),
            )
            fill(p, box(-1.5, -160, 3, 470), "#fff2bd")
            fill(p, box(-160, 250, 320, 60), linear(0, 250, 0, 310, faded(_FORGE, 0), faded(_FORGE, 0.55)))
        stroke(p, _arch(160), gold_foil(QRectF(-160, -160, 320, 470)), 4)


class LockedPage(QWidget):
    def __init__(self, shell: Shell, profile: Profile) -> None:
        super().__init__()
        needed = stages_to_workshop(profile.campaign)
        progress = QProgressBar(maximum=needed, value=profile.stages_won)
        progress.setFormat(
            translate("Workshop", "{won} of {stages} mages beaten").format(
                won=profile.stages_won, stages=needed
            )
        )
        dust = translate("Workshop", "Until then your dust collects. You have {dust}.").format(
            dust=number(profile.dust)
        )
        self.campaign = Button(
            translate("Workshop", "To the campaign"),
            lambda: shell.navigator.replace(routes.CampaignRoute()),
            Tone.GOLD,
            size=17,
        )
        text = column(
            Label(refusal_text(ProgressRefusal.WORKSHOP_CLOSED), Role.STRONG, wrap=True, centred=True),
            progress,
            Label(dust, Role.MUTED, wrap=True, centred=True),
            FactList(_services(), 17),
            row(STRETCH, self.campaign, STRETCH),
            spacing=14,
        )
        gate = _Gate()
        gate.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        panel = Panel(text, translate("Workshop", "The door is locked"), padding=22)
        self.setLayout(row((gate, 1), (column(STRETCH, panel, STRETCH, spacing=0), 1), margins=(0, 0, 50, 0)))


def _services() -> list[Fact]:
    services = (
        (
            Glyph.STAR,
            translate("Workshop", "Upgrade"),
            translate("Workshop", "Raise a card to the next rarity."),
        ),
        (
            Glyph.TRASH,
            translate("Workshop", "Dismantle"),
            translate("Workshop", "Turn what you do not need into dust."),
        ),
        (
            Glyph.WORKSHOP,
            translate("Workshop", "Craft"),
            translate("Workshop", "Make the cards that you are missing."),
        ),
        (
            Glyph.PENCIL,
            translate("Workshop", "Design"),
            translate("Workshop", "Invent and name a card of your own."),
        ),
    )
    return [Fact(as_icon(draw_glyph, glyph), name, text) for glyph, name, text in services]
