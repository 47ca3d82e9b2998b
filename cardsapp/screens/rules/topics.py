"""The text of the rules, and the cards that illustrate it."""

from attrs import frozen
from PySide6.QtGui import QIcon

from cardsapp.art.icons import Glyph, as_icon, draw_emblem, draw_glyph, draw_keyword, draw_trait
from cardsapp.storage.campaign import shipped_campaign
from cardsapp.storage.legends import shipped_legends
from cardsapp.system.language import translate
from cardsapp.texts.cards import element_name, keyword_explanation, keyword_name, rarity_name
from cardsapp.texts.traits import trait_explanation, trait_name
from engine.cards.card import Card
from engine.cards.elements import BEATS, Element
from engine.cards.fusion import fuse
from engine.cards.keywords import PAIR_ELEMENT, Keyword
from engine.cards.notation import parse_card
from engine.cards.rarity import Rarity
from engine.duel.state import HERO_LIFE
from engine.duel.traits import BUILD_TRAITS, MAGE_TRAITS, Trait
from engine.progress.decks import MOST_LEGENDS

_POINTS_ON_A_PAGE = 6


@frozen
class Exhibit:
    """A card, or its back, with a caption under it and a sign that joins it to the next."""

    card: Card | None
    caption: str = ""
    sign: str = ""


@frozen
class Point:
    lead: str
    text: str
    icon: QIcon | None = None


@frozen
class Topic:
    title: str
    icon: QIcon
    points: list[Point]
    exhibits: list[Exhibit]


def topics() -> list[Topic]:
    return [
        _turns(),
        _cards(),
        _attacks(),
        _elements(),
        _pairs(),
        _face_down(),
        _fusion(),
        _effects(),
        _legends(),
        _challenges(),
        *_traits(),
    ]


def _turns() -> Topic:
    goal = translate(
        "Rules",
        "Both heroes start with five cards and the same life: {life} at first, "
        "and up to {most} as the cards get rarer. A hero with no life left loses.",
    )
    points = [
        Point(
            translate("Rules", "Goal"), goal.format(life=HERO_LIFE, most=shipped_campaign().stages[-1].life)
        ),
        Point(
            translate("Rules", "Mana"),
            translate(
                "Rules",
                "You have 1 mana in your first turn, 2 in your second, and so on. Unspent mana is lost. "
                "Discarding a card gives 1 mana.",
            ),
        ),
        Point(
            translate("Rules", "Drawing"),
            translate(
                "Rules",
                "The first card of a turn is free. Further cards cost 1, 2, 3 … mana. "
                "If you have not drawn by the end of your turn, the free card is drawn then.",
            ),
        ),
        Point(
            translate("Rules", "Fatigue"),
            translate(
                "Rules", "A turn that starts with an empty draw pile costs you 1 life, the next 2, and so on."
            ),
        ),
    ]
    cards = [parse_card(text) for text in ("neutral 1/2", "fire 2/2", "water 3/3", "earth 3/6", "air 5/5")]
    exhibits = [Exhibit(card, translate("Rules", "Turn {turn}").format(turn=card.cost)) for card in cards]
    return Topic(translate("Rules", "Turns"), as_icon(draw_glyph, Glyph.HOURGLASS), points, exhibits)


def _cards() -> Topic:
    points = [
        Point(
            translate("Rules", "Numbers"),
            translate(
                "Rules",
                "Every card is a creature. "
                "The blue gem is its cost in mana, the sword its attack and the heart its life.",
            ),
        ),
        Point(
            translate("Rules", "Cost"),
            translate(
                "Rules",
                "Twice the attack plus the life, divided by 3 and rounded down. "
                "Printed keywords and further elements cost extra.",
            ),
        ),
        Point(
            translate("Rules", "Rarity"),
            translate("Rules", "Each step adds 1 attack and 1 life, and never changes the cost."),
        ),
    ]
    exhibits = [
        Exhibit(parse_card("water 8/6").with_rarity(rarity), rarity_name(rarity)) for rarity in Rarity
    ]
    return Topic(translate("Rules", "Cards"), as_icon(draw_glyph, Glyph.DECK), points, exhibits)


