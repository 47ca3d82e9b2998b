"""The views of a card model: what they share, and the grid."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractItemModel, QEvent, QModelIndex, QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QMouseEvent, QPainter, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from cardsapp.art.cache import pixmaps
from cardsapp.art.cards import ASPECT, paint_aura
from cardsapp.art.finishes import FinishTexture
from cardsapp.art.fonts import body_font
from cardsapp.art.geometry import rounded
from cardsapp.art.paint import stroke
from cardsapp.art.palette import GOLD, MUTED
from cardsapp.art.picture import Picture
from cardsapp.art.portraits import PortraitPicture
from cardsapp.audio.sounds import Sound
from cardsapp.input.actions import DIRECTIONS, Action, Device
from cardsapp.input.focus import area
from cardsapp.models.card_list import CardEntry, Index, entry_at
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.labels import painting
from cardsapp.ui.theme import px, text_px, theme
from cardsapp.widgets.card_browser.inset_panel import GROUND
from cardsapp.widgets.card_browser.marks import (
    CENTRE,
    FOCUS,
    Tag,
    paint_deck_seal,
    paint_entry,
    paint_focus,
    paint_holder,
    paint_new_tag,
    paint_tag,
)
from cardsapp.widgets.card_browser.motion import Shine
from engine.cards.card import Card
from engine.progress.collection import as_common

_CELL_WIDTH = 152
_CARD_SHARE = 0.83
_TAG_HEIGHT = 27


class CardView(QListView):
    """Says which card is looked at and which is asked for, whatever the device."""

    looked_at = Signal(CardEntry)
    asked = Signal(Action, CardEntry)
    focus_left = Signal()

    draws_own_focus = True

    def __init__(self, shell: Shell, model: QAbstractItemModel, name: str, shine: Shine) -> None:
        super().__init__()
        self.shell, self.shine = shell, shine
        self.empty_text = ""
        self._pressed: Card | None = None
        self._hovering = False
        self._awaited: dict[Card, set[int]] = {}
        self.setAccessibleName(name)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMouseTracking(True)
        self.setModel(model)
        pixmaps().ready.connect(self._on_picture)
        shell.input.device_changed.connect(self.viewport().update)

    @property
    def entry(self) -> CardEntry | None:
        return entry_at(self.currentIndex())

    def is_lit(self, index: Index) -> bool:
        by_mouse = self.shell.input.device is Device.MOUSE
        return index == self.currentIndex() and (self._hovering if by_mouse else self.hasFocus())

    def index_of(self, card: Card) -> QModelIndex:
        model, wanted = self.model(), as_common(card)
        indices = (model.index(row, 0) for row in range(model.rowCount()))
        return next((i for i in indices if (e := entry_at(i)) and as_common(e.card) == wanted), QModelIndex())

    def menu_place(self) -> QPoint:
        cell = self.visualRect(self.currentIndex())
        return area(self.viewport()).topLeft() + cell.center()

    def note_painted(self, card: Card, index: Index) -> None:
        """Notes a card's cell, so that only its cells are painted again when its picture arrives."""
        self._awaited.setdefault(card, set()).add(index.row())

    def handle_action(self, action: Action) -> bool:
        if action in DIRECTIONS:
            return self._move(action)
        if action in (Action.SELECT, Action.OPTIONS, Action.INSPECT) and (entry := self.entry):
            self.asked.emit(action, entry)
            return True
        return False

    def columns(self) -> int:
        return 1

    def _move(self, direction: Action) -> bool:
        row, columns, last = self.currentIndex().row(), self.columns(), self.model().rowCount() - 1
        target = {
            Action.LEFT: row - (row % columns > 0),
            Action.RIGHT: min(last, row + (row % columns < columns - 1)),
            Action.UP: row - columns * (row >= columns),
            Action.DOWN: min(last, row + columns) if row // columns < last // columns else row,
        }[direction]
        if target == row or last < 0:
            return False
        self.shell.audio.play(Sound.FOCUS)
        self.setCurrentIndex(self.model().index(max(0, target), 0))
        return True

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if self.hasFocus() or self._hovering:
            self._announce()

    def rowsAboutToBeRemoved(self, parent: Index, start: int, end: int) -> None:
        """The focus goes to the card that moves into the gap. Qt would take the one before."""
        if start <= self.currentIndex().row() <= end < self.model().rowCount() - 1:
            self._set_current_in_place(self.model().index(end + 1, 0))
        super().rowsAboutToBeRemoved(parent, start, end)

    def _set_current_in_place(self, index: QModelIndex) -> None:
        """Scrolling a half-seen card into view would move it from under the pointer."""
        self.setAutoScroll(False)
        self.setCurrentIndex(index)
        self.setAutoScroll(True)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() is not Qt.FocusReason.MouseFocusReason and not self.currentIndex().isValid():
            self.setCurrentIndex(self.model().index(0, 0))
        super().focusInEvent(event)
        self._announce()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.focus_left.emit()

    def _announce(self) -> None:
        if entry := self.entry:
            self.looked_at.emit(entry)
            self.shine.sweep()

    def _point_at(self, event: QMouseEvent) -> CardEntry | None:
        index = self.indexAt(event.position().toPoint())
        arrives = index.isValid() and not self._hovering
        self._hovering = index.isValid()
        if index.isValid() and index != self.currentIndex():
            self._set_current_in_place(index)
        elif arrives:
            self._announce()
        self.update(self.currentIndex())
        return entry_at(index)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.shell.input.device is Device.MOUSE and self._point_at(event):
            self.shine.follow(event.position(), QRectF(self.visualRect(self.currentIndex())))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        entry = self._point_at(event)
        self._pressed = entry.card if entry else None
        if entry and (action := self.shell.bindings.for_mouse(event.button())):
            self.handle_action(action)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """A double click on one card counts once.

        If another card has moved under the pointer, that one is meant.
        """
        entry = self._point_at(event)
        if entry and entry.card != self._pressed:
            self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """The press has done it all."""

    def leaveEvent(self, event: QEvent) -> None:
        self._hovering = False
        self.update(self.currentIndex())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.model().rowCount():
            super().paintEvent(event)
            return
        with painting(self.viewport()) as p:
            p.setFont(body_font(text_px(18)))
            p.setPen(QColor(MUTED))
            room = self.viewport().rect().adjusted(px(16), 0, -px(16), 0)
            p.drawText(room, CENTRE | Qt.TextFlag.TextWordWrap, self.empty_text)
            if self.is_lit(self.currentIndex()):
                stroke(p, rounded(QRectF(room).adjusted(0, px(8), 0, -px(8)), px(9)), FOCUS, px(2.5))

    def _on_picture(self, picture: Picture) -> None:
        if isinstance(picture, FinishTexture | PortraitPicture):
            self.viewport().update()
        elif card := getattr(picture, "card", None):
            for row in self._awaited.pop(card, ()):
                self.update(self.model().index(row, 0))


