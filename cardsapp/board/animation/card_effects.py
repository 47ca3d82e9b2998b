"""What effects do, and the arrival of a legend that has waited."""

from attrs import evolve
from PySide6.QtCore import QLineF, QPointF

from cardsapp.art.icons import Glyph, draw_effect, draw_glyph
from cardsapp.art.palette import FUSE, GOLD, MANA, PALETTES, READY
from cardsapp.audio.sounds import Sound
from cardsapp.board.animation.captions import CURE
from cardsapp.board.animation.card_moves import enter_as_legend, land, show_mana_gain
from cardsapp.board.animation.fights import weight_of, wound_creature
from cardsapp.board.animation.kit import AnimationKit, Cue
from cardsapp.board.animation.strikes import STRIKES, leave_mark, striking_element
from cardsapp.board.animator import Script
from cardsapp.board.card_item import CardItem
from cardsapp.board.hud import hero_rect
from cardsapp.board.layout import Pose
from cardsapp.system.language import translate
from cardsapp.texts.effects import effect_name
from engine.cards.elements import Element
from engine.duel import events


def arrive(kit: AnimationKit, event: events.LegendArrived, cue: Cue) -> Script:
    legend = cue.entering
    legend.restyle(shown=evolve(cue.face(event.card), new=True))
    kit.scene.place(legend, kit.scene.layout.waiting_legend())
    kit.scene.hud.show_waiting(cue.view, kit.scene.layout, kit.scene.zoom)
    yield from enter_as_legend(kit, legend, event.card)
    yield from land(kit, legend, event.card)


def trigger(kit: AnimationKit, event: events.EffectTriggered, cue: Cue) -> Script:
    place, element = cue.row[event.index].goal, event.card.elements[0]
    kit.play(Sound.EFFECT)
    kit.lights.light_up(place.rect, PALETTES[element].accent, 0.7)
    kit.particles.gather(place.centre, event.card.elements, 10, 220, 0.34)
    kit.captions.label(
        place.centre - QPointF(0, 30), draw_effect, event.effect.kind, effect_name(event.effect)
    )
    yield 0.36


def hit(kit: AnimationKit, event: events.EffectHit, cue: Cue) -> Script:
    item, weight = cue.row[event.index], weight_of(event.damage)
    source = cue.source.look.shown.card if cue.source else None
    element = striking_element(source, event.card) if source else Element.NEUTRAL
    yield from _reach(kit, cue, item)
    kit.play(STRIKES[element].sound)
    kit.rumble(weight)
    leave_mark(kit.stamps, element, item.goal.centre, 0.5 + 0.45 * weight, 0.06)
    kit.particles.burst(item.goal.centre, (element,), round(3 + 5 * weight), 160, 0.8)
    kit.knock(item, QPointF(0, (12 + 40 * weight) * (1 if cue.own else -1)))
    wound_creature(kit, item, event.damage, event.edge)
    yield 0.1


def destroy(kit: AnimationKit, event: events.Died, cue: Cue) -> Script:
    """What comes before the death of a creature that an effect kills without damage."""
    item = cue.row[event.index]
    if cue.source and item.look.shown.life:
        yield from _reach(kit, cue, item)
        kit.lights.flash(item.goal.centre, GOLD, 130)


def send_back(kit: AnimationKit, event: events.Returned, cue: Cue) -> Script:
    creature, card = cue.row[event.index], cue.entering
    yield from _reach(kit, cue, creature)
    kit.play(Sound.STRIKE_AIR)
    kit.particles.burst(creature.goal.centre, (Element.AIR,), 8, 170)
    card.restyle(shown=cue.face(event.card))
    _replace(kit, creature, card)
    kit.release(card)
    yield 0.24


def capture(kit: AnimationKit, event: events.Captured, cue: Cue) -> Script:
    creature = cue.facing[event.index]
    yield from _reach(kit, cue, creature)
    kit.particles.sparks(creature.goal.centre, FUSE, 10)
    yield 0.2
    _replace(kit, creature, cue.entering)
    yield from land(kit, cue.entering, event.card)


def summon(kit: AnimationKit, event: events.Summoned, cue: Cue) -> Script:
    origin = _origin(kit, cue)
    cue.entering.restyle(shown=evolve(cue.face(event.card), new=True))
    kit.scene.place(cue.entering, Pose(origin.x(), origin.y(), 60))
    yield from land(kit, cue.entering, event.card)


def grow(kit: AnimationKit, event: events.Grew, cue: Cue) -> Script:
    item = cue.row[event.index]
    shown, amount = item.look.shown, event.amount
    yield from _reach(kit, cue, item)
    if shown.card:
        item.restyle(shown=evolve(shown, attack=shown.attack + amount, life=shown.life + amount))
    kit.play(Sound.HEAL)
    kit.particles.sparks(item.goal.centre + QPointF(0, 40), GOLD, 8, 70, lift=140)
    kit.knock(item, QPointF(0, -22))
    kit.captions.number(item.goal.centre + QPointF(0, 30), f"+{amount}/+{amount}", CURE)
    yield 0.14


def ready(kit: AnimationKit, event: events.Readied, cue: Cue) -> Script:
    place = cue.row[event.index].goal
    kit.play(Sound.FLIP)
    kit.lights.light_up(place.rect, READY)
    kit.captions.label(place.centre - QPointF(0, 50), draw_glyph, Glyph.DUEL, translate("Board", "Ready"))
    yield 0.12


def gain_mana(kit: AnimationKit, event: events.ManaGained, cue: Cue) -> Script:
    portrait = hero_rect(kit.scene.layout, cue.own).center()
    if cue.source:
        kit.lights.beam(QLineF(_origin(kit, cue), portrait + QPointF(200, 0)), MANA, 0.4)
    kit.play(Sound.COIN)
    if event.next_turn:
        line = translate("Log", "+{amount} mana next turn").format(amount=event.amount)
        kit.captions.label(portrait + QPointF(210, 0), draw_glyph, Glyph.HOURGLASS, line)
    else:
        show_mana_gain(kit, cue.own, event.amount)
    yield 0.25


def merge(kit: AnimationKit, event: events.Merged, cue: Cue) -> Script:
    creature, food = cue.row[event.index], kit.take(cue.hand[event.hand_index])
    start, place, grown = food.pose, creature.goal, evolve(cue.face(event.card), new=True)
    creature.preload(grown)
    kit.play(Sound.ATTACK)
    kit.animator.move(food, 0.34, lambda t: food.put(start.towards(place._replace(width=30, turn=360), t)))
    yield 0.34
    kit.scene.dismiss(food)
    creature.restyle(shown=grown)
    kit.play(Sound.FUSED)
    kit.lights.flash(place.centre, FUSE, 190)
    kit.particles.burst(place.centre, event.card.elements, 12, 240)
    yield 0.3


def _origin(kit: AnimationKit, cue: Cue) -> QPointF:
    """The creature whose effect acts, or for a trait the hero."""
    return cue.source.goal.centre if cue.source else hero_rect(kit.scene.layout, cue.own).center()


def _reach(kit: AnimationKit, cue: Cue, target: CardItem) -> Script:
    """A ray shows whose effect this is."""
    if cue.source and cue.source is not target and (card := cue.source.look.shown.card):
        kit.lights.beam(QLineF(_origin(kit, cue), target.goal.centre), PALETTES[card.elements[0]].accent, 0.4)
        yield 0.1


def _replace(kit: AnimationKit, old: CardItem, new: CardItem) -> None:
    kit.scene.place(new, old.pose)
    kit.scene.dismiss(old)
