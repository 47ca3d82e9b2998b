"""The finished duels as a list: its model, and how a row is painted."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from cardsapp.art.fonts import Face
from cardsapp.art.geometry import rounded, star
from cardsapp.art.icons import Glyph, draw_glyph
from cardsapp.art.lettering import draw_text
from cardsapp.art.ornaments import Tone, draw_plate, plate_ink
from cardsapp.art.paint import faded, fill, saved, stroke
from cardsapp.art.palette import CREAM, DANGER, GOLD, MUTED
from cardsapp.art.portraits import paint_portrait
from cardsapp.models.duel_lists import VALUE_ROLE, Index
from cardsapp.models.heroes import read_cast
from cardsapp.storage.profiles.filed_duels import FiledDuel, read_duel
from cardsapp.system.dates import short_date
from cardsapp.system.language import translate
from cardsapp.texts.duel import ending_title, hero_name
from cardsapp.texts.encounters import EncounterTitle, encounter_text, encounter_title
from cardsapp.ui.theme import px, text_px, theme
from engine.modes.campaign.stars import Stars
from engine.modes.encounter import MAGE

_ROOT = QModelIndex()
_LONGEST_DECK_NAME = 22


def opponent_name(duel: FiledDuel) -> str:
    return hero_name(read_cast(duel.record).heroes[MAGE].name, own=False)


def occasion(duel: FiledDuel) -> str:
    return encounter_text(duel.facts.encounter) if duel.facts else ""


def turns_text(duel: FiledDuel) -> str:
    return translate("Duels", "%n turn(s)", "", duel.turns)


class FiledDuelsModel(QAbstractListModel):
    """A file is read when its row is first shown, so the list opens at once however long it is."""

    def __init__(self, parent: QObject, paths: list[Path]) -> None:
        super().__init__(parent)
        self.paths, self._read = paths, cache(read_duel)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.paths)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid() or role not in (VALUE_ROLE, Qt.ItemDataRole.AccessibleTextRole):
            return None
        path = self.paths[index.row()]
        duel = self._read(path)
        if role == VALUE_ROLE:
            return duel
        if duel is None:
            return translate("Duels", "The replay {name} cannot be read.").format(name=path.name)
        return ", ".join((opponent_name(duel), occasion(duel), turns_text(duel), ending_title(duel.won)))


class DuelRow(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(400), px(22) + text_px(42))

    def paint(self, p: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        with saved(p):
            p.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            p.translate(option.rect.topLeft())
            p.scale(theme.scale, theme.scale)
            rect = QRectF(1, 2, option.rect.width() / theme.scale - 6, option.rect.height() / theme.scale - 4)
            fill(p, rounded(rect, 9), "#f2443470" if chosen else "#e61c1530")
            stroke(p, rounded(rect, 9), faded(GOLD, 1 if chosen else 0.3), 1.5 if chosen else 1)
            if duel := index.data(VALUE_ROLE):
                _draw_duel(p, duel, rect)
            else:
                text, size = index.data(Qt.ItemDataRole.AccessibleTextRole), 17 * theme.text_scale
                draw_text(p, text, 16, rect.center().y(), size, DANGER, align=0, fit=rect.width() - 32)


def _draw_duel(p: QPainter, duel: FiledDuel, rect: QRectF) -> None:
    grown, middle, facts = theme.text_scale, rect.center().y(), duel.facts
    upper, lower, width = middle - 10 * grown, middle + 12 * grown, rect.width()
    portrait = read_cast(duel.record).heroes[MAGE].portrait
    paint_portrait(p, portrait, QRectF(8, middle - 26, 52, 52), blocking=False)
    title = encounter_title(facts.encounter) if facts else EncounterTitle("")
    draw_text(p, opponent_name(duel), 70, upper, 18 * grown, GOLD, Face.TITLE, align=0, fit=width * 0.4 - 76)
    draw_text(p, title.words, 70, lower, 16 * grown, MUTED, align=0, fit=width * 0.4 - 76)
    if title.stars:
        for each in Stars:
            ink = GOLD if each <= title.stars else faded(MUTED, 0.25)
            fill(p, star(width * 0.4 + 22 * each - 8, middle, 10, 4.4, 5), ink)
    left, room = width * 0.4 + 84, width * 0.42 - 92
    name = (facts and facts.deck_name) or "–"
    name = name if len(name) <= _LONGEST_DECK_NAME else name[: _LONGEST_DECK_NAME - 1] + "…"
    draw_glyph(p, Glyph.DECK, left + 8, upper, 8)
    draw_text(p, name, left + 24, upper, 17 * grown, CREAM, align=0, fit=room - 24)
    details = [turns_text(duel)]
    if facts and facts.finished:
        details.append(short_date(facts.finished))
    draw_text(p, " · ".join(details), left, lower, 16 * grown, MUTED, align=0, fit=room)
    plate, tone = (
        QRectF(width * 0.82, middle - 14 * grown, width * 0.18 - 10, 28 * grown),
        Tone.GREEN if duel.won else Tone.RED,
    )
    draw_plate(p, plate, tone)
    centre = plate.center().x()
    draw_text(
        p,
        ending_title(duel.won),
        centre,
        middle,
        15 * grown,
        plate_ink(tone),
        Face.TITLE,
        fit=plate.width() - 22,
    )
