"""Turns a move's events into animation and sound. The models change at once; only the picture takes time."""

import math
from collections.abc import Callable
from itertools import chain

from attrs import evolve, frozen
from PySide6.QtCore import QPointF

from cardsapp.art.cache import pixmaps
from cardsapp.art.palette import FUSE, GOLD, MANA, PALETTES, READY
from cardsapp.audio.sounds import Sound
from cardsapp.board.animator import LINEAR, POP, STRIKE, Script
from cardsapp.board.card_item import CardItem, CardMark
from cardsapp.board.effects import Effects
from cardsapp.board.hud import hero_rect
from cardsapp.board.layout import ARENA_FLOOR, Pose
from cardsapp.board.panels import pair_row
from cardsapp.board.scene import BoardScene
from cardsapp.board.spots import CARD_AREAS, Area
from cardsapp.board.sprite import Depth
from cardsapp.texts.duel import EDGE_SIGNS, ending_title, turn_title
from engine.cards.card import Card
from engine.cards.keywords import PAIR_ELEMENT
from engine.duel import events
from engine.duel.combat import Edge
from engine.duel.commands import Zone
from engine.duel.events import Event
from engine.duel.rules import DISCARD_MANA
from engine.duel.view import Shown, View, show_card

_WOUND, _CURE, _GAIN = "#e0303c", "#1f9e5a", "#2a62e0"
# Where the opponent holds a card up before it goes its way.
_SHOWN_PLAY, _SHOWN_DISCARD = Pose(ARENA_FLOOR.center().x(), 400, 256), Pose(700, 190, 180, -6)
_FUSION_PLACE = Pose(ARENA_FLOOR.center().x(), ARENA_FLOOR.center().y(), 230)
_BREATH = 0.3
# How often the deal looks whether the scenery and the hand have been drawn, before it begins anyway.
_PATIENCE = 24


@frozen
class _Items:
    """The items as they were before an event, and the one that it brings in."""

    own: bool
    hand: list[CardItem]
    row: list[CardItem]
    facing: list[CardItem]
    newcomer: CardItem | None


