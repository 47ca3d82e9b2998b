"""Helpers for looking at pictures."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from cardsapp.art.portraits import Portrait
from engine.cards.elements import Element

CHAPTER_ELEMENTS = (Element.NEUTRAL, Element.FIRE, Element.WATER, Element.AIR, Element.EARTH) * 2
MAGES = [Portrait(CHAPTER_ELEMENTS[number // 10], number, boss=number % 10 == 9) for number in range(100)]


def greys(image, size=16):
    """The image as a few grey pixels: what the eye takes in at a glance."""
    small = image.scaled(size, size, mode=Qt.TransformationMode.SmoothTransformation)
    grey = small.convertToFormat(QImage.Format.Format_Grayscale8)
    return bytes(grey.constBits())


def difference(one, other):
    """The mean difference of two `greys`, from 0 to 255."""
    return sum(map(abs, map(int.__sub__, one, other))) / len(one)
