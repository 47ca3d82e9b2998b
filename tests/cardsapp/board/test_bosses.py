from attrs import astuple

from cardsapp.audio.sounds import Sound
from cardsapp.storage.settings import Speed
from cardsapp.texts.mages import boss_lines
from engine.duel.commands import parse_command
from engine.duel.setup import Person, Script
from tests.support.accessibility import announced
from tests.support.campaign import STAGES
from tests.support.duels import IGNAR, legend, open_boss_duel, position
from tests.support.game import wait_until


def test_every_boss_has_lines_of_its_own_and_no_other_mage_has_any():
    assert all(bool(boss_lines(stage.mage)) == stage.mage.is_boss for stage in STAGES)
    lines = [line for stage in STAGES if stage.mage.is_boss for line in astuple(boss_lines(stage.mage))]
    assert len(set(lines)) == 50


def test_a_boss_enters_before_the_deal_and_a_command_cuts_that_short(game, monkeypatch):
    game.settings.update(speed=Speed.NORMAL)
    sounds = []
    monkeypatch.setattr(game.audio, "play", sounds.append)
    board = open_boss_duel(game, position({"turn": 1, "hand": ["fire 1/1"]}, {"turn": 0}))
    while Sound.BOSS not in sounds:
        board.animator.advance(0.05)
    assert Sound.DRAW not in sounds
    board.controller.give(parse_command("play h1"))
    assert board.board_scene.hud.heroes[False].opacity() == 1
    assert board.voice.bubble.details[0] == IGNAR.lines.entrance


def test_a_boss_says_each_line_once_at_its_occasion(game):
    own = {"hand": ["fire 1/1"] * 4, "board": ["water 16/4", "water 2/1"], "life": 20}
    other = {"waiting": {"card": legend("ashhorn").replace("blaze=4", "blaze=40"), "round": 6}}
    moves = Script(tuple(map(parse_command, ["end", "attack b1 hero", "end", "attack b1 hero"])))
    board = open_boss_duel(game, position(own, other), played_by=(Person(), moves))
    with announced() as heard:
        for command in ("fuse h1 h2", "fuse h1 h2", "attack b1 hero", "attack b2 hero", "end", "end", "end"):
            board.controller.give(parse_command(command))
            wait_until(lambda: board.is_waiting)
    lines = IGNAR.lines
    assert [text.split(": ")[1] for text in heard if text.startswith(IGNAR.name)] == [
        lines.on_fusion,
        lines.when_wounded,
        lines.on_legend,
        lines.when_ahead,
    ]
