"""What a player has pulled off in duels, for the achievements."""

from collections import Counter
from collections.abc import Iterator, Mapping
from enum import StrEnum, auto

from engine.duel import events
from engine.duel.combat import Edge
from engine.duel.commands import End
from engine.duel.record import Record, Replay
from engine.duel.rules import apply
from engine.modes.encounter import MAGE, PLAYER

QUICK_WIN_TURNS = 5


class Feat(StrEnum):
    # Counted over all duels.
    WINS_FROM_ONE_LIFE = auto()
    WINS_UNHURT = auto()
    QUICK_WINS = auto()
    WINS_BY_FATIGUE = auto()
    KILLS_WITH_ADVANTAGE = auto()
    KILLS_FROM_HIDING = auto()
    # The best of one duel.
    DAMAGE_IN_A_TURN = auto()
    FUSIONS_IN_A_DUEL = auto()
    PAIRS_AT_ONCE = auto()
    CREATURES_AT_ONCE = auto()
    LIFE_BEHIND_IN_A_WIN = auto()


Feats = Mapping[Feat, int]


def with_feats_of(feats: Feats, record: Record, played: Replay) -> Feats:
    counted = Counter(feats) + Counter(_counted(record, played))
    return dict(counted | _bests(record, played))


def _counted(record: Record, played: Replay) -> Iterator[Feat]:
    for step in played.steps:
        revealed = any(isinstance(event, events.Revealed) and event.player == PLAYER for event in step.events)
        for event in step.events:
            if not isinstance(event, events.Fought):
                continue
            if event.player == PLAYER and event.fight.target_dies and event.fight.edge is Edge.ADVANTAGE:
                yield Feat.KILLS_WITH_ADVANTAGE
            if event.player == MAGE and event.fight.attacker_dies and revealed:
                yield Feat.KILLS_FROM_HIDING
    if played.duel.winner != PLAYER or not played.steps:
        return
    player, last = played.duel.players[PLAYER], played.steps[-1]
    if player.life == 1:
        yield Feat.WINS_FROM_ONE_LIFE
    if player.life >= record.start.players[PLAYER].life:
        yield Feat.WINS_UNHURT
    if player.turn <= QUICK_WIN_TURNS:
        yield Feat.QUICK_WINS
    if any(isinstance(event, events.Fatigued) for event in last.events):
        yield Feat.WINS_BY_FATIGUE


def _bests(record: Record, played: Replay) -> Counter[Feat]:
    duel, best = record.start.copy(), Counter[Feat]()
    damage = fusions = 0
    for step in played.steps:
        apply(duel, step.command)
        player, mage = duel.players[PLAYER], duel.players[MAGE]
        own = [event for event in step.events if event.player == PLAYER]
        fusions += sum(isinstance(event, events.Fused) for event in own)
        damage += sum(event.damage for event in own if isinstance(event, events.HeroHit | events.ExcessHit))
        best |= {
            Feat.DAMAGE_IN_A_TURN: damage,
            Feat.FUSIONS_IN_A_DUEL: fusions,
            Feat.PAIRS_AT_ONCE: len(player.pair_keywords()),
            Feat.CREATURES_AT_ONCE: len(player.board),
            Feat.LIFE_BEHIND_IN_A_WIN: mage.life - player.life if played.duel.winner == PLAYER else 0,
        }
        if isinstance(step.command, End):
            damage = 0
    return best
