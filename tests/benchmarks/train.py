"""Teaches the network by self-play, in rounds, and writes engine/ai/learned.py. All is seeded.

It goes on from the shipped network, or with --fresh from nothing, as a change to the features needs.
Its duels and networks are kept in the folder, so the same command resumes where it was stopped.
"""

from argparse import ArgumentParser
from functools import reduce
from operator import add
from pathlib import Path

from engine.ai.learned import WEIGHTS
from engine.ai.network import parse_network
from tests.support.fitting import Model, Positions
from tests.support.self_play import greedy_player, learning_player, play_series

BATCH = 250  # duels in one file
GREEDY_BATCHES, BATCHES_A_ROUND = 88, 8
NODES = 4
HEADER = '''"""The network's weights. `python3 run.py benchmark train` writes this file."""

# ruff: noqa: E501

'''


def kept(path, make):
    """The file's bytes. They are made only if it is missing, and it appears whole or not at all."""
    if not path.exists():
        unfinished = path.with_suffix(".part")
        unfinished.write_bytes(make())
        unfinished.replace(path)
        print(f"Made {path}", flush=True)
    return path.read_bytes()


def played(folder, round_number, batches, player):
    def batch(number):
        first = 1_000_000 * round_number + BATCH * number
        path = folder / f"duels-{round_number}-{number}.npz"
        return Positions.load(kept(path, lambda: play_series(range(first, first + BATCH), player).dump()))

    return reduce(add, map(batch, range(batches)))


def from_nothing(folder, batches):
    greedy = played(folder, 0, batches, greedy_player)
    model = Model(greedy.inputs)
    model.fit(greedy, epochs=8, rate=0.003, trust=0.7)
    return model.text()


def improved(network, positions):
    model = Model.of(network, positions.inputs)
    model.fit(positions, epochs=4, rate=0.0005, trust=0.85)
    return model.text()


def train(folder, rounds, fresh=False, batches=BATCHES_A_ROUND):
    """Each round plays duels with the latest network, and then learns from those of all rounds."""
    folder.mkdir(parents=True, exist_ok=True)

    def network_of(round_number, make):
        return kept(folder / f"network-{round_number}.txt", lambda: make().encode()).decode()

    network, series = network_of(0, lambda: from_nothing(folder, GREEDY_BATCHES) if fresh else WEIGHTS), []
    for number in range(1, rounds + 1):
        series.append(played(folder, number, batches, learning_player(parse_network(network), NODES)))
        network = network_of(number, lambda last=network: improved(last, reduce(add, series)))
    return network


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=Path("build/training"))
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--fresh", action="store_true")
    arguments = parser.parse_args()
    network = train(arguments.folder, arguments.rounds, arguments.fresh).strip()
    Path("engine/ai/learned.py").write_text(f'{HEADER}WEIGHTS = """\n{network}\n"""\n', encoding="utf-8")


if __name__ == "__main__":
    main()
