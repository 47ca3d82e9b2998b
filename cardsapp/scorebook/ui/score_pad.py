"""An empty score pad for a template, to print and fill in with a pen."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from cardsapp.art.fonts import Face
from cardsapp.art.geometry import polygon, rounded
from cardsapp.art.paint import faded, stroke
from cardsapp.scorebook import texts
from cardsapp.scorebook.ui.inks import ON_PAPER
from cardsapp.scorebook.ui.typesetting import CENTRE, PAGE_HEIGHT, PAGE_WIDTH, PagePainter, write
from cardsapp.system.language import translate
from engine.scoring.editing import score_columns
from engine.scoring.play import Play
from engine.scoring.template import Participants, Rules, Scoring

_MARGIN, _TITLE_HEIGHT, _FACTS_HEIGHT, _GAP = 45, 66, 34, 14
_ROW_HEIGHT, _ROWS_A_PAGE = 29, 27
_COLUMNS, _MOST_COLUMNS = 5, 10
_WIDTH = PAGE_WIDTH - 2 * _MARGIN


class _PadRow(NamedTuple):
    label: str
    is_strong: bool = False


def pad_pages(play: Play) -> list[PagePainter]:
    """Players who are seated get their columns. A short pad fills the page several times."""
    names, rows = _names(play), _rows(play.rules)
    each = _ROWS_A_PAGE - 1
    return [
        partial(_paint_page, play, names, rows[start : start + each]) for start in range(0, len(rows), each)
    ]


def _names(play: Play) -> list[str]:
    if not 1 < len(columns := score_columns(play)) <= _MOST_COLUMNS:
        return [""] * _COLUMNS
    return [texts.members_text(play, side) for side in columns]


def _rows(rules: Rules) -> list[_PadRow]:
    facts = [_PadRow(translate("Scorebook", "Team"))] * (rules.participants is Participants.SUMMED)
    facts += [_PadRow(texts.attribute_name(attribute.name)) for attribute in rules.attributes]
    sums = [_PadRow(translate("Scorebook", "Total"), True)] * (
        rules.scoring in (Scoring.SHEET, Scoring.ROUNDS)
    )
    sums += [_PadRow(translate("Scorebook", "Team total"), True)] * (
        rules.participants is Participants.SUMMED
    )
    sums += [_PadRow(translate("Scorebook", "Result"))]
    count = {
        Scoring.SHEET: max(1, len(rules.rows)),
        Scoring.ROUNDS: max(10, _ROWS_A_PAGE - 1 - len(facts) - len(sums)),
    }.get(rules.scoring, 0)
    scores = [_PadRow(texts.entry_name(rules, index)) for index in range(count)]
    if rules.scoring in (Scoring.POINTS, Scoring.PLACEMENT):
        scores = [_PadRow(texts.scoring_name(rules.scoring), True)]
    return [*facts, *scores, *sums]


def _paint_page(play: Play, names: list[str], rows: list[_PadRow], p: QPainter) -> None:
    inks = ON_PAPER
    title = play.game.name or texts.template_name(play.template)
    write(p, title, QRectF(_MARGIN, _MARGIN - 8, _WIDTH, 44), 32, inks.accent, Face.TITLE, CENTRE)
    write(
        p, texts.summary(play.rules), QRectF(_MARGIN, _MARGIN + 34, _WIDTH, 22), 14, inks.muted, align=CENTRE
    )
    top, room = _MARGIN + _TITLE_HEIGHT, PAGE_HEIGHT - 2 * _MARGIN - _TITLE_HEIGHT + _GAP
    copies = max(1, int(room // (_FACTS_HEIGHT + (len(rows) + 1) * _ROW_HEIGHT + _GAP)))
    for copy in range(copies):
        y = top + copy * room / copies
        _paint_facts(p, y)
        _paint_grid(
            p, names, rows, QRectF(_MARGIN, y + _FACTS_HEIGHT, _WIDTH, room / copies - _FACTS_HEIGHT - _GAP)
        )


def _paint_facts(p: QPainter, y: float) -> None:
    for half, label in enumerate((translate("Scorebook", "Date"), translate("Scorebook", "Location"))):
        x = _MARGIN + half * _WIDTH / 2
        write(p, label, QRectF(x + 8, y + 6, 60, 22), 13, ON_PAPER.muted)
        _rule(p, x + 66, y + 24, x + _WIDTH / 2 - 12, y + 24)


def _paint_grid(p: QPainter, names: list[str], rows: list[_PadRow], box: QRectF) -> None:
    inks, height = ON_PAPER, box.height() / (len(rows) + 1)
    left = box.left() + box.width() * (0.3 if max(len(row.label) for row in rows) > 14 else 0.18)
    width = (box.right() - left) / len(names)
    for at, row in enumerate([_PadRow(translate("Scorebook", "Name"), True), *rows]):
        line = QRectF(box.left(), box.top() + at * height, box.width(), height)
        if row.is_strong:
            p.fillRect(line.adjusted(1, 0, -1, 0), faded(inks.accent, 0.1))
        if at:
            _rule(p, line.left(), line.top(), line.right(), line.top())
        label = QRectF(line.left() + 8, line.top(), left - line.left() - 12, height)
        write(p, row.label, label, 15, inks.text, Face.NUMBER if row.is_strong else Face.BODY)
    for at, name in enumerate(names):
        x = left + at * width
        _rule(p, x, box.top(), x, box.bottom())
        write(p, name, QRectF(x + 3, box.top(), width - 6, height), 15, inks.text, Face.NUMBER, CENTRE)
    stroke(p, rounded(box, 4), inks.accent, 1.4)


def _rule(p: QPainter, x1: float, y1: float, x2: float, y2: float) -> None:
    stroke(p, polygon([(x1, y1), (x2, y2)], close=False), "#a79fb4", 0.7)
