import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from cardsapp.art.icons import Glyph
from cardsapp.board.card_item import CardMark
from cardsapp.board.spots import DECK, DISCARD, END_TURN, ENEMY_HERO, FIELD, Area, Spot
from cardsapp.selftest.drivers import MouseDriver
from tests.support.duels import creature, crowded_duel, enemy, given, hand, open_duel, position, skirmish
from tests.support.game import press, settle, texts, toast, wait_until

LEFT, MIDDLE, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton, Qt.MouseButton.RightButton


@pytest.fixture
def board(game):
    return open_duel(game, skirmish())


@pytest.fixture
def mouse(game):
    return MouseDriver(game)


def marks(board, area):
    return [item.look.mark for item in board.board_scene.rows[area]]


def forecasts(board):
    return [sprite.details for sprite in board.presenter.overlay.forecasts if sprite.isVisible()]


@pytest.mark.parametrize("gesture", ["drag", "click"])
def test_cards_are_dragged_or_clicked_to_their_target(board, mouse, gesture):
    for source, target in ((hand(0), FIELD), (hand(1), DISCARD), (creature(0), enemy(0))):
        if gesture == "drag":
            mouse.drag(source, target)
        else:
            mouse.click(source)
            mouse.click(target)
    assert given(board) == ["play h1", "discard h2", "attack b1 e1"]


def test_a_fusion_shows_its_result_above_the_target_and_waits(board, mouse):
    mouse.drag(hand(0), creature(0))
    result = board.presenter.overlay.fusion.card
    assert (result.look.shown.attack, result.look.shown.life) == (4, 4)
    target = board.board_scene.card(creature(0)).pose
    assert result.pose.x == target.x and result.pose.rect.bottom() < target.rect.top()
    assert not any(
        result.pose.rect.intersects(item.pose.rect) for item in board.board_scene.rows[Area.ENEMY_ROW]
    )
    mouse.click(Spot(Area.CANCEL))
    assert given(board) == [] and not result.isVisible()
    mouse.drag(hand(0), creature(0))
    mouse.click(Spot(Area.CONFIRM))
    assert given(board) == ["fuse h1 b1"]


def test_the_middle_button_plays_face_down_and_the_owner_still_sees_the_card(board, mouse):
    mouse.click(hand(1), MIDDLE)
    mouse.move(creature(2))
    assert given(board) == ["play h2 down"]
    assert board.inspector.card.isVisible() and board.inspector.card.look.shown.life == 3


def test_the_card_menu_greys_and_explains_what_is_not_possible(game, board, mouse):
    mouse.click(hand(2), RIGHT)
    entries = {button.text(): button.available for button in game.dialogs.top.buttons}
    assert entries == {
        "Play": False,
        "Play face down": False,
        "Fuse": True,
        "Discard": True,
        "Sort hand": True,
    }
    assert "You don’t have enough mana." in texts(game)
    mouse.choose("Fuse")
    mouse.click(hand(0))
    mouse.click(Spot(Area.CONFIRM))
    assert given(board) == ["fuse h3 h1"]


def test_playable_cards_and_legal_targets_are_marked(game, mouse):
    own = {"hand": ["fire 2/2", "earth 9/9"], "board": ["water 3/4", "water 0/4"]}
    board = open_duel(game, position(own, {"board": ["fire 1/1", "air 1/1 taunt"]}))
    assert marks(board, Area.HAND) == [CardMark.PLAYABLE, CardMark.NONE]
    assert marks(board, Area.ROW) == [CardMark.READY, CardMark.NONE]
    mouse.pick_up(creature(0))
    assert marks(board, Area.ENEMY_ROW) == [CardMark.NONE, CardMark.TARGET]
    mouse.move(enemy(0))
    assert "Taunt" in board.presenter.overlay.caption.details[0]
    mouse.let_go(enemy(0))
    assert (given(board), toast(game)) == ([], "Creatures with Taunt must be attacked first.")


def test_aiming_shows_both_damages_and_who_would_die(board, mouse):
    mouse.pick_up(creature(0))
    mouse.move(enemy(0))
    assert forecasts(board) == [("−3", "½", None), ("−6", "×2", Glyph.SKULL)]
    mouse.move(enemy(1))
    assert forecasts(board) == [("?", "", None)] * 2
    mouse.move(ENEMY_HERO)
    assert forecasts(board) == []
    mouse.let_go(FIELD)


