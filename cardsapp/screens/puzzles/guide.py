"""A puzzle on the duel's board: its hints, its solution, and what follows a try."""

from functools import partial

from attrs import evolve
from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.ornaments import Tone
from cardsapp.board.play_board import PlayBoard
from cardsapp.models.duel_session import SeenMove
from cardsapp.models.profile import ProfileModel
from cardsapp.models.puzzles import PuzzleMatch, puzzle_title, series_of
from cardsapp.shell import routes
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.buttons import Chip
from cardsapp.ui.dialog import Choice
from cardsapp.ui.layout import column, holder
from cardsapp.ui.theme import theme
from engine.coaching.hints import Plan
from engine.modes.puzzle_help import next_step


class PuzzleGuide(QObject):
    def __init__(
        self, shell: Shell, profile: ProfileModel, match: PuzzleMatch, screen: QWidget, board: PlayBoard
    ) -> None:
        super().__init__(screen)
        self._shell, self._profile, self._match, self._board = shell, profile, match, board
        self._title = puzzle_title(match.puzzle, profile.current)
        screen.setAccessibleName(self._title)
        self._ways = (
            Choice(
                translate("Puzzles", "Start again"), self._start_again, icon=as_icon(draw_glyph, Glyph.UNDO)
            ),
            Choice(
                translate("Puzzles", "Solution"), self._show_solution, icon=as_icon(draw_glyph, Glyph.EYE)
            ),
        )
        # For the mouse. Keys and the pad find both in the pause menu.
        chips = [Chip(way.label, way.run, icon=way.icon, size=15) for way in self._ways]
        for chip in chips:
            chip.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._chips = holder(column(*chips, spacing=5, margins=10))
        self._chips.setParent(screen)
        self._place_chips()
        theme.changed.connect(self._place_chips, Qt.ConnectionType.QueuedConnection)
        board.hints.planner = partial(next_step, match.puzzle)
        board.hints.none_found.connect(self._tell_of_dead_end)
        board.played.connect(self._watch)
        board.attended.connect(self._take_back_end)

    def pause(self) -> None:
        leave = Choice(
            translate("Puzzles", "Leave puzzle"),
            self._shell.navigator.back,
            icon=as_icon(draw_glyph, Glyph.QUIT),
        )
        self._shell.dialogs.menu(
            self._title, [Choice(translate("Pause", "Resume"), tone=Tone.GOLD), *self._ways, leave]
        )

    def conclude(self) -> None:
        profile, puzzle, navigator = self._profile.current, self._match.puzzle, self._shell.navigator
        series = series_of(puzzle, profile)
        place = [each.id for each in series].index(puzzle.id)
        unsolved = [
            each for each in (*series[place:], *series[:place]) if each.id not in profile.solved_puzzles
        ]
        choices = [Choice(translate("Puzzles", "All puzzles"), navigator.back)]
        if unsolved:
            onward = partial(navigator.replace, routes.PuzzleRoute(PuzzleMatch(unsolved[0], self._profile)))
            choices.insert(0, Choice(translate("Puzzles", "Next puzzle"), onward, Tone.GOLD))
        text = translate("Puzzles", "You have solved {solved} of {total}.")
        text = text.format(solved=len(series) - len(unsolved), total=len(series))
        self._shell.dialogs.ask(translate("Puzzles", "Solved!"), text, choices, navigator.back)

    def _place_chips(self) -> None:
        self._chips.adjustSize()

    def _watch(self, move: SeenMove) -> None:
        if move.view.position.active == move.view.seat or move.view.position.winner is not None:
            return
        text = translate("Puzzles", "Your turn is over, and the hero still has {life} life.")
        self._shell.dialogs.ask(
            translate("Puzzles", "Not solved yet"),
            text.format(life=move.view.other.life),
            [
                Choice(translate("Board", "Undo"), tone=Tone.GOLD),
                *(evolve(way, icon=None) for way in self._ways),
            ],
        )

    def _take_back_end(self) -> None:
        """However the question was closed, the other side never gets its turn."""
        if not self._board.session.view.is_own_turn:
            self._rewind(len(self._match.record.commands) - 1)

    def _rewind(self, commands: int) -> None:
        if not self._board.session.is_over:
            self._board.controller.cancel()
            self._board.animator.skip()
            self._board.session.rewind(commands)

    def _start_again(self) -> None:
        self._rewind(0)

    def _show_solution(self) -> None:
        self._start_again()
        if not self._board.session.is_over:
            self._board.hints.follow(Plan.of(self._board.session.view, list(self._match.puzzle.solution)))

    def _tell_of_dead_end(self) -> None:
        self._shell.refuse(
            translate("Puzzles", "No win can be found from here. Undo a move, or start again.")
        )
