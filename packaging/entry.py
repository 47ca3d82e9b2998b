"""Where the frozen game starts."""

import multiprocessing
import os
import sys

from cardsapp.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # `cards simulate --jobs` starts this program as its workers
    if sys.platform == "win32":
        # The font engine of the layout tests. Wine's DirectWrite ignores the titles' weight.
        os.environ.setdefault("QT_QPA_PLATFORM", "windows:fontengine=freetype")
    sys.exit(main())
