"""A deck as text to copy and paste: a title, then one card a line in the card notation."""

import re
import unicodedata
from enum import Enum, auto

from attrs import frozen

from engine.cards.card import Card
from engine.cards.notation import NotationError, format_card, parse_card
from engine.progress.collection import Collection
from engine.progress.decks import MOST_LEGENDS, count_legends, deck_cards
from engine.progress.holdings import Holdings
from engine.progress.names import LONGEST_NAME, tidy_name

_VALUES = re.compile(r"[0-9]\s*/\s*-?[0-9]")
_INVISIBLE = str.maketrans("", "", "\ufeff\u200b")
# What word processors and chats make of a line.
_NAME = re.compile(r"[\"'“”„‟‘’‚«»‹›].*")
_BULLET = re.compile(r"^([-*•>]|[0-9]+[.)])\s+")
_PLAIN_SIGNS = str.maketrans("⁄∕‐‑–—", "//----")


class LineFault(Enum):
    NOT_A_CARD = auto()
    NOT_OWNED = auto()
    REPEATED = auto()
    TOO_MANY_LEGENDS = auto()


@frozen
class LineProblem:
    """`line` is counted from 1."""

    line: int
    text: str
    fault: LineFault


@frozen
class PastedDeck:
    title: str | None
    cards: tuple[Card, ...]
    problems: tuple[LineProblem, ...]


def format_deck(holdings: Holdings) -> str:
    cards = sorted(deck_cards(holdings), key=lambda card: (card.cost, card.elements, card.base_attack))
    return "".join(f"{line}\n" for line in (f"# {holdings.deck.name}", *map(format_card, cards)))


def parse_deck(text: str, collection: Collection) -> PastedDeck:
    """A line stands for the owned copy, whatever rarity it names. Lines that start with # are remarks."""
    numbered = enumerate((line.strip() for line in text.translate(_INVISIBLE).splitlines()), start=1)
    lines = [(number, line) for number, line in numbered if line]
    title = None
    if lines and _is_title(lines[0][1]):
        title = tidy_name(lines.pop(0)[1].removeprefix("#"))[:LONGEST_NAME].rstrip() or None

    cards: list[Card] = []
    problems = []
    for number, line in lines:
        if line.startswith("#"):
            continue
        found = _find(line, collection)
        if isinstance(found, LineFault):
            problems.append(LineProblem(number, line, found))
        elif found in cards:
            problems.append(LineProblem(number, line, LineFault.REPEATED))
        elif found.legend and count_legends(cards) == MOST_LEGENDS:
            problems.append(LineProblem(number, line, LineFault.TOO_MANY_LEGENDS))
        else:
            cards.append(found)
    return PastedDeck(title, tuple(cards), tuple(problems))


def _is_title(line: str) -> bool:
    return line.startswith("#") or not _VALUES.search(_as_notation(line))


def _as_notation(line: str) -> str:
    """A name only marks the card as a design, so its spelling and its quotes do not matter."""
    plain = unicodedata.normalize("NFKC", line).translate(_PLAIN_SIGNS)
    return _NAME.sub('"name"', _BULLET.sub("", plain))


def _find(line: str, collection: Collection) -> Card | LineFault:
    try:
        card = parse_card(_as_notation(line))
    except NotationError:
        return LineFault.NOT_A_CARD
    if card.legend:
        return collection.legends().get(card.legend, LineFault.NOT_OWNED)
    # No two designs share their values, so a design is found whatever the line calls it.
    owned = collection.get(card) if card.is_base or card.fused else collection.design_like(card)
    return owned or LineFault.NOT_OWNED
