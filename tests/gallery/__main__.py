"""Renders every screen, and each animation as a strip, to PNG: `python3 run.py screenshots [NAME …]`."""

import os
import tempfile
from argparse import ArgumentParser
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from cardsapp.app.launch import application
from cardsapp.storage.folders import Folders
from tests.gallery.scenes import all_scenes, finished_picture, show_scene
from tests.gallery.strips import write_strips
from tests.support.game import launch_game, quit_game

parser = ArgumentParser(description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help="only the scenes whose names start so")
parser.add_argument("--output", type=Path, default=Path("screenshots"))
parser.add_argument(
    "--view", action="append", metavar="LANG:WIDTHxHEIGHT", help="default: de:1280x720 and en:1920x1080"
)
parser.add_argument("--text-scale", type=float, default=1.0)
arguments = parser.parse_args()

app = application()
arguments.output.mkdir(parents=True, exist_ok=True)
for view in arguments.view or ("de:1280x720", "en:1920x1080"):
    language, size = view.split(":")
    for name, arrange in all_scenes().items():
        if not name.startswith(tuple(arguments.names or [""])):
            continue
        with tempfile.TemporaryDirectory() as folder:
            game = launch_game(Folders(Path(folder)), language, map(int, size.split("x")))
            game.settings.update(text_scale=arguments.text_scale)
            show_scene(game, arrange)
            path = arguments.output / f"{name}-{language}.png"
            finished_picture(game).save(str(path))
            quit_game(game)
            print(path)
write_strips(arguments.output, arguments.names)
