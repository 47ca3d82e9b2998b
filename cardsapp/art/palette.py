"""The colours of the game."""

from attrs import frozen

from engine.cards.elements import Element
from engine.cards.rarity import Rarity

NIGHT = "#0d0b16"
CREAM = "#fbf1dc"
GOLD = "#e8bd62"
MUTED = "#b3a9c6"
READY = "#7dffb8"
FUSE = "#ffd9ff"
MANA = "#8fdcff"
DANGER = "#ff7b7b"

GOLD_FOIL = ("#fff3c0", "#d9a441", "#7a4d16", "#f7dc8a", "#b57d28", "#fff0b3", "#8a5a1c")
BRIGHT_GOLD_FOIL = ("#fff3c0", "#d9a441", "#f7dc8a", "#b57d28", "#fff0b3")
SILVER_FOIL = ("#ffffff", "#aab4c6", "#5b6478", "#e8eef8", "#8791a6", "#ffffff", "#6b7488")
PRISM_FOIL = ("#ffffff", "#ffd970", "#ff9ed8", "#ffffff", "#8fe4ff", "#b79cff")
RAINBOW = ("#ff6fb5", "#ffd45e", "#6dffb0", "#58cfff", "#b483ff", "#ff6fb5")


@frozen(cache_hash=True)
class Palette:
    """A sky from `top` through `mid` to `low`, its sun, and the paper that stands before it."""

    top: str
    mid: str
    low: str
    sun: str
    ink: str
    accent: str
    glow: str


PALETTES = {
    Element.FIRE: Palette("#3a0a26", "#d23a1e", "#ffb347", "#fff2bd", "#1c0710", "#ff6a24", "#ffdf70"),
    Element.WATER: Palette("#07204e", "#1373b8", "#7fe6ea", "#ecffff", "#041024", "#25a9f0", "#a6fbff"),
    Element.AIR: Palette("#4540a0", "#a796e6", "#ffe0ea", "#ffffff", "#161233", "#b7a4ff", "#f6f0ff"),
    Element.EARTH: Palette("#0b3028", "#47913f", "#e2ea88", "#fdffd6", "#07160f", "#74c63c", "#e6ff8c"),
    Element.NEUTRAL: Palette("#2f3040", "#94857c", "#f8dfae", "#fff8e4", "#15131a", "#d2b280", "#fff0c4"),
}

RARITY_COLOURS = {
    Rarity.COMMON: MUTED,
    Rarity.RARE: "#e8eef8",
    Rarity.SUPER: "#8ff0ff",
    Rarity.ULTRA: "#ffd970",
    Rarity.ULTIMATE: "#ffc4f0",
}
