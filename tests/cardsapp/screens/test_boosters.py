import pytest
from attrs import evolve
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from cardsapp.audio.sounds import Sound
from cardsapp.input.bindings import PadButton
from cardsapp.input.focus import area
from cardsapp.shell import routes
from cardsapp.storage.settings import Speed
from engine.cards.elements import Element
from engine.cards.notation import parse_card
from engine.cards.rarity import Rarity
from engine.progress.decks import deck_cards
from engine.progress.holdings import Booster, Gain, Pull
from engine.progress.skill_tree import Skill
from tests.gallery.scenes import finished_picture
from tests.support.accessibility import announced
from tests.support.card_screens import (
    buy_and_open_booster,
    cards_in,
    choose_card,
    record_sounds,
    running_clocks,
    visit,
)
from tests.support.game import click, press, settle, texts, toast, wait_until
from tests.support.profiles import beginner

PULLS = (
    Pull(parse_card("neutral 9/9 ultimate"), Gain.UPGRADE, 50),
    Pull(parse_card("neutral 1/1"), Gain.DUST, 50),
    Pull(parse_card("neutral 2/2 rare"), Gain.NEW),
    Pull(parse_card("neutral 3/3"), Gain.DUST, 50),
    Pull(parse_card("neutral 4/4"), Gain.NEW),
)


def with_unseen_booster():
    return beginner(unseen_boosters=(Booster(Element.NEUTRAL, PULLS),))


@pytest.mark.parametrize("by_pad", [False, True], ids=["mouse", "pad"])
def test_a_booster_is_bought_and_opened(game, pad, by_pad):
    screen = visit(game, routes.BoostersRoute(), beginner(coins=250, stages_won=10))
    booster = buy_and_open_booster(game, Element.FIRE, pad if by_pad else None)
    profile = game.profile.current
    assert (profile.coins, profile.unseen_boosters) == (50, ())
    assert all(pull.card in profile.collection for pull in booster.pulls)
    assert screen.page is screen.shop


def test_the_shop_shows_the_real_odds_and_says_why_it_does_not_sell(game):
    visit(game, routes.BoostersRoute(), beginner(coins=99))
    assert {"42.0%", "28.0%", "5.0%"} <= set(texts(game).splitlines())
    click(game, "Neutral")
    assert toast(game) == "You do not have enough coins."
    click(game, "Fire")
    assert "chapter" in toast(game)
    game.profile.update(
        evolve(game.profile.current, experience=300, ranks={Skill.PACK_LUCK: 1, Skill.GUARANTEE: 1})
    )
    assert "Every booster has a Super Rare or better." in texts(game)
    assert "6.0%" in texts(game).splitlines()


def test_a_complete_element_counts_its_upgrades(game):
    profile = beginner()
    collection = profile.collection.with_card(parse_card("neutral 2/2 rare"))
    packs = visit(game, routes.BoostersRoute(), evolve(profile, collection=collection)).shop.packs
    assert packs[Element.NEUTRAL].progress == "Complete · 1 upgraded"
    assert packs[Element.FIRE].progress == "0 of 110 cards"


def test_cards_are_secret_until_turned_and_the_rarest_comes_last(game, pad):
    sounds = record_sounds(game)
    cards = visit(game, routes.BoostersRoute(), with_unseen_booster()).page.dealt_cards.cards
    assert {dealt.accessibleName() for dealt in cards} == {"Face-down card"}
    pad.press(*[PadButton.A] * 5)
    assert [dealt.accessibleName().split(", ")[-1] for dealt in cards] == [
        "+50",
        "+50",
        "New",
        "New",
        "Upgrade +50",
    ]
    heard = [sound for sound in sounds if sound is not Sound.CLICK]
    assert heard == [Sound.PACK_OPEN, *[Sound.FLIP] * 4, Sound.RARE_REVEAL]
    assert pad.focused.text() == "Done"


def test_the_profile_bar_does_not_give_away_a_booster(game):
    visit(game, routes.BoostersRoute(), evolve(with_unseen_booster(), dust=170))
    assert "20" in texts(game).splitlines()
    assert "170" not in texts(game).splitlines()
    click(game, "Turn all")
    assert "170" in texts(game).splitlines()


def test_an_upgrade_outside_the_deck_can_be_added_at_once(game, pad):
    card = parse_card("neutral 0/1 super")
    profile = beginner(
        unseen_boosters=(Booster(Element.NEUTRAL, (Pull(card, Gain.UPGRADE, 50), *PULLS[3:])),)
    )
    visit(game, routes.BoostersRoute(), evolve(profile, collection=profile.collection.with_card(card)))
    click(game, "Turn all")
    pad.choose("Add 1 upgrade to the deck")
    assert set(game.profile.current.deck.cards) == {*profile.deck.cards, parse_card("neutral 0/1")}
    assert "to the deck" not in texts(game)
    assert pad.focused.text() == "Done"