def _attacks() -> Topic:
    points = [
        Point(
            translate("Rules", "Who attacks"),
            translate(
                "Rules",
                "A creature with at least 1 attack may attack once a turn, from the turn after it was "
                "played.",
            ),
        ),
        Point(
            translate("Rules", "Targets"),
            translate(
                "Rules",
                "The hero can be attacked only when it has no creature left. "
                "Creatures with Taunt must be attacked first.",
            ),
        ),
        Point(
            translate("Rules", "Damage"),
            translate(
                "Rules",
                "Both creatures strike at the same moment. "
                "Damage stays until Regeneration or a fusion removes it. "
                "Nothing carries over to the hero, and only a trait lets a hero strike back.",
            ),
        ),
    ]
    exhibits = [
        Exhibit(parse_card("neutral 4/5"), translate("Rules", "takes 2 damage"), "×"),
        Exhibit(parse_card("fire 2/4"), translate("Rules", "takes 4 and dies")),
    ]
    return Topic(translate("Rules", "Attacks"), as_icon(draw_glyph, Glyph.DUEL), points, exhibits)


def _elements() -> Topic:
    points = [
        Point(
            translate("Rules", "Advantage"),
            translate(
                "Rules",
                "A creature deals double damage to the element that it beats, and takes half from it, "
                "rounded up. "
                "This never counts against a hero.",
            ),
        ),
        Point(element_name(Element.NEUTRAL), translate("Rules", "Beats nothing, and nothing beats it.")),
        Point(
            translate("Rules", "Several elements"),
            translate(
                "Rules",
                "Such a creature fights with its best element, so it is never at a disadvantage. "
                "Two of them always fight even.",
            ),
        ),
    ]
    exhibits = [Exhibit(Card((each,), 4, 5), element_name(each), "›") for each in BEATS]
    exhibits.append(Exhibit(Card((Element.WATER,), 7, 3), element_name(Element.WATER)))
    return Topic(translate("Rules", "Elements"), as_icon(draw_emblem, Element.FIRE), points, exhibits)


def _pairs() -> Topic:
    pair = translate(
        "Rules",
        "While you have two or more face-up creatures of one element, they all have its keyword. "
        "Neutral has no pair.",
    )
    points = [Point(translate("Rules", "Pair"), pair)] + [
        Point(
            f"{keyword_name(each)} ({element_name(element)})",
            keyword_explanation(each),
            as_icon(draw_keyword, each),
        )
        for each, element in PAIR_ELEMENT.items()
    ]
    exhibits = [
        Exhibit(Card((element,), 3, 4, keywords=(each,)), keyword_name(each))
        for each, element in PAIR_ELEMENT.items()
    ]
    return Topic(
        translate("Rules", "Pairs and keywords"), as_icon(draw_keyword, Keyword.TAUNT), points, exhibits
    )


def _face_down() -> Topic:
    points = [
        Point(
            translate("Rules", "Playing"),
            translate(
                "Rules",
                "Use the middle mouse button or the card menu. "
                "It costs the same, and hides the card from your opponent.",
            ),
        ),
        Point(
            translate("Rules", "While hidden"),
            translate("Rules", "The creature guards your hero, but has no keyword and counts for no pair."),
        ),
        Point(
            translate("Rules", "Revealing"),
            translate(
                "Rules",
                "From your next turn on you can reveal it for free. "
                "It is also revealed when it attacks or is attacked.",
            ),
        ),
    ]
    exhibits = [
        Exhibit(None, translate("Rules", "What they see"), "="),
        Exhibit(parse_card("earth 7/8"), translate("Rules", "What waits")),
    ]
    return Topic(translate("Rules", "Face down"), as_icon(draw_glyph, Glyph.EYE), points, exhibits)


def _fusion() -> Topic:
    points = [
        Point(
            translate("Rules", "Fusing"),
            translate(
                "Rules",
                "Drag one of your cards onto another, in the hand or on the board, or use the card menu. "
                "It costs no mana.",
            ),
        ),
        Point(
            translate("Rules", "The result"),
            translate(
                "Rules",
                "Attack and life are each the average of both base values, rounded up, plus 1. "
                "It has the higher rarity, and the elements and printed keywords of both, at no extra cost.",
            ),
        ),
        Point(
            translate("Rules", "Afterwards"),
            translate("Rules", "The new card goes to your hand, undamaged, and lasts for this duel."),
        ),
    ]
    first, second = parse_card("fire 7/6"), parse_card("water 8/6")
    exhibits = [Exhibit(first, sign="+"), Exhibit(second, sign="="), Exhibit(fuse(first, second))]
    return Topic(translate("Rules", "Fusion"), as_icon(draw_glyph, Glyph.FUSE), points, exhibits)


