"""The options of the draft, of each site and of each prize. They follow from the run, so none is saved."""

from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache
from random import Random

from engine.cards.card import Card, base_cards
from engine.cards.elements import Element
from engine.cards.rarity import Rarity
from engine.duel.traits import Trait, suits
from engine.modes.expedition import tuning
from engine.modes.expedition.effects import (
    AddCards,
    ArmBoss,
    Cards,
    ChangeRarity,
    Effect,
    FusePairs,
    GainTrait,
    Infuse,
    LeaveCards,
    LoseCards,
    Option,
    SetCondition,
    Upgrade,
    raised,
    spare_cards,
)
from engine.modes.expedition.handicaps import LEAN_OPTIONS, Handicap
from engine.modes.expedition.lands import PlaceKind
from engine.modes.expedition.opponents import mage_traits
from engine.modes.expedition.run import BUNDLE_SIZE, Condition, Phase, Run
from engine.modes.expedition.ways import here
from engine.progress.curve import fighting_power, mana_curve

OPTIONS = 3

Options = tuple[Option, ...]

_PAIRED_ELEMENTS = [element for element in Element if element is not Element.NEUTRAL]


@lru_cache(maxsize=8)
def options(run: Run) -> Options:
    """None unless the run waits for a choice."""
    if run.phase is Phase.DRAFT:
        random = run.random(f"draft {run.picks}")
        elements = random.sample(list(Element), OPTIONS)
        return tuple(Option(_bundle(run, each, tuning.DRAFT_RARE_CHANCE, random)) for each in elements)
    if run.phase is not Phase.CHOICE:
        return ()
    place = here(run)
    offered = _OFFERS[place.kind](run, run.random("offer"))
    return offered[:LEAN_OPTIONS] if place.mage and run.has(Handicap.LEAN_TIMES) else offered


def dead_weight(run: Run, count: int) -> Cards:
    """Neutral cards without attack, the cheapest that the deck does not have yet."""
    harmless = [card for card in base_cards(Element.NEUTRAL) if not card.base_attack and card.cost]
    return tuple(sorted(harmless, key=run.deck.__contains__)[:count])


def rarest_cards(run: Run, count: int) -> Cards:
    """Of equally rare ones the cheapest, which gain the most from it. Commons are left out."""
    return tuple(card for card in sorted(run.deck, key=lambda card: -card.rarity)[:count] if card.rarity)


def _mage_prize(run: Run, random: Random) -> Options:
    """One bundle is of the beaten mage's element."""
    place = here(run)
    elements = random.sample(list(Element), len(Element))
    elements.sort(key=lambda element: not place.mage or element is not place.mage.element)
    tier = tuning.PRIZE_TIERS[place.land]
    return tuple(Option(_bundle(run, element, tier, random)) for element in elements[:OPTIONS])


def _rich_prize(run: Run, random: Random) -> Options:
    """First the beaten mage's trait, which the map has shown. Who has it already gets a fusion instead."""
    place = here(run)
    first = FusePairs(2, 2) if place.traits[0] in run.traits else GainTrait(place.traits[0])
    cards = _bundle(run, random.choice(list(Element)), tuning.PRIZE_TIERS[place.land] + 1.5, random)
    return Option(first), Option(cards), Option(Upgrade(5, 1))


def _market(run: Run, random: Random) -> Options:
    """Many cards or good ones. Cards beyond the thirtieth are what fusions and bargains are paid with."""
    tier = tuning.PRIZE_TIERS[here(run).land]
    lots = zip(random.sample(list(Element), OPTIONS), ((6, 0), (4, 0.75), (2, 2)), strict=True)
    return tuple(Option(_bundle(run, element, tier + more, random, size)) for element, (size, more) in lots)


def _forge(run: Run, random: Random) -> Options:
    upgradable = [card for card in run.deck if card.rarity < Rarity.ULTIMATE] or list(run.deck)
    element = Counter(element for card in upgradable for element in card.elements).most_common(1)[0][0]
    alike = [card for card in upgradable if element in card.elements]
    batch = tuple(sorted(random.sample(alike, min(6, len(alike))), key=lambda card: card.cost))
    return (
        Option(Upgrade(4, 1)),
        Option(ChangeRarity(batch, 2), AddCards(dead_weight(run, 2))),
        Option(Upgrade(3, 2), SetCondition(Condition.WEARY)),
    )


