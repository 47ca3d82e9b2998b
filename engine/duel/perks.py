"""The skills and traits that act in a duel."""

import sys
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import lru_cache
from typing import Final

from engine.cards.card import Card
from engine.duel.traits import FIGURES, Occasion, Trait


class DuelSkill(StrEnum):
    TOUGH = "tough"
    STRONG = "strong"
    FREE_DRAW = "free-draw"
    STRONG_START = "strong-start"
    THRIFTY = "thrifty"


# By rank, from 1: a card that costs at least this much costs 1 less.
THRIFTY_FROM = (7, 5, 3)


class Perks:
    """One player's skills and traits, summed up. Make them with `Perks.of`.

    The sums are plain attributes, because a search reads them millions of times. Nothing changes them.
    """

    def __init__(
        self, skills: tuple[tuple[DuelSkill, int], ...] = (), traits: tuple[Trait, ...] = ()
    ) -> None:
        self.skills: Final = skills
        self.traits: Final = traits
        figures = [FIGURES[trait] for trait in traits]
        thrift = self.rank(DuelSkill.THRIFTY)
        caps = [each.hero_damage_cap for each in figures if each.hero_damage_cap is not None]

        self.attack_bonus: Final = self.rank(DuelSkill.STRONG)
        self.life_bonus: Final = self.rank(DuelSkill.TOUGH) + sum(each.life for each in figures)
        self.fusion_bonus: Final = sum(each.fusion_bonus for each in figures)
        self.boosts: Final = tuple(each.boost for each in figures if each.boost)
        self.most_boost: Final = sum(each.attack for each in self.boosts)
        self.pairs_alone: Final = any(each.pairs_alone for each in figures)
        self.guards: Final = tuple(each.guard for each in figures if each.guard)

        self.thrifty_from: Final = THRIFTY_FROM[thrift - 1] if thrift else sys.maxsize
        self.free_draws: Final = 1 + self.rank(DuelSkill.FREE_DRAW)
        self.mana_bonus: Final = sum(each.turn_mana for each in figures)
        self.first_turn_mana: Final = self.rank(DuelSkill.STRONG_START) + sum(
            each.first_turn_mana for each in figures
        )
        self.first_play_mana: Final = sum(each.first_play_mana for each in figures)
        self.death_mana: Final = sum(each.death_mana for each in figures)

        self.evens_disadvantage: Final = any(each.evens_disadvantage for each in figures)
        self.strikes_first_face_down: Final = any(each.strikes_first_face_down for each in figures)
        self.survives_undamaged: Final = any(each.survives_undamaged for each in figures)
        self.excess_hits_hero: Final = any(each.excess_hits_hero for each in figures)

        self.hero_strike: Final = sum(each.hero_strike for each in figures)
        self.hero_damage_cap: Final = min(caps, default=None)

        # In the order of `Trait`, so that the order in which they were gained makes no difference.
        self.reactions: Final = tuple(
            (trait, reaction) for trait in Trait if trait in traits and (reaction := FIGURES[trait].reaction)
        )
        self.reacts_to_hidden_play: Final = any(
            reaction.occasion is Occasion.PLAYED_FACE_DOWN for _, reaction in self.reactions
        )
        self.effect_repeats: Final = sum(each.effect_repeats for each in figures)

    @staticmethod
    def of(skills: Mapping[DuelSkill, int] | None = None, traits: Iterable[Trait] = ()) -> "Perks":
        ranks = skills or {}
        learned = tuple((skill, ranks[skill]) for skill in DuelSkill if ranks.get(skill))
        return _shared(learned, tuple(dict.fromkeys(traits)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Perks) and (self.skills, self.traits) == (other.skills, other.traits)

    def __hash__(self) -> int:
        return hash((self.skills, self.traits))

    def __repr__(self) -> str:
        return f"Perks({self.skills}, {self.traits})"

    def without(self, *traits: Trait) -> "Perks":
        return _shared(self.skills, tuple(each for each in self.traits if each not in traits))

    def rank(self, skill: DuelSkill) -> int:
        return dict(self.skills).get(skill, 0)

    def attack(self, card: Card) -> int:
        """The card's attack without the boosts, which `Player.attack_of` adds for a creature on the board."""
        return card.attack + self.attack_bonus + (self.fusion_bonus if card.fused else 0)

    def life(self, card: Card) -> int:
        return card.life + self.life_bonus + (self.fusion_bonus if card.fused else 0)

    def cost(self, card: Card) -> int:
        return card.cost - 1 if card.cost >= self.thrifty_from else card.cost

    def boost(self, creatures: int, hero_life: int, damaged: bool) -> int:
        """The further attack of one of so many creatures on the board."""
        return sum([each.attack for each in self.boosts if each.holds(creatures, hero_life, damaged)])

    def draw_cost(self, drawn: int) -> int:
        """The price of the next draw, after this many in the same turn."""
        return 0 if drawn < self.free_draws else drawn - self.free_draws + 1

    def turn_mana(self, turn: int) -> int:
        return turn + self.mana_bonus + (self.first_turn_mana if turn == 1 else 0)

    def play_refund(self, played: int) -> int:
        """The mana that the next card gives back, after this many in the same turn."""
        return 0 if played else self.first_play_mana


_shared = lru_cache(maxsize=1024)(Perks)

NO_PERKS = Perks()
