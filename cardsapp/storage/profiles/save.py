"""One profile's save file and its earlier copies."""

import os
import shutil
from contextlib import suppress
from datetime import date, datetime
from enum import Enum, auto
from itertools import pairwise
from pathlib import Path

from attrs import evolve, frozen

from cardsapp.storage.atomic import write_atomically
from cardsapp.storage.profiles.format import (
    DamagedSaveError,
    Decoded,
    NewerSaveError,
    decode_profile,
    encode_profile,
)
from cardsapp.storage.profiles.lock import FolderLock
from cardsapp.system.renaming import rename
from engine.career.damage import Damage
from engine.career.profile import Profile
from engine.career.repair import SEPARATE_PARTS, restore

SAVE_NAME = "profile.json"
RECENT_COPIES = 3
DAILY_COPIES = 7


class Condition(Enum):
    INTACT = auto()
    REPAIRED = auto()
    FROM_COPY = auto()
    LOST = auto()


@frozen
class Reading:
    """The best state, if there is one, and the files that could not be used.

    `damage` names the bad parts of the file that was used, which is then `partly_damaged`.
    """

    profile: Profile | None
    condition: Condition
    damaged: tuple[Path, ...] = ()
    damage: tuple[Damage, ...] = ()
    partly_damaged: Path | None = None


class SaveFile:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.lock = FolderLock(folder)
        self.path = folder / SAVE_NAME
        self._copies = folder / "copies"
        self._recent = [self._copies / f"recent-{age}.json" for age in range(1, RECENT_COPIES + 1)]
        self._copied = False

    def exists(self) -> bool:
        return self.path.exists() or any(self._copies.glob("*.json"))

    def read(self) -> Reading:
        """Changes nothing on disk. Raises `NewerSaveError`, or `OSError` if a file cannot be read."""
        damaged: list[Path] = []
        last_resort = None
        for path in (self.path, *self._recent, *self._dailies()):
            try:
                decoded = decode_profile(path.read_bytes())
            except (FileNotFoundError, NotADirectoryError):
                continue
            except DamagedSaveError:
                damaged.append(path)
                continue
            if all(each.part in SEPARATE_PARTS for each in decoded.damage):
                return self._reading(path, decoded, damaged)
            # An earlier copy loses less than a save without its cards, coins or campaign.
            last_resort = last_resort or (path, decoded)
            damaged.append(path)
        if last_resort:
            return self._reading(*last_resort, damaged)
        return Reading(None, Condition.LOST, tuple(damaged))

    def _reading(self, path: Path, decoded: Decoded, damaged: list[Path]) -> Reading:
        profile, damage = decoded.profile, []
        for each in decoded.damage:
            restored = self._restored(profile, each) if each.part in SEPARATE_PARTS else None
            profile = restored or profile
            damage.append(evolve(each, restored=restored is not None))
        condition = Condition.REPAIRED if damage else Condition.INTACT
        return Reading(
            profile,
            condition if path == self.path else Condition.FROM_COPY,
            tuple(other for other in damaged if other != path),
            tuple(damage),
            path if damage else None,
        )

    def _restored(self, profile: Profile, damage: Damage) -> Profile | None:
        """The profile with the part from the newest recent copy in which it is good."""
        for path in self._recent:
            with suppress(OSError, DamagedSaveError, NewerSaveError):
                copy = decode_profile(path.read_bytes())
                if damage not in copy.damage and (restored := restore(profile, damage, copy.profile)):
                    return restored
        return None

    def set_aside(self, reading: Reading) -> None:
        """Nothing overwrites the files in the folder `damaged`, so they can still be mended by hand."""
        self.lock.acquire()
        for path in filter(None, (*reading.damaged, reading.partly_damaged)):
            aside = self.folder / "damaged" / f"{datetime.now():%Y-%m-%d-%H%M%S-%f}-{path.name}"
            aside.parent.mkdir(exist_ok=True)
            with suppress(FileNotFoundError):
                if path == reading.partly_damaged:
                    write_atomically(aside, path.read_bytes())  # it is the best state until the next write
                else:
                    rename(path, aside)

    def write(self, profile: Profile) -> None:
        """Raises `InUseError` or `OSError`, and the save is then as it was."""
        self.lock.acquire()
        # Failed attempts must not push the earlier copies out, so one state is copied only once.
        if not self._copied and self.path.exists():
            with suppress(OSError):
                self._keep_copies()
            self._copied = True
        write_atomically(self.path, encode_profile(profile))
        self._copied = False

    def sweep(self) -> None:
        """Removes the drafts that a crash left. Only for the holder of the lock."""
        with suppress(OSError):
            for draft in (*self.folder.glob(".*.json.*.tmp"), *self._copies.glob(".*.tmp")):
                draft.unlink()

    def _keep_copies(self) -> None:
        self._copies.mkdir(exist_ok=True)
        for older, newer in pairwise(reversed(self._recent)):
            with suppress(FileNotFoundError):
                rename(newer, older)
        try:
            os.link(self.path, self._recent[0])  # costs no writing: the save is replaced, never changed
        except OSError:
            shutil.copyfile(self.path, self._recent[0])

        today = self._copies / f"daily-{date.today()}.json"
        if not today.exists():
            write_atomically(today, self.path.read_bytes())
            for old in self._dailies()[DAILY_COPIES:]:
                old.unlink()

    def _dailies(self) -> list[Path]:
        return sorted(self._copies.glob("daily-*.json"), reverse=True)
