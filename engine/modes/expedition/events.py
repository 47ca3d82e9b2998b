"""What a stranger brings: a story with two trades, each of which has a price."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

from attrs import frozen

from engine.cards.elements import BEATS, Element
from engine.cards.rarity import Rarity
from engine.duel.traits import Trait, TraitFamily
from engine.modes.expedition import tuning
from engine.modes.expedition.card_offers import (
    bundle,
    leading_elements,
    legend_prize,
    new_legends,
    own_element,
    prize_tier,
)
from engine.modes.expedition.consequences import (
    ArmBoss,
    Cards,
    ChangeLife,
    ChangeRarity,
    Consequence,
    CopyCards,
    FusePairs,
    GainTrait,
    Graft,
    Infuse,
    LeaveCards,
    LoseCards,
    LoseTrait,
    Option,
    Recast,
    SetCondition,
    Upgrade,
)
from engine.modes.expedition.lands import DUELS, PlaceKind, RunEvent
from engine.modes.expedition.run import Fitness, Phase, Run
from engine.modes.expedition.trait_offers import (
    burden,
    new_of_families,
    new_traits,
    sacrifice,
    tarnish,
    would_arm_the_boss,
)
from engine.modes.expedition.ways import here

_WEARY = SetCondition(Fitness.WEARY)

# A gain and its price. Either is None where the run has nothing to make it from.
_Trade = tuple[Consequence | None, Consequence | None]
_Trades = tuple[_Trade, _Trade]


@frozen
class EventOffer:
    event: RunEvent
    options: tuple[Option, ...]


@lru_cache(maxsize=8)
def event_here(run: Run) -> EventOffer | None:
    """The step's own event, or one that no step has if the run could not take both of its trades."""
    if run.phase is not Phase.CHOICE or here(run).kind is not PlaceKind.STRANGER:
        return None
    events, number = run.pools.events, run.step // 2
    spare = events[DUELS:]
    start = number % max(1, len(spare))
    for event in (*events[number : number + 1], *spare[start:], *spare[:start]):
        trades = _TRADES[event](run, run.random(event))
        options = tuple(Option(gain, price) for gain, price in trades if gain and price)
        if len(options) == len(trades) and all(option.is_possible(run) for option in options):
            return EventOffer(event, options)
    return None


def _trait_of(run: Run, family: TraitFamily, random: Random) -> Consequence | None:
    return next(map(GainTrait, new_of_families(run, [family], random)), None)


def _legend(run: Run, random: Random) -> Consequence | None:
    return next((legend_prize(run, legend) for legend in new_legends(run, random)), None)


def _stronger_boss(run: Run, random: Random) -> Consequence | None:
    traits = [trait for trait in run.pools.traits if would_arm_the_boss(run, trait)]
    return ArmBoss(random.choice(traits)) if traits else None


def _outsiders(run: Run, most: int) -> Cards:
    """Cards of neither leading element, the rarest first."""
    leading = set(leading_elements(run))
    cards = [card for card in run.deck if leading.isdisjoint(card.elements) and not card.legend]
    return tuple(sorted(cards, key=lambda card: -card.rarity)[:most])


def _bane_of_the_boss(run: Run, random: Random) -> Element:
    """The element that beats the boss's. For a neutral boss, which none beats, it is the deck's own."""
    boss = run.lands[-1].chapter.element
    return next((element for element, beaten in BEATS.items() if beaten is boss), own_element(run, random))


def _ferry(run: Run, random: Random) -> _Trades:
    left = _outsiders(run, 4)
    crew = bundle(run, own_element(run, random), prize_tier(run) + 1, random, max(1, len(left)))
    return (crew, LoseCards(left)), (Upgrade(7, 1), ChangeLife(-6))


def _mirror_pool(run: Run, random: Random) -> _Trades:
    return (CopyCards(4), _WEARY), (CopyCards(8), ChangeLife(-6))


def _sleeping_dragon(run: Run, random: Random) -> _Trades:
    hoard = bundle(run, own_element(run, random), Rarity.ULTIMATE, random, 4)
    return (_legend(run, random), ChangeLife(-6)), (hoard, _stronger_boss(run, random))


