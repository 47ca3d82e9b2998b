import pytest
from PySide6.QtCore import Qt

from cardsapp.selftest.drivers import GamepadDriver, MouseDriver
from cardsapp.shell import routes
from engine.duel.commands import Attack, Discard
from tests.support.game import click, press, settle, texts, toast, wait_until

FINISH = [Attack(0, None), Attack(1, None), Attack(2, None), Attack(3, None)]


def wait_for_turn(screen):
    wait_until(lambda: screen.board.is_waiting)
    settle()


@pytest.mark.parametrize("by_pad", [False, True], ids=["mouse", "pad without automatic draws"])
def test_the_tutorial_can_be_played_to_its_end(game, pad, by_pad):
    driver = GamepadDriver(game, pad) if by_pad else MouseDriver(game)
    game.settings.update(auto_draw=not by_pad)
    before = game.profile.current
    click(game, "Tutorial")
    screen, taught = game.navigator.screen, set()
    wait_for_turn(screen)
    for number in range(1, 22):
        assert f"{number} / {22 if by_pad else 18}" in texts(game).splitlines()
        assert screen.guide.coach.height() == screen.guide.coach.heightForWidth(screen.guide.coach.width())
        taught.add(screen.guide.coach.title.text())
        driver.play(screen.guide.next_command)
        wait_for_turn(screen)
        if screen.guide.next_command is None:
            break
    assert taught == {"Mana", "Drawing", "Attacking", "Advantage", "Pairs", "Face down", "Fusing"}
    assert "Your turn to win" in texts(game)
    assert [(each.attack, each.life) for each in screen.board.session.view.board(0)][-1] == (6, 8)
    for command in FINISH:
        driver.play(command)
    wait_until(lambda: game.dialogs.top)
    assert "Tutorial complete" in texts(game)
    driver.choose("To the campaign")
    assert game.navigator.shows(routes.CampaignRoute)
    assert game.profile.current == before


def test_it_holds_back_what_the_lesson_does_not_ask_for(game):
    click(game, "Tutorial")
    wait_for_turn(game.navigator.screen)
    MouseDriver(game).play(Discard(0))
    assert game.navigator.screen.match.record.commands == ()
    assert toast(game)


def test_it_is_offered_at_first_start_and_can_be_left(launch):
    game = launch(first_start=True)
    click(game, "Start tutorial")
    assert game.navigator.shows(routes.TutorialRoute)
    press(game, Qt.Key.Key_Escape)
    click(game, "Leave tutorial")
    assert game.navigator.shows(routes.MainMenuRoute)
    assert launch(first_start=True).dialogs.top is None
