"""One skill, rank by rank."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.icons import Glyph, as_icon, draw_glyph, draw_skill
from cardsapp.art.palette import GOLD
from cardsapp.models.profile import ProfileModel
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.progress import skill_effect, skill_name
from cardsapp.ui.labels import Label, Panel, Role, painting
from cardsapp.ui.layout import column
from cardsapp.ui.theme import px, theme
from cardsapp.widgets.card_browser.changes import refusal_for
from cardsapp.widgets.card_browser.facts import Fact, FactList
from cardsapp.widgets.card_browser.motion import paint_rays
from engine.progress.skill_tree import MAX_RANKS, Skill, level_needed
from engine.progress.skills import learn

_SMALLEST_MEDALLION = 24


class _Medallion(QWidget):
    """Takes the room that the ranks leave."""

    skill = Skill.MERCHANT

    def paintEvent(self, event: QPaintEvent) -> None:
        centre, room = QRectF(self.rect()).center(), min(self.width(), self.height()) / 2
        if room > px(_SMALLEST_MEDALLION):
            with painting(self) as p:
                paint_rays(p, centre, room, GOLD, 0.9)
                draw_skill(p, self.skill, centre.x(), centre.y(), room * 0.58)


class SkillDetails(Panel):
    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        self._medallion, self.ranks = _Medallion(), FactList(size=16)
        self._hint = Label(role=Role.SMALL, wrap=True, centred=True)
        super().__init__(
            column((self._medallion, 1), self.ranks, self._hint), skill_name(self._medallion.skill)
        )
        self._shell = shell
        self._profile = profile
        profile.changed.connect(self._refresh)
        theme.changed.connect(self._refresh)
        self._refresh()

    @property
    def skill(self) -> Skill:
        return self._medallion.skill

    def show_skill(self, skill: Skill) -> None:
        self._medallion.skill = Skill(skill)
        self._medallion.update()
        self._refresh()

    def _refresh(self) -> None:
        skill, held = self.skill, self._profile.current.rank(self.skill)
        ranks = range(1, MAX_RANKS[skill] + 1)
        # Large text leaves room only for the present rank and the next.
        shown = [rank for rank in ranks if theme.text_scale == 1 or rank - held in (0, 1)]
        self.heading.setText(skill_name(skill))
        self.ranks.set_facts([_rank(skill, rank, held, self._profile.current.level) for rank in shown])
        refusal = refusal_for(self._profile, partial(learn, skill=skill))
        self._hint.setText(refusal or translate("Skills", "A rank costs one skill point."))


def _rank(skill: Skill, rank: int, held: int, level: int) -> Fact:
    if rank == held:
        heading = translate("Skills", "Now: rank {rank}")
    elif rank == held + 1:
        heading = translate("Skills", "Next: rank {rank}")
    else:
        heading = translate("Skills", "Rank {rank}")
    needed = level_needed(skill, rank)
    if needed and rank > held:
        heading += " · " + translate("Skills", "from level {level}").format(level=needed)
    is_next = rank == held + 1 and level >= needed
    glyph = Glyph.CHECK if rank <= held else Glyph.PLUS if is_next else Glyph.LOCK
    return Fact(
        as_icon(draw_glyph, glyph),
        heading.format(rank=rank),
        skill_effect(skill, rank),
        dim=rank - held not in (0, 1),
    )
