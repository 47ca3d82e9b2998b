"""Writing a file so that a crash leaves the old content or the new, never a mix."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from cardsapp.system.renaming import rename

if sys.platform != "win32":
    import fcntl

# The draft's name is longer than the file's, and must still fit the file system's limit.
_DRAFT_NAME_LETTERS = 50


def write_atomically(path: Path, content: bytes) -> None:
    """Writes the file whole, or raises `OSError` and leaves it as it was."""
    with replacing(path) as file:
        file.write(content)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Gives a draft beside the file, then syncs and renames it. Permissions and symbolic links stay."""
    if path.exists() and not path.is_file():
        with path.open("wb") as stream:  # a pipe or a device must not be replaced
            yield stream
        return
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name[-_DRAFT_NAME_LETTERS:]}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            with suppress(OSError):  # the file is new, or the file system has no permissions
                shutil.copymode(path, draft)
            yield file
            sync_file(file)
        rename(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    sync_folder(path.parent)


def sync_file(file: BinaryIO) -> None:
    file.flush()
    _sync(file.fileno())


def sync_folder(folder: Path) -> None:
    """Makes a rename in it durable. Windows and some network drives cannot, and need not."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        # There fsync leaves the data in the drive's cache. Network drives refuse this call.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
