"""Loads SDL, which serves the gamepad and the sound. The game runs without it if it cannot be loaded."""

import os
import warnings
from importlib import import_module
from types import ModuleType


class SdlUnavailableError(RuntimeError):
    """SDL, or the part of it that was asked for, cannot be loaded."""


def load_sdl() -> ModuleType:
    return _load("sdl2")


def load_mixer() -> ModuleType:
    return _load("sdl2.sdlmixer")


def _load(module: str) -> ModuleType:
    # Qt owns the signals and the window, so SDL never has the focus.
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return import_module(module)
    except (ImportError, OSError, RuntimeError) as error:
        raise SdlUnavailableError(f"SDL cannot be loaded: {error}") from error
