"""`master` against the `hard` of version 1.0, which is taken from Git and plays in its own engine.

Each deal is played from both seats. The varied deals have only the traits that that version knows.
"""

import re
import subprocess
import sys
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.ai.player import play_turn
from engine.duel.ai_level import AiLevel
from engine.duel.commands import format_command, parse_command
from engine.duel.record import Record
from engine.duel.record_format import VERSION_1_TRAITS, record_to_data
from engine.duel.rules import apply_without_events
from engine.simulation.duels import deal_pairing
from tests.support.deals import equal_varied_duel

RELEASE = "267e81e"


def unpack_release(folder):
    """As the package `released`."""
    names = subprocess.check_output(["git", "ls-tree", "-r", "--name-only", RELEASE, "engine"], text=True)
    for name in names.split():
        source = subprocess.check_output(["git", "show", f"{RELEASE}:{name}"], encoding="utf-8")
        path = Path(folder, "released", *Path(name).parts[1:])
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(re.sub(r"\bfrom engine\b", "from released", source), encoding="utf-8")
    sys.path.append(folder)


def wins_against_release(duel, level, seed):
    player, levels, commands, records, rules = (
        import_module(f"released.{name}")
        for name in ("ai.player", "ai.level", "duel.commands", "duel.record_format", "duel.rules")
    )
    twin = records.record_from_data(record_to_data(Record(duel))).start
    while duel.winner is None:
        if duel.active == 0:
            for command in play_turn(duel, level, seed):
                rules.apply(twin, commands.parse_command(format_command(command)))
        else:
            for command in player.play_turn(twin, levels.Level.HARD, seed):
                apply_without_events(duel, parse_command(commands.format_command(command)))
    assert twin.winner == duel.winner
    return duel.winner == 0


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--level", type=AiLevel, default=AiLevel.MASTER)
    parser.add_argument("--equal", type=int, default=600, help="duels with equal decks of commons")
    parser.add_argument("--varied", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    traits, first = sorted(VERSION_1_TRAITS), 1_000_000 * arguments.seed
    series = {
        "equal": [deal_pairing(arguments.seed, number) for number in range(arguments.equal)],
        "varied": [equal_varied_duel(first + number, traits) for number in range(arguments.varied)],
    }
    with TemporaryDirectory() as folder:
        unpack_release(folder)
        for name, duels in series.items():
            wins = sum(wins_against_release(duel, arguments.level, seed) for seed, duel in enumerate(duels))
            print(f"{name}: won {wins} of {len(duels)}", flush=True)


if __name__ == "__main__":
    main()
