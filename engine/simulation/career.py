"""A whole campaign, played by a stand-in for the player."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean, median

from attrs import evolve, frozen

from engine.ai.player import play_turn
from engine.career.dueling import finish_duel, running_duel, save_duel, start_duel
from engine.career.profile import Profile, new_profile
from engine.duel.ai_level import AiLevel
from engine.duel.commands import format_command
from engine.duel.record import Record
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.campaign.stars import Stars, star_challenge
from engine.modes.encounter import PLAYER, MageEncounter, mage_ai
from engine.modes.quick_duel import Difficulty, quick_encounter
from engine.progress.campaign import Campaign, Stage
from engine.progress.chapters import next_stage
from engine.progress.rewards import QUICK_TURN_SECONDS
from engine.simulation.forecast import find_proposal
from engine.simulation.stand_in import Habit, prepare

MOST_DUELS = 1000

_QUICK_DUEL_STAGE = 5  # of each chapter
# Every other turn is quick enough for its coins.
_TURN_SECONDS = (0.0, float(QUICK_TURN_SECONDS)) * 100


@frozen
class DuelReport:
    won: bool
    own_turns: int


@frozen
class StageTry:
    stage: Stage
    challenge: int
    duel: DuelReport
    # The opening of a stage's first try, with the player's `seat` and each seat's `ai`, if it was asked for.
    opening: Record | None = None


@frozen
class CareerReport:
    """`quick_wins` has one trial quick duel for each chapter."""

    tries: tuple[StageTry, ...]
    finished: bool
    quick_wins: dict[Difficulty, tuple[bool, ...]]

    @property
    def first_tries(self) -> list[StageTry]:
        first: dict[Stage, StageTry] = {}
        for each in self.tries:
            first.setdefault(each.stage, each)
        return list(first.values())


def play_encounter(
    profile: Profile, encounter: MageEncounter, own_ai: AiLevel = AiLevel.NORMAL
) -> tuple[Profile, DuelReport]:
    """The profile after the duel, which the stand-in plays at `own_ai`."""
    ai = mage_ai(encounter.setup(profile))
    profile = start_duel(profile, encounter)
    record, seed = running_duel(profile).record, profile.duels_started
    duel = record.start.copy()
    commands: list[str] = []
    while duel.winner is None:
        commands += map(format_command, play_turn(duel, own_ai if duel.active == PLAYER else ai, seed))
    played = save_duel(profile, evolve(record, commands=tuple(commands)), _TURN_SECONDS)
    profile, outcome = finish_duel(played)
    return evolve(profile, unfiled_duels=()), DuelReport(outcome.won, duel.players[PLAYER].turn)


def at_proposal(profile: Profile, stage: Stage) -> StageEncounter:
    *_, forecast = find_proposal(profile, StageEncounter(stage))
    return StageEncounter(stage).at(forecast.proposal, forecast.estimates[forecast.proposal])


def play_career(
    campaign: Campaign, seed: int, habit: Habit, stars: Stars | None = Stars.ONE, keeps_openings: bool = False
) -> CareerReport:
    """Tries each stage until it is won, without `stars` at the proposed challenge.

    The quick duels are only trials, and earn nothing.
    """
    profile = new_profile(campaign, "Stand-in", seed)
    tries: list[StageTry] = []
    quick_wins: dict[Difficulty, tuple[bool, ...]] = dict.fromkeys(Difficulty, ())
    while (stage := next_stage(profile)) and len(tries) < MOST_DUELS:
        is_first = not tries or tries[-1].duel.won
        profile = prepare(profile, stage, habit, has_lost=not is_first)
        if is_first and stage.number == _QUICK_DUEL_STAGE:
            trial = evolve(profile, quick_duels_started=profile.stages_won)
            for each in Difficulty:
                quick_wins[each] += (play_encounter(trial, quick_encounter(trial, each), habit.ai)[1].won,)
        encounter = (
            StageEncounter(stage).at(star_challenge(stage, stars)) if stars else at_proposal(profile, stage)
        )
        opening = _opening(profile, encounter, habit) if is_first and keeps_openings else None
        profile, duel = play_encounter(profile, encounter, habit.ai)
        tries.append(StageTry(stage, encounter.challenge, duel, opening))
    return CareerReport(tuple(tries), stage is None, quick_wins)


def _opening(profile: Profile, encounter: StageEncounter, habit: Habit) -> Record:
    duel = running_duel(start_duel(profile, encounter))
    extra = {"seat": PLAYER, "ai": [habit.ai, duel.ai], "challenge": encounter.challenge}
    return evolve(duel.record, extra=extra)


def first_try_rates(careers: Sequence[CareerReport]) -> list[float]:
    """The share of first tries won at each stage, among the careers that reached it."""
    stages = _by_stage(each for career in careers for each in career.first_tries)
    return [fmean(duel.won for duel in duels) for duels in stages]


def median_own_turns(careers: Sequence[CareerReport]) -> list[float]:
    """The median of own turns at each stage that was reached, over all its tries."""
    stages = _by_stage(each for career in careers for each in career.tries)
    return [median(duel.own_turns for duel in duels) for duels in stages]


def quick_duel_rates(careers: Sequence[CareerReport]) -> dict[Difficulty, float]:
    return {each: fmean(won for career in careers for won in career.quick_wins[each]) for each in Difficulty}


def _by_stage(tries: Iterable[StageTry]) -> list[list[DuelReport]]:
    duels = defaultdict(list)
    for each in tries:
        duels[each.stage].append(each.duel)
    return list(duels.values())
