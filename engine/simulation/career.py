"""A whole campaign, played by a stand-in for the player."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean, median

from attrs import evolve, frozen

from engine.ai.player import play_turn
from engine.cards.rarity import Rarity
from engine.career.dueling import finish_duel, running_duel, save_duel, start_duel
from engine.career.profile import Profile, new_profile
from engine.duel.ai_level import AiLevel
from engine.duel.commands import format_command
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.campaign.stages import proposed_stars
from engine.modes.campaign.stars import Stars
from engine.modes.encounter import PLAYER, MageEncounter, mage_ai
from engine.modes.quick_duel import Difficulty, quick_encounter
from engine.progress.campaign import Campaign, Stage
from engine.progress.chapters import next_stage
from engine.progress.decks import deck_cards
from engine.progress.rewards import QUICK_TURN_SECONDS
from engine.simulation.stand_in import Habit, prepare

MOST_DUELS = 1000

_QUICK_DUEL_STAGE = 5  # of each chapter
# Every other turn is quick enough for its coins.
_TURN_SECONDS = (0.0, float(QUICK_TURN_SECONDS)) * 100


@frozen
class DuelReport:
    """`opening_loss` is the share of the stand-in's life that was gone before its first turn."""

    won: bool
    own_turns: int
    opening_loss: float = 0


@frozen
class StageTry:
    stage: Stage
    stars: Stars
    duel: DuelReport
    all_ultimate: bool = False  # the stand-in's deck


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
    profile: Profile, encounter: MageEncounter, level: AiLevel = AiLevel.NORMAL
) -> tuple[Profile, DuelReport]:
    """The profile after the duel, which the stand-in plays at `level`."""
    ai = mage_ai(encounter.setup(profile))
    profile = start_duel(profile, encounter)
    record, seed = running_duel(profile).record, profile.duels_started
    duel = record.start.copy()
    player, life = duel.players[PLAYER], duel.players[PLAYER].life
    commands: list[str] = []
    opening_loss = 0.0
    while duel.winner is None:
        is_opening = not player.turn
        commands += map(format_command, play_turn(duel, level if duel.active == PLAYER else ai, seed))
        if is_opening:
            opening_loss = 1 - player.life / life
    played = save_duel(profile, evolve(record, commands=tuple(commands)), _TURN_SECONDS)
    profile, outcome = finish_duel(played)
    return evolve(profile, unfiled_duels=()), DuelReport(outcome.won, player.turn, opening_loss)


def play_career(campaign: Campaign, seed: int, habit: Habit, stars: Stars | None = Stars.ONE) -> CareerReport:
    """Tries each stage until it is won, without `stars` at those proposed.

    The quick duels are only trials, and earn nothing.
    """
    profile = new_profile(campaign, "Stand-in", seed)
    tries: list[StageTry] = []
    counts: Counter[Stage] = Counter()
    quick_wins: dict[Difficulty, tuple[bool, ...]] = dict.fromkeys(Difficulty, ())
    while (stage := next_stage(profile)) and len(tries) < MOST_DUELS:
        profile = prepare(profile, stage, habit, has_lost=counts[stage] > 0)
        if stage.number == _QUICK_DUEL_STAGE and not counts[stage]:
            trial = evolve(profile, quick_duels_started=profile.stages_won)
            for each in Difficulty:
                quick_wins[each] += (play_encounter(trial, quick_encounter(trial, each), habit.level)[1].won,)
        counts[stage] += 1
        encounter = StageEncounter(stage, stars or proposed_stars(profile, stage))
        all_ultimate = all(card.rarity is Rarity.ULTIMATE for card in deck_cards(profile))
        profile, duel = play_encounter(profile, encounter, habit.level)
        tries.append(StageTry(stage, encounter.stars, duel, all_ultimate))
    return CareerReport(tuple(tries), stage is None, quick_wins)


def first_try_rates(careers: Sequence[CareerReport]) -> list[float]:
    """For each stage, among the careers that reached it."""
    stages = _by_stage(each for career in careers for each in career.first_tries)
    return [fmean(duel.won for duel in duels) for duels in stages]


def median_own_turns(careers: Sequence[CareerReport]) -> list[float]:
    """For each stage that was reached, over all its tries."""
    stages = _by_stage(each for career in careers for each in career.tries)
    return [median(duel.own_turns for duel in duels) for duels in stages]


def quick_duel_rates(careers: Sequence[CareerReport]) -> dict[Difficulty, float]:
    return {
        level: fmean(won for career in careers for won in career.quick_wins[level]) for level in Difficulty
    }


def _by_stage(tries: Iterable[StageTry]) -> list[list[DuelReport]]:
    duels = defaultdict(list)
    for each in tries:
        duels[each.stage].append(each.duel)
    return list(duels.values())
