"""The duel in progress: starting it, keeping it, and settling it in one change."""

from collections.abc import Iterable, Sequence

from attrs import evolve, frozen

from engine.duel.commands import End, PlayCard
from engine.duel.events import Fused, Won
from engine.duel.perks import Perks
from engine.duel.record import Record, Replay, replay
from engine.duel.rules import deal
from engine.progress.campaign import STAGES, Unlock, is_open, unlocked_by
from engine.progress.decks import deck_cards, why_unplayable
from engine.progress.encounter import Encounter
from engine.progress.levels import level_at
from engine.progress.profile import CareerDuel, Discovery, Profile
from engine.progress.refusal import Refusal, RefusedError, require
from engine.progress.rewards import QUICK_TURN_SECONDS, RewardLine, Tally, first_win, pay, reward_lines
from engine.progress.skills import duel_skills

PLAYER = 0
MAGE = 1


@frozen
class Outcome:
    """What a finished duel brought."""

    duel: CareerDuel
    won: bool
    lines: tuple[RewardLine, ...]
    experience_before: int
    unlocks: tuple[Unlock, ...]
    discoveries: tuple[Discovery, ...]

    @property
    def coins(self) -> int:
        return sum(line.coins for line in self.lines)

    @property
    def level(self) -> int:
        return level_at(self.experience_before + self.coins)

    @property
    def levels_gained(self) -> int:
        return self.level - level_at(self.experience_before)


def why_not_against(profile: Profile, encounter: Encounter) -> Refusal | None:
    """What stands in the way, apart from another duel in progress."""
    if not encounter.quick and not is_open(profile, STAGES[encounter.mage]):
        return Refusal.STAGE_CLOSED
    return why_unplayable(profile.deck)


def start_duel(profile: Profile, encounter: Encounter) -> Profile:
    require(profile.duel is None, Refusal.DUEL_IN_PROGRESS)
    if reason := why_not_against(profile, encounter):
        raise RefusedError(reason)
    number = profile.duels_started + 1
    position = deal(
        (deck_cards(profile), encounter.deck),
        profile.random("shuffle", number),
        PLAYER if encounter.player_starts else MAGE,
        (Perks.of(duel_skills(profile)), Perks.of(traits=encounter.traits)),
    )
    return evolve(
        profile,
        duel=CareerDuel(number, encounter, profile.deck.name, Record(position)),
        duels_started=number,
        quick_duels_started=profile.quick_duels_started + encounter.quick,
    )


def save_duel(profile: Profile, record: Record, turn_seconds: Iterable[float]) -> Profile:
    return evolve(
        profile,
        duel=evolve(running_duel(profile), record=record, turn_seconds=tuple(map(float, turn_seconds))),
    )


def finish_duel(profile: Profile) -> tuple[Profile, Outcome]:
    """Pays and ends the duel. One that is not decided counts as conceded."""
    duel = running_duel(profile)
    played = replay(duel.record)
    done = tally(played, duel.turn_seconds)
    beaten = first_win(profile, duel.encounter, done)
    outcome = Outcome(
        duel,
        done.won,
        reward_lines(profile, duel.encounter, done),
        profile.experience,
        unlocked_by(beaten) if beaten else (),
        _discoveries(profile, played),
    )
    settled = evolve(
        pay(profile, duel.encounter, done),
        duel=None,
        unfiled_duels=(*profile.unfiled_duels, duel),
        discoveries=profile.discoveries + outcome.discoveries,
    )
    return settled, outcome


def mark_filed(profile: Profile, duel: CareerDuel) -> Profile:
    left = tuple(other for other in profile.unfiled_duels if other.number != duel.number)
    return evolve(profile, unfiled_duels=left)


def tally(played: Replay, turn_seconds: Sequence[float]) -> Tally:
    """A turn counts if the player ended it or won in it."""
    own = [step for step in played.steps if step.player == PLAYER]
    turns = sum(isinstance(step.command, End) or Won(PLAYER) in step.events for step in own)
    return Tally(
        won=played.duel.winner == PLAYER,
        turns=turns,
        cards_played=sum(isinstance(step.command, PlayCard) for step in own),
        quick_turns=sum(seconds < QUICK_TURN_SECONDS for seconds in turn_seconds[:turns]),
    )


def _discoveries(profile: Profile, played: Replay) -> tuple[Discovery, ...]:
    known = {discovery.kind for discovery in profile.discoveries}
    found = []
    for step in played.steps:
        for event in step.events:
            if isinstance(event, Fused) and event.player == PLAYER:
                discovery = Discovery(*(parent.card for parent in event.parents if parent.card))
                if discovery.kind not in known:
                    known.add(discovery.kind)
                    found.append(discovery)
    return tuple(found)


def running_duel(profile: Profile) -> CareerDuel:
    if profile.duel is None:
        raise RefusedError(Refusal.NO_DUEL)
    return profile.duel
