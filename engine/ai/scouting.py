"""What a player knows of both decks and both mages. It is taken to hold for the next few turns."""

from functools import lru_cache
from math import isqrt

from engine.cards.card import Card
from engine.cards.effects import Deed
from engine.cards.elements import Elements
from engine.cards.keywords import KEYWORD_BITS
from engine.duel.combat import edge
from engine.duel.perks import Perks
from engine.duel.state import Player
from engine.duel.traits import Occasion

_MODELS = 4
_ENOUGH_SEEN = 5


def size(attack: int, life: int) -> int:
    """Four times the geometric mean: a creature needs both to win fights."""
    return isqrt(16 * attack * life)


def cards_in_sight(player: Player) -> list[Card]:
    """The player's cards that the other has seen."""
    return [each.card for each in player.board if not each.face_down] + list(player.spent)


class Edges:
    """How a card stands against a few of the rival's: from -4, always worse, to 4, always better."""

    def __init__(self, perks: Perks, rivals: list[Card], rival_perks: Perks) -> None:
        self._perks, self._rival_perks = perks, rival_perks
        self._rivals = rivals[:: 1 + len(rivals) // (_MODELS + 1)]
        self._known: dict[Elements, int] = {}

    def of(self, card: Card) -> int:
        known = self._known.get(card.elements)
        if known is None:
            total = sum([edge(card, self._perks, each, self._rival_perks) for each in self._rivals])
            known = self._known[card.elements] = 4 * total // max(1, len(self._rivals))
        return known


class Scouting:
    """Reads nothing of `other` that a view hides, nor the order of the own deck."""

    def __init__(self, own: Player, other: Player) -> None:
        seen = cards_in_sight(other)
        cards = own.hand + [each.card for each in own.board] + list(own.spent)
        self.own_edges = Edges(own.perks, seen, other.perks)
        self.other_edges = Edges(other.perks, cards, own.perks)
        cards = own.deck or cards
        self.features = [
            *_means(cards),
            *_means(seen),
            4 * sum([self.own_edges.of(card) for card in cards]) // max(1, len(cards)),
            min(len(seen), _ENOUGH_SEEN),
            int(not seen),
            *_of_perks(own.perks),
            *_of_perks(other.perks),
            *_of_reactions(own.perks),
            *_of_reactions(other.perks),
            64 * len([card for card in cards if card.effects]) // max(1, len(cards)),
        ]


@lru_cache(maxsize=1 << 14)
def _of_card(card: Card) -> tuple[int, ...]:
    elements = [int(card.pair_bits & bit > 0) for bit in KEYWORD_BITS.values()]
    keywords = [int(card.keyword_bits & bit > 0) for bit in KEYWORD_BITS.values()]
    values = size(card.attack, card.life), card.attack, card.cost, int(card.rarity)
    return (*values, *elements, *keywords)


def _means(cards: list[Card]) -> list[int]:
    """The cards' mean values, in sixteenths."""
    if not cards:
        return [0] * (4 + 2 * len(KEYWORD_BITS))
    return [16 * sum(column) // len(cards) for column in zip(*map(_of_card, cards), strict=True)]


@lru_cache(maxsize=256)
def _of_perks(perks: Perks) -> tuple[int, ...]:
    """Describes perks by their effects, so that a new trait made of known effects is understood without new
    training.
    """
    return (
        perks.attack_bonus,
        perks.life_bonus,
        perks.fusion_bonus,
        perks.boost(1, 99, False),
        perks.boost(3, 99, False),
        perks.boost(2, 1, False),
        perks.boost(2, 99, True),
        int(perks.pairs_alone),
        max(0, 9 - perks.thrifty_from),
        min(perks.free_draws, 5),
        perks.mana_bonus,
        perks.first_play_mana,
        perks.death_mana,
        int(perks.evens_disadvantage),
        int(perks.strikes_first_face_down),
        int(perks.survives_undamaged),
        int(perks.excess_hits_hero),
        perks.hero_strike,
        int(perks.hero_damage_cap is not None),
    )


@lru_cache(maxsize=256)
def _of_reactions(perks: Perks) -> tuple[int, ...]:
    """Describes reactions by what sets them off, and by what they do."""
    reactions = [reaction for _, reaction in perks.reactions]
    deeds = Deed.DAMAGE, Deed.GROW, Deed.READY, Deed.MANA, Deed.SUMMON
    return (
        *[sum(each.occasion is occasion for each in reactions) for occasion in Occasion],
        *[sum(each.step.deed is deed for each in reactions) for deed in deeds],
        perks.effect_repeats,
    )
