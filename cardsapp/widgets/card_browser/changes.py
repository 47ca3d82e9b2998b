"""Carries a player's wish to the engine, and its answer back."""

from collections.abc import Callable

from cardsapp.app.game import Game
from cardsapp.audio.sounds import Sound
from cardsapp.texts.progress import refusal_text
from engine.progress.profile import Profile
from engine.progress.refusal import RefusedError, why_not

Change = Callable[[Profile], Profile]


def obstacle(game: Game, change: Change) -> str | None:
    """Why the change would be refused."""
    reason = why_not(change, game.profile.current)
    return refusal_text(reason) if reason else None


def attempt(game: Game, change: Change, sound: Sound | None = None) -> bool:
    """Makes the change, or tells the player why not."""
    try:
        changed = change(game.profile.current)
    except RefusedError as refused:
        game.refuse(refusal_text(refused.reason))
        return False
    game.profile.update(changed)
    if sound:
        game.audio.play(sound)
    return True
