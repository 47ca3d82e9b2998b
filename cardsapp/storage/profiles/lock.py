"""A lock that the operating system holds for a process, and so releases when the process dies."""

import errno
import sys
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt

    def _take(file: BinaryIO) -> None:
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _take(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


_HELD_BY_ANOTHER = (errno.EAGAIN, errno.EACCES)


class InUseError(Exception):
    """Another running copy of the game has the profile open."""


class FolderLock:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "lock"
        self._file: BinaryIO | None = None

    def acquire(self) -> None:
        """Does nothing if the lock is held already. Raises `OSError` if the folder cannot be written."""
        if self._file is not None:
            return
        self._path.parent.mkdir(parents=True, exist_ok=True)
        file = self._path.open("ab")
        try:
            _take(file)
        except OSError as error:
            # Any other error is a file system without locks, where saving unguarded beats not saving.
            if error.errno in _HELD_BY_ANOTHER:
                file.close()
                raise InUseError from None
        self._file = file

    def release(self) -> None:
        if self._file is not None:
            self._file.close()
            self._file = None
