"""The dialog that upgrades, crafts or dismantles one card."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cardsapp.art.badges import draw_dust
from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.ornaments import Tone
from cardsapp.audio.sounds import Sound
from cardsapp.models.card_list import CardEntry
from cardsapp.models.profile import ProfileModel
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.texts.cards import card_name, rarity_name
from cardsapp.ui.buttons import Button
from cardsapp.ui.dialog import Dialog
from cardsapp.ui.labels import IconLabel, Label, Role
from cardsapp.ui.layout import STRETCH, column, row, sized
from cardsapp.ui.theme import theme
from cardsapp.widgets.card_browser.changes import ProfileChange, attempt, refusal_for
from cardsapp.widgets.card_browser.detail import CardPreview
from cardsapp.widgets.deck_note import DeckNote
from engine.cards.card import Card
from engine.cards.rarity import Rarity
from engine.progress import workshop
from engine.progress.collection import as_common
from engine.progress.gaining import DUST_VALUES


class _CaptionedCard(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.preview = sized(CardPreview(shell), 250, 330 / theme.text_scale**0.6)
        self._caption = Label(role=Role.STRONG, centred=True)
        self._value = Label(role=Role.MUTED, centred=True)
        self.setLayout(
            column(row(STRETCH, self.preview, STRETCH, spacing=0), self._caption, self._value, spacing=0)
        )

    def show_entry(self, entry: CardEntry) -> None:
        self.preview.show_entry(entry)
        self._caption.setText(
            rarity_name(entry.card.rarity) if entry.owned else translate("Browser", "Missing")
        )
        self._value.setText(translate("Browser", "Card value {value}").format(value=number(entry.card.value)))


class WorkshopDialog(Dialog):
    """A card's workshop dialog, which stays open so that the card can go up several tiers."""

    def __init__(self, shell: Shell, profile: ProfileModel, card: Card) -> None:
        self._shell, self._card = shell, card
        self._profile = profile
        self.now, self.then = _CaptionedCard(shell), _CaptionedCard(shell)
        self._arrow = IconLabel(as_icon(draw_glyph, Glyph.RIGHT), 48)
        self._improve = Button("", self._apply_improvement, Tone.GOLD, icon=as_icon(draw_dust))
        self._to_top = Button("", self._upgrade_to_top, Tone.VIOLET, icon=as_icon(draw_dust))
        self._note = DeckNote(shell, profile)
        self._dismantle = Button("", self._ask_to_dismantle, Tone.RED, icon=as_icon(draw_dust))
        close = Button(translate("Browser", "Close"), lambda: self.back())
        cards = row(STRETCH, self.now, self._arrow, self.then, STRETCH)
        super().__init__(
            card_name(card),
            column(
                cards,
                self._note,
                row(STRETCH, self._improve, self._to_top, STRETCH),
                row(STRETCH, self._dismantle, close, STRETCH),
                spacing=6,
            ),
            width=680,
        )
        self.first_focus = self._improve
        self._refresh()

    @property
    def _owned(self) -> Card | None:
        return self._profile.current.collection.get(self._card)

    def _improvement(self) -> ProfileChange:
        return partial(workshop.upgrade if self._owned else workshop.craft, card=self._card)

    def _all_tiers(self) -> ProfileChange:
        return partial(workshop.upgrade_up_to, cards=[self._card], rarity=Rarity.ULTIMATE)

    def _refresh(self) -> None:
        owned = self._owned
        price = workshop.upgrade_price(owned) if owned else workshop.CRAFT_PRICE
        verb = translate("Workshop", "Upgrade") if owned else translate("Workshop", "Craft")
        self.now.show_entry(CardEntry(owned or self._card, owned is not None))
        if better := workshop.upgraded(owned) if owned else as_common(self._card):
            self.then.show_entry(CardEntry(better))
        self.then.setVisible(bool(price))
        self._arrow.setVisible(bool(price))
        self._improve.set_text(f"{verb} −{number(price)}" if price else verb)
        self._improve.set_refusal(refusal_for(self._profile, self._improvement()))
        top_price = workshop.price_up_to([owned], Rarity.ULTIMATE) if owned else 0
        self._to_top.setVisible(top_price > (price or 0))
        self._to_top.set_text(translate("Workshop", "To the top") + f" −{number(top_price)}")
        self._to_top.set_refusal(refusal_for(self._profile, self._all_tiers()))
        verb = translate("Workshop", "Dismantle")
        self._dismantle.set_text(f"{verb} +{number(DUST_VALUES[owned.rarity])}" if owned else verb)
        self._dismantle.set_refusal(refusal_for(self._profile, partial(workshop.dismantle, card=self._card)))

    def _apply_improvement(self) -> None:
        self._apply(self._improvement())

    def _upgrade_to_top(self) -> None:
        self._apply(self._all_tiers())

    def _apply(self, improvement: ProfileChange) -> None:
        is_crafted = self._owned is None
        if attempt(self._shell, self._profile, improvement, Sound.UPGRADE):
            if is_crafted:
                self._note.show_cards([self._card])
            self._refresh()
            self.arrange()
            self.now.preview.celebrate()

    def _ask_to_dismantle(self) -> None:
        before = self._profile.current
        after = workshop.dismantle(before, self._card)
        if rest := after.collection.get(self._card):
            text = translate("Workshop", "“{name}” drops to {rarity}. You get {dust} dust.")
        else:
            text = translate(
                "Workshop", "“{name}” leaves your collection and every deck. You get {dust} dust."
            )
        rarity, dust = rarity_name((rest or self._card).rarity), number(after.dust - before.dust)
        self._shell.dialogs.confirm(
            translate("Workshop", "Dismantle this card?"),
            text.format(name=card_name(self._card), rarity=rarity, dust=dust),
            translate("Workshop", "Dismantle"),
            self._dismantle_card,
            danger=True,
        )

    def _dismantle_card(self) -> None:
        attempt(self._shell, self._profile, partial(workshop.dismantle, card=self._card), Sound.DISMANTLE)
        if self._owned:
            self._refresh()
            self.arrange()
        else:
            self.finish()
