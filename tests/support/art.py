"""Helpers for looking at pictures."""

from contextlib import contextmanager
from itertools import combinations

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage

from cardsapp.art.portraits import Portrait
from cardsapp.system.language import install_language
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


def closest_pair(images, size=16):
    """The difference between the two most similar of the named images, and their names."""
    glances = {name: greys(image, size) for name, image in images.items()}
    gaps = (
        (difference(glances[one], glances[other]), (one, other)) for one, other in combinations(glances, 2)
    )
    return min(gaps, key=lambda gap: gap[0])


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
