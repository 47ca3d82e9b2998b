"""Tunes the evaluation by self-play, and prints the figures for engine/ai/weights.py.

Each round nudges all weights at random, and plays the nudge against its opposite on one deal, once from each
seat. The weights then move towards the side that won both duels (SPSA).
"""

from argparse import ArgumentParser
from random import Random

from attrs import asdict

from engine.ai.player import play_turn
from engine.ai.weights import TUNED, Weights
from engine.duel.ai_level import AiLevel
from engine.simulation.duels import deal_pairing
from tests.support.deals import varied_duel

# How far a round nudges each weight. `size` stays, since only the ratios matter.
NUDGES = {
    "creature": 0.8,
    "attack": 0.2,
    "life": 0.12,
    "attack_times_life": 0.03,
    "edge": 0.15,
    "taunt": 0.12,
    "double_strike": 0.12,
    "regeneration": 0.15,
    "enemy": 0.25,
    "enemy_attack": 0.3,
    "card": 0.8,
    "card_early": 1.2,
    "card_share": 0.08,
    "card_share_early": 0.12,
    "card_cost": 0.2,
    "card_out_of_reach": 0.3,
    "choice": 1.5,
    "initiative": 0.2,
    "fusing": 0.8,
    "mana_price": 0.5,
    "attack_price": 0.25,
}


def lead(level, challenger, holder, seed):
    """1 if the challenger wins the deal from both seats, -1 if from neither, else 0."""
    wins = 0
    for seat in (0, 1):
        duel = varied_duel(seed) if seed % 2 else deal_pairing(seed, seed % 10)
        while duel.winner is None:
            play_turn(duel, level, seed, challenger if duel.active == seat else holder)
        wins += duel.winner == seat
    return wins - 1


def nudged(weights, directions, scale):
    return weights | {name: weights[name] + scale * sign * NUDGES[name] for name, sign in directions.items()}


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--pace", type=float, default=0.025, help="the first round's move, in nudges")
    arguments = parser.parse_args()
    random, weights = Random(arguments.seed), asdict(TUNED)
    for number in range(arguments.rounds):
        directions = {name: random.choice((-1, 1)) for name in NUDGES}
        plus, minus = (Weights(**nudged(weights, directions, scale)) for scale in (1, -1))
        pace = arguments.pace * (1 - 0.8 * number / arguments.rounds)
        weights = nudged(
            weights, directions, pace * lead(AiLevel.NORMAL, plus, minus, random.getrandbits(32))
        )
        if (number + 1) % 500 == 0:
            print(number + 1, {name: round(value, 3) for name, value in weights.items()}, flush=True)
    leads = [lead(AiLevel.NORMAL, Weights(**weights), TUNED, seed) for seed in range(200)]
    print(f"The new weights win {50 + sum(leads) / 4:.1f} % of 400 duels against the old.")


if __name__ == "__main__":
    main()
