"""The open profile: it announces each change and sees that it reaches the disk."""

import errno
from collections import deque
from pathlib import Path

from attrs import evolve
from PySide6.QtCore import QObject, QTimer, Signal

from cardsapp.storage.folders import Folders
from cardsapp.storage.profiles.format import NewerSaveError
from cardsapp.storage.profiles.lock import InUseError
from cardsapp.storage.profiles.profile_store import ProfileEntry, ProfileStore
from cardsapp.storage.profiles.save import Condition, Reading, SaveFile
from cardsapp.system.language import translate
from cardsapp.texts.save_damage import damage_text
from engine.career.profile import Profile
from engine.progress.decks import with_decks_of
from engine.progress.names import checked_name

RETRY_MS = 3000
DECK_CHANGES_KEPT = 200


class ProfileModel(QObject):
    changed = Signal()
    switched = Signal()
    notice = Signal(str)

    current: Profile
    _save: SaveFile

    def __init__(self, folders: Folders) -> None:
        super().__init__()
        self.store = ProfileStore(folders)
        self._early_notices: list[str] | None = []
        self._to_set_aside: Reading | None = None
        self.before_deck_changes: deque[Profile] = deque(maxlen=DECK_CHANGES_KEPT)
        self.unsaved = False
        self.in_use_elsewhere = False
        self._retry = QTimer(self, interval=RETRY_MS)
        self._retry.timeout.connect(self.retry)
        self._open_any()

    @property
    def folder(self) -> Path:
        return self._save.folder

    @property
    def id(self) -> str:
        return self.folder.name

    def take_notices(self) -> list[str]:
        """Returns and clears the notices raised before a window listened. Later ones come by the signal."""
        notices, self._early_notices = self._early_notices or [], None
        return notices

    def update(self, profile: Profile) -> None:
        if profile.decks != self.current.decks:
            self.before_deck_changes.append(self.current)
        self._set(profile)

    def undo_deck_change(self) -> None:
        """Undoes the last change, whichever screen made it.

        One that left with a dismantled card is passed over.
        """
        while self.before_deck_changes:
            undone = with_decks_of(self.current, self.before_deck_changes.pop())
            if undone.decks != self.current.decks:
                self._set(undone)
                return
        self.changed.emit()

    def _set(self, profile: Profile) -> None:
        self.current = profile
        self._write()
        self.changed.emit()

    def retry(self) -> None:
        """Runs by itself while the disk fails or another copy of the game has the profile."""
        if self.unsaved:
            self._write()
        elif self.in_use_elsewhere and _is_deleted(self._save):
            self._tell(_deleted_text(self.current.name))
            self._open_any()
            self._announce_switch(True)
        elif self.in_use_elsewhere and not _is_in_use(self._save):
            self._save.lock.release()
            self._announce_switch(self._open(self.folder))

    def close(self) -> None:
        if self.unsaved:
            self._write()
        self._retry.stop()
        self._save.lock.release()

    def entries(self) -> list[ProfileEntry]:
        others = self.store.entries(but=self.folder)
        own = ProfileEntry(self.folder, self.current.name, self.current)
        return sorted([own, *others], key=lambda entry: entry.name.casefold())

    def switch(self, entry: ProfileEntry) -> None:
        if entry.folder == self.folder:
            return
        if _is_deleted(SaveFile(entry.folder)):
            self._tell(_deleted_text(entry.name))
            self.changed.emit()
        elif self._can_leave():
            left = self._save
            if self._open(entry.folder):
                left.lock.release()
                self._announce_switch(True)

    def create(self, name: str) -> None:
        """Opens the new profile. Raises `RefusedError` for a bad name."""
        name = checked_name(name, (entry.name for entry in self.entries()))
        if self._can_leave():
            self._save.lock.release()
            self._begin(self._fresh(name))
            self._announce_switch(True)

    def rename(self, name: str) -> None:
        """Raises `RefusedError` for a bad name."""
        self.update(evolve(self.current, name=checked_name(name, self.store.names(but=self.folder))))

    def delete(self, entry: ProfileEntry) -> None:
        """The open profile cannot be deleted, so there is always one."""
        if entry.folder == self.folder:
            return
        try:
            self.store.remove(entry.folder)
        except InUseError:
            self._tell(_in_use_text(entry.name))
        except OSError as error:
            text = translate("Profile", "The profile “{name}” could not be deleted: {cause}")
            self._tell(text.format(name=entry.name, cause=_cause(error)))
        self.changed.emit()

    def _fresh(self, name: str) -> Profile:
        return self.store.fresh_profile(name, translate("Profile", "My deck"))

    def _open_any(self) -> None:
        """Opens the profile last used, or else another, or else a new one."""
        if not any(self._open(folder) for folder in self.store.folders()):
            self._begin(self._fresh(translate("Profile", "Player")))

    def _begin(self, profile: Profile) -> None:
        self._adopt(SaveFile(self.store.new_folder()), profile, in_use=False)
        self._write()
        self.store.note_used(self.folder)

    def _open(self, folder: Path) -> bool:
        """Says why, and leaves the open profile as it is, if the folder's cannot be opened."""
        save = SaveFile(folder)
        in_use = _is_in_use(save)
        try:
            reading = save.read()
        except (NewerSaveError, OSError) as error:
            save.lock.release()
            self._tell(_unopened_text(save, error))
            return False
        self._adopt(save, reading.profile or self._fresh(translate("Profile", "Player")), in_use)
        if in_use:
            self._tell(_in_use_text(self.current.name))
            return True
        if reading.condition is not Condition.INTACT:
            self._tell(damage_text(save.folder, reading))
            self._to_set_aside = reading
            self._write()
        save.sweep()
        self.store.note_used(folder)
        return True

    def _adopt(self, save: SaveFile, profile: Profile, in_use: bool) -> None:
        self._save, self.current, self.in_use_elsewhere = save, profile, in_use
        self._to_set_aside = None
        self.before_deck_changes.clear()
        if in_use:
            self._retry.start()
        else:
            self._retry.stop()

    def _write(self) -> None:
        if self.in_use_elsewhere:
            return
        try:
            if self._to_set_aside:
                self._save.set_aside(self._to_set_aside)
                self._to_set_aside = None
            self._save.write(self.current)
        except InUseError:
            # The lock could not be made when the profile was opened, and another copy was quicker since.
            self.unsaved, self.in_use_elsewhere = False, True
            self._retry.start()
            self._tell(_in_use_text(self.current.name))
        except OSError as error:
            if not self.unsaved:
                self.unsaved = True
                self._retry.start()
                self._tell(_unsaved_text(self.folder, error))
        else:
            if self.unsaved:
                self.unsaved = False
                self._retry.stop()
                self._tell(translate("Profile", "Saving works again. Your progress is safe."))

    def _can_leave(self) -> bool:
        if self.unsaved:
            self._write()
        if self.unsaved:
            self._tell(translate("Profile", "This profile is not saved yet, so it has to stay open."))
        return not self.unsaved

    def _announce_switch(self, opened: bool) -> None:
        if opened:
            self.switched.emit()
            self.changed.emit()
        else:
            self._retry.stop()

    def _tell(self, text: str) -> None:
        if self._early_notices is not None:
            self._early_notices.append(text)
        self.notice.emit(text)


