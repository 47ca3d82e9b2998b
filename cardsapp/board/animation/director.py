"""Turns a move's events into animation and sound. The models change at once; only the picture takes time."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import assert_never

from cardsapp.audio.sounds import Sound
from cardsapp.board.animation import card_effects, card_moves, fights, fusions, turns
from cardsapp.board.animation.kit import AnimationKit, Cue
from cardsapp.board.animator import Script
from cardsapp.board.card_item import CardItem
from cardsapp.board.scene import BoardScene
from cardsapp.board.spots import CARD_AREAS
from cardsapp.models.heroes import Hero
from engine.duel import events
from engine.duel.commands import Zone
from engine.duel.events import Event
from engine.duel.view import View

# Between two moves of the opponent.
_BREATH = 0.15


class Director:
    def __init__(
        self, scene: BoardScene, play_sound: Callable[[Sound], None], rumble: Callable[[float, int], None]
    ) -> None:
        self._scene, self._kit = scene, AnimationKit(scene, play_sound, rumble)
        self._is_volley = False

    def perform(self, happened: tuple[Event, ...], view: View) -> None:
        """`view` is the position after the events. Their animation waits for those before it."""
        before = self._scene.card_rows.view
        scripts, source = [], None
        for event in happened:
            cue = self._follow(event, view, source)
            scripts.append(self._script(event, cue))
            if isinstance(event, events.EffectTriggered):
                source = cue.row[event.index]
        self._scene.card_rows.refresh(view)
        self._scene.animator.perform(chain(*scripts, self._close(before, view)))

    def deal(self, boss: Hero | None = None) -> None:
        self._scene.animator.perform(turns.deal(self._kit, boss))

    @contextmanager
    def volley(self) -> Iterator[None]:
        """The attacks on the hero that are performed meanwhile follow hard on each other."""
        self._is_volley = True
        try:
            yield
        finally:
            self._is_volley = False

    def _follow(self, event: Event, view: View, source: CardItem | None) -> Cue:
        scene, own = self._scene, event.player == view.seat
        areas = CARD_AREAS[own, Zone.HAND], CARD_AREAS[own, Zone.BOARD], CARD_AREAS[not own, Zone.BOARD]
        hand, row, facing = (scene.rows[area].copy() for area in areas)
        scene.card_rows.follow(event)
        newcomer = next((item for item in scene.cards() if not (item.home or item.in_motion)), None)
        if newcomer:
            newcomer.in_motion = True
        return Cue(own, hand, row, facing, newcomer, view, source)

    def _script(self, event: Event, cue: Cue) -> Script:
        kit = self._kit
        match event:
            case events.TurnStarted():
                return turns.start_turn(kit, cue.own)
            case events.Fatigued():
                return fights.drain_hero(kit, cue, cue.own, event.damage, Sound.FATIGUE)
            case events.Drew():
                return card_moves.draw(kit, cue)
            case events.Played():
                return card_moves.play(kit, event, cue)
            case events.Discarded():
                return card_moves.discard(kit, event, cue)
            case events.Revealed():
                return card_moves.reveal(kit, event, cue)
            case events.Healed():
                return card_moves.heal(kit, event, cue)
            case events.Fought():
                return fights.fight(kit, event, cue)
            case events.HeroHit():
                return fights.hit_hero(kit, event, cue, self._is_volley)
            case events.ExcessHit():
                return fights.drain_hero(kit, cue, not cue.own, event.damage, Sound.HERO_HIT)
            case events.Died():
                return chain(card_effects.destroy(kit, event, cue), fights.die(kit, event, cue))
            case events.Fused():
                return fusions.fuse(kit, event, cue)
            case events.TraitActed():
                return turns.show_trait(kit, event.trait, cue.own)
            case events.Won():
                return turns.end_duel(kit, cue.own)
            case events.LegendArrived():
                return card_effects.arrive(kit, event, cue)
            case events.EffectTriggered():
                return card_effects.trigger(kit, event, cue)
            case events.EffectHit():
                return card_effects.hit(kit, event, cue)
            case events.Returned():
                return card_effects.send_back(kit, event, cue)
            case events.Captured():
                return card_effects.capture(kit, event, cue)
            case events.Summoned():
                return card_effects.summon(kit, event, cue)
            case events.Grew():
                return card_effects.grow(kit, event, cue)
            case events.Readied():
                return card_effects.ready(kit, event, cue)
            case events.ManaGained():
                return card_effects.gain_mana(kit, event, cue)
            case events.Merged():
                return card_effects.merge(kit, event, cue)
            case _:
                assert_never(event)

    def _close(self, before: View, after: View) -> Script:
        if after is self._scene.card_rows.view:  # or it would show what later moves have yet to do
            self._scene.settle()
        for own, old, new in ((True, before.own, after.own), (False, before.other, after.other)):
            for keyword in new.pair_keywords():
                if keyword not in old.pair_keywords():
                    turns.light_pair(self._kit, keyword, own)
        if not (before.is_own_turn or after.is_own_turn):
            yield _BREATH
