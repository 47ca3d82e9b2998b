"""Shows a selection on the scene: marks, the focus, the card in hand, the arrow and what a move would do."""

from PySide6.QtCore import QLineF, QPointF, QRectF

from cardsapp.art.ornaments import Tone
from cardsapp.art.palette import CREAM, DANGER, FUSE, GOLD, MANA, MUTED, READY
from cardsapp.board.arrow import Arrow
from cardsapp.board.card_item import CardMark
from cardsapp.board.choices import Choices
from cardsapp.board.controls import GlyphOf
from cardsapp.board.forecasts import forecasts
from cardsapp.board.fusion_preview import FusionPreview
from cardsapp.board.layout import ARENA_FLOOR, Pose
from cardsapp.board.scene import BoardScene
from cardsapp.board.selection import Selection
from cardsapp.board.signs import forecast_rect, label_rect, paint_forecast, paint_frame, paint_label
from cardsapp.board.spots import DECK, DISCARD, END_TURN, ENEMY_HERO, FIELD, WAITING, Area, Spot, spots_of
from cardsapp.board.sprite import Depth, Sprite
from cardsapp.system.language import translate
from cardsapp.texts.board import unmarked_outcomes
from cardsapp.texts.cards import card_name
from cardsapp.texts.duel import hint_text
from engine.duel.commands import Attack, Command, Discard, Fuse, PlayCard

_CORNERS = {FIELD: 90, ENEMY_HERO: 90, DISCARD: 18, DECK: 18, END_TURN: 30, WAITING: 18}
_COLOURS = {Attack: DANGER, Fuse: FUSE, PlayCard: READY, Discard: MANA}
_HELD_WIDTH = 146
# The card hangs beside the pointer, so that what it is brought to stays in sight.
_GRIP = QPointF(58, 74)


