"""The options of the calling, the draft, each site and each prize. They follow from the run."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice
from random import Random

from engine.cards.elements import BEATS, Element
from engine.cards.rarity import Rarity
from engine.duel.traits import TraitFamily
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
    AddCards,
    ChangeRarity,
    CopyCards,
    FusePairs,
    GainTrait,
    Graft,
    Infuse,
    LeaveCards,
    Option,
    Recast,
    SetCondition,
    Upgrade,
    spare_cards,
)
from engine.modes.expedition.events import event_here
from engine.modes.expedition.handicaps import LEAN_OPTIONS, Handicap
from engine.modes.expedition.lands import PlaceKind
from engine.modes.expedition.run import BUNDLE_SIZE, Fitness, Phase, Run
from engine.modes.expedition.trait_offers import (
    burden,
    families_of,
    new_of_families,
    priced_traits,
    tarnish,
    trait_kind,
)
from engine.modes.expedition.ways import here

OPTIONS = 3

_MOST_OF_A_KIND = 2
# The picks of the draft that have legends, from 0.
_LEGEND_PICKS = (4,)
_LEGEND_PICKS_OF_THEIR_BUILD = (4, 7)

Options = tuple[Option, ...]


@lru_cache(maxsize=8)
def options(run: Run) -> Options:
    """What the run is offered now, if it waits for a choice. Each option can be taken."""
    if run.phase is Phase.CALLING:
        return _calling(run, run.random("calling"))
    if run.phase is Phase.DRAFT:
        return _draft(run, run.random(f"draft {run.picks}"))
    if run.phase is not Phase.CHOICE:
        return ()
    if event := event_here(run):
        return tuple(option.fitted_to(run) for option in event.options)
    place, random = here(run), run.random("offer")
    offered = _first_three(run, chain(_CANDIDATES[place.kind](run, random), _stand_bys(run, random)))
    return offered[:LEAN_OPTIONS] if place.mage and run.has(Handicap.LEAN_TIMES) else offered


def option_kind(option: Option) -> object:
    match option.gain:
        case GainTrait(trait):
            return trait_kind(trait)
        case AddCards(cards) if cards[0].legend:
            return "legend"
        case ChangeRarity():
            return Upgrade
    return type(option.gain)


def _first_three(run: Run, candidates: Iterable[Option]) -> Options:
    """The first that differ, can be taken, and are not all of a kind."""
    offered: list[Option] = []
    for option in (each.fitted_to(run) for each in candidates):
        is_too_alike = list(map(option_kind, offered)).count(option_kind(option)) == _MOST_OF_A_KIND
        if not is_too_alike and option not in offered and option.is_possible(run):
            offered.append(option)
        if len(offered) == OPTIONS:
            break
    return tuple(offered)


def _stand_bys(run: Run, random: Random) -> Iterator[Option]:
    """Options of which any deck can take three."""
    yield Option(Upgrade(3, 1))
    yield Option(Infuse(3, own_element(run, random)))
    yield Option(CopyCards(2))
    yield Option(LeaveCards(3))
    yield Option(FusePairs(1, 1))
    yield Option(bundle(run, own_element(run, random), prize_tier(run), random))


def _calling(run: Run, random: Random) -> Options:
    """One trait of each build that the run has."""
    families = families_of(run.pools.traits)
    return tuple(Option(GainTrait(new_of_families(run, [family], random)[0])) for family in families)


def _draft(run: Run, random: Random) -> Options:
    """The deck's leading elements are always on offer, so that it can keep to them."""
    elements = list(dict.fromkeys([*leading_elements(run), *random.sample(list(Element), len(Element))]))
    picks = _LEGEND_PICKS_OF_THEIR_BUILD if _builds_on_legends(run) else _LEGEND_PICKS
    legends = new_legends(run, random) if run.picks in picks else []
    offered = []
    for element in elements[:OPTIONS]:
        lead = [legend for legend in legends if element in legend.elements][:1]
        rest = bundle(run, element, tuning.DRAFT_RARE_CHANCE, random, BUNDLE_SIZE - len(lead))
        offered.append(Option(AddCards((*lead, *rest.cards))))
    return tuple(offered)


def _builds_on_legends(run: Run) -> bool:
    return TraitFamily.EFFECTS in families_of(run.traits)


# What each place offers, the first choice first.


