"""The stand-in who drafts, travels and trades sensibly. It knows only what the screens show."""

from collections import Counter
from functools import cache
from itertools import combinations
from math import sqrt
from statistics import fmean

from engine.cards.card import Card
from engine.cards.elements import Element, has_advantage
from engine.duel.traits import BUILD_TRAITS, FIGURES, Trait, TraitFamily
from engine.modes.expedition.card_offers import leading_elements
from engine.modes.expedition.consequences import CardPick, Cards, Option
from engine.modes.expedition.handicaps import Handicap
from engine.modes.expedition.lands import DUELS, STEPS, Place, PlaceKind
from engine.modes.expedition.offers import Options
from engine.modes.expedition.run import Fitness, Phase, Run
from engine.modes.expedition.ways import is_in_sight, next_places, places_at
from engine.progress.decks import MIN_DECK_SIZE

# All worths are in rarity tiers: 1 is as good as a tier more on every card. Those of traits and cards are
# rounded from a fit to 9,000 duels between two `normal` players. Those of builds and effects are guesses.
_TRAITS = (
    dict.fromkeys(Trait, 0.2)
    | dict.fromkeys((Trait.WELLSPRING, Trait.SWARM, Trait.FRENZY), 0.45)
    | dict.fromkeys((Trait.ECHO, Trait.CHAMPION, Trait.STURDY, Trait.HARVEST), 0.35)
    | dict.fromkeys(BUILD_TRAITS, 0.3)
    | dict.fromkeys((Trait.WARD, Trait.THORNS, Trait.OVERRUN), 0.05)
)
_CONDITIONS = {Fitness.FIT: 0, Fitness.RESTED: 0.2, Fitness.WEARY: -0.2}  # in one duel
_PLACES = {PlaceKind.FORGE: 0.2, PlaceKind.SHRINE: 0.15, PlaceKind.STRANGER: 0.15, PlaceKind.ELITE: 0.05}
_OTHER_SITE = 0.1
_BEST_MEAN_COST = 4
_COLOUR = 0.3  # of a card that can have a pair and an advantage
_EDGE = 0.9  # of a card that has the advantage in every duel
_LOYALTY = 0.6  # × the share of the two leading elements
_EFFECT = 4  # of a card's effect
_LIFE = 0.012  # of one point of the hero's
_SYNERGY = 0.1  # of each further trait of a build
_DUEL_RISK = 0.5
_PAIR_CANDIDATES = 12


class SensiblePicker:
    def place(self, run: Run) -> Place:
        @cache
        def path_worth(place: Place) -> float:
            onward = () if place.ends_land else place.exits
            later = (path_worth(places_at(run, place.step + 1)[lane]) for lane in onward)
            return _place_worth(run, place) + max(later, default=0)

        return max(next_places(run), key=path_worth)

    def option(self, run: Run, offered: Options) -> tuple[Option, Cards] | None:
        if run.phase is Phase.CALLING:  # any, so that a series of runs tries every build
            return run.random("picker").choice(offered), ()
        tries = [(option, _best_picks(run, option)) for option in offered]
        tries = [
            (option, picked) for option, picked in tries if picked or not isinstance(option.gain, CardPick)
        ]
        best = max(tries, key=lambda each: _run_worth(each[0].apply(run, each[1])), default=None)
        if best is None or (
            run.phase is Phase.CHOICE and _run_worth(best[0].apply(run, best[1])) < _run_worth(run)
        ):
            return None
        return best


def _place_worth(run: Run, place: Place) -> float:
    if not is_in_sight(run, place):
        return 0
    if place.mage is None:
        return _PLACES.get(place.kind, _OTHER_SITE)
    edge = fmean(_edge(card, place.mage.element) for card in run.deck)
    return _DUEL_RISK * edge + _PLACES.get(place.kind, 0)


def _edge(card: Card, rival: Element) -> int:
    return has_advantage(card.elements, (rival,)) - has_advantage((rival,), card.elements)


def _rivals(run: Run) -> tuple[Element, ...]:
    """The elements of the gatekeepers ahead that have a weakness, and twice that of the boss."""
    lands = run.lands[-1 if run.has(Handicap.UNSHAKEN) else 0 :]
    return tuple(land.chapter.element for land in (*lands, lands[-1]) if land.end.step > run.step)


@cache
def _card_worth(card: Card, rivals: tuple[Element, ...]) -> float:
    body = 0.4 * (sqrt(card.base_attack * card.base_life) - card.cost) + 0.04 * (card.life - card.attack)
    edge = fmean(_edge(card, rival) for rival in rivals)
    return (
        card.rarity
        + body
        + _COLOUR * (card.elements != (Element.NEUTRAL,))
        + _EDGE * edge
        + _EFFECT * len(card.effects)
    )


def _run_worth(run: Run) -> float:
    rivals, size = _rivals(run), max(len(run.deck), MIN_DECK_SIZE)
    shares = Counter(
        element for card in run.deck for element in card.elements if element is not Element.NEUTRAL
    )
    return (
        sum(_card_worth(card, rivals) for card in run.deck) / size
        + _LOYALTY * sum(count for _, count in shares.most_common(2)) / size
        + _build_worth(run, size)
        + _LIFE * run.life
        - 0.1 * (sum(card.cost - _BEST_MEAN_COST for card in run.deck) / size) ** 2
        + sum(_TRAITS[trait] for trait in run.traits)
        - sum(_TRAITS[trait] for trait in run.boss_traits) * (0.5 + 0.5 * run.step / STEPS)
        + _CONDITIONS[run.condition] / (DUELS - len(run.path) // 2)
    )


def _build_worth(run: Run, size: int) -> float:
    """What the build's traits gain from each other, and from the cards that set them off."""
    held = Counter(FIGURES[trait].family for trait in run.traits if trait in BUILD_TRAITS)
    leading = leading_elements(run)
    alike = sum(leading[0] in card.elements for card in run.deck) if leading else 0
    return (
        _SYNERGY * (held.total() - len(held))
        + held[TraitFamily.EFFECTS] * 2 * sum(bool(card.effects) for card in run.deck) / size
        + held[TraitFamily.FUSION] * sum(card.fused for card in run.deck) / size
        + held[TraitFamily.PAIRS] * 0.3 * alike / size
    )


def _best_picks(run: Run, option: Option) -> Cards:
    """Group by group, the cards whose change gains most, while it gains."""
    if not isinstance(gain := option.gain, CardPick):
        return ()
    rivals = _rivals(run)
    mean = fmean(_card_worth(card, rivals) for card in run.deck)

    def surplus(cards: Cards) -> float:
        return sum(_card_worth(card, rivals) - mean for card in cards)

    def profit(group: Cards) -> float:
        return surplus(gain.results(group)) - surplus(group)

    left = sorted(filter(gain.accepts, run.deck), key=lambda card: _card_worth(card, rivals))
    picked: Cards = ()
    while len(picked) < gain.most_picks(run):
        candidates = left[:_PAIR_CANDIDATES] if gain.group_size > 1 else left
        group = max(combinations(candidates, gain.group_size), key=profit, default=())
        if profit(group) <= 0:
            break
        picked += group
        for card in group:
            left.remove(card)
    return picked
