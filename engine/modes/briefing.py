"""What a player is told of a mage before the duel: all but the cards of the deck."""

from abc import abstractmethod
from random import Random

from attrs import evolve

from engine.duel.setup import DuelSetup
from engine.modes.encounter import MAGE, PLAYER, MageEncounter
from engine.modes.mage_deck import DeckRecipe
from engine.modes.standing import Standing


class BriefedEncounter(MageEncounter):
    @abstractmethod
    def recipe(self, standing: Standing) -> DeckRecipe: ...

    def guessed_setup(self, standing: Standing, random: Random) -> DuelSetup:
        """The set-up with a deck that the mage might have, in place of the real one."""
        setup = self.setup(standing)
        mage = evolve(setup.seats[MAGE], deck=self.recipe(standing).pick(random))
        return evolve(setup, seats=(setup.seats[PLAYER], mage))
