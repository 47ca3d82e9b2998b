"""What can be done with a scorebook that does not open."""

from pathlib import Path

from cardsapp.scorebook.store.database import set_aside


def start_new_scorebook(damaged: Path) -> Path:
    """Returns where the damaged file is kept."""
    return set_aside(damaged.parent)
