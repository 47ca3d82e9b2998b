"""Whole expeditions, with a stand-in who makes the choices and plays each duel at `hard`."""

from datetime import date
from enum import StrEnum
from random import Random
from typing import Protocol

from engine.duel.ai_level import AiLevel
from engine.modes.encounter import PLAYER, mage_ai
from engine.modes.expedition.consequences import CardPick, Cards, Option
from engine.modes.expedition.lands import Place
from engine.modes.expedition.moves import after_duel, choose, decline, new_run, travel
from engine.modes.expedition.offers import Options, options
from engine.modes.expedition.opponents import duel_random, duel_setup
from engine.modes.expedition.run import Phase, Run
from engine.modes.expedition.ways import here, next_places
from engine.progress.campaign import Campaign
from engine.simulation.duels import play_duel
from engine.simulation.sensible_picker import SensiblePicker


class PickerKind(StrEnum):
    SENSIBLE = "sensible"
    RANDOM = "random"


class Picker(Protocol):
    def place(self, run: Run) -> Place: ...

    def option(self, run: Run, offered: Options) -> tuple[Option, Cards] | None:
        """The option taken, with the cards picked for it. None declines them all."""


class RandomPicker:
    def __init__(self, random: Random) -> None:
        self._random = random

    def place(self, run: Run) -> Place:
        return self._random.choice(next_places(run))

    def option(self, run: Run, offered: Options) -> tuple[Option, Cards]:
        option = self._random.choice(offered)
        if not isinstance(gain := option.gain, CardPick):
            return option, ()
        cards = list(filter(gain.accepts, run.deck))
        return option, tuple(self._random.sample(cards, min(len(cards), gain.most_picks(run))))


def next_move(run: Run, picker: Picker) -> Run:
    """The next move of a run that waits for a choice or for travel."""
    if run.phase is Phase.TRAVEL:
        return travel(run, picker.place(run))
    chosen = picker.option(run, options(run))
    return choose(run, *chosen) if chosen else decline(run)


def play_run(campaign: Campaign, seed: str, level: int, kind: PickerKind, ai: AiLevel = AiLevel.HARD) -> Run:
    run = new_run(campaign, seed, level, date.min)
    picker: Picker = SensiblePicker() if kind is PickerKind.SENSIBLE else RandomPicker(run.random("picker"))
    while not run.is_over:
        run = _fight(run, ai) if run.phase is Phase.DUEL else next_move(run, picker)
    return run


def _fight(run: Run, ai: AiLevel) -> Run:
    setup, random = duel_setup(run, here(run)), duel_random(run, "shuffle")
    result = play_duel(setup.deal(random), (ai, mage_ai(setup)), random.getrandbits(31))
    return after_duel(run, result.winner == PLAYER)
