"""Seeded duels with every kind of deck that the game has."""

from functools import cache, partial
from itertools import combinations
from random import Random

from attrs import evolve

from cardsapp.storage.legends import shipped_legends
from engine.cards.card import all_base_cards, base_cards
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.rarity import Rarity
from engine.duel.perks import DuelSkill, Perks
from engine.duel.rules import deal
from engine.duel.state import Creature, Duel, Player, WaitingLegend
from engine.duel.traits import Trait
from engine.progress.curve import pick_by_curve


@cache
def _deck(element, rarity, keywords, variant):
    random = Random(f"{element} {rarity} {keywords} {variant}")
    pool = [
        evolve(card, rarity=rarity, keywords=random.choice(list(combinations(Keyword, keywords))))
        for each in ([element] if element else Element)
        for card in base_cards(each)
    ]
    return pick_by_curve(pool, random.choice((7, 10, 10)), random.random(), random)


def _perks(random, traits):
    if random.random() < 0.7:
        return Perks()
    return Perks.of({random.choice(list(DuelSkill)): 1}, [random.choice(traits)])


def varied_duel(seed, equal_decks=False, traits=tuple(Trait)):
    """One element or a mix, any rarity, keywords, skills and traits. Both sides are about as strong."""
    random = Random(seed)
    rarity = Rarity(random.choice((0, 0, 0, 0, 0, 1, 2, 3, 4)))
    keywords = random.choice((0, 0, 0, 0, 1, 2))
    first, second = (
        _deck(random.choice((*Element, None)), rarity, keywords, random.randrange(3)) for _ in range(2)
    )
    perks = _perks(random, traits)
    return deal(
        (first, first if random.random() < 0.8 or equal_decks else second), random, perks=(perks, perks)
    )


def equal_varied_duel(number, traits=tuple(Trait)):
    """Duel `number` of a series, in which each varied deal of equal decks is played from both seats."""
    duel = varied_duel(number // 2, equal_decks=True, traits=traits)
    return Duel(duel.players[::-1], 1) if number % 2 else duel


def legendary_duel(seed):
    """A third of each deck is legends, each side has three traits, and one has a legend waiting."""
    random, legends = Random(seed), list(shipped_legends().values())
    rarity = Rarity(random.choice((0, 0, 2, 4)))

    def deck():
        plain = random.sample(_deck(random.choice((*Element, None)), rarity, 0, 0), 20)
        return plain + [card.with_rarity(rarity) for card in random.sample(legends, 10)]

    perks = tuple(Perks.of(traits=random.sample(list(Trait), 3)) for _ in range(2))
    waiting = None, WaitingLegend(random.choice(legends), random.randint(2, 6))
    return deal((deck(), deck()), random, seed % 2, perks, waiting=waiting)


def crowded_duel(seed, hand, board, face_down=0.0, mana=30, deck=25):
    """Each side has so many cards of all elements, and the share `face_down` of its creatures hidden."""
    random = Random(seed)

    def player():
        cards = partial(random.choices, all_base_cards())
        creatures = [Creature(card, face_down=random.random() < face_down) for card in cards(k=board)]
        return Player(turn=mana, mana=mana, deck=cards(k=deck), hand=cards(k=hand), board=creatures)

    return Duel((player(), player()))
