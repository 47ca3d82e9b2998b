"""What several boosters gave, in figures and card by card."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from cardsapp.art.ornaments import Tone
from cardsapp.input.actions import Action
from cardsapp.models.card_list import CardEntry, CardList
from cardsapp.models.profile import ProfileModel
from cardsapp.screens.boosters.news import booster_news
from cardsapp.screens.boosters.shop import rarity_figure
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.ui.announcements import announce
from cardsapp.ui.buttons import Button, Handler
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import column, row, sized
from cardsapp.widgets.card_browser.detail import CardDetail, enlarge
from cardsapp.widgets.card_browser.inset_panel import InsetPanel
from cardsapp.widgets.card_browser.marks import Tag, pull_tag
from cardsapp.widgets.card_browser.motion import Shine
from cardsapp.widgets.card_browser.views import CardGrid
from cardsapp.widgets.deck_note import DeckNote
from engine.cards.rarity import Rarity
from engine.progress.boosters import new_cards_of
from engine.progress.holdings import Booster, Gain


class SummaryPage(QWidget):
    def __init__(
        self, shell: Shell, profile: ProfileModel, opened: Sequence[Booster], on_done: Handler
    ) -> None:
        super().__init__()
        self._shell = shell
        pulls = [pull for booster in opened for pull in booster.pulls]
        pulls.sort(key=lambda pull: (pull.gain is Gain.DUST, -pull.card.rarity, pull.card.cost))
        gains, rarities = Counter(pull.gain for pull in pulls), Counter(pull.card.rarity for pull in pulls)
        totals = (
            translate("Boosters", "%n booster(s)", "", len(opened)),
            translate("Boosters", "%n new card(s)", "", gains[Gain.NEW]),
            translate("Boosters", "%n upgrade(s)", "", gains[Gain.UPGRADE]),
            translate("Boosters", "{dust} dust").format(dust=number(sum(pull.dust for pull in pulls))),
        )
        counts = row(*(rarity_figure(each, Label(str(rarities[each]), Role.NUMBER)) for each in Rarity))
        shine = Shine(shell, self)
        self.grid = CardGrid(
            shell, CardList([CardEntry(pull.card, pull=pull) for pull in pulls], self), shine, _tag
        )
        self._detail = CardDetail(shell, shine)
        self._detail.show_entry(CardEntry(pulls[0].card))
        self.buttons = [Button(translate("Boosters", "Done"), on_done, Tone.GOLD, size=17)]
        cards = column(Panel(counts, "  ·  ".join(totals), padding=10), (InsetPanel(self.grid), 1))
        if new_cards := new_cards_of(opened):
            note = DeckNote(shell, profile)
            cards.addWidget(Panel(column(note), padding=8))
            note.show_cards(new_cards)
        if news := booster_news(profile.current, opened):
            cards.addWidget(Panel(column(Label(news, wrap=True, centred=True)), padding=8))
        announce(*totals, news)
        side = sized(InsetPanel(self._detail, *self.buttons, margins=12), 270)
        self.setLayout(row((cards, 1), side))
        self.grid.looked_at.connect(self._detail.show_entry)
        self.grid.asked.connect(self._enlarge)

    def handle_action(self, action: Action) -> bool:
        if action is Action.PROCEED:
            self.buttons[0].click()
        return action is Action.PROCEED

    def _enlarge(self, action: Action, entry: CardEntry) -> None:
        enlarge(self._shell, entry)


def _tag(entry: CardEntry) -> Tag | None:
    return pull_tag(entry.pull) if entry.pull else None
