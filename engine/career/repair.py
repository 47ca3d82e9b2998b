"""Finding the parts of a loaded profile that play cannot reach, and giving up only those."""

from collections.abc import Iterable, Iterator

from attrs import evolve

from engine.cards.card import Card
from engine.career.damage import Damage, Part, Repairs
from engine.career.expeditions import check_runs, with_earlier_past_runs, with_earlier_run
from engine.career.profile import STARTER_CARDS, Profile, ProfileDuel, with_running_duel
from engine.duel.record import replay
from engine.progress.collection import Collection, as_common
from engine.progress.decks import MIN_DECK_SIZE, fill
from engine.progress.holdings import Deck
from engine.progress.names import checked_name, free_names, tidy_name
from engine.progress.refusal import why_not
from engine.progress.skills import could_be_learned

_LARGEST_COUNT = 2**31 - 1  # what a widget can show
_SPARE_NAME = "?"


# The parts that no other part depends on, with their fields. One of these can be taken from an earlier state.
SEPARATE_PARTS = {
    Part.DECK: ("decks", "active_deck"),
    Part.FORMER_DECKS: ("former_decks",),
    Part.SKILLS: ("ranks",),
    Part.CAMPAIGN: ("stars", "challenges_won"),
    Part.PROPOSAL: ("track_record", "fixed_challenge"),
    Part.NEW_MARKS: ("new_cards",),
    Part.FUSION_BOOK: ("discoveries",),
    Part.PUZZLES: ("solved_puzzles", "own_puzzles", "searched_duels"),
    Part.UNSEEN_BOOSTERS: ("unseen_boosters",),
    Part.DUEL: ("running_duels",),
    Part.UNFILED_DUELS: ("unfiled_duels",),
    Part.EXPEDITION: ("expedition",),
    Part.PAST_RUNS: ("past_runs", "expedition_level_won"),
    Part.ACHIEVEMENTS: ("feats", "achievements", "collection_goals"),
}
_COUNTS = {
    "coins": Part.PURSE,
    "dust": Part.PURSE,
    "experience": Part.PURSE,
    "avatar": Part.OTHER,
    "boosters_bought": Part.OTHER,
    "duels_started": Part.OTHER,
    "duels_won": Part.OTHER,
    "quick_duels_started": Part.OTHER,
}


def repair(profile: Profile) -> tuple[Profile, tuple[Damage, ...]]:
    """A profile that play has reached comes back unchanged, with no damage."""
    found = []
    # In this order, because each check relies on those before it.
    for check in (
        _check_figures,
        _check_collection,
        _check_decks,
        _check_skills,
        check_runs,
        _check_duels,
    ):
        for damage, fields in check(profile):
            found.append(damage)
            profile = evolve(profile, **fields) if fields else profile
    return profile, tuple(found)


def restore(profile: Profile, damage: Damage, earlier: Profile) -> Profile | None:
    """The profile with a separate part as it was in `earlier`, or None if that does not fit it."""
    restored = _with_earlier_part(profile, damage, earlier)
    return None if restored is None or restored == profile or repair(restored)[1] else restored


def _with_earlier_part(profile: Profile, damage: Damage, earlier: Profile) -> Profile | None:
    match damage.part:
        case Part.DECK:
            earlier = _with_later_decks(earlier, profile, but=damage.name)
        case Part.DUEL if earlier.duels_started != profile.duels_started:
            return None
        case Part.DUEL if damage.name:
            return with_running_duel(profile, damage.name, earlier.running_duels.get(damage.name))
        case Part.EXPEDITION:
            return with_earlier_run(profile, earlier)
        case Part.PAST_RUNS:
            return with_earlier_past_runs(profile, earlier)
        case Part.UNSEEN_BOOSTERS if earlier.boosters_bought != profile.boosters_bought:
            return None
        case Part.UNFILED_DUELS if earlier.running_duels.keys() != profile.running_duels.keys():
            return None
    return evolve(profile, **{name: getattr(earlier, name) for name in SEPARATE_PARTS[damage.part]})


