"""All the profiles in the user's folder: listing, finding, creating and removing them."""

import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import frozen

from cardsapp.storage.atomic import sync_folder, write_atomically
from cardsapp.storage.campaign import shipped_campaign
from cardsapp.storage.folders import Folders
from cardsapp.storage.profiles.format import NewerSaveError
from cardsapp.storage.profiles.save import SaveFile
from cardsapp.system.renaming import rename
from engine.career.profile import Profile, new_profile
from engine.progress.names import checked_name, free_name, same_name

DEFAULT_NAME = "Player"

_DRAFT_PREFIX = ".draft-"
_ABANDONED_SECONDS = 24 * 3600


@frozen
class ProfileEntry:
    """`profile` is None if this version of the game cannot read the save."""

    folder: Path
    name: str
    profile: Profile | None = None

    @property
    def id(self) -> str:
        return self.folder.name


class ProfileStore:
    def __init__(self, folders: Folders) -> None:
        self._root = folders.profiles
        self._removed = folders.root / "deleted-profiles"
        self._last_used = self._root / "last-used"

    def folders(self) -> list[Path]:
        """The last used comes first. No save is read."""
        try:
            found = sorted(folder for folder in self._root.iterdir() if SaveFile(folder).exists())
        except OSError:
            return []
        with suppress(OSError):
            last = self._last_used.read_bytes().decode(errors="replace").strip()
            found.sort(key=lambda folder: folder.name != last)
        return found

    def entries(self, but: Path | None = None) -> list[ProfileEntry]:
        found = (_entry(folder) for folder in self.folders() if folder != but)
        return sorted(found, key=lambda entry: entry.name.casefold())

    def names(self, but: Path | None = None) -> list[str]:
        return [entry.name for entry in self.entries(but)]

    def last_used(self) -> ProfileEntry | None:
        return next(map(_entry, self.folders()), None)

    def named(self, name: str) -> ProfileEntry | None:
        return next((entry for entry in self.entries() if same_name(entry.name, name)), None)

    def new_folder(self) -> Path:
        """A new profile's folder. Its name is the profile's id for good, whatever the profile is called."""
        return self._root / secrets.token_hex(6)

    def fresh_profile(self, wanted_name: str, deck_name: str = "My deck") -> Profile:
        return new_profile(
            shipped_campaign(), free_name(wanted_name, self.names()), secrets.randbits(48), deck_name
        )

    def create(self, name: str) -> ProfileEntry:
        profile = self.fresh_profile(checked_name(name, self.names()))
        save = SaveFile(self.new_folder())
        try:
            save.write(profile)
        finally:
            save.lock.release()
        return ProfileEntry(save.folder, profile.name, profile)

    @contextmanager
    def assembling(self, folder: Path) -> Iterator[Path]:
        """Gives a draft, which becomes the new `folder` in one step unless an error is raised."""
        self._root.mkdir(parents=True, exist_ok=True)
        for abandoned in self._root.glob(f"{_DRAFT_PREFIX}*"):
            with suppress(OSError):
                if time.time() - abandoned.stat().st_mtime > _ABANDONED_SECONDS:
                    shutil.rmtree(abandoned)
        with TemporaryDirectory(prefix=_DRAFT_PREFIX, dir=self._root) as scratch:
            draft = Path(scratch, folder.name)  # one level down, where nobody takes it for a profile
            draft.mkdir()
            yield draft
            rename(draft, folder)
        sync_folder(self._root)

    def note_used(self, folder: Path) -> None:
        with suppress(OSError):  # only a convenience; a failing disk is reported by the save
            write_atomically(self._last_used, folder.name.encode())

    def remove(self, folder: Path) -> None:
        """Moves the folder away, from where it can be moved back. Raises `InUseError` or `OSError`."""
        if not folder.exists():  # another window was quicker
            return
        lock = SaveFile(folder).lock
        lock.acquire()
        lock.release()  # Windows cannot move a folder that holds an open file
        self._removed.mkdir(exist_ok=True)
        places = (self._removed / (f"{folder.name}-{n}" if n > 1 else folder.name) for n in count(1))
        rename(folder, next(place for place in places if not place.exists()))


def _entry(folder: Path) -> ProfileEntry:
    try:
        profile = SaveFile(folder).read().profile
    except NewerSaveError as newer:
        return ProfileEntry(folder, newer.name or folder.name)
    except OSError:
        profile = None
    return ProfileEntry(folder, profile.name if profile else folder.name, profile)
