"""The deal, a turn's start, traits, new pairs and the duel's end."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF

from cardsapp.art.cache import pixmaps
from cardsapp.art.icons import draw_keyword, draw_trait
from cardsapp.art.palette import CREAM, GOLD, PALETTES
from cardsapp.audio.sounds import Sound
from cardsapp.board.animation.boss_entrance import boss_picture, enter_as_boss
from cardsapp.board.animation.captions import WOUND
from cardsapp.board.animation.kit import AnimationKit
from cardsapp.board.animation.shards import shatter
from cardsapp.board.animator import Script
from cardsapp.board.hud import hero_rect
from cardsapp.board.layout import ARENA_FLOOR
from cardsapp.board.panels import pair_row
from cardsapp.board.spots import CARD_AREAS, Area
from cardsapp.models.heroes import Hero
from cardsapp.texts.cards import keyword_name
from cardsapp.texts.duel import ending_title, turn_title
from cardsapp.texts.traits import trait_name
from engine.cards.keywords import PAIR_ELEMENT, Keyword
from engine.duel.commands import Zone
from engine.duel.traits import Trait

# How often the deal looks whether the scenery and the hand have been drawn, before it begins anyway.
_PATIENCE = 24
_MOST_LIT = 8


def deal(kit: AnimationKit, boss: Hero | None) -> Script:
    scene = kit.scene
    hands = [(own, item) for own in (False, True) for item in scene.rows[CARD_AREAS[own, Zone.HAND]]]
    for _, item in hands:
        kit.take(item).hide()
        item.preload(item.look.shown)
    if boss:
        pixmaps().request(boss_picture(kit, boss))
    raise_curtain = kit.lights.curtain()
    for _ in range(_PATIENCE):
        yield 0.05
        if not pixmaps().busy:
            break
    raise_curtain()
    if boss:
        yield from enter_as_boss(kit, boss)
    yield 0.3
    for own, item in hands:
        scene.place(item, scene.layout.deck(own))
        kit.release(item)
        kit.play(Sound.DRAW)
        yield 0.7 / len(hands)
    yield from start_turn(kit, scene.card_rows.view.is_own_turn)


def start_turn(kit: AnimationKit, own: bool) -> Script:
    kit.scene.show_fixtures()
    kit.captions.banner(turn_title(own), 1.1, golden=own)
    if own:
        kit.play(Sound.TURN)
    yield 0.6 if own else 0.8


def show_trait(kit: AnimationKit, trait: Trait, own: bool) -> Script:
    at = hero_rect(kit.scene.layout, own).center() + (QPointF(150, -150) if own else QPointF(0, 130))
    kit.captions.label(at, draw_trait, trait, trait_name(trait))
    yield 0.25


def light_pair(kit: AnimationKit, keyword: Keyword, own: bool) -> None:
    """Joins the creatures that now have the keyword, and names it between them."""
    scene, element = kit.scene, PAIR_ELEMENT[keyword]
    colour = PALETTES[element].accent
    members = [
        item.goal
        for item in scene.rows[CARD_AREAS[own, Zone.BOARD]]
        if (shown := item.look.shown).card and element in shown.card.elements and not shown.face_down
    ]
    kit.play(Sound.PAIR)
    if own:
        kit.lights.light_up(pair_row(scene.places[Area.PAIRS], keyword), colour)
    for one, other in pairwise(members[-_MOST_LIT:]):
        kit.lights.beam(QLineF(one.centre, other.centre), colour, 0.9)
    aside = QPointF(0, 110 * (list(PAIR_ELEMENT).index(keyword) % 2 - 0.5))  # two pairs can form at once
    for member in members[-_MOST_LIT:]:
        kit.lights.light_up(member.rect, colour)
        kit.particles.burst(member.centre, (element,), 4, 130, 0.6)
        kit.captions.label(member.centre + aside, draw_keyword, keyword, keyword_name(keyword), member.width)


def end_duel(kit: AnimationKit, won: bool) -> Script:
    scene = kit.scene
    scene.settle()
    fallen, portrait = hero_rect(scene.layout, not won), scene.hud.heroes[not won]
    kit.play(Sound.SHATTER)
    if kit.stamps.may_move:
        paint = partial(scene.hud.draw_portrait, view=scene.card_rows.view, own=not won)
        whole = kit.stamps.once(paint, fallen.width() + 20, fallen.height() + 20)
        push = (ARENA_FLOOR.center() - fallen.center()) * 0.25
        shatter(kit.stamps, whole, fallen, CREAM, push, 1.3)
        kit.animator.fade((portrait, "gone"), 1.6, lambda t: portrait.setOpacity(t**4))
    kit.lights.flash(fallen.center(), WOUND, 220, 0.3)
    kit.lights.ring(fallen.center(), WOUND, 480, delay=0.2)
    kit.quake(fallen.center(), 80, 1500)
    yield 0.6
    if won:
        kit.lights.rays(ARENA_FLOOR.center(), (GOLD, CREAM), 2.3, 1.15)
    kit.play(Sound.VICTORY if won else Sound.DEFEAT)
    kit.captions.banner(ending_title(won), 2.3, golden=won, size=128)
    for offset in (0, -380, 380, -190, 190, 0):
        if won:
            kit.particles.sparks(ARENA_FLOOR.center() + QPointF(offset, abs(offset) / 3 - 170), GOLD, 14, 240)
        yield 0.34
