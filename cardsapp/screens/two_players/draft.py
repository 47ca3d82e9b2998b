"""The open draft of two players."""

from collections import Counter
from functools import partial

from attrs import evolve
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLayout, QSizePolicy

from cardsapp.art.cards import ASPECT, paint_card, paint_shadow
from cardsapp.art.geometry import rounded
from cardsapp.art.icons import as_icon, draw_emblem
from cardsapp.art.paint import faded, fill, stroke
from cardsapp.art.palette import CREAM, GOLD, NIGHT
from cardsapp.art.portraits import Portrait, paint_portrait
from cardsapp.audio.sounds import Sound
from cardsapp.models.faces import avatar
from cardsapp.models.profile import ProfileModel
from cardsapp.screens.two_players.start import deal
from cardsapp.shell.screen import MenuScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.texts.cards import card_summary, element_name
from cardsapp.ui.buttons import BaseButton, Handler
from cardsapp.ui.labels import Label, Panel, Role, painting
from cardsapp.ui.layout import STRETCH, add, clear, column, row, sized
from cardsapp.ui.portrait_view import PortraitView, repaint_as_art_arrives
from cardsapp.ui.theme import px
from cardsapp.widgets.briefing.facts import fact
from engine.cards.elements import Element
from engine.duel.setup import Person
from engine.modes.two_players.decks import DRAFT_ROUNDS, Bundle, Draft, computers_pick
from engine.modes.two_players.duel import Entrant


class BundleButton(BaseButton):
    """Three cards in a row. Once taken, it shows who took it."""

    def __init__(self, on_click: Handler) -> None:
        super().__init__("", on_click)
        self._cards: Bundle = ()
        self._taker: Portrait | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        repaint_as_art_arrives(self)

    def show_bundle(self, cards: Bundle, taker: Portrait | None) -> None:
        self._cards, self._taker = cards, taker
        self.set_text("; ".join(map(card_summary, cards)))
        self.set_refusal(translate("TwoPlayers", "These cards are taken.") if taker else None)

    def sizeHint(self) -> QSize:
        return QSize(px(380), px(150))

    def paintEvent(self, event: QPaintEvent) -> None:
        face, gap = QRectF(self.rect()).adjusted(1, 1, -1, -1), px(22)
        width = min((face.height() - px(22)) / ASPECT, (face.width() - 4 * gap) / 3)
        frame, lit = rounded(face, px(12)), self.available and self.underMouse()
        with painting(self) as p:
            fill(p, frame, faded(NIGHT, 0.5 if lit else 0.7))
            stroke(p, frame, CREAM if lit else faded(GOLD, 0.5), px(2 if lit else 1))
            for place, card in enumerate(self._cards):
                body = QRectF(0, 0, width, width * ASPECT)
                body.moveCenter(face.center())
                body.translate((place - 1) * (width + gap), 0)
                paint_shadow(p, body)
                paint_card(p, card, body, blocking=False)
            if self._taker:
                fill(p, frame, faded(NIGHT, 0.65))
                portrait = QRectF(0, 0, px(96), px(96))
                portrait.moveCenter(face.center())
                paint_portrait(p, self._taker, portrait, blocking=False)


class DraftScreen(MenuScreen):
    scenery = Element.FIRE

    def __init__(
        self, shell: Shell, profile: ProfileModel, entrants: tuple[Entrant, Entrant], even: bool, seed: int
    ) -> None:
        super().__init__(shell, translate("TwoPlayers", "Draft"))
        self.profile, self._entrants, self._even = profile, entrants, even
        self.draft = self._after_the_computers_picks(Draft(seed))
        self._round = Label(role=Role.HEADING)
        self.tools.addWidget(self._round)
        self.bundles = [BundleButton(partial(self._pick, place)) for place in range(len(self.draft.offer))]
        self._sides = column(spacing=8), column(spacing=8)
        left, right = (column(STRETCH, sized(Panel(side, padding=18), 270), STRETCH) for side in self._sides)
        self.set_body(
            row(left, (column(*self.bundles, spacing=6), 1), right, spacing=40, margins=(20, 0, 20, 0))
        )
        self._refresh()
        self.first_focus = next(button for button in self.bundles if button.available)

    def _refresh(self) -> None:
        draft = self.draft
        text = translate("TwoPlayers", "Round {round} of {rounds}")
        self._round.setText(text.format(round=draft.round + 1, rounds=DRAFT_ROUNDS))
        waiting = avatar(self._entrants[1 - draft.chooser].contestant.avatar)
        for place, (button, cards) in enumerate(zip(self.bundles, draft.offer, strict=True)):
            button.show_bundle(cards, waiting if place == draft.taken else None)
        for seat, side in enumerate(self._sides):
            clear(side)
            add(side, *self._picked_so_far(seat))

    def _picked_so_far(self, seat: int) -> list[QLayout | Label]:
        who, deck, chooses = (
            self._entrants[seat].contestant,
            self.draft.deck(seat),
            seat == self.draft.chooser,
        )
        counts = Counter(card.elements[0] for card in deck)
        state = translate("TwoPlayers", "Your pick!") if chooses else translate("TwoPlayers", "Waiting")
        return [
            row(STRETCH, PortraitView(avatar(who.avatar), 150 if chooses else 96), STRETCH),
            Label(who.name, Role.HEADING, centred=True, elide=True),
            Label(state, Role.GOOD if chooses else Role.MUTED, centred=True),
            *(fact(element_name(each), number(counts[each]), as_icon(draw_emblem, each)) for each in Element),
        ]

    def _after_the_computers_picks(self, draft: Draft) -> Draft:
        while not draft.is_complete and self._entrants[draft.chooser].played_by != Person():
            draft = draft.pick(computers_pick(draft))
        return draft

    def _pick(self, place: int) -> None:
        self.draft = self._after_the_computers_picks(self.draft.pick(place))
        self.shell.audio.play(Sound.DRAW)
        if self.draft.is_complete:
            one, other = (
                evolve(each, deck=self.draft.deck(seat)) for seat, each in enumerate(self._entrants)
            )
            self.shell.navigator.replace(deal(self.profile, (one, other), self._even))
            return
        self._refresh()
        self.focus(next(button for button in self.bundles if button.available))

    def back(self) -> None:
        if not self.draft.picks:
            super().back()
            return
        title, text = (
            translate("TwoPlayers", "Leave the draft?"),
            translate("TwoPlayers", "The picks are not saved."),
        )
        self.shell.dialogs.confirm(title, text, translate("TwoPlayers", "Leave"), super().back, danger=True)
