import pytest
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QFontInfo

from cardsapp.art.badges import draw_coin, draw_dust, draw_experience, draw_mana_gem
from cardsapp.art.fonts import BODY_FAMILY, TITLE_FAMILY, body_font, title_font
from cardsapp.art.icons import Glyph, as_icon, draw_emblem, draw_glyph, draw_keyword, draw_skill, draw_trait
from cardsapp.art.lettering import draw_text
from cardsapp.art.ornaments import Tone, draw_plate
from cardsapp.art.paint import canvas
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.duel.traits import Trait
from engine.progress.skills import Skill
from tests.support.art import closest_pair, painted_area

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize(
    "icons",
    [
        [(draw_emblem, element) for element in Element],
        [(draw_keyword, keyword) for keyword in Keyword],
        [(draw_trait, trait) for trait in Trait],
        [(draw_skill, skill) for skill in Skill],
        [(draw_glyph, glyph) for glyph in Glyph],
        [(draw_coin,), (draw_dust,), (draw_experience,), (draw_mana_gem,)],
    ],
)
def test_icons_of_a_kind_can_be_told_apart_in_grey(icons):
    gap, pair = closest_pair({icon: as_icon(*icon).pixmap(48).toImage() for icon in icons})
    assert gap > 6, pair


@pytest.mark.parametrize("tone", Tone)
def test_a_plate_shows_its_state(tone):
    def plate(**state):
        with canvas(120, 50) as (image, painter):
            draw_plate(painter, QRectF(5, 5, 110, 40), tone, **state)
        return image

    plates = {
        "rest": plate(),
        "hover": plate(hover=True),
        "down": plate(pressed=True),
        "off": plate(enabled=False),
    }
    gap, pair = closest_pair(plates)
    assert gap > 3, pair


def test_the_fonts_are_the_game_s_own():
    assert QFontInfo(title_font(20)).family() == TITLE_FAMILY
    assert QFontInfo(body_font(20)).family() == BODY_FAMILY


def test_text_keeps_within_its_room():
    with canvas(300, 60) as (image, painter):
        width = draw_text(painter, "Größer als erlaubt", 150, 30, 40, fit=100)
    assert width == pytest.approx(100)
    assert QRect(99, 0, 102, 60).contains(painted_area(image))
