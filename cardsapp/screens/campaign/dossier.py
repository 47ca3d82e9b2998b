"""The briefing on the chosen mage."""

from PySide6.QtWidgets import QLayout

from cardsapp.art.badges import draw_coin, draw_mana_gem
from cardsapp.art.icons import as_icon
from cardsapp.art.ornaments import Tone
from cardsapp.models.faces import mage_portrait
from cardsapp.models.profile import ProfileModel
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.texts.cards import rarity_name
from cardsapp.texts.progress import ai_level_name, mage_name, stage_text
from cardsapp.ui.buttons import Button
from cardsapp.ui.card_fan import CardFan
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import STRETCH, add, clear, column, row, scrolling
from cardsapp.ui.portrait_view import PortraitView
from cardsapp.widgets.briefing.deck_picker import DeckPicker
from cardsapp.widgets.briefing.facts import element_facts, fact, sample_cards, starter_fact, trait_facts
from cardsapp.widgets.briefing.start import begin_duel, duel_refusal
from engine.duel.setup import DuelSetup
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.campaign.stages import STAGES, Stage, is_beaten


class Dossier(Panel):
    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        self._shell, self._stage = shell, STAGES[0]
        self._profile = profile
        self._portrait = PortraitView(mage_portrait(self._stage.mage), 92)
        self._name = Label(role=Role.HEADING, wrap=True)
        self._place = Label(role=Role.MUTED)
        self._facts = column(spacing=2, margins=(0, 0, 4, 0))
        self._decks = DeckPicker(shell, profile)
        self.duel_button = Button(translate("Briefing", "Duel"), self._begin, Tone.GOLD, size=22)
        header = row(self._portrait, (column(STRETCH, self._name, self._place, STRETCH, spacing=0), 1))
        super().__init__(
            column(header, (scrolling(self._facts), 1), self._decks, self.duel_button, spacing=8)
        )

    def refresh(self, stage: Stage) -> None:
        self._stage = stage
        self._portrait.set_portrait(mage_portrait(stage.mage))
        self._name.setText(mage_name(stage.mage))
        self._place.setText(stage_text(stage))
        setup = StageEncounter(stage).setup(self._profile.current)
        clear(self._facts)
        add(
            self._facts,
            *self._describe(stage, setup),
            STRETCH if stage.plan.traits else (CardFan(sample_cards(stage.mage, setup)), 1),
        )
        self._decks.refresh()
        self.duel_button.set_refusal(duel_refusal(self._profile.current, StageEncounter(stage)))

    def _describe(self, stage: Stage, setup: DuelSetup) -> list[QLayout]:
        keywords = stage.chapter.keywords_per_card
        paid = is_beaten(self._profile.current, stage)
        reward = translate("Briefing", "collected") if paid else number(stage.reward)
        return [
            *trait_facts(setup),
            *element_facts(stage.mage, setup),
            fact(translate("Briefing", "Rarity"), rarity_name(stage.chapter.rarity)),
            *([fact(translate("Briefing", "Keywords a card"), number(keywords))] if keywords else []),
            fact(translate("Briefing", "Highest cost"), number(stage.cost_cap), as_icon(draw_mana_gem)),
            fact(translate("Briefing", "Playing strength"), ai_level_name(stage.plan.ai)),
            starter_fact(stage.mage, setup),
            fact(translate("Briefing", "First win"), reward, as_icon(draw_coin)),
        ]

    def _begin(self) -> None:
        begin_duel(self._shell, self._profile, StageEncounter(self._stage))
