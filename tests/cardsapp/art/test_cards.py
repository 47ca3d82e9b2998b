from collections import Counter, defaultdict
from itertools import combinations, product

import pytest
from attrs import evolve
from PySide6.QtCore import QRect, QRectF

from cardsapp.art.badges import Badge, draw_badge
from cardsapp.art.card_name import fitted_name
from cardsapp.art.cards import (
    CardBack,
    CardFace,
    MissingCard,
    Stats,
    StatsOverlay,
    WholeCard,
    paint_card,
    with_margin,
)
from cardsapp.art.composition import compose
from cardsapp.art.figure_painter import paint_silhouette
from cardsapp.art.figures import creature_figure
from cardsapp.art.finishes import paint_finish
from cardsapp.art.paint import canvas
from cardsapp.texts.card_creatures import creature_of
from cardsapp.widgets.card_browser.marks import paint_new_tag
from engine.cards.card import Card, all_base_cards, base_cards
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.notation import parse_card
from engine.cards.rarity import Rarity
from tests.support.art import LATE_DECKS, closest_pair, difference, greys, painted_area, speaking

pytestmark = pytest.mark.usefixtures("qapp")

WOLF = parse_card("fire 5/4")
BODY = QRectF(14, 14, 250, 350)


def window_of(card):
    return CardFace(card, 75).render().copy(QRect(14, 10, 60, 66))


def painted(card, **options):
    with canvas(278, 378) as (image, painter):
        paint_card(painter, card, BODY, **options)
    return image


@pytest.mark.parametrize("element", Element)
def test_no_two_cards_of_a_family_look_alike_even_at_a_glance_in_grey(element):
    gap, pair = closest_pair({card: window_of(card) for card in base_cards(element)})
    assert gap > 12, pair


@pytest.mark.parametrize("element", Element)
def test_at_most_three_cards_share_a_species_and_never_its_pose(element):
    cards = base_cards(element)
    assert max(Counter(creature_of(card).species for card in cards).values()) == 3
    assert len({(creature_of(card).species, compose(card).pose) for card in cards}) == len(cards)


@pytest.mark.parametrize("name", LATE_DECKS)
def test_no_two_cards_of_a_late_deck_share_outline_and_scene(name):
    deck = LATE_DECKS[name]
    seen = {
        (shown.figure, shown.pose, shown.facing, shown.scene.surroundings) for shown in map(compose, deck)
    }
    assert len(seen) == len(deck)
    gap, pair = closest_pair({card: window_of(card) for card in deck})
    assert gap > 12, pair


def test_an_element_changes_a_creatures_outline():
    def covered(figure):
        with canvas(100, 100, 0.4) as (image, painter):
            painter.translate(0, 10)
            paint_silhouette(painter, figure, "white")
        return image

    by_species = defaultdict(dict)
    for card in all_base_cards():
        by_species[creature_of(card).species][card] = covered(compose(card).figure)
    for outlines in by_species.values():
        gap, pair = closest_pair(outlines, 40)
        assert gap > 4, pair


def test_a_rarity_keeps_the_cards_own_creature_and_scene():
    assert compose(WOLF.with_rarity(Rarity.ULTIMATE)) == compose(WOLF)
    cards = base_cards(Element.WATER)[::11]
    commons = {card: greys(window_of(card)) for card in cards}
    for card, rarity in product(cards, (Rarity.ULTRA, Rarity.ULTIMATE)):
        glance = greys(window_of(card.with_rarity(rarity)))
        assert min(cards, key=lambda other: difference(commons[other], glance)) is card


def test_a_design_keeps_its_creature_whatever_its_keywords():
    design = evolve(WOLF, name="Rex")
    assert compose(evolve(design, keywords=[Keyword.TAUNT])) == compose(design) == compose(WOLF)


@pytest.mark.parametrize("element", Element)
def test_cards_of_one_species_never_share_a_colour(element):
    cards = base_cards(element)
    assert len({(creature_of(card).species, compose(card).fur) for card in cards}) == len(cards)


def test_no_colour_is_worn_by_more_than_a_seventh_of_the_starter_cards():
    worn = Counter(compose(card).fur for card in base_cards(Element.NEUTRAL))
    assert None not in worn
    assert max(worn.values()) <= 110 / 7


@pytest.mark.parametrize("text", ["neutral 6/7", "fire 3/3", "water+air 5/5"])
def test_a_fusion_does_not_look_like_the_card_with_its_values(text):
    plain, fused = parse_card(text), parse_card(f"{text} fused")
    assert difference(greys(window_of(plain)), greys(window_of(fused))) > 25
    assert compose(fused).spirit not in (None, compose(fused).figure)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("width", [82, 103, 114])
def test_names_on_the_boards_smallest_cards_are_whole_and_12_pixels_high(language, width):
    with speaking(language):
        for name in (fitted_name(card, width) for card in all_base_cards()[::3]):
            assert name.size * width / 250 >= 12
            assert name.fits
            assert "…" not in name.lines[-1]


