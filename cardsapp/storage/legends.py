"""The legends that ship with the game."""

import tomllib
from collections.abc import Mapping
from functools import cache

from attrs import evolve

from cardsapp.system.paths import RESOURCES
from engine.cards.card import Card
from engine.cards.notation import parse_card


@cache
def _entries() -> dict[str, dict[str, str]]:
    return dict(tomllib.loads((RESOURCES / "legends.toml").read_text(encoding="utf-8"))["legends"])


@cache
def shipped_legends() -> Mapping[str, Card]:
    """The legends as commons, by id."""
    return {key: evolve(parse_card(entry["card"]), legend=key) for key, entry in _entries().items()}


@cache
def legend_names() -> Mapping[str, str]:
    """The legends' English names, by id."""
    return {key: entry["text"] for key, entry in _entries().items()}


def as_shipped(card: Card) -> Card:
    """An owned legend with today's figures, at its rarity. Any other card stays as it is."""
    return shipped_legends().get(card.legend or "", card).with_rarity(card.rarity)
