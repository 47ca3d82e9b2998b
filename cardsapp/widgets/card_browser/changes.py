"""Applies a change to the profile, or says why the engine refuses it."""

from collections.abc import Callable

from cardsapp.audio.sounds import Sound
from cardsapp.models.profile import ProfileModel
from cardsapp.shell.shell import Shell
from cardsapp.texts.progress import refusal_text
from engine.career.profile import Profile
from engine.progress.refusal import RefusedError, why_not

ProfileChange = Callable[[Profile], Profile]


def refusal_for(profile: ProfileModel, change: ProfileChange) -> str | None:
    """Why the change would be refused."""
    reason = why_not(change, profile.current)
    return refusal_text(reason) if reason else None


def attempt(shell: Shell, profile: ProfileModel, change: ProfileChange, sound: Sound | None = None) -> bool:
    """Makes the change, or tells the player why not."""
    try:
        changed = change(profile.current)
    except RefusedError as refused:
        shell.refuse(refusal_text(refused.reason))
        return False
    profile.update(changed)
    if sound:
        shell.audio.play(sound)
    return True