def test_damage_shows_without_colour():
    whole, hurt = (painted(WOLF, stats=evolve(Stats.of(WOLF), damaged=damaged)) for damaged in (False, True))
    corner = QRect(170, 150, 80, 100)
    assert difference(greys(whole.copy(corner)), greys(hurt.copy(corner))) > 20


def test_a_design_shows_its_picture_and_an_unknown_one_does_no_harm():
    assert compose(parse_card('fire 5/4 picture=owl "Rex"')).figure == creature_figure("owl")
    assert compose(parse_card('fire 5/4 picture=yeti "Rex"')).figure == compose(WOLF).figure


def test_rarities_can_be_told_apart_in_grey():
    gap, pair = closest_pair(
        {rarity: CardFace(WOLF.with_rarity(rarity), 100).render() for rarity in Rarity}, 64
    )
    assert gap > 3, pair


def test_the_whole_card_is_its_face_under_its_numbers():
    card = parse_card("fire+water 4/5 super taunt swift")
    assert difference(greys(painted(card, stats=Stats.of(card)), 64), greys(painted(card), 64)) < 0.5


@pytest.mark.parametrize(
    "change",
    [
        {"cost": 1},
        {"attack": 1},
        {"life": 1},
        {"damaged": True},
        {"keywords": [Keyword.SWIFT]},
        {"life_left": True},
    ],
)
def test_the_numbers_show_every_change(change):
    stats = Stats.of(WOLF)
    assert StatsOverlay(evolve(stats, **change), 100).render() != StatsOverlay(stats, 100).render()


def test_a_card_in_a_crowded_hand_has_all_its_numbers_on_the_left():
    layer = StatsOverlay(Stats(3, 4, 5, life_left=True), 250).render()
    assert painted_area(layer).right() < 90


@pytest.mark.parametrize("value", [7, 88, 888, 8888])
@pytest.mark.parametrize("badge", Badge)
def test_long_numbers_stay_on_their_badge(badge, value):
    def area(shown):
        with canvas(120, 120) as (image, painter):
            draw_badge(painter, badge, shown, 60, 60, 30)
        return painted_area(image)

    assert area("").contains(area(value))


@pytest.mark.parametrize(
    "picture",
    [
        WholeCard(
            parse_card("fire+water+air+earth+neutral 999/9999 ultimate taunt swift regeneration fused"), 250
        ),
        WholeCard(parse_card('air 0/1 "<b>{0}</b> %n 🐉"'), 250),
        MissingCard(WOLF, 250),
        CardBack(250),
    ],
)
def test_pictures_fill_the_body_and_have_the_margin(picture):
    image = picture.render()
    assert QRectF(image.rect()) == with_margin(BODY)
    assert painted_area(image).contains(BODY.toRect())


@pytest.mark.parametrize("rarity", list(Rarity)[1:])
def test_finishes_move_smoothly_and_come_round(rarity):
    def at(phase):
        return greys(painted(WOLF.with_rarity(rarity), phase=phase), 64)

    assert all(difference(one, other) > 1 for one, other in combinations(map(at, (0, 0.2, 0.4)), 2))
    assert difference(at(0.999), at(0)) < 0.5
    assert at(-0.75) == at(0.25) == at(3.25)


@pytest.mark.parametrize("rarity", Rarity)
def test_a_finish_stays_off_the_name_and_a_common_has_none(rarity):
    with canvas(278, 378) as (image, painter):
        paint_finish(painter, WOLF.with_rarity(rarity), BODY, 0.1)
    area = painted_area(image)
    assert area.isEmpty() == (rarity is Rarity.COMMON)
    assert area.isEmpty() or QRect(14, 14, 250, 234).contains(area)


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("Rex", ["Rex"]),
        ("Rex\nthe  Red", ["Rex the Red"]),
        ("Der alte Hauer vom hohen Berge", ["Der alte Hauer", "vom hohen Berge"]),
        ("Donaudampfschifffahrtskapitän", ["Donaudampfschif-", "ffahrtskapitän"]),
    ],
)
def test_long_names_take_two_lines(name, lines):
    assert list(fitted_name(Card([Element.AIR], 1, 1, name=name)).lines) == lines


def test_an_endless_name_is_cut():
    first, second = fitted_name(Card([Element.AIR], 1, 1, name="W" * 200)).lines
    assert (first[-1], second[-1]) == ("-", "…")
    assert len(first + second) < 40


def test_german_compounds_break_only_at_their_joint():
    with speaking("de"):
        broken = [name.lines for name in map(fitted_name, all_base_cards()) if len(name.lines) == 2]
    assert broken
    assert {second for _, second in broken} <= {"schildkröte", "fledermaus"}


@pytest.mark.parametrize("text", ["fire 5/4", 'fire 5/4 taunt "Rex"'])
def test_the_mark_of_a_new_card_lies_below_its_picture_and_name(text):
    with canvas(278, 400) as (image, painter):
        paint_new_tag(painter, parse_card(text), BODY, 60)
    assert painted_area(image).top() > BODY.top() + 284
