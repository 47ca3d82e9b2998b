"""The skill tree, and beside it what the chosen skill does now and at its next rank."""

from functools import partial

from PySide6.QtWidgets import QProgressBar

from cardsapp.art.icons import Glyph, as_icon, draw_glyph, draw_skill
from cardsapp.audio.sounds import Sound
from cardsapp.game import Game
from cardsapp.i18n import number, translate
from cardsapp.input.actions import Action, Prompt
from cardsapp.screens.browser.changes import attempt, obstacle
from cardsapp.screens.screen import MenuScreen
from cardsapp.screens.skills.tree import Tree
from cardsapp.texts.progress import skill_effect, skill_name
from cardsapp.ui.buttons import Button
from cardsapp.ui.labels import IconLabel, Label, Panel, Role
from cardsapp.ui.layout import STRETCH, column, holder, row, sized
from engine.cards.elements import Element
from engine.progress.levels import level_progress
from engine.progress.skill_tree import MAX_RANKS, Skill
from engine.progress.skills import learn, reset_skills


class SkillsScreen(MenuScreen):
    scenery = Element.AIR
    veil = 0.6

    def __init__(self, game: Game) -> None:
        super().__init__(game, translate("Skills", "Skills"))
        self.tree = Tree(game, self._learn)
        self._skill = Skill.MERCHANT
        self._medallion = IconLabel(as_icon(draw_skill, self._skill), 84)
        self._name, self._rank = Label(role=Role.HEADING, wrap=True), Label(role=Role.MUTED)
        self._now, self._next, self._hint = (
            Label(wrap=True),
            Label(role=Role.GOOD, wrap=True),
            Label(role=Role.SMALL, wrap=True),
        )
        self._level, self._experience = Label(role=Role.HEADING, centred=True), QProgressBar()
        self._reset = Button(
            translate("Skills", "Reset"), self._ask_to_reset, icon=as_icon(draw_glyph, Glyph.UNDO)
        )
        details = column(
            row(self._medallion, (column(STRETCH, self._name, self._rank, STRETCH, spacing=0), 1)),
            column(Label(translate("Skills", "Now"), Role.STRONG), self._now, spacing=0),
            column(Label(translate("Skills", "Next rank"), Role.STRONG), self._next, spacing=0),
            (STRETCH, 100),
            self._hint,
            spacing=12,
        )
        side = column((Panel(details), 1), Panel(column(self._level, self._experience, spacing=6)))
        self.tools.addWidget(self._reset)
        self.set_body(row((self.tree, 1), sized(holder(side), 350)))
        self.first_focus = self.tree.nodes[self._skill]
        for node in self.tree.nodes.values():
            node.looked_at.connect(self._look_at)
        game.profile.changed.connect(self._refresh)
        self._refresh()

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Action.SELECT, translate("Skills", "Learn")),
            Prompt(Action.BACK, translate("Prompt", "Back")),
            Prompt(Action.OPTIONS, self._reset.text()),
        ]

    def handle_action(self, action: Action) -> bool:
        if action is Action.OPTIONS:
            self._reset.click()
        return action is Action.OPTIONS

    def _look_at(self, skill: Skill) -> None:
        self._skill = Skill(skill)
        self._refresh()

    def _learn(self, skill: Skill) -> None:
        if attempt(self.game, partial(learn, skill=skill), Sound.UNLOCK):
            self.tree.celebrate(skill)

    def _ask_to_reset(self) -> None:
        self.game.dialogs.confirm(
            translate("Skills", "Reset all skills?"),
            translate("Skills", "You get every point back. It costs nothing."),
            self._reset.text(),
            partial(attempt, self.game, reset_skills, Sound.DISMANTLE),
        )

    def _refresh(self) -> None:
        profile, skill = self.game.profile.current, self._skill
        rank, highest = profile.rank(skill), MAX_RANKS[skill]
        refusal = obstacle(self.game, partial(learn, skill=skill))
        self._medallion.set_icon(as_icon(draw_skill, skill))
        self._name.setText(skill_name(skill))
        self._rank.setText(translate("Skills", "Rank {rank} of {highest}").format(rank=rank, highest=highest))
        self._now.setText(skill_effect(skill, rank) if rank else translate("Skills", "Not learned yet."))
        self._next.setText(skill_effect(skill, rank + 1) if rank < highest else "—")
        self._hint.setText(refusal or translate("Skills", "A rank costs one skill point."))
        gained, needed = level_progress(profile.experience)
        self._level.setText(translate("Skills", "Level {level}").format(level=profile.level))
        self._experience.setRange(0, needed)
        self._experience.setValue(gained)
        self._experience.setFormat(
            translate("Skills", "Next point in {experience} XP").format(experience=number(needed - gained))
        )
        self._reset.set_refusal(obstacle(self.game, reset_skills))
