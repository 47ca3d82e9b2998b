"""Making a new profile from an archive."""

import os
from contextlib import closing
from pathlib import Path

from attrs import evolve, frozen

from cardsapp.profile_archive.format import (
    FORMAT,
    MANIFEST_NAME,
    MOST_SAVE_ENTRIES,
    VERSION,
    ArchiveError,
    ArchiveProblem,
    os_failure,
    scorebook_failure,
)
from cardsapp.profile_archive.reader import ArchiveReader, open_archive
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.store.database import Database
from cardsapp.scorebook.store.duels import recorded_duel_ids
from cardsapp.scorebook.store.opening import FILE_NAME as SCOREBOOK_NAME
from cardsapp.storage.atomic import sync_folder, write_atomically
from cardsapp.storage.decoding import ReadProblem, UnreadableError, decode
from cardsapp.storage.documents import parse_json, parse_own_json, version_of
from cardsapp.storage.profiles.format import DamagedSaveError, NewerSaveError, decode_profile, encode_profile
from cardsapp.storage.profiles.profile_store import ProfileEntry, ProfileStore
from cardsapp.storage.profiles.replays import REPLAY_FOLDER, replay_name
from cardsapp.storage.profiles.save import SAVE_NAME
from engine.career.dueling import mark_filed
from engine.career.profile import Profile
from engine.progress.names import free_name

_MOST_NAMED = 5


@frozen
class Imported:
    """The entry has another name than the archive's if that was taken."""

    entry: ProfileEntry
    name_in_archive: str
    left_out: tuple[str, ...]

    @property
    def left_out_names(self) -> str:
        more = len(self.left_out) - _MOST_NAMED
        return ", ".join(name[:100] for name in self.left_out[:_MOST_NAMED]) + f" … (+{more})" * (more > 0)


def import_profile(store: ProfileStore, path: Path) -> Imported:
    """The profile appears whole or not at all, and never in the place of another. Raises `ArchiveError`."""
    with open_archive(path) as archive:
        _check_version(archive)
        original = _read_save(archive)
        profile = evolve(original, name=free_name(original.name, store.names()))
        folder = store.new_folder()
        try:
            with store.assembling(folder) as draft:
                _unpack(archive, draft)
                profile = _fitted_to_scorebook(profile, archive, draft)
                write_atomically(draft / SAVE_NAME, encode_profile(profile))
        except OSError as error:
            raise os_failure(ArchiveProblem.CANNOT_WRITE, folder.parent, error) from error
        return Imported(ProfileEntry(folder, profile.name, profile), original.name, tuple(archive.left_out))


def _check_version(archive: ArchiveReader) -> None:
    """A folder that was packed by hand has no manifest, and is laid out as version 1."""
    try:
        if MANIFEST_NAME in archive.files:
            version_of(parse_json(decode(archive.document(MANIFEST_NAME))), VERSION, FORMAT)
    except UnreadableError as error:
        is_newer = error.problem is ReadProblem.NEWER_VERSION
        raise ArchiveError(
            ArchiveProblem.NEWER_VERSION if is_newer else ArchiveProblem.DAMAGED, archive.path
        ) from error


def _read_save(archive: ArchiveReader) -> Profile:
    content = archive.document(SAVE_NAME)
    if _count_entries(content) > MOST_SAVE_ENTRIES:
        raise ArchiveError(ArchiveProblem.SAVE_TOO_LONG, archive.path, limit=MOST_SAVE_ENTRIES)
    try:
        decoded = decode_profile(content)
    except NewerSaveError as error:
        raise ArchiveError(ArchiveProblem.NEWER_VERSION, archive.path) from error
    except DamagedSaveError as error:
        raise ArchiveError(ArchiveProblem.DAMAGED_SAVE, archive.path, reason=error) from error
    if decoded.damage:
        parts = dict.fromkeys(each.part.name.lower().replace("_", " ") for each in decoded.damage)
        raise ArchiveError(ArchiveProblem.DAMAGED_SAVE, archive.path, reason=", ".join(parts))
    return decoded.profile


def _count_entries(save: bytes) -> int:
    try:
        data = parse_own_json(save)
    except UnreadableError:
        return 0  # decoding names the cause
    fields = data.values() if isinstance(data, dict) else ()
    return sum(len(field) for field in fields if isinstance(field, list | dict))


def _unpack(archive: ArchiveReader, folder: Path) -> None:
    (folder / REPLAY_FOLDER).mkdir()
    for name in archive.files.keys() - {MANIFEST_NAME, SAVE_NAME}:
        with (folder / name).open("xb") as file:
            file.writelines(archive.chunks(name))
            file.flush()
            os.fsync(file.fileno())  # the save's full sync then serves all files
    sync_folder(folder / REPLAY_FOLDER)


def _fitted_to_scorebook(profile: Profile, archive: ArchiveReader, folder: Path) -> Profile:
    """Checks the scorebook, and notes as filed the duels that reached it while the archive was written.

    Filing them again would double them, because a play's id holds the profile's, which is a new one.
    """
    if SCOREBOOK_NAME not in archive.files:
        return profile
    try:
        with closing(Database(folder / SCOREBOOK_NAME)) as database:
            database.check_intact()
        recorded = recorded_duel_ids(folder) if profile.unfiled_duels else []
    except ScorebookError as error:
        raise scorebook_failure(archive.path, error) from error
    for duel in profile.unfiled_duels:
        ending = replay_name(duel).removesuffix(".json")
        if any(play_id.endswith(ending) for play_id in recorded):
            profile = mark_filed(profile, duel)
    return profile
