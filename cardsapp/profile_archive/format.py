"""The names and limits of an archive, and what can go wrong with one."""

from collections.abc import Sequence
from enum import Enum
from pathlib import Path

from cardsapp.scorebook.problems import QT_TRANSLATE_NOOP, ScorebookError, size_text
from cardsapp.scorebook.problems import Problem as ScorebookProblem

FORMAT = "cards-profile-archive"
VERSION = 1
MANIFEST_NAME = "archive.json"

MOST_BYTES = 500_000_000  # unpacked
MOST_FILES = 50_000
MOST_SAVE_BYTES = 20_000_000
MOST_SAVE_ENTRIES = 60_000  # in all of its lists, of which the longest has one for each replay


class ArchiveProblem(Enum):
    CANNOT_READ = QT_TRANSLATE_NOOP("ArchiveProblem", "It cannot be read ({reason}).")
    CANNOT_WRITE = QT_TRANSLATE_NOOP("ArchiveProblem", "It cannot be written ({reason}).")
    INSIDE_PROFILES = QT_TRANSLATE_NOOP("ArchiveProblem", "Choose a place outside the game’s own profiles.")
    NOT_ZIP = QT_TRANSLATE_NOOP("ArchiveProblem", "This is not a zip file, or it is cut short.")
    DAMAGED = QT_TRANSLATE_NOOP("ArchiveProblem", "The zip file is damaged. Copy or export it again.")
    OTHER_PACKING = QT_TRANSLATE_NOOP(
        "ArchiveProblem", "The zip file has a password or an unusual compression. Pack it again without."
    )
    NO_PROFILE = QT_TRANSLATE_NOOP("ArchiveProblem", "The zip file holds no profile.")
    SEVERAL_PROFILES = QT_TRANSLATE_NOOP(
        "ArchiveProblem", "The zip file holds several profiles. Export each by itself."
    )
    LEADS_OUTSIDE = QT_TRANSLATE_NOOP(
        "ArchiveProblem", "“{name}” in the zip file leads outside the profile’s folder."
    )
    TOO_LARGE = QT_TRANSLATE_NOOP("ArchiveProblem", "Unpacked, it is larger than the limit of {limit}.")
    SAVE_TOO_LARGE = QT_TRANSLATE_NOOP("ArchiveProblem", "The save is larger than the limit of {limit}.")
    SAVE_TOO_LONG = QT_TRANSLATE_NOOP(
        "ArchiveProblem", "The save holds more than the limit of {limit} entries."
    )
    TOO_MANY_FILES = QT_TRANSLATE_NOOP("ArchiveProblem", "It holds more than the limit of {limit} files.")
    NEWER_VERSION = QT_TRANSLATE_NOOP(
        "ArchiveProblem", "A newer version of Cards wrote this. Update to open it."
    )
    NO_SAVE = QT_TRANSLATE_NOOP("ArchiveProblem", "The save has been deleted, or is damaged.")
    DAMAGED_SAVE = QT_TRANSLATE_NOOP("ArchiveProblem", "The save is damaged ({reason}).")
    DAMAGED_SCOREBOOK = QT_TRANSLATE_NOOP(
        "ArchiveProblem", "The scorebook is damaged or missing. Restore it in the game, then export again."
    )
    BUSY_SCOREBOOK = QT_TRANSLATE_NOOP(
        "ArchiveProblem", "Another program is using the scorebook. Try again in a moment."
    )


class ArchiveError(Exception):
    """A failed export or import, which changed nothing. The window translates `problem`."""

    def __init__(self, problem: ArchiveProblem, file: Path, **details: object) -> None:
        super().__init__(f"{file}: {problem.value.format(**details)}")
        self.problem, self.file, self.details = problem, file, details


def os_failure(problem: ArchiveProblem, file: Path, error: OSError) -> ArchiveError:
    return ArchiveError(problem, file, reason=error.strerror or str(error))


def scorebook_failure(file: Path, error: ScorebookError) -> ArchiveError:
    problems = {
        ScorebookProblem.NEWER_VERSION: ArchiveProblem.NEWER_VERSION,
        ScorebookProblem.BUSY: ArchiveProblem.BUSY_SCOREBOOK,
        ScorebookProblem.CANNOT_WRITE: ArchiveProblem.CANNOT_WRITE,
    }
    return ArchiveError(problems.get(error.problem, ArchiveProblem.DAMAGED_SCOREBOOK), file, **error.details)


def check_limits(archive: Path, sizes: Sequence[int]) -> None:
    """Checks the unpacked sizes. An export does so too, so that each archive can be imported."""
    if len(sizes) > MOST_FILES:
        raise ArchiveError(ArchiveProblem.TOO_MANY_FILES, archive, limit=MOST_FILES)
    if sum(sizes) > MOST_BYTES:
        raise ArchiveError(ArchiveProblem.TOO_LARGE, archive, limit=size_text(MOST_BYTES))
