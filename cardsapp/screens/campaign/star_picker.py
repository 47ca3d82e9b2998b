"""The choice of one, two or three stars, with the proposal and the reason for it."""

from functools import partial

from attrs import evolve
from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QButtonGroup, QWidget

from cardsapp.art.geometry import oval
from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.paint import fill, stroke
from cardsapp.art.palette import GOLD, NIGHT, READY
from cardsapp.models.profile import ProfileModel
from cardsapp.system.language import translate
from cardsapp.texts.stars import proposal_text, stars_explanation, stars_text
from cardsapp.ui.buttons import Chip, Handler
from cardsapp.ui.labels import Label, Role
from cardsapp.ui.layout import column, row
from cardsapp.ui.theme import px, text_px
from engine.modes.campaign.stages import proposed_stars
from engine.modes.campaign.stars import Stars
from engine.progress.campaign import Stage


class _StarChip(Chip):
    """A green dot marks the proposal."""

    def __init__(self, stars: Stars, on_click: Handler) -> None:
        super().__init__(stars_text(stars), on_click, checked=False)
        self.stars, self.is_proposed = stars, False

    def sizeHint(self) -> QSize:
        return QSize(px(92), super().sizeHint().height())

    def _paint_caption(self, p: QPainter, ink: str | QColor) -> None:
        for place in range(self.stars):
            x = self.width() / 2 + (place - (self.stars - 1) / 2) * px(22)
            draw_glyph(p, Glyph.STAR, x, self.height() / 2, px(10), ink if self.isChecked() else GOLD)
        if self.is_proposed:
            dot = oval(self.width() - px(9), px(9), text_px(4))
            stroke(p, dot, NIGHT, px(3))
            fill(p, dot, READY)


class StarPicker(QWidget):
    """The player's own choice holds for one stage, until a duel has been played."""

    chosen = Signal()

    def __init__(self, profile: ProfileModel) -> None:
        super().__init__()
        self._profile = profile
        self._choice: Stars | None = None
        self._stage, self._duels = profile.current.campaign.stages[0], 0
        self._chips = [_StarChip(stars, partial(self._choose, stars)) for stars in Stars]
        group = QButtonGroup(self)
        for chip in self._chips:
            group.addButton(chip)
        self._proposing = Chip(translate("Stars", "Propose"), self._switch_proposal, checked=True, size=15)
        self._words = Label(role=Role.SMALL, wrap=True)
        chips = row(*((chip, 1) for chip in self._chips), self._proposing, spacing=5)
        self.setLayout(column(chips, self._words, spacing=4))

    @property
    def stars(self) -> Stars:
        profile = self._profile.current
        return profile.fixed_stars or self._choice or proposed_stars(profile, self._stage)

    def refresh(self, stage: Stage) -> None:
        profile = self._profile.current
        if (stage, profile.duels_started) != (self._stage, self._duels):
            self._stage, self._duels, self._choice = stage, profile.duels_started, None
        proposing = profile.fixed_stars is None
        self._proposing.setChecked(proposing)
        self._proposing.setIcon(as_icon(draw_glyph, Glyph.CHECK if proposing else Glyph.CROSS))
        for chip in self._chips:
            chip.is_proposed = proposing and chip.stars is proposed_stars(profile, stage)
            chip.setChecked(chip.stars is self.stars)
            chip.update()
        reason = [proposal_text(profile, stage)] if proposing else []
        self._words.setText("\n".join([stars_explanation(self.stars), *reason]))

    def _choose(self, stars: Stars) -> None:
        self._choice = stars
        if self._profile.current.fixed_stars:
            self._profile.update(evolve(self._profile.current, fixed_stars=stars))
        self.chosen.emit()

    def _switch_proposal(self) -> None:
        fixed = None if self._proposing.isChecked() else self.stars
        self._choice = None
        self._profile.update(evolve(self._profile.current, fixed_stars=fixed))
