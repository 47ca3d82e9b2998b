"""A whole campaign, played by a stand-in for the player."""

from collections.abc import Sequence
from statistics import fmean

from attrs import evolve, frozen

from engine.ai.player import play_turn
from engine.career.dueling import finish_duel, running_duel, save_duel, start_duel
from engine.career.profile import Profile, new_profile
from engine.duel.ai_level import AiLevel
from engine.duel.commands import format_command
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.campaign.stages import STAGES, next_stage
from engine.modes.encounter import PLAYER, Encounter
from engine.modes.quick_duel import Difficulty, quick_encounter
from engine.progress.chapters import STAGES_PER_CHAPTER
from engine.progress.rewards import QUICK_TURN_SECONDS
from engine.simulation.stand_in import Habit, prepare

MOST_DUELS = 1000

_STAND_IN = AiLevel.NORMAL
# Every other turn is quick enough for its coins.
_TURN_SECONDS = (0.0, float(QUICK_TURN_SECONDS)) * 100


@frozen
class CareerReport:
    """`tries` has the duels that each stage took, and `quick_wins` one trial quick duel for each chapter."""

    tries: tuple[int, ...]
    finished: bool
    quick_wins: dict[Difficulty, tuple[bool, ...]]

    def won_at_once(self, stage: int) -> bool:
        return self.tries[stage] == 1 and (self.finished or stage < len(self.tries) - 1)


def play_encounter(profile: Profile, encounter: Encounter) -> tuple[Profile, bool]:
    """The profile after the duel, and whether the stand-in won."""
    profile = start_duel(profile, encounter)
    record, seed = running_duel(profile).record, profile.duels_started
    ai = running_duel(profile).ai
    duel = record.start.copy()
    commands: list[str] = []
    while duel.winner is None:
        level = _STAND_IN if duel.active == PLAYER else ai
        commands += map(format_command, play_turn(duel, level, seed))
    played = save_duel(profile, evolve(record, commands=tuple(commands)), _TURN_SECONDS)
    profile, outcome = finish_duel(played)
    return evolve(profile, unfiled_duels=()), outcome.won


def play_career(seed: int, habit: Habit) -> CareerReport:
    """Tries each stage until it is won. The quick duels are only trials, and earn nothing."""
    profile = new_profile("Stand-in", seed)
    tries = [0] * len(STAGES)
    quick_wins: dict[Difficulty, tuple[bool, ...]] = dict.fromkeys(Difficulty, ())
    while (stage := next_stage(profile)) and sum(tries) < MOST_DUELS:
        profile = prepare(profile, stage, habit, has_lost=tries[stage.index] > 0)
        if stage.number == STAGES_PER_CHAPTER // 2 and not tries[stage.index]:
            trial = evolve(profile, quick_duels_started=stage.index)
            for level in Difficulty:
                quick_wins[level] += (play_encounter(trial, quick_encounter(trial, level))[1],)
        tries[stage.index] += 1
        profile, _ = play_encounter(profile, StageEncounter(stage))
    return CareerReport(tuple(filter(None, tries)), stage is None, quick_wins)


def first_try_rates(careers: Sequence[CareerReport]) -> list[float]:
    """For each stage, among the careers that reached it."""
    reached = max(len(career.tries) for career in careers)
    return [
        fmean(career.won_at_once(stage) for career in careers if stage < len(career.tries))
        for stage in range(reached)
    ]


def quick_duel_rates(careers: Sequence[CareerReport]) -> dict[Difficulty, float]:
    return {
        level: fmean(won for career in careers for won in career.quick_wins[level]) for level in Difficulty
    }
