"""What the computer thinks things are worth. `python -m tests.benchmarks.tune` finds these figures."""

from attrs import frozen


@frozen
class Weights:
    # A creature. Its size is the square root of attack × life left.
    creature: float = 0.8
    attack: float = 0.3
    life: float = 0.1
    size: float = 0.8
    attack_times_life: float = 0.02
    edge: float = 0.4  # × size, for the element advantage over the other side's cards
    taunt: float = 0.03  # × life
    double_strike: float = 0.25  # × size
    regeneration: float = 0.2  # × size
    healing: float = 0.6  # the share of its damage that an own regenerating creature is rid of
    paired: float = 0.1  # for each element that is in a pair
    concealment: float = 0.05  # × size, while face down

    # An enemy creature strikes next, and so counts for more.
    enemy: float = 1.15
    enemy_attack: float = 0.05

    # A card in the hand.
    card: float = 0.9
    card_size: float = 0.3
    card_cost: float = -0.15
    card_out_of_reach: float = -0.05  # for each mana that the next turn lacks
    card_early: float = 0.0  # ÷ the turn's number

    hero_life: float = 0.15
    hero_safety: float = 1.0  # × the square root of the life

    # What a step uses up. These rank the steps of a turn, and are no part of a position's score.
    mana_price: float = 0.8
    attack_price: float = 0.1  # for each point of the attacker's attack


TUNED = Weights()
