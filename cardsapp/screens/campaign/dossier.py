"""The briefing on the chosen mage."""

from cardsapp.art.badges import draw_coin, draw_mana_gem
from cardsapp.art.icons import as_icon, draw_keyword
from cardsapp.art.ornaments import Tone
from cardsapp.models.faces import mage_portrait
from cardsapp.models.profile import ProfileModel
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.texts.cards import keyword_name
from cardsapp.texts.challenges import lean_name
from cardsapp.texts.mages import greeting, mage_name, mage_title
from cardsapp.texts.progress import ai_level_name, stage_text
from cardsapp.ui.buttons import Button
from cardsapp.ui.card_fan import CardFan
from cardsapp.ui.labels import IconLabel, Label, Panel, Role, set_tool_tip
from cardsapp.ui.layout import STRETCH, SideBySide, add, clear, column, holder, row, scrolling
from cardsapp.ui.portrait_view import PortraitView
from cardsapp.widgets.briefing.challenge_picker import ChallengePicker
from cardsapp.widgets.briefing.deck_picker import DeckPicker
from cardsapp.widgets.briefing.facts import (
    deck_facts,
    element_facts,
    fact,
    life_fact,
    perk_facts,
    quality_fact,
    sample_cards,
    starter_fact,
)
from cardsapp.widgets.briefing.outlook import WinChance
from cardsapp.widgets.briefing.start import begin_duel, duel_refusal
from engine.duel.setup import DuelSetup
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.opponent import Opponent
from engine.progress.campaign import Stage
from engine.progress.chapters import is_beaten


class Dossier(Panel):
    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        self._shell, self._stage = shell, profile.current.campaign.stages[0]
        self._profile = profile
        self._portrait = PortraitView(mage_portrait(self._stage.mage), 72)
        self._name = Label(role=Role.HEADING, wrap=True)
        self._place = Label(role=Role.SMALL, wrap=True)
        self._greeting = Label(wrap=True)
        self.outlook = WinChance(shell, profile)
        self.picker = ChallengePicker(profile, self.outlook, proposes=True)
        self.picker.changed.connect(self._show_challenge)
        self._facts = column(spacing=2)
        self._decks = DeckPicker(shell, profile)
        self.duel_button = Button(translate("Briefing", "Duel"), self._begin, Tone.GOLD, size=18)
        words = column(STRETCH, self._name, self._place, self._greeting, STRETCH, spacing=0)
        self._header = holder(row(self._portrait, (words, 1)))
        about = column(self._header, self.picker, (self._facts, 1), spacing=6, margins=(0, 0, 4, 0))
        super().__init__(
            column((scrolling(about), 1), self._decks, row((self.outlook, 1), self.duel_button), spacing=6),
            padding=12,
        )

    def refresh(self, stage: Stage) -> None:
        self._stage = stage
        self._portrait.set_portrait(mage_portrait(stage.mage))
        self._name.setText(mage_name(stage.mage))
        self._place.setText(f"{mage_title(stage.mage)} · {stage_text(stage)}")
        self._greeting.setText(greeting(stage.mage))
        self._decks.refresh()
        self.picker.refresh(StageEncounter(stage))

    def _show_challenge(self) -> None:
        profile, encounter = self._profile.current, self.picker.encounter
        opponent, setup = encounter.chosen_opponent(profile), encounter.setup(profile)
        clear(self._facts)
        add(
            self._facts,
            *perk_facts(opponent, self._shell.dialogs.toast, roomy=True),
            self._describe(opponent, setup),
            (CardFan(sample_cards(self._stage.mage, setup, opponent.played_legend)), 1),
        )
        self.duel_button.set_refusal(duel_refusal(profile, encounter))

    def _describe(self, opponent: Opponent, setup: DuelSetup) -> SideBySide:
        stage, recipe = self._stage, opponent.recipe
        keywords = recipe.keywords_per_card
        paid = is_beaten(self._profile.current, stage)
        reward = translate("Briefing", "collected") if paid else number(stage.reward)
        favourites = [IconLabel(as_icon(draw_keyword, each), 22) for each in recipe.favourites]
        for sign, keyword in zip(favourites, recipe.favourites, strict=True):
            words = translate("Briefing", "Favours {keyword}").format(keyword=keyword_name(keyword))
            sign.setAccessibleName(words)
            set_tool_tip(sign, words)
        facts = [
            *element_facts(stage.mage, setup),
            *deck_facts(recipe),
            *(
                [fact(translate("Briefing", "Keywords a card"), number(keywords), *favourites)]
                if keywords
                else []
            ),
            fact(translate("Briefing", "Highest cost"), number(recipe.cost_cap), as_icon(draw_mana_gem)),
            fact(translate("Briefing", "Style of deck"), lean_name(recipe.lean)),
            quality_fact(recipe),
            fact(translate("Briefing", "Playing strength"), ai_level_name(opponent.ai)),
            life_fact(setup),
            starter_fact(stage.mage, setup),
            fact(translate("Briefing", "First win"), reward, as_icon(draw_coin)),
        ]
        half = (len(facts) + 1) // 2
        return SideBySide(*(column(*each, STRETCH, spacing=0) for each in (facts[:half], facts[half:])))

    def _begin(self) -> None:
        begin_duel(self._shell, self._profile, self.picker.encounter)