def test_hovering_explains_keywords_but_not_a_hidden_card(game, mouse):
    other = {"board": ["neutral 1/1 taunt", {"card": "fire 1/1 swift", "face_down": True}]}
    board = open_duel(game, position({}, other))
    mouse.move(enemy(0))
    assert [note.title for note in board.inspector.notes] == ["Neutral · Common", "Taunt"]
    mouse.move(enemy(1))
    assert [note.title for note in board.inspector.notes] == ["Face down"]
    assert not board.inspector.card.isVisible()


def test_hovering_a_hero_says_whose_creatures_its_traits_and_skills_help(game, mouse):
    perks = {"traits": ["bulwark"], "skills": {"strong": 1}}
    board = open_duel(game, position(perks, perks))
    mouse.move(ENEMY_HERO)
    assert [note.text for note in board.inspector.notes][1:] == [
        "This mage’s cards have +1 life.",
        "This mage’s creatures have +1 attack.",
    ]
    mouse.move(Spot(Area.HERO))
    assert [note.text for note in board.inspector.notes] == [
        "Your cards have +1 life.",
        "Your creatures have +1 attack.",
    ]


def lose_focus(game, mouse):
    other = QWidget()
    other.show()
    other.activateWindow()
    wait_until(other.isActiveWindow)
    other.close()
    game.window.activateWindow()
    wait_until(game.window.isActiveWindow)


@pytest.mark.parametrize(
    "interrupt",
    [
        pytest.param(lambda game, mouse: press(game, Qt.Key.Key_Escape), id="escape"),
        pytest.param(lambda game, mouse: mouse.click(FIELD, RIGHT), id="right click"),
        pytest.param(lambda game, mouse: press(game, Qt.Key.Key_Left), id="another device"),
        lose_focus,
    ],
)
def test_an_interrupted_drag_changes_nothing(game, board, mouse, interrupt):
    for source, target in ((hand(0), FIELD), (creature(0), enemy(0))):
        mouse.move(DECK)
        mouse.pick_up(source)
        assert board.controller.selection.dragging
        interrupt(game, mouse)
        mouse.let_go(target)
        assert (given(board), game.dialogs.top, board.controller.selection.source) == ([], None, None)
        assert board.board_scene.card(source).pose.x == board.board_scene.home(source).x


@pytest.mark.parametrize(
    ("spot", "button", "command"), [(DECK, LEFT, "draw"), (hand(1), MIDDLE, "play h2 down")]
)
def test_a_double_click_gives_one_command(game, mouse, spot, button, command):
    board = open_duel(game, position({"hand": ["air 1/1"] * 4}))
    mouse.move(spot)
    QTest.mouseDClick(game.window.windowHandle(), button, pos=mouse.point(spot))
    settle()
    assert given(board) == [command]


def test_ending_the_turn_with_attacks_left_warns_unless_switched_off(game, board, mouse):
    mouse.click(END_TURN)
    assert "1 creature can still attack." in texts(game)
    mouse.choose("Cancel")
    assert given(board) == []
    game.settings.update(warn_end_turn=False)
    mouse.click(END_TURN)
    assert given(board)[0] == "end"


def test_undo_brings_the_card_back(game, board, mouse):
    mouse.drag(hand(0), FIELD)
    mouse.click(Spot(Area.UNDO))
    assert given(board) == []
    assert [item.look.shown.attack for item in board.board_scene.rows[Area.HAND]] == [2, 1, 9]
    mouse.click(Spot(Area.UNDO))
    assert "only undo" in toast(game)


def test_each_of_sixty_cards_in_a_row_can_be_pointed_at_and_read(game, mouse):
    board = open_duel(game, crowded_duel())
    for area in (Area.HAND, Area.ROW, Area.ENEMY_ROW):
        y = board.rect_of(Spot(area)).center().y()
        assert {board.board_scene.spot_at(board.mapToScene(x, y)) for x in range(0, board.width(), 4)} >= {
            Spot(area, index) for index in range(60)
        }
        mouse.move(Spot(area, 37))
        assert board.inspector.card.look.shown == board.board_scene.shown(area)[37]
    mouse.drag(hand(37), FIELD)
    assert given(board) == ["play h38"]
