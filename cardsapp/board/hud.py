"""Keeps the board's fixtures in step with a view."""

from collections import defaultdict
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from cardsapp.board import panels
from cardsapp.board.card_item import CardItem
from cardsapp.board.layout import ARENA_FLOOR, HERO_SIZE, BoardLayout, Pose, centred
from cardsapp.board.spots import Area
from cardsapp.board.sprite import Depth, Sprite
from cardsapp.models.heroes import Cast
from cardsapp.texts.board import intent_lines
from cardsapp.texts.duel import ending_title, hero_name, round_title, turn_title
from engine.cards.keywords import PAIR_ELEMENT
from engine.duel.intent import is_legend_due
from engine.duel.view import Shown, View, show_card

_ENEMY_PAIRS = QRectF(ARENA_FLOOR.left() + 60, ARENA_FLOOR.top() - 43, 456, 38)


class Hud:
    def __init__(self, scene: QGraphicsScene, cast: Cast, place: Callable[[CardItem, Pose], None]) -> None:
        self._cast, self._place = cast, place
        self.waiting = CardItem(scene, Shown(None), Depth.HEROES)
        self._sprites: dict[object, Sprite] = defaultdict(lambda: Sprite(scene, Depth.PANELS))
        self.heroes = {own: Sprite(scene, Depth.HEROES) for own in (True, False)}
        self._hearts = {own: Sprite(scene, Depth.HEROES) for own in (True, False)}

    def show(self, view: View, layout: BoardLayout, zoom: float) -> None:
        """Shows all but the heroes, which change when a blow lands."""
        places, sprites = layout.fixtures(), self._sprites
        for own, player in ((True, view.own), (False, view.other)):
            seat = view.seat if own else 1 - view.seat
            hero, plate = self._cast.heroes[seat], places[Area.MANA if own else Area.ENEMY_MANA]
            name = hero_name(hero.name, own)
            total = player.perks.turn_mana(player.turn) if player.turn else 0
            sprites["name", own].display(panels.paint_nameplate, plate, name, hero.subtitle, zoom)
            sprites["mana", own].display(panels.paint_mana, plate, player.mana, total, zoom)
            pile = layout.deck(own).rect
            sprites["deck", own].display(
                panels.paint_deck, pile, len(player.deck), player.next_fatigue, hero.card_back, zoom
            )
        counts = tuple(map(view.own.pair_progress, PAIR_ELEMENT.values()))
        sprites["pairs"].display(panels.paint_pairs, places[Area.PAIRS], counts, zoom)
        sprites["enemy pairs"].display(panels.paint_enemy_pairs, _ENEMY_PAIRS, view.other.pair_keywords())
        sprites["wheel"].display(panels.paint_wheel, places[Area.WHEEL], zoom)
        sprites["traits"].display(panels.paint_traits, places[Area.TRAITS], view.other.perks.traits, zoom)
        own_traits = QRectF(places[Area.MANA].topLeft() + QPointF(84, -54), QSizeF(210, 52))
        sprites["own traits"].display(panels.paint_trait_icons, own_traits, view.own.perks.traits)
        sprites["discard"].display(
            panels.paint_discard_zone, places[Area.DISCARD].adjusted(19, 0, -19, -44), zoom
        )
        status = centred(places[Area.END_TURN].center().x(), 394, 270, 30)
        sprites["turn"].display(panels.paint_caption, status, _status(view), 22 * zoom)

    def show_heroes(self, view: View, layout: BoardLayout) -> None:
        for own, player in ((True, view.own), (False, view.other)):
            portrait = hero_rect(layout, own).center()
            heart = centred(portrait.x() - 62, portrait.y() + 58, 76, 76)
            picture = self._cast.heroes[view.seat if own else 1 - view.seat].portrait
            self.heroes[own].display(panels.paint_hero, hero_rect(layout, own), picture, player.life <= 0)
            self._hearts[own].display(panels.paint_life, heart, player.life)

    def show_waiting(self, view: View, layout: BoardLayout, zoom: float) -> None:
        """The opponent's legend, while it waits, and when it will come."""
        waiting, plate = view.other.waiting, self._sprites["waiting"]
        if waiting is None:
            plate.hide()
            self.waiting.hide()
            return
        is_due = is_legend_due(view)
        plate.display(
            panels.paint_intent, layout.fixtures()[Area.WAITING], *intent_lines(waiting, is_due), is_due, zoom
        )
        self.waiting.restyle(shown=show_card(view.other, waiting.card))
        self._place(self.waiting, layout.waiting_legend())

    def draw_portrait(self, p: QPainter, view: View, own: bool) -> None:
        """Paints a hero as it was before it fell, about the origin."""
        portrait = self._cast.heroes[view.seat if own else 1 - view.seat].portrait
        panels.paint_hero(p, centred(0, 0, HERO_SIZE, HERO_SIZE), portrait, False)


def hero_rect(layout: BoardLayout, own: bool) -> QRectF:
    return layout.fixtures()[Area.HERO if own else Area.ENEMY_HERO]


def _status(view: View) -> str:
    if view.position.winner is not None:
        return ending_title(view.position.winner == view.seat)
    return f"{turn_title(view.is_own_turn)} · {round_title(view.position.mover.turn)}"
