"""Who is shown in a duel and where, and how a record keeps that."""

from collections.abc import Mapping
from functools import singledispatch

from attrs import evolve, frozen

from cardsapp.art.card_back import BackDesign
from cardsapp.art.portraits import Portrait
from cardsapp.audio.sounds import MusicTheme
from cardsapp.models.faces import avatar, card_back, mage_portrait
from cardsapp.storage.campaign import BossLines
from cardsapp.storage.profiles.replays import read_facts
from cardsapp.system.language import translate
from cardsapp.texts.encounters import encounter_text
from cardsapp.texts.mages import boss_lines, mage_name, mage_title
from engine.cards.elements import Element
from engine.career.profile import Profile
from engine.duel.record import Record
from engine.modes.encounter import Encounter, MageEncounter
from engine.modes.two_players.duel import TwoPlayerEncounter

_CAST_KEY = "cast"
_LONGEST_TEXT = 80
_PORTRAIT_NUMBERS = range(1_000_000)


@frozen
class Hero:
    """One without a name is shown as "You" or "Opponent"."""

    name: str
    subtitle: str
    portrait: Portrait
    card_back: BackDesign = BackDesign.COMPASS
    title: str = ""
    lines: BossLines | None = None  # a boss that has them also has an entrance


@frozen
class Cast:
    """The heroes by seat, and the scenery behind them."""

    heroes: tuple[Hero, Hero]
    scenery: Element

    @property
    def music(self) -> MusicTheme:
        return (
            MusicTheme.BOSS
            if any(hero.portrait.boss for hero in self.heroes)
            else MusicTheme(self.scenery.value)
        )


STAND_INS = Cast(
    (Hero("", "", Portrait(Element.WATER, 100)), Hero("", "", Portrait(Element.FIRE, 101))), Element.FIRE
)


@singledispatch
def duel_cast(encounter: Encounter, profile: Profile | None) -> Cast:
    """Who is shown in a mode's duel. Without a profile, its player is a stand-in."""
    raise NotImplementedError(encounter.mode)


@duel_cast.register
def _cast_against_a_mage(encounter: MageEncounter, profile: Profile | None) -> Cast:
    mage = Hero(mage_name(encounter.mage), encounter_text(encounter), mage_portrait(encounter.mage))
    if encounter.mage.is_boss:
        mage = evolve(mage, title=mage_title(encounter.mage), lines=boss_lines(encounter.mage))
    return Cast((_own_hero(profile) if profile else STAND_INS.heroes[0], mage), encounter.mage.element)


@duel_cast.register
def _cast_of_two_players(encounter: TwoPlayerEncounter, profile: Profile | None) -> Cast:
    one, other = (
        Hero(each.name, encounter_text(encounter), avatar(each.avatar), card_back(each.card_back))
        for each in encounter.contestants
    )
    return Cast((one, other), list(Element)[encounter.id % len(Element)])


def _own_hero(profile: Profile) -> Hero:
    level = translate("Profile", "Level {level}").format(level=profile.level)
    return Hero(profile.name, level, avatar(profile.avatar), card_back(profile.card_back))


def with_cast(record: Record, cast: Cast) -> Record:
    heroes = [
        {
            "name": hero.name,
            "subtitle": hero.subtitle,
            "element": hero.portrait.element.value,
            "portrait": hero.portrait.number,
            "boss": hero.portrait.boss,
            "card_back": hero.card_back.value,
        }
        for hero in cast.heroes
    ]
    return evolve(
        record, extra={**record.extra, _CAST_KEY: {"heroes": heroes, "scenery": cast.scenery.value}}
    )


def read_cast(record: Record) -> Cast:
    """Whatever is missing or unreadable is taken from the stand-ins: it has no effect on play."""
    stored = _fields(record.extra.get(_CAST_KEY))
    listed = stored.get("heroes")
    first, second, *_ = (*(listed if isinstance(listed, list) else []), None, None)
    facts = read_facts(record)  # so that the mage is described in today's language
    mage = duel_cast(facts.encounter, None).heroes[1] if facts else _hero(second, STAND_INS.heroes[1])
    heroes = _hero(first, STAND_INS.heroes[0]), mage
    return Cast(heroes, _element(stored.get("scenery"), heroes[1].portrait.element))


def _hero(data: object, stand_in: Hero) -> Hero:
    fields = _fields(data)
    number = fields.get("portrait")
    portrait = Portrait(
        _element(fields.get("element"), stand_in.portrait.element),
        number if type(number) is int and number in _PORTRAIT_NUMBERS else stand_in.portrait.number,
        fields.get("boss") is True,
    )
    return Hero(
        _text(fields.get("name")), _text(fields.get("subtitle")), portrait, card_back(fields.get("card_back"))
    )


def _fields(data: object) -> Mapping[str, object]:
    return data if isinstance(data, dict) else {}


def _text(data: object) -> str:
    return " ".join(data.split())[:_LONGEST_TEXT] if isinstance(data, str) else ""


def _element(data: object, otherwise: Element) -> Element:
    return next((element for element in Element if element.value == data), otherwise)
