"""Writing an archive."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from cardsapp.profile_archive.format import (
    FORMAT,
    MANIFEST_NAME,
    VERSION,
    ArchiveError,
    ArchiveProblem,
    check_limits,
    os_failure,
    scorebook_failure,
)
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.store.opening import FILE_NAME as SCOREBOOK_NAME
from cardsapp.scorebook.store.opening import copy_scorebook
from cardsapp.storage.atomic import replacing
from cardsapp.storage.profiles.format import NewerSaveError, encode_profile
from cardsapp.storage.profiles.replays import REPLAY_FOLDER
from cardsapp.storage.profiles.save import SAVE_NAME, SaveFile
from engine.career.profile import Profile


def export_profile(profile: Profile, folder: Path, target: Path) -> Profile:
    """Returns the exported profile. Raises `ArchiveError`, and the target is then as it was."""
    try:
        if target.resolve().is_relative_to(folder.parent.resolve()):
            raise ArchiveError(ArchiveProblem.INSIDE_PROFILES, target)
        with replacing(target) as file, ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            archive.writestr(MANIFEST_NAME, json.dumps({"format": FORMAT, "version": VERSION}))
            archive.writestr(SAVE_NAME, encode_profile(profile))
            _add_scorebook(archive, folder)
            for replay in sorted((folder / REPLAY_FOLDER).glob("[!.]*.json")):
                _add_replay(archive, replay)
            check_limits(target, [member.file_size for member in archive.infolist()])
    except OSError as error:
        raise os_failure(ArchiveProblem.CANNOT_WRITE, target, error) from error
    return profile


def export_saved_profile(folder: Path, target: Path) -> Profile:
    """Exports the profile as it was last saved, for one that another window plays."""
    save = SaveFile(folder)
    try:
        profile = save.read().profile
    except NewerSaveError as error:
        raise ArchiveError(ArchiveProblem.NEWER_VERSION, save.path) from error
    except OSError as error:
        raise os_failure(ArchiveProblem.CANNOT_READ, save.path, error) from error
    if profile is None:
        raise ArchiveError(ArchiveProblem.NO_SAVE, save.path)
    return export_profile(profile, folder, target)


def _add_scorebook(archive: ZipFile, folder: Path) -> None:
    with TemporaryDirectory() as scratch:
        copy = Path(scratch, SCOREBOOK_NAME)
        try:
            if copy_scorebook(folder, copy):
                archive.write(copy, SCOREBOOK_NAME)
        except ScorebookError as error:
            raise scorebook_failure(error.file or folder, error) from error


def _add_replay(archive: ZipFile, replay: Path) -> None:
    try:
        member = ZipInfo.from_file(replay, f"{REPLAY_FOLDER}/{replay.name}", strict_timestamps=False)
        content = replay.read_bytes()
    except OSError as error:
        raise os_failure(ArchiveProblem.CANNOT_READ, replay, error) from error
    archive.writestr(member, content, ZIP_DEFLATED)
