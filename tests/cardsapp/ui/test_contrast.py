"""Text colours against the lightest or darkest ground that they are drawn on, by the WCAG formula."""

import pytest
from PySide6.QtGui import QColor

from cardsapp.art import palette
from cardsapp.art.ornaments import Tone, plate_ink
from cardsapp.ui.buttons import Button, Chip
from cardsapp.ui.labels import Panel
from cardsapp.ui.layout import column

LEAST = 4.5


def luminance(colour):
    channels = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]
    ]
    return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2]


def worst_contrast(ink, widget):
    """Over the middle of the widget, painted on white so that what shows through counts too."""
    widget.setStyleSheet("background: white")
    widget.resize(200, 40)
    picture = widget.grab().toImage()
    pairs = (sorted((luminance(ink), luminance(picture.pixelColor(100, y)))) for y in range(12, 28))
    return min((light + 0.05) / (dark + 0.05) for dark, light in pairs)


@pytest.mark.parametrize("name", ["CREAM", "GOLD", "MUTED", "READY", "MANA", "DANGER", "FUSE"])
def test_text_on_panels(qapp, name):
    assert worst_contrast(getattr(palette, name), Panel(column())) >= LEAST


@pytest.mark.parametrize("available", [True, False])
@pytest.mark.parametrize("tone", Tone)
def test_text_on_buttons(qapp, tone, available):
    button = Button("", tone=tone)
    button.setEnabled(available)
    assert worst_contrast(plate_ink(tone, available), button) >= LEAST


@pytest.mark.parametrize(("checked", "available"), [(True, True), (False, True), (False, False)])
def test_text_on_chips(qapp, checked, available):
    chip = Chip("", checked=checked)
    chip.setEnabled(available)
    assert worst_contrast(chip.ink, chip) >= LEAST
