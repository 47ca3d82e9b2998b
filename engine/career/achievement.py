"""The names of the achievements. `goals` says what each asks for."""

from enum import StrEnum, auto


class Achievement(StrEnum):
    FIRST_WIN = auto()
    MANY_WINS = auto()
    FIRST_CHAPTER = auto()
    HALF_THE_CAMPAIGN = auto()
    WHOLE_CAMPAIGN = auto()
    THREE_STAR_CHAPTER = auto()
    MANY_STARS = auto()
    ALL_STARS = auto()

    WIN_FROM_ONE_LIFE = auto()
    WIN_UNHURT = auto()
    QUICK_WIN = auto()
    COMEBACK = auto()
    WIN_BY_FATIGUE = auto()
    BIG_TURN = auto()
    KILLS_WITH_ADVANTAGE = auto()
    KILLS_FROM_HIDING = auto()

    FIRST_FUSION = auto()
    PRIMAL_FORCE = auto()
    EVERY_FUSION = auto()
    MANY_FUSIONS_IN_A_DUEL = auto()
    MANY_PAIRS = auto()
    MANY_CREATURES = auto()
    SOME_PUZZLES = auto()
    MANY_PUZZLES = auto()

    ULTIMATE_CARD = auto()
    OWN_DESIGN = auto()
    WHOLE_ELEMENT = auto()
    ULTIMATE_DECK = auto()
    WHOLE_COLLECTION = auto()
    FIRST_EXPEDITION = auto()
    MIDDLE_EXPEDITION = auto()
    LAST_EXPEDITION = auto()
