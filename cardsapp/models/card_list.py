"""Lists of cards, each with what the profile knows about it."""

from collections.abc import Sequence

from attrs import frozen
from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from cardsapp.models.profile import ProfileModel
from cardsapp.system.language import translate
from cardsapp.texts.cards import card_summary
from engine.cards.card import Card, all_base_cards
from engine.career.profile import Profile
from engine.progress.collection import as_common
from engine.progress.holdings import Pull

Index = QModelIndex | QPersistentModelIndex
ENTRY_ROLE = Qt.ItemDataRole.UserRole
ROOT = QModelIndex()


@frozen
class CardEntry:
    """`card` has the rarity that is owned. `pull` is set in a list of what boosters gave."""

    card: Card
    owned: bool = True
    new: bool = False
    in_deck: bool = False
    pull: Pull | None = None

    def description(self) -> str:
        states = (
            (not self.owned, translate("Browser", "Missing")),
            (self.new, translate("Browser", "New")),
            (self.in_deck, translate("Browser", "In the deck")),
        )
        return ", ".join([card_summary(self.card), *(text for holds, text in states if holds)])


def entry_at(index: Index) -> CardEntry | None:
    entry: CardEntry | None = index.data(ENTRY_ROLE)
    return entry


class CardList(QAbstractListModel):
    def __init__(self, entries: Sequence[CardEntry], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.entries = list(entries)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        if role == ENTRY_ROLE and index.isValid():
            return self.entries[index.row()]
        if role == Qt.ItemDataRole.AccessibleTextRole and index.isValid():
            return self.entries[index.row()].description()
        return None


class CollectionList(CardList):
    """All base cards, owned or not, then the designs. It changes row by row, so views keep their place."""

    def __init__(
        self, profile: ProfileModel, parent: QObject | None = None, only: Sequence[Card] = ()
    ) -> None:
        super().__init__(list(_entries(profile.current, only).values()), parent)
        self._profile, self._only = profile, only
        profile.changed.connect(self._follow)

    def _follow(self) -> None:
        fresh = _entries(self._profile.current, self._only)
        for row in reversed(range(len(self.entries))):
            stale = self.entries[row]
            entry = fresh.pop(stale.card if stale.card in fresh else as_common(stale.card), None)
            if entry is None:
                self.beginRemoveRows(ROOT, row, row)
                del self.entries[row]
                self.endRemoveRows()
            elif entry != stale:
                self.entries[row] = entry
                self.dataChanged.emit(self.index(row), self.index(row))
        if fresh:
            self.beginInsertRows(ROOT, len(self.entries), len(self.entries) + len(fresh) - 1)
            self.entries += fresh.values()
            self.endInsertRows()


def _entries(profile: Profile, only: Sequence[Card]) -> dict[Card, CardEntry]:
    """By the card as a common."""
    collection, deck = profile.collection, set(profile.deck.cards)
    entries = {}
    for card in only or (*all_base_cards(), *map(as_common, collection.designs())):
        owned = collection.get(card)
        entries[card] = CardEntry(owned or card, owned is not None, card in profile.new_cards, card in deck)
    return entries
