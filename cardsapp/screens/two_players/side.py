"""One player's half of the set-up: who plays, and with which deck."""

from collections.abc import Sequence

from attrs import evolve
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QLineEdit, QSizePolicy

from cardsapp.models.faces import avatar
from cardsapp.system.language import number, translate
from cardsapp.texts.progress import ai_level_name
from cardsapp.ui.card_fan import CardFan
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import STRETCH, add, clear, column, row
from cardsapp.ui.portrait_view import PortraitView
from engine.cards.card import Card
from engine.career.profile import Profile
from engine.duel.ai_level import AiLevel
from engine.duel.perks import Perks
from engine.duel.setup import Computer
from engine.modes.two_players.duel import Contestant, Entrant
from engine.progress.curve import fighting_power
from engine.progress.decks import deck_cards, deck_strength, why_unplayable
from engine.progress.names import LONGEST_NAME, tidy_name
from engine.progress.skills import duel_skills

_CARDS_SHOWN = 5
_COMPUTER_AVATARS = {AiLevel.EASY: 12, AiLevel.NORMAL: 13, AiLevel.HARD: 11, AiLevel.MASTER: 14}


def entrants_of(profile: Profile) -> list[Entrant]:
    """An entrant for each deck that can be played, the active deck first."""
    decks = sorted(profile.decks, key=lambda deck: deck != profile.deck)
    return [
        Entrant(
            Contestant(profile.name, profile.avatar, profile.card_back, deck.name),
            deck_cards(profile, deck),
            Perks.of(duel_skills(profile)),
        )
        for deck in decks
        if not why_unplayable(deck)
    ]


def _computer_name(level: AiLevel) -> str:
    return translate("TwoPlayers", "Computer ({level})").format(level=ai_level_name(level))


class Side(Panel):
    """Choosing another profile's deck makes that profile the player, unless a name has been typed."""

    changed = Signal()

    def __init__(
        self,
        title: str,
        who: Contestant,
        on_offer: Sequence[Entrant],
        chosen: int,
        may_be_computer: bool = False,
    ) -> None:
        self._who, self._on_offer = who, on_offer
        self._portrait = PortraitView(avatar(who.avatar), 104)
        self.name = QLineEdit(who.name, maxLength=LONGEST_NAME)
        self.name.setAccessibleName(translate("TwoPlayers", "{player}: name").format(player=title))
        self.decks = QComboBox()
        self.decks.setAccessibleName(translate("TwoPlayers", "{player}: deck").format(player=title))
        self.decks.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.decks.addItems([f"{each.contestant.deck_name} · {each.contestant.name}" for each in on_offer])
        self.decks.setCurrentIndex(chosen)
        self._fan, self._summary = column(), Label(role=Role.MUTED, wrap=True, centred=True)
        self.players = QComboBox()
        self.players.setAccessibleName(translate("TwoPlayers", "{player}: played by").format(player=title))
        self.players.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.players.addItems([translate("TwoPlayers", "A person"), *map(_computer_name, AiLevel)])
        fields = column(
            STRETCH, row((self.players, 1), (self.name, 1), spacing=8), self.decks, STRETCH, spacing=8
        )
        super().__init__(
            column(row(self._portrait, (fields, 1), spacing=16), (self._fan, 1), self._summary), title, 18
        )
        self._guest = who if all(each.contestant.name != who.name for each in on_offer) else None
        self.decks.activated.connect(self._follow_deck)
        self.name.textChanged.connect(self.changed)
        self.players.setVisible(may_be_computer)
        self.players.currentIndexChanged.connect(self._follow_player)

    @property
    def _level(self) -> AiLevel | None:
        return (None, *AiLevel)[self.players.currentIndex()]

    @property
    def entrant(self) -> Entrant:
        """The player with the chosen deck, or with none if no deck can be played."""
        chosen = self._on_offer[self.decks.currentIndex()] if self._on_offer else Entrant(self._who)
        if level := self._level:
            who = Contestant(_computer_name(level), _COMPUTER_AVATARS[level], "", chosen.contestant.deck_name)
            return evolve(chosen, contestant=who, played_by=Computer(level))
        who = evolve(self._who, name=tidy_name(self.name.text()), deck_name=chosen.contestant.deck_name)
        return evolve(chosen, contestant=who)

    def show_own_deck(self) -> None:
        deck = self.entrant.deck
        summary = translate("Briefing", "%n card(s) · deck strength {strength}", "", len(deck))
        self._show(deck, summary.format(strength=number(float(deck_strength(deck)))))
        self.decks.show()

    def show_other_deck(self, cards: Sequence[Card], summary: str) -> None:
        self._show(cards, summary)
        self.decks.hide()

    def _show(self, cards: Sequence[Card], summary: str) -> None:
        best = sorted(cards, key=fighting_power)[-_CARDS_SHOWN:]
        clear(self._fan)
        add(self._fan, CardFan(best[::2] + best[1::2][::-1]))
        self._summary.setText(summary)

    def _follow_player(self) -> None:
        self.name.setVisible(self._level is None)
        self._portrait.set_portrait(avatar(self.entrant.contestant.avatar))
        self.changed.emit()

    def _follow_deck(self, index: int) -> None:
        owner = self._on_offer[index].contestant
        if self._guest is None and self.name.text() == self._who.name:
            self._who = owner
            self.name.setText(owner.name)
            self._follow_player()
        self.show_own_deck()
