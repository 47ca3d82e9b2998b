"""The public templates that ship with the game."""

import tomllib
from functools import cache
from typing import Any

from attrs import frozen

from cardsapp.scorebook.store.codec import structure
from cardsapp.system.paths import RESOURCES
from engine.scoring.names import fold
from engine.scoring.template import Rules, Template

AUTHOR = "Cards"


@frozen
class Edition:
    """A starter in one language."""

    titles: tuple[str, ...]
    template: Template


@frozen
class Starter:
    editions: dict[str, Edition]

    def edition(self, language: str) -> Edition:
        return self.editions.get(language) or self.editions["en"]

    @property
    def titles(self) -> list[str]:
        """The game's titles in all languages. Its template is offered under each."""
        return list(dict.fromkeys(title for edition in self.editions.values() for title in edition.titles))


@cache
def starters() -> tuple[Starter, ...]:
    text = (RESOURCES / "scorebook" / "starter_templates.toml").read_text(encoding="utf-8")
    return tuple(
        Starter({key: _edition(game["rules"], words) for key, words in game.items() if key != "rules"})
        for game in tomllib.loads(text)["games"]
    )


def starter_for(game: str) -> Starter | None:
    return _by_title().get(fold(game))


@cache
def _by_title() -> dict[str, Starter]:
    return {fold(title): starter for starter in starters() for title in starter.titles}


def _edition(rules: dict[str, Any], words: dict[str, Any]) -> Edition:
    return Edition(tuple(words["titles"]), Template(structure(rules | words, Rules), words["name"], AUTHOR))
