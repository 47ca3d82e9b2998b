"""The four paths as the boughs of a tree, which light up as far as they are learned."""

from collections.abc import Callable, Hashable
from functools import cache, partial
from random import Random

from attrs import frozen
from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.cache import device_width
from cardsapp.art.geometry import joined, limb, moved, oval, polar, shape
from cardsapp.art.icons import Glyph, draw_glyph, draw_skill
from cardsapp.art.ornaments import Tone
from cardsapp.art.paint import canvas, faded, fill, glow, linear, mix, radial, stroke
from cardsapp.art.palette import CREAM, GOLD, MUTED, NIGHT, READY
from cardsapp.art.picture import Picture
from cardsapp.models.profile import ProfileModel
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.progress import branch_name, refusal_text, skill_effect, skill_name
from cardsapp.ui.buttons import BaseButton, Handler
from cardsapp.ui.labels import painting
from cardsapp.ui.theme import px, theme
from cardsapp.ui.timely_painting import paint_icon, paint_timely
from cardsapp.widgets.card_browser.marks import Tag, paint_caption, paint_tag
from cardsapp.widgets.card_browser.motion import Tween, paint_burst
from engine.career.profile import Profile
from engine.progress.refusal import ProgressRefusal, why_not
from engine.progress.skill_tree import MAX_RANKS, Branch, Skill, level_needed
from engine.progress.skills import learn

# The tree is drawn in units of its own, and scaled to fit.
_WIDTH, _HEIGHT = 880, 610
_FORK = QPointF(440, 548)
_NODE, _MEDALLION = QSize(176, 128), 34
_BLOSSOM = 110
_INK = "#120c1e"
_PLACES = {
    Branch.LUCK: ((120, 345), (98, 190)),
    Branch.ECONOMY: ((335, 345), (305, 200), (322, 58)),
    Branch.WISDOM: ((545, 345), (575, 200), (558, 58)),
    Branch.MIGHT: ((760, 345), (782, 190)),
}
_LEAVES = {
    Branch.LUCK: "#3f8f4a",
    Branch.ECONOMY: "#c0902c",
    Branch.MIGHT: "#b8403c",
    Branch.WISDOM: "#4a6fd0",
}
_LEAF = "0,0! 9,-6 24,0! 9,6"


def _knee(branch: Branch) -> tuple[float, float]:
    """Where the bough that leaves the trunk turns upwards."""
    x = _PLACES[branch][0][0]
    return x + (_FORK.x() - x) * 0.22, 462


@cache
def _bough(branch: Branch, skills: int, thickness: float) -> QPainterPath:
    """The bough from the ground to the branch's first few skills."""
    knots = [
        (_FORK.x(), _HEIGHT - 34),
        (_FORK.x() + (_knee(branch)[0] - _FORK.x()) * 0.15, _FORK.y() - 26),
        _knee(branch),
    ]
    knots += _PLACES[branch][:skills]
    return limb(" ".join(f"{x},{y},{thickness * 0.74**place:.2f}" for place, (x, y) in enumerate(knots)))


@frozen
class _Wood(Picture):
    width: int

    @property
    def subject(self) -> Hashable:
        return _Wood

    def render(self) -> QImage:
        with canvas(_WIDTH, _HEIGHT, self.width / _WIDTH) as (image, p):
            fill(
                p,
                oval(440, 300, 300),
                radial(
                    440, 300, 300, faded("#ffe9c0", 0.4), (0.7, faded("#b79cff", 0.16)), faded("#b79cff", 0)
                ),
            )
            for branch in Branch:
                _paint_foliage(p, branch)
            roots = [
                limb(f"440,550,24 {440 + reach * 0.35},584,15 {440 + reach},604,2")
                for reach in (-230, -110, 110, 230)
            ]
            wood = [*roots, *(_bough(branch, len(branch.value), 30) for branch in Branch)]
            for part in wood:
                stroke(p, part, faded(GOLD, 0.5), 2.5)
            for part in wood:
                fill(p, part, linear(0, 0, 0, _HEIGHT, "#2c1c30", "#4a2c30", "#24141e"))
        return image