class CardGrid(CardView):
    """Cards in as many columns as fit. `tag_for` puts a tag under each card."""

    def __init__(
        self,
        shell: Shell,
        model: QAbstractItemModel,
        shine: Shine,
        tag_for: Callable[[CardEntry], Tag | None] | None = None,
    ) -> None:
        super().__init__(shell, model, translate("Browser", "Cards"), shine)
        self.tag_for = tag_for
        self._columns = 1
        self.exposed = QRegion()
        self.shining: CardEntry | None = None
        self.setItemDelegate(_CardDelegate(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        # An opaque viewport scrolls by moving its pixels, and paints only the strip that comes into view.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        shine.stepped.connect(self._repaint_lit)
        theme.changed.connect(self._fit)

    def columns(self) -> int:
        return self._columns

    def minimumSizeHint(self) -> QSize:
        return QSize(px(_CELL_WIDTH), px(_CELL_WIDTH))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(px(36))

    def _fit(self) -> None:
        room = self.viewport().width() - px(10) - 2
        self._columns = max(1, round(room / (px(_CELL_WIDTH) * theme.text_scale**0.4)))
        width = room // self._columns
        tags = text_px(_TAG_HEIGHT) - px(6) if self.tag_for else 0
        self.setGridSize(QSize(width, round(width * (_CARD_SHARE * ASPECT + 1 - _CARD_SHARE)) + tags))

    def _repaint_lit(self) -> None:
        if self.shining == self.entry and self.is_lit(self.currentIndex()):
            self.update(self.currentIndex())

    def paintEvent(self, event: QPaintEvent) -> None:
        self.exposed = event.region()
        with QPainter(self.viewport()) as p:
            p.fillRect(event.rect(), GROUND)
        super().paintEvent(event)


class _CardDelegate(QStyledItemDelegate):
    def __init__(self, grid: CardGrid) -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._grid.gridSize()

    def paint(self, p: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        grid, entry = self._grid, entry_at(index)
        cell: QRect = option.rect
        # Qt asks for every cell between two that need painting.
        if entry is None or not grid.exposed.intersects(cell):
            return
        width = round(cell.width() * _CARD_SHARE)
        gap = (cell.width() - width) // 2
        body = QRectF(cell.x() + gap, cell.y() + gap, width, width * ASPECT)
        lit = grid.is_lit(index)
        if lit:
            p.save()
            p.setClipRect(cell, Qt.ClipOperation.IntersectClip)
            paint_aura(p, body, GOLD)
            if grid.shell.input.device is not Device.MOUSE:
                paint_focus(p, body)
            p.restore()
        if paint_entry(p, entry, body, grid.shine.phase if lit else None):
            grid.shining = entry
        grid.note_painted(entry.card, index)
        if entry.in_deck:
            paint_deck_seal(p, body)
        middle, height = body.center().x(), text_px(_TAG_HEIGHT)
        if entry.new:
            paint_new_tag(p, entry.card, body, height)
        if entry.to_be_won_at:
            paint_holder(p, entry.to_be_won_at, body, height)
        if grid.tag_for and (tag := grid.tag_for(entry)):
            paint_tag(p, tag, middle, body.bottom() + height / 2 + px(2), height, cell.width())
