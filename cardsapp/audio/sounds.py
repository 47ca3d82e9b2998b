"""The sounds of the game, and their files."""

from enum import StrEnum, auto

from cardsapp.system.paths import RESOURCES

SOUND_FOLDER = RESOURCES / "sounds"
AMBIENCE = "ambience"
RATE = 22050


class Sound(StrEnum):
    """The value is the name of the file."""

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
    HERO_HIT = auto()
    HEAL = auto()
    SHATTER = auto()
    FUSE = auto()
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
