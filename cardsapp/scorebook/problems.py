"""Everything that can go wrong with the scorebook's files, by cause."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from pathlib import Path

from cardsapp.storage.decoding import ReadProblem, UnreadableError
from cardsapp.storage.documents import MAX_CONTAINERS, MAX_DEPTH, MAX_VALUES


def QT_TRANSLATE_NOOP(context: str, text: str) -> str:
    """Marks a text for lupdate without importing Qt, which the command line does without."""
    return text


class Problem(Enum):
    DAMAGED_BOOK = QT_TRANSLATE_NOOP("ScoreProblem", "The scorebook is damaged. It has been left as it is.")
    MISSING_BOOK = QT_TRANSLATE_NOOP("ScoreProblem", "The scorebook is missing.")
    NEWER_VERSION = QT_TRANSLATE_NOOP(
        "ScoreProblem", "A newer version of Cards wrote this. Update to open it."
    )
    BUSY = QT_TRANSLATE_NOOP("ScoreProblem", "Another program is using the scorebook. Try again in a moment.")
    CANNOT_READ = QT_TRANSLATE_NOOP("ScoreProblem", "It cannot be read ({reason}).")
    CANNOT_WRITE = QT_TRANSLATE_NOOP("ScoreProblem", "It cannot be written ({reason}).")
    EMPTY = QT_TRANSLATE_NOOP("ScoreProblem", "The file is empty.")
    TOO_LARGE = QT_TRANSLATE_NOOP("ScoreProblem", "The file is larger than the limit of {limit}.")
    TOO_DEEP = QT_TRANSLATE_NOOP(
        "ScoreProblem", "The file is nested deeper than the limit of {limit} levels."
    )
    TOO_MANY_VALUES = QT_TRANSLATE_NOOP(
        "ScoreProblem", "The file holds more than the limit of {limit} values or {lists} lists and objects."
    )
    TOO_MANY_PLAYERS = QT_TRANSLATE_NOOP("ScoreProblem", "A play has more than the limit of {limit} players.")
    CUT_SHORT = QT_TRANSLATE_NOOP("ScoreProblem", "The file is cut short. Copy or export it again.")
    PLAYS_MISSING = QT_TRANSLATE_NOOP(
        "ScoreProblem",
        "The file is cut short after play {count} of {total}. "
        "If you removed the rest yourself, save it from a spreadsheet first.",
    )
    SYNTAX = QT_TRANSLATE_NOOP("ScoreProblem", "The file is damaged in line {line}.")
    OTHER_KIND = QT_TRANSLATE_NOOP(
        "ScoreProblem",
        "This is not a spreadsheet of plays with a row of headings, a BG Stats backup, "
        "a BoardGameGeek play list or an export from Cards.",
    )
    NOT_TEXT = QT_TRANSLATE_NOOP(
        "ScoreProblem", "This is neither a text file nor a workbook. If it is an archive, unpack it."
    )
    BAD_WORKBOOK = QT_TRANSLATE_NOOP(
        "ScoreProblem", "The workbook is damaged, cut short or protected by a password."
    )
    UNPACKS_TOO_LARGE = QT_TRANSLATE_NOOP(
        "ScoreProblem", "Unpacked, the workbook is larger than the limit of {limit}."
    )
    TOO_MANY_CELLS = QT_TRANSLATE_NOOP(
        "ScoreProblem",
        "The sheet reaches beyond the limit of {rows} rows, {columns} columns or {cells} cells.",
    )
    TOO_LONG_FOR_WORKBOOK = QT_TRANSLATE_NOOP(
        "ScoreProblem", "A text or the scorebook is too long for a workbook. Export it as CSV or JSON."
    )
    NO_PLAYERS = QT_TRANSLATE_NOOP("ScoreProblem", "No column is known to hold the players.")
    DOCTYPE = QT_TRANSLATE_NOOP(
        "ScoreProblem", "The file declares a document type or XML entities, which are never expanded."
    )
    BAD_PLAY = QT_TRANSLATE_NOOP("ScoreProblem", "Play number {number} in the file is damaged.")
    BAD_DATE = QT_TRANSLATE_NOOP("ScoreProblem", "The date “{value}” is not written like 2025-03-31.")
    BAD_CONTENT = QT_TRANSLATE_NOOP("ScoreProblem", "The content is damaged or incomplete.")
    MISSING_COLUMN = QT_TRANSLATE_NOOP("ScoreProblem", "The column “{column}” is missing.")
    DOUBLE_COLUMN = QT_TRANSLATE_NOOP("ScoreProblem", "The column “{column}” appears twice.")
    EMPTY_CELL = QT_TRANSLATE_NOOP("ScoreProblem", "Line {line}: the column “{column}” is empty.")
    BAD_CELL = QT_TRANSLATE_NOOP("ScoreProblem", "Line {line}: “{value}” does not fit the column “{column}”.")
    OPEN_QUOTE = QT_TRANSLATE_NOOP(
        "ScoreProblem", "Line {line}: a quotation mark is not closed, or the file is cut short."
    )
    HUGE_TIME = QT_TRANSLATE_NOOP(
        "ScoreProblem", "Line {line}: a cell that is formatted as a time holds a number too large for one."
    )
    EXTRA_CELLS = QT_TRANSLATE_NOOP("ScoreProblem", "Line {line} has more cells than the header.")
    ROWS_DISAGREE = QT_TRANSLATE_NOOP(
        "ScoreProblem", "Line {line}: the rows of the play “{value}” differ in game or date."
    )
    AMBIGUOUS_DATE = QT_TRANSLATE_NOOP(
        "ScoreProblem", "Line {line}: the date “{value}” is ambiguous. Write dates as 2025-03-31."
    )
    AMBIGUOUS_NUMBER = QT_TRANSLATE_NOOP(
        "ScoreProblem", "Line {line}: the score “{value}” is ambiguous. Leave out thousands separators."
    )
    OPEN_QUESTION = QT_TRANSLATE_NOOP("ScoreProblem", "It is not clear how this sheet is meant.")
    LIBRARY_UNREACHABLE = QT_TRANSLATE_NOOP("ScoreProblem", "The library folder cannot be reached.")
    CANCELLED = QT_TRANSLATE_NOOP("ScoreProblem", "The import was cancelled. Nothing has changed.")
    NOT_LAST_IMPORT = QT_TRANSLATE_NOOP(
        "ScoreProblem", "That import is no longer the last one, so nothing was undone."
    )
    ALTERED = QT_TRANSLATE_NOOP("ScoreProblem", "The file was altered after it was shared.")


_READ_PROBLEMS = {
    ReadProblem.CANNOT_OPEN: Problem.CANNOT_READ,
    ReadProblem.TOO_LARGE: Problem.TOO_LARGE,
    ReadProblem.EMPTY: Problem.EMPTY,
    ReadProblem.NOT_TEXT: Problem.NOT_TEXT,
    ReadProblem.CUT_SHORT: Problem.CUT_SHORT,
    ReadProblem.NOT_JSON: Problem.SYNTAX,
    ReadProblem.TOO_DEEP: Problem.TOO_DEEP,
    ReadProblem.TOO_MANY_VALUES: Problem.TOO_MANY_VALUES,
    ReadProblem.OTHER_FORMAT: Problem.BAD_CONTENT,
    ReadProblem.BAD_VERSION: Problem.BAD_CONTENT,
    ReadProblem.NEWER_VERSION: Problem.NEWER_VERSION,
}


class ScorebookError(Exception):
    """A failure that has changed nothing. The message is English; the interface translates `problem`."""

    def __init__(self, problem: Problem, file: Path | None = None, **details: object) -> None:
        super().__init__(problem)
        self.problem = problem
        self.file = file
        self.details = details

    @property
    def is_loss(self) -> bool:
        """Whether `file` is a scorebook that a copy or a new one should replace."""
        return self.problem in (Problem.DAMAGED_BOOK, Problem.MISSING_BOOK)

    def __str__(self) -> str:
        cause = self.problem.value.format(**self.details)
        return f"{self.file}: {cause}" if self.file else cause


def os_problem(problem: Problem, file: Path, error: OSError) -> ScorebookError:
    return ScorebookError(problem, file, reason=error.strerror or str(error))


def size_text(size: int) -> str:
    return f"{size // 10**6} MB" if size >= 10**6 else f"{size // 1000} kB"


@contextmanager
def about(file: Path, max_bytes: int = 0) -> Iterator[None]:
    """Names the file in whatever goes wrong with reading it."""
    try:
        yield
    except ScorebookError as error:
        error.file = error.file if error.is_loss else file
        raise
    except UnreadableError as error:
        limits = {ReadProblem.TOO_DEEP: MAX_DEPTH, ReadProblem.TOO_MANY_VALUES: MAX_VALUES}
        limit = limits.get(error.problem, size_text(max_bytes))
        details = {"reason": error.detail, "line": error.line, "limit": limit, "lists": MAX_CONTAINERS}
        raise ScorebookError(_READ_PROBLEMS[error.problem], file, **details) from error
