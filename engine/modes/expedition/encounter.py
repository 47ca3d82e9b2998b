"""A duel on an expedition, and what a player keeps of the runs."""

from random import Random

from attrs import evolve, frozen

from engine.duel.setup import DuelSetup
from engine.modes.encounter import MageEncounter, Prizes
from engine.modes.expedition.handicaps import LEVELS
from engine.modes.expedition.lands import Pools
from engine.modes.expedition.moves import after_duel
from engine.modes.expedition.opponents import duel_random, duel_setup
from engine.modes.expedition.refusal import RunRefusal
from engine.modes.expedition.run import Phase, Run
from engine.modes.expedition.ways import here
from engine.modes.standing import AnyStanding, Standing
from engine.progress.campaign import Mage
from engine.progress.refusal import ProgressRefusal, RefusedError
from engine.progress.rewards import Tally

PAST_RUNS_KEPT = 50


@frozen
class ExpeditionEncounter(MageEncounter):
    """The duel at which the player's run stands. It pays nothing outside the run."""

    mode = slot = "expedition"
    pays_coins = False

    _mage: Mage
    level: int
    number: int  # among the run's duels, from 1

    @property
    def mage(self) -> Mage:
        return self._mage

    def why_not(self, standing: Standing) -> ProgressRefusal | None:
        return None if self.can_go_on(standing) else ProgressRefusal.NO_DUEL

    def can_go_on(self, standing: Standing) -> bool:
        return waiting_encounter(standing) == self

    def deck_name(self, standing: Standing) -> str:
        return current_run(standing).seed

    def random(self, standing: Standing, purpose: str, number: int) -> Random:
        return duel_random(current_run(standing), purpose)

    def setup(self, standing: Standing) -> DuelSetup:
        run = current_run(standing)
        return duel_setup(run, here(run))

    def settle(self, standing: AnyStanding, tally: Tally) -> tuple[AnyStanding, Prizes]:
        return with_run(standing, after_duel(current_run(standing), tally.won)), Prizes()


def waiting_encounter(standing: Standing) -> ExpeditionEncounter | None:
    run = standing.expedition
    if run is None or run.phase is not Phase.DUEL or (mage := here(run).mage) is None:
        return None
    return ExpeditionEncounter(mage, run.level, run.step // 2 + 1)


def current_run(standing: Standing) -> Run:
    if standing.expedition is None or standing.expedition.is_over:
        raise RefusedError(RunRefusal.NO_EXPEDITION)
    return standing.expedition


def open_levels(standing: Standing) -> range:
    return LEVELS[: standing.expedition_level_won + 1]


def with_run(standing: AnyStanding, run: Run) -> AnyStanding:
    """A run that has ended joins the past runs at once. It stays in place until its end has been seen."""
    if not run.is_over:
        return evolve(standing, expedition=run)
    return evolve(
        standing,
        expedition=run,
        past_runs=(*standing.past_runs, evolve(run, lands=(), pools=Pools()))[-PAST_RUNS_KEPT:],
        expedition_level_won=max(standing.expedition_level_won, run.level * run.won),
    )
