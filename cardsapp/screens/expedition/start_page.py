"""Before a run: the ten levels, the ways to set out, and the past runs."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import SystemRandom

from PySide6.QtWidgets import QLayout

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.ornaments import Tone
from cardsapp.art.sites import SITE_ELEMENTS
from cardsapp.audio.sounds import Sound
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.profile import ProfileModel
from cardsapp.screens.expedition.page import RunPage
from cardsapp.screens.expedition.rows import LevelRow, past_run_rows
from cardsapp.screens.expedition.site_view import SiteView
from cardsapp.shell.shell import Shell
from cardsapp.storage.campaign import shipped_campaign
from cardsapp.system.language import translate
from cardsapp.texts.expedition import level_text, place_texts
from cardsapp.texts.progress import refusal_text
from cardsapp.ui.buttons import Button, Chip
from cardsapp.ui.card_fan import CardFan
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import STRETCH, SideBySide, column, row, scrolling, sized
from cardsapp.widgets.briefing.facts import explained
from cardsapp.widgets.card_browser.changes import attempt, refusal_for
from engine.cards.notation import parse_card
from engine.career.expeditions import start_run
from engine.career.profile import Profile
from engine.modes.expedition.encounter import PAST_RUNS_KEPT, open_levels
from engine.modes.expedition.handicaps import Handicap
from engine.modes.expedition.lands import PlaceKind
from engine.modes.expedition.refusal import RunRefusal
from engine.modes.expedition.run import Run
from engine.modes.expedition.seeds import daily_seed, fresh_seed

_SHOWN_CARDS = ("earth 4/6 rare", "fire+water 6/6 ultra fused", "air 5/3 super")
_TURNS = {Action.PREVIOUS: -1, Action.NEXT: 1}


class StartPage(RunPage):
    scenery = shipped_campaign().chapters[4]
    veil = 0.3

    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        super().__init__(shell, profile)
        self._open = open_levels(profile.current)
        self._rows = [LevelRow(handicap, partial(self._choose, handicap.value)) for handicap in Handicap]
        for level_row in self._rows[len(self._open) :]:
            level_row.set_refusal(refusal_text(RunRefusal.LEVEL_CLOSED))
        self._level_name = Label(role=Role.HEADING, centred=True, wrap=True)
        self.first_focus = self._go = Button(
            translate("Expedition", "Set out"), self._set_out, Tone.GOLD, size=22
        )
        levels = scrolling(column(*self._rows, spacing=2, margins=(0, 0, 4, 0)))
        self.setLayout(
            row(
                (Panel(column(levels), translate("Expedition", "Levels"), 12), 4),
                (self._invitation(), 4),
                (self._past_runs() if profile.current.past_runs else _site_guide(), 3),
                spacing=14,
            )
        )
        past = profile.current.past_runs
        self._choose(min(past[-1].level + past[-1].won, self._open[-1]) if past else self._open[-1])

    def _invitation(self) -> QLayout:
        text = translate(
            "Expedition",
            "Draft 30 cards and cross three lands to the boss. The third defeat ends the run. "
            "Your collection and your skills stay at home.",
        )
        has_won = any(
            run.won and run.seed == daily_seed(date.today()) for run in self.profile.current.past_runs
        )
        daily = Chip(
            translate("Expedition", "Daily run"),
            lambda: self._start(daily_seed(date.today())),
            icon=as_icon(draw_glyph, Glyph.CHECK if has_won else Glyph.HOURGLASS),
        )
        typed = Chip(
            translate("Expedition", "Enter a seed"), self._ask_seed, icon=as_icon(draw_glyph, Glyph.PENCIL)
        )
        ways = column(
            Label(text, wrap=True, centred=True),
            self._level_name,
            self._go,
            SideBySide(column(daily), column(typed), spacing=6),
            spacing=8,
        )
        fan = CardFan([parse_card(each) for each in _SHOWN_CARDS], 500 * self.shell.motion)
        return column((fan, 1), Panel(ways))

    def _past_runs(self) -> Panel:
        runs = self.profile.current.past_runs
        note = translate("Expedition", "Your last {count} runs are kept here, with their decks.")
        label = Label(note.format(count=PAST_RUNS_KEPT), Role.MUTED, wrap=True, centred=True)
        rows = column(
            *past_run_rows(self.shell, runs, self._repeat), STRETCH, label, spacing=2, margins=(0, 0, 4, 0)
        )
        return Panel(column(scrolling(rows)), translate("Expedition", "Past runs"), 12)

    def prompts(self) -> list[Prompt]:
        levels = [Prompt(Action.NEXT, translate("Expedition", "Next level"))] * (len(self._open) > 1)
        return [*levels, Prompt(Action.PROCEED, self._go.text())]

    def handle_action(self, action: Action) -> bool:
        if action in _TURNS:
            self._choose(self._open[(self.level - 1 + _TURNS[action]) % len(self._open)])
        elif action is Action.PROCEED:
            self._go.click()
        return action in _TURNS or action is Action.PROCEED

    def _choose(self, level: int) -> None:
        self.level = level
        self._level_name.setText(level_text(level))
        for level_row in self._rows:
            level_row.refresh(level, self.profile.current.expedition_level_won)

    def _starting(self, seed: str) -> Callable[[Profile], Profile]:
        return partial(start_run, seed=seed, level=self.level, day=date.today())

    def _start(self, seed: str) -> None:
        attempt(self.shell, self.profile, self._starting(seed), Sound.PACK_OPEN)

    def _set_out(self) -> None:
        self._start(fresh_seed(SystemRandom()))

    def _repeat(self, run: Run) -> None:
        self._choose(run.level)
        self._start(run.seed)

    def _ask_seed(self) -> None:
        self.shell.dialogs.ask_text(
            translate("Expedition", "Enter a seed"),
            "",
            self._start,
            problem=lambda typed: refusal_for(self.profile, self._starting(typed)),
        )


def _site_guide() -> Panel:
    """The panel that explains the map to a player who has no past runs yet."""
    sites = (
        explained(sized(SiteView(kind), 64, 64), *place_texts(kind)) for kind in map(PlaceKind, SITE_ELEMENTS)
    )
    return Panel(column(scrolling(column(*sites, spacing=6))), translate("Expedition", "Along the way"), 12)