def test_the_finish_of_a_turned_card_follows_the_pointer(game):
    dealt_cards = visit(game, routes.BoostersRoute(), with_unseen_booster()).page.dealt_cards
    click(game, "Turn all")
    finished_picture(game)
    looks = []
    for aside in (-50, 50):
        QTest.mouseMove(game.window.windowHandle(), area(dealt_cards.cards[-1]).center() + QPoint(aside, 0))
        settle()
        looks.append(dealt_cards.grab().toImage())
    assert looks[0] != looks[1]


def test_presses_during_the_animation_count_and_afterwards_nothing_runs(game):
    game.settings.update(speed=Speed.FAST)
    screen = visit(game, routes.BoostersRoute(), with_unseen_booster())
    cards = screen.page.dealt_cards.cards
    assert running_clocks(screen)
    press(game, *[Qt.Key.Key_Return] * 5)
    assert not game.profile.current.unseen_boosters
    assert cards[-1].turning.duration() > cards[-2].turning.duration()
    wait_until(lambda: not running_clocks(screen))
    assert [dealt.flip for dealt in cards] == [1] * 5


def test_as_many_as_the_coins_allow_are_bought_and_summed_up(game, pad):
    screen = visit(game, routes.BoostersRoute(), beginner(coins=350))
    pad.press(PadButton.RIGHT_SHOULDER, PadButton.A)
    assert "3 boosters for 300 coins" in texts(game)
    pad.choose("Buy")
    pulls = [pull for booster in game.profile.current.unseen_boosters for pull in booster.pulls]
    pad.press(PadButton.Y, PadButton.Y)
    assert "Booster 2 of 3" in texts(game)
    pad.choose("Skip to summary")
    upgrades = sum(pull.gain is Gain.UPGRADE for pull in pulls)
    assert (
        f"3 boosters  ·  0 new cards  ·  {upgrades} upgrades  ·  {game.profile.current.dust} dust"
        in texts(game)
    )
    assert sorted(map(repr, cards_in(screen.page.grid))) == sorted(repr(pull.card) for pull in pulls)
    pad.press(PadButton.Y)
    assert (screen.page, game.profile.current.unseen_boosters) == (screen.shop, ())


def test_a_half_opened_booster_is_there_again_after_quitting(launch):
    game = launch()
    screen = visit(game, routes.BoostersRoute(), beginner(coins=200))
    click(game, "Neutral")
    click(game, screen.page.dealt_cards.cards[0])
    pulls = [dealt.pull for dealt in screen.page.dealt_cards.cards]

    game = launch()
    screen = visit(game, routes.BoostersRoute(), game.profile.current)
    assert [dealt.pull for dealt in screen.page.dealt_cards.cards] == pulls
    assert game.profile.current.coins == 100
    click(game, "Turn all")
    click(game, "One more for 100")
    assert (game.profile.current.coins, len(screen.page.dealt_cards.face_down)) == (0, 3)


def test_new_cards_say_what_they_do_to_the_deck_and_can_be_taken_out(game, pad):
    first, second = ("fire 1/1 ultimate", "fire 2/2"), ("fire 3/3 ultimate",)
    boosters = tuple(
        Booster(Element.FIRE, tuple(Pull(parse_card(text), Gain.NEW) for text in cards))
        for cards in (first, second)
    )
    visit(game, routes.BoostersRoute(), beginner(*first, *second, unseen_boosters=boosters))
    assert "joined" not in texts(game)
    click(game, "Turn all")
    assert "2 new cards joined your deck, which now has 32. Strength 100 → 113." in texts(game)
    pad.choose("Choose which stay")
    choose_card(game, game.dialogs.top.grid, parse_card("fire 2/2"), pad)
    assert "1 new card joined your deck, which now has 31. Strength 100 → 113." in texts(game)
    pad.press(PadButton.B)
    click(game, "Skip to summary")
    assert "2 new cards joined your deck, which now has 32. Strength 100 → 125." in texts(game)
    click(game, "Choose which stay")
    click(game, "Remove all")
    assert game.profile.current.deck == beginner().deck


def test_a_booster_without_a_new_card_tells_of_its_upgrade_and_what_the_dust_will_buy(game):
    upgrade = Pull(deck_cards(beginner())[0].with_rarity(Rarity.RARE), Gain.UPGRADE, 50)
    booster = Booster(Element.NEUTRAL, (upgrade, PULLS[1], PULLS[3]))
    visit(game, routes.BoostersRoute(), beginner(unseen_boosters=(booster,), dust=350))
    with announced() as heard:
        click(game, "Turn all")
    news = (
        "1 card of your deck grew stronger at the same cost. "
        "After chapter 5, your 350 dust will upgrade 3 cards of your deck. Strength 100 → 110."
    )
    assert news in texts(game)
    assert len(heard) == 4 and heard[-1] == news
