"""The duel in progress: starting it, keeping it, and settling it in one change."""

from collections.abc import Iterable

from attrs import evolve, frozen

from engine.career.achievement import Achievement
from engine.career.feats import with_feats_of
from engine.career.goals import award
from engine.career.profile import CareerDuel, Discovery, Profile
from engine.duel.commands import End, PlayCard
from engine.duel.events import Fused, Won
from engine.duel.record import Record, Replay, replay
from engine.modes.encounter import PLAYER, Encounter, Prizes, mage_ai
from engine.modes.two_players.duel import TwoPlayerDuel
from engine.progress.levels import level_at
from engine.progress.refusal import ProgressRefusal, RefusedError, require
from engine.progress.rewards import QUICK_TURN_SECONDS, Tally


@frozen
class Settlement:
    """What a finished duel brought."""

    duel: CareerDuel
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


def start_duel(profile: Profile, encounter: Encounter) -> Profile:
    require(profile.duel is None, ProgressRefusal.DUEL_IN_PROGRESS)
    if reason := encounter.why_not(profile):
        raise RefusedError(reason)
    number, setup = profile.duels_started + 1, encounter.setup(profile)
    record = Record(setup.deal(profile.random("shuffle", number)))
    duel = CareerDuel(number, encounter, mage_ai(setup), profile.deck.name, record)
    return evolve(encounter.note_start(profile), duel=duel, duels_started=number)


def save_duel(profile: Profile, record: Record, turn_seconds: Iterable[float]) -> Profile:
    return evolve(
        profile,
        duel=evolve(running_duel(profile), record=record, turn_seconds=tuple(map(float, turn_seconds))),
    )


def finish_duel(profile: Profile) -> tuple[Profile, Settlement]:
    """Pays and ends the duel. One that is not decided counts as conceded."""
    return settle_duel(evolve(profile, duel=None), running_duel(profile))


def settle_duel(profile: Profile, duel: CareerDuel) -> tuple[Profile, Settlement]:
    """Also for a duel that its mode keeps itself, beside `profile.duel`."""
    played = replay(duel.record)
    tally = _tally(duel, played)
    paid, prizes = duel.encounter.settle(profile, tally)
    discoveries = _discoveries(profile, played)
    settled = evolve(
        paid,
        duels_won=profile.duels_won + tally.won,
        unfiled_duels=(*profile.unfiled_duels, duel),
        discoveries=profile.discoveries + discoveries,
        feats=with_feats_of(profile.feats, duel.record, played),
    )
    awarded, achievements = award(settled)
    return awarded, Settlement(duel, tally, prizes, profile.experience, discoveries, achievements)


def duels_to_file(profile: Profile) -> tuple[CareerDuel | TwoPlayerDuel, ...]:
    return *profile.unfiled_duels, *(duel for duel in profile.two_player_duels if duel.is_over)


def mark_filed(profile: Profile, duel: CareerDuel | TwoPlayerDuel) -> Profile:
    if isinstance(duel, TwoPlayerDuel):
        others = tuple(other for other in profile.two_player_duels if other.id != duel.id)
        return evolve(profile, two_player_duels=others)
    left = tuple(other for other in profile.unfiled_duels if other.number != duel.number)
    return evolve(profile, unfiled_duels=left)


def _tally(duel: CareerDuel, played: Replay) -> Tally:
    """A turn counts if the player ended it or won in it."""
    own = [step for step in played.steps if step.player == PLAYER]
    turns = sum(isinstance(step.command, End) or Won(PLAYER) in step.events for step in own)
    return Tally(
        won=played.duel.winner == PLAYER,
        turns=turns,
        cards_played=sum(isinstance(step.command, PlayCard) for step in own),
        quick_turns=sum(seconds < QUICK_TURN_SECONDS for seconds in duel.turn_seconds[:turns]),
        life_left=played.duel.players[PLAYER].life / duel.record.start.players[PLAYER].life,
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
        raise RefusedError(ProgressRefusal.NO_DUEL)
    return profile.duel
