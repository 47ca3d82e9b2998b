"""Commands a CPU second in random play: list the legal commands, apply one. The deal is not timed.

To compare with another engine, pass the command that measures it and prints {"actions_per_s": N}. The two
are then measured in turn.
"""

import json
import subprocess
import sys
from statistics import median

from cardsapp.cli.simulate import simulate_duels

ROUNDS = 5


def main():
    ours, ratios = [], []
    for seed in range(ROUNDS):
        figures = simulate_duels(("random", "random"), 600, seed, jobs=1)
        ours.append(figures["commands"] / figures["cpu_s"])
        if peer := sys.argv[1:]:
            ratios.append(ours[-1] / json.loads(subprocess.check_output(peer))["actions_per_s"])
    print(f"{median(ours):,.0f} commands a CPU second, the median of {ROUNDS} rounds")
    if ratios:
        print(f"{median(ratios):.2f} times the peer (from {min(ratios):.2f} to {max(ratios):.2f})")


if __name__ == "__main__":
    main()
