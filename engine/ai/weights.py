"""What the computer thinks things are worth. `python -m tests.benchmarks.tune` finds these figures."""

from attrs import frozen


@frozen
class Weights:
    # A creature's body. Its size is the square root of attack × life left.
    creature: float = 0.542
    attack: float = 0.648
    life: float = 0.244
    size: float = 0.8
    attack_times_life: float = 0.151

    # Shares of the body's worth.
    edge: float = 0.496  # for the element advantage over the other side's cards
    taunt: float = -0.032
    double_strike: float = 0.129
    regeneration: float = 0.772
    concealment: float = 0.02

    # An enemy creature strikes next, and so counts for more.
    enemy: float = 1.379
    enemy_attack: float = 0.486

    # A card in the hand.
    card: float = 0.987
    card_early: float = -1.751  # ÷ the turn's number
    card_share: float = 0.384  # of its worth on the board
    card_share_early: float = -0.19  # ÷ the turn's number
    card_cost: float = -0.389
    card_out_of_reach: float = -0.782  # for each mana that the next turn lacks
    choice: float = 2.338  # × the square root of the hand's size

    hero_life: float = 0.15
    hero_safety: float = 1.0  # × the square root of the life
    fatigue_horizon: float = 2.481  # turns

    # These rank the steps of a turn, and are no part of a position's score.
    initiative: float = 0.015  # for striking first, × the target's attack
    fusing: float = -0.515
    mana_price: float = 0.62
    attack_price: float = 0.75  # for each point of the attacker's attack


TUNED = Weights()
