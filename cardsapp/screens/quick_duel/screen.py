"""Single player: the three difficulties, and what each means for the active deck."""

from PySide6.QtCore import QTimer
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
from cardsapp.texts.progress import difficulty_name, factor_text
from cardsapp.ui.buttons import Button
from cardsapp.ui.card_fan import CardFan
from cardsapp.ui.labels import IconLabel, Label, Panel, Role
from cardsapp.ui.layout import STRETCH, SideBySide, add, clear, column, row, scrolling, sized
from cardsapp.ui.portrait_view import PortraitView
from cardsapp.widgets.briefing.deck_picker import DeckPicker
from cardsapp.widgets.briefing.facts import (
    element_facts,
    explained,
    fact,
    life_fact,
    quality_fact,
    sample_cards,
    skill_facts,
    starter_fact,
    trait_facts,
)
from cardsapp.widgets.briefing.outlook import Outlook
from cardsapp.widgets.briefing.start import begin_duel, duel_refusal
from engine.cards.rarity import Rarity
from engine.modes.encounter import MAGE
from engine.modes.quick_duel import DIFFICULTY_RULES, Difficulty, player_rarity, quick_encounter

_TONES = {Difficulty.EASY: Tone.GREEN, Difficulty.NORMAL: Tone.GOLD, Difficulty.HARD: Tone.RED}


class _Offer(Panel):
    def __init__(self, shell: Shell, profile: ProfileModel, difficulty: Difficulty) -> None:
        self._shell = shell
        self._profile = profile
        self.encounter = quick_encounter(profile.current, difficulty)
        self._facts = column(spacing=4, margins=(0, 0, 4, 0))
        self.button = Button(difficulty_name(difficulty), self._begin, _TONES[difficulty], size=21)
        self._outlook = Outlook(shell, profile, narrow=True)
        super().__init__(
            column(
                (scrolling(self._facts), 1),
                SideBySide(row(self._outlook), row(self.button), spacing=6),
                spacing=6,
            )
        )

    def refresh(self) -> None:
        encounter = self.encounter = quick_encounter(self._profile.current, self.encounter.difficulty)
        setup = encounter.setup(self._profile.current)
        rarity = setup.seats[MAGE].deck[0].rarity
        words = (
            Label(encounter.mage.name, Role.HEADING, wrap=True),
            Label(self._comparison(rarity), wrap=True),
        )
        traits = trait_facts(setup) or [_no_trait()]
        clear(self._facts)
        add(
            self._facts,
            row(
                PortraitView(mage_portrait(encounter.mage), 84),
                (column(STRETCH, *words, STRETCH, spacing=2), 1),
            ),
            (CardFan(sample_cards(encounter.mage, setup)), 1),
            *element_facts(encounter.mage, setup),
            fact(translate("Briefing", "Rarity"), rarity_name(rarity)),
            quality_fact(encounter.recipe(self._profile.current)),
            life_fact(setup),
            starter_fact(encounter.mage, setup),
            _coins_fact(encounter.difficulty),
            *skill_facts(setup, self._shell.dialogs.toast),
            *traits,
        )
        self._outlook.refresh(encounter)
        self.button.set_refusal(duel_refusal(self._profile.current, encounter))

    def _comparison(self, rarity: Rarity) -> str:
        own = player_rarity(self._profile.current)
        if rarity < own:
            cards = translate("Briefing", "Cards one tier below yours.")
        elif rarity > own:
            cards = translate("Briefing", "Cards one tier above yours.")
        else:
            cards = translate("Briefing", "Cards as strong as yours.")
        play = {
            Difficulty.EASY: translate("Briefing", "Makes a beginner’s mistakes."),
            Difficulty.NORMAL: translate("Briefing", "Plays a sound game."),
            Difficulty.HARD: translate("Briefing", "Plans the whole turn."),
        }[self.encounter.difficulty]
        return f"{cards}\n{play}"

    def _begin(self) -> None:
        begin_duel(self._shell, self._profile, self.encounter)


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
        own_side = Panel(row(self._decks, (self._tier, 1), spacing=30), padding=12)
        offers = row(*((offer, 1) for offer in self._offers), spacing=16)
        self.set_body(column((offers, 1), own_side, spacing=14))
        self.first_focus = self._offers[1].button
        profile.changed.connect(self._refresh_if_shown)

    def entered(self) -> None:
        if self.shell.motion and not self._tier.text():
            self._fill_in_turn(self._offers)
        else:
            for offer in self._offers:
                offer.refresh()
        self._decks.refresh()
        text = translate(
            "Briefing", "This deck counts as {rarity}. Your opponents’ cards are matched to that."
        )
        self._tier.setText(text.format(rarity=rarity_name(player_rarity(self.profile.current))))
        self.scenery = self._offers[0].encounter.mage.element
        self.update()

    def _fill_in_turn(self, offers: list[_Offer]) -> None:
        """One a frame, because all three at once would delay the opening."""

        def fill() -> None:
            offers[0].refresh()
            self._fill_in_turn(offers[1:])

        if offers:
            QTimer.singleShot(1, self, fill)

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self.entered()