def _altar(run: Run, random: Random) -> Options:
    return (
        Option(FusePairs(3, 1)),
        Option(FusePairs(1, 4)),
        Option(Infuse(5, random.choice(_PAIRED_ELEMENTS))),
    )


def _shrine(run: Run, random: Random) -> Options:
    traits = _new_traits(run, random)[:OPTIONS]
    kinds = random.sample(_PRICES, len(_PRICES))
    offered = []
    for trait in traits:
        weight = 2 if trait in tuning.MIGHTY_TRAITS else 1
        prices = {kind: kind(run, trait, weight) for kind in kinds}
        kind = next((kind for kind in kinds if prices[kind]), None)
        offered.append(Option(GainTrait(trait), prices[kind] if kind else _burden(run, trait, weight)))
        kinds = [other for other in kinds if other is not kind]
    return tuple(offered)


def _camp(run: Run, random: Random) -> Options:
    return Option(SetCondition(Condition.RESTED)), Option(LeaveCards(5)), Option(Upgrade(2, 1))


def _stranger(run: Run, random: Random) -> Options:
    """One option each from three other sites."""
    sites = random.sample((_market, _forge, _altar, _shrine, _camp), OPTIONS)
    return tuple(random.choice(offered) for site in sites if (offered := site(run, random)[:2]))


_OFFERS: dict[PlaceKind, Callable[[Run, Random], Options]] = {
    PlaceKind.MARKET: _market,
    PlaceKind.FORGE: _forge,
    PlaceKind.ALTAR: _altar,
    PlaceKind.SHRINE: _shrine,
    PlaceKind.CAMP: _camp,
    PlaceKind.STRANGER: _stranger,
    PlaceKind.MAGE: _mage_prize,
    PlaceKind.ELITE: _rich_prize,
    PlaceKind.GATEKEEPER: _rich_prize,
}


# A trait's prices. Each is None where the run could not pay it, or would not feel it.


def _burden(run: Run, trait: Trait, weight: int) -> Effect:
    return AddCards(dead_weight(run, 2 * weight))


def _sacrifice(run: Run, trait: Trait, weight: int) -> Effect | None:
    cards = rarest_cards(run, 2 * weight)
    return LoseCards(cards) if len(cards) == 2 * weight <= spare_cards(run) else None


def _tarnish(run: Run, trait: Trait, weight: int) -> Effect | None:
    cards = rarest_cards(run, 2 * weight)
    return ChangeRarity(cards, -Rarity.ULTIMATE) if len(cards) == 2 * weight else None


def _pact(run: Run, trait: Trait, weight: int) -> Effect | None:
    boss = run.lands[-1].end
    is_felt = boss.mage and suits(trait, boss.mage.element) and trait not in mage_traits(run, boss)
    return ArmBoss(trait) if is_felt else None


def _vigil(run: Run, trait: Trait, weight: int) -> Effect | None:
    return SetCondition(Condition.WEARY) if weight == 1 else None


_PRICES: tuple[Callable[[Run, Trait, int], Effect | None], ...] = (
    _burden,
    _sacrifice,
    _tarnish,
    _pact,
    _vigil,
)


def _new_traits(run: Run, random: Random) -> list[Trait]:
    """The run's own come first. The others are there for a player who has them all."""
    known = run.pools.all_traits
    traits = [trait for trait in random.sample(known, len(known)) if trait not in run.traits]
    return sorted(traits, key=lambda trait: trait not in run.pools.traits)


def _bundle(run: Run, element: Element, tier: float, random: Random, size: int = BUNDLE_SIZE) -> AddCards:
    """New to the deck, and along the mana curve. A fraction of `tier` is the chance of one more."""
    tier += tuning.NEUTRAL_RARE_CHANCE * (element is Element.NEUTRAL)
    # A generator of its own, so that what the deck holds does not change the other options.
    random, taken = Random(random.random()), {card.with_rarity(Rarity.COMMON) for card in run.deck}
    costs, cards = list(mana_curve().elements()), list[Card]()
    while len(cards) < size:
        card = max(
            random.choices(_of_cost(element, random.choice(costs)), k=tuning.OFFER_QUALITY),
            key=fighting_power,
        )
        tiers = int(tier + random.random())
        if card not in taken:
            taken.add(card)
            cards.append(raised(card, tiers))
    return AddCards(tuple(sorted(cards, key=lambda card: card.cost)))


@cache
def _of_cost(element: Element, cost: int) -> Cards:
    return tuple(card for card in base_cards(element) if card.cost == cost and card.base_attack)
