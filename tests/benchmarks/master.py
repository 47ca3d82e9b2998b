"""`master` against the `master` of version 1.1, which is taken from Git and plays in its own engine.

Each deal is played from both seats. The varied deals have only the traits that that version knows.
"""

import re
import subprocess
import sys
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from engine.ai.player import play_turn
from engine.duel.ai_level import AiLevel
from engine.duel.commands import format_command, parse_command
from engine.duel.record import Record
from engine.duel.record_format import record_to_data
from engine.duel.rules import apply_without_events
from engine.duel.traits import MAGE_TRAITS
from engine.simulation.duels import deal_pairing
from tests.support.deals import equal_varied_duel

RELEASE = "5ee5663"


def unpack_release(folder):
    """As the package `released`."""
    names = subprocess.check_output(["git", "ls-tree", "-r", "--name-only", RELEASE, "engine"], text=True)
    for name in names.split():
        source = subprocess.check_output(["git", "show", f"{RELEASE}:{name}"], encoding="utf-8")
        path = Path(folder, "released", *Path(name).parts[1:])
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(re.sub(r"\bfrom engine\b", "from released", source), encoding="utf-8")
    sys.path.append(folder)


def wins_against_release(duel, level, seed, seconds):
    """Adds each seat's thinking time to `seconds`."""
    player, levels, commands, records, rules = (
        import_module(f"released.{name}")
        for name in ("ai.player", "duel.ai_level", "duel.commands", "duel.record_format", "duel.rules")
    )
    twin = records.record_from_data(record_to_data(Record(duel))).start
    while duel.winner is None:
        seat, start = duel.active, process_time()
        if seat == 0:
            for command in play_turn(duel, level, seed):
                rules.apply(twin, commands.parse_command(format_command(command)))
        else:
            for command in player.play_turn(twin, levels.AiLevel.MASTER, seed):
                apply_without_events(duel, parse_command(commands.format_command(command)))
        seconds[seat] += process_time() - start
    assert twin.winner == duel.winner
    return duel.winner == 0


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--level", type=AiLevel, default=AiLevel.MASTER)
    parser.add_argument("--equal", type=int, default=400, help="duels with equal decks of commons")
    parser.add_argument("--varied", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    traits, first = MAGE_TRAITS, 1_000_000 * arguments.seed
    series = {
        "equal": [deal_pairing(arguments.seed, number) for number in range(arguments.equal)],
        "varied": [equal_varied_duel(first + number, traits) for number in range(arguments.varied)],
    }
    with TemporaryDirectory() as folder:
        unpack_release(folder)
        for name, duels in series.items():
            seconds, level = [0.0, 0.0], arguments.level
            wins = sum(wins_against_release(duel, level, seed, seconds) for seed, duel in enumerate(duels))
            thought = "thought for {:.0f} s against {:.0f} s".format(*seconds)
            print(f"{name}: won {wins} of {len(duels)}, and {thought}", flush=True)


if __name__ == "__main__":
    main()
