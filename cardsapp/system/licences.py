"""The works of others that come with the game, and their licences."""

import tomllib
from functools import cache

from attrs import frozen

from cardsapp.system.paths import RESOURCES

FOLDER = RESOURCES / "licences"


@frozen
class Licence:
    component: str
    licence_name: str
    text: str


@cache
def bundled() -> list[Licence]:
    return [
        Licence(component, entry["licence"], "\n\n\n".join(map(_read, entry["texts"])))
        for component, entry in tomllib.loads(_read("index.toml")).items()
    ]


def _read(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8").strip("\n")