def _effects() -> Topic:
    points = [
        Point(
            translate("Rules", "Triggering"),
            translate(
                "Rules",
                "A card’s effect triggers when you play it face up. Played face down it has none, "
                "then or later.",
            ),
        ),
        Point(
            translate("Rules", "Targets"),
            translate(
                "Rules",
                "Face-down creatures are safe unless the effect says otherwise, and heroes always are. "
                "The strongest creature is the one with the most attack. Damage follows the elements.",
            ),
        ),
        Point(
            translate("Rules", "Once more"),
            translate(
                "Rules",
                "A fusion has the effects of both cards. So fuse a legend off the board and play the result.",
            ),
        ),
    ]
    first, second = shipped_legends()["ashhorn"], parse_card("earth 7/8")
    exhibits = [Exhibit(first, sign="+"), Exhibit(second, sign="="), Exhibit(fuse(first, second))]
    return Topic(translate("Rules", "Effects"), as_icon(draw_glyph, Glyph.PLAY), points, exhibits)


def _legends() -> Topic:
    winning = translate(
        "Rules",
        "The fourth and seventh mage and the boss of each chapter have a legend: a card with an effect. "
        "Their second star wins it.",
    )
    deck = translate("Rules", "A deck holds up to {most}. A legend never leaves your collection.")
    waiting = translate(
        "Rules",
        "A boss’s legend waits in sight. It comes in the round shown, or once the boss has lost the board.",
    )
    points = [
        Point(translate("Rules", "Winning them"), winning),
        Point(translate("Rules", "In your deck"), deck.format(most=MOST_LEGENDS)),
        Point(translate("Rules", "Bosses"), waiting),
    ]
    exhibits = [Exhibit(shipped_legends()[key]) for key in ("strawjack", "pearl-queen", "galemane")]
    return Topic(translate("Rules", "Legends"), as_icon(draw_glyph, Glyph.CROWN), points, exhibits)


def _challenges() -> Topic:
    ladder = translate(
        "Rules",
        "Each mage has a ladder of challenges. Challenge 0 is the plain mage, and each further one adds "
        "one thing: rarer cards, a skill, a trait or better play.",
    )
    proposal = translate(
        "Rules",
        "The briefing plays trial duels with your deck, and proposes the challenge that you would win about "
        "two times in three. It learns from your results, and the choice is yours.",
    )
    stars = translate(
        "Rules",
        "Any win earns a star. The second and the third stand on the ladder, and the second wins a "
        "mage’s legend. Stars give no strength.",
    )
    rewards = translate("Rules", "Any win opens the next stage, and pays the same coins at every challenge.")
    icon = as_icon(draw_glyph, Glyph.STAR)
    points = [
        Point(translate("Rules", "The ladder"), ladder, as_icon(draw_glyph, Glyph.UP)),
        Point(translate("Rules", "The proposal"), proposal, as_icon(draw_glyph, Glyph.HINT)),
        Point(translate("Rules", "Stars"), stars, icon),
        Point(translate("Rules", "Rewards"), rewards, as_icon(draw_glyph, Glyph.COINS)),
    ]
    return Topic(translate("Rules", "Challenges"), icon, points, [])


def _traits() -> list[Topic]:
    who = translate(
        "Rules",
        "Bosses, every mage at two or three stars, and Hard opponents have traits. "
        "You see them before the duel and on the board.",
    )
    builds = translate("Rules", "Only you can have these, on an expedition. Many of them work well together.")
    lead, icon = translate("Rules", "Who has them"), as_icon(draw_glyph, Glyph.CROWN)
    return [
        *_pages(translate("Rules", "Traits"), icon, [Point(lead, who), *map(_trait, MAGE_TRAITS)]),
        *_pages(translate("Rules", "Builds"), icon, [Point(lead, builds), *map(_trait, BUILD_TRAITS)]),
    ]


def _trait(trait: Trait) -> Point:
    return Point(trait_name(trait), trait_explanation(trait), as_icon(draw_trait, trait))


def _pages(title: str, icon: QIcon, points: list[Point]) -> list[Topic]:
    pages = [points[start : start + _POINTS_ON_A_PAGE] for start in range(0, len(points), _POINTS_ON_A_PAGE)]
    return [Topic(f"{title} {number}/{len(pages)}", icon, page, []) for number, page in enumerate(pages, 1)]
