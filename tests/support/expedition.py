"""Runs at any point of an expedition, reached by the sensible stand-in without playing the duels."""

from datetime import date
from functools import cache
from pathlib import Path
from zlib import crc32

from attrs import evolve

from cardsapp.storage.legends import shipped_legends
from cardsapp.storage.profiles.format import decode_profile, encode_profile
from engine.cards.card import base_cards
from engine.cards.elements import Element
from engine.duel.traits import Trait
from engine.modes.expedition.consequences import AddCards
from engine.modes.expedition.encounter import with_run
from engine.modes.expedition.lands import DUELS, PlaceKind
from engine.modes.expedition.moves import after_duel, new_run, travel
from engine.modes.expedition.offers import options
from engine.modes.expedition.opponents import duel_setup
from engine.modes.expedition.run import Phase
from engine.modes.expedition.ways import here, next_places
from engine.simulation.expedition import next_move
from engine.simulation.sensible_picker import SensiblePicker
from tests.support.campaign import CAMPAIGN

DAY = date(2026, 3, 14)


@cache
def states(seed="FERN", level=1, lost_at=()):
    """Every state of a run, from the first pick to its end."""
    return played_on(new_run(CAMPAIGN, seed, level, DAY), lost_at)


def played_on(run, lost_at=()):
    runs = [run]
    while not (run := runs[-1]).is_over:
        if run.phase is Phase.DUEL:
            runs.append(after_duel(run, won=run.lost_at.count(run.step) >= lost_at.count(run.step)))
        else:
            runs.append(next_move(run, SensiblePicker()))
    return tuple(runs)


def run_at(step, phase, **how):
    return next(run for run in states(**how) if (run.step, run.phase) == (step, phase))


def run_at_site(kind, after_step=5):
    """On arrival there."""
    for seed in ("FERN", "MOSS", "REED"):
        for run in states(seed):
            if run.phase is Phase.TRAVEL and run.step >= after_step:
                for place in next_places(run):
                    if place.kind is kind:
                        return travel(run, place)
    raise LookupError(kind)


def run_at_altar():
    """With cards to spare for fusions."""
    run = run_at_site(PlaceKind.ALTAR)
    return AddCards(base_cards(Element.NEUTRAL)[60:64]).apply(run)


def run_at_event(event):
    """A run that has what either of the event's trades asks for."""
    run = run_at_site(PlaceKind.STRANGER)
    deck = [card for card in run.deck if not card.legend]
    deck += [shipped_legends()["ashhorn"], *base_cards(Element.NEUTRAL)[20:24]]
    pools = evolve(run.pools, events=(event,) * DUELS)
    return evolve(run, traits=(Trait.CRUCIBLE,), deck=tuple(deck), pools=pools, life=30)


def on_expedition(profile, run):
    return with_run(
        evolve(profile, expedition_level_won=max(profile.expedition_level_won, run.level - 1)), run
    )


def futures(saves):
    """A checksum for the map of a new run, and one for each save: all that its run will offer and meet."""
    yield crc32(repr(states()[0].lands).encode())
    for path in saves:
        decoded = decode_profile(Path(path).read_bytes())
        assert decoded.damage == ()
        runs = played_on(decoded.profile.expedition)
        met = [duel_setup(run, here(run)) if run.phase is Phase.DUEL else options(run) for run in runs]
        yield crc32(encode_profile(decoded.profile) + repr(met).encode())
