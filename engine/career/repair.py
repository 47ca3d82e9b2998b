"""Finding the parts of a loaded profile that play cannot reach, and giving up only those."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import Any

from attrs import evolve, frozen

from engine.career.profile import STARTER_CARDS, CareerDuel, Profile
from engine.duel.record import replay
from engine.modes.expedition.encounter import waiting_encounter
from engine.modes.expedition.handicaps import LEVELS
from engine.modes.expedition.validation import follows_the_map, is_valid
from engine.modes.two_players.duel import TwoPlayerDuel, check_names
from engine.progress.collection import Collection, as_common
from engine.progress.decks import MIN_DECK_SIZE, fill
from engine.progress.holdings import Deck
from engine.progress.names import checked_name, free_names, tidy_name
from engine.progress.refusal import why_not
from engine.progress.skills import could_be_learned

_LARGEST_COUNT = 2**31 - 1  # what a widget can show
_SPARE_NAME = "?"


class Part(Enum):
    NAME = auto()
    COLLECTION = auto()
    PURSE = auto()
    CAMPAIGN = auto()
    STAR_PROPOSAL = auto()
    OTHER = auto()
    DECK = auto()
    FORMER_DECKS = auto()
    SKILLS = auto()
    NEW_MARKS = auto()
    FUSION_BOOK = auto()
    PUZZLES = auto()
    UNSEEN_BOOSTERS = auto()
    DUEL = auto()
    UNFILED_DUELS = auto()
    EXPEDITION = auto()
    EXPEDITION_DUEL = auto()
    PAST_RUNS = auto()
    TWO_PLAYERS = auto()
    ACHIEVEMENTS = auto()


# The parts that no other part depends on, with their fields. One of these can be taken from an earlier state.
SEPARATE_PARTS = {
    Part.DECK: ("decks", "active_deck"),
    Part.FORMER_DECKS: ("former_decks",),
    Part.SKILLS: ("ranks",),
    Part.CAMPAIGN: ("stars",),
    Part.STAR_PROPOSAL: ("form", "fixed_stars"),
    Part.NEW_MARKS: ("new_cards",),
    Part.FUSION_BOOK: ("discoveries",),
    Part.PUZZLES: ("solved_puzzles", "own_puzzles", "searched_duels"),
    Part.UNSEEN_BOOSTERS: ("unseen_boosters",),
    Part.DUEL: ("duel",),
    Part.UNFILED_DUELS: ("unfiled_duels",),
    Part.EXPEDITION: ("expedition", "expedition_duel"),
    Part.EXPEDITION_DUEL: ("expedition_duel",),
    Part.PAST_RUNS: ("past_runs", "expedition_level_won"),
    Part.ACHIEVEMENTS: ("feats", "achievements"),
    Part.TWO_PLAYERS: ("two_player_duels",),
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


@frozen
class Damage:
    """`name` says which deck. A part that is `restored` was taken from an earlier state."""

    part: Part
    name: str = ""
    restored: bool = False


# What was wrong, and the fields that replace it.
_Repairs = Iterator[tuple[Damage, dict[str, Any]]]


def repair(profile: Profile) -> tuple[Profile, tuple[Damage, ...]]:
    """A profile that play has reached comes back unchanged, with no damage."""
    found = []
    # In this order, because each check relies on those before it.
    for check in (
        _check_figures,
        _check_collection,
        _check_decks,
        _check_skills,
        _check_duels,
        _check_expedition,
    ):
        for damage, fields in check(profile):
            found.append(damage)
            profile = evolve(profile, **fields) if fields else profile
    return profile, tuple(found)


def restore(profile: Profile, damage: Damage, earlier: Profile) -> Profile | None:
    """The profile with a separate part as it was in `earlier`, or None if that does not fit it."""
    part = damage.part
    if part is Part.DECK:
        earlier = _with_later_decks(earlier, profile, but=damage.name)
    if part is Part.DUEL and (earlier.duel is None or earlier.duels_started != profile.duels_started):
        return None
    if part in (Part.EXPEDITION, Part.EXPEDITION_DUEL) and _duel_counts(earlier) != _duel_counts(profile):
        return None
    if part is Part.PAST_RUNS and _is_on_expedition(earlier) and not _is_on_expedition(profile):
        return None
    if part is Part.UNSEEN_BOOSTERS and earlier.boosters_bought != profile.boosters_bought:
        return None
    if part is Part.UNFILED_DUELS and (earlier.duel is None) != (profile.duel is None):
        return None
    restored = evolve(profile, **{name: getattr(earlier, name) for name in SEPARATE_PARTS[part]})
    return None if restored == profile or repair(restored)[1] else restored


def _duel_counts(profile: Profile) -> tuple[int, ...]:
    """While these stay the same, no duel has begun or been won, and no run has ended."""
    return profile.duels_started, profile.duels_won, len(profile.past_runs)


def _is_on_expedition(profile: Profile) -> bool:
    return profile.expedition is not None and not profile.expedition.is_over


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


def _check_figures(profile: Profile) -> _Repairs:
    if not _is_name(profile.name):
        yield Damage(Part.NAME), {"name": next(_nearest_names([profile.name]))}
    for name, part in _COUNTS.items():
        if not 0 <= getattr(profile, name) <= _LARGEST_COUNT:
            yield Damage(part), {name: 0}
    if any(count < 0 for count in profile.feats.values()):
        yield Damage(Part.ACHIEVEMENTS), {"feats": {}}
    known = {stage: count for stage, count in profile.stars.items() if stage in profile.campaign.mages}
    if known != profile.stars:
        yield Damage(Part.CAMPAIGN), {"stars": known}


def _check_collection(profile: Profile) -> _Repairs:
    cards = [card for card in profile.collection if card.is_base or (card.name and not card.fused)]
    if len(cards) < max(len(profile.collection), MIN_DECK_SIZE):
        starters = STARTER_CARDS if len(cards) < MIN_DECK_SIZE else ()
        yield Damage(Part.COLLECTION), {"collection": Collection((*starters, *cards))}
    owned = set(map(as_common, cards))
    if not profile.new_cards <= owned:
        yield Damage(Part.NEW_MARKS), {"new_cards": profile.new_cards & owned}


def _check_decks(profile: Profile) -> _Repairs:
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


def _check_skills(profile: Profile) -> _Repairs:
    if not could_be_learned(profile):
        yield Damage(Part.SKILLS), {"ranks": {}}


def _check_duels(profile: Profile) -> _Repairs:
    if profile.duel and not _is_playable(profile.duel):
        yield Damage(Part.DUEL), {"duel": None}
    unfiled = tuple(filter(_is_playable, profile.unfiled_duels))
    if len(unfiled) < len(profile.unfiled_duels):
        yield Damage(Part.UNFILED_DUELS), {"unfiled_duels": unfiled}
    between_two = tuple(filter(_is_playable_by_two, profile.two_player_duels))
    if len(between_two) < len(profile.two_player_duels):
        yield Damage(Part.TWO_PLAYERS), {"two_player_duels": between_two}


def _check_expedition(profile: Profile) -> _Repairs:
    run, duel = profile.expedition, profile.expedition_duel
    if (run and not (is_valid(run) and follows_the_map(run))) or (duel and not run):
        yield Damage(Part.EXPEDITION), {"expedition": None, "expedition_duel": None}
    elif duel and not (duel.encounter == waiting_encounter(profile) and _is_playable(duel)):
        yield Damage(Part.EXPEDITION_DUEL), {"expedition_duel": None}
    past = tuple(each for each in profile.past_runs if each.is_over and is_valid(each))
    noted = profile.expedition_level_won * (profile.expedition_level_won in LEVELS)
    level = max([noted, *(each.level for each in past if each.won)])
    if (past, level) != (profile.past_runs, profile.expedition_level_won):
        yield Damage(Part.PAST_RUNS), {"past_runs": past, "expedition_level_won": level}


def _is_playable(duel: CareerDuel) -> bool:
    return _is_name(duel.deck_name) and not replay(duel.record).refused


def _is_playable_by_two(duel: TwoPlayerDuel) -> bool:
    played = replay(duel.record)
    if played.refused or (duel.is_over and played.duel.winner is None):
        return False
    return not why_not(check_names, *(each.name for each in duel.contestants))
