from random import Random

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGraphicsPixmapItem

from cardsapp.art.cache import pixmaps
from cardsapp.audio.sounds import Sound
from cardsapp.board.card_item import CardItem
from cardsapp.board.forecasts import forecasts
from cardsapp.board.layout import BoardLayout
from cardsapp.board.play_board import PlayBoard
from cardsapp.board.spots import FIELD, Area, Spot
from cardsapp.board.sprite import Depth
from cardsapp.board.view import BoardView
from cardsapp.input.actions import Action
from cardsapp.models.duel_session import SeenMove, moves_of
from cardsapp.models.match import Match
from cardsapp.models.turn_loop import TurnLoop
from cardsapp.selftest.drivers import MouseDriver
from cardsapp.storage.legends import shipped_legends
from cardsapp.storage.settings import Speed
from cardsapp.texts.spoken import spoken_moves, spoken_preview
from engine.duel.commands import Attack, Concede, Discard, End, PlayCard, parse_command
from engine.duel.perks import Perks
from engine.duel.record import replay
from engine.duel.rules import apply, deal
from engine.duel.state import WaitingLegend
from engine.duel.traits import Trait
from engine.duel.view import censor, view_of
from tests.gallery.scenes import finished_picture
from tests.support.animations import ANIMATIONS, frames
from tests.support.background_art import draw_background_art
from tests.support.duels import CAST, creature, enemy, given, hand, mid_duel, open_duel, position, skirmish
from tests.support.game import settle, toast, wait_until


@pytest.fixture
def game(launch):
    return launch(speed=Speed.NORMAL)


def assert_at_rest(board, view):
    """Each card of the view has one item, in its place, and nothing is left over."""
    board.animator.skip()
    stage, other = board.board_scene, 1 - view.seat
    rows = {
        Area.HAND: view.hand(view.seat),
        Area.ROW: view.board(view.seat),
        Area.ENEMY_HAND: view.hand(other),
        Area.ENEMY_ROW: view.board(other),
    }
    for area, cards in rows.items():
        assert [item.look.shown for item in stage.rows[area]] == cards
        assert [item.pose for item in stage.rows[area]] == stage.layout.homes(area, len(cards))
    visible = {item for item in stage.items() if isinstance(item, CardItem) and item.isVisible()}
    assert visible == {*stage.cards(), *[stage.hud.waiting] * bool(view.other.waiting)}
    assert not any(isinstance(item, QGraphicsPixmapItem) for item in stage.items())


def test_input_is_taken_while_the_last_move_still_plays(game):
    board, mouse = open_duel(game, skirmish()), MouseDriver(game)
    mouse.drag(creature(0), enemy(0))
    assert board.animator.is_performing
    mouse.drag(hand(0), FIELD)
    assert board.animator.is_performing
    mouse.drag(hand(0), FIELD)
    assert given(board) == ["attack b1 e1", "play h1", "play h1"]


def test_the_opponent_moves_only_when_the_last_move_has_been_shown(game):
    board = open_duel(game, position({}, {"hand": ["fire 1/1", "fire 1/2"], "board": ["air 2/2"]}, active=1))
    wait_until(lambda: given(board))
    board.animator.pause(True)
    settle()
    assert len(given(board)) == 1
    board.animator.hurry()
    wait_until(lambda: given(board)[1:])
    assert len(given(board)) == 2


def test_the_clock_stops_for_animations_and_the_pause_menu_but_not_the_card_menu(game):
    board = open_duel(game, skirmish())
    assert board.timekeeper.clock.is_running
    board.controller.give(PlayCard(0))
    assert not board.timekeeper.clock.is_running
    board.animator.skip()
    board.controller.point_at(hand(0))
    board.handle_action(Action.OPTIONS)
    assert game.dialogs.top and board.timekeeper.clock.is_running
    game.dialogs.close_all()
    board.handle_action(Action.PAUSE)
    assert not board.timekeeper.clock.is_running


