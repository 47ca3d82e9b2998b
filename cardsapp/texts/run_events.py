"""The stories of an expedition's events."""

import tomllib
from functools import cache
from typing import Any

from attrs import frozen

from cardsapp.system.language import translate
from cardsapp.system.paths import RESOURCES
from engine.cards.elements import Element
from engine.modes.expedition.lands import RunEvent


@frozen
class EventStory:
    """`trades` names each of the event's options. Its picture shows `creature` in the land of `element`."""

    title: str
    story: str
    trades: tuple[str, ...]
    creature: str
    element: Element


@cache
def _entries() -> Any:
    return tomllib.loads((RESOURCES / "run_events.toml").read_text(encoding="utf-8"))["events"]


def event_story(event: RunEvent) -> EventStory:
    entry = _entries()[event]
    english = entry["text"]["title"], entry["text"]["story"], *entry["text"]["trades"]
    title, story, *trades = (translate("RunEvent", each) for each in english)
    return EventStory(title, story, tuple(trades), entry["creature"], Element(entry["element"]))
