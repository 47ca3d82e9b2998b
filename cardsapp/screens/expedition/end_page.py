"""The end of a run: how it went, and the deck that it ended with."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardsapp.art.fonts import Face
from cardsapp.art.geometry import oval, polygon
from cardsapp.art.icons import Glyph, draw_glyph
from cardsapp.art.lettering import draw_text
from cardsapp.art.ornaments import Tone
from cardsapp.art.paint import faded, fill, linear, placed, stroke
from cardsapp.art.palette import BRIGHT_GOLD_FOIL, DANGER, GOLD, MUTED, NIGHT, READY
from cardsapp.art.portraits import paint_portrait
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.faces import mage_portrait
from cardsapp.models.profile import ProfileModel
from cardsapp.screens.expedition.deck_dialogs import deck_grid, run_facts
from cardsapp.screens.expedition.page import RunPage
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.texts.expedition import handicap_texts, outcome_text
from cardsapp.ui.announcements import displayed_texts
from cardsapp.ui.buttons import Button
from cardsapp.ui.labels import Label, Panel, Role, painting
from cardsapp.ui.layout import column, row, scrolling, sized
from cardsapp.ui.portrait_view import repaint_as_art_arrives
from cardsapp.ui.theme import theme
from cardsapp.widgets.card_browser.changes import attempt
from cardsapp.widgets.card_browser.inset_panel import InsetPanel
from cardsapp.widgets.card_browser.motion import Tween, between, eased, paint_burst
from engine.career.expeditions import put_away_run
from engine.modes.expedition.handicaps import LEVELS, Handicap
from engine.modes.expedition.lands import DUELS, STEPS_PER_LAND
from engine.modes.expedition.run import Run
from engine.modes.expedition.ways import places_at

_SHOW_MS = 1600
_SPACING = 82


class EndPage(RunPage):
    def __init__(self, shell: Shell, profile: ProfileModel, run: Run) -> None:
        super().__init__(shell, profile)
        self.scenery = run.lands[max(0, run.step) // STEPS_PER_LAND].chapter
        self.veil = 0.15 if run.won else 0.6
        done = translate("Boosters", "Done")
        self.first_focus = self._done = Button(
            done, lambda: attempt(shell, profile, put_away_run), Tone.GOLD, size=20
        )
        news = []
        if run.won and run.level == profile.current.expedition_level_won < LEVELS[-1]:
            name, rule = handicap_texts(Handicap(run.level + 1))
            text = translate("Expedition", "Level {level} is open: {name}. {rule}")
            news.append(Label(text.format(level=run.level + 1, name=name, rule=rule), Role.GOOD, wrap=True))
        side = sized(Panel(column(*news, (scrolling(run_facts(run)), 1), self._done)), 305, with_text=True)
        story = column(_Journey(shell, run), (InsetPanel(deck_grid(shell, self, run.deck)), 1), spacing=4)
        self.setLayout(row((story, 1), side, spacing=12))
        self.told = [outcome_text(run), *displayed_texts(side)]

    def prompts(self) -> list[Prompt]:
        return [Prompt(Action.PROCEED, self._done.text())]

    def handle_action(self, action: Action) -> bool:
        if action is Action.PROCEED:
            self._done.click()
        return action is Action.PROCEED


class _Journey(QWidget):
    """The outcome in large letters, above the mages that the run met."""

    def __init__(self, shell: Shell, run: Run) -> None:
        super().__init__()
        self._run, self._show = run, Tween(shell, self)
        self.setAccessibleName(outcome_text(run))
        sized(self, height=176)
        repaint_as_art_arrives(self)
        self._show.stepped.connect(self.update)
        self._show.play(_SHOW_MS)

    def paintEvent(self, event: QPaintEvent) -> None:
        run, shown = self._run, self._show.progress
        with painting(self) as p, placed(p, self.width() / 2, 0, theme.scale):
            foil = linear(0, 20, 0, 70, *(BRIGHT_GOLD_FOIL if run.won else ("#f0ecfa", MUTED)))
            room = self.width() / theme.scale - 20
            draw_text(p, outcome_text(run), 0, 42, 56, foil, Face.TITLE, outline=8, fit=room)
            if run.won:
                paint_burst(p, QPointF(0, 42), 300, GOLD, shown)
            stroke(p, polygon([(-4 * _SPACING, 126), (4 * _SPACING, 126)], close=False), faded(GOLD, 0.6), 3)
            for duel in range(DUELS):
                arrived = eased(between(duel / 12, duel / 12 + 0.25, shown))
                with placed(p, (duel - 4) * _SPACING, 126, max(0.05, arrived)):
                    self._draw_duel(p, 2 * duel + 1)

    def _draw_duel(self, p: QPainter, step: int) -> None:
        run = self._run
        if step > run.step:
            fill(p, oval(0, 0, 12), NIGHT)
            stroke(p, oval(0, 0, 12), faded(GOLD, 0.6), 1.5)
            return
        place = places_at(run, step)[run.path[step]]
        radius = 39 if place.ends_land else 31
        is_lost = step in run.lost_at and not (run.won and step == run.step)
        if place.mage:
            paint_portrait(
                p, mage_portrait(place.mage), QRectF(-radius, -radius, 2 * radius, 2 * radius), blocking=False
            )
        if is_lost or step < run.step or run.won:
            fill(p, oval(radius * 0.7, radius * 0.7, 12), NIGHT)
            glyph, ink = (Glyph.CROSS, DANGER) if is_lost else (Glyph.CHECK, READY)
            draw_glyph(p, glyph, radius * 0.7, radius * 0.7, 7.5, ink)
