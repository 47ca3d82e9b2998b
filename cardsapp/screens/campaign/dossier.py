"""The briefing on the chosen mage."""

from cardsapp.art.badges import draw_coin, draw_mana_gem
from cardsapp.art.icons import as_icon
from cardsapp.art.ornaments import Tone
from cardsapp.models.faces import mage_portrait
from cardsapp.models.profile import ProfileModel
from cardsapp.screens.campaign.star_picker import StarPicker
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.texts.cards import rarity_name
from cardsapp.texts.mages import greeting, mage_name, mage_title
from cardsapp.texts.progress import ai_level_name, stage_text
from cardsapp.texts.stars import lean_name
from cardsapp.ui.buttons import Button
from cardsapp.ui.card_fan import CardFan
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import STRETCH, SideBySide, add, clear, column, holder, row, scrolling
from cardsapp.ui.portrait_view import PortraitView
from cardsapp.widgets.briefing.deck_picker import DeckPicker
from cardsapp.widgets.briefing.facts import (
    element_facts,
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
from engine.duel.setup import DuelSetup
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.encounter import mage_ai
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
        self._stars = StarPicker(profile)
        self._stars.chosen.connect(lambda: self.refresh(self._stage))
        self._facts = column(spacing=2)
        self._decks = DeckPicker(shell, profile)
        self.outlook = Outlook(shell, profile)
        self.duel_button = Button(translate("Briefing", "Duel"), self._begin, Tone.GOLD, size=18)
        words = column(STRETCH, self._name, self._place, self._greeting, STRETCH, spacing=0)
        self._header = holder(row(self._portrait, (words, 1)))
        about = column(self._header, self._stars, (self._facts, 1), spacing=6, margins=(0, 0, 4, 0))
        super().__init__(
            column((scrolling(about), 1), self._decks, row((self.outlook, 1), self.duel_button), spacing=6),
            padding=12,
        )

    @property
    def encounter(self) -> StageEncounter:
        return StageEncounter(self._stage, self._stars.stars)

    def refresh(self, stage: Stage) -> None:
        self._stage = stage
        self._stars.refresh(stage)
        self._portrait.set_portrait(mage_portrait(stage.mage))
        self._name.setText(mage_name(stage.mage))
        self._place.setText(f"{mage_title(stage.mage)} · {stage_text(stage)}")
        self._greeting.setText(greeting(stage.mage))
        setup = self.encounter.setup(self._profile.current)
        traits = trait_facts(setup, 34)
        clear(self._facts)
        add(
            self._facts,
            *traits,
            *skill_facts(setup, self._shell.dialogs.toast),
            self._describe(setup),
            STRETCH if len(traits) > 1 else (CardFan(sample_cards(stage.mage, setup)), 1),
        )
        self._decks.refresh()
        self.outlook.refresh(self.encounter)
        self.duel_button.set_refusal(duel_refusal(self._profile.current, self.encounter))

    def _describe(self, setup: DuelSetup) -> SideBySide:
        stage, recipe = self._stage, self.encounter.recipe(self._profile.current)
        keywords = recipe.keywords_per_card
        paid = is_beaten(self._profile.current, stage)
        reward = translate("Briefing", "collected") if paid else number(stage.reward)
        facts = [
            *element_facts(stage.mage, setup),
            fact(translate("Briefing", "Rarity"), rarity_name(recipe.rarity)),
            *([fact(translate("Briefing", "Keywords a card"), number(keywords))] if keywords else []),
            fact(translate("Briefing", "Highest cost"), number(recipe.cost_cap), as_icon(draw_mana_gem)),
            fact(translate("Briefing", "Style of deck"), lean_name(recipe.lean)),
            quality_fact(recipe),
            fact(translate("Briefing", "Playing strength"), ai_level_name(mage_ai(setup))),
            life_fact(setup),
            starter_fact(stage.mage, setup),
            fact(translate("Briefing", "First win"), reward, as_icon(draw_coin)),
        ]
        half = (len(facts) + 1) // 2
        return SideBySide(*(column(*each, STRETCH, spacing=0) for each in (facts[:half], facts[half:])))

    def _begin(self) -> None:
        begin_duel(self._shell, self._profile, self.encounter)
