"""The colours of charts and handouts: the game's own on a screen, and dark ones on paper."""

from attrs import frozen

from cardsapp.art.palette import CREAM, GOLD, MANA, MUTED


@frozen
class Inks:
    text: str
    muted: str
    accent: str
    lines: tuple[str, ...]
    """The colours of a chart's lines, in their order."""


ON_NIGHT = Inks(
    CREAM, MUTED, GOLD, (GOLD, MANA, "#ff8f7a", "#8fdc8a", "#d3a2ff", "#ff9ed8", "#ffffff", "#5fb8a8")
)
ON_PAPER = Inks(
    "#1c1530",
    "#5d5470",
    "#8a5a1c",
    ("#b07a10", "#1373b8", "#d23a1e", "#37813a", "#6a44a0", "#c03c8c", "#333333", "#128a80"),
)
