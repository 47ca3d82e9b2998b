"""What the replay and the review have in common."""

from PySide6.QtGui import QPaintEvent

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.palette import NIGHT
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.heroes import read_cast
from cardsapp.models.match import Match, against_computer
from cardsapp.screens.replay.playback import Playback
from cardsapp.shell import routes
from cardsapp.shell.screen import Screen
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Button, Handler
from cardsapp.ui.labels import painting
from engine.duel.record import Record


class PlaybackScreen(Screen):
    """`responses` has what each action does."""

    def __init__(self, shell: Shell, record: Record, seat: int) -> None:
        super().__init__(shell)
        self.music = read_cast(record).music
        self.playback = playback = Playback(self, shell, record, seat)
        self.board, self.first_focus = playback.board, playback.toggle
        self.close_button = Button(
            translate("Prompt", "Back"), self.back, icon=as_icon(draw_glyph, Glyph.CROSS), icon_only=True
        )
        self.responses: dict[Action, Handler] = {
            Action.PREVIOUS: playback.step_back,
            Action.NEXT: playback.step_forward,
            Action.PAUSE: playback.toggle_playing,
        }
        if (shown := len(playback.moves)) < len(record.commands):
            text = translate(
                "Replay", "Move {bad} cannot be played, so the replay shows only {shown} of {total} moves."
            )
            shell.notify(text.format(bad=shown + 1, shown=shown, total=len(record.commands)))

    def practise(self, record: Record) -> None:
        """The player takes over where this record ends, and comes back here afterwards."""
        self.shell.navigator.open(routes.DuelRoute(Match(record, against_computer(self.playback.seat))))
        self.shell.dialogs.toast(translate("Replay", "This duel earns no reward."))

    def set_attended(self, attended: bool) -> None:
        self.playback.set_attended(attended)

    def handle_action(self, action: Action) -> bool:
        if action in self.responses:
            self.responses[action]()
        return action in self.responses

    def prompts(self) -> list[Prompt]:
        return [
            *super().prompts(),
            Prompt(Action.PREVIOUS, translate("Replay", "Step back")),
            Prompt(Action.NEXT, translate("Replay", "Step forward")),
            Prompt(Action.DOWN, translate("Replay", "Next turn")),
        ]

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as p:
            p.fillRect(self.rect(), NIGHT)
