"""Attacks, wounds and deaths. Wind-up, stop and recoil all grow with the damage."""

import math
from collections.abc import Generator

from attrs import evolve, frozen
from PySide6.QtCore import QLineF, QPointF, QRectF

from cardsapp.art.palette import GOLD, PALETTES
from cardsapp.audio.sounds import Sound
from cardsapp.board.animation.captions import WOUND
from cardsapp.board.animation.kit import AnimationKit, Cue, rebound
from cardsapp.board.animation.shards import crack, shatter
from cardsapp.board.animation.strikes import STRIKES, leave_mark, striking_element
from cardsapp.board.animator import LINEAR, POP, Script
from cardsapp.board.card_item import CardItem
from cardsapp.board.hud import hero_rect
from cardsapp.board.layout import Pose
from engine.cards.elements import Element, Elements
from engine.duel import events
from engine.duel.combat import Edge

_HEAVIEST_DAMAGE = 26
_HEAVY = 0.6
_LAST_WIND_UP, _LAST_STOP = 0.7, 0.42


def weight_of(damage: int) -> float:
    """How heavy a blow is, from 0 to 1. It rises fastest among small numbers, which are the common ones."""
    return math.pow(min(1, damage / _HEAVIEST_DAMAGE), 0.6)


@frozen
class _Blow:
    element: Element
    elements: Elements
    target: QRectF
    weight: float
    edge: Edge = Edge.EVEN
    is_last: bool = False  # of the duel
    is_hasty: bool = False  # one of many

    @property
    def wind_up(self) -> float:
        return _LAST_WIND_UP if self.is_last else 0.07 if self.is_hasty else 0.08 + 0.22 * self.weight

    @property
    def stop(self) -> float:
        return _LAST_STOP if self.is_last else (0.02 + 0.13 * self.weight) / (1 + self.is_hasty)


def fight(kit: AnimationKit, event: events.Fought, cue: Cue) -> Script:
    outcome, attacker, target = event.fight, cue.row[event.attacker], cue.facing[event.target]
    element = striking_element(event.attacker_card, event.target_card)
    blow = _Blow(
        element, event.attacker_card.elements, target.goal.rect, weight_of(outcome.dealt), outcome.edge
    )
    if outcome.target_dies:
        kit.take(target).setZValue(target.zValue() - 1.5)
    push = yield from _strike(kit, attacker, blow, cue.own, outcome.target_dies)
    wound_creature(kit, target, outcome.dealt, outcome.edge)
    wound_creature(kit, attacker, outcome.taken, Edge(-outcome.edge))
    if outcome.taken:
        kit.particles.burst(attacker.pose.centre, event.target_card.elements, 4, 110, 0.7)
    kit.knock(target, push)
    yield 0.05 if outcome.target_dies else 0.2 + 0.1 * blow.weight
    attacker.in_motion = False


def hit_hero(kit: AnimationKit, event: events.HeroHit, cue: Cue, hasty: bool) -> Script:
    attacker, is_last = cue.row[event.attacker], cue.view.position.winner is not None
    card, portrait = event.attacker_card, hero_rect(kit.scene.layout, not cue.own)
    weight = 1 if is_last else weight_of(event.damage)
    blow = _Blow(striking_element(card, None), card.elements, portrait, weight, Edge.EVEN, is_last, hasty)
    push = yield from _strike(kit, attacker, blow, cue.own, is_last)
    wound_creature(kit, attacker, event.taken)
    _wound_hero(kit, cue, not cue.own, event.damage, push)
    kit.play(Sound.HERO_HIT)
    yield 0.04 if is_last or hasty else 0.2 + 0.1 * weight
    attacker.in_motion = False


def drain_hero(kit: AnimationKit, cue: Cue, own: bool, damage: int, sound: Sound) -> Script:
    """Damage that no creature brings."""
    kit.play(sound)
    kit.rumble(weight_of(damage))
    kit.lights.blanch(hero_rect(kit.scene.layout, own), 0.3, WOUND)
    _wound_hero(kit, cue, own, damage, QPointF(10 + 30 * weight_of(damage), 0))
    yield 0.36


def wound_creature(kit: AnimationKit, item: CardItem, damage: int, edge: Edge = Edge.EVEN) -> None:
    if damage:
        shown = item.look.shown
        item.restyle(shown=evolve(shown, life=max(0, shown.life - damage), damaged=True))
        above = QPointF(0, 24 if damage < shown.life else 56)
        kit.captions.number(item.goal.centre - above, f"−{damage}", WOUND, edge, _number_size(damage))


def die(kit: AnimationKit, event: events.Died, cue: Cue) -> Script:
    item, card = cue.row[event.index], event.card
    kit.play(Sound.SHATTER)
    if kit.stamps.may_move:
        place, colour = item.pose._replace(width=item.goal.width).rect, PALETTES[card.elements[0]].glow
        shatter(kit.stamps, kit.stamps.of_card(item), place, colour, QPointF(0, 30))
    kit.scene.dismiss(item)
    yield 0.2


def _number_size(damage: int) -> float:
    return round(0.7 + 0.5 * weight_of(damage), 1)