class Director:
    def __init__(
        self, scene: BoardScene, play_sound: Callable[[Sound], None], rumble: Callable[[], None]
    ) -> None:
        self._scene, self._animator, self._effects = scene, scene.animator, Effects(scene)
        self._play_sound, self._rumble = play_sound, rumble

    def perform(self, happened: tuple[Event, ...], view: View) -> None:
        """`view` is the position after the events. Their animation waits for those before it."""
        before = self._scene.card_rows.view
        scripts = [self._script(event, self._follow(event)) for event in happened]
        self._scene.card_rows.refresh(view)
        self._animator.perform(chain(*scripts, self._close(before, view)))

    def deal(self) -> None:
        self._animator.perform(self._deal())

    def _follow(self, event: Event) -> _Items:
        own = event.player == self._scene.card_rows.view.seat
        areas = CARD_AREAS[own, Zone.HAND], CARD_AREAS[own, Zone.BOARD], CARD_AREAS[not own, Zone.BOARD]
        hand, row, facing = (self._scene.rows[area].copy() for area in areas)
        self._scene.card_rows.follow(event)
        newcomer = next((item for item in self._scene.cards() if not (item.home or item.in_motion)), None)
        if newcomer:
            newcomer.in_motion = True
        return _Items(own, hand, row, facing, newcomer)

    def _script(self, event: Event, items: _Items) -> Script:
        match event:
            case events.TurnStarted():
                return self._start_turn(items.own)
            case events.Fatigued():
                return self._wound_hero(items.own, event.damage, Sound.FATIGUE)
            case events.Drew():
                return self._draw(items)
            case events.Played():
                return self._play(event, items)
            case events.Discarded():
                return self._discard(event, items)
            case events.Revealed():
                return self._reveal(event, items.row[event.index])
            case events.Fought():
                return self._fight(event, items)
            case events.HeroHit():
                return self._hit_hero(event, items)
            case events.ExcessHit():
                return self._wound_hero(not items.own, event.damage, Sound.HERO_HIT)
            case events.TraitActed():
                return self._show_trait(event, items.own)
            case events.Died():
                return self._die(items.row[event.index])
            case events.Fused():
                return self._fuse(event, items)
            case events.Healed():
                return self._heal(event, items.row[event.index])
            case events.Won():
                return self._end(items.own)
            case events.Returned():
                return self._swap(items.row[event.index], items.newcomer)
            case events.Captured():
                return self._swap(items.facing[event.index], items.newcomer)
            case events.Merged():
                return self._swap(items.hand[event.hand_index], None)
            case _:
                return self._swap(None, items.newcomer)

    def _swap(self, gone: CardItem | None, newcomer: CardItem | None) -> Script:
        if gone:
            self._scene.dismiss(gone)
        if newcomer:
            self._release(newcomer)
        yield 0.1

    def _face(self, player: int, card: Card | None) -> Shown:
        return show_card(self._scene.card_rows.view.position.players[player], card) if card else Shown(None)

    def _take(self, item: CardItem) -> CardItem:
        item.in_motion = True
        item.setZValue(Depth.FLYING)
        item.restyle(mark=CardMark.NONE, focused=False, covered=False, packed=False)
        return item

    def _release(self, item: CardItem) -> None:
        item.in_motion = False
        self._scene.arrange()

    def _flip(self, item: CardItem, shown: Shown, seconds: float = 0.3) -> Script:
        item.preload(shown)
        self._animator.move((item, "flip"), seconds, lambda t: item.narrow(abs(1 - 2 * t)), LINEAR)
        yield seconds / 2
        item.restyle(shown=shown)
        yield seconds / 2

    def _deal(self) -> Script:
        hands = [
            (own, item) for own in (False, True) for item in self._scene.rows[CARD_AREAS[own, Zone.HAND]]
        ]
        for _, item in hands:
            self._take(item).hide()
            item.preload(item.look.shown)
        raise_curtain = self._effects.curtain()
        for _ in range(_PATIENCE):
            yield 0.05
            if not pixmaps().busy:
                break
        raise_curtain()
        yield _BREATH
        for own, item in hands:
            self._scene.place(item, self._scene.layout.deck(own))
            self._release(item)
            self._play_sound(Sound.DRAW)
            yield 0.7 / len(hands)
        yield from self._start_turn(self._scene.card_rows.view.is_own_turn)

    def _start_turn(self, own: bool) -> Script:
        self._scene.dress()
        self._effects.banner(turn_title(own), 1.1, golden=own)
        if own:
            self._play_sound(Sound.TURN)
        yield 0.6 if own else 0.8

    def _draw(self, items: _Items) -> Script:
        assert items.newcomer
        item, deck = items.newcomer, self._scene.layout.deck(items.own)
        self._play_sound(Sound.DRAW)
        self._scene.dress()
        self._scene.place(item, deck)
        if items.own:
            face = item.look.shown
            item.restyle(shown=Shown(None))
            self._scene.glide(item, Pose(deck.x - 90, deck.y - 110, 172, -4))
            yield from self._flip(item, face, 0.24)
            yield 0.1
        self._release(item)
        yield 0.2

    def _hold_up(self, item: CardItem, shown: Shown, pose: Pose, seconds: float) -> Script:
        """The opponent's card comes forward and is turned over."""
        self._scene.glide(item, pose, 0.3)
        self._scene.arrange()
        yield from self._flip(item, shown)
        yield seconds

    def _play(self, event: events.Played, items: _Items) -> Script:
        assert items.newcomer
        card, creature = self._take(items.hand[event.index]), items.newcomer
        if not items.own and event.card:
            yield from self._hold_up(card, self._face(event.player, event.card), _SHOWN_PLAY, 0.6)
        self._scene.place(creature, card.pose)
        self._scene.dismiss(card)
        self._scene.dress()
        self._release(creature)
        creature.setZValue(Depth.FLYING)
        yield 0.2
        self._play_sound(Sound.PLAY)
        colour = PALETTES[event.card.elements[0]].glow if event.card and not event.face_down else GOLD
        self._effects.ring(creature.goal.centre, colour)
        self._effects.sparks(creature.goal.centre, colour, 8)
        yield 0.1

    def _discard(self, event: events.Discarded, items: _Items) -> Script:
        card = self._take(items.hand[event.index])
        if not items.own:
            yield from self._hold_up(card, self._face(event.player, event.card), _SHOWN_DISCARD, 0.25)
        sink = self._scene.places[Area.DISCARD if items.own else Area.ENEMY_MANA].center()
        start, goal = card.pose, Pose(sink.x(), sink.y() - 20, 24, 200)
        self._play_sound(Sound.DISCARD)
        self._animator.move(card, 0.3, lambda t: card.put(start.towards(goal, t)))
        self._scene.arrange()
        yield 0.3
        self._scene.dismiss(card)
        self._effects.sparks(goal.centre, MANA, 8, 90)
        gems = self._scene.places[Area.MANA if items.own else Area.ENEMY_MANA]
        self._effects.number(QPointF(gems.right() - 130, gems.center().y()), f"+{DISCARD_MANA}", _GAIN)

    def _reveal(self, event: events.Revealed, item: CardItem) -> Script:
        self._play_sound(Sound.FLIP)
        yield from self._flip(item, self._face(event.player, event.card))
        self._effects.sparks(item.pose.centre, GOLD, 6)
        yield 0.25

    def _lunge(self, attacker: CardItem, at: QPointF, own: bool) -> Script:
        start = self._take(attacker).goal
        reach = Pose(at.x(), at.y() + math.copysign(start.width * 0.85, start.y - at.y()), start.width)
        if self._animator.calm or not own:
            # Announces who is about to fight whom.
            self._effects.light_up(start.rect, GOLD, 0.4)
            self._effects.ring(at, _WOUND)
            yield 0.3
        self._play_sound(Sound.ATTACK)
        if not self._animator.calm:
            self._scene.glide(attacker, reach._replace(x=reach.x + (start.x - reach.x) * 0.15), 0.3, STRIKE)
        yield 0.3
        self._effects.sparks((at + attacker.goal.centre) / 2, GOLD, 9, 150)
        self._scene.glide(attacker, start, 0.3)

    def _fight(self, event: events.Fought, items: _Items) -> Script:
        fight, attacker, target = event.fight, items.row[event.attacker], items.facing[event.target]
        yield from self._lunge(attacker, target.goal.centre, items.own)
        self._play_sound(Sound.HIT)
        self._rumble()
        for item, damage, edge in (
            (target, fight.dealt, fight.edge),
            (attacker, fight.taken, Edge(-fight.edge)),
        ):
            if damage:
                self._wound_creature(item, damage, edge)
        yield 0.36
        attacker.in_motion = False

    def _hit_hero(self, event: events.HeroHit, items: _Items) -> Script:
        attacker = items.row[event.attacker]
        yield from self._lunge(attacker, hero_rect(self._scene.layout, not items.own).center(), items.own)
        if event.taken:
            self._wound_creature(attacker, event.taken)
        yield from self._wound_hero(not items.own, event.damage, Sound.HERO_HIT)
        attacker.in_motion = False

    def _wound_creature(self, item: CardItem, damage: int, edge: Edge = Edge.EVEN) -> None:
        shown = item.look.shown
        item.restyle(shown=evolve(shown, life=max(0, shown.life - damage), damaged=True))
        self._effects.number(item.goal.centre - QPointF(0, 24), f"−{damage}", _WOUND, EDGE_SIGNS[edge])

    def _show_trait(self, event: events.TraitActed, own: bool) -> Script:
        at = hero_rect(self._scene.layout, own).center() + (QPointF(150, -150) if own else QPointF(0, 130))
        self._effects.trait(at, event.trait)
        yield 0.25

    def _wound_hero(self, own: bool, damage: int, sound: Sound) -> Script:
        scene = self._scene
        at = hero_rect(scene.layout, own).center()
        self._play_sound(sound)
        self._rumble()
        scene.hud.show_heroes(scene.card_rows.view, scene.layout)
        self._effects.shake(scene.hud.heroes[own], at, min(8 + 2 * damage, 24))
        self._effects.number(at + QPointF(20, 0), f"−{damage}" if damage else "0", _WOUND)
        yield 0.36

    def _die(self, item: CardItem) -> Script:
        self._play_sound(Sound.SHATTER)
        self._effects.shatter(item.goal.rect, lambda p: item.draw_body(p, Pose(0, 0, item.goal.width).rect))
        self._scene.dismiss(item)
        yield 0.16

    def _fuse(self, event: events.Fused, items: _Items) -> Script:
        assert items.newcomer
        parents = [
            self._take((items.hand if zone is Zone.HAND else items.row)[position])
            for zone, position in (parent.slot for parent in event.parents)
        ]
        starts, middle, result = [parent.pose for parent in parents], _FUSION_PLACE, items.newcomer

        def swirl(t: float) -> None:
            for side, (parent, start) in enumerate(zip(parents, starts, strict=True)):
                angle, radius = math.pi * (side + 2.4 * t * t), 170 * (1 - t * t)
                x, y = middle.x + radius * math.cos(angle), middle.y + radius * 0.6 * math.sin(angle)
                parent.put(start.towards(Pose(x, y, 150 - 90 * t * t, 200 * t**3), min(1, t * 3.5)))

        self._play_sound(Sound.FUSE)
        result.head_for(middle, self._scene.density, self._scene.pixel_ratio)
        result.preload(result.look.shown)
        for parent in parents:
            self._animator.stop(parent)
            parent.restyle(mark=CardMark.FUSING)
        self._animator.move(result, 0.65, swirl, LINEAR)
        self._effects.sparks(middle.centre, FUSE, 14, -300)
        self._scene.arrange()
        yield 0.65
        for parent in parents:
            self._scene.dismiss(parent)
        self._scene.dress()
        self._scene.place(result, middle)
        result.put(middle._replace(width=60))
        self._scene.glide(result, middle, 0.3, POP)
        self._effects.ring(middle.centre, FUSE, 260)
        self._effects.sparks(middle.centre, FUSE, 14, 280)
        self._rumble()
        yield 0.6
        self._release(result)
        yield 0.15

    def _heal(self, event: events.Healed, item: CardItem) -> Script:
        shown = item.look.shown
        item.restyle(shown=evolve(shown, life=shown.life + event.amount, damaged=False))
        self._play_sound(Sound.HEAL)
        self._effects.sparks(item.goal.centre + QPointF(0, 40), READY, 8, 70, lift=120)
        self._effects.number(item.goal.centre - QPointF(0, 24), f"+{event.amount}", _CURE)
        yield 0.25

    def _end(self, won: bool) -> Script:
        self._scene.settle()
        fallen = hero_rect(self._scene.layout, not won)
        self._play_sound(Sound.SHATTER)
        self._effects.shatter(fallen, self._scene.hud.heroes[not won].draw)
        self._effects.ring(fallen.center(), _WOUND, 240)
        yield 0.5
        if won:
            self._effects.rays(2.3)
        self._play_sound(Sound.VICTORY if won else Sound.DEFEAT)
        self._effects.banner(ending_title(won), 2.3, golden=won, size=128)
        for offset in (0, -380, 380, -190, 190, 0):
            if won:
                self._effects.sparks(
                    ARENA_FLOOR.center() + QPointF(offset, abs(offset) / 3 - 170), GOLD, 14, 240
                )
            yield 0.34

    def _close(self, before: View, after: View) -> Script:
        scene = self._scene
        scene.settle()
        for own, old, new in ((True, before.own, after.own), (False, before.other, after.other)):
            for keyword in set(new.pair_keywords()) - set(old.pair_keywords()):
                element = PAIR_ELEMENT[keyword]
                self._play_sound(Sound.PAIR)
                if own:
                    self._effects.light_up(
                        pair_row(scene.places[Area.PAIRS], keyword), PALETTES[element].accent
                    )
                for item in scene.rows[CARD_AREAS[own, Zone.BOARD]]:
                    shown = item.look.shown
                    if shown.card and element in shown.card.elements and not shown.face_down:
                        self._effects.light_up(item.goal.rect, PALETTES[element].accent)
        if not (before.is_own_turn or after.is_own_turn):
            yield _BREATH / 2
