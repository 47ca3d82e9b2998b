"""A run's seed is a short text that people can pass on."""

import unicodedata
from datetime import date
from random import Random

LONGEST_SEED = 24

_LETTERS = "ACDEFHJKLMNPRTUVWXY3479"  # none looks like another
_LENGTH = 6


def fresh_seed(random: Random) -> str:
    return "".join(random.choices(_LETTERS, k=_LENGTH))


def daily_seed(day: date) -> str:
    return day.isoformat()


def tidy_seed(typed: str) -> str:
    """Letter case, spaces, invisible characters and the kind of dash do not matter."""
    kinds = (
        (letter, unicodedata.category(letter)) for letter in unicodedata.normalize("NFKC", typed).upper()
    )
    kept = ("-" if kind == "Pd" else letter for letter, kind in kinds if kind[0] not in "CZ")
    return unicodedata.normalize("NFC", "".join(kept))