def _is_in_use(save: SaveFile) -> bool:
    """Takes the lock if it is free."""
    try:
        save.lock.acquire()
    except InUseError:
        return True
    except OSError:
        pass  # a read-only disk: the first save says so
    return False


def _is_deleted(save: SaveFile) -> bool:
    try:
        return not save.exists()
    except OSError:
        return False  # opening it names the cause


def _deleted_text(name: str) -> str:
    return translate("Profile", "The profile “{name}” has been deleted in another window.").format(name=name)


def _cause(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return translate("Profile", "The disk is full.")
    if error.errno in (errno.EROFS, errno.EACCES, errno.EPERM):
        return translate("Profile", "The folder is write-protected, or access is denied.")
    return f"{error.strerror or error}."


def _in_use_text(name: str) -> str:
    return translate(
        "Profile",
        "The profile “{name}” is open in another window of Cards. "
        "Close that window or choose another profile.",
    ).format(name=name)


def _unsaved_text(folder: Path, error: OSError) -> str:
    return translate(
        "Profile",
        "Your progress could not be saved. {cause} You can play on: the game keeps everything and "
        "tries again every few seconds. Do not quit until it has worked.\n\n{folder}",
    ).format(cause=_cause(error), folder=folder)


def _unopened_text(save: SaveFile, error: NewerSaveError | OSError) -> str:
    if isinstance(error, NewerSaveError):
        return translate(
            "Profile",
            "The profile “{name}” was saved by a newer version of Cards and is left untouched. "
            "Update the game to play it.",
        ).format(name=error.name)
    text = translate("Profile", "A profile could not be read and is left untouched. {cause}\n\n{folder}")
    return text.format(cause=_cause(error), folder=save.folder)
