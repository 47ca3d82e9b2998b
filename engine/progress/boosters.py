"""Buying boosters. Their cards are taken at once; turning them over only shows what happened."""

from random import Random

from attrs import evolve

from engine.cards.card import Card, base_cards
from engine.cards.elements import Element
from engine.cards.rarity import Rarity
from engine.progress import tuning
from engine.progress.campaign import open_elements
from engine.progress.gaining import DUST_VALUES, gain_card
from engine.progress.profile import Booster, Gain, Profile, Pull
from engine.progress.refusal import Refusal, require
from engine.progress.skill_tree import Skill, effect

_NEUTRAL_PRICE = 100
_ELEMENT_PRICE = 200
_PERCENT_ABOVE_COMMON = {Rarity.RARE: 25, Rarity.SUPER: 15, Rarity.ULTRA: 10, Rarity.ULTIMATE: 5}


def booster_price(profile: Profile, element: Element) -> int:
    price = _NEUTRAL_PRICE if element is Element.NEUTRAL else _ELEMENT_PRICE
    return price * (100 - effect(Skill.MERCHANT, profile.rank(Skill.MERCHANT))) // 100


def affordable_boosters(profile: Profile, element: Element) -> int:
    return profile.coins // booster_price(profile, element)


def rarity_percent(profile: Profile) -> dict[Rarity, int]:
    """Each card's chances as it is drawn, before the last card may be raised."""
    luck = effect(Skill.PACK_LUCK, profile.rank(Skill.PACK_LUCK))
    rarer = {rarity: percent + luck for rarity, percent in _PERCENT_ABOVE_COMMON.items()}
    return {Rarity.COMMON: 100 - sum(rarer.values())} | rarer


def guaranteed_rarity(profile: Profile) -> Rarity:
    return Rarity.SUPER if profile.rank(Skill.GUARANTEE) else Rarity.RARE


def real_odds(profile: Profile) -> dict[Rarity, float]:
    """The share of all booster cards that has each rarity, from 0 to 1, the raised cards included."""
    odds = {rarity: percent / 100 for rarity, percent in rarity_percent(profile).items()}
    floor = guaranteed_rarity(profile)
    below = [rarity for rarity in Rarity if rarity < floor]
    others_below = sum(odds[rarity] for rarity in below) ** (tuning.BOOSTER_SIZE - 1)
    for rarity in below:
        raised = others_below * odds[rarity] / tuning.BOOSTER_SIZE
        odds[rarity] -= raised
        odds[floor] += raised
    return odds


def roll_booster(profile: Profile, element: Element, random: Random) -> list[Card]:
    percent = rarity_percent(profile)
    rarities = random.choices(list(percent), list(percent.values()), k=tuning.BOOSTER_SIZE)
    if max(rarities) < guaranteed_rarity(profile):
        rarities[-1] = guaranteed_rarity(profile)
    cards = random.choices(base_cards(element), k=tuning.BOOSTER_SIZE)
    return [card.with_rarity(rarity) for card, rarity in zip(cards, rarities, strict=True)]


def buy_boosters(profile: Profile, element: Element, count: int = 1) -> Profile:
    """What came of them is added to `unseen_boosters`."""
    require(element in open_elements(profile), Refusal.CHAPTER_CLOSED)
    require(count <= affordable_boosters(profile, element), Refusal.NOT_ENOUGH_COINS)
    for _ in range(count):
        cards = roll_booster(profile, element, profile.random("booster", profile.boosters_bought))
        profile, pulls = take_cards(profile, cards)
        profile = evolve(
            profile,
            coins=profile.coins - booster_price(profile, element),
            boosters_bought=profile.boosters_bought + 1,
            unseen_boosters=(*profile.unseen_boosters, Booster(element, pulls)),
        )
    return profile


def take_cards(profile: Profile, cards: list[Card]) -> tuple[Profile, tuple[Pull, ...]]:
    """In order, so that a card can meet its own copy from the same booster."""
    pulls = []
    for card in cards:
        pull = _judge(profile, card)
        if pull.gain is not Gain.DUST:
            profile = gain_card(profile, card)
        pulls.append(pull)
    return evolve(profile, dust=profile.dust + sum(pull.dust for pull in pulls)), tuple(pulls)


def mark_boosters_seen(profile: Profile, count: int) -> Profile:
    """The first `count` unseen boosters have been shown."""
    return evolve(profile, unseen_boosters=profile.unseen_boosters[count:])


def _judge(profile: Profile, card: Card) -> Pull:
    owned = profile.collection.get(card)
    if owned is None:
        return Pull(card, Gain.NEW)
    percent = 100 + effect(Skill.DUST_COLLECTOR, profile.rank(Skill.DUST_COLLECTOR))
    dust = DUST_VALUES[min(card.rarity, owned.rarity)] * percent // 100
    return Pull(card, Gain.UPGRADE if card.rarity > owned.rarity else Gain.DUST, dust)
