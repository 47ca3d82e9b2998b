"""Upgrading the whole deck at once, with the price of each goal."""

from functools import partial

from attrs import evolve
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from cardsapp.art.badges import draw_dust
from cardsapp.art.icons import as_icon
from cardsapp.art.ornaments import Tone
from cardsapp.audio.sounds import Sound
from cardsapp.models.profile import ProfileModel
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.texts.cards import rarity_name
from cardsapp.ui.buttons import Button
from cardsapp.ui.dialog import Choice, Dialog
from cardsapp.ui.labels import IconLabel, Label, Role
from cardsapp.ui.layout import column, grid, holder
from cardsapp.widgets.card_browser.changes import ProfileChange, attempt, refusal_for
from cardsapp.widgets.card_browser.marks import rarity_icon
from cardsapp.widgets.deck_note import strength_change
from engine.cards.rarity import Rarity
from engine.progress import workshop
from engine.progress.decks import deck_cards


def why_no_deck_upgrade(profile: ProfileModel) -> str | None:
    if workshop.price_up_to(deck_cards(profile.current), Rarity.ULTIMATE):
        return None
    return translate("Workshop", "No card in the deck can be upgraded.")


class DeckUpgradeDialog(Dialog):
    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        self._shell, self._profile = shell, profile
        self._cards = cards = deck_cards(profile.current)
        lines = [
            self._line(
                rarity_icon(rarity),
                translate("Workshop", "All to {rarity}").format(rarity=rarity_name(rarity)),
                partial(workshop.upgrade_up_to, cards=cards, rarity=rarity),
                price,
            )
            for rarity in Rarity
            if (price := workshop.price_up_to(cards, rarity))
        ]
        affordable = partial(workshop.upgrade_while_affordable, cards=cards)
        price = profile.current.dust - affordable(profile.current).dust
        if 0 < price < workshop.price_up_to(cards, Rarity.ULTIMATE):
            name = translate("Workshop", "As far as your dust goes")
            lines.append(self._line(as_icon(draw_dust), name, affordable, price))
        table = grid(*lines, spacing=12)
        table.setColumnStretch(1, 1)
        title = translate("Workshop", "Upgrade “{name}”").format(name=profile.current.deck.name)
        super().__init__(title, table, [Choice(translate("Dialog", "Cancel"))], width=520)

    def _line(self, icon: QIcon, name: str, upgrade: ProfileChange, price: int) -> tuple[QWidget, ...]:
        after = deck_cards(upgrade(evolve(self._profile.current, dust=price)))
        count = sum(old != new for old, new in zip(self._cards, after, strict=True))
        effect = translate("Deck", "%n card(s)", "", count) + " · " + strength_change(self._cards, after)
        buy = partial(self._buy, upgrade, effect)
        button = Button(f"−{number(price)}", lambda: self.finish(buy), Tone.GOLD, icon=as_icon(draw_dust))
        button.setAccessibleName(f"{name} {button.text()}")
        button.set_refusal(refusal_for(self._profile, upgrade))
        text = column(Label(name, Role.STRONG), Label(effect, Role.MUTED), spacing=0)
        return IconLabel(icon, 32), holder(text), button

    def _buy(self, upgrade: ProfileChange, effect: str) -> None:
        if attempt(self._shell, self._profile, upgrade, Sound.UPGRADE):
            self._shell.dialogs.toast(translate("Workshop", "Upgraded: {effect}").format(effect=effect))
