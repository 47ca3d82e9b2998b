"""`python -m cardsapp` is the `cards` command."""

import sys

from cardsapp.cli import main

if __name__ == "__main__":
    sys.exit(main())
