"""Turns actions, clicks and drags into commands. All devices work on the one selection."""

from collections.abc import Callable
from itertools import groupby

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from cardsapp.board.choices import Choices
from cardsapp.board.selection import Selection
from cardsapp.board.spots import DECK, FIELD, Area, Spot, command_between, spots_of
from cardsapp.input.actions import DIRECTIONS, Action
from cardsapp.system.language import translate
from cardsapp.texts.duel import refusal_text
from engine.duel.commands import Command, Discard, Draw, Fuse, PlayCard, Reveal
from engine.duel.legality import CommandRefusal

BUTTONS = {
    Area.DECK: Action.DRAW,
    Area.DISCARD: Action.DISCARD,
    Area.END_TURN: Action.END_TURN,
    Area.ATTACK_ALL: Action.ATTACK_ALL,
    Area.PILES: Action.PILES,
    Area.ENEMY_DECK: Action.PILES,
    Area.UNDO: Action.UNDO,
    Area.HINT: Action.HINT,
    Area.LOG: Action.LOG,
    Area.PAUSE: Action.PAUSE,
}
_SIDEWAYS = {Action.LEFT: -1, Action.RIGHT: 1}


class Controller(QObject):
    changed = Signal()
    stepped = Signal()
    commanded = Signal(object)  # a Command that `choices` allows
    all_out_commanded = Signal()
    refused = Signal(str)
    held_back = Signal(object)  # a legal Command that the filter does not allow
    requested = Signal(Action)  # by a button on the board
    menu_wanted = Signal(object)  # the Spot of an own card

    def __init__(self, parent: QObject, choices: Choices, x_of: Callable[[Spot], float]) -> None:
        super().__init__(parent)
        self.choices = choices
        self.selection = Selection()
        self.by_mouse = True
        self._x_of = x_of

    def follow(self, choices: Choices) -> None:
        """The position or the filter has changed. A card stays taken up if it is still in its place."""
        before, self.choices = self.choices.view.own, choices
        own, selection = choices.view.own, self.selection
        in_place = len(own.board) == len(before.board) and own.hand[: len(before.hand)] == before.hand
        if selection.source and not in_place:
            selection = self._put_down()
        if selection.focus == DECK and not before.hand and own.hand and not self.by_mouse:
            selection = evolve(selection, focus=Spot(Area.HAND))
        self._select(selection)

    def use_mouse(self, by_mouse: bool) -> None:
        """A drag ends with the mouse. Any other begun move carries on, if it can."""
        self.by_mouse = by_mouse
        if by_mouse:
            self._select(evolve(self.selection, focus=None, enlarged=False))
        else:
            self._select(self._put_down() if self.selection.dragging else self.selection)

    def point_at(self, spot: Spot | None) -> None:
        if spot != self.selection.focus:
            self._select(evolve(self.selection, focus=spot))

    def click(self, spot: Spot | None) -> None:
        selection, area = self.selection, spot.area if spot else None
        if selection.partner and area is Area.CONFIRM:
            self.give(selection.command)
        elif selection.source and not selection.partner and command_between(selection.source, spot):
            self.drop(spot)
        elif area in BUTTONS and not selection.partner:
            self.requested.emit(BUTTONS[area])
        elif selection.source:
            self.cancel()
        elif spot and spot.is_own_card:
            self._select(Selection(spot, spot))

    def begin_drag(self, spot: Spot) -> None:
        self._select(Selection(spot, spot, dragging=True))

    def drop(self, spot: Spot | None) -> None:
        selection = self.selection
        command = command_between(selection.source, spot)
        if selection.dragging and spot == selection.source:
            self._select(Selection(spot, spot))
        elif command is None or (selection.fusing and not isinstance(command, Fuse)):
            self.cancel()
        elif isinstance(command, Fuse) and self.choices.objection(command) is None:
            self._select(Selection(spot, selection.source, fusing=True, partner=spot))
        else:
            self.give(command)

    def cancel(self) -> bool:
        """Whether there was anything to cancel."""
        selection = self.selection
        self._select(self._put_down() if selection.source else evolve(selection, enlarged=False))
        return bool(selection.source or selection.enlarged)

    def aim(self, source: Spot) -> None:
        if targets := self.choices.targets(source):
            self._select(Selection(self._nearest(targets, source), source))
        else:
            self.give(self.choices.main_command(source))

    def choose_partner(self, source: Spot) -> None:
        if partners := self.choices.partners(source):
            beside = [spot for spot in partners if spot.area is source.area]
            focus = None if self.by_mouse else self._nearest(beside or partners, source)
            self._select(Selection(focus, source, fusing=True))
        else:
            self.refused.emit(refusal_text(CommandRefusal.SAME_CARD))

    def handle(self, action: Action) -> bool:
        selection = self.selection
        card = selection.source or selection.focus
        if action in DIRECTIONS:
            self._step(action)
        elif action is Action.SELECT:
            self._confirm()
        elif action is Action.BACK:
            return self.cancel()
        elif action is Action.INSPECT:
            self._select(evolve(selection, enlarged=not selection.enlarged))
        elif action is Action.OPTIONS:
            self.cancel()
            if card and card.is_own_card and not (selection.source and self.by_mouse):
                self.menu_wanted.emit(card)
            elif card and card.area in (Area.DECK, Area.ENEMY_DECK, Area.DISCARD):
                self.requested.emit(Action.PILES)
        elif action is Action.ATTACK_ALL:
            self._attack_with_all()
        elif action is Action.DRAW:
            self.give(Draw())
        elif action in (Action.DISCARD, Action.FACE_DOWN):
            self._use_card(card, action)
        else:
            return False
        return True

    def _attack_with_all(self) -> None:
        self.cancel()
        choices = self.choices
        if choices.all_out.attacks:
            self.all_out_commanded.emit()
        else:
            self.refused.emit(choices.objection_to_all_out())

    def _use_card(self, card: Spot | None, action: Action) -> None:
        if card and card.area is Area.HAND:
            self.give(
                Discard(card.position)
                if action is Action.DISCARD
                else PlayCard(card.position, face_down=True)
            )
        elif card and card.area is Area.ROW and action is Action.FACE_DOWN:
            self.give(Reveal(card.position))
        else:
            self.refused.emit(translate("Duel", "Choose a card in your hand first."))

    def _confirm(self) -> None:
        selection = self.selection
        if selection.dragging:
            return
        if selection.source:
            if selection.command and (isinstance(selection.command, Fuse) or not selection.fusing):
                self.give(selection.command)
        elif selection.focus and selection.focus.is_own_card:
            self.aim(selection.focus)
        elif selection.focus and selection.focus.area in BUTTONS:
            self.requested.emit(BUTTONS[selection.focus.area])
        elif selection.focus and not self.by_mouse:
            self.handle(Action.INSPECT)

    def give(self, command: Command | None) -> None:
        if command is None:
            return
        if objection := self.choices.objection(command):
            self._select(self._put_down())
            self.refused.emit(objection)
            if self.choices.view.refusal(command) is None:
                self.held_back.emit(command)
            return
        focus = self.selection.source or self.selection.focus
        if isinstance(command, Fuse):
            focus = Spot(Area.HAND, len(self.choices.view.own.hand))  # the result joins the right end
        elif spots_of(command)[0].is_card:
            focus = spots_of(command)[0]
        # The card stays where it was let go, for the animation to take it from there.
        self.selection = Selection(None if self.by_mouse and focus and focus.is_card else focus)
        self.commanded.emit(command)

    def _put_down(self) -> Selection:
        return Selection(None if self.by_mouse else self.selection.source or self.selection.focus)

    def _rows(self, selection: Selection) -> list[list[Spot]]:
        """What the focus can visit, from the bottom up."""
        if selection.source is None:
            return self.choices.rows
        spots = (self.choices.partners if selection.fusing else self.choices.targets)(selection.source)
        return [list(row) for _, row in groupby(spots, lambda spot: spot.area)]

    def _step(self, direction: Action) -> None:
        rows, focus = self._rows(self.selection), self.selection.focus
        row = next((row for row in rows if focus in row), None)
        if focus is None or row is None:
            return
        if direction in _SIDEWAYS:
            across = sorted(row, key=self._x_of)
            following = across[(across.index(focus) + _SIDEWAYS[direction]) % len(across)]
        else:
            level = rows.index(row) + (1 if direction is Action.UP else -1)
            beyond = rows[level] if 0 <= level < len(rows) else [focus]
            following = self._nearest([spot for spot in beyond if spot != DECK] or beyond, focus)
        if following != focus:
            self._select(evolve(self.selection, focus=following))
            self.stepped.emit()

    def _nearest(self, spots: list[Spot], to: Spot) -> Spot:
        x = self._x_of(to)
        return min(spots, key=lambda spot: abs(self._x_of(spot) - x))

    def _select(self, selection: Selection) -> None:
        self.selection = self._pointed(selection) if self.by_mouse else self._focused(selection)
        self.changed.emit()

    def _pointed(self, selection: Selection) -> Selection:
        focus = selection.focus
        gone = focus and focus.is_card and not any(focus in row for row in self.choices.rows)
        return evolve(selection, focus=None) if gone else selection

    def _focused(self, selection: Selection) -> Selection:
        """The selection with the focus that keys and pads always need.

        If its card has gone, a neighbour has it.
        """
        spots = [spot for row in self._rows(selection) for spot in row]
        if not spots:
            return self._focused(Selection(selection.source))
        wanted = selection.target or FIELD
        if wanted not in spots:
            in_row = [spot for spot in spots if spot.area is wanted.area]
            wanted = in_row[-1] if in_row and wanted.position > in_row[-1].position else (in_row or spots)[0]
        return evolve(selection, focus=wanted, partner=None)
