"""What the board's buttons and menus do."""

from functools import partial

from PySide6.QtCore import QObject, QPoint, Signal

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.audio.sounds import Sound
from cardsapp.board.card_menu import card_menu
from cardsapp.board.controller import Controller
from cardsapp.board.hand_order import hand_order_names
from cardsapp.board.hints import Hints
from cardsapp.board.log import LogDialog
from cardsapp.board.piles import PilesDialog
from cardsapp.board.spots import Spot
from cardsapp.board.view import BoardView
from cardsapp.input.actions import Action
from cardsapp.models.duel_lists import LogModel
from cardsapp.models.duel_session import DuelSession
from cardsapp.system.language import translate
from cardsapp.texts.cards import card_name
from cardsapp.ui.dialog import Choice, Dialog
from engine.duel.commands import End
from engine.duel.legality import attackers
from engine.duel.rules import card_at


class Tools(QObject):
    asked = Signal(Dialog)  # a question that is part of the turn
    undo_wanted = Signal()

    def __init__(self, board: BoardView, session: DuelSession, controller: Controller, hints: Hints) -> None:
        super().__init__(board)
        self._board, self._shell = board, board.shell
        self._session, self._controller, self._hints = session, controller, hints
        controller.menu_wanted.connect(self._open_card_menu)
        hints.failed.connect(self._tell_of_failed_hint)

    def handle(self, action: Action) -> bool:
        response = {
            Action.END_TURN: self._end_turn,
            Action.UNDO: self._undo,
            Action.HINT: self._ask_for_hint,
            Action.LOG: self._open_log,
            Action.PILES: self._open_piles,
        }.get(action)
        if response:
            response()
        return response is not None

    def _end_turn(self) -> None:
        controller = self._controller
        controller.cancel()
        choices = controller.choices
        ready = len(attackers(choices.view.own)) if choices.view.is_own_turn else 0
        if ready and self._shell.settings.current.warn_end_turn and not choices.is_restricted:
            warning = self._shell.dialogs.confirm(
                translate("Board", "End your turn?"),
                translate("Board", "%n creature(s) can still attack.", "", ready),
                translate("Board", "End turn"),
                lambda: controller.give(End()),
            )
            self.asked.emit(warning)
        else:
            controller.give(End())

    def _undo(self) -> None:
        self._controller.cancel()
        if self._session.can_undo and not self._controller.choices.is_restricted:
            self.undo_wanted.emit()
        else:
            self._shell.refuse(
                translate("Board", "You can only undo moves of this turn that showed no hidden card.")
            )

    def _ask_for_hint(self) -> None:
        self._controller.cancel()
        if objection := self._controller.choices.objection(End()):
            self._shell.refuse(objection)
        elif not self._controller.choices.is_restricted:
            self._shell.audio.play(Sound.CLICK)
            self._hints.ask()

    def _tell_of_failed_hint(self) -> None:
        self._shell.refuse(translate("Hint", "No hint could be worked out."))

    def _open_log(self) -> None:
        self._shell.dialogs.show(LogDialog(LogModel(self._session.history(), self._session.seat)))

    def _open_piles(self) -> None:
        self._shell.dialogs.show(PilesDialog(self._session.view))

    def _open_card_menu(self, card: Spot) -> None:
        board = self._board
        corner = board.mapTo(board.window(), board.rect_of(card).topRight() + QPoint(10, 0))
        name = card_name(card_at(self._session.view.own, card.slot))
        entries = card_menu(self._controller, card, self._offer_hand_orders)
        self.asked.emit(self._shell.dialogs.menu(name, entries, corner))

    def _offer_hand_orders(self) -> None:
        settings = self._shell.settings
        choices = [
            Choice(
                name,
                partial(settings.update, hand_order=order),
                icon=as_icon(draw_glyph, Glyph.CHECK) if order is settings.current.hand_order else None,
            )
            for order, name in hand_order_names().items()
        ]
        self._shell.dialogs.menu(translate("Board", "Sort hand"), choices)
