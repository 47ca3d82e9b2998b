"""What holds in every position of seeded random duels."""

import json
from itertools import product
from random import Random

import pytest
from attrs import evolve

from engine.duel import events
from engine.duel.commands import Attack, Concede, Discard, Draw, End, Fuse, PlayCard, Reveal, Slot, Zone
from engine.duel.legality import legal_commands
from engine.duel.record import Record, replay
from engine.duel.record_format import record_from_data, record_to_data
from engine.duel.rules import IllegalCommandError, apply
from engine.duel.view import censor, view_of
from tests.support.deals import varied_duel
from tests.support.random_play import random_play
from tests.support.secrets import with_other_secrets


def every_command(duel):
    """With one place too many at both ends of each row."""
    hand, board, enemies = (
        range(-1, len(row) + 1) for row in (duel.mover.hand, duel.mover.board, duel.defender.board)
    )
    slots = [Slot(Zone.HAND, i) for i in hand] + [Slot(Zone.BOARD, i) for i in board]
    yield from (Draw(), End(), Concede(), *map(Discard, hand), *map(Reveal, board))
    yield from (PlayCard(*parts) for parts in product(hand, (False, True)))
    yield from (Attack(*parts) for parts in product(board, (None, *enemies)))
    yield from (Fuse(first, second) for i, first in enumerate(slots) for second in slots[i:])


@pytest.mark.parametrize("seed", range(10))
def test_listed_commands_are_accepted_and_all_others_refused_with_nothing_changed(seed):
    duel = varied_duel(seed)
    for _ in random_play(duel, seed):
        accepted = []
        for command in every_command(duel):
            trial = duel.copy()
            try:
                apply(trial, command)
                accepted.append(command)
            except IllegalCommandError:
                assert trial == duel
        legal = legal_commands(duel)
        assert set(accepted) == set(legal) and len(accepted) == len(legal)


def test_every_duel_ends_with_one_hero_alive():
    for seed in range(150):
        duel = varied_duel(seed)
        for _ in random_play(duel, seed):
            assert duel.mover.turn <= 25 + 8  # the deck, and then 1 + 2 + … + 8 fatigue
        assert [player.life > 0 for player in duel.players] == [duel.winner == 0, duel.winner == 1]


def stored(record):
    return record_from_data(json.loads(json.dumps(record_to_data(record))))


@pytest.mark.parametrize("seed", range(10))
def test_records_and_all_their_positions_round_trip(seed):
    duel = varied_duel(seed)
    record = Record(duel.copy(), extra={"title": "Größe"})
    for command in random_play(duel, seed):
        record = record.after(command)
        assert stored(Record(duel)).start == duel
    played = replay(stored(record))
    assert stored(record) == record and (played.duel, played.refused) == (duel, None)


@pytest.mark.parametrize("seed", range(10))
def test_a_view_and_its_events_stay_the_same_when_the_hidden_cards_change(seed):
    duel, random = varied_duel(seed), Random(seed)
    for command in random_play(duel, seed):
        watcher = 1 - duel.active
        for seat in (0, 1):
            assert repr(view_of(with_other_secrets(duel, seat, random), seat)) == repr(view_of(duel, seat))
        twin = with_other_secrets(duel, watcher, random)
        if isinstance(command, PlayCard):  # the mana spent is public
            card = duel.mover.hand[command.index]
            twin.mover.hand[command.index] = evolve(card, name="Twin") if command.face_down else card
        elif isinstance(command, Discard):
            twin.mover.hand[command.index] = duel.mover.hand[command.index]
        happened = apply(duel.copy(), command)
        if not any(isinstance(event, events.Revealed) for event in happened):
            seen = [censor(event, watcher) for event in happened]
            assert [censor(event, watcher) for event in apply(twin, command)] == seen