def _paint_foliage(p: QPainter, branch: Branch) -> None:
    chance = Random(branch.name)
    for shade, reach in ((0.8, 78), (0.62, 62), (0.4, 44)):
        leaves = []
        for x, y in _PLACES[branch]:
            for _ in range(46):
                angle = chance.uniform(0, 360)
                dx, dy = polar(0, 0, chance.uniform(0.55, 1) * reach, angle)
                leaves.append(
                    moved(
                        shape(_LEAF),
                        x + dx,
                        y + 8 + dy * 0.55,
                        chance.uniform(0.8, 1.2),
                        angle + chance.uniform(-40, 40),
                    )
                )
        fill(p, joined(leaves), mix(_LEAVES[branch], NIGHT, shade))


class Node(BaseButton):
    looked_at = Signal(Skill)

    def __init__(self, skill: Skill, on_click: Handler) -> None:
        super().__init__(skill_name(skill), on_click)
        self.skill, self.rank, self._locked = skill, 0, False
        self._awaited_level = 0

    def show_profile(self, profile: Profile) -> None:
        reason = why_not(learn, profile, self.skill)
        self.rank, self._locked = profile.rank(self.skill), reason is ProgressRefusal.EARLIER_SKILL_NEEDED
        waits = reason is ProgressRefusal.LEVEL_TOO_LOW
        self._awaited_level = level_needed(self.skill, self.rank + 1) if waits else 0
        self.set_refusal(refusal_text(reason) if reason else None)
        self.setToolTip("")
        self._describe()

    def _describe(self) -> None:
        most = MAX_RANKS[self.skill]
        name = translate("Skills", "{skill}, rank {rank} of {most}")
        self.setAccessibleName(name.format(skill=self.text(), rank=self.rank, most=most))
        effects = (
            [translate("Skills", "Now: {effect}").format(effect=skill_effect(self.skill, self.rank))]
            if self.rank
            else []
        )
        if self.rank < most:
            effect = skill_effect(self.skill, self.rank + 1)
            effects += [translate("Skills", "Next rank: {effect}").format(effect=effect), self.refusal or ""]
        self.setAccessibleDescription(" ".join(effects).strip())

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.looked_at.emit(self.skill)
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        x, y, larger = _NODE.width() / 2, _MEDALLION + 12, theme.text_scale**0.6
        with painting(self) as p:
            p.scale(self.width() / _NODE.width(), self.width() / _NODE.width())
            fill(p, oval(x, y, _MEDALLION + 10), _INK)
            self._paint_ranks(p, x, y)
            paint_icon(p, draw_skill, (self.skill,), x, y, _MEDALLION - 2 + 2 * self.underMouse())
            if not self.rank:
                fill(p, oval(x, y, _MEDALLION + 2), faded(NIGHT, 0.7 if self._locked else 0.3))
            if self._locked or self.available:
                fill(p, oval(x + 33, y - 30, 13), NIGHT)
                stroke(p, oval(x + 33, y - 30, 13), MUTED if self._locked else READY, 1.5)
                draw_glyph(
                    p,
                    Glyph.LOCK if self._locked else Glyph.PLUS,
                    x + 33,
                    y - 30,
                    8,
                    MUTED if self._locked else READY,
                )
            if self._awaited_level:
                level = translate("Skills", "Level {level}").format(level=self._awaited_level)
                paint_tag(p, Tag(level, Tone.PLAIN), x + 46, y - 32, 24 * larger, 84)
            ranks = Tag(f"{self.rank}/{MAX_RANKS[self.skill]}", Tone.GOLD if self.rank else Tone.PLAIN)
            paint_tag(p, ranks, x, y + _MEDALLION + 4, 27 * larger, _NODE.width())
            colour, size = MUTED if self._locked else CREAM, 17 * larger
            paint_caption(p, self.text(), colour, x, _NODE.height() - 15, size, _NODE.width())

    def _paint_ranks(self, p: QPainter, x: float, y: float) -> None:
        """A ring with one segment for each rank."""
        radius, count = _MEDALLION + 5, MAX_RANKS[self.skill]
        ring, span = QRectF(x - radius, y - radius, 2 * radius, 2 * radius), 300 / count
        for rank in range(count):
            arc = QPainterPath()
            arc.arcMoveTo(ring, 235 - rank * span)
            arc.arcTo(ring, 235 - rank * span, 10 - span)
            stroke(p, arc, "#ffe9a0" if rank < self.rank else "#4a4062", 4)


