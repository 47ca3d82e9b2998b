"""What can be done with a scorebook that does not open."""

from pathlib import Path

from cardsapp.scorebook.store.recovery import recover


def start_new_scorebook(damaged: Path) -> Path | None:
    """Returns where the damaged file is kept."""
    return recover(damaged.parent, None).damaged_file
