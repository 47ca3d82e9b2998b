"""The duel at a place: the mage's deck and traits, and who starts."""

from random import Random

from attrs import evolve

from engine.cards.card import Card
from engine.cards.elements import BEATS, Element
from engine.cards.fusion import fuse
from engine.cards.rarity import Rarity
from engine.duel.perks import Perks
from engine.duel.setup import Computer, DuelSetup, Person, SeatSetup
from engine.duel.traits import Trait, suits
from engine.modes.encounter import MAGE, PLAYER
from engine.modes.expedition import tuning
from engine.modes.expedition.handicaps import ALCHEMIST_FUSIONS, Handicap
from engine.modes.expedition.lands import Place, PlaceKind
from engine.modes.expedition.run import Fitness, Run
from engine.modes.mage_deck import DeckRecipe


def duel_setup(run: Run, place: Place) -> DuelSetup:
    """The duel as it would be if the player went there as they are now. Skills do not apply."""
    player = SeatSetup(Person(), run.deck, Perks.of(traits=run.traits), run.life)
    ai = Computer(tuning.MAGE_AI[place.step // 2])
    mage = SeatSetup(ai, _deck(run, place), Perks.of(traits=mage_traits(run, place)))
    return DuelSetup((player, mage), *_opening(run, place))


def duel_random(run: Run, purpose: str) -> Random:
    """The chances of the duel at which the run stands. Each try at the boss is shuffled anew."""
    return run.random(f"{purpose} {run.lost_at.count(run.step)}")


def mage_traits(run: Run, place: Place) -> tuple[Trait, ...]:
    if place.mage is None:
        return ()
    if place.kind is PlaceKind.MAGE:
        return place.traits[:1] if run.has(Handicap.VETERANS) and place.land else ()
    traits = list(place.traits[:1])
    if place.kind is PlaceKind.BOSS:
        traits = [*place.traits, *run.boss_traits]
        if run.has(Handicap.LEGACY):
            traits.append(run.lands[-2].end.traits[0])
    if place.kind is PlaceKind.GATEKEEPER and run.has(Handicap.UNSHAKEN):
        traits.append(Trait.NO_DISADVANTAGE)
    return tuple(trait for trait in dict.fromkeys(traits) if suits(trait, place.mage.element))


def _opening(run: Run, place: Place) -> tuple[int, bool]:
    """Who starts, and whether the other gets more mana for it."""
    is_next_duel = 0 <= place.step - run.step <= 2 - run.step % 2
    if run.condition is not Fitness.FIT and is_next_duel:
        return PLAYER if run.condition is Fitness.RESTED else MAGE, False
    toss = _random(run, place, "toss").choice((PLAYER, MAGE))
    first = MAGE if place.ends_land and run.has(Handicap.HOME_GROUND) else toss
    return first, first == PLAYER or place.ends_land or not run.has(Handicap.NO_TRUCE)


def _deck(run: Run, place: Place) -> tuple[Card, ...]:
    assert place.mage, "only a mage has a deck"
    duel, element, random = place.step // 2, place.mage.element, _random(run, place, "deck")
    recipe = DeckRecipe(element, Rarity.COMMON, tuning.MAGE_QUALITIES[duel], cost_cap=tuning.MAGE_COST_CAP)
    picked = list(recipe.pick(random))
    for index in random.sample(range(len(picked) - bool(place.legend)), tuning.ALLY_CARDS):
        picked[index] = evolve(picked[index], elements=(place.ally,))
    if place.legend:
        picked[-1] = place.legend
    cards = [
        card.with_rarity(
            Rarity(min(max(int(place.tier + rank / len(picked)), Rarity.COMMON), Rarity.ULTIMATE))
        )
        for rank, card in enumerate(random.sample(picked, len(picked)))
    ]
    if run.has(Handicap.ALCHEMISTS):
        plain = [index for index, card in enumerate(cards) if not card.legend]
        for index in random.sample(plain, ALCHEMIST_FUSIONS):
            cards[index] = infuse(cards[index], _avenger(cards[index].elements[0]))
    return tuple(cards)


def _avenger(element: Element) -> Element:
    """The element that beats the one that beats this one. For neutral, which nothing beats, any will do."""
    return BEATS[BEATS.get(element, Element.FIRE)]


def infuse(card: Card, element: Element) -> Card:
    """The card's fusion with its like in that element."""
    return fuse(card, Card((element,), card.base_attack, card.base_life))


def _random(run: Run, place: Place, purpose: str) -> Random:
    return Random(f"{run.seed} {purpose} {place.step} {place.lane}")
