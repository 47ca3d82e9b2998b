"""The review of a duel, worked out in the background."""

from functools import cached_property, partial

from attrs import Factory, define, evolve
from PySide6.QtCore import QObject, Signal

from cardsapp.models.heroes import read_cast
from cardsapp.models.profile import ProfileModel
from cardsapp.system.workers.base import ignore
from cardsapp.system.workers.process import ProcessWorker
from engine.coaching.balance import ChanceBalance, chance_balance
from engine.coaching.review import Mark, PlayedTurn, TurnReview, review_with_replies, turns_of
from engine.duel.record import Record, replay
from engine.modes.puzzle_help import own_puzzle
from engine.modes.puzzles import with_new


@define(eq=False, slots=False)
class DuelReview:
    """The review of one player's turns. It outlives its screens, so none works a turn out twice."""

    record: Record
    seat: int = 0
    is_own: bool = False  # whether the open profile's player played it, and gets its missed wins as puzzles
    done: list[TurnReview] = Factory(list)

    @cached_property
    def turns_of_both(self) -> list[PlayedTurn]:
        return turns_of(self.record)

    @cached_property
    def turns(self) -> list[PlayedTurn]:
        return [turn for turn in self.turns_of_both if turn.player == self.seat]

    @cached_property
    def winner(self) -> int | None:
        return replay(self.record).duel.winner

    @property
    def chances(self) -> list[float]:
        """The chance of each reviewed turn, and after the last the result, if there is one."""
        ended = self.is_complete and self.winner is not None
        return [each.chance for each in self.done] + [float(self.winner == self.seat)] * ended

    def balance(self, place: int) -> ChanceBalance:
        judged, later = self.done[place], self.chances[place + 1 :]
        loss = judged.loss if judged.better else 0.0
        return chance_balance(judged.chance, loss, judged.reply_loss, later[0] if later else None)

    @property
    def is_complete(self) -> bool:
        return len(self.done) == len(self.turns)

    @property
    def worst(self) -> TurnReview | None:
        """A missed win, or else the marked turn that gave away the most."""
        marked = [(each.better.mark is Mark.MISSED_WIN, each.loss, each) for each in self.done if each.better]
        return max(marked, key=lambda each: each[:2])[2] if marked else None


class Reviewer(QObject):
    progressed = Signal()
    failed = Signal()

    def __init__(self, parent: QObject, review: DuelReview, profile: ProfileModel) -> None:
        super().__init__(parent)
        self._review, self._profile = review, profile
        self._worker = ProcessWorker(self)

    def resume(self) -> None:
        review = self._review
        if not (review.is_complete or self._worker.is_busy):
            first = review.turns[len(review.done)].index
            turns = [turn for turn in review.turns_of_both if turn.index >= first]
            steps = partial(review_with_replies, turns, review.seat)
            self._worker.run_steps(steps, self._add, ignore, lambda _: self.failed.emit())

    def stop(self) -> None:
        self._worker.cancel()

    def _add(self, turn: TurnReview) -> None:
        review, better = self._review, turn.better
        review.done.append(turn)
        if review.is_own and better and better.mark is Mark.MISSED_WIN:
            opponent = read_cast(review.record).heroes[1 - review.seat].name
            puzzle = own_puzzle(turn.turn, better.shared, better.commands[better.shared :], opponent)
            profile = self._profile.current
            self._profile.update(evolve(profile, own_puzzles=with_new(profile.own_puzzles, [puzzle])))
        self.progressed.emit()
