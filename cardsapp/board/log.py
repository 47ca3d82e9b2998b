"""The dialog that lists what has happened in a duel."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from cardsapp.art.fonts import title_font
from cardsapp.art.icons import Glyph, as_icon, draw_effect, draw_glyph, draw_trait
from cardsapp.art.palette import GOLD
from cardsapp.input.actions import Action
from cardsapp.models.duel_lists import VALUE_ROLE, Index, LogModel
from cardsapp.system.language import translate
from cardsapp.ui.dialog import Choice, Dialog
from cardsapp.ui.layout import column
from cardsapp.ui.theme import text_px
from engine.duel import events

_GLYPHS = {
    events.Fatigued: Glyph.HOURGLASS,
    events.Drew: Glyph.DECK,
    events.Played: Glyph.PLAY,
    events.Discarded: Glyph.TRASH,
    events.Revealed: Glyph.EYE,
    events.Fought: Glyph.DUEL,
    events.HeroHit: Glyph.DUEL,
    events.ExcessHit: Glyph.DUEL,
    events.Died: Glyph.SKULL,
    events.Fused: Glyph.FUSE,
    events.Healed: Glyph.PLUS,
    events.LegendArrived: Glyph.CROWN,
    events.EffectHit: Glyph.BOLT,
    events.Returned: Glyph.UNDO,
    events.Captured: Glyph.HEART,
    events.Summoned: Glyph.PLAY,
    events.Grew: Glyph.UP,
    events.Readied: Glyph.DUEL,
    events.ManaGained: Glyph.GEM,
    events.Merged: Glyph.FUSE,
    events.Won: Glyph.CROWN,
}


def _icon(event: events.Event) -> QIcon | None:
    if isinstance(event, events.TraitActed):
        return as_icon(draw_trait, event.trait)
    if isinstance(event, events.EffectTriggered):
        return as_icon(draw_effect, event.effect.kind)
    glyph = _GLYPHS.get(type(event))
    return as_icon(draw_glyph, glyph) if glyph else None


class _LineDelegate(QStyledItemDelegate):
    """A turn's start is a heading; every other line has an icon."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        if icon := _icon(index.data(VALUE_ROLE)):
            option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
            option.icon = icon
            option.decorationSize = QSize(text_px(20), text_px(20))
        else:
            option.font = title_font(text_px(17))
            option.palette.setColor(QPalette.ColorRole.Text, QColor(GOLD))


class LogDialog(Dialog):
    def __init__(self, model: LogModel) -> None:
        title, lines = translate("Board", "Log"), QListView()
        super().__init__(title, column(lines), [Choice(translate("Board", "Close"))], width=640, height=430)
        self.lines = self.first_focus = lines
        model.setParent(lines)
        lines.setAccessibleName(title)
        lines.setModel(model)
        lines.setItemDelegate(_LineDelegate(lines))
        lines.setWordWrap(True)
        lines.setResizeMode(QListView.ResizeMode.Adjust)
        lines.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        lines.setCurrentIndex(model.index(model.rowCount() - 1))

    def arrange(self) -> None:
        super().arrange()
        self.lines.scrollTo(self.lines.currentIndex())

    def handle_action(self, action: Action) -> bool:
        if action is Action.LOG:
            self.back()
        return action is Action.LOG
