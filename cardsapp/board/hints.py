"""The hint on the board: a plan that the player can follow step by step."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QObject, Signal

from cardsapp.board.plan_sheet import PlanLine, fitted, paint_plan, sheet_rect
from cardsapp.board.scene import BoardScene
from cardsapp.board.spots import Area
from cardsapp.board.sprite import Depth, Sprite
from cardsapp.models.duel_session import DuelSession, SeenMove
from cardsapp.system.language import translate
from cardsapp.system.workers.process import ProcessWorker
from cardsapp.texts.coaching import reason_text, step_text
from engine.coaching.hints import Plan, plan_turn
from engine.duel.commands import Command, Fuse
from engine.duel.view import View


class Hints(QObject):
    """A plan stays while its steps are taken, and ends with any other move."""

    suggested = Signal(object)  # the command that is due
    changed = Signal()
    none_found = Signal()
    failed = Signal()

    def __init__(self, scene: BoardScene, session: DuelSession) -> None:
        super().__init__(session)
        self._scene, self._session = scene, session
        self.planner: Callable[[View], Iterator[Plan]] = plan_turn
        self.plan: Plan | None = None
        self.due: Command | None = None
        self.lines: tuple[PlanLine, ...] = ()
        self._done = 0
        self._sheet = Sprite(scene, Depth.HEROES)
        self._worker = ProcessWorker(self)
        scene.refitted.connect(self._show)

    @property
    def is_thinking(self) -> bool:
        return self._worker.is_busy and self.plan is None

    def ask(self) -> None:
        if self.plan:
            self._suggest(self.plan)
        elif not self.is_thinking:
            plans = partial(self.planner, self._session.view)
            self._worker.run_steps(plans, self.follow, self._conclude, self._fail)
            self.changed.emit()

    def suggest(self, command: Command) -> None:
        """Shows a legal command, until the next move."""
        self.due = command
        self.suggested.emit(command)
        self.changed.emit()

    def follow(self, plan: Plan) -> None:
        self._worker.cancel()
        self.plan, self._done = plan, 0
        self._suggest(plan)

    def note_move(self, move: SeenMove) -> None:
        plan, done = self.plan, self._done
        self.dismiss()
        if (
            plan is None
            or not move.view.is_own_turn
            or not _same(plan.steps[done].step.command, move.command)
        ):
            return
        if done + 1 < len(plan.steps):
            self.plan, self._done = plan, done + 1
            self._suggest(plan)
        elif plan.is_open:
            self.ask()

    def dismiss(self) -> None:
        self._worker.cancel()
        self.plan = self.due = None
        self._show()

    def _conclude(self) -> None:
        self.none_found.emit()
        self.changed.emit()

    def _fail(self, error: Exception) -> None:
        self.failed.emit()
        self.changed.emit()

    def _suggest(self, plan: Plan) -> None:
        self._show()
        self.suggest(plan.steps[self._done].step.command)

    def _show(self) -> None:
        plan, places, zoom = self.plan, self._scene.places, self._scene.zoom
        if plan is None:
            self.lines = ()
            self._sheet.hide()
            return
        lines = [
            PlanLine(place + 1, step_text(each.step), reason_text(each) if place == self._done else "")
            for place, each in enumerate(plan.steps)
            if place >= self._done
        ]
        if plan.is_open:
            lines.append(PlanLine(None, translate("Hint", "The rest depends on the card that you will see.")))
        self.lines = fitted(lines, zoom)
        title = translate("Hint", "The way to win") if plan.wins else translate("Hint", "The plan")
        rect = sheet_rect(places[Area.WHEEL], places[Area.PAIRS], self.lines, zoom)
        self._sheet.display(paint_plan, rect, title, self.lines, zoom)


def _same(planned: Command, given: Command) -> bool:
    return planned == given or (isinstance(given, Fuse) and planned == Fuse(given.second, given.first))
