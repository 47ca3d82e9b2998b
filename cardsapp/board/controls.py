"""The buttons on the board."""

from collections import defaultdict
from collections.abc import Callable

from PySide6.QtCore import QRectF

from cardsapp.art.icons import Glyph
from cardsapp.art.ornaments import Tone
from cardsapp.art.palette import CREAM, DANGER, GOLD, READY
from cardsapp.board.choices import Choices
from cardsapp.board.panels import SMALL_TEXT
from cardsapp.board.scene import BoardScene
from cardsapp.board.selection import Selection
from cardsapp.board.signs import ButtonLook, paint_all_out, paint_button, paint_tool
from cardsapp.board.spots import ATTACK_ALL, Area
from cardsapp.board.sprite import Depth, Sprite
from cardsapp.input.actions import Action
from cardsapp.input.glyphs import ButtonGlyph
from cardsapp.system.language import translate
from engine.duel.commands import Draw, End

GlyphOf = Callable[[Action], ButtonGlyph | None]


class Controls:
    def __init__(self, scene: BoardScene, glyph_of: GlyphOf) -> None:
        self._scene, self._glyph_of = scene, glyph_of
        self._sprites: dict[Area, Sprite] = defaultdict(lambda: Sprite(scene, Depth.HEROES, overhang=60))
        scene.unused.discard(Area.PILES)

    def show(self, choices: Choices, selection: Selection, usable_tools: dict[Area, bool]) -> None:
        pointed = selection.focus.area if selection.focus else None
        self._show_end_turn(choices, pointed is Area.END_TURN)
        self._show_all_out(choices, selection)
        self._show_piles(choices, pointed)
        self._show_tools(usable_tools, pointed)

    def _show_end_turn(self, choices: Choices, lit: bool) -> None:
        can_end = choices.objection(End()) is None
        look = ButtonLook(
            translate("Board", "End turn"),
            Tone.GOLD,
            32 * self._scene.zoom,
            can_end,
            lit,
            self._glyph_of(Action.END_TURN),
            halo=None if not can_end else GOLD if choices.has_more_to_do else READY,
        )
        self._sprites[Area.END_TURN].display(paint_button, self._scene.places[Area.END_TURN], look)

    def _show_all_out(self, choices: Choices, selection: Selection) -> None:
        """The button lies where the enemy's creatures were, and gives way to a card that is taken up."""
        scene, sprite, attack = self._scene, self._sprites[Area.ATTACK_ALL], choices.all_out
        if selection.source or not choices.offers_all_out:
            scene.unused.add(Area.ATTACK_ALL)
            sprite.hide()
            return
        scene.unused.discard(Area.ATTACK_ALL)
        lit = selection.focus == ATTACK_ALL
        look = ButtonLook(
            translate("Board", "Attack with all"),
            Tone.RED,
            28 * scene.zoom,
            lit=lit,
            glyph=self._glyph_of(Action.ATTACK_ALL),
            halo=CREAM if lit else DANGER if attack.wins else None,
        )
        sprite.display(paint_all_out, scene.places[Area.ATTACK_ALL], look, attack.damage, attack.wins)

    def _show_piles(self, choices: Choices, pointed: Area | None) -> None:
        view, places, zoom = choices.view, self._scene.places, self._scene.zoom
        can_draw = choices.objection(Draw()) is None
        look = ButtonLook(lit=pointed is Area.PILES)
        self._sprites[Area.PILES].display(paint_tool, places[Area.PILES], Glyph.SEARCH, look, False)
        cost = view.own.draw_cost if view.is_own_turn else view.own.perks.draw_cost(0)
        plates = (
            (Area.DECK, translate("Board", "Draw"), can_draw, cost, READY if can_draw and not cost else None),
            (Area.DISCARD, translate("Board", "Discard"), view.is_own_turn, None, None),
        )
        for area, label, enabled, price, halo in plates:
            look = ButtonLook(label, Tone.PLAIN, 21 * zoom, enabled, pointed is area, cost=price, halo=halo)
            place = places[area]
            self._sprites[area].display(
                paint_button, QRectF(place.left(), place.bottom() - 42, place.width(), 42), look
            )

    def _show_tools(self, usable_tools: dict[Area, bool], pointed: Area | None) -> None:
        places, zoom = self._scene.places, self._scene.zoom
        for area, icon, action, label in (
            (Area.UNDO, Glyph.UNDO, Action.UNDO, translate("Board", "Undo")),
            (Area.HINT, Glyph.HINT, Action.HINT, translate("Board", "Hint")),
            (Area.LOG, Glyph.LOG, Action.LOG, translate("Board", "Log")),
            (Area.PAUSE, Glyph.PAUSE, Action.PAUSE, translate("Board", "Pause")),
        ):
            usable, glyph = usable_tools.get(area, True), self._glyph_of(action)
            look = ButtonLook(label, size=SMALL_TEXT * zoom, enabled=usable, lit=pointed is area, glyph=glyph)
            self._sprites[area].display(paint_tool, places[area], icon, look, self._scene.layout.large_text)
