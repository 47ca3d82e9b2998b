"""A fusion: the parents circle each other, melt into light and meet, and the result steps out of it."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from cardsapp.art.geometry import around, moved, oval, polar, star
from cardsapp.art.icons import draw_emblem
from cardsapp.art.paint import faded, fill, linear, stroke
from cardsapp.art.palette import FUSE, PALETTES
from cardsapp.audio.sounds import Sound
from cardsapp.board.animation.kit import AnimationKit, Cue
from cardsapp.board.animation.stamps import StampItem
from cardsapp.board.animator import POP, SETTLE, Script
from cardsapp.board.card_item import CardItem
from cardsapp.board.layout import ARENA_FLOOR, Pose
from cardsapp.board.sprite import Depth
from cardsapp.texts.cards import card_name
from engine.cards.card import Card
from engine.cards.elements import Element, Elements
from engine.duel import events
from engine.duel.commands import Zone

_PLACE = Pose(ARENA_FLOOR.center().x(), ARENA_FLOOR.center().y() - 44, 280)
_HIDDEN_PLACE = Pose(700, 230, 130)
_CIRCLING, _HELD_BREATH, _SHOWING = 0.74, 0.08, 0.66
_SEAL_RADIUS = 270


def _colours(elements: Elements) -> tuple[str, str]:
    first, last = PALETTES[elements[0]], PALETTES[elements[-1]]
    return first.accent, last.accent if len(elements) > 1 else first.glow


def _paint_seal(p: QPainter, elements: Elements) -> None:
    ink, radius = linear(-_SEAL_RADIUS, 0, _SEAL_RADIUS, 0, *_colours(elements)), _SEAL_RADIUS
    for share, width in ((1, 5), (0.84, 3), (0.42, 3)):
        stroke(p, oval(0, 0, radius * share), ink, width)
    stroke(p, star(0, 0, radius * 0.84, radius * 0.42, 8, 0), ink, 3)
    fill(p, around(moved(star(0, 0, 11, 4), radius * 0.92), 16, turn=11.25), faded(FUSE, 0.9))
    for index in range(4):
        draw_emblem(p, elements[index % len(elements)], *polar(0, 0, radius * 0.92, 90 * index), 24)


def fuse(kit: AnimationKit, event: events.Fused, cue: Cue) -> Script:
    parents = [
        kit.take((cue.hand if zone is Zone.HAND else cue.row)[position])
        for zone, position in (parent.slot for parent in event.parents)
    ]
    result = cue.entering
    result.restyle(shown=cue.face(event.card))
    if event.card:
        cards = [parent.card for parent in event.parents if parent.card]
        yield from _fuse_in_sight(kit, parents, cards, result, event.card)
    else:
        yield from _fuse_unseen(kit, parents, result)
    kit.release(result)
    yield 0.1


def _fuse_in_sight(
    kit: AnimationKit, parents: list[CardItem], cards: list[Card], result: CardItem, card: Card
) -> Script:
    at, colours, name = _PLACE.centre, _colours(card.elements), card_name(card)
    kit.play(Sound.FUSE)
    result.head_for(_PLACE, kit.scene.density, kit.scene.pixel_ratio)
    result.preload(result.look.shown)
    if kit.stamps.may_move:
        kit.lights.veil(_CIRCLING + _HELD_BREATH + _SHOWING + 0.1, 0.7)
        _circle(kit, parents, [each.elements for each in cards], _PLACE, _CIRCLING)
    _dismiss(kit, parents)
    # This work is spread over several frames.
    for prepare in (
        partial(_turn_seal, kit, card.elements),
        kit.scene.arrange,
        partial(kit.particles.gather, at, card.elements, 16, 460, _CIRCLING * 0.5),
        partial(kit.lights.prepare_rays, colours),
        partial(kit.captions.prepare_title, name, card.elements),
    ):
        yield _CIRCLING / 6 * kit.stamps.may_move
        if kit.stamps.may_move:
            prepare()
    yield _CIRCLING / 6 * kit.stamps.may_move
    kit.lights.flash(at, FUSE, 46, _HELD_BREATH + 0.02, wide=3)
    yield _HELD_BREATH
    kit.play(Sound.FUSED)
    kit.rumble(0.8)
    _emerge(kit, result, _PLACE)
    kit.lights.rays(at, colours, _SHOWING + 0.05)
    kit.lights.flash(at, colours[0], 250, 0.24, wide=1.6)
    kit.lights.ring(at, colours[1], 420)
    kit.particles.burst(at, card.elements, 20, 480, 1.25)
    kit.quake(at, 60, 900)
    yield 0.1
    kit.captions.title(QPointF(at.x(), _PLACE.rect.bottom() + 66), name, card.elements, _SHOWING + 0.1)
    yield _SHOWING - 0.1


def _fuse_unseen(kit: AnimationKit, parents: list[CardItem], result: CardItem) -> Script:
    """The opponent's, with a hidden card. There is nothing to show, so it is brief."""
    kit.play(Sound.ATTACK)
    if kit.stamps.may_move:
        _circle(kit, parents, [(Element.NEUTRAL,)] * 2, _HIDDEN_PLACE, 0.5)
    _dismiss(kit, parents)
    kit.scene.arrange()
    yield 0.5
    kit.play(Sound.FUSED)
    _emerge(kit, result, _HIDDEN_PLACE)
    kit.lights.ring(_HIDDEN_PLACE.centre, FUSE, 190)
    kit.particles.sparks(_HIDDEN_PLACE.centre, FUSE, 10, 190)
    yield 0.35


