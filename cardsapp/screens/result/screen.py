"""The result of a duel. The reward is in the profile already; this only shows it."""

from functools import partial
from typing import Any

from PySide6.QtCore import QTimer, QVariantAnimation
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from cardsapp.art.ornaments import Tone
from cardsapp.art.paint import placed
from cardsapp.audio.sounds import Sound
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.heroes import with_cast
from cardsapp.models.match import Match
from cardsapp.models.profile import ProfileModel
from cardsapp.models.review import DuelReview
from cardsapp.screens.result.banner import Banner
from cardsapp.screens.result.defeat_advice import DefeatAdvice
from cardsapp.screens.result.ledger import Ledger
from cardsapp.screens.result.legend_reveal import LegendReveal
from cardsapp.screens.result.level_up import LevelUp
from cardsapp.screens.result.news import PICTURE, all_news
from cardsapp.screens.result.pictures import paint_rays
from cardsapp.screens.result.sequel import QuickSequel, Sequel
from cardsapp.screens.result.stage_sequel import StageSequel
from cardsapp.shell import routes
from cardsapp.shell.screen import ScenicScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.texts.duel import ending_title
from cardsapp.ui.announcements import displayed_texts
from cardsapp.ui.buttons import Button
from cardsapp.ui.dialog import Choice
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import STRETCH, column, row, scrolling, sized
from cardsapp.ui.profile_bar import ProfileBar
from cardsapp.ui.theme import px
from cardsapp.widgets.briefing.facts import fact
from engine.career.dueling import Settlement
from engine.duel.commands import Attack, Fuse, PlayCard
from engine.duel.record import replay
from engine.duel.setup import Person
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.quick_duel import QuickEncounter

# The show runs in beats: two for the banner, then one for each line of the reward.
_BEAT_MS = 380
_BANNER_BEATS = 2
_LEVEL_UP_MS = 1800
_NEWS_THAT_FIT = 4

_SEQUELS: dict[str, type[Sequel[Any]]] = {StageEncounter.mode: StageSequel, QuickEncounter.mode: QuickSequel}


