"""Upgrading, dismantling, crafting and designing cards, all for dust."""

from collections.abc import Iterable

from attrs import evolve, frozen

from engine.cards.card import BASE_ATTACKS, BASE_LIVES, Card
from engine.cards.cost import elements_cost, keyword_cost, stat_cost
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.rarity import Rarity
from engine.progress.campaign import is_workshop_open, open_elements
from engine.progress.collection import plain
from engine.progress.decks import MIN_DECK_SIZE, in_deck, without
from engine.progress.gaining import DUST_VALUES, gain_card, mark_seen
from engine.progress.names import checked_name, tidy_name
from engine.progress.profile import Profile
from engine.progress.refusal import Refusal, require

CRAFT_PRICE = 200
FURTHER_ELEMENT_PRICE = 100


@frozen
class Quote:
    """A design's mana cost and its price in dust, term by term."""

    stat_cost: int
    keyword_costs: tuple[tuple[Keyword, int], ...]
    elements_cost: int
    value_price: int
    elements_price: int

    @property
    def price(self) -> int:
        return self.value_price + self.elements_price


def upgrade_price(card: Card) -> int | None:
    """None for an ultimate rare."""
    return None if card.rarity is Rarity.ULTIMATE else DUST_VALUES[Rarity(card.rarity + 1)]


def upgrade(profile: Profile, card: Card) -> Profile:
    owned = _on_the_bench(profile, card)
    require(owned.rarity is not Rarity.ULTIMATE, Refusal.HIGHEST_RARITY)
    better = owned.with_rarity(Rarity(owned.rarity + 1))
    return evolve(_pay(profile, DUST_VALUES[better.rarity]), collection=profile.collection.with_card(better))


def dismantle(profile: Profile, card: Card) -> Profile:
    """The card drops one tier. A common leaves the collection and every deck."""
    owned = _on_the_bench(profile, card)
    profile = evolve(profile, dust=profile.dust + DUST_VALUES[owned.rarity])
    if owned.rarity is not Rarity.COMMON:
        lesser = owned.with_rarity(Rarity(owned.rarity - 1))
        return evolve(profile, collection=profile.collection.with_card(lesser))
    require(not in_deck(profile, owned) or len(profile.deck.cards) > MIN_DECK_SIZE, Refusal.DECK_NEEDS_CARD)
    # With an empty deck one could otherwise dismantle so much that no duel could be played again.
    require(len(profile.collection) > MIN_DECK_SIZE, Refusal.COLLECTION_TOO_SMALL)
    return evolve(
        mark_seen(profile, [owned]),
        collection=profile.collection.without(owned),
        decks=tuple(without(deck, owned) for deck in profile.decks),
    )


def craft(profile: Profile, card: Card) -> Profile:
    require(is_workshop_open(profile), Refusal.WORKSHOP_CLOSED)
    require(card.is_base, Refusal.NOT_A_BASE_CARD)
    require(card not in profile.collection, Refusal.ALREADY_OWNED)
    require(card.elements[0] in open_elements(profile), Refusal.CHAPTER_CLOSED)
    return gain_card(_pay(profile, CRAFT_PRICE), plain(card))


def sketch(
    elements: Iterable[Element], attack: int, life: int, keywords: Iterable[Keyword], name: str
) -> Card:
    """The card that these choices give, to preview, `quote` and `design`."""
    return Card(tuple(elements) or (Element.NEUTRAL,), attack, life, keywords=keywords, name=tidy_name(name))


def quote(card: Card) -> Quote:
    attack, life = card.base_attack, card.base_life
    return Quote(
        stat_cost(attack, life),
        tuple((keyword, keyword_cost(keyword, attack, life)) for keyword in card.keywords),
        elements_cost(card.elements),
        2 * plain(card).value,
        FURTHER_ELEMENT_PRICE * (len(card.elements) - 1),
    )


def design(profile: Profile, card: Card) -> Profile:
    require(is_workshop_open(profile), Refusal.WORKSHOP_CLOSED)
    require(card.base_attack in BASE_ATTACKS and card.base_life in BASE_LIVES, Refusal.VALUES_OUT_OF_RANGE)
    require(profile.collection.design_like(card) is None, Refusal.DESIGN_EXISTS)
    made = evolve(card, rarity=Rarity.COMMON, fused=False, name=checked_name(card.name or ""))
    return gain_card(_pay(profile, quote(made).price), made)


def _on_the_bench(profile: Profile, card: Card) -> Card:
    require(is_workshop_open(profile), Refusal.WORKSHOP_CLOSED)
    require(card in profile.collection, Refusal.NOT_OWNED)
    return profile.collection[card]


def _pay(profile: Profile, dust: int) -> Profile:
    require(profile.dust >= dust, Refusal.NOT_ENOUGH_DUST)
    return evolve(profile, dust=profile.dust - dust)
