"""How well the computer plays."""

from enum import StrEnum


class AiLevel(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    MASTER = "master"
