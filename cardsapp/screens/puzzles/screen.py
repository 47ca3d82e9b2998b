"""The puzzles by difficulty, those with legends, the player's own, and that of the day."""

from functools import partial

from PySide6.QtWidgets import QLayout

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.art.ornaments import Tone
from cardsapp.input.actions import Action, Prompt
from cardsapp.models.profile import ProfileModel
from cardsapp.models.puzzles import MissedWinSearch, PuzzleMatch, puzzle_title, todays_puzzle
from cardsapp.screens.puzzles.preview import PositionPreview
from cardsapp.screens.puzzles.tile import PuzzleTile
from cardsapp.shell import routes
from cardsapp.shell.screen import MenuScreen
from cardsapp.shell.shell import Shell
from cardsapp.storage.puzzles import legend_puzzles, shipped_puzzles
from cardsapp.system.language import translate
from cardsapp.texts.puzzles import puzzle_difficulty_name, theme_name
from cardsapp.ui.buttons import Button, Segments
from cardsapp.ui.labels import Label, Panel, Role
from cardsapp.ui.layout import STRETCH, add, clear, column, grid, row, scrolling, sized
from cardsapp.ui.notice import empty_notice
from cardsapp.widgets.marks import draw_mark
from engine.coaching.review import Mark
from engine.modes.puzzles import DIFFICULTIES, Puzzle

# The tabs: one for each difficulty, and then these two.
_LEGENDS, _OWN = len(DIFFICULTIES), len(DIFFICULTIES) + 1
_COLUMNS, _ROWS = 8, 3
_TURNS = {Action.PREVIOUS: -1, Action.NEXT: 1}


class PuzzlesScreen(MenuScreen):
    veil = 0.35

    def __init__(self, shell: Shell, profile: ProfileModel) -> None:
        super().__init__(shell, translate("Puzzles", "Puzzles"))
        self.profile = profile
        shipped, solved = shipped_puzzles(), profile.current.solved_puzzles
        self.puzzle = next((each for each in shipped if each.id not in solved), shipped[0])
        self.tiles: list[PuzzleTile] = []
        self._solved = solved
        further = translate("Puzzles", "Legends"), translate("Puzzles", "Your puzzles")
        headings = [*map(puzzle_difficulty_name, DIFFICULTIES), *further]
        self._tabs = Segments(headings, DIFFICULTIES.index(self.puzzle.difficulty or 1))
        self._tabs.chosen.connect(self._show_tab)
        self._grid = column()
        self._status = Label(role=Role.STRONG, wrap=True)
        self._daily = Button(
            translate("Puzzles", "Puzzle of the day"), lambda: self._solve(todays_puzzle()), Tone.VIOLET
        )
        add(self.tools, self._daily)
        self._preview = PositionPreview(self.puzzle)
        self._themes = Label(role=Role.MUTED, wrap=True, centred=True)
        self._begin = Button(
            translate("Puzzles", "Solve"), lambda: self._solve(self.puzzle), Tone.GOLD, size=20
        )
        self._panel = sized(Panel(column((self._preview, 1), self._themes, self._begin, spacing=8), " "), 330)
        left = column(row(self._tabs, STRETCH), (scrolling(self._grid), 1), self._status, spacing=6)
        self.set_body(row((left, 1), self._panel, spacing=14))
        self._search = MissedWinSearch(self, profile)
        self._search.progressed.connect(self._note_search)

    def entered(self) -> None:
        profile = self.profile.current
        done = todays_puzzle().id in profile.solved_puzzles
        self._daily.setIcon(as_icon(draw_glyph, Glyph.CHECK if done else Glyph.STAR))
        self._search.start()
        if not self.tiles or profile.solved_puzzles != self._solved:
            self._solved = profile.solved_puzzles
            self._show_tab()
            if chosen := next((tile for tile in self.tiles if tile.chosen), None):
                self.focus(chosen)
        self._show_status()

    def left(self) -> None:
        self._search.stop()

    def handle_action(self, action: Action) -> bool:
        if action in _TURNS:
            self._tabs.step(_TURNS[action])
        elif action is Action.PROCEED:
            self._daily.click()
        return action in _TURNS or action is Action.PROCEED

    def prompts(self) -> list[Prompt]:
        return [
            *super().prompts(),
            Prompt(Action.NEXT, translate("Puzzles", "Difficulty")),
            Prompt(Action.PROCEED, self._daily.text()),
        ]

    def _listed(self) -> list[tuple[int, Puzzle]]:
        """The puzzles of the open tab, with their numbers."""
        tab = self._tabs.current
        if tab in (_LEGENDS, _OWN):
            return [
                *enumerate(self.profile.current.own_puzzles if tab == _OWN else legend_puzzles(), start=1)
            ]
        numbered = enumerate(shipped_puzzles(), start=1)
        return [(number, each) for number, each in numbered if each.difficulty == DIFFICULTIES[tab]]

    def _show_tab(self) -> None:
        clear(self._grid)
        self.tiles = [self._tile(number, puzzle) for number, puzzle in self._listed()]
        columns = len(self.tiles) // _ROWS if self._tabs.current == _LEGENDS else _COLUMNS
        places = grid(
            *(tuple(self.tiles[at : at + columns]) for at in range(0, len(self.tiles), columns)), spacing=0
        )
        for place in range(columns):
            places.setColumnStretch(place, 1)
        for place in range(max(_ROWS, places.rowCount())):
            places.setRowStretch(place, 1)
        add(self._grid, (places if self.tiles else _no_puzzles_yet(), 1))
        for tile in self.tiles:
            tile.show()
        unsolved = [tile for tile in self.tiles if not tile.solved] or self.tiles
        self._choose(unsolved[0].puzzle if unsolved else todays_puzzle())
        self._show_status()

    def _tile(self, number: int, puzzle: Puzzle) -> PuzzleTile:
        profile = self.profile.current
        solved = puzzle.id in profile.solved_puzzles
        tile = PuzzleTile(puzzle, puzzle_title(puzzle, profile), number, solved, partial(self._solve, puzzle))
        tile.pointed_at.connect(self._choose)
        return tile

    def _choose(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        for tile in self.tiles:
            tile.chosen = tile.puzzle is puzzle
            tile.update()
        title = puzzle_title(puzzle, self.profile.current)
        self._panel.heading.setText(self._daily.text() if puzzle is todays_puzzle() else title)
        self._preview.show_puzzle(puzzle)
        self._themes.setText(
            " · ".join(map(theme_name, puzzle.themes)) or translate("Puzzles", "Win this turn")
        )

    def _note_search(self) -> None:
        if self.isVisible() and len(self._listed()) != len(self.tiles):
            self._show_tab()
        self._show_status()

    def _show_status(self) -> None:
        text = translate("Puzzles", "You have solved {solved} of {total}.") if self.tiles else ""
        text = text.format(solved=sum(tile.solved for tile in self.tiles), total=len(self.tiles))
        if self._search.left and self._tabs.current == _OWN:
            text = translate("Puzzles", "Looking for missed wins in %n more duel(s) …", "", self._search.left)
        self._status.setText(text)

    def _solve(self, puzzle: Puzzle) -> None:
        self.shell.navigator.open(routes.PuzzleRoute(PuzzleMatch(puzzle, self.profile)))


def _no_puzzles_yet() -> QLayout:
    text = translate("Puzzles", "Whenever you miss a win in a duel, that turn waits for you here.")
    return empty_notice(as_icon(draw_mark, Mark.MISSED_WIN), translate("Puzzles", "Your puzzles"), text)
