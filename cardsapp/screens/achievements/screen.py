"""The achievements. Opening the screen awards those that are due."""

from cardsapp.audio.sounds import Sound
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.profile import ProfileModel
from cardsapp.screens.achievements.medals_page import MedalsPage
from cardsapp.screens.achievements.rewards_page import RewardsPage
from cardsapp.shell.screen import MenuScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Segments
from cardsapp.ui.layout import column
from engine.cards.elements import Element
from engine.career.goals import award


class AchievementsScreen(MenuScreen):
    scenery = Element.WATER

    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        super().__init__(shell, translate("Achievements", "Achievements"))
        awarded, new = award(profile.current)
        if new:
            profile.update(awarded)
            shell.audio.play(Sound.UNLOCK)
        self.pages = MedalsPage(awarded, new), RewardsPage(profile)
        self._tabs = Segments(
            [translate("Achievements", "Medals"), translate("Achievements", "Card backs and portraits")]
        )
        self._tabs.chosen.connect(self._show_page)
        self.tools.addWidget(self._tabs)
        self.set_body(column(*self.pages))
        self._show_page(0)

    def _show_page(self, shown: int) -> None:
        for place, page in enumerate(self.pages):
            page.setVisible(place == shown)
        self.focus(self.pages[1].first if shown else self.pages[0].first)

    def handle_action(self, action: Action) -> bool:
        if action in (Action.PREVIOUS, Action.NEXT):
            self._tabs.step(1)
        return action in (Action.PREVIOUS, Action.NEXT)

    def prompts(self) -> list[Prompt]:
        return [*super().prompts(), Prompt(Action.NEXT, translate("Achievements", "Other page"))]
