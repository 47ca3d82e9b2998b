"""Finding a profile's files in a zip file: an export, or a profile's folder that someone packed."""

import io
import re
import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from cardsapp.profile_archive.format import (
    MANIFEST_NAME,
    MOST_FILES,
    MOST_SAVE_BYTES,
    ArchiveError,
    ArchiveProblem,
    check_limits,
    os_failure,
)
from cardsapp.scorebook.problems import size_text
from cardsapp.scorebook.store.opening import FILE_NAME as SCOREBOOK_NAME
from cardsapp.storage.profiles.replays import REPLAY_FOLDER
from cardsapp.storage.profiles.save import SAVE_NAME

_WANTED = re.compile(
    "|".join(map(re.escape, (MANIFEST_NAME, SAVE_NAME, SCOREBOOK_NAME)))
    + rf'|{REPLAY_FOLDER}/[^./][^/<>:"|?*\x00-\x1f]{{0,150}}\.json'
)
# What holds nothing of the player's, and so needs no mention.
_LITTER = re.compile(r"(.*/)?(__MACOSX/.*|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini|lock)")
# A RuntimeError means a compression that this build cannot unpack.
_DAMAGE = (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError)
_ENCRYPTED = 1
_CHUNK_BYTES = 1 << 20
_MOST_INDEX_BYTES = 200 * MOST_FILES


class _ZipSource(io.FileIO):
    """A file that refuses a huge read. `ZipFile` reads its index in one, and would parse it for minutes."""

    def read(self, size: int | None = -1) -> bytes:
        if size and size > _MOST_INDEX_BYTES:
            raise ArchiveError(ArchiveProblem.TOO_MANY_FILES, Path(str(self.name)), limit=MOST_FILES)
        return super().read(size)


class ArchiveReader:
    """A profile's `files`, by their path inside its folder. Every method may raise `ArchiveError`."""

    def __init__(self, archive: ZipFile, path: Path) -> None:
        self._archive, self.path = archive, path
        check_limits(path, [member.file_size for member in archive.infolist()])
        named = [(self._checked_name(member), member) for member in archive.infolist()]
        named = [(name, member) for name, member in named if not member.filename.endswith(("/", "\\"))]
        named = [(name, member) for name, member in named if not _LITTER.fullmatch(name)]
        root = self._root([name for name, _ in named])
        self.files: dict[str, ZipInfo] = {}
        self.left_out: list[str] = []
        for name, member in named:
            inner = name.removeprefix(root)
            if not (name.startswith(root) and _WANTED.fullmatch(inner)):
                self.left_out.append(name)
            elif inner in self.files:
                raise ArchiveError(ArchiveProblem.DAMAGED, path)
            else:
                self.files[inner] = member

    def chunks(self, name: str) -> Iterator[bytes]:
        """Yields the file's content, never more than the size that the index states."""
        member = self.files[name]
        if member.flag_bits & _ENCRYPTED or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise ArchiveError(ArchiveProblem.OTHER_PACKING, self.path)
        try:
            with self._archive.open(member) as file:
                while chunk := file.read(_CHUNK_BYTES):
                    yield chunk
        except (*_DAMAGE, OSError) as error:
            raise ArchiveError(ArchiveProblem.DAMAGED, self.path) from error

    def document(self, name: str) -> bytes:
        if self.files[name].file_size > MOST_SAVE_BYTES:
            raise ArchiveError(ArchiveProblem.SAVE_TOO_LARGE, self.path, limit=size_text(MOST_SAVE_BYTES))
        return b"".join(self.chunks(name))

    def _checked_name(self, member: ZipInfo) -> str:
        path = PureWindowsPath(member.filename)  # knows both slashes, and drives
        if path.anchor or ".." in path.parts or stat.S_ISLNK(member.external_attr >> 16):
            raise ArchiveError(ArchiveProblem.LEADS_OUTSIDE, self.path, name=member.filename[:100])
        return path.as_posix()

    def _root(self, names: list[str]) -> str:
        roots = {name.removesuffix(SAVE_NAME) for name in names if PurePosixPath(name).name == SAVE_NAME}
        if len(roots) != 1:
            raise ArchiveError(
                ArchiveProblem.SEVERAL_PROFILES if roots else ArchiveProblem.NO_PROFILE, self.path
            )
        return roots.pop()


@contextmanager
def open_archive(path: Path) -> Iterator[ArchiveReader]:
    try:
        source = _ZipSource(str(path))
    except OSError as error:
        raise os_failure(ArchiveProblem.CANNOT_READ, path, error) from error
    with source:
        try:
            archive = ZipFile(source)
        except (*_DAMAGE, OSError) as error:
            raise ArchiveError(ArchiveProblem.NOT_ZIP, path) from error
        with archive:
            yield ArchiveReader(archive, path)
