"""The fields of a save. These classes are the file format, so the engine's classes are free to change."""

import unicodedata
from typing import Self

from attrs import field, frozen
from attrs.validators import in_, optional

from cardsapp.storage.campaign import shipped_campaign
from cardsapp.storage.legends import as_shipped
from cardsapp.storage.profiles.conversion import converted
from cardsapp.storage.profiles.saved_duels import CHALLENGES, SavedDuel, is_estimate
from cardsapp.storage.profiles.saved_runs import SavedRun
from engine.cards.card import Card
from engine.cards.elements import Element
from engine.cards.notation import format_card
from engine.career.achievement import Achievement
from engine.career.damage import Part
from engine.career.feats import Feat
from engine.career.profile import Discovery, Profile
from engine.duel.commands import format_command, parse_command
from engine.duel.record import Record, replay
from engine.modes.campaign.stars import Stars
from engine.modes.puzzles import Puzzle
from engine.modes.track_record import DUELS_KEPT, EstimatedDuel
from engine.progress.collection import Collection
from engine.progress.holdings import Booster, Deck, Gain, Pull
from engine.progress.skill_tree import Skill


def _composed(name: str) -> str:
    """Some editors save an umlaut as a letter and two dots."""
    return unicodedata.normalize("NFC", name)


def _retuned(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    """An owned legend follows later changes to its figures. One in a duel or on an expedition does not."""
    return tuple(map(as_shipped, cards))


@frozen
class SavedDeck:
    name: str = field(converter=_composed)
    cards: tuple[Card, ...] = ()


@frozen
class SavedPull:
    card: Card
    gain: Gain
    dust: int = 0


@frozen
class SavedBooster:
    element: Element
    pulls: tuple[SavedPull, ...]


@frozen
class SavedDiscovery:
    first: Card
    second: Card


@frozen
class SavedStars:
    """A beaten stage, by its mage's id. `challenge` is the highest won. Wins before 1.2 had none."""

    mage: str
    stars: Stars
    challenge: int | None = field(default=None, validator=optional(in_(CHALLENGES)))


@frozen
class SavedEstimatedDuel:
    challenge: int = field(validator=in_(CHALLENGES))
    estimate: float = field(validator=is_estimate)
    won: bool


@frozen
class SavedPuzzle:
    """The record's commands are the solution."""

    record: Record
    opponent: str = ""

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        return cls(Record(puzzle.position, tuple(map(format_command, puzzle.solution))), puzzle.opponent)

    def check(self) -> None:
        played, seat = replay(self.record), self.record.start.active
        if played.refused or played.duel.winner != seat or {step.player for step in played.steps} != {seat}:
            raise ValueError("the solution does not win in this turn")

    def load(self) -> Puzzle:
        return Puzzle(
            self.record.start, tuple(map(parse_command, self.record.commands)), opponent=self.opponent
        )


@frozen(kw_only=True)
class SavedProfile:
    """A field that cannot be read takes its default, and its `part` is reported."""

    name: str = field(default="", converter=_composed, metadata={"part": Part.NAME})
    seed: int = field(default=0, metadata={"part": Part.OTHER})
    avatar: int = field(default=0, metadata={"part": Part.OTHER})
    card_back: str = field(default="", metadata={"part": Part.OTHER})
    tutorial_offered: bool = field(default=False, metadata={"part": Part.OTHER})
    collection: tuple[Card, ...] = field(default=(), metadata={"part": Part.COLLECTION})
    new_cards: tuple[Card, ...] = field(default=(), metadata={"part": Part.NEW_MARKS})
    decks: tuple[SavedDeck, ...] = field(default=(), metadata={"part": Part.DECK})
    active_deck: int = field(default=0, metadata={"part": Part.DECK})
    former_decks: tuple[SavedDeck, ...] = field(default=(), metadata={"part": Part.FORMER_DECKS})
    coins: int = field(default=0, metadata={"part": Part.PURSE})
    dust: int = field(default=0, metadata={"part": Part.PURSE})
    experience: int = field(default=0, metadata={"part": Part.PURSE})
    ranks: dict[Skill, int] = field(factory=dict, metadata={"part": Part.SKILLS})
    stars: tuple[SavedStars, ...] = field(default=(), metadata={"part": Part.CAMPAIGN})
    track_record: tuple[SavedEstimatedDuel, ...] = field(default=(), metadata={"part": Part.PROPOSAL})
    fixed_challenge: int | None = field(default=None, metadata={"part": Part.PROPOSAL})
    discoveries: tuple[SavedDiscovery, ...] = field(default=(), metadata={"part": Part.FUSION_BOOK})
    solved_puzzles: tuple[str, ...] = field(default=(), metadata={"part": Part.PUZZLES})
    own_puzzles: tuple[SavedPuzzle, ...] = field(default=(), metadata={"part": Part.PUZZLES})
    searched_duels: tuple[int, ...] = field(default=(), metadata={"part": Part.PUZZLES})
    feats: dict[Feat, int] = field(factory=dict, metadata={"part": Part.ACHIEVEMENTS})
    achievements: tuple[Achievement, ...] = field(default=(), metadata={"part": Part.ACHIEVEMENTS})
    collection_goals: tuple[str, ...] = field(default=(), metadata={"part": Part.ACHIEVEMENTS})
    boosters_bought: int = field(default=0, metadata={"part": Part.OTHER})
    duels_started: int = field(default=0, metadata={"part": Part.OTHER})
    duels_won: int = field(default=0, metadata={"part": Part.OTHER})
    quick_duels_started: int = field(default=0, metadata={"part": Part.OTHER})
    unseen_boosters: tuple[SavedBooster, ...] = field(default=(), metadata={"part": Part.UNSEEN_BOOSTERS})
    running_duels: dict[str, SavedDuel] = field(factory=dict, metadata={"part": Part.DUEL})
    unfiled_duels: tuple[SavedDuel, ...] = field(default=(), metadata={"part": Part.UNFILED_DUELS})
    expedition: SavedRun | None = field(default=None, metadata={"part": Part.EXPEDITION})
    past_runs: tuple[SavedRun, ...] = field(default=(), metadata={"part": Part.PAST_RUNS})
    expedition_level_won: int = field(default=0, metadata={"part": Part.PAST_RUNS})

    @classmethod
    def of(cls, profile: Profile) -> Self:
        return converted(
            profile,
            cls,
            without=("campaign", "challenges_won"),
            collection=tuple(profile.collection),
            new_cards=tuple(sorted(profile.new_cards, key=format_card)),
            decks=tuple(SavedDeck(deck.name, deck.cards) for deck in profile.decks),
            former_decks=tuple(SavedDeck(deck.name, deck.cards) for deck in profile.former_decks),
            ranks=dict(profile.ranks),
            stars=tuple(
                SavedStars(mage, Stars(count), profile.challenges_won.get(mage))
                for mage, count in profile.stars.items()
            ),
            track_record=tuple(converted(each, SavedEstimatedDuel) for each in profile.track_record),
            own_puzzles=tuple(map(SavedPuzzle.of, profile.own_puzzles)),
            discoveries=tuple(SavedDiscovery(each.first, each.second) for each in profile.discoveries),
            unseen_boosters=tuple(
                SavedBooster(each.element, tuple(SavedPull(p.card, p.gain, p.dust) for p in each.pulls))
                for each in profile.unseen_boosters
            ),
            running_duels={slot: SavedDuel.of(duel) for slot, duel in profile.running_duels.items()},
            unfiled_duels=tuple(map(SavedDuel.of, profile.unfiled_duels)),
            expedition=SavedRun.of(profile.expedition) if profile.expedition else None,
            past_runs=tuple(map(SavedRun.of, profile.past_runs)),
        )

    def load(self) -> Profile:
        return converted(
            self,
            Profile,
            collection=Collection(_retuned(self.collection)),
            new_cards=frozenset(_retuned(self.new_cards)),
            decks=tuple(Deck(deck.name, _retuned(deck.cards)) for deck in self.decks),
            former_decks=tuple(Deck(deck.name, _retuned(deck.cards)) for deck in self.former_decks),
            campaign=shipped_campaign(),
            stars={each.mage: int(each.stars) for each in self.stars},
            challenges_won={each.mage: each.challenge for each in self.stars if each.challenge is not None},
            track_record=tuple(converted(each, EstimatedDuel) for each in self.track_record[-DUELS_KEPT:]),
            own_puzzles=tuple(puzzle.load() for puzzle in self.own_puzzles),
            discoveries=tuple(Discovery(each.first, each.second) for each in self.discoveries),
            unseen_boosters=tuple(
                Booster(each.element, tuple(Pull(p.card, p.gain, p.dust) for p in each.pulls))
                for each in self.unseen_boosters
            ),
            running_duels={slot: duel.load() for slot, duel in self.running_duels.items()},
            unfiled_duels=tuple(duel.load() for duel in self.unfiled_duels),
            expedition=self.expedition.load() if self.expedition else None,
            past_runs=tuple(run.load() for run in self.past_runs),
        )
