"""Where the frozen game starts."""

import multiprocessing
import sys

from cardsapp.cli import main

if __name__ == "__main__":
    multiprocessing.freeze_support()  # `cards simulate --jobs` starts this program as its workers
    sys.exit(main())