def _alchemist(run: Run, random: Random) -> _Trades:
    lesson = _trait_of(run, TraitFamily.FUSION, random)
    return (lesson, tarnish(run, 2)), (Infuse(8, random.choice(list(BEATS))), ChangeLife(-4))


def _ash_gatherer(run: Run, random: Random) -> _Trades:
    return (_trait_of(run, TraitFamily.DISCARDS, random), burden(run, 3)), (Upgrade(3, 3), tarnish(run, 2))


def _masquerade(run: Run, random: Random) -> _Trades:
    guests = bundle(run, random.choice(list(Element)), prize_tier(run) + 2, random)
    return (_trait_of(run, TraitFamily.FACE_DOWN, random), ChangeLife(-6)), (guests, _WEARY)


def _wolf_pack(run: Run, random: Random) -> _Trades:
    cubs = bundle(run, own_element(run, random), prize_tier(run) + 1, random, 6)
    return (_trait_of(run, TraitFamily.PAIRS, random), ChangeLife(-8)), (cubs, sacrifice(run, 2))


def _ballad(run: Run, random: Random) -> _Trades:
    fame = _trait_of(run, TraitFamily.EFFECTS, random)
    return (fame, _stronger_boss(run, random)), (_legend(run, random), burden(run, 3))


def _hot_spring(run: Run, random: Random) -> _Trades:
    return (ChangeLife(12), tarnish(run, 2)), (LeaveCards(8), ChangeLife(-4))


def _pawnbroker(run: Run, random: Random) -> _Trades:
    mighty = [trait for trait in new_traits(run, random) if trait in tuning.MIGHTY_TRAITS]
    pledge = LoseTrait(run.traits[-1]) if run.traits else None
    return (next(map(GainTrait, mighty), None), pledge), (Upgrade(8, 2), pledge)


def _dyer(run: Run, random: Random) -> _Trades:
    own, bane = own_element(run, random), _bane_of_the_boss(run, random)
    return (Recast(8, own, 0), _WEARY), (Recast(6, bane, 1), ChangeLife(-6))


def _fallen_star(run: Run, random: Random) -> _Trades:
    return (Upgrade(2, 4), ChangeLife(-6)), (Upgrade(12, 1), _stronger_boss(run, random))


def _strays(run: Run, random: Random) -> _Trades:
    smallest = tuple(card for card in run.deck if card.rarity < Rarity.SUPER)[:4]
    return (ChangeLife(10), burden(run, 2)), (ChangeRarity(smallest, 2) if smallest else None, _WEARY)


def _deserter(run: Run, random: Random) -> _Trades:
    secrets: list[Trait] = [trait for trait in run.lands[-1].end.traits if trait not in run.traits]
    comrades = bundle(run, _bane_of_the_boss(run, random), prize_tier(run) + 1.5, random, 4)
    return (next(map(GainTrait, secrets), None), _stronger_boss(run, random)), (comrades, ChangeLife(-4))


def _barrow(run: Run, random: Random) -> _Trades:
    spirit = next((Graft(2, legend) for legend in new_legends(run, random)), None)
    return (spirit, ChangeLife(-8)), (FusePairs(2, 3), _WEARY)


_TRADES: dict[RunEvent, Callable[[Run, Random], _Trades]] = {
    RunEvent.FERRY: _ferry,
    RunEvent.MIRROR_POOL: _mirror_pool,
    RunEvent.SLEEPING_DRAGON: _sleeping_dragon,
    RunEvent.ALCHEMIST: _alchemist,
    RunEvent.ASH_GATHERER: _ash_gatherer,
    RunEvent.MASQUERADE: _masquerade,
    RunEvent.WOLF_PACK: _wolf_pack,
    RunEvent.BALLAD: _ballad,
    RunEvent.HOT_SPRING: _hot_spring,
    RunEvent.PAWNBROKER: _pawnbroker,
    RunEvent.DYER: _dyer,
    RunEvent.FALLEN_STAR: _fallen_star,
    RunEvent.STRAYS: _strays,
    RunEvent.DESERTER: _deserter,
    RunEvent.BARROW: _barrow,
}
