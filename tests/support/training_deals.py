"""The duels that the network learns from: every kind of deck, legend, skill, trait and life."""

from functools import cache
from itertools import combinations
from random import Random

from attrs import evolve

from cardsapp.storage.legends import shipped_legends
from engine.cards.card import base_cards
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.rarity import Rarity
from engine.duel.perks import NO_PERKS, DuelSkill, Perks
from engine.duel.rules import deal
from engine.duel.state import WaitingLegend
from engine.duel.traits import BUILD_TRAITS, MAGE_TRAITS
from engine.progress.curve import pick_by_curve
from tests.support.legend_trials import with_legends

_VARIANTS = 40


@cache
def _commons(element, variant):
    random = Random(f"training {element} {variant}")
    pool = [card for each in ([element] if element else Element) for card in base_cards(each)]
    return pick_by_curve(pool, random.choice((5, 7, 10, 10, 10, 10)), random.random(), random)


@cache
def _changed(card, rarity, keywords):
    return evolve(card, rarity=Rarity(min(rarity, Rarity.ULTIMATE)), keywords=keywords)


def _deck(random, rarity, keywords):
    """Some cards are a tier rarer, and some have so many keywords."""
    commons = _commons(random.choice((*Element, None)), random.randrange(_VARIANTS))
    rarer, printed = random.choice((0, 0, random.random())), random.choice((1, random.random()))
    choices = list(combinations(Keyword, keywords))
    return [
        _changed(
            card, rarity + (random.random() < rarer), random.choice(choices) * (random.random() < printed)
        )
        for card in commons + tuple(random.sample(commons, random.choice((0, 0, 0, 0, 10))))
    ]


def _perks(random):
    if random.random() < 0.35:
        return NO_PERKS
    skills = {skill: random.choice((0, 0, 0, 0, 1, 1, 2)) for skill in DuelSkill}
    traits = MAGE_TRAITS + BUILD_TRAITS * (random.random() < 0.5)
    return Perks.of(skills if random.random() < 0.5 else {}, random.sample(traits, random.randint(0, 3)))


def _with_legends(random, duel):
    """Up to three a side, and sometimes one that waits."""
    legends = list(shipped_legends().values())
    for player in duel.players:
        fitting = [card for card in legends if card.elements == player.hand[0].elements]
        chosen = random.sample(fitting if random.random() < 0.7 else legends, random.randint(0, 3))
        cards = with_legends(player.hand + player.deck, chosen, random)
        player.hand, player.deck = cards[: len(player.hand)], cards[len(player.hand) :]
        if random.random() < 0.2:
            card = random.choice(fitting).with_rarity(cards[0].rarity)
            player.waiting = WaitingLegend(card, random.randint(3, 7))
    return duel


def training_duel(seed):
    random = Random(f"training {seed}")
    if random.random() < 0.4:
        deck = _commons(random.choice(list(Element)), random.randrange(_VARIANTS))
        return deal((deck, deck), random, even=random.random() < 0.3)
    rarity, keywords = random.choice((0, 0, 0, 1, 2, 3, 4)), random.choice((0, 0, 0, 1, 1, 2))
    deck, perks = _deck(random, rarity, keywords), _perks(random)
    other_rarity = max(0, rarity + random.choice((-1, 0, 0, 0, 1)))
    decks = (
        deck,
        deck if random.random() < 0.45 else _deck(random, other_rarity, random.choice((0, keywords))),
    )
    both = perks, perks if random.random() < 0.45 else _perks(random)
    life = random.choice((30, 30, random.randint(30, 45 + 10 * rarity)))
    duel = deal(decks, random, random.randrange(2), both, (life, life), even=random.random() < 0.4)
    return _with_legends(random, duel) if random.random() < 0.5 else duel
