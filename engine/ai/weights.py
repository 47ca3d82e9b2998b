"""What the computer thinks things are worth. `python -m tests.benchmarks.tune` finds these figures."""

from attrs import frozen


@frozen(eq=False)
class Weights:
    # A creature's body. Its size is the square root of attack × life left.
    creature: float = 0.639
    attack: float = 0.81
    life: float = 0.351
    size: float = 0.8
    attack_times_life: float = 0.149

    # Shares of the body's worth.
    edge: float = 0.719  # for the element advantage over the other side's cards
    taunt: float = -0.069
    double_strike: float = 0.028
    regeneration: float = 0.814
    concealment: float = 0.02
    ambush: float = 0.2  # instead, for a creature that fights better face down

    # An enemy creature strikes next, and so counts for more.
    enemy: float = 1.348
    enemy_attack: float = 0.442

    # A card in the hand.
    card: float = -0.028
    card_early: float = -2.941  # ÷ the turn's number
    card_share: float = 0.441  # of its worth on the board
    card_share_early: float = -0.324  # ÷ the turn's number
    card_cost: float = -0.261
    card_out_of_reach: float = -0.657  # for each mana that the next turn lacks
    effect: float = 4.0  # for each of its effects
    choice: float = 3.625  # × the square root of the hand's size

    hero_life: float = 0.15
    hero_safety: float = 1.0  # × the square root of the life
    fatigue_horizon: int = 3  # turns

    # These rank the moves of a turn, and are no part of a position's score.
    initiative: float = 0.093  # for striking first, × the target's attack
    least_wound: float = 0.3  # the share of the target's life that an attacker must take, if it dies of it
    fusing: float = -0.756
    mana_price: float = 0.462
    attack_price: float = 0.655  # for each point of the attacker's attack


TUNED = Weights()
