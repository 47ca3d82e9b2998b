"""What a command did, in order. `player` is a seat, and an index holds at the moment of its event.

A card is None in an event that `view.censor` has hidden it from.
"""

from attrs import frozen

from engine.cards.card import Card
from engine.cards.effects import Effect
from engine.duel.combat import Edge, Fight
from engine.duel.commands import Slot
from engine.duel.traits import Trait


@frozen
class TurnStarted:
    player: int
    turn: int
    mana: int


@frozen
class Fatigued:
    player: int
    damage: int


@frozen
class Drew:
    player: int
    card: Card | None
    cost: int


@frozen
class Played:
    player: int
    index: int
    card: Card | None
    cost: int
    face_down: bool
    refund: int


@frozen
class Discarded:
    player: int
    index: int
    card: Card


@frozen
class Revealed:
    player: int
    index: int
    card: Card


@frozen
class Fought:
    """`player` attacked. The deaths follow as events of their own."""

    player: int
    attacker: int
    target: int
    attacker_card: Card
    target_card: Card
    fight: Fight


@frozen
class HeroHit:
    """`player` attacked the other hero."""

    player: int
    attacker: int
    attacker_card: Card
    damage: int
    taken: int = 0


@frozen
class ExcessHit:
    """The attack of `player` killed a creature, and the rest of its damage went on to the other hero."""

    player: int
    damage: int


@frozen
class TraitActed:
    """A trait of `player` made the event before this one come out as it did, or causes those after it."""

    player: int
    trait: Trait


@frozen
class Died:
    player: int
    index: int
    card: Card


@frozen
class Parent:
    slot: Slot
    card: Card | None
    face_up: bool


@frozen
class Fused:
    """A fusion. Both slots are from before either parent left."""

    player: int
    parents: tuple[Parent, Parent]
    card: Card | None


@frozen
class Healed:
    player: int
    index: int
    card: Card
    amount: int


@frozen
class LegendArrived:
    """The waiting legend joins the board's right end. It is `early` if its mage has lost the board."""

    player: int
    card: Card
    cost: int
    early: bool


@frozen
class EffectTriggered:
    """What the effect does follows as events of their own."""

    player: int
    index: int
    card: Card
    effect: Effect


@frozen
class EffectHit:
    """A creature of `player` took damage outside a fight. `edge` is that of the damage's source."""

    player: int
    index: int
    card: Card
    damage: int
    edge: Edge


@frozen
class Returned:
    """A creature of `player` went to the right end of their hand."""

    player: int
    index: int
    card: Card


@frozen
class Captured:
    """The creature at `index` of the other's board went to the right end of that of `player`."""

    player: int
    index: int
    card: Card


@frozen
class Summoned:
    player: int
    card: Card


@frozen
class Grew:
    """`card` is the grown one."""

    player: int
    index: int
    card: Card | None
    amount: int
    face_down: bool = False


@frozen
class Readied:
    player: int
    index: int
    card: Card | None
    face_down: bool = False


@frozen
class ManaGained:
    player: int
    amount: int
    next_turn: bool = False


@frozen
class Merged:
    """The hand card `parent` fused into the creature at `index`, which is now `card`."""

    player: int
    index: int
    hand_index: int
    parent: Card | None
    card: Card


@frozen
class Won:
    player: int
    conceded: bool = False


Event = (
    TurnStarted
    | Fatigued
    | Drew
    | Played
    | Discarded
    | Revealed
    | Fought
    | HeroHit
    | ExcessHit
    | TraitActed
    | Died
    | Fused
    | Healed
    | LegendArrived
    | EffectTriggered
    | EffectHit
    | Returned
    | Captured
    | Summoned
    | Grew
    | Readied
    | ManaGained
    | Merged
    | Won
)

# Where the rules put a command's events. A search has no use for them, and passes None.
Log = list[Event] | None
