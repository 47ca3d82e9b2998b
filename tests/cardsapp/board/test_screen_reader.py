from random import Random

import pytest
from attrs import evolve
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QApplication

from cardsapp.board.narrator import READING
from cardsapp.board.spots import DECK, ENEMY_HERO
from cardsapp.input.actions import Action
from cardsapp.models.match import Match
from cardsapp.selftest.drivers import KeyboardDriver
from cardsapp.shell import routes
from cardsapp.texts.cards import card_name
from engine.cards.notation import parse_card
from engine.duel.commands import End, parse_command
from engine.duel.setup import Person, Script
from tests.support.accessibility import accessible_texts, announced, focused_name
from tests.support.duels import creature, enemy, given, hand, open_duel, position, skirmish
from tests.support.game import click, settle, wait_until
from tests.support.secrets import with_other_secrets
from tests.support.two_players import open_curtain


def name(card):
    return card_name(parse_card(card))


def script(*commands):
    return Person(), Script(tuple(map(parse_command, commands)))


def test_each_place_is_named_with_what_matters_first(game):
    open_duel(game, skirmish())
    keys, names = KeyboardDriver(game), []
    for spot in (hand(0), hand(2), DECK, creature(0), enemy(1), ENEMY_HERO):
        keys.go_to(spot)
        names.append(focused_name(game))
    assert names == [
        f"{name('fire 2/2')}, 2 mana, playable, 2 attack, 2 life, Fire",
        f"{name('earth 9/9')}, 9 mana, 9 attack, 9 life, Earth",
        "Your draw pile, 10 cards, drawing costs 1 mana",
        f"{name('water 3/4')}, 3 attack, 4 life, can attack, Water",
        "Face-down creature",
        "Enemy hero: 30 life, 0 cards in hand",
    ]
    assert {"Your hand", "Your creatures", "Enemy creatures", "You: 30 life, 5 mana"} <= set(
        accessible_texts(game.window)
    )


def test_an_attack_is_previewed_and_told_and_so_is_a_refusal(game):
    open_duel(game, skirmish())
    keys, own, target = KeyboardDriver(game), name("water 3/4"), name("fire 5/6")
    keys.go_to(creature(0))
    keys.press(Action.SELECT)
    keys.go_to(enemy(0))
    assert focused_name(game) == f"Attack {target}. It dies. Yours survives. Deals 6, doubled, takes 3."
    with announced() as heard:
        keys.press(Action.SELECT)
        keys.press(Action.SELECT)
    assert heard == [
        f"{own} attacks {target}. Deals 6, doubled, takes 3. The opponent loses {target}.",
        "This creature has already attacked.",
    ]


def test_the_opponents_turn_is_told_and_can_be_read_again(game):
    record = position({}, {"hand": ["air 2/3", "fire 3/3"], "board": ["earth 4/4"]})
    board = open_duel(game, record, played_by=script("attack b1 hero", "play h1", "play h1 down", "end"))
    with announced() as heard:
        board.controller.give(End())
        wait_until(lambda: board.is_waiting)
        told = " ".join(heard)
        heard.clear()
        for action in READING:
            KeyboardDriver(game).press(action)
    plays = (
        f"The opponent plays: {name('air 2/3')}, 2 attack, 3 life, Air. "
        "The opponent plays: Face-down creature, played for 3 mana."
    )
    assert f"hits you for 4. You have 26 life. {plays} Your turn, Round 6, 6 mana. You draw" in told
    status, cards, own_row, enemy_row, last_turn = heard
    assert status.startswith("You: 26 life, 6 mana. Enemy hero: 30 life, 1 card in hand. Your turn")
    assert cards.startswith("Your hand: 1. ") and own_row == "Your creatures: none."
    assert enemy_row.startswith(f"Enemy creatures: 3. {name('earth 4/4')}, 4 attack")
    assert plays in last_turn and "You draw" not in last_turn


def test_a_key_counts_twice_when_a_reader_has_taken_its_timestamps(game):
    board = open_duel(game, skirmish())
    KeyboardDriver(game).go_to(hand(0))
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease) * 2:
        event = QKeyEvent(kind, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier, 36, 0, 0)
        event.setTimestamp(0)
        QApplication.sendEvent(board, event)
    assert given(board) == ["play h1"]


def all_that_is_read(game, board):
    """Every place with its notes and previews, the reading keys, the piles and the log."""
    texts = []
    board.controller.use_mouse(False)
    with announced() as heard:
        for spot in [spot for row in board.controller.choices.rows for spot in row]:
            board.controller.point_at(spot)
            board.handle_action(Action.INSPECT)
            board.controller.cancel()
            for target in board.controller.choices.targets(spot) if spot.is_own_card else ():
                board.controller.aim(spot)
                board.controller.point_at(target)
                texts.append(focused_name(game))
                board.controller.cancel()
        for action in (*READING, Action.PILES, Action.LOG):
            board.handle_action(action)
            settle()
            texts += accessible_texts(game.window)
            game.dialogs.close_all()
    return texts + heard


@pytest.mark.parametrize("seed", range(2))
def test_a_reader_hears_the_same_whatever_the_hidden_cards_are(game, seed):
    own = {"hand": ["air 1/1 unmask=3+1", "fire 1/1 blaze=2+1"], "board": ["water 3/4"], "draws": 0}
    other = {"hand": ["air 2/3"] * 3, "board": [{"card": "earth 4/4", "face_down": True}, "fire 2/5"]}
    record = position({**own, "deck": ["fire 3/3", "air 5/1", "earth 2/6"]}, other, active=1)
    game.settings.update(auto_draw=False)

    def transcript(start):
        with announced() as heard:
            moves = script("draw", "fuse h1 h2", "end")
            game.navigator.open(routes.DuelRoute(Match(evolve(record, start=start), moves)))
            board = game.navigator.screen.board
            wait_until(lambda: board.is_waiting)
        read = all_that_is_read(game, board)
        game.navigator.back()
        settle()
        return sorted(heard), read

    heard, read = transcript(record.start)
    assert (heard, read) == transcript(with_other_secrets(record.start, 0, Random(seed)))
    assert "Two hidden cards fused." in heard and "A face-down creature is revealed" in " ".join(read)


def test_with_two_players_nothing_of_the_one_who_left_reaches_a_reader(game, monkeypatch):
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    secrets = ["air 2/3", "fire 3/1", "earth 1/7"]
    own = {"hand": secrets[:2], "deck": secrets[2:], "draws": 0}
    game.settings.update(auto_draw=False)
    open_curtain(game, position(own, {"board": ["water 3/4"]}))
    click(game, "Show my cards")
    board = game.navigator.screen.board
    assert name(secrets[1]) in " ".join(all_that_is_read(game, board))
    board.controller.give(parse_command("play h1 down"))
    board.turn_loop.run(False)
    board.controller.give(End())
    wait_until(lambda: name(secrets[2]) in " ".join(accessible_texts(game.window.announcer)))
    board.turn_loop.run(True)
    with announced() as heard:
        wait_until(lambda: game.navigator.shows(routes.CurtainRoute))
        settle()
        texts = accessible_texts(game.window)
        click(game, "Show my cards")
        texts += all_that_is_read(game, game.navigator.screen.board)
    everything = " ".join(texts + heard)
    assert "Face-down creature, played for 2 mana" in everything
    assert not [card for card in secrets if name(card) in everything]