class Overlay:
    def __init__(self, scene: BoardScene, glyph_of: GlyphOf) -> None:
        self._scene = scene
        self.fusion = FusionPreview(scene, glyph_of)
        self.forecasts: list[Sprite] = []
        self.caption = Sprite(scene, Depth.MARKS)
        self._frames = {
            spot: Sprite(scene, Depth.FIELD if spot == FIELD else Depth.ROWS) for spot in _CORNERS
        }
        self._arrow = Arrow(scene)
        self._pointer = QPointF()
        self._dragging_card = False
        self._aim: tuple[QPointF, str] | None = None  # while the arrow follows the pointer

    def spot_at(self, point: QPointF) -> Spot | None:
        pressed = next((area for area, rect in self.fusion.buttons.items() if rect.contains(point)), None)
        return Spot(pressed) if pressed else self._scene.spot_at(point)

    def follow_pointer(self, at: QPointF) -> None:
        self._pointer = at
        if self._dragging_card and self._scene.held:
            self._scene.place(self._scene.held, Pose(at.x() + _GRIP.x(), at.y() + _GRIP.y(), _HELD_WIDTH))
        elif self._aim:
            self._arrow.span(self._aim[0], at, self._aim[1])

    def show(self, selection: Selection, choices: Choices, by_mouse: bool, hint: Command | None) -> None:
        scene, source, command = self._scene, selection.source, selection.command
        objection = choices.objection(command) if command else None
        if objection or (selection.fusing and not isinstance(command, Fuse)):
            command = None
        fusion = command if isinstance(command, Fuse) and (selection.partner or not by_mouse) else None
        hint = None if source else hint
        marks = _fusion_marks(fusion) if fusion else self._marks(selection, choices, command, hint)
        for area in (Area.HAND, Area.ROW, Area.ENEMY_ROW):
            for position, item in enumerate(scene.rows[area]):
                spot = Spot(area, position)
                focused = spot == selection.focus and not by_mouse
                if focused and not item.look.focused:
                    scene.sweep(item)
                item.restyle(mark=marks.get(spot, CardMark.NONE), focused=focused)
        self._show_frames(marks, selection.target if source or not by_mouse else None)
        if fusion:
            self.fusion.show(choices.view.preview_fusion(fusion), Spot.of(fusion.second), selection.focus)
        else:
            self.fusion.hide()
        self._show_forecasts(command or hint or _pointed_effect(selection, choices), choices)
        if objection and not selection.fusing:
            self._show_caption((objection, Tone.RED))
        else:
            self._show_caption(None if fusion else self._caption(selection, choices, command, hint))
        self._hold(selection)
        self._point(selection, by_mouse, hint or (None if fusion else command))
        scene.raised = tuple(spot for spot in (selection.target, source) if spot and spot.is_card)

    def _marks(
        self, selection: Selection, choices: Choices, command: Command | None, hint: Command | None
    ) -> dict[Spot, CardMark]:
        source = selection.source
        if source is None:
            own_cards = (spot for row in choices.rows for spot in row if spot.is_own_card)
            ready = [spot for spot in own_cards if choices.is_ready(spot)]
            marks = {spot: CardMark.PLAYABLE if spot.area is Area.HAND else CardMark.READY for spot in ready}
            return marks | {spot: CardMark.CHOSEN for spot in (spots_of(hint) if hint else ()) if spot}
        if selection.fusing:
            marks = dict.fromkeys(choices.partners(source), CardMark.PARTNER)
        else:
            targets = choices.targets(source) + [DISCARD] * choices.can_discard(source)
            marks = dict.fromkeys(targets, CardMark.TARGET)
        if isinstance(command, Fuse):
            marks[Spot.of(command.second)] = CardMark.PARTNER
        return marks | {source: CardMark.CHOSEN}

    def _show_frames(self, marks: dict[Spot, CardMark], focus: Spot | None) -> None:
        """Frames the marked places that are not cards."""
        aimed = {FIELD: READY, DISCARD: MANA, ENEMY_HERO: DANGER}
        for spot, frame in self._frames.items():
            mark = marks.get(spot)
            if mark or (spot == focus and CardMark.CHOSEN not in marks.values()):
                colour = aimed[spot] if mark is CardMark.TARGET else GOLD if mark else CREAM
                rect = self._scene.rect_of(spot).adjusted(
                    *((0, 0, 0, 0) if spot == FIELD else (-6, -6, 6, 6))
                )
                frame.display(paint_frame, rect, colour, _CORNERS[spot], spot != FIELD and spot == focus)
            else:
                frame.hide()

    def _show_forecasts(self, command: Command | None, choices: Choices) -> None:
        found = forecasts(choices.view, command)
        while len(self.forecasts) < len(found):
            self.forecasts.append(Sprite(self._scene, Depth.MARKS, overhang=40))
        for sprite, (spot, forecast) in zip(self.forecasts, found.items(), strict=False):
            middle = self._scene.rect_of(spot).center() - QPointF(190 if spot == ENEMY_HERO else 0, 16)
            rect = forecast_rect(middle.x(), middle.y(), forecast.text, forecast.sign)
            sprite.display(paint_forecast, rect, *forecast)
        for sprite in self.forecasts[len(found) :]:
            sprite.hide()

    def _caption(
        self, selection: Selection, choices: Choices, command: Command | None, hint: Command | None
    ) -> tuple[str, Tone] | None:
        if hint:
            return hint_text(hint, choices.view), Tone.GOLD
        if isinstance(command, Fuse) and (result := choices.view.preview_fusion(command)).card:
            line = translate("Board", "Fuse into {name} {attack}/{life}")
            name = card_name(result.card)
            return line.format(name=name, attack=result.attack, life=result.life), Tone.VIOLET
        if isinstance(command, PlayCard):
            cost = self._scene.shown(Area.HAND)[command.index].cost
            price = translate("Board", "Play for {cost} mana").format(cost=cost)
            return " · ".join(
                (price, *unmarked_outcomes(choices.view.preview_play(command), choices.view.seat))
            ), Tone.GREEN
        if (play := _pointed_effect(selection, choices)) and (
            outcomes := unmarked_outcomes(choices.view.preview_play(play), choices.view.seat)
        ):
            return " · ".join(outcomes), Tone.PLAIN
        return (translate("Board", "Choose a card to fuse with"), Tone.VIOLET) if selection.fusing else None

    def _show_caption(self, caption: tuple[str, Tone] | None) -> None:
        if caption:
            rect = label_rect(
                caption[0], ARENA_FLOOR.center().x(), ARENA_FLOOR.center().y(), 23 * self._scene.zoom
            )
            self.caption.display(paint_label, rect, *caption)
        else:
            self.caption.hide()

    def _hold(self, selection: Selection) -> None:
        scene, source = self._scene, selection.source
        self._dragging_card = bool(selection.dragging and source and source.area is Area.HAND)
        scene.held = held = scene.card(source) if self._dragging_card or selection.partner else None
        if held is None:
            return
        if held.in_motion:
            scene.animator.hurry()
        held.setZValue(Depth.FLYING)
        held.restyle(covered=False, packed=False)
        if selection.partner:
            partner = scene.home(selection.partner)
            beside = Pose(partner.x + partner.width * 0.5 + 66, partner.y + 24, 112, 9)
            if held.goal != beside:
                scene.glide(held, beside)

    def _point(self, selection: Selection, by_mouse: bool, command: Command | None) -> None:
        self._aim = None
        self._arrow.hide()
        colour = _COLOURS.get(type(command), MUTED)
        if selection.source and by_mouse and not selection.partner:
            if not self._dragging_card:
                self._aim = _top(self._scene.rect_of(selection.source)), colour
            self.follow_pointer(self._pointer)
        elif command and (target := spots_of(command)[1]):
            scene = self._scene
            line = QLineF(_top(scene.rect_of(spots_of(command)[0])), scene.rect_of(target).center())
            if target == FIELD:
                line.setP2(scene.layout.free_place(len(scene.rows[Area.ROW])))
            else:
                line.setLength(line.length() - 56)
            self._arrow.span(line.p1(), line.p2(), colour)


def _pointed_effect(selection: Selection, choices: Choices) -> PlayCard | None:
    """A hand card shows what its effect would do as soon as it is pointed at."""
    focus = selection.focus
    if selection.source or not focus or focus.area is not Area.HAND:
        return None
    return PlayCard(focus.position) if choices.view.own.hand[focus.position].effects else None


def _fusion_marks(fusion: Fuse) -> dict[Spot, CardMark]:
    return {Spot.of(slot): CardMark.FUSING for slot in (fusion.first, fusion.second)}


def _top(rect: QRectF) -> QPointF:
    return QPointF(rect.center().x(), rect.top() + 30)
