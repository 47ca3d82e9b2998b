import pytest

from cardsapp.models.card_filter import CardFilter, CardFilterProxy, CardOrder, CardStatus
from cardsapp.models.card_list import CardEntry, CardList, CollectionList, entry_at
from cardsapp.models.profile import ProfileModel
from cardsapp.texts.cards import card_name
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.notation import format_card, parse_card
from engine.cards.rarity import Rarity
from engine.progress import workshop
from engine.progress.decks import remove_card
from tests.support.profiles import beginner

OWL, IMP, WHALE = "neutral 1/6", "fire 3/2", "water 4/9 super"
DRAKE, MOTH = 'fire+air 10/10 taunt "Äther Drake"', "air 3/2"
ENTRIES = [
    CardEntry(parse_card(OWL), in_deck=True),
    CardEntry(parse_card(IMP), new=True),
    CardEntry(parse_card(WHALE)),
    CardEntry(parse_card(DRAKE), in_deck=True),
    CardEntry(parse_card(MOTH), owned=False),
]


def shown(model):
    return [format_card(entry_at(model.index(row, 0)).card) for row in range(model.rowCount())]


@pytest.fixture
def proxy(qapp):
    cards = CardList(ENTRIES)
    yield CardFilterProxy(cards)


@pytest.mark.parametrize(
    ("wanted", "cards"),
    [
        (CardFilter(), [DRAKE, OWL, IMP, WHALE, MOTH]),
        (CardFilter(element=Element.AIR), [DRAKE, MOTH]),
        (CardFilter(cost=2), [OWL, IMP, MOTH]),
        (CardFilter(cost=10), [DRAKE]),
        (CardFilter(cost=0), []),
        (CardFilter(rarity=Rarity.SUPER), [WHALE]),
        (CardFilter(rarity=Rarity.COMMON), [DRAKE, OWL, IMP]),
        (CardFilter(keyword=Keyword.TAUNT), [DRAKE]),
        (CardFilter(status=CardStatus.OWNED), [DRAKE, OWL, IMP, WHALE]),
        (CardFilter(status=CardStatus.MISSING), [MOTH]),
        (CardFilter(status=CardStatus.NEW), [IMP]),
        (CardFilter(status=CardStatus.IN_DECK), [DRAKE, OWL]),
        (CardFilter(status=CardStatus.NOT_IN_DECK), [IMP, WHALE]),
        (CardFilter(element=Element.FIRE, cost=2), [IMP]),
        (CardFilter(search="3/2"), [IMP, MOTH]),
        (CardFilter(search=" 3 / 2 "), [IMP, MOTH]),
        (CardFilter(search="fire 3/2"), [IMP]),
        (CardFilter(search="6/11"), [WHALE]),
        (CardFilter(search="1/"), [OWL]),
        (CardFilter(search="/10"), [DRAKE]),
        (CardFilter(search="drake ÄTHER"), [DRAKE]),
        (CardFilter(search="taunt"), [DRAKE]),
        (CardFilter(search=".*("), []),
    ],
)
def test_filters(proxy, wanted, cards):
    proxy.set_filter(wanted)
    assert shown(proxy) == cards
    assert sorted(map(format_card, proxy.matching())) == sorted(cards)


@pytest.mark.parametrize(
    ("order", "cards"),
    [
        (CardOrder.COST, [OWL, IMP, MOTH, WHALE, DRAKE]),
        (CardOrder.ATTACK, [DRAKE, WHALE, IMP, MOTH, OWL]),
        (CardOrder.LIFE, [WHALE, DRAKE, OWL, IMP, MOTH]),
        (CardOrder.RARITY, [WHALE, OWL, IMP, MOTH, DRAKE]),
        (CardOrder.VALUE, [WHALE, DRAKE, OWL, IMP, MOTH]),
    ],
)
def test_orders(proxy, order, cards):
    proxy.set_order(order)
    assert shown(proxy) == cards


def test_names_are_sorted_as_in_a_dictionary(qapp):
    names = ["adder", "Äther", "Bat", "Zebra"]
    cards = CardList([CardEntry(parse_card(f'fire 1/1 "{name}"')) for name in reversed(names)])
    proxy = CardFilterProxy(cards, order=CardOrder.NAME)
    assert [card_name(parse_card(text)) for text in shown(proxy)] == names


def test_list_and_proxy_keep_qt_s_rules_while_the_profile_changes(qapp, qtmodeltester, folders):
    profile = ProfileModel(folders)
    profile.update(beginner(IMP, dust=5000, stages_won=50))
    cards = CollectionList(profile)
    fire = CardFilterProxy(cards, CardStatus.OWNED, CardOrder.RARITY)
    fire.narrow(element=Element.FIRE)
    qtmodeltester.check(fire)
    imp, drake = parse_card(IMP), parse_card(DRAKE)

    profile.update(workshop.design(profile.current, drake))
    assert (cards.rowCount(), shown(fire)) == (581, [IMP, DRAKE])
    profile.update(workshop.upgrade(profile.current, drake))
    assert shown(fire) == ['fire+air 10/10 rare taunt "Äther Drake"', IMP]
    profile.update(remove_card(profile.current, imp))
    assert entry_at(fire.index(1, 0)) == CardEntry(imp, new=True)

    qtmodeltester.check(cards)
    for card in (drake, drake, imp):
        profile.update(workshop.dismantle(profile.current, card))
    assert (cards.rowCount(), shown(fire)) == (580, [])
    assert CardEntry(imp, owned=False) in cards.entries
    profile.close()
