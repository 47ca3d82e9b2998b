"""Leads from the shop through the bought boosters to their summary."""

from functools import partial, reduce

from PySide6.QtWidgets import QWidget

from cardsapp.art.badges import draw_coin
from cardsapp.art.icons import as_icon
from cardsapp.art.ornaments import Tone
from cardsapp.audio.sounds import Sound
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.profile import ProfileModel
from cardsapp.screens.boosters.opening import OpeningPage
from cardsapp.screens.boosters.shop import ShopPage
from cardsapp.screens.boosters.summary import SummaryPage
from cardsapp.shell.screen import MenuScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.ui.dialog import Choice
from cardsapp.ui.layout import column
from cardsapp.ui.profile_bar import ProfileBar
from cardsapp.widgets.card_browser.browser import STEPS
from cardsapp.widgets.card_browser.changes import attempt, refusal_for
from engine.cards.elements import Element
from engine.progress.boosters import booster_price, buy_boosters, mark_boosters_seen
from engine.progress.chapters import open_elements
from engine.progress.collection import as_common
from engine.progress.decks import MAX_DECK_SIZE, add_card, in_deck
from engine.progress.holdings import Booster, Gain


class BoostersScreen(MenuScreen):
    """A booster waits here, also after quitting, until its last card is turned."""

    veil = 0.2

    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        super().__init__(shell, translate("Boosters", "Boosters"))
        self.profile = profile
        self.tools.addWidget(ProfileBar(profile, spoiler_free=True))
        self.shop = ShopPage(shell, profile, self._open_next)
        self.page: ShopPage | OpeningPage | SummaryPage = self.shop
        self.scenery = open_elements(profile.current)[-1]
        self._opened: list[Booster] = []
        self._pages = column(self.shop)
        self.set_body(self._pages)
        self.first_focus = self.shop.packs[self.scenery]

    def entered(self) -> None:
        if self.page is self.shop and self._unseen:
            self._open_next()

    def back(self) -> None:
        if self.page is self.shop or self._unseen:
            super().back()
        else:
            self._return_to_shop()

    def prompts(self) -> list[Prompt]:
        back = Prompt(Action.BACK, translate("Prompt", "Back"))
        if isinstance(self.page, ShopPage):
            amount = Prompt(Action.NEXT, translate("Boosters", "How many"))
            return [Prompt(Action.SELECT, translate("Boosters", "Buy")), back, amount]
        turning = isinstance(self.page, OpeningPage) and self.page.dealt_cards.face_down
        return [
            Prompt(
                Action.SELECT,
                translate("Boosters", "Turn over") if turning else translate("Prompt", "Select"),
            ),
            back,
            Prompt(Action.PROCEED, self.page.buttons[0].text()),
            Prompt(Action.INSPECT, translate("Browser", "Enlarge")),
        ]

    def handle_action(self, action: Action) -> bool:
        if action in STEPS and self.page is self.shop:
            self.shop.amounts.step(STEPS[action])
            return True
        return not isinstance(self.page, ShopPage) and self.page.handle_action(action)

    @property
    def _unseen(self) -> tuple[Booster, ...]:
        return self.profile.current.unseen_boosters

    def _show(self, page: ShopPage | OpeningPage | SummaryPage, focus: QWidget, scenery: Element) -> None:
        before, self.page, self.scenery = self.page, page, scenery
        before.hide()
        if before is not self.shop:
            before.deleteLater()
        if page is not self.shop:
            self._pages.addWidget(page)
        page.show()
        self.focus(focus)
        self.prompts_changed.emit()
        self.update()

    def _open_next(self) -> None:
        booster, place = self._unseen[0], (len(self._opened) + 1, len(self._opened) + len(self._unseen))
        opening = OpeningPage(
            self.shell, self.profile, booster, place, [self._skipping()] if len(self._unseen) > 1 else []
        )
        opening.revealed.connect(self._on_revealed)
        self._show(opening, opening.dealt_cards.cards[0], booster.element)

    def _skipping(self) -> Choice:
        return Choice(translate("Boosters", "Skip to summary"), self._show_summary)

    def _take(self, count: int) -> None:
        self._opened += self._unseen[:count]
        attempt(self.shell, self.profile, partial(mark_boosters_seen, count=count))

    def _on_revealed(self) -> None:
        self._take(1)
        self._offer_next_steps()

    def _offer_next_steps(self) -> None:
        assert isinstance(self.page, OpeningPage)
        if self._unseen:
            choices = [
                Choice(translate("Boosters", "Next booster"), self._open_next, Tone.GOLD),
                self._skipping(),
            ]
        elif len(self._opened) > 1:
            choices = [Choice(translate("Boosters", "Summary"), self._show_summary, Tone.GOLD)]
        else:
            choices = [
                Choice(translate("Boosters", "Done"), self._return_to_shop, Tone.GOLD),
                self._another(),
            ]
        self.page.offer([*choices, *self._adding_upgrades(self.page)])
        self.prompts_changed.emit()

    def _adding_upgrades(self, opening: OpeningPage) -> list[Choice]:
        """New cards join the deck by themselves. Upgraded ones would be easy to forget."""
        profile = self.profile.current
        upgraded = {as_common(pull.card) for pull in self._opened[-1].pulls if pull.gain is Gain.UPGRADE}
        cards = [
            card for card in profile.collection if as_common(card) in upgraded and not in_deck(profile, card)
        ]
        if not cards or len(profile.deck.cards) + len(cards) > MAX_DECK_SIZE:
            return []

        def add() -> None:
            attempt(self.shell, self.profile, partial(reduce, add_card, cards), Sound.DRAW)
            self._offer_next_steps()
            self.focus(opening.buttons[0])

        return [Choice(translate("Boosters", "Add %n upgrade(s) to the deck", "", len(cards)), add)]

    def _another(self) -> Choice:
        element = self.scenery
        price = number(booster_price(self.profile.current, element))

        def buy() -> None:
            self._opened.clear()
            self.shop.buy(element)

        return Choice(
            translate("Boosters", "One more for {price}").format(price=price),
            buy,
            refusal=refusal_for(self.profile, partial(buy_boosters, element=element)),
            icon=as_icon(draw_coin),
        )

    def _show_summary(self) -> None:
        self._take(len(self._unseen))
        summary = SummaryPage(self.shell, self.profile, self._opened, self._return_to_shop)
        self._show(summary, summary.grid, self.scenery)

    def _return_to_shop(self) -> None:
        self._opened.clear()
        self._show(self.shop, self.shop.packs[self.scenery], self.scenery)
