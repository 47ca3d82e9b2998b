import pytest
from PySide6.QtGui import QImage, QRegion
from PySide6.QtWidgets import QWidget

from cardsapp.ui.labels import Label, Role
from cardsapp.ui.theme import theme
from tests.support.art import painted_area


def ink_height(label, height):
    label.resize(label.sizeHint().width(), height)
    image = QImage(label.size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    label.render(image, sourceRegion=QRegion(), renderFlags=QWidget.RenderFlag.DrawChildren)
    return painted_area(image).height()


@pytest.mark.parametrize(("scale", "text_scale"), [(1, 1), (1, 1.5), (1.5, 1)])
def test_no_label_cuts_off_the_dots_of_a_capital_umlaut(qapp, monkeypatch, scale, text_scale):
    monkeypatch.setattr(theme, "scale", scale)
    monkeypatch.setattr(theme, "text_scale", text_scale)
    parent = QWidget(styleSheet=theme.style_sheet())
    for role in Role:
        for elide in (False, True):
            label = Label("ÜÄÖ", role, elide=elide)
            label.setParent(parent)
            assert ink_height(label, label.sizeHint().height()) == ink_height(label, 120), role
