from itertools import combinations, pairwise

import pytest

from cardsapp.board.layout import BoardLayout, opened_at, parted
from cardsapp.board.panels import SMALL_TEXT
from cardsapp.board.spots import Area

SIZES = [(1280, 690), (1280, 770), (1920, 1035), (3440, 1380), (3840, 2070), (1024, 1200), (1280, 680, True)]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("count", [1, 5, 6, 12, 60])
def test_cards_and_fixtures_are_in_view_and_apart(size, count):
    layout = BoardLayout(*size)
    under_cards = Area.FIELD, Area.ATTACK_ALL  # the button is there only while the enemy's row is empty
    fixtures = {area: rect for area, rect in layout.fixtures().items() if area not in under_cards}
    cards = [
        home.rect for area in (Area.HAND, Area.ROW, Area.ENEMY_ROW) for home in layout.homes(area, count)
    ]
    assert all(layout.visible.contains(rect) for rect in [*fixtures.values(), *cards])
    assert not any(card.intersects(rect) for card in cards for rect in fixtures.values())
    touching = {
        (one, other) for one, other in combinations(fixtures, 2) if fixtures[one].intersects(fixtures[other])
    }
    assert touching == {(Area.HERO, Area.MANA), (Area.ENEMY_HERO, Area.ENEMY_MANA)}


def test_the_smallest_text_has_twelve_pixels_in_the_smallest_window():
    assert SMALL_TEXT * BoardLayout(*SIZES[0]).unit >= 12


@pytest.mark.parametrize("position", [0, 1, 30, 58, 59])
def test_a_packed_row_opens_round_a_card_without_moving_it_or_growing(position):
    homes = BoardLayout(*SIZES[0]).homes(Area.HAND, 60)
    poses = opened_at(homes, position)
    assert poses[position] == homes[position]
    assert all(left.x < right.x for left, right in pairwise(poses))
    assert (poses[0].x, poses[-1].x) == pytest.approx((homes[0].x, homes[-1].x))


@pytest.mark.parametrize("count", [1, 2, 7, 60])
@pytest.mark.parametrize("middle", [420, 700, 960, 1500])
def test_a_row_makes_way_for_a_fusion(count, middle):
    poses = parted(BoardLayout(*SIZES[0]).homes(Area.ENEMY_ROW, count), (middle - 110, middle + 110))
    assert all(abs(pose.x - middle) >= 110 + pose.width / 2 - 1e-6 for pose in poses)
    assert all(left.x <= right.x for left, right in pairwise(poses))


@pytest.mark.parametrize("count", [0, 1, 2, 5, 6, 7, 12, 60])
def test_the_arrow_for_a_play_ends_on_the_field_and_on_no_creature(count):
    layout = BoardLayout(*SIZES[0])
    place = layout.free_place(count)
    assert layout.fixtures()[Area.FIELD].contains(place)
    assert not any(home.rect.contains(place) for home in layout.homes(Area.ROW, count))
