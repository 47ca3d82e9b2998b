"""Tells a screen reader what happens on the board, and answers the keys that read it."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from cardsapp.board.controller import Controller
from cardsapp.board.hints import Hints
from cardsapp.board.readable import card_names, row_title, spoken_notes
from cardsapp.board.scene import BoardScene
from cardsapp.board.spots import Area, Spot
from cardsapp.input.actions import Action
from cardsapp.models.duel_session import DuelSession, SeenMove
from cardsapp.system.language import translate
from cardsapp.texts.cards import keyword_name
from cardsapp.texts.duel import hint_text
from cardsapp.texts.spoken import sentences, spoken_moves, spoken_row, spoken_status, spoken_waiting
from cardsapp.ui.announcements import announce
from engine.duel import events
from engine.duel.commands import Command, Discard, Draw, PlayCard
from engine.duel.events import Event
from engine.duel.intent import is_legend_due
from engine.duel.view import View

_ROWS = {Action.READ_HAND: Area.HAND, Action.READ_ROW: Area.ROW, Action.READ_ENEMY_ROW: Area.ENEMY_ROW}
READING = (Action.READ_STATUS, *_ROWS, Action.READ_LAST_TURN)


class Narrator(QObject):
    """The narrator knows only the player's view and censored events, so it cannot give a hidden card away."""

    def __init__(self, scene: BoardScene, session: DuelSession, controller: Controller, hints: Hints) -> None:
        super().__init__(scene)
        self._scene, self._session, self._controller, self._hints = scene, session, controller, hints
        self._before = session.view
        self._enlarged: Spot | None = None
        session.moved.connect(self._tell_move)
        session.undone.connect(self._tell_undo)
        hints.suggested.connect(self._tell_hint)
        controller.changed.connect(self._tell_notes)

    def handle(self, action: Action) -> bool:
        if action is Action.READ_STATUS:
            announce(spoken_status(self._session.view))
        elif action in _ROWS:
            announce(spoken_row(row_title(_ROWS[action]), card_names(self._scene, _ROWS[action])))
        elif action is Action.READ_LAST_TURN:
            view = self._session.view
            told = spoken_moves(_last_enemy_turn(self._session.history(), view.seat), view)
            announce(told or translate("Spoken", "The opponent has not had a turn yet."))
        else:
            return False
        return True

    def _tell_move(self, move: SeenMove) -> None:
        before, view, self._before = self._before, move.view, move.view
        mana = translate("Spoken", "{mana} mana left").format(mana=view.own.mana)
        has_paid = isinstance(move.command, Draw | PlayCard | Discard) and view.own.mana != before.own.mana
        warns = is_legend_due(view) and not (before.is_own_turn and is_legend_due(before))
        announce(
            sentences(
                spoken_moves(move.events, view),
                *_new_pairs(before, view),
                mana if has_paid else "",
                spoken_waiting(view) if warns and view.is_own_turn else "",
            )
        )

    def _tell_undo(self) -> None:
        self._before = self._session.view
        announce(translate("Spoken", "Move taken back. {mana} mana.").format(mana=self._before.own.mana))

    def _tell_hint(self, command: Command) -> None:
        lines = self._hints.lines
        announce(hint_text(command, self._session.view), lines[0].reason if lines else "")

    def _tell_notes(self) -> None:
        selection = self._controller.selection
        enlarged = selection.focus if selection.enlarged else None
        if enlarged and enlarged != self._enlarged:
            announce(spoken_notes(self._scene, enlarged))
        self._enlarged = enlarged


def _new_pairs(before: View, after: View) -> list[str]:
    return [
        line.format(keyword=keyword_name(keyword))
        for line, old, new in (
            (translate("Spoken", "Your pair grants {keyword}"), before.own, after.own),
            (translate("Spoken", "The enemy’s pair grants {keyword}"), before.other, after.other),
        )
        for keyword in new.pair_keywords()
        if keyword not in old.pair_keywords()
    ]


def _last_enemy_turn(history: Sequence[Event], seat: int) -> list[Event]:
    """The running one, if it is the opponent's turn."""
    turn: list[Event] = []
    is_theirs = False
    for event in history:
        if isinstance(event, events.TurnStarted):
            is_theirs = event.player != seat
            turn = [] if is_theirs else turn
        if is_theirs:
            turn.append(event)
    return turn
