"""Games and players, and when two names are the same."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from enum import StrEnum, auto
from functools import lru_cache

from attrs import field, frozen

# Letters and symbols by their category, but drawn as nothing: the Hangul fillers and the empty Braille cell.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800"
_ACCENTS = re.compile("[\u0300-\u036f]")
# Unicode does not take these apart.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})


class NameKind(StrEnum):
    GAME = auto()
    PLAYER = auto()


@frozen
class Named:
    """A game or a player. Two may share a name; an empty `id` stands for whoever has this name."""

    name: str
    id: str = ""
    guest: bool = False
    """Whether it is never offered: the anonymous player, a computer opponent, the duel itself."""
    merged_from: str = field(default="", eq=False)
    """In a stored play: the id of the one whose place this was before a merge."""


@lru_cache(maxsize=4096)
def tidy(text: str) -> str:
    """The text in NFC with single spaces. Empty if it shows nothing, as zero-width characters do."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    return text if any(map(_is_visible, text)) else ""


@lru_cache(maxsize=4096)
def fold(text: str) -> str:
    """The form in which texts are compared: NFC, case folded, white space collapsed."""
    return tidy(unicodedata.normalize("NFC", text).casefold())


def distinct_names(everyone: Iterable[Named]) -> dict[Named, str]:
    """Namesakes get a number, which does not depend on the order that they come in."""
    labels = {named: named.name for named in everyone}
    seen: Counter[str] = Counter()
    for named in sorted(labels, key=lambda each: (each.guest, each.id)):
        seen[fold(named.name)] += 1
        if (count := seen[fold(named.name)]) > 1:
            labels[named] = f"{named.name} ({count})"
    return labels


def search_form(text: str) -> str:
    """The form in which texts are searched: folded and without accents, so that "cafe" finds "Café"."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text))
    return fold(bare).translate(_PLAIN_LETTERS)


def _is_visible(character: str) -> bool:
    return character not in _BLANKS and unicodedata.category(character) not in ("Cc", "Cf", "Mn", "Zs")


def suggestions(typed: str, known: Iterable[str]) -> tuple[list[str], list[str]]:
    """The texts that `typed` is likely to mean, the likeliest first, and those that merely contain it."""
    wanted = search_form(typed)
    ranked: tuple[list[str], ...] = ([], [], [], [], [])
    for text in known:
        form = search_form(text)
        if wanted in form:
            fits = (fold(text) == fold(typed), form == wanted, form.startswith(wanted), f" {wanted}" in form)
            ranked[(*fits, True).index(True)].append(text)
    return [text for texts in ranked[:-1] for text in texts], ranked[-1]
