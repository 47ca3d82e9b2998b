"""Whether a loaded run is one that can be played on and shown."""

from engine.cards.rarity import Rarity
from engine.modes.expedition.handicaps import LEVELS
from engine.modes.expedition.lands import DUEL_KINDS, LANDS, STEPS, STEPS_PER_LAND, Place, PlaceKind
from engine.modes.expedition.run import DRAFT_PICKS, LEAST_LIFE, MOST_DEFEATS, Phase, Run
from engine.modes.expedition.seeds import LONGEST_SEED
from engine.modes.expedition.trait_offers import families_of
from engine.modes.expedition.ways import places_at
from engine.progress.decks import MAX_DECK_SIZE, MIN_DECK_SIZE

_MOST_LIFE = 200


def is_valid(run: Run) -> bool:
    if not (run.seed.isprintable() and 0 < len(run.seed) <= LONGEST_SEED and run.level in LEVELS):
        return False
    fewest = 0 if run.phase in (Phase.CALLING, Phase.DRAFT, Phase.GIVEN_UP) else MIN_DECK_SIZE
    stands_right = {
        Phase.CALLING: not (run.path or run.deck or run.traits) and bool(families_of(run.pools.traits)),
        Phase.DRAFT: not run.path and run.picks < DRAFT_PICKS,
        Phase.TRAVEL: len(run.path) < STEPS,
        Phase.CHOICE: 0 < len(run.path) < STEPS,
        Phase.DUEL: len(run.path) in range(2, STEPS + 1, 2),
        Phase.WON: len(run.path) == STEPS,
        Phase.LOST: not run.defeats_left,
        Phase.GIVEN_UP: True,
    }[run.phase]
    return (
        stands_right
        and len(run.path) <= STEPS
        and fewest <= len(run.deck) <= MAX_DECK_SIZE
        and all(card.is_base or card.legend or (card.fused and card.name is None) for card in run.deck)
        and LEAST_LIFE <= run.life <= _MOST_LIFE
        and 0 <= run.duels_won <= len(run.path) // 2
        and len(set(run.traits)) == len(run.traits)
        and len(run.lost_at) <= MOST_DEFEATS - (run.phase is not Phase.LOST)
        and all(step in range(1, len(run.path), 2) for step in run.lost_at)
    )


def follows_the_map(run: Run) -> bool:
    """Whether a valid run has a whole map, and its path keeps to it. A past run has none."""
    if [len(land.steps) for land in run.lands] != [STEPS_PER_LAND] * LANDS:
        return False
    steps = [places_at(run, step) for step in range(STEPS)]
    widths = [len(places) for places in steps]
    if not all(widths) or set(widths[STEPS_PER_LAND - 1 :: STEPS_PER_LAND]) != {1}:
        return False
    if not all(_is_sound(place, widths) for places in steps for place in places):
        return False
    exits = tuple(range(widths[0]))
    for step, lane in enumerate(run.path):
        if lane not in exits:
            return False
        exits = steps[step][lane].exits
    return True


def _is_sound(place: Place, widths: list[int]) -> bool:
    is_duel, is_last = place.step % 2 == 1, place.step == STEPS - 1
    onward = range(0 if is_last else widths[place.step + 1])
    return (
        (place.mage is not None) == bool(place.traits) == (place.kind in DUEL_KINDS) == is_duel
        and (place.kind is PlaceKind.BOSS) == is_last == (not place.exits)
        and 0 <= place.tier <= len(Rarity)
        and all(lane in onward for lane in place.exits)
    )
