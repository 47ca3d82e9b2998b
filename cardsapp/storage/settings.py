"""The settings, which all profiles share."""

import json
from enum import StrEnum
from pathlib import Path

import cattrs
from attrs import Factory, evolve, field, frozen, validators

from cardsapp.storage.atomic import write_atomically
from cardsapp.storage.decoding import ReadProblem, UnreadableError, read_bytes
from cardsapp.storage.documents import parse_own_json, version_of
from cardsapp.system.catalogues import languages

FORMAT = "cards-settings"
VERSION = 1
TEXT_SCALES = (1.0, 1.15, 1.3, 1.5)

_MAX_BYTES = 1_000_000
_FRACTION = [validators.ge(0.0), validators.le(1.0)]


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"

    @property
    def factor(self) -> float:
        """What an animation's duration is multiplied by."""
        return {Speed.SLOW: 1.6, Speed.NORMAL: 1.0, Speed.FAST: 0.5, Speed.INSTANT: 0.0}[self]


class HandOrder(StrEnum):
    """How the hand is laid out on the screen. The rules know only the order in which it was drawn."""

    DRAWN = "drawn"
    COST = "cost"
    ATTACK = "attack"
    ELEMENT = "element"


def _check_language(settings: object, attribute: object, language: str | None) -> None:
    if language not in (None, *languages()):
        raise ValueError(f"there is no catalogue for the language {language!r}")


@frozen
class Settings:
    language: str | None = field(default=None, validator=_check_language)
    full_screen: bool = False
    text_scale: float = field(default=1.0, validator=validators.in_(TEXT_SCALES))
    speed: Speed = Speed.NORMAL
    reduced_motion: bool = False
    auto_draw: bool = True
    warn_end_turn: bool = True
    effects_volume: float = field(default=0.8, validator=_FRACTION)
    ambience_volume: float = field(default=0.4, validator=_FRACTION)  # of the music
    rumble: bool = True
    library_folder: str | None = None
    keys: dict[str, str] = Factory(dict)  # action to key; empty means the defaults
    buttons: dict[str, str] = Factory(dict)
    hand_order: HandOrder = HandOrder.DRAWN
    window: str = ""  # its size and place, as Qt writes them, in hexadecimal


class NewerSettingsError(Exception):
    """The file is from a later version, and must be left as it is."""


class DamagedSettingsError(Exception):
    """The file holds no settings."""


def read_settings(path: Path) -> Settings:
    """A single bad value falls back to its default, so that it costs none of the others."""
    if not path.is_file():
        return Settings()
    try:
        data = parse_own_json(read_bytes(path, _MAX_BYTES))
        version_of(data, VERSION, FORMAT)
    except UnreadableError as error:
        if error.problem is ReadProblem.NEWER_VERSION:
            raise NewerSettingsError from error
        raise DamagedSettingsError from error
    settings = Settings()
    for name in data.keys() & cattrs.unstructure(settings).keys():
        try:
            value = getattr(cattrs.structure({name: data[name]}, Settings), name)
        except cattrs.BaseValidationError:
            continue
        settings = evolve(settings, **{name: value})
    return settings


def write_settings(path: Path, settings: Settings) -> None:
    data = {"format": FORMAT, "version": VERSION, **cattrs.unstructure(settings)}
    write_atomically(path, json.dumps(data, indent=1).encode())
