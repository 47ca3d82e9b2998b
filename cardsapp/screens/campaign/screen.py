"""The campaign: the chapters, one chapter's trail, and the briefing on the chosen stage."""

from functools import partial

from cardsapp.art.backdrops import ChapterScenery
from cardsapp.art.picture import Picture
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.profile import ProfileModel
from cardsapp.screens.campaign.chapters import ChapterTab
from cardsapp.screens.campaign.dossier import Dossier
from cardsapp.screens.campaign.trail import Trail
from cardsapp.shell.screen import MenuScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.announcements import announce, displayed_texts
from cardsapp.ui.layout import column, row, sized
from engine.progress.campaign import Chapter, Stage
from engine.progress.chapters import furthest_stage, is_open

_TURNS = {Action.PREVIOUS: -1, Action.NEXT: 1}


class CampaignScreen(MenuScreen):
    veil = 0.12

    def __init__(self, shell: Shell, profile: ProfileModel, stage: Stage | None = None) -> None:
        super().__init__(shell, translate("Menu", "Campaign"), profile_bar=profile)
        self.profile, self._campaign = profile, profile.current.campaign
        self._frontier = furthest_stage(self.profile.current)
        self.stage = stage or self._frontier
        self._tabs = [
            ChapterTab(chapter, partial(self._turn_to, chapter)) for chapter in self._campaign.chapters
        ]
        self._trail = Trail(self._campaign)
        self._trail.picked.connect(self._pick)
        self._dossier = sized(Dossier(shell, profile), 510)
        self.set_body(
            row((column(row(*self._tabs, spacing=4), (self._trail, 1)), 1), self._dossier, spacing=16)
        )
        self.first_focus = self._dossier.duel_button
        profile.changed.connect(self._refresh_if_shown)

    def backdrop(self, width: int, height: int) -> Picture:
        return ChapterScenery(self.stage.chapter.number, width, height)

    def entered(self) -> None:
        if self._frontier != furthest_stage(self.profile.current):
            self.stage = self._frontier = furthest_stage(self.profile.current)
        self._brief(self.stage)

    def _brief(self, stage: Stage) -> None:
        self.choose(stage)
        announce(*displayed_texts(self._dossier))

    def choose(self, stage: Stage) -> None:
        self.stage, profile = stage, self.profile.current
        for tab in self._tabs:
            tab.refresh(profile, tab.chapter == stage.chapter)
        self._trail.refresh(profile, stage)
        self._dossier.refresh(stage)
        self.update()

    def handle_action(self, action: Action) -> bool:
        if action in _TURNS:
            chapters = self._campaign.chapters
            self._turn_to(chapters[(self.stage.chapter.number - 1 + _TURNS[action]) % len(chapters)])
        elif action is Action.PROCEED:
            self._dossier.duel_button.click()
        return action in _TURNS or action is Action.PROCEED

    def prompts(self) -> list[Prompt]:
        return [
            *super().prompts(),
            Prompt(Action.PREVIOUS, translate("Briefing", "Previous chapter")),
            Prompt(Action.NEXT, translate("Briefing", "Next chapter")),
            Prompt(Action.PROCEED, translate("Briefing", "Duel")),
        ]

    def _turn_to(self, chapter: Chapter) -> None:
        stages = self._campaign.stages_of(chapter)
        reached = [stage for stage in stages if is_open(self.profile.current, stage)]
        self._brief(reached[-1] if reached else stages[0])

    def _pick(self, stage: Stage) -> None:
        self._brief(stage)
        if self._dossier.duel_button.available:
            self.focus(self._dossier.duel_button)

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self.choose(self.stage)