def _dismiss(kit: AnimationKit, parents: list[CardItem]) -> None:
    for parent in parents:
        kit.scene.dismiss(parent)


def _emerge(kit: AnimationKit, result: CardItem, place: Pose) -> None:
    kit.scene.place(result, place)
    result.setZValue(Depth.FLYING)
    result.put(place._replace(width=place.width * 0.45))
    kit.scene.glide(result, place, 0.22, POP)


def _circle(
    kit: AnimationKit, parents: list[CardItem], elements: Sequence[Elements], place: Pose, seconds: float
) -> None:
    """Pictures of the parents fly in, and circle ever faster while they turn into balls of light."""
    starts = [parent.pose for parent in parents]
    sides = (1, 0) if starts[0].x <= starts[1].x else (0, 1)

    def pose_at(index: int, t: float) -> Pose:
        angle, radius = math.pi * (sides[index] + 3 * t**3), place.width * 0.95 * (1 - t**4)
        x, y = place.x + radius * math.cos(angle), place.y + radius * 0.62 * math.sin(angle)
        orbit = Pose(x, y, place.width * 0.68 * (1 - 0.8 * t**3), 100 * t**3 - 9 * math.cos(angle))
        return starts[index].towards(orbit, SETTLE(min(1, t * 3.2)))

    def step(items: list[StampItem], t: float) -> None:
        melted = min(1, max(0, (t - 0.42) / 0.36))
        for index, width in enumerate(widths):
            pose = pose_at(index, t)
            items[index].put(pose.centre, pose.width / width, pose.turn, min(1, 3 * (1 - melted)))
            items[index + 2].put(pose.centre, 0.3 + pose.width / 130 * melted, opacity=melted)

    widths = [parent.goal.width for parent in parents]
    orbs = [kit.lights.orb(PALETTES[each[0]].accent) for each in elements]
    kit.stamps.run([*map(kit.stamps.of_card, parents), *orbs], seconds, step, Depth.FLYING, tied=True)
    for index, each in enumerate(elements):
        kit.particles.trail(partial(_centre, partial(pose_at, index)), each, round(place.width / 13), seconds)


def _centre(pose_at: Callable[[float], Pose], t: float) -> QPointF:
    return pose_at(t).centre


def _turn_seal(kit: AnimationKit, elements: Elements) -> None:
    def step(item: StampItem, t: float) -> None:
        size = (0.8 + 0.3 * SETTLE(min(1, 3 * t))) * (1 - t**6)
        item.put(_PLACE.centre, size, 150 * t * t, min(1, 4 * t))

    side = 2 * _SEAL_RADIUS + 24
    seal = kit.stamps.of(_paint_seal, side, side, elements)._replace(smooth=False)
    kit.stamps.show(seal, _CIRCLING * 5 / 6, step, Depth.LIGHT, tied=True)