def _mage_prize(run: Run, random: Random) -> Iterator[Option]:
    mage, own = here(run).mage, own_element(run, random)
    others = [*([mage.element] if mage else []), *leading_elements(run), *random.sample(list(Element), 2)]
    yield Option(bundle(run, next(each for each in others if each is not own), prize_tier(run), random))
    yield Option(bundle(run, own, prize_tier(run), random))
    if _builds_on_legends(run):
        yield from (Option(Graft(1, legend)) for legend in new_legends(run, random)[:1])
    yield from map(Option, random.sample((Upgrade(2, 1), CopyCards(2), Recast(3, own, 0), LeaveCards(3)), 4))


def _rich_prize(run: Run, random: Random) -> Iterator[Option]:
    """The prize begins with the beaten mage's trait, which the map has shown.

    Who has it already gets a fusion instead.
    """
    place = here(run)
    yield Option(FusePairs(2, 2) if place.traits[0] in run.traits else GainTrait(place.traits[0]))
    legends = sorted(new_legends(run, random), key=lambda legend: legend != place.legend)
    prizes = [
        Option(gain) for legend in legends[:1] for gain in (legend_prize(run, legend), Graft(2, legend))
    ]
    cards = bundle(run, own_element(run, random), prize_tier(run) + 1.5, random)
    yield next((prize for prize in prizes if prize.is_possible(run)), Option(cards))
    if place.ends_land:
        yield from (
            Option(GainTrait(each)) for each in new_of_families(run, families_of(run.traits), random)[:1]
        )
    yield Option(Upgrade(5, 1))


def _market(run: Run, random: Random) -> Iterator[Option]:
    """Many cards or good ones. Cards beyond the thirtieth are what fusions and bargains are paid with."""
    yield Option(bundle(run, own_element(run, random), prize_tier(run), random, 6))
    yield Option(bundle(run, random.choice(list(Element)), prize_tier(run) + 2, random, 2))
    for legend in new_legends(run, random)[:1]:
        yield Option(legend_prize(run, legend), tarnish(run, 2))
    yield Option(CopyCards(3))


def _forge(run: Run, random: Random) -> Iterator[Option]:
    yield Option(random.choice((Upgrade(4, 1), Upgrade(2, 2), Upgrade(1, 4))))
    upgradable = [card for card in run.deck if card.rarity < Rarity.ULTIMATE] or list(run.deck)
    element = Counter(element for card in upgradable for element in card.elements).most_common(1)[0][0]
    alike = [card for card in upgradable if element in card.elements]
    batch = tuple(sorted(random.sample(alike, min(6, len(alike))), key=lambda card: card.cost))
    yield Option(ChangeRarity(batch, 2), burden(run, 2))
    crafts = Recast(4, own_element(run, random), 1), CopyCards(4), FusePairs(2, 2)
    yield from (Option(craft, SetCondition(Fitness.WEARY)) for craft in random.sample(crafts, len(crafts)))


def _altar(run: Run, random: Random) -> Iterator[Option]:
    """A deck without a card to spare is offered fusions that use none up."""
    first, second = random.sample(list(BEATS), 2)
    if spare_cards(run) > 1:  # a single one would be the masterpiece, only worse
        yield Option(FusePairs(3, 1))
    yield Option(FusePairs(1, 4))
    yield Option(Infuse(5, first))
    yield Option(Infuse(8, second), SetCondition(Fitness.WEARY))


def _camp(run: Run, random: Random) -> Iterator[Option]:
    yield from map(Option, (SetCondition(Fitness.RESTED), LeaveCards(5), Upgrade(2, 1), CopyCards(2)))


def _stranger(run: Run, random: Random) -> Iterator[Option]:
    """A stranger without a story has the first offer of other sites."""
    for site in random.sample((_market, _forge, _altar, priced_traits, _camp), 5):
        yield from islice(site(run, random), 1)


_CANDIDATES: dict[PlaceKind, Callable[[Run, Random], Iterator[Option]]] = {
    PlaceKind.MARKET: _market,
    PlaceKind.FORGE: _forge,
    PlaceKind.ALTAR: _altar,
    PlaceKind.SHRINE: priced_traits,
    PlaceKind.CAMP: _camp,
    PlaceKind.STRANGER: _stranger,
    PlaceKind.MAGE: _mage_prize,
    PlaceKind.ELITE: _rich_prize,
    PlaceKind.GATEKEEPER: _rich_prize,
}
