"""Single player: the three difficulties, and what each means for the active deck."""

from PySide6.QtWidgets import QLayout

from cardsapp.art.badges import draw_coin
from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.ornaments import Tone
from cardsapp.models.faces import mage_portrait
from cardsapp.models.profile import ProfileModel
from cardsapp.shell.screen import MenuScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.cards import rarity_name
from cardsapp.texts.challenges import play_text
from cardsapp.texts.progress import difficulty_name, factor_text
from cardsapp.ui.buttons import Button, Chip
from cardsapp.ui.card_fan import CardFan
from cardsapp.ui.labels import IconLabel, Label, Panel, Role
from cardsapp.ui.layout import STRETCH, SideBySide, add, clear, column, row, scrolling, sized
from cardsapp.ui.portrait_view import PortraitView
from cardsapp.widgets.briefing.challenge_picker import ChallengePicker
from cardsapp.widgets.briefing.deck_picker import DeckPicker
from cardsapp.widgets.briefing.facts import (
    deck_facts,
    element_facts,
    explained,
    fact,
    life_fact,
    perk_facts,
    sample_cards,
    starter_fact,
)
from cardsapp.widgets.briefing.outlook import WinChance
from cardsapp.widgets.briefing.start import begin_duel, duel_refusal
from engine.cards.rarity import Rarity
from engine.modes.quick_duel import (
    DIFFICULTY_RULES,
    Difficulty,
    QuickEncounter,
    player_rarity,
    quick_encounter,
)

_TONES = {Difficulty.EASY: Tone.GREEN, Difficulty.NORMAL: Tone.GOLD, Difficulty.HARD: Tone.RED}


class _Offer(Panel):
    def __init__(self, shell: Shell, profile: ProfileModel, difficulty: Difficulty) -> None:
        self._shell = shell
        self._profile = profile
        self._difficulty = difficulty
        self._header = row()
        self._facts = column(spacing=2)
        self.button = Button(difficulty_name(difficulty), self._begin, _TONES[difficulty], size=21)
        outlook = WinChance(shell, profile, narrow=True)
        self.picker = ChallengePicker(profile, outlook)
        self.picker.changed.connect(self._show_challenge)
        about = column(self._header, self.picker, (self._facts, 1), spacing=4, margins=(0, 0, 4, 0))
        super().__init__(
            column((scrolling(about), 1), SideBySide(row(outlook), row(self.button), spacing=6), spacing=6)
        )
        self.picker.hide()

    @property
    def encounter(self) -> QuickEncounter:
        return quick_encounter(self._profile.current, self._difficulty)

    def refresh(self) -> None:
        self.picker.refresh(self.encounter)

    def offer_challenges(self, offered: bool) -> None:
        self.picker.setVisible(offered)
        self.picker.choose(0)

    def _show_challenge(self) -> None:
        profile, encounter = self._profile.current, self.picker.encounter
        opponent, setup = encounter.chosen_opponent(profile), encounter.setup(profile)
        words, size = [Label(encounter.mage.name, Role.HEADING, wrap=True)], 40
        if self.picker.isHidden():
            cards = self._comparison(opponent.recipe.lowest_rarity)
            words, size = [*words, Label(f"{cards}\n{play_text(opponent.ai)}", wrap=True)], 84
        clear(self._header)
        portrait = PortraitView(mage_portrait(encounter.mage), size)
        add(self._header, portrait, (column(STRETCH, *words, STRETCH, spacing=2), 1))
        clear(self._facts)
        add(
            self._facts,
            (CardFan(sample_cards(encounter.mage, setup)), 1),
            *element_facts(encounter.mage, setup),
            *deck_facts(opponent.recipe),
            life_fact(setup),
            starter_fact(encounter.mage, setup),
            _coins_fact(self._difficulty),
            *(perk_facts(opponent, self._shell.dialogs.toast) or [_no_trait()]),
        )
        self.button.set_refusal(duel_refusal(profile, encounter))

    def _comparison(self, rarity: Rarity) -> str:
        own = player_rarity(self._profile.current)
        if rarity < own:
            return translate("Briefing", "Cards one tier below yours.")
        if rarity > own:
            return translate("Briefing", "Cards one tier above yours.")
        return translate("Briefing", "Cards as strong as yours.")

    def _begin(self) -> None:
        begin_duel(self._shell, self._profile, self.picker.encounter)


def _no_trait() -> QLayout:
    blank = IconLabel(as_icon(draw_glyph, Glyph.MINUS), 40)
    return explained(
        blank, translate("Briefing", "No trait"), translate("Briefing", "Plays by the plain rules.")
    )


def _coins_fact(difficulty: Difficulty) -> QLayout:
    return fact(
        translate("Briefing", "Coins"),
        factor_text(DIFFICULTY_RULES[difficulty].coin_factor),
        as_icon(draw_coin),
    )


class QuickDuelScreen(MenuScreen):
    veil = 0.25

    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        super().__init__(shell, translate("Menu", "Single player"), profile_bar=profile)
        self.profile = profile
        self._offers = [_Offer(shell, profile, difficulty) for difficulty in Difficulty]
        self._decks = sized(DeckPicker(shell, profile), 380, with_text=True)
        self._tier = Label(wrap=True)
        self.challenges = Chip(
            translate("Challenge", "Add a challenge"), self._switch_challenges, checked=False
        )
        own_side = Panel(row(self._decks, (self._tier, 1), self.challenges, spacing=30), padding=12)
        offers = row(*((offer, 1) for offer in self._offers), spacing=16)
        self.set_body(column((offers, 1), own_side, spacing=14))
        self.first_focus = self._offers[1].button
        profile.changed.connect(self._refresh_if_shown)

    def entered(self) -> None:
        for offer in self._offers:
            offer.refresh()
        self._decks.refresh()
        text = translate(
            "Briefing", "This deck counts as {rarity}. Your opponents’ cards are matched to that."
        )
        self._tier.setText(text.format(rarity=rarity_name(player_rarity(self.profile.current))))
        self.scenery = self._offers[0].encounter.mage.element
        self.update()

    def _switch_challenges(self) -> None:
        for offer in self._offers:
            offer.offer_challenges(self.challenges.isChecked())

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self.entered()
