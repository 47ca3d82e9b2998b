"""A replay with the win chance as a plot, a verdict on each turn, and the better turn on the board."""

from bisect import bisect_right
from functools import partial

from attrs import evolve
from PySide6.QtWidgets import QProgressBar

from cardsapp.art.ornaments import Tone
from cardsapp.board.choices import Choices
from cardsapp.board.overlay import Overlay
from cardsapp.board.selection import Selection
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.profile import ProfileModel
from cardsapp.models.review import DuelReview, Reviewer
from cardsapp.screens.replay.base import PlaybackScreen
from cardsapp.screens.replay.plot import ChancePlot
from cardsapp.screens.replay.verdict import Verdict
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Button, repeatable
from cardsapp.ui.layout import STRETCH, column, row, sized
from engine.coaching.review import Improvement
from engine.duel.commands import format_command


class ReviewScreen(PlaybackScreen):
    def __init__(self, shell: Shell, profile: ProfileModel, review: DuelReview) -> None:
        super().__init__(shell, review.record, review.seat)
        self.review = review
        self._starts = [turn.index for turn in review.turns]
        self._better_place: int | None = None  # of the turn whose better course is on the board
        self._is_untouched = True
        self._overlay = Overlay(self.board.board_scene, lambda _: None)
        self.plot = sized(ChancePlot(review), height=112)
        self._verdict = sized(Verdict(review), 290, with_text=True)
        self._progress = sized(QProgressBar(maximum=len(review.turns), textVisible=False), 160, 12)
        self._cancel = Button(translate("Dialog", "Cancel"), self.back)
        self._next_mark = repeatable(Button(translate("Review", "Next mark"), self._go_to_next_mark))
        self._better = Button(translate("Review", "Better turn"), self._toggle_better)
        self._better.setCheckable(True)
        self._retry = Button(translate("Review", "Try again from here"), self._try_again, Tone.GOLD)
        self.setAccessibleName(translate("Review", "Review"))
        self._lay_out()
        self.responses |= {
            Action.UP: partial(self._skip_turn, forward=False),
            Action.DOWN: partial(self._skip_turn, forward=True),
            Action.HINT: self._better.click,
            Action.PROCEED: self._retry.click,
        }
        self._reviewer = Reviewer(self, review, profile)
        self._reviewer.progressed.connect(self._note_progress)
        self._reviewer.failed.connect(self._note_failure)
        self.plot.picked.connect(self._go_to)
        self.playback.changed.connect(self._note_move)
        self.board.finished.connect(self._point_out)
        self.board.board_scene.refitted.connect(self._point_out)
        self._note_progress()

    def _lay_out(self) -> None:
        buttons = (self._cancel, self._next_mark, self._better, self._retry)
        controls = row(self.close_button, *self.playback.tools, STRETCH, self._progress, *buttons, spacing=6)
        left = column((self.board, 1), self.plot, spacing=4)
        self.setLayout(
            column((row((left, 1), self._verdict, spacing=4), 1), controls, spacing=5, margins=(6, 6, 6, 5))
        )

    def entered(self) -> None:
        self._reviewer.resume()

    def left(self) -> None:
        self._reviewer.stop()

    def prompts(self) -> list[Prompt]:
        return [*super().prompts(), Prompt(Action.HINT, self._better.text())]

    @property
    def _place(self) -> int:
        """The place of the turn that is spoken of: the player's latest, up to the move on the board."""
        if self._better_place is not None:
            return self._better_place
        return max(0, bisect_right(self._starts, self.playback.shown) - 1)

    @property
    def _improvement(self) -> Improvement | None:
        done = self.review.done
        return done[self._place].better if self._place < len(done) else None

    def _note_progress(self) -> None:
        review = self.review
        self._progress.setValue(len(review.done))
        for waiting in (self._progress, self._cancel):
            waiting.setVisible(not review.is_complete)
        self._next_mark.setVisible(review.is_complete)
        if review.is_complete and self._is_untouched and (worst := review.worst):
            self._go_to(worst.turn.index)
            self.focus(self._better)
        self._refresh()

    def _note_failure(self) -> None:
        text = translate("Review", "The review could not be worked out.")
        self.shell.dialogs.tell(self.accessibleName(), text, self.back)

    def _note_move(self) -> None:
        self._is_untouched = False
        if self._better_place is not None and self.playback.shown < self._starts[self._better_place]:
            self._go_to(self.playback.shown)
        else:
            self._refresh()

    def _refresh(self) -> None:
        review, shows_better = self.review, self._better_place is not None
        start = self._starts[self._place] if self._starts else 0
        self.plot.point_at(start if shows_better else self.playback.shown)
        self._verdict.show_turn(self._place, self.playback.shown - start, shows_better)
        unmarked = translate("Review", "No turn is marked.")
        self._next_mark.set_refusal(None if review.worst else unmarked)
        self._better.setChecked(shows_better)
        self._better.set_refusal(None if self._improvement else translate("Review", "This turn has no mark."))
        playable = review.turns and review.turns[self._place].position.winner is None
        self._retry.set_refusal(None if playable else translate("Review", "You had no turn in this duel."))
        self._point_out()

    def _point_out(self) -> None:
        """The better turn's next move is shown as a hint would be."""
        playback = self.playback
        waits = self._better_place is not None and not self.board.animator.is_performing
        due = (
            playback.moves[playback.shown].command if waits and playback.shown < len(playback.moves) else None
        )
        self._overlay.show(Selection(), Choices(playback.view, lambda _: False), True, due)

    def _go_to(self, shown: int) -> None:
        """Goes to a move of the duel as it was played."""
        if self._better_place is None:
            self.playback.seek(shown)
        else:
            self._better_place = None
            self.playback.load(self.review.record, shown)

    def _skip_turn(self, forward: bool) -> None:
        if self._better_place is not None:
            self._go_to(self._starts[self._better_place])
        self.playback.skip(self._starts, forward)

    def _go_to_next_mark(self) -> None:
        marked = [each.turn.index for each in self.review.done if each.better]
        here = self.playback.shown if self._better_place is None else self._starts[self._better_place]
        self._go_to(next((index for index in marked if index > here), marked[0]))

    def _toggle_better(self) -> None:
        better, place, record = self._improvement, self._place, self.review.record
        start = self._starts[place]
        if better is None or self._better_place is not None:
            self._go_to(start)
            return
        self._better_place = place
        commands = (*record.commands[:start], *map(format_command, better.commands))
        self.playback.load(evolve(record, commands=commands), start + better.shared)

    def _try_again(self) -> None:
        self.practise(self.review.record.first(self._starts[self._place]))
