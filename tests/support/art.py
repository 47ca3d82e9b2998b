"""Helpers for looking at pictures."""

import math
import operator
from contextlib import contextmanager
from itertools import combinations
from random import Random

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage

from cardsapp.art.portraits import Portrait
from cardsapp.system.language import install_language
from engine.cards.elements import Element
from engine.cards.rarity import Rarity
from engine.modes.mage_deck import DeckRecipe, Lean

CHAPTER_ELEMENTS = (Element.NEUTRAL, Element.FIRE, Element.WATER, Element.AIR, Element.EARTH) * 2
MAGES = [Portrait(CHAPTER_ELEMENTS[number // 10], number, boss=number % 10 == 9) for number in range(100)]

# As the mages of chapters 6 to 10 pick them. Those who like walls or strikers pick the most of one kind.
LATE_DECKS = {
    f"{element}-{lean}": DeckRecipe(element, rarity, 1, keywords, lean=lean).pick(Random(keywords))
    for element, rarity, keywords in (
        (Element.NEUTRAL, Rarity.ULTRA, 1),
        (Element.FIRE, Rarity.ULTRA, 1),
        (Element.WATER, Rarity.ULTRA, 2),
        (Element.AIR, Rarity.ULTIMATE, 2),
        (Element.EARTH, Rarity.ULTIMATE, 2),
    )
    for lean in (Lean.WALLS, Lean.STRIKERS)
}


def greys(image, size=16):
    """The image as a few grey pixels: what the eye takes in at a glance."""
    small = image.scaled(size, size, mode=Qt.TransformationMode.SmoothTransformation)
    grey = small.convertToFormat(QImage.Format.Format_Grayscale8)
    return bytes(grey.constBits())


def difference(one, other):
    """The mean difference of two `greys`, from 0 to 255."""
    return sum(map(abs, map(operator.sub, one, other))) / len(one)


def closest_pair(images, size=16):
    """The difference between the two most similar of the named images, and their names."""
    glances = {name: greys(image, size) for name, image in images.items()}
    brightness = {name: sum(glance) / len(glance) for name, glance in glances.items()}
    least, pair = math.inf, None
    for one, other in combinations(glances, 2):
        # Two images differ by at least as much as their brightness does, which is quicker to see.
        if abs(brightness[one] - brightness[other]) >= least:
            continue
        if (gap := difference(glances[one], glances[other])) < least:
            least, pair = gap, (one, other)
    return least, pair


def painted_area(image):
    """The rectangle round all that is not transparent."""
    alpha = image.convertToFormat(QImage.Format.Format_Alpha8)
    data, stride = bytes(alpha.constBits()), alpha.bytesPerLine()
    area = QRect()
    for y in range(alpha.height()):
        row = data[y * stride : y * stride + alpha.width()]
        area |= QRect(len(row) - len(row.lstrip(b"\0")), y, len(row.strip(b"\0")), 1) if any(row) else QRect()
    return area


@contextmanager
def speaking(language):
    """The language for a while, and English afterwards."""
    install_language(language)
    try:
        yield
    finally:
        install_language("en")
