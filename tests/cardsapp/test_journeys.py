"""Stretches of a career, played through the real screens."""

from attrs import evolve

from cardsapp.input.actions import Device
from cardsapp.input.bindings import PadButton
from cardsapp.selftest.drivers import GamepadDriver, MouseDriver
from cardsapp.shell import routes
from engine.ai.player import decide
from engine.cards.card import base_cards
from engine.cards.elements import Element
from engine.cards.keywords import Keyword
from engine.cards.notation import parse_card
from engine.cards.rarity import Rarity
from engine.duel.ai_level import AiLevel
from engine.progress.decks import fill, in_deck, set_cards
from engine.progress.gaining import gain_card
from engine.progress.levels import experience_for
from engine.progress.skill_tree import MAX_RANKS, Skill
from tests.support.campaign import beaten
from tests.support.card_screens import add_to_deck, buy_and_open_booster, choose, design_card, learn_skill
from tests.support.career import wait_for_filing
from tests.support.game import click, find, settle, texts, wait_until
from tests.support.pad import Pad
from tests.support.profiles import beginner
from tests.support.scorebook_screens import stored_plays


def play_to_the_result(game, driver):
    """The computer chooses the player's moves, and the driver's device makes them."""
    board = driver.board
    session = board.session
    wait_until(lambda: board.is_waiting)
    while not session.is_over:
        driver.play(decide(session.view, AiLevel.NORMAL, 1)[0])
        wait_until(lambda: session.is_over or board.is_waiting)
    wait_until(lambda: game.navigator.shows(routes.ResultRoute))
    settle()


def win_the_next_stage(game, pad=None):
    """A rebalanced campaign may take more than one try."""
    stages_won = game.profile.current.stages_won
    choose(game, "Campaign", pad)
    for _ in range(5):
        choose(game, "Duel", pad)
        play_to_the_result(game, GamepadDriver(game, pad) if pad else MouseDriver(game))
        if game.profile.current.stages_won > stages_won:
            return
        choose(game, "Try again", pad)
    raise AssertionError("the stage was lost five times")


def test_a_new_player_s_first_evening_is_all_there_after_quitting(launch):
    game = launch(first_start=True)
    game.profile.update(evolve(game.profile.current, seed=1))
    click(game, "Skip")

    win_the_next_stage(game)
    earned = game.profile.current.coins
    assert "You have reached level" in texts(game) and "Next: Odda" in texts(game)
    click(game, "Main menu")

    click(game, "Boosters")
    booster = buy_and_open_booster(game)
    click(game, "Back")

    click(game, "Deck")
    spare = add_to_deck(game)
    click(game, "Back")

    click(game, "Skills")
    learn_skill(game, Skill.TOUGH)
    click(game, "Back")
    before_quitting = game.profile.current
    click(game, "Quit")
    assert not game.window.isVisible()

    game = launch(first_start=True)
    profile = game.profile.current
    assert profile == before_quitting and game.dialogs.top is None
    assert (profile.stages_won, profile.experience, profile.coins) == (1, earned, earned - 100)
    assert all(profile.collection[pull.card].rarity >= pull.card.rarity for pull in booster.pulls)
    assert (profile.unseen_boosters, profile.ranks) == ((), {Skill.TOUGH: 1})
    assert in_deck(profile, spare)
    assert len(list(game.profile.folder.glob("replays/*.json"))) == profile.duels_started
    assert find(game, "Campaign").status == "Stage 1-2 · Odda"
    assert find(game, "Deck").status == "31 cards"


def test_beating_the_boss_of_chapter_5_opens_the_workshop_for_a_design(launch):
    champion = beginner(stages_won=49, dust=500, experience=experience_for(40), ranks=MAX_RANKS)
    for card in base_cards(Element.AIR):
        champion = gain_card(champion, card.with_rarity(Rarity.ULTIMATE))
    game = launch()
    game.profile.update(fill(set_cards(champion, []), champion.collection))
    assert not find(game, "Workshop").available

    win_the_next_stage(game)
    assert "The workshop is open" in texts(game)
    click(game, "Main menu")

    click(game, "Workshop")
    design_card(game, "Größe <b>{0}", [Element.FIRE, Element.WATER], [Keyword.TAUNT])

    profile = launch().profile.current
    assert profile.collection.designs() == (parse_card('fire+water 3/3 taunt "Größe <b>{0}"'),)
    assert (profile.dust, profile.deck.cards[-1].name) == (0, "Größe <b>{0}")


def test_a_whole_evening_on_the_sofa_needs_nothing_but_the_pad(launch, request):
    game = launch(first_start=True)
    game.profile.update(evolve(game.profile.current, seed=1))
    pad = Pad(game)
    request.addfinalizer(pad.unplug)
    pad.choose("Skip")
    win_the_next_stage(game, pad)
    pad.leave()

    pad.choose("Boosters")
    booster = buy_and_open_booster(game, pad=pad)
    pad.leave()
    pad.choose("Deck")
    spare = add_to_deck(game, pad=pad)
    pad.leave()
    pad.choose("Skills")
    learn_skill(game, Skill.TOUGH, pad)
    pad.leave()

    # The 49 duels up to the workshop's door are more of the first.
    game.profile.update(evolve(game.profile.current, stars=beaten(50), dust=500))
    pad.choose("Workshop")
    design_card(game, "Bär", [Element.EARTH], pad=pad)
    pad.leave()

    pad.choose("Scorebook")
    form = game.navigator.screen.page
    pad.choose("Bowling")
    pad.choose(game.profile.current.name)
    pad.go_to(form.scores.cells)
    pad.press(PadButton.A)
    pad.spell("9+8")
    pad.press(PadButton.Y, PadButton.A)
    pad.leave()

    profile = game.profile.current
    assert all(pull.card in profile.collection for pull in booster.pulls)
    assert in_deck(profile, spare)
    assert profile.ranks == {Skill.TOUGH: 1}
    assert [card.name for card in profile.collection.designs()] == ["Bär"]
    wait_for_filing(game)
    assert {play.game.name for play in stored_plays(game)} == {"Cards", "Bowling"}
    assert game.input.device is Device.GAMEPAD
