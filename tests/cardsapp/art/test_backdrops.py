import pytest

from cardsapp.art.backdrops import Arena, ChapterScenery, Landscape
from cardsapp.art.boosters import BoosterPack
from engine.cards.elements import Element
from tests.support.art import closest_pair, difference, greys

pytestmark = pytest.mark.usefixtures("qapp")


def test_each_chapter_has_its_own_scenery():
    gap, pair = closest_pair({number: ChapterScenery(number, 160, 90).render() for number in range(1, 11)})
    assert gap > 8, pair


@pytest.mark.parametrize("kind", [Arena, Landscape])
def test_each_element_has_its_own_backdrop(kind):
    gap, pair = closest_pair({element: kind(element, 160, 90).render() for element in Element})
    assert gap > 2, pair


def test_each_element_has_its_own_floor_and_all_are_dark():
    floors = {element: Arena(element, 480, 270).render().copy(95, 60, 290, 115) for element in Element}
    gap, pair = closest_pair(floors, 64)
    assert gap > 5, pair
    assert all(sum(greys(floor)) / 256 < 56 for floor in floors.values())


def test_each_element_has_its_own_booster():
    gap, pair = closest_pair({element: BoosterPack(element, 60).render() for element in Element})
    assert gap > 8, pair


@pytest.mark.parametrize(("width", "height"), [(480, 300), (645, 270), (480, 400)])
def test_the_floor_stays_in_the_middle_of_any_window(width, height):
    def floor(image):
        return greys(image.copy((image.width() - 480) // 2 + 85, (image.height() - 270) // 2 + 55, 310, 125))

    image = Arena(Element.FIRE, width, height).render()
    assert (image.width(), image.height()) == (width, height)
    assert difference(floor(image), floor(Arena(Element.FIRE, 480, 270).render())) < 1.5
