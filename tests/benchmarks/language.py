"""Lists what a further language would find clipped or untranslated. Arguments choose gallery scenes."""

import os
import sys
import tempfile
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from cardsapp.app.launch import application
from cardsapp.storage.folders import Folders
from tests.gallery.scenes import all_scenes, show_scene
from tests.support.game import launch_game, quit_game
from tests.support.inspection import clipped_text
from tests.support.made_up_language import CODE, untranslated_words, with_made_up_catalogue


def main(names):
    seen = set()
    with tempfile.TemporaryDirectory() as folder, with_made_up_catalogue(Path(folder, "translations")):
        for name, arrange in all_scenes().items():
            if name.startswith(tuple(names or [""])):
                game = launch_game(Folders(Path(folder, name)), CODE)
                show_scene(game, arrange)
                words = untranslated_words(game) - seen
                seen |= words
                print(f"{name}: {' '.join(sorted(words))}", *clipped_text(game), sep="\n    ", flush=True)
                quit_game(game)


if __name__ == "__main__":
    app = application()
    main(sys.argv[1:])
