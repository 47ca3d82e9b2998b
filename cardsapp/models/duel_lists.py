"""Qt models of what a player sees of a duel: both hands, both rows of creatures and the log."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from cardsapp.texts.duel import log_line
from cardsapp.texts.spoken import spoken_card
from engine.duel import events
from engine.duel.commands import Zone
from engine.duel.events import Event
from engine.duel.view import Shown, View, show_card

Index = QModelIndex | QPersistentModelIndex
VALUE_ROLE = Qt.ItemDataRole.UserRole

_ROOT = QModelIndex()
_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)


class CardRowModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.cards: list[Shown] = []

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.cards)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        shown = self.cards[index.row()]
        if role not in _TEXT_ROLES:
            return shown if role == VALUE_ROLE else None
        return spoken_card(shown)

    def reset(self, cards: Iterable[Shown]) -> None:
        self.beginResetModel()
        self.cards = list(cards)
        self.endResetModel()

    def append(self, shown: Shown) -> None:
        self.beginInsertRows(_ROOT, len(self.cards), len(self.cards))
        self.cards.append(shown)
        self.endInsertRows()

    def remove(self, position: int) -> Shown:
        self.beginRemoveRows(_ROOT, position, position)
        shown = self.cards.pop(position)
        self.endRemoveRows()
        return shown

    def refresh(self, cards: Sequence[Shown]) -> None:
        """The same cards in the same places, as they are now."""
        self.cards = list(cards)
        if cards:
            self.dataChanged.emit(self.index(0), self.index(len(cards) - 1))


class CardRows:
    """The four rows of a view. Events move cards between them, so that a card keeps its identity."""

    def __init__(self, parent: QObject, view: View) -> None:
        self.view = view
        self._rows = {(own, zone): CardRowModel(parent) for own in (True, False) for zone in Zone}
        self.reset(view)

    def row(self, own: bool, zone: Zone) -> CardRowModel:
        return self._rows[own, zone]

    def reset(self, view: View) -> None:
        self.view = view
        for (own, zone), model in self._rows.items():
            model.reset(self._shown(own, zone))

    def follow(self, event: Event) -> None:
        """Call `refresh` after a command's last event."""
        own = event.player == self.view.seat
        hand, board = self.row(own, Zone.HAND), self.row(own, Zone.BOARD)
        match event:
            case events.Played():
                board.append(hand.remove(event.index))
            case events.Discarded():
                hand.remove(event.index)
            case events.Died():
                board.remove(event.index)
            case events.Fused():
                for zone, position in sorted((parent.slot for parent in event.parents), reverse=True):
                    self.row(own, zone).remove(position)
            case events.Returned():
                hand.append(board.remove(event.index))
            case events.Captured():
                board.append(self.row(not own, Zone.BOARD).remove(event.index))
            case events.Summoned() | events.LegendArrived():
                board.append(show_card(self.view.position.players[event.player], event.card))
            case events.Merged():
                hand.remove(event.hand_index)
        if isinstance(event, events.Drew | events.Fused):
            hand.append(show_card(self.view.own, event.card) if own and event.card else Shown(None))

    def refresh(self, view: View) -> None:
        self.view = view
        for (own, zone), model in self._rows.items():
            model.refresh(self._shown(own, zone))

    def _shown(self, own: bool, zone: Zone) -> list[Shown]:
        seat = self.view.seat if own else 1 - self.view.seat
        return self.view.hand(seat) if zone is Zone.HAND else self.view.board(seat)


class LogModel(QAbstractListModel):
    """One line for each event, oldest first. The events must be censored for `seat`."""

    def __init__(self, happened: Iterable[Event], seat: int) -> None:
        super().__init__()
        self.seat = seat
        self.events = tuple(happened)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.events)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if not index.isValid():
            return None
        event = self.events[index.row()]
        if role in _TEXT_ROLES:
            return log_line(event, self.seat)
        return event if role == VALUE_ROLE else None