class Tree(QWidget):
    def __init__(self, shell: Shell, profile: ProfileModel, on_chosen: Callable[[Skill], object]) -> None:
        super().__init__()
        self._shell = shell
        self._profile = profile
        self.nodes = {skill: Node(skill, partial(on_chosen, skill)) for skill in Skill}
        self._blossom, self._blossoming = Tween(shell, self), Skill.PACK_LUCK
        for node in self.nodes.values():
            node.setParent(self)
        self._blossom.stepped.connect(self._repaint_blossom)
        profile.changed.connect(self._refresh)
        self._refresh()

    def celebrate(self, skill: Skill) -> None:
        self._blossoming = skill
        self._blossom.play(750)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(600), px(420))

    def _repaint_blossom(self) -> None:
        origin, scale = self._frame()
        reach = QPointF(_BLOSSOM, _BLOSSOM) * 1.1 * scale
        centre = origin + _place(self._blossoming) * scale
        self.update(QRectF(centre - reach, centre + reach).toRect())

    def _refresh(self) -> None:
        for node in self.nodes.values():
            node.show_profile(self._profile.current)
        self.update()

    def _frame(self) -> tuple[QPointF, float]:
        """The tree's origin and its scale."""
        scale = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        return QPointF((self.width() - _WIDTH * scale) / 2, self.height() - _HEIGHT * scale), scale

    def resizeEvent(self, event: QResizeEvent) -> None:
        origin, scale = self._frame()
        for skill, node in self.nodes.items():
            corner = _place(skill) - QPointF(_NODE.width() / 2, _MEDALLION + 12)
            node.setGeometry(QRectF(origin + corner * scale, _NODE.toSizeF() * scale).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        origin, scale = self._frame()
        with painting(self) as p:
            p.translate(origin)
            p.scale(scale, scale)
            paint_timely(p, _Wood(device_width(p, _WIDTH)), QRectF(0, 0, _WIDTH, _HEIGHT), slow=True)
            for branch in Branch:
                self._paint_sap(p, branch)
            for branch in Branch:
                paint_tag(
                    p, Tag(branch_name(branch), Tone.VIOLET), *_knee(branch), 34 * theme.text_scale**0.6, 160
                )
            points = self._profile.current.skill_points
            tag = Tag(
                translate("Skills", "%n point(s) to spend", "", points), Tone.GOLD if points else Tone.PLAIN
            )
            paint_tag(p, tag, _FORK.x(), _FORK.y() + 22, 44 * theme.text_scale**0.6, 500)
            paint_burst(p, _place(self._blossoming), _BLOSSOM, "#ffe9a0", self._blossom.progress)

    def _paint_sap(self, p: QPainter, branch: Branch) -> None:
        learned = [skill for skill in branch.value if self.nodes[skill].rank]
        for skill in learned:
            glow(p, _place(skill).x(), _place(skill).y(), 96, mix(_LEAVES[branch], "#ffe9a0", 0.5), 0.9)
        if learned:
            fill(p, _bough(branch, len(learned), 8), faded(GOLD, 0.3))
            fill(p, _bough(branch, len(learned), 4.5), "#ffe9a0")


def _place(skill: Skill) -> QPointF:
    branch = next(branch for branch in Branch if skill in branch.value)
    return QPointF(*_PLACES[branch][branch.value.index(skill)])
