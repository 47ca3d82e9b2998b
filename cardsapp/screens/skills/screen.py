"""The skill tree, and beside it what the chosen skill does now and at its next rank."""

from functools import partial

from PySide6.QtWidgets import QProgressBar

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.audio.sounds import Sound
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.profile import ProfileModel
from cardsapp.screens.skills.details import SkillDetails
from cardsapp.screens.skills.tree import Tree
from cardsapp.shell.screen import MenuScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.ui.buttons import Button
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import column, holder, row, sized
from cardsapp.widgets.card_browser.changes import attempt, refusal_for
from engine.cards.elements import Element
from engine.career.profile import reset_skills
from engine.progress.levels import level_progress
from engine.progress.skill_tree import Skill
from engine.progress.skills import learn


class SkillsScreen(MenuScreen):
    scenery = Element.AIR
    veil = 0.4

    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        super().__init__(shell, translate("Skills", "Skills"), profile_bar=profile)
        self.profile = profile
        self.tree = Tree(shell, profile, self._learn)
        self.details = SkillDetails(shell, profile)
        self._level, self._experience = Label(role=Role.HEADING, centred=True), QProgressBar()
        self._reset = Button(
            translate("Skills", "Reset"), self._ask_to_reset, icon=as_icon(draw_glyph, Glyph.UNDO)
        )
        side = column((self.details, 1), Panel(column(self._level, self._experience, spacing=6)))
        self.tools.addWidget(self._reset)
        self.set_body(row((self.tree, 1), sized(holder(side), 350)))
        self.first_focus = self.tree.nodes[self.details.skill]
        for node in self.tree.nodes.values():
            node.looked_at.connect(self.details.show_skill)
        profile.changed.connect(self._refresh)
        self._refresh()

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Action.SELECT, translate("Skills", "Learn")),
            Prompt(Action.BACK, translate("Prompt", "Back")),
            Prompt(Action.UNDO, self._reset.text()),
        ]

    def handle_action(self, action: Action) -> bool:
        if action is Action.UNDO:
            self._reset.click()
        return action is Action.UNDO

    def _learn(self, skill: Skill) -> None:
        if attempt(self.shell, self.profile, partial(learn, skill=skill), Sound.UNLOCK):
            self.tree.celebrate(skill)

    def _ask_to_reset(self) -> None:
        self.shell.dialogs.confirm(
            translate("Skills", "Reset all skills?"),
            translate("Skills", "You get every point back. It costs nothing."),
            self._reset.text(),
            partial(attempt, self.shell, self.profile, reset_skills, Sound.DISMANTLE),
        )

    def _refresh(self) -> None:
        profile = self.profile.current
        gained, needed = level_progress(profile.experience)
        self._level.setText(translate("Skills", "Level {level}").format(level=profile.level))
        self._experience.setRange(0, needed)
        self._experience.setValue(gained)
        self._experience.setFormat(
            translate("Skills", "Next point in {experience} XP").format(experience=number(needed - gained))
        )
        self._reset.set_refusal(refusal_for(self.profile, reset_skills))
