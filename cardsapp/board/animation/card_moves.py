"""Drawing, playing, discarding, revealing and healing."""

from attrs import evolve
from PySide6.QtCore import QPointF

from cardsapp.art.palette import GOLD, MANA, PALETTES, READY
from cardsapp.audio.sounds import Sound
from cardsapp.board.animation.captions import CURE, GAIN
from cardsapp.board.animation.fights import weight_of
from cardsapp.board.animation.kit import AnimationKit, Cue
from cardsapp.board.animator import POP, Script
from cardsapp.board.card_item import CardItem
from cardsapp.board.layout import ARENA_FLOOR, Pose
from cardsapp.board.spots import Area
from cardsapp.board.sprite import Depth
from cardsapp.texts.cards import card_name
from engine.cards.card import Card
from engine.duel import events
from engine.duel.rules import DISCARD_MANA
from engine.duel.view import Shown

# Where the opponent holds a card up before it goes its way.
_SHOWN_PLAY, _SHOWN_DISCARD = Pose(ARENA_FLOOR.center().x(), 400, 256), Pose(700, 190, 180, -6)
_SHOWN_LEGEND, _LEGEND_SECONDS = Pose(ARENA_FLOOR.center().x(), 390, 300), 1.4


def draw(kit: AnimationKit, cue: Cue) -> Script:
    item, deck = cue.entering, kit.scene.layout.deck(cue.own)
    kit.play(Sound.DRAW)
    kit.scene.show_fixtures()
    kit.scene.place(item, deck)
    if cue.own:
        face = item.look.shown
        item.restyle(shown=Shown(None))
        kit.scene.glide(item, Pose(deck.x - 90, deck.y - 110, 172, -4))
        yield from kit.flip(item, face, 0.24)
        yield 0.1
    kit.release(item)
    yield 0.2


def play(kit: AnimationKit, event: events.Played, cue: Cue) -> Script:
    card, creature = kit.take(cue.hand[event.index]), cue.entering
    face = evolve(cue.face(event.card), face_down=event.face_down, new=True)
    is_legend = bool(event.card and event.card.legend and not event.face_down)
    if not cue.own and event.card and not is_legend:
        yield from _hold_up(kit, card, cue.face(event.card), _SHOWN_PLAY, 0.6)
    creature.restyle(shown=face if event.card else evolve(face, paid=event.cost))
    kit.scene.place(creature, card.pose)
    kit.scene.dismiss(card)
    kit.scene.show_fixtures()
    if event.card and is_legend:
        yield from enter_as_legend(kit, creature, event.card)
    yield from land(kit, creature, None if event.face_down else event.card)


def enter_as_legend(kit: AnimationKit, legend: CardItem, card: Card) -> Script:
    """A legend rises over the darkened board, for long enough to read what it does."""
    at, colours = _SHOWN_LEGEND.centre, (GOLD, PALETTES[card.elements[0]].accent)
    kit.play(Sound.LEGEND)
    kit.lights.veil(_LEGEND_SECONDS + 0.4, 0.7)
    kit.scene.glide(kit.take(legend), _SHOWN_LEGEND, 0.3, POP)
    yield 0.2
    kit.rumble(0.7)
    kit.lights.rays(at, colours, _LEGEND_SECONDS)
    yield 0.05
    kit.lights.ring(at, GOLD, 420)
    kit.particles.burst(at, card.elements, 16, 460, 1.2)
    yield 0.05
    below = QPointF(at.x(), _SHOWN_LEGEND.rect.bottom() + 76)
    kit.captions.title(below, card_name(card), card.elements, _LEGEND_SECONDS)
    yield 0.6
    kit.scene.arrange()  # not at once, when the frames are busiest
    yield _LEGEND_SECONDS - 0.7


def land(kit: AnimationKit, creature: CardItem, card: Card | None) -> Script:
    """A creature goes to its place in the row. The stronger it is, the harder it comes down."""
    kit.release(creature)
    creature.setZValue(Depth.FLYING)
    yield 0.2
    kit.play(Sound.PLAY)
    at = creature.goal.centre
    if card:
        weight = weight_of(card.attack + card.life)
        kit.lights.ring(at, PALETTES[card.elements[0]].accent, 110 + 110 * weight)
        kit.particles.burst(at, card.elements, round(3 + 7 * weight), 130 + 80 * weight, 0.6)
        kit.quake(at, 30 * weight**2, 420)
    else:
        kit.lights.ring(at, GOLD)
    yield 0.1


def discard(kit: AnimationKit, event: events.Discarded, cue: Cue) -> Script:
    card = kit.take(cue.hand[event.index])
    if not cue.own:
        yield from _hold_up(kit, card, cue.face(event.card), _SHOWN_DISCARD, 0.25)
    sink = kit.scene.places[Area.DISCARD if cue.own else Area.ENEMY_MANA].center()
    start, goal = card.pose, Pose(sink.x(), sink.y() - 20, 24, 200)
    kit.play(Sound.DISCARD)
    kit.animator.move(card, 0.3, lambda t: card.put(start.towards(goal, t)))
    kit.scene.arrange()
    yield 0.3
    kit.scene.dismiss(card)
    kit.particles.sparks(goal.centre, MANA, 8, 90)
    show_mana_gain(kit, cue.own, DISCARD_MANA)


def show_mana_gain(kit: AnimationKit, own: bool, amount: int) -> None:
    gems = kit.scene.places[Area.MANA if own else Area.ENEMY_MANA]
    kit.captions.number(QPointF(gems.right() - 130, gems.center().y()), f"+{amount}", GAIN)


def reveal(kit: AnimationKit, event: events.Revealed, cue: Cue) -> Script:
    item = cue.row[event.index]
    known = item.look.shown
    kit.play(Sound.FLIP)
    yield from kit.flip(item, evolve(known, face_down=False) if known.card else cue.face(event.card))
    kit.particles.sparks(item.pose.centre, GOLD, 6)
    yield 0.25


def heal(kit: AnimationKit, event: events.Healed, cue: Cue) -> Script:
    item = cue.row[event.index]
    shown = item.look.shown
    item.restyle(shown=evolve(shown, life=shown.life + event.amount, damaged=False))
    kit.play(Sound.HEAL)
    kit.particles.sparks(item.goal.centre + QPointF(0, 40), READY, 8, 70, lift=120)
    kit.captions.number(item.goal.centre - QPointF(0, 24), f"+{event.amount}", CURE)
    yield 0.25


def _hold_up(kit: AnimationKit, item: CardItem, shown: Shown, pose: Pose, seconds: float) -> Script:
    """The opponent's card comes forward and is turned over."""
    kit.scene.glide(item, pose, 0.3)
    kit.scene.arrange()
    yield from kit.flip(item, shown)
    yield seconds