def _with_later_decks(earlier: Profile, later: Profile, but: str) -> Profile:
    """A damaged deck must not undo what has been done to the others since."""
    decks = {deck.name: deck for deck in earlier.decks}
    others = {deck.name: deck for deck in later.decks if deck.name != but}
    if others.items() <= decks.items() and len(decks) > len(others):
        return earlier
    merged = {deck.name: deck for deck in later.decks} | ({but: decks[but]} if but in decks else {})
    return evolve(earlier, decks=tuple(merged.values()), active_deck=later.active_deck)


def _is_name(name: str) -> bool:
    return not why_not(checked_name, name) and name == tidy_name(name)


def _nearest_names(names: Iterable[str], taken: Iterable[str] = ()) -> Iterator[str]:
    return free_names((tidy_name(name) or _SPARE_NAME for name in names), taken)


def _check_figures(profile: Profile) -> Repairs:
    if not _is_name(profile.name):
        yield Damage(Part.NAME), {"name": next(_nearest_names([profile.name]))}
    for name, part in _COUNTS.items():
        if not 0 <= getattr(profile, name) <= _LARGEST_COUNT:
            yield Damage(part), {name: 0}
    if any(count < 0 for count in profile.feats.values()):
        yield Damage(Part.ACHIEVEMENTS), {"feats": {}}
    known = {stage: count for stage, count in profile.stars.items() if stage in profile.campaign.mages}
    if known != profile.stars:
        won = {stage: each for stage, each in profile.challenges_won.items() if stage in known}
        yield Damage(Part.CAMPAIGN), {"stars": known, "challenges_won": won}
    if (profile.fixed_challenge or 0) < 0:
        yield Damage(Part.PROPOSAL), {"fixed_challenge": None}


def _can_be_owned(card: Card) -> bool:
    is_design = card.name and not card.effects
    return card.is_base or bool((is_design or card.legend) and not (card.fused or card.growth))


def _check_collection(profile: Profile) -> Repairs:
    cards = [card for card in profile.collection if _can_be_owned(card)]
    if len(cards) < max(len(profile.collection), MIN_DECK_SIZE):
        starters = STARTER_CARDS if len(cards) < MIN_DECK_SIZE else ()
        yield Damage(Part.COLLECTION), {"collection": Collection((*starters, *cards))}
    owned = set(map(as_common, cards))
    if not profile.new_cards <= owned:
        yield Damage(Part.NEW_MARKS), {"new_cards": profile.new_cards & owned}


def _check_decks(profile: Profile) -> Repairs:
    owned, decks = set(map(as_common, profile.collection)), profile.decks
    if not decks:
        filled = fill(evolve(profile, decks=(Deck(_SPARE_NAME),), active_deck=0), profile.collection)
        yield Damage(Part.DECK), {"decks": filled.decks, "active_deck": 0}
    elif profile.active_deck not in range(len(decks)):
        yield Damage(Part.DECK), {"active_deck": 0}
    good_names = {deck.name for deck in decks if _is_name(deck.name)}
    new_names = _nearest_names((deck.name for deck in decks if deck.name not in good_names), good_names)
    mended = tuple(
        Deck(
            deck.name if deck.name in good_names else next(new_names),
            tuple(card for card in dict.fromkeys(deck.cards) if card in owned),
        )
        for deck in decks
    )
    fields = {"decks": mended}
    for deck, before in zip(mended, decks, strict=True):
        if deck != before:
            yield Damage(Part.DECK, deck.name), fields
            fields = {}


def _check_skills(profile: Profile) -> Repairs:
    if not could_be_learned(profile):
        yield Damage(Part.SKILLS), {"ranks": {}}


def _check_duels(profile: Profile) -> Repairs:
    running = dict(profile.running_duels)
    for slot, duel in profile.running_duels.items():
        if not (duel.encounter.slot == slot and duel.encounter.can_go_on(profile) and _is_playable(duel)):
            del running[slot]
            yield Damage(Part.DUEL, slot), {"running_duels": dict(running)}
    unfiled = tuple(filter(_is_playable, profile.unfiled_duels))
    if len(unfiled) < len(profile.unfiled_duels):
        yield Damage(Part.UNFILED_DUELS), {"unfiled_duels": unfiled}


def _is_playable(duel: ProfileDuel) -> bool:
    is_seated = (duel.ai is not None) == duel.encounter.against_computer
    return is_seated and (not duel.deck_name or _is_name(duel.deck_name)) and not replay(duel.record).refused
