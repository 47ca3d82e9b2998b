"""The coins of a duel, counted line by line, and the experience that they are."""

from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.badges import draw_coin, draw_experience
from cardsapp.art.fonts import Face
from cardsapp.art.geometry import box, rounded
from cardsapp.art.icons import as_icon
from cardsapp.art.lettering import draw_text
from cardsapp.art.paint import faded, fill, linear, saved, stroke
from cardsapp.art.palette import CREAM, GOLD, NIGHT
from cardsapp.system.language import number, translate
from cardsapp.texts.encounters import encounter_text
from cardsapp.texts.progress import factor_text, skill_name
from cardsapp.ui.labels import IconLabel, Label, Panel, Role, painting
from cardsapp.ui.layout import STRETCH, column, grid, row
from cardsapp.ui.theme import px, text_px, theme
from engine.career.dueling import Settlement
from engine.progress.levels import level_at, level_progress
from engine.progress.rewards import COINS_EACH, QUICK_TURN_SECONDS, CoinSource, RewardLine
from engine.progress.skill_tree import Skill


class _ExperienceBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._experience = 0

    def show_experience(self, experience: int) -> None:
        self._experience = experience
        gained, needed = map(number, level_progress(experience))
        self.setAccessibleName(
            translate("Result", "{gained} / {needed} XP").format(gained=gained, needed=needed)
        )
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), px(52))

    def paintEvent(self, event: QPaintEvent) -> None:
        gained, needed = level_progress(self._experience)
        with painting(self) as p:
            p.scale(theme.scale, theme.scale)
            bar = QRectF(40, 13, self.width() / theme.scale - 42, 26)
            track = rounded(bar, 10)
            fill(p, track, NIGHT)
            with saved(p):
                p.setClipPath(track)
                filled = box(bar.left(), bar.top(), bar.width() * gained / needed, bar.height())
                fill(p, filled, linear(0, bar.top(), 0, bar.bottom(), "#3fc898", "#12604e"))
            stroke(p, track, faded(GOLD, 0.7), 1.2)
            size = 16 * theme.text_scale
            draw_text(p, self.accessibleName(), bar.center().x(), 26, size, CREAM, Face.NUMBER, outline=3.5)
            draw_experience(p, 26, 26, 21, level_at(self._experience))


class Ledger(Panel):
    line_begun = Signal()

    def __init__(self, outcome: Settlement) -> None:
        self._outcome = outcome
        self._begun = 0
        self._amounts = [Label(role=Role.STRONG) for _ in outcome.prizes.lines]
        self._total = Label(role=Role.NUMBER)
        self._bar = _ExperienceBar()
        self._bar.show_experience(outcome.experience_before)
        lines = grid(
            *(
                (Label(self._name(line)), Label(_working(line), Role.MUTED), amount)
                for line, amount in zip(outcome.prizes.lines, self._amounts, strict=True)
            ),
            spacing=7,
        )
        lines.setColumnStretch(0, 1)
        lines.setColumnMinimumWidth(2, text_px(70))
        for amount in self._amounts:
            amount.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        caption = Label(translate("Result", "Coins and experience"), Role.STRONG)
        total = row(caption, STRETCH, IconLabel(as_icon(draw_coin), 32), self._total, spacing=6)
        super().__init__(
            column(lines, STRETCH, total, self._bar, spacing=6), translate("Result", "Reward"), 18
        )

    def count(self, lines_done: float) -> None:
        """Shows so many lines; a fraction is a line that is still counting up."""
        shown = [
            round(line.coins * min(1, max(0, lines_done - at)))
            for at, line in enumerate(self._outcome.prizes.lines)
        ]
        begun = min(ceil(max(0, lines_done)), len(shown))
        for amount, coins in zip(self._amounts[:begun], shown, strict=False):
            amount.setText(f"+{number(coins)}")
        self._total.setText(number(sum(shown)))
        self._bar.show_experience(self._outcome.experience_before + sum(shown))
        if begun > self._begun:
            self._begun = begun
            self.line_begun.emit()

    def _name(self, line: RewardLine) -> str:
        return {
            CoinSource.TURNS: translate("Result", "Turns"),
            CoinSource.CARDS_PLAYED: translate("Result", "Cards played"),
            CoinSource.QUICK_TURNS: translate("Result", "Turns under {seconds} s").format(
                seconds=QUICK_TURN_SECONDS
            ),
            CoinSource.WIN: translate("Result", "Win"),
            CoinSource.DIFFICULTY: encounter_text(self._outcome.duel.encounter),
            CoinSource.WINDFALL: skill_name(Skill.WINDFALL),
            CoinSource.FIRST_WIN: translate("Briefing", "First win"),
        }[line.source]


def _working(line: RewardLine) -> str:
    if line.factor is not None:
        return factor_text(line.factor)
    return "" if line.count is None else f"{number(line.count)} × {COINS_EACH}"
