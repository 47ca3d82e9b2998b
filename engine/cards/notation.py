"""The card notation: `fire+water 4/5 super taunt fused`, with base values.

A legend adds its effect with amount and surcharge, and its id: `fire 4/6 blaze=3+2 legend=ashhorn`.
"""

import json
import re
from functools import lru_cache

from engine.cards.card import Card
from engine.cards.effects import DEFINITIONS, MOST_AMOUNT, Effect, EffectKind
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.rarity import Rarity

MAX_NAME_LENGTH = 200

_FUSED = "fused"
_PICTURE = re.compile(r" picture=([a-z]{1,20})(?= |$)")
_RARITIES = {rarity.word: rarity for rarity in Rarity}
_KEYWORDS = {keyword.value: keyword for keyword in Keyword}
_ELEMENTS = {element.value: element for element in Element}
_EFFECT = re.compile(rf"({'|'.join(EffectKind)})(?:=([0-9]{{1,6}}))?(?:\+([0-9]{{1,6}}))?")
_LEGEND = re.compile(r"legend=([a-z][a-z0-9-]{0,39})")
_GROWTH = re.compile(r"growth=([0-9]{1,9})")
_CARD = re.compile(r"([^0-9/]*?) ?(-?[0-9]{1,6}) ?/ ?(-?[0-9]{1,6})(?: (.*))?")


class NotationError(ValueError):
    """A text that is not a card."""

    def __init__(self, text: str, cause: str) -> None:
        super().__init__(f"{excerpt(text)} is not a card: {cause}")


def excerpt(text: str) -> str:
    """The text in quotes, short enough for a message."""
    return repr(text if len(text) <= 60 else text[:59] + "…")


def format_card(card: Card, *, with_picture: bool = False) -> str:
    """The card in the notation. Only saves and records need a design's picture."""
    words = ["+".join(card.elements), f"{card.base_attack}/{card.base_life}"]
    if card.rarity is not Rarity.COMMON:
        words.append(card.rarity.word)
    words += card.keywords
    words += map(format_effect, card.effects)
    if card.fused:
        words.append(_FUSED)
    if card.growth:
        words.append(f"growth={card.growth}")
    if card.legend:
        words.append(f"legend={card.legend}")
    if with_picture and card.picture:
        words.append(f"picture={card.picture}")
    if card.name is not None:
        words.append(json.dumps(card.name, ensure_ascii=False))
    return " ".join(words)


def format_effect(effect: Effect) -> str:
    amount = f"={effect.amount}" if DEFINITIONS[effect.kind].has_amount else ""
    return f"{effect.kind}{amount}+{effect.surcharge}"


@lru_cache(maxsize=4096)
def parse_card(text: str) -> Card:
    """Letter case, extra spaces and the order of elements and of the later words do not matter."""
    head, quote, tail = text.partition('"')
    head = " ".join(head.lower().split())
    picture = _PICTURE.search(head) if quote else None
    match = _CARD.fullmatch(head.replace(picture[0], "", 1) if picture else head)
    if match is None:
        raise NotationError(text, "expected elements and attack/life, as in 'fire 3/2'")
    attack, life = int(match[2]), int(match[3])
    if attack < 0 or life < 1:
        raise NotationError(text, "attack starts at 0 and life at 1")
    words = (match[4] or "").split()
    for word in words:
        plain = word in _RARITIES or word in _KEYWORDS or word == _FUSED
        if not (plain or any(pattern.fullmatch(word) for pattern in (_EFFECT, _LEGEND, _GROWTH))):
            raise NotationError(text, f"unknown word {excerpt(word)}")
    rarities = {_RARITIES[word] for word in words if word in _RARITIES}
    if len(rarities) > 1:
        raise NotationError(text, "it has more than one rarity")
    return Card(
        _parse_elements(text, match[1]),
        attack,
        life,
        max(rarities, default=Rarity.COMMON),
        [_KEYWORDS[word] for word in words if word in _KEYWORDS],
        fused=_FUSED in words,
        name=_parse_name(text, quote + tail) if quote else None,
        picture=picture[1] if picture else None,
        effects=[_parse_effect(text, found) for found in map(_EFFECT.fullmatch, words) if found],
        legend=_only_value(text, _LEGEND, words, "legend"),
        growth=int(_only_value(text, _GROWTH, words, "growth") or 0),
    )


def _only_value(text: str, pattern: re.Pattern[str], words: list[str], what: str) -> str | None:
    values = {found[1] for found in map(pattern.fullmatch, words) if found}
    if len(values) > 1:
        raise NotationError(text, f"it has more than one {what}")
    return min(values, default=None)


def _parse_effect(text: str, found: re.Match[str]) -> Effect:
    kind, amount = EffectKind(found[1]), int(found[2] or 1)
    if found[2] and not DEFINITIONS[kind].has_amount:
        raise NotationError(text, f"the effect {kind} has no amount")
    if not 1 <= amount <= MOST_AMOUNT:
        raise NotationError(text, f"the amount of {kind} must be from 1 to {MOST_AMOUNT}")
    return Effect(kind, amount, int(found[3] or 0))


def _parse_elements(text: str, written: str) -> list[Element]:
    names = [name.strip() for name in written.split("+")]
    for name in names:
        if name not in _ELEMENTS:
            raise NotationError(text, f"unknown element {excerpt(name)}" if name else "an element is missing")
    return [_ELEMENTS[name] for name in names]


def _parse_name(text: str, written: str) -> str:
    try:
        name: str = json.loads(written.strip())
        name.encode()  # JSON can spell half a surrogate pair, which no file can hold
    except ValueError:
        raise NotationError(text, "its name must come last, as one JSON string") from None
    if len(name) > MAX_NAME_LENGTH:
        raise NotationError(text, f"its name is longer than {MAX_NAME_LENGTH} characters")
    return name
