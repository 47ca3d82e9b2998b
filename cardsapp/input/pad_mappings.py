"""The user's `gamecontrollerdb.txt`, which tells SDL the buttons of further gamepads."""

import re
from pathlib import Path
from typing import Any

from attrs import frozen

from cardsapp.storage.decoding import UnreadableError, decode, read_bytes

_MAX_BYTES = 5_000_000
_MAPPING = re.compile(r"([0-9a-fA-F]{32}|xinput|default|hidapi),[^,]*,.*:.*")
_PLATFORM = re.compile(r"platform:\s*([^,]*)")


@frozen
class MappingFaults:
    unreadable: str = ""
    bad_lines: tuple[int, ...] = ()


def add_mappings(sdl: Any, path: Path) -> MappingFaults:
    """Gives SDL the file's mappings one by one. Its own reader needs UTF-8, and a platform in each."""
    try:
        lines = decode(read_bytes(path, _MAX_BYTES)).splitlines() if path.exists() else []
    except (UnreadableError, OSError) as error:
        return MappingFaults(unreadable=str(error))
    here, bad_lines = sdl.SDL_GetPlatform().decode().lower(), []
    for number, line in enumerate(map(str.strip, lines), start=1):
        platform = _PLATFORM.search(line)
        if not line or line.startswith("#") or (platform and platform[1].strip().lower() != here):
            continue
        if not _MAPPING.fullmatch(line) or sdl.SDL_GameControllerAddMapping(line.encode()) < 0:
            bad_lines.append(number)
    return MappingFaults(bad_lines=tuple(bad_lines))
