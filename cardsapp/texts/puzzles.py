"""What the puzzles' difficulties and themes are called."""

from cardsapp.system.language import translate
from engine.modes.puzzles import Theme


def puzzle_difficulty_name(difficulty: int) -> str:
    return {
        1: translate("Puzzles", "Novice"),
        2: translate("Puzzles", "Apprentice"),
        3: translate("Puzzles", "Adept"),
        4: translate("Puzzles", "Expert"),
        5: translate("Puzzles", "Master"),
    }[difficulty]


def theme_name(theme: Theme) -> str:
    return {
        Theme.PAIRS: translate("Puzzles", "Pairs"),
        Theme.ADVANTAGE: translate("Puzzles", "Advantage"),
        Theme.TAUNT: translate("Puzzles", "Taunt"),
        Theme.DISCARDING: translate("Puzzles", "Discarding"),
        Theme.REVEALING: translate("Puzzles", "Revealing"),
        Theme.FUSING: translate("Puzzles", "Fusing"),
        Theme.EFFECTS: translate("Puzzles", "Effects"),
    }[theme]
