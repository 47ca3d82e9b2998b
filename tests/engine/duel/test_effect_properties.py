"""What holds in seeded duels with every effect and every trait."""

import json
from random import Random

from engine.ai.player import decide
from engine.cards.effects import EffectKind
from engine.duel import events
from engine.duel.ai_level import AiLevel
from engine.duel.commands import Discard, PlayCard
from engine.duel.record import Record, replay
from engine.duel.record_format import record_from_data, record_to_data
from engine.duel.rules import apply
from engine.duel.traits import Trait
from engine.duel.view import censor, shows_secret, view_of
from tests.support.deals import legendary_duel
from tests.support.random_play import random_play
from tests.support.secrets import with_other_secrets

SEEDS = range(40)
LAST_TURN = 25 + 8  # the deck, and then 1 + 2 + … + 8 fatigue


def computer_play(duel, seed):
    while duel.winner is None:
        for command in decide(view_of(duel, duel.active), AiLevel.NORMAL, seed):
            yield command
            apply(duel, command)


def stored(record):
    return record_from_data(json.loads(json.dumps(record_to_data(record))))


def check_heroes_and_decks(duel, command):
    after = duel.copy()
    apply(after, command)
    for old, new in zip(duel.players, after.players, strict=True):
        assert (new.life, new.deck) == (old.life, old.deck)
        assert all(new.life_left(creature) > 0 for creature in new.board)
    assert len(after.mover.hand) < len(duel.mover.hand)


def check_secrets(duel, command, random):
    """Neither player sees anything else if what is hidden from them changes."""
    happened, card = apply(duel.copy(), command), duel.mover.hand[command.index]
    for seat in (0, 1):
        twin = with_other_secrets(duel, seat, random)
        twin.mover.hand[command.index] = card
        if isinstance(command, PlayCard) and seat == duel.active:
            assert view_of(twin, seat).preview_play(command) == view_of(duel, seat).preview_play(command)
        if not any(shows_secret(event, seat) or isinstance(event, events.Merged) for event in happened):
            seen = [censor(event, seat) for event in apply(twin, command)]
            assert seen == [censor(event, seat) for event in happened]


def play_and_check(seed):
    duel, random = legendary_duel(seed), Random(seed)
    record = middle = Record(duel.copy())
    for command in (random_play if seed % 2 else computer_play)(duel, seed):
        assert duel.mover.turn <= LAST_TURN
        if isinstance(command, PlayCard | Discard):
            check_heroes_and_decks(duel, command)
            check_secrets(duel, command, random)
            if duel.mover.discards and duel.mover.turn <= 3:
                middle = Record(duel.copy())
        record, middle = record.after(command), middle.after(command)
    assert record_to_data(record)["version"] == 3
    played = replay(stored(record))
    assert played.duel == replay(stored(middle)).duel == duel and not played.refused
    return played


def test_duels_end_leak_nothing_spare_heroes_and_decks_and_replay_alike():
    duels = [play_and_check(seed) for seed in SEEDS]
    happened = [event for each in duels for step in each.steps for event in step.events]
    assert {each.effect.kind for each in happened if isinstance(each, events.EffectTriggered)} == {
        *EffectKind
    }
    assert {trait for each in duels for player in each.duel.players for trait in player.perks.traits} == {
        *Trait
    }
