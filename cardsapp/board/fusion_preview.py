"""A fusion's result above its target, with Confirm and Cancel. The row in its way moves aside."""

from PySide6.QtCore import QRectF

from cardsapp.art.cards import ASPECT
from cardsapp.art.ornaments import Tone
from cardsapp.board.card_item import CardItem, CardMark
from cardsapp.board.controls import GlyphOf
from cardsapp.board.layout import Pose, centred
from cardsapp.board.scene import BoardScene
from cardsapp.board.signs import ButtonLook, label_rect, paint_answer, paint_fusion_light, paint_label
from cardsapp.board.spots import Area, Spot
from cardsapp.board.sprite import Depth, Sprite
from cardsapp.input.actions import Action
from cardsapp.system.language import translate
from engine.duel.view import Shown

_WIDTH = 180
_BUTTON_WIDTH, _BUTTON_HEIGHT = 176, 44


class FusionPreview:
    def __init__(self, scene: BoardScene, glyph_of: GlyphOf) -> None:
        self._scene, self._glyph_of = scene, glyph_of
        self.buttons: dict[Area, QRectF] = {}
        self._light = Sprite(scene, Depth.ARROW, overhang=130)
        self.card = CardItem(scene, Shown(None), Depth.MARKS)
        self._title = Sprite(scene, Depth.MARKS)
        self._answers = {area: Sprite(scene, Depth.MARKS) for area in (Area.CONFIRM, Area.CANCEL)}

    def hide(self) -> None:
        self.buttons, self._scene.gap = {}, None
        for item in (self._light, self.card, self._title, *self._answers.values()):
            item.hide()

    def show(self, result: Shown, target: Spot, focus: Spot | None) -> None:
        scene, home = self._scene, self._scene.home(target)
        level = home.rect.top() - _BUTTON_HEIGHT / 2 - 8
        pose = Pose(home.x, level - _BUTTON_HEIGHT / 2 - 10 - _WIDTH * ASPECT / 2, _WIDTH)
        covered = Area.ENEMY_ROW if target.area is Area.ROW else Area.ROW
        scene.gap = covered, (pose.rect.left() - 22, pose.rect.right() + 22)
        self._light.display(paint_fusion_light, pose.rect)
        self.card.restyle(shown=result, mark=CardMark.FUSING)
        if not self.card.isVisible() or self.card.goal != pose:
            scene.place(self.card, pose)
            self.card.put(pose.towards(home, 0.25))
            scene.glide(self.card, pose, 0.14)
            scene.sweep(self.card)
        title = translate("Board", "Fusion · free")
        self._title.display(
            paint_label, label_rect(title, pose.x, pose.rect.top() - 26, 20), title, Tone.VIOLET
        )
        self._title.setVisible(target.area is Area.ROW)  # above a hand card it would reach the enemy's row
        answers = (
            (Area.CONFIRM, -1, translate("Board", "Confirm"), Tone.GREEN, Action.SELECT),
            (Area.CANCEL, 1, translate("Dialog", "Cancel"), Tone.RED, Action.BACK),
        )
        width = _BUTTON_WIDTH * scene.zoom
        for area, side, label, tone, action in answers:
            self.buttons[area] = rect = centred(pose.x + side * (width / 2 + 4), level, width, _BUTTON_HEIGHT)
            look = ButtonLook(
                label, tone, 23 * scene.zoom, lit=focus == Spot(area), glyph=self._glyph_of(action)
            )
            self._answers[area].display(paint_answer, rect, look)