def test_no_timer_runs_on_a_still_board(game):
    draw_background_art()
    board = open_duel(game, skirmish())
    board.controller.give(PlayCard(0))
    assert any(timer.isActive() for timer in board.findChildren(QTimer))
    wait_until(lambda: not (pixmaps().busy or any(timer.isActive() for timer in board.findChildren(QTimer))))
    assert board.animator.is_still


def test_changed_numbers_reach_the_screen(game):
    game.settings.update(speed=Speed.INSTANT)
    board = open_duel(game, skirmish())
    finished_picture(game)
    board.controller.give(Attack(0, 2))
    after_the_fight = finished_picture(game).toImage()
    game.navigator.rebuild()
    settle()
    assert finished_picture(game).toImage() == after_the_fight


def test_with_reduced_motion_no_card_travels(game):
    game.settings.update(reduced_motion=True)
    board, mouse = open_duel(game, skirmish()), MouseDriver(game)
    mouse.drag(creature(0), enemy(0))
    while not board.animator.is_still:
        assert all(item.pose == item.goal for item in board.board_scene.cards())
        assert board.board_scene.card(creature(0)).pose.rect.top() > 470
        board.animator.advance(0.05)


def test_each_event_has_its_sound(game, monkeypatch):
    own = {"hand": ["water 1/1", "air 1/1", "air 1/2", "air 1/3"], "board": ["water 3/9", "fire 5/5"]}
    other = {"board": [{"card": "fire 2/1", "face_down": True}], "life": 6, "deck": []}
    moves = ["draw", "play h1", "discard h1", "fuse h1 h2", "attack b1 e1", "attack b2 hero", "end"]
    record, heard = position(own, other, commands=moves), []
    monkeypatch.setattr(game.audio, "play", heard.append)
    board = BoardView(game.shell, view_of(record.start, 0), CAST)
    for move in moves_of(record, 0):
        board.perform(move)
        board.animator.skip()
    expected = (
        "DRAW PLAY PAIR DISCARD FUSE FUSED FLIP ATTACK STRIKE_WATER ADVANTAGE SHATTER "
        "ATTACK STRIKE_FIRE HERO_HIT HEAL FATIGUE SHATTER VICTORY"
    )
    assert heard == [Sound[name] for name in expected.split()]
    board.show_view(view_of(record.start, 0))
    assert_at_rest(board, view_of(record.start, 0))
    board.deleteLater()


@pytest.mark.parametrize("calm", [False, True])
def test_every_animation_ends_at_a_true_picture(game, calm):
    game.settings.update(reduced_motion=calm)
    board = BoardView(game.shell, view_of(skirmish().start, 0), CAST)
    for record, _ in ANIMATIONS.values():
        board.show_view(view_of(record.start, 0))
        board.animator.skip()
        for _ in frames(board, record, 0.07):
            shown = (item for item in board.board_scene.cards() if item.isVisible())
            assert not calm or all(item.pose == item.goal for item in shown)
        assert_at_rest(board, view_of(replay(record).duel, 0))
    board.deleteLater()


def test_duels_full_of_effects_and_traits_are_previewed_told_and_shown_truly(game):
    legends, traits = list(shipped_legends().values()), list(Trait)
    for seed in range(2):
        rng = Random(seed)
        perks = tuple(Perks.of(traits=rng.sample(traits, 5)) for _ in range(2))
        duel = deal((legends, legends), rng, perks=perks)
        duel.players[1].waiting = WaitingLegend(rng.choice(legends), 7)
        for player in duel.players:
            player.turn, player.mana = 5, 12
        board = BoardView(game.shell, view_of(duel, 0), CAST)
        for _ in range(70):
            if duel.winner is not None:
                break
            player, view = duel.active, view_of(duel, duel.active)
            legal = [command for command in view.legal() if command != Concede()]
            command = rng.choices(legal, [8 if isinstance(each, PlayCard | Attack) else 1 for each in legal])[
                0
            ]
            marked = forecasts(view, command)
            assert spoken_preview(command, view) or not marked
            happened = tuple(censor(event, 0) for event in apply(duel, command))
            assert "??" not in spoken_moves(happened, view_of(duel, 0))
            board.perform(SeenMove(player, command, happened, view_of(duel, 0)))
            board.animator.advance(rng.random())
            assert_at_rest(board, view_of(duel, 0))
        board.deleteLater()