def _wound_hero(kit: AnimationKit, cue: Cue, own: bool, damage: int, push: QPointF) -> None:
    scene = kit.scene
    at, portrait = hero_rect(scene.layout, own).center(), scene.hud.heroes[own]
    scene.hud.show_heroes(cue.view, scene.layout)
    kit.animator.move(portrait, 0.4, lambda t: portrait.setPos(at + push * 0.6 * rebound(t)), LINEAR)
    beside = QPointF(70, -60) if own else QPointF(90, 50)
    kit.captions.number(at + beside, f"−{damage}" if damage else "0", WOUND, size=_number_size(damage))


def _strike(
    kit: AnimationKit, attacker: CardItem, blow: _Blow, own: bool, breaks: bool
) -> Generator[float, None, QPointF]:
    """Animates everything up to the end of the stop. Returns the push that the target gets."""
    home, at = kit.take(attacker).goal, blow.target.center()
    way = QLineF(home.centre, at)
    heading = (at - home.centre) / way.length()
    if kit.animator.calm or not own:
        # Announces who is about to fight whom.
        kit.lights.light_up(blow.target, WOUND, 0.5)
        kit.lights.light_up(home.rect, GOLD, 0.3)
        yield 0.2
    yield from _wind_up(kit, attacker, blow, heading)
    yield from _dash(kit, attacker, blow, at - heading * home.width * 0.95)
    _land(kit, blow)
    if breaks:
        crack(kit.stamps, blow.target, PALETTES[blow.element].accent, blow.stop + 0.04)
    yield blow.stop
    _spread(kit, blow)
    kit.scene.glide(attacker, home, 0.26 + 0.14 * blow.weight, POP)
    return heading * (12 + 58 * blow.weight) * (0.5 if blow.edge < 0 else 1)


def _wind_up(kit: AnimationKit, attacker: CardItem, blow: _Blow, heading: QPointF) -> Script:
    start, home = attacker.pose, attacker.goal
    back = home.centre - heading * (14 + 66 * blow.weight)
    lean = STRIKES[blow.element].lean * (0.4 + blow.weight)
    drawn = Pose(back.x(), back.y(), home.width * (1.04 + 0.2 * blow.weight), lean)
    if kit.stamps.may_move:
        kit.animator.move(attacker, blow.wind_up, lambda t: attacker.put(start.towards(drawn, t)))
    if blow.is_last:
        kit.play(Sound.LAST_BLOW)
        kit.lights.veil(blow.wind_up + 0.2, 0.55)
        kit.lights.rays(back, (PALETTES[blow.element].accent, GOLD), blow.wind_up, 0.7)
    if blow.weight >= _HEAVY and blow.wind_up > 0.1:
        kit.particles.gather(back, blow.elements, 18 if blow.is_last else 8, 260, blow.wind_up)
    yield blow.wind_up


def _dash(kit: AnimationKit, attacker: CardItem, blow: _Blow, contact: QPointF) -> Script:
    strike, start = STRIKES[blow.element], attacker.pose
    end = Pose(contact.x(), contact.y(), attacker.goal.width, -strike.lean / 2)
    normal = QLineF(start.centre, contact).normalVector().unitVector()

    def pose_at(t: float) -> Pose:
        pose, arc = start.towards(end, t * t), math.sin(math.pi * t * t)
        x, y = pose.x + normal.dx() * strike.swerve * arc, pose.y + normal.dy() * strike.swerve * arc
        return Pose(x, y, pose.width * (1 + strike.leap * arc), pose.turn)

    kit.play(Sound.ATTACK)
    if kit.stamps.may_move:
        kit.animator.move(attacker, strike.dash, lambda t: attacker.put(pose_at(t)), LINEAR)
        count = round(3 + 6 * blow.weight)
        kit.particles.trail(lambda t: pose_at(math.sqrt(t)).centre, blow.elements, count, strike.dash)
    yield strike.dash
    if kit.stamps.may_move:
        kit.animator.stop(attacker)
        attacker.put(end)


def _land(kit: AnimationKit, blow: _Blow) -> None:
    kit.play(STRIKES[blow.element].sound)
    if blow.edge:
        kit.play(Sound.ADVANTAGE if blow.edge > 0 else Sound.RESISTED)
    if blow.weight >= _HEAVY:
        kit.play(Sound.HEAVY_HIT)
    kit.rumble(blow.weight)
    kit.lights.blanch(blow.target, blow.stop + 0.03)
    size = (0.5 + 0.55 * blow.weight) * (0.75 if blow.edge < 0 else 1)
    leave_mark(kit.stamps, blow.element, blow.target.center(), size, blow.stop)


def _spread(kit: AnimationKit, blow: _Blow) -> None:
    """What flies apart as the stop ends."""
    at, weight = blow.target.center(), blow.weight
    count = round((4 + 12 * weight) * (1 + blow.edge / 3))
    kit.particles.burst(at, blow.elements, count, 130 + 190 * weight, 0.7 + 0.5 * weight)
    if blow.edge > 0:
        kit.lights.flash(at, GOLD, 110, 0.26, wide=2.4)
        kit.lights.ring(at, GOLD, 170 + 80 * weight)
    elif weight >= _HEAVY:
        kit.lights.ring(at, PALETTES[blow.element].accent, 130 + 120 * weight)
    if weight > 0.3:
        kit.quake(at, 44 * weight, 250 + 450 * weight)
