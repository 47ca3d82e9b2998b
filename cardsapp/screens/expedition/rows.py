"""The rows of the list of levels and of the list of past runs."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from cardsapp.art.fonts import Face
from cardsapp.art.geometry import rounded, star
from cardsapp.art.icons import Glyph, draw_emblem, draw_glyph
from cardsapp.art.lettering import draw_text
from cardsapp.art.paint import faded, fill, linear, placed, stroke
from cardsapp.art.palette import CREAM, GOLD, MUTED, NIGHT, READY
from cardsapp.screens.expedition.deck_dialogs import RunDialog
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.expedition import day_text, handicap_texts, level_text, outcome_text
from cardsapp.ui.buttons import BaseButton, Handler
from cardsapp.ui.dialog import Choice
from cardsapp.ui.labels import Label, Role, painting
from cardsapp.ui.layout import STRETCH, column
from cardsapp.ui.theme import px, theme
from engine.modes.expedition.handicaps import Handicap
from engine.modes.expedition.run import Phase, Run
from engine.progress.decks import main_elements

_SEAL = star(0, 0, 19, 16, 10)


class _Row(BaseButton):
    """A seal, two lines of text and a mark."""

    is_chosen = is_lit = False

    def __init__(self, title: str, detail: str, on_click: Handler) -> None:
        super().__init__(title, on_click)
        self.setAccessibleName(f"{title}: {detail}")
        self._title = Label(title, Role.STRONG, wrap=True)
        labels = self._title, Label(detail, Role.SMALL, wrap=True)
        for label in labels:
            label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setLayout(column(STRETCH, *labels, STRETCH, spacing=0, margins=(52, 5, 32, 5)))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(48))

    def _draw_seal(self, p: QPainter, ink: str) -> None:
        raise NotImplementedError

    def _draw_mark(self, p: QPainter) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        plate = rounded(QRectF(self.rect()).adjusted(1, 1, -1, -1), px(8))
        with painting(self) as p:
            is_hovered = self.underMouse() and self.available
            fill(
                p,
                plate,
                faded("#5b4390", 0.6 if self.is_chosen or is_hovered else 0.25 if self.is_lit else 0.08),
            )
            if self.is_chosen:
                stroke(p, plate, GOLD, theme.scale * 1.5)
            with placed(p, px(26), self.height() / 2, theme.scale):
                fill(p, _SEAL, linear(0, -19, 0, 19, "#ffe9a0", "#c98c2c") if self.is_lit else NIGHT)
                stroke(p, _SEAL, faded(GOLD, 0.9 if self.available else 0.3), 1.2)
                self._draw_seal(p, "#2a1604" if self.is_lit else CREAM if self.available else MUTED)
            with placed(p, self.width() - px(19), self.height() / 2, theme.scale):
                self._draw_mark(p)


class LevelRow(_Row):
    """Lit while its handicap is in force at the chosen level."""

    def __init__(self, handicap: Handicap, on_click: Handler) -> None:
        super().__init__(*handicap_texts(handicap), on_click)
        self._level, self._is_won = handicap.value, False
        self.setAccessibleName(f"{level_text(self._level)}: {self.accessibleName()}")

    def refresh(self, chosen: int, won: int) -> None:
        self.is_chosen, self.is_lit, self._is_won = (
            chosen == self._level,
            chosen >= self._level,
            won >= self._level,
        )
        self._title.set_role(Role.STRONG if self.available else Role.MUTED)
        self.update()

    def _draw_seal(self, p: QPainter, ink: str) -> None:
        draw_text(p, str(self._level), 0, 0, 22, ink, Face.NUMBER)

    def _draw_mark(self, p: QPainter) -> None:
        if self._is_won or not self.available:
            draw_glyph(
                p, Glyph.CHECK if self._is_won else Glyph.LOCK, 0, 0, 8, READY if self._is_won else MUTED
            )


class _PastRunRow(_Row):
    def __init__(self, run: Run, on_click: Handler) -> None:
        daily = [translate("Expedition", "Daily run")] * run.is_daily
        wins = translate("Expedition", "%n win(s)", "", run.duels_won)
        super().__init__(
            outcome_text(run), " · ".join([level_text(run.level), wins, *daily, day_text(run)]), on_click
        )
        self._run, self.is_lit = run, run.won

    def _draw_seal(self, p: QPainter, ink: str) -> None:
        glyph = {Phase.WON: Glyph.CROWN, Phase.LOST: Glyph.SKULL}.get(self._run.phase, Glyph.CROSS)
        draw_glyph(p, glyph, 0, 0, 10, ink)

    def _draw_mark(self, p: QPainter) -> None:
        elements = main_elements(self._run.deck)[:2] if self._run.deck else ()
        for place, element in enumerate(elements):
            draw_emblem(p, element, 0, (place - (len(elements) - 1) / 2) * 21, 9)


def past_run_rows(
    shell: Shell, runs: Sequence[Run], on_repeat: Callable[[Run], None] | None = None
) -> list[BaseButton]:
    """The newest first. Each opens its run's deck."""

    def show(run: Run) -> None:
        again = (
            [Choice(translate("Expedition", "Play this seed again"), partial(on_repeat, run))]
            if on_repeat
            else []
        )
        shell.dialogs.show(RunDialog(shell, run, again))

    return [_PastRunRow(run, partial(show, run)) for run in reversed(runs)]
