"""Everything that is kept about a player."""

from collections.abc import Mapping

from attrs import evolve, field, frozen

from engine.cards.card import Card, base_cards
from engine.cards.elements import Element
from engine.cards.fusion import FusionKind, fuse, fusion_kind
from engine.career.achievement import Achievement
from engine.career.feats import Feats
from engine.duel.ai_level import AiLevel
from engine.duel.record import Record
from engine.duel.setup import Computer, Person, PlayedBy
from engine.modes.encounter import MAIN_SLOT, Encounter
from engine.modes.puzzles import Puzzle
from engine.modes.standing import Standing
from engine.progress.campaign import Campaign
from engine.progress.collection import Collection
from engine.progress.decks import fill
from engine.progress.holdings import Deck
from engine.progress.names import checked_name
from engine.progress.refusal import ProgressRefusal, require

STARTER_CARDS = base_cards(Element.NEUTRAL)


@frozen
class Discovery:
    """The first fusion by which the player made a kind."""

    first: Card
    second: Card

    @property
    def result(self) -> Card:
        return fuse(self.first, self.second)

    @property
    def kind(self) -> FusionKind:
        return fusion_kind(self.result.elements)


@frozen
class ProfileDuel:
    """A duel as it was dealt, so a later change to its mode leaves it alone.

    `number` is 0 if it does not count for the career. `ai` plays the second seat, unless a person does.
    `turn_seconds` has the clock of each of the player's turns so far.
    """

    number: int
    encounter: Encounter
    ai: AiLevel | None
    deck_name: str
    record: Record
    turn_seconds: tuple[float, ...] = ()

    @property
    def played_by(self) -> tuple[PlayedBy, PlayedBy]:
        return Person(), Computer(self.ai) if self.ai else Person()


@frozen(kw_only=True)
class Profile(Standing):
    name: str
    avatar: int = 0
    card_back: str = ""
    tutorial_offered: bool = False
    discoveries: tuple[Discovery, ...] = ()
    feats: Feats = field(factory=dict)
    achievements: tuple[Achievement, ...] = ()  # those awarded
    collection_goals: tuple[str, ...] = ()  # the ids of those awarded

    solved_puzzles: tuple[str, ...] = ()  # by id
    own_puzzles: tuple[Puzzle, ...] = ()
    searched_duels: tuple[int, ...] = ()  # the numbers of those whose missed wins are among the own puzzles

    duels_started: int = 0
    duels_won: int = 0
    running_duels: Mapping[str, ProfileDuel] = field(factory=dict)  # by the slot of their encounter
    # Over and paid, but not yet kept as a replay and in the scorebook.
    unfiled_duels: tuple[ProfileDuel, ...] = ()

    @property
    def duel(self) -> ProfileDuel | None:
        """The running duel that the main menu offers to continue."""
        return self.running_duels.get(MAIN_SLOT)


def with_running_duel(profile: Profile, slot: str, duel: ProfileDuel | None) -> Profile:
    """Puts the duel into the slot, which None empties."""
    others = {each: other for each, other in profile.running_duels.items() if each != slot}
    return evolve(profile, running_duels=others | {slot: duel} if duel else others)


def new_profile(campaign: Campaign, name: str, seed: int, deck_name: str = "Deck") -> Profile:
    empty = Profile(
        campaign=campaign,
        name=checked_name(name),
        seed=seed,
        collection=Collection(STARTER_CARDS),
        decks=(Deck(deck_name),),
    )
    return fill(empty, STARTER_CARDS)


def reset_skills(profile: Profile) -> Profile:
    """Hands back all skill points. It is free, but only between duels."""
    require(profile.ranks, ProgressRefusal.NOTHING_TO_RESET)
    require(profile.duel is None, ProgressRefusal.DUEL_IN_PROGRESS)
    return evolve(profile, ranks={})