class ResultScreen(ScenicScreen):
    """A match without an outcome is one that pays nothing."""

    appears_unasked = True

    def __init__(
        self,
        shell: Shell,
        profile: ProfileModel,
        match: Match,
    ) -> None:
        super().__init__(shell)
        self.profile = profile
        outcome = match.outcome
        self.match, self._outcome = match, outcome
        self._legend_to_reveal = outcome.prizes.legend if outcome else None
        self._played = replay(match.record)
        self._won = self._played.duel.winner == match.seat
        self.scenery, self.veil = match.cast.scenery, 0 if self._won else 0.5
        self.setAccessibleName(ending_title(self._won))
        record = with_cast(match.record, match.cast)
        self._review = DuelReview(record, match.seat, is_own=match.played_by.count(Person()) == 1)
        self._banner = Banner(match, self._won)
        self._ledger = Ledger(outcome) if outcome else None
        sequel = self._sequel(outcome) if outcome else None
        panels = self._rewards(sequel, self._ledger) if sequel and self._ledger else self._summary()
        self._buttons = self._choices(sequel)
        self.first_focus = self._buttons[0]
        self._scroller = scrolling(column(STRETCH, self._banner, panels, STRETCH, spacing=4))
        self.setLayout(
            column(
                row(STRETCH, ProfileBar(profile), margins=(0, 10, 20, 0)),
                (self._scroller, 1),
                row(STRETCH, *self._buttons, STRETCH, margins=(0, 8, 0, 14)),
                spacing=0,
            )
        )
        self.level_up = LevelUp(self, self._buttons[0])
        self._begin_show()

    def _sequel(self, outcome: Settlement) -> Sequel[Any]:
        encounter = outcome.duel.encounter
        return _SEQUELS[encounter.mode](encounter, outcome, self.profile.current)

    def _rewards(self, sequel: Sequel[Any], ledger: Ledger) -> QLayout:
        outcome = sequel.outcome
        ledger.line_begun.connect(partial(self.shell.audio.play, Sound.COIN))
        title = (
            translate("Result", "Unlocked") if outcome.prizes.unlocks else translate("Result", "What’s next")
        )
        advice = [] if outcome.won else [DefeatAdvice(self._review, self.profile, PICTURE)]
        items = all_news(sequel, _NEWS_THAT_FIT - len(advice))
        news = Panel(column(*advice, *items, STRETCH, spacing=7), title, 18)
        panels = row(sized(ledger, 412, with_text=True), (news, 1), spacing=8)
        both = column(*sequel.farewell(), panels, spacing=6)
        return row(STRETCH, (both, 16), STRETCH, margins=(10, 0, 10, 0))

    def _summary(self) -> QLayout:
        match = self.match
        if match.played_by == (Person(), Person()):
            seats = (match.seat, 1 - match.seat)
            panels = [Panel(self._figures(seat), match.cast.heroes[seat].name, 18) for seat in seats]
        else:
            note = translate("Result", "This duel was for practice, and pays no coins.")
            figures = column(self._figures(match.seat), Label(note, Role.SMALL, wrap=True, centred=True))
            panels = [Panel(figures, translate("Result", "Your duel"), 18)]
        return row(STRETCH, *(sized(panel, 410, with_text=True) for panel in panels), STRETCH)

    def _figures(self, seat: int) -> QLayout:
        commands = [type(step.command) for step in self._played.steps if step.player == seat]
        player = self._played.duel.players[seat]
        return column(
            fact(translate("Result", "Turns"), number(player.turn)),
            fact(translate("Result", "Cards played"), number(commands.count(PlayCard))),
            fact(translate("Result", "Attacks"), number(commands.count(Attack))),
            fact(translate("Result", "Fusions"), number(commands.count(Fuse))),
            fact(translate("Result", "Life left"), number(max(0, player.life))),
        )

    def _choices(self, sequel: Sequel[Any] | None) -> list[Button]:
        navigator = self.shell.navigator
        watch = Button(translate("Result", "Watch replay"), self._watch, size=17)
        review = Button(translate("Review", "Review"), self._open_review, size=17)
        if sequel is None:
            return [Button(translate("Result", "Continue"), self.back, Tone.GOLD, size=20), review, watch]
        menu = Button(translate("Menu", "Main menu"), navigator.back_to_main_menu, size=17)
        text, route = sequel.onward()
        onward = Button(text, partial(navigator.open_from_main_menu, route), Tone.GOLD, size=20)
        return [onward, review, watch, menu]

    def _open_review(self) -> None:
        """Opens the review, and first asks whose if two people played."""
        navigator, review = self.shell.navigator, self._review
        if review.is_own:
            navigator.open(routes.ReviewRoute(review))
            return
        choices = [
            Choice(hero.name, partial(navigator.open, routes.ReviewRoute(DuelReview(review.record, seat))))
            for seat, hero in enumerate(self.match.cast.heroes)
        ]
        self.shell.dialogs.menu(translate("Review", "Review"), choices)

    def _watch(self) -> None:
        self.shell.navigator.open(routes.ReplayRoute(self._review.record, seat=self.match.seat))

    def introduction(self) -> list[str]:
        return displayed_texts(self._scroller.viewport())

    def handle_action(self, action: Action) -> bool:
        if action is Action.PROCEED:
            self._buttons[0].click()
        return action is Action.PROCEED

    def prompts(self) -> list[Prompt]:
        return [*super().prompts(), Prompt(Action.PROCEED, self._buttons[0].text())]

    def _begin_show(self) -> None:
        beats = float(_BANNER_BEATS + (len(self._outcome.prizes.lines) if self._outcome else 0))
        self.show_animation = QVariantAnimation(self, startValue=0.0, endValue=beats)
        self.show_animation.setDuration(round(beats * _BEAT_MS * self.shell.motion))
        self.show_animation.valueChanged.connect(self._show_beat)
        self.show_animation.finished.connect(self._celebrate)
        self._show_beat(0 if self.shell.motion else beats)
        self.show_animation.start()

    def _show_beat(self, beat: float) -> None:
        self._banner.set_progress(min(1, beat / _BANNER_BEATS))
        if self._ledger:
            self._ledger.count(beat - _BANNER_BEATS)

    def entered(self) -> None:
        if self._legend_to_reveal:
            QTimer.singleShot(round(_BANNER_BEATS * _BEAT_MS * self.shell.motion), self, self._reveal_legend)

    def _reveal_legend(self) -> None:
        """A won legend follows the banner, and the rest of the show waits for it."""
        if not (self._legend_to_reveal and self.isVisible()):
            return
        reveal = LegendReveal(self.shell, self.profile, self._legend_to_reveal)
        self._legend_to_reveal = None
        self.shell.dialogs.show(reveal)
        if self.show_animation.state() is QVariantAnimation.State.Running:
            self.show_animation.pause()
            reveal.closed.connect(self.show_animation.resume)

    def _celebrate(self) -> None:
        if self._outcome and self._outcome.levels_gained:
            self.shell.audio.play(Sound.LEVEL_UP)
            self.level_up.play(self._outcome.level, _LEVEL_UP_MS * self.shell.motion)
        elif self._outcome and self._outcome.prizes.unlocks:
            self.shell.audio.play(Sound.UNLOCK)

    def paint_veil(self, p: QPainter) -> None:
        super().paint_veil(p)
        if self._won:
            centre = self._banner.mapTo(self, self._banner.rect().center())
            with placed(p, centre.x(), centre.y() - px(12)):
                paint_rays(p, "#ffe9a0", px(500))
