"""What every script works with."""

import math
from collections.abc import Callable

from attrs import frozen
from PySide6.QtCore import QLineF, QPointF

from cardsapp.audio.sounds import Sound
from cardsapp.board.animation.captions import Captions
from cardsapp.board.animation.lights import Lights
from cardsapp.board.animation.particles import Particles
from cardsapp.board.animation.stamps import Stamps
from cardsapp.board.animator import LINEAR, Script
from cardsapp.board.card_item import CardItem, CardMark
from cardsapp.board.scene import BoardScene
from cardsapp.board.spots import Area
from cardsapp.board.sprite import Depth
from engine.cards.card import Card
from engine.duel.view import Shown, View, show_card


@frozen
class Cue:
    """An event's items as they were before it, and the one that it brings in."""

    own: bool  # whether the event's player is the one who looks on
    hand: list[CardItem]
    row: list[CardItem]
    facing: list[CardItem]
    newcomer: CardItem | None
    view: View  # after the whole move
    source: CardItem | None  # the creature whose effect causes it

    def face(self, card: Card | None) -> Shown:
        """How a card of the event's player looks."""
        return show_card(self.view.own if self.own else self.view.other, card) if card else Shown(None)

    @property
    def entering(self) -> CardItem:
        assert self.newcomer
        return self.newcomer


def rebound(t: float) -> float:
    """Swings out to about 1 at once, then back and a little beyond, and rests at 0."""
    return 1.7 * math.sin(2.5 * math.pi * t) * math.pow(1 - t, 2.5)


class AnimationKit:
    def __init__(
        self, scene: BoardScene, play: Callable[[Sound], None], rumble: Callable[[float, int], None]
    ) -> None:
        self.scene, self.animator = scene, scene.animator
        self.stamps = Stamps(scene)
        self.lights = Lights(scene, self.stamps)
        self.particles = Particles(self.stamps)
        self.captions = Captions(self.stamps)
        self.play, self._rumble = play, rumble

    def rumble(self, weight: float) -> None:
        self._rumble(0.15 + 0.6 * weight, round(60 + 160 * weight))

    def take(self, item: CardItem) -> CardItem:
        """Lifts a card out of its row, which leaves it alone until `release`."""
        item.in_motion = True
        item.setZValue(Depth.FLYING)
        item.restyle(mark=CardMark.NONE, focused=False, covered=False, packed=False)
        return item

    def release(self, item: CardItem) -> None:
        item.in_motion = False
        self.scene.arrange()

    def flip(self, item: CardItem, shown: Shown, seconds: float = 0.3) -> Script:
        item.preload(shown)
        self.animator.move((item, "flip"), seconds, lambda t: item.narrow(abs(1 - 2 * t)), LINEAR)
        yield seconds / 2
        item.restyle(shown=shown)
        yield seconds / 2

    def knock(self, item: CardItem, push: QPointF, seconds: float = 0.36) -> None:
        """Pushes a card off its place, to which it springs back."""

        def step(t: float) -> None:
            goal, offset = item.goal, push * rebound(t)
            item.put(goal._replace(x=goal.x + offset.x(), y=goal.y + offset.y()))

        self.animator.move(item, seconds, step, LINEAR)

    def quake(self, origin: QPointF, strength: float, reach: float) -> None:
        """Knocks the resting creatures away from a point, the nearest most."""
        for item in (*self.scene.rows[Area.ROW], *self.scene.rows[Area.ENEMY_ROW]):
            away = QLineF(origin, item.goal.centre)
            if 1 < away.length() < reach and item.pose == item.goal and not item.in_motion:
                push = (away.p2() - origin) / away.length() * strength * (1 - away.length() / reach)
                self.knock(item, push)
