"""The names that a player gives to profiles, decks and designs."""

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count

from engine.progress.refusal import ProgressRefusal, require

LONGEST_NAME = 40


def tidy_name(typed: str) -> str:
    """One line, without control characters or spare spaces. Everything else stays as it was typed."""
    kept = (" " if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in typed)
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def same_name(first: str, second: str) -> bool:
    return tidy_name(first).casefold() == tidy_name(second).casefold()


def checked_name(typed: str, taken: Iterable[str] = ()) -> str:
    name = tidy_name(typed)
    require(name, ProgressRefusal.NAME_MISSING)
    require(len(name) <= LONGEST_NAME, ProgressRefusal.NAME_TOO_LONG)
    require(not any(same_name(name, other) for other in taken), ProgressRefusal.NAME_TAKEN)
    return name


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """`wanted` if it is free, else the first free one of "wanted 2", "wanted 3" …"""
    return next(free_names([wanted], taken))


def free_names(wanted: Iterable[str], taken: Iterable[str]) -> Iterator[str]:
    """A different free name for each wanted one. All share one count, so that thousands take no time."""
    folded, numbers = {tidy_name(name).casefold() for name in taken}, count(2)
    for stem in map(tidy_name, wanted):
        name = stem[:LONGEST_NAME].rstrip()
        while name.casefold() in folded:
            ending = f" {next(numbers)}"
            name = stem[: LONGEST_NAME - len(ending)].rstrip() + ending
        folded.add(name.casefold())
        yield name
