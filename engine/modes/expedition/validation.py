"""Whether a loaded run is one that can be played on and shown."""

from engine.modes.expedition.handicaps import LEVELS
from engine.modes.expedition.lands import places_at
from engine.modes.expedition.run import DRAFT_PICKS, MOST_DEFEATS, STEPS, Phase, Run
from engine.modes.expedition.seeds import LONGEST_SEED
from engine.progress.decks import MAX_DECK_SIZE, MIN_DECK_SIZE


def is_valid(run: Run) -> bool:
    if not (run.seed.isprintable() and 0 < len(run.seed) <= LONGEST_SEED and run.level in LEVELS):
        return False
    fewest = 0 if run.phase in (Phase.DRAFT, Phase.GIVEN_UP) else MIN_DECK_SIZE
    stands_right = {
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
        and all(card.is_base or (card.fused and card.name is None) for card in run.deck)
        and 0 <= run.duels_won <= len(run.path) // 2
        and len(set(run.traits)) == len(run.traits)
        and len(run.lost_at) <= MOST_DEFEATS - (run.phase is not Phase.LOST)
        and all(step in range(1, len(run.path), 2) for step in run.lost_at)
    )


def follows_the_map(run: Run) -> bool:
    """For a sound run. A past run is shown without its map, and need not fit it."""
    exits = tuple(place.lane for place in places_at(run.seed, 0))
    for step, lane in enumerate(run.path):
        if lane not in exits:
            return False
        exits = places_at(run.seed, step)[lane].exits
    return True
