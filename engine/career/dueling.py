"""A profile's duels, in every mode: starting one, keeping it, and settling it in one change."""

from collections.abc import Iterable

from attrs import evolve, frozen

from engine.career.achievement import Achievement
from engine.career.feats import with_feats_of
from engine.career.goals import award
from engine.career.profile import Discovery, Profile, ProfileDuel, with_running_duel
from engine.duel.commands import End, PlayCard
from engine.duel.events import Fused, Won
from engine.duel.record import Record, Replay, replay
from engine.duel.setup import Computer, DuelSetup
from engine.modes.encounter import MAGE, MAIN_SLOT, PLAYER, Encounter, MageEncounter, Prizes
from engine.progress.levels import level_at
from engine.progress.refusal import ProgressRefusal, RefusedError, require
from engine.progress.rewards import QUICK_TURN_SECONDS, Tally


@frozen
class Settlement:
    """What a finished duel brought."""

    duel: ProfileDuel
    tally: Tally
    prizes: Prizes
    experience_before: int
    discoveries: tuple[Discovery, ...]
    achievements: tuple[Achievement, ...]

    @property
    def won(self) -> bool:
        return self.tally.won

    @property
    def coins(self) -> int:
        return sum(line.coins for line in self.prizes.lines)

    @property
    def level(self) -> int:
        return level_at(self.experience_before + self.coins)

    @property
    def levels_gained(self) -> int:
        return self.level - level_at(self.experience_before)


def start_duel(profile: Profile, encounter: MageEncounter) -> Profile:
    require(encounter.slot not in profile.running_duels, ProgressRefusal.DUEL_IN_PROGRESS)
    if reason := encounter.why_not(profile):
        raise RefusedError(reason)
    dealt = with_dealt_duel(profile, encounter, encounter.setup(profile), encounter.deck_name(profile))
    return encounter.note_start(dealt)


def with_dealt_duel(profile: Profile, encounter: Encounter, setup: DuelSetup, deck_name: str) -> Profile:
    number = profile.duels_started + 1 if encounter.counts_for_career else 0
    record = Record(setup.deal(encounter.random(profile, "shuffle", number)))
    second = setup.played_by[MAGE]
    duel = ProfileDuel(
        number, encounter, second.level if isinstance(second, Computer) else None, deck_name, record
    )
    counted = evolve(profile, duels_started=number or profile.duels_started)
    return with_running_duel(counted, encounter.slot, duel)


def running_duel(profile: Profile, slot: str = MAIN_SLOT) -> ProfileDuel:
    if slot not in profile.running_duels:
        raise RefusedError(ProgressRefusal.NO_DUEL)
    return profile.running_duels[slot]


def save_duel(
    profile: Profile, record: Record, turn_seconds: Iterable[float], slot: str = MAIN_SLOT
) -> Profile:
    duel = evolve(running_duel(profile, slot), record=record, turn_seconds=tuple(map(float, turn_seconds)))
    return with_running_duel(profile, slot, duel)


def finish_duel(profile: Profile, slot: str = MAIN_SLOT) -> tuple[Profile, Settlement]:
    """Pays and ends the duel. One that is not decided counts as conceded."""
    duel = running_duel(profile, slot)
    played = replay(duel.record)
    tally = _tally(duel, played)
    paid, prizes = duel.encounter.settle(with_running_duel(profile, slot, None), tally)
    paid = evolve(paid, unfiled_duels=(*profile.unfiled_duels, duel))
    if not duel.encounter.counts_for_career:
        return paid, Settlement(duel, tally, prizes, profile.experience, (), ())
    discoveries = _discoveries(profile, played)
    counted = evolve(
        paid,
        duels_won=profile.duels_won + tally.won,
        discoveries=profile.discoveries + discoveries,
        feats=with_feats_of(profile.feats, duel.record, played),
    )
    awarded, achievements = award(counted)
    return awarded, Settlement(duel, tally, prizes, profile.experience, discoveries, achievements)


def mark_filed(profile: Profile, duel: ProfileDuel) -> Profile:
    return evolve(profile, unfiled_duels=tuple(other for other in profile.unfiled_duels if other != duel))


def _tally(duel: ProfileDuel, played: Replay) -> Tally:
    """A turn counts if the player ended it or won in it."""
    own = [step for step in played.steps if step.player == PLAYER]
    turns = sum(isinstance(step.command, End) or Won(PLAYER) in step.events for step in own)
    return Tally(
        won=played.duel.winner == PLAYER,
        turns=turns,
        cards_played=sum(isinstance(step.command, PlayCard) for step in own),
        quick_turns=sum(seconds < QUICK_TURN_SECONDS for seconds in duel.turn_seconds[:turns]),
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
