"""One writer for each profile. The operating system holds the lock, and releases it when the process dies."""

from pathlib import Path

from filelock import FileLock, Timeout


class InUseError(Exception):
    """Another running copy of the game has the profile open."""


class FolderLock:
    def __init__(self, folder: Path) -> None:
        self._lock = FileLock(folder / "lock", blocking=False, thread_local=False)

    def acquire(self) -> None:
        """Does nothing if the lock is held already. Raises `OSError` if the folder cannot be written."""
        try:
            if not self._lock.is_locked:
                self._lock.acquire()
        except Timeout:
            raise InUseError from None

    def release(self) -> None:
        self._lock.release()
