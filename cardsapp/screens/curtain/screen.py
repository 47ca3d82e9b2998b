"""Between two people's turns. The table is not behind it: that is built anew for the one who comes."""

from PySide6.QtWidgets import QLayout, QWidget

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.ornaments import Tone
from cardsapp.art.picture import Picture
from cardsapp.input.actions import Action, Device, Prompt
from cardsapp.models.duel_session import last_turn_in_public
from cardsapp.models.match import Match
from cardsapp.screens.curtain.drapes import Drapes
from cardsapp.shell import routes
from cardsapp.shell.screen import ScenicScreen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import number, translate
from cardsapp.texts.duel import log_line, round_title
from cardsapp.ui.buttons import Button
from cardsapp.ui.labels import IconLabel, Label, Panel, Role
from cardsapp.ui.layout import STRETCH, column, holder, row, scrolling, sized
from cardsapp.ui.portrait_view import PortraitView
from engine.duel.events import Drew, TurnStarted
from engine.duel.record import replay

_MOST_LINES = 8


class CurtainScreen(ScenicScreen):
    veil = 0
    appears_unasked = True

    def __init__(self, shell: Shell, match: Match) -> None:
        super().__init__(shell)
        self.match = match
        self._duel = replay(match.record).duel
        self._seat = self._duel.active
        self._coming, self._going = match.cast.heroes[self._seat], match.cast.heroes[1 - self._seat]
        title = translate("Curtain", "Your turn, {name}").format(name=self._coming.name)
        self.setAccessibleName(title)
        self.first_focus = ready = Button(
            translate("Curtain", "Show my cards"), self._open, Tone.GOLD, size=22
        )
        plea = translate("Curtain", "{name}, please look away.").format(name=self._going.name)
        call = column(
            STRETCH,
            row(STRETCH, PortraitView(self._coming.portrait, 210), STRETCH),
            Label(title, Role.TITLE, wrap=True, centred=True),
            Label(plea, Role.STRONG, wrap=True, centred=True),
            row(STRETCH, ready, STRETCH, margins=(0, 14, 0, 0)),
            STRETCH,
        )
        panel = column(STRETCH, self._public_news(), STRETCH)
        sides = row(
            STRETCH,
            sized(holder(call), 500),
            sized(holder(panel), 400, with_text=True),
            STRETCH,
            spacing=40,
            margins=(0, 70, 0, 20),
        )
        self.setLayout(column(scrolling(sides)))

    def _public_news(self) -> QWidget:
        lives = (self._life(seat) for seat in (self._seat, 1 - self._seat))
        lines = self._last_turn() or self._coin_toss()
        body = column(*lives, column(*lines, spacing=7, margins=(0, 8, 0, 0)), spacing=6)
        return Panel(body, round_title(self._duel.mover.turn), 20)

    def _life(self, seat: int) -> QLayout:
        hero = self.match.cast.heroes[seat]
        return row(
            PortraitView(hero.portrait, 44),
            (Label(hero.name, Role.STRONG, elide=True), 1),
            IconLabel(as_icon(draw_glyph, Glyph.HEART), 26),
            Label(number(self._duel.players[seat].life), Role.NUMBER),
        )

    def _last_turn(self) -> list[Label]:
        happened = last_turn_in_public(self.match.record)
        if not happened or self._duel.mover.draws:  # the duel was left in the middle of this turn
            return []
        lines = [
            log_line(event, self._seat) for event in happened if not isinstance(event, Drew | TurnStarted)
        ]
        heading = (
            translate("Curtain", "What {name} did:")
            if lines
            else translate("Curtain", "{name} played nothing.")
        )
        shown = lines if len(lines) <= _MOST_LINES else ["…", *lines[1 - _MOST_LINES :]]
        return [
            Label(heading.format(name=self._going.name), Role.MUTED, wrap=True),
            *(Label(line, wrap=True) for line in shown),
        ]

    def _coin_toss(self) -> list[Label]:
        if self.match.record.commands:
            return []
        lines = [translate("Curtain", "{first} has won the coin toss and starts.")]
        if mana := self._duel.defender.saved_mana:
            lines.append(translate("Curtain", "{second} has {mana} more mana in the first turn."))
        return [
            Label(line.format(first=self._coming.name, second=self._going.name, mana=mana), wrap=True)
            for line in lines
        ]

    def _open(self) -> None:
        shell, self.match.seat = self.shell, self._seat
        shell.navigator.replace(routes.DuelRoute(self.match))
        # With a pad each, the one who looks away cannot play the other's turn by accident.
        shell.input.gamepads.reserve_for_last_used(shell.input.device is Device.GAMEPAD)

    def entered(self) -> None:
        self.shell.dialogs.withdraw_toast()

    def prompts(self) -> list[Prompt]:
        return [
            Prompt(Action.SELECT, translate("Curtain", "Show my cards")),
            Prompt(Action.BACK, translate("Pause", "Leave duel")),
        ]

    def backdrop(self, width: int, height: int) -> Picture:
        return Drapes(width, height)
