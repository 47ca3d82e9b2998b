import pytest

from cardsapp.models.card_filter import CardFilterProxy, Filter, Holding, Order
from cardsapp.models.card_list import CardList, CollectionList, Entry, entry_at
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
    Entry(parse_card(OWL), in_deck=True),
    Entry(parse_card(IMP), new=True),
    Entry(parse_card(WHALE)),
    Entry(parse_card(DRAKE), in_deck=True),
    Entry(parse_card(MOTH), owned=False),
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
        (Filter(), [DRAKE, OWL, IMP, WHALE, MOTH]),
        (Filter(element=Element.AIR), [DRAKE, MOTH]),
        (Filter(cost=2), [OWL, IMP, MOTH]),
        (Filter(cost=10), [DRAKE]),
        (Filter(cost=0), []),
        (Filter(rarity=Rarity.SUPER), [WHALE]),
        (Filter(rarity=Rarity.COMMON), [DRAKE, OWL, IMP]),
        (Filter(keyword=Keyword.TAUNT), [DRAKE]),
        (Filter(holding=Holding.OWNED), [DRAKE, OWL, IMP, WHALE]),
        (Filter(holding=Holding.MISSING), [MOTH]),
        (Filter(holding=Holding.NEW), [IMP]),
        (Filter(holding=Holding.IN_DECK), [DRAKE, OWL]),
        (Filter(holding=Holding.NOT_IN_DECK), [IMP, WHALE]),
        (Filter(element=Element.FIRE, cost=2), [IMP]),
        (Filter(search="3/2"), [IMP, MOTH]),
        (Filter(search=" 3 / 2 "), [IMP, MOTH]),
        (Filter(search="fire 3/2"), [IMP]),
        (Filter(search="6/11"), [WHALE]),
        (Filter(search="1/"), [OWL]),
        (Filter(search="/10"), [DRAKE]),
        (Filter(search="drake ÄTHER"), [DRAKE]),
        (Filter(search="taunt"), [DRAKE]),
        (Filter(search=".*("), []),
    ],
)
def test_filters(proxy, wanted, cards):
    proxy.set_filter(wanted)
    assert shown(proxy) == cards
    assert sorted(map(format_card, proxy.matching())) == sorted(cards)


@pytest.mark.parametrize(
    ("order", "cards"),
    [
        (Order.COST, [OWL, IMP, MOTH, WHALE, DRAKE]),
        (Order.ATTACK, [DRAKE, WHALE, IMP, MOTH, OWL]),
        (Order.LIFE, [WHALE, DRAKE, OWL, IMP, MOTH]),
        (Order.RARITY, [WHALE, OWL, IMP, MOTH, DRAKE]),
        (Order.VALUE, [WHALE, DRAKE, OWL, IMP, MOTH]),
    ],
)
def test_orders(proxy, order, cards):
    proxy.set_order(order)
    assert shown(proxy) == cards


def test_names_are_sorted_as_in_a_dictionary(qapp):
    names = ["adder", "Äther", "Bat", "Zebra"]
    cards = CardList([Entry(parse_card(f'fire 1/1 "{name}"')) for name in reversed(names)])
    proxy = CardFilterProxy(cards, order=Order.NAME)
    assert [card_name(parse_card(text)) for text in shown(proxy)] == names


def test_list_and_proxy_keep_qt_s_rules_while_the_profile_changes(qapp, qtmodeltester, folders):
    profile = ProfileModel(folders)
    profile.update(beginner(IMP, dust=5000, stages_won=50))
    cards = CollectionList(profile)
    fire = CardFilterProxy(cards, Holding.OWNED, Order.RARITY)
    fire.narrow(element=Element.FIRE)
    qtmodeltester.check(fire)
    imp, drake = parse_card(IMP), parse_card(DRAKE)

    profile.update(workshop.design(profile.current, drake))
    assert (cards.rowCount(), shown(fire)) == (551, [IMP, DRAKE])
    profile.update(workshop.upgrade(profile.current, drake))
    assert shown(fire) == ['fire+air 10/10 rare taunt "Äther Drake"', IMP]
    profile.update(remove_card(profile.current, imp))
    assert entry_at(fire.index(1, 0)) == Entry(imp, new=True)

    qtmodeltester.check(cards)
    for card in (drake, drake, imp):
        profile.update(workshop.dismantle(profile.current, card))
    assert (cards.rowCount(), shown(fire)) == (550, [])
    assert Entry(imp, owned=False) in cards.entries
    profile.close()
