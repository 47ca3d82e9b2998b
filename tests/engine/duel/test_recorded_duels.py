"""Recorded duels with known outcomes, from single rules to long random play."""

import json
from pathlib import Path

import pytest

from engine.duel.commands import format_command
from engine.duel.legality import legal_commands
from engine.duel.record import replay
from engine.duel.record_format import FORMAT, record_from_data
from engine.duel.view import show_card, show_creature

LINES = (Path(__file__).parents[2] / "data" / "duels.jsonl").read_text(encoding="utf-8").splitlines()


def record(position, commands=()):
    return record_from_data({"format": FORMAT, "version": 1, **position, "commands": list(commands)})


def shown(player):
    hand = [show_card(player, card) for card in player.hand]
    board = [show_creature(player, creature) for creature in player.board]
    return {
        "hand": [[each.attack, each.life, each.cost, each.card.value] for each in hand],
        "board": [[each.attack, each.life, list(each.keywords)] for each in board],
    }


@pytest.mark.parametrize("case", [json.loads(line) for line in LINES], ids=lambda case: case["name"])
def test_the_duel_comes_out_as_recorded(case):
    played = replay(record(case["start"], case["commands"]))
    duel, expected = played.duel, record(case["end"]).start
    assert (duel.players, duel.active, duel.winner) == (expected.players, expected.active, case["winner"])
    assert (played.refused and played.refused.index) == case["refused"]
    assert [shown(player) for player in duel.players] == case["shown"]
    assert ",".join(sorted(map(format_command, legal_commands(duel)))) == case["legal"]
