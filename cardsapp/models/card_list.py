"""Lists of cards, each with what the profile knows about it."""

from collections.abc import Sequence

from attrs import frozen
from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal

from cardsapp.models.profile import ProfileModel
from cardsapp.system.language import translate
from cardsapp.texts.cards import card_summary
from cardsapp.texts.collection_goals import holder_text
from engine.cards.card import Card, all_base_cards
from engine.career.profile import Profile
from engine.progress.campaign import Stage
from engine.progress.collection import as_common
from engine.progress.holdings import Pull

Index = QModelIndex | QPersistentModelIndex
ENTRY_ROLE = Qt.ItemDataRole.UserRole
ROOT = QModelIndex()


@frozen
class CardEntry:
    """`card` has the rarity that is owned. `pull` is set in a list of what boosters gave.

    `holder` is the stage at which a legend is won.
    """

    card: Card
    owned: bool = True
    new: bool = False
    in_deck: bool = False
    pull: Pull | None = None
    holder: Stage | None = None

    @property
    def to_be_won_at(self) -> Stage | None:
        return None if self.owned else self.holder

    def description(self) -> str:
        states = (
            (not self.owned, translate("Browser", "Missing")),
            (self.new, translate("Browser", "New")),
            (self.in_deck, translate("Browser", "In the deck")),
        )
        parts = [card_summary(self.card), *(text for holds, text in states if holds)]
        return ", ".join([*parts, holder_text(self.to_be_won_at)] if self.to_be_won_at else parts)


def entry_at(index: Index) -> CardEntry | None:
    entry: CardEntry | None = index.data(ENTRY_ROLE)
    return entry


class CardList(QAbstractListModel):
    replaced = Signal()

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

    def replace(self, entries: Sequence[CardEntry]) -> None:
        """Replaces the entries row by row, so that views keep their place. Each card is in the list once."""
        fresh = {as_common(entry.card): entry for entry in entries}
        for row in reversed(range(len(self.entries))):
            entry = fresh.get(as_common(self.entries[row].card))
            if entry is None:
                self.beginRemoveRows(ROOT, row, row)
                del self.entries[row]
                self.endRemoveRows()
            elif entry != self.entries[row]:
                self.entries[row] = entry
                self.dataChanged.emit(self.index(row), self.index(row))
        kept = {entry.card for entry in self.entries}
        self._reorder([entry for entry in entries if entry.card in kept])
        for row, entry in enumerate(entries):
            if entry.card not in kept:
                self.beginInsertRows(ROOT, row, row)
                self.entries.insert(row, entry)
                self.endInsertRows()
        self.replaced.emit()

    def _reorder(self, entries: list[CardEntry]) -> None:
        if [entry.card for entry in entries] == [entry.card for entry in self.entries]:
            return
        self.layoutAboutToBeChanged.emit()
        rows = {entry.card: row for row, entry in enumerate(entries)}
        for index in self.persistentIndexList():
            self.changePersistentIndex(index, self.index(rows[self.entries[index.row()].card]))
        self.entries = entries
        self.layoutChanged.emit()


class CollectionList(CardList):
    """A list of all base cards and legends, owned or not, then the designs; or `only` some of them."""

    def __init__(
        self, profile: ProfileModel, parent: QObject | None = None, only: Sequence[Card] = ()
    ) -> None:
        super().__init__(_entries(profile.current, only), parent)
        self._profile, self._only = profile, only
        profile.changed.connect(self._follow)

    def _follow(self) -> None:
        self.replace(_entries(self._profile.current, self._only))


def _entries(profile: Profile, only: Sequence[Card]) -> list[CardEntry]:
    collection, deck = profile.collection, set(profile.deck.cards)
    holders = {stage.legend: stage for stage in profile.campaign.stages if stage.legend}
    entries = []
    for card in only or (*all_base_cards(), *holders, *map(as_common, collection.designs())):
        owned, is_new = collection.get(card), card in profile.new_cards
        entries.append(CardEntry(owned or card, bool(owned), is_new, card in deck, holder=holders.get(card)))
    return entries
