"""The page on which one booster is opened."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from cardsapp.input.actions import Action
from cardsapp.input.focus import give_focus
from cardsapp.models.profile import ProfileModel
from cardsapp.screens.boosters.dealt_cards import DealtCard, DealtCards
from cardsapp.screens.boosters.news import booster_news
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.cards import element_name
from cardsapp.ui.announcements import announce, displayed_texts
from cardsapp.ui.buttons import Button
from cardsapp.ui.dialog import Choice
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import STRETCH, add, clear, column, holder, row, sized
from cardsapp.widgets.deck_note import DeckNote
from engine.progress.boosters import new_cards_of
from engine.progress.holdings import Booster


class OpeningPage(QWidget):
    """The page's first button is what the player likely wants next, and the pad's shortcut presses it."""

    revealed = Signal()

    def __init__(
        self,
        shell: Shell,
        profile: ProfileModel,
        booster: Booster,
        place: tuple[int, int],
        more: Sequence[Choice],
    ) -> None:
        super().__init__()
        self.dealt_cards = DealtCards(shell, booster)
        self.buttons: list[Button] = []
        self._row = row()
        self._new_cards = new_cards_of([booster])
        self._profile, self._booster = profile, booster
        self.note = DeckNote(shell, profile, spoiler_free=True)
        self._news = Label(wrap=True, centred=True)
        self._note_panel = Panel(column(self.note, self._news, spacing=0), padding=8)
        self._note_panel.hide()
        # Its room is always kept, so that the cards neither jump nor give away that one is new.
        note_room = sized(
            holder(row(STRETCH, (self._note_panel, 12), STRETCH, margins=(0, 0, 0, 6))),
            height=60,
            with_text=True,
        )
        heading = element_name(booster.element)
        if place[1] > 1:
            heading += " · " + translate("Boosters", "Booster {place} of {count}").format(
                place=place[0], count=place[1]
            )
        self.setLayout(
            column(
                Label(heading, Role.HEADING, centred=True),
                (self.dealt_cards, 1),
                note_room,
                self._row,
                spacing=0,
            )
        )
        self.dealt_cards.turned.connect(self._on_turned)
        self.offer(
            [
                Choice(
                    translate("Boosters", "Turn all"),
                    lambda: self.dealt_cards.turn(self.dealt_cards.face_down),
                ),
                *more,
            ]
        )

    def offer(self, choices: Sequence[Choice]) -> None:
        clear(self._row)
        self.buttons = [choice_button(choice) for choice in choices]
        add(self._row, STRETCH, *self.buttons, STRETCH)
        for button in self.buttons:
            button.show()

    def handle_action(self, action: Action) -> bool:
        focused = self.window().focusWidget()
        if action is Action.PROCEED:
            self.buttons[0].click()
        elif action in (Action.INSPECT, Action.OPTIONS) and isinstance(focused, DealtCard):
            self.dealt_cards.inspect(focused)
        else:
            return False
        return True

    def _on_turned(self) -> None:
        if not self.dealt_cards.face_down:
            self.revealed.emit()
            self.note.show_cards(self._new_cards)
            self._news.setText(
                "" if self._new_cards else booster_news(self._profile.current, [self._booster])
            )
            self._news.setVisible(bool(self._news.text()))
            self._note_panel.setVisible(bool(self._new_cards or self._news.text()))
            announce(*displayed_texts(self._note_panel))
        give_focus(self.dealt_cards.face_down[0] if self.dealt_cards.face_down else self.buttons[0])


def choice_button(choice: Choice) -> Button:
    button = Button(choice.label, choice.run, choice.tone, icon=choice.icon, size=17)
    button.set_refusal(choice.refusal)
    return button
