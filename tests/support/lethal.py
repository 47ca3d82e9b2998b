"""Positions, and searches for a win in them that share nothing with the computer's."""

from random import Random

from engine.cards.card import Card
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.rarity import Rarity
from engine.duel.commands import Attack, Discard, Fuse, PlayCard, Reveal
from engine.duel.legality import legal_commands
from engine.duel.perks import Perks
from engine.duel.rules import try_out
from engine.duel.state import Creature, Duel, Player
from engine.duel.traits import Trait


def position(seed, hand=(1, 3), board=(0, 3), traits=False):
    """The hand and each board have a number of cards in these ranges."""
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
    player.hand = [card() for _ in range(random.randint(*hand))]
    player.board = [creature(may_hide=True) for _ in range(random.randint(*board))]
    defender = Player(turn=5, deck=[card() for _ in range(9)], hand=[card(), card()])
    defender.board = [creature(may_hide=False) for _ in range(random.randint(*board))]
    if traits:
        player.perks = Perks.of(traits=random.sample(list(Trait), 2))
        # The searches below give the hero another life, on which Last Stand depends.
        defender.perks = Perks.of(traits=random.sample(list(Trait), 2)).without(Trait.LAST_STAND)
    return Duel((player, defender))


def _commands(duel, allowed):
    # A new face-down creature can do nothing that a face-up one cannot.
    legal = legal_commands(duel)
    return [each for each in legal if isinstance(each, allowed) and not getattr(each, "face_down", False)]


def most_damage(duel, allowed=(Attack, Discard, Fuse, PlayCard, Reveal), most_positions=10**9):
    """The most that the hero can lose this turn, without drawing. Exhaustive, up to so many positions."""
    start = duel.copy()
    start.defender.life = lowest = 1000
    seen, stack = set(), [start]
    while stack and len(seen) < most_positions:
        position = stack.pop()
        for command in _commands(position, allowed):
            after = position.copy()
            try_out(after, command)
            own, other = after.mover, after.defender
            cards = tuple(sorted(map(hash, own.hand + own.board)))
            key = own.mana, own.plays > 0, cards, other.life, tuple(other.board)
            if key not in seen:
                seen.add(key)
                stack.append(after)
                lowest = min(lowest, other.life)
    return 1000 - lowest


def most_damage_by_climbing(duel, seed, tries):
    """For a position too large to exhaust: plays on at random from some point of the best line so far."""
    random, start = Random(seed), duel.copy()
    start.defender.life = 1000
    best = [start]
    for _ in range(tries):
        line = best[: random.randint(1, len(best))]
        after = line[-1]
        odds = {Attack: 30, Reveal: 100, PlayCard: 30, Discard: 3, Fuse: random.choice((0.01, 0.3, 2))}
        while commands := _commands(after, tuple(odds)):
            after = after.copy()
            try_out(after, random.choices(commands, [odds[type(each)] for each in commands])[0])
            line.append(after)
        if after.defender.life <= best[-1].defender.life:
            best = line
    return 1000 - best[-1].defender.life
