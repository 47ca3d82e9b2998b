"""What an import did, and what it left out."""

from collections.abc import Callable
from datetime import datetime
from enum import Enum

from attrs import frozen

from cardsapp.scorebook.problems import QT_TRANSLATE_NOOP
from engine.scoring.play import Play

_ITEMS_NAMED = 40
_LONGEST_QUOTE = 40

Wording = Callable[[Enum], str]
"""Gives a member's text in some language."""


class NoticeKind(Enum):
    ROWS_LEFT_OUT = QT_TRANSLATE_NOOP(
        "ImportNotice", "Rows left out, as they hold no play ({count}): {items}"
    )
    COLUMNS_LEFT_OUT = QT_TRANSLATE_NOOP("ImportNotice", "Columns left out ({count}): {items}")
    SHEETS_LEFT_OUT = QT_TRANSLATE_NOOP("ImportNotice", "Sheets left out ({count}): {items}")
    CELLS_LEFT_OUT = QT_TRANSLATE_NOOP(
        "ImportNotice", "Cells left out, as they do not fit their column ({count}): {items}"
    )
    TEXT_SCORES = QT_TRANSLATE_NOOP("ImportNotice", "Kept as text, counting as no score ({count}): {items}")
    TOTALS_DIFFER = QT_TRANSLATE_NOOP(
        "ImportNotice", "Only the totals are kept where the parts do not add up ({count}): {items}"
    )
    NO_GAME = QT_TRANSLATE_NOOP("ImportNotice", "Plays that name no game, and get the game “?”: {count}")
    DETAILS_LEFT_OUT = QT_TRANSLATE_NOOP("ImportNotice", "Left out, as Cards has no place for it: {items}")
    STAY_DELETED = QT_TRANSLATE_NOOP("ImportNotice", "Left out, as they were deleted here ({count}): {items}")
    RENAMED = QT_TRANSLATE_NOOP("ImportNotice", "Renamed ({count}): {items}")
    LIKELY_DOUBLES = QT_TRANSLATE_NOOP(
        "ImportNotice", "Perhaps in the scorebook twice; see the history ({count}): {items}"
    )


class Detail(Enum):
    """What BG Stats and BoardGameGeek record, and the scorebook does not."""

    PHOTOS = QT_TRANSLATE_NOOP("ImportNotice", "photos")
    RATINGS = QT_TRANSLATE_NOOP("ImportNotice", "ratings")
    ROUNDS = QT_TRANSLATE_NOOP("ImportNotice", "numbers of rounds")
    SEATING = QT_TRANSLATE_NOOP("ImportNotice", "seating order")
    SCORE_SHEETS = QT_TRANSLATE_NOOP("ImportNotice", "score sheets that do not add up")
    TAGS = QT_TRANSLATE_NOOP("ImportNotice", "tags")
    GROUPS = QT_TRANSLATE_NOOP("ImportNotice", "groups")
    CHALLENGES = QT_TRANSLATE_NOOP("ImportNotice", "challenges")
    COLLECTION = QT_TRANSLATE_NOOP("ImportNotice", "the game collection")


class _QuoteForm(Enum):
    NAME = QT_TRANSLATE_NOOP("ImportNotice", "“{text}”")
    IN_LINE = QT_TRANSLATE_NOOP("ImportNotice", "“{text}” in line {line}")


@frozen
class QuotedText:
    """A text from the file."""

    text: str
    line: int = 0

    def worded(self, wording: Wording) -> str:
        text = " ".join(self.text[: 10 * _LONGEST_QUOTE].split())
        text = text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 1]}…"
        return wording(_QuoteForm.IN_LINE if self.line else _QuoteForm.NAME).format(text=text, line=self.line)


def quoted_play(play: Play) -> QuotedText:
    return QuotedText(f"{play.date or ''} {play.game.name}".strip())


@frozen
class Notice:
    kind: NoticeKind
    items: tuple[QuotedText | Detail, ...]
    source: str = ""

    def worded(self, wording: Wording) -> str:
        named = [
            item.worded(wording) if isinstance(item, QuotedText) else wording(item)
            for item in self.items[:_ITEMS_NAMED]
        ]
        items = ", ".join(named + ["…"] * (len(self.items) > _ITEMS_NAMED))
        text = wording(self.kind).format(count=len(self.items), items=items)
        return f"{self.source}: {text}" if self.source else text

    def __str__(self) -> str:
        return self.worded(lambda member: member.value)


@frozen
class PastImport:
    number: int
    moment: datetime
    files: list[str]


@frozen
class ImportSummary:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    notices: tuple[Notice, ...] = ()
    stay_deleted: int = 0
    undoable: PastImport | None = None
    """None if the import changed nothing."""


@frozen
class UndoSummary:
    removed: int
    restored: int
    kept: int
    """Edited since the import."""
