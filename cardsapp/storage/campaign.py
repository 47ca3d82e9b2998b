"""The campaign that ships with the game: one file a chapter in `resources/campaign`, in the order of play."""

import tomllib
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from attrs import field, frozen
from attrs.validators import min_len
from cattrs import BaseValidationError, Converter, transform_error

from cardsapp.storage.legends import shipped_legends
from cardsapp.system.paths import RESOURCES
from engine.cards.elements import Element
from engine.cards.rarity import Rarity
from engine.duel.ai_level import AiLevel
from engine.duel.traits import Trait
from engine.progress.campaign import Campaign, Chapter, DeckPlan, Mage, Stage
from engine.progress.ladder import LADDER_STEPS, Advance, Ladder, LadderStep

CAMPAIGN_FOLDER = RESOURCES / "campaign"


class CampaignDataError(ValueError):
    """A mistake in a chapter's file."""


@frozen
class MageLook:
    """The parts of a portrait, by their names in `resources/mages`. A `familiar` is a creature."""

    head: str
    face: str
    robe: str
    prop: str | None = None
    familiar: str | None = None


@frozen
class BossLines:
    """What a boss says during a duel."""

    entrance: str
    on_fusion: str  # the player's first
    on_legend: str  # as its own first enters
    when_wounded: str  # down to half its life
    when_ahead: str  # the player is down to half


@frozen
class MageTexts:
    """A mage's title and lines, in English."""

    title: str
    greeting: str
    when_beaten: str
    when_victorious: str
    full_name: str | None = None
    in_duel: BossLines | None = None


@frozen
class MageEntry:
    id: str
    name: str
    portrait: int
    look: MageLook
    deck: DeckPlan
    ai: AiLevel
    ladder: Ladder
    stars: tuple[int, int] = field()  # the challenges of the second and the third
    text: MageTexts
    traits: tuple[Trait, ...] = ()
    starts: bool = False
    legend: str | None = field(default=None)

    @stars.validator
    def _are_on_the_ladder(self, _: object, stars: tuple[int, int]) -> None:
        if not 0 < stars[0] < stars[1] <= len(self.ladder):
            raise ValueError("the stars must stand in order on the ladder")

    @legend.validator
    def _is_played_by_the_second_star(self, _: object, legend: str | None) -> None:
        if legend and not (legend in shipped_legends() and Advance.LEGEND in self.ladder[: self.stars[0]]):
            raise ValueError("a legend must exist, and be played by the second star")


@frozen
class ChapterTexts:
    name: str


@frozen
class ChapterFile:
    """The last of the `mages` is the boss."""

    translation_context: str
    text: ChapterTexts
    element: Element
    rarity: Rarity
    keywords_per_card: int
    life: int
    mages: tuple[MageEntry, ...] = field(validator=min_len(2))


@cache
def chapter_files() -> tuple[ChapterFile, ...]:
    converter = Converter(forbid_extra_keys=True)
    converter.register_structure_hook(Rarity, lambda word, _: Rarity[word.upper()])
    converter.register_structure_hook(LadderStep, lambda word, _: LADDER_STEPS[word])
    files = tuple(_read(path, converter) for path in sorted(CAMPAIGN_FOLDER.glob("*.toml")))
    for key in ("id", "name", "portrait"):
        [(value, count)] = Counter(getattr(mage, key) for file in files for mage in file.mages).most_common(1)
        if count > 1:
            raise CampaignDataError(f"{count} mages have the {key} {value!r}")
    return files


@cache
def mage_entries() -> dict[str, MageEntry]:
    """The mages' entries, by id."""
    return {mage.id: mage for file in chapter_files() for mage in file.mages}


@cache
def shipped_campaign() -> Campaign:
    numbered = enumerate(chapter_files(), start=1)
    return Campaign(tuple(stage for number, file in numbered for stage in _stages(number, file)))


def is_mage_id(_: object, __: object, mage: str) -> None:
    """The validator of a saved field that names a mage."""
    if mage not in mage_entries():
        raise ValueError(f"no mage has the id {mage!r}")


def _read(path: Path, converter: Converter) -> ChapterFile:
    try:
        return converter.structure(tomllib.loads(path.read_text(encoding="utf-8")), ChapterFile)
    except tomllib.TOMLDecodeError as error:
        raise CampaignDataError(f"{path.name}: {error}") from None
    except BaseValidationError as error:
        raise CampaignDataError(f"{path.name}: {'; '.join(transform_error(error))}") from None


def _stages(chapter_number: int, file: ChapterFile) -> Iterator[Stage]:
    chapter = Chapter(chapter_number, file.element, file.rarity, file.keywords_per_card, file.life)
    for number, each in enumerate(file.mages, start=1):
        mage = Mage(each.id, each.name, file.element, each.portrait, is_boss=number == len(file.mages))
        yield Stage(
            chapter,
            number,
            mage,
            each.deck,
            each.ai,
            each.traits,
            each.starts,
            each.ladder,
            star_challenges=(0, *each.stars),
            legend=shipped_legends().get(each.legend or ""),
        )
