"""Plays a whole expedition in the window: every pick, step and duel, by mouse and then by pad."""

import os
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from time import process_time

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

from cardsapp.app.launch import application
from cardsapp.selftest.drivers import GamepadDriver, MouseDriver
from cardsapp.shell import routes
from cardsapp.storage.folders import Folders
from cardsapp.storage.profiles.save import SaveFile
from engine.ai.player import decide
from engine.duel.ai_level import AiLevel
from engine.duel.commands import format_command
from tests.support.expedition_player import ByMouse, ByPad, make_move
from tests.support.game import launch_game, quit_game, settle, type_text, wait_until
from tests.support.pad import Pad


def play_duel(game, driver):
    """Returns how many commands the player gave."""
    board, given = driver.board, 0
    session = board.session
    while True:
        wait_until(lambda: session.is_over or board.is_waiting, 120)
        if session.is_over:
            break
        for command in decide(session.view, AiLevel.HARD, 0):
            wait_until(lambda: board.is_waiting)
            before = len(session.match.record.commands)
            driver.play(command)
            assert session.match.record.commands[before] == format_command(command)
            given += 1
    wait_until(lambda: game.navigator.shows(routes.ExpeditionRoute))
    settle()
    return given


def play_run(folder, device, seed):
    game, started = launch_game(Folders(folder)), process_time()
    before, pad = game.profile.current, Pad(game)
    hands, driver = (
        (ByPad(pad), GamepadDriver(game, pad)) if device == "pad" else (ByMouse(game), MouseDriver(game))
    )
    for name in ("More modes", "Expedition", "Enter a seed"):
        hands.choose(name)
    if device == "pad":
        pad.choose("Enter a seed")
        pad.spell(seed)
    else:
        type_text(game, seed)
    if game.dialogs.top:
        hands.choose("OK")
    moves = commands = 0
    while not (run := game.profile.current.expedition).is_over:
        make_move(game, hands)
        moves += 1
        assert SaveFile(game.profile.folder).read().profile.expedition == game.profile.current.expedition
        if game.navigator.shows(routes.DuelRoute):
            commands += play_duel(game, driver)
    hands.choose("Done")
    after = game.profile.current
    assert [past.deck for past in after.past_runs] == [run.deck]
    assert all(
        getattr(after, name) == getattr(before, name)
        for name in ("collection", "coins", "dust", "experience")
    )
    print(
        f"By {device}: {run.phase} after {run.duels_won} wins and {len(run.lost_at)} defeats; "
        f"{moves} moves and {commands} commands in duels; {process_time() - started:.0f} s of CPU time",
        flush=True,
    )
    pad.unplug()
    quit_game(game)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--device", choices=("mouse", "pad"), action="append")
    parser.add_argument("--seed", default="fern")
    arguments = parser.parse_args()
    app = application()
    for device in arguments.device or ("mouse", "pad"):
        with tempfile.TemporaryDirectory() as folder:
            play_run(Path(folder), device, arguments.seed)
