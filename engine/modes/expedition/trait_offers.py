"""The traits that options give, and what a shrine asks for them."""

from collections.abc import Callable, Iterable, Iterator
from random import Random

from engine.cards.card import Card
from engine.cards.rarity import Rarity
from engine.duel.traits import BUILD_TRAITS, FIGURES, Trait, TraitFamily, suits
from engine.modes.expedition import tuning
from engine.modes.expedition.card_offers import dead_weight, rarest_cards
from engine.modes.expedition.consequences import (
    AddCards,
    ArmBoss,
    ChangeRarity,
    Consequence,
    GainTrait,
    LoseCards,
    Option,
    SetCondition,
)
from engine.modes.expedition.opponents import mage_traits
from engine.modes.expedition.run import Fitness, Run


def families_of(traits: Iterable[Trait]) -> list[TraitFamily]:
    return list(dict.fromkeys(family for trait in traits if (family := FIGURES[trait].family)))


def trait_kind(trait: Trait) -> str:
    """What a trait is for. Two of a kind feel alike to the player who has to choose."""
    figures = FIGURES[trait]
    if figures.turn_mana or figures.first_turn_mana or figures.first_play_mana or figures.death_mana:
        return "mana"
    return figures.family or ("attack" if figures.boost else "defence")


def new_traits(run: Run, random: Random) -> list[Trait]:
    """The traits that the player lacks and can use: the run's own first, and then the others."""
    known, has_effects = run.pools.all_traits, not run.deck or any(card.effects for card in run.deck)
    traits = [
        trait
        for trait in random.sample(known, len(known))
        if trait not in run.traits and (has_effects or FIGURES[trait].family is not TraitFamily.EFFECTS)
    ]
    return sorted(traits, key=lambda trait: trait not in run.pools.traits)


def new_of_families(run: Run, families: Iterable[TraitFamily], random: Random) -> list[Trait]:
    traits = new_traits(run, random)
    return [trait for family in families for trait in traits if FIGURES[trait].family is family]


def priced_traits(run: Run, random: Random) -> Iterator[Option]:
    """A shrine's offers: each of another kind and at another price, and first one for the player's build."""
    traits = [*new_of_families(run, families_of(run.traits), random)[:1], *new_traits(run, random)]
    prices, kinds = random.sample(_PRICES, len(_PRICES)), set()
    for trait in traits:
        options = ((price, priced_trait(run, trait, price)) for price in prices)
        price, option = next((each for each in options if each[1]), (None, None))
        if price and option and trait_kind(trait) not in kinds:
            kinds.add(trait_kind(trait))
            prices.remove(price)
            yield option


# What a trait costs, or None where the run would not feel it. A mighty trait has the weight 2.
Price = Callable[[Run, Trait, int], Consequence | None]


def priced_trait(run: Run, trait: Trait, price: Price) -> Option | None:
    asked = price(run, trait, 2 if trait in tuning.MIGHTY_TRAITS else 1)
    option = Option(GainTrait(trait), asked)
    return option if asked and option.is_possible(run) else None


def burden(run: Run, count: int) -> Consequence:
    return AddCards(dead_weight(run, count))


def sacrifice(run: Run, count: int) -> Consequence:
    return LoseCards(_rarest_or_none(run, count))


def tarnish(run: Run, count: int) -> Consequence:
    return ChangeRarity(_rarest_or_none(run, count), -Rarity.ULTIMATE)


def _rarest_or_none(run: Run, count: int) -> tuple[Card, ...]:
    """A price of no cards changes nothing, and so makes its option impossible."""
    cards = rarest_cards(run, count)
    return cards if len(cards) == count else ()


def would_arm_the_boss(run: Run, trait: Trait) -> bool:
    boss = run.lands[-1].end
    is_for_mages = boss.mage is not None and suits(trait, boss.mage.element) and trait not in BUILD_TRAITS
    return is_for_mages and trait not in mage_traits(run, boss)


_PRICES: tuple[Price, ...] = (
    lambda run, trait, weight: burden(run, 2 * weight),
    lambda run, trait, weight: sacrifice(run, 2 * weight),
    lambda run, trait, weight: tarnish(run, 2 * weight),
    lambda run, trait, weight: ArmBoss(trait) if would_arm_the_boss(run, trait) else None,
    lambda run, trait, weight: SetCondition(Fitness.WEARY) if weight == 1 else None,
)
