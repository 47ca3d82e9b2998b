"""Learns the win chance from self-play, and writes engine/ai/learned.py. About 15 minutes on one core.

First greedy players duel, then `master` with the network learned from them. All is seeded.
"""

from pathlib import Path

from engine.ai.network import parse_network
from tests.support.fitting import Model
from tests.support.self_play import greedy_player, learning_player, play_series

GREEDY_DUELS, LEARNED_DUELS, HELD_OUT = range(22_000), range(22_000, 26_000), range(900_000, 901_500)
NODES = 8
HEADER = '''"""The network's weights. `python3 run.py benchmark train` writes this file."""

# ruff: noqa: E501

'''


def main():
    held_out, greedy = play_series(HELD_OUT, greedy_player), play_series(GREEDY_DUELS, greedy_player)
    model = Model(greedy.inputs[:100_000])
    model.fit(greedy, epochs=8, rate=0.003, trust=0.7)
    print(f"After greedy play: log loss {model.loss(held_out):.3f} on other duels", flush=True)
    learned = play_series(LEARNED_DUELS, learning_player(parse_network(model.text()), NODES))
    # These duels are fewer, and show where the first network misleads a search. So they count three times.
    model.fit(greedy + learned + learned + learned, epochs=6, rate=0.002, trust=0.8)
    print(f"After its own play: log loss {model.loss(held_out):.3f}")
    Path("engine/ai/learned.py").write_text(f'{HEADER}WEIGHTS = """\n{model.text()}\n"""\n', encoding="utf-8")


if __name__ == "__main__":
    main()