def test_a_heavy_blow_is_wound_up_further_and_takes_longer_than_a_light_one(game):
    def watch(attack):
        record = position({"board": [f"fire {attack}/9"]}, {"board": ["neutral 1/40"]}, 0, ["attack b1 e1"])
        board = BoardView(game.shell, view_of(record.start, 0), CAST)
        attacker = board.board_scene.card(creature(0))
        heights = [attacker.pose.y for _ in frames(board, record) if board.animator.is_performing]
        board.deleteLater()
        return max(heights), len(heights)

    (light_reach, light_time), (heavy_reach, heavy_time) = watch(1), watch(30)
    assert heavy_reach > light_reach + 40 and heavy_time > 1.5 * light_time


def test_the_next_command_lifts_the_darkness_of_a_fusion(game):
    board = open_duel(game, skirmish())

    def is_dark():
        return any(item.zValue() == Depth.VEIL for item in board.board_scene.items())

    board.controller.give(parse_command("fuse h1 h2"))
    assert is_dark()
    board.controller.give(Discard(0))
    assert not is_dark()


def test_a_restricted_board_takes_only_what_is_allowed(game):
    board, mouse, held_back = open_duel(game, skirmish()), MouseDriver(game), []
    board.controller.held_back.connect(held_back.append)
    board.restrict(lambda command: command == PlayCard(1))
    mouse.play(Discard(0))
    assert (held_back, toast(game)) == ([Discard(0)], "That is not part of this step.")
    mouse.play(PlayCard(1))
    board.handle_action(Action.UNDO)
    assert given(board) == ["play h2"]


@pytest.mark.parametrize("seed", range(2))
def test_any_input_at_any_moment_of_an_animation_leaves_a_true_picture(game, seed, monkeypatch):
    rng = Random(seed)

    def think_at_random(loop, view, level):
        commands = [*(command for command in view.legal()[:14] if command != Concede()), End()]
        loop._receive([rng.choice(commands)])

    monkeypatch.setattr(TurnLoop, "_ask", think_at_random)
    board = PlayBoard(game.shell, Match(mid_duel()))
    controller, actions = board.controller, list(Action)
    actions.remove(Action.HINT)
    board.set_attended(True)
    for _ in range(500):
        if board.session.is_over:
            break
        places = [
            *(spot for row in controller.choices.rows for spot in row),
            *map(Spot, board.board_scene.places),
        ]
        spot, chance = rng.choice(places), rng.random()
        if chance < 0.05:
            controller.use_mouse(not controller.by_mouse)
        elif chance < 0.07:
            board.animator.calm = rng.random() < 0.2
            board.board_scene.fit(BoardLayout(*rng.choice([(640, 345), (860, 345)])), 1, 1)
        elif chance < 0.5 or not controller.by_mouse:
            board.handle_action(rng.choice(actions))
        elif controller.selection.dragging:
            controller.drop(spot)
        elif spot.is_own_card and chance < 0.8:
            controller.begin_drag(spot)
        else:
            controller.click(Spot(Area.CONFIRM) if controller.selection.partner else spot)
        if dialog := game.dialogs.top:
            rng.choice(dialog.buttons).click()
            game.dialogs.close_all()
        board.animator.advance(rng.choice([0, 0.05, 0.3, 1]))
        settle()
    board.closing()
    controller.use_mouse(True)
    controller.cancel()
    assert len(given(board)) > 20
    assert_at_rest(board, board.session.view)
    board.deleteLater()
