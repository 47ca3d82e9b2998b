"""Small positions, and an exhaustive search for a win in them that shares nothing with the computer's."""

from random import Random

from engine.cards.card import Card
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.rarity import Rarity
from engine.duel.commands import Attack, Discard, Fuse, PlayCard, Reveal
from engine.duel.legality import legal_commands
from engine.duel.rules import apply
from engine.duel.state import Creature, Duel, Player


def small_position(seed):
    """Up to three cards in the hand and three creatures a side."""
    random = Random(seed)
    elements = random.choice([list(Element), [Element.AIR, Element.FIRE], [Element.AIR, *Element]])

    def card():
        keywords = random.sample(list(Keyword), random.choice((0, 0, 0, 0, 1)))
        rarity = Rarity(random.choice((0, 0, 0, 1, 3)))
        return Card([random.choice(elements)], random.randint(0, 6), random.randint(1, 6), rarity, keywords)

    def creature(may_hide):
        held = card()
        return Creature(held, random.randrange(held.life), may_hide and random.random() < 0.15)

    player = Player(turn=5, mana=random.randint(0, 9), deck=[card() for _ in range(9)])
    player.hand = [card() for _ in range(random.randint(1, 3))]
    player.board = [creature(may_hide=True) for _ in range(random.randint(0, 3))]
    defender = Player(turn=5, deck=[card() for _ in range(9)], hand=[card(), card()])
    defender.board = [creature(may_hide=False) for _ in range(random.randint(0, 3))]
    return Duel((player, defender))


def most_damage(duel, allowed=(Attack, Discard, Fuse, PlayCard, Reveal)):
    """The most that the hero can lose this turn, without drawing."""
    start = duel.copy()
    start.defender.life = lowest = 1000
    seen, stack = set(), [start]
    while stack:
        position = stack.pop()
        for command in legal_commands(position):
            # A new face-down creature can do nothing that a face-up one cannot.
            if not isinstance(command, allowed) or getattr(command, "face_down", False):
                continue
            after = position.copy()
            apply(after, command)
            own, other = after.mover, after.defender
            cards = tuple(sorted(map(hash, own.hand + own.board)))
            key = own.mana, cards, other.life, tuple(other.board)
            if key not in seen:
                seen.add(key)
                stack.append(after)
                lowest = min(lowest, other.life)
    return 1000 - lowest
