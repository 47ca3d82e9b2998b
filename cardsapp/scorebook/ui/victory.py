"""The victory screen of a finished play, from which its template can be shared."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import cos, sin, tau

from PySide6.QtCore import QRectF, QSize, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from cardsapp.art.badges import draw_sparkle
from cardsapp.art.geometry import polygon
from cardsapp.art.icons import Glyph, draw_glyph
from cardsapp.art.ornaments import Tone
from cardsapp.art.paint import faded, fill, glow, gold_foil, radial
from cardsapp.art.palette import GOLD, MANA
from cardsapp.audio.sounds import Sound
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.profile import ProfileModel
from cardsapp.scorebook import texts
from cardsapp.scorebook.models.editor import rematch, same_players
from cardsapp.scorebook.models.handouts import result_handout
from cardsapp.scorebook.models.scorebook import ScorebookModel
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.ui.base import BookScreen, report
from cardsapp.scorebook.ui.result_list import breakdown, result_list
from cardsapp.scorebook.ui.sharing import share
from cardsapp.scorebook.ui.template_naming import TemplateNaming
from cardsapp.scorebook.ui.widgets import FaceWatcher, breakable, icon, paint_face, scrolling_inside
from cardsapp.scorebook.ui.wrapping_row import WrappingRow
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Button, Chip
from cardsapp.ui.labels import Label, Panel, Role, painting
from cardsapp.ui.layout import STRETCH, add, column, row, sized
from cardsapp.ui.theme import px
from engine.cards.elements import Element
from engine.scoring.play import Counting, Play, PlayResult, best_result
from engine.scoring.results import results_of

_RAYS, _SPARKLES, _MOST_FACES = 14, 22, 6
_ENTRANCE_MS = 700


class _Podium(QWidget):
    """The players with the best result, in a burst of light. Winners are crowned."""

    def __init__(self, names: list[str], won: bool, motion: float) -> None:
        super().__init__()
        self._names, self._won = names[:_MOST_FACES], won
        self._entrance = QVariantAnimation(
            self, startValue=0.0, endValue=1.0, duration=int(_ENTRANCE_MS * motion)
        )
        self._entrance.valueChanged.connect(lambda: self.update())
        self._entrance.start()
        FaceWatcher(self)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(200), px(200))

    def paintEvent(self, event: QPaintEvent) -> None:
        progress = self._entrance.currentValue() if self._entrance.duration() else 1.0
        grown = 1 - (1 - progress) ** 3
        reach = min(self.width(), self.height()) / 2
        size = min(reach * 0.95, self.width() * 0.9 / max(1, len(self._names)))
        with painting(self) as p:
            p.translate(self.width() / 2, self.height() / 2)
            self._paint_light(p, reach * grown)
            for place, name in enumerate(self._names):
                x = (place - (len(self._names) - 1) / 2) * size
                paint_face(p, name, QRectF(x - size / 2, -size / 2, size, size))
                if self._won:
                    y = -size * (0.62 + 0.3 * (1 - grown))
                    foil = gold_foil(QRectF(-10, -10, 20, 20))
                    draw_glyph(p, Glyph.CROWN, x, y, size * 0.2, foil)

    def _paint_light(self, p: QPainter, reach: float) -> None:
        colour = GOLD if self._won else MANA
        glow(p, 0, 0, reach, colour, 0.6)
        light = radial(0, 0, reach, faded(colour, 0.75), faded(colour, 0))
        for ray in range(_RAYS):
            edges = ((ray + share) * tau / _RAYS for share in (0, 0.45))
            fill(p, polygon([(0, 0), *((reach * cos(turn), reach * sin(turn)) for turn in edges)]), light)
        for sparkle in range(_SPARKLES if self._won else 0):
            turn, distance = sparkle * 2.4, reach * (0.6 + 0.33 * (sparkle * 7 % 10) / 10)
            draw_sparkle(p, 1.25 * distance * cos(turn), distance * sin(turn), px(4 + sparkle * 3 % 8))


class VictoryScreen(BookScreen):
    scenery = Element.FIRE
    veil = 0.6

    def __init__(self, shell: Shell, profile: ProfileModel, play: Play) -> None:
        self._play, self._profile_id, self._author = play, profile.id, profile.current.name
        self._ways_on: dict[Action, Button] = {}
        super().__init__(shell, profile, play.game.name)

    def build(self, scorebook: ScorebookModel) -> QLayout:
        play, results = self._play, results_of(self._play)
        best = best_result(results)
        names = [seat.player.name for seat, result in zip(play.seats, results, strict=True) if result is best]
        verdict = translate("Scorebook", "Victory") if best is PlayResult.WON else texts.date_text(play.date)
        podium = column(
            (_Podium(names, best is PlayResult.WON, self.shell.motion), 1),
            Label(verdict, Role.HEADING, centred=True),
            Label(breakable(texts.winners_text(play)), Role.TITLE, centred=True, wrap=True),
            spacing=2,
            margins=(0, 0, 0, 40),
        )
        self._template = Label(role=Role.MUTED, wrap=True, centred=True)
        self._share = Button(
            translate("Scorebook", "Share this template publicly"), self._ask_name, Tone.VIOLET
        )
        again = Button(
            translate("Scorebook", "Play again"), partial(self._go_on, rematch), icon=icon(Glyph.UNDO)
        )
        another = Button(
            translate("Scorebook", "Same players, another game"), partial(self._go_on, same_players)
        )
        self._ways_on = {Action.PROCEED: another, Action.PREVIOUS: again}
        self.first_focus = Button(translate("Scorebook", "Done"), self.back, Tone.GOLD)
        table = scrolling_inside(column(result_list(play), breakdown(play), STRETCH, margins=(4, 0, 8, 0)))
        ways_on = column(another, WrappingRow(again, self.first_focus), spacing=5)
        content = column((table, 1), self._template, self._share, ways_on, spacing=6)
        panel = Panel(content, translate("Scorebook", "Final standings"), padding=18)
        add(
            self.tools,
            Chip(
                translate("Scorebook", "Share the result"),
                lambda: share(self.shell, result_handout(play)),
                icon=icon(Glyph.SHARE),
            ),
        )
        self._show_template()
        if play.counting is not Counting.NO_RESULT:
            self.shell.audio.play(Sound.VICTORY if best is not PlayResult.LOST else Sound.DEFEAT)
        return row((podium, 1), sized(panel, 470, with_text=True), spacing=20, margins=(0, 10, 20, 20))

    def introduction(self) -> list[str]:
        return [texts.verdict_text(self._play), *texts.spoken_totals(self._play)]

    def handle_action(self, action: Action) -> bool:
        if action in self._ways_on:
            self._ways_on[action].click()
        return action in self._ways_on

    def prompts(self) -> list[Prompt]:
        return super().prompts() + [Prompt(action, way.text()) for action, way in self._ways_on.items()]

    def _show_template(self) -> None:
        template = self._play.template
        name = " · ".join(
            filter(None, [texts.template_name(template), texts.byline(template, self._profile_id)])
        )
        self._template.setText(f"{name}\n{texts.summary(template.rules)}")
        self._share.setHidden(template.public)

    def _ask_name(self) -> None:
        self.shell.dialogs.show(TemplateNaming(self._author, self._publish))

    def _publish(self, name: str, author: str) -> None:
        def done(play: Play) -> None:
            self._play, template = play, play.template
            self._show_template()
            shared = translate("Scorebook", "“{name}” is public now, with you as its author.")
            known = translate(
                "Scorebook", "{author} has already shared these rules as “{name}”, so that template is used."
            )
            is_own = (template.name, template.author_id) == (name, self._profile_id)
            text = (shared if is_own else known).format(name=template.name, author=template.author)
            self.shell.dialogs.tell(self._share.text(), text)

        if self.scorebook:
            self.scorebook.share(self._play, name, author, done, lambda error: report(self.shell, error))

    def _go_on(self, following: Callable[[Play], Play]) -> None:
        if self.scorebook:
            self.scorebook.keep_draft(following(self._play))
            with suppress(ScorebookError):  # it is tried again, and the form says what is wrong
                self.scorebook.write_draft()
        self.back()
