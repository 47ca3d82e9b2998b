"""The sound effects and the music, and their files."""

from enum import StrEnum, auto
from pathlib import Path

from cardsapp.system.paths import RESOURCES

RATE = 22050


class Sound(StrEnum):
    FOCUS = auto()
    CLICK = auto()
    BACK = auto()
    REFUSE = auto()
    DRAW = auto()
    PLAY = auto()
    FLIP = auto()
    DISCARD = auto()
    ATTACK = auto()
    HIT = auto()
    STRIKE_FIRE = auto()
    STRIKE_WATER = auto()
    STRIKE_AIR = auto()
    STRIKE_EARTH = auto()
    HEAVY_HIT = auto()
    ADVANTAGE = auto()
    RESISTED = auto()
    HERO_HIT = auto()
    LAST_BLOW = auto()
    HEAL = auto()
    SHATTER = auto()
    FUSE = auto()
    FUSED = auto()
    EFFECT = auto()
    LEGEND = auto()
    BOSS = auto()
    PAIR = auto()
    TURN = auto()
    FATIGUE = auto()
    VICTORY = auto()
    DEFEAT = auto()
    COIN = auto()
    LEVEL_UP = auto()
    PACK_OPEN = auto()
    RARE_REVEAL = auto()
    UPGRADE = auto()
    DISMANTLE = auto()
    UNLOCK = auto()

    @property
    def file(self) -> Path:
        return RESOURCES / "sounds" / f"{self}.wav"


class MusicTheme(StrEnum):
    """A piece of music, which loops."""

    MENU = auto()
    NEUTRAL = auto()
    FIRE = auto()
    WATER = auto()
    AIR = auto()
    EARTH = auto()
    BOSS = auto()

    @property
    def file(self) -> Path:
        return RESOURCES / "music" / f"{self}.ogg"
